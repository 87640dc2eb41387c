//! Lists of points as people write them: a pair on each line, or pairs in brackets.
//!
//! A heading such as `dots:` starts a new list, and `turn` or `|` may stand between two points.

use num_bigint::BigInt;
use num_traits::Zero;

use super::blocks::{Block, Dialect};
use super::line::{Kind, Line, is_name};
use super::lists::{QUOTES, Row, is_break};
use super::margins::{size_above, trim_pairs};
use super::span::Span;
use super::table::columns_named;
use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Hints, Reading, Result};
use crate::geometry::plane::{Number, Point, whole};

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
    /// The headings, and `turn` and `|`.
    pub keywords: &'static [&'static str],
    /// Whether a line without brackets may hold two points.
    pub two_points_on_a_line: bool,
}

impl Grammar {
    fn keyword(&self, word: &str) -> Option<&'static str> {
        self.keywords.iter().copied().find(|it| word.eq_ignore_ascii_case(it))
    }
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
    let scale = whole(10).pow(exponent - decimals.len() as i32);
    Some(Number::from_integer(format!("{units}{decimals}").parse().ok()?) * scale)
}

pub fn lists(text: &str, grammar: &Grammar) -> Result<Vec<List>> {
    noted_lists(text, grammar, &mut Reading::<()>::new("", Vec::new()))
}

/// The same, with notes and titles put into `reading`.
pub fn noted_lists<P>(
    text: &str,
    grammar: &Grammar,
    reading: &mut Reading<P>,
) -> Result<Vec<List>> {
    if text.len() > LONGEST_TEXT {
        let limit = grouped(LONGEST_TEXT);
        return Err(Error::new(format!("it is longer than the limit of {limit} bytes")));
    }
    let dialect = Dialect {
        pick: coordinates,
        keywords: grammar.keywords,
        takes_label: |_, _| false,
        ..Dialect::NUMBERS
    };
    let (mut y_comes_first, mut has_points) = (false, false);
    let mut of_line = |line: &Line, _: &mut _| {
        let words = || line.span.words(is_break).filter(|_| line.kind == Kind::Plain);
        let axes = words()
            .map(|it| it.text.to_ascii_lowercase().replace(['1', '2'], ""))
            .collect::<String>();
        if matches!(&axes[..], "xy" | "yx" | "xyxy" | "yxyx") {
            y_comes_first = axes.starts_with('y');
            return Some(Vec::new());
        }
        // Among the points, a short line with a number is a spoiled point, and no title.
        let has_number = words().any(|it| number(it.text).is_some());
        let is_spoiled = has_points
            && has_number
            && words().count() <= 4
            && dialect.data_in(line, false).is_none();
        has_points |= has_number && line.is_numeric() || line.kind == Kind::Record;
        words().filter(|_| is_spoiled).find_map(|it| coordinate(it).err()).map(|it| vec![Err(it)])
    };
    let rows = dialect.scan(
        text,
        Hints::default(),
        reading,
        &mut of_line,
        |Block { mut rows, .. }, reading| {
            let has_heading = rows.iter().any(|row| grammar.keyword(row.words[0].text).is_some());
            join_decimals(&mut rows, grammar, reading);
            trim_pairs(&mut rows, has_heading, reading);
            size_above(&mut rows, |side| side * side, reading);
            rows.into_iter().map(Ok).collect()
        },
    )?;
    let mut reader = Reader { grammar, lists: vec![List::default()], y_comes_first };
    rows.into_iter().try_for_each(|row| reader.take(&row?))?;
    reader.lists.retain(|list| list.heading.is_some() || !list.items.is_empty());
    Ok(reader.lists)
}

fn coordinates(names: &[String]) -> Option<Vec<usize>> {
    columns_named(names, &[&["x"], &["y"]])
        .or_else(|| columns_named(names, &[&["x1"], &["y1"], &["x2"], &["y2"]]))
}

