//! The nodes of one depth, packed side by side, and the choices that lead on from them.

use super::graph::{Graph, Row};
use super::lanes::Lane;
use crate::puzzles::no_three::orbits::OrbitId;

/// A way to go on from a node of the level: by placing the orbit in one `row` of its graph.
#[derive(Clone, Copy)]
pub struct Choice {
    pub score: i32,
    pub node: u16,
    pub row: Row,
    /// The lane to branch on after that.
    pub lane: Lane,
}

/// Where a node's graph lies in the level's lists.
#[derive(Clone, Copy)]
pub struct Extent {
    pub first_orbit: u32,
    pub first_word: u32,
    pub free: u32,
}

#[derive(Clone, Default)]
pub struct Level {
    pub nodes: Vec<Extent>,
    pub orbits: Vec<OrbitId>,
    pub words: Vec<u64>,
    /// For each node, the slots that each lane has yet to fill.
    pub needs: Vec<u8>,
    /// For each node, the orbits that it has placed below the top of the beam.
    pub paths: Vec<OrbitId>,
    pub depth: usize,
    /// How many more boards it had, which their endgames have finished.
    pub finished: usize,
    /// The share of the beam that no endgame has finished yet.
    pub share_going_on: f32,
    /// In the order of their nodes.
    pub choices: Vec<Choice>,
}

impl Level {
    pub fn clear(&mut self, depth: usize) {
        self.depth = depth;
        self.nodes.clear();
        self.orbits.clear();
        self.words.clear();
        self.needs.clear();
        self.paths.clear();
        self.choices.clear();
    }

    #[inline(always)]
    pub fn graph(&self, node: usize) -> Graph<'_> {
        let Extent { first_orbit, first_word, free } = self.nodes[node];
        Graph {
            orbits: &self.orbits[first_orbit as usize..][..free as usize],
            words: &self.words[first_word as usize..],
        }
    }

    /// How many slots the first node has yet to fill. The others have about as many.
    pub fn slots(&self) -> usize {
        let lanes = self.needs.len() / self.nodes.len().max(1);
        self.needs[..lanes].iter().map(|&need| usize::from(need)).sum()
    }

    #[inline(always)]
    pub fn path(&self, node: usize) -> &[OrbitId] {
        &self.paths[node * self.depth..][..self.depth]
    }

    /// The path to the node that a choice leads to.
    pub fn path_after(&self, choice: Choice) -> Vec<OrbitId> {
        let node = choice.node.into();
        [self.path(node), &[self.graph(node).orbits[usize::from(choice.row)]]].concat()
    }
}
