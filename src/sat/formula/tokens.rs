//! Cuts a formula's text into names, operators and brackets.

use super::Operator::{self, And, Equivalent, Implies, Or, Xor};
use crate::engine::error::{Error, Result};
use crate::engine::reading::Titles;
use crate::engine::text::is_comment;
use crate::engine::words::quoted;
use crate::sat::limits::LONGEST_NAME;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name,
    Constant(bool),
    Not,
    Binary(Operator),
    /// With the bracket that closes it.
    Open(&'static str),
    Close,
    Semicolon,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
}

impl Token<'_> {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at(self.line, self.column, message)
    }
}

/// A spelling that begins with another comes before it. Words are matched whole, in any case.
const SPELLINGS: &[(Kind, &[&str])] = &[
    (Kind::Open(")"), &["("]),
    (Kind::Open("]"), &["["]),
    (Kind::Close, &[")", "]"]),
    (Kind::Binary(And), &["&&", "&", "∧", "/\\", "and"]),
    (Kind::Binary(Or), &["||", "|", "∨", "\\/", "v", "or"]),
    (Kind::Binary(Xor), &["+", "⊕", "xor"]),
    (Kind::Binary(Implies), &["->", "=>", "→", "⇒", "−>", "–>"]),
    (Kind::Binary(Equivalent), &["<->", "<=>", "↔", "⇔"]),
    (Kind::Not, &["-", "~", "!", "¬", "−", "–", "not"]),
    (Kind::Constant(true), &["⊤", "true"]),
    (Kind::Constant(false), &["⊥", "false"]),
    (Kind::Semicolon, &[";"]),
];

/// Gives the titles above the first token, which it passes over.
pub fn each_token<'a>(
    text: &'a str,
    mut take: impl FnMut(Token<'a>) -> Result<()>,
) -> Result<Titles> {
    let (mut titles, mut has_begun) = (Titles::default(), false);
    for (line, mut rest) in (1..).zip(text.lines()) {
        if !has_begun && is_title(rest) {
            titles.add(line);
            continue;
        }
        let mut column = 1;
        while let Some(first) = rest.chars().next() {
            let length = if first.is_whitespace() {
                first.len_utf8()
            } else if matches!(first, '#' | '/' | '`') && is_comment(rest) {
                break;
            } else {
                let (kind, length) = front(rest).map_err(|it| Error::at(line, column, it))?;
                take(Token { kind, text: &rest[..length], line, column })?;
                has_begun = true;
                length
            };
            column += rest[..length].chars().count();
            rest = &rest[length..];
        }
    }
    Ok(titles)
}

/// Words with no operator between them, such as `Exercise 3: who comes?`, can be no formula.
fn is_title(line: &str) -> bool {
    let words = line.split(|c: char| c.is_whitespace() || ",.:?\"".contains(c));
    let words = words.filter(|word| !word.is_empty());
    let is_plain = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && word.chars().all(|c| c.is_alphanumeric() || "'’".contains(c))
            && !SPELLINGS.iter().flat_map(|it| it.1).any(|it| word.eq_ignore_ascii_case(it))
    };
    line.trim_start().starts_with(char::is_alphabetic)
        && (words.clone().nth(1).is_some() || line.trim_end().ends_with(':'))
        && words.clone().all(is_plain)
}

/// The kind of the token at the front of `text`, and its length in bytes.
fn front(text: &str) -> std::result::Result<(Kind, usize), String> {
    let in_name = |c: char| c.is_alphanumeric() || c == '_' || c == '\'';
    let word = &text[..text.find(|c| !in_name(c)).unwrap_or(text.len())];
    let fits = |spelling: &&&str| match word {
        "" => text.starts_with(**spelling),
        _ => word.eq_ignore_ascii_case(spelling),
    };
    let known = (SPELLINGS.iter())
        .find_map(|(kind, spellings)| Some((*kind, spellings.iter().find(fits)?.len())));
    match known {
        Some(found) => Ok(found),
        None if word.is_empty() => Err(format!(
            "{} is no part of a formula; the operators are - & | + -> <->, and a name is like p_1_2",
            quoted(&text[..text.ceil_char_boundary(1)])
        )),
        None if !word.starts_with(|c: char| c.is_alphabetic() || c == '_') => Err(format!(
            "{} is no name, as a name starts with a letter; DIMACS needs a \"p cnf\" header",
            quoted(word)
        )),
        None if word.chars().count() > LONGEST_NAME => {
            Err(format!("this name is longer than the limit of {LONGEST_NAME} characters"))
        }
        None if text[word.len()..]
            .strip_prefix('(')
            .is_some_and(|it| it.starts_with(char::is_numeric)) =>
        {
            Err(format!("a name has no brackets: write {word}_1_2 for {word}(1,2)"))
        }
        None => Ok((Kind::Name, word.len())),
    }
}
