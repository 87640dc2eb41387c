//! Counts that outlast a process or a machine: shards, checkpoints and GNU parallel.

mod common;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::pegboard;

const PEGBOARD: &str = env!("CARGO_BIN_EXE_pegboard");

fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

fn count_with(checkpoint: &Path, words: &str) -> common::Output {
    let words = format!("count {words} --json --checkpoint");
    let words: Vec<&str> = words.split(' ').chain(checkpoint.to_str()).collect();
    common::run(&words, b"")
}

#[test]
fn shards_add_up_to_the_published_count() {
    let mut sums = [0, 0];
    for shard in 1..=5 {
        let words = format!("count no-three --size 10 --shard {shard}/5 --threads {shard} --json");
        let part = pegboard(&words).json();
        sums[0] += part["solutions"].as_u64().unwrap();
        sums[1] += part["classes"].as_u64().unwrap();
    }
    assert_eq!(sums, [1135, 156]);
    for shard in ["0/4", "5/4", "3", "1/0", "1/1001", "-1/2"] {
        let refused = pegboard(&format!("count no-three --shard={shard}"));
        assert!(refused.status == 2 && refused.stderr.contains("I from 1 to K"), "{shard}");
    }
}

#[test]
fn a_killed_count_goes_on_with_nothing_lost_or_counted_twice() {
    let file = empty_folder("killed").join("count.json");
    let saved = || std::fs::read_to_string(&file).unwrap_or_default();
    // Listing saves with each find, so there is no need to wait for the clock.
    for threads in ["1", "3", "2"] {
        let words = ["count", "no-three", "--size", "12", "--list", "--threads", threads];
        let mut command = Command::new(PEGBOARD);
        command.args(words).arg("--checkpoint").arg(&file).stdout(Stdio::null());
        let (before, mut child) = (saved(), command.spawn().unwrap());
        let tallies = |text: &str| text.split_once("\"parts\"").map(|it| it.1.to_owned());
        while tallies(&saved()) == tallies(&before) || !saved().contains("\"bookmark\":[") {
            assert!(child.try_wait().unwrap().is_none(), "it ended before it could be killed");
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(saved().contains("\"done\":false"));
    for _ in ["to the end", "and again"] {
        let counted = count_with(&file, "no-three --size 12").json();
        assert_eq!([&counted["solutions"], &counted["classes"]], [4348, 566]);
    }
}

#[test]
fn a_checkpoint_of_the_first_format_is_resumed() {
    let file = empty_folder("first-format").join("count.json");
    std::fs::copy("tests/fixtures/checkpoint-1.json", &file).unwrap();
    let counted = count_with(&file, "no-three --size 11").json();
    assert_eq!([&counted["solutions"], &counted["classes"]], [1120, 158]);
}

#[test]
fn a_file_that_is_not_this_counts_checkpoint_is_left_alone() {
    let file = empty_folder("refused").join("count.json");
    let sound = std::fs::read_to_string("tests/fixtures/checkpoint-1.json").unwrap();
    for (text, words, message) in [
        ("my notes".into(), "no-three --size 11", "no checkpoint"),
        (sound[..200].into(), "no-three --size 11", "no checkpoint"),
        (sound.clone(), "no-three --size 10", "another count"),
        (sound.clone(), "no-three --size 11 --shard 1/2", "another count"),
        (sound.replace("\"bookmark\":[", "\"bookmark\":[9999"), "no-three --size 11", "damaged"),
    ] {
        let text: String = text;
        std::fs::write(&file, &text).unwrap();
        let refused = count_with(&file, words);
        assert!(refused.status == 2 && refused.stderr.contains(message), "{}", refused.stderr);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_list_ends_when_its_reader_leaves() {
    let mut command = Command::new(PEGBOARD);
    command.args(["count", "queens", "--size", "20", "--list"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn the_manuals_recipe_for_gnu_parallel_gives_the_published_count() {
    if ["parallel", "jq"].iter().any(|it| Command::new(it).arg("--version").output().is_err()) {
        return common::say_skipped("the GNU parallel recipe: parallel or jq is not installed");
    }
    let manual = std::fs::read_to_string("docs/long-counts.md").unwrap();
    let blocks = manual.split("```").filter_map(|block| block.strip_prefix("sh\n"));
    let recipe: String = blocks.filter(|it| it.starts_with("parallel")).collect();
    let sums = common::shell(&recipe, &empty_folder("parallel")).json();
    assert_eq!(sums, serde_json::json!({ "shards": 16, "solutions": 184, "classes": 92 }));
}
