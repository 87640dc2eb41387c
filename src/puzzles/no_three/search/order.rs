//! The order in which a restart tries orbits: at random, but leaning towards the ring in which
//! the points of known solutions tend to lie.

use crate::engine::random::Random;
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

/// The ring's radius, where the middle of an edge is 1 from the centre.
const RING: f64 = 0.9;
/// How far chance can outweigh the distance from the ring.
const SCATTER: f64 = 0.35;

pub fn ring_first(orbits: &Orbits, random: &mut Random) -> Vec<OrbitId> {
    let half = (orbits.size - 1) as f64 / 2.0;
    let mut order: Vec<OrbitId> = (0..orbits.all.len() as OrbitId).collect();
    order.sort_by_cached_key(|&id| {
        let cell = orbits.get(id).cells()[0];
        let [y, x] = [cell.row, cell.column].map(|at| (f64::from(at) - half) / half);
        // A square root is rounded the same way on every machine.
        let off_ring = ((x * x + y * y).sqrt() - RING).abs();
        ((off_ring + SCATTER * random.fraction()) * 1e6) as u32
    });
    order
}
