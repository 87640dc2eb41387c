//! What a watched run keeps: its tree, marks and latest steps, and running to an event.

use std::sync::atomic::{AtomicU32, Ordering};

use itertools::Itertools;

use super::setups;
use crate::engine::{Deadline, Effort, EventKind, RunBack, Runner, Scout, Watch};
use crate::testing::{finish, start};

const ALL: Watch = Watch { tree: Some(150), marks: true, steps: true, options: true };
const EIGHT: &str = "#queens?size=8&solver=backtrack&preset=textbook";

fn watched(link: &str, total: u64) -> Runner {
    let mut runner = start(link).with_snapshots();
    runner.watch(Watch { steps: false, ..ALL });
    runner.seek(total, &mut Deadline::never());
    runner
}

/// Each node as its label and a sign of its state, with what lies below it in brackets.
fn sketch(runner: &Runner) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    for node in &runner.seen().tree.unwrap().nodes[1..] {
        text += &if node.depth > depth { "(".into() } else { ")".repeat(depth - node.depth) + " " };
        text += &node.label;
        text += ["", "x", "!", "~", "-", "?"][node.state as usize];
        text += if node.on_path { "*" } else { "" };
        depth = node.depth;
    }
    text + &")".repeat(depth)
}

/// Time is up after one batch.
fn hasty() -> Deadline {
    static NOW: AtomicU32 = AtomicU32::new(0);
    Deadline::after(0.0, || NOW.fetch_add(1, Ordering::Relaxed).into())
}

#[test]
fn four_queens_grow_the_tree_of_the_textbook() {
    let link = "#queens?size=4&solver=backtrack&preset=textbook";
    assert_eq!(sketch(&watched(link, 3)), "(1*(3x* 4?) 2? 3? 4?)");
    let solved = watched(link, u64::MAX);
    assert_eq!(sketch(&solved), "(1(3x 4(2x)) 2*(4*(1*(3!*))) 3? 4?)");
    let tree = solved.seen().tree.unwrap();
    assert_eq!(tree.caption, "8 nodes, 2 dead ends, 1 solution.");
    assert_eq!(tree.nodes[4].words, "a queen on (3, 2)");
    assert_eq!(watched(link, tree.nodes[4].total.unwrap()).position(), "(1:1,2:4,3:2)");
}

#[test]
fn method_c_in_order_shows_the_count_of_the_essay() {
    let link = "#no-three?size=4&solver=method-c&order=in-order&hits=all";
    let tree = watched(link, u64::MAX).seen().tree.unwrap();
    assert!(
        tree.caption.contains("6 + 48 + 36 = 90 boards: in 6 row 2 shares both"),
        "{}",
        tree.caption
    );
    assert_eq!((tree.total.solutions, tree.total.dead_ends), (11, 79));
    assert!(
        sketch(&watched(link, 2)).starts_with("(1,2*(1,2(3,4(3,4x)) 1,3*(2,4*(3,4x*) 3,4?) 1,4?")
    );
}

#[test]
fn a_backjump_lands_above_its_conflict_and_a_restart_leaves_the_path() {
    let runner = watched("#queens?size=6&solver=cdcl&seed=1&given=(1:1)&restart-after=1", u64::MAX);
    let nodes = runner.seen().tree.unwrap().nodes;
    let jumps = nodes.iter().filter_map(|node| Some((node, node.jump_to?))).collect_vec();
    assert!(!jumps.is_empty());
    for (conflict, to) in jumps {
        let learned = nodes.iter().find(|it| it.total == conflict.until.map(|it| it + 1)).unwrap();
        assert!(
            learned.is_implied && learned.parent == Some(to) && nodes[to].depth < conflict.depth
        );
    }
    let mut runner = watched("#queens?size=12&solver=cdcl&seed=1&restart-after=1", 0);
    runner.run_to(EventKind::Restart, u64::MAX, &mut Deadline::never());
    assert!(format!("{:?}", runner.seen().tree).contains("left: Some(Restart)"));
}

/// The solvers count for themselves, and watching must not change a run.
#[test]
fn every_tree_agrees_with_its_solver() {
    let counts = [
        ("Dead ends", false),
        ("Conflicts", false),
        ("Queens placed", true),
        ("Numbers placed", true),
        ("Endings tried", true),
        ("Strokes tried", true),
    ];
    let mut compared = 0;
    for setup in setups() {
        let [mut plain, mut seen] = [0, 1].map(|_| Runner::new(setup.clone(), 0).unwrap());
        seen.watch(Watch { steps: false, ..ALL });
        for total in [0, 1, 7, 60, 400] {
            plain.seek(total, &mut Deadline::never());
            seen.seek(total, &mut Deadline::never());
            assert_eq!(plain.position(), seen.position());
            assert_eq!(seen.seen().tree.is_some(), setup.has_tree());
        }
        let marks = seen.seen().marks.unwrap();
        let listed = |kind| setup.events().contains(&kind) || kind == EventKind::Solution;
        assert!(marks.iter().all(|mark| listed(mark.kind)), "{}", setup.solver.name);
        let Some(tree) = seen.seen().tree else { continue };
        for statistic in plain.frame(None).statistics {
            let Some(&(_, is_nodes)) = counts.iter().find(|it| it.0 == statistic.label) else {
                continue;
            };
            let count = if is_nodes { tree.total.nodes } else { tree.total.dead_ends };
            assert_eq!(
                count.to_string(),
                statistic.value,
                "{}: {}",
                setup.puzzle.info.name,
                statistic.label
            );
            compared += 1;
        }
    }
    assert!(compared >= 15, "{compared}");
}

