//! Look-ahead: settles in one go whether a small subtree holds a solution.
//!
//! Counts, proofs and the hunts on small boards spend nearly all their time here. A
//! [sweep](super::sweep) goes through the [`subtree`], and reads what two orbits block from a
//! [`table`].

mod small_table;
mod subtree;
mod table;

use std::sync::Arc;

use super::instructions::Instructions;
use super::node::Node;
use super::sweep::SubtreeResult;
use super::threshold::Threshold;
use crate::puzzles::no_three::orbits::OrbitId;
pub use table::Basis;
use table::Table;

/// A move in the tree takes about as long as so many placements here.
pub const MOVE_COST: u64 = 50;

/// About the most placements that one look should take.
const LONG_LOOK: u64 = 50_000;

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
    room: subtree::Room,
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

    /// Without a threshold, `NoSolution` is a proof. After `TooLarge`, the tree goes down a level and
    /// asks again.
    pub fn look(
        &mut self,
        node: &Node,
        spare: u32,
        basis: &Basis,
        threshold: Option<&mut Threshold>,
    ) -> SubtreeResult<OrbitId> {
        if spare > self.reach {
            self.reach += 1 + self.reach / 16;
            return SubtreeResult::TooLarge;
        }
        let Cache { table, room } = &mut self.cache;
        table.take_if(|table| table.basis != *basis);
        let table = table.get_or_insert_with(|| Table::shared(basis));
        let (result, placements) =
            self.instructions.run(subtree::Subtree { table, top: node, threshold, room });
        self.placements += placements;
        if placements > LONG_LOOK {
            self.reach = spare - spare / 8;
        }
        result
    }
}
