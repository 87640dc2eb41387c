//! Numbers that stand around the data and are no part of it: a size above, numbers that count the
//! rows or columns, and totals below. Whatever is left out is quoted, or gets a note.

use itertools::Itertools;

use super::line::is_name;
use super::lists::Row;
use super::span::Span;
use crate::engine::text::real;
use crate::engine::words::quoted;
use crate::engine::{Reading, Titles};

pub const ROWS_ARE_NUMBERED: &str = "The numbers that count the rows or columns were left out.";

fn numbers(words: &[Span]) -> Option<Vec<f64>> {
    words.iter().map(|word| real(&word.text.replace(',', "."))).collect()
}

/// Skips `4`, or `4 4`, at the start or after a blank line, where the next row has so many cells.
pub fn drop_size_lines(rows: &mut Vec<Row>, titles: &mut Titles) {
    let is_size = |(at, row): (usize, &Row)| {
        let size = numbers(Some(&row.words).filter(|it| it.len() <= 2)?)?
            .into_iter()
            .all_equal_value()
            .ok()? as usize;
        let next = &rows[at + 1..].iter().find(|it| !it.is_rule)?.words;
        let symbols = next.iter().map(|word| word.text.chars().count()).sum();
        let is_first = row.depth == 0 && !row.is_record && (at == 0 || row.follows_blank);
        let is_wide = next.len() > 2 || next.len() == 1 && (at == 0 || size > 3);
        (is_first && is_wide && size > 2 && [next.len(), symbols].contains(&size)).then_some(at)
    };
    let sizes = rows.iter().enumerate().filter_map(is_size).collect_vec();
    for &at in &sizes {
        rows[at].skip(titles);
        rows[at].words.clear();
    }
    rows.retain(|row| !row.words.is_empty());
}

/// The place of `3` or `c` in its sequence.
fn place(word: &Span) -> Option<i64> {
    let letter = || i64::from_str_radix(word.text, 36).ok().filter(|_| word.text.len() == 1);
    word.text.parse::<u32>().ok().map(i64::from).or_else(|| letter().map(|it| it - 9))
}

/// The numbers of the columns, above or below a drawing.
pub fn is_ruler(row: &Row) -> bool {
    let places: Option<Vec<i64>> = row.filled().map(place).collect();
    places.is_some_and(|it| {
        it.len() > 2 && it[0] <= 1 && it.iter().copied().eq((it[0]..).take(it.len()))
    })
}

/// Drops the rows' first words, and the same at their ends, if they count the rows. They may count
/// down, and begin again.
pub fn drop_row_numbers(rows: &mut Vec<Row>) -> bool {
    let may_be_numbered = |row: &Row| row.depth == 0 && !row.is_rule && !row.is_blank();
    let places = rows.iter().filter(|row| may_be_numbered(row)).map(|row| place(&row.words[0]));
    let are_counting = places.collect::<Option<Vec<i64>>>().is_some_and(|it| {
        let is_next =
            |pair: &[i64]| pair[1] == it[0] || pair[1] - pair[0] == (it[1] - it[0]).signum();
        it.len() > 2 && it[0] != it[1] && it[0] != it[2] && it.windows(2).all(is_next)
    });
    let is_repeated = rows
        .iter()
        .filter(|row| may_be_numbered(row))
        .all(|row| matches!(row.words[..], [first, _, _, .., last] if first.text == last.text));
    for row in rows.iter_mut().filter(|row| are_counting && may_be_numbered(row)) {
        row.words.remove(0);
        row.words.pop_if(|_| is_repeated);
    }
    rows.retain(|row| !row.words.is_empty());
    are_counting
}

