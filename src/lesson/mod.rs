//! Lessons and challenges: setups with something for a person to do, which the checker confirms.

pub mod challenge;
mod check;
mod hand_in;
pub mod marking;
#[cfg(test)]
mod promises;
mod question;
mod read;
mod sections;
mod task;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use check::Check;
pub use question::Question;
pub use read::{LARGEST_FILE_BYTES, text_of, too_large};

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Lesson {
    pub title: String,
    /// From 2, its texts are Markdown.
    pub version: u8,
    pub summary: String,
    /// At least one.
    pub steps: Vec<LessonStep>,
    /// The closing word.
    pub learned: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LessonStep {
    pub title: String,
    pub text: String,
    pub link: String,
    pub question: Option<Question>,
    pub task: Option<LessonTask>,
    /// Told once the question is settled or, without one, the task is done.
    pub reveal: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LessonTask {
    pub text: String,
    /// For [`Check::read`].
    pub check: String,
}
