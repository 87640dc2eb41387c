//! Conflict-driven clause learning (CDCL), after GRASP, Chaff and MiniSat.
//!
//! Decide and propagate, as DPLL does. Say that a, b and c are decided in turn, and that the
//! conflict which follows rests on a and c alone. CDCL learns the clause (¬a ∨ ¬c) ([`analyse`]),
//! and *backjumps* past b to the level of a, where the new clause forces ¬c.
//!
//! Variables of recent conflicts are decided first ([`vsids`]), to the value that they last had
//! (phase saving). Now and then the search starts over ([`restarts`]), or deletes idle clauses
//! ([`deletion`]).

mod analyse;
mod deletion;
pub mod proof;
mod restarts;
mod vsids;

use super::literal::Literal;
use super::method::{Event, Method};
use super::propagate::{Conflict, Propagator};
use super::trail::Cause;
use analyse::Analysis;
use deletion::LearnedClauses;
use proof::Proof;
use restarts::Restarts;
use vsids::Vsids;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub minimises: bool,
    pub saves_phases: bool,
    pub forgets: bool,
    /// The unit of the restart schedule, in conflicts.
    pub restart_after: Option<u64>,
}

impl Default for Options {
    fn default() -> Self {
        Self { minimises: true, saves_phases: true, forgets: true, restart_after: Some(100) }
    }
}

#[derive(Clone)]
pub struct Cdcl {
    propagator: Propagator,
    options: Options,
    vsids: Vsids,
    /// For each variable, the value to try. Phase saving keeps the one that it last had.
    phases: Vec<bool>,
    analysis: Analysis,
    restarts: Restarts,
    learned: LearnedClauses,
    conflict_is_shown: bool,
    /// Literals to decide before any others, one on each level.
    assumptions: Vec<Literal>,
    pub proof: Option<Proof>,
}

impl Method for Cdcl {
    const LEARNS: bool = true;

    #[inline(always)]
    fn step(&mut self) -> Event {
        if let Some(literal) = self.propagator.take_next() {
            return Event::Forced(literal);
        }
        match self.propagator.conflict {
            Some(conflict) if !self.conflict_is_shown => self.analyse(conflict),
            Some(_) if self.propagator.trail.level() == 0 => self.refute(),
            Some(_) => self.learn_and_backjump(),
            None => self.move_on(),
        }
    }

    fn is_deciding(&self) -> bool {
        self.propagator.is_stuck() && !self.restarts.is_due() && !self.has_too_many_clauses()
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

    fn learned_clause(&self) -> &[Literal] {
        &self.analysis.learned_clause
    }
}

impl Cdcl {
    /// `preferred` has a literal for each variable, in the order in which to try them at first.
    pub fn new(preferred: &[Literal], options: Options) -> Self {
        let mut phases = vec![false; preferred.len()];
        preferred.iter().for_each(|literal| phases[literal.variable()] = literal.is_positive());
        Self {
            propagator: Propagator::new(preferred.len()),
            options,
            vsids: Vsids::new(preferred),
            phases,
            analysis: Analysis::new(preferred.len()),
            restarts: Restarts::new(options.restart_after),
            learned: LearnedClauses::default(),
            conflict_is_shown: false,
            assumptions: Vec::new(),
            proof: None,
        }
    }

    fn analyse(&mut self, conflict: Conflict) -> Event {
        self.conflict_is_shown = true;
        self.analysis.learned_clause.clear();
        if let Conflict::Against(literal, cause) = conflict
            && self.propagator.trail.level() > 0
        {
            self.derive_clause(literal, cause);
        }
        Event::Conflict
    }

    /// Backjumps to the learned clause's second highest level, where it forces its first literal.
    fn learn_and_backjump(&mut self) -> Event {
        let from_level = self.propagator.trail.level();
        let second = self.analysis.learned_clause.get(1);
        self.back_to(second.map_or(0, |it| self.propagator.trail.level_of(it.variable())));

        let clause = &self.analysis.learned_clause;
        let cause = match clause.len() {
            1 => Cause::LearnedUnit,
            _ => Cause::Clause(self.learned.learn(&mut self.propagator, clause)),
        };
        if let Some(proof) = &mut self.proof {
            proof.add(clause);
        }
        let literal = clause[0];
        (self.propagator.conflict, self.conflict_is_shown) = (None, false);
        self.propagator.trail.push(literal, cause);
        self.propagator.take_next();

        self.vsids.decay();
        self.learned.note_conflict();
        self.restarts.note_conflict();
        Event::Learned { literal, from_level }
    }

    fn refute(&mut self) -> Event {
        if let Some(proof) = &mut self.proof {
            proof.add(&[]);
        }
        Event::Unsatisfiable
    }

    /// Nothing more is forced, and no clause is false.
    fn move_on(&mut self) -> Event {
        while let Some(&assumed) = self.assumptions.get(self.propagator.trail.level()) {
            if self.propagator.trail.is_false(assumed) {
                return Event::Unsatisfiable;
            }
            if !self.propagator.trail.is_true(assumed) {
                return self.decide(assumed);
            }
            self.propagator.trail.open_level();
        }
        if self.propagator.trail.is_full() {
            return Event::Satisfied;
        }
        if self.restarts.take_due() {
            self.back_to(self.assumptions.len());
            return Event::Restarted;
        }
        if self.has_too_many_clauses() {
            return Event::Forgot(
                self.learned.delete_idle(&mut self.propagator, self.proof.as_mut()),
            );
        }
        let variable = self.vsids.most_active_free(&self.propagator.trail);
        self.decide(Literal::new(variable, self.phases[variable]))
    }

    fn has_too_many_clauses(&self) -> bool {
        self.options.forgets && self.learned.is_full(&self.propagator)
    }

    fn back_to(&mut self, level: usize) {
        self.propagator.trail.back_to(level, |literal| {
            if self.options.saves_phases {
                self.phases[literal.variable()] = literal.is_positive();
            }
            self.vsids.reinsert(literal.variable());
        });
    }

    /// After an answer, asks whether the clauses can hold together with `literals`. What has been
    /// learned is kept.
    pub fn assume(&mut self, literals: Vec<Literal>) {
        self.back_to(0);
        self.assumptions = literals;
    }
}
