//! Backtracking: write a digit where there is least choice, and at a dead end go back to the latest
//! guess. It needs no clauses, so on an ordinary grid it is done before a SAT solver has begun.

use std::sync::Arc;

use super::completions::Units;
use super::grid::Grid;
use super::{Sudoku, picture, seen_solutions};
use crate::engine::words::grouped;
use crate::engine::{
    BACKTRACKING, Instance, Layer, Mark, Outcome, Panel, Picture, Random, Restart, Result, Solver,
    SolverInfo, Spot, Statistic, Step, none_found,
};
use crate::geometry::cell::Cell;

pub const INFO: SolverInfo = SolverInfo {
    name: "backtrack",
    title: "Backtracking",
    summary: "Writes a digit where there is least choice (minimum remaining values), and goes back \
              to the latest guess at a dead end.",
    credit: BACKTRACKING,
    pseudocode: &[
        ("start", "begin with the clues"),
        ("", "repeat:"),
        ("solved", "  if every cell has a digit: solved"),
        ("", "  take the cell, or the digit of a row, column or box, with the fewest choices"),
        ("force", "  if it has one choice, write that in"),
        ("guess", "  if it has several, guess one"),
        ("dead-end", "  if it has none, that is a dead end:"),
        ("back", "    go back to the latest guess with a choice left, and try that (backtrack)"),
        ("impossible", "    if there is no such guess: impossible"),
    ],
    revision: 1,
    largest_size: None,
    settings: &[],
    presets: &[],
    step_name: "move",
    round_name: None,
    events: |_| &[],
    panels: &[Panel::TREE],
};

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Start,
    Forced,
    Guessed,
    DeadEnd,
    WentBack,
    Complete,
    Exhausted,
}

/// A digit that has been written, and what else could have been.
#[derive(Clone)]
struct Choice {
    cell: usize,
    untried: Vec<(usize, u8)>,
}

#[derive(Clone)]
pub struct Backtrack {
    clues: Grid,
    seen: Arc<[Grid]>,
    units: Arc<Units>,
    random: Random,
    grid: Grid,
    choices: Vec<Choice>,
    last_move: Move,
    dead_ends: u64,
}

impl Solver for Backtrack {
    type Position = Grid;

    fn step(&mut self) -> Step {
        self.last_move = match self.last_move {
            Move::DeadEnd | Move::Complete => self.go_back(),
            _ => self.go_on(),
        };
        self.dead_ends += u64::from(self.last_move == Move::DeadEnd);
        match self.last_move {
            Move::Complete if !self.seen.contains(&self.grid) => Step::solved(),
            Move::Exhausted => Step::end(Outcome::Impossible, none_found(self.seen.len(), "grid")),
            _ => Step::Continue,
        }
    }

    fn position(&self) -> Grid {
        self.grid.clone()
    }

    fn line(&self) -> &'static str {
        let keys = ["start", "force", "guess", "dead-end", "back", "solved", "impossible"];
        keys[self.last_move as usize]
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        let newest = self.choices.last().map(|it| Cell::from_index(it.cell, self.grid.size()));
        let written = newest.map_or(String::new(), |it| format!("{} in {it}", self.grid.at(it)));
        let sentence = match self.last_move {
            Move::Start => "The search is about to start.".into(),
            Move::Forced => format!("There is no other choice: write {written}."),
            Move::Guessed => format!("Nothing is forced, so guess {written}."),
            Move::DeadEnd => "A dead end: some cell or digit has no choice left.".into(),
            Move::WentBack => format!("Go back to the latest guess, and try {written}."),
            Move::Complete => "Every cell has its digit.".into(),
            Move::Exhausted => "Every possibility has been tried.".into(),
        };
        let mut layers = picture::layers(&self.grid, &self.clues);
        layers.push(Layer::marks(Mark::Active, "", newest));
        let statistics = vec![Statistic::new("Dead ends", grouped(self.dead_ends))];
        Picture { sentence, statistics, layers }
    }
}

impl Backtrack {
    fn go_on(&mut self) -> Move {
        let Some(mut options) = self.units.fewest_choices(&self.grid) else {
            return Move::Complete;
        };
        self.random.shuffle(&mut options);
        let made = if options.len() == 1 { Move::Forced } else { Move::Guessed };
        if self.write_one_of(options) { made } else { Move::DeadEnd }
    }

    fn go_back(&mut self) -> Move {
        while let Some(Choice { cell, untried }) = self.choices.pop() {
            self.grid.digits[cell] = 0;
            if self.write_one_of(untried) {
                return Move::WentBack;
            }
        }
        Move::Exhausted
    }

    /// Returns false where there is none.
    fn write_one_of(&mut self, mut options: Vec<(usize, u8)>) -> bool {
        let Some((cell, digit)) = options.pop() else { return false };
        self.grid.digits[cell] = digit;
        self.choices.push(Choice { cell, untried: options });
        true
    }
}

pub fn start(instance: &Instance<Sudoku>, restart: Restart) -> Result<Backtrack> {
    Ok(Backtrack {
        clues: instance.given.clone(),
        seen: seen_solutions(instance)?.into(),
        units: Units::new(instance.rules).into(),
        random: restart.random,
        grid: instance.given.clone(),
        choices: Vec::new(),
        last_move: Move::Start,
        dead_ends: 0,
    })
}
