//! Queens: place N queens on an N×N board so that no two share a row, a column or a diagonal.

mod backtrack;
mod blame;
pub mod board;
mod check;
pub mod clauses;
mod count;
#[cfg(test)]
mod example;
mod hint;
pub mod inspect;
mod min_conflicts;
mod read;
mod rules;
mod task;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use crate::engine::{
    Adapter, Advice, Advise, AnyPuzzle, Count, Counter, Format, Hints, Instance, PassOver, Piece,
    Play, Puzzle, Reading, Refute, Resize, Result, Setting, Settings, Verdict,
};
use crate::sat::encoding::{Decode, Encode};
use crate::sat::exercise::run::{has_own_clauses, own_clauses};
use crate::sat::export::{self, DIMACS, FORMULA};
use crate::sat::spec;
use board::{Board, LARGEST_SIZE};

const SIZE: Setting<usize> =
    Setting::size(1..=LARGEST_SIZE, 8).described("Size", "The side of the board, N.");

pub struct Queens;

pub fn puzzle() -> AnyPuzzle {
    let goal = "Place a queen in every row, so that no two share a column or a diagonal.";
    Adapter::<Queens>::new("queens", "Queens", goal)
        .setting(SIZE)
        .passing_over(PassOver::All)
        .solver(clauses::cdcl(), clauses::start_cdcl)
        .solver(clauses::dpll(), clauses::start_dpll)
        .solver(backtrack::INFO, backtrack::start)
        .solver(min_conflicts::INFO, min_conflicts::start)
        .format(Format::new("grid", "Drawn board", "txt"), |it| Ok(it.given.drawn()))
        .format(DIMACS, export::dimacs)
        .format(FORMULA, export::formula)
        .playable()
        .coaching()
        .countable()
        .resizable()
        .refutable()
        .advising()
        .finish()
}

impl Puzzle for Queens {
    /// The side of the board.
    type Rules = usize;
    type Position = Board;

    fn rules(settings: &Settings) -> usize {
        settings.get(&SIZE)
    }

    fn parse(size: &usize, text: &str) -> Result<Board> {
        Board::from_link(*size, text)
    }

    fn read(_: &usize, text: &str, hints: Hints) -> Result<Reading<Board>> {
        read::boards(text, hints)
    }

    fn check(instance: &Instance<Self>, board: &Board) -> Verdict {
        check::verdict(board, instance.given)
    }

    fn draw(_: &Instance<Self>, board: &Board) -> String {
        board.drawn()
    }
}

impl Play for Queens {
    fn pieces(_: &Instance<Self>, board: &Board) -> Vec<Piece> {
        board.queens().iter().map(|cell| Piece::on("queen", cell)).collect()
    }
}

impl Count for Queens {
    fn counter(instance: &Instance<Self>) -> Result<impl Counter<Position = Board> + use<>> {
        count::Count::new(instance.given.clone())
    }
}

impl Resize for Queens {
    fn resized(placed: &Board, &size: &usize) -> Board {
        Board::new(size, placed.queens().iter().copied().filter(|queen| queen.is_on(size)))
    }
}

impl Refute for Queens {
    /// The other solvers find this out by themselves, and go on to a minimal set to blame.
    fn broken_rule(instance: &Instance<Self>) -> Option<String> {
        let is_needed = instance.solver.name == min_conflicts::INFO.name;
        let attacks = is_needed.then(|| check::attacks(instance.given))?;
        Some(format!("the placed queens {}.", attacks.first()?.in_words()))
    }
}

impl Advise for Queens {
    fn advice(instance: &Instance<Self>) -> Option<Advice> {
        let Instance { rules: size, given, solver, settings } = *instance;
        let is_plain =
            !settings.get(&backtrack::TIGHTEST_ROW) || !settings.get(&spec::ON_SHORTEST_CLAUSE);
        let text = match solver.name {
            "min-conflicts" if matches!(size, 2 | 3) || !given.queens().is_empty() => {
                "Where there is no solution, min-conflicts cannot prove it."
            }
            _ if is_plain && size > 30 => "In a fixed order, a board past 30×30 can take hours.",
            _ => return None,
        };
        let solver = (size <= board::LARGEST_EXACT_SIZE).then_some("cdcl");
        Some(Advice { text: text.into(), solver })
    }
}

impl Encode for Queens {
    fn encode(instance: &Instance<Self>) -> Result<Arc<dyn Decode<Position = Board>>> {
        if has_own_clauses(instance) {
            return own_clauses(instance);
        }
        Ok(Arc::new(clauses::Clauses::of(instance)?))
    }
}
