//! Counts every completion of the placed queens, by walking the whole backtracking tree.

use super::board::{Board, LARGEST_EXACT_SIZE};
use super::tree::{Move, Tree};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{Counter, Tally};
use crate::geometry::symmetry::Transform;

/// The branches at this depth are dealt out to the parts in turn.
const DEALT_AT: usize = 3;

pub struct Count {
    tree: Tree,
    tally: Tally,
    part: u64,
    parts: u64,
    dealt: u64,
}

impl Count {
    pub fn new(placed: Board) -> Result<Self> {
        if placed.size() > LARGEST_EXACT_SIZE {
            return Err(Error::new(format!("counting takes sizes up to {LARGEST_EXACT_SIZE}")));
        }
        // Placed queens break the symmetry.
        let tally = Tally { classes: placed.queens().is_empty().then_some(0), ..Tally::default() };
        Ok(Self { tree: Tree::new(placed, true, None), tally, part: 0, parts: 1, dealt: 0 })
    }
}

impl Counter for Count {
    fn run(&mut self, limit: u64, mut found: Option<&mut dyn FnMut(String)>) -> bool {
        for _ in 0..limit {
            match self.tree.step() {
                Move::Placed(_) | Move::Shifted(_) if self.tree.choices.len() == DEALT_AT => {
                    self.dealt += 1;
                    if self.dealt % self.parts != self.part {
                        self.tree.retreat();
                    }
                }
                Move::Complete if self.tree.choices.len() >= DEALT_AT || self.part == 0 => {
                    let board = self.tree.board();
                    self.tally.solutions += 1;
                    if let Some(classes) = &mut self.tally.classes {
                        *classes += u64::from(is_first_of_its_class(&board));
                    }
                    if let Some(found) = &mut found {
                        found(board.to_link());
                    }
                }
                Move::Exhausted => {
                    self.tally.progress = 1.0;
                    return true;
                }
                _ => {}
            }
        }
        self.tally.progress = self.tally.progress.max(self.tree.progress());
        false
    }

    fn keep_part(&mut self, part: u64, parts: u64) {
        (self.part, self.parts) = (part, parts);
    }

    fn tally(&self) -> Tally {
        self.tally
    }
}

fn is_first_of_its_class(board: &Board) -> bool {
    Transform::ALL.into_iter().all(|transform| {
        let image = board.queens().iter().map(|&queen| transform.apply(queen, board.size()));
        board.queens() <= Board::new(board.size(), image).queens()
    })
}
