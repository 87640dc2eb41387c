//! A checkpoint's second format, its lock, and the list that it keeps. Counting the empty sudoku is
//! endless, so that no machine finishes it before it is killed.

#![cfg(unix)]

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::running::Running;
use crate::common::{Output, empty_folder, shell};

const ENDLESS: &str = "count sudoku --list=line --output list --checkpoint saved";
const STORED: &str = "count no-three --size 11 --list=flammenkamp --output list --checkpoint saved";

fn run(words: &str, folder: &Path) -> Output {
    shell(&format!("pegboard {words}"), folder)
}

fn text(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap_or_default()
}

fn with_stored_count(name: &str) -> PathBuf {
    let folder = empty_folder(name);
    fs::copy("tests/fixtures/checkpoint-2.json", folder.join("saved")).unwrap();
    fs::copy("tests/fixtures/checkpoint-2-list.txt", folder.join("list")).unwrap();
    folder
}

fn assert_refused(words: &str, folder: &Path, message: &str) {
    let before = ["saved", "list"].map(|name| text(folder, name));
    let refused = run(words, folder);
    assert!(refused.status == 2 && refused.stderr.contains(message), "{words}: {}", refused.stderr);
    assert_eq!(["saved", "list"].map(|name| text(folder, name)), before);
}

/// The endless count, once it has added to its list.
fn listing(folder: &Path, options: &str) -> Running {
    let length = || fs::metadata(folder.join("list")).map_or(0, |about| about.len());
    let (before, mut running) = (length(), Running::start(&format!("{ENDLESS} {options}"), folder));
    running.wait_until(|| length() > before);
    running
}

#[test]
fn the_second_format_is_resumed_and_what_a_kill_left_in_its_list_is_cut_off() {
    let folder = with_stored_count("second-format");
    let list = text(&folder, "list");
    fs::write(folder.join("list"), list.clone() + &list[..30]).unwrap();
    for _ in ["to the end", "and again"] {
        let counted = run(&format!("{STORED} --by-symmetry --json"), &folder).json();
        assert_eq!([&counted["solutions"], &counted["classes"]], [1120, 158]);
        let list = text(&folder, "list");
        assert_eq!([list.lines().count(), list.lines().unique().count()], [1120; 2]);
    }
    assert!(run("check no-three list", &folder).stdout.ends_with("1,120 valid, 1,120 solved.\n"));
}

#[test]
fn after_any_kills_the_list_has_each_solution_once() {
    let folder = empty_folder("killed-list");
    for (threads, signal) in [(1, "KILL"), (3, "KILL"), (2, "TERM"), (1, "KILL")] {
        listing(&folder, &format!("--threads {threads}")).end_by(signal);
    }
    let counted = run(&format!("{ENDLESS} --timeout 0 --json"), &folder).json();
    let list = text(&folder, "list");
    assert_eq!(
        [list.lines().count(), list.lines().unique().count()].map(Value::from),
        [0; 2].map(|_| counted["solutions"].clone())
    );
    assert!(list.lines().all(|line| line.len() == 81));
}

#[test]
fn a_count_with_no_bookmarks_lists_nothing_twice_either() {
    let folder = empty_folder("no-bookmarks");
    let words = "count magic-square --size 4 --list --output list --checkpoint saved --json";
    run(&format!("{words} --timeout 0 --threads 1"), &folder);
    assert_eq!(run(words, &folder).json()["solutions"], 7040);
    assert_eq!(text(&folder, "list").split_terminator("\n\n").count(), 7040);
}

