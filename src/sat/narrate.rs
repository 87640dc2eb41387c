//! Says what a step did and why, with the puzzle's own words for literals and clauses.

use super::encoding::Encoding;
use super::literal::Literal;
use super::method::{Event, Reason};
use super::state::State;
use super::trail::Cause;
use crate::engine::words::counted;

pub fn sentence(encoding: &dyn Encoding, state: &State, event: Event) -> String {
    let level = state.level();
    match event {
        Event::Decided(literal) => format!("Decision {level}: {}.", encoding.claim(literal)),
        Event::Forced(literal) => forced(encoding, state, literal),
        Event::Conflict => {
            let conflict = state.conflict().expect("the step found one");
            format!("Conflict: {}.", why(encoding, &conflict, None))
        }
        Event::Learned { literal, from_level } => format!(
            "Learn {}, and backjump from level {from_level} to {level}. Now {}.",
            encoding.clause_text(state.learned_clause),
            encoding.claim(literal)
        ),
        Event::Flipped(literal) => format!(
            "Take back decision {}, and try the opposite: {}.",
            level + 1,
            encoding.claim(literal)
        ),
        Event::Restarted => "Restart: take back every decision, and keep what was learned.".into(),
        Event::Forgot(count) => {
            format!("Delete {} of little recent use.", counted(count, "learned clause"))
        }
        Event::Satisfied => "Every variable has a value, and every clause holds.".into(),
        Event::Unsatisfiable => {
            let conflict = state.conflict().expect("only a conflict refutes the clauses");
            format!("No decision is left to take back, and {}.", why(encoding, &conflict, None))
        }
    }
}

fn forced(encoding: &dyn Encoding, state: &State, literal: Literal) -> String {
    let claim = encoding.claim(literal);
    match (state.propagator.trail.cause_of(literal.variable()), state.reason_for(literal)) {
        (Cause::GivenUnit, _) => format!("Given: {claim}."),
        (Cause::Decision, _) => {
            format!("Decision {}: {claim}.", state.level_of(literal.variable()))
        }
        (_, Some(reason)) => {
            format!("Forced: {claim}, since {}.", why(encoding, &reason, Some(literal)))
        }
        (_, None) => format!("Forced: {claim}, since the opposite has failed."),
    }
}

fn why(encoding: &dyn Encoding, reason: &Reason, forced: Option<Literal>) -> String {
    let text = || encoding.clause_text(&reason.literals);
    match (reason.learned, forced) {
        (false, _) => encoding.why(&reason.literals, forced),
        (true, Some(_)) => format!("the learned clause {} has no other way to hold", text()),
        (true, None) => format!("every literal of the learned clause {} is false", text()),
    }
}
