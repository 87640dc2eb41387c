//! Each limit is tried at its value and one past it, under caps on memory and on processor time.

mod table;

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::common::{Output, pegboard};
use table::{Call, LIMITS, SIZES, file, link, packed};

fn capped((words, input): Call) -> Output {
    // Linux counts the stacks of threads as data.
    let mut bash = Command::new("bash");
    bash.args(["-c", r#"ulimit -d 1048576 -t 60; RUST_MIN_STACK=500000 exec "$@""#, "bash"]);
    bash.arg(env!("CARGO_BIN_EXE_pegboard")).args(words.split(' '));
    bash.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = bash.spawn().unwrap();
    // The command may refuse before it has read it all.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code().is_some_and(|it| it <= 2), "{words:.80}: {message}");
    output.into()
}

/// Whether the command refuses, in words that name the limit.
fn names_the_limit(output: &Output, limit: u128) -> bool {
    let numbers = output.stderr.replace(',', "");
    let mut numbers = numbers.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
    output.status == 2 && numbers.any(|number: u128| number == limit || number << 20 == limit)
}

fn faults_at(limit: u128, name: &str, call: impl Fn(u128) -> Call) -> Vec<String> {
    let mut faults = Vec::new();
    let (at, past) = (capped(call(limit)), capped(call(limit + 1)));
    // No link has so many good parts, so the others are faults that it names one by one.
    if at.status == 2 && (name != "Link: Parts" || at.stderr.contains("parts")) {
        faults.push(format!("{name}, at the limit: {:.200}", at.stderr));
    }
    if !names_the_limit(&past, limit) {
        faults.push(format!("{name}, past the limit: {:.200}", past.stderr));
    }
    faults
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let faults = LIMITS.iter().flat_map(|&(name, limit, call)| faults_at(limit, name, call));
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_solver_takes_its_largest_size_and_no_more() {
    for &(puzzle, solvers, limit) in SIZES {
        for solver in solvers.split(' ') {
            let call = |size| link(format!("{puzzle}?solver={solver}&size={size}"));
            assert_eq!(faults_at(limit, &format!("{puzzle} by {solver}"), call), [""; 0]);
        }
    }
}

#[test]
fn every_solver_that_takes_a_size_has_a_limit() {
    for puzzle in pegboard("list --json").json()["puzzles"].as_array().unwrap() {
        let has_size = puzzle["settings"].as_array().unwrap().iter().any(|it| it["name"] == "size");
        let rows = SIZES.iter().filter(|(name, ..)| puzzle["name"] == *name);
        let listed: Vec<&str> = rows.flat_map(|(_, solvers, _)| solvers.split(' ')).collect();
        for solver in puzzle["solvers"].as_array().unwrap().iter().filter(|_| has_size) {
            assert!(listed.contains(&solver["name"].as_str().unwrap()), "{}", solver["name"]);
        }
    }
}

/// The browser tests have the limits of the page.
#[test]
fn the_manual_gives_just_these_limits() {
    let row = |line: &str| {
        let plain = line.replace(['`', '*', ','], "");
        let cells: Vec<&str> = plain.split('|').map(str::trim).collect();
        let number: u128 = cells.get(3)?.trim_end_matches(" MB").parse().ok()?;
        let unit = if cells[3].ends_with("MB") { 1 << 20 } else { 1 };
        (cells[1] != "Page").then(|| (format!("{}: {}", cells[1], cells[2]), number * unit))
    };
    let manual = std::fs::read_to_string("docs/limits.md").unwrap();
    let written: BTreeSet<_> = manual.lines().filter_map(row).collect();
    let sizes =
        SIZES.iter().map(|(of, solvers, most)| (format!("{of}: Size for {solvers}"), *most));
    let others = LIMITS.iter().map(|(name, most, _)| (name.replace(',', ""), *most));
    let tried: BTreeSet<_> = sizes.chain(others).collect();
    let differences: Vec<_> = written.symmetric_difference(&tried).collect();
    assert!(differences.is_empty(), "in the manual or the tests alone: {differences:?}");
}

#[test]
fn a_long_line_is_not_gone_through_again_for_each_operator() {
    let formula = format!("a{}{}", r"/\a".repeat(300_000), " ".repeat(2_000_000));
    assert_eq!(capped(("check sat -".into(), formula)).status, 0);
    let keywords = "forall or ".repeat(200_000) + "a";
    assert_eq!(capped(("check sat -".into(), keywords)).status, 0);
}

#[test]
fn input_that_would_grow_without_bound_is_refused() {
    let megabytes = packed(&vec![b' '; 15 << 20]);
    let gigabytes: String = (0..99).map(|it| format!("key{it}={megabytes}&")).collect();
    let keys: String = (0..100_000).map(|it| format!(":k{it}=1")).collect();
    for (call, message) in [
        (file("sat", format!("#sat?{gigabytes}")), "unpacks to more than the limit"),
        (file("sat", format!("#sat?vs=dpll{keys}")), "longer than the limit"),
        (link(format!("queens?step={}", "9".repeat(20))), "step must be a whole number"),
        (file("sat", "p cnf 2000000000 1\n1 0".into()), "the limit is 1,000,000 variables"),
        (file("no-three", "o!".repeat(1_100_000)), "at most 1,000,000 positions"),
        (file("no-three", "[(0,1)]".repeat(1_100_000)), "at most 2,000,000 words"),
        (file("no-three", "[(0,1)]\n".repeat(1_100_000)), "at most 1,000,000 positions"),
        (file("queens", "Q\n".repeat(1_100_000)), "at most 1,000,000 positions"),
    ] {
        let output = capped(call);
        assert!(output.status == 2 && output.stderr.contains(message), "{:.300}", output.stderr);
    }
}
