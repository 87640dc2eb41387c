//! Keeps a run's nearest misses, says how far its hunt has come, and goes on from there.

use super::Runner;
use crate::engine::error::Result;
use crate::engine::history::{History, RestartMark};
use crate::engine::hunt::{Hunt, Miss};
use crate::engine::setup::Setup;

/// Only restarts that take next to no time let scouts get further ahead than this.
const MOST_KEPT_AHEAD: usize = 1000;

impl Runner {
    /// The run from the first restart that `hunt` has not finished. Its steps count on.
    pub fn taking_up(setup: Setup, hunt: Hunt) -> Result<Self> {
        let mut runner = Self::new(setup, hunt.restarts)?;
        runner.cursor.start = RestartMark { number: hunt.restarts, steps_before: hunt.steps };
        runner.history = History::new(runner.cursor.start);
        runner.remember(hunt).map(|()| runner)
    }

    /// Takes in what an earlier runner of the same setup knew, and stays where it is.
    pub fn remember(&mut self, hunt: Hunt) -> Result<()> {
        hunt.check(&self.setup)?;
        self.note_miss(hunt.miss);
        hunt.ahead.into_iter().for_each(|failure| self.learn(failure));
        Ok(())
    }

    /// Up to the present moment. Only `ahead` depends on the scouts.
    pub fn hunt(&self) -> Hunt {
        let (restarts, steps) = match self.cursor.gave_up {
            true => (self.restart() + 1, self.total()),
            false => (self.restart(), self.cursor.start.steps_before),
        };
        let miss = self.misses.iter().rfind(|miss| miss.restart < restarts).cloned();
        let ahead = self.failures.range(restarts..).map(|(_, failure)| failure.clone());
        Hunt { restarts, steps, miss, ahead: ahead.take(MOST_KEPT_AHEAD).collect() }
    }

    pub(super) fn note_miss(&mut self, miss: Option<Miss>) {
        let Some(miss) = miss.filter(|miss| self.is_nearer(miss)) else { return };
        self.misses.retain(|other| other.restart < miss.restart || other.score > miss.score);
        self.misses.insert(self.misses.partition_point(|it| it.restart < miss.restart), miss);
    }

    pub(super) fn is_nearer(&self, miss: &Miss) -> bool {
        self.misses.iter().all(|other| other.restart > miss.restart || other.score < miss.score)
    }
}
