//! Beam search, for a tree that is far too large to finish.
//!
//! Take some thousands of boards with eight orbits each. List the ways to place a ninth on each of
//! them, and estimate how many solutions every way leads to. Keep the best few thousand, drop the
//! rest, and go on to the tenth. Solutions may be among those dropped, so a beam proves nothing.
//!
//! - [`estimate`] ranks the choices, and [`shape`] says how many of them to keep.
//! - [`expand`] makes the next [`level`] of those that are kept.
//! - Where few orbits are left free, an [`endgame`] tries all that lies below a board.
//! - A node is a conflict [`graph`], which [`lines`] keeps up, with its constraints ([`lanes`]).

mod endgame;
mod estimate;
mod expand;
#[cfg(test)]
mod fit;
mod graph;
mod lanes;
mod level;
mod lines;
mod shape;
#[cfg(test)]
mod tests;
mod transpose;

use super::instructions::Instructions;
use super::node::{Node, SearchSpace};
use crate::engine::Random;
use crate::puzzles::no_three::orbits::OrbitId;
use expand::Expander;
use level::Level;
use shape::Shape;

/// A beam starts from a node with fewer free orbits, such as a blank 64×64 under a quarter turn.
pub const MOST_FREE: usize = 1024;

/// In placements of the look-ahead, which on a large board wait for their table.
const BOARD_COST: u64 = 75;
const ENDGAME_PLACEMENTS_IN_ONE: u64 = 5;

pub enum Progress {
    Alive,
    /// With all its orbits.
    Solved(Vec<OrbitId>),
    Died,
}

#[derive(Clone)]
pub struct Beam {
    top: Node,
    /// The orbit that all its boards place first.
    first: OrbitId,
    shape: Shape,
    seed: u64,
    /// How many orbits its boards have placed below the top.
    depth: usize,
    /// How many boards it holds, and how many choices they were picked from.
    pub boards: usize,
    pub picked_from: usize,
    /// How many more were picked, and have been finished by their endgames.
    pub finished: usize,
    /// All the orbits of the most promising one.
    pub best: Vec<OrbitId>,
    /// How many boards it has made in all, and how many placements their endgames took.
    made: u64,
    placements: u64,
}

/// What a beam works in. It is handed on to the next one, to spare the allocations.
#[derive(Default)]
pub struct Room {
    expander: Option<Box<Expander>>,
    level: Level,
    next: Level,
}

/// A checkpoint leaves it out: it is large, and the beam can work it out again.
impl Clone for Room {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Beam {
    /// `width` is the most boards that it holds at a time, and `notches` make it less choosy.
    pub fn new(top: Node, first: OrbitId, width: usize, notches: u32, seed: u64) -> Self {
        let shape = Shape::new(width, notches, &top);
        let best = top.placed.clone();
        Self {
            top,
            first,
            shape,
            seed,
            depth: 0,
            boards: 1,
            picked_from: 1,
            finished: 0,
            best,
            made: 0,
            placements: 0,
        }
    }

    /// With those of its endgames.
    pub fn boards_seen(&self) -> u64 {
        self.made + self.placements
    }

    pub fn work(&self) -> u64 {
        self.made * BOARD_COST + self.placements / ENDGAME_PLACEMENTS_IN_ONE
    }

    /// Places one more orbit on the boards, and keeps the best results.
    pub fn advance(
        &mut self,
        space: &SearchSpace,
        room: &mut Room,
        with: Instructions,
    ) -> Progress {
        if self.depth == 0 || room.expander.is_none() {
            let expander = room.expander.insert(Expander::new(space, &self.top, estimate::WEIGHTS));
            room.level = expander.first_level(space, &self.top, self.first);
            (0..self.depth).for_each(|_| _ = self.go_down(room, with));
        }
        self.picked_from = room.level.choices.len();
        let solution = self.go_down(room, with);
        self.made += room.next.choices.len() as u64;
        let expander = room.expander.as_ref().expect("it was made");
        self.placements = expander.endgame.placements;
        if let Some(path) = solution {
            return Progress::Solved([&self.top.placed[..], &path].concat());
        }
        let Some(best) = room.level.choices.iter().max_by_key(|choice| choice.score) else {
            if let Some((_, path)) = &expander.nearest {
                self.best = self.top.after_all(path, space).placed;
            }
            return Progress::Died;
        };
        self.best = [&self.top.placed, room.level.path(best.node.into())].concat();
        (self.depth, self.boards) = (self.depth + 1, room.level.nodes.len());
        self.finished = room.level.finished;
        Progress::Alive
    }

    /// Leaves the level that it has used up in `room.next`. Gives the path to a solution.
    fn go_down(&self, room: &mut Room, instructions: Instructions) -> Option<Vec<OrbitId>> {
        let Room { expander, level, next } = room;
        self.shape.narrow(level, Random::new(self.seed, level.depth as u64));
        let expander = expander.as_mut()?;
        expander.endgame.begin_level();
        let solution = expander.expand(level, next, instructions);
        std::mem::swap(level, next);
        solution
    }
}
