//! The twin operator of Khedkar and Subbaraman.
//!
//! A twin is a copy of a child in which a share of the genes that differ from one parent, and the
//! same share of those that differ from the other, are chosen at random and changed.

use super::species::Species;
use crate::engine::random::Random;

#[derive(Clone, Copy, Debug)]
pub struct Twins {
    /// For each mating.
    pub probability: f64,
    pub adapts: bool,
    /// The share of the differing genes that change.
    pub separability: f64,
    /// Whether a changed gene becomes the parent's, or else a random other one.
    pub takes_parents_gene: bool,
}

impl Twins {
    /// Two children and their twins.
    pub const BROOD: usize = 4;

    pub fn twin_of<S: Species>(
        &self,
        species: &S,
        sibling: &[S::Gene],
        parents: [&[S::Gene]; 2],
        random: &mut Random,
    ) -> Vec<S::Gene> {
        let mut twin = sibling.to_vec();
        for parent in parents {
            let mut differing: Vec<usize> =
                (0..sibling.len()).filter(|&place| sibling[place] != parent[place]).collect();
            random.shuffle(&mut differing);
            for &place in &differing[..self.share_of(differing.len())] {
                let gene = match self.takes_parents_gene {
                    true => parent[place],
                    false => species.other_gene(&twin, place, &differing, random),
                };
                species.set_gene(&mut twin, place, gene);
            }
        }
        twin
    }

    /// An adaptive probability grows by its first value with each generation that brings no
    /// progress, and falls back to that value as soon as one does.
    pub fn probability_after(&self, stalled_generations: u64) -> f64 {
        const CEILING: f64 = 0.5;
        if !self.adapts {
            return self.probability;
        }
        (self.probability * (1 + stalled_generations) as f64).min(CEILING.max(self.probability))
    }

    /// Rounded up, but not by a float's error: 0.28 of 25 is 7.
    fn share_of(&self, count: usize) -> usize {
        (self.separability * count as f64 - 1e-9).ceil() as usize
    }
}
