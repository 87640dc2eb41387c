//! Stands in for the solver where the given position breaks a rule.

use crate::engine::{Picture, Position, Solver, Spot, Step};

#[derive(Clone)]
pub struct NothingRuns(pub Position);

impl Solver for NothingRuns {
    type Position = Position;

    fn step(&mut self) -> Step {
        unreachable!("the run has ended before its first step")
    }

    fn position(&self) -> Position {
        self.0.clone()
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        Picture { sentence: "Nothing was run.".into(), ..Default::default() }
    }
}
