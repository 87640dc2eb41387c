//! Looking ahead: whether a small subtree holds a solution, settled in one go.
//!
//! Nearly all of the search's time goes here. It is the same backtracking as in the tree, with three
//! things changed for speed: sets of orbits are bits in vector registers ([`lanes`]), what two
//! orbits block is read from a table ([`table`]), and many branches advance together ([`sweep`]).

mod batch;
mod lanes;
mod sweep;
mod table;

use std::sync::Arc;

use super::bar::Bar;
use super::node::Node;
use crate::puzzles::no_three::orbits::OrbitId;
pub use lanes::Instructions;
pub use table::Basis;
use table::Table;

/// A move in the tree takes about as long as so many placements here.
pub const MOVE_COST: u64 = 50;

/// About the most placements that one look should take.
const LONG_LOOK: u64 = 50_000;

pub enum Sight {
    /// So many placements were tried, and none led to a solution.
    Nothing(u64),
    /// All the orbits of one.
    Solution(Vec<OrbitId>),
    TooFar,
}

#[derive(Clone)]
pub struct LookAhead {
    instructions: Instructions,
    /// The most spare orbits of a node that is looked into. It adapts to keep each look short.
    reach: u32,
    /// How many have been tried in all.
    pub placements: u64,
    memory: Memory,
}

#[derive(Default)]
struct Memory {
    table: Option<Arc<Table>>,
    batches: batch::Batches,
}

/// A checkpoint leaves it out: it is large, and can be worked out again.
impl Clone for Memory {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl LookAhead {
    pub fn new(instructions: Instructions) -> Self {
        Self { instructions, reach: 32, placements: 0, memory: Memory::default() }
    }

    /// Without a bar, `Nothing` is a proof.
    pub fn look(&mut self, node: &Node, spare: u32, basis: &Basis, bar: Option<&mut Bar>) -> Sight {
        if spare > self.reach {
            self.reach += 1 + self.reach / 16;
            return Sight::TooFar;
        }
        let Memory { table, batches } = &mut self.memory;
        table.take_if(|table| table.basis != *basis);
        let table = table.get_or_insert_with(|| Table::shared(basis));
        let (sight, placements) =
            sweep::Question { table, top: node, bar, batches }.answer(self.instructions);
        self.placements += placements;
        if placements > LONG_LOOK {
            self.reach = spare - spare / 8;
        }
        sight
    }
}
