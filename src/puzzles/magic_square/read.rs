//! Squares in files and pasted text: rows of numbers, as plain text, CSV, a table or JSON.

use itertools::Itertools;

use super::square::{LARGEST_ORDER, SMALLEST_ORDER, Square, number};
use crate::engine::words::grouped;
use crate::engine::{Error, Hints, Reading, Result};
use crate::read::blocks::Dialect;
use crate::read::grid::{self, Style};
use crate::read::json;
use crate::read::span::Span;
use crate::read::squares::{Numbers, Squares};

const LONGEST_TEXT: usize = 1_000_000;

const SQUARES: Squares = Squares {
    style: Style {
        cells: |words| words.to_vec(),
        // A sum in the margin may be larger than any cell.
        value: |cell| {
            value(LARGEST_ORDER, cell).or_else(|why| cell.whole().and(Ok(u8::MAX)).or(Err(why)))
        },
        is_side: is_order,
        is_whole: |count| count.isqrt().pow(2) == count && is_order(count.isqrt()),
        per_row: usize::MAX,
        advice: "a square has 3 to 8 rows of as many numbers, with 0 for an empty cell",
    },
    dialect: Dialect::NUMBERS,
    join_cells: |_| {},
    within: |_| Vec::new(),
    numbers,
    form: "rows of numbers",
    lack: "it holds no square; write a row of numbers on each line",
};

pub fn file(text: &str, hints: Hints) -> Result<Reading<Square>> {
    if text.len() > LONGEST_TEXT {
        let limit = grouped(LONGEST_TEXT);
        return Err(Error::new(format!("it is longer than the limit of {limit} bytes")));
    }
    let reading = SQUARES.read(&json::unwrapped(text, &["square", "position"]), hints)?;
    Ok(reading.map(|cells| Square { order: cells.len().isqrt(), cells }))
}

/// Leaves out margins that hold the sums of the rows and columns, or number them. No magic square
/// has such lines of its own.
fn numbers(grid::Square { side, cells }: grid::Square) -> Result<Numbers> {
    let inner = side - 1;
    let at = |row: usize, column: usize| cells[row * side + column].1.whole().unwrap_or(0) as usize;
    let is_sum = |margin: usize, sum: usize| {
        margin > 0 && (margin == sum || margin == inner * (inner * inner + 1) / 2)
    };
    let without = |margin: usize| if margin == 0 { 1..side } else { 0..inner };
    let has_sums = |&margin: &usize| {
        without(margin).all(|line| {
            is_sum(at(line, margin), without(margin).map(|it| at(line, it)).sum())
                && is_sum(at(margin, line), without(margin).map(|it| at(it, line)).sum())
        })
    };
    let is_numbered = (0..side).all(|line| at(0, line) == line && at(line, 0) == line);
    let margin = [inner, 0].into_iter().find(has_sums).or(is_numbered.then_some(0));
    let margin = margin.filter(|_| is_order(inner));
    let kept = margin.map_or(0..side, without);
    let note = margin.map(|it| {
        format!("Row and column {} were taken for sums or labels, and left out.", it + 1)
    });
    let places = kept.clone().cartesian_product(kept.clone());
    let numbers = places.map(|(row, column)| value(kept.len(), cells[row * side + column].1));
    Ok((numbers.try_collect()?, note))
}

fn is_order(order: usize) -> bool {
    (SMALLEST_ORDER..=LARGEST_ORDER).contains(&order)
}

fn value(order: usize, cell: Span) -> Result<u8> {
    let plain = cell.whole().map_or(cell.text.into(), |whole| whole.to_string());
    number(order, &plain).map_err(|error| cell.error(error))
}