/// `0,5;1` is a half and 1, since something else parts the two. Spaces alone leave a doubt, and where
/// two such lines can hold all four points, they do.
fn join_decimals<P>(rows: &mut [Row], grammar: &Grammar, reading: &mut Reading<P>) {
    let may_be_points = grammar.two_points_on_a_line && rows.len() <= 2;
    for row in rows
        .iter_mut()
        .filter(|row| row.depth == 0 && !row.is_record && !row.line.text.contains(['(', '[']))
    {
        let line = row.line.split_before(|c| c == '#').0;
        let words = line.words(|c| is_break(c) && c != ',').map(|it| it.trimmed(|c| c == ','));
        let words: Vec<Span> = words.filter(|it| !it.is_empty()).collect();
        let numbers = words.iter().filter(|it| coordinate(**it).is_ok()).count();
        let is_sure = line.text.trim().trim_end_matches(';').contains([';', '\t']);
        let is_whole = is_sure && numbers > 1
            || numbers == 2 && !may_be_points
            || numbers == 4 && grammar.two_points_on_a_line;
        if let Some(decimal) =
            words.iter().find(|it| it.text.contains(',') && is_whole && words.len() <= numbers + 1)
        {
            if !is_sure && reading.notes.is_empty() {
                reading.note(format!(
                    "The comma in {} was read as a decimal point.",
                    quoted(decimal.text)
                ));
            }
            row.words = words;
        }
    }
}

struct Reader<'a> {
    grammar: &'a Grammar,
    lists: Vec<List>,
    y_comes_first: bool,
}

impl Reader<'_> {
    fn take(&mut self, row: &Row) -> Result<()> {
        let mut numbers = Vec::new();
        for (index, &word) in row.words.iter().enumerate() {
            if let Some(keyword) = self.grammar.keyword(word.text).filter(|_| !row.is_record) {
                self.add_points(std::mem::take(&mut numbers), row)?;
                if matches!(keyword, "turn" | "|") {
                    self.list().items.push((None, word.line as usize));
                } else if self.lists.iter().any(|list| list.heading == Some(keyword)) {
                    return Err(word.is("a heading that appears twice"));
                } else {
                    self.lists.push(List { heading: Some(keyword), ..List::default() });
                }
            } else if row.is_record
                || !(matches!(word.text, "" | "and") || index == 0 && is_name(word.text))
            {
                numbers.push((coordinate(word)?, word));
            }
        }
        if !numbers.is_empty() {
            let is_quoted =
                row.line.text.split(QUOTES).skip(1).step_by(2).any(|it| it == numbers[0].1.text);
            self.list().has_quoted_numbers |= is_quoted;
        }
        self.add_points(numbers, row)
    }

    fn add_points(&mut self, numbers: Vec<(Number, Span)>, row: &Row) -> Result<()> {
        let count = numbers.len();
        if !(count == 0
            || count == 2
            || count == 4 && row.depth == 0 && self.grammar.two_points_on_a_line)
        {
            return Err(numbers[0]
                .1
                .error_on_line(format!("a point is two numbers, x and y, but here are {count}")));
        }
        let x = usize::from(self.y_comes_first && !row.is_record);
        for pair in numbers.chunks(2) {
            let point = Point { x: pair[x].0.clone(), y: pair[1 - x].0.clone() };
            self.list().is_json |= row.depth > 1 && row.is_square;
            self.list().items.push((Some(point), pair[0].1.line as usize));
        }
        Ok(())
    }

    fn list(&mut self) -> &mut List {
        self.lists.last_mut().expect("there is always a list")
    }
}

fn coordinate(word: Span) -> Result<Number> {
    let number = number(&word.text.replace(',', "."));
    // A link holds it as a fraction, which may be longer than what was typed.
    if word.text.len().max(number.as_ref().map_or(0, |it| it.to_string().len())) > LONGEST_NUMBER {
        let limit =
            format!("a number takes at most {LONGEST_NUMBER} characters, as a fraction too");
        return Err(word.error(format!("{} is too long: {limit}", quoted(word.text))));
    }
    number.ok_or_else(|| word.is("not a number such as 2, 0.5 or 1/3"))
}
