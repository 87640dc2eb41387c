//! The search tree as the page gets it: in words, with the untried options, and small enough to draw.

use itertools::Itertools;
use serde::Serialize;

use super::{Leaving, MOST_NODES, Node, NodeState, SearchTree, TreeSize, fold};
use crate::engine::event::{Branch, Wording};
use crate::engine::solver::AnySolver;
use crate::engine::words::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct TreeView {
    /// The root first. Those below a node follow it.
    pub nodes: Vec<TreeNode>,
    pub total: TreeSize,
    /// How much of a very deep path is left out above the root.
    pub above: usize,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeNode {
    pub parent: Option<usize>,
    pub depth: usize,
    pub label: String,
    pub group: String,
    pub words: String,
    pub state: NodeState,
    pub left: Option<Leaving>,
    /// The node that a backjump from here went to.
    pub jump_to: Option<usize>,
    pub on_path: bool,
    pub is_chosen: bool,
    pub is_implied: bool,
    /// The moment at which it was made.
    pub total: Option<u64>,
    /// Its last moment, once it is finished.
    pub until: Option<u64>,
    /// Of itself and all below, where those are left out.
    pub folded: Option<TreeSize>,
    /// How many siblings it stands for.
    pub branches: u64,
}

impl SearchTree {
    /// About `most` nodes. `solver` is at the tree's moment, in the restart of that number.
    pub fn view(&self, solver: &dyn AnySolver, restart: u64, most: usize) -> TreeView {
        let most = most.clamp(20, MOST_NODES);
        let above = self.path.len().saturating_sub((most / 3).max(12));
        let untried = self.untried(solver, above, most / 3);
        let mut nodes = self.nodes[self.path[above]..].to_vec();
        fold(&mut nodes, most.saturating_sub(untried.len()));
        nodes.extend(untried);

        let (mut shown, mut ancestors) = (Vec::new(), Vec::new());
        for node in nodes {
            ancestors.truncate(node.depth - above);
            let jump = node.jumped_to.checked_sub(above).and_then(|depth| ancestors.get(depth));
            let jump_to = jump.copied().filter(|_| node.left == Some(Leaving::Backjump));
            let (parent, depth) = (ancestors.last().copied(), ancestors.len());
            ancestors.push(shown.len());
            shown.push(TreeNode { parent, depth, jump_to, ..node.in_words(solver) });
            if node.depth == 0 && restart > 0 {
                shown.push(earlier_restarts(restart, &shown[0]));
            }
        }
        let above = above + self.path_nodes().take(above + 1).map(|it| it.absorbed).sum::<usize>();
        TreeView { nodes: shown, total: self.size(), above, caption: self.caption(restart) }
    }

    /// The options that wait beside the path, the deepest first. Past `room`, a level has one node.
    fn untried(&self, solver: &dyn AnySolver, above: usize, room: usize) -> Vec<Node> {
        const MOST_IN_A_LEVEL: usize = 10;
        let mut nodes = Vec::new();
        for depth in (above..self.path.len()).rev() {
            let level = match self.path.get(depth + 1).map(|&index| &self.nodes[index]) {
                Some(child) if child.is_implied => continue,
                Some(child) => child.branch.level,
                None => self.nodes[self.path[depth]].branch.level + 1,
            };
            let codes = solver.untried(level);
            let count = codes.len().min(room.saturating_sub(nodes.len()).clamp(1, MOST_IN_A_LEVEL));
            nodes.extend(codes[..count].iter().enumerate().map(|(index, &code)| Node {
                branch: Branch { level, code },
                depth: depth + 1,
                state: NodeState::Untried,
                merged: if index + 1 == count { (codes.len() - count) as u64 } else { 0 },
                ..Node::default()
            }));
        }
        nodes
    }

    fn caption(&self, restart: u64) -> String {
        let TreeSize { nodes, dead_ends, solutions, .. } = self.size();
        let mut caption = format!("{}, {}", counted(nodes, "node"), counted(dead_ends, "dead end"));
        if solutions > 0 {
            caption += &format!(", {}", counted(solutions, "solution"));
        }
        caption += if restart > 0 { " since the last restart." } else { "." };
        if !self.tallies.is_empty() {
            let counts = self.tallies.iter().map(|it| grouped(it.1)).join(" + ");
            let sum = counted(self.tallies.iter().map(|it| it.1).sum::<u64>(), "board");
            let names = self.tallies.iter().map(|it| format!("in {} {}", grouped(it.1), it.0));
            caption += &format!(" {counts} = {sum}: {}.", names.format("; "));
        }
        caption
    }
}

impl Node {
    /// All but its place among the others.
    fn in_words(&self, solver: &dyn AnySolver) -> TreeNode {
        let (is_tried, branches) = (self.state != NodeState::Untried, self.merged + 1);
        let Wording { mut label, group, mut words, .. } = match self.depth {
            0 => Wording { words: "the start".into(), ..Wording::default() },
            _ => solver.wording(self.branch.code),
        };
        if branches > 1 {
            label = format!("{}{}", if is_tried { "×" } else { "+" }, grouped(branches));
            words = format!("{} options, the first of them {words}", grouped(branches));
        }
        TreeNode {
            parent: None,
            depth: 0,
            label,
            group,
            words,
            state: self.state,
            left: self.left,
            jump_to: None,
            on_path: is_tried && !self.is_finished,
            is_chosen: self.is_chosen,
            is_implied: self.is_implied,
            total: is_tried.then_some(self.first),
            until: self.is_finished.then_some(self.last),
            folded: self.is_folded.then_some(self.size),
            branches,
        }
    }
}

/// Scouts may have run them, so their trees are not known. The root's moment ends the last of them.
fn earlier_restarts(count: u64, root: &TreeNode) -> TreeNode {
    TreeNode {
        parent: Some(0),
        depth: 1,
        label: format!("×{}", grouped(count)),
        words: counted(count, "earlier restart"),
        state: NodeState::Open,
        left: Some(Leaving::Restart),
        on_path: false,
        until: root.total,
        branches: count,
        ..root.clone()
    }
}
