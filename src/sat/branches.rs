//! A SAT search as a tree. A branch is a literal: a decision, or what a conflict forced in its place.

use super::encoding::Encoding;
use super::literal::{Literal, Variable};
use super::method::Event;
use super::trail::Trail;
use crate::engine::{self, Branch, Code, Wording};

/// `level` is the one that the step led to.
pub fn report(event: Event, level: usize, report: &mut dyn FnMut(engine::Event)) {
    use engine::Event::*;
    let branch = |literal| Branch { level, code: code(literal) };
    match event {
        Event::Decided(literal) => report(Decided(branch(literal))),
        Event::Forced(_) => report(Deduced),
        Event::Conflict => report(Conflict),
        Event::Learned { literal, .. } => {
            [Learned, Backjumped(level), Implied(branch(literal))].into_iter().for_each(report);
        }
        Event::Flipped(literal) => {
            [WentBack(level), Implied(branch(literal))].into_iter().for_each(report);
        }
        Event::Restarted => report(Restarted),
        Event::Forgot(_) | Event::Satisfied | Event::Unsatisfiable => {}
    }
}

/// Both values of each free variable. Helpers are offered once the puzzle's own all have a value.
pub fn options(encoding: &dyn Encoding, trail: &Trail) -> Vec<Code> {
    let free = |end: Variable| (0..end).filter(|&variable| trail.is_free(variable));
    let own = encoding.own_variables();
    let end = if free(own).next().is_some() { own } else { encoding.variables() };
    free(end).flat_map(|it| [true, false].map(|value| code(Literal::new(it, value)))).collect()
}

pub fn wording(encoding: &dyn Encoding, literal: Literal) -> Wording {
    let variable = literal.variable();
    let own = Some(variable).filter(|&it| it < encoding.own_variables());
    Wording {
        key: literal.number().to_string(),
        label: encoding.literal_text(literal),
        group: encoding.name(variable),
        words: encoding.claim(literal),
        at: own.and_then(|it| encoding.spot(it)).into_iter().collect(),
    }
}

pub fn code(literal: Literal) -> Code {
    literal.0.into()
}

pub fn literal(code: Code) -> Literal {
    Literal(code as u32)
}
