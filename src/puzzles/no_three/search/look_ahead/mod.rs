//! Look-ahead: settles in one go whether a small subtree holds a solution.
//!
//! On all but the largest boards, nearly all of the search's time goes here. It is the same backtracking with forward checking as
//! in `tree.rs`, so read that first. Three things are changed for speed: domains are bits in vector
//! registers ([`bit_set`]), what two orbits block is read from a table ([`table`]), and many
//! branches advance together ([`sweep`]).

mod batch;
mod bit_set;
mod sweep;
mod table;

use std::sync::Arc;

use super::instructions::Instructions;
use super::node::Node;
use super::threshold::Threshold;
use crate::puzzles::no_three::orbits::OrbitId;
pub use table::Basis;
use table::Table;

/// A move in the tree takes about as long as so many placements here.
pub const MOVE_COST: u64 = 50;

/// About the most placements that one look should take.
const LONG_LOOK: u64 = 50_000;

pub enum SubtreeResult {
    /// So many placements were tried, and none led to a solution.
    NoSolution(u64),
    /// With all its orbits.
    Solution(Vec<OrbitId>),
    /// Nothing is known. The tree goes down a level, and asks again.
    TooLarge,
}

#[derive(Clone)]
pub struct LookAhead {
    pub instructions: Instructions,
    /// The most spare orbits of a node that is looked into. It adapts to keep each look short.
    reach: u32,
    /// How many have been tried in all.
    pub placements: u64,
    cache: Cache,
}

#[derive(Default)]
struct Cache {
    table: Option<Arc<Table>>,
    batches: batch::Batches,
}

/// A checkpoint leaves it out: it is large, and can be worked out again.
impl Clone for Cache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl LookAhead {
    pub fn new(instructions: Instructions) -> Self {
        Self { instructions, reach: 32, placements: 0, cache: Cache::default() }
    }

    /// Without a threshold, `NoSolution` is a proof.
    pub fn look(
        &mut self,
        node: &Node,
        spare: u32,
        basis: &Basis,
        threshold: Option<&mut Threshold>,
    ) -> SubtreeResult {
        if spare > self.reach {
            self.reach += 1 + self.reach / 16;
            return SubtreeResult::TooLarge;
        }
        let Cache { table, batches } = &mut self.cache;
        table.take_if(|table| table.basis != *basis);
        let table = table.get_or_insert_with(|| Table::shared(basis));
        let (result, placements) =
            self.instructions.run(sweep::Subtree { table, top: node, threshold, batches });
        self.placements += placements;
        if placements > LONG_LOOK {
            self.reach = spare - spare / 8;
        }
        result
    }
}
