//! Reads sudokus as people write them: drawn with a line for each row, or as a run of 81 cells,
//! wherever that stands.

use itertools::Itertools;

use super::grid::Grid;
use crate::engine::words::counted;
use crate::engine::{Hints, Reading, Result, check_line_count};
use crate::read::blocks::Dialect;
use crate::read::grid::{Square, Style, are_spelled_out, characters};
use crate::read::json;
use crate::read::line::{Kind, Line};
use crate::read::lists::{Row, is_break};
use crate::read::span::Span;
use crate::read::squares::{Numbers, Squares};
use crate::read::table::columns_named;

const CELLS: usize = 81;
/// Stands for pencil marks in brackets.
const MARKS: &str = "…";

const STYLE: Style = Style {
    cells,
    value,
    is_side: |side| matches!(side, 4 | 9),
    is_whole: |count| matches!(count, 16 | CELLS),
    per_row: usize::MAX,
    advice: "a sudoku is 4×4 or 9×9, and a cell's pencil marks are one word",
};

pub fn grids(text: &str, hints: Hints) -> Result<Reading<Grid>> {
    check_line_count(text, |line| {
        let count = line.bytes().filter(|&it| is_cell(it.into())).count();
        let has_clues = line.bytes().any(|it| it.is_ascii_digit() || it == b'.');
        let is_row = matches!(count, 4 | 9 | 16) && !line.contains(char::is_alphabetic);
        (has_clues && (is_row || count >= CELLS)).then_some(if count < 16 { count } else { 1 })
    })?;
    let squares = Squares {
        style: STYLE,
        dialect: Dialect {
            pick: |names| {
                columns_named(names, &[&["puzzle", "puzzles", "quiz", "quizzes", "sudoku"]])
            },
            is_word: |word| word.chars().all(is_cell) || (Dialect::NUMBERS.is_word)(word),
            ..Dialect::NUMBERS
        },
        join_cells: join_marks,
        within: runs,
        numbers,
        form: "a grid",
        lack: "found no sudoku; write 16 or 81 cells, with . or 0 for a blank",
    };
    Ok(squares
        .read(&json::unwrapped(text, &["position", "puzzle", "grid", "board"]), hints)?
        .map(Grid::new))
}

fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | '*' | 'x' | 'X' | '?' | '·' | '-')
}

/// The digits that a cell may yet take.
fn is_pencilled(cell: &Span) -> bool {
    cell.text == MARKS || cell.text.len() > 1 && has_only_digits(cell)
}

fn has_only_digits(word: &Span) -> bool {
    !word.is_empty() && word.text.bytes().all(|it| matches!(it, b'1'..=b'9'))
}

/// Brackets that stand among plain cells, or hold unequal numbers of digits, hold pencil marks.
fn join_marks(rows: &mut [Row]) {
    let length = |row: &Row| row.words.iter().map(|word| word.text.len().max(1)).sum::<usize>();
    for line in rows.chunk_by_mut(|a, b| a.line.line == b.line.line) {
        let is_even = line.iter().map(|row| (row.depth, length(row))).all_equal();
        for row in line.iter_mut().filter(|row| !is_even && row.depth == 1) {
            if row.words.iter().all(has_only_digits) && (!row.is_square || length(row) > 1) {
                row.words = vec![Span { text: MARKS, ..row.words[0] }];
            }
        }
    }
}

/// With a word for each cell, one of several digits holds pencil marks.
fn cells<'a>(words: &[Span<'a>]) -> Vec<Span<'a>> {
    let cells = characters(words);
    let words: Vec<Span> = words
        .iter()
        .copied()
        .filter(|word| word.text.contains(is_cell) || word.text == MARKS)
        .collect();
    let is_one_cell = |word: &Span| is_pencilled(word) || word.text.chars().count() == 1;
    let is_small = words.len() == 4
        && cells.len() != 9
        && !words.iter().any(|it| it.text.contains(['5', '6', '7', '8', '9']));
    let has_marks = (words.len() == 9 || is_small) && words.iter().all(is_one_cell);
    let has_more = words.len() < cells.len()
        && cells.len() != words.len().pow(2)
        && words.iter().any(is_pencilled);
    if has_marks && has_more && !are_spelled_out(&words) { words } else { cells }
}

