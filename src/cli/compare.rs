//! `pegboard compare`

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use super::args::{Source, Threads};
use super::output::{milliseconds, noted, print, print_json, progress_line, warn};
use super::{ANSWERED, interrupt};
use crate::compare::{Experiment, TrialResult};
use crate::engine::words::{counted, grouped, quoted};
use crate::engine::{Error, Notes, Result, Setup};
use crate::link::plan::Plan;
use crate::link::{self, contenders};

#[derive(clap::Args)]
pub struct Compare {
    #[command(flatten)]
    source: Source,
    /// A contender, with any settings of its own: twin-ga:population=6. Give one for each
    #[arg(long, value_name = "NAME[:KEY=VALUE]...")]
    solver: Vec<String>,
    /// Seeds for each contender [default: 25]
    #[arg(long, value_name = "K")]
    trials: Option<u64>,
    /// The first trial's seed; the others count up from it [default: a fresh one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// A trial fails after this many of its solver's steps [default: 10000000]
    #[arg(long, value_name = "K")]
    max_steps: Option<u64>,
    /// Repeat it all for each value of one setting: size=6..14/2, or population=20,10,6
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Option<String>,
    /// Print every trial as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Compare, json: bool) -> Result<u8> {
    let (contenders, notes) = arguments.contenders()?;
    let mut experiment = Experiment::new(&contenders, arguments.plan(&contenders)?)?;
    experiment.check_starts()?;
    interrupt::catch();
    let runs = run_all(&experiment, arguments.threads.to_run())?;
    let (done, total) = (runs.len(), experiment.total());
    runs.into_iter().for_each(|(index, run)| experiment.record(index, run));
    match (json, arguments.csv) {
        (true, _) => {
            let mut report = experiment.as_json();
            report["notes"] = notes.to_vec().into();
            print_json(&report)?;
        }
        (_, true) => print(&experiment.as_csv())?,
        _ => print(&(noted(&notes, "") + &in_words(&experiment)))?,
    }
    if done < total {
        let (done, total) = (grouped(done), counted(total, "trial"));
        warn(&format!("interrupted after {done} of {total}; those under way are left out"));
        if arguments.csv {
            warn(&format!("Link: {}", experiment.report().link));
        }
    }
    Ok(ANSWERED)
}

impl Compare {
    /// `--set` reaches every contender that has the setting, and a contender's own outrank it.
    /// The notes on the input come with them.
    fn contenders(&self) -> Result<(Vec<Setup>, Notes)> {
        let puzzle = &link::open(&self.source.puzzle).link.setup.puzzle.info;
        let is_of_a_solver = |&(key, _): &(&str, &str)| {
            let mut settings = puzzle.solvers.iter().flat_map(|solver| solver.settings);
            key == "preset" || settings.any(|setting| setting.name == key)
        };
        let pairs = self.source.set.iter().filter_map(|it| it.split_once('='));
        let mut shared: Vec<_> = pairs.filter(is_of_a_solver).collect();
        shared.sort_by_key(|&(key, _)| key != "preset");
        let mut source = self.source.clone();
        source.set.retain(|it| !it.split_once('=').is_some_and(|pair| is_of_a_solver(&pair)));
        let input = source.run(&[("seed", self.seed.map(|it| it.to_string()))])?;
        let host = input.link.setup;

        let typed = self.solver.join(",");
        let named = contenders::named(&typed)?;
        let mut all = match named.is_empty() {
            true => contenders::all(&host, &link::open(&source.puzzle).link.mode.vs())?,
            false => named.iter().map(|it| host.with_solver(it.solver)).collect::<Result<_>>()?,
        };
        for (key, value) in shared {
            let has_it = |setup: &Setup| match key {
                "preset" => setup.solver.presets.iter().any(|preset| preset.name == value),
                _ => setup.settings.value(key).is_some(),
            };
            // Where nobody has it, the first one's error says so.
            let nobody_has_it = !all.iter().any(has_it);
            for setup in all.iter_mut().filter(|setup| nobody_has_it || has_it(setup)) {
                *setup = setup.amended(key, value)?;
            }
        }
        for (setup, contender) in all.iter_mut().zip(&named) {
            *setup = contender.adjust(setup.clone())?;
        }
        Ok((all, input.notes))
    }

    /// The link's plan, with the options over it.
    fn plan(&self, contenders: &[Setup]) -> Result<Plan> {
        let linked = link::open(&self.source.puzzle).link.mode.trials();
        let mut plan = Plan::read(contenders, &linked)?;
        plan.trials = self.trials.unwrap_or(plan.trials);
        plan.max_steps = self.max_steps.unwrap_or(plan.max_steps);
        if let Some(vary) = &self.vary {
            let range = vary.contains('=').then(|| Plan::read(contenders, vary)).transpose()?;
            let no_range = || Error::new(format!("--vary takes KEY=VALUES, not {}", quoted(vary)));
            plan.range = Some(range.and_then(|plan| plan.range).ok_or_else(no_range)?);
        }
        Plan::read(contenders, &plan.to_string())
    }
}

/// Each thread takes the next trial that is left, until an interruption.
fn run_all(experiment: &Experiment, threads: u64) -> Result<Vec<(usize, TrialResult)>> {
    let (next, total, progress) = (AtomicUsize::new(0), experiment.total(), progress_line());
    let take_trials = || {
        let mut runs = Vec::new();
        while let index = next.fetch_add(1, Relaxed)
            && index < total
            && !interrupt::has_come()
        {
            let mut trial = experiment.start(index, milliseconds)?;
            runs.push(loop {
                progress.set_message(format!("trial {} of {}", grouped(index + 1), grouped(total)));
                if let Some(run) = trial.work(200.0) {
                    break (index, run);
                }
                if interrupt::has_come() {
                    return Ok(runs);
                }
            });
        }
        Ok(runs)
    };
    let runs: Result<Vec<_>> = std::thread::scope(|scope| {
        let running: Vec<_> = (0..threads).take(total).map(|_| scope.spawn(take_trials)).collect();
        running.into_iter().map(|thread| thread.join().expect("no solver panics")).collect()
    });
    progress.finish_and_clear();
    Ok(runs?.concat())
}

fn in_words(experiment: &Experiment) -> String {
    let report = experiment.report();
    let has_generations = report.results.iter().any(|it| it.generations.is_some());
    let titles = report.titles.iter().map(|title| title.trim_end_matches(" (95% interval)"));
    let titles = ["Contender"].into_iter().chain(titles);
    let last_title = has_generations.then_some("Generation, of those solved");
    let titles = report.setting.into_iter().chain(titles).chain(last_title);
    let mut rows: Vec<Vec<String>> = vec![titles.map(String::from).collect()];
    for result in report.results {
        let generations =
            result.generations.map(|it| format!("best {}, mean {:.1}", it.best, it.mean));
        let names = result.value.into_iter().chain([result.solver]);
        rows.push(names.chain(result.cells).chain(generations).collect());
    }
    let width = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|it: &String| it.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    let table: String = rows.iter().map(line).collect();
    let sentences: String =
        report.comparisons.iter().map(|it| format!("{}\n", it.sentence)).collect();
    format!("{table}\n{sentences}{}\nLink: {}\n", report.method, report.link)
}
