//! Tables as spreadsheets and numerical programs save them.
//!
//! The functions that tidy a text keep every line and column in its place, for the sake of errors.

use std::borrow::Cow;
use std::ops::Range;

use super::error::{Error, Result};
use super::text::{is_comment, is_spreadsheet_error, real};
use super::words::quoted;

pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

/// More than the rows or columns of any board.
const LONGEST_SIDE: usize = 2000;

/// The column that a field starts in, and its text without quotes.
pub type Field<'a> = (usize, &'a str);

pub fn delimiter_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&it| line.contains(it))
}

pub fn fields(line: &str, delimiter: char) -> Vec<Field<'_>> {
    let (mut is_quoted, mut column) = (false, 1);
    let is_break = |character| {
        is_quoted ^= character == '"';
        character == delimiter && !is_quoted
    };
    let mut fields = Vec::new();
    for field in line.split(is_break).take(LONGEST_SIDE) {
        fields.push((column, field.trim_matches(is_padding)));
        column += field.chars().count() + 1;
    }
    fields
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"' || character == '\''
}

/// The fields of a line that a spreadsheet may have written, and otherwise none.
fn record(line: &str) -> Vec<Field<'_>> {
    let is_record = |&it: &char| it != '|' && !line.contains(['[', '(']) && !is_comment(line);
    delimiter_of(line).filter(is_record).map(|it| fields(line, it)).unwrap_or_default()
}

/// A row of numbers with a gap such as `NaN` or `#REF!` in it must not pass for a title.
pub fn refuse_a_missing_number(line: usize, text: &str) -> Result<()> {
    let is_missing = |field: &str| {
        let marks = ["nan", "na", "n/a", "inf", "null", "none"];
        is_spreadsheet_error(field) || marks.iter().any(|mark| field.eq_ignore_ascii_case(mark))
    };
    let fields = fields(text.trim_end(), delimiter_of(text).unwrap_or(' '));
    let is_row = fields.len() > 1
        && fields.iter().all(|&(_, it)| it.is_empty() || is_missing(it) || real(it).is_some());
    match fields.iter().find(|(_, field)| is_row && is_missing(field)) {
        Some(&(column, field)) => {
            Err(Error::at(line, column, format!("{} is not a whole number", quoted(field))))
        }
        None => Ok(()),
    }
}

/// Writes `3.0` and `3.00e+00` as `3`, on lines of nothing but whole numbers.
pub fn with_plain_numbers(text: &str) -> Cow<'_, str> {
    let is_break = |c: char| is_padding(c) || ",;|[]()".contains(c);
    let whole = |word: &str| {
        let is_cell_pattern = word.starts_with('.') || word.ends_with('.');
        let is_whole = |it: &f64| it.fract() == 0.0 && (0.0..1e6).contains(it);
        real(word).filter(|it| !is_cell_pattern && is_whole(it)).map(|it| it as u32)
    };
    rewritten(text, |line| {
        let mut words = line.split(is_break).filter(|word| !word.is_empty());
        let is_spelled_out = line.contains(".0") || line.contains("+0");
        if !is_spelled_out || words.clone().nth(1).is_none() || words.any(|it| whole(it).is_none())
        {
            return None;
        }
        let plain = |piece: &str| {
            let word = piece.trim_end_matches(is_break);
            let number = whole(word).filter(|_| word.contains(['.', '+']));
            let number = number.map_or(word.into(), |it| it.to_string());
            let padding = " ".repeat(word.len().saturating_sub(number.len()));
            [&number, &padding, &piece[word.len()..]].concat()
        };
        Some(line.split_inclusive(is_break).map(plain).collect())
    })
}

/// Under a heading that has one of each group of names, blanks all other fields.
pub fn only_columns<'a>(text: &'a str, names: [&[&str]; 2]) -> Result<Cow<'a, str>> {
    let (mut kept, mut number, mut fault) = (None, 0, None);
    let tidied = rewritten(text, |line| {
        number += 1;
        let find = |fields: &[Field], names: &[&str]| {
            fields.iter().position(|it| names.iter().any(|name| it.1.eq_ignore_ascii_case(name)))
        };
        let heading = record(line);
        if let [Some(a), Some(b)] = names.map(|names| find(&heading, names)) {
            kept = Some((delimiter_of(line)?, [a.min(b), a.max(b)]));
        }
        let (delimiter, [first, second]) = kept.filter(|_| !heading.is_empty())?;
        let fields = fields(line, delimiter);
        let pair = [fields.get(first)?, fields.get(second)?];
        if let [(column, ""), (_, other)] | [(_, other), (column, "")] = pair
            && real(other).is_some()
        {
            fault.get_or_insert(Error::at(number, *column, "this field is empty"));
        }
        let end = |index: usize| fields.get(index + 1).map_or(usize::MAX, |next| next.0);
        Some(keeping(line, &[pair[0].0..end(first), pair[1].0..end(second) - 1]))
    });
    fault.map_or(Ok(tidied), Err)
}

