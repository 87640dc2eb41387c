//! `pegboard solve`

mod each;
mod hunt;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use serde_json::{Value, json};

use super::args::{Source, Threads, Timeout};
use super::input::Input;
use super::output::{noted, print, print_json, progress_line, warn};
use super::proof::ProofFile;
use super::{ANSWERED, STOPPED_OR_INVALID, competition, interrupt, scouts};
use crate::engine::words::counted;
use crate::engine::{Ending, Hunt, Notes, Outcome, Position, Result, Runner};
use crate::link::Link;
use hunt::SavedHunt;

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
    #[command(flatten)]
    timeout: Timeout,
    /// Where a formula is unsatisfiable, write a DRAT proof to this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Run on the formula in this file, in the place of the puzzle's own clauses
    #[arg(long, value_name = "FILE", conflicts_with = "each")]
    clauses: Option<PathBuf>,
    /// Keep the restarts that are done in this file, and go on from it if it exists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["each", "proof"])]
    checkpoint: Option<PathBuf>,
    /// Solve every position of the file; with --json, print an object on each line
    #[arg(long, requires = "file", conflicts_with = "proof")]
    each: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Solve, json: bool) -> Result<u8> {
    if arguments.each {
        return each::run(arguments, json);
    }
    let seed = arguments.seed.map(|seed| seed.to_string());
    let clauses = arguments.clauses.as_deref().map(super::mark::read_answer).transpose()?;
    let solver = arguments.solver.clone().or(clauses.as_ref().map(|_| "cdcl".into()));
    let Input { link, mut notes, names_seed } =
        arguments.source.run(&[("solver", solver), ("seed", seed), ("clauses", clauses)])?;
    let (shown, started) = (link.moment.shown.clone(), Instant::now());
    let (mut saved, mut runner) = match &arguments.checkpoint {
        Some(path) => {
            let (saved, runner) = SavedHunt::open(path, link, names_seed, &mut notes)?;
            (Some(saved), runner)
        }
        None => (None, Runner::new(link.setup, link.moment.restart)?),
    };
    let attach = |path| ProofFile::attach(&mut runner, path, arguments.source.file.as_deref());
    let mut proof = arguments.proof.as_deref().map(attach).transpose()?;
    interrupt::catch();
    let ending = drive(&mut runner, proof.as_mut(), saved.as_mut(), arguments, started)?;
    let earlier_seconds = saved.map_or(0.0, |saved| saved.close(&runner));
    if let Some(error) = ending.error {
        return Err(error);
    }
    match (proof, ending.outcome) {
        (Some(proof), Outcome::Impossible) => proof.keep()?,
        (Some(_), _) => warn("no proof was written, as the formula was not found unsatisfiable"),
        (None, _) => {}
    }
    let (setup, seconds) = (runner.setup(), earlier_seconds + started.elapsed().as_secs_f64());
    let (solver, seed, steps) = (setup.solver.name, setup.seed, counted(runner.total(), "step"));
    let work = format!("By {solver} with seed {seed}: {steps} in {seconds:.2} s.");
    if !json && competition::applies_to(setup) {
        return competition::report(&runner, &ending, &work, &notes);
    }

    if json {
        print_json(&as_json(&runner, &ending, shown.as_ref(), seconds, &notes))?;
    } else {
        print(&in_words(&runner, &ending, shown.as_ref(), &work, &notes))?;
    }
    Ok(status_of(ending.outcome))
}

fn status_of(outcome: Outcome) -> u8 {
    if outcome == Outcome::Stopped { STOPPED_OR_INVALID } else { ANSWERED }
}

/// A hunt that was stopped, and its nearest miss.
fn hunt_left(runner: &Runner, ending: &Ending) -> Option<(Hunt, Position)> {
    let hunt = (ending.outcome == Outcome::Stopped).then(|| runner.hunt())?;
    hunt.nearest_miss(runner.setup()).map(|miss| (hunt, miss))
}

