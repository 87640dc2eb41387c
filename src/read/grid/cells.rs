//! From rows of words to rows of cells.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Style;
use crate::engine::text::real;
use crate::read::line::truth;
use crate::read::lists::Row;
use crate::read::span::Span;

/// More than the columns of any board, or of a few side by side.
const LONGEST_ROW: usize = 4000;

impl Style {
    /// The same rows with a word for each cell. A rule such as `----` stays only as a row of gaps,
    /// where a row of that width has such a gap too.
    pub(super) fn rows_of_cells<'a>(&self, rows: &[Row<'a>]) -> Vec<Row<'a>> {
        let lines = rows.chunk_by(|a, b| a.line.line == b.line.line);
        let mut rows = lines.flat_map(|line| self.rows_in(line)).collect_vec();
        let cells = rows
            .iter()
            .filter(|row| !row.is_rule)
            .flat_map(|row| row.words.iter().map(|cell| (cell.text, row.words.len())));
        let strokes: BTreeSet<_> =
            cells.filter(|it| matches!(it.0, "-" | "_" | "*" | "#")).collect();
        let is_of_cells = |row: &Row| {
            !row.line.text.contains('+')
                && row.words.iter().any(|it| strokes.contains(&(it.text, row.words.len())))
        };
        rows.retain(|row| !row.is_rule || is_of_cells(row));
        rows
    }

    fn rows_in<'a>(&self, line: &[Row<'a>]) -> Vec<Row<'a>> {
        let (cells, first) = (self.cells, &line[0]);
        let words = line.iter().flat_map(|row| &row.words).copied().collect_vec();
        let is_listed = first.depth > 0 || first.line.text.contains('"');
        let side = first.words.len();
        let mut parts = line.iter().map(|row| cells(&row.words)).collect_vec();
        let are_rows =
            |width| width > 1 && (self.is_side)(width) && (first.depth != 1 || line.len() >= width);
        if is_listed && side > 1 && words.iter().all(|&word| cells(&[word]).len() == side) {
            // As in [".Q.", "...", "Q.."].
            parts = words.iter().map(|&word| cells(&[word])).collect();
        } else if line.len() > 1
            && !parts.iter().map(Vec::len).all_equal_value().is_ok_and(are_rows)
        {
            // The brackets stand around cells, boxes, or the rows of grids side by side.
            parts = vec![cells(&words)];
        }
        let row = |(index, mut cells): (usize, Vec<Span<'a>>)| {
            let is_table = first.is_table && cells.len() == side;
            let has_gaps = cells.iter().any(|cell| matches!(cell.text, "." | "0"));
            let is_bracketed = line.iter().any(|row| row.depth > 0);
            cells.retain(|cell| is_table || is_bracketed && !has_gaps || !cell.is_empty());
            Row {
                words: cells,
                is_table,
                follows_blank: first.follows_blank && index == 0,
                ..*first
            }
        };
        parts.into_iter().enumerate().map(row).collect()
    }
}

/// A cell for each character, unless the words are spelled out.
pub fn characters<'a>(words: &[Span<'a>]) -> Vec<Span<'a>> {
    if are_spelled_out(words) {
        return words.to_vec();
    }
    let cells =
        words.iter().flat_map(|&word| word.characters().chain(word.is_empty().then_some(word)));
    cells.filter(|cell| !matches!(cell.text, "!" | "+")).take(LONGEST_ROW).collect()
}

/// Such as `1.0`, `True` or `None`.
pub fn are_spelled_out(words: &[Span]) -> bool {
    let mut texts = words.iter().map(|word| word.text).filter(|it| !it.is_empty());
    let is_whole =
        |it: &str| !it.starts_with('.') && real(it).is_some_and(|it| it.fract() == 0.0 && it < 1e3);
    let count = texts.clone().count();
    let has_points = count > 1 && texts.clone().any(|it| it.contains(".0") || it.contains("+0"))
        || count > 2 && texts.clone().all(|it| it.ends_with('.'));
    texts.clone().any(|it| truth(it).is_some() || matches!(it, "None" | "null"))
        || has_points && texts.all(is_whole)
}
