//! Pairs of row and column: one to a line, in a bracketed list, or as a record with no heading that
//! holds the size and then each row's two columns.

use super::lists::List;
use super::prose::{Statement, statement};
use super::table::board_record;
use crate::engine::error::{Error, Result};
use crate::engine::reading::check_entry_count;
use crate::engine::text::real;
use crate::engine::words::quoted;
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::{Fault, MOST_POINTS};

const PAIRS: &str = "pairs of row and column";

/// A number, and its line and column.
type Number = (i32, (usize, usize));

#[derive(Default)]
pub struct Pairs {
    lists: Vec<List>,
    /// Whether the last list takes more pairs.
    is_open: bool,
    /// How many brackets are open, and where the outermost one stands.
    depth: usize,
    opened_at: (usize, usize),
    /// Those since the last bracket or the start of the line.
    numbers: Vec<Number>,
    stated: Statement,
}

impl Pairs {
    /// Takes the line if it holds pairs.
    pub fn take(&mut self, line: usize, text: &str) -> Result<bool> {
        // A list may follow its heading or its name on the same line.
        let (heading, data) = match text.find(['[', '(', '{']) {
            Some(at) if text[..at].trim_end().ends_with([':', '=']) => text.split_at(at),
            _ => ("", text),
        };
        let data = data.split('#').next().unwrap_or(data);
        if self.depth == 0 && !looks_like_data(data) {
            return Ok(false);
        }
        if !heading.is_empty() {
            self.prose(heading, false);
        }
        let is_from_program = data.contains('[');
        let mut characters = (heading.chars().count() + 1..).zip(data.char_indices()).peekable();
        while let Some((column, (start, character))) = characters.next() {
            if "[({".contains(character) {
                self.expect_no_numbers()?;
                self.opened_at = if self.depth == 0 { (line, column) } else { self.opened_at };
                self.depth += 1;
            } else if is_bracket(character) {
                let unopened = || Error::at(line, column, "this bracket closes nothing");
                self.depth = self.depth.checked_sub(1).ok_or_else(unopened)?;
                // The bracket of a list, as opposed to that of a pair, ends a board.
                self.is_open &= !self.numbers.is_empty();
                self.take_numbers(is_from_program || self.depth > 0)?;
            } else if !is_separator(character) {
                while characters
                    .next_if(|&(_, (_, c))| !is_separator(c) && !is_bracket(c))
                    .is_some()
                {}
                let end = characters.peek().map_or(data.len(), |&(_, (at, _))| at);
                let number =
                    whole_number(&data[start..end]).map_err(|why| Error::at(line, column, why))?;
                self.numbers.push((number, (line, column)));
                if self.numbers.len() > MOST_POINTS {
                    self.take_numbers(false)?;
                }
            }
        }
        if self.depth == 0 {
            self.take_numbers(false)?;
        }
        Ok(true)
    }

    fn take_numbers(&mut self, is_from_program: bool) -> Result<()> {
        check_entry_count(self.lists.len())?;
        match std::mem::take(&mut self.numbers)[..] {
            [] => Ok(()),
            [(_, (line, column))] => Err(Error::at(line, column, NOT_IN_A_PAIR)),
            [(first, place), (second, _)] => {
                let is_turned = self.stated.columns_come_first == Some(true);
                let pair =
                    if is_turned { Cell::new(second, first) } else { Cell::new(first, second) };
                self.add(pair, place, is_from_program)
            }
            [(size, (line, _)), ref columns @ ..]
                if size > 1 && columns.len() == 2 * size as usize =>
            {
                let places =
                    columns.iter().map(|&(_, (line, column))| (line as u32, column as u32));
                let numbers: Vec<i32> = columns.iter().map(|&(number, _)| number).collect();
                self.is_open = false;
                self.lists.push(board_record(
                    line,
                    (0..).map(|index| index / 2),
                    &numbers,
                    places.collect(),
                ));
                Ok(())
            }
            ref numbers @ [(_, (line, column)), ..] => Err(Error::at(
                line,
                column,
                format!(
                    "expected two numbers, a row and a column, but here are {}. If they number the \
                     cells, or the line is cut off, write each point as a row and a column",
                    numbers.len()
                ),
            )),
        }
    }

    fn add(
        &mut self,
        pair: Cell,
        (line, column): (usize, usize),
        is_from_program: bool,
    ) -> Result<()> {
        if !std::mem::replace(&mut self.is_open, true) {
            let (size, origin) = (self.stated.size.take(), self.stated.origin);
            self.lists.push(List {
                line,
                form: PAIRS,
                size,
                origin,
                is_from_program,
                ..List::default()
            });
        }
        let list = self.lists.last_mut().expect("a list is open");
        if list.pairs.len() == MOST_POINTS {
            return Err(Error::at(line, column, Fault::TooMany.about("")));
        }
        list.pairs.push(pair);
        list.places.push((line as u32, column as u32));
        Ok(())
    }

    fn expect_no_numbers(&self) -> Result<()> {
        self.numbers
            .first()
            .map_or(Ok(()), |&(_, (line, column))| Err(Error::at(line, column, NOT_IN_A_PAIR)))
    }

    /// What has been said of the size and the origin.
    pub fn stated(&self) -> (Option<usize>, Option<u8>) {
        (self.stated.size, self.stated.origin)
    }

    pub fn prose(&mut self, text: &str, is_comment: bool) {
        let Statement { size, origin, columns_come_first } = statement(text);
        // A comment among the pairs does not end a board, unless it starts the next.
        self.is_open &= is_comment && size.is_none();
        self.stated = Statement {
            size: size.or(self.stated.size),
            origin: origin.or(self.stated.origin),
            columns_come_first: columns_come_first.or(self.stated.columns_come_first),
        };
    }

    /// Where `may_be_empty`, a full heading with nothing under it is an empty board.
    pub fn finish(mut self, may_be_empty: bool) -> Result<Vec<List>> {
        if self.depth > 0 {
            let (line, column) = self.opened_at;
            return Err(Error::at(
                line,
                column,
                "this bracket is never closed; is the list cut off?",
            ));
        }
        let Statement { size, origin, .. } = self.stated;
        if may_be_empty && self.lists.is_empty() && size.is_some() && origin.is_some() {
            self.lists.push(List { line: 1, form: PAIRS, size, origin, ..List::default() });
        }
        Ok(self.lists)
    }
}

const NOT_IN_A_PAIR: &str = "this number is not part of a pair of row and column";

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:|\"'".contains(character)
}

fn is_bracket(character: char) -> bool {
    "[](){}".contains(character)
}

/// Data starts with a number or a bracket. So may a title, but that goes on with words.
fn looks_like_data(text: &str) -> bool {
    let rest = text.trim_start_matches(|c| is_separator(c) || is_bracket(c));
    let starts_with_number =
        rest.trim_start_matches(['-', '+', '−']).starts_with(|c: char| c.is_ascii_digit());
    let is_bare_bracket = rest.is_empty() && text.contains(is_bracket);
    is_bare_bracket
        || (starts_with_number && rest.chars().filter(|c| c.is_alphabetic()).count() < 4)
}

/// Spreadsheets and numerical programs write 3 as `3.0` or `3.00e+00`.
pub fn whole_number(word: &str) -> std::result::Result<i32, String> {
    match real(&word.replace('−', "-")) {
        Some(number) if number.fract() == 0.0 && (0.0..1e6).contains(&number) => Ok(number as i32),
        Some(number) if number.fract() == 0.0 => Err(format!("{} is off any board", quoted(word))),
        _ => Err(format!("{} is not a whole number", quoted(word))),
    }
}
