//! Counts every solution, by walking the search's tree to its end.
//!
//! The subtrees a few levels down are dealt out in turn: first among the parts that run side by
//! side, then among the passes of each part. So every pass is a fair sample of the whole, and the
//! time so far says something honest about the time left.

use std::sync::Arc;

use super::tree::{Move, Tree};
use crate::engine::puzzle::{Counter, Tally};
use crate::engine::random::Random;
use crate::geometry::symmetry::{Class, Transform};
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{OrbitId, Orbits, parity_objection};

const PASSES: u64 = 13;
/// Levels below the pins at which the tree is dealt out.
const DEALING_DEPTH: usize = 3;

pub struct Count {
    pins: Board,
    class: Class,
    groups: &'static [&'static [Transform]],
    part: u64,
    parts: u64,
    /// Each group has its passes; this many are complete.
    passes_done: u64,
    walk: Option<Walk>,
    solutions: u64,
    classes: u64,
    /// The shares of the whole tree that the finished subtrees of this part add up to.
    share_done: f64,
}

struct Walk {
    tree: Tree,
    dealing_depth: usize,
    dealt: u64,
    /// The share of the whole tree that the subtree in hand stands for.
    share: f64,
}

impl Count {
    pub fn new(pins: Board, class: Class) -> Self {
        let groups =
            if parity_objection(class, pins.size()).is_some() { &[] } else { class.groups() };
        Self {
            pins,
            class,
            groups,
            part: 0,
            parts: 1,
            passes_done: 0,
            walk: None,
            solutions: 0,
            classes: 0,
            share_done: 0.0,
        }
    }

    fn passes(&self) -> u64 {
        PASSES * self.groups.len() as u64
    }

    fn group_index(&self) -> usize {
        (self.passes_done / PASSES) as usize
    }

    fn begin_pass(&self) -> Option<Walk> {
        let orbits = Orbits::new(self.pins.size(), self.class, self.groups[self.group_index()]);
        // In the order of the cells, the first subtrees would be unlike the rest.
        let mut order: Vec<OrbitId> = (0..orbits.all.len() as OrbitId).collect();
        Random::new(0, 0).shuffle(&mut order);
        let tree = Tree::new(Arc::new(orbits), &self.pins, order, None)?;
        Some(Walk { dealing_depth: tree.depth() + DEALING_DEPTH, tree, dealt: 0, share: 0.0 })
    }

    /// Walks on, and gives the moves made and any solution that they reached.
    fn advance(&mut self, limit: u64) -> (u64, Option<Board>) {
        self.walk = self.walk.take().or_else(|| self.begin_pass());
        let Some(Walk { tree, dealing_depth, dealt, share }) = &mut self.walk else {
            self.passes_done += 1;
            return (1, None);
        };
        let is_above = tree.depth() < *dealing_depth;
        if is_above {
            self.share_done += std::mem::take(share);
        }
        let stretch = tree.run(if is_above { 1 } else { limit }, *dealing_depth);
        let is_dealt =
            is_above && (stretch.last == Move::Complete || tree.depth() == *dealing_depth);
        *dealt += u64::from(is_dealt);
        if is_dealt
            && (*dealt % self.parts, *dealt / self.parts % PASSES)
                != (self.part, self.passes_done % PASSES)
        {
            tree.skip_level();
        } else if is_dealt && stretch.last != Move::Complete {
            *share =
                tree.branches()[..DEALING_DEPTH].iter().map(|it| 1.0 / it.choices as f64).product();
        } else if stretch.last == Move::Complete {
            return (stretch.moves, Some(tree.board()).filter(|board| tree.orbits.accepts(board)));
        } else if stretch.last == Move::Exhausted {
            (self.walk, self.passes_done) = (None, self.passes_done + 1);
        }
        (stretch.moves, None)
    }

    /// A board with both of a class's mirrors turns up once for each.
    fn was_counted(&self, board: &Board) -> bool {
        let keeps =
            |group: &&[Transform]| group.iter().all(|it| it.keeps(board.points(), board.size()));
        self.groups[..self.group_index()].iter().any(keeps)
    }

    /// Whether it is the first of its images that hold the pins, and so stands for them all.
    fn is_first_of_its_kind(&self, board: &Board) -> bool {
        board.images_holding(&self.pins).first() == Some(board)
    }
}

impl Counter for Count {
    fn run(&mut self, mut limit: u64, mut found: Option<&mut dyn FnMut(String)>) -> bool {
        while limit > 0 && self.passes_done < self.passes() {
            let (moves, solution) = self.advance(limit);
            limit -= moves;
            let Some(board) = solution.filter(|board| !self.was_counted(board)) else { continue };
            self.solutions += 1;
            self.classes += u64::from(self.is_first_of_its_kind(&board));
            if let Some(found) = &mut found {
                found(board.to_link());
            }
        }
        self.passes_done == self.passes()
    }

    fn keep_part(&mut self, part: u64, parts: u64) {
        (self.part, self.parts) = (part, parts);
    }

    fn tally(&self) -> Tally {
        let in_hand = self
            .walk
            .as_ref()
            .map_or(0.0, |walk| walk.share * walk.tree.progress_below(DEALING_DEPTH));
        let progress = if self.passes_done == self.passes() {
            1.0
        } else {
            ((self.share_done + in_hand) * self.parts as f64 / self.groups.len() as f64).min(0.999)
        };
        Tally { solutions: self.solutions, classes: Some(self.classes), progress }
    }
}
