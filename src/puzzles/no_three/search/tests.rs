use std::sync::Arc;

use fearless_simd::Level;
use proptest::prelude::*;

use super::Count;
use super::instructions::Instructions;
use super::look_ahead::{Basis, LookAhead};
use super::node::{Node, SearchSpace};
use super::tree::{Move, Tree};
use crate::engine::{Counter, Outcome, Part, Random, Restart, Solver, Step};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::{Class, on_diagonal};
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::Orbits;
use crate::puzzles::no_three::tests::{all_solutions, assert_solves, board_of, has_class};
use crate::testing::{finish, seeded};

#[test]
fn auto_solves_every_size_up_to_34() {
    for size in 2..=34 {
        assert_solves(&format!("#no-three?size={size}&solver=search&seed={size}"));
    }
}

#[test]
fn each_class_is_solved_or_proved_empty_as_brute_force_says() {
    for size in 2..=8 {
        let solutions = all_solutions(size);
        for class in Class::ALL {
            let runner = finish(&format!("#no-three?size={size}&symmetry={}&seed=1", class.name()));
            let exists = solutions.iter().any(|board| has_class(board, class));
            let ending = runner.ending().unwrap();
            assert_eq!(ending.outcome == Outcome::Solved, exists, "{size} {class:?}: {ending:?}");
            if exists {
                assert!(has_class(&board_of(&runner), class));
            } else {
                assert!(ending.verdict.contains("with this symmetry"), "{ending:?}");
            }
        }
    }
}

#[test]
fn rct4_has_solutions_only_where_the_published_table_has_them() {
    for size in (3..=21).step_by(2) {
        let runner = finish(&format!("#no-three?size={size}&symmetry=rct4&seed=5"));
        let expected = if size == 9 || size >= 17 { Outcome::Solved } else { Outcome::Impossible };
        assert_eq!(runner.ending().unwrap().outcome, expected, "size {size}");
    }
}

#[test]
fn parity_is_settled_at_once_at_any_size() {
    for setting in ["size=99&symmetry=rot4", "size=100&symmetry=rct4", "size=99&symmetry=ort1"] {
        let runner = finish(&format!("#no-three?{setting}"));
        assert_eq!((runner.ending().unwrap().outcome, runner.total()), (Outcome::Impossible, 1));
    }
}

#[test]
fn the_teaching_position_has_no_completion() {
    let runner = finish("#no-three?size=7&given=(1:2,1:6,4:5,7:6)");
    let verdict = "Impossible: 7×7 has no solution with these 4 pinned points.";
    assert_eq!(runner.ending().unwrap().verdict, verdict);
}

#[test]
fn a_proof_is_reached_however_soon_restarts_come() {
    let runner = finish("#no-three?size=13&symmetry=rct4&restart-after=500&seed=3");
    assert_eq!(runner.ending().unwrap().outcome, Outcome::Impossible);
    assert!(runner.restart() > 0);
}

#[test]
fn a_large_board_is_completed_with_no_symmetry() {
    let solved = board_of(&finish("#no-three?size=28&seed=2"));
    for kept in [20, 40, 56] {
        let pins = Board::new(28, solved.points()[..kept].iter().copied()).to_string();
        assert_solves(&format!(
            "#no-three?size=28&symmetry={}&given={pins}",
            if kept > 20 { "none" } else { "auto" }
        ));
    }
}

#[test]
fn another_solution_differs_or_is_proved_not_to_exist() {
    let other = board_of(&finish("#no-three?size=3&other-than=(1:1,1:2,2:1,2:3,3:2,3:3)"));
    assert_eq!(other.to_string(), "(1:2,1:3,2:1,2:3,3:1,3:2)");
    let runner = finish("#no-three?size=2&other-than=(1:1,1:2,2:1,2:2)");
    assert_eq!(runner.ending().unwrap().verdict, "Impossible: 2×2 has no other solution.");
}

