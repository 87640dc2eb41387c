//! The puzzles, each with its rules, its text forms and its solvers.

#[cfg(test)]
mod example;
#[cfg(test)]
mod exercise_tests;
#[cfg(test)]
mod hint_tests;
pub mod intersection;
pub mod magic_square;
pub mod nine_dots;
pub mod no_three;
pub mod numbers;
mod pegs;
pub mod queens;
pub mod sat;
pub mod sudoku;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::engine::words::pick;
use crate::engine::{AnyPuzzle, Error, Piece, Result, Setup};
use crate::sat::exercise::Exercise;

/// The registry. The first is the puzzle of a link that names none.
pub static ALL: LazyLock<Vec<AnyPuzzle>> = LazyLock::new(|| {
    vec![
        no_three::puzzle(),
        queens::puzzle(),
        sudoku::puzzle(),
        sat::puzzle(),
        nine_dots::puzzle(),
        intersection::puzzle(),
        numbers::self_describing(),
        numbers::automorphic(),
        magic_square::puzzle(),
    ]
});

pub fn named(name: &str) -> Result<&'static AnyPuzzle> {
    pick("puzzle", name, ALL.iter(), |puzzle| puzzle.info.name)
}

/// What a learner is to encode.
pub fn exercise_of(setup: &Setup) -> Result<Exercise> {
    match setup.puzzle.info.name {
        "queens" => Ok(Exercise::of::<queens::Queens>(&setup.instance())),
        "sudoku" => Ok(Exercise::of::<sudoku::Sudoku>(&setup.instance())),
        "no-three" => Ok(Exercise::of::<no_three::NoThree>(&setup.instance())),
        name => Err(Error::new(format!("encodings are of queens, sudoku or no-three, not {name}"))),
    }
}

/// The numbers of a square grid, given row by row with 0 for an empty cell.
fn numbers_as_pieces(cells: &[u8]) -> Vec<Piece> {
    pegs::of_numbers(cells).into_iter().map(|peg| peg.piece).collect()
}
