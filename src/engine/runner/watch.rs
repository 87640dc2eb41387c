//! What a runner keeps while someone watches: the search tree, the marks and the latest steps.
//!
//! A watched solver takes one step at a time, and is asked for its events after each. The tree is
//! part of the cursor, so it goes back with the solver. With nothing to watch, none of this runs.

use serde::Serialize;

use super::Runner;
use crate::engine::choices::Steering;
use crate::engine::deadline::Deadline;
use crate::engine::event::{Code, Event, EventKind, Wording};
use crate::engine::history::Cursor;
use crate::engine::hunt::Hunt;
use crate::engine::marks::EventMark;
use crate::engine::search_tree::{SearchTree, TreeView};
use crate::engine::solver::Outcome;

const LATEST_STEPS: u64 = 16;
const MOST_OPTIONS: usize = 10_000;

/// What is wanted besides the frame.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "web", derive(tsify::Tsify, serde::Deserialize), serde(default))]
pub struct Watch {
    /// About how many nodes.
    pub tree: Option<usize>,
    pub marks: bool,
    pub steps: bool,
    pub options: bool,
}

/// Each part is there if it is watched, and the solver has it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Seen {
    pub tree: Option<TreeView>,
    pub marks: Option<Vec<EventMark>>,
    /// The oldest first.
    pub steps: Option<Vec<PastStep>>,
    /// Where the next step has several.
    pub options: Option<Vec<Wording>>,
    /// Once a restart has failed.
    pub hunt: Option<Hunt>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PastStep {
    pub total: u64,
    pub kind: Option<EventKind>,
    pub sentence: String,
}

impl Runner {
    /// A tree that was not watched so far is grown by the next [`Runner::seek`].
    pub fn watch(&mut self, watch: Watch) {
        self.watch = Watch { tree: watch.tree.filter(|_| self.setup.has_tree()), ..watch };
        if self.watch.tree.is_some() {
            self.history.forget_those_without_tree();
            if self.cursor.step == 0 {
                self.cursor.tree = self.new_tree(self.total());
            }
        }
    }

    pub fn seen(&self) -> Seen {
        let Cursor { solver, tree, .. } = &self.cursor;
        let tree = tree.as_ref().zip(self.watch.tree);
        let options = self.watch.options.then(|| self.options()).filter(|it| it.len() > 1);
        let in_words = |options: Vec<Code>| {
            options.iter().take(MOST_OPTIONS).map(|&code| solver.wording(code)).collect()
        };
        Seen {
            tree: tree.map(|(tree, most)| tree.view(&**solver, self.restart(), most)),
            marks: self.watch.marks.then(|| self.marks.all()),
            steps: self.watch.steps.then(|| self.latest_steps.clone()),
            options: options.map(in_words),
            hunt: Some(self.hunt()).filter(|hunt| hunt.restarts > 0),
        }
    }

    /// Goes over those of the steps up to `total` whose sentences it lacks, and stops at `total`.
    /// Returns false where time ran out on the way; call again to go on.
    pub fn recall(&mut self, total: u64, deadline: &mut Deadline) -> bool {
        if !self.watch.steps {
            return true;
        }
        let wanted = total.saturating_sub(LATEST_STEPS) + 1..=total;
        self.latest_steps.retain(|step| wanted.contains(&step.total));
        for (index, total) in wanted.enumerate() {
            if self.latest_steps.get(index).is_none_or(|step| step.total != total) {
                if !self.seek(total, deadline) {
                    return false;
                }
                let mut kinds = Vec::new();
                self.cursor.events(&mut |event| kinds.extend(event.kind()));
                let kind = kinds.into_iter().max_by_key(|&kind| kind as u8);
                let sentence = self.cursor.solver.picture(None).sentence;
                self.latest_steps.insert(index, PastStep { total, kind, sentence });
            }
        }
        let is_there = self.seek(total, deadline);
        // The steps of the next frame are likely to begin here.
        self.bookmark();
        is_there
    }

    /// Whether the next step is a decision between options, for which the setup has no choice.
    pub fn is_at_open_decision(&self) -> bool {
        let now = (self.restart(), self.step());
        self.setup.steering() == Some(Steering::Decisions)
            && self.options().len() > 1
            && self.setup.choices.iter().all(|choice| choice.moment() != now)
    }

    fn options(&self) -> Vec<Code> {
        let can_go_on = match self.setup.steering() {
            Some(Steering::Flips) if self.cursor.is_solved() => true,
            steering => steering.is_some() && !self.restart_is_over(),
        };
        if can_go_on { self.cursor.solver.options() } else { Vec::new() }
    }

    pub(super) fn new_tree(&self, now: u64) -> Option<SearchTree> {
        self.watch.tree.map(|_| SearchTree::new(now))
    }

    pub(super) fn run_watched(&mut self, limit: u64) {
        let mut tree = self.cursor.tree.take().filter(|_| self.watch.tree.is_some());
        for _ in 0..single_steps(limit) {
            let last = self.cursor.solver.step();
            self.conclude(1, last);
            let (now, marks) = (self.total(), &mut self.marks);
            self.cursor.events(&mut |event| {
                tree.iter_mut().for_each(|tree| tree.note(event, now));
                event.kind().into_iter().for_each(|kind| marks.note(kind, now));
            });
            if self.restart_is_over() {
                break;
            }
        }
        self.cursor.tree = tree;
    }
}

/// How much of a batch to take, where the solver cannot cut it short after dear steps.
pub(super) fn single_steps(batch: u64) -> u64 {
    batch.div_ceil(16)
}

impl Cursor {
    /// The solver's events of the last step, and the runner's own.
    pub(super) fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.step > 0 {
            self.solver.events(report);
        }
        if self.gave_up {
            report(Event::Restarted);
        }
        if self.is_solved() {
            report(Event::Solved);
        }
    }

    fn is_solved(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Solved)
    }
}
