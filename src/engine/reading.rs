//! What comes of reading a file: its positions, and what had to be assumed.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::position::Position;
use super::setup::Setup;
use super::text::is_comment;
use super::words::{counted, grouped, inert, listed};

const MOST_ENTRIES: usize = 1_000_000;

/// What the user says about a file that may not say it itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub size: Option<usize>,
    /// The number of the first row and column: 0 or 1.
    pub origin: Option<u8>,
    /// Whether a bad position goes into [`Reading::faults`], and the rest is still read.
    pub keeps_faults: bool,
}

impl Hints {
    /// The size of a position on this line, unless the user has named another.
    pub fn expect_size(self, size: usize, line: u32) -> Result<Option<usize>> {
        let refusal = |asked| format!("this has size {size}, but size {asked} was asked for");
        let other = self.size.filter(|&asked| asked != size);
        other.map_or(Ok(Some(size)), |asked| Err(Error::on_line(line as usize, refusal(asked))))
    }
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading<P> {
    /// The name of the form that was recognised.
    pub form: String,
    /// Warnings, and whatever had to be assumed.
    #[cfg_attr(feature = "web", tsify(type = "string[]"))]
    pub notes: Notes,
    /// The origin that was assumed, where the file left it open.
    pub assumed_origin: Option<u8>,
    pub assumed_size: bool,
    /// At least one, unless there are faults.
    pub entries: Vec<Entry<P>>,
    /// The positions that could not be read, each with the number of entries before it.
    #[serde(skip)]
    pub faults: Vec<(usize, Error)>,
    /// The lines that were skipped, which one of the notes quotes.
    #[serde(skip)]
    pub titles: Titles,
}

impl<P> Reading<P> {
    pub fn new(form: impl Into<String>, entries: Vec<Entry<P>>) -> Self {
        let (form, (notes, faults, titles)) = (form.into(), Default::default());
        Self { form, notes, assumed_origin: None, assumed_size: false, entries, faults, titles }
    }

    pub fn map<Q>(self, convert: impl Fn(P) -> Q) -> Reading<Q> {
        let Self { form, notes, assumed_origin, assumed_size, entries, faults, titles } = self;
        let entry = |Entry { size, position }| Entry { size, position: convert(position) };
        let entries = entries.into_iter().map(entry).collect();
        Reading { form, notes, assumed_origin, assumed_size, entries, faults, titles }
    }

    pub fn add(&mut self, entry: Result<Entry<P>>, hints: Hints) -> Result<()> {
        match entry {
            Ok(entry) => self.entries.push(entry),
            Err(fault) if hints.keeps_faults => self.faults.push((self.entries.len(), fault)),
            Err(fault) => return Err(fault),
        }
        check_entry_count(self.entries.len() + self.faults.len())
    }

    /// A large file could have the same to say of every position.
    pub fn note(&mut self, note: String) {
        const MOST_NOTES: usize = 8;
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Quotes what was skipped. `lack` is the message for a text that holds no position.
    pub fn finish(mut self, lack: &str) -> Result<Self> {
        if self.entries.is_empty() && self.faults.is_empty() {
            let skipped = self.titles.note().map_or(String::new(), |note| format!(". {note}"));
            return Err(Error::new(format!("{lack}{skipped}")));
        }
        self.notes.quote(&self.titles);
        Ok(self)
    }
}

pub fn check_entry_count(count: usize) -> Result<()> {
    let refusal = || format!("a file holds at most {} positions", grouped(MOST_ENTRIES));
    if count > MOST_ENTRIES { Err(Error::new(refusal())) } else { Ok(()) }
}

/// Refuses a collection past the limit before any of it is read. Where a line is surely part of a
/// position, `lines_in_all` says how many such lines that takes.
pub fn check_line_count(text: &str, lines_in_all: impl Fn(&str) -> Option<usize>) -> Result<()> {
    if text.bytes().filter(|&byte| byte == b'\n').count() < MOST_ENTRIES {
        return Ok(());
    }
    let shares = text.lines().filter(|line| !is_comment(line)).filter_map(lines_in_all);
    check_entry_count(shares.map(|lines| 1.0 / lines as f64).sum::<f64>().round() as usize)
}

/// A list of sentences, which knows the one that must stand beside the verdict.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Notes {
    all: Vec<String>,
    #[serde(skip)]
    pub skipped: Option<String>,
}

impl Notes {
    pub fn quote(&mut self, titles: &Titles) {
        self.merge(Self { all: Vec::from_iter(titles.note()), skipped: titles.note() });
    }

    pub fn merge(&mut self, later: Self) {
        self.all.extend(later.all);
        self.skipped = self.skipped.take().or(later.skipped);
    }
}

impl Deref for Notes {
    type Target = Vec<String>;

    fn deref(&self) -> &Vec<String> {
        &self.all
    }
}

impl DerefMut for Notes {
    fn deref_mut(&mut self) -> &mut Vec<String> {
        &mut self.all
    }
}

/// The lines of prose that a reader has passed over.
#[derive(Clone, Debug, Default)]
pub struct Titles {
    pub first: Option<usize>,
    quotes: Vec<String>,
    count: usize,
}

impl Titles {
    pub fn add(&mut self, line: usize, text: &str) {
        const MOST_QUOTED: usize = 5;
        self.first.get_or_insert(line);
        self.count += 1;
        if self.count <= MOST_QUOTED {
            let text = text.trim_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            let start = text[..text.floor_char_boundary(400)].replace(['\t', '\n'], " ");
            self.quotes.push(format!("\"{}\" (line {line})", inert(&start, 60)));
        }
    }

    pub fn note(&self) -> Option<String> {
        let more = self.count - self.quotes.len();
        let more = (more > 0).then(|| counted(more, "more line"));
        let all = listed(self.quotes.iter().chain(&more), "and");
        self.first.map(|_| format!("Skipped as text: {all}."))
    }
}

/// One position of a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Entry<P> {
    /// Where the file settles the `size` setting.
    pub size: Option<usize>,
    pub position: P,
}

impl Entry<Position> {
    /// `setup` with this position as the given one.
    pub fn put_into(&self, setup: &Setup) -> Result<Setup> {
        let mut setup = setup.clone();
        if let Some(size) = self.size {
            setup.set("size", &size.to_string())?;
        }
        Ok(Setup { given: self.position.clone(), choices: Vec::new(), ..setup })
    }
}
