//! Learners' encodings, run on the board and marked.

use itertools::Itertools;

use super::exercise_of;
use crate::engine::{Outcome, Random};
use crate::geometry::cell::Cell;
use crate::sat::exercise::mark::{Fault, MOST_STEPS, Marking};
use crate::sat::formula::{Context, parse};
use crate::testing::{finish, start};

const QUEENS: [&str; 4] = [
    "forall i in 1..n: exists j in 1..n: p[i,j]",
    "forall j in 1..n, i in 1..n, k in i+1..n: ~p[i,j] | ~p[k,j]",
    "forall i, j, k, l in 1..n where i < k and i+j = k+l: ~(p[i,j] & p[k,l])",
    "forall i, j, k, l in 1..n where i < k and i-j = k-l: ~p[i,j] | ~p[k,l]",
];
const COUNTER: &str =
    "forall j in 1..n, i in 1..n-1: (p[i,j] -> s[i,j]) & (s[i,j] -> s[i+1,j] & ~p[i+1,j])";
const SUDOKU: [&str; 4] = [
    "forall i, j in 1..n: exists d in 1..n: p[i,j,d]",
    "forall i, j, k, d in 1..n where j < k: ~p[i,j,d] | ~p[i,k,d]",
    "forall i, j, k, d in 1..n where i < k: ~p[i,j,d] | ~p[k,j,d]",
    "b = sqrt(n)\nforall x, y in 0..b-1, d in 1..n: exists i, j in 1..b: p[b*x+i, b*y+j, d]",
];
const NO_THREE: &str = "forall i, j in 1..n: exists k in 1..n where k != j: p[i,k]
forall a, b, c, d, e, f in 1..n where a*n+b < c*n+d < e*n+f and (c-a)*(f-b) = (e-a)*(d-b):
    ~(p[a,b] & p[c,d] & p[e,f])";

fn mark(link: &str, text: &str, rule: Option<&str>) -> Marking {
    exercise_of(start(link).setup()).unwrap().mark(text, rule, MOST_STEPS).unwrap()
}

fn without(statements: &[&str], left_out: usize) -> String {
    (0..).zip(statements).filter(|it| it.0 != left_out).map(|it| it.1).join("\n")
}

#[test]
fn encodings_that_differ_from_ours_are_right() {
    let with_counter = format!("{}\n{COUNTER}", without(&QUEENS, 1));
    for (link, text) in [
        ("#queens?size=8", QUEENS.join("\n")),
        ("#queens?size=8", with_counter),
        ("#queens?size=3", "false".into()),
        ("#sudoku?size=4", SUDOKU.join("\n")),
        ("#no-three?size=5", NO_THREE.into()),
    ] {
        let marking = mark(link, &text, None);
        assert_eq!(marking.right, Some(true), "{link}: {}", marking.why);
    }
}

#[test]
fn a_board_that_is_wrongly_allowed_comes_with_its_rule() {
    let no_boxes = mark("#sudoku?size=4", &without(&SUDOKU, 3), None);
    assert_eq!(no_boxes.fault, Some(Fault::Allows));
    assert!(no_boxes.why.contains("box"), "{}", no_boxes.why);
    let position = no_boxes.position.unwrap();
    assert!(!start("#sudoku?size=4").setup().check(&position).valid);

    let somewhere =
        "forall i, d in 1..n: (exists j in 1..n: p[i,j,d]) & (exists j in 1..n: p[j,i,d])";
    let crowded = mark("#sudoku?size=4", &[SUDOKU[0], SUDOKU[3], somewhere].join("\n"), None);
    assert!(crowded.why.contains("holds 2 digits"), "{}", crowded.why);
}

#[test]
fn a_forbidden_solution_comes_with_the_statements_to_blame() {
    for (more, statements) in
        [("~p[1,1] | ~p[2,5]", vec![4]), ("p[1,1] -> x\ny\nx -> ~p[2,5]", vec![4, 6])]
    {
        let marking = mark("#queens?size=8", &format!("{}\n{more}", QUEENS.join("\n")), None);
        assert_eq!((marking.fault, marking.statements), (Some(Fault::Forbids), statements));
        assert_eq!(marking.position.unwrap(), "(1:1,2:5,3:8,4:6,5:3,6:7,7:2,8:4)");
        assert!(marking.why.contains("line 5"), "{}", marking.why);
    }
}

