//! Lists of points as people write them: a pair on each line, or pairs in brackets.
//!
//! A heading such as `dots:` starts a new list, and `turn` or `|` may stand between two points.

use num_bigint::BigInt;
use num_traits::Zero;

use super::{Number, Point};
use crate::engine::error::{Error, Result};
use crate::engine::table::only_columns;
use crate::engine::text::is_comment;
use crate::engine::words::{grouped, quoted};

const LONGEST_TEXT: usize = 100_000;
const LONGEST_NUMBER: usize = 100;

#[derive(Debug, Default)]
pub struct List {
    pub heading: Option<&'static str>,
    /// Each point, or `None` for a turn, with the line that it stands on.
    pub items: Vec<(Option<Point>, usize)>,
    /// Whether the whole list stands in square brackets.
    pub is_json: bool,
    pub has_quoted_numbers: bool,
}

impl List {
    pub fn has_turns(&self) -> bool {
        self.items.iter().any(|(item, _)| item.is_none())
    }

    /// Refuses a list with a turn in it.
    pub fn points(&self) -> Result<Vec<Point>> {
        let point = |(item, line): &(Option<Point>, usize)| {
            item.clone().ok_or_else(|| Error::on_line(*line, "a turn belongs in a genome"))
        };
        self.items.iter().map(point).collect()
    }
}

/// What a puzzle's files may hold.
pub struct Grammar {
    pub headings: &'static [&'static str],
    /// Whether a line without brackets may hold two points.
    pub two_points_on_a_line: bool,
}

/// `3`, `-0.25`, `1/2` or `2.5e-3`, exactly.
pub fn number(text: &str) -> Option<Number> {
    if text.len() > LONGEST_NUMBER || text.contains('_') {
        return None;
    }
    let text = text.replace('−', "-").to_ascii_lowercase();
    if let Some((above, below)) = text.split_once('/') {
        let below = below.parse::<BigInt>().ok().filter(|below| !below.is_zero())?;
        return Some(Number::new(above.parse().ok()?, below));
    }
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent = exponent.parse::<i32>().ok().filter(|it| (-30..=30).contains(it))?;
    let (units, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    if !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let scale = super::whole(10).pow(exponent - decimals.len() as i32);
    Some(Number::from_integer(format!("{units}{decimals}").parse().ok()?) * scale)
}

pub fn lists(text: &str, grammar: &Grammar) -> Result<Vec<List>> {
    if text.len() > LONGEST_TEXT {
        let limit = grouped(LONGEST_TEXT);
        return Err(Error::new(format!("it is longer than the limit of {limit} bytes")));
    }
    let text = only_columns(text, [&["x"], &["y"]])?;
    let mut reader = Reader {
        grammar,
        lists: vec![List::default()],
        numbers: Vec::new(),
        depth: 0,
        y_comes_first: false,
        line: 0,
    };
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !is_comment(text)) {
        reader.line = line;
        reader.read_line(text.split(" #").next().unwrap_or(text))?;
    }
    if reader.depth > 0 {
        return Err(reader.error("a bracket is never closed; is the text cut off?"));
    }
    reader.lists.retain(|list| list.heading.is_some() || !list.items.is_empty());
    Ok(reader.lists)
}

struct Reader<'a> {
    grammar: &'a Grammar,
    lists: Vec<List>,
    /// Coordinates that are not yet part of a point.
    numbers: Vec<Number>,
    depth: usize,
    y_comes_first: bool,
    line: usize,
}

const BRACKETS: [char; 4] = ['(', '[', ')', ']'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|') || BRACKETS.contains(&c)
}

