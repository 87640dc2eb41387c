//! Hints against brute force, which shares nothing with the solvers or the checkers.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use serde_json::Value;

use crate::engine::{Deadline, Hint, Position, Random, Setup};
use crate::link;

/// Row, column and number, which is 0 for a point or a queen.
type Piece = [i64; 3];
type Board = BTreeSet<Piece>;

fn setup(fragment: &str) -> Setup {
    link::open(fragment).strictly().unwrap().setup
}

fn hint(setup: &Setup, board: &Position, is_challenge: bool) -> Hint {
    setup.hint(board, is_challenge, None, Deadline::never()).unwrap()
}

/// Follows hints to a solution. Only the first may take anything back.
fn follow(mut setup: Setup, mut board: Position, is_challenge: bool) {
    for number in 0..=100 {
        if setup.check(&board).complete {
            return;
        }
        let Hint { completable, next, .. } = hint(&setup, &board, is_challenge);
        assert!(number == 0 || completable == Some(true), "{board}");
        let next = next.unwrap();
        (setup.given, board) = (next.given, next.shown);
    }
    panic!("the hints go round in a circle at {board}");
}

/// Every way to take one of its `options` for each row, such that `fits` holds all along.
fn all_boards(
    size: i64,
    options: impl Fn(i64) -> Vec<Vec<Piece>>,
    fits: impl Fn(&[Piece]) -> bool,
) -> Vec<Board> {
    let grow = |boards: Vec<Vec<Piece>>, row| {
        let grown = iproduct!(boards, options(row)).map(|(board, more)| [board, more].concat());
        grown.filter(|board| fits(board)).collect()
    };
    (0..size).fold(vec![Vec::new()], grow).into_iter().map(Board::from_iter).collect()
}

fn in_rows(size: i64, largest: i64) -> impl Fn(i64) -> Vec<Vec<Piece>> {
    move |row| {
        let placed = |numbers: Vec<i64>| (0..).zip(numbers).map(|(at, it)| [row, at, it]).collect();
        (1..=largest).permutations(size as usize).map(placed).collect()
    }
}

fn spelled(puzzle: &str, size: i64, board: &Board) -> String {
    let number = |at: i64| board.iter().find(|it| it[0] * size + it[1] == at).map_or(0, |it| it[2]);
    match puzzle {
        "sudoku" => (0..size * size).map(number).join(""),
        "magic-square" => (0..size * size).map(number).join(","),
        _ => board.iter().map(|it| format!("{}:{}", it[0] + 1, it[1] + 1)).join(","),
    }
}

fn pieces(values: &[Value]) -> Board {
    values.iter().map(|it| [0, 1, 2].map(|index| it[index].as_i64().unwrap_or(0))).collect()
}

/// Boards of a solution's pieces and stray ones, every other time with some of them as a task.
fn agrees_with(solutions: &[Board], puzzle: &str, size: i64, largest: usize) {
    let can_finish = |board: &Board| solutions.iter().any(|solution| board.is_subset(solution));
    let (mut random, mut met) = (Random::new(size as u64, 0), BTreeSet::new());
    for trial in 0..120 {
        let mut board = solutions[random.below(solutions.len())].clone();
        let share = random.below(4);
        board.retain(|_| random.below(4) < share);
        for _ in 0..random.below(4) {
            let [row, column] = [0; 2].map(|_| random.below(size as usize) as i64);
            board.retain(|it| it[..2] != [row, column]);
            board.insert([row, column, (random.below(largest) + 1).min(largest) as i64]);
        }
        let is_challenge = trial % 2 == 1;
        let task: Board =
            board.iter().copied().filter(|_| is_challenge && random.below(3) == 0).collect();
        let setup = setup(&format!("#{puzzle}?size={size}&given={}", spelled(puzzle, size, &task)));
        let position = setup.parse(&spelled(puzzle, size, &board)).unwrap();
        println!("{puzzle}: {position} for {}", setup.given);

        let hint = hint(&setup, &position, is_challenge);
        let (add, remove) = (pieces(&hint.add), pieces(&hint.remove));
        assert_eq!(hint.completable, Some(can_finish(&board)));
        assert!(hint.minimal && remove.is_subset(&board) && add.is_disjoint(&board));
        assert_eq!(add.len(), usize::from(can_finish(&board) && !solutions.contains(&board)));
        let rest = &board - &remove;
        assert!(can_finish(&(&rest | &add)));
        assert!(remove.iter().all(|&piece| !can_finish(&(&rest | &Board::from([piece])))));
        assert_eq!(remove.is_disjoint(&task), can_finish(&task));

        let verdict = setup.check(&position);
        let is_stuck = verdict.valid && setup.is_stuck(&position);
        assert_eq!(is_stuck, verdict.summary.starts_with("Stuck"));
        assert!(!(is_stuck && can_finish(&board)));
        met.extend([(can_finish(&board), can_finish(&task), verdict.valid, is_stuck)]);
        if can_finish(&task) {
            follow(setup, position, is_challenge);
        }
    }
    let fine = (true, true, true, false);
    let (stuck, broken) = ((false, true, true, true), (false, true, false, false));
    assert!([fine, stuck, broken].iter().all(|kind| met.contains(kind)), "{met:?}");
    assert!(met.iter().any(|kind| !kind.1), "no task was impossible");
}

