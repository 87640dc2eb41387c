//! Backtracking: write a digit where there is least choice, and at a dead end go back to the latest
//! guess. It needs no clauses, so on an ordinary grid it is done before a SAT solver has begun.

mod ladder;
mod picture;

use std::sync::Arc;

use super::completions::Units;
use super::digit_set::DigitSet;
use super::grid::Grid;
use super::{Sudoku, seen_solutions};
use crate::engine::{
    BACKTRACKING, Branch, Code, Event, EventKind, Instance, Outcome, Panel, Picture, Random,
    Restart, Result, Solver, SolverInfo, Spot, Step, Wording, none_found,
};
use crate::geometry::cell::Cell;
use ladder::{Entry, Rung, entries};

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
        ("", "  take the next cell, or the cell or digit with the fewest choices"),
        ("force", "  if it has one choice, write that in"),
        ("guess", "  if it has several, guess one"),
        ("dead-end", "  if it or a checked cell has none, that is a dead end:"),
        ("back", "    go back to the latest guess with a choice left, and try that (backtrack)"),
        ("impossible", "    if there is no such guess: impossible"),
    ],
    revision: 1,
    largest_size: None,
    settings: ladder::SETTINGS,
    presets: ladder::PRESETS,
    step_name: "move",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[DeadEnd, Decision, Deduction, Back, Solution, Choice]
    },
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
    /// The next one last.
    untried: Vec<Entry>,
}

#[derive(Clone)]
pub struct Backtrack {
    clues: Grid,
    seen: Arc<[Grid]>,
    units: Arc<Units>,
    rung: Rung,
    /// Shuffles the digits. Without it the lowest comes first.
    random: Option<Random>,
    grid: Grid,
    choices: Vec<Choice>,
    last_move: Move,
    written: u64,
    dead_ends: u64,
}

impl Solver for Backtrack {
    type Position = Grid;

    fn step(&mut self) -> Step {
        self.last_move = if self.is_retreating() { self.go_back() } else { self.go_on() };
        self.dead_ends += u64::from(self.last_move == Move::DeadEnd);
        match self.last_move {
            Move::Complete if !self.seen.contains(&self.grid) => Step::solved(),
            Move::Exhausted => Step::end(Outcome::Impossible, none_found(self.seen.len(), "grid")),
            _ => Step::Continue,
        }
    }

    /// Where nothing is forced, a guess may go in any blank cell.
    fn options(&self) -> Vec<Code> {
        if self.is_retreating() {
            let level = self.choices.iter().rposition(|it| !it.untried.is_empty());
            return level.map_or(Vec::new(), |index| self.untried(index + 1));
        }
        let mut options = self.rung.next_entries(&self.units, &self.grid).unwrap_or_default();
        if options.len() < 2 {
            return Vec::new();
        }
        let all = self.candidates().into_iter().enumerate().flat_map(|it| entries(it.0, it.1));
        options.extend(Vec::from_iter(all.filter(|entry| !options.contains(entry))));
        options.into_iter().map(code).collect()
    }

    fn step_with(&mut self, option: Code) -> Step {
        let entry @ (cell, _) = (option as usize >> 8, option as u8);
        let mut options = if self.is_retreating() {
            self.last_move = Move::WentBack;
            self.take_back().expect("it had options")
        } else {
            self.last_move = Move::Guessed;
            let own =
                self.rung.next_entries(&self.units, &self.grid).filter(|it| it.contains(&entry));
            self.in_turn(own.unwrap_or_else(|| entries(cell, self.candidates()[cell]).collect()))
        };
        options.retain(|&other| other != entry);
        self.write(entry, options);
        Step::Continue
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        let level = self.choices.len();
        let newest = self.choices.last().map(|it| code((it.cell, self.grid.digits[it.cell])));
        let decided = Event::Decided(Branch { level, code: newest.unwrap_or(0) });
        match self.last_move {
            Move::Start => {}
            Move::Forced => report(Event::Deduced),
            Move::Guessed => report(decided),
            Move::DeadEnd => report(Event::DeadEnd),
            Move::WentBack => [Event::WentBack(level - 1), decided].into_iter().for_each(report),
            Move::Complete => report(Event::Solved),
            Move::Exhausted => report(Event::WentBack(0)),
        }
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        let untried = self.choices.get(level - 1).into_iter().flat_map(|it| &it.untried);
        untried.rev().copied().map(code).collect()
    }

    fn wording(&self, code: Code) -> Wording {
        Cell::from_index(code as usize >> 8, self.grid.size()).holding(code as u8)
    }

    fn position(&self) -> Grid {
        self.grid.clone()
    }

    fn line(&self) -> &'static str {
        let keys = ["start", "force", "guess", "dead-end", "back", "solved", "impossible"];
        keys[self.last_move as usize]
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        self.draw()
    }
}

impl Backtrack {
    fn is_retreating(&self) -> bool {
        matches!(self.last_move, Move::DeadEnd | Move::Complete)
    }

    fn go_on(&mut self) -> Move {
        let Some(options) = self.rung.next_entries(&self.units, &self.grid) else {
            return Move::Complete;
        };
        let mut options = self.in_turn(options);
        let Some(entry) = options.pop() else { return Move::DeadEnd };
        let made = if options.is_empty() { Move::Forced } else { Move::Guessed };
        self.write(entry, options);
        made
    }

    fn go_back(&mut self) -> Move {
        let Some(mut untried) = self.take_back() else { return Move::Exhausted };
        self.write(untried.pop().expect("one is untried"), untried);
        Move::WentBack
    }

    /// Rubs out digits up to the latest guess that has entries left to try, and gives those.
    fn take_back(&mut self) -> Option<Vec<Entry>> {
        loop {
            let Choice { cell, untried } = self.choices.pop()?;
            self.grid.digits[cell] = 0;
            if !untried.is_empty() {
                return Some(untried);
            }
        }
    }

    /// The first to be tried comes last.
    fn in_turn(&mut self, mut options: Vec<Entry>) -> Vec<Entry> {
        match &mut self.random {
            Some(random) => random.shuffle(&mut options),
            None => options.reverse(),
        }
        options
    }

    fn write(&mut self, (cell, digit): Entry, untried: Vec<Entry>) {
        self.grid.digits[cell] = digit;
        self.choices.push(Choice { cell, untried });
        self.written += 1;
    }

    /// For each cell, unless the clues clash.
    fn candidates(&self) -> Vec<DigitSet> {
        self.units.candidates(&self.grid).unwrap_or_default().0
    }
}

fn code((cell, digit): Entry) -> Code {
    (cell as Code) << 8 | Code::from(digit)
}

pub fn start(instance: &Instance<Sudoku>, restart: Restart) -> Result<Backtrack> {
    Ok(Backtrack {
        clues: instance.given.clone(),
        seen: seen_solutions(instance)?.into(),
        units: Units::new(instance.rules).into(),
        rung: Rung::of(instance.settings),
        random: instance.settings.get(&ladder::RANDOM_DIGIT).then_some(restart.random),
        grid: instance.given.clone(),
        choices: Vec::new(),
        last_move: Move::Start,
        written: 0,
        dead_ends: 0,
    })
}