#[test]
fn a_large_tree_folds_and_loses_no_node() {
    for link in [
        "#queens?size=40&solver=backtrack&preset=textbook",
        "#queens?size=14&solver=cdcl&seed=1&first-value=false&restart-after=1",
    ] {
        let runner = watched(link, 100_000);
        let tree = runner.seen().tree.unwrap();
        assert!(tree.nodes.len() <= 180, "{link}: {}", tree.nodes.len());
        let tried = tree.nodes[1..].iter().filter(|node| node.total.is_some());
        let shown: u64 = tried.map(|node| node.folded.map_or(1, |it| it.nodes)).sum();
        assert!(shown == tree.total.nodes || tree.above > 0 && shown < tree.total.nodes);
        assert!(tree.nodes.iter().zip(0..).skip(1).all(|(node, index)| node.parent < Some(index)));
    }
}

#[test]
fn the_tree_is_the_same_by_any_way_to_a_moment() {
    let link = "#queens?size=40&solver=backtrack&preset=textbook";
    let (expected, never) = (watched(link, 20_000).seen().tree, &mut Deadline::never());
    let mut back = watched(link, 40_000);
    back.seek(20_000, never);
    assert_eq!(back.seen().tree, expected);
    let mut late = watched(link, 100);
    late.watch(Watch::default());
    late.seek(20_000, never);
    late.watch(ALL);
    while !late.seek(20_000, &mut hasty()) {}
    assert_eq!(late.seen().tree, expected);
}

#[test]
fn restarts_that_scouts_ran_change_neither_the_tree_nor_their_marks() {
    let link = "#no-three?size=14&seed=1&symmetry=none&restart-after=100&look-ahead-after=never";
    let (alone, mut led) = (watched(link, 1000), watched(link, 0));
    let mut scout = Scout::new(led.setup().clone(), 1, 2);
    let failures =
        (0..150).flat_map(|_| scout.work(0, &mut hasty()).unwrap().unwrap()).collect_vec();
    assert!(failures[0].restart < alone.restart());
    failures.into_iter().for_each(|failure| led.learn(failure));
    led.seek(1000, &mut Deadline::never());
    assert_eq!(led.seen().tree, alone.seen().tree);
    assert_eq!(led.seen().tree.unwrap().nodes[1].branches, alone.restart());
    let restarts = |it: &Runner| {
        it.seen()
            .marks
            .unwrap()
            .into_iter()
            .filter(|it| it.kind == EventKind::Restart)
            .collect_vec()
    };
    assert_eq!(restarts(&led), restarts(&alone));
}

#[test]
fn run_to_and_the_marks_meet_every_dead_end_that_the_sentences_tell() {
    let (mut plain, never) = (start(EIGHT), &mut Deadline::never());
    let end = finish(EIGHT).total();
    let sentences = (0..=end)
        .map(|total| (plain.seek(total, never), plain.frame(None).sentence).1)
        .collect_vec();
    let dead_ends =
        (0..end).filter(|&it| sentences[it as usize].starts_with("A dead end")).collect_vec();
    let mut runner = watched(EIGHT, 0);
    for &total in dead_ends.iter().chain([&end]) {
        while !runner.run_to(EventKind::DeadEnd, u64::MAX, &mut hasty()) {}
        assert_eq!(runner.total(), total);
    }
    let marks = runner.seen().marks.unwrap().into_iter().filter(|it| it.kind == EventKind::DeadEnd);
    assert_eq!(marks.map(|mark| mark.total).collect_vec(), dead_ends);
    runner.watch(ALL);
    for &total in dead_ends.iter().rev().take(5).chain(&dead_ends[..1]).chain([&0]) {
        let mut back = RunBack::new(EventKind::DeadEnd, runner.total().min(total + 3));
        while !back.work(&mut runner, &mut hasty()) {}
        while !runner.recall(total, &mut hasty()) {}
        let steps = runner.seen().steps.unwrap().into_iter().map(|it| it.sentence).collect_vec();
        assert_eq!(steps, sentences[total.saturating_sub(16) as usize + 1..=total as usize]);
    }
}

#[test]
fn run_to_finds_a_twin_and_goes_far_back_to_a_best() {
    let (mut runner, never) = (start("#automorphic?solver=twin-ga&seed=3"), &mut Deadline::never());
    let is_twin = |it: &Runner| {
        it.frame(None).line.is_some_and(|line| it.setup().solver.pseudocode[line].0 == "twin")
    };
    runner.run_to(EventKind::Twin, u64::MAX, never);
    assert!(is_twin(&runner));
    let mut bests = Vec::new();
    while runner.total() < 2000 {
        bests.push(runner.total());
        runner.run_to(EventKind::Best, 2000, never);
    }
    RunBack::new(EventKind::Best, 2000).work(&mut runner, never);
    assert_eq!(Some(&runner.total()), bests.last());
}

#[test]
fn effort_counts_the_nodes_of_a_whole_run() {
    let nodes = |link: &str| {
        let (mut effort, mut runner) = (Effort::default(), start(link));
        while !effort.work(&mut runner, &mut hasty()) {}
        effort.nodes
    };
    assert_eq!(nodes(EIGHT), 113);
    assert_eq!(nodes(&format!("{EIGHT}&choices=0:r1c1,1:r2c5,2:r3c8,3:r4c6,4:r5c3,5:r6c7")), 8);
}
