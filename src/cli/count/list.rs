//! `pegboard count --list`: the solutions, on standard output or in a file.
//!
//! A checkpoint knows how long the file was when it was saved. What a killed run wrote after that
//! is cut off and found again, so the file has each solution exactly once.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

use super::state::State;
use crate::cli::locked::LockedFile;
use crate::cli::output::print;
use crate::engine::words::quoted;
use crate::engine::{Error, Format, Position, Result, Setup};

/// What a list's file holds so far.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Written {
    /// Missing for drawings.
    format: Option<String>,
    bytes: u64,
    checksum: u32,
}

impl Written {
    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = Hasher::new_with_initial(self.checksum);
        hasher.update(bytes);
        (self.bytes, self.checksum) = (self.bytes + bytes.len() as u64, hasher.finalize());
    }
}

pub struct List<'a> {
    setup: &'a Setup,
    format: Option<&'static Format>,
    output: Option<(PathBuf, LockedFile)>,
}

impl<'a> List<'a> {
    pub fn new(setup: &'a Setup, format: Option<&str>) -> Result<Self> {
        if format.is_some() && setup.puzzle.info.shows_answers {
            return Err(Error::new("no format holds a formula's solutions; use --list alone"));
        }
        Ok(Self { setup, format: format.map(|it| setup.format(it)).transpose()?, output: None })
    }

    /// Sends the list to a file, which must be empty or else hold what `state` has counted.
    pub fn send_to(&mut self, path: &Path, state: &mut State) -> Result<()> {
        let refusal = |why: &str| Err(Error::new(why).within(path.display()));
        let format = self.format.map(|format| format.name.into());
        match &state.list {
            Some(saved) if saved.format != format => {
                let format = saved.format.as_deref().unwrap_or("drawings");
                return refusal(&format!("the checkpoint's list is of {}", quoted(format)));
            }
            None if state.tally().solutions.bits() > 0 => {
                return refusal("it would lack what the checkpoint has counted without --output");
            }
            _ => {}
        }
        let (locked, failed) = (LockedFile::open(path)?, |error| Error::cannot_write(path, error));
        let mut found = Written { format, ..Written::default() };
        let length = state.list.as_ref().map_or(1, |saved| saved.bytes);
        read_into(&mut found, (&locked.file).take(length)).map_err(failed)?;
        match &state.list {
            None if found.bytes > 0 => return refusal("it is not empty, so it is left alone"),
            Some(saved) if *saved != found => {
                return refusal(
                    "it is not the list that the checkpoint knows, so it is left alone",
                );
            }
            _ => locked.file.set_len(found.bytes).map_err(failed)?,
        }
        (self.output, state.list) = (Some((path.into(), locked)), Some(found));
        Ok(())
    }

    /// A file has them on its disk before `state` says so.
    pub fn add(&mut self, solutions: &[Position], state: &mut State) -> Result<()> {
        let text: String = solutions.iter().map(|it| self.text_of(it)).collect::<Result<_>>()?;
        let Some(((path, LockedFile { file, .. }), written)) =
            self.output.as_mut().zip(state.list.as_mut())
        else {
            return print(&text);
        };
        let stored = file.write_all(text.as_bytes()).and_then(|()| file.sync_data());
        stored.map_err(|error| Error::cannot_write(path, error))?;
        written.add(text.as_bytes());
        Ok(())
    }

    fn text_of(&self, solution: &Position) -> Result<String> {
        match self.format {
            Some(format) => {
                Setup { given: solution.clone(), ..self.setup.clone() }.write(solution, format)
            }
            None => Ok(self.setup.draw(solution) + "\n"),
        }
    }
}

fn read_into(written: &mut Written, source: impl Read) -> io::Result<()> {
    let mut reader = BufReader::new(source);
    while let bytes @ [_, ..] = reader.fill_buf()? {
        written.add(bytes);
        let length = bytes.len();
        reader.consume(length);
    }
    Ok(())
}
