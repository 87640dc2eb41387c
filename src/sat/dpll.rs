//! DPLL (Davis, Putnam, Logemann and Loveland): decide, propagate, and at a conflict take back the
//! latest decision and try its opposite. It learns nothing, so it can meet one dead end many times.

use std::cmp::Reverse;
use std::sync::Arc;

use super::literal::{Literal, Variable};
use super::method::{Event, Method};
use super::propagate::Propagator;
use super::trail::{Cause, Trail};

/// How many literals a decision looks at, which keeps the step small in a large formula.
const HORIZON: usize = 100_000;

#[derive(Clone)]
pub struct Dpll {
    propagator: Propagator,
    /// A literal for each variable, in the order in which to try them.
    preferred: Arc<[Literal]>,
    /// For each variable, its index in `preferred`.
    ranks: Arc<[usize]>,
    /// No variable before this index of `preferred` is free.
    first_free: usize,
    branches_on_shortest: bool,
    conflict_is_shown: bool,
}

impl Method for Dpll {
    const LEARNS: bool = false;

    #[inline(always)]
    fn step(&mut self) -> Event {
        if let Some(literal) = self.propagator.take_next() {
            return Event::Forced(literal);
        }
        if self.propagator.conflict.is_some() {
            self.conflict_is_shown = !self.conflict_is_shown;
            return if self.conflict_is_shown { Event::Conflict } else { self.backtrack() };
        }
        if self.propagator.trail.is_full() {
            return Event::Satisfied;
        }
        let literal = self.of_shortest_clauses().unwrap_or_else(|| self.next_in_order());
        self.decide(literal)
    }

    fn decide(&mut self, literal: Literal) -> Event {
        self.propagator.decide(literal);
        Event::Decided(literal)
    }

    fn propagator(&self) -> &Propagator {
        &self.propagator
    }

    fn add_clause(&mut self, clause: &[Literal]) {
        self.propagator.add_given(clause);
    }
}

impl Dpll {
    pub fn new(preferred: Vec<Literal>, branches_on_shortest: bool) -> Self {
        let mut ranks = vec![0; preferred.len()];
        for (rank, literal) in preferred.iter().enumerate() {
            ranks[literal.variable()] = rank;
        }
        Self {
            propagator: Propagator::new(preferred.len()),
            preferred: preferred.into(),
            ranks: ranks.into(),
            first_free: 0,
            branches_on_shortest,
            conflict_is_shown: false,
        }
    }

    /// Chronological backtracking. The opposite of a failed decision is forced, so it joins the
    /// level below.
    fn backtrack(&mut self) -> Event {
        let trail = &mut self.propagator.trail;
        let Some(decision) = trail.decision_of(trail.level()) else { return Event::Unsatisfiable };
        trail.back_to(trail.level() - 1, |literal| {
            self.first_free = self.first_free.min(self.ranks[literal.variable()]);
        });
        trail.push(!decision, Cause::SecondTry);
        self.propagator.conflict = None;
        self.propagator.take_next();
        Event::Flipped(!decision)
    }

    /// Given clauses of two literals have no say, as in a puzzle they are nearly all alike.
    fn of_shortest_clauses(&self) -> Option<Literal> {
        if !self.branches_on_shortest {
            return None;
        }
        let Propagator { trail, clauses, .. } = &self.propagator;
        moms(clauses.given().map(|id| clauses.literals(id)), trail, |it| self.ranks[it])
    }

    fn next_in_order(&mut self) -> Literal {
        while !self.propagator.trail.is_free(self.preferred[self.first_free].variable()) {
            self.first_free += 1;
        }
        self.preferred[self.first_free]
    }
}

/// MOMS (maximum occurrences in clauses of minimum size): the commonest variable of the open
/// clauses with the fewest free literals. Of several, it is the one of least `rank`.
pub fn moms<'a>(
    clauses: impl Iterator<Item = &'a [Literal]>,
    trail: &Trail,
    rank: impl Fn(Variable) -> usize,
) -> Option<Literal> {
    let (mut shortest, mut candidates, mut looked_at) = (usize::MAX, Vec::new(), 0);
    for clause in clauses {
        if !clause.iter().any(|&literal| trail.is_true(literal)) {
            let free = clause.iter().copied().filter(|&literal| !trail.is_false(literal));
            let length = free.clone().count();
            if length < shortest {
                shortest = length;
                candidates.clear();
            }
            candidates.extend(free.filter(|_| length == shortest));
        }
        looked_at += clause.len();
        if looked_at > HORIZON {
            break;
        }
    }
    candidates.sort_unstable();
    let commonest = (candidates.chunk_by(|a, b| a.variable() == b.variable()))
        .max_by_key(|uses| (uses.len(), Reverse(rank(uses[0].variable()))))?;
    // The middle one has the commoner sign.
    Some(commonest[(commonest.len() - 1) / 2])
}
