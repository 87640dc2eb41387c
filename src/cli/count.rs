//! `pegboard count`

use std::time::Instant;

use super::ANSWERED;
use super::args::{Source, Threads};
use super::output::{print, print_json};
use crate::engine::error::Result;
use crate::engine::words::{counted, grouped};

#[derive(clap::Args)]
pub struct Count {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: &Count, json: bool) -> Result<u8> {
    let setup = arguments.source.link_with_file(&[])?.setup;
    let started = Instant::now();
    let mut counter = setup.puzzle.counter(&setup)?;
    while !counter.run(1 << 16, None) {}
    let (tally, seconds) = (counter.tally(), started.elapsed().as_secs_f64());
    if json {
        print_json(
            &serde_json::json!({ "solutions": tally.solutions, "classes": tally.classes, "seconds": seconds }),
        )?;
    } else {
        let classes = tally.classes.map(|classes| format!(", {} up to symmetry", grouped(classes)));
        print(&format!(
            "{}{} ({seconds:.2} s).\n",
            counted(tally.solutions, "solution"),
            classes.unwrap_or_default()
        ))?;
    }
    Ok(ANSWERED)
}
