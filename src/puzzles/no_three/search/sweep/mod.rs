//! Goes through a small subtree, with a batch of branches at each depth.
//!
//! It is the same backtracking with forward checking as in `tree.rs`, so read that first. For speed,
//! domains are bits in vector registers ([`bit_set`], [`layout`]), and many branches advance together.
//!
//! A walk along one branch waits at every node: for memory, and to learn whether it has met a dead
//! end, which no processor can predict. The branches of a batch do not depend on each other, so their
//! waits overlap. And there is nothing to predict: each result is written to the next batch, and a
//! dead end is simply written over.

mod batch;
mod bit_set;
mod layout;

use fearless_simd::prelude::*;

use super::threshold::Threshold;
use crate::puzzles::no_three::orbits::OrbitId;
use batch::{BATCH, Batch, Cursor, sets_in};
pub use batch::{Batches, DEEPEST};
use bit_set::member_bits;
pub use bit_set::{Registers, Shape, Vector, add_to, parts_of, set_bit, word};
pub use layout::{Bit, Candidate, Layout, Member};

pub enum SubtreeResult<Orbit> {
    /// So many placements were tried, and none led to a solution.
    NoSolution(u64),
    Solution(Vec<Orbit>),
    /// Nothing is known.
    TooLarge,
}

impl SubtreeResult<Candidate> {
    /// With all the orbits of a solution: those above the sweep, then those of its candidates.
    pub fn below(
        self,
        above: &[OrbitId],
        orbit: impl Fn(Candidate) -> OrbitId,
    ) -> SubtreeResult<OrbitId> {
        match self {
            Self::NoSolution(placements) => SubtreeResult::NoSolution(placements),
            Self::Solution(path) => SubtreeResult::Solution(
                above.iter().copied().chain(path.into_iter().map(orbit)).collect(),
            ),
            Self::TooLarge => SubtreeResult::TooLarge,
        }
    }
}

/// What a sweep has to be told of the puzzle. A `path` is what it has placed on the way to a node.
pub trait Rules<const V: usize, const BITS: usize> {
    /// Otherwise `place` is given none, which spares their copying.
    const READS_PATHS: bool;

    /// Forward checking: gives a node's set with all that the member at `bit` rules out and fills,
    /// and writes that to `into`.
    fn place<S: Simd>(
        &self,
        simd: S,
        set: &[Vector; V],
        path: &[Candidate],
        choice: (Bit, Member),
        into: &mut [Vector; V],
    ) -> Registers<S, V, BITS>;

    /// Whether a board that has filled all its constraints is a solution.
    fn accepts(&mut self, path: &[Candidate]) -> bool;
}

pub struct Sweep<'a, S, R, const V: usize, const BITS: usize> {
    simd: S,
    rules: R,
    layout: &'a Layout,
    /// With the depth of the top node.
    pub threshold: Option<(&'a mut Threshold, usize)>,
    pub placements: u64,
}

impl<'a, S: Simd, R: Rules<V, BITS>, const V: usize, const BITS: usize> Sweep<'a, S, R, V, BITS> {
    #[inline(always)]
    pub fn new(simd: S, layout: &'a Layout, rules: R) -> Self {
        Self { simd, rules, layout, threshold: None, placements: 0 }
    }

    /// Starts from the one node in the first batch, and always works on the deepest open batch.
    #[inline(always)]
    pub fn run(&mut self, room: &mut Batches, most_placements: u64) -> SubtreeResult<Candidate> {
        let (mut depth, mut arrivals) = (0, 1);
        loop {
            if room.by_depth.len() == depth + 1 {
                room.add_depth();
            }
            let batches = &mut room.by_depth[..];
            arrivals = self.prune(&mut batches[depth], depth, arrivals);
            if self.open(&mut batches[depth], arrivals)
                && let Some(path) = self.solution_in(&batches[..=depth], arrivals)
            {
                return SubtreeResult::Solution(path);
            }
            let Some(deepest) = batches[..=depth].iter().rposition(|batch| batch.open > 0) else {
                return SubtreeResult::NoSolution(self.placements);
            };
            if deepest == DEEPEST || self.placements > most_placements {
                return SubtreeResult::TooLarge;
            }
            let [batch, next, ..] = &mut batches[deepest..] else { unreachable!("room was made") };
            (depth, arrivals) = (deepest + 1, 0);
            while batch.open > 0 && arrivals + batch.open <= BATCH {
                arrivals = self.try_choices(batch, deepest, next, arrivals);
                self.move_on(batch);
            }
        }
    }

