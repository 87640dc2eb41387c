//! Files of boards with pieces on them, whether points or queens: drawn, as pairs of row and column,
//! as a table or as JSON, with prose between them. A puzzle adds the forms that are its own.

mod list;
mod marks;

use itertools::Itertools;
use serde_json::Value;

pub use list::{List, not_a_pair};
pub use marks::{drawn_width, is_drawn};

use super::blocks::{Block, Dialect};
use super::grid::Style;
use super::json;
use super::line::Line;
use super::lists::Row;
use super::margins::{size_above, trim_pairs};
use super::statement::Statement;
use super::table::columns_named;
use crate::engine::words::grouped;
use crate::engine::{Error, Hints, Reading, Result};
use crate::geometry::cell::Cell;

/// A board's side, and pieces that are distinct and on it.
pub type Pieces = (usize, Vec<Cell>);

/// The boards in a form of the puzzle's own, if it is one.
pub type Own = Option<Vec<Result<List>>>;

pub struct Game {
    pub piece: &'static str,
    /// How many pieces a solution has in each row.
    pub per_row: usize,
    pub sizes: [usize; 2],
    pub smallest_solved: usize,
    /// The least size that is assumed where none is stated.
    pub least_assumed: usize,
    pub most_pieces: usize,
    pub json_keys: &'static [&'static str],
    pub dialect: Dialect,
    pub own_lists: fn(&[Row], Hints, &mut Reading<Pieces>) -> Own,
    /// The message for a text that holds no board.
    pub lack: &'static str,
}

impl Game {
    pub fn check_size(&self, size: usize, line: u32) -> Result<usize> {
        let [least, most] = self.sizes;
        let refusal = || format!("the size must be from {least} to {}, not {size}", grouped(most));
        (least..=most)
            .contains(&size)
            .then_some(size)
            .ok_or_else(|| Error::on_line(line as usize, refusal()))
    }

    /// `own_line` sees each line first.
    pub fn read<'a>(
        &self,
        text: &'a str,
        hints: Hints,
        own_line: &mut dyn FnMut(&Line<'a>, &mut Reading<Pieces>) -> Own,
    ) -> Result<Reading<Pieces>> {
        let (mut reading, mut found) = (Reading::new("", Vec::new()), Vec::new());
        let is_pair = |it: &Value| it.is_object() || it.as_array().is_some_and(|it| it.len() == 2);
        let above_json = json::each_position(text, self.json_keys, |value, stated| {
            match value.as_array() {
                Some(points) if points.first().is_none_or(is_pair) => {
                    found.push(List::of_json(points, stated, found.len() + 1));
                }
                Some(_) => found.extend(self.lists(
                    &value.to_string(),
                    hints,
                    &mut reading,
                    &mut |_, _| None,
                )?),
                None => {}
            }
            Ok(())
        })?;
        found.extend(self.lists(above_json.unwrap_or(text), hints, &mut reading, own_line)?);
        list::settle(&found, self, hints, &mut reading)?;
        reading.finish(self.lack)
    }

    fn lists<'a>(
        &self,
        text: &'a str,
        hints: Hints,
        reading: &mut Reading<Pieces>,
        own_line: &mut dyn FnMut(&Line<'a>, &mut Reading<Pieces>) -> Own,
    ) -> Result<Vec<Result<List>>> {
        self.dialect.scan(text, hints, reading, own_line, |Block { rows, stated }, reading| {
            if rows.is_empty() {
                return vec![Ok(List::of_cells(1, "pairs of row and column", stated.size, []))];
            }
            let mut found = Vec::new();
            let runs = marks::drawn_rows(&rows).into_iter().zip(rows).chunk_by(|it| it.0);
            for (is_drawn, rows) in &runs {
                let rows = rows.map(|it| it.1).collect_vec();
                if is_drawn {
                    let squares =
                        Style { per_row: self.per_row, ..marks::STYLE }.squares(&rows, reading);
                    found.extend(squares.into_iter().map_ok(|it| marks::list(it, self, reading)));
                    continue;
                }
                // A plain rule parts two lists, and a frame does not.
                for rows in rows.split(|row| row.is_rule && !row.line.text.contains(['+', '|'])) {
                    found.extend(self.listed(rows.into(), stated, hints, reading));
                }
            }
            found
        })
    }

    fn listed(
        &self,
        mut rows: Vec<Row>,
        mut stated: Statement,
        hints: Hints,
        reading: &mut Reading<Pieces>,
    ) -> Vec<Result<List>> {
        trim_pairs(&mut rows, stated.size.or(hints.size).is_some(), reading);
        if rows.is_empty() {
            return Vec::new();
        } else if stated.size.is_none() {
            stated.size = size_above(&mut rows, |size| size * self.per_row as f64, reading);
        }
        let Statement { size, origin, columns_come_first } = stated;
        let hints = Hints { origin: hints.origin.or(origin), ..hints };
        let lists = (self.own_lists)(&rows, hints, reading)
            .unwrap_or_else(|| vec![List::of_pairs(&rows, columns_come_first == Some(true))]);
        let told = |it: List| List { size: it.size.or(size), origin: it.origin.or(origin), ..it };
        lists.into_iter().map_ok(|list| told(list).parted(self)).flatten_ok().collect()
    }
}

pub fn row_and_column(names: &[String]) -> Option<Vec<usize>> {
    columns_named(names, &[&["row", "r"], &["column", "col", "c"]])
}
