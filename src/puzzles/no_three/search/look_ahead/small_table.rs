//! The table of a small board, which holds each distinct set once.
//!
//! With no symmetry, all the pairs on one line rule out the same cells. So 13×13 has 14,000 pairs but
//! far fewer sets, and those stay in the processor's nearer caches.

use std::collections::HashMap;

use crate::puzzles::no_three::search::sweep::{Candidate, Vector};

/// A byte can then index a row, with no check.
pub const MOST_CANDIDATES: usize = 256;

/// Of the one shape with words of 16 bits.
pub type Set = [Vector; 2];

#[derive(Default)]
pub struct SmallTable {
    /// For each pair, in either order, where its set is.
    pub places: Vec<[u16; MOST_CANDIDATES]>,
    pub sets: Vec<Vector>,
}

impl SmallTable {
    pub fn new(candidates: usize, set_of: impl Fn(Candidate, Candidate) -> Set) -> Self {
        let (mut table, mut known) = (Self::default(), HashMap::new());
        table.places.resize(candidates, [0; _]);
        for first in 0..candidates {
            for second in 0..first {
                let next = known.len() as u16;
                let place = *known
                    .entry(set_of(first as Candidate, second as Candidate))
                    .or_insert_with_key(|set| {
                        table.sets.extend(set);
                        next
                    });
                (table.places[first][second], table.places[second][first]) = (place, place);
            }
        }
        table
    }
}
