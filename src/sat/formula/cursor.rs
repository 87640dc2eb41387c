//! A place in a formula's text.

use crate::engine::Error;
use crate::engine::words::quoted;

#[derive(Clone, Copy, Debug)]
pub struct Cursor<'a> {
    /// All the text from here on.
    pub rest: &'a str,
    pub line: usize,
    pub column: usize,
}

/// LaTeX that means nothing within an index or a range.
const TYPESETTING: &str = r"\, \; \! \left \right \limits \lfloor \rfloor ⌊ ⌋";

impl<'a> Cursor<'a> {
    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        for character in passed.chars() {
            let is_break = character == '\n';
            self.line += usize::from(is_break);
            self.column = if is_break { 1 } else { self.column + 1 };
        }
        self.rest = rest;
        passed
    }

    /// Goes to the next thing on this line.
    pub fn skip_spaces(&mut self) {
        loop {
            let rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
            self.advance(self.rest.len() - rest.len());
            match self.spelling_among(TYPESETTING) {
                Some(spelling) => self.advance(spelling.len()),
                None => return,
            };
        }
    }

    /// Goes to the next thing, past line ends and comments.
    pub fn skip_lines(&mut self) {
        self.skip_spaces();
        while self.rest.starts_with(['\n', '#']) || self.rest.starts_with("//") {
            self.advance(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1));
            self.skip_spaces();
        }
    }

    /// Passes one of `spellings`, which spaces part, if it comes next on this line.
    pub fn take(&mut self, spellings: &str) -> bool {
        let mut next = *self;
        next.skip_spaces();
        let Some(spelling) = next.spelling_among(spellings) else { return false };
        next.advance(spelling.len());
        *self = next;
        true
    }

    pub fn is_at(mut self, spellings: &str) -> bool {
        self.take(spellings)
    }

    /// Passes the name of an index, if one comes next.
    pub fn take_word(&mut self) -> Option<&'a str> {
        self.skip_spaces();
        let is_in_word = |c: char| c.is_alphanumeric() || c == '\'';
        let length = self.rest.find(|c| !is_in_word(c)).unwrap_or(self.rest.len());
        self.rest.starts_with(char::is_alphabetic).then(|| self.advance(length))
    }

    pub fn error(self, message: impl std::fmt::Display) -> Error {
        Error::at(self.line, self.column, message)
    }

    pub fn expected(mut self, what: &str) -> Error {
        self.skip_spaces();
        match self.rest.lines().next().and_then(|line| line.split_whitespace().next()) {
            Some(found) => self.error(format!("expected {what}, not {}", quoted(found))),
            None => self.error(format!("expected {what} before the end of the line")),
        }
    }

    /// A word is matched whole, and in any case.
    fn spelling_among(self, spellings: &str) -> Option<&'a str> {
        spellings.split(' ').find_map(|spelling| {
            let (front, after) = self.rest.split_at_checked(spelling.len())?;
            let goes_on = front.ends_with(char::is_alphabetic)
                && after.starts_with(|c: char| {
                    c.is_alphabetic() || (c.is_numeric() && !front.starts_with('\\'))
                });
            (front.eq_ignore_ascii_case(spelling) && !goes_on).then_some(front)
        })
    }
}
