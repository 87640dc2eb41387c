//! Drives any solver through its restarts, forwards and backwards.

mod nothing_runs;
mod run_to;
mod take_up;
mod watch;

use std::collections::BTreeMap;

use super::deadline::Deadline;
use super::error::Result;
use super::event::EventKind;
use super::frame::{Frame, Spot};
use super::history::{Cursor, History, RestartMark};
use super::hunt::Miss;
use super::marks::Marks;
use super::position::Position;
use super::scout::Failure;
use super::setup::Setup;
use super::solver::{AnySolver, Ending, Outcome, Proof, Step};
use nothing_runs::NothingRuns;
pub use run_to::{Effort, RunBack};
use watch::PastStep;
pub use watch::{Seen, Watch};

/// The largest step or restart number: JavaScript counts exactly up to here.
pub const LAST_STEP: u64 = (1 << 53) - 1;

pub struct Runner {
    setup: Setup,
    cursor: Cursor,
    history: History,
    /// Whether to save solvers' states, which makes going back within a long restart quick.
    keeps_snapshots: bool,
    ends_at_proof: bool,
    /// The restarts that scouts have seen fail, by number.
    failures: BTreeMap<u64, Failure>,
    /// Each is nearer than those of all earlier restarts, so going back finds the one of its time.
    misses: Vec<Miss>,
    /// Kept from the check of a solution, which can cost as much as the run.
    solution: Option<serde_json::Value>,
    watch: Watch,
    /// Whether it stops at the decisions that a learner could make.
    waits: bool,
    marks: Marks,
    latest_steps: Vec<PastStep>,
}

impl Runner {
    /// A run that begins with restart `first_restart`.
    pub fn new(setup: Setup, first_restart: u64) -> Result<Self> {
        setup.check_size()?;
        let start = RestartMark { number: first_restart, steps_before: 0 };
        let ending = setup.broken_rule().map(|why| Ending::new(Outcome::Impossible, why));
        let solver: Box<dyn AnySolver> = match ending {
            Some(_) => Box::new(NothingRuns(setup.given.clone())),
            None => setup.start(first_restart)?,
        };
        let cursor = Cursor { solver, start, step: 0, gave_up: false, ending, tree: None };
        let history = History::new(start);
        Ok(Self {
            setup,
            cursor,
            history,
            keeps_snapshots: false,
            ends_at_proof: false,
            solution: None,
            failures: BTreeMap::new(),
            misses: Vec::new(),
            watch: Watch::default(),
            waits: false,
            marks: Marks::default(),
            latest_steps: Vec::new(),
        })
    }

    pub fn with_snapshots(self) -> Self {
        Self { keeps_snapshots: true, ..self }
    }

    /// For comparing solvers: the run ends with its proof, and does not go on to say why.
    pub fn ending_at_proof(self) -> Self {
        Self { ends_at_proof: true, ..self }
    }

    /// Gives a fresh run its first solver, where that needs more than a setup can say.
    pub fn begin_with(&mut self, solver: Box<dyn AnySolver>) {
        self.cursor.solver = self.setup.steered(solver, self.restart());
    }

    /// Goes to the moment after `target` steps in all, or to the run's end if that comes first.
    /// Returns false where time ran out on the way; call again to go on.
    pub fn seek(&mut self, target: u64, deadline: &mut Deadline) -> bool {
        self.jump_towards(target);
        while self.total() < target && self.cursor.ending.is_none() {
            let Some(batch) = deadline.next_batch() else { return false };
            if self.cursor.gave_up {
                self.begin_next_restart(target);
            }
            self.run(batch.min(target - self.total()));
        }
        true
    }

    /// Goes forward to a step of the present restart, or to that restart's end.
    pub fn seek_in_restart(&mut self, step: u64, deadline: &mut Deadline) -> bool {
        while self.cursor.step < step && !self.restart_is_over() {
            let Some(batch) = deadline.next_batch() else { return false };
            self.run(batch.min(step - self.cursor.step));
        }
        true
    }

    /// Goes on past any preparation and, if `whole_round`, to the end of the present round.
    pub fn settle(&mut self, whole_round: bool, deadline: &mut Deadline) -> bool {
        let mut allowance = 0;
        while self.is_preparing() || (whole_round && self.steps_into_round() > 0) {
            if allowance == 0 {
                let Some(batch) = deadline.next_batch() else { return false };
                allowance = batch;
            }
            allowance -= 1;
            self.run(1);
        }
        true
    }

    /// Takes `count` steps that are worth showing, or as many rounds, unless time runs out first.
    pub fn advance(&mut self, count: u64, rounds: bool, deadline: &mut Deadline) {
        let (turns, stride) = if rounds { (count, 1) } else { (1, count) };
        for _ in 0..turns {
            let arrived = self.go_on(self.total().saturating_add(stride), deadline);
            let is_settled = arrived && !self.is_waiting() && self.settle(rounds, deadline);
            if !is_settled || self.cursor.ending.is_some() {
                return;
            }
        }
    }

