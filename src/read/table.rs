//! Cuts a text into lines, and those of a table into fields. Under a heading, only the wanted
//! fields are handed on, and a quoted remark may run over several lines.

use std::io::{Cursor, SeekFrom};

use super::line::{Kind, Line, has_word, is_number};
use super::lists::OPENING;
use super::margins::Tally;
use super::span::Span;
use crate::engine::Result;
use crate::engine::text::is_comment;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// Far more than a row of any board takes.
const LONGEST_ROW: usize = 1 << 16;

/// The names of columns that hold no part of a position.
const ASIDES: &str = "id index no no. nr name label note notes remark remarks comment sum total \
                      student score grade";
const TOTALS: &str = "total totals subtotal average mean gesamt totale totaal";
/// A record may have such a name too, so its numbers decide.
const SUMS: &str = "sum sums count summe somme suma";

/// Given a heading's names in lower case, finds the wanted columns.
pub type Pick = fn(&[String]) -> Option<Vec<usize>>;

/// The column that has one of each group of names. `row (1-8)` is named `row`.
pub fn columns_named(names: &[String], groups: &[&[&str]]) -> Option<Vec<usize>> {
    let is_in = |group: &[&str], name: &str| group.contains(&name.split(" (").next().unwrap_or(""));
    groups.iter().map(|group| names.iter().position(|name| is_in(group, name))).collect()
}

pub fn lines(text: &str, pick: Pick) -> impl Iterator<Item = Result<Line<'_>>> {
    let rest = Span { text, line: 1, column: 1 };
    let mut lines = Lines { rest, pick, heading: None, parsers: Default::default() };
    std::iter::from_fn(move || lines.next().transpose())
}

struct Heading {
    delimiter: usize,
    width: usize,
    wanted: Vec<usize>,
    /// After prose, only a row of just its width belongs to it.
    is_interrupted: bool,
    tally: Tally,
}