#[test]
fn queens_hints_agree_with_brute_force() {
    let at_peace = |(a, b): (&Piece, &Piece)| a[1] != b[1] && (a[1] - b[1]).abs() != b[0] - a[0];
    let cells = |row| (0..6).map(|column| vec![[row, column, 0]]).collect();
    let solutions = all_boards(6, cells, |board| board.iter().tuple_combinations().all(at_peace));
    assert_eq!(solutions.len(), 4);
    agrees_with(&solutions, "queens", 6, 0);
}

#[test]
fn no_three_hints_agree_with_brute_force() {
    let is_bent = |(a, b, c): (&Piece, &Piece, &Piece)| {
        (b[0] - a[0]) * (c[1] - a[1]) != (b[1] - a[1]) * (c[0] - a[0])
    };
    let pairs = |row| (0..5).map(|column| [row, column, 0]).combinations(2).collect();
    let solutions = all_boards(5, pairs, |board| board.iter().tuple_combinations().all(is_bent));
    assert_eq!(solutions.len(), 32);
    agrees_with(&solutions, "no-three", 5, 0);
}

#[test]
fn sudoku_hints_agree_with_brute_force() {
    let differ = |(a, b): (&Piece, &Piece)| {
        a[2] != b[2] || (a[1] != b[1] && (a[0] / 2, a[1] / 2) != (b[0] / 2, b[1] / 2))
    };
    let solutions =
        all_boards(4, in_rows(4, 4), |grid| grid.iter().tuple_combinations().all(differ));
    assert_eq!(solutions.len(), 288);
    agrees_with(&solutions, "sudoku", 4, 4);
}

#[test]
fn magic_square_hints_agree_with_brute_force() {
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let fits = |square: &[Piece]| {
        let mut full = lines.iter().filter(|line| line[2] < square.len());
        full.all(|line| line.iter().map(|&at| square[at][2]).sum::<i64>() == 15)
            && square.iter().map(|it| it[2]).all_unique()
    };
    let solutions = all_boards(3, in_rows(3, 9), fits);
    assert_eq!(solutions.len(), 8);
    agrees_with(&solutions, "magic-square", 3, 9);
}

type Corner = (i64, i64);

/// Whether corners on whole points near the nine dots can finish a path in `allowed` strokes.
fn lattice_finishes(path: &mut Vec<Corner>, allowed: usize) -> bool {
    let is_on = |(x, y): Corner, a: Corner, b: Corner| {
        (a.0 - x) * (b.1 - y) == (a.1 - y) * (b.0 - x)
            && (a.0 - x) * (b.0 - x) + (a.1 - y) * (b.1 - y) <= 0
    };
    let is_open = |&dot: &Corner| !path.windows(2).any(|ends| is_on(dot, ends[0], ends[1]));
    let open = iproduct!(0..3, 0..3).filter(is_open).count();
    let straight = path.windows(3).filter(|it| is_on(it[1], it[0], it[2])).count();
    let Some(left) = allowed.checked_sub(path.len() - 1 - straight) else { return false };
    // A stroke covers at most three dots, and only the learner's last may run on.
    let may_run_on = path.len() > 1 && straight == 0;
    open == 0
        || open <= 3 * (left + usize::from(may_run_on))
            && iproduct!(-1..4, -1..4).any(|corner| {
                if path.last() == Some(&corner) {
                    return false;
                }
                path.push(corner);
                (lattice_finishes(path, allowed), path.pop()).0
            })
}

