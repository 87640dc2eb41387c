//! The textbook's ladder, against a small program that shares nothing with the solvers.

use itertools::Itertools;

use crate::engine::{Layer, Runner};
use crate::testing::{finish, start};

const RUNGS: [&str; 3] = ["plain-backtracking", "forward-checking", "minimum-remaining-values"];

/// Whether two variables with their values can stand together.
type Agree = fn((usize, usize), (usize, usize)) -> bool;

/// Gives each variable one of `0..values`, and counts the assignments.
fn solve(
    held: &mut [Option<usize>],
    (values, agree, rung): (usize, Agree, usize),
    count: &mut u64,
) -> bool {
    let set = held.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))).collect_vec();
    let domain =
        |at| (0..values).filter(|&v| set.iter().all(|&it| agree(it, (at, v)))).collect_vec();
    let mut open = held.iter().positions(Option::is_none).map(|at| (at, domain(at))).collect_vec();
    if rung > 0 && open.iter().any(|it| it.1.is_empty()) {
        return false;
    }
    if rung == 2 {
        open.sort_by_key(|it| it.1.len());
    }
    let Some((at, domain)) = open.into_iter().next() else { return true };
    for value in domain {
        (held[at], *count) = (Some(value), *count + 1);
        if solve(held, (values, agree, rung), count) {
            return true;
        }
    }
    held[at] = None;
    false
}

fn statistic(runner: &Runner, label: &str) -> u64 {
    let statistics = runner.frame(None).statistics;
    statistics.iter().find(|it| it.label == label).unwrap().value.replace(',', "").parse().unwrap()
}

fn labels(runner: &Runner, wanted: &str) -> Vec<([f64; 2], String)> {
    let found = runner.frame(None).layers.into_iter().find_map(|layer| match layer {
        Layer::Labels { label, at, texts, .. } if label == wanted => Some((at, texts)),
        _ => None,
    });
    found.map(|(at, texts)| at.into_iter().zip(texts).collect()).unwrap()
}

#[test]
fn queens_are_placed_as_often_as_by_the_textbook() {
    let placed = |size, rung: &str| {
        let link = format!("#queens?size={size}&solver=backtrack&preset={rung}");
        statistic(&finish(&link), "Queens placed")
    };
    assert_eq!(RUNGS.map(|rung| placed(8, rung)), [113, 88, 75]);
    let agree: Agree = |(r, c), (s, d)| c != d && r.abs_diff(s) != c.abs_diff(d);
    for (size, rung) in (1..=10).cartesian_product(0..3) {
        let mut count = 0;
        solve(&mut vec![None; size], (size, agree, rung), &mut count);
        assert_eq!(placed(size, RUNGS[rung]), count, "{size}, {}", RUNGS[rung]);
    }
}

#[test]
fn digits_are_written_as_often_as_by_the_textbook() {
    let agree: Agree = |(a, v), (b, w)| {
        v != w || a / 4 != b / 4 && a % 4 != b % 4 && (a / 8, a % 4 / 2) != (b / 8, b % 4 / 2)
    };
    let mut differences = 0;
    for (first, second) in (4..16).tuple_combinations().filter(|(a, b)| (a + b) % 3 == 0) {
        let mut clues = [None; 16];
        (clues[first], clues[second]) = (Some(2), Some(0));
        let given = clues.iter().map(|it| it.map_or(0, |value| value + 1)).join("");
        let counts = [0, 1, 2].map(|rung| {
            let link =
                format!("#sudoku?size=4&solver=backtrack&preset={}&given={given}", RUNGS[rung]);
            let mut count = 0;
            solve(&mut clues.clone(), (4, agree, rung), &mut count);
            assert_eq!(statistic(&finish(&link), "Digits written"), count, "{link}");
            count
        });
        differences += usize::from(counts.iter().all_unique());
    }
    assert!(differences > 0, "no grid tells the rungs apart");
}

#[test]
fn free_cells_stand_beside_the_rows_and_candidates_in_the_cells() {
    let queens = start("#queens?size=4&solver=backtrack&given=(1:1)");
    let beside = [1.0, 2.0, 3.0].map(|row| ([row, 4.0], "2".to_owned()));
    assert_eq!(labels(&queens, "Free cells in the row"), beside);
    // The clue takes its digit from three cells of its row, three of its column and one of its box.
    let sudoku = start("#sudoku?size=4&solver=backtrack&given=1000000000000000");
    assert_eq!(labels(&sudoku, "Still possible").len(), 15 * 4 - 7);
}