struct Lines<'a> {
    rest: Span<'a>,
    pick: Pick,
    heading: Option<Heading>,
    /// One for each delimiter, made when it is first needed.
    parsers: [Option<csv::Reader<Cursor<&'a str>>>; DELIMITERS.len()],
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Result<Option<Line<'a>>> {
        let (mut start, mut span, mut follows_blank) = (self.unquoted(), self.take_line(0), false);
        // Tabs alone are a spreadsheet's empty row.
        while span.text.trim().is_empty() && !span.text.starts_with("\t\t") {
            if self.rest.is_empty() {
                return Ok(None);
            }
            (start, span, follows_blank) = (self.unquoted(), self.take_line(0), true);
        }
        let mut line = Line { follows_blank, ..Line::plain(span) };
        // A heading may call its first column `#`.
        let may_be_heading =
            matches!(span.text.as_bytes(), [b'#', b',' | b';', ..]) && has_word(span.text);
        if is_comment(span.text) && !may_be_heading {
            return Ok(Some(Line { kind: Kind::Comment, ..line }));
        }
        let has = |&it: &usize| span.text.len() < LONGEST_ROW && span.text.contains(DELIMITERS[it]);
        let runs_on = span.text.starts_with('"') && span.text.matches('"').count() % 2 == 1;
        let usual = self.heading.as_ref().map(|it| it.delimiter).filter(|it| runs_on || has(it));
        let frame = Some(DELIMITERS.len() - 1)
            .filter(|it| span.text.trim_start().starts_with('|') && has(it));
        let delimiter = usual.or(frame).or_else(|| (0..DELIMITERS.len()).find(has));
        if let Some(delimiter) = delimiter {
            let length;
            (line.fields, length) =
                self.fields(if usual.is_some() { start } else { span }, delimiter);
            if length > span.text.len() {
                self.rest = start;
                line.span = self.take_line(length);
                if line.span.text.matches('"').count() % 2 == 1 {
                    return Err(span.error_on_line("a quotation mark is never closed"));
                }
            }
        }
        let first_word = line.words().find(|it| !it.eq_ignore_ascii_case("grand"));
        let first_word = first_word.unwrap_or("").trim_matches('*');
        let is_among =
            |all: &str, word: &str| all.split(' ').any(|it| word.eq_ignore_ascii_case(it));
        let is_total = is_among(TOTALS, first_word);
        let is_sum = is_among(SUMS, first_word)
            || self.heading.is_some() && line.fields.iter().any(|it| is_among(TOTALS, it.text));
        if is_sum || is_total {
            line.kind = Kind::Total;
        }
        if let Some((delimiter, wanted)) = delimiter.zip(self.wanted(&line.fields)) {
            let width = line.fields.len();
            (line.kind, line.fields) =
                (Kind::Heading, wanted.iter().map(|&it| line.fields[it]).collect());
            self.heading = Some(Heading {
                delimiter,
                width,
                wanted,
                is_interrupted: false,
                tally: Tally::default(),
            });
        } else if let Some(heading) = self.heading.as_mut().filter(|_| !is_total) {
            match heading.record(&line).filter(|_| usual.is_some()) {
                Some(Ok(fields)) if heading.tally.take(&fields, is_sum) && is_sum => {}
                None | Some(Err(_)) if is_sum => {}
                Some(fields) => (line.kind, line.fields) = (Kind::Record, fields?),
                None => heading.is_interrupted = true,
            }
        }
        Ok(Some(line))
    }

    /// The rest, after the `>` by which a mail quotes a line.
    fn unquoted(&mut self) -> Span<'a> {
        while let Some(rest) =
            self.rest.text.strip_prefix("> ").or(self.rest.text.strip_prefix('>'))
        {
            self.rest = self.rest.split_at(self.rest.text.len() - rest.len()).1;
        }
        self.rest
    }

    /// Up to the first line break from this byte on.
    fn take_line(&mut self, from: usize) -> Span<'a> {
        let Span { text, line, .. } = self.rest;
        let end = text[from..].find('\n').map_or(text.len(), |at| from + at);
        let next = line + 1 + text[..from].matches('\n').count() as u32;
        self.rest = Span { text: text.get(end + 1..).unwrap_or(""), line: next, column: 1 };
        Span { text: &text[..end], line, column: 1 }
    }

    /// The fields of the first record, without their quotes, and the bytes that it takes.
    fn fields(&mut self, text: Span<'a>, delimiter: usize) -> (Vec<Span<'a>>, usize) {
        let (parser, delimiter) = (&mut self.parsers[delimiter], DELIMITERS[delimiter]);
        let parser = parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder
                .delimiter(delimiter as u8)
                .has_headers(false)
                .flexible(true)
                .buffer_capacity(256);
            builder.from_reader(Cursor::new(""))
        });
        *parser.get_mut() = Cursor::new(text.text);
        let mut record = csv::ByteRecord::with_capacity(128, 16);
        let sought = parser.seek_raw(SeekFrom::Start(0), csv::Position::new());
        sought.and_then(|()| parser.read_byte_record(&mut record)).expect("the text is in memory");
        let whole = text.text[..parser.position().byte() as usize].trim_end_matches('\n');

        // The parser tells which delimiters are quoted, and so where each field stands.
        let (mut rest, mut fields) = (Span { text: whole, ..text }, Vec::new());
        for content in record.iter().take(LONGEST_ROW) {
            let quoted = content.iter().filter(|&&byte| byte == delimiter as u8).count();
            let end =
                rest.text.match_indices(delimiter).nth(quoted).map_or(rest.text.len(), |it| it.0);
            fields
                .push(rest.split_at(end).0.trimmed(|c| c.is_whitespace() || c == '"' || c == '\''));
            rest = rest.split_at(rest.text.len().min(end + 1)).1;
        }
        if delimiter == '|' {
            fields.pop_if(|last| last.is_empty());
            fields.drain(..usize::from(fields.first().is_some_and(Span::is_empty)));
        }
        (fields, whole.len())
    }

    /// The wanted columns, if these fields are a heading.
    fn wanted(&self, fields: &[Span]) -> Option<Vec<usize>> {
        let fields = &fields[..=fields.iter().rposition(|field| !field.is_empty())?];
        // A data frame numbers its columns from 0, and leaves the corner empty.
        let is_frame = fields.len() > 3
            && fields[0].is_empty()
            && (0..).zip(&fields[1..]).all(|(number, field)| field.text.parse() == Ok(number));
        let is_data = |it: &str| {
            is_number(it) || it.contains(char::is_numeric) && !it.contains(char::is_alphabetic)
        };
        if !is_frame && fields.iter().any(|field| is_data(field.text)) {
            return None;
        }
        let names: Vec<String> = fields.iter().map(|field| field.text.to_lowercase()).collect();
        (self.pick)(&names).or_else(|| {
            let is_aside = |it: usize| ASIDES.split(' ').any(|aside| aside == names[it]);
            let has_corner = is_frame || names.starts_with(&["", "a", "b"].map(String::from));
            let is_kept = |&it: &usize| !is_aside(it) && (it > 0 || !has_corner);
            let kept: Vec<usize> = (0..names.len()).filter(is_kept).collect();
            let is_named = kept.iter().all(|&it| !names[it].is_empty());
            (is_named && (1..names.len()).contains(&kept.len())).then_some(kept)
        })
    }
}

impl Heading {
    /// The wanted fields, unless the line is no part of the table.
    fn record<'a>(&self, line: &Line<'a>) -> Option<Result<Vec<Span<'a>>>> {
        let Line { span, fields, .. } = line;
        let wanted: Vec<Span> =
            self.wanted.iter().filter_map(|&it| fields.get(it).copied()).collect();
        let is_text = |it: &Span| it.is_empty() || has_word(it.text) && !is_number(it.text);
        let is_rule = |it: &Span| it.text.contains("--") && !it.text.contains(char::is_numeric);
        if fields.first()?.text.contains(OPENING) && self.wanted.contains(&0)
            || self.is_interrupted && fields.len() != self.width
            || wanted.iter().all(is_text) && has_word(span.text)
            || wanted.iter().any(is_rule)
        {
            return None;
        }
        Some(match fields.iter().skip(self.width).find(|field| is_number(field.text)) {
            Some(extra) => {
                Err(extra.is("under no heading; is a comma in a number or a remark unquoted?"))
            }
            None if wanted.len() == self.wanted.len() => Ok(wanted),
            None => {
                Err(span
                    .error_on_line("this record has fewer fields than the heading; is it cut off?"))
            }
        })
    }
}
