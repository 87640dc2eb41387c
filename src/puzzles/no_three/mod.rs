//! No three in line: place 2N points on an N×N grid so that no straight line holds three.

mod advice;
mod axes;
pub mod board;
mod check;
mod clauses;
pub mod collection;
mod construction;
mod hint;
pub mod inspect;
mod most_points;
mod network;
mod orbits;
mod rays;
mod read;
mod rules;
pub mod sampling;
mod search;
mod task;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use crate::engine::{
    Adapter, AnyPuzzle, Count, Counter, Error, Hints, Instance, PassOver, Piece, Play, Puzzle,
    Reading, Refute, Resize, Result, Scale, Score, Setting, Settings, Verdict,
};
use crate::geometry::symmetry::Class;
use crate::sat::encoding::{Decode, Encode};
use crate::sat::exercise::run::{has_own_clauses, own_clauses};
use crate::sat::export::{self, DIMACS};
use crate::sat::spec;
use board::{Board, LARGEST_SIZE, SMALLEST_SIZE};
use orbits::SYMMETRY;

const SIZE: Setting<usize> =
    Setting::size(SMALLEST_SIZE..=LARGEST_SIZE, 10).described("Size", "The side of the board, N.");

/// π/√3. They conjecture that a large board holds no more than about this times N.
const GUY_AND_KELLY: f64 = 1.8138;

pub struct NoThree;

pub fn puzzle() -> AnyPuzzle {
    let goal =
        "Place two points in every row, so that no straight line, of any slope, holds three.";
    let adapter = Adapter::<NoThree>::new("no-three", "No three in line", goal)
        .setting(SIZE)
        .passing_over(PassOver::Latest)
        .solver(search::INFO, search::start)
        .solver(network::INFO, network::start)
        .solver(sampling::METHOD_A, sampling::start_method_a)
        .solver(sampling::METHOD_B, sampling::start_method_b)
        .solver(sampling::METHOD_C, sampling::start_method_c)
        .solver(sampling::HEAT_GUIDED, sampling::start_heat_guided)
        .solver(most_points::INFO, most_points::start)
        .solver(construction::ERDOS, construction::parabola)
        .solver(construction::HJSW, construction::hyperbola)
        .solver(clauses::info(spec::cdcl), spec::start_cdcl)
        .solver(clauses::info(spec::dpll), spec::start_dpll);
    let add = |adapter: Adapter<_>, (format, write): (_, write::Write)| {
        adapter.format(format, move |instance: &Instance<NoThree>| write(instance.given))
    };
    write::FORMATS
        .into_iter()
        .fold(adapter, add)
        .format(DIMACS, export::dimacs)
        .playable()
        .coaching()
        .countable()
        .resizable()
        .refutable()
        .advising()
        .scoring()
        .finish()
}

impl Puzzle for NoThree {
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

    fn check(_: &Instance<Self>, board: &Board) -> Verdict {
        check::verdict(board)
    }

    fn draw(_: &Instance<Self>, board: &Board) -> String {
        board.drawn()
    }
}

impl Play for NoThree {
    fn pieces(_: &Instance<Self>, board: &Board) -> Vec<Piece> {
        board.points().iter().map(|cell| Piece::on("point", cell)).collect()
    }
}

impl Score for NoThree {
    const SCALE: Scale = Scale {
        noun: "point",
        solvers: &[most_points::INFO.name, construction::ERDOS.name, construction::HJSW.name],
        yardsticks: &[("2N, the most that fit", 2.0), ("1.81 N, Guy and Kelly", GUY_AND_KELLY)],
    };

    fn score(board: &Board) -> usize {
        board.points().len()
    }
}

impl Count for NoThree {
    const SETTINGS: &[&str] = &[SYMMETRY.info.name];

    fn counter(instance: &Instance<Self>) -> Result<impl Counter<Position = Board> + use<>> {
        let (size, largest) = (instance.rules, search::LARGEST_SIZE);
        if size > largest {
            return Err(Error::new(format!("counting takes sizes up to {largest}, not {size}")));
        }
        let class = instance.settings.get(&SYMMETRY).unwrap_or(Class::Iden);
        Ok(search::Count::new(instance.given.clone(), class))
    }
}

impl Resize for NoThree {
    fn resized(pins: &Board, &size: &usize) -> Board {
        // A solution for one size is no start for another.
        let kept = if check::verdict(pins).complete { &[] } else { pins.points() };
        Board::new(size, kept.iter().copied().filter(|pin| pin.is_on(size)))
    }
}

impl Refute for NoThree {
    fn broken_rule(instance: &Instance<Self>) -> Option<String> {
        let lines = check::crowded_lines(instance.given);
        Some(format!("the pinned points {} already.", check::in_words(lines.first()?)))
    }
}

impl Encode for NoThree {
    fn encode(instance: &Instance<Self>) -> Result<Arc<dyn Decode<Position = Board>>> {
        if has_own_clauses(instance) {
            return own_clauses(instance);
        }
        Ok(Arc::new(clauses::Clauses::of(instance)?))
    }
}
