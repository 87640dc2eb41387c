//! Boards in files: our own gallery, and very many at once.

use crate::common::{pegboard, pegboard_with, run};
use serde_json::json;

fn check(path: &std::path::Path) -> crate::common::Output {
    run(&["check", "no-three", path.to_str().unwrap(), "--json"], b"")
}

#[test]
fn the_gallery_has_a_solution_for_every_size_to_48_and_some_more_which_its_command_finds() {
    for size in 2..=52 {
        let path = std::path::PathBuf::from(format!("examples/gallery/{size:02}.txt"));
        if (49..52).contains(&size) && !path.exists() {
            continue;
        }
        let report = check(&path).json();
        assert_eq!((&report["size"], &report["complete"]), (&json!(size), &json!(true)));
        let text = std::fs::read_to_string(path).unwrap();
        let command =
            text.lines().find_map(|line| line.strip_prefix("# replay with: pegboard ")).unwrap();
        // A beam's restart has few steps, and a stale link would hunt on for hours.
        let limit = if size > 33 { 1000 } else { 100_000 };
        let command = format!("{} --max-steps {limit} --json", command.replace('\'', ""));
        let found = pegboard(&command).json();
        assert_eq!(found["solution"], report["position"], "size {size}");
    }
}

#[test]
fn a_count_lists_solutions_that_check_reads_back() {
    let listed = pegboard("count no-three --size 8 --threads 3 --list=flammenkamp");
    assert!(listed.stderr.contains("380 solutions, 57 up to symmetry"));
    let many = pegboard_with("check no-three -", listed.stdout.repeat(264));
    assert!(many.stdout.ends_with("100,320 positions, 100,320 valid, 100,320 solved.\n"));
    let counted = pegboard("count no-three examples/01-no-three-teaching.txt --json").json();
    assert_eq!((&counted["solutions"], &counted["classes"]), (&json!(0), &json!(0)));
}

#[test]
fn one_bad_board_among_many_fails_the_check_and_is_named() {
    let checked = pegboard_with("check no-three -", "x010212\n.010101\n");
    assert_eq!(checked.status, 1);
    assert!(
        checked.stdout.contains("2. Not valid")
            && checked.stdout.contains("(1, 2), (2, 2) and (3, 2)")
    );
}

#[test]
fn pictures_hold_every_point_and_a_code_needs_full_rows() {
    let convert = |format: &str| {
        pegboard(&format!("convert no-three examples/01-no-three-teaching.txt --to {format}"))
    };
    assert_eq!(convert("svg").stdout.matches("<circle").count(), 4);
    assert!(convert("tikz").stdout.contains("\\fill (5, 4) circle"));
    assert!(convert("flammenkamp").stderr.contains("row 2 has 0 points"));
}
