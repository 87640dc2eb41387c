//! The implication graph of a conflict: an arrow leads from a literal to each that it helped force.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};

use super::encoding::Encoding;
use super::literal::{Literal, Variable};
use super::state::State;
use crate::engine::{Layer, Node, Panel, Tone};

pub const GRAPH: Panel = Panel {
    name: "graph",
    title: "Implication graph",
    about: "At each conflict, this shows the decisions and the forced values that led to it.",
};

/// More cannot be read. Those nearest to the conflict are drawn.
const MOST_NODES: usize = 36;

pub fn implication_graph(encoding: &dyn Encoding, state: &State) -> Option<Layer> {
    let conflict = state.conflict()?;
    let level = state.propagator.trail.level();
    // Node 0 is the conflict, and node k is `literals[k - 1]`.
    let mut literals: Vec<Literal> = Vec::new();
    let mut numbers: BTreeMap<Variable, usize> = BTreeMap::new();
    let (mut edges, mut is_cut) = (Vec::new(), false);
    let mut waiting = VecDeque::from([(0, conflict.literals)]);
    while let Some((target, premises)) = waiting.pop_front() {
        for literal in premises.into_iter().map(|premise| !premise) {
            let variable = literal.variable();
            if let Entry::Vacant(unnumbered) = numbers.entry(variable) {
                if literals.len() == MOST_NODES {
                    is_cut = true;
                    continue;
                }
                literals.push(literal);
                unnumbered.insert(literals.len());
                if state.level_of(variable) == level {
                    let reason = state.reason_for(literal).map(|reason| reason.literals);
                    let others = reason.into_iter().flatten().filter(|&it| it != literal);
                    waiting.push_back((literals.len(), others.collect()));
                }
            }
            edges.push([numbers[&variable], target]);
        }
    }

    let spots = layout(literals.len() + 1, &edges);
    let node = |(&literal, &at): (&Literal, _)| {
        let variable = literal.variable();
        let tone = match state.learned_clause.contains(&!literal) {
            true => Tone::Active,
            false if state.is_decided(variable) => Tone::Given,
            false if state.level_of(variable) < level => Tone::Faint,
            false => Tone::Plain,
        };
        let text = format!("{} @{}", encoding.literal_text(literal), state.level_of(variable));
        Node { text, tone, at }
    };
    let mut nodes = vec![Node { text: "conflict".into(), tone: Tone::Bad, at: spots[0] }];
    nodes.extend(literals.iter().zip(&spots[1..]).map(node));

    let mut caption = match state.learned_clause {
        [] => String::new(),
        clause => format!(
            "Learned clause: {}. The marked literals cannot all hold. ",
            encoding.clause_text(clause)
        ),
    };
    caption += "@ gives the level.";
    if is_cut {
        caption += &format!(" The {MOST_NODES} literals nearest to the conflict are drawn.");
    }
    Some(Layer::Graph { panel: GRAPH, title: GRAPH.title.into(), nodes, edges, caption })
}

/// Each node stands as far left of the conflict as its longest path to it.
fn layout(count: usize, edges: &[[usize; 2]]) -> Vec<[f64; 2]> {
    let mut depths = vec![0; count];
    for _ in 0..count {
        for &[from, to] in edges {
            depths[from] = depths[from].max(depths[to] + 1);
        }
    }
    let deepest = depths.iter().copied().max().unwrap_or(0);
    let among = |nodes: &[usize], depth| nodes.iter().filter(|&&it| it == depth).count();
    let tallest = (0..=deepest).map(|depth| among(&depths, depth)).max().unwrap_or(1);
    let spot = |(node, &depth): (usize, &usize)| {
        let margin = (tallest - among(&depths, depth)) as f64 / 2.0;
        [margin + among(&depths[..node], depth) as f64, (deepest - depth) as f64]
    };
    depths.iter().enumerate().map(spot).collect()
}
