//! What a solver reports of a step. The search tree, the timeline's marks and Run to are made of it.

use serde::Serialize;

use super::frame::Spot;

/// A solver's own number for something that it can do, such as a queen on a cell. It must mean the
/// same throughout a restart, since [`super::Solver::wording`] is asked about it later.
pub type Code = u64;

/// A node of the search tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Branch {
    /// How many decisions stand, this one included. Levels may be skipped.
    pub level: usize,
    pub code: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It takes the place of any decisions of its level or deeper.
    Decided(Branch),
    /// A branch that a failure forces, such as DPLL's second try. It joins the level that it names.
    Implied(Branch),
    /// A part of the search that is no decision, such as a symmetry. It may be said again.
    Began(Branch),
    Deduced,
    DeadEnd,
    Conflict,
    /// Looking ahead found a dead end, in so many placements.
    LookedAhead(u64),
    /// The branch was left untried, though it may hold a solution.
    Skipped,
    /// With the level that is kept.
    WentBack(usize),
    Backjumped(usize),
    Learned,
    Restarted,
    Solved,
    /// The leaf is one more of a group, which the tree counts under this name.
    Tallied(&'static str),
    /// The step carried out a choice of the learner's.
    Chosen,
    Flipped,
    Twin,
    NewBest,
}

/// What one can run to. Of several in a step, the last in this order says most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    Deduction,
    Decision,
    Back,
    Flip,
    Twin,
    Best,
    DeadEnd,
    Conflict,
    LookAhead,
    Backjump,
    Learned,
    Choice,
    Restart,
    Solution,
}

impl Event {
    pub fn kind(self) -> Option<EventKind> {
        Some(match self {
            Self::Decided(_) | Self::Implied(_) => EventKind::Decision,
            Self::Deduced => EventKind::Deduction,
            Self::DeadEnd => EventKind::DeadEnd,
            Self::Conflict => EventKind::Conflict,
            Self::LookedAhead(_) => EventKind::LookAhead,
            Self::WentBack(_) => EventKind::Back,
            Self::Backjumped(_) => EventKind::Backjump,
            Self::Learned => EventKind::Learned,
            Self::Restarted => EventKind::Restart,
            Self::Solved => EventKind::Solution,
            Self::Chosen => EventKind::Choice,
            Self::Flipped => EventKind::Flip,
            Self::Twin => EventKind::Twin,
            Self::NewBest => EventKind::Best,
            Self::Began(_) | Self::Skipped | Self::Tallied(_) => return None,
        })
    }
}

impl EventKind {
    /// As it follows "Run to".
    pub fn title(self) -> &'static str {
        match self {
            Self::Deduction => "deduction",
            Self::Decision => "decision",
            Self::Back => "backtrack",
            Self::Flip => "flip",
            Self::Twin => "twin",
            Self::Best => "new best",
            Self::DeadEnd => "dead end",
            Self::Conflict => "conflict",
            Self::LookAhead => "look ahead",
            Self::Backjump => "backjump",
            Self::Learned => "learned clause",
            Self::Choice => "choice of yours",
            Self::Restart => "restart",
            Self::Solution => "solution",
        }
    }
}

/// A [`Code`] in the puzzle's words.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Wording {
    /// What a link calls it: `r2c3`. No two options of a decision have the same.
    pub key: String,
    /// A few characters, for a node: `3`.
    pub label: String,
    /// What is being decided: `row 2`.
    pub group: String,
    /// `a queen on (2, 3)`
    pub words: String,
    /// Where on the board one points to choose it.
    pub at: Vec<Spot>,
}
