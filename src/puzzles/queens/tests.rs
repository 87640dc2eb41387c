use std::collections::BTreeSet;

use super::clauses::Clauses;
use super::clauses::catalogue::Catalogue;
use super::*;
use crate::engine::{Deadline, Frame, Layer, Outcome, Part, Random, Runner, Setup};
use crate::geometry::cell::Cell;
use crate::puzzles::named;
use crate::sat::encoding::Encoding;

const EXACT: [&str; 5] =
    ["cdcl", "dpll", "cdcl encoding=compact", "dpll encoding=compact", "backtrack"];

/// `words` are a solver's name and its settings.
fn setup(size: usize, words: &str, seed: u64) -> Setup {
    let mut words = words.split(' ');
    let mut setup = Setup::new(named("queens").unwrap(), words.next(), seed).unwrap();
    setup.set("size", &size.to_string()).unwrap();
    words.filter_map(|word| word.split_once('=')).for_each(|(key, it)| setup.set(key, it).unwrap());
    setup
}

fn last_frame(setup: &Setup) -> (Outcome, Frame) {
    let mut runner = Runner::new(setup.clone(), 0).unwrap();
    runner.seek(u64::MAX, &mut Deadline::never());
    (runner.ending().unwrap().outcome, runner.frame(None))
}

fn sentences(setup: Setup) -> Vec<String> {
    let mut runner = Runner::new(setup, 0).unwrap();
    let mut sentences = vec![runner.frame(None).sentence];
    while runner.ending().is_none() {
        runner.seek(runner.total() + 1, &mut Deadline::never());
        sentences.push(runner.frame(None).sentence);
    }
    sentences
}

/// Tries every column for every row, and shares nothing with the product.
fn can_complete(size: i32, placed: &[Cell], columns: &mut Vec<i32>) -> bool {
    let row = columns.len() as i32;
    row == size
        || (0..size).any(|column| {
            let is_safe =
                (0..row).zip(&*columns).all(|(r, &c)| c != column && (c - column).abs() != row - r);
            is_safe && placed.iter().all(|it| it.row != row || it.column == column) && {
                columns.push(column);
                let found = can_complete(size, placed, columns);
                columns.pop();
                found
            }
        })
}

#[test]
fn counts_are_the_published_ones_in_any_number_of_parts() {
    let all = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];
    let up_to_symmetry = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787];
    for (size, parts) in (1..=12).flat_map(|size| [(size, 1), (size, 3)]) {
        let mut sums = [0, 0];
        for part in 0..parts {
            let mut counter = setup(size, "cdcl", 0).counter().unwrap();
            counter.keep_part(Part { shard: part, shards: parts, ..Part::WHOLE });
            while !counter.run_any(1000, None) {}
            sums = [
                sums[0] + u64::try_from(counter.tally().solutions).unwrap(),
                sums[1] + counter.tally().classes.unwrap(),
            ];
        }
        assert_eq!(sums, [all[size - 1], up_to_symmetry[size - 1]], "N = {size}");
    }
}

#[test]
fn every_size_but_two_and_three_is_solved() {
    for (solver, size) in EXACT.iter().flat_map(|it| (1..=16).chain([100]).map(move |n| (it, n))) {
        let expected = if matches!(size, 2 | 3) { Outcome::Impossible } else { Outcome::Solved };
        assert_eq!(last_frame(&setup(size, solver, 1)).0, expected, "{solver}, N = {size}");
    }
    for size in [1, 4, 6, 8, 50, 1000] {
        assert_eq!(last_frame(&setup(size, "min-conflicts", 1)).0, Outcome::Solved);
    }
    assert_eq!(last_frame(&setup(3, "min-conflicts tries=5", 1)).0, Outcome::Stopped);
}

#[test]
fn next_solution_visits_each_solution_once() {
    for solver in EXACT {
        let (mut setup, mut seen) = (setup(7, solver, 1), BTreeSet::new());
        while let (Outcome::Solved, frame) = last_frame(&setup) {
            setup = setup.for_another_solution(&setup.parse(&frame.position).unwrap()).unwrap();
            assert!(seen.insert(frame.position));
        }
        assert_eq!(seen.len(), 40, "{solver}");
        setup.set("other-than", "(1:1,2:3)").unwrap();
        assert!(Runner::new(setup, 0).is_err());
    }
}

