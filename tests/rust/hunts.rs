//! A hunt that is left and taken up.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::common::{Output, empty_folder, pegboard, shell};

/// It takes some tens of short restarts.
const HUNT: &str = "solve no-three --size 32 --set restart-after=20000 --json";

fn run(words: &str, folder: &Path) -> Output {
    shell(&format!("pegboard {words}"), folder)
}

fn saved(folder: &Path) -> Value {
    serde_json::from_str(&fs::read_to_string(folder.join("saved")).unwrap()).unwrap()
}

#[test]
fn a_hunt_that_is_stopped_again_and_again_ends_as_one_that_never_was() {
    let (folder, whole) =
        (empty_folder("hunt-in-parts"), pegboard(&format!("{HUNT} --seed 3")).json());
    let (steps, mut done) = (whole["steps"].as_u64().unwrap(), 0);
    for (quarters, seed) in [(1, "--seed 3"), (2, ""), (3, "--threads 3")] {
        let limit = steps * quarters / 4;
        let part =
            run(&format!("{HUNT} {seed} --checkpoint saved --max-steps {limit}"), &folder).json();
        let state = saved(&folder);
        assert!(part["outcome"] == "stopped" && state["restarts"].as_u64().unwrap() > done);
        done = state["restarts"].as_u64().unwrap();
        let miss = pegboard(&format!(
            "check #no-three?size=32&given={} --json",
            state["miss"]["position"].as_str().unwrap()
        ))
        .json();
        assert!(miss["valid"] == true && miss["position"] == part["nearest_miss"]);
    }
    let last = run(&format!("{HUNT} --checkpoint saved"), &folder).json();
    assert_eq!([&last["link"], &last["steps"]], [&whole["link"], &whole["steps"]]);
}

#[cfg(unix)]
#[test]
fn a_killed_hunt_keeps_its_restarts() {
    let folder = empty_folder("hunt-killed");
    let words = "solve no-three --size 70 --set restart-after=2000 --checkpoint saved";
    let mut running = crate::common::running::Running::start(words, &folder);
    let has_restarts =
        || fs::read_to_string(folder.join("saved")).is_ok_and(|it| it.contains("\"score\""));
    running.wait_until(has_restarts);
    drop(running);
    let before = saved(&folder);
    let again = run(&format!("{words} --timeout 0 --json"), &folder).json();
    assert!(again["restart"] == before["restarts"] && again["steps"] == before["steps"]);
}

#[test]
fn the_first_format_goes_on_and_another_hunt_or_a_damaged_file_is_refused() {
    let (folder, stored) = (empty_folder("hunt-stored"), include_str!("../fixtures/hunt-1.json"));
    let other = run(&format!("{HUNT} --seed 4 --max-steps 1"), &folder).json();
    fs::write(folder.join("link"), other["link"].as_str().unwrap()).unwrap();
    for (text, words, message) in [
        (stored.into(), "solve no-three link".into(), "it belongs to another hunt"),
        (stored.into(), format!("{HUNT} --seed 4"), "it belongs to another hunt"),
        (stored.into(), "solve no-three --size 30".into(), "it belongs to another hunt"),
        (stored.into(), "count no-three --size 5".into(), "no checkpoint of a count"),
        (stored.replace("\"score\":", "\"score\":1"), HUNT.into(), "it is damaged"),
        (
            include_str!("../fixtures/checkpoint-2.json").into(),
            HUNT.into(),
            "no checkpoint of a hunt",
        ),
    ] {
        fs::write(folder.join("saved"), &text).unwrap();
        let refused = run(&format!("{words} --checkpoint saved"), &folder);
        assert!(refused.status == 2 && refused.stderr.contains(message), "{}", refused.stderr);
        assert_eq!(fs::read_to_string(folder.join("saved")).unwrap(), text);
    }
    fs::write(folder.join("saved"), stored).unwrap();
    let before = saved(&folder);
    let solved = run(&format!("{HUNT} --checkpoint saved"), &folder).json();
    assert!(
        solved["outcome"] == "solved" && solved["restart"].as_u64() >= before["restarts"].as_u64()
    );
}
