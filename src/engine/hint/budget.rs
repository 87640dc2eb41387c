//! The work that may go into one question: whether a board can be finished.

use crate::engine::deadline::Deadline;
use crate::engine::position::{Position, PositionType};
use crate::engine::runner::Runner;
use crate::engine::setup::Setup;
use crate::engine::solver::Outcome;

pub enum Completion {
    Found(Position),
    Impossible,
    Undecided,
}

impl Completion {
    pub fn found(solution: impl PositionType) -> Self {
        Self::Found(Position::new(solution))
    }
}

/// It is counted in steps, so a hint that is settled in time is the same on every machine.
pub struct Budget {
    /// From 0. Each round allows four times the steps of the one before, and has another seed.
    pub round: u64,
    steps: u64,
    deadline: Deadline,
    /// Steps that may be taken before the next look at the clock.
    batch: u64,
}

impl Budget {
    pub(super) fn until(deadline: Deadline) -> Self {
        Self { round: 0, steps: 0, deadline, batch: 0 }
    }

    pub(super) fn has_time(&mut self) -> bool {
        self.deadline.next_batch().is_some()
    }

    pub(super) fn begin_question(&mut self) {
        (self.steps, self.batch) = (1000 << (2 * self.round), 0);
    }

    /// Whether a search of the puzzle's own may take another step.
    pub fn take_step(&mut self) -> bool {
        if self.batch == 0 {
            self.batch = self.deadline.next_batch().unwrap_or(0).min(self.steps);
            self.steps -= self.batch;
        }
        let may = self.batch > 0;
        self.batch -= u64::from(may);
        may
    }

    /// Puts the question to one of the puzzle's solvers, with its default settings.
    pub fn ask(&mut self, setup: &Setup, solver: &str) -> Completion {
        let setup = setup.with_solver(solver).map(|setup| Setup { seed: self.round, ..setup });
        let Ok(runner) = setup.and_then(|setup| Runner::new(setup, 0)) else {
            return Completion::Undecided;
        };
        let mut runner = runner.ending_at_proof();
        runner.seek(self.steps, &mut self.deadline);
        match runner.ending().map(|ending| ending.outcome) {
            Some(Outcome::Solved) => Completion::Found(runner.position()),
            Some(Outcome::Impossible) => Completion::Impossible,
            _ => Completion::Undecided,
        }
    }
}
