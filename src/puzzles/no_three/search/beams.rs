//! A hunt by one beam after another.
//!
//! Before the tree makes its next choice, a [`Beam`] searches below it, a level in each move. If the
//! beam dies, the choice is skipped. If it completes a board, the tree follows it there.

use std::cell::Cell;

use super::beam::{Beam, MOST_FREE, Progress, Room};
use super::instructions::Instructions;
use super::tree::{Cause, Move, Tree};
use crate::engine::Random;
use crate::puzzles::no_three::orbits::OrbitId;

/// A beam does about so much work for each board that it can hold at a time.
const WORK_PER_WIDTH: u64 = 125;
/// A wider beam gains next to nothing, and needs more memory.
const WIDEST: u64 = 4000;

#[derive(Clone)]
pub struct Beams {
    instructions: Instructions,
    notches: u32,
    random: Random,
    pub beam: Option<Beam>,
    room: Room,
    /// The orbits of the last solution that a beam has found.
    solution: Vec<OrbitId>,
    /// Those of the fullest board that a beam has reached.
    pub fullest: Vec<OrbitId>,
    /// These two are of the beams that are over.
    boards_seen: u64,
    work: u64,
}

thread_local! {
    /// That of the last restart. Fresh memory from the system would cost a fifteenth of the time.
    static SPARE_ROOM: Cell<Room> = Cell::default();
}

impl Drop for Beams {
    fn drop(&mut self) {
        _ = SPARE_ROOM.try_with(|spare| spare.set(std::mem::take(&mut self.room)));
    }
}

impl Beams {
    pub fn new(instructions: Instructions, notches: u32, random: Random) -> Self {
        let (room, (solution, fullest, boards_seen, work)) =
            (SPARE_ROOM.take(), Default::default());
        Self {
            instructions,
            notches,
            random,
            beam: None,
            room,
            solution,
            fullest,
            boards_seen,
            work,
        }
    }

    pub fn boards_seen(&self) -> u64 {
        self.boards_seen + self.beam.as_ref().map_or(0, Beam::boards_seen)
    }

    pub fn work(&self) -> u64 {
        self.work + self.beam.as_ref().map_or(0, Beam::work)
    }

    /// `budget` is about the work that a new beam may take.
    pub fn make_move(&mut self, tree: &mut Tree, budget: u64) -> Move {
        if self.beam.is_none() {
            let Some(first) = self.choice_to_try(tree) else { return tree.make_move(None) };
            let width = WIDEST.min(budget / WORK_PER_WIDTH) as usize;
            self.beam = Some(Beam::new(
                tree.node().clone(),
                first,
                width,
                self.notches,
                self.random.bits(),
            ));
        }
        let beam = self.beam.as_mut().expect("one was begun");
        match beam.advance(&tree.space, &mut self.room, self.instructions) {
            Progress::Alive => Move::Beamed,
            Progress::Solved(orbits) => {
                self.solution = orbits;
                self.end_beam();
                tree.make_move(None)
            }
            Progress::Died => {
                let cause = Cause::BeamDied(self.end_beam());
                Move::DeadEnd(tree.skip_choice(), cause)
            }
        }
    }

    /// Gives how many boards it has seen.
    pub fn end_beam(&mut self) -> u64 {
        let Some(beam) = self.beam.take() else { return 0 };
        let seen = beam.boards_seen();
        (self.boards_seen, self.work) = (self.boards_seen + seen, self.work + beam.work());
        if beam.best.len() > self.fullest.len() {
            self.fullest = beam.best;
        }
        seen
    }

    /// The tree's next choice, unless it needs no beam or is too large for one.
    fn choice_to_try(&self, tree: &mut Tree) -> Option<OrbitId> {
        let is_known = |orbit: &OrbitId| self.solution.contains(orbit);
        let onward = tree.untried().iter().copied().find(is_known);
        if let Some(orbit) = onward.filter(|_| tree.node().placed.iter().all(is_known)) {
            tree.put_first(orbit);
            return None;
        }
        tree.untried().first().copied().filter(|_| tree.node().free.len() < MOST_FREE)
    }
}
