//! A solver between two steps, as a puzzle sees it when it draws.

use super::literal::{Literal, Variable};
use super::method::{Event, Reason};
use super::propagate::{Conflict, Propagator};
use super::trail::Cause;

pub struct State<'a> {
    pub(super) propagator: &'a Propagator,
    /// `None` until the search begins.
    pub event: Option<Event>,
    /// The clause that the latest conflict taught.
    pub learned_clause: &'a [Literal],
    /// Literals that still wait for their step have no value here.
    values: Vec<Option<bool>>,
}

impl<'a> State<'a> {
    pub(super) fn new(
        propagator: &'a Propagator,
        event: Option<Event>,
        learned_clause: &'a [Literal],
    ) -> Self {
        let mut values = vec![None; propagator.trail.variables()];
        for literal in propagator.trail.taken() {
            values[literal.variable()] = Some(literal.is_positive());
        }
        Self { propagator, event, learned_clause, values }
    }

    pub fn value(&self, variable: Variable) -> Option<bool> {
        self.values[variable]
    }

    pub fn holds(&self, literal: Literal) -> Option<bool> {
        self.value(literal.variable()).map(|value| value == literal.is_positive())
    }

    /// The true literals, the oldest first.
    pub fn trail(&self) -> &[Literal] {
        self.propagator.trail.taken()
    }

    /// How many decisions stand.
    pub fn level(&self) -> usize {
        self.propagator.trail.level()
    }

    /// The variable must have a value.
    pub fn is_decided(&self, variable: Variable) -> bool {
        self.propagator.trail.cause_of(variable) == Cause::Decision
    }

    /// The variable must have a value.
    pub fn level_of(&self, variable: Variable) -> usize {
        self.propagator.trail.level_of(variable)
    }

    /// The literal that the last step made true.
    pub fn newest(&self) -> Option<Literal> {
        match self.event? {
            Event::Decided(literal)
            | Event::Forced(literal)
            | Event::Flipped(literal)
            | Event::Learned { literal, .. } => Some(literal),
            _ => None,
        }
    }

    /// The clause that forced a literal of the trail.
    pub fn reason_for(&self, literal: Literal) -> Option<Reason> {
        self.propagator.reason(literal, self.propagator.trail.cause_of(literal.variable()))
    }

    /// The false clause, where the last step found one.
    pub fn conflict(&self) -> Option<Reason> {
        self.event.filter(|event| matches!(event, Event::Conflict | Event::Unsatisfiable))?;
        match self.propagator.conflict? {
            Conflict::Empty => Some(Reason { literals: Vec::new(), learned: false }),
            Conflict::Against(literal, cause) => self.propagator.reason(literal, cause),
        }
    }

    /// The clause that the last step was about.
    pub fn clause_at_work(&self) -> Option<Reason> {
        self.conflict().or_else(|| self.reason_for(self.newest()?))
    }

    /// The learned clauses of two or more literals that are still kept, the oldest first.
    pub fn learned(&self) -> impl Iterator<Item = &[Literal]> {
        let clauses = &self.propagator.clauses;
        clauses.learned().map(|id| clauses.literals(id))
    }
}
