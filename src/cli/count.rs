//! `pegboard count`

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::ANSWERED;
use super::args::{Source, Threads};
use super::output::{milliseconds, print, print_json, progress_line, warn};
use crate::engine::deadline::Deadline;
use crate::engine::error::Result;
use crate::engine::puzzle::{Counter, Tally};
use crate::engine::setup::Setup;
use crate::engine::words::{counted, grouped, pick};

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: Threads,
    /// Print each solution as it is found, drawn or in one of the puzzle's formats
    #[arg(long, value_name = "FORMAT", num_args = 0..=1, require_equals = true, conflicts_with = "json")]
    list: Option<Option<String>>,
}

pub fn run(arguments: &Count, json: bool) -> Result<u8> {
    let setup = arguments.source.link_with_file(&[])?.setup;
    let puzzle = setup.puzzle;
    let name = arguments.list.clone().flatten();
    let format = name
        .map(|name| pick("format", &name, puzzle.about().formats, |format| format.name))
        .transpose()?;
    let list = |solution: String| match format {
        Some(format) => print(&puzzle.write(&Setup { given: solution, ..setup.clone() }, format)?),
        None => print(&(puzzle.draw(&setup, &solution)? + "\n")),
    };

    let started = Instant::now();
    let parts = arguments.threads.count();
    let counter = |part| {
        let mut counter = puzzle.counter(&setup)?;
        counter.keep_part(part, parts);
        Ok(counter)
    };
    let counters = (0..parts).map(counter).collect::<Result<_>>()?;
    let tally = count(counters, arguments.list.is_some().then_some(&list))?;
    let seconds = started.elapsed().as_secs_f64();

    let summary = format!("{} ({seconds:.2} s).", in_words(tally));
    if json {
        print_json(
            &serde_json::json!({ "solutions": tally.solutions, "classes": tally.classes, "seconds": seconds }),
        )?;
    } else if arguments.list.is_some() {
        warn(&summary);
    } else {
        print(&(summary + "\n"))?;
    }
    Ok(ANSWERED)
}

/// Runs each counter on a thread of its own, and shows progress meanwhile.
fn count(
    counters: Vec<Box<dyn Counter>>,
    list: Option<&dyn Fn(String) -> Result<()>>,
) -> Result<Tally> {
    let (started, progress, keeps) = (Instant::now(), progress_line(), list.is_some());
    let mut tallies = vec![Tally::default(); counters.len()];
    std::thread::scope(|scope| {
        // The channel holds little, so a slow reader of the list holds the count back.
        let (report, reports) = mpsc::sync_channel(counters.len());
        for (part, mut counter) in counters.into_iter().enumerate() {
            let report = report.clone();
            scope.spawn(move || {
                loop {
                    let (found, done) =
                        counter.run_until(&mut Deadline::after(50.0, milliseconds), keeps);
                    if report.send((part, counter.tally(), found)).is_err() || done {
                        break;
                    }
                }
            });
        }
        drop(report);
        for (part, tally, found) in reports {
            tallies[part] = tally;
            if let Some(list) = list {
                progress.suspend(|| found.into_iter().try_for_each(list))?;
            }
            let tally = sum(&tallies);
            let left = started.elapsed().as_secs_f64() * (1.0 - tally.progress) / tally.progress;
            let left = match Duration::try_from_secs_f64(left) {
                Ok(left) if tally.progress > 1e-4 => {
                    format!("about {} left", indicatif::HumanDuration(left))
                }
                _ => "too early for an estimate".into(),
            };
            progress.set_message(format!(
                "{:.1}%, {left}; so far {}. Ctrl+C cancels.",
                100.0 * tally.progress,
                in_words(tally)
            ));
        }
        progress.finish_and_clear();
        Ok(sum(&tallies))
    })
}

fn sum(parts: &[Tally]) -> Tally {
    Tally {
        solutions: parts.iter().map(|part| part.solutions).sum(),
        classes: parts.iter().filter_map(|part| part.classes).reduce(|a, b| a + b),
        progress: parts.iter().map(|part| part.progress).sum::<f64>() / parts.len() as f64,
    }
}

fn in_words(tally: Tally) -> String {
    let classes = tally.classes.map(|classes| format!(", {} up to symmetry", grouped(classes)));
    counted(tally.solutions, "solution") + &classes.unwrap_or_default()
}
