//! The search tree of one restart, grown from a solver's events, in bounded memory.
//!
//! The nodes lie in the order in which they were met, so those below a node follow it. When there
//! are too many, the oldest finished branches *fold*: one node stands for all below it, and keeps
//! their count. Then runs of finished siblings merge. The present path stays, unless it is
//! thousands of decisions deep.

mod view;

use serde::Serialize;

use super::event::{Branch, Event};
pub use view::TreeView;

/// So many nodes are kept by a fold, and no view has more.
const MOST_NODES: usize = 400;
/// So much of a longer path is kept by a fold.
const LONGEST_PATH: usize = 2000;

#[derive(Clone)]
pub struct SearchTree {
    nodes: Vec<Node>,
    /// Indexes of `nodes`, from the root down.
    path: Vec<usize>,
    folds_at: usize,
    tallies: Vec<(&'static str, u64)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    branch: Branch,
    depth: usize,
    state: NodeState,
    left: Option<Leaving>,
    /// The depth that a backjump from here went to.
    jumped_to: usize,
    is_finished: bool,
    is_folded: bool,
    is_chosen: bool,
    is_implied: bool,
    /// The later siblings that it stands for too.
    merged: u64,
    /// The nodes of the path below it that it stands for too.
    absorbed: usize,
    /// Its first and last moments, in steps of the whole run.
    first: u64,
    last: u64,
    /// Of itself and its finished branches.
    size: TreeSize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NodeState {
    #[default]
    Open,
    DeadEnd,
    Solution,
    LookedAhead,
    Skipped,
    Untried,
}

/// How a branch was left, other than by plain backtracking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Leaving {
    Backjump,
    Restart,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeSize {
    pub nodes: u64,
    pub dead_ends: u64,
    pub solutions: u64,
    /// Placements that were tried by looking ahead, and are no nodes.
    pub looked_ahead: u64,
    /// The levels below the top node.
    pub height: usize,
}

impl TreeSize {
    /// Takes in a branch whose top is `below` levels further down.
    fn add(&mut self, other: Self, below: usize) {
        self.nodes += other.nodes;
        self.dead_ends += other.dead_ends;
        self.solutions += other.solutions;
        self.looked_ahead += other.looked_ahead;
        self.height = self.height.max(other.height + below);
    }
}

impl SearchTree {
    /// A root alone, at the moment `now`.
    pub fn new(now: u64) -> Self {
        let root = Node { first: now, ..Node::default() };
        Self { nodes: vec![root], path: vec![0], folds_at: 2 * MOST_NODES, tallies: Vec::new() }
    }

    /// Takes in an event of the step that led to the moment `now`.
    pub fn note(&mut self, event: Event, now: u64) {
        match event {
            Event::Began(branch)
                if self.path_nodes().nth(1).is_some_and(|it| it.branch == branch) => {}
            Event::Began(branch) | Event::Decided(branch) => {
                self.go_back(branch.level - 1, now, None);
                self.grow(branch, now).size.nodes = matches!(event, Event::Decided(_)).into();
            }
            Event::Implied(branch) => {
                let node = self.grow(branch, now);
                (node.is_implied, node.size.nodes) = (true, 1);
            }
            Event::DeadEnd | Event::Conflict => self.end_in(NodeState::DeadEnd),
            Event::Skipped => self.end_in(NodeState::Skipped),
            Event::Solved => self.end_in(NodeState::Solution),
            Event::LookedAhead(placements) => {
                self.end_in(NodeState::LookedAhead);
                self.tip().size.looked_ahead = placements;
            }
            Event::WentBack(level) => self.go_back(level, now, None),
            Event::Restarted => self.go_back(0, now, Some(Leaving::Restart)),
            Event::Backjumped(level) => {
                let from = self.path[self.path.len() - 1];
                self.go_back(level, now, None);
                let (jumped_to, from) = (self.path.len() - 1, &mut self.nodes[from]);
                (from.left, from.jumped_to) = (Some(Leaving::Backjump), jumped_to);
            }
            Event::Chosen => self.tip().is_chosen = true,
            Event::Tallied(name) => match self.tallies.iter_mut().find(|it| it.0 == name) {
                Some((_, count)) => *count += 1,
                None => self.tallies.push((name, 1)),
            },
            Event::Deduced | Event::Learned | Event::Flipped | Event::Twin | Event::NewBest => {}
        }
    }

    pub fn size(&self) -> TreeSize {
        let mut size = TreeSize::default();
        self.path_nodes().for_each(|node| size.add(node.size, node.depth));
        size
    }

    fn path_nodes(&self) -> impl Iterator<Item = &Node> {
        self.path.iter().map(|&index| &self.nodes[index])
    }

    fn tip(&mut self) -> &mut Node {
        &mut self.nodes[self.path[self.path.len() - 1]]
    }

    fn grow(&mut self, branch: Branch, now: u64) -> &mut Node {
        if self.nodes.len() >= self.folds_at {
            self.shorten_path();
            fold(&mut self.nodes, MOST_NODES);
            self.path = (0..self.nodes.len()).filter(|&it| !self.nodes[it].is_finished).collect();
            self.folds_at = 2 * self.nodes.len().max(MOST_NODES);
        }
        self.nodes.push(Node { branch, depth: self.path.len(), first: now, ..Node::default() });
        self.path.push(self.nodes.len() - 1);
        self.tip()
    }

    /// The top decision takes in those that follow it. `path` is then out of date.
    fn shorten_path(&mut self) {
        let excess = self.path.len().saturating_sub(LONGEST_PATH);
        if excess == 0 {
            return;
        }
        let (top, kept) = (self.path[1], self.path[2 + excess]);
        for &index in &self.path[2..2 + excess] {
            let node = self.nodes[index];
            self.nodes[top].size.add(node.size, node.depth - 1);
        }
        self.nodes[top].absorbed += excess;
        for node in &mut self.nodes[kept..] {
            node.depth -= excess;
            node.jumped_to = node.jumped_to.saturating_sub(excess).max(node.jumped_to.min(1));
        }
        self.nodes.drain(top + 1..kept);
    }

    /// Only a leaf ends, and only once, however many steps say so.
    fn end_in(&mut self, state: NodeState) {
        let tip = self.tip();
        if tip.state == NodeState::Open && tip.size.height == 0 {
            tip.state = state;
            tip.size.solutions += u64::from(state == NodeState::Solution);
            tip.size.dead_ends += u64::from(state != NodeState::Solution);
        }
    }

    /// Finishes the nodes of the path that are deeper than `level`.
    fn go_back(&mut self, level: usize, now: u64, left: Option<Leaving>) {
        while self.tip().branch.level > level {
            let tip = self.tip();
            (tip.is_finished, tip.left, tip.last) = (true, left, tip.first.max(now - 1));
            let size = tip.size;
            self.path.pop();
            self.tip().size.add(size, 1);
        }
    }
}

/// Brings `nodes` down to `most`, as far as the present path allows.
fn fold(nodes: &mut Vec<Node>, most: usize) {
    for most_siblings in [10, 1] {
        let mut excess = nodes.len().saturating_sub(most);
        let mut kept: Vec<Node> = Vec::with_capacity(nodes.len());
        for &node in nodes.iter() {
            if kept.last().is_some_and(|above| above.is_folded && node.depth > above.depth) {
                excess = excess.saturating_sub(1);
                continue;
            }
            let folds = excess > 0 && node.is_finished;
            kept.push(Node { is_folded: node.is_folded || folds && node.size.height > 0, ..node });
            let is_sibling = |it: &&Node| folds && it.is_finished && it.depth == node.depth;
            let siblings = kept.iter().rev().take_while(is_sibling).count();
            if siblings > most_siblings {
                let oldest = kept.len() - siblings;
                let next = kept.remove(oldest + 1);
                kept[oldest].merge(next);
                excess -= 1;
            }
        }
        *nodes = kept;
    }
}

impl Node {
    fn merge(&mut self, next: Self) {
        self.size.add(next.size, 0);
        self.merged += next.merged + 1;
        (self.last, self.is_folded, self.state) = (next.last, true, NodeState::Open);
        self.is_chosen |= next.is_chosen;
        self.left = self.left.filter(|&it| it == Leaving::Restart && next.left == Some(it));
    }
}

#[test]
fn memory_is_bounded_whether_a_tree_is_bushy_wide_or_deep() {
    let levels: [fn(u64) -> u32; 3] =
        [|it| 20 - it.trailing_zeros().min(19), |_| 1, |it| it as u32];
    for level in levels {
        let (mut tree, mut deepest) = (SearchTree::new(0), 0);
        for now in 1..=200_000 {
            // A search goes down one level at a time.
            deepest = (deepest + 1).min(level(now) as usize);
            tree.note(Event::Decided(Branch { level: deepest, code: now }), now);
            assert!(tree.nodes.len() <= 4 * LONGEST_PATH);
        }
        assert_eq!(tree.size().nodes, 200_000);
        tree.note(Event::WentBack(0), 200_001);
        assert_eq!((tree.path.len(), tree.size().nodes), (1, 200_000));
    }
}
