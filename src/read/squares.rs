//! Files of grids that are filled with numbers: sudokus and magic squares.

use super::blocks::Dialect;
use super::grid::{Square, Style};
use super::line::Line;
use super::lists::Row;
use crate::engine::{Entry, Hints, Reading, Result};

/// A position's numbers, and anything that must be said of them.
pub type Numbers = (Vec<u8>, Option<String>);

pub struct Squares {
    pub dialect: Dialect,
    pub style: Style,
    /// The squares that stand whole somewhere on a line, whatever else does.
    pub within: for<'a> fn(&Line<'a>) -> Vec<Result<Square<'a>>>,
    /// Makes one word of a cell that has several.
    pub join_cells: fn(&mut [Row]),
    pub numbers: fn(Square) -> Result<Numbers>,
    pub form: &'static str,
    /// The message for a text that holds none.
    pub lack: &'static str,
}

impl Squares {
    pub fn read(&self, text: &str, hints: Hints) -> Result<Reading<Vec<u8>>> {
        let entries = |squares: Vec<Result<Square>>, reading: &mut Reading<Vec<u8>>| {
            let mut entry = |square: Square| {
                let line = square.cells[0].1.line;
                let (position, note) = (self.numbers)(square)?;
                note.into_iter().for_each(|note| reading.note(note));
                Ok(Entry { size: hints.expect_size(position.len().isqrt(), line)?, position })
            };
            squares.into_iter().map(|square| entry(square?)).collect::<Vec<_>>()
        };
        let mut reading = Reading::new(self.form, Vec::new());
        let mut of_line = |line: &Line, reading: &mut Reading<Vec<u8>>| {
            Some(entries((self.within)(line), reading)).filter(|it| !it.is_empty())
        };
        let found =
            self.dialect.scan(text, hints, &mut reading, &mut of_line, |mut block, reading| {
                (self.join_cells)(&mut block.rows);
                entries(self.style.squares(&block.rows, reading), reading)
            })?;
        found.into_iter().try_for_each(|entry| reading.add(entry, hints))?;
        reading.finish(self.lack)
    }
}