    /// Places one choice in each open node of a batch. Those that are no dead end join the
    /// `arrivals` in the next batch, and the new number of them is returned.
    #[inline(always)]
    fn try_choices(
        &mut self,
        batch: &mut Batch,
        depth: usize,
        next: &mut Batch,
        mut arrivals: usize,
    ) -> usize {
        let (sets, next_sets) = (sets_in::<V>(&mut batch.sets), sets_in::<V>(&mut next.sets));
        let mut still_open = 0;
        for index in 0..batch.open.min(BATCH) {
            let cursor = batch.cursors[index];
            batch.cursors[still_open % BATCH] = cursor;
            still_open += usize::from(cursor.has_next);

            let (node, arrival) = (usize::from(cursor.node) % BATCH, arrivals % BATCH);
            let (choice, path) = (self.layout.member(cursor.bit), &batch.paths[node]);
            next.origins[arrival] = cursor;
            if R::READS_PATHS {
                // Most paths are short.
                next.paths[arrival][..DEEPEST / 2].copy_from_slice(&path[..DEEPEST / 2]);
                if depth > DEEPEST / 2 {
                    next.paths[arrival] = *path;
                }
                next.paths[arrival][depth % DEEPEST] = choice.candidate;
            }
            let path = &path[..if R::READS_PATHS { depth } else { 0 }];
            let (set, into) = (&sets[node], &mut next_sets[arrival]);
            let after = self.rules.place(self.simd, set, path, (cursor.bit, choice), into);
            arrivals += usize::from(after.can_be_filled());
        }
        self.placements += std::mem::replace(&mut batch.open, still_open) as u64;
        arrivals
    }

    /// A choice that was tried is ruled out for the later ones, so that no board is reached twice.
    #[inline(always)]
    fn move_on(&self, batch: &mut Batch) {
        let (sets, mut open) = (sets_in::<V>(&mut batch.sets), 0);
        for index in 0..batch.open.min(BATCH) {
            let Cursor { node, bit, .. } = batch.cursors[index];
            let set = &mut sets[usize::from(node) % BATCH];
            set_bit(set, self.layout.member(bit).twin.into());
            set_bit(set, bit.into());
            let (cursor, is_open) = Self::first_choice(set, node, usize::from(bit) / BITS);
            batch.cursors[open % BATCH] = cursor;
            open += usize::from(is_open);
        }
        batch.open = open;
    }

    /// Opens the new nodes, each at its tightest constraint. Says whether any has none left.
    #[inline(always)]
    fn open(&self, batch: &mut Batch, arrivals: usize) -> bool {
        let mut open = 0;
        for (node, set) in sets_in::<V>(&mut batch.sets)[..arrivals].iter().enumerate() {
            let set_in_hand = Registers::<S, V, BITS>::load(self.simd, set);
            if let Some(word) = set_in_hand.tightest(&self.layout.ranks) {
                batch.cursors[open % BATCH] = Self::first_choice(set, node as u8, word).0;
                open += 1;
            }
        }
        batch.open = open;
        open < arrivals
    }

    /// The path to the first node of the last batch that is filled, and that the rules accept.
    #[inline(never)]
    fn solution_in(&mut self, batches: &[Batch], arrivals: usize) -> Option<Vec<Candidate>> {
        let last = batches.last()?;
        let mut open = last.cursors[..last.open].iter().map(|cursor| cursor.node).peekable();
        (0..arrivals as u8).filter(|node| open.next_if_eq(node).is_none()).find_map(|mut node| {
            let path = &mut [0; DEEPEST][..batches.len() - 1];
            for (placed, batch) in path.iter_mut().zip(&batches[1..]).rev() {
                let origin = batch.origins[usize::from(node)];
                (*placed, node) = (self.layout.member(origin.bit).candidate, origin.node);
            }
            self.rules.accepts(path).then(|| path.to_vec())
        })
    }

    /// Drops the new nodes that fall short of the threshold, if there is one. Gives how many are left.
    #[inline(always)]
    fn prune(&mut self, batch: &mut Batch, depth: usize, arrivals: usize) -> usize {
        let Some((threshold, top)) = &mut self.threshold else { return arrivals };
        if depth == 0 || arrivals == 0 || !threshold.prunes_at(*top + depth) {
            return arrivals;
        }
        let (sets, mut spares, mut kept) = (sets_in::<V>(&mut batch.sets), [0; BATCH], 0);
        for (spare, set) in spares.iter_mut().zip(&sets[..arrivals]) {
            *spare = Registers::<S, V, BITS>::load(self.simd, set).spare();
        }
        threshold.note(*top + depth, spares[..arrivals].iter().copied());
        let least = threshold.least_spare(*top + depth);
        for (node, &spare) in spares[..arrivals].iter().enumerate() {
            (sets[kept % BATCH], batch.paths[kept % BATCH]) = (sets[node], batch.paths[node]);
            batch.origins[kept % BATCH] = batch.origins[node];
            kept += usize::from(spare >= least);
        }
        kept
    }

    /// A constraint's first free member, and whether the constraint can still be filled.
    #[inline(always)]
    fn first_choice(set: &[Vector; V], node: u8, constraint: usize) -> (Cursor, bool) {
        let stock = word::<BITS>(set, constraint) ^ member_bits::<BITS>();
        let bit = (constraint * BITS + stock.trailing_zeros() as usize % BITS) as Bit;
        let rest = stock & stock.wrapping_sub(1);
        (Cursor { node, bit, has_next: rest & rest.wrapping_sub(1) != 0 }, rest != 0)
    }
}
