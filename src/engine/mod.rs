//! What every puzzle and solver shares: settings, frames, random numbers and the runner.

mod adapter;
mod choices;
mod counter;
mod deadline;
mod error;
mod event;
mod frame;
mod hint;
mod history;
mod hunt;
mod marks;
mod other_than;
mod panel;
mod position;
mod puzzle;
mod random;
mod reading;
mod runner;
mod scout;
mod search_tree;
mod setting;
mod settings;
mod setup;
mod solver;
pub mod tally;
#[cfg(test)]
mod tests;
pub mod text;
mod trace;
pub mod words;

pub use adapter::{Adapter, AnyPuzzle, PuzzleInfo};
pub use choices::Choice;
pub use counter::{AnyCounter, Counter, Part};
pub use deadline::{Clock, Deadline};
pub use error::{Error, Result};
pub use event::{Branch, Code, Event, EventKind, Wording};
pub use frame::{Frame, Layer, Mark, Picture, SeriesLine, Spot, Statistic, Stroke, TokenRow, Tone};
pub use hint::{Budget, Coach, Completion, HINT_MILLISECONDS, Hint, Lead, Peg, Remark};
pub use hunt::Hunt;
pub use other_than::{OTHER_THAN, PassOver, none_found};
pub use panel::{Axis, Bar, Node, Panel, Region, SmallBoard};
pub use position::{Position, PositionType};
pub use puzzle::{
    Advice, Advise, Count, Format, ImplySize, Instance, Piece, Play, Puzzle, Refute, Resize, Scale,
    Score, Show, Verdict,
};
pub use random::{Random, fresh_seed};
pub use reading::{Entry, Hints, Notes, Reading, Titles, check_entry_count, check_line_count};
pub use runner::{Effort, LAST_STEP, RunBack, Runner, Seen, Watch};
pub use scout::{Failure, Scout};
pub use search_tree::TreeView;
pub use setting::{Setting, Text};
pub use settings::{Kind, Preset, SettingInfo, Settings, whole_number};
pub use setup::Setup;
pub use solver::{BACKTRACKING, Ending, Outcome, Proof, Restart, Solver, SolverInfo, Step};
pub use trace::Trace;
