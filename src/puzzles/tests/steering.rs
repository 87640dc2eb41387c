//! You choose: whatever a learner picks, a complete solver gives brute force's verdict.

use itertools::Itertools;

use super::setups;
use crate::engine::{Choice, Deadline, EventKind, Outcome, Random, Runner, Setup, Watch};
use crate::link::{self, Link};
use crate::testing::{finish, start};

const SAT: [&str; 3] = ["dpll", "cdcl", "cdcl&restart-after=1"];

/// Makes most decisions at random and leaves the others to the solver, then replays the link.
fn steered(link: &str, random: &mut Random) -> Runner {
    let (mut setup, never) = (start(link).setup().clone(), &mut Deadline::never());
    let mut now = 0;
    while setup.choices.len() < 10 {
        let mut runner = Runner::new(setup.clone(), 0).unwrap();
        runner.watch(Watch { options: true, ..Watch::default() });
        runner.seek(now, never);
        runner.wait_at_decisions(true);
        runner.advance(u64::MAX, false, never);
        let Some(options) = runner.seen().options else { break };
        assert!(options.iter().map(|it| &it.key).all_unique(), "{link}");
        if random.below(4) > 0 {
            let key = options[random.below(options.len())].key.clone();
            setup.choices.push(Choice { restart: runner.restart(), step: runner.step(), key });
        }
        now = runner.total() + 1;
    }
    finish(&Link::new(setup).fragment())
}

/// Each case is the rest of a link, and whether it has a solution.
fn agrees(puzzle: &str, solvers: &[&str], mut case: impl FnMut(&mut Random) -> (String, bool)) {
    let mut random = Random::new(1, 0);
    for solver in solvers {
        let (mut outcomes, mut choices) = (Vec::new(), 0);
        for seed in 0..16 {
            let (query, is_solvable) = case(&mut random);
            let runner =
                steered(&format!("#{puzzle}?solver={solver}&seed={seed}&{query}"), &mut random);
            let expected = if is_solvable { Outcome::Solved } else { Outcome::Impossible };
            assert_eq!(
                runner.ending().unwrap().outcome,
                expected,
                "{}",
                Link::to(&runner).fragment()
            );
            choices += runner.setup().choices.len();
            outcomes.push(expected);
        }
        assert!(choices > 8 && !outcomes.iter().all_equal(), "{puzzle}, {solver}: {choices}");
    }
}

/// Every list of `length` numbers below `values` whose every beginning is `allowed`.
fn brute_force(
    length: usize,
    values: usize,
    allowed: impl Fn(&[usize]) -> bool,
) -> Vec<Vec<usize>> {
    (0..length).fold(vec![Vec::new()], |lists, _| {
        let longer =
            lists.iter().cartesian_product(0..values).map(|(it, last)| [&it[..], &[last]].concat());
        longer.filter(|list| allowed(list)).collect()
    })
}

/// Whether `rule` holds between the last number and each before it, both with their indexes.
fn pairwise(list: &[usize], rule: impl Fn(usize, usize, usize, usize) -> bool) -> bool {
    let last = list.len() - 1;
    (0..last).all(|index| rule(index, list[index], last, list[last]))
}

/// A text of clues, from 1 with 0 for a blank, and whether one of `solutions` has them.
fn clues(
    count: usize,
    values: usize,
    solutions: &[Vec<usize>],
    random: &mut Random,
) -> (Vec<usize>, bool) {
    let mut cells = vec![0; solutions[0].len()];
    (0..count).for_each(|_| cells[random.below(solutions[0].len())] = 1 + random.below(values));
    let fits = |it: &Vec<usize>| {
        it.iter().zip(&cells).all(|(value, &clue)| clue == 0 || clue == value + 1)
    };
    let is_solvable = solutions.iter().any(fits);
    (cells, is_solvable)
}

#[test]
fn queens() {
    let all = brute_force(6, 6, |it| pairwise(it, |r, c, s, d| c != d && s - r != c.abs_diff(d)));
    let ladder = ["backtrack", "backtrack&preset=textbook", "backtrack&preset=forward-checking"];
    agrees("queens", &[ladder, SAT].concat(), |random| {
        let (row, column) = (random.below(6), random.below(6));
        (
            format!("size=6&given=({}:{})", row + 1, column + 1),
            all.iter().any(|it| it[row] == column),
        )
    });
}

