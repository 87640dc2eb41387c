//! The file that lets a count go on after it was killed.

use std::fs::{self, File};
use std::io::{ErrorKind, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::cli::args::MOST_THREADS;
use crate::engine::counter::Tally;
use crate::engine::error::{Error, Result};
use crate::engine::text::{LARGEST_FILE_BYTES, decode};
use crate::engine::words::inert;

const VERSION: u64 = 1;
/// No count gets this far, and from below it none can overflow.
const BEYOND_REACH: u64 = 1 << 62;
const LONGEST_QUOTED: usize = 300;

/// How far a count has got. Each part's tally and bookmark are of one moment, so whatever was done
/// after it is done again, and counted once.
#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    #[serde(rename = "pegboard-checkpoint")]
    version: u64,
    /// What is counted.
    link: String,
    shard: String,
    /// Spent by all runs so far.
    pub seconds: f64,
    pub parts: Vec<PartState>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PartState {
    pub done: bool,
    pub tally: Tally,
    pub bookmark: Option<Vec<u64>>,
}

impl PartState {
    fn is_plausible(&self) -> bool {
        let Tally { solutions, classes, .. } = self.tally;
        let numbers = self.bookmark.iter().flatten().copied();
        numbers.chain([solutions]).chain(classes).all(|number| number < BEYOND_REACH)
    }
}

impl Checkpoint {
    pub fn new(link: String, shard: String, parts: usize) -> Self {
        Self {
            version: VERSION,
            link,
            shard,
            seconds: 0.0,
            parts: vec![PartState::default(); parts],
        }
    }

    /// What the file holds of the same count as this, or this where there is no file yet.
    pub fn or_saved_in(self, path: &Path) -> Result<Self> {
        // Opening a pipe would wait for a writer, and saving would replace a device.
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return Err(Error::new("a checkpoint must be an ordinary file"));
        }
        let mut bytes = Vec::new();
        let limit = LARGEST_FILE_BYTES as u64 + 1;
        match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
            Ok(0) => return Ok(self),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(self),
            Err(error) => return Err(Error::new(format!("cannot read it: {error}"))),
            Ok(_) => {}
        }
        let saved: Self = serde_json::from_str(&decode(&bytes)?).map_err(|error| {
            let place = format!("line {}, column {}", error.line(), error.column());
            Error::new(format!("this is no checkpoint, so it is left alone (see {place})"))
        })?;
        if saved.version != VERSION {
            let version = saved.version;
            return Err(Error::new(format!(
                "its format is {version}; this release reads {VERSION}"
            )));
        }
        if (&saved.link, &saved.shard) != (&self.link, &self.shard) {
            let theirs = format!("'{}' --shard {}", saved.link, saved.shard);
            let theirs = inert(&theirs, LONGEST_QUOTED);
            return Err(Error::new(format!("it belongs to another count: {theirs}")));
        }
        if !saved.is_plausible() {
            return Err(damaged());
        }
        Ok(saved)
    }

    fn is_plausible(&self) -> bool {
        (1..=MOST_THREADS).contains(&(self.parts.len() as u64))
            && (0.0..BEYOND_REACH as f64).contains(&self.seconds)
            && self.parts.iter().all(PartState::is_plausible)
    }

    /// The file is replaced in one go, so a kill leaves either the old one or the new.
    pub fn save(&self, path: &Path) -> Result<()> {
        let draft = path.with_added_extension("new");
        let text = serde_json::to_string(self).expect("a checkpoint is plain data") + "\n";
        File::create(&draft)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.sync_all()))
            .and_then(|()| fs::rename(&draft, path))
            .map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))
    }

    pub fn tally(&self) -> Tally {
        let tallies = || self.parts.iter().map(|part| part.tally);
        Tally {
            solutions: tallies().map(|it| it.solutions).fold(0, u64::saturating_add),
            classes: tallies().filter_map(|it| it.classes).reduce(u64::saturating_add),
            progress: tallies().map(|it| it.progress).sum::<f64>() / self.parts.len() as f64,
        }
    }
}

pub fn damaged() -> Error {
    Error::new("it is damaged, as it names a place that this count does not have")
}
