//! Unit propagation, with two watched literals.
//!
//! With a and b false, (a ∨ b ∨ c) is a *unit clause*, and forces c. That cannot happen while two
//! literals of a clause are not false. So each clause *watches* two, and is looked at only when one
//! of them turns false. A given clause of two literals needs no watching: each literal lists what
//! it implies.

use std::sync::Arc;

use super::clauses::{ClauseId, Clauses};
use super::literal::Literal;
use super::method::Reason;
use super::trail::{Cause, Trail};

/// A clause whose literals are all false.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    Empty,
    /// The cause wants the literal true, and it is false.
    Against(Literal, Cause),
}

#[derive(Clone, Copy)]
struct Watch {
    clause: ClauseId,
    /// Another literal of the clause. While it is true, the clause need not be fetched.
    blocker: Literal,
}

#[derive(Clone)]
pub struct Propagator {
    pub trail: Trail,
    pub clauses: Clauses,
    pub conflict: Option<Conflict>,
    pub given_count: usize,
    /// For each literal. It never changes once the search begins, so checkpoints share it.
    implied: Arc<Vec<Vec<Literal>>>,
    /// For each literal, the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    scratch: Vec<Literal>,
}

impl Propagator {
    pub fn new(variables: usize) -> Self {
        Self {
            trail: Trail::new(variables),
            clauses: Clauses::default(),
            conflict: None,
            given_count: 0,
            implied: Arc::new(vec![Vec::new(); 2 * variables]),
            watches: vec![Vec::new(); 2 * variables],
            scratch: Vec::new(),
        }
    }

    /// Takes the next literal of the trail, and queues all that it forces. After a conflict the
    /// literals in line are still taken one by one, since the conflict may rest on them.
    #[inline(always)]
    pub fn take_next(&mut self) -> Option<Literal> {
        let literal = self.trail.take_next()?;
        if self.conflict.is_none() {
            self.conflict = self.follow_pairs(literal).or_else(|| self.visit_watches(!literal));
        }
        Some(literal)
    }

    /// Whether only a decision can take it further.
    pub fn is_stuck(&self) -> bool {
        !self.trail.has_waiting() && self.conflict.is_none() && !self.trail.is_full()
    }

    /// Opens a level with `literal`, and takes it.
    pub fn decide(&mut self, literal: Literal) {
        self.trail.open_level();
        self.trail.push(literal, Cause::Decision);
        self.take_next();
    }

    #[inline(always)]
    fn follow_pairs(&mut self, literal: Literal) -> Option<Conflict> {
        for &implied in &self.implied[literal.index()] {
            if self.trail.is_false(implied) {
                return Some(Conflict::Against(implied, Cause::Pair(!literal)));
            }
            if !self.trail.is_true(implied) {
                self.trail.push(implied, Cause::Pair(!literal));
            }
        }
        None
    }

    /// A clause keeps its watched literals first, and the one that it forces at the very front.
    fn visit_watches(&mut self, falsified: Literal) -> Option<Conflict> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let (mut seen, mut kept, mut conflict) = (0, 0, None);
        while let Some(&(mut watch)) = watches.get(seen) {
            seen += 1;
            if !self.trail.is_true(watch.blocker) {
                let literals = self.clauses.literals_mut(watch.clause);
                let other = other_watched(literals, falsified);
                watch.blocker = other;
                if !self.trail.is_true(other) {
                    let (watched, rest) = literals.split_at_mut(2);
                    watched[0] = other;
                    if let Some(spare) = rest.iter_mut().find(|it| !self.trail.is_false(**it)) {
                        watched[1] = std::mem::replace(spare, falsified);
                        self.watches[watched[1].index()].push(watch);
                        continue;
                    }
                    watched[1] = falsified;
                    if self.trail.is_false(other) {
                        conflict = Some(Conflict::Against(other, Cause::Clause(watch.clause)));
                        seen -= 1;
                        break;
                    }
                    self.trail.push(other, Cause::Clause(watch.clause));
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        watches.drain(kept..seen);
        self.watches[falsified.index()] = watches;
        conflict
    }

    /// Adds a clause of the formula. All of them must come before the first step.
    pub fn add_given(&mut self, clause: &[Literal]) {
        self.given_count += 1;
        let mut literals = std::mem::take(&mut self.scratch);
        clause.clone_into(&mut literals);
        literals.sort_unstable();
        literals.dedup();
        match literals[..] {
            _ if literals.windows(2).any(|pair| pair[0] == !pair[1]) => {}
            [] => self.conflict = Some(Conflict::Empty),
            [only] if self.trail.is_false(only) => {
                self.conflict.get_or_insert(Conflict::Against(only, Cause::GivenUnit));
            }
            [only] if self.trail.is_true(only) => {}
            [only] => self.trail.push(only, Cause::GivenUnit),
            [first, second] => {
                let implied = Arc::make_mut(&mut self.implied);
                implied[(!first).index()].push(second);
                implied[(!second).index()].push(first);
            }
            _ => {
                let id = self.clauses.add_given(&literals);
                self.watch(id);
            }
        }
        self.scratch = literals;
    }

    pub fn watch(&mut self, clause: ClauseId) {
        let literals = self.clauses.literals(clause);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
    }

    /// Whether a literal of the trail rests on this clause.
    pub fn is_in_use(&self, clause: ClauseId) -> bool {
        let first = self.clauses.literals(clause)[0];
        self.trail.is_true(first) && self.trail.cause_of(first.variable()) == Cause::Clause(clause)
    }

    /// Drops every learned clause but `kept`, which must be in order and hold all that are in use.
    pub fn keep_learned(&mut self, kept: &[ClauseId]) {
        for watches in &mut self.watches {
            watches.retain(|watch| !self.clauses.is_learned(watch.clause));
        }
        let in_use: Vec<bool> = kept.iter().map(|&id| self.is_in_use(id)).collect();
        for (id, in_use) in self.clauses.keep_learned(kept).into_iter().zip(in_use) {
            self.watch(id);
            if in_use {
                self.trail.set_cause(self.clauses.literals(id)[0].variable(), Cause::Clause(id));
            }
        }
    }

    /// The false literals that leave a cause no choice.
    #[inline(always)]
    pub fn premises<'a>(&'a self, cause: &'a Cause) -> &'a [Literal] {
        match cause {
            Cause::Pair(other) => std::slice::from_ref(other),
            Cause::Clause(id) => &self.clauses.literals(*id)[1..],
            _ => &[],
        }
    }

    /// The clause by which `cause` forces `literal`, if it is a clause.
    pub fn reason(&self, literal: Literal, cause: Cause) -> Option<Reason> {
        let learned = match cause {
            Cause::Decision | Cause::SecondTry => return None,
            Cause::GivenUnit | Cause::Pair(_) => false,
            Cause::LearnedUnit => true,
            Cause::Clause(id) => self.clauses.is_learned(id),
        };
        let mut literals = [&[literal], self.premises(&cause)].concat();
        literals.sort_unstable();
        Some(Reason { literals, learned })
    }
}

/// Of a clause's first two literals, the one that is not `known`, found without a branch.
#[inline(always)]
fn other_watched(literals: &[Literal], known: Literal) -> Literal {
    Literal(literals[0].0 ^ literals[1].0 ^ known.0)
}
