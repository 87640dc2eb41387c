//! The implication graph, against the 92 solutions of eight queens.

use itertools::Itertools;

use crate::engine::{Deadline, Layer, Node, Tone};
use crate::testing::start;

struct Graph {
    nodes: Vec<Node>,
    edges: Vec<[usize; 2]>,
    title: String,
}

/// The graph of each of a run's first conflicts.
fn conflicts(link: &str, most: usize) -> Vec<Graph> {
    let (mut runner, mut graphs) = (start(link), Vec::new());
    for total in 1.. {
        runner.seek(total, &mut Deadline::never());
        let frame = runner.frame(None);
        for layer in frame.layers {
            let Layer::Graph { nodes, edges, title, .. } = layer else { continue };
            assert!(edges.iter().all(|&[from, to]| to < from && from < nodes.len()), "{link}");
            if nodes[0].tone == Tone::Bad {
                graphs.push(Graph { nodes, edges, title });
            }
        }
        if frame.ending.is_some() || graphs.len() == most {
            break;
        }
    }
    graphs
}

fn solutions() -> Vec<Vec<usize>> {
    let extend = |queens: Vec<usize>| {
        let is_safe = |column: &usize| {
            (1..).zip(queens.iter().rev()).all(|(up, it)| ![0, up].contains(&it.abs_diff(*column)))
        };
        (1..=8).filter(is_safe).map(|column| [&queens[..], &[column]].concat()).collect_vec()
    };
    (0..8).fold(vec![Vec::new()], |boards, _| boards.into_iter().flat_map(extend).collect())
}

/// The conflict holds on no board.
fn holds(node: &Node, queens: &[usize]) -> bool {
    let cell = node.text.split('_').skip(1).map(|it| it.parse::<usize>().unwrap()).collect_tuple();
    cell.is_some_and(|(row, column)| (queens[row - 1] == column) != node.text.starts_with('¬'))
}

#[test]
fn each_value_follows_from_its_arrows_and_the_cut_gives_the_learned_clause() {
    let solutions = solutions();
    assert_eq!(solutions.len(), 92);
    let link = |seed| format!("#queens?size=8&solver=cdcl&seed={seed}");
    let graphs = (1..=4).flat_map(|seed| conflicts(&link(seed), 3)).collect_vec();
    assert!(graphs.len() > 5);
    for Graph { nodes, edges, title } in graphs {
        let marked = nodes.iter().filter(|it| it.tone == Tone::Active).collect_vec();
        for queens in &solutions {
            assert!(!marked.iter().all(|it| holds(it, queens)), "{title}");
            for (index, node) in nodes.iter().enumerate() {
                let sources = edges.iter().filter(|it| it[1] == index).map(|it| &nodes[it[0]]);
                let is_forced =
                    sources.clone().count() > 0 && sources.clone().all(|it| holds(it, queens));
                assert!(!is_forced || holds(node, queens), "{title}: {}", node.text);
            }
        }
        let crossing =
            edges.iter().filter(|it| nodes[it[0]].is_past_cut != nodes[it[1]].is_past_cut);
        let at_the_cut = crossing.map(|it| &nodes[it[0]]).collect_vec();
        assert!(at_the_cut.iter().all(|it| [Tone::Active, Tone::Faint].contains(&it.tone)));
        assert!(marked.iter().all(|it| at_the_cut.contains(it) && !it.is_past_cut));
        assert_eq!(title.split(" ∨ ").count(), marked.len().min(9), "{title}");
    }
}

#[test]
fn a_large_conflict_is_folded_and_loses_no_value() {
    // Deciding ¬a forces a chain of 100 values, whose last makes a clause false.
    let chain = (1..100).map(|it| format!("(x{it}->x{})", it + 1)).join("%26");
    for solver in ["cdcl", "dpll&branch=next-variable"] {
        let link = format!("#sat?solver={solver}&given=(a|x1)%26{chain}%26(a|~x100)");
        let Graph { nodes, edges, .. } = conflicts(&link, 1).remove(0);
        let folded = nodes.iter().filter_map(|it| it.text.strip_suffix(" more")?.parse().ok());
        let folded: Vec<usize> = folded.collect();
        assert_eq!((folded.len(), nodes.len() - 2 + folded[0]), (1, 101), "{solver}");
        assert!((1..nodes.len()).all(|node| edges.iter().any(|it| it[0] == node)), "{solver}");
    }
}
