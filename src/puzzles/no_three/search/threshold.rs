//! Heuristic pruning, for the first restarts of a hunt.
//!
//! A partial board that leaves many cells free holds more solutions for each node searched than one
//! that leaves few. So a hunt enters only the roomy ones. Say that the nodes seen at some depth had
//! 200 spare orbits on average, give or take 10. Near the top of the tree a node then needs about
//! 210 to be entered, and halfway down about 200.
//!
//! The exact rule is [`Threshold::least_spare`]. It can lose solutions, so it proves nothing.

use super::node::Node;

/// The threshold at the top of the tree, in standard deviations above the mean.
const HEIGHT_AT_TOP: f64 = 1.1;
/// How many standard deviations it would fall by the depth of a solution.
const FALL: f64 = 2.3;
/// Further down nothing is pruned, since spare orbits no longer say much there.
const LAST_SHARE_OF_DEPTH: f64 = 0.6;
/// Some restarts lower the threshold, in notches of so many standard deviations.
const NOTCH: f64 = 0.6;

/// The first nodes of a depth are all pruned, and only serve as a sample.
const FEWEST_SEEN: u64 = 3;

#[derive(Clone)]
pub struct Threshold {
    /// The depth of the top node, and how many orbits a solution has beyond that.
    top: usize,
    to_place: usize,
    /// How far the threshold is lowered, in standard deviations.
    ease: f64,
    /// By depth.
    seen: Vec<Sample>,
}

#[derive(Clone, Copy, Default)]
struct Sample {
    count: u64,
    sum: u64,
    squares: u64,
}

impl Threshold {
    pub fn new(top: &Node, notches_lower: u32) -> Self {
        let slots: usize = top.needs.iter().map(|&need| usize::from(need)).sum();
        Self {
            top: top.placed.len(),
            to_place: slots.div_ceil(2),
            ease: NOTCH * f64::from(notches_lower),
            seen: vec![Sample::default(); top.placed.len() + slots + 1],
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

    /// Any first orbit will do: they differ little, and so the restarts differ more.
    pub fn prunes_at(&self, depth: usize) -> bool {
        depth > self.top + 1 && self.way_down(depth) <= LAST_SHARE_OF_DEPTH
    }

    fn way_down(&self, depth: usize) -> f64 {
        (depth - self.top) as f64 / self.to_place as f64
    }

    /// The fewest spare orbits that a node at this depth must have.
    pub fn least_spare(&self, depth: usize) -> u32 {
        let Sample { count, sum, squares } = self.seen[depth];
        if count < FEWEST_SEEN {
            return u32::MAX;
        }
        let mean = sum as f64 / count as f64;
        // Unlike a logarithm, a square root is rounded alike on every machine.
        let deviation = (squares as f64 / count as f64 - mean * mean).max(0.0).sqrt();
        (mean + deviation * (HEIGHT_AT_TOP - FALL * self.way_down(depth) - self.ease)).round()
            as u32
    }
}
