//! A depth-first walk through the boards of one symmetry, one move at a time.
//!
//! Each level fills a place in the tightest lane. The walk starts with [`Wide`] levels, and goes
//! over to the much quicker [`narrow`] ones as soon as the free orbits fit their bit sets.

use std::sync::Arc;

use super::guess::Guesser;
use super::narrow::{self, Subtree};
use super::wide::Wide;
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Placed(OrbitId),
    /// The orbit was tried and left this lane unable to fill; with no lane, it made three in line.
    DeadEnd(OrbitId, Option<LaneId>),
    TookBack(OrbitId),
    /// The board has its 2N points. The walk can go on from here.
    Complete,
    Exhausted,
}

/// Some moves in a row.
pub struct Stretch {
    pub moves: u64,
    pub dead_ends: u64,
    pub last: Move,
}

/// How far one level has got with its choices. A level that guesses has no lane.
pub struct Branch {
    pub lane: Option<LaneId>,
    pub tried: usize,
    pub choices: usize,
}

#[derive(Clone)]
pub struct Tree {
    pub orbits: Arc<Orbits>,
    /// By the pins and the wide levels.
    placed: Vec<OrbitId>,
    wide: Vec<Wide>,
    narrow: Option<Box<dyn Subtree>>,
    /// With one, the walk leaves out most of the tree, and its end proves nothing.
    guesser: Option<Guesser>,
    /// The pins alone make a complete board, which has yet to be reported.
    starts_complete: bool,
}

impl Tree {
    /// `order` lists every orbit. `None` means that the pins and their images break the rule.
    pub fn new(
        orbits: Arc<Orbits>,
        pins: &Board,
        order: Vec<OrbitId>,
        guesser: Option<Guesser>,
    ) -> Option<Self> {
        let mut level = Wide::new(order, orbits.needs().to_vec());
        let mut placed = Vec::new();
        for pin in pins.points().iter().map(|&pin| orbits.at(pin)) {
            if !placed.contains(&pin) {
                level = level.after(pin, &placed, &orbits)?;
                placed.push(pin);
            }
        }
        let mut tree = Self {
            orbits,
            placed,
            wide: Vec::new(),
            narrow: None,
            guesser,
            starts_complete: false,
        };
        tree.starts_complete = tree.descend(level) == Ok(true);
        Some(tree)
    }

    /// Makes at least one move and at most `limit`. It stops at `Complete`, and at `Exhausted`.
    /// It also stops when it has backed up to fewer than `floor` orbits.
    pub fn run(&mut self, limit: u64, floor: usize) -> Stretch {
        let Some(narrow) = &mut self.narrow else {
            let last = self.wide_move();
            return Stretch { moves: 1, dead_ends: matches!(last, Move::DeadEnd(..)).into(), last };
        };
        let mut stretch = narrow.run(limit, floor.saturating_sub(self.placed.len()));
        if stretch.last == Move::Exhausted {
            self.narrow = None;
            stretch.last = self.take_back();
        }
        stretch
    }

    fn wide_move(&mut self) -> Move {
        if std::mem::take(&mut self.starts_complete) {
            return Move::Complete;
        }
        let Some((orbit, level)) =
            self.wide.last_mut().and_then(|level| Some((level.next_choice()?, level)))
        else {
            self.wide.pop();
            return self.take_back();
        };
        let Some(next) = level.after(orbit, &self.placed, &self.orbits) else {
            return Move::DeadEnd(orbit, None);
        };
        self.placed.push(orbit);
        match self.descend(next) {
            Ok(true) => Move::Complete,
            Ok(false) => Move::Placed(orbit),
            Err(lane) => Move::DeadEnd(self.placed.pop().unwrap_or(orbit), Some(lane)),
        }
    }

    /// Says whether the board is complete. The error is a lane that cannot be filled.
    fn descend(&mut self, mut level: Wide) -> Result<bool, LaneId> {
        let is_complete = level.open_lanes().next().is_none();
        if !is_complete {
            level.choose_lane(&self.orbits)?;
            if narrow::fits(&level, &self.orbits) {
                let guesser = self.guesser.as_mut().map(Guesser::fork);
                self.narrow = Some(narrow::below(&level, &self.placed, &self.orbits, guesser)?);
                return Ok(false);
            }
            if let Some(guesser) =
                self.guesser.as_mut().filter(|it| it.guesses_left(self.placed.len()) > 0)
            {
                level.guess(guesser);
            }
        }
        self.wide.push(level);
        Ok(is_complete)
    }

    /// Leaves a level that is used up.
    fn take_back(&mut self) -> Move {
        if self.wide.is_empty() {
            Move::Exhausted
        } else {
            self.placed.pop().map_or(Move::Exhausted, Move::TookBack)
        }
    }

    /// Leaves the deepest level's remaining choices untried.
    pub fn skip_level(&mut self) {
        match (&mut self.narrow, self.wide.last_mut()) {
            (Some(narrow), _) => narrow.skip_level(),
            (None, Some(level)) => level.skip(),
            (None, None) => {}
        }
    }

    /// How many orbits are placed.
    pub fn depth(&self) -> usize {
        self.placed.len() + self.narrow.as_ref().map_or(0, |narrow| narrow.depth())
    }

    pub fn guesses(&self) -> bool {
        self.guesser.is_some()
    }

    pub fn placed(&self) -> Vec<OrbitId> {
        self.placed
            .iter()
            .copied()
            .chain(self.narrow.iter().flat_map(|narrow| narrow.placed()))
            .collect()
    }

    pub fn board(&self) -> Board {
        Board::new(self.orbits.size, self.orbits.cells_of(self.placed()))
    }

    pub fn free(&self) -> Vec<OrbitId> {
        match (&self.narrow, self.wide.last()) {
            (Some(narrow), _) => narrow.free(),
            (None, Some(level)) => level.free.clone(),
            (None, None) => Vec::new(),
        }
    }

    /// From the top down.
    pub fn branches(&self) -> Vec<Branch> {
        self.wide
            .iter()
            .map(Wide::branch)
            .chain(self.narrow.iter().flat_map(|narrow| narrow.branches()))
            .collect()
    }

    /// The share that is behind of the subtree so many levels down, as if the branches of a level
    /// were all alike.
    pub fn progress_below(&self, levels: usize) -> f64 {
        let (mut done, mut share) = (0.0, 1.0);
        for branch in self.branches().iter().skip(levels).filter(|branch| branch.choices > 0) {
            share /= branch.choices as f64;
            done += share * branch.tried.saturating_sub(1) as f64;
        }
        done
    }
}