/// Where an empty field is an empty cell, the empty rows and columns that a spreadsheet saves
/// around a square look like a part of it. Drops them where just one square can be meant, and notes it.
pub fn without_margins<'a>(text: &'a str, notes: &mut Vec<String>) -> Cow<'a, str> {
    let is_prose = |it: &Field| it.1.chars().filter(|c| c.is_alphabetic()).nth(1).is_some();
    let row = |line| Some(record(line)).filter(|it| it.len() > 2 && !it.iter().any(is_prose));
    let filled = |fields: Vec<Field>| fields.iter().map(|it| !it.1.is_empty()).collect();
    let cells: Vec<Vec<bool>> =
        text.lines().filter_map(row).take(LONGEST_SIDE).map(filled).collect();
    let Some((rows, columns)) = square_in(&cells) else { return text.into() };
    notes.push("Passed over the empty rows or columns around the table.".into());
    let mut index = 0..;
    rewritten(text, |line| {
        let fields = row(line)?;
        if !rows.contains(&index.next()?) {
            return Some(String::new());
        }
        let end = fields.get(columns.end).map_or(usize::MAX, |next| next.0 - 1);
        Some(keeping(line, std::slice::from_ref(&(fields[columns.start].0..end))))
    })
}

/// The rows and columns to keep, given which cells are filled.
fn square_in(cells: &[Vec<bool>]) -> Option<(Range<usize>, Range<usize>)> {
    let (height, width) = (cells.len(), cells.first()?.len());
    if height == width || height == LONGEST_SIDE || cells.iter().any(|row| row.len() != width) {
        return None;
    }
    let span =
        |used: &[bool]| Some(used.iter().position(|&it| it)?..used.iter().rposition(|&it| it)? + 1);
    let used_rows: Vec<bool> = cells.iter().map(|row| row.contains(&true)).collect();
    let used_columns: Vec<bool> = (0..width).map(|it| cells.iter().any(|row| row[it])).collect();
    let (rows, columns) = (span(&used_rows)?, span(&used_columns)?);
    let has_holes = used_rows[rows.clone()].contains(&false);
    if rows.len() == columns.len() && rows.len() > 2 && !has_holes {
        return Some((rows, columns));
    }
    if width == height + 1 && columns.end < width {
        return Some((0..height, 0..height));
    }
    let (above, below, spare) = (rows.start, height - rows.end, height % width);
    match (above, below) {
        _ if height < width || spare == 0 || spare > above + below => None,
        (0, _) => Some(0..height - spare),
        (_, 0) => Some(spare..height),
        _ => (spare == above + below).then_some(rows),
    }
    .map(|rows| (rows, 0..width))
}

/// A line with spaces for all that lies outside these columns, and none at its end.
fn keeping(line: &str, columns: &[Range<usize>]) -> String {
    let is_kept = |column| columns.iter().any(|range| range.contains(&column));
    let kept = (1..).zip(line.chars()).map(|(column, it)| if is_kept(column) { it } else { ' ' });
    kept.collect::<String>().trim_end_matches(' ').into()
}

/// Copies the text only if some line changes.
fn rewritten<'a>(text: &'a str, mut change: impl FnMut(&'a str) -> Option<String>) -> Cow<'a, str> {
    let (mut result, mut copied, mut start) = (String::new(), 0, 0);
    for line in text.split('\n') {
        if let Some(new) = change(line).filter(|new| new != line) {
            result.extend([&text[copied..start], &new]);
            copied = start + line.len();
        }
        start += line.len() + 1;
    }
    if copied == 0 { text.into() } else { (result + &text[copied..]).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_become_plain_where_they_stand() {
        assert_eq!(with_plain_numbers("1.0,\"1.6E+01\",2\n"), "1  ,\"16     \",2\n");
        for other in ["1.5 2.0", "53.0..7.. 1", ".0102 3", "N 1.0", "1.000"] {
            assert_eq!(with_plain_numbers(other), other);
        }
    }

    #[test]
    fn other_columns_are_blanked() {
        let only = |text| only_columns(text, [&["x"], &["y"]]).map_err(|error| error.to_string());
        assert_eq!(only("id;Y;note;x\n7;0,5;\"a;b\";2").unwrap(), "   Y;     x\n  0,5;      2");
        assert_eq!(only("x,y\n1,\n").unwrap_err(), "line 2, column 3: this field is empty");
    }

    #[test]
    fn margins_go_only_where_one_square_can_be_meant() {
        let tidied = |text| without_margins(text, &mut Vec::new()).replace(' ', "");
        assert_eq!(tidied(",,\n,,\n1,,\n,,2"), "\n,,\n1,,\n,,2");
        assert_eq!(tidied("1,,,\n,,,\n,2,,"), "1,,\n,,\n,2,");
        for unclear in [",,\n1,,\n,,2\n,,", ",,\n,1,\n,,", "1,,2\n,3,"] {
            assert_eq!(tidied(unclear), unclear);
        }
    }
}
