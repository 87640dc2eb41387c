//! `pegboard completions`

use std::collections::BTreeSet;

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory};
use clap_complete::Shell;

use super::ANSWERED;
use super::args::Arguments;
use super::output::print;
use crate::engine::error::Result;
use crate::puzzles;

pub fn run(shell: Shell) -> Result<u8> {
    let mut command = Arguments::command().mut_subcommands(|it| it.mut_args(with_names));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "pegboard", &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(ANSWERED)
}

/// The parser itself takes any text for these, since a link may stand in for a name.
fn with_names(argument: Arg) -> Arg {
    let puzzles = puzzles::ALL.iter().map(|puzzle| puzzle.about());
    let names: BTreeSet<&str> = match argument.get_long().unwrap_or(argument.get_id().as_str()) {
        "puzzle" => puzzles.map(|it| it.name).collect(),
        "solver" => puzzles.flat_map(|it| it.solvers).map(|it| it.name).collect(),
        "to" => puzzles.flat_map(|it| it.formats).map(|it| it.name).collect(),
        _ => return argument,
    };
    argument.value_parser(PossibleValuesParser::new(names))
}
