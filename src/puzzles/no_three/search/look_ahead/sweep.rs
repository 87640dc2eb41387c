//! Goes through a subtree with a batch of branches at each depth.
//!
//! A walk along one branch waits at every node: for the table, which lies far off in cache, and to
//! learn whether it has met a dead end, which no processor can predict. The branches of a batch do
//! not depend on each other, so their waits overlap. And there is nothing to predict: each result is
//! written to the next batch, and a dead end is simply written over.

use fearless_simd::prelude::*;

use super::SubtreeResult;
use super::batch::{BATCH, Batch, Batches, Cursor, DEEPEST, sets_in};
use super::bit_set::{Registers, Shape, Vector, member_bits, set_bit, word};
use super::table::{Candidate, SQUARE_ROW, Table};
use crate::puzzles::no_three::search::instructions::Kernel;
use crate::puzzles::no_three::search::node::Node;
use crate::puzzles::no_three::search::threshold::Threshold;

const MOST_PLACEMENTS: u64 = 250_000;

/// The table's rows for the candidates that a sweep can meet.
struct Pairs<'a, const V: usize>(Vec<&'a [[Vector; V]]>);

impl<const V: usize> Pairs<'_, V> {
    #[inline(always)]
    fn of(&self, a: Candidate, b: Candidate) -> &[Vector; V] {
        &self.0[usize::from(a.max(b))][usize::from(a.min(b))]
    }
}

struct Sweep<'a, S, const V: usize, const BITS: usize> {
    simd: S,
    table: &'a Table,
    effects: &'a [[Vector; V]],
    pairs: Pairs<'a, V>,
    top: &'a Node,
    threshold: Option<&'a mut Threshold>,
    placements: u64,
}

impl<S: Simd, const V: usize, const BITS: usize> Sweep<'_, S, V, BITS> {
    const SHAPE: Shape = Shape { vectors: V, word_bits: BITS };

    /// Starts from the one node in the first batch, and always works on the deepest open batch.
    #[inline(always)]
    fn run(&mut self, batches: &mut [Batch]) -> SubtreeResult {
        let (mut depth, mut arrivals) = (0, 1);
        loop {
            if let Some(complete) = self.open(&mut batches[depth], depth, arrivals) {
                let path = batches[depth].paths[complete][..depth].iter();
                let below = path.map(|&candidate| self.table.orbit(candidate));
                return SubtreeResult::Solution(
                    self.top.placed.iter().copied().chain(below).collect(),
                );
            }
            let Some(deepest) = batches[..=depth].iter().rposition(|batch| batch.open > 0) else {
                return SubtreeResult::NoSolution(self.placements);
            };
            if deepest == DEEPEST || self.placements > MOST_PLACEMENTS {
                return SubtreeResult::TooLarge;
            }
            let [batch, next, ..] = &mut batches[deepest..] else { unreachable!("room was made") };
            (depth, arrivals) = (deepest + 1, 0);
            while batch.open > 0 && arrivals + batch.open <= BATCH {
                arrivals = self.try_next_choices(batch, deepest, next, arrivals);
            }
        }
    }

    /// Places one choice in each open node of a batch. Those that are no dead end join the
    /// `arrivals` in the next batch, and the new number of them is returned.
    #[inline(always)]
    fn try_next_choices(
        &mut self,
        batch: &mut Batch,
        depth: usize,
        next: &mut Batch,
        mut arrivals: usize,
    ) -> usize {
        let (sets, next_sets) = (sets_in::<V>(&mut batch.sets), sets_in::<V>(&mut next.sets));
        let mut still_open = 0;
        for index in 0..batch.open {
            let cursor = batch.cursors[index % BATCH];
            let (node, choice) = (usize::from(cursor.node) % BATCH, usize::from(cursor.choice));
            let before = Registers::<S, V, BITS>::load(self.simd, &sets[node]);

            let mut after = before.with(&self.effects[choice]);
            let path = &batch.paths[node][..depth];
            if Self::SHAPE.has_square_table() {
                let row: &[_; SQUARE_ROW] =
                    self.pairs.0[choice].first_chunk().expect("it is square");
                for &placed in path {
                    after = after.with(&row[usize::from(placed as u8)]);
                }
            } else {
                for &placed in path {
                    after = after.with(self.pairs.of(placed, cursor.choice));
                }
            }
            after.store(&mut next_sets[arrivals % BATCH]);
            next.paths[arrivals % BATCH] = batch.paths[node];
            next.paths[arrivals % BATCH][depth] = cursor.choice;
            arrivals += usize::from(after.can_be_filled());

            // The choice is ruled out for the later ones, so that no board is reached twice.
            if V <= 2 {
                before.with(&self.table.itself.as_chunks().0[choice]).store(&mut sets[node]);
            } else {
                for position in self.table.bits[choice] {
                    set_bit(&mut sets[node], position.into());
                }
            }
            let (choice, is_open) = self.next_choice(&sets[node], cursor.word.into());
            batch.cursors[still_open % BATCH] = Cursor { choice, ..cursor };
            still_open += usize::from(is_open);
        }
        self.placements += std::mem::replace(&mut batch.open, still_open) as u64;
        arrivals
    }

    /// Opens the new nodes, each at its tightest constraint. Gives one that is a complete board, if
    /// there is one.
    #[inline(always)]
    fn open(&mut self, batch: &mut Batch, depth: usize, arrivals: usize) -> Option<usize> {
        batch.open = arrivals;
        (0..arrivals).for_each(|node| batch.cursors[node % BATCH].node = node as u8);
        if depth > 0 && arrivals > 0 {
            self.prune(batch, self.top.placed.len() + depth);
        }
        let ranks = [&self.table.weights, &self.table.words].map(|it| &it.as_chunks::<V>().0[0]);
        for cursor in &mut batch.cursors[..batch.open] {
            let set = &sets_in::<V>(&mut batch.sets)[usize::from(cursor.node) % BATCH];
            let tightest = Registers::<S, V, BITS>::load(self.simd, set).tightest(ranks);
            let Some(word) = tightest else { return Some(cursor.node.into()) };
            (cursor.word, cursor.choice) = (word as u8, self.next_choice(set, word).0);
        }
        None
    }

    /// Closes the nodes that fall short of the threshold, where there is one.
    #[inline(always)]
    fn prune(&mut self, batch: &mut Batch, depth: usize) {
        let Some(threshold) = self.threshold.as_mut().filter(|it| it.prunes_at(depth)) else {
            return;
        };
        let (mut spares, count) = ([0; BATCH], std::mem::take(&mut batch.open));
        for (spare, set) in spares.iter_mut().zip(&sets_in::<V>(&mut batch.sets)[..count]) {
            *spare = Registers::<S, V, BITS>::load(self.simd, set).spare();
        }
        threshold.note(depth, spares[..count].iter().copied());
        let least = threshold.least_spare(depth);
        for (node, &spare) in spares[..count].iter().enumerate() {
            batch.cursors[batch.open % BATCH].node = node as u8;
            batch.open += usize::from(spare >= least);
        }
    }

    /// A constraint's first free member, and whether the constraint can still be filled.
    #[inline(always)]
    fn next_choice(&self, set: &[Vector; V], constraint: usize) -> (Candidate, bool) {
        let stock = word::<BITS>(set, constraint) ^ member_bits::<BITS>();
        let first = stock.trailing_zeros() as usize % BITS;
        (
            self.table.owners[Self::SHAPE.position(constraint, first)],
            stock & stock.wrapping_sub(1) != 0,
        )
    }
}

