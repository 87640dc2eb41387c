//! Counts every completion of the placed queens, by walking the whole backtracking tree.

use super::board::{Board, LARGEST_EXACT_SIZE};
use super::tree::{Move, NextRow, Tree};
use crate::engine::tally::Tally;
use crate::engine::{Counter, Error, Part, Result};
use crate::geometry::symmetry::{Class, Transform};

/// The branches at this depth are dealt out to the parts in turn; with many shards, deeper ones.
const DEALT_AT: usize = 3;

pub struct Count {
    tree: Tree,
    tally: Tally,
    part: Part,
    dealt: u64,
}

impl Count {
    pub fn new(placed: Board) -> Result<Self> {
        if placed.size() > LARGEST_EXACT_SIZE {
            return Err(Error::new(format!("counting takes sizes up to {LARGEST_EXACT_SIZE}")));
        }
        // Placed queens break the symmetry.
        let tally = Tally::of_boards(placed.queens().is_empty());
        Ok(Self {
            tree: Tree::new(placed, NextRow::Tightest, None),
            tally,
            part: Part::WHOLE,
            dealt: 0,
        })
    }
}

impl Counter for Count {
    type Position = Board;

    fn run(&mut self, limit: u64, mut found: Option<&mut dyn FnMut(Board)>) -> bool {
        let dealt_at = DEALT_AT + self.part.extra_depth(6);
        for _ in 0..limit {
            match self.tree.step() {
                Move::Placed(_) | Move::Shifted(_) if self.tree.choices.len() == dealt_at => {
                    self.dealt += 1;
                    if !self.part.takes(self.dealt) {
                        self.tree.retreat();
                    }
                }
                Move::Complete if self.tree.choices.len() >= dealt_at || self.part.is_first() => {
                    let board = self.tree.board();
                    let symmetry = Class::of(board.queens(), board.size()).name();
                    self.tally.add_board(symmetry, || is_first_of_its_class(&board));
                    if let Some(found) = &mut found {
                        found(board);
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

    fn keep_part(&mut self, part: Part) {
        self.part = part;
    }

    fn bookmark(&self) -> Option<Vec<u64>> {
        let columns = self.tree.choices.iter().map(|choice| choice.queen.column as u64);
        Some([self.dealt, self.tree.is_retreating.into()].into_iter().chain(columns).collect())
    }

    fn resume(&mut self, bookmark: &[u64], tally: Tally) -> Option<()> {
        let ([dealt, is_retreating], columns) = bookmark.split_first_chunk()?;
        columns.iter().try_for_each(|&column| self.tree.skip_to(column))?;
        (self.dealt, self.tree.is_retreating, self.tally) = (*dealt, *is_retreating != 0, tally);
        Some(())
    }

    fn tally(&self) -> Tally {
        self.tally.clone()
    }
}

fn is_first_of_its_class(board: &Board) -> bool {
    Transform::ALL.into_iter().all(|transform| {
        let image = board.queens().iter().map(|&queen| transform.apply(queen, board.size()));
        board.queens() <= Board::new(board.size(), image).queens()
    })
}
