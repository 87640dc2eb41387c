//! `pegboard solve`

use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use serde_json::json;

use super::args::{Source, Threads};
use super::output::{print, print_json, progress_line, warn};
use super::{ANSWERED, STOPPED_OR_INVALID, competition, team};
use crate::engine::error::{Error, Result};
use crate::engine::runner::Runner;
use crate::engine::solver::{Ending, Outcome};
use crate::engine::words::{counted, grouped};
use crate::link::Link;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    source: Source,
    /// One of the puzzle's solvers [default: the first that `list` shows]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// The same seed gives the same run [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Stop after this many steps
    #[arg(long, value_name = "K")]
    max_steps: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<f64>,
    /// Where a formula is unsatisfiable, write a DRAT proof to this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Solve, json: bool) -> Result<u8> {
    let seed = arguments.seed.map(|seed| seed.to_string());
    let link =
        arguments.source.link_with_file(&[("solver", arguments.solver.clone()), ("seed", seed)])?;
    let Link { setup, shown, restart, .. } = link;
    if let Some(proof) = &arguments.proof {
        competition::check_can_prove(&setup)?;
        let input = arguments.source.file.as_ref().and_then(|file| file.canonicalize().ok());
        if input.is_some() && input == proof.canonicalize().ok() {
            return Err(Error::new(format!(
                "--proof would overwrite the formula in {}",
                proof.display()
            )));
        }
    }
    let started = Instant::now();
    let mut runner = Runner::new(setup, restart)?;
    let ending = drive(&mut runner, arguments, started);
    let seconds = started.elapsed().as_secs_f64();

    let (setup, puzzle) = (runner.setup(), runner.setup().puzzle);
    match (&arguments.proof, ending.outcome) {
        (Some(path), Outcome::Impossible) => competition::write_proof(setup, restart, path)?,
        (Some(_), _) => warn("no proof was written, as the formula was not found unsatisfiable"),
        (None, _) => {}
    }
    let (solver, seed, steps) = (setup.solver.name, setup.seed, counted(runner.total(), "step"));
    let work = format!("By {solver} with seed {seed}: {steps} in {seconds:.2} s.");
    if !json && competition::applies_to(setup) {
        return competition::report(&runner, &ending, &work);
    }

    let (position, fragment) = (runner.position(), Link::to(&runner).fragment());
    let sentence = runner.frame(None).sentence;
    if json {
        let as_json =
            |position: &str| puzzle.check(setup, position).map(|verdict| verdict.position);
        let last = as_json(&position)?;
        let mut report = json!({
            "outcome": ending.outcome,
            "verdict": ending.verdict,
            "solution": (ending.outcome == Outcome::Solved).then_some(&last),
            "position": last,
            "shown": shown.as_deref().map(as_json).transpose()?,
            "steps": runner.total(),
            "sentence": sentence,
            "restart": runner.restart(),
            "seconds": seconds,
            "link": fragment,
        });
        if competition::applies_to(setup)
            && let Some(values) = competition::names(&runner)?
        {
            report["names"] = values.iter().map(|(name, _)| name.as_str()).collect();
            report["assignment"] = values.into_iter().collect();
        }
        print_json(&report)?;
    } else {
        if let Some(shown) = shown.as_ref().filter(|&shown| *shown != position) {
            print(&format!(
                "The link shows:\n{}\nIts run goes on to:\n",
                puzzle.draw(setup, shown)?
            ))?;
        }
        let (board, verdict) = (puzzle.draw(setup, &position)?, &ending.verdict);
        print(&format!("{board}\n{sentence}\n{verdict}\n{work}\nLink: {fragment}\n"))?;
    }
    Ok(if ending.outcome == Outcome::Stopped { STOPPED_OR_INVALID } else { ANSWERED })
}

/// Runs to the end or to a limit, and shows progress meanwhile.
fn drive(runner: &mut Runner, arguments: &Solve, started: Instant) -> Ending {
    let (max_steps, timeout) = (arguments.max_steps.unwrap_or(u64::MAX), arguments.timeout);
    let advice = runner.setup().puzzle.advice(runner.setup());
    let advice = advice.map_or(String::new(), |advice| match advice.solver {
        Some(solver) => format!("\n{} Try --solver {solver}.", advice.text),
        None => format!("\n{}", advice.text),
    });
    let (progress, first_restart) = (progress_line(), runner.restart());
    let mean_restarts = runner.setup().puzzle.mean_restarts(runner.setup());
    team::run(runner, max_steps, arguments.threads.count(), |runner| {
        let seconds = started.elapsed().as_secs_f64();
        if seconds > 0.3 && !progress.is_hidden() {
            let (steps, restart) = (grouped(runner.total()), grouped(runner.restart()));
            let pace = (runner.restart() - first_restart) as f64 / seconds;
            let mean = mean_restarts.and_then(|it| Duration::try_from_secs_f64(it / pace).ok());
            let outlook = mean.map_or(String::new(), |mean| {
                format!(
                    "; at this pace a solution takes roughly {} on average",
                    HumanDuration(mean)
                )
            });
            progress.set_message(format!("{steps} steps, restart {restart}{outlook}{advice}"));
        }
        timeout.is_none_or(|timeout| seconds < timeout)
    });
    progress.finish_and_clear();
    runner.ending().cloned().unwrap_or_else(|| {
        let limit = match timeout {
            Some(seconds) if runner.total() < max_steps => format!("{seconds} s"),
            _ => counted(max_steps, "step"),
        };
        Ending::new(Outcome::Stopped, format!("the limit of {limit} was reached."))
    })
}

fn seconds(text: &str) -> std::result::Result<f64, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite() && *seconds >= 0.0);
    seconds.ok_or_else(|| "expected a number of seconds, 0 or more".into())
}
