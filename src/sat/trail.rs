//! The trail: every literal that has been made true, in order, with its cause.

use super::clauses::ClauseId;
use super::literal::{Literal, Variable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Decision,
    /// The opposite decision has failed.
    SecondTry,
    GivenUnit,
    LearnedUnit,
    /// A given clause of two literals, whose other one is false.
    Pair(Literal),
    Clause(ClauseId),
}

#[derive(Clone, Copy)]
struct Origin {
    level: u32,
    cause: Cause,
}

#[derive(Clone)]
pub struct Trail {
    literals: Vec<Literal>,
    /// For each literal.
    holds: Vec<bool>,
    /// For each variable that has a value.
    origins: Vec<Origin>,
    /// Where each decision level begins in `literals`, from level 1 on.
    level_starts: Vec<usize>,
    /// How many literals have had their step. The others wait in line, and are not drawn yet.
    taken: usize,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            literals: Vec::new(),
            holds: vec![false; 2 * variables],
            origins: vec![Origin { level: 0, cause: Cause::Decision }; variables],
            level_starts: Vec::new(),
            taken: 0,
        }
    }

    pub fn variables(&self) -> usize {
        self.origins.len()
    }

    #[inline(always)]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    #[inline(always)]
    pub fn is_false(&self, literal: Literal) -> bool {
        self.is_true(!literal)
    }

    pub fn is_free(&self, variable: Variable) -> bool {
        let literal = Literal::positive(variable);
        !self.is_true(literal) && !self.is_false(literal)
    }

    pub fn is_full(&self) -> bool {
        self.literals.len() == self.variables()
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn level_of(&self, variable: Variable) -> usize {
        self.origins[variable].level as usize
    }

    pub fn cause_of(&self, variable: Variable) -> Cause {
        self.origins[variable].cause
    }

    pub fn set_cause(&mut self, variable: Variable, cause: Cause) {
        self.origins[variable].cause = cause;
    }

    /// The literals that have had their step.
    pub fn taken(&self) -> &[Literal] {
        &self.literals[..self.taken]
    }

    pub fn has_waiting(&self) -> bool {
        self.taken < self.literals.len()
    }

    #[inline(always)]
    pub fn take_next(&mut self) -> Option<Literal> {
        let literal = *self.literals.get(self.taken)?;
        self.taken += 1;
        Some(literal)
    }

    #[inline(always)]
    pub fn push(&mut self, literal: Literal, cause: Cause) {
        self.holds[literal.index()] = true;
        self.origins[literal.variable()] = Origin { level: self.level() as u32, cause };
        self.literals.push(literal);
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// The decision that opened a level.
    pub fn decision_of(&self, level: usize) -> Option<Literal> {
        self.level_starts.get(level.checked_sub(1)?).map(|&start| self.literals[start])
    }

    /// Takes back every level above `level`, and tells `undone` of each literal.
    pub fn back_to(&mut self, level: usize, mut undone: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level) else { return };
        for literal in self.literals.drain(start..).rev() {
            self.holds[literal.index()] = false;
            undone(literal);
        }
        self.level_starts.truncate(level);
        self.taken = self.taken.min(start);
    }
}
