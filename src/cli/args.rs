//! The commands, the arguments that they share, and the help.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};

use super::compare::Compare;
use super::convert::Convert;
use super::count::Count;
use super::examples;
use super::solve::Solve;

/// Solve and check classic puzzles with the algorithms of the Pegboard playground.
#[derive(Parser)]
#[command(name = "pegboard", version, after_help = examples::OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the puzzles, their solvers and their settings
    List,
    /// Run a solver
    #[command(after_help = examples::SOLVE)]
    Solve(Solve),
    /// Check the positions in a file, or the one in a link, against the rules
    #[command(after_help = examples::CHECK)]
    Check(Source),
    /// Count every solution
    #[command(after_help = examples::COUNT)]
    Count(Count),
    /// Run many seeds of several solvers, and say whether they differ
    #[command(after_help = examples::COMPARE)]
    Compare(Compare),
    /// Write a position in another form
    #[command(after_help = examples::CONVERT)]
    Convert(Convert),
    /// Print the script that makes a shell complete commands, options and names
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

/// What to work on.
#[derive(Args, Clone)]
pub struct Source {
    /// A puzzle's name, or a link (whole, or from the # on)
    pub puzzle: String,
    /// A file with the position, or - for standard input
    pub file: Option<PathBuf>,
    /// The side of the board, or the number of digits
    #[arg(long, value_name = "N")]
    pub size: Option<String>,
    /// Change a setting, or choose a preset with preset=NAME
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Whether the file counts rows and columns from 0 or from 1, where it does not say
    #[arg(long, value_name = "0|1", value_parser = value_parser!(u8).range(0..=1))]
    pub origin: Option<u8>,
}

#[derive(Args)]
pub struct Threads {
    /// Threads to use; the result does not depend on it [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
}

impl Threads {
    pub fn count(&self) -> u64 {
        let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        self.threads.unwrap_or_else(cores)
    }
}
