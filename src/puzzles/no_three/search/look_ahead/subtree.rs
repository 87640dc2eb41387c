//! Sweeps the subtree below one node, with forward checking by the table.

use fearless_simd::prelude::*;

use super::small_table::SmallTable;
use super::table::Table;
use crate::puzzles::no_three::orbits::OrbitId;
use crate::puzzles::no_three::search::instructions::Kernel;
use crate::puzzles::no_three::search::node::Node;
use crate::puzzles::no_three::search::sweep::{
    Batches, Bit, Candidate, Member, Registers, Rules, Shape, SubtreeResult, Sweep, Vector,
};
use crate::puzzles::no_three::search::threshold::Threshold;

const MOST_PLACEMENTS: u64 = 250_000;

/// Kept from one sweep to the next.
#[derive(Default)]
pub struct Room {
    batches: Batches,
    /// For each candidate, what it rules out together with the orbits above the sweep.
    effects: Vec<Vector>,
}

/// A node to look below, whose constraints can all be filled.
pub struct Subtree<'a> {
    pub table: &'a Table,
    pub top: &'a Node,
    pub threshold: Option<&'a mut Threshold>,
    pub room: &'a mut Room,
}

impl Kernel for Subtree<'_> {
    /// What lies below, and how many placements it took to see.
    type Output = (SubtreeResult<OrbitId>, u64);

    /// Each shape has its own copy of the code, in which the loops over vectors are unrolled.
    fn run(self, simd: impl Simd) -> Self::Output {
        let Shape { vectors, word_bits } = self.table.layout.shape;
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
    ) -> (SubtreeResult<OrbitId>, u64) {
        let Self { table, top, threshold, room } = self;
        table.describe(top, room.batches.top(V));
        room.effects.resize(table.effects.len(), Vector::default());
        let (placed, free) = (table.candidates(&top.placed), table.candidates(&top.free));
        let alone = table.effects.as_chunks::<V>().0;
        let pairs = Pairs::new(table, placed.iter().chain(&free));
        let (result, placements) = simd.vectorize(
            #[inline(always)]
            || {
                let effects = room.effects.as_chunks_mut::<V>().0;
                for &free in &free {
                    let all = Registers::<S, V, BITS>::load(simd, &alone[usize::from(free)]);
                    pairs.add(all, &placed, free).store(&mut effects[usize::from(free)]);
                }
                let mut sweep =
                    Sweep::<S, _, V, BITS>::new(simd, &table.layout, ByTable { effects, pairs });
                sweep.threshold = threshold.map(|threshold| (threshold, top.placed.len()));
                (sweep.run(&mut room.batches, MOST_PLACEMENTS), sweep.placements)
            },
        );
        (result.below(&top.placed, |candidate| table.orbit(candidate)), placements)
    }
}

/// What each pair of candidates rules out.
struct Pairs<'a, const V: usize> {
    /// The table's rows, for the candidates that a sweep can meet.
    rows: Vec<&'a [[Vector; V]]>,
    small: &'a SmallTable,
}

impl<'a, const V: usize> Pairs<'a, V> {
    fn new<'b>(table: &'a Table, candidates: impl Iterator<Item = &'b Candidate>) -> Self {
        let mut rows = Vec::new();
        if !table.layout.shape.is_small() {
            rows.resize(table.effects.len() / V, &[][..]);
            candidates.for_each(|&it| rows[usize::from(it)] = table.row(it).as_chunks().0);
        }
        Self { rows, small: &table.small }
    }

    /// Adds to a set what `choice` rules out together with each of the `others`.
    #[inline(always)]
    fn add<S: Simd, const BITS: usize>(
        &self,
        mut set: Registers<S, V, BITS>,
        others: &[Candidate],
        choice: Candidate,
    ) -> Registers<S, V, BITS> {
        if (Shape { vectors: V, word_bits: BITS }).is_small() {
            let (row, sets) =
                (&self.small.places[usize::from(choice)], self.small.sets.as_chunks().0);
            for &other in others {
                set = set.with(&sets[usize::from(row[usize::from(other as u8)])]);
            }
        } else {
            for &other in others {
                set = set.with(
                    &self.rows[usize::from(other.max(choice))][usize::from(other.min(choice))],
                );
            }
        }
        set
    }
}

struct ByTable<'a, const V: usize> {
    effects: &'a [[Vector; V]],
    pairs: Pairs<'a, V>,
}

impl<const V: usize, const BITS: usize> Rules<V, BITS> for ByTable<'_, V> {
    const READS_PATHS: bool = true;

    #[inline(always)]
    fn place<S: Simd>(
        &self,
        simd: S,
        set: &[Vector; V],
        path: &[Candidate],
        (_, Member { candidate, .. }): (Bit, Member),
        into: &mut [Vector; V],
    ) -> Registers<S, V, BITS> {
        let set = Registers::load(simd, set).with(&self.effects[usize::from(candidate)]);
        let set = self.pairs.add(set, path, candidate);
        set.store(into);
        set
    }

    #[inline(always)]
    fn accepts(&mut self, _: &[Candidate]) -> bool {
        true
    }
}