#[test]
fn no_three() {
    // The columns of two points in each of five rows.
    let all = brute_force(10, 5, |list| {
        let points =
            list.iter().zip(0..).map(|(&column, at)| (at / 2, column as i32)).collect_vec();
        let (&(r, c), rest) = points.split_last().unwrap();
        let in_line =
            |(a, b): (&(i32, i32), &(i32, i32))| (a.0 - r) * (b.1 - c) == (b.0 - r) * (a.1 - c);
        rest.last().is_none_or(|it| it.0 < r || it.1 < c)
            && !rest.iter().tuple_combinations().any(in_line)
    });
    assert_eq!(all.len(), 32);
    let search = ["search", "search&symmetry=none", "search&symmetry=none&look-ahead-after=0"];
    agrees("no-three", &[&search[..], &SAT[..2]].concat(), |random| {
        let pins = [0, 2].map(|row| (row + random.below(2), random.below(5)));
        let holds = |it: &Vec<usize>| pins.iter().all(|(r, c)| it[2 * r..][..2].contains(c));
        let given =
            pins.iter().map(|(row, column)| format!("{}:{}", row + 1, column + 1)).join(",");
        (format!("size=5&given=({given})"), all.iter().any(holds))
    });
}

#[test]
fn sudoku() {
    let units = |cell: usize| [cell / 4, cell % 4, cell / 8 * 2 + cell % 4 / 2];
    let apart = |a, b| units(a).iter().zip(units(b)).all(|(&a, b)| a != b);
    let all = brute_force(16, 4, |it| pairwise(it, |a, v, b, w| v != w || apart(a, b)));
    assert_eq!(all.len(), 288);
    let ladder =
        ["backtrack", "backtrack&preset=plain-backtracking", "backtrack&next-cell=tightest"];
    agrees("sudoku", &[&ladder[..], &SAT[..2]].concat(), |random| {
        let (cells, is_solvable) = clues(3, 4, &all, random);
        (format!("size=4&given={}", cells.iter().join("")), is_solvable)
    });
}

#[test]
fn magic_squares() {
    let lines = [(0, 1), (3, 1), (6, 1), (0, 3), (1, 3), (2, 3), (0, 4), (2, 2)];
    let all = brute_force(9, 9, |it| {
        let sums = |&(a, step): &(usize, usize)| {
            it.get(a + 2 * step).is_none_or(|c| it[a] + it[a + step] + c == 12)
        };
        pairwise(it, |_, v, _, w| v != w) && lines.iter().all(sums)
    });
    assert_eq!(all.len(), 8);
    agrees("magic-square", &["exact", "exact"], |random| {
        let (cells, is_solvable) = clues(1, 9, &all, random);
        (format!("size=3&given={}", cells.iter().join(",")), is_solvable)
    });
}

#[test]
fn formulas() {
    agrees("sat", &SAT, |random| {
        let mut literal = || (random.below(7), random.below(2));
        let clauses = (0..32).map(|_| [literal(), literal(), literal()]).collect_vec();
        let holds = |bits: usize| {
            clauses.iter().all(|it| it.iter().any(|&(v, sign)| bits >> v & 1 == sign))
        };
        let text = |it: &[(usize, usize); 3]| {
            it.iter().map(|&(v, sign)| format!("{}x{v}", ["-", ""][sign])).join("|")
        };
        (format!("given=({})", clauses.iter().map(text).join(")%26(")), (0..128).any(holds))
    });
}

/// A square of 2×2 dots takes three strokes, and one of 3×3 takes four.
#[test]
fn nine_dots() {
    agrees("nine-dots", &["exact"], |random| {
        let (size, strokes) = (2 + random.below(2), 2 + random.below(4));
        (format!("size={size}&strokes={strokes}"), strokes > size)
    });
}

#[test]
fn these_are_all_the_solvers_that_take_choices() {
    let steerable = setups().filter(|setup| setup.steering().is_some());
    let names = steerable.map(|it| format!("{}:{}", it.puzzle.info.name, it.solver.name));
    assert_eq!(
        names.sorted().join(" "),
        "magic-square:exact nine-dots:exact no-three:cdcl no-three:dpll no-three:network \
         no-three:search queens:backtrack queens:cdcl queens:dpll sat:cdcl sat:dpll \
         sudoku:backtrack sudoku:cdcl sudoku:dpll"
    );
}

const FOUR: &str = "#queens?size=4&solver=backtrack&preset=textbook&seed=1";

