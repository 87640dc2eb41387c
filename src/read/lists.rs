//! Nested lists, as rows of words. A row is what stands in the innermost brackets, or on a line
//! without any: `[[1, 2], [3, 4]]`, `queen(1,2) queen(3,4)` and two lines of two are the same rows.

use super::line::{Kind, Line, is_identifier, is_name};
use super::span::Span;
use crate::engine::words::{grouped, quoted};
use crate::engine::{Result, Titles};

pub const OPENING: [char; 3] = ['(', '[', '{'];
pub const CLOSING: [char; 3] = [')', ']', '}'];
pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const MOST_WORDS: usize = 2_000_000;

pub fn is_break(c: char) -> bool {
    !c.is_ascii_digit()
        && (c.is_whitespace()
            || [&[',', ';', ':', '|', '→'][..], &OPENING, &CLOSING, &QUOTES]
                .iter()
                .any(|it| it.contains(&c)))
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    /// An empty field or an empty pair of brackets is an empty word.
    pub words: Vec<Span<'a>>,
    /// The line that it ends on, and that line's label.
    pub line: Span<'a>,
    pub label: &'a str,
    pub follows_blank: bool,
    /// How many brackets stand around it.
    pub depth: usize,
    /// Whether its brackets are those of a programming language.
    pub is_code: bool,
    /// Whether its own brackets are square.
    pub is_square: bool,
    /// Whether its words are a table's fields, and whether a heading has named them.
    pub is_table: bool,
    pub is_record: bool,
    /// Whether it may be part of a frame, or part two lists.
    pub is_rule: bool,
    pub colons: usize,
    /// Whether a list of rows is closed after it. It may then have no words.
    pub ends_list: bool,
}

impl<'a> Row<'a> {
    pub fn filled(&self) -> impl Iterator<Item = &Span<'a>> {
        self.words.iter().filter(|word| !word.is_empty())
    }

    /// Whether it is a spreadsheet's empty row.
    pub fn is_blank(&self) -> bool {
        self.depth == 0 && self.filled().next().is_none()
    }

    pub fn skip(&self, titles: &mut Titles) {
        titles.add(self.line.line as usize, self.line.text);
    }
}

#[derive(Default)]
pub struct Lists<'a> {
    /// Words that mean something before a bracket. A `|` among them is a word, not a break.
    keywords: &'static [&'static str],
    brackets: Vec<Span<'a>>,
    row: Row<'a>,
    /// Whether the last bracket was an opening one.
    is_innermost: bool,
    /// The name before the last bracket, and how deep it stood.
    call: Option<(&'a str, usize)>,
}

impl<'a> Lists<'a> {
    pub fn with_keywords(keywords: &'static [&'static str]) -> Self {
        Self { keywords, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.brackets.is_empty()
    }

    /// The rows that end on this line.
    pub fn rows(&mut self, line: &Line<'a>) -> Result<Vec<Row<'a>>> {
        let is_bare = !self.is_open() && !line.span.text.contains(OPENING);
        let colons = line.span.text.matches(':').count();
        if line.kind == Kind::Record {
            let words = line.fields.clone();
            return Ok(vec![Row { words, is_table: true, is_record: true, ..Row::default() }]);
        } else if is_bare && !line.fields.is_empty() && self.keywords.is_empty() {
            let words = |&it: &Span<'a>| it.words(is_break).chain(it.is_empty().then_some(it));
            let words: Vec<Span> = line.fields.iter().flat_map(words).collect();
            return Ok(vec![Row {
                is_table: words.len() == line.fields.len(),
                words,
                colons,
                ..Row::default()
            }]);
        }
        let (mut rows, mut rest, mut room) =
            (Vec::new(), line.span, MOST_WORDS - self.row.words.len());
        let mut previous = ' ';
        while let Some(first) = rest.text.chars().next() {
            let token;
            (token, rest) = if is_break(first) {
                rest.split_at(first.len_utf8())
            } else {
                rest.split_before(is_break)
            };
            let is_left_out = matches!([previous, first], ['[' | ',', ','] | [',', ']']);
            if is_left_out && self.is_open() && self.is_innermost {
                self.row.words.push(token.split_at(0).0);
            }
            previous = if first == ' ' { previous } else { first };
            if OPENING.contains(&first) {
                // MiniZinc writes `array1d(1..4, [2, 4, 1, 3])`.
                self.row.words.retain(|word| self.call.is_none() || !word.text.contains(".."));
                self.end_row(&mut rows);
                self.brackets.push(token);
                self.is_innermost = true;
            } else if CLOSING.contains(&first) {
                self.close(token, &mut rows)?;
                // Facts end in a full stop.
                let has_stop = first == ')' && rest.text.starts_with('.') || rest.text == ".";
                rest = rest.split_at(has_stop.into()).1;
                continue;
            } else if is_break(first) && !self.keywords.contains(&token.text) {
                self.row.colons += usize::from(first == ':');
                continue;
            } else if !(rest.text.starts_with('(') && self.is_call(token)?
                || token.text.starts_with("dtype="))
            {
                self.row.words.push(token);
            }
            let excess = || {
                format!("a line or a list holds at most {} words and brackets", grouped(MOST_WORDS))
            };
            room = room.checked_sub(1).ok_or_else(|| token.error(excess()))?;
            if self.brackets.len() > MOST_WORDS {
                return Err(token.error(excess()));
            }
        }
        if !self.is_open() {
            self.end_row(&mut rows);
        }
        Ok(rows)
    }

    pub fn finish(&self) -> Result<()> {
        let message = "this bracket is never closed; is the list cut off?";
        self.brackets.first().map_or(Ok(()), |bracket| Err(bracket.error(message)))
    }

    /// Facts with two names, such as `cell(1,1) queen(1,2)`, must not be taken for one list.
    fn is_call(&mut self, name: Span<'a>) -> Result<bool> {
        if !is_identifier(name.text)
            || self.keywords.iter().any(|it| name.text.eq_ignore_ascii_case(it))
        {
            return Ok(false);
        }
        match self.call.replace((name.text, self.brackets.len())) {
            Some((other, depth))
                if depth == self.brackets.len() && other != name.text && !is_name(other) =>
            {
                Err(name.is(format!("listed beside {}; keep only one of them", quoted(other))))
            }
            _ => Ok(true),
        }
    }

    fn close(&mut self, bracket: Span<'a>, rows: &mut Vec<Row<'a>>) -> Result<()> {
        if std::mem::take(&mut self.is_innermost) && self.row.words.is_empty() {
            self.row.words.push(bracket.split_at(0).0);
        }
        let ends_list = self.row.words.is_empty();
        self.end_row(rows);
        match rows.last_mut() {
            Some(last) => last.ends_list |= ends_list,
            None => rows.push(Row { ends_list, ..Row::default() }),
        }
        self.brackets.pop().map(drop).ok_or_else(|| bracket.error("this bracket closes nothing"))
    }

    fn end_row(&mut self, rows: &mut Vec<Row<'a>>) {
        let row = std::mem::take(&mut self.row);
        let is_square = self.brackets.last().is_some_and(|it| it.text == "[");
        let mut nearest = self.brackets.iter().rev().take(2).map(|it| it.text);
        let is_code = nearest.next().is_some_and(|it| it != "(") || nearest.next() == Some("[");
        rows.extend((!row.words.is_empty()).then_some(Row {
            depth: self.brackets.len(),
            is_code,
            is_square,
            ..row
        }));
    }
}
