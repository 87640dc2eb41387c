//! Looking for another solution. The setting `other-than` holds those that no longer count.

use itertools::Itertools;

use super::error::{Error, Result};
use super::position::Position;
use super::puzzle::{Instance, Puzzle};
use super::setting::{Setting, Text};
use super::settings::{Kind, Settings};
use super::setup::Setup;
use super::words::{counted, grouped};

pub const OTHER_THAN: Setting<Text> = Setting::text("other-than", Kind::Hidden).described(
    "Other than",
    "Solutions that do not count, written as in a link and parted by semicolons.",
);

const MOST_SEEN: usize = 1000;

/// Which of the solutions that were seen a puzzle's solvers can pass over.
#[derive(Clone, Copy, PartialEq)]
pub enum PassOver {
    Latest,
    All,
}

impl<P: Puzzle> Instance<'_, P> {
    /// The solutions that a run must pass over. `accept` refuses what is none.
    pub fn seen<T>(&self, accept: impl Fn(P::Position) -> Result<T>) -> Result<Vec<T>> {
        let read = |text| P::parse(&self.rules, text).and_then(&accept);
        let seen: Result<_> = texts(self.settings)?.into_iter().map(read).collect();
        seen.map_err(|error| error.within(OTHER_THAN.info.name))
    }
}

impl Setup {
    /// The setup that looks for a solution besides `solved`.
    pub fn for_another_solution(&self, solved: &Position) -> Result<Self> {
        let mut next =
            Self { seed: self.seed.wrapping_add(1), choices: Vec::new(), ..self.clone() };
        let Some(pass_over) = self.puzzle.can.pass_over else { return Ok(next) };
        // Pins that fill the board leave no room for another solution.
        if self.given == *solved && !self.puzzle.can.has_clues {
            next.set_given("")?;
        }
        // Semicolons part the solutions, so a comma must do between the rows of one.
        let solved = solved.to_string().replace(';', ",");
        let earlier = texts(&self.settings)?.into_iter();
        let kept = earlier.filter(|&text| pass_over == PassOver::All && text != solved);
        next.set(OTHER_THAN.info.name, &kept.chain([&*solved]).join(";"))?;
        texts(&next.settings)?;
        Ok(next)
    }

    /// The latest of those that are passed over. A link may name one that is no solution.
    pub fn last_solution(&self) -> Option<Position> {
        self.puzzle.can.pass_over?;
        let position = self.parse(texts(&self.settings).ok()?.last()?).ok()?;
        self.check(&position).complete.then_some(position)
    }
}

/// What a search that passed over `seen` solutions, each a `noun`, has proved by finding none.
pub fn none_found(seen: usize, noun: &str) -> String {
    match seen {
        0 => format!("no {noun} fits these clues."),
        1 => "there is no other solution, so the one seen is unique.".into(),
        _ => format!("there is no solution besides the {} seen.", counted(seen, noun)),
    }
}

fn texts(settings: &Settings) -> Result<Vec<&str>> {
    let texts = settings.text(&OTHER_THAN).split_terminator(';').take(MOST_SEEN + 1).collect_vec();
    if texts.len() > MOST_SEEN {
        let limit = grouped(MOST_SEEN);
        return Err(Error::new(format!("at most {limit} solutions can be stepped through")));
    }
    Ok(texts)
}
