//! A line of a file, and how to tell prose from data.

use super::lists::{OPENING, is_break};
use super::span::Span;
use crate::engine::Titles;
use crate::engine::text::{is_spreadsheet_error, real};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Plain,
    Comment,
    /// A table's first row, and one below it. Their fields are the wanted ones, in the wanted order.
    Heading,
    Record,
    /// A row that adds up the others.
    Total,
}

/// It is never blank.
#[derive(Clone)]
pub struct Line<'a> {
    pub span: Span<'a>,
    /// None, where it has no delimiter.
    pub fields: Vec<Span<'a>>,
    pub kind: Kind,
    pub follows_blank: bool,
}

impl<'a> Line<'a> {
    pub fn plain(span: Span<'a>) -> Self {
        Self { span, fields: Vec::new(), kind: Kind::Plain, follows_blank: false }
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.span.text.split(is_break).filter(|word| !word.is_empty())
    }

    pub fn skip(&self, titles: &mut Titles) {
        titles.add(self.span.line as usize, self.span.text);
    }

    pub fn is_prose(&self) -> bool {
        let text = self.span.text;
        // Such as `a,b,c`.
        let is_letters = || {
            self.words().all(|it| it.chars().all(char::is_alphabetic)) && text.contains(is_no_piece)
        };
        match self.kind {
            Kind::Plain => (has_word(text) || is_letters()) && !self.is_numeric(),
            kind => kind == Kind::Total,
        }
    }

    /// Whether it is an item's number such as `1.`, or begins with a date such as `2024-03-01`.
    pub fn is_caption(&self) -> bool {
        let number = self.span.text.trim().strip_suffix(['.', ':']);
        let parts = self.words().next().unwrap_or("").split(['-', '.', '/']).take(4);
        let lengths: Vec<_> = parts.map(|it| it.parse::<u16>().map_or(0, |_| it.len())).collect();
        matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
            || number.is_some_and(|it| it.len() == 1 && it.parse::<u8>().is_ok())
    }

    /// Whether it may be part of a frame, such as `+---+---+`, or a banner of `#` or `*`.
    pub fn is_rule(&self) -> bool {
        let text = self.span.text.trim();
        let is_stroke = |c: char| "-=_".contains(c) || ('─'..='╿').contains(&c);
        let has_stars = text.starts_with('*') && text.ends_with('*');
        let is_trim = |c: char| " \t,;:|\"'+.!".contains(c) || c == '*' && has_stars;
        let is_banner =
            |mark| text.chars().all(|c| c == mark || c == ' ') && text.matches(mark).count() > 2;
        text.chars().all(|c| is_stroke(c) || is_trim(c))
            && text.matches(is_stroke).count() >= text.matches('.').count().max(2)
            || ['#', '*'].into_iter().any(is_banner)
    }

    /// Whether it is a row of numbers, though one may be spoiled, as in `NaN 2` or `about 3,2`.
    pub fn is_numeric(&self) -> bool {
        let text = self.span.text.trim_start();
        let call = text
            .split_once('(')
            .filter(|(name, _)| is_identifier(name.trim_start_matches(OPENING)));
        if call.is_some_and(|(_, rest)| {
            rest.trim_start_matches(|c: char| c.is_ascii_digit() || "., ".contains(c))
                .starts_with(OPENING)
        }) {
            return true;
        }
        let words = call.map_or(text, |it| it.1).split(is_break).filter(|word| !word.is_empty());
        let words: Vec<bool> = words.take(20).map(is_number).collect();
        let fields = self.fields.iter().filter(|field| !field.is_empty());
        let numbers = fields.clone().filter(|field| is_number(field.text)).count();
        let is_table_row = numbers > 0
            && 2 * numbers >= fields.count()
            && !text.contains(", ")
            && !text.contains(":\t");
        is_table_row
            || matches!(words[..], [true, true, ..])
            || matches!(words[..], [true] if call.is_none())
            || matches!(words[..], [true, _, ..] if 2 * words.iter().filter(|&&it| it).count() > words.len())
    }