#[test]
fn clues_count_on_both_sides() {
    let text = without(&SUDOKU, 3);
    assert_eq!(mark("#sudoku?size=4&given=1234341221434..1", &text, None).right, Some(true));
    assert_eq!(mark("#sudoku?size=4&given=1234............", &text, None).right, Some(false));
}

#[test]
fn one_family_is_marked_alone() {
    let columns = |text: &str| mark("#queens?size=6", text, Some("columns"));
    let filled = "forall j in 1..n: exists i in 1..n: p[i,j]";
    for right in [QUEENS[1], COUNTER, &format!("{}\n{filled}", QUEENS[1])] {
        assert_eq!(columns(right).right, Some(true), "{right}");
    }
    assert_eq!(columns(filled).right, Some(false));
    let strict = mark("#queens?size=3", &format!("{}\n-p_1_1 | -p_3_3", QUEENS[2]), Some("rising"));
    assert_eq!(strict.position.unwrap(), "(1:1,3:3)");
}

#[test]
fn a_name_off_the_board_is_pointed_out() {
    let text = QUEENS.join("\n").replacen("exists j in 1", "exists j in 0", 1);
    let Marking { why, fault, .. } = mark("#queens?size=4", &text, None);
    assert_eq!(fault, Some(Fault::Allows));
    assert!(
        why.contains("Line 1, column 37: with i = 1, j = 0, p_1_0 lies off the board"),
        "{why}"
    );
}

#[test]
fn with_too_few_steps_nothing_is_called_right() {
    let exercise = exercise_of(start("#queens?size=8").setup()).unwrap();
    let marking = exercise.mark(&QUEENS.join("\n"), None, 3000).unwrap();
    assert_eq!((marking.right, marking.fault), (None, None));
}

/// Tries every board and every value of the helpers.
fn allowed_boards(text: &str, size: usize) -> Vec<u32> {
    let formula = parse(text, &Context { side: Some(size), ..Context::PLAIN }).unwrap().0;
    let cells =
        Cell::all(size).map(|it| format!("p_{}_{}", it.row + 1, it.column + 1)).collect_vec();
    let helpers = formula.names.iter().filter(|name| !cells.contains(name)).collect_vec();
    let place = |name: &String| cells.iter().position(|it| it == name);
    // The 64 bits of a word go through the values of up to six helpers.
    assert!(helpers.len() <= 6);
    let pattern = |helper: usize| (0..64).fold(0, |all, bit: u64| all | (bit >> helper & 1) << bit);
    let pattern = |name| helpers.iter().position(|it| *it == name).map_or(0, pattern);
    let values = formula.names.iter().map(|name| (place(name), pattern(name))).collect_vec();
    let allows = |board: &u32| {
        formula.evaluate(|it| {
            values[it].0.map_or(values[it].1, |cell| 0u64.wrapping_sub((board >> cell & 1).into()))
        }) != 0
    };
    (0..1 << cells.len()).filter(allows).collect()
}