#[test]
fn a_completion_is_found_or_a_minimal_set_is_blamed() {
    let (mut random, mut outcomes) = (Random::new(1, 0), [0, 0]);
    for trial in 0..400 {
        let size = 3 + random.below(7);
        let mut cells: Vec<Cell> = Cell::all(size).collect();
        random.shuffle(&mut cells);
        let mut placed = Vec::new();
        for &cell in &cells[..1 + random.below(2 * size)] {
            let with = Board::new(size, placed.iter().copied().chain([cell]));
            placed.extend((trial % 7 == 0 || check::attacks(&with).is_empty()).then_some(cell));
        }
        let mut setup = setup(size, EXACT[trial % EXACT.len()], trial as u64);
        setup.set_given(&Board::new(size, placed.iter().copied()).to_string()).unwrap();
        let is_completable = |queens: &[Cell]| can_complete(size as i32, queens, &mut Vec::new());
        let (outcome, frame) = last_frame(&setup);
        assert_eq!(outcome == Outcome::Solved, is_completable(&placed), "{}", setup.given);
        outcomes[usize::from(outcome == Outcome::Solved)] += 1;
        if outcome != Outcome::Solved {
            let Some(Layer::Marks { at, .. }) = frame.layers.last() else { panic!("no blame") };
            let blamed: Vec<Cell> = at.iter().filter_map(|&it| Cell::under(it, size)).collect();
            assert!(blamed.iter().all(|it| placed.contains(it)) && !is_completable(&blamed));
            for spared in 0..blamed.len() {
                assert!(is_completable(&[&blamed[..spared], &blamed[spared + 1..]].concat()));
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}

#[test]
fn a_board_that_a_missing_family_allows_is_not_called_solved() {
    for off in ["falling=false rising=false", "fill-rows=false fill-columns=false"] {
        let (outcome, frame) = last_frame(&setup(3, &format!("cdcl {off}"), 1));
        assert_eq!(outcome, Outcome::Finished, "{off}: {}", frame.position);
    }
    let mut unpinned = setup(4, "cdcl placed=false", 1);
    unpinned.set_given("(1:1)").unwrap();
    assert!(last_frame(&unpinned).1.ending.unwrap().verdict.contains("(1, 1) is missing"));
}

#[test]
fn steps_are_told_in_the_puzzles_words() {
    let told: Vec<String> = (0..20)
        .flat_map(|seed| EXACT.map(|solver| setup(1 + seed % 6, solver, seed as u64)))
        .flat_map(sentences)
        .collect();
    for words in
        ["has one free cell left", "attacks it along a rising diagonal", "Learn (", "up to ("]
    {
        assert!(told.iter().any(|sentence| sentence.contains(words)), "{words}");
    }
}

#[test]
fn the_catalogue_lists_the_clauses_that_the_solver_gets() {
    for (encoding, total) in [("pairwise", 744), ("compact", 16 + 16 * 20 + 2 * 134)] {
        let setup = setup(8, &format!("cdcl encoding={encoding}"), 0);
        let (catalogue, mut given) = (Catalogue::of(&setup.instance()).unwrap(), Vec::new());
        let clauses: &dyn Encoding = &Clauses::of(&setup.instance()).unwrap();
        clauses.each_clause(&mut |it| given.push(clauses.clause_text(it)));
        assert_eq!(given.len(), total);
        let families = catalogue.families();
        let pages = (0..families.len())
            .flat_map(|family| (0..families[family].count).step_by(11).map(move |it| (family, it)));
        let listed = pages.flat_map(|(family, first)| catalogue.page(family, first, 11));
        assert_eq!(listed.map(|it| format!("({})", it.text)).collect::<Vec<_>>(), given);
        let naming = given.iter().filter(|text| text.contains("p_3_4")).count();
        assert_eq!(catalogue.naming(Cell::new(2, 3)).len(), naming);
    }
}

#[test]
fn every_form_gives_the_same_board() {
    for text in [
        "2 4 1 3",
        "# title\nMy solution\ncolumns: [1, 3, 0, 2]\n",
        "2413",
        "2\n4\n1\n3",
        "b1, d2 Qa3 C4",
        "(1,2) (2,4)\n(3,1) (4,3)",
        "row,column\n1,2\n2,4\n3,1\n4,3",
        "letting n =  4\nletting init =  [[0, 1], [1, 3],\n [2, 0], [3, 2]]",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .",
        "column,row\n2,1\n4,2\n1,3\n3,4",
        "0100\n0001\n1000\n0010",
        ".#..\n...#\n#...\n..#.",
        "-Q--\n---Q\nQ---\n--Q-",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,",
        "+-+-+-+-+\n| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |\n+-+-+-+-+",
        "  a b c d\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
    ] {
        let entries = read::boards(text, Hints::default()).map(|reading| reading.entries);
        let position = Board::from_link(4, "(1:2,2:4,3:1,4:3)").unwrap();
        assert_eq!(entries, Ok(vec![crate::engine::Entry { size: Some(4), position }]), "{text}");
    }
    let partial = read::boards("0 4 0 3", Hints::default()).unwrap();
    assert_eq!(partial.entries[0].position.to_string(), "(2:4,4:3)");
    assert_eq!(
        read::boards("2 . . .", Hints::default()).unwrap().entries[0].position.to_string(),
        "(1:2)"
    );
    assert!(read::boards("b4 d5", Hints::default()).unwrap().assumed_size);
}

#[test]
fn a_bad_board_names_its_fault() {
    for (text, start) in [
        ("2 4 1 7", "line 1, column 7: the queen (4, 7) is off"),
        ("b4 d5 5e", "line 1, column 7: \"5e\" is no square"),
        ("b4\nb4", "line 2, column 1: the queen (4, 2) appears twice"),
        (".Q..\n..Q\n", "line 2: this row has 3 cells"),
        (".Q..\n..?Q\n", "line 2, column 3: \"?\" is neither a gap"),
        (".Q..\n...Q\n", "line 1: the grid that starts here has 2 rows"),
        ("n = 5000\n1 2", "line 1: the size must be from 1 to 1,000"),
        ("1,2\nNaN,4\n3,1", "line 2, column 1: \"NaN\" is not a whole number"),
        ("1,2\n,4\n3,1\n4,", "line 2, column 2: this number is not part of a pair"),
        ("", "found no queens"),
    ] {
        let message = read::boards(text, Hints::default()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn whatever_is_read_is_a_board() {
    let pieces =
        ["Q", ".", " ", "\n", ",", "0", "1", "3", "b4", "(", ")", "|", "-", "é", "n=4", ":"];
    let mut random = Random::new(1, 0);
    for _ in 0..20_000 {
        let text: String =
            (0..random.below(14)).map(|_| pieces[random.below(pieces.len())]).collect();
        for entry in read::boards(&text, Hints::default()).into_iter().flat_map(|it| it.entries) {
            assert!(
                Board::from_link(entry.size.unwrap(), &entry.position.to_string()).is_ok(),
                "{text}"
            );
        }
    }
}

#[test]
fn the_manual_s_example_of_a_solver_works() {
    let manual = std::fs::read_to_string("docs/adding-a-solver.md").unwrap();
    assert!(manual.contains(include_str!("example.rs")), "the manual has other code");
    let puzzle = Adapter::new("", "", "").setting(SIZE).solver(example::INFO, example::start);
    let mut setup = Setup::new(Box::leak(puzzle.finish().into()), None, 1).unwrap();
    setup.set_given("(1:1)").unwrap();
    let mut runner = crate::engine::Runner::new(setup, 0).unwrap();
    runner.seek(u64::MAX, &mut crate::engine::Deadline::never());
    assert!(runner.ending().unwrap().verdict.starts_with("Solved"));
}
