//! The forms that only this puzzle is written in: Flammenkamp's code, RLE, and a board to a record,
//! with each row's two columns. The others are those of any board.

mod flammenkamp;
mod rle;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::board::{Board, LARGEST_SIZE, MOST_POINTS, SMALLEST_SIZE};
use crate::engine::{Hints, Reading, Result, check_line_count};
use crate::geometry::cell::Cell;
use crate::read::blocks::Dialect;
use crate::read::boards::{
    Game, List, Own, Pieces, drawn_width, is_drawn, not_a_pair, row_and_column,
};
use crate::read::line::Kind;
use crate::read::lists::Row;

static GAME: Game = Game {
    piece: "point",
    per_row: 2,
    sizes: [SMALLEST_SIZE, LARGEST_SIZE],
    smallest_solved: SMALLEST_SIZE,
    least_assumed: SMALLEST_SIZE,
    most_pieces: MOST_POINTS,
    // The last two are what `pegboard solve` and `check` print.
    json_keys: &["points", "coordinates", "solution", "position"],
    dialect: Dialect {
        pick: |names| row_and_column(names).or_else(|| two_for_each_row(names)),
        keywords: &[],
        is_word: is_drawn,
        takes_label: |_, _| false,
    },
    own_lists,
    lack: "no board found: expected a drawn grid, pairs of row and column, Flammenkamp's code, RLE, \
           CSV, or JSON with \"points\"",
};

pub fn boards(text: &str, hints: Hints) -> Result<Reading<Board>> {
    check_line_count(text, |line| {
        let is_record = line.starts_with(char::is_numeric) && line.matches(',').nth(5).is_some();
        let is_whole = is_record || line.ends_with("o!") || flammenkamp::looks_whole(line);
        drawn_width(line).or(is_whole.then_some(1))
    })?;
    let (mut runs, mut has_codes) = (rle::Runs::default(), false);
    let reading = GAME.read(text, hints, &mut |line, reading| {
        let span = Some(line.span).filter(|_| line.kind == Kind::Plain)?;
        if let Some(taken) = runs.take(span, hints).transpose() {
            return Some(
                taken.map_or_else(|it| vec![Err(it)], |it| it.into_iter().map(Ok).collect()),
            );
        }
        let code = flammenkamp::list(span, has_codes, reading).transpose()?;
        has_codes |= code.is_ok();
        Some(vec![code])
    });
    runs.expect_closed()?;
    Ok(reading?.map(|(size, points)| Board::new(size, points)))
}

/// The fields `r0c1`, `r0c2`, `r1c1` and so on, by row.
fn two_for_each_row(names: &[String]) -> Option<Vec<usize>> {
    let row = |name: &str| name.strip_prefix('r')?.split_once('c')?.0.parse::<u8>().ok();
    let fields =
        (0..names.len()).filter_map(|it| Some((row(&names[it])?, it))).sorted().collect_vec();
    let are_pairs = fields.chunk_by(|a, b| a.0 == b.0).all(|row| row.len() == 2);
    (are_pairs && fields.len() >= 4).then(|| fields.into_iter().map(|it| it.1).collect())
}

fn own_lists(rows: &[Row], hints: Hints, _: &mut Reading<Pieces>) -> Own {
    if rows.iter().any(|row| columns_start(row).is_some()) {
        return Some(rows.iter().map(record).collect());
    }
    two_by_two(rows).filter(|_| hints.origin.is_none() && hints.size <= Some(2)).map(|it| vec![it])
}

/// With no heading, a record begins with the size.
fn columns_start(row: &Row) -> Option<usize> {
    let count = row.words.len();
    let has_size =
        count > 4 && row.words[0].whole().is_ok_and(|size| 2 * size as usize + 1 == count);
    if row.is_record && count > 3 && count.is_multiple_of(2) {
        Some(0)
    } else {
        has_size.then_some(1)
    }
}

/// The rows take the origin of the columns.
fn record(row: &Row) -> Result<List> {
    let words = &row.words[columns_start(row).ok_or_else(|| not_a_pair(row))?..];
    let columns: Vec<i32> = words.iter().map(|word| word.whole()).try_collect()?;
    let origin = u8::from(!columns.contains(&0));
    let form = "CSV with two columns for each row";
    let mut list = List::of_cells(words[0].line, form, Some(words.len() / 2), []);
    list.origin = Some(origin);
    for ((index, column), &word) in (0..).zip(columns).zip(words) {
        list.add(Cell::new(index / 2 + i32::from(origin), column), word);
    }
    Ok(list)
}

/// Two lines of two digits, all 0 or 1, may be a 2×2 grid or two pairs.
fn two_by_two(rows: &[Row]) -> Option<Result<List>> {
    let [a, b] =
        [rows.first()?, rows.get(1)?].map(|row| row.words.iter().map(|it| it.text).join(""));
    let (bits, first) = (format!("{a}{b}"), rows[0].words[0]);
    let is_bare = rows[0].depth == 0 && !rows[0].is_record;
    if rows.len() != 2
        || [a.len(), b.len()] != [2, 2]
        || bits.contains(|c| c != '0' && c != '1')
        || !is_bare && a != b
    {
        return None;
    } else if a != b && bits != "0110" && rows[0].words.len() == 2 {
        let doubt = "this could be a 2×2 grid or two pairs; draw a grid with . and o, or put pairs in round brackets";
        return Some(Err(first.error_on_line(doubt)));
    }
    let points = bits.match_indices('1').map(|(index, _)| Cell::from_index(index, 2));
    Some(Ok(List::of_cells(first.line, "a drawn grid", Some(2), points)))
}
