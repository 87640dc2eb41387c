//! Local search for as many points as will fit, where 2N are out of reach.
//!
//! Add a point wherever nothing blocks it. Once there is no such cell, take one that only a single
//! pair blocks, and move a point of that pair there. The count stays the same, but other cells may
//! come free. When those moves only go round in circles, take a point off. The board breaks no rule
//! at any time, and the best one so far is kept.

mod blocking;
mod picture;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::NoThree;
use super::board::{Board, LARGEST_SIZE};
use super::orbits::Orbits;
use crate::engine::{
    Event, EventKind, Instance, Outcome, Picture, Random, Restart, Result, Setting, Solver,
    SolverInfo, Spot, Step,
};
use crate::geometry::symmetry::Class;
use blocking::{Blocking, Place};

pub const INFO: SolverInfo = SolverInfo {
    name: "most-points",
    title: "Most points",
    summary: "Adds a point wherever one fits, and moves points about to make room (local search). \
              It keeps its best board, and goes on until it is stopped or has 2N.",
    credit: "The method is local search with sideways moves, as for independent sets in a graph.",
    pseudocode: &[
        ("start", "keep the pins, and count the pairs that block each cell"),
        ("", "repeat:"),
        ("add", "  if some cell is free, put a point there"),
        ("swap", "  else move a point to a cell that only its own pair blocks (a sideways move)"),
        ("kick", "  if those moves go round in circles, take a point off"),
        ("solved", "  if there are 2N points: solved"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_SIZE),
    settings: &[QUARTER_TURN.info],
    presets: &[],
    step_name: "move",
    round_name: None,
    events: |_| &[EventKind::Best],
    panels: &[picture::PROGRESS],
};

const QUARTER_TURN: Setting<bool> = Setting::flag("quarter-turn", true).described(
    "Quarter turn",
    "Place points in fours, where there are no pins. That finds more of them on a large board.",
);

/// An odd board has room for only 2N − 2 points in fours. Below this size, all 2N may be found.
const SMALLEST_ODD_IN_FOURS: usize = 21;
/// After so many sideways moves in a row to places that were tried before, a point is taken off.
const PATIENCE: u32 = 20;

#[derive(Clone, Copy)]
enum Move {
    Added(Place),
    Swapped {
        to: Place,
        from: Place,
    },
    Kicked(Place),
    /// Only pins were in the way.
    Held(Place),
}

#[derive(Clone)]
pub struct MostPoints {
    pins: Board,
    /// The pins are the first places that it has taken.
    board: Blocking,
    /// The latest of the fullest boards.
    best: Vec<Place>,
    /// The steps at which it grew, and its points then.
    records: Vec<(u64, usize)>,
    random: Random,
    steps: u64,
    last_move: Option<Move>,
    /// For each place, the step at which a sideways move last touched it.
    touched_at: Vec<u64>,
    kicked_at: u64,
    stale_moves: u32,
}

impl Solver for MostPoints {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.steps += 1;
        if self.points() < 2 * self.pins.size() {
            self.last_move = self.make_move();
        }
        if self.board.taken.len() >= self.best.len() {
            let has_grown = self.board.taken.len() > self.best.len();
            self.best.clone_from(&self.board.taken);
            self.records.extend(has_grown.then_some((self.steps, self.points())));
        }
        match self.last_move {
            _ if self.points() == 2 * self.pins.size() => Step::solved(),
            None => Step::end(Outcome::Finished, "no point can join the pins, and none may move."),
            Some(_) => Step::Continue,
        }
    }

    fn position(&self) -> Board {
        self.board.places.board_of(&self.best)
    }

    fn line(&self) -> &'static str {
        match self.last_move {
            _ if self.points() == 2 * self.pins.size() => "solved",
            None => "start",
            Some(Move::Added(_)) => "add",
            Some(Move::Swapped { .. } | Move::Held(_)) => "swap",
            Some(Move::Kicked(_)) => "kick",
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.steps > 0 && self.records.last().is_some_and(|record| record.0 == self.steps) {
            report(Event::NewBest);
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}

impl MostPoints {
    /// Of the best board.
    fn points(&self) -> usize {
        self.best.len() * self.board.places.turns().len()
    }

    fn make_move(&mut self) -> Option<Move> {
        if let Some(place) = self.board.draw_free(&mut self.random) {
            return Some(self.add(place));
        }
        let is_stuck = self.stale_moves >= PATIENCE;
        match if is_stuck { None } else { self.board.draw_nearly_free(&mut self.random) } {
            Some((place, None)) => Some(self.add(place)),
            Some((place, Some(pair))) => Some(self.swap(place, pair)),
            None => self.kick(),
        }
    }

    fn add(&mut self, place: Place) -> Move {
        self.board.add(place);
        Move::Added(place)
    }

    fn swap(&mut self, place: Place, mut pair: [Place; 2]) -> Move {
        self.random.shuffle(&mut pair);
        let is_pinned = |it: &Place| self.board.taken[..self.pins.points().len()].contains(it);
        pair.sort_by_key(is_pinned);
        if is_pinned(&pair[0]) {
            self.stale_moves += 1;
            return Move::Held(place);
        }
        let is_new = self.touched_at[usize::from(place)] <= self.kicked_at;
        self.stale_moves = if is_new { 0 } else { self.stale_moves + 1 };
        [place, pair[0]].into_iter().for_each(|it| self.touched_at[usize::from(it)] = self.steps);
        self.board.remove(pair[0]);
        self.board.add(place);
        Move::Swapped { to: place, from: pair[0] }
    }

    fn kick(&mut self) -> Option<Move> {
        (self.kicked_at, self.stale_moves) = (self.steps, 0);
        let own = &self.board.taken[self.pins.points().len()..];
        let Some(&place) = own.get(self.random.below(own.len())) else {
            // What was last taken off may be all that fits.
            return (self.best.len() > self.pins.points().len())
                .then(|| self.add(self.best[self.pins.points().len()]));
        };
        self.board.remove(place);
        Some(Move::Kicked(place))
    }
}

pub fn start(instance: &Instance<NoThree>, restart: Restart) -> Result<MostPoints> {
    let (size, pins) = (instance.rules, instance.given);
    let is_in_fours = instance.settings.get(&QUARTER_TURN)
        && (size.is_multiple_of(2) || size >= SMALLEST_ODD_IN_FOURS)
        && pins.points().is_empty();
    let class = if is_in_fours { Class::Rot4 } else { Class::Iden };
    let places = Arc::new(Orbits::new(size, class, class.groups()[0]));
    let mut board = Blocking::new(Arc::clone(&places));
    pins.points().iter().for_each(|&pin| board.add(places.at(pin)));
    Ok(MostPoints {
        pins: pins.clone(),
        best: board.taken.clone(),
        board,
        records: vec![(0, pins.points().len())],
        random: restart.random,
        steps: 0,
        last_move: None,
        touched_at: vec![0; places.all.len()],
        kicked_at: 0,
        stale_moves: 0,
    })
}
