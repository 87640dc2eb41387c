//! Choosing among the branches of a tree that is far too large to finish.
//!
//! A node with more free orbits than others at its depth has a larger tree below it, but more than
//! that tree's share of the solutions. So a hunt enters only nodes that clear a bar. The bar follows
//! the nodes seen so far: above their mean near the top of the tree, and below it further down.

use super::node::Node;

/// The bar's height over the mean, in standard deviations: at the top, and how far it would fall by
/// the depth of a solution. It ends well above that, where spare orbits no longer say much.
const HEIGHT_AT_TOP: f64 = 1.1;
const FALL: f64 = 2.3;
const LAST_SHARE_OF_DEPTH: f64 = 0.6;
const NOTCH: f64 = 0.6;

/// The first nodes of a depth only serve as a sample.
const FEWEST_SEEN: u64 = 3;

#[derive(Clone)]
pub struct Bar {
    /// The depth of the top node, and how many orbits a solution has beyond that.
    top: usize,
    to_place: usize,
    /// How far the bar is lowered, in standard deviations.
    ease: f64,
    /// By depth.
    seen: Vec<Moments>,
}

#[derive(Clone, Copy, Default)]
struct Moments {
    count: u64,
    sum: u64,
    squares: u64,
}

impl Bar {
    pub fn new(top: &Node, notches_lower: u32) -> Self {
        let places: usize = top.needs.iter().map(|&need| usize::from(need)).sum();
        Self {
            top: top.placed.len(),
            to_place: places.div_ceil(2),
            ease: NOTCH * f64::from(notches_lower),
            seen: vec![Moments::default(); top.placed.len() + places + 1],
        }
    }

    /// Learns how many spare orbits some nodes of one depth have.
    pub fn note(&mut self, depth: usize, spares: impl IntoIterator<Item = u32>) {
        let seen = &mut self.seen[depth];
        for spare in spares.into_iter().map(u64::from) {
            seen.count += 1;
            seen.sum += spare;
            seen.squares += spare * spare;
        }
    }

    /// The fewest spare orbits that a node at this depth must have.
    pub fn height(&self, depth: usize) -> u32 {
        let way_down = (depth - self.top) as f64 / self.to_place as f64;
        let Moments { count, sum, squares } = self.seen[depth];
        // Any first orbit will do: they differ little, and so the restarts differ more.
        if depth == self.top + 1 || way_down > LAST_SHARE_OF_DEPTH {
            return 0;
        }
        if count < FEWEST_SEEN {
            return u32::MAX;
        }
        let mean = sum as f64 / count as f64;
        // Unlike a logarithm, a square root is rounded alike on every machine.
        let deviation = (squares as f64 / count as f64 - mean * mean).max(0.0).sqrt();
        (mean + deviation * (HEIGHT_AT_TOP - FALL * way_down - self.ease)).round() as u32
    }
}