    /// Splits `points = [(1, 2)]`, `letting n be 8` or `3. 2 4 1 3` into the label and the rest.
    pub fn labelled(&self) -> Option<(&'a str, Self)> {
        let text = self.span.text;
        let start = &text[..text.floor_char_boundary(200)];
        let marks = || start.match_indices(['=', ':']).map(|(at, _)| at + 1);
        let end = if text.trim_start().starts_with(char::is_alphabetic) {
            let before_list = marks().find(|&end| text[end..].trim_start().starts_with(OPENING));
            let first = marks().next().or(start.find(" be ").map(|at| at + 3));
            before_list.or(first.filter(|&end| !text[..end].contains(OPENING)))?
        } else if let Some(rest) = text.trim_start().strip_prefix(['-', '*', '•']) {
            (rest.starts_with(' ') && rest.trim_start().starts_with(OPENING))
                .then_some(text.len() - rest.len())?
        } else {
            let (number, rest) = start.trim_start().split_once(' ')?;
            // In `[1] 2 4 1 3` it is a label, and in `[1] [0] [0]` a cell.
            let number =
                number.strip_prefix(OPENING).filter(|_| !rest.contains(OPENING)).unwrap_or(number);
            number.strip_suffix(['.', ':', ')', ']'])?.parse::<u32>().ok()?;
            let is_list = rest.contains(OPENING) || self.words().nth(3).is_some();
            (is_list && !rest.contains(['.', ':'])).then_some(start.len() - rest.len())?
        };
        let rest =
            Self { follows_blank: self.follows_blank, ..Self::plain(self.span.split_at(end).1) };
        let label = text[..end].trim_end_matches(['=', ':']).trim_end_matches(" be").trim();
        (self.kind == Kind::Plain).then_some((label, rest))
    }

    /// Whether it begins with a bracket, or with a call such as `array([`.
    pub fn opens_list(&self) -> bool {
        let text = self.span.text.trim_start();
        let name = text.split_once(OPENING).map(|(name, _)| name);
        name.is_some_and(|name| name.is_empty() || is_identifier(name)) && !self.is_prose()
    }

    pub fn without_remark(mut self) -> Self {
        let remark_in =
            |it: Span| it.text.find('#').filter(|&at| !is_spreadsheet_error(&it.text[at..]));
        let cut = |it: Span<'a>| {
            remark_in(it).map_or(it, |at| it.split_at(at).0.trimmed(char::is_whitespace))
        };
        if self.kind == Kind::Record {
            self.fields = self.fields.into_iter().map(cut).collect();
        } else if remark_in(self.span).is_some() {
            (self.span, self.fields) = (cut(self.span), Vec::new());
        }
        self
    }
}

/// Two letters in a row, which are not both drawn pieces.
pub fn has_word(text: &str) -> bool {
    let is_word = |it: &str| it.chars().nth(1).is_some() && it.contains(is_no_piece);
    text.split(|c: char| !c.is_alphabetic()).any(is_word)
}

fn is_no_piece(letter: char) -> bool {
    letter.is_alphabetic() && !"oOxXqQ".contains(letter)
}

/// A number, or what a program writes in place of one.
pub fn is_number(word: &str) -> bool {
    let marks = ["nan", "na", "n/a", "inf", "null", "none"];
    real(word).is_some()
        || is_spreadsheet_error(word)
        || marks.iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

pub fn truth(word: &str) -> Option<bool> {
    let is = |long: &str| word == &long[..1] || word.eq_ignore_ascii_case(long);
    is("True").then_some(true).or(is("False").then_some(false))
}

pub fn is_identifier(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|c| c.is_alphanumeric() || "_.".contains(c))
}

/// What people call a point: `A` or `P1`.
pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
        && word.bytes().skip(1).all(|it| it.is_ascii_digit())
}
