//! What the page draws of an experiment: a dot for each trial, and the share solved within some work.

use serde::Serialize;

use super::experiment::{Experiment, Naming};
use super::trial::{TrialOutcome, TrialResult};
use crate::engine::words::capitalised;
use crate::engine::{Layer, Panel, SeriesLine};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Dot {
    /// From 0, within its row of the report.
    pub number: usize,
    /// A failure has none.
    pub work: Option<f64>,
    pub steps: u64,
    pub score: Option<usize>,
}

impl Experiment {
    /// For each row, those of its first `most` trials that have run.
    pub fn dots(&self, most: usize) -> Vec<Vec<Dot>> {
        let of_row = |row: usize| {
            let goal = self.goal_of(row);
            let dot = |(number, run): (usize, &Option<TrialResult>)| {
                let run = run.as_ref()?;
                let work = (run.outcome == goal).then(|| self.work_of(run));
                Some(Dot { number, work, steps: run.steps, score: run.score })
            };
            self.groups[row].runs.iter().take(most).enumerate().filter_map(dot).collect()
        };
        (0..self.groups.len()).map(of_row).collect()
    }

    /// The share of each row's trials that succeeded within some work, on a scale of ratios.
    pub fn plot(&self, rows: &[usize]) -> Option<Layer> {
        const POINTS: u32 = 160;
        let works: Vec<_> =
            rows.iter().map(|&row| self.works(row, |it| self.work_of(it))).collect();
        let successes = || works.iter().flatten().copied().filter(|it| it.is_finite() && *it > 0.0);
        let (low, high) =
            (successes().reduce(f64::min)? / 1.2, successes().reduce(f64::max)? * 1.2);
        let x: Vec<f64> = (0..=POINTS)
            .map(|at| low * (high / low).powf(f64::from(at) / f64::from(POINTS)))
            .collect();
        let line = |(&row, works): (&usize, &Vec<f64>)| {
            let within = |&work: &f64| works.partition_point(|&it| it <= work) as f64;
            let y = x.iter().map(|work| 100.0 * within(work) / works.len().max(1) as f64);
            SeriesLine { label: self.name_of(row, Naming::Title), y: y.collect() }
        };
        let lines = rows.iter().zip(&works).map(line).collect();
        let proofs = rows.iter().all(|&row| self.goal_of(row) == TrialOutcome::Impossible);
        let title = format!("% of trials {}", if proofs { "proved impossible" } else { "solved" });
        Some(Layer::Series {
            panel: Panel::STAGE,
            title,
            across: capitalised(self.unit),
            x,
            lines,
            logarithmic: false,
        })
    }
}
