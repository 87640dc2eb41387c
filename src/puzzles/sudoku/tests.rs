use super::completions::{Solutions, solutions};
use super::generate::new_puzzle;
use super::techniques::{Candidates, Grade};
use super::*;
use crate::engine::{Coach, Deadline, Outcome, Part, Random, Runner, Setup};
use crate::puzzles::named;

fn setup(clues: &Grid, solver: &str) -> Setup {
    let mut setup = Setup::new(named("sudoku").unwrap(), Some(solver), 1).unwrap();
    setup.set("size", &clues.size().to_string()).unwrap();
    setup.set_given(&clues.to_string()).unwrap();
    setup
}

/// Up to `most` solutions, by a solver that rules out each in turn.
fn count_by(clues: &Grid, solver: &str, most: usize) -> usize {
    let mut setup = setup(clues, solver);
    let finds_another = |_: &usize| {
        let mut runner = Runner::new(setup.clone(), 0).unwrap();
        runner.seek(u64::MAX, &mut Deadline::never());
        let outcome = runner.ending().unwrap().outcome;
        assert!(matches!(outcome, Outcome::Solved | Outcome::Impossible));
        outcome == Outcome::Solved
            && setup.for_another_solution(&runner.position()).map(|next| setup = next).is_ok()
    };
    (0..most).take_while(finds_another).count()
}

#[test]
fn there_are_288_small_grids_by_every_method() {
    let blank = Grid::blank(4);
    assert_eq!(["cdcl", "dpll", "backtrack"].map(|solver| count_by(&blank, solver, 300)), [288; 3]);
    for parts in [1, 3] {
        let count = |part| {
            let mut counter = setup(&blank, "cdcl").counter().unwrap();
            counter.keep_part(Part { shard: part, shards: parts, ..Part::WHOLE });
            while !counter.run_any(100, None) {}
            u64::try_from(counter.tally().solutions).unwrap()
        };
        assert_eq!((0..parts).map(count).sum::<u64>(), 288);
    }
}

#[test]
fn a_small_new_puzzle_has_one_solution_and_no_clue_to_spare() {
    for puzzle in (0..6).map(|seed| new_puzzle(4, Grade::Hard, seed)) {
        assert_eq!(["cdcl", "backtrack"].map(|solver| count_by(&puzzle, solver, 2)), [1, 1]);
        for cell in (0..16).filter(|&cell| puzzle.digits[cell] > 0) {
            let mut fewer = puzzle.clone();
            fewer.digits[cell] = 0;
            assert_eq!(count_by(&fewer, "dpll", 2), 2);
        }
    }
    assert_ne!(new_puzzle(9, Grade::Easy, 1), new_puzzle(9, Grade::Easy, 2));
}

#[test]
fn a_new_puzzle_has_one_solution_and_needs_the_techniques_of_its_grade() {
    for ((_, grade), seed) in Grade::ALL.into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let mut grid = new_puzzle(9, grade, seed);
        assert_eq!(["cdcl", "backtrack"].map(|solver| count_by(&grid, solver, 2)), [1, 1]);
        let setup = setup(&grid, "cdcl");
        let solved = crate::testing::finish(&format!("#sudoku?given={grid}")).position();
        let mut said = String::new();
        while let Some(way) = Candidates::new(&grid).way_to_a_digit() {
            let (cell, digit) = way.last().unwrap().cell_and_digit();
            assert_eq!(digit, solved.of::<Sudoku>().digits[cell]);
            let instance = Instance { given: &grid, ..setup.instance() };
            said += &Sudoku::lead(&instance, solved.of::<Sudoku>()).look.text;
            grid.digits[cell] = digit;
        }
        assert_eq!(&grid, solved.of::<Sudoku>());
        assert_eq!(said.contains("pair") || said.contains("triple"), grade == Grade::Hard);
        assert!(said.contains("locked") == (grade == Grade::Medium) || grade == Grade::Hard);
    }
}

#[test]
fn uniqueness_agrees_with_the_sat_solver_and_every_step_can_be_told() {
    let (mut random, mut met) = (Random::new(1, 0), [0; 3]);
    for _ in 0..600 {
        let mut clues = Grid::blank(4);
        (0..2 + random.below(5))
            .for_each(|_| clues.digits[random.below(16)] = 1 + random.below(4) as u8);
        let count = count_by(&clues, "cdcl", 2);
        assert_eq!(solutions(&clues), [Solutions::None, Solutions::One, Solutions::Several][count]);
        assert_eq!(count_by(&clues, "backtrack", 2), count);
        met[count] += 1;
        let mut runner = Runner::new(setup(&clues, "dpll"), 0).unwrap();
        while runner.ending().is_none() {
            runner.seek(runner.total() + 1, &mut Deadline::never());
            assert!(runner.frame(None).sentence.ends_with('.'));
        }
    }
    assert!(met.iter().all(|&count| count > 0), "{met:?}");
}

#[test]
fn the_checker_finds_each_kind_of_clash() {
    let blank = setup(&Grid::blank(4), "cdcl");
    for (position, shared) in
        [("1..1............", "row"), ("2...........2...", "column"), ("3....3..........", "box")]
    {
        let verdict = blank.check(&blank.parse(position).unwrap());
        assert!(!verdict.valid && verdict.problems[0].contains(shared), "{position}");
    }
    let other = setup(&Grid::from_link(4, "2...............").unwrap(), "cdcl");
    assert!(blank.check(&blank.parse("1234341221434321").unwrap()).complete);
    assert!(!other.check(&other.parse("1234341221434321").unwrap()).complete);
}

#[test]
fn every_form_gives_the_same_grid() {
    let grid = Grid::from_link(4, "1.....2........4").unwrap();
    for text in [
        "1.....2........4",
        "# title\nGrid 01\n1000\n0020\n\n0000\n0004",
        "[[1,0,0,0],[0,0,2,0],[0,0,0,0],[0,0,0,4]]",
        "1,,,\n,,2,\n,,,\n,,,4",
        "1\t\t\t\n\t\t2\t\n\t\t\t\n\t\t\t4",
        "1---\n--2-\n----\n---4",
        "*-----*\n|1_|__|\n|__|2_|\n|--+--|\n|__|__|\n|__|_4|\n*-----*",
        &grid.drawn(),
    ] {
        let entries = read::grids(text, Hints::default()).unwrap().entries;
        assert_eq!((entries.len(), &entries[0].position), (1, &grid), "{text}");
    }
}

#[test]
fn a_bad_grid_names_its_fault() {
    for (text, start) in [
        ("1...\n..5.\n....\n....", "line 2, column 3: 5 is too large"),
        ("1...\n..o.\n....\n....", "line 2, column 3: \"o\" is no digit"),
        ("1...\n...\n....\n....", "line 2: this row has 3 cells, but the grid is 4 wide"),
        ("1...\n....", "line 1: the grid that starts here has 2 rows of 4"),
        (&".".repeat(80), "line 1, column 1: found 80 cells"),
        ("Just words", "found no sudoku"),
    ] {
        let message = read::grids(text, Hints::default()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}
