//! Running to an event, forwards or backwards, and counting the events of a whole run.
//!
//! Each call returns false where time ran out on the way; call again to go on.

use serde::Serialize;

use super::Runner;
use super::watch::single_steps;
use crate::engine::deadline::Deadline;
use crate::engine::event::{Event, EventKind};
use crate::engine::solver::Outcome;

impl Runner {
    /// Goes on to the next event of a kind, to the moment `last`, or to the run's end.
    pub fn run_to(&mut self, kind: EventKind, last: u64, deadline: &mut Deadline) -> bool {
        self.is_waiting()
            || self.step_until(last, deadline, &mut |it| it.has_met(kind) || it.is_waiting())
    }

    /// You choose: [`Runner::advance`] and [`Runner::run_to`] stop at each open decision.
    pub fn wait_at_decisions(&mut self, waits: bool) {
        self.waits = waits;
    }

    pub fn is_waiting(&self) -> bool {
        self.waits && self.is_at_open_decision()
    }

    /// As [`Runner::seek`] goes forward, but it passes no decision that it should wait at.
    pub(super) fn go_on(&mut self, target: u64, deadline: &mut Deadline) -> bool {
        if !self.waits {
            return self.seek(target, deadline);
        }
        self.is_waiting() || self.step_until(target, deadline, &mut |it| it.is_waiting())
    }

    /// Whether the last step had an event of this kind.
    pub fn has_met(&self, kind: EventKind) -> bool {
        let mut has_met = false;
        self.cursor.events(&mut |event| has_met |= event.kind() == Some(kind));
        has_met
    }

    /// `stops` is asked after every step.
    fn step_until(
        &mut self,
        last: u64,
        deadline: &mut Deadline,
        stops: &mut dyn FnMut(&Self) -> bool,
    ) -> bool {
        let mut allowance = 0;
        while self.total() < last && self.ending().is_none() {
            if allowance == 0 {
                let Some(batch) = deadline.next_batch() else { return false };
                allowance = single_steps(batch);
            }
            allowance -= 1;
            if self.cursor.gave_up {
                self.begin_next_restart(self.total() + 1);
            }
            self.run(1);
            if stops(self) {
                break;
            }
        }
        true
    }
}

/// The search for the last event of a kind before a moment. A run only goes forward, so it replays
/// ever longer stretches, each before the last.
pub struct RunBack {
    kind: EventKind,
    /// The stretch has the steps after `start`, up to `end`.
    start: u64,
    end: u64,
    is_scanning: bool,
    found: Option<u64>,
}

impl RunBack {
    pub fn new(kind: EventKind, before: u64) -> Self {
        let end = before.saturating_sub(1);
        Self { kind, start: end.saturating_sub(256), end, is_scanning: false, found: None }
    }

    /// Leaves the runner at the event, or at the start where there is none.
    pub fn work(&mut self, runner: &mut Runner, deadline: &mut Deadline) -> bool {
        while self.end > 0 {
            if !self.is_scanning && !runner.seek(self.start, deadline) {
                return false;
            }
            self.is_scanning = true;
            let mut note = |runner: &Runner| {
                self.found = runner.has_met(self.kind).then(|| runner.total()).or(self.found);
                false
            };
            if !runner.step_until(self.end, deadline, &mut note) {
                return false;
            }
            let length = 4 * (self.end - self.start);
            self.end = if self.found.is_some() { 0 } else { self.start };
            (self.start, self.is_scanning) = (self.end.saturating_sub(length), false);
        }
        runner.seek(self.found.unwrap_or(0), deadline)
    }
}

/// What a run has cost, in all its restarts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effort {
    pub nodes: u64,
    pub dead_ends: u64,
    pub steps: u64,
    /// Missing until the run has ended.
    pub outcome: Option<Outcome>,
}

impl Effort {
    /// Counts on from where the runner is.
    pub fn work(&mut self, runner: &mut Runner, deadline: &mut Deadline) -> bool {
        let mut count = |event| match event {
            Event::Decided(_) | Event::Implied(_) => self.nodes += 1,
            Event::DeadEnd | Event::Conflict | Event::LookedAhead(_) | Event::Skipped => {
                self.dead_ends += 1;
            }
            _ => {}
        };
        let is_done = runner.step_until(u64::MAX, deadline, &mut |runner| {
            runner.cursor.events(&mut count);
            false
        });
        (self.steps, self.outcome) = (runner.total(), runner.ending().map(|it| it.outcome));
        is_done
    }
}