#[test]
fn nine_dots_hints_agree_with_brute_force() {
    let (mut random, mut met) = (Random::new(1, 0), BTreeSet::new());
    let setup = setup("#nine-dots");
    for _ in 0..60 {
        let mut path = [(2, 2), (0, 0), (3, 0), (0, 3)][..random.below(5)].to_vec();
        for _ in 0..random.below(3).max(usize::from(path.is_empty())) {
            path.push((random.below(5) as i64 - 1, random.below(5) as i64 - 1));
        }
        path.dedup();
        let corners = path.iter().map(|(x, y)| format!("({x},{y})")).join("");
        let position = setup.parse(&format!("pen:{corners}")).unwrap();
        let hint = hint(&setup, &position, false);
        assert_eq!(hint.completable, Some(hint.remove.is_empty()), "{position}");
        // A corner off the lattice may do better, so following the hints vouches for the rest.
        let one_more = path.get(..path.len() - hint.remove.len() + 1);
        assert!(!one_more.is_some_and(|it| lattice_finishes(&mut it.to_vec(), 4)), "{position}");
        met.insert(hint.remove.len());
        follow(setup.clone(), position, false);
    }
    assert!(met.len() > 2 && met.contains(&0), "{met:?}");
    assert!(lattice_finishes(&mut vec![(2, 2), (1, 1)], 4));
}

#[test]
fn hints_lead_through_larger_boards() {
    let links = [
        "#no-three?size=10&given=(1:1,2:2,3:3,5:9)",
        "#queens?size=20&given=(1:1,2:2)",
        "#magic-square?size=4",
        "#nine-dots?size=4&given=pen:(1/2,1/3)(2,2)",
        "#nine-dots?given=genome:(0,0)(1,0)(1,1)",
        "#nine-dots?given=dots:(0,0)(1,2)(5,1/2)(3,3)",
        "#nine-dots?size=1",
    ];
    for setup in links.map(setup) {
        follow(setup.clone(), setup.given, false);
    }
}

#[test]
fn a_challenge_keeps_its_corners_and_its_dots() {
    let task = setup("#nine-dots?strokes=2&given=dots:(0,0)(1,0)(1,1);pen:(0,0)");
    let hint = hint(&task, &task.parse("pen:(0,0)(1/2,1)(6,9)").unwrap(), true);
    assert_eq!(hint.next.unwrap().shown, "dots:(0,0)(1,0)(1,1);pen:(0,0)(1/2,1)");
}

#[test]
fn a_solution_for_other_dots_is_of_no_use() {
    let task = setup("#nine-dots?strokes=1&given=dots:(0,0)(1,0)(1,1)");
    let known = task.parse("dots:(0,0)(1,0);pen:(0,0)(1,0)").unwrap();
    let hint = task.hint(&task.given, false, Some(&known), Deadline::never()).unwrap();
    assert_eq!(hint.completable, Some(false));
}

#[test]
fn a_board_with_no_solution_at_all_blames_no_piece() {
    let setup = setup("#queens?size=3&given=(1:1)");
    let hint = hint(&setup, &setup.given, false);
    assert!(hint.completable == Some(false) && hint.remove.is_empty() && hint.next.is_none());
    assert!(hint.degrees[0].text.contains("the empty board has no solution"));
}

#[test]
fn a_hint_that_runs_out_of_time_says_so_unless_it_knows_a_solution() {
    let setup = setup("#no-three?size=8");
    let hurried =
        |known| setup.hint(&setup.given, false, known, Deadline::after(0.0, || 0.0)).unwrap();
    let Hint { completable, add, degrees, .. } = hurried(None);
    assert!(completable.is_none() && add.is_empty() && degrees[0].text.contains("did not settle"));
    let known = hint(&setup, &setup.given, false).solution;
    assert_eq!(hurried(known.as_ref()).completable, Some(true));
}

#[test]
fn the_next_size_is_blank_and_has_a_solution() {
    let next =
        |link| setup(link).next_size().map(|it| (it.settings.size().unwrap(), it.given.is_blank()));
    assert_eq!(next("#queens?size=1&given=(1:1)"), Some((4, true)));
    assert_eq!(next("#nine-dots?strokes=4&given=pen:(0,0)"), Some((4, true)));
    assert_eq!(next("#sudoku?size=4"), Some((9, false)));
    assert_eq!(["#sudoku", "#magic-square?size=8", "#sat"].map(next), [None; 3]);
}
