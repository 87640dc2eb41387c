//! Sudoku, 4×4 and 9×9: fill the grid so that each row, column and box holds each digit once.

mod backtrack;
mod check;
mod clauses;
pub mod completions;
mod digit_set;
mod evolve;
pub mod generate;
pub mod grid;
mod hint;
mod picture;
mod read;
mod rules;
pub mod techniques;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use crate::engine::{
    Adapter, AnyPuzzle, Count, Counter, Error, Format, Hints, Instance, Layer, PassOver, Piece,
    Play, Puzzle, Reading, Refute, Result, Setting, Settings, Show, Verdict,
};
use crate::evolution::blind;
use crate::evolution::settings::{simple_ga, twin_ga};
use crate::sat::encoding::{Decode, Encode};
use crate::sat::exercise::run::{CLAUSES, has_own_clauses, own_clauses};
use crate::sat::export::{self, DIMACS, FORMULA};
use crate::sat::spec;
use grid::Grid;

const SIZE: Setting<usize> = Setting::choice("size", &["4", "9"], &[4, 9])
    .with_default_option(1)
    .described("Size", "The side of the grid.");

pub struct Sudoku;

pub fn puzzle() -> AnyPuzzle {
    let goal = "Fill the grid, so that every row, column and box holds each digit once.";
    Adapter::<Sudoku>::new("sudoku", "Sudoku", goal)
        .setting(SIZE)
        .with_clues()
        .passing_over(PassOver::All)
        .solver(spec::cdcl(&[CLAUSES.info], spec::SHUFFLED_TRUE_FIRST), spec::start_cdcl)
        .solver(spec::dpll(&[CLAUSES.info], spec::SHUFFLED_TRUE_FIRST), spec::start_dpll)
        .solver(simple_ga(evolve::TUNING), evolve::start)
        .solver(twin_ga(evolve::TUNING), evolve::start)
        .solver(backtrack::INFO, backtrack::start)
        .solver(blind::info(evolve::TUNING), evolve::start_blind)
        .solving_batches_by(backtrack::INFO)
        .format(Format::new("grid", "Drawn grid", "txt"), |it| Ok(it.given.drawn()))
        .format(Format::new("line", "One line", "txt"), |it| Ok(it.given.to_line('.') + "\n"))
        .format(DIMACS, export::dimacs)
        .format(FORMULA, export::formula)
        .showable()
        .playable()
        .coaching()
        .countable()
        .refutable()
        .finish()
}

impl Puzzle for Sudoku {
    /// The side of the board.
    type Rules = usize;
    type Position = Grid;

    fn rules(settings: &Settings) -> usize {
        settings.get(&SIZE)
    }

    fn parse(size: &usize, text: &str) -> Result<Grid> {
        Grid::from_link(*size, text)
    }

    fn read(_: &usize, text: &str, hints: Hints) -> Result<Reading<Grid>> {
        read::grids(text, hints)
    }

    fn check(instance: &Instance<Self>, grid: &Grid) -> Verdict {
        check::verdict(grid, instance.given)
    }

    fn draw(_: &Instance<Self>, grid: &Grid) -> String {
        grid.drawn()
    }
}

impl Show for Sudoku {
    fn layers(instance: &Instance<Self>, grid: &Grid) -> Vec<Layer> {
        picture::layers(grid, instance.given)
    }
}

impl Play for Sudoku {
    fn pieces(_: &Instance<Self>, grid: &Grid) -> Vec<Piece> {
        super::numbers_as_pieces(&grid.digits)
    }
}

impl Count for Sudoku {
    fn counter(instance: &Instance<Self>) -> Result<impl Counter<Position = Grid> + use<>> {
        Ok(completions::Completions::new(instance.given.clone()))
    }
}

impl Refute for Sudoku {
    fn broken_rule(instance: &Instance<Self>) -> Option<String> {
        let clashes = check::clashes(instance.given);
        Some(format!("the clues clash. {}.", clashes.first()?.in_words()))
    }
}

impl Encode for Sudoku {
    fn encode(instance: &Instance<Self>) -> Result<Arc<dyn Decode<Position = Grid>>> {
        if has_own_clauses(instance) {
            return own_clauses(instance);
        }
        Ok(Arc::new(clauses::Clauses {
            clues: instance.given.clone(),
            seen: seen_solutions(instance)?,
        }))
    }
}

/// The solutions that a search for another one must pass over.
fn seen_solutions(instance: &Instance<Sudoku>) -> Result<Vec<Grid>> {
    instance.seen(|grid| match grid.digits.contains(&0) {
        true => Err(Error::new("it holds a grid with blanks")),
        false => Ok(grid),
    })
}
