//! A learner's own encoding of a puzzle: read ([`answer`]), run on the board ([`run`]) and marked
//! ([`mark`]).
//!
//! `p[i,j]` says that a piece stands on row i and column j, and `p[i,j,d]` that this cell holds the
//! digit d. Any other name is a helper.

pub mod answer;
mod forbidden;
mod layout;
pub mod mark;
mod oracle;
pub mod outline;
mod rules;
pub mod run;

use super::literal::Variable;
use crate::engine::{Instance, Position, Puzzle, Result};
pub use layout::Layout;
pub use rules::{Group, Rule, columns, rows};

/// A puzzle whose rules all say how many of some pieces there may be.
pub trait Teach: Puzzle {
    fn layout(rules: &Self::Rules) -> Layout;

    /// Together they allow just the solutions.
    fn rules_to_encode(board: Layout) -> Vec<Rule>;

    fn pieces_of(position: &Self::Position) -> Vec<Variable>;

    /// `pieces` may break any rule.
    fn position_of(board: Layout, pieces: &[Variable]) -> Self::Position;
}

/// What there is to encode, for any such puzzle.
pub struct Exercise {
    pub board: Layout,
    /// The clues or pins, which an answer need not state.
    pub given: Vec<Variable>,
    pub rules: fn(Layout) -> Vec<Rule>,
    position: fn(Layout, &[Variable]) -> Position,
}

impl Exercise {
    pub fn of<P: Teach>(instance: &Instance<P>) -> Self {
        Self {
            board: P::layout(&instance.rules),
            given: P::pieces_of(instance.given),
            rules: P::rules_to_encode,
            position: |board, pieces| Position::new(P::position_of(board, pieces)),
        }
    }

    pub fn read(&self, text: &str) -> Result<answer::Answer> {
        answer::Answer::read(self.board, text)
    }
}
