//! Pairs of row and column: one to a line, or in a bracketed list, perhaps under `N=47:`.

use super::{Sighting, check_size};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{Hints, Reading};
use crate::engine::words::quoted;
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::{Board, Fault, MOST_POINTS, SMALLEST_SIZE};

/// A board's pairs as they are written, before it is known where they count from.
struct List {
    line: usize,
    size: Option<usize>,
    pairs: Vec<Cell>,
    /// The line and column of each pair.
    places: Vec<(u32, u32)>,
    /// Square brackets suggest a program's output, which counts from 0.
    is_from_program: bool,
}

impl List {
    fn largest(&self) -> usize {
        self.pairs.iter().map(|pair| pair.row.max(pair.column)).max().unwrap_or(0) as usize
    }
}

#[derive(Default)]
pub struct Lists {
    lists: Vec<List>,
    /// Whether the last list takes more pairs.
    is_open: bool,
    /// The brackets that are open, and where the outermost one stands.
    depth: usize,
    opened_at: (usize, usize),
    innermost_has_pair: bool,
    /// A row that still waits for its column, and its place.
    half: Option<(i32, (usize, usize))>,
    stated_size: Option<usize>,
    stated_origin: Option<u8>,
    columns_come_first: bool,
}

impl Lists {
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
        let (pairs_before, mut closed_a_bracket) = (self.pair_count(), false);
        let mut characters = (heading.chars().count() + 1..).zip(data.char_indices()).peekable();
        while let Some((column, (start, character))) = characters.next() {
            match character {
                '[' | '(' | '{' => {
                    if self.depth == 0 {
                        self.opened_at = (line, column);
                    }
                    self.depth += 1;
                }
                ']' | ')' | '}' => {
                    self.close_bracket(line, column)?;
                    closed_a_bracket = true;
                }
                _ if is_separator(character) => {}
                _ => {
                    let is_in_word =
                        |(_, (_, c)): &(usize, (usize, char))| !is_separator(*c) && !is_bracket(*c);
                    while characters.next_if(is_in_word).is_some() {}
                    let end = characters.peek().map_or(data.len(), |&(_, (at, _))| at);
                    let number = whole_number(&data[start..end])
                        .map_err(|why| Error::at(line, column, why))?;
                    self.add(number, (line, column), data.contains('[') || self.depth > 1)?;
                }
            }
        }
        if self.depth == 0 {
            self.expect_no_half()?;
            if !closed_a_bracket && self.pair_count() > pairs_before + 1 && !data.contains(';') {
                return Err(Error::on_line(
                    line,
                    "expected two numbers, a row and a column, but there are more",
                ));
            }
        }
        Ok(true)
    }

    fn pair_count(&self) -> usize {
        self.lists.last().filter(|_| self.is_open).map_or(0, |list| list.pairs.len())
    }

    fn add(&mut self, number: i32, place: (usize, usize), is_from_program: bool) -> Result<()> {
        let Some((first, (line, column))) = self.half.take() else {
            self.half = Some((number, place));
            return Ok(());
        };
        if !std::mem::replace(&mut self.is_open, true) {
            let size = self.stated_size.take();
            self.lists.push(List {
                line,
                size,
                pairs: Vec::new(),
                places: Vec::new(),
                is_from_program,
            });
        }
        let list = self.lists.last_mut().expect("a list is open");
        if list.pairs.len() == MOST_POINTS {
            return Err(Error::at(line, column, Fault::TooMany.about("")));
        }
        list.pairs.push(if self.columns_come_first {
            Cell::new(number, first)
        } else {
            Cell::new(first, number)
        });
        list.places.push((line as u32, column as u32));
        self.innermost_has_pair = match (self.innermost_has_pair, self.depth) {
            (true, 1..) => {
                return Err(Error::at(line, column, "a pair has two numbers, but here are more"));
            }
            (_, depth) => depth > 0,
        };
        Ok(())
    }

    fn close_bracket(&mut self, line: usize, column: usize) -> Result<()> {
        self.expect_no_half()?;
        self.depth = self
            .depth
            .checked_sub(1)
            .ok_or_else(|| Error::at(line, column, "this bracket closes nothing"))?;
        // The bracket of a list, as opposed to that of a pair, ends a board.
        if !std::mem::take(&mut self.innermost_has_pair) {
            self.is_open = false;
        }
        Ok(())
    }

    fn expect_no_half(&self) -> Result<()> {
        match self.half {
            Some((_, (line, column))) => {
                Err(Error::at(line, column, "this number is not part of a pair of row and column"))
            }
            None => Ok(()),
        }
    }

    /// Reads what a title or a comment says of the size, the origin and the order of a pair.
    pub fn prose(&mut self, text: &str, is_comment: bool) {
        let text = text.to_lowercase();
        let words: Vec<&str> =
            text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let size = stated_size(&text);
        // A comment among the pairs does not end a board, unless it starts the next.
        self.is_open &= is_comment && size.is_none();
        self.stated_size = size.or(self.stated_size);
        for pair in words.windows(2) {
            match pair {
                ["0" | "zero", "indexed" | "based"] | ["from", "0"] => self.stated_origin = Some(0),
                ["1" | "one", "indexed" | "based"] | ["from", "1"] => self.stated_origin = Some(1),
                _ => {}
            }
        }
        if let ["col" | "column", "row"] | ["row", "col" | "column"] = words[..] {
            self.columns_come_first = words[1] == "row";
        }
    }

    /// Settles where the pairs count from and how large each board is, and notes any assumption.
    /// `known_size` is that of a board elsewhere in the file.
    pub fn finish(
        self,
        hints: Hints,
        known_size: Option<usize>,
        reading: &mut Reading,
    ) -> Result<Vec<Sighting>> {
        if self.depth > 0 {
            let (line, column) = self.opened_at;
            return Err(Error::at(
                line,
                column,
                "this bracket is never closed; is the list cut off?",
            ));
        }
        let Some(first) = self.lists.first() else { return Ok(Vec::new()) };
        let size_of = |list: &List| {
            list.size.or(hints.size).or(known_size.filter(|&size| list.largest() <= size))
        };
        let has_zero =
            |list: &List| list.pairs.iter().any(|pair| pair.row == 0 || pair.column == 0);
        let reaches_size =
            |list: &List| list.largest() == size_of(list).unwrap_or(list.pairs.len() / 2);
        let evident = (self.lists.iter().any(has_zero).then_some(0)).or(self
            .lists
            .iter()
            .any(reaches_size)
            .then_some(1));
        let origin = hints.origin.or(self.stated_origin).or(evident).unwrap_or_else(|| {
            let origin = u8::from(!first.is_from_program);
            reading
                .notes
                .push(format!("The pairs could count from 0 or from 1; assumed {origin}."));
            *reading.assumed_origin.insert(origin)
        });

        let mut sightings = Vec::new();
        for list in &self.lists {
            let span = (list.largest() + 1).saturating_sub(origin.into()).max(SMALLEST_SIZE);
            let size = check_size(size_of(list).unwrap_or(span), list.line)?;
            if size_of(list).is_none() && list.pairs.len() != 2 * size && !reading.assumed_size {
                reading.assumed_size = true;
                reading.notes.push(format!(
                    "The size is not stated; assumed {size}, the least that holds the points."
                ));
            }
            let shift = |pair: &Cell| {
                Cell::new(pair.row - i32::from(origin), pair.column - i32::from(origin))
            };
            let board = Board::validated(size, &list.pairs.iter().map(shift).collect::<Vec<_>>());
            let board = board.map_err(|(index, fault)| {
                let (Cell { row, column }, (line, at)) = (list.pairs[index], list.places[index]);
                let message = fault.about(&format!("({row}, {column})"));
                Error::at(line as usize, at as usize, format!("{message}, counting from {origin}"))
            })?;
            sightings.push(Sighting { line: list.line, form: "pairs of row and column", board });
        }
        Ok(sightings)
    }
}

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
fn whole_number(word: &str) -> std::result::Result<i32, String> {
    match word.replace('−', "-").parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && (0.0..1e6).contains(&number) => Ok(number as i32),
        Ok(number) if number.fract() == 0.0 => Err(format!("{} is off any board", quoted(word))),
        _ => Err(format!("{} is not a whole number", quoted(word))),
    }
}

/// `N=47`, `size: 47` or `47x47`, in lower case.
fn stated_size(text: &str) -> Option<usize> {
    let words =
        text.split(|c: char| !c.is_alphanumeric() && c != '×').filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let named = words.windows(2).rev().filter(|pair| matches!(pair[0], "n" | "size" | "side"));
    let square = |word: &&str| word.split_once(['x', '×']).filter(|(a, b)| a == b)?.0.parse().ok();
    named.filter_map(|pair| pair[1].parse().ok()).next().or_else(|| words.iter().find_map(square))
}