#[test]
fn marks_of_mutated_encodings_agree_with_brute_force() {
    let cases = [
        ("#no-three?size=3", None, NO_THREE.to_owned()),
        ("#queens?size=3", Some("rising"), QUEENS[2].into()),
        (
            "#queens?size=3",
            Some("fill-rows"),
            "forall i in 1..n: (x[i] | p[i,1] | (p[i,2] & y)) & (x[i] <-> p[i,3] & y)".into(),
        ),
        (
            "#queens?size=3",
            Some("falling"),
            "forall i, j in 1..n-1: (p[i,j] -> s[i,j]) & ~(s[i,j] & p[i+1,j+1])\ns[1,1] -> s[2,2]"
                .into(),
        ),
    ];
    let changes = [
        ("&", "|"),
        ("|", "&"),
        ("~", ""),
        ("p[", "~p["),
        ("<", "<="),
        ("1..", "2.."),
        ("->", "<->"),
        ("..n", "..2"),
        ("exists", "forall"),
        ("y", "~y"),
    ];
    let (mut random, mut outcomes) = (Random::new(1, 0), Vec::new());
    for (link, rule, text) in cases {
        let is_good = |board: &u32| {
            let cells = Cell::all(3).filter(|it| board >> it.index(3) & 1 == 1).collect_vec();
            match rule {
                Some("rising") => cells.iter().map(|it| it.row + it.column).all_unique(),
                Some("falling") => cells.iter().map(|it| it.row - it.column).all_unique(),
                Some(_) => cells.iter().map(|it| it.row).unique().count() == 3,
                None => {
                    let setup = start(link).setup().clone();
                    cells.len() == 6
                        && setup.check(&setup.parse(&Cell::list_to_link(&cells)).unwrap()).complete
                }
            }
        };
        let good = (0..512).filter(is_good).collect_vec();
        for _ in 0..25 {
            let (old, new) = changes[random.below(changes.len())];
            let places = text.match_indices(old).map(|it| it.0).collect_vec();
            let mut mutant = text.clone();
            if !places.is_empty() {
                let at = places[random.below(places.len())];
                mutant.replace_range(at..at + old.len(), new);
            }
            let marking = mark(link, &mutant, rule);
            // One queen in each row is right for "Each row has a queen" too, which no mutant says.
            if marking.fault != Some(Fault::Unreadable) {
                let allowed = allowed_boards(&mutant, 3);
                assert_eq!(marking.right, Some(allowed == good), "{mutant}");
                if let Some(position) = marking.position.map(|it| it.to_string()) {
                    let has = |cell: &Cell| {
                        position.contains(&format!("{}:{}", cell.row + 1, cell.column + 1))
                    };
                    let board = Cell::all(3).filter(has).map(|it| 1 << it.index(3)).sum();
                    let is_allowed = marking.fault == Some(Fault::Allows);
                    assert_eq!(
                        [allowed.contains(&board), good.contains(&board)],
                        [is_allowed, !is_allowed],
                        "{mutant}"
                    );
                }
            }
            outcomes.push(marking.fault);
        }
    }
    for wanted in [None, Some(Fault::Allows), Some(Fault::Forbids)] {
        assert!(outcomes.iter().filter(|&&it| it == wanted).count() >= 10, "{wanted:?}");
    }
}

fn run(link: &str, text: &str) -> (Outcome, String) {
    let setup = start(link).setup().amended("clauses", text).unwrap();
    let ending = finish(&crate::link::Link::new(setup).fragment()).ending().unwrap().clone();
    (ending.outcome, ending.verdict)
}

#[test]
fn the_checker_has_the_last_word_on_a_learners_clauses() {
    for solver in ["cdcl", "dpll"] {
        let on = |puzzle: &str, text: &str| run(&format!("#{puzzle}&solver={solver}&seed=1"), text);
        assert_eq!(on("queens?size=6", &QUEENS.join("\n")).0, Outcome::Solved);
        assert_eq!(on("no-three?size=4", NO_THREE).0, Outcome::Solved);
        assert_eq!(
            on("sudoku?size=4&given=1..............2", &SUDOKU.join("\n")).0,
            Outcome::Solved
        );

        let clash = "\np[1,1,1] & p[2,2,1]";
        let (outcome, verdict) = on("sudoku?size=4", &(without(&SUDOKU, 3) + clash));
        assert!(outcome == Outcome::Finished && verdict.contains("share a box"), "{verdict}");
        assert!(on("sudoku?size=4", "p[1,1,1] & p[1,1,2]").1.contains("(1, 1) holds both 1 and 2"));
        let verdict = on("queens?size=4&given=(1:2)", "~p[1,2]").1;
        assert_eq!(verdict, "Impossible: your clauses allow no board with what is given.");
    }
}

#[test]
fn the_clauses_outlast_other_changes() {
    let setup = start("#queens?solver=cdcl&clauses=p_1_1").setup().clone();
    for (key, value) in
        [("solver", "dpll"), ("size", "5"), ("given", "(1:1)"), ("preset", "published")]
    {
        assert_eq!(
            setup.amended(key, value).unwrap().settings.spelling("clauses").unwrap(),
            "p_1_1"
        );
    }
}
