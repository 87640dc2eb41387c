//! What `solve sat` has of its own: the SAT competition's output, and DRAT proofs.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use super::output::print;
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::error::{Error, Result};
use crate::engine::random::Random;
use crate::engine::runner::Runner;
use crate::engine::setup::Setup;
use crate::engine::solver::{Ending, Outcome, Restart, Solver, Step};
use crate::puzzles::sat::problem::Problem;
use crate::puzzles::sat::{Assignment, text_of};
use crate::sat::cdcl::proof::Proof;
use crate::sat::{dimacs, spec};

const SATISFIABLE: u8 = 10;
const UNSATISFIABLE: u8 = 20;
const LITERALS_PER_LINE: usize = 12;

pub fn applies_to(setup: &Setup) -> bool {
    setup.puzzle.about().name == "sat"
}

/// Prints comments, an `s` line and any `v` lines, and gives the exit status.
pub fn report(runner: &Runner, ending: &Ending, work: &str) -> Result<u8> {
    let mut text = format!("c {}\nc {work}\n", ending.verdict);
    let (answer, status) = match ending.outcome {
        Outcome::Solved => ("SATISFIABLE", SATISFIABLE),
        Outcome::Impossible => ("UNSATISFIABLE", UNSATISFIABLE),
        Outcome::Stopped => ("UNKNOWN", STOPPED_OR_INVALID),
        Outcome::Finished => ("UNKNOWN", ANSWERED),
    };
    let mut numbers = Vec::new();
    if let Some(model) = model(runner) {
        for (number, (name, value)) in (1..).zip(names(runner)?.unwrap_or_default()) {
            text += &format!("c {name} = {value} (variable {number})\n");
        }
        numbers.extend(model.literals().map(|it| it.number()).chain([0]).map(|it| it.to_string()));
    }
    text += &format!("s {answer}\n");
    numbers.chunks(LITERALS_PER_LINE).for_each(|line| text += &format!("v {}\n", line.join(" ")));
    print(&text)?;
    Ok(status)
}

/// The answer in the user's own names, where a formula that has names is solved.
pub fn names(runner: &Runner) -> Result<Option<Vec<(String, bool)>>> {
    let text = text_of(runner.setup());
    let model = model(runner).filter(|_| !dimacs::is_dimacs(text));
    model.map(|model| Ok(Problem::read(text)?.named(&model))).transpose()
}

fn model(runner: &Runner) -> Option<Assignment> {
    runner.ending().filter(|ending| ending.outcome == Outcome::Solved)?;
    Assignment::from_link(&runner.position())
}

pub fn check_can_prove(setup: &Setup) -> Result<()> {
    if applies_to(setup) && setup.solver.name == "cdcl" {
        return Ok(());
    }
    Err(Error::new("--proof needs the puzzle sat and the solver cdcl; see convert --to dimacs"))
}

/// Makes the same run again and records it, so that only a refutation costs a file.
pub fn write_proof(setup: &Setup, restart: u64, path: &Path) -> Result<()> {
    let failed = |error| Error::new(format!("cannot write {}: {error}", path.display()));
    let mut file = File::create(path).map_err(failed)?;
    let restart = Restart { number: restart, random: Random::new(setup.seed, restart) };
    let mut run = spec::cdcl(Problem::of(setup)?, &setup.settings, restart);
    run.method.proof = Some(Proof::default());
    loop {
        let (_, last) = run.run(1 << 16);
        let lines = run.method.proof.as_mut().map(Proof::take).unwrap_or_default();
        file.write_all(lines.as_bytes()).map_err(failed)?;
        if last != Step::Continue {
            return Ok(());
        }
    }
}
