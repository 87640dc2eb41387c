//! The implication graph: an arrow leads from a value to each value that it helped to force.
//!
//! At a conflict it holds what led there, and the cut at the first UIP. The values whose arrows
//! cross that cut cannot all hold, and that is the learned clause. Between conflicts it holds what
//! led to the newest values.

use super::encoding::Encoding;
use super::literal::Literal;
use super::state::State;
use super::trail::Cause;
use super::trail_picture::decisions;
use crate::engine::words::{counted, grouped, inert};
use crate::engine::{Layer, Node, Panel, Tone};

pub const GRAPH: Panel = Panel {
    name: "graph",
    title: "Implication graph",
    about: "Arrows will lead from each decision to the values that it forces, and on to a conflict.",
};

/// A graph of up to this many values goes all the way back to the decisions of earlier levels.
const FEW: usize = 20;
/// Beyond this many of either kind, forced values and their sources are folded into one node.
const MOST_FORCED: usize = 48;
const MOST_SOURCES: usize = 32;
/// How many values are explained between conflicts.
const NEWEST: usize = 8;

/// A true literal, and those that forced it where they are followed.
struct Implication {
    literal: Literal,
    premises: Vec<Literal>,
}

pub fn implication_graph(encoding: &dyn Encoding, state: &State) -> Option<Layer> {
    let level = state.level();
    let conflict = state.conflict().map(|it| premises(state, &it.literals, None));
    let learned = if conflict.is_some() { state.learned_clause } else { &[] };
    let roots = conflict.clone().unwrap_or_else(|| newest_values(state));
    if roots.is_empty() && conflict.is_none() {
        return None;
    }
    let is_present = |it: Literal| state.level_of(it.variable()) == level;
    let uip = learned.first().map(|&it| !it);
    let mut values = ancestors(state, &roots, &|_| true);
    let mut notes = Vec::new();
    if values.len() > FEW {
        values = ancestors(state, &roots, &is_present);
    }
    if values.len() > MOST_FORCED && uip.is_some() {
        values = ancestors(state, &roots, &|it| is_present(it) && Some(it) != uip);
        notes.push("Only the last values before the cut are drawn.".into());
    }

    // The trail is in order, so all that comes after the first UIP lies past the cut.
    let past_cut = values.iter().position(|it| Some(it.literal) == uip).unwrap_or(0);
    let is_marked = |it: Literal| learned.contains(&!it) || Some(it) == state.newest();
    let mut nodes = Vec::from_iter(conflict.as_ref().map(|_| Node {
        text: "conflict".into(),
        meaning: "a clause is false".into(),
        tone: Tone::Bad,
        is_past_cut: uip.is_some(),
        ..Node::default()
    }));
    let mut node_of = vec![0; encoding.variables()];
    for (are_sources, most) in [(false, MOST_FORCED), (true, MOST_SOURCES)] {
        let mut kind =
            values.iter().enumerate().filter(|it| it.1.premises.is_empty() == are_sources);
        for (index, &Implication { literal, .. }) in kind.by_ref().take(most) {
            node_of[literal.variable()] = nodes.len();
            nodes.push(Node {
                is_past_cut: index < past_cut,
                ..node(encoding, state, literal, is_marked(literal))
            });
        }
        let count = kind.map(|(_, it)| node_of[it.literal.variable()] = nodes.len()).count();
        nodes.extend((count > 0).then(|| Node {
            text: format!("{} more", grouped(count)),
            meaning: format!("{}, folded", counted(count, "value")),
            tone: Tone::Other,
            is_past_cut: !are_sources && uip.is_some(),
            ..Node::default()
        }));
    }
    let into_conflict = conflict.iter().flatten().map(|it| [node_of[it.variable()], 0]);
    let mut edges: Vec<[usize; 2]> = into_conflict.collect();
    for Implication { literal, premises } in &values {
        edges.extend(premises.iter().map(|it| [it, literal].map(|end| node_of[end.variable()])));
    }
    // Folding makes loops and doubles.
    let mut is_drawn = vec![false; nodes.len() * nodes.len()];
    edges.retain(|&[from, to]| {
        from != to && !std::mem::replace(&mut is_drawn[from * nodes.len() + to], true)
    });

    let is_dropped =
        |&[from, to]: &[usize; 2]| nodes[to].is_past_cut && nodes[from].tone == Tone::Faint;
    if edges.iter().any(is_dropped) {
        notes.push("Unmarked values at the cut follow from marked ones (minimisation).".into());
    }
    if level > 0 && state.level_of(state.trail()[0].variable()) == 0 {
        notes.push("What holds before any decision is left out.".into());
    }
    let (title, marked) = match (&conflict, learned) {
        (None, _) => ("What forced the newest values".into(), Some("Newest")),
        (Some(_), []) => ("What led to the conflict".into(), None),
        (Some(_), clause) => (
            format!("Learned from the cut: {}", encoding.clause_text(clause)),
            Some("Cannot all hold"),
        ),
    };
    let example = values.first().map(|&Implication { literal, .. }| {
        format!("{} says that {}.", name(encoding, literal), inert(&encoding.claim(literal), 80))
    });
    Some(Layer::Graph {
        panel: GRAPH,
        title,
        key: key(&nodes, marked),
        nodes,
        edges,
        cut: if uip.is_some() { "Cut".into() } else { String::new() },
        caption: Vec::from_iter(example.into_iter().chain(notes)).join(" "),
        footer: decisions(encoding, state),
    })
}

