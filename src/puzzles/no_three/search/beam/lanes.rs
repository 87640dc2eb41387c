//! The constraints of one node, here called lanes: what they need, and which orbits they have.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::MOST_FREE;
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId};
use crate::puzzles::no_three::search::node::{Node, SearchSpace};

/// A constraint's place among those that are open at the top of the beam.
pub type Lane = u8;
/// The second lane of an orbit that fills only one slot.
pub const NO_LANE: Lane = Lane::MAX;

/// An orbit's two lanes, a byte each, and above them its exposure. Eight make a vector.
pub type Facts = u32;
const NO_FACTS: Facts = 0xffff;

#[inline(always)]
pub fn lanes_in(facts: Facts) -> [usize; 2] {
    [facts as Lane, (facts >> 8) as Lane].map(usize::from)
}

pub struct Lanes {
    pub constraints: Vec<ConstraintId>,
    pub weights: [f32; 256],
    of_orbit: Vec<Facts>,
    /// For each row of the node's graph.
    of_row: [Facts; MOST_FREE + 8],
    rows: usize,
    pub needs: [u8; 256],
    open: [Lane; 256],
    open_count: usize,
    /// The sum of the needs.
    pub slots: u32,
}

impl Lanes {
    pub fn new(space: &SearchSpace, top: &Node, exposures: &[u16]) -> Self {
        let constraints: Vec<_> = top.open_constraints().collect();
        let lane = |slot: Option<&ConstraintId>| {
            let lane = slot.and_then(|it| constraints.binary_search(it).ok());
            lane.map_or(NO_LANE.into(), |lane| lane as Facts)
        };
        let of_orbit = space.orbits.all.iter().zip(exposures).map(|(orbit, &exposure)| {
            let slots = orbit.slots();
            lane(slots.first()) | lane(slots.get(1)) << 8 | Facts::from(exposure) << 16
        });
        let weight = |lane| constraints.get(lane).map_or(0.0, |&it| space.weight(it) as f32);
        Self {
            weights: std::array::from_fn(weight),
            of_orbit: of_orbit.collect(),
            constraints,
            of_row: [NO_FACTS; _],
            rows: 0,
            needs: [0; _],
            open: [0; _],
            open_count: 0,
            slots: 0,
        }
    }

    /// Takes on a node: its parent's `needs` less what `placed` fills, and its free orbits.
    #[inline(always)]
    pub fn set(&mut self, needs: &[u8], placed: OrbitId, free: &[OrbitId]) {
        self.needs[..needs.len()].copy_from_slice(needs);
        for lane in lanes_in(self.of_orbit[usize::from(placed)]) {
            self.needs[lane] = self.needs[lane].saturating_sub(1);
        }
        let (mut open, mut slots) = (0, 0);
        for (lane, &need) in self.needs[..needs.len()].iter().enumerate() {
            self.open[open % 256] = lane as Lane;
            open += usize::from(need > 0);
            slots += u32::from(need);
        }
        for (facts, &orbit) in self.of_row.iter_mut().zip(free) {
            *facts = self.of_orbit[usize::from(orbit)];
        }
        self.of_row[free.len()..][..8].fill(NO_FACTS);
        (self.rows, self.open_count, self.slots) = (free.len(), open, slots);
    }

    #[inline(always)]
    pub fn open(&self) -> &[Lane] {
        &self.open[..self.open_count]
    }

    #[inline(always)]
    pub fn facts(&self) -> &[Facts] {
        &self.of_row[..self.rows]
    }

    /// The same, with the last eight filled up.
    #[inline(always)]
    pub fn facts_in_eights(&self) -> &[[Facts; 8]] {
        &self.of_row.as_chunks().0[..self.rows.div_ceil(8)]
    }

    /// The lane that an orbit of `lane` fills besides.
    #[inline(always)]
    pub fn other(&self, row: usize, lane: Lane) -> Lane {
        let [first, second] = lanes_in(self.of_row[row]);
        (first ^ second) as Lane ^ lane
    }

    /// A bit for each orbit of a lane, among those of one column of the graph.
    #[inline(always)]
    pub fn members<S: Simd>(&self, simd: S, lane: Lane, column: usize) -> u64 {
        let (mut members, lane) = (0, u32x8::splat(simd, lane.into()));
        for (index, &facts) in self.facts_in_eights()[8 * column..].iter().take(8).enumerate() {
            let facts = u32x8::simd_from(simd, facts);
            let is_in = (facts & 0xff).simd_eq(lane) | (facts >> 8 & 0xff).simd_eq(lane);
            members |= is_in.to_bitmask() << (8 * index);
        }
        members
    }
}
