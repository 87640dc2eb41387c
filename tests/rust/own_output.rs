//! Whatever a command prints for a position can be given back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::common::{pegboard, pegboard_with};

const SETUPS: [&str; 11] = [
    "no-three --size 6",
    "no-three --size 8 --set symmetry=rot4",
    "queens --size 6",
    "sudoku --size 4",
    "magic-square --size 3",
    "sat",
    "nine-dots",
    "nine-dots --solver exact",
    "intersection",
    "self-describing --size 5",
    "automorphic --set target=0625",
];

fn checked(puzzle: &str, text: &str) -> Value {
    let output = pegboard_with(&format!("check {puzzle} - --json"), text);
    assert_ne!(output.status, 2, "{text}\n{}", output.stderr);
    output.json()
}

#[test]
fn printed_values_stand_for_themselves() {
    let report = pegboard_with("solve sat - --json", "rain = false\nwet = true\n\n").json();
    assert_eq!(report["assignment"], serde_json::json!({ "rain": false, "wet": true }));
}

#[test]
fn output_without_a_link_says_why_it_cannot_be_given_back() {
    let formula = format!("a\n#{}", "a".repeat(1 << 18));
    for command in ["solve sat -", "check sat -"] {
        let printed = pegboard_with(command, &formula).stdout;
        let again = pegboard_with(command, &printed);
        assert!(printed.contains("256 KB") && again.status == 2 && again.stderr.contains("256 KB"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_output_of_solve_and_check_stands_for_its_position(seed in 0..1000u32, steps in 1..30u32) {
        for (setup, steps) in SETUPS.into_iter().flat_map(|it| [(it, steps), (it, 30_000)]) {
            let puzzle = setup.split(' ').next().unwrap();
            let solve = format!("solve {setup} --seed {seed} --threads 1 --max-steps {steps}");
            let (in_words, as_json) = (pegboard(&solve), pegboard(&format!("{solve} --json")));
            let report = as_json.json();
            let check = pegboard_with(&format!("check {puzzle} -"), &in_words.stdout).stdout;
            let check_as_json = checked(puzzle, &in_words.stdout).to_string();
            for text in [&in_words.stdout, &as_json.stdout, &check, &check_as_json] {
                let again = checked(puzzle, text);
                prop_assert_eq!(&again["position"], &report["position"], "{}", text);
                prop_assert!(report["outcome"] != "solved" || again["complete"] == true, "{}", text);
            }

            // A stopped run goes on as its link does, and a solution stays one.
            let go_on = "--threads 1 --max-steps 30000 --json";
            let further = pegboard_with(&format!("solve {puzzle} - {go_on}"), &in_words.stdout).json();
            let link = report["link"].as_str().unwrap();
            let keys = ["outcome", "position"];
            let expected = if report["outcome"] == "solved" { report.clone() } else { pegboard(&format!("solve {link} {go_on}")).json() };
            prop_assert_eq!(keys.map(|key| &further[key]), keys.map(|key| &expected[key]), "{}", link);
        }
    }

    #[test]
    fn a_drawing_alone_reads_back(seed in 0..1000u32) {
        for setup in SETUPS.into_iter().filter(|it| !["sat", "intersection"].contains(it)) {
            let puzzle = setup.split(' ').next().unwrap();
            let printed = pegboard(&format!("solve {setup} --seed {seed} --threads 1 --max-steps 30000")).stdout;
            let drawing = printed.split("\n\n").next().unwrap();
            let pen = drawing.lines().filter(|line| line.starts_with("Pen:"));
            for text in pen.chain([drawing]) {
                prop_assert_eq!(&checked(puzzle, text)["position"], &checked(puzzle, &printed)["position"], "{}", text);
            }
        }
    }
}