/// Leaves rows that may be pairs without the names or ids before them, and without a total below.
/// Where a heading has stated what they are, none of them is a total.
pub fn trim_pairs<P>(rows: &mut Vec<Row>, is_stated: bool, reading: &mut Reading<P>) {
    rows.retain(|row| !row.is_rule && !row.is_blank());
    for row in rows.iter_mut().filter(|row| !row.is_record && row.filled().next().is_some()) {
        row.words.retain(|word| word.text != "->");
        while row.words.pop_if(|word| word.is_empty()).is_some() {}
        row.words.drain(..row.words.iter().take_while(|word| word.is_empty()).count());
        if matches!(row.words[..], [name, x, _] if is_name(name.text) && !x.text.contains(char::is_alphabetic))
        {
            row.words.remove(0);
        }
    }
    rows.retain(|row| !row.words.is_empty());
    if rows.iter().all(|row| row.words.len() == 3) && drop_row_numbers(rows) {
        reading.note(ROWS_ARE_NUMBERED.into());
    }
    let mut tally = Tally::default();
    rows.retain(|row| {
        let is_total =
            !is_stated && row.depth == 0 && row.words.len() == 2 && tally.take(&row.words, false);
        if is_total {
            row.skip(&mut reading.titles);
        } else if std::mem::take(&mut tally.is_in_doubt) {
            let text = quoted(row.line.text);
            reading.note(format!("{text} was read as a pair. If it is a total, remove it."));
        }
        !is_total
    });
}

/// Skips a first line that gives the number of the pairs below it, their board's size, or both, and
/// gives that size. Two such numbers may also be a pair, unless the board is `full` without it.
pub fn size_above<P>(
    rows: &mut Vec<Row>,
    full: impl Fn(f64) -> f64,
    reading: &mut Reading<P>,
) -> Option<usize> {
    let (first, rest) = rows.split_first().filter(|it| it.0.depth == 0 && !it.0.is_record)?;
    let pairs = rest.iter().map(|row| numbers(&row.words).filter(|it| it.len() == 2));
    let largest = pairs.collect::<Option<Vec<_>>>()?.concat().into_iter().reduce(f64::max)?;
    let count = rest.len() as f64;
    let size = match numbers(&first.words)?[..] {
        [number] if number == count && (full(number) != count || number < largest) => None,
        [size] if size >= largest => Some(size),
        [size, same] if same == size && size >= largest && count == full(size) && count > size => {
            Some(size)
        }
        [size, number] | [number, size] if number == count && size >= largest && count > 2.0 => {
            if count != full(size) || size == count && size > largest {
                let text = quoted(first.line.text);
                reading
                    .note(format!("{text} was read as a pair. If it gives the size, remove it."));
                return None;
            }
            Some(size)
        }
        _ => return None,
    };
    rows.remove(0).skip(&mut reading.titles);
    size.map(|it| it as usize)
}

/// The rows of a table so far.
#[derive(Default)]
pub struct Tally {
    sums: Vec<f64>,
    count: f64,
    largest: f64,
    /// Whether the last row held the sums, and yet was too near to be surely a total.
    is_in_doubt: bool,
}

impl Tally {
    /// Adds a row, unless it is a total. That holds the sums and lies far beyond the others; with a
    /// name such as `sum`, either will do.
    pub fn take(&mut self, fields: &[Span], is_named: bool) -> bool {
        let Some(numbers) = numbers(fields) else { return is_named && fields.len() > 1 };
        self.sums.resize(numbers.len(), 0.0);
        let largest = numbers.iter().copied().fold(0.0, f64::max);
        let is_far =
            self.count > 3.0 && largest > self.largest + 2.0 && largest >= 2.0 * self.largest;
        let adds_up = self.count > 0.0
            && numbers.iter().zip(&self.sums).all(|(it, sum)| (it - sum).abs() < 1e-6);
        let counts = numbers.iter().all(|&it| it == self.count && it > self.largest);
        let is_total = adds_up && is_far || is_named && (adds_up || is_far || counts);
        self.is_in_doubt = adds_up && !is_total && self.count > 2.0 && largest > self.largest + 1.0;
        if !is_total {
            self.sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
            (self.count, self.largest) = (self.count + 1.0, self.largest.max(largest));
        }
        is_total
    }
}
