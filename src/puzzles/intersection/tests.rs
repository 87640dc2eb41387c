use proptest::prelude::*;

use super::check::verdict;
use super::figure::Figure;
use crate::testing::seeded;
use crate::{Ending, Outcome, Runner};

fn ending(lines: &str, seed: u64) -> Ending {
    let link = format!("#intersection?seed={seed}&given={lines}");
    Runner::new(&link).unwrap().last().unwrap().ending.unwrap()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn lines_are_called_parallel_where_they_are_and_only_there(
        [x, y, a, b, c, d] in prop::array::uniform6(-2i32..=2), seed: u64,
    ) {
        prop_assume!((a, b) != (0, 0) && (c, d) != (0, 0));
        let ending = ending(&format!("(0,0)({a},{b})({x},{y})({},{})", x + c, y + d), seed);
        let is_parallel = a * d == b * c && a * y != b * x;
        prop_assert_eq!(ending.verdict.contains("parallel"), is_parallel);
        prop_assert_eq!(ending.outcome, if is_parallel { Outcome::Impossible } else { Outcome::Solved });
    }
}

#[test]
fn nearly_parallel_lines_are_not_called_parallel() {
    for seed in 0..20 {
        let flat = ending("(0,0)(1,0)(0,1)(1,0.9999)", seed);
        assert!(
            flat.verdict.starts_with("Solved") && flat.verdict.contains("(10000,0)"),
            "{flat:?}"
        );
        // Floats cannot tell these two from parallel lines.
        let flatter = ending("(0,0)(1,0)(0,1)(1,0.99999999999999999999)", seed);
        assert!(flatter.outcome == Outcome::Stopped && !flatter.verdict.contains("parallel"));
    }
}

#[test]
fn points_that_are_close_but_far_from_the_crossing_are_no_solution() {
    let is_solved = |along| {
        let figure = Figure::read(&format!("(0,0)(1,0)(0,0)(1,0.0000001) along:{along}"));
        verdict(&figure.unwrap()).complete
    };
    assert!(is_solved("(0,0.0000009)"));
    assert!(!is_solved("(0.5,0.5)"));
}

#[test]
fn a_line_needs_two_different_points() {
    let error = Figure::read("0 0 1 1\n2 2 2.0 2").unwrap_err().to_string();
    assert_eq!(error, "lines: the two points of the second line coincide at (2,2)");
}
