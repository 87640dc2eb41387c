//! Where in a lesson a link stands: `lesson=clauses:3`. And a link that holds a hand-in.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{HAND_IN, VERSION, escape};
use crate::engine::Result;

pub fn link_to_hand_in(puzzle: &str, text: &str) -> String {
    format!("#{puzzle}?{HAND_IN}={}&v={VERSION}", escape::pack(text))
}

/// The text of the hand-in, where a line holds a link to one.
pub fn hand_in_at(line: &str, room: &mut usize) -> Option<Result<String>> {
    let (_, rest) = line.split_once(&format!("?{HAND_IN}="))?;
    let value = rest.split(|it: char| it == '&' || it.is_whitespace()).next()?;
    Some(escape::unpack(value, room))
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LessonPlace {
    /// The name of a built-in lesson, or the whole text of a teacher's own.
    pub name: String,
    /// From 1. With none, the lesson opens at its start.
    #[cfg_attr(feature = "web", tsify(optional))]
    pub step: Option<u64>,
}

impl LessonPlace {
    pub fn read(text: &str) -> Self {
        let numbered = text.rsplit_once(':').and_then(|(name, step)| {
            let step: u32 = step.parse().ok().filter(|_| !step.starts_with('+'))?;
            Some(Self { name: name.into(), step: Some(step.into()) })
        });
        numbered.unwrap_or_else(|| Self { name: text.into(), step: None })
    }
}

impl fmt::Display for LessonPlace {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)?;
        self.step.iter().try_for_each(|step| write!(out, ":{step}"))
    }
}
