//! A depth-first walk through all boards of one symmetry, one move at a time.
//!
//! Each level fills a place in the tightest lane. The walk starts with [`Wide`] levels, and goes
//! over to [`Narrow`] as soon as the free orbits fit a bit set.

use std::sync::Arc;

use super::narrow::Narrow;
use super::set::CAPACITY;
use super::table::Candidates;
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

/// How far one level has got with its choices.
pub struct Branch {
    pub lane: Option<LaneId>,
    pub tried: usize,
    pub choices: usize,
}

#[derive(Clone)]
pub struct Tree {
    pub orbits: Arc<Orbits>,
    placed: Vec<OrbitId>,
    wide: Vec<Wide>,
    narrow: Option<Narrow>,
    /// The pins alone make a complete board, which has yet to be reported.
    starts_complete: bool,
}

impl Tree {
    /// `order` lists every orbit. `None` means that the pins and their images break the rule.
    pub fn new(orbits: Orbits, pins: &Board, order: Vec<OrbitId>) -> Option<Self> {
        let mut level = Wide::new(order, orbits.needs());
        let mut placed = Vec::new();
        for pin in pins.points().iter().map(|&pin| orbits.at(pin)) {
            if !placed.contains(&pin) {
                level = level.after(pin, &placed, &orbits)?;
                placed.push(pin);
            }
        }
        let orbits = Arc::new(orbits);
        let mut tree =
            Self { orbits, placed, wide: Vec::new(), narrow: None, starts_complete: false };
        tree.starts_complete = tree.descend(level).is_ok() && tree.is_complete();
        Some(tree)
    }

    #[inline(always)]
    pub fn step(&mut self) -> Move {
        let tried = match &mut self.narrow {
            Some(narrow) => narrow.try_next().map(|(orbit, result)| (orbit, result.map_err(Some))),
            None => self.try_next_wide(),
        };
        match tried {
            Some((orbit, Ok(()))) => {
                self.placed.push(orbit);
                if self.is_complete() { Move::Complete } else { Move::Placed(orbit) }
            }
            Some((orbit, Err(lane))) => Move::DeadEnd(orbit, lane),
            None if std::mem::take(&mut self.starts_complete) => Move::Complete,
            None => self.back_up(),
        }
    }

    #[inline(never)]
    fn try_next_wide(&mut self) -> Option<(OrbitId, Result<(), Option<LaneId>>)> {
        let level = self.wide.last_mut()?;
        let orbit = level.next_choice()?;
        let Some(next) = level.after(orbit, &self.placed, &self.orbits) else {
            return Some((orbit, Err(None)));
        };
        self.placed.push(orbit);
        let result = self.descend(next);
        self.placed.pop();
        Some((orbit, result.map_err(Some)))
    }

    fn descend(&mut self, mut level: Wide) -> Result<(), LaneId> {
        if level.free.len() > CAPACITY {
            level.choose_lane(&self.orbits)?;
            self.wide.push(level);
        } else {
            let candidates = Candidates::new(Arc::clone(&self.orbits), level.free);
            self.narrow = Some(Narrow::new(candidates, &self.placed, &level.needs)?);
        }
        Ok(())
    }

    #[inline(always)]
    fn back_up(&mut self) -> Move {
        if !self.narrow.as_mut().is_some_and(Narrow::back_up) {
            if self.narrow.take().is_none() {
                self.wide.pop();
            }
            if self.wide.is_empty() {
                return Move::Exhausted;
            }
        }
        Move::TookBack(self.placed.pop().expect("each level below the first has placed an orbit"))
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        self.narrow.as_ref().is_some_and(Narrow::is_complete)
    }

    pub fn board(&self) -> Board {
        Board::new(self.orbits.size, self.orbits.cells_of(self.placed.iter().copied()))
    }

    pub fn placed(&self) -> &[OrbitId] {
        &self.placed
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
            .chain(self.narrow.iter().flat_map(Narrow::branches))
            .collect()
    }

    /// The share of the tree that is behind, as if the branches of a level were all alike.
    pub fn progress(&self) -> f64 {
        let (mut done, mut share) = (0.0, 1.0);
        for branch in self.branches().iter().filter(|branch| branch.choices > 0) {
            share /= branch.choices as f64;
            done += share * branch.tried.saturating_sub(1) as f64;
        }
        done
    }
}
