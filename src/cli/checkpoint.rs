//! The file that lets a count or a hunt go on after it was killed: one line of JSON, with the
//! number of its format and a checksum.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::locked::LockedFile;
use super::output::warn;
use crate::engine::text::{LARGEST_FILE_BYTES, decode};
use crate::engine::{Error, Result};

const CHECKSUM_KEY: &str = "checksum";
const SAVE_EVERY: Duration = Duration::from_secs(1);

/// What a checkpoint holds.
pub trait Saved: Serialize + DeserializeOwned {
    /// The key of the format's number, which also tells the kinds of checkpoint apart.
    const KEY: &str;
    const VERSION: u64;
    const FIRST_WITH_CHECKSUM: u64;
    /// "count" or "hunt".
    const NOUN: &str;

    /// Refuses what no run can have written in this version.
    fn check(&self, version: u64) -> Result<()>;
}

pub struct Checkpoint {
    pub path: PathBuf,
    locked: LockedFile,
    last_try: Instant,
    is_failing: bool,
}

impl Checkpoint {
    /// With what the file holds, unless it is new or empty.
    pub fn open<S: Saved>(path: &Path) -> Result<(Self, Option<S>)> {
        let locked = LockedFile::open(path)?;
        let saved = read(&locked).map_err(|error| error.within(path.display()))?;
        Ok((Self { path: path.into(), locked, last_try: Instant::now(), is_failing: false }, saved))
    }

    pub fn is_due(&self) -> bool {
        self.last_try.elapsed() >= SAVE_EVERY
    }

    pub fn save<S: Saved>(&mut self, state: &S) -> Result<()> {
        let Value::Object(mut keys) = json!(state) else { unreachable!("a struct is an object") };
        keys.insert(S::KEY.into(), S::VERSION.into());
        keys.insert(CHECKSUM_KEY.into(), checksum(&keys));
        let saved = self.locked.replace(&format!("{}\n", Value::Object(keys)));
        self.last_try = Instant::now();
        saved.map_err(|error| Error::cannot_write(&self.path, error))
    }

    /// A full disk may pass, and the work is worth more than its checkpoint.
    pub fn save_or_warn<S: Saved>(&mut self, state: &S) {
        let saved = self.save(state);
        match (&saved, self.is_failing) {
            (Err(error), false) => warn(&format!("{error}; {}ing on, and trying again", S::NOUN)),
            (Ok(()), true) => warn(&format!("{} is saved again", self.path.display())),
            _ => {}
        }
        self.is_failing = saved.is_err();
    }

    pub fn save_at_the_end(&mut self, state: &impl Saved) {
        if let Err(error) = self.save(state) {
            warn(&format!("{error}; the checkpoint is out of date"));
        }
    }
}

fn read<S: Saved>(locked: &LockedFile) -> Result<Option<S>> {
    let mut bytes = Vec::new();
    let read = (&locked.file).take(LARGEST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Error::new(format!("cannot read it: {error}")))? == 0 {
        return Ok(None);
    }
    let refusal = |hint: &str| {
        Error::new(format!("this is no checkpoint of a {}, so it is left alone{hint}", S::NOUN))
    };
    let mut keys: Map<String, Value> = serde_json::from_str(&decode(&bytes)?)
        .map_err(|it| refusal(&format!(" (see line {}, column {})", it.line(), it.column())))?;
    let version = keys.get(S::KEY).and_then(Value::as_u64).ok_or_else(|| refusal(""))?;
    if !(1..=S::VERSION).contains(&version) {
        let message = format!("its format is {version}; this release reads 1 to {}", S::VERSION);
        return Err(Error::new(message));
    }
    let stated = keys.remove(CHECKSUM_KEY);
    if (version >= S::FIRST_WITH_CHECKSUM || stated.is_some()) && stated != Some(checksum(&keys)) {
        return Err(Error::new("it is damaged, as its checksum does not fit what it holds"));
    }
    let state: S = serde_json::from_value(keys.into()).map_err(|_| refusal(""))?;
    state.check(version).map(|()| Some(state))
}

/// The CRC-32 of the JSON, with its keys in order and no spaces.
fn checksum(keys: &Map<String, Value>) -> Value {
    crc32fast::hash(&serde_json::to_vec(keys).expect("plain data")).into()
}
