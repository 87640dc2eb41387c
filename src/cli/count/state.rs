//! What a count's checkpoint holds.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::list::Written;
use super::report::in_quotes;
use crate::cli::args::MOST_THREADS;
use crate::cli::checkpoint::{Checkpoint, Saved};
use crate::engine::tally::Tally;
use crate::engine::{Error, Result};

/// No count gets this far one by one, and from below it none can overflow.
const BEYOND_REACH: u64 = 1 << 62;

/// How far a count has got. Each part's tally and bookmark are of one moment, so whatever was done
/// after it is done again, and counted once.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// What is counted.
    pub link: String,
    pub shard: String,
    /// Spent by all runs so far.
    pub seconds: f64,
    pub parts: Vec<PartState>,
    /// Just the solutions that the parts have counted, where they go to a file.
    pub list: Option<Written>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PartState {
    pub done: bool,
    pub tally: Tally,
    pub bookmark: Option<Vec<u64>>,
}

impl State {
    pub fn tally(&self) -> Tally {
        Tally::of_parts(self.parts.iter().map(|part| &part.tally))
    }

    pub fn is_done(&self) -> bool {
        self.parts.iter().all(|part| part.done)
    }

    /// Puts what the file holds, if anything, in the place of this fresh state of the same count.
    pub fn take_up(&mut self, path: &Path) -> Result<Checkpoint> {
        let (checkpoint, saved) = Checkpoint::open::<Self>(path)?;
        let Some(saved) = saved else { return Ok(checkpoint) };
        if (&saved.link, &saved.shard) != (&self.link, &self.shard) {
            let theirs = in_quotes(&saved.link, &saved.shard);
            return Err(
                Error::new(format!("it belongs to another count: {theirs}")).within(path.display())
            );
        }
        *self = saved;
        Ok(checkpoint)
    }

    fn is_plausible(&self) -> bool {
        let bookmarks = self.parts.iter().flat_map(|part| part.bookmark.iter().flatten());
        (1..=MOST_THREADS).contains(&(self.parts.len() as u64))
            && (0.0..BEYOND_REACH as f64).contains(&self.seconds)
            && bookmarks.chain(&self.tally().classes).all(|&number| number < BEYOND_REACH)
    }
}

impl Saved for State {
    const KEY: &str = "pegboard-checkpoint";
    /// The first format had no checksum, no list and no symmetries.
    const VERSION: u64 = 2;
    const FIRST_WITH_CHECKSUM: u64 = 2;
    const NOUN: &str = "count";

    fn check(&self, version: u64) -> Result<()> {
        let is_overstated = version == 1 && self.tally().solutions >= BEYOND_REACH.into();
        if is_overstated || !self.is_plausible() { Err(damaged()) } else { Ok(()) }
    }
}

pub fn damaged() -> Error {
    Error::new("it is damaged, as it names a place that this count does not have")
}
