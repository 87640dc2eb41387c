//! `pegboard count`

mod job;
mod list;
mod report;
mod state;
mod threads;
pub mod total;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::args::{Source, Threads, Timeout};
use super::input::Input;
use super::output::{print, print_json, progress_line, reader_has_left, warn};
use super::{ANSWERED, STOPPED_OR_INVALID, competition, interrupt};
use crate::engine::tally::Tally;
use crate::engine::words::listed;
use crate::engine::{Error, OTHER_THAN, Part, Result, Setup};
use crate::link::Link;
use job::Job;
use report::{Report, found_in_words};

const MOST_SHARDS: u64 = 1000;
const NO_SYMMETRIES: &str =
    "--by-symmetry needs no-three or queens, counted afresh or from a checkpoint of format 2";

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
    /// Break the total down by symmetry class
    #[arg(long)]
    by_symmetry: bool,
    /// Print each solution as it is found, drawn or in one of the puzzle's formats
    #[arg(long, value_name = "FORMAT", num_args = 0..=1, require_equals = true)]
    list: Option<Option<String>>,
    /// Write the list to this file; with --checkpoint it has each solution once, after any kills
    #[arg(long, value_name = "FILE", requires = "list")]
    output: Option<PathBuf>,
    /// Count only the I-th of K even parts, from 1; `total` adds up all K
    #[arg(long, value_name = "I/K", default_value = "1/1", hide_default_value = true, value_parser = shard)]
    shard: Part,
    /// Keep the progress in this file, and go on from it where it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub fn run(arguments: &Count, json: bool) -> Result<u8> {
    let prints_list = arguments.list.is_some() && arguments.output.is_none();
    if json && prints_list {
        return Err(Error::new(
            "--list cannot be used with --json, unless it goes to --output FILE",
        ));
    }
    let Input { link: Link { setup, .. }, notes, .. } = arguments.source.run(&[])?;
    interrupt::catch();
    let started = Instant::now();
    let (mut job, parts) = Job::begin(&setup, arguments)?;
    warn_of_idle_settings(&setup);

    let (progress, progress_at_start) = (progress_line(), job.state.tally().progress);
    let go_on = || arguments.timeout.allows(started) && !reader_has_left();
    let threads = arguments.threads.to_run() as usize;
    threads::run(parts, threads, arguments.list.is_some(), go_on, |slice| {
        progress.suspend(|| job.record(slice))?;
        if !progress.is_hidden() {
            progress.set_message(progress_in_words(job.state.tally(), progress_at_start, started));
        }
        Ok(())
    })?;
    progress.finish_and_clear();
    let Job { state, mut checkpoint, .. } = job;
    if let Some(checkpoint) = &mut checkpoint {
        checkpoint.save_at_the_end(&state);
    }
    if reader_has_left() {
        return Ok(ANSWERED);
    }

    let (complete, tally, seconds) = (state.is_done(), state.tally(), state.seconds);
    let shard = Some(state.shard).filter(|_| arguments.shard.shards > 1);
    let release = env!("CARGO_PKG_VERSION").into();
    let report = Report { complete, tally, seconds, shard, link: state.link, release, notes };
    // A script may know a killed shard only by its empty output, so that must stay empty.
    if prints_list || (json && !complete && interrupt::has_come()) {
        warn(&report.in_words(arguments.by_symmetry));
    } else if json {
        let mut keys = serde_json::json!(report);
        if competition::applies_to(&setup) {
            keys["read_as"] = competition::as_read(&setup).into();
        }
        print_json(&keys)?;
    } else {
        let formulas = competition::applies_to(&setup).then(|| competition::as_read(&setup));
        let as_read = formulas.into_iter().flatten().map(|it| format!("Read as: {it}\n"));
        print(&(as_read.collect::<String>() + &report.in_words(arguments.by_symmetry) + "\n"))?;
    }
    Ok(if complete { ANSWERED } else { STOPPED_OR_INVALID })
}

/// A setting such as `rows=false` looks as if it should change the count.
fn warn_of_idle_settings(setup: &Setup) {
    let of_puzzle = setup.puzzle.info.settings.iter().filter(|it| it.name == OTHER_THAN.info.name);
    let idle = of_puzzle.chain(setup.solver.settings).filter(|setting| {
        !setup.settings.is_default(setting)
            && !setup.puzzle.info.count_settings.contains(&setting.name)
    });
    let names = listed(idle.map(|setting| setting.name), "and");
    if !names.is_empty() {
        warn(&format!("a count finds every solution under the full rules, so it ignores {names}"));
    }
}

fn progress_in_words(tally: Tally, progress_at_start: f64, started: Instant) -> String {
    let gained = tally.progress - progress_at_start;
    let left = started.elapsed().as_secs_f64() * (1.0 - tally.progress) / gained;
    let left = match Duration::try_from_secs_f64(left) {
        Ok(left) if gained > 1e-4 => format!("about {} left", indicatif::HumanDuration(left)),
        _ => "too early for an estimate".into(),
    };
    let found = found_in_words(tally.solutions, tally.classes);
    format!("{:.1}%, {left}; so far {found}. Ctrl+C stops.", 100.0 * tally.progress)
}

fn shard(text: &str) -> std::result::Result<Part, String> {
    let numbers = text.split_once('/').map(|(shard, shards)| (shard.parse(), shards.parse()));
    match numbers {
        Some((Ok(shard @ 1..), Ok(shards @ ..=MOST_SHARDS))) if shard <= shards => {
            Ok(Part { shard: shard - 1, shards, ..Part::WHOLE })
        }
        _ => Err(format!("expected I/K such as 3/8, with I from 1 to K and K up to {MOST_SHARDS}")),
    }
}
