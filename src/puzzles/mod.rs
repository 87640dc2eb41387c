//! The puzzles, each with its rules, its text forms and its solvers.

pub mod intersection;
pub mod magic_square;
pub mod nine_dots;
pub mod no_three;
pub mod numbers;
pub mod other_than;
pub mod queens;
pub mod sat;
pub mod sudoku;
#[cfg(test)]
mod tests;

use crate::engine::error::Result;
use crate::engine::puzzle::{Piece, Puzzle};
use crate::engine::words::pick;
use crate::geometry::cell::Cell;

pub static ALL: &[&dyn Puzzle] = &[
    &no_three::NoThree,
    &queens::Queens,
    &sudoku::Sudoku,
    &sat::Sat,
    &nine_dots::NineDots,
    &intersection::Intersection,
    &numbers::SELF_DESCRIBING,
    &numbers::AUTOMORPHIC,
    &magic_square::MagicSquare,
];

pub fn named(name: &str) -> Result<&'static dyn Puzzle> {
    pick("puzzle", name, ALL.iter().copied(), |puzzle| puzzle.about().name)
}

/// The numbers of a square grid, given row by row with 0 for an empty cell.
fn numbers_as_pieces(size: usize, cells: &[u8]) -> Vec<Piece> {
    let filled = Cell::all(size).zip(cells).filter(|&(_, &number)| number > 0);
    filled.map(|(cell, number)| Piece::on(number, cell)).collect()
}