#[test]
fn a_list_that_would_be_wrong_is_refused_and_an_unsafe_one_is_named() {
    let folder = with_stored_count("wrong-list");
    assert_refused(&STORED.replace("=flammenkamp", ""), &folder, "list is of \"flammenkamp\"");
    assert_refused("count no-three --size 11 --checkpoint saved", &folder, "keeps a list");
    assert_refused("count queens --list --output list", &folder, "list: it is not empty");
    assert_refused("count queens --list --json", &folder, "--output");
    let sound = text(&folder, "list");
    for other in ["", &sound[1..], &"x".repeat(sound.len() + 9)] {
        fs::write(folder.join("list"), other).unwrap();
        assert_refused(STORED, &folder, "not the list that the checkpoint knows");
    }
    fs::copy("tests/fixtures/checkpoint-1.json", folder.join("saved")).unwrap();
    assert_refused(STORED, &folder, "counted without --output");
    let unsafe_way = run("count queens --size 5 --list --checkpoint other", &folder);
    assert!(unsafe_way.status == 0 && unsafe_way.stderr.contains("add --output FILE"));
}

#[test]
fn no_number_of_a_checkpoint_can_be_altered() {
    let folder = with_stored_count("altered");
    let sound = text(&folder, "saved");
    let is_digit = |at: usize| sound.as_bytes()[at].is_ascii_digit();
    for at in (1..sound.len()).filter(|&at| is_digit(at) && ":[".contains(&sound[at - 1..at])) {
        let mut altered = sound.clone();
        altered.replace_range(at..=at, if &sound[at..=at] == "1" { "2" } else { "1" });
        fs::write(folder.join("saved"), altered).unwrap();
        assert_refused(STORED, &folder, "checksum");
    }
    let mut keys: Value = serde_json::from_str(&sound).unwrap();
    fs::write(folder.join("saved"), format!("{keys:#}")).unwrap();
    assert_eq!(run(&format!("{STORED} --timeout 0"), &folder).stderr, "", "spaces change nothing");
    keys.as_object_mut().unwrap().remove("checksum");
    fs::write(folder.join("saved"), keys.to_string()).unwrap();
    assert_refused(STORED, &folder, "checksum");
    keys["pegboard-checkpoint"] = json!(3);
    fs::write(folder.join("saved"), keys.to_string()).unwrap();
    assert_refused(STORED, &folder, "its format is 3");
}

#[test]
fn a_second_run_is_refused_until_the_first_is_gone() {
    let folder = empty_folder("locked");
    let first = listing(&folder, "--threads 1");
    std::os::unix::fs::symlink("saved", folder.join("alias")).unwrap();
    let second = format!("{ENDLESS} --timeout 0");
    let by_alias = second.replace("saved", "alias");
    for words in [&second, &by_alias, &second.replace("saved", "another")] {
        let refused = run(words, &folder);
        assert!(refused.status == 2 && refused.stderr.contains("another run is using it"));
    }
    first.end_by("KILL");
    assert_eq!(run(&by_alias, &folder).status, 1);
    assert!(folder.join("alias").is_symlink());
}

#[test]
fn saving_touches_no_other_file() {
    let folder = empty_folder("neighbours");
    fs::write(folder.join("saved.new"), "my notes").unwrap();
    assert_eq!(run("count queens --checkpoint saved", &folder).status, 0);
    assert_eq!(text(&folder, "saved.new"), "my notes");
    assert_eq!(folder.read_dir().unwrap().count(), 2);
    assert_refused(
        "count sudoku --checkpoint nowhere/saved",
        &folder,
        "cannot write nowhere/saved",
    );
}

#[test]
fn a_count_outlives_saves_that_fail() {
    let parent = empty_folder("failed-save");
    let (folder, away) = (parent.join("here"), parent.join("away"));
    fs::create_dir(&folder).unwrap();
    let mut running = listing(&folder, "--threads 1");
    fs::rename(&folder, &away).unwrap();
    assert!(running.next_warning().contains("counting on"));
    fs::rename(&away, &folder).unwrap();
    assert!(running.next_warning().contains("saved is saved again"));
    assert!(running.end_by("INT").stdout.contains("at least"));
    assert_eq!(run(&format!("{ENDLESS} --timeout 0"), &folder).status, 1);
}
