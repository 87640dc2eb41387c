//! The puzzles, each with its rules, its text forms and its solvers.

pub mod no_three;

use crate::engine::error::Result;
use crate::engine::puzzle::Puzzle;
use crate::engine::words::pick;

pub static ALL: &[&dyn Puzzle] = &[&no_three::NoThree];

pub fn named(name: &str) -> Result<&'static dyn Puzzle> {
    pick("puzzle", name, ALL.iter().copied(), |puzzle| puzzle.about().name)
}
