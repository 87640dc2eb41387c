//! The puzzles, each with its rules, its text forms and its solvers.

pub mod intersection;
pub mod magic_square;
pub mod nine_dots;
pub mod no_three;
pub mod numbers;
pub mod queens;
pub mod sat;
pub mod sudoku;

use crate::engine::error::Result;
use crate::engine::puzzle::Puzzle;
use crate::engine::words::pick;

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