fn value(cell: Span) -> Result<u8> {
    match cell.text.as_bytes() {
        [digit @ b'0'..=b'9'] => Ok(digit - b'0'),
        b"None" | b"null" => Ok(0),
        _ if is_pencilled(&cell)
            || cell.text.chars().at_most_one().is_ok_and(|it| it.is_none_or(is_cell)) =>
        {
            Ok(0)
        }
        _ => cell
            .whole()
            .ok()
            .and_then(|it| it.try_into().ok())
            .ok_or_else(|| cell.is("no digit and no blank")),
    }
}

/// Collections put an id, a rating or the solution beside a puzzle.
fn runs<'a>(line: &Line<'a>) -> Vec<Result<Square<'a>>> {
    const LONGER_THAN_AN_ID: usize = 36;
    let length = |run: &Span| run.text.chars().count();
    // In an address or a sentence, a run may touch a dash or a full stop.
    let trimmed = |run: Span<'a>| {
        let narrow = || run.trimmed(|c| c != '.' && !c.is_ascii_digit());
        let digits = || {
            run.words(|c| !c.is_ascii_digit())
                .find(|it| it.text.len() == CELLS && it.text.contains('0'))
        };
        let ends_sentence = length(&run) == CELLS + 1
            && run.text.ends_with('.')
            && (line.is_prose() || has_only_digits(&run.trimmed(|c| c == '.')));
        match length(&run) {
            CELLS => run,
            _ if ends_sentence => run.split_at(run.text.len() - 1).0,
            _ => Some(narrow()).filter(|it| length(it) == CELLS).or_else(digits).unwrap_or(run),
        }
    };
    let is_run = |it: &Span| {
        it.text.len() > LONGER_THAN_AN_ID
            && (it.text.contains(char::is_numeric) || it.text.starts_with('.'))
    };
    let runs = line.span.words(|c| !is_cell(c)).filter(is_run).map(trimmed);
    let (whole, others): (Vec<_>, Vec<_>) = runs.partition(|run| length(run) == CELLS);
    let (solved, puzzles): (Vec<_>, Vec<_>) = whole.into_iter().partition(has_only_digits);
    let is_parted = || {
        solved.is_empty() && line.span.text.matches(is_cell).count() == CELLS && !line.is_prose()
    };
    if matches!(line.kind, Kind::Comment | Kind::Heading) {
        Vec::new()
    } else if let Some(run) = others.first().filter(|_| puzzles.is_empty() && !is_parted()) {
        let mistyped =
            line.span.words(is_break).find(|it| length(it) == CELLS && !has_only_digits(it));
        let found = counted(length(run), "cell");
        let fault = run.error(format!(
            "found {found} in a run, where a puzzle has {CELLS} and no pencil marks"
        ));
        vec![mistyped.map_or(Err(fault), |it| STYLE.square(it.characters()))]
    } else {
        let kept = if puzzles.is_empty() { solved } else { puzzles };
        kept.into_iter().map(|run| STYLE.square(run.characters())).collect()
    }
}

fn numbers(Square { side, cells }: Square) -> Result<Numbers> {
    if let Some((digit, cell)) = cells.iter().find(|cell| usize::from(cell.0) > side) {
        return Err(cell.error(format!("{digit} is too large for a {side}×{side} grid")));
    }
    let has_marks = cells.iter().any(|cell| is_pencilled(&cell.1));
    let note = has_marks
        .then(|| "Cells with pencil marks, such as 278 or {1}, were read as blank.".into());
    Ok((cells.iter().map(|cell| cell.0).collect(), note))
}
