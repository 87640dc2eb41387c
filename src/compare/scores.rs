//! Experiments among solvers that seek a high score, and so are compared by that and not by work.

use serde::Serialize;

use super::experiment::Experiment;
use super::statistics::quantile;
use crate::engine::words::{counted, grouped};
use crate::engine::{Scale, Setup};

/// One contender's scores at one value.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Scores {
    pub size: usize,
    pub median: Option<f64>,
    pub least: Option<usize>,
    pub most: Option<usize>,
}

/// The puzzle's scale, where the first of its solvers takes part and no solver of another kind.
pub fn scale_of(contenders: &[Setup]) -> Option<Scale> {
    let scale = contenders[0].scale()?;
    let mut names = contenders.iter().map(|it| it.solver.name);
    let are_alike = names.clone().all(|name| scale.solvers.contains(&name));
    (are_alike && names.any(|name| name == scale.solvers[0])).then_some(scale)
}

impl Scores {
    /// For a table: the trials, the median, that for each N, and the range.
    pub fn cells(&self, trials: usize) -> [String; 4] {
        let (median, [least, most]) = (
            self.median.unwrap_or(0.0),
            [self.least, self.most].map(|it| grouped(it.unwrap_or(0))),
        );
        let per_size = format!("{:.2}", median / self.size as f64);
        [grouped(trials), median.to_string(), per_size, format!("{least} to {most}")]
    }
}

impl Experiment {
    pub(super) fn scores(&self, row: usize) -> Option<Scores> {
        let group = self.scale.map(|_| &self.groups[row])?;
        let mut scores: Vec<usize> = group.done().filter_map(|run| run.score).collect();
        scores.sort_unstable();
        let median = quantile(&scores.iter().map(|&it| it as f64).collect::<Vec<_>>(), 0.5);
        let size = group.setup.settings.size()?;
        Some(Scores { size, median, least: scores.first().copied(), most: scores.last().copied() })
    }

    pub(super) fn method_of_scoring(&self) -> Option<String> {
        let (noun, limit) = (self.scale?.noun, counted(self.plan.max_steps, "step"));
        Some(format!("Each trial counts the {noun}s that it has at its end, or after {limit}."))
    }
}
