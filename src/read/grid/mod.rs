//! Drawn grids: stacks the rows of a block into squares, which may stand below or beside each other.

mod cells;
mod sheet;

use std::collections::BTreeSet;

use itertools::Itertools;

pub use cells::{are_spelled_out, characters};

use super::lists::Row;
use super::margins::{ROWS_ARE_NUMBERED, drop_row_numbers, is_ruler};
use super::span::Span;
use crate::engine::words::counted;
use crate::engine::{Reading, Result};

type Notes = BTreeSet<&'static str>;

/// How a puzzle is drawn.
#[derive(Clone, Copy)]
pub struct Style {
    pub cells: for<'a> fn(&[Span<'a>]) -> Vec<Span<'a>>,
    /// 0 for a gap.
    pub value: fn(Span) -> Result<u8>,
    pub is_side: fn(usize) -> bool,
    /// Whether a line of so many cells is a whole square.
    pub is_whole: fn(usize) -> bool,
    /// How many pieces a row may hold, which tells one large board from four small ones.
    pub per_row: usize,
    /// What a row should have.
    pub advice: &'static str,
}

pub struct Square<'a> {
    pub side: usize,
    /// Row by row.
    pub cells: Vec<(u8, Span<'a>)>,
}

impl Style {
    /// Reads the rows as they stand, and where that fails, without the numbers in their margins.
    pub fn squares<'a, P>(
        &self,
        rows: &[Row<'a>],
        reading: &mut Reading<P>,
    ) -> Vec<Result<Square<'a>>> {
        let (mut found, mut notes) = self.stacked(rows);
        if found.iter().any(Result::is_err) {
            let mut inner: Vec<Row> = rows.iter().filter(|row| !is_ruler(row)).cloned().collect();
            let are_numbered = drop_row_numbers(&mut inner);
            if !are_numbered {
                // Of several grids, only some may be.
                let mut grids =
                    inner.chunk_by(|_, next| !next.follows_blank).map(Vec::from).collect_vec();
                grids.iter_mut().for_each(|grid| _ = drop_row_numbers(grid));
                inner = grids.concat();
            }
            let second = self.stacked(&inner);
            if are_numbered || !second.0.is_empty() && second.0.iter().all(Result::is_ok) {
                (found, notes) = second;
                notes.insert(ROWS_ARE_NUMBERED);
            }
        }
        notes.into_iter().for_each(|note| reading.note(note.into()));
        found
    }

    pub fn square<'a>(&self, cells: impl Iterator<Item = Span<'a>>) -> Result<Square<'a>> {
        let cells: Vec<_> = cells.map(|cell| Ok(((self.value)(cell)?, cell))).try_collect()?;
        Ok(Square { side: cells.len().isqrt(), cells })
    }

    fn stacked<'a>(&self, rows: &[Row<'a>]) -> (Vec<Result<Square<'a>>>, Notes) {
        let (mut found, mut notes) = (Vec::new(), Notes::new());
        // MiniZinc prints each solution as one list, with a rule below it.
        let is_ruled = rows.chunks(2).all(|it| it[it.len() - 1].is_rule);
        let rows = self.without_margins(self.rows_of_cells(rows), &mut notes);
        let are_flat =
            rows.iter().all(|row| is_flat(row, row.words.len())) && (rows.len() == 1 || is_ruled);
        let mut rest = &rows[..];
        while let Some(first) = rest.first() {
            let width = width(rest);
            let (band, side) = if let Some(side) = self.side_of_several(rest) {
                notes.insert("Read the grids that stand side by side from left to right.");
                (rest.split_off(..side), side)
            } else if (self.is_whole)(first.words.len())
                || are_flat && (self.is_side)(first.words.len().isqrt())
            {
                (rest.split_off(..1), first.words.len())
            } else {
                let band = rest.split_off(..height(rest, width)).unwrap_or_default();
                found.push(self.shaped(band, width));
                continue;
            };
            let band = band.unwrap_or_default();
            found.extend((0..first.words.len()).step_by(side).map(|start| {
                self.square(
                    band.iter().flat_map(|row| row.words[start..start + side].iter().copied()),
                )
            }));
        }
        (found, notes)
    }

    fn shaped<'a>(&self, rows: &[Row<'a>], width: usize) -> Result<Square<'a>> {
        // A stray symbol says more than the shape that it spoiled.
        let square = self.square(rows.iter().flat_map(|row| row.words.iter().copied()))?;
        let (place, fault) = if let Some(odd) = rows.iter().find(|row| row.words.len() != width) {
            let has = counted(odd.words.len(), "cell");
            (odd, format!("this row has {has}, but the grid is {width} wide"))
        } else if rows.len() != width || !(self.is_side)(width) {
            let (height, width) = (counted(rows.len(), "row"), counted(width, "cell"));
            (&rows[0], format!("the grid that starts here has {height} of {width}"))
        } else {
            return Ok(square);
        };
        Err(place.words[0].error_on_line(format!("{fault}; {}", self.advice)))
    }

    /// The side of the squares that stand beside each other in the first rows, if some do.
    fn side_of_several(&self, rows: &[Row]) -> Option<usize> {
        let width = rows[0].words.len();
        let are_even =
            |height| rows.get(..height).filter(|it| it.iter().all(|row| row.words.len() == width));
        let is_crowded = |row: &Row| {
            let commonest =
                row.words.iter().map(|cell| cell.text).sorted().dedup_with_count().max();
            commonest.is_some_and(|(count, _)| width - count > self.per_row)
        };
        let is_one = || {
            (self.is_side)(width) && are_even(width).is_some_and(|it| !it.iter().any(is_crowded))
        };
        let stands_apart = |&side: &usize| {
            width.is_multiple_of(side)
                && (self.is_side)(side)
                && are_even(side)
                    .is_some_and(|it| it.iter().all(|row| stand_apart(&row.words, side)))
        };
        (2..=width / 2).find(stands_apart).filter(|_| !is_one())
    }
}

/// Whether one list of so many cells may be a whole square.
pub fn is_flat(row: &Row, count: usize) -> bool {
    row.depth > 0 && count > 4 && count.isqrt().pow(2) == count
}

/// That of the first row, unless the next two agree on another.
fn width(rows: &[Row]) -> usize {
    match rows {
        [_, second, third, ..] if second.words.len() == third.words.len() => second.words.len(),
        _ => rows[0].words.len(),
    }
}

/// Where another row follows a square at once, the grid before the last blank line was short.
fn height(rows: &[Row], width: usize) -> usize {
    let runs_on = rows.get(width).is_some_and(|next| !next.follows_blank);
    let blank = (1..width).rev().find(|&at| runs_on && rows[at].follows_blank);
    blank.unwrap_or(width.min(rows.len()))
}

/// Whether each group of so many cells has more space before it than neighbours have.
pub fn stand_apart(cells: &[Span], side: usize) -> bool {
    let gap = |at: usize| {
        let before = cells[at - 1];
        cells[at].column.saturating_sub(before.column + before.text.chars().count() as u32)
    };
    let least = (1..cells.len()).map(gap).min();
    (side..cells.len()).step_by(side).all(|at| Some(gap(at)) > least)
}
