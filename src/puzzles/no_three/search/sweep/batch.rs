//! The nodes that a sweep has in hand.

use super::bit_set::Vector;
use super::layout::{Bit, Candidate};

pub const BATCH: usize = 128;
pub const DEEPEST: usize = 32;

/// Room to work in, kept from one sweep to the next.
#[derive(Default)]
pub struct Batches {
    pub(super) by_depth: Vec<Batch>,
    vectors: usize,
}

/// Some nodes of one depth.
pub struct Batch {
    pub sets: Vec<Vector>,
    /// For each node, its parent in the batch above and the choice that led from there.
    pub origins: [Cursor; BATCH],
    /// The candidates that each node has placed since the top of the sweep, if the rules read them.
    pub paths: [[Candidate; DEEPEST]; BATCH],
    /// The first `open` of these are the nodes with choices left.
    pub cursors: [Cursor; BATCH],
    pub open: usize,
}

/// How far a node has got with its choices.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub node: u8,
    /// The member to try of the node's tightest constraint, and whether another follows it.
    pub bit: Bit,
    pub has_next: bool,
}

impl Batches {
    /// Gives the set of the node that the next sweep starts from, to be filled in.
    pub fn top(&mut self, vectors: usize) -> &mut [Vector] {
        if vectors > self.vectors {
            *self = Self { by_depth: Vec::new(), vectors };
            self.add_depth();
        }
        &mut self.by_depth[0].sets[..vectors]
    }

    pub(super) fn add_depth(&mut self) {
        self.by_depth.push(Batch {
            sets: vec![Vector::default(); BATCH * self.vectors],
            origins: [Cursor::default(); _],
            paths: [[0; _]; _],
            cursors: [Cursor::default(); _],
            open: 0,
        });
    }
}

/// With its length known, an index that is taken modulo `BATCH` needs no check.
#[inline(always)]
pub fn sets_in<const V: usize>(vectors: &mut [Vector]) -> &mut [[Vector; V]; BATCH] {
    vectors.as_chunks_mut().0.first_chunk_mut().expect("a batch has room")
}