impl Reader<'_> {
    fn read_line(&mut self, text: &str) -> Result<()> {
        let bare = self.depth == 0 && !text.contains(BRACKETS);
        // Spreadsheets that write 0,5 for a half put a semicolon or a tab between the columns.
        let has_decimal_commas = bare && text.trim().trim_end_matches(';').contains([';', '\t']);
        let text = if has_decimal_commas { text.replace(',', ".") } else { text.into() };
        if self.is_title(&text) {
            return Ok(());
        }
        for piece in text.split_inclusive(is_separator) {
            self.read_word(piece.trim_end_matches(is_separator))?;
            match piece.chars().last() {
                Some('|') => self.push(None)?,
                Some(bracket @ ('(' | '[')) => {
                    self.expect_no_numbers()?;
                    self.list().is_json |= bracket == '[' && self.depth == 1;
                    self.depth += 1;
                }
                Some(')' | ']') => {
                    let stray = || self.error("a bracket is closed that was never opened");
                    self.depth = self.depth.checked_sub(1).ok_or_else(stray)?;
                    self.make_points(false)?;
                }
                _ => {}
            }
        }
        if self.depth == 0 { self.make_points(self.grammar.two_points_on_a_line) } else { Ok(()) }
    }

    /// Words above the first point are a title or the names of columns.
    fn is_title(&mut self, text: &str) -> bool {
        let words =
            text.split(is_separator).map(|word| word.trim_matches(QUOTES).to_ascii_lowercase());
        let words: Vec<String> = words.filter(|word| !word.is_empty()).collect();
        let is_known = |word: &String| {
            word == "turn" || number(word).is_some() || self.grammar.headings.contains(&&word[..])
        };
        // Such as `n/a, 3`: to pass over it would lose a point without a word.
        let may_be_a_bad_point =
            words.len() <= 4 && words.last().is_some_and(|it| number(it).is_some());
        let is_title = self.depth == 0
            && !may_be_a_bad_point
            && self.lists.last().is_some_and(|list| list.items.is_empty())
            && words.first().is_some_and(|word| word.starts_with(char::is_alphabetic))
            && !(text.contains(BRACKETS) && is_known(&words[0]))
            && !words.iter().all(is_known);
        self.y_comes_first |= is_title && words == ["y", "x"];
        is_title
    }

    fn read_word(&mut self, typed: &str) -> Result<()> {
        let word = typed.trim_matches(QUOTES);
        let heading = self.grammar.headings.iter().find(|it| word.eq_ignore_ascii_case(it));
        let number = number(word);
        // A link holds it as a fraction, which may be longer than what was typed.
        if word.len().max(number.as_ref().map_or(0, |it| it.to_string().len())) > LONGEST_NUMBER {
            let limit =
                format!("a number takes at most {LONGEST_NUMBER} characters, as a fraction too");
            return Err(self.error(format!("{} is too long: {limit}", quoted(word))));
        } else if let Some(number) = number {
            self.list().has_quoted_numbers |= word != typed;
            self.numbers.push(number);
        } else if word.eq_ignore_ascii_case("turn") {
            self.push(None)?;
        } else if let Some(&heading) = heading {
            self.expect_no_numbers()?;
            if self.lists.iter().any(|list| list.heading == Some(heading)) {
                return Err(self.error(format!("\"{heading}\" appears twice")));
            }
            self.lists.push(List { heading: Some(heading), ..List::default() });
        } else if !word.is_empty() {
            return Err(
                self.error(format!("{} is not a number such as 2, 0.5 or 1/3", quoted(word)))
            );
        }
        Ok(())
    }

    fn make_points(&mut self, may_be_two: bool) -> Result<()> {
        let count = self.numbers.len();
        if !(count == 0 || count == 2 || (count == 4 && may_be_two)) {
            return Err(
                self.error(format!("a point is two numbers, x and y, but here are {count}"))
            );
        }
        for pair in std::mem::take(&mut self.numbers).chunks(2) {
            let x = usize::from(self.y_comes_first);
            self.push(Some(Point { x: pair[x].clone(), y: pair[1 - x].clone() }))?;
        }
        Ok(())
    }

    fn push(&mut self, item: Option<Point>) -> Result<()> {
        self.expect_no_numbers()?;
        let line = self.line;
        self.list().items.push((item, line));
        Ok(())
    }

    fn expect_no_numbers(&self) -> Result<()> {
        match self.numbers.first() {
            None => Ok(()),
            Some(number) => Err(self.error(format!("{number} is not part of a point (x,y)"))),
        }
    }

    fn list(&mut self) -> &mut List {
        self.lists.last_mut().expect("there is always a list")
    }

    fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::on_line(self.line, message)
    }
}
