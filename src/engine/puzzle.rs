//! What a puzzle provides: the few things that all have, and a small trait for each that only some
//! can do. Each has its own types here. [`super::adapter`] hides them from the rest of Pegboard.

use serde::Serialize;

use super::counter::Counter;
use super::error::Result;
use super::frame::Layer;
use super::position::PositionType;
use super::reading::{Hints, Reading};
use super::settings::Settings;
use super::solver::SolverInfo;

pub trait Puzzle: Sized + 'static {
    /// What the puzzle's own settings say, such as the side of the board.
    type Rules;
    type Position: PositionType;

    fn rules(settings: &Settings) -> Self::Rules;

    /// Reads a position as a link holds it. Empty text is the blank start.
    fn parse(rules: &Self::Rules, text: &str) -> Result<Self::Position>;

    /// Reads a file or pasted text, in any form that people write this puzzle in.
    fn read(rules: &Self::Rules, text: &str, hints: Hints) -> Result<Reading<Self::Position>>;

    /// The exact checker. It shares no logic with any solver.
    fn check(instance: &Instance<Self>, position: &Self::Position) -> Verdict;

    /// For a terminal.
    fn draw(instance: &Instance<Self>, position: &Self::Position) -> String;
}

/// A setup, in its puzzle's own types.
pub struct Instance<'a, P: Puzzle> {
    pub rules: P::Rules,
    pub given: &'a P::Position,
    pub solver: &'static SolverInfo,
    pub settings: &'a Settings,
}

/// The page draws its positions with general layers, also where no solver is at work.
pub trait Show: Puzzle {
    fn layers(instance: &Instance<Self>, position: &Self::Position) -> Vec<Layer>;
}

/// People solve it by hand, so it can be a challenge.
pub trait Play: Puzzle {
    /// The parts of a position that a challenge holds fixed.
    fn pieces(instance: &Instance<Self>, position: &Self::Position) -> Vec<Piece>;
}

/// The solutions that complete the given position can be counted.
pub trait Count: Puzzle {
    /// The names of those of the solvers' settings that shape a count as well.
    const SETTINGS: &[&str] = &[];

    fn counter(
        instance: &Instance<Self>,
    ) -> Result<impl Counter<Position = Self::Position> + use<Self>>;
}

/// Some of the given position stays when the size changes. In other puzzles none does.
pub trait Resize: Puzzle {
    fn resized(given: &Self::Position, rules: &Self::Rules) -> Self::Position;
}

/// Another setting can decide the size.
pub trait ImplySize: Puzzle {
    /// The size, and the name of the setting that demands it.
    fn implied_size(settings: &Settings) -> Option<(usize, &'static str)>;
}

/// A given position can break a rule, and then no solver need start.
pub trait Refute: Puzzle {
    /// The broken rule, to follow "Impossible: ".
    fn broken_rule(instance: &Instance<Self>) -> Option<String>;
}

/// It knows where its solvers are out of their depth.
pub trait Advise: Puzzle {
    fn advice(instance: &Instance<Self>) -> Option<Advice>;

    /// How many restarts a solution takes on average, where a long hunt has been measured.
    fn mean_restarts(_: &Instance<Self>) -> Option<f64> {
        None
    }
}

/// Of two positions that break no rule and are no solutions, one can be the better.
pub trait Score: Puzzle {
    const SCALE: Scale;

    fn score(position: &Self::Position) -> usize;
}

#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Scale {
    /// What a score counts: "point".
    pub noun: &'static str,
    /// The solvers that seek a high score, and that an experiment therefore compares by it. The
    /// first goes on improving.
    #[serde(skip)]
    pub solvers: &'static [&'static str],
    /// Scores to compare with, each as a multiple of the size.
    #[cfg_attr(feature = "web", tsify(type = "[string, number][]"))]
    pub yardsticks: &'static [(&'static str, f64)],
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    /// Such as "the queen on (1, 2)".
    pub name: String,
    /// Whatever else tells it from a piece of the same name.
    pub detail: String,
}

impl Piece {
    pub fn on(what: impl std::fmt::Display, place: impl std::fmt::Display) -> Self {
        Self { name: format!("the {what} on {place}"), detail: String::new() }
    }
}

/// What the checker says of a position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Verdict {
    /// It breaks no rule.
    pub valid: bool,
    /// It is a solution.
    pub complete: bool,
    pub size: usize,
    /// The position as scripts get it.
    #[cfg_attr(feature = "web", tsify(type = "unknown"))]
    pub position: serde_json::Value,
    /// One sentence. For a solution it follows "Solved: ".
    pub summary: String,
    pub problems: Vec<String>,
}

impl Verdict {
    /// For a position that does not go with the given one, as in a link that was edited by hand.
    pub fn misfit(problem: impl ToString) -> Self {
        let problem = super::words::capitalised(&problem.to_string());
        let (position, summary) = (serde_json::json!([]), format!("{problem}."));
        Self { valid: false, complete: false, size: 0, position, summary, problems: vec![problem] }
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Advice {
    pub text: String,
    /// A solver that does better.
    pub solver: Option<&'static str>,
}

/// A form that the given position can be saved in.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Format {
    pub name: &'static str,
    pub title: &'static str,
    pub extension: &'static str,
    /// Whether several positions, one after another, make a file that reads back.
    #[serde(skip)]
    pub holds_many: bool,
    /// An encoding states the task. Every other form is of the position on screen.
    #[serde(skip)]
    pub is_encoding: bool,
}

impl Format {
    pub const fn new(name: &'static str, title: &'static str, extension: &'static str) -> Self {
        Self { name, title, extension, holds_many: false, is_encoding: false }
    }
}
