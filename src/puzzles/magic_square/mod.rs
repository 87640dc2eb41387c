//! Magic squares: the numbers 1 to N² on an N×N board, with one sum in every line.

mod check;
mod count;
mod evolve;
mod exact;
mod hint;
mod picture;
mod read;
pub mod square;
#[cfg(test)]
mod tests;

use crate::engine::{
    Adapter, Advice, Advise, AnyPuzzle, Count, Counter, Error, Format, Hints, Instance, Layer,
    PassOver, Piece, Play, Puzzle, Reading, Refute, Result, Setting, Settings, Show, Verdict,
};
use crate::evolution::blind;
use crate::evolution::settings::{simple_ga, twin_ga};
use square::{LARGEST_ORDER, SMALLEST_ORDER, Square};

const SIZE: Setting<usize> = Setting::size(SMALLEST_ORDER..=LARGEST_ORDER, 4)
    .described("Order", "The side of the square, N. It holds the numbers 1 to N².");

pub struct MagicSquare;

pub fn puzzle() -> AnyPuzzle {
    let goal = "Use each number once, so that every row, column and diagonal has the same sum.";
    Adapter::<MagicSquare>::new("magic-square", "Magic squares", goal)
        .setting(SIZE)
        .with_clues()
        .passing_over(PassOver::All)
        .solver(twin_ga(evolve::TUNING), evolve::start)
        .solver(simple_ga(evolve::TUNING), evolve::start)
        .solver(blind::info(evolve::TUNING), evolve::start_blind)
        .solver(exact::INFO, exact::start)
        .format(Format::new("csv", "Rows of numbers (CSV)", "csv"), |instance| {
            Ok(instance.given.written(|number| number.to_string(), ",", "\n") + "\n")
        })
        .showable()
        .playable()
        .coaching()
        .countable()
        .refutable()
        .advising()
        .finish()
}

impl Puzzle for MagicSquare {
    /// The side of the board.
    type Rules = usize;
    type Position = Square;

    fn rules(settings: &Settings) -> usize {
        settings.get(&SIZE)
    }

    fn parse(size: &usize, text: &str) -> Result<Square> {
        Square::from_link(*size, text)
    }

    fn read(_: &usize, text: &str, hints: Hints) -> Result<Reading<Square>> {
        read::file(text, hints)
    }

    fn check(_: &Instance<Self>, square: &Square) -> Verdict {
        check::verdict(square)
    }

    fn draw(_: &Instance<Self>, square: &Square) -> String {
        let cell = |number| if number == 0 { "  .".into() } else { format!("{number:3}") };
        square.written(cell, "", "\n") + "\n"
    }
}

impl Show for MagicSquare {
    fn layers(instance: &Instance<Self>, square: &Square) -> Vec<Layer> {
        picture::layers(square, instance.given)
    }
}

impl Play for MagicSquare {
    fn pieces(_: &Instance<Self>, square: &Square) -> Vec<Piece> {
        super::numbers_as_pieces(&square.cells)
    }
}

impl Count for MagicSquare {
    fn counter(instance: &Instance<Self>) -> Result<impl Counter<Position = Square> + use<>> {
        count::counter(instance.given.clone())
    }
}

impl Refute for MagicSquare {
    fn broken_rule(instance: &Instance<Self>) -> Option<String> {
        if let Some(problem) = check::verdict(instance.given).problems.first() {
            return Some(format!("the given numbers already break a rule. {problem}."));
        }
        // Evolution would look for ever for another square where there is none.
        let is_in_doubt =
            instance.solver.name != exact::INFO.name && !seen_solutions(instance).ok()?.is_empty();
        is_in_doubt.then(|| exact::quick_proof(instance))?
    }
}

impl Advise for MagicSquare {
    fn advice(instance: &Instance<Self>) -> Option<Advice> {
        let text = "These numbers may have no completion, which evolution cannot prove.";
        let is_doubtful = instance.solver.name != exact::INFO.name && !instance.given.is_blank();
        is_doubtful.then(|| Advice { text: text.into(), solver: Some(exact::INFO.name) })
    }
}

/// The solutions that a search for another one must pass over.
fn seen_solutions(instance: &Instance<MagicSquare>) -> Result<Vec<Square>> {
    instance.seen(|square| {
        let mut pairs = instance.given.cells.iter().zip(&square.cells);
        let keeps_given = pairs.all(|(given, number)| *given == 0 || given == number);
        match keeps_given && check::verdict(&square).complete {
            true => Ok(square),
            false => Err(Error::new("it holds a square that is no solution")),
        }
    })
}
