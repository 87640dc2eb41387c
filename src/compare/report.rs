//! What an experiment has found so far, in figures and in words, for the page and the command.

use serde::Serialize;

use super::experiment::{Experiment, Naming};
use super::findings::Finding;
use super::scores::Scores;
use super::statistics::{quantile, wilson};
use super::time_in_words;
use super::trial::{TrialOutcome, TrialResult};
use crate::engine::Scale;
use crate::engine::words::{counted, grouped};
use crate::evolution::settings::POPULATION;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Report {
    pub link: String,
    /// What `work` is counted in: `evaluations`, `draws`, `steps` or `seconds`.
    pub unit: &'static str,
    /// The setting that varies.
    pub setting: Option<&'static str>,
    /// Whether every trial has run. Until then nothing is compared.
    pub complete: bool,
    pub results: Vec<Summary>,
    pub comparisons: Vec<Finding>,
    /// How to read the figures.
    pub method: String,
    /// Where scores are compared, and not work.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scale: Option<Scale>,
    /// Those of a summary's `cells`.
    #[cfg_attr(feature = "web", tsify(type = "string[]"))]
    pub titles: [String; 4],
}

/// One contender at one value.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Summary {
    pub solver: String,
    pub value: Option<String>,
    pub trials: usize,
    pub solved: usize,
    pub impossible: usize,
    /// Trials that the step limit cut short.
    pub limited: usize,
    pub share: f64,
    pub interval: [f64; 2],
    pub work: Quartiles,
    pub steps: Quartiles,
    pub seconds: Quartiles,
    /// Of the solved trials only, where the solver has a population.
    pub generations: Option<Generations>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Scores>,
    /// The same for a table: the trials solved, their share, the median, and the quartiles.
    #[cfg_attr(feature = "web", tsify(type = "string[]"))]
    pub cells: [String; 4],
}

/// Each is missing where it falls among the failures.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Quartiles {
    pub lower: Option<f64>,
    pub median: Option<f64>,
    pub upper: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Generations {
    pub best: u64,
    pub mean: f64,
}

impl Experiment {
    pub fn report(&self) -> Report {
        self.report_by(Naming::Label)
    }

    pub fn report_by(&self, naming: Naming) -> Report {
        let results: Vec<Summary> =
            (0..self.groups.len()).map(|row| self.summary(row, naming)).collect();
        let complete = results.iter().map(|it| it.trials).sum::<usize>() == self.total();
        let comparisons =
            if complete && self.scale.is_none() { self.findings(naming) } else { Vec::new() };
        Report {
            link: self.link.clone(),
            unit: self.unit,
            setting: self.plan.range.as_ref().map(|range| range.setting),
            complete,
            results,
            method: self.method_of_scoring().unwrap_or_else(|| self.method(comparisons.len())),
            scale: self.scale,
            titles: self.titles(),
            comparisons,
        }
    }

    /// A contender, with its value of the range.
    pub(super) fn name_of(&self, row: usize, naming: Naming) -> String {
        let group = &self.groups[row];
        match self.plan.range.as_ref().zip(group.value.as_ref()) {
            Some((range, value)) => format!("{} at {} {value}", group.name(naming), range.setting),
            None => group.name(naming),
        }
    }

    pub(super) fn work_in_words(&self, work: f64) -> String {
        if self.compares_time() { time_in_words(work) } else { grouped(work.round() as u64) }
    }

    fn titles(&self) -> [String; 4] {
        let work = if self.compares_time() { "time" } else { self.unit };
        match self.scale {
            Some(Scale { noun, .. }) => {
                ["Trials", &format!("Median {noun}s"), "Per N", "Range"].map(String::from)
            }
            None => ["Solved", "Share (95% interval)", &format!("Median {work}"), "Quartiles"]
                .map(String::from),
        }
    }

    fn summary(&self, row: usize, naming: Naming) -> Summary {
        let group = &self.groups[row];
        let [solved, impossible, limited] =
            [TrialOutcome::Solved, TrialOutcome::Impossible, TrialOutcome::Limit]
                .map(|end| group.count(end));
        let trials = group.done().count();
        let (share, interval) = (solved as f64 / trials.max(1) as f64, wilson(solved, trials));
        let quartiles = |measure: &dyn Fn(&TrialResult) -> f64| {
            let works = self.works(row, measure);
            let [lower, median, upper] = [0.25, 0.5, 0.75].map(|share| quantile(&works, share));
            Quartiles { lower, median, upper }
        };
        let work = quartiles(&|run| self.work_of(run));

        let words = |work: Option<f64>| work.map_or("∞".into(), |it| self.work_in_words(it));
        let proofs = (impossible > 0).then(|| format!("; {} impossible", grouped(impossible)));
        let cells = [
            format!("{} of {}{}", grouped(solved), grouped(trials), proofs.unwrap_or_default()),
            format!("{}% ({} to {})", percent(share), percent(interval[0]), percent(interval[1])),
            words(work.median),
            format!("{} to {}", words(work.lower), words(work.upper)),
        ];
        let score = self.scores(row);
        let cells = score.as_ref().map_or(cells, |score| score.cells(trials));
        Summary {
            score,
            solver: group.name(naming),
            value: group.value.clone(),
            trials,
            solved,
            impossible,
            limited,
            share,
            interval,
            work,
            steps: quartiles(&|run| run.steps as f64),
            seconds: quartiles(&|run| run.seconds),
            generations: self.generations(row),
            cells: if trials == 0 { Default::default() } else { cells },
        }
    }

    /// The first, random generation is number 0.
    fn generations(&self, row: usize) -> Option<Generations> {
        let group = &self.groups[row];
        let population = group.setup.settings.find(&POPULATION)?;
        let solved = group.done().filter(|run| run.outcome == TrialOutcome::Solved);
        let all: Vec<u64> = solved.map(|run| run.steps.saturating_sub(1) / population).collect();
        let best = *all.iter().min()?;
        Some(Generations { best, mean: all.iter().sum::<u64>() as f64 / all.len() as f64 })
    }

    fn method(&self, comparisons: usize) -> String {
        let work = match self.compares_time() {
            true => "time, as these solvers' steps are not alike",
            false => self.unit,
        };
        let limit = counted(self.plan.max_steps, "step");
        let limited = match self.groups.iter().map(|group| group.count(TrialOutcome::Limit)).sum() {
            0_usize => String::new(),
            count => format!(" The limit of {limit} ended {}.", counted(count, "trial")),
        };
        let proofs =
            match (0..self.groups.len()).any(|row| self.goal_of(row) == TrialOutcome::Impossible) {
                true => " Where nobody found a solution, a proof that there is none is no failure.",
                false => "",
            };
        let test = match comparisons {
            0 => String::new(),
            1 => " p is from a Mann–Whitney test of work.".into(),
            _ => format!(
                " Each p is from a Mann–Whitney test of work, corrected for {comparisons} tests."
            ),
        };
        format!(
            "Shares have 95% Wilson intervals. Work is {work}, and a failed trial counts as \
             endless work (∞).{limited}{proofs}{test}"
        )
    }
}

/// Never rounds to none or to all where it is neither.
fn percent(share: f64) -> String {
    let near_an_end = 100.0 * share.min(1.0 - share);
    let decimals =
        if near_an_end > 0.0 { (0.999 - near_an_end.log10()).ceil() as usize } else { 0 };
    format!("{:.decimals$}", 100.0 * share)
}
