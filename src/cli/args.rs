//! The commands, the arguments that they share, and the help.

use std::path::PathBuf;
use std::time::Instant;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use super::compare::Compare;
use super::convert::Convert;
use super::count::Count;
use super::count::total::Total;
use super::mark::Mark;
use super::solve::Solve;
use super::{examples, interrupt};

/// Solve and check classic puzzles with the algorithms of the Pegboard playground.
#[derive(Parser)]
#[command(name = "pegboard", version, after_help = examples::OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object
    #[arg(long, global = true, display_order = 100)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the puzzles, their solvers and their settings
    List {
        /// Just this puzzle
        puzzle: Option<String>,
    },
    /// Run a solver
    #[command(after_help = examples::SOLVE)]
    Solve(Solve),
    /// Check the positions in a file, or the one in a link, against the rules
    #[command(after_help = examples::CHECK)]
    Check(Source),
    /// Say whether a position can be finished, and what to add or take back
    #[command(after_help = examples::HINT)]
    Hint(Source),
    /// Count every solution
    #[command(after_help = examples::COUNT)]
    Count(Count),
    /// Add up the shards of a count, and refuse a missing, doubled or foreign one
    #[command(after_help = examples::TOTAL)]
    Total(Total),
    /// Run many seeds of several solvers, and say whether they differ
    #[command(after_help = examples::COMPARE)]
    Compare(Compare),
    /// Mark learners' encodings of a puzzle, or their hand-ins for a lesson
    #[command(after_help = examples::MARK)]
    Mark(Mark),
    /// Write a position in another form
    #[command(after_help = examples::CONVERT)]
    Convert(Convert),
    /// Print the script that makes a shell complete commands, options and names
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

/// What to work on.
#[derive(Args, Clone)]
// So that `--seed -1` is a bad value, and not an unknown option.
#[command(allow_negative_numbers = true)]
pub struct Source {
    /// A puzzle's name, or a link (whole, or from the # on)
    pub puzzle: String,
    /// A file with the position, or - for standard input
    #[arg(value_parser = PathBufValueParser::new().try_map(no_bare_size))]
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

/// `pegboard solve queens 8` is a likely first try.
fn no_bare_size(file: PathBuf) -> Result<PathBuf, String> {
    match file.to_str().and_then(|name| name.parse::<u16>().ok()).filter(|_| !file.exists()) {
        Some(size) => Err(format!("there is no such file; did you mean --size {size}?")),
        None => Ok(file),
    }
}

#[derive(Args)]
pub struct Timeout {
    /// Stop after this long
    #[arg(long = "timeout", value_name = "SECONDS", value_parser = seconds)]
    pub seconds: Option<f64>,
}

impl Timeout {
    /// Whether work may go on, which it may not after Ctrl+C either.
    pub fn allows(&self, started: Instant) -> bool {
        !interrupt::has_come() && self.seconds.is_none_or(|it| started.elapsed().as_secs_f64() < it)
    }
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| "expected a number of seconds, 0 or more".into())
}

pub const MOST_THREADS: u64 = 1024;
/// So many may run on any machine, however few its cores.
const THREADS_ANYWHERE: u64 = 8;

#[derive(Args)]
pub struct Threads {
    /// The most threads to use; the result does not depend on it [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u64).range(1..=MOST_THREADS))]
    threads: Option<u64>,
}

impl Threads {
    pub fn wanted(&self) -> u64 {
        self.threads.unwrap_or_else(cores).min(MOST_THREADS)
    }

    /// Threads beyond the cores gain nothing, and each takes memory.
    pub fn to_run(&self) -> u64 {
        self.wanted().min(cores().max(THREADS_ANYWHERE))
    }
}

fn cores() -> u64 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64)
}
