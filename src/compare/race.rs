//! Contenders side by side, with equal computing time.
//!
//! They take turns on one thread, a slice each, and only the time inside a contender's own slices
//! is its time. So it does not matter how many cores there are. The slices make a timetable of
//! steps against time, from which any moment can be shown, however slowly the race is watched.

use serde::Serialize;

use super::time_in_words;
use super::trial::{SHORTEST_TIMING, time_by_repeating};
use crate::engine::words::listed;
use crate::engine::{Clock, Deadline, Ending, Frame, Outcome, Result, Runner, Setup, TreeView};
use crate::link::contenders;

/// Slices grow to this many milliseconds as a race goes on, which keeps its timetable small.
const LONGEST_SLICE: f64 = 10.0;
const STARTS: usize = 4;

pub struct Race {
    lanes: Vec<Lane>,
    clock: Clock,
    /// The race's own step, in milliseconds: about one step of the contender with the slowest steps.
    tick: f64,
    ticks: u64,
}

struct Lane {
    label: String,
    runner: Runner,
    /// The milliseconds spent and the steps taken, at the start and after each slice.
    timetable: Vec<(f64, u64)>,
    /// Whether the timetable reaches the end of the run.
    is_complete: bool,
}

/// One moment of a race. The player takes it for the frame of a run whose steps are ticks.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RaceFrame {
    pub(super) restart: u64,
    pub(super) step: u64,
    pub total: u64,
    /// What each contender has had, unless it has ended.
    pub seconds: f64,
    pub time: String,
    /// Who has solved it so far, where anyone has.
    pub standing: Option<String>,
    pub ending: Option<Ending>,
    pub lanes: Vec<LaneFrame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LaneFrame {
    pub label: String,
    pub frame: Frame,
    /// How it ended and when, such as "Solved in 3.10 ms".
    pub result: Option<String>,
    /// Only in lockstep.
    pub tree: Option<TreeView>,
}

/// How a contender has ended.
pub(super) struct Finish {
    pub cost: f64,
    pub outcome: Outcome,
    /// Its name and its cost.
    pub words: String,
}

/// Who has solved it so far, and how the race has ended once every contender has.
pub(super) fn verdicts(finishes: Vec<Option<Finish>>) -> (Option<String>, Option<Ending>) {
    let is_over = finishes.iter().all(Option::is_some);
    let mut ended: Vec<Finish> = finishes.into_iter().flatten().collect();
    ended.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let with = |outcome| {
        let names = ended.iter().filter(|it| it.outcome == outcome).map(|it| it.words.clone());
        Some(listed(names, "and")).filter(|names| !names.is_empty())
    };
    let solved =
        with(Outcome::Solved).map(|names| Ending::new(Outcome::Solved, format!("by {names}.")));
    let standing = solved.as_ref().map(|ending| ending.verdict.clone());
    let proved = with(Outcome::Impossible)
        .map(|names| Ending::new(Outcome::Impossible, format!("proved by {names}.")));
    let failure = with(Outcome::Stopped).map_or(Outcome::Finished, |_| Outcome::Stopped);
    let ending =
        solved.or(proved).unwrap_or(Ending::new(failure, "no contender found a solution."));
    (standing, is_over.then_some(ending))
}

impl Race {
    pub fn new(contenders: &[Setup], clock: Clock) -> Result<Self> {
        let lane = |(setup, label): (&Setup, String)| {
            Lane::new(setup, &label, clock).map_err(|error| error.within(label))
        };
        let labels = contenders::titles(contenders, None);
        let lanes = contenders.iter().zip(labels).map(lane).collect::<Result<Vec<_>>>()?;
        let step_costs = lanes.iter().map(Lane::step_cost);
        let mut race = Self { tick: step_costs.fold(1e-6, f64::max), lanes, clock, ticks: 0 };
        race.show(0, &mut Deadline::never());
        Ok(race)
    }

    /// Goes back or forward to a tick, or to the end. Returns false where time ran out first.
    pub fn seek(&mut self, ticks: u64, deadline: &mut Deadline) -> bool {
        self.measure_up_to(ticks, deadline) && self.show(ticks.min(self.known_ticks()), deadline)
    }

    /// Goes `count` ticks on, or as many as there is time for.
    pub fn advance(&mut self, count: u64, deadline: &mut Deadline) {
        let target = self.ticks.saturating_add(count);
        self.measure_up_to(target, deadline);
        self.show(target.min(self.known_ticks()), &mut Deadline::never());
    }