/// A node to look below, whose constraints can all be filled.
pub struct Subtree<'a> {
    pub table: &'a Table,
    pub top: &'a Node,
    pub threshold: Option<&'a mut Threshold>,
    pub batches: &'a mut Batches,
}

impl Kernel for Subtree<'_> {
    /// What lies below, and how many placements it took to see.
    type Output = (SubtreeResult, u64);

    /// Each shape has its own copy of the code, in which the loops over vectors are unrolled.
    fn run(self, simd: impl Simd) -> Self::Output {
        let Shape { vectors, word_bits } = self.table.shape;
        match (vectors, word_bits) {
            (_, 16) => self.search_with::<_, 2, 16>(simd),
            (2, 32) => self.search_with::<_, 2, 32>(simd),
            (3, 32) => self.search_with::<_, 3, 32>(simd),
            (4, 32) => self.search_with::<_, 4, 32>(simd),
            (_, 32) => self.search_with::<_, 6, 32>(simd),
            (4, _) => self.search_with::<_, 4, 64>(simd),
            (5, _) => self.search_with::<_, 5, 64>(simd),
            (6, _) => self.search_with::<_, 6, 64>(simd),
            _ => self.search_with::<_, 8, 64>(simd),
        }
    }
}

impl Subtree<'_> {
    #[inline(never)]
    fn search_with<S: Simd, const V: usize, const BITS: usize>(
        self,
        simd: S,
    ) -> (SubtreeResult, u64) {
        let Self { table, top, threshold, batches } = self;
        batches.prepare(table, top);
        let (placed, free) = (table.candidates(&top.placed), table.candidates(&top.free));
        let alone = table.effects.as_chunks::<V>().0;
        let mut pairs = Pairs(vec![&[][..]; alone.len()]);
        for &candidate in placed.iter().chain(&free) {
            pairs.0[usize::from(candidate)] = table.row(candidate).as_chunks().0;
        }
        simd.vectorize(
            #[inline(always)]
            || {
                let effects = batches.effects.as_chunks_mut::<V>().0;
                for &free in &free {
                    let mut all = Registers::<S, V, BITS>::load(simd, &alone[usize::from(free)]);
                    for &placed in &placed {
                        all = all.with(pairs.of(placed, free));
                    }
                    all.store(&mut effects[usize::from(free)]);
                }
                let mut sweep = Sweep::<S, V, BITS> {
                    simd,
                    table,
                    effects,
                    pairs,
                    top,
                    threshold,
                    placements: 0,
                };
                (sweep.run(&mut batches.by_depth), sweep.placements)
            },
        )
    }
}
