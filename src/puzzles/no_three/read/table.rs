//! CSV and its kin, read by the heading: a `row` and a `column` field, or a board to a record,
//! with the fields `r0c1`, `r0c2`, … holding each row's two columns. Other fields are passed over.

use super::lists::List;
use super::pairs::whole_number;
use crate::engine::error::{Error, Result};
use crate::engine::table::{DELIMITERS, delimiter_of, fields, refuse_a_missing_number};
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::{Fault, MOST_POINTS};

enum Layout {
    /// The fields of the row and of the column.
    Points(usize, usize),
    /// The row that each field belongs to.
    Boards(Vec<(usize, i32)>),
}

#[derive(Default)]
pub struct Tables {
    pub lists: Vec<List>,
    open: Option<(char, Layout)>,
}

impl Tables {
    /// Takes the line if it is a heading, or a record under one. `stated` is what the text above
    /// has said of the size and the origin.
    pub fn take(
        &mut self,
        line: usize,
        text: &str,
        stated: (Option<usize>, Option<u8>),
    ) -> Result<bool> {
        if self.take_heading(line, text, stated) {
            return Ok(true);
        }
        let is_remark = text.starts_with("# ");
        let Some((delimiter, layout)) =
            self.open.as_ref().filter(|(it, _)| text.contains(*it) && !is_remark)
        else {
            return Ok(false);
        };
        let fields = fields(text, *delimiter);
        if fields.iter().all(|(_, field)| field.is_empty()) {
            return Ok(true);
        }
        let number = |index: usize| match fields.get(index) {
            Some(&(column, "")) => Err(Error::at(line, column, "this field is empty")),
            Some(&(column, field)) => Ok((
                whole_number(field).map_err(|why| Error::at(line, column, why))?,
                (line as u32, column as u32),
            )),
            None => Err(Error::on_line(
                line,
                "this record has fewer fields than the heading; is it cut off?",
            )),
        };
        match layout {
            Layout::Points(row, column) => {
                let ((row, place), (column, _)) = (number(*row)?, number(*column)?);
                let list = self.lists.last_mut().expect("the heading began a list");
                if list.pairs.len() == MOST_POINTS {
                    return Err(Error::on_line(line, Fault::TooMany.about("")));
                }
                list.pairs.push(Cell::new(row, column));
                list.places.push(place);
            }
            Layout::Boards(rows) => {
                let (columns, places): (Vec<i32>, _) =
                    rows.iter().map(|&(index, _)| number(index)).collect::<Result<_>>()?;
                let first_row = rows.iter().map(|&(_, row)| row).min().unwrap_or(0);
                self.lists.push(board_record(
                    line,
                    rows.iter().map(|&(_, row)| row - first_row),
                    &columns,
                    places,
                ));
            }
        }
        Ok(true)
    }

    fn take_heading(
        &mut self,
        line: usize,
        text: &str,
        (size, origin): (Option<usize>, Option<u8>),
    ) -> bool {
        let Some(delimiter) =
            DELIMITERS.into_iter().find(|&it| text.contains(it) && text.contains(['r', 'R']))
        else {
            return false;
        };
        let names: Vec<String> =
            fields(text, delimiter).iter().map(|(_, name)| name.to_ascii_lowercase()).collect();
        let find = |known: &[&str]| {
            names.iter().position(|name| known.contains(&name.split(" (").next().unwrap_or("")))
        };
        let row_of = |(index, name): (usize, &String)| {
            Some((index, name.strip_prefix('r')?.split_once('c')?.0.parse::<u8>().ok()?.into()))
        };
        let rows: Vec<(usize, i32)> = names.iter().enumerate().filter_map(row_of).collect();
        let layout = match (find(&["row", "r"]), find(&["column", "col", "c"])) {
            (Some(row), Some(column)) => {
                // Pegboard's own heading is `row (1-10),column (1-10)`.
                let range = names[row]
                    .split_once("(1-")
                    .and_then(|(_, last)| last.trim_end_matches(')').parse().ok());
                let (size, origin) = (range.or(size), range.map(|_| 1).or(origin));
                self.lists.pop_if(|last| last.pairs.is_empty() && last.size.is_none());
                self.lists.push(List { line, form: "CSV", size, origin, ..List::default() });
                Layout::Points(row, column)
            }
            _ if rows.len() >= 4 => Layout::Boards(rows),
            _ => return false,
        };
        self.open = Some((delimiter, layout));
        true
    }

    /// Called at prose, which ends a table.
    pub fn close(&mut self) {
        self.open = None;
    }
}

/// A board from each row's two columns. The rows count from 0, and take the origin of the columns.
pub fn board_record(
    line: usize,
    rows: impl Iterator<Item = i32>,
    columns: &[i32],
    places: Vec<(u32, u32)>,
) -> List {
    let origin = u8::from(!columns.contains(&0));
    List {
        line,
        form: "CSV with two columns for each row",
        size: Some(columns.len() / 2),
        origin: Some(origin),
        is_from_program: true,
        pairs: rows
            .zip(columns)
            .map(|(row, &column)| Cell::new(row + i32::from(origin), column))
            .collect(),
        places,
    }
}

/// With no heading, a record in which one of two numbers is spoiled must not pass for prose.
pub fn refuse_a_spoiled_pair(line: usize, text: &str) -> Result<()> {
    refuse_a_missing_number(line, text)?;
    match delimiter_of(text).map(|delimiter| fields(text, delimiter)).as_deref() {
        Some(&[(column, word), (_, number)])
            if !word.is_empty() && !word.starts_with("# ") && whole_number(number).is_ok() =>
        {
            whole_number(word).map(drop).map_err(|why| Error::at(line, column, why))
        }
        Some(&[(_, number), (column, word)])
            if word.starts_with(char::is_alphabetic) && whole_number(number).is_ok() =>
        {
            whole_number(word).map(drop).map_err(|why| Error::at(line, column, why))
        }
        _ => Ok(()),
    }
}
