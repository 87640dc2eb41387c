//! Where an empty field is an empty cell, the empty rows and columns that a spreadsheet saves around
//! a square look like a part of it.

use std::ops::Range;

use itertools::Itertools;

use super::{Notes, Style};
use crate::read::lists::Row;

const CROPPED: &str = "Passed over the empty rows or columns around the table.";

impl Style {
    /// Decides which of the empty fields of each table are cells.
    pub(super) fn without_margins<'a>(
        &self,
        rows: Vec<Row<'a>>,
        notes: &mut Notes,
    ) -> Vec<Row<'a>> {
        let mut kept = Vec::new();
        for (is_table, rows) in &rows.into_iter().chunk_by(|row| row.is_table) {
            let mut rows = rows.collect_vec();
            if rows.iter().any(|row| row.filled().next().is_some()) {
                notes.extend((is_table && self.crop(&mut rows)).then_some(CROPPED));
                kept.extend(rows.into_iter().filter(|row| !row.words.is_empty()));
            }
        }
        kept
    }

    /// Whether empty fields that might have been cells are left out.
    fn crop(&self, rows: &mut Vec<Row>) -> bool {
        let filled = |row: &Row| row.words.iter().map(|cell| !cell.is_empty()).collect();
        let filled: Vec<Vec<bool>> = rows.iter().map(filled).collect();
        let used = filled.iter().map(|row| row.iter().positions(|&it| it).collect_vec());
        let used = used.filter(|it| !it.is_empty()).collect_vec();
        let has_gap_symbols =
            rows.iter().flat_map(Row::filled).any(|&it| (self.value)(it) == Ok(0));
        let is_block = used.iter().all_equal() && used[0].len() > 2;
        let is_square = filled.iter().all(|row| row.len() == filled.len());
        // A frame has no margins beside it.
        let is_framed = rows[0].line.text.contains('|');
        let window = square_in(&filled).filter(|it| !is_framed || it.1.len() == filled[0].len());
        if has_gap_symbols
            && (is_block || !is_square)
            && used.iter().map(Vec::len).all_equal_value().is_ok_and(|it| it > 1)
            || is_block && !is_square && (window.is_none() || used.len() % used[0].len() == 0)
        {
            rows.iter_mut().for_each(|row| row.words.retain(|cell| !cell.is_empty()));
        } else if let Some((kept, columns)) = window {
            *rows = rows.drain(kept).collect();
            rows.iter_mut().for_each(|row| row.words = row.words[columns.clone()].into());
            return true;
        }
        false
    }
}

/// The rows and columns to keep, given which cells are filled, where just one square can be meant.
fn square_in(cells: &[Vec<bool>]) -> Option<(Range<usize>, Range<usize>)> {
    let (height, width) = (cells.len(), cells.first()?.len());
    if height == width || cells.iter().any(|row| row.len() != width) {
        return None;
    }
    let span =
        |used: &[bool]| Some(used.iter().position(|&it| it)?..used.iter().rposition(|&it| it)? + 1);
    let used_rows: Vec<bool> = cells.iter().map(|row| row.contains(&true)).collect();
    let used_columns: Vec<bool> = (0..width).map(|it| cells.iter().any(|row| row[it])).collect();
    let (rows, columns) = (span(&used_rows)?, span(&used_columns)?);
    let has_holes = used_rows[rows.clone()].contains(&false);
    if rows.len() == columns.len() && rows.len() > 2 && !has_holes {
        return Some((rows, columns));
    }
    if width == height + 1 && columns.end < width {
        return Some((0..height, 0..height));
    }
    let (above, below, spare) = (rows.start, height - rows.end, height % width);
    match (above, below) {
        _ if height < width || spare == 0 || spare > above + below => None,
        (0, _) => Some(0..height - spare),
        (_, 0) => Some(spare..height),
        _ => (spare == above + below).then_some(rows),
    }
    .map(|rows| (rows, 0..width))
}
