//! The output of `solve sat`, which follows the SAT competition.

use super::output::{link_line, noted, print, printable_link};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::{Ending, Notes, Outcome, Result, Runner, Setup};
use crate::link::Link;
use crate::puzzles::sat::{Assignment, Content, Sat};

const SATISFIABLE: u8 = 10;
const UNSATISFIABLE: u8 = 20;
const LITERALS_PER_LINE: usize = 12;

pub fn applies_to(setup: &Setup) -> bool {
    setup.puzzle.info.name == "sat"
}

/// Prints comments, an `s` line and any `v` lines, and gives the exit status.
pub fn report(runner: &Runner, ending: &Ending, work: &str, notes: &Notes) -> Result<u8> {
    let mut text = noted(notes, "c ") + &format!("c {}\nc {work}\n", ending.verdict);
    as_read(runner.setup()).iter().for_each(|formula| text += &format!("c Read as: {formula}\n"));
    text += &format!("c {}", link_line(printable_link(&Link::to(runner)).as_deref()));
    let (answer, status) = match ending.outcome {
        Outcome::Solved => ("SATISFIABLE", SATISFIABLE),
        Outcome::Impossible => ("UNSATISFIABLE", UNSATISFIABLE),
        Outcome::Stopped => ("UNKNOWN", STOPPED_OR_INVALID),
        Outcome::Finished => ("UNKNOWN", ANSWERED),
    };
    let mut numbers = Vec::new();
    if let Some(model) = model(runner) {
        for (number, (name, value)) in (1..).zip(names(runner).unwrap_or_default()) {
            text += &format!("c {name} = {value} (variable {number})\n");
        }
        numbers.extend(model.literals().map(|it| it.number()).chain([0]).map(|it| it.to_string()));
    }
    text += &format!("s {answer}\n");
    numbers.chunks(LITERALS_PER_LINE).for_each(|line| text += &format!("v {}\n", line.join(" ")));
    print(&text)?;
    Ok(status)
}

pub fn as_read(setup: &Setup) -> Vec<String> {
    setup.given.of::<Sat>().problem().map(|problem| problem.as_read()).unwrap_or_default()
}

/// The answer in the user's own names, where a formula that has names is solved.
pub fn names(runner: &Runner) -> Option<Vec<(String, bool)>> {
    let problem = runner.setup().instance::<Sat>().given.problem().ok()?;
    model(runner).filter(|_| problem.formula.is_some()).map(|model| problem.named(&model))
}

fn model(runner: &Runner) -> Option<Assignment> {
    runner.ending().filter(|ending| ending.outcome == Outcome::Solved)?;
    match runner.position().of::<Sat>() {
        Content::Values(values) => Some(values.clone()),
        Content::Formula(..) => None,
    }
}
