//! How more cores help without changing a run.
//!
//! One runner leads, and goes through the restarts in order. Scouts try restarts further ahead and
//! report those that fail, which the leader then passes over. A scout that meets an ending keeps
//! quiet, and the leader finds it when it gets there. So the run, its result and its step count
//! are the same with any number of scouts.

use serde::{Deserialize, Serialize};

use super::deadline::Deadline;
use super::error::Result;
use super::hunt::Miss;
use super::setup::Setup;
use super::solver::{AnySolver, Step};

/// A scout that is so many restarts ahead waits, as the leader has to keep all that it reports.
pub const LONGEST_LEAD: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Failure {
    pub restart: u64,
    pub steps: u64,
    pub miss: Option<Miss>,
}

/// Takes the restarts whose number leaves the remainder `index` on division by `threads`. The leader
/// has index 0.
pub struct Scout {
    setup: Setup,
    index: u64,
    threads: u64,
    restart: u64,
    steps: u64,
    solver: Option<Box<dyn AnySolver>>,
    met_ending: bool,
}

impl Scout {
    pub fn new(setup: Setup, index: u64, threads: u64) -> Self {
        Self { setup, index, threads, restart: 0, steps: 0, solver: None, met_ending: false }
    }

    /// Works ahead of the leader until the deadline. `None` means that nothing is left to do.
    pub fn work(&mut self, leader: u64, deadline: &mut Deadline) -> Result<Option<Vec<Failure>>> {
        if self.met_ending {
            return Ok(None);
        }
        if self.restart <= leader {
            self.get_ahead_of(leader);
        }
        let mut failures = Vec::new();
        while let Some(batch) = deadline.next_batch() {
            if self.restart - leader > LONGEST_LEAD {
                continue;
            }
            let solver = match &mut self.solver {
                Some(solver) => solver,
                None => self.solver.insert(self.setup.start(self.restart)?),
            };
            let (taken, last) = solver.run(batch);
            self.steps += taken;
            match last {
                Step::Continue => {}
                Step::GiveUp => {
                    let miss = Miss::of(&**solver, &self.setup, self.restart);
                    failures.push(Failure { restart: self.restart, steps: self.steps, miss });
                    (self.restart, self.steps, self.solver) =
                        (self.restart + self.threads, 0, None);
                }
                Step::End(_) => {
                    self.met_ending = true;
                    break;
                }
            }
        }
        Ok(Some(failures))
    }

    /// The head start grows with each time that the leader catches up, as that wastes work.
    fn get_ahead_of(&mut self, leader: u64) {
        let lag = if self.restart == 0 { 0 } else { (leader - self.restart) / self.threads };
        let round = leader / self.threads + 4 + 2 * lag;
        (self.restart, self.steps, self.solver) = (round * self.threads + self.index, 0, None);
    }
}
