//! Drawn grids: a line for each row, with `.` or `0` for a gap and `o`, `#` or `1` for a point.

use super::{Sighting, check_size};
use crate::engine::error::{Error, Result};
use crate::engine::reading::{Hints, check_entry_count};
use crate::engine::words::{counted, quoted};
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::{Board, LARGEST_SIZE};

const GAPS: &str = ".0·_-□";
const POINTS: &str = "oO#1xX*●•■";
const SEPARATORS: &str = " \t,;|\"'[]";

#[derive(Default)]
pub struct Grids {
    found: Vec<Sighting>,
    /// The grid that is being read.
    first_line: usize,
    width: usize,
    rows: usize,
    points: Vec<Cell>,
}

impl Grids {
    /// Takes the line if it is a row of a grid.
    pub fn take(&mut self, line: usize, text: &str, two_digits_are_a_row: bool) -> Result<bool> {
        let symbols = || text.chars().filter(|&c| !SEPARATORS.contains(c));
        let width = symbols().count();
        if let Some((column, stray)) = (1..).zip(text.chars()).find(|&(_, c)| !is_grid_character(c))
        {
            if 2 * symbols().filter(|&c| c == '.').count() > width && width > 3 {
                let message =
                    format!("{} is neither a gap (.) nor a point (o)", quoted(&stray.to_string()));
                return Err(Error::at(line, column, message));
            }
            return Ok(false);
        }
        let is_digits = symbols().all(|c| c.is_ascii_digit() || c == '-');
        let is_ruler = self.rows == 0 && symbols().all(|c| c == '-' || c == '_');
        let is_decimal = text.contains(".0");
        if width < 2
            || is_decimal
            || is_ruler
            || (is_digits && is_numbers(text) && !two_digits_are_a_row)
        {
            return Ok(false);
        }
        if self.rows > 0 && width != self.width {
            if !self.is_banner() {
                let (has, wanted) = (counted(width, "cell"), self.width);
                return Err(Error::on_line(
                    line,
                    format!("this row has {has}, but the first has {wanted}"),
                ));
            }
            self.close()?;
        }
        if self.rows == 0 {
            (self.first_line, self.width) = (line, check_size(width, line)?);
        }
        let row = self.rows as i32;
        let points = (0..).zip(symbols()).filter(|&(_, symbol)| POINTS.contains(symbol));
        self.points.extend(points.map(|(column, _)| Cell::new(row, column)));
        self.rows += 1;
        if self.rows == self.width {
            let board = Board::validated(self.width, &std::mem::take(&mut self.points));
            let board = board.map_err(|(_, fault)| Error::on_line(line, fault.about("")))?;
            self.found.push(Sighting { line: self.first_line, form: "a drawn grid", board });
            check_entry_count(self.found.len())?;
            self.rows = 0;
        }
        Ok(true)
    }

    /// Called at anything that is no row: a grid must be whole by then.
    pub fn close(&mut self) -> Result<()> {
        if self.rows > 0 && !self.is_banner() {
            let (rows, width) = (counted(self.rows, "row"), self.width);
            let message =
                format!("the grid that starts here has {rows} of {width} cells; it must be square");
            return Err(Error::on_line(self.first_line, message));
        }
        self.rows = 0;
        self.points.clear();
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Sighting>> {
        self.close()?;
        Ok(self.found)
    }

    /// A lone line of `#` or `*` sets off a title.
    fn is_banner(&self) -> bool {
        self.rows == 1 && self.points.len() == self.width && self.width > 2
    }
}

fn is_grid_character(character: char) -> bool {
    [GAPS, POINTS, SEPARATORS].iter().any(|set| set.contains(character))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| SEPARATORS.contains(c)).filter(|word| !word.is_empty())
}

/// Whether a line of 0s and 1s is rather a pair (`10 1`) or a list of them (`[0,1],[1,1]`).
fn is_numbers(text: &str) -> bool {
    words(text).count() == 2
        || text.matches(']').count() > 2
        || text.trim_end_matches([']', ',']).contains(']')
}

/// Two lines of two digits, all 0 or 1, may be a 2×2 grid or two pairs. Says whether they are the
/// grid, and fails where it matters and nothing settles it.
pub fn is_two_by_two_of_digits(text: &str, hints: Hints) -> Result<bool> {
    let starts_with_digit =
        |line: &&str| words(line).next().is_some_and(|word| word.parse::<u64>().is_ok());
    let rows: Vec<Vec<&str>> = text
        .lines()
        .filter(starts_with_digit)
        .take(3)
        .map(|line| words(line).take(3).collect())
        .collect();
    let is_row =
        |row: &Vec<&str>| row.len() == 2 && row.iter().all(|word| matches!(*word, "0" | "1"));
    if rows.len() != 2 || !rows.iter().all(is_row) || hints.origin.is_some() || hints.size > Some(2)
    {
        return Ok(false);
    }
    match rows.concat()[..] {
        _ if rows[0] == rows[1] => Ok(true),
        ["0", "1", "1", "0"] => Ok(true),
        _ => Err(Error::new(
            "this could be a 2×2 grid or two pairs; draw a grid with . and o, or put pairs in round brackets",
        )),
    }
}

/// The rows of a square matrix of 0s and 1s that stands on one line, or else the line itself.
pub fn rows_in(text: &str) -> Vec<&str> {
    let rows = text.split_inclusive(']').filter(|row| words(row).next().is_some());
    let rows: Vec<&str> = rows.take(LARGEST_SIZE + 1).collect();
    let is_row = |row: &&str| {
        words(row).count() == rows.len() && words(row).all(|it| it == "0" || it == "1")
    };
    if rows.len() > 2 && rows.iter().all(is_row) { rows } else { vec![text] }
}
