//! How far a run of many restarts has come, so that it can be left and taken up.
//!
//! A restart depends only on the seed and its number. So all that a hunt must remember is how many
//! have failed, and for the sake of whoever waits, the best board that any of them reached.

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::position::Position;
use super::runner::LAST_STEP;
use super::scout::Failure;
use super::setup::Setup;
use super::solver::AnySolver;
use super::words::counted;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Hunt {
    /// All restarts before the one of this number have failed.
    pub restarts: u64,
    /// The steps that they took.
    pub steps: u64,
    /// The best of theirs, and of equals the first.
    pub miss: Option<Miss>,
    /// Later restarts that scouts have seen fail, in order.
    pub ahead: Vec<Failure>,
}

/// The best position of a restart that failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Miss {
    pub restart: u64,
    pub score: usize,
    /// As in a link, since it travels between workers and into files.
    pub position: String,
}

impl Miss {
    pub fn of(solver: &dyn AnySolver, setup: &Setup, restart: u64) -> Option<Self> {
        let position = solver.any_nearest_miss()?;
        Some(Self { restart, score: setup.score(&position)?, position: position.to_string() })
    }

    fn is_sound(&self, setup: &Setup) -> bool {
        let fits = |it: Position| setup.score(&it) == Some(self.score) && setup.check(&it).valid;
        setup.parse(&self.position).is_ok_and(fits)
    }
}

impl Hunt {
    /// The chance that so many restarts find a solution, where their mean has been measured.
    pub fn chance(&self, setup: &Setup) -> Option<f64> {
        Some(-(-(self.restarts as f64) / setup.mean_restarts()?).exp_m1())
    }

    pub fn nearest_miss(&self, setup: &Setup) -> Option<Position> {
        setup.parse(&self.miss.as_ref()?.position).ok()
    }

    pub fn in_words(&self, setup: &Setup) -> String {
        let chance = self.chance(setup).map_or(String::new(), |chance| {
            let percent = match 100.0 * chance {
                ..1.0 => "under 1".into(),
                99.0.. => "over 99".into(),
                percent => format!("{percent:.0}"),
            };
            format!(" (chance of a solution by now: {percent}%)")
        });
        let miss = self.miss.as_ref().zip(setup.scale()).map_or(String::new(), |(miss, scale)| {
            format!(" The nearest miss has {}.", counted(miss.score, scale.noun))
        });
        format!("{} done{chance}.{miss}", counted(self.restarts, "restart"))
    }

    /// For one that comes from a file or from storage.
    pub(super) fn check(&self, setup: &Setup) -> Result<()> {
        let ahead = self.ahead.iter().flat_map(|it| [it.restart, it.steps]);
        let mut numbers = ahead.chain([self.restarts, self.steps]);
        let mut misses = self.ahead.iter().flat_map(|it| &it.miss).chain(&self.miss);
        if numbers.all(|number| number <= LAST_STEP) && misses.all(|miss| miss.is_sound(setup)) {
            return Ok(());
        }
        Err(Error::new("it is damaged, as it holds what this hunt cannot have reached"))
    }
}