    /// Takes a scout's word that a restart fails, so that it can be passed over.
    pub fn learn(&mut self, mut failure: Failure) {
        if failure.restart > self.restart() {
            failure.miss.take_if(|miss| !self.is_nearer(miss));
            self.failures.insert(failure.restart, failure);
        }
    }

    /// Makes the present moment quick to return to.
    pub fn bookmark(&mut self) {
        self.history.bookmark(&self.cursor);
    }

    pub fn frame(&self, focus: Option<Spot>) -> Frame {
        let picture = self.cursor.solver.picture(focus);
        Frame {
            restart: self.restart(),
            step: self.step(),
            total: self.total(),
            position: self.position().to_string(),
            sentence: picture.sentence,
            line: self.line(),
            statistics: picture.statistics,
            layers: picture.layers,
            ending: self.cursor.ending.clone(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn restart(&self) -> u64 {
        self.cursor.start.number
    }

    pub fn step(&self) -> u64 {
        self.cursor.step
    }

    pub fn total(&self) -> u64 {
        self.cursor.total()
    }

    pub fn position(&self) -> Position {
        self.cursor.solver.any_position()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.cursor.ending.as_ref()
    }

    /// It may come before the ending. A run that is cut short then ends as the proof says.
    pub fn proof(&self) -> Option<Proof> {
        self.cursor.solver.any_proof()
    }

    /// As scripts get it, where the run has ended with one.
    pub fn solution(&self) -> Option<&serde_json::Value> {
        self.ending().and(self.solution.as_ref())
    }

    pub fn is_preparing(&self) -> bool {
        self.step() > 0 && !self.restart_is_over() && self.cursor.solver.is_preparing()
    }

    pub fn steps_into_round(&self) -> u64 {
        if self.restart_is_over() { 0 } else { self.cursor.solver.steps_into_round() }
    }

    fn line(&self) -> Option<usize> {
        let key = Some(self.cursor.solver.line()).filter(|key| !key.is_empty())?;
        self.setup.solver.pseudocode.iter().position(|&(other, _)| other == key)
    }

    fn restart_is_over(&self) -> bool {
        self.cursor.gave_up || self.cursor.ending.is_some()
    }

    fn run(&mut self, limit: u64) {
        if self.watch.tree.is_some() || self.watch.marks {
            self.run_watched(limit);
        } else {
            let (taken, last) = self.cursor.solver.run(limit);
            self.cursor.tree = None;
            self.conclude(taken, last);
        }
        if self.keeps_snapshots && !self.restart_is_over() {
            self.history.note_progress(&self.cursor);
        }
    }

    fn conclude(&mut self, taken: u64, last: Step) {
        self.cursor.step += taken;
        if let Some(proof) = self.ends_at_proof.then(|| self.proof()).flatten() {
            self.cursor.ending = Some(proof.ending);
            return;
        }
        match last {
            Step::Continue => {}
            Step::GiveUp => {
                self.cursor.gave_up = true;
                self.note_miss(Miss::of(&*self.cursor.solver, &self.setup, self.restart()));
            }
            Step::End(ending) if ending.outcome == Outcome::Solved => {
                self.cursor.ending = Some(self.ask_the_checker());
            }
            Step::End(ending) => self.cursor.ending = Some(*ending),
        }
    }

    fn ask_the_checker(&mut self) -> Ending {
        match self.setup.check(&self.position()) {
            verdict if verdict.complete => {
                self.solution = Some(verdict.position);
                Ending::new(Outcome::Solved, verdict.summary)
            }
            verdict => {
                Ending::new(Outcome::Finished, format!("this is no solution. {}", verdict.summary))
            }
        }
    }

    /// Moves to the best checkpoint for `target`, unless going on from here is shorter.
    fn jump_towards(&mut self, target: u64) {
        let lacks_tree = self.watch.tree.is_some() && self.cursor.tree.is_none();
        let here = Some(self.total()).filter(|&here| here <= target && !lacks_tree);
        let mark = self.history.mark_before(target);
        let snapshot = self.history.snapshot_up_to(target);
        match snapshot.filter(|snapshot| snapshot.total() > mark.steps_before) {
            Some(snapshot) if here < Some(snapshot.total()) => self.cursor = snapshot.clone(),
            None if here < Some(mark.steps_before) => self.begin(mark),
            _ => {}
        }
    }

    fn begin_next_restart(&mut self, target: u64) {
        let mut mark = RestartMark { number: self.restart() + 1, steps_before: self.total() };
        self.history.note_restart(mark);
        while let Some(Failure { steps, miss, .. }) = self.failures.remove(&mark.number)
            && mark.steps_before + steps < target
        {
            self.note_miss(miss);
            mark = RestartMark { number: mark.number + 1, steps_before: mark.steps_before + steps };
            self.history.note_restart(mark);
            if self.watch.marks {
                self.marks.note(EventKind::Restart, mark.steps_before);
            }
        }
        self.begin(mark);
    }

    fn begin(&mut self, start: RestartMark) {
        let solver = self.setup.start(start.number).expect("the first restart started");
        let tree = self.new_tree(start.steps_before);
        self.cursor = Cursor { solver, start, step: 0, gave_up: false, ending: None, tree };
    }
}
