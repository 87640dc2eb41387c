//! The `pegboard` command.

mod args;
mod check;
mod checkpoint;
mod compare;
mod competition;
mod completions;
mod convert;
mod count;
mod examples;
mod hand_ins;
mod hint;
mod input;
mod interrupt;
mod list;
mod locked;
mod mark;
mod output;
mod proof;
mod scouts;
mod solve;

use std::process::ExitCode;

use clap::Parser;

use args::{Arguments, Command};

/// Exit statuses.
const ANSWERED: u8 = 0;
const STOPPED_OR_INVALID: u8 = 1;
const BAD_INPUT: u8 = 2;

/// The whole command. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let Arguments { command, json } = Arguments::parse();
    let result = match command {
        Command::List { puzzle } => list::run(puzzle.as_deref(), json),
        Command::Solve(arguments) => solve::run(&arguments, json),
        Command::Check(arguments) => check::run(&arguments, json),
        Command::Hint(arguments) => hint::run(&arguments, json),
        Command::Count(arguments) => count::run(&arguments, json),
        Command::Total(arguments) => count::total::run(&arguments, json),
        Command::Compare(arguments) => compare::run(&arguments, json),
        Command::Mark(arguments) => mark::run(&arguments, json),
        Command::Convert(arguments) => convert::run(&arguments, json),
        Command::Completions { shell } => completions::run(shell),
    };
    let status = result.unwrap_or_else(|error| {
        output::warn(&error.to_string());
        BAD_INPUT
    });
    interrupt::pass_on();
    ExitCode::from(status)
}
