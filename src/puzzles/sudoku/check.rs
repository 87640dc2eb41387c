//! The exact checker. It uses nothing of any solver's. A count of completions only adds to its
//! summary, and has no say in the verdict.

use itertools::Itertools;

use super::completions::{Solutions, solutions};
use super::grid::{Grid, Unit};
use crate::engine::words::counted;
use crate::engine::{Remark, Verdict};
use crate::geometry::cell::Cell;
use crate::puzzles::pegs::{band, stuck};

/// Two cells with one digit, where it may stand only once.
pub struct Clash {
    pub cells: [Cell; 2],
    digit: u8,
    shared: &'static str,
}

impl Clash {
    pub fn in_words(&self) -> String {
        let Self { cells: [a, b], digit, shared } = self;
        format!("{a} and {b} share a {shared}, and both hold {digit}")
    }
}

pub fn clashes(grid: &Grid) -> Vec<Clash> {
    let side = grid.size().isqrt() as i32;
    let filled: Vec<Cell> = Cell::all(grid.size()).filter(|&cell| grid.at(cell) > 0).collect();
    let mut clashes = Vec::new();
    for (&a, &b) in filled.iter().tuple_combinations().filter(|&(&a, &b)| grid.at(a) == grid.at(b))
    {
        let shared = match (a.row / side == b.row / side, a.column / side == b.column / side) {
            _ if a.row == b.row => "row",
            _ if a.column == b.column => "column",
            (true, true) => "box",
            _ => continue,
        };
        clashes.push(Clash { cells: [a, b], digit: grid.at(a), shared });
    }
    clashes
}

/// A cell that no digit fits, or a digit with no place in a unit that lacks it.
pub fn dead_end(grid: &Grid) -> Option<Remark> {
    let (size, digits) = (grid.size(), 1..=grid.size() as u8);
    let has = |unit: Unit, digit| unit.cells(size).any(|cell| grid.at(cell) == digit);
    let fits =
        |cell, digit| grid.at(cell) == 0 && !Unit::of(cell, size).iter().any(|&it| has(it, digit));
    let mut blanks = Cell::all(size).filter(|&cell| grid.at(cell) == 0);
    if let Some(cell) = blanks.find(|&cell| !digits.clone().any(|digit| fits(cell, digit))) {
        return Some(Remark::new(format!("no digit fits on {cell}"), vec![band(&[cell])]));
    }
    let (unit, digit) = Unit::all(size)
        .flat_map(|unit| digits.clone().map(move |digit| (unit, digit)))
        .find(|&(unit, digit)| !has(unit, digit) && !unit.cells(size).any(|it| fits(it, digit)))?;
    let cells: Vec<Cell> = unit.cells(size).collect();
    Some(Remark::new(format!("{digit} has no place in {unit}"), vec![band(&cells)]))
}

pub fn verdict(grid: &Grid, clues: &Grid) -> Verdict {
    let size = grid.size();
    let mut problems: Vec<String> = clashes(grid).iter().map(Clash::in_words).collect();
    let is_changed =
        |&cell: &Cell| ![0, grid.at(cell)].contains(&clues.at(cell)) && grid.at(cell) > 0;
    problems.extend(
        Cell::all(size).filter(is_changed).map(|it| format!("The clue in {it} is changed")),
    );
    let blanks = size * size - grid.filled();
    let complete = problems.is_empty() && blanks == 0;
    let summary = match &problems[..] {
        [] if complete => match (clues != grid).then(|| solutions(clues)) {
            Some(Solutions::One) => "the solution is unique.".into(),
            Some(Solutions::Several) => {
                "the solution is not unique: the clues allow others.".into()
            }
            _ => "every row, column and box holds each digit once.".into(),
        },
        [] => {
            let outlook = match solutions(grid) {
                Solutions::None => " There is no solution from here.",
                Solutions::One => " The solution is unique.",
                Solutions::Several => " There is more than one solution.",
                Solutions::Unknown => "",
            };
            match dead_end(grid) {
                Some(dead_end) => stuck(blanks, "cell", &dead_end) + outlook,
                None => format!("No clash, with {} to fill.{outlook}", counted(blanks, "cell")),
            }
        }
        [only] => format!("{only}."),
        [first, rest @ ..] => format!("{first}, with {}.", counted(rest.len(), "more fault")),
    };
    let position = grid.to_line('0').into();
    Verdict { valid: problems.is_empty(), complete, size, position, summary, problems }
}
