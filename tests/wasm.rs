//! The same runs, step for step, natively and as WebAssembly: this file is tested on both.
//!
//! A changed figure means that a solver searches differently, so its revision must be raised.

use pegboard::Runner;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

/// A link, the steps to its end, and a digest of positions along the way.
const RUNS: &str = include_str!("fixtures/runs.tsv");

fn steps_and_digest(link: &str) -> (u64, u64) {
    let mut runner = Runner::new(link).unwrap();
    let mut digest = 0u64;
    for steps in (0..).map(|index: u32| 3u64.pow(index)) {
        let frame = runner.go_to(steps);
        for byte in frame.position.bytes() {
            digest = digest.wrapping_mul(1_099_511_628_211) ^ u64::from(byte);
        }
        if frame.ending.is_some() {
            break;
        }
    }
    (runner.frame().total, digest)
}

#[test]
fn runs_are_the_same_on_every_machine() {
    let actual = RUNS.lines().map(|line| {
        let link = line.split('\t').next().unwrap();
        let (steps, digest) = steps_and_digest(link);
        format!("{link}\t{steps}\t{digest:016x}\n")
    });
    let actual: String = actual.collect();
    assert!(actual == RUNS, "the runs now give:\n{actual}");
}

#[test]
fn a_runner_gives_a_frame_for_each_step() {
    let frames: Vec<_> = Runner::new("#no-three?size=9&seed=1").unwrap().collect();
    assert!(frames.iter().map(|frame| frame.total).eq(1..=frames.len() as u64));
    assert_eq!(frames.iter().position(|frame| frame.ending.is_some()), Some(frames.len() - 1));
}
