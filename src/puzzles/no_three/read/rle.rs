//! Golly's run-length encoding: `b` is a gap, `o` a point, `$` ends a row and `!` the board, and a
//! number repeats what follows it. The header is optional, and lines may wrap anywhere.

use super::GAME;
use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Hints, Result, check_entry_count};
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::{Fault, LARGEST_SIZE, MOST_POINTS};
use crate::read::boards::List;
use crate::read::span::Span;

/// A few characters can stand for hundreds, so the size of a file is no bound.
const MOST_POINTS_IN_ALL: usize = 10_000_000;

#[derive(Default)]
struct Pattern {
    line: u32,
    /// The longer side in the header.
    stated_size: Option<usize>,
    points: Vec<Cell>,
    row: usize,
    column: usize,
    widest: usize,
    repeat: Option<usize>,
}

#[derive(Default)]
pub struct Runs {
    open: Option<Pattern>,
    point_count: usize,
}

impl Runs {
    /// The patterns that end on this line, if it is part of one.
    pub fn take(&mut self, span: Span, hints: Hints) -> Result<Option<Vec<List>>> {
        let Span { text, line, .. } = span;
        if let Some(size) = header(text) {
            self.expect_closed()?;
            let stated_size = Some(GAME.check_size(size, line)?);
            self.open = Some(Pattern { line, stated_size, ..Pattern::default() });
            return Ok(Some(Vec::new()));
        }
        let is_rle = |c: char| c.is_ascii_digit() || "bo$!".contains(c) || is_padding(c);
        if self.open.is_none()
            && !(text.contains(['$', '!']) && text.contains(['b', 'o']) && text.chars().all(is_rle))
        {
            return Ok(None);
        }
        let mut lists = Vec::new();
        for (column, character) in (1..).zip(text.chars()).filter(|&(_, c)| !is_padding(c)) {
            let mut pattern = self.open.take().unwrap_or(Pattern { line, ..Pattern::default() });
            if character != '!' {
                pattern.take(character).map_err(|why| Span { column, ..span }.error(why))?;
                self.open = Some(pattern);
                continue;
            }
            self.point_count += pattern.points.len();
            if self.point_count > MOST_POINTS_IN_ALL {
                let limit = grouped(MOST_POINTS_IN_ALL);
                return Err(span.error_on_line(format!("RLE holds at most {limit} points in all")));
            }
            let Pattern { line, stated_size, points, row, column, widest, .. } = pattern;
            // Golly's header gives the box around the points, which may be smaller than the board.
            let size = hints.size.filter(|&size| stated_size <= Some(size)).or(stated_size);
            let mut list = List::of_cells(line, "RLE", size, points);
            list.least_size = widest.max(row + usize::from(column > 0));
            lists.push(list);
            check_entry_count(lists.len())?;
        }
        Ok(Some(lists))
    }

    pub fn expect_closed(&self) -> Result<()> {
        let message = "the RLE that starts here has no closing !; is it cut off?";
        self.open.as_ref().map_or(Ok(()), |it| Err(Error::on_line(it.line as usize, message)))
    }
}

impl Pattern {
    fn take(&mut self, character: char) -> std::result::Result<(), String> {
        let times = self.repeat.unwrap_or(1);
        let repeat = self.repeat.take();
        match character {
            '0'..='9' => {
                self.repeat =
                    character.to_digit(10).map(|digit| 10 * repeat.unwrap_or(0) + digit as usize)
            }
            'b' | '.' => self.column += times,
            'o' | 'A' => {
                self.points.extend(
                    (self.column..self.column + times)
                        .map(|at| Cell::new(self.row as i32, at as i32)),
                );
                self.column += times;
            }
            '$' => (self.row, self.column) = (self.row + times, 0),
            _ => {
                return Err(format!(
                    "{} has no meaning in RLE; is the closing ! missing?",
                    quoted(&character.to_string())
                ));
            }
        }
        self.widest = self.widest.max(self.column);
        if self.points.len() > MOST_POINTS {
            return Err(Fault::TooMany.about(""));
        }
        if self.repeat.unwrap_or(0).max(self.row).max(self.column) > LARGEST_SIZE {
            return Err(format!("this runs past the largest size, {LARGEST_SIZE}"));
        }
        Ok(())
    }
}

/// Spaces, and what a spreadsheet puts around a cell.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || "\",;".contains(character)
}

/// `x = 10, y = 10, rule = B3/S23`
fn header(text: &str) -> Option<usize> {
    let mut words = text.split(|c| is_padding(c) || c == '=').filter(|word| !word.is_empty());
    match [words.next()?, words.next()?, words.next()?, words.next()?] {
        ["x" | "X", width, "y" | "Y", height] => {
            Some(width.parse::<usize>().ok()?.max(height.parse().ok()?))
        }
        _ => None,
    }
}
