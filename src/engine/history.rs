//! A bounded record of places that a run can be replayed from.

use super::search_tree::SearchTree;
use super::solver::{AnySolver, Ending};

/// A run, stopped between two steps.
#[derive(Clone)]
pub struct Cursor {
    pub solver: Box<dyn AnySolver>,
    pub start: RestartMark,
    pub step: u64,
    pub gave_up: bool,
    pub ending: Option<Ending>,
    /// Of this restart so far, if all of that was watched.
    pub tree: Option<SearchTree>,
}

impl Cursor {
    pub fn total(&self) -> u64 {
        self.start.steps_before + self.step
    }
}

/// Where a restart begins. That is a complete checkpoint, as a restart depends on nothing earlier.
#[derive(Clone, Copy)]
pub struct RestartMark {
    pub number: u64,
    pub steps_before: u64,
}

const MOST_MARKS: usize = 1 << 15;
const MOST_SNAPSHOTS: usize = 12;
const FIRST_SPACING: u64 = 1 << 14;

pub struct History {
    marks: Vec<RestartMark>,
    mark_spacing: u64,
    /// Evenly spaced, within one restart.
    snapshots: Vec<Cursor>,
    snapshot_spacing: u64,
    /// A place that is likely to be wanted again soon.
    bookmark: Option<Cursor>,
}

impl History {
    pub fn new(first: RestartMark) -> Self {
        Self {
            marks: vec![first],
            mark_spacing: 1,
            snapshots: Vec::new(),
            snapshot_spacing: FIRST_SPACING,
            bookmark: None,
        }
    }

    pub fn note_restart(&mut self, mark: RestartMark) {
        if self.marks.last().is_some_and(|last| mark.number >= last.number + self.mark_spacing) {
            self.marks.push(mark);
            if self.marks.len() > MOST_MARKS {
                self.marks = self.marks.iter().copied().step_by(2).collect();
                self.mark_spacing *= 2;
            }
        }
    }

    pub fn note_progress(&mut self, cursor: &Cursor) {
        if self.snapshots.first().is_some_and(|first| first.start.number != cursor.start.number) {
            self.snapshots.clear();
            self.snapshot_spacing = FIRST_SPACING;
        }
        if cursor.step >= self.snapshots.last().map_or(0, |last| last.step) + self.snapshot_spacing
        {
            self.snapshots.push(cursor.clone());
            if self.snapshots.len() > MOST_SNAPSHOTS {
                self.snapshots = self.snapshots.drain(..).skip(1).step_by(2).collect();
                self.snapshot_spacing *= 2;
            }
        }
    }

    pub fn bookmark(&mut self, cursor: &Cursor) {
        self.bookmark = Some(cursor.clone());
    }

    pub fn forget_those_without_tree(&mut self) {
        self.snapshots.retain(|cursor| cursor.tree.is_some());
        self.bookmark.take_if(|cursor| cursor.tree.is_none());
    }

    /// The latest known restart that begins before `total`, or else the first.
    pub fn mark_before(&self, total: u64) -> RestartMark {
        self.marks[self.marks.partition_point(|mark| mark.steps_before < total).saturating_sub(1)]
    }

    pub fn snapshot_up_to(&self, total: u64) -> Option<&Cursor> {
        let saved = self.snapshots.iter().chain(&self.bookmark);
        saved.filter(|cursor| cursor.total() <= total).max_by_key(|cursor| cursor.total())
    }
}