/// The true literals that leave a clause no choice. Those of level 0 always hold, so above that
/// level they explain nothing.
fn premises(state: &State, clause: &[Literal], forced: Option<Literal>) -> Vec<Literal> {
    let matters = |it: &&Literal| state.level() == 0 || state.level_of(it.variable()) > 0;
    clause.iter().filter(|&&it| Some(it) != forced).filter(matters).map(|&it| !it).collect()
}

/// All values while they are few. Otherwise the present level's decision and its last values.
fn newest_values(state: &State) -> Vec<Literal> {
    let from_level = |level| {
        let start = state.trail().partition_point(|it| state.level_of(it.variable()) < level);
        &state.trail()[start..]
    };
    match (from_level(state.level().min(1)), from_level(state.level())) {
        (all, _) if all.len() <= FEW => all.into(),
        (_, present) => present.iter().rev().take(NEWEST).chain(present.first()).copied().collect(),
    }
}

/// The roots and all that led to them, newest first. Only the literals that it `follows` bring in
/// their premises.
fn ancestors(
    state: &State,
    roots: &[Literal],
    follows: &dyn Fn(Literal) -> bool,
) -> Vec<Implication> {
    let mut is_wanted = vec![false; state.propagator.trail.variables()];
    roots.iter().for_each(|root| is_wanted[root.variable()] = true);
    let mut found = Vec::new();
    for &literal in state.trail().iter().rev() {
        if is_wanted[literal.variable()] {
            let reason = follows(literal).then(|| state.reason_for(literal)).flatten();
            let premises =
                reason.map_or(Vec::new(), |it| premises(state, &it.literals, Some(literal)));
            premises.iter().for_each(|premise| is_wanted[premise.variable()] = true);
            found.push(Implication { literal, premises });
        }
    }
    found
}

fn node(encoding: &dyn Encoding, state: &State, literal: Literal, is_marked: bool) -> Node {
    let (level, cause) =
        (state.level_of(literal.variable()), state.propagator.trail.cause_of(literal.variable()));
    let is_boxed = cause == Cause::Decision;
    let how = match cause {
        Cause::Decision => "decided",
        Cause::SecondTry => "since the opposite has failed",
        Cause::GivenUnit => "given",
        _ => "forced",
    };
    Node {
        text: name(encoding, literal),
        suffix: if is_boxed || level < state.level() {
            format!(" @{level}")
        } else {
            String::new()
        },
        meaning: format!("{}, {how}", inert(&encoding.claim(literal), 80)),
        tone: match is_marked {
            true => Tone::Active,
            false if level < state.level() => Tone::Faint,
            false => Tone::Plain,
        },
        is_boxed,
        is_past_cut: false,
    }
}

/// A formula's own names can be of any length.
pub(super) fn name(encoding: &dyn Encoding, literal: Literal) -> String {
    inert(&encoding.literal_text(literal), 20)
}

fn key(nodes: &[Node], marked: Option<&str>) -> Vec<(String, Tone)> {
    let entries = [
        ("Decided @ level", Tone::Given),
        ("Forced", Tone::Plain),
        ("Earlier level", Tone::Faint),
        (marked.unwrap_or_default(), Tone::Active),
        ("Folded", Tone::Other),
    ];
    let is_used =
        |tone| nodes.iter().any(|it| it.tone == tone || (it.is_boxed && tone == Tone::Given));
    entries.into_iter().filter(|it| is_used(it.1)).map(|(text, tone)| (text.into(), tone)).collect()
}
