//! What comes of reading a file: its positions, and what had to be assumed.

use serde::Serialize;

use super::error::{Error, Result};
use super::setup::Setup;
use super::words::{counted, grouped};

const MOST_ENTRIES: usize = 1_000_000;

/// What the user says about a file that may not say it itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    /// The number of the first row and column: 0 or 1.
    pub origin: Option<u8>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// The name of the form that was recognised.
    pub form: String,
    /// Warnings, and whatever had to be assumed.
    pub notes: Vec<String>,
    /// The origin that was assumed, where the file left it open.
    pub assumed_origin: Option<u8>,
    pub assumed_size: bool,
    /// At least one.
    pub entries: Vec<Entry>,
    /// What a link shows over its one entry, where that does not stand alone.
    #[serde(skip)]
    pub answer: Option<String>,
}

impl Reading {
    pub fn add(&mut self, entry: Entry) -> Result<()> {
        check_entry_count(self.entries.len() + 1)?;
        self.entries.push(entry);
        Ok(())
    }
}

pub fn check_entry_count(count: usize) -> Result<()> {
    if count > MOST_ENTRIES {
        return Err(Error::new(format!(
            "a file holds at most {} positions",
            grouped(MOST_ENTRIES)
        )));
    }
    Ok(())
}

/// The lines of prose that a reader has passed over.
#[derive(Default)]
pub struct Titles {
    pub first: Option<usize>,
    count: usize,
}

impl Titles {
    pub fn add(&mut self, line: usize) {
        self.first.get_or_insert(line);
        self.count += 1;
    }

    pub fn note(&self) -> Option<String> {
        Some(format!("Skipped {} of text, from line {}.", counted(self.count, "line"), self.first?))
    }
}

/// One position of a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Entry {
    /// Where the file settles the `size` setting.
    pub size: Option<usize>,
    pub position: String,
}

impl Entry {
    /// `setup` with this position as what the user put there.
    pub fn put_into(&self, setup: &Setup) -> Result<Setup> {
        let mut setup = setup.clone();
        if let Some(size) = self.size {
            setup.set("size", &size.to_string())?;
        }
        setup.set_given(&self.position)?;
        Ok(setup)
    }
}