/// `shown` is the position that the link had on screen.
fn as_json(
    runner: &Runner,
    ending: &Ending,
    shown: Option<&Position>,
    seconds: f64,
    notes: &[String],
) -> Value {
    let setup = runner.setup();
    let for_scripts = |position: &Position| setup.check(position).position;
    let last = runner.solution().cloned().unwrap_or_else(|| for_scripts(&runner.position()));
    let mut report = json!({
        "outcome": ending.outcome,
        "verdict": ending.verdict,
        "solution": runner.solution(),
        "position": last,
        "shown": shown.map(for_scripts),
        "steps": runner.total(),
        "sentence": runner.frame(None).sentence,
        "restart": runner.restart(),
        "seconds": seconds,
        "notes": notes,
        "link": Link::to(runner).fragment(),
    });
    if let Some((hunt, miss)) = hunt_left(runner, ending) {
        report["nearest_miss"] = for_scripts(&miss);
        report["chance"] = hunt.chance(setup).into();
    }
    if let Some(proof) = runner.proof() {
        report["blame"] = for_scripts(&proof.blame);
        report["minimal"] = proof.is_minimal.into();
    }
    if competition::applies_to(setup) {
        report["read_as"] = competition::as_read(setup).into();
    }
    if competition::applies_to(setup)
        && let Some(values) = competition::names(runner)
    {
        report["names"] = values.iter().map(|(name, _)| name.as_str()).collect();
        report["assignment"] = values.into_iter().collect();
    }
    report
}

fn in_words(
    runner: &Runner,
    ending: &Ending,
    shown: Option<&Position>,
    work: &str,
    notes: &Notes,
) -> String {
    let (setup, position) = (runner.setup(), runner.position());
    let draw = |position| setup.draw(position);
    let before = match shown.filter(|&shown| *shown != position) {
        Some(shown) => format!("The link shows:\n{}\nIts run goes on to:\n", draw(shown)),
        None => String::new(),
    };
    let (board, sentence) = match hunt_left(runner, ending) {
        Some((hunt, miss)) => (setup.draw(&miss), hunt.in_words(setup)),
        None => (draw(&position), runner.frame(None).sentence),
    };
    let (verdict, link) = (noted(notes, "") + &ending.verdict, Link::to(runner).fragment());
    format!("{before}{board}\n{sentence}\n{verdict}\n{work}\nLink: {link}\n")
}

/// Runs to the end or to a limit, and shows progress meanwhile.
fn drive(
    runner: &mut Runner,
    mut proof: Option<&mut ProofFile>,
    mut saved: Option<&mut SavedHunt>,
    arguments: &Solve,
    started: Instant,
) -> Result<Ending> {
    let advice = runner.setup().advice();
    let advice = advice.map_or(String::new(), |advice| match advice.solver {
        Some(solver) => format!("\n{} Try --solver {solver}.", advice.text),
        None => format!("\n{}", advice.text),
    });
    let (progress, first_restart) = (progress_line(), runner.restart());
    let mean_restarts = runner.setup().mean_restarts();
    let mut written = Ok(());
    scouts::run(runner, arguments.max_steps(), arguments.threads.to_run(), |runner| {
        let seconds = started.elapsed().as_secs_f64();
        if seconds > 0.3 && !progress.is_hidden() {
            let done = match runner.hunt() {
                hunt if hunt.restarts > 0 => hunt.in_words(runner.setup()),
                _ => format!("{}.", counted(runner.total(), "step")),
            };
            let pace = (runner.restart() - first_restart) as f64 / seconds;
            let mean = mean_restarts.and_then(|it| Duration::try_from_secs_f64(it / pace).ok());
            let outlook = mean.map_or(String::new(), |mean| {
                format!(
                    "\nAt this pace a solution takes roughly {} on average.",
                    HumanDuration(mean)
                )
            });
            progress.set_message(format!("{done}{outlook}{advice}"));
        }
        saved.iter_mut().for_each(|saved| saved.save_if_due(runner));
        written = proof.as_mut().map_or(Ok(()), |proof| proof.catch_up());
        written.is_ok() && arguments.timeout.allows(started)
    });
    progress.finish_and_clear();
    written.map(|()| arguments.ending_of(runner))
}

impl Solve {
    fn max_steps(&self) -> u64 {
        self.max_steps.unwrap_or(u64::MAX)
    }

    /// The run's own ending, or else what stopped it.
    fn ending_of(&self, runner: &Runner) -> Ending {
        let proved = || runner.proof().map(|proof| proof.ending);
        runner.ending().cloned().or_else(proved).unwrap_or_else(|| {
            let limit = match self.timeout.seconds {
                _ if runner.total() == self.max_steps() => counted(self.max_steps(), "step"),
                Some(seconds) if !interrupt::has_come() => format!("{seconds} s"),
                _ => return Ending::new(Outcome::Stopped, "it was interrupted."),
            };
            Ending::new(Outcome::Stopped, format!("the limit of {limit} was reached."))
        })
    }
}
