//! One run of an experiment. Steps limit it, never the clock, so it ends the same way anywhere.

use serde::{Deserialize, Serialize};

use crate::engine::{Clock, Deadline, Outcome, Result, Runner, Setup};

/// A browser's clock may tick only once a millisecond, so it cannot time less than this many.
pub const SHORTEST_TIMING: f64 = 2.0;

/// How a trial went.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct TrialResult {
    pub outcome: TrialOutcome,
    pub steps: u64,
    pub seconds: f64,
    /// Of its last position, where the experiment compares scores.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<usize>,
}

/// The solver's own outcome, or `Limit` where the experiment cut it short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TrialOutcome {
    Solved,
    Impossible,
    Stopped,
    Finished,
    Limit,
}

pub struct Trial {
    runner: Runner,
    max_steps: u64,
    is_scored: bool,
    clock: Clock,
    milliseconds: f64,
}

impl Trial {
    pub fn new(setup: Setup, max_steps: u64, is_scored: bool, clock: Clock) -> Result<Self> {
        let started = clock();
        let runner = Runner::new(setup, 0)?.ending_at_proof();
        Ok(Self { runner, max_steps, is_scored, clock, milliseconds: clock() - started })
    }

    /// Works for up to `limit` milliseconds. Only time spent in here counts.
    pub fn work(&mut self, limit: f64) -> Option<TrialResult> {
        let started = (self.clock)();
        let is_over = self.runner.seek(self.max_steps, &mut Deadline::after(limit, self.clock));
        self.milliseconds += (self.clock)() - started;
        let outcome = match self.runner.ending().map(|ending| ending.outcome) {
            Some(Outcome::Solved) => TrialOutcome::Solved,
            Some(Outcome::Impossible) => TrialOutcome::Impossible,
            Some(Outcome::Stopped) => TrialOutcome::Stopped,
            Some(Outcome::Finished) => TrialOutcome::Finished,
            None => TrialOutcome::Limit,
        };
        let (steps, seconds) = (self.runner.total(), self.milliseconds / 1000.0);
        let position = (is_over && self.is_scored).then(|| self.runner.position());
        let score = position.and_then(|it| self.runner.setup().score(&it));
        is_over.then_some(TrialResult { outcome, steps, seconds, score })
    }

    /// The seconds that the finished trial takes, even where the clock is too coarse to tell.
    pub fn seconds_by_coarse_clock(&self) -> f64 {
        match self.milliseconds {
            SHORTEST_TIMING.. => self.milliseconds / 1000.0,
            _ => time_by_repeating(&self.runner, self.clock) / 1000.0,
        }
    }
}

/// The milliseconds that a short run took to where it is, as the mean of enough reruns to measure.
pub fn time_by_repeating(runner: &Runner, clock: Clock) -> f64 {
    let (started, mut reruns) = (clock(), 0.0);
    loop {
        let mut rerun = Runner::new(runner.setup().clone(), 0).expect("it started before");
        rerun.seek(runner.total(), &mut Deadline::never());
        reruns += 1.0;
        let elapsed = clock() - started;
        if elapsed >= SHORTEST_TIMING {
            return elapsed / reruns;
        }
    }
}