#[test]
fn a_choice_is_made_at_its_moment_and_the_solver_does_the_rest() {
    assert_eq!(finish(FOUR).position(), "(1:2,2:4,3:1,4:3)");
    let from_below = finish(&format!("{FOUR}&choices=0:r4c2"));
    assert_eq!(
        (from_below.position().to_string(), from_below.total()),
        ("(1:3,2:1,3:4,4:2)".into(), 9)
    );
    // The solver has failed with the corner, and is about to move that queen on.
    assert_eq!(finish(&format!("{FOUR}&choices=8:r1c3")).position(), "(1:3,2:1,3:4,4:2)");
}

#[test]
fn a_choice_that_does_not_fit_is_named() {
    for (choices, complaint) in [
        (
            "0:r1c1,1:r2c2",
            "choice 2 (1:r2c2) does not fit: after 1 step the solver can take r2c3, r2c4,",
        ),
        (
            "2:r3c1",
            "choice 1 (2:r3c1) does not fit: after 2 steps the solver has nothing to decide",
        ),
        ("0:r1c2,99:r1c1", "choice 2 (99:r1c1) does not fit: the solver is done after 5 steps"),
        ("0:r1c2,1.0:r1c1", "choice 2 (1.0:r1c1) does not fit: the solver is done after 5 steps"),
    ] {
        let ending = finish(&format!("{FOUR}&choices={choices}")).ending().unwrap().clone();
        assert!(ending.verdict.starts_with(&format!("Stopped: {complaint}")), "{}", ending.verdict);
    }
    for (query, complaint) in [
        ("solver=backtrack&choices=0:r1c1,r2c3", "choice 2 (\"r2c3\") is not a step and an option"),
        ("solver=backtrack&choices=1:r1c1,1:r2c3", "choice 2 (\"1:r2c3\") does not come after"),
        ("solver=min-conflicts&choices=0:r1c1", "the solver min-conflicts takes none"),
    ] {
        let problems = link::open(&format!("#queens?{query}")).problems;
        assert!(problems[0].to_string().contains(complaint), "{problems:?}");
    }
}

#[test]
fn a_choice_can_be_made_in_a_later_restart() {
    let (link, never) =
        ("#no-three?size=14&seed=1&symmetry=none&restart-after=100", &mut Deadline::never());
    let mut runner = start(link);
    while runner.restart() == 0 {
        runner.seek(runner.total() + 1, never);
    }
    runner.watch(Watch { options: true, ..Watch::default() });
    let last = runner.seen().options.unwrap().pop().unwrap();
    let mut steered = start(&format!("{link}&choices=1.1:{}", last.key));
    steered.seek(runner.total() + 1, never);
    let [row, column] = last.at[0].map(|it| it + 1.0);
    assert_eq!(
        (steered.restart(), steered.position().to_string()),
        (1, format!("({row}:{column})"))
    );
}

#[test]
fn choices_belong_to_one_run() {
    let link = link::open(&format!("{FOUR}&choices=0:r1c3,2.7:r2c1&vs=cdcl")).strictly().unwrap();
    assert!(link.fragment().contains("&choices=0:r1c3,2.7:r2c1&"));
    assert!(link.mode.contenders().iter().all(|it| it.choices.is_empty()));
    let kept = |setup: Setup| !setup.choices.is_empty();
    let changes = [
        ("seed", "1"),
        ("seed", "2"),
        ("size", "5"),
        ("given", "(1:1)"),
        ("solver", "dpll"),
        ("preset", "default"),
    ];
    let keeps = changes.map(|(key, value)| kept(link.setup.amended(key, value).unwrap()));
    assert_eq!(keeps, [true, false, false, false, false, false]);
    assert!(!kept(link.setup.for_another_solution(&finish(FOUR).position()).unwrap()));
}

#[test]
fn a_network_recovers_from_a_flip_of_its_solution() {
    let (never, watch) = (&mut Deadline::never(), Watch { options: true, ..Watch::default() });
    let mut solved = finish("#no-three?size=6&solver=network&seed=1");
    solved.watch(watch);
    let options = solved.seen().options.unwrap();
    let key = options.into_iter().find(|it| it.words.ends_with("off")).unwrap().key;
    let choices = vec![Choice { restart: solved.restart(), step: solved.step(), key }];
    let mut flipped = Runner::new(Setup { choices, ..solved.setup().clone() }, 0).unwrap();
    flipped.run_to(EventKind::Choice, u64::MAX, never);
    assert_eq!(flipped.total(), solved.total() + 1);
    assert!(!solved.setup().check(&flipped.position()).complete);
    flipped.seek(u64::MAX, never);
    assert_eq!(flipped.ending().unwrap().outcome, Outcome::Solved);
}
