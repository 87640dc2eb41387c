//! Contenders side by side, a decision at a time, each with its search tree.
//!
//! No clock has a part in it, so a link gives the same race on every machine.

use super::race::{Finish, LaneFrame, RaceFrame, verdicts};
use crate::engine::words::counted;
use crate::engine::{Deadline, EventKind, Outcome, Result, Runner, Setup, Watch};
use crate::link::contenders;

/// Of each tree, this many nodes are handed out.
const MOST_NODES: usize = 160;

pub struct Lockstep {
    lanes: Vec<Lane>,
}

struct Lane {
    label: String,
    runner: Runner,
    turn: Turn,
    /// Turns that were shown, in order. Going back starts from one of them.
    shown: Vec<Turn>,
    /// Whether the runner is still on its way back to `turn`.
    is_rewinding: bool,
}

/// A turn ends with a new node of the tree, or with the run.
#[derive(Clone, Copy, Default)]
struct Turn {
    number: u64,
    nodes: u64,
    total: u64,
}

impl Lockstep {
    pub fn new(contenders: &[Setup]) -> Result<Self> {
        let lane = |(setup, label): (&Setup, String)| {
            let runner = Runner::new(setup.clone(), 0).map_err(|error| error.within(&label))?;
            let mut runner = runner.with_snapshots().ending_at_proof();
            runner.watch(Watch { tree: Some(MOST_NODES), ..Default::default() });
            Ok(Lane { label, runner, turn: Turn::default(), shown: vec![], is_rewinding: false })
        };
        let labels = contenders::titles(contenders, None);
        Ok(Self { lanes: contenders.iter().zip(labels).map(lane).collect::<Result<_>>()? })
    }

    /// Goes back or forward to a turn, or to the end. Returns false where time ran out first.
    pub fn seek(&mut self, turn: u64, deadline: &mut Deadline) -> bool {
        self.lanes.iter_mut().all(|lane| lane.seek(turn, deadline))
    }

    /// Takes `count` turns, or as many whole ones as there is time for.
    pub fn advance(&mut self, count: u64, deadline: &mut Deadline) {
        for _ in 0..count {
            let turn = self.turn();
            self.seek(turn + 1, &mut Deadline::never());
            if self.turn() == turn || deadline.next_batch().is_none() {
                return;
            }
        }
    }

    pub fn frame(&mut self) -> RaceFrame {
        let lanes: Vec<LaneFrame> = self.lanes.iter_mut().map(Lane::frame).collect();
        let finish = |lane: &Lane| {
            let words = format!("{} in {}", lane.label, lane.cost());
            Some(Finish { cost: lane.turn.number as f64, outcome: lane.outcome()?, words })
        };
        let (standing, ending) = verdicts(self.lanes.iter().map(finish).collect());
        let (total, time) = (self.turn(), String::new());
        RaceFrame { restart: 0, step: total, total, seconds: 0.0, time, standing, ending, lanes }
    }

    fn turn(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.turn.number).max().unwrap_or(0)
    }
}

impl Lane {
    fn seek(&mut self, turn: u64, deadline: &mut Deadline) -> bool {
        if turn < self.turn.number {
            self.shown.truncate(self.shown.partition_point(|shown| shown.number <= turn));
            (self.turn, self.is_rewinding) = (self.shown.last().copied().unwrap_or_default(), true);
        }
        // An earlier call may have left the runner in the middle of the next turn.
        if self.is_rewinding || turn == self.turn.number {
            self.is_rewinding = !self.runner.seek(self.turn.total, deadline);
        }
        while !self.is_rewinding && self.turn.number < turn && self.outcome().is_none() {
            let has_tree = self.runner.setup().has_tree();
            let last = if has_tree { u64::MAX } else { self.turn.total + 1 };
            if !self.runner.run_to(EventKind::Decision, last, deadline) {
                return false;
            }
            let nodes = self.turn.nodes + u64::from(self.runner.has_met(EventKind::Decision));
            self.turn = Turn { number: self.turn.number + 1, nodes, total: self.runner.total() };
        }
        !self.is_rewinding
    }

    fn frame(&mut self) -> LaneFrame {
        if self.shown.last().is_none_or(|last| last.number < self.turn.number) {
            self.shown.push(self.turn);
        }
        let tree = self.runner.seen().tree;
        let result = self.outcome().map(|outcome| format!("{outcome:?} in {}", self.cost()));
        LaneFrame { label: self.label.clone(), frame: self.runner.frame(None), result, tree }
    }

    fn cost(&self) -> String {
        if self.runner.setup().has_tree() {
            counted(self.turn.nodes, "node")
        } else {
            counted(self.turn.total, "step")
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.runner.ending().map(|ending| ending.outcome)
    }
}