    pub fn frame(&self) -> RaceFrame {
        let finish = |lane: &Lane| {
            let words = format!("{} in {}", lane.label, lane.time());
            Some(Finish { cost: lane.known().0, outcome: lane.outcome()?, words })
        };
        let (standing, ending) = verdicts(self.lanes.iter().map(finish).collect());
        let lane_frame = |lane: &Lane| LaneFrame {
            label: lane.label.clone(),
            frame: lane.runner.frame(None),
            result: lane.outcome().map(|outcome| format!("{outcome:?} in {}", lane.time())),
            tree: None,
        };
        let ends = self.lanes.iter().map(|lane| lane.known().0);
        let last_end = ends.reduce(f64::max).filter(|_| ending.is_some());
        let seconds = last_end.unwrap_or(self.ticks as f64 * self.tick) / 1000.0;
        RaceFrame {
            restart: 0,
            step: self.ticks,
            total: self.ticks,
            seconds,
            time: time_in_words(seconds),
            standing,
            ending,
            lanes: self.lanes.iter().map(lane_frame).collect(),
        }
    }

    /// Gives each slice to whoever has had the least time.
    fn measure_up_to(&mut self, ticks: u64, deadline: &mut Deadline) -> bool {
        while self.known_ticks() < ticks {
            let running = self.lanes.iter_mut().filter(|lane| !lane.is_complete);
            let Some(lane) = running.min_by(|a, b| a.known().0.total_cmp(&b.known().0)) else {
                break;
            };
            if deadline.next_batch().is_none() {
                return false;
            }
            lane.take_slice(self.clock);
        }
        true
    }

    /// The last tick that every timetable covers; once they are all complete, the race's end.
    fn known_ticks(&self) -> u64 {
        let ticks = |lane: &Lane| lane.known().0 / self.tick;
        match self.lanes.iter().filter(|lane| !lane.is_complete).map(ticks).reduce(f64::min) {
            Some(least) => least as u64,
            None => self.lanes.iter().map(ticks).fold(0.0, f64::max) as u64 + 1,
        }
    }

    fn show(&mut self, ticks: u64, deadline: &mut Deadline) -> bool {
        self.ticks = ticks;
        let time = ticks as f64 * self.tick;
        self.lanes.iter_mut().all(|lane| lane.runner.seek(lane.steps_at(time), deadline))
    }
}

impl Lane {
    /// The quickest of a few starts: a browser compiles code when it first runs, and one hiccup of
    /// the machine would decide a short race.
    fn new(setup: &Setup, label: &str, clock: Clock) -> Result<Self> {
        let starts = (0..STARTS).map(|_| Self::start(setup, label, clock));
        let starts = starts.collect::<Result<Vec<_>>>()?.into_iter();
        Ok(starts.min_by(|a, b| a.step_cost().total_cmp(&b.step_cost())).expect("it has started"))
    }

    fn start(setup: &Setup, label: &str, clock: Clock) -> Result<Self> {
        let started = clock();
        let runner = Runner::new(setup.clone(), 0)?.with_snapshots().ending_at_proof();
        let timetable = vec![(0.0, 0)];
        let mut lane = Self { label: label.into(), runner, timetable, is_complete: false };
        let setting_up = clock() - started;
        lane.take_slice(clock);
        lane.timetable[1].0 += setting_up;
        if lane.is_complete && lane.known().0 < SHORTEST_TIMING {
            lane.timetable[1].0 = time_by_repeating(&lane.runner, clock);
        }
        Ok(lane)
    }

    fn take_slice(&mut self, clock: Clock) {
        let (spent, steps) = self.known();
        self.runner.seek(steps, &mut Deadline::never());
        // The next moment to be shown lies within this slice.
        self.runner.bookmark();
        let length = (spent / 1000.0).clamp(SHORTEST_TIMING, LONGEST_SLICE);
        let started = clock();
        self.is_complete = self.runner.seek(u64::MAX, &mut Deadline::after(length, clock));
        self.timetable.push((spent + clock() - started, self.runner.total()));
    }

    fn known(&self) -> (f64, u64) {
        self.timetable[self.timetable.len() - 1]
    }

    fn step_cost(&self) -> f64 {
        let (spent, steps) = self.known();
        spent / steps.max(1) as f64
    }

    fn steps_at(&self, time: f64) -> u64 {
        let after = self.timetable.partition_point(|&(spent, _)| spent <= time);
        let (start, before) = self.timetable[after - 1];
        self.timetable.get(after).map_or(before, |&(end, steps)| {
            before + ((steps - before) as f64 * (time - start) / (end - start) + 1e-6) as u64
        })
    }

    /// How it has ended, at the moment that is shown.
    fn outcome(&self) -> Option<Outcome> {
        self.runner.ending().map(|ending| ending.outcome)
    }

    fn time(&self) -> String {
        time_in_words(self.known().0 / 1000.0)
    }
}
