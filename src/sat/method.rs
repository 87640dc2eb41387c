//! What the two solvers have in common.

use super::literal::Literal;
use super::propagate::Propagator;

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Decided(Literal),
    Forced(Literal),
    Conflict,
    /// Learned a clause and backjumped to where it forces `literal`.
    Learned {
        literal: Literal,
        from_level: usize,
    },
    /// Took back the latest decision, and tried its opposite.
    Flipped(Literal),
    Restarted,
    /// Deleted this many learned clauses.
    Forgot(usize),
    Satisfied,
    Unsatisfiable,
}

/// A clause that forces a literal, or that has turned false.
#[derive(Clone, Debug)]
pub struct Reason {
    /// In order.
    pub literals: Vec<Literal>,
    pub learned: bool,
}

pub trait Method: Clone + Send + 'static {
    const LEARNS: bool;

    /// It is not called again after `Satisfied` or `Unsatisfiable`.
    fn step(&mut self) -> Event;

    /// Whether the next step is a decision.
    fn is_deciding(&self) -> bool {
        self.propagator().is_stuck()
    }

    /// The step that makes a decision, for any free literal.
    fn decide(&mut self, literal: Literal) -> Event;

    fn propagator(&self) -> &Propagator;

    fn add_clause(&mut self, clause: &[Literal]);

    /// The clause that the latest conflict taught, where the method learns.
    fn learned_clause(&self) -> &[Literal] {
        &[]
    }
}
