//! A piece of a text that knows its place, for the sake of errors.

use std::fmt::Display;

use crate::engine::text::real;
use crate::engine::words::quoted;
use crate::engine::{Error, Result};

#[derive(Clone, Copy, Debug, Default)]
pub struct Span<'a> {
    pub text: &'a str,
    /// From 1, as is the column.
    pub line: u32,
    pub column: u32,
}

impl<'a> Span<'a> {
    pub fn split_at(self, bytes: usize) -> (Self, Self) {
        let (head, tail) = self.text.split_at(bytes);
        let (line, column) = head.chars().fold((self.line, self.column), |(line, column), it| {
            if it == '\n' { (line + 1, 1) } else { (line, column + 1) }
        });
        (Self { text: head, ..self }, Self { text: tail, line, column })
    }

    /// What lies before the first such character, and the rest.
    pub fn split_before(self, is_end: impl Fn(char) -> bool) -> (Self, Self) {
        self.split_at(self.text.find(is_end).unwrap_or(self.text.len()))
    }

    pub fn trimmed(self, is_padding: impl Fn(char) -> bool) -> Self {
        let rest = self.split_before(|it| !is_padding(it)).1;
        Self { text: rest.text.trim_end_matches(is_padding), ..rest }
    }

    pub fn words(mut self, is_break: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let word;
            (word, self) = self.split_before(|it| !is_break(it)).1.split_before(&is_break);
            (!word.is_empty()).then_some(word)
        })
    }

    pub fn characters(self) -> impl Iterator<Item = Self> {
        let characters = (self.column..).zip(self.text.split_inclusive(|_| true));
        characters.map(move |(column, text)| Self { text, column, ..self })
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Spreadsheets and numerical programs write 3 as `3.0`, `3,0` or `3.00e+00`.
    pub fn whole(self) -> Result<i32> {
        let spelled_out = || real(&self.text.replace('−', "-").replace(',', "."));
        match self.text.parse::<u32>().ok().map(f64::from).or_else(spelled_out) {
            Some(number) if number.fract() == 0.0 && (0.0..1e6).contains(&number) => {
                Ok(number as i32)
            }
            Some(number) if number.fract() == 0.0 => Err(self.is("off any board")),
            _ => Err(self.is("not a whole number")),
        }
    }

    /// An error that quotes it.
    pub fn is(self, what: impl Display) -> Error {
        match self.text {
            "" => self.error("this field is empty"),
            text => self.error(format!("{} is {what}", quoted(text))),
        }
    }

    pub fn error(self, message: impl Display) -> Error {
        Error::at(self.line as usize, self.column as usize, message)
    }

    pub fn error_on_line(self, message: impl Display) -> Error {
        Error::on_line(self.line as usize, message)
    }
}