/// Solutions and classes, added up over `parts`, and the solutions in order.
fn count(pins: &Board, class: Class, parts: u64) -> (u64, u64, Vec<Board>) {
    let (mut solutions, mut classes, mut boards) = (0, 0, Vec::new());
    for part in 0..parts {
        let mut counter = Count::new(pins.clone(), class);
        counter.keep_part(Part { shard: part, shards: parts, ..Part::WHOLE });
        let mut keep = |found| boards.push(found);
        while !counter.run(1000, Some(&mut keep)) {}
        let tally = counter.tally();
        assert_eq!(tally.progress, 1.0);
        solutions += u64::try_from(tally.solutions).unwrap();
        classes += tally.classes.unwrap();
    }
    boards.sort();
    (solutions, classes, boards)
}

#[test]
fn counts_match_the_published_tables() {
    let counts = |class, sizes: &[usize]| -> (Vec<u64>, Vec<u64>) {
        sizes
            .iter()
            .map(|&size| count(&Board::new(size, []), class, 1))
            .map(|it| (it.0, it.1))
            .unzip()
    };
    let (all, kinds) = counts(Class::Iden, &[2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    assert_eq!(all, [1, 2, 11, 32, 50, 132, 380, 368, 1135, 1120]);
    assert_eq!(kinds, [1, 1, 4, 5, 11, 22, 57, 51, 156, 158]);
    let (all, kinds) = counts(Class::Rot4, &[12, 14, 16, 18, 20, 22, 24, 26, 28]);
    assert_eq!(kinds, [4, 13, 13, 7, 16, 8, 23, 36, 58]);
    assert_eq!(all, [8, 26, 26, 14, 32, 16, 46, 72, 116]);
    assert_eq!(
        counts(Class::Rct4, &[3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27]).1,
        [0, 0, 0, 1, 0, 0, 0, 1, 2, 1, 1, 3, 9]
    );
}

/// The work that a part of a count takes, up to a limit, and how far that gets it.
fn work_on(size: usize, class: Class, part: Part, limit: u64) -> (f64, f64) {
    let mut counter = Count::new(Board::new(size, []), class);
    counter.keep_part(part);
    while counter.look_ahead.placements < limit && !counter.run(100, None) {}
    (counter.look_ahead.placements as f64, counter.tally().progress)
}

#[test]
fn a_count_estimates_its_length_to_within_a_small_factor() {
    let estimate = |size, limit| {
        let (work, progress) = work_on(size, Class::Iden, Part::WHOLE, limit);
        work / progress
    };
    let whole = estimate(11, u64::MAX);
    assert!((0.5..2.0).contains(&(estimate(11, whole as u64 / 10) / whole)));
    // Each size costs about ten times the last.
    assert!(estimate(18, 1_000_000) / whole > 1e5);
}

#[test]
fn shards_are_even() {
    let work =
        |shard| work_on(28, Class::Rot4, Part { shard, shards: 8, ..Part::WHOLE }, u64::MAX).0;
    let shares: Vec<f64> = (0..8).map(work).collect();
    let mean = shares.iter().sum::<f64>() / 8.0;
    assert!(shares.iter().all(|share| (share / mean - 1.0).abs() < 0.15), "{shares:?}");
}

/// tests/fixtures/runs.tsv holds runs like these to the same steps in WebAssembly.
#[test]
fn all_instruction_sets_visit_the_same_nodes() {
    let tasks = ["26&symmetry=rot4", "35&symmetry=rct4", "12&symmetry=none", "18&symmetry=none"];
    // Between them, they use most shapes of set, and those past 33 use beams.
    for task in tasks.into_iter().chain(["15&symmetry=none", "32", "38", "44", "47", "54"]) {
        let link = format!("#no-three?restart-after=60000&look-ahead-after=0&size={task}");
        let setup = crate::link::open(&link).strictly().unwrap().setup;
        let walk = |level: Level| {
            let restart = Restart { number: 0, random: Random::new(1, 0) };
            let mut search = super::start(&setup.instance(), restart).unwrap();
            search.look_ahead = LookAhead::new(Instructions(level));
            let mut trace = Vec::new();
            while search.step() == Step::Continue {
                trace.push((search.last_move, search.work(), search.position()));
            }
            trace
        };
        let scalar = walk(Level::fallback());
        let (steps, work) = (scalar.len() as u64, scalar.last().unwrap().1);
        assert!(work > (steps + 1) * super::MOVE_COST, "{task} never looked ahead");
        assert!(scalar == walk(Level::baseline()) && scalar == walk(Level::new()), "{task}");
    }
}

#[test]
fn looking_ahead_changes_only_the_steps_to_a_solution() {
    for task in ["10&symmetry=none", "20&symmetry=rot4", "19&symmetry=rct4", "14&symmetry=rot2"] {
        let run = |after| {
            finish(&format!(
                "#no-three?size={task}&seed=4&restart-after=never&look-ahead-after={after}"
            ))
        };
        let (plain, quick) = (run("never"), run("0"));
        assert_eq!(board_of(&plain), board_of(&quick), "{task}");
        assert!(quick.total() < plain.total(), "{task}");
    }
}

#[test]
fn looking_ahead_with_long_words_misses_no_solution() {
    for size in [33, 34, 36] {
        let solved = board_of(&finish(&format!("#no-three?size={size}&seed=1")));
        let class = solved.class();
        let orbits = Orbits::new(size, class, class.groups()[0]);
        let space = Arc::new(SearchSpace::new(orbits));
        let blank =
            Node::root(&space, &Board::new(size, []), space.orbits.ids().collect()).unwrap();
        let pins = Board::new(size, solved.points()[..4].iter().copied());
        let top = Node::root(&space, &pins, blank.free.clone()).unwrap();
        let solutions = |mut look_ahead: Option<LookAhead>| {
            let mut tree = Tree::new(
                Arc::clone(&space),
                top.clone(),
                Basis::of(&blank, blank.domains(&space).unwrap(), &space),
            );
            let mut boards = Vec::new();
            loop {
                match tree.make_move(look_ahead.as_mut()) {
                    Move::Complete => boards.push(space.orbits.board_of(&tree.node().placed)),
                    Move::Exhausted => return boards,
                    _ => {}
                }
            }
        };
        let plain = solutions(None);
        assert!(plain.contains(&solved));
        assert_eq!(solutions(Some(LookAhead::new(Instructions::best()))), plain);
    }
}

#[test]
fn another_solution_may_be_the_same_one_turned() {
    let first = board_of(&finish("#no-three?size=9&symmetry=rct4&seed=1"));
    let pin =
        first.points().iter().find(|&&it| !on_diagonal(it, 9) && it.row != 4 && it.column != 4);
    let pins = Board::new(9, pin.copied()).to_string();
    let link = format!("#no-three?size=9&symmetry=rct4&given={pins}&other-than={}", first);
    assert_eq!(finish(&link).ending().unwrap().outcome, Outcome::Solved);
}

#[test]
fn a_count_that_starts_too_wide_for_the_bit_sets_loses_nothing() {
    let solved = board_of(&finish("#no-three?size=24&seed=1"));
    let pins = Board::new(24, solved.points().iter().copied().step_by(2));
    let (whole, split) = (count(&pins, Class::Iden, 1), count(&pins, Class::Iden, 3));
    assert!(whole.2.contains(&solved) && whole == split);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_count_lists_what_brute_force_lists_in_any_number_of_parts(
        size in 2usize..=8,
        cells in prop::collection::btree_set((0..8, 0..8), 0..4),
        class in prop::sample::select(&Class::ALL[..]),
        parts in 1u64..4,
    ) {
        let pins = Board::new(size, cells.into_iter().map(|(r, c)| Cell::new(r, c)).filter(|it| it.is_on(size)));
        let fits = |board: &&Board| pins.points().iter().all(|&pin| board.has(pin)) && has_class(board, class);
        let expected: Vec<Board> = all_solutions(size).iter().filter(fits).cloned().collect();
        let kinds: std::collections::BTreeSet<_> = expected.iter().map(|it| it.images_holding(&Board::new(size, []))).collect();
        prop_assert_eq!(count(&pins, class, parts), (expected.len() as u64, kinds.len() as u64, expected));
    }

    #[test]
    fn pins_are_completed_exactly_when_brute_force_can(
        size in 4usize..=8,
        cells in prop::collection::btree_set((0..8, 0..8), 1..6),
        class in prop::option::of(prop::sample::select(&Class::ALL[..])),
        restart_after in prop::sample::select(&["soon", "1000000", "never"][..]),
        look_ahead_after in prop::sample::select(&["0", "never"][..]),
        seed: u64,
    ) {
        let pins = Board::new(size, cells.into_iter().map(|(r, c)| Cell::new(r, c)).filter(|it| it.is_on(size)));
        let keeps_pins = |board: &Board| pins.points().iter().all(|&pin| board.has(pin));
        let fits = |board: &Board| keeps_pins(board) && class.is_none_or(|class| has_class(board, class));
        let symmetry = class.map_or("auto", Class::name);
        // Short restarts make a proof slow, so larger boards get longer ones.
        let restart_after = restart_after.replace("soon", &(8 * size.pow(3)).to_string());
        let runner = finish(&format!(
            "#no-three?size={size}&seed={seed}&symmetry={symmetry}&restart-after={restart_after}&look-ahead-after={look_ahead_after}&given={}",
            pins
        ));
        if all_solutions(size).iter().any(fits) {
            prop_assert_eq!(runner.ending().unwrap().outcome, Outcome::Solved);
            prop_assert!(fits(&board_of(&runner)));
        } else {
            prop_assert_eq!(runner.ending().unwrap().outcome, Outcome::Impossible);
        }
    }
}

#[test]
fn beams_solve_every_class_once_the_threshold_has_had_its_restarts() {
    for task in
        ["30", "27", "12&symmetry=none", "18&symmetry=rot2", "16&symmetry=dia1", "30&given=(1:9)"]
    {
        let link = format!("#no-three?size={task}&seed=1&restart-after=3000");
        let setup = crate::link::open(&link).strictly().unwrap().setup;
        let is_solved_by_a_beam = |number| {
            let restart = Restart { number, random: Random::new(1, number) };
            let mut search = super::start(&setup.instance(), restart).unwrap();
            let last = std::iter::repeat_with(|| search.step()).find(|it| *it != Step::Continue);
            let is_solved = last == Some(Step::solved()) && search.beams.is_some();
            assert!(
                !is_solved
                    || setup.check(&crate::engine::Position::new(search.position())).complete
            );
            is_solved
        };
        assert!((32..2000).any(is_solved_by_a_beam), "{task}");
    }
}

#[test]
fn a_dead_first_choice_does_not_make_a_vast_tree_look_small() {
    let space = SearchSpace::new(Orbits::new(47, Class::Rct4, Class::Rct4.groups()[0]));
    let centre = space.orbits.at(Cell::new(23, 23));
    let order = [centre].into_iter().chain(space.orbits.ids().filter(|&it| it != centre)).collect();
    let root = Node::root(&space, &Board::new(47, []), order).unwrap();
    assert!(root.estimated_size(&space) > 1e12);
    let mut tree = Tree::new(Arc::new(space), root, None);
    assert!(matches!(tree.make_move(None), Move::DeadEnd(orbit, _) if orbit == centre));
    (0..20).for_each(|_| _ = tree.make_move(None));
    assert!(tree.progress() < 1e-6, "{}", tree.progress());
}
