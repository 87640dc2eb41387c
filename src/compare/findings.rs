//! Whether a difference between contenders is more than chance.

use serde::Serialize;

use super::experiment::{Experiment, Naming};
use super::statistics::{RankTest, holm};
use super::trial::TrialOutcome;

const SIGNIFICANCE: f64 = 0.05;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Finding {
    /// Two places in `results`.
    pub between: [usize; 2],
    /// Corrected for the number of comparisons.
    pub p: f64,
    /// The one of the two that needs less work, where that is more than chance.
    pub better: Option<usize>,
    pub sentence: String,
}

struct Comparison {
    rows: [usize; 2],
    test: RankTest,
    has_successes: bool,
    /// The work up to which the two could be compared, where some successes lie beyond it.
    horizon: Option<f64>,
}

impl Experiment {
    pub(super) fn findings(&self, naming: Naming) -> Vec<Finding> {
        let comparisons: Vec<Comparison> =
            self.pairs().into_iter().map(|rows| self.compare(rows)).collect();
        let ps = holm(&comparisons.iter().map(|it| it.test.p()).collect::<Vec<_>>());
        comparisons
            .iter()
            .zip(ps)
            .map(|(comparison, p)| self.finding(comparison, p, naming))
            .collect()
    }

    /// Every two contenders at each value, and each contender at the two ends of the range.
    fn pairs(&self) -> Vec<[usize; 2]> {
        let (rows, contenders) = (self.groups.len(), self.contenders);
        let peers_after = |row: usize| row + 1..(row / contenders + 1) * contenders;
        let pairs = (0..rows).flat_map(|row| peers_after(row).map(move |peer| [row, peer]));
        let ends = (0..contenders).map(|first| [first, rows - contenders + first]);
        let settings = |row: usize| &self.groups[row].setup.settings;
        // Beside other contenders, nobody needs telling that a larger puzzle is harder.
        let is_of_size = self.plan.range.as_ref().is_some_and(|range| range.setting == "size");
        let ends = ends.filter(|_| contenders == 1 || !is_of_size);
        pairs.chain(ends.filter(|&[first, last]| settings(first) != settings(last))).collect()
    }

    /// The step limit stops a solver with cheap steps sooner than one with costly steps. To be fair
    /// to it, successes count only up to the least work at which either had a trial cut short.
    fn compare(&self, rows: [usize; 2]) -> Comparison {
        let runs = rows.iter().flat_map(|&row| self.groups[row].done());
        let cut_short = runs.filter(|run| run.outcome == TrialOutcome::Limit);
        let horizon = cut_short.map(|run| self.work_of(run)).fold(f64::INFINITY, f64::min);
        let mut works = rows.map(|row| self.works(row, |run| self.work_of(run)));
        let has_successes = works.iter().flatten().any(|work| work.is_finite());
        let mut hides_successes = false;
        for work in works.iter_mut().flatten().filter(|work| work.is_finite() && **work > horizon) {
            (*work, hides_successes) = (f64::INFINITY, true);
        }
        let test = RankTest::new(&works[0], &works[1]);
        Comparison { rows, test, has_successes, horizon: hides_successes.then_some(horizon) }
    }

    fn finding(&self, comparison: &Comparison, p: f64, naming: Naming) -> Finding {
        let [a, b] = comparison.rows;
        let is_clear = p < SIGNIFICANCE;
        let [ahead, behind] =
            if is_clear && comparison.test.lead() > 0.0 { [b, a] } else { [a, b] };
        let (place, [first, second]) =
            match self.plan.range.as_ref().zip(self.groups[a].value.as_ref()) {
                Some((range, value)) if self.groups[b].value.as_ref() == Some(value) => (
                    format!("At {} {value}, ", range.setting),
                    [ahead, behind].map(|row| self.groups[row].name(naming)),
                ),
                _ => (String::new(), [ahead, behind].map(|row| self.name_of(row, naming))),
            };
        let chance = match p {
            ..0.001 => "p < 0.001".into(),
            ..0.1 => format!("p = {p:.3}"),
            _ => format!("p = {p:.2}"),
        };
        let claim = if !comparison.has_successes {
            format!("{first} and {second} both failed every trial, so nothing tells them apart")
        } else if is_clear {
            format!("{first} does better than {second}, by more than chance ({chance})")
        } else {
            format!("{first} and {second} differ by no more than chance could explain ({chance})")
        };
        let caveat = comparison.horizon.map_or(String::new(), |work| {
            let work = self.work_in_words(work);
            format!(" That is within {work}, where the step limit first ended a trial.")
        });
        let sentence = format!("{place}{claim}.{caveat}");
        Finding { between: comparison.rows, p, better: is_clear.then_some(ahead), sentence }
    }
}
