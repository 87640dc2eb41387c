//! The forms that only queens are written in: a column for each row, chess squares, and the
//! parameters of CSPLib's completion problem. The others are those of any board.

use itertools::Itertools;

use super::board::{Board, LARGEST_SIZE, MOST_QUEENS};
use crate::engine::words::quoted;
use crate::engine::{Error, Hints, Reading, Result, check_line_count};
use crate::geometry::cell::Cell;
use crate::read::blocks::Dialect;
use crate::read::boards::{Game, List, Own, Pieces, drawn_width, is_drawn, row_and_column};
use crate::read::grid::stand_apart;
use crate::read::line::Line;
use crate::read::lists::Row;
use crate::read::span::Span;

/// Twice what the largest board takes when it is drawn with frames.
const MOST_BYTES: usize = 16 << 20;

static GAME: Game = Game {
    piece: "queen",
    per_row: 1,
    sizes: [1, LARGEST_SIZE],
    smallest_solved: 4,
    least_assumed: 8,
    most_pieces: MOST_QUEENS,
    json_keys: &["queens", "columns", "board", "solutions", "solution", "position"],
    dialect: Dialect {
        pick,
        keywords: &[],
        is_word: |it| is_drawn(it) || is_own_word(it),
        takes_label,
    },
    own_lists,
    lack: "found no queens; write a drawn grid, a list of columns such as 2 4 1 3, or squares such as b4 d5",
};

pub fn boards(text: &str, mut hints: Hints) -> Result<Reading<Board>> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(format!("a file of queens may have {} MB", MOST_BYTES >> 20)));
    }
    check_line_count(text, |line| {
        let is_list =
            line.contains('2') && line.contains('3') && !line.contains(char::is_alphabetic);
        drawn_width(line).or((is_list
            && line.matches(char::is_numeric).count() > 3
            && line.split([' ', ',']).count() != 2)
            .then_some(1))
    })?;
    for (line, text) in (1..).zip(text.lines()) {
        take_parameter(&Line::plain(Span { text, line, column: 1 }), &mut hints)?;
    }
    // CSPLib's remarks begin with `$`.
    let mut remark =
        |line: &Line, _: &mut _| line.span.text.trim_start().starts_with('$').then(Vec::new);
    Ok(GAME.read(text, hints, &mut remark)?.map(|(size, queens)| Board::new(size, queens)))
}

/// Such as `letting n = 8`, which holds for the whole file.
fn take_parameter(line: &Line, hints: &mut Hints) -> Result<()> {
    let Some((label, rest)) = line.labelled() else { return Ok(()) };
    let value = rest.span.words(|c| " \t,;:".contains(c)).exactly_one();
    match (label.to_ascii_lowercase().trim_start_matches("letting").trim(), value) {
        ("n" | "size", Ok(word)) if !word.text.contains(['x', '×']) => {
            let size = GAME.check_size(word.whole()? as usize, word.line)?;
            hints.size = hints.expect_size(size, word.line)?;
        }
        ("diags" | "numdiags", _) => {
            return Err(line
                .span
                .error_on_line("this file lists excluded diagonals, which are not queens"));
        }
        _ => {}
    }
    Ok(())
}

/// `row,column`, or `q1,q2,q3,q4`.
fn pick(names: &[String]) -> Option<Vec<usize>> {
    let first = names
        .iter()
        .position(|name| name == "q0" || name == "q1")
        .filter(|&it| names.len() > it + 3);
    let are_queens = |&it: &usize| names[it..].iter().all(|name| name.starts_with('q'));
    row_and_column(names).or(first.filter(are_queens).map(|it| (it..names.len()).collect()))
}

fn is_own_word(word: &str) -> bool {
    is_gap(word) && !word.is_empty() || square(word).is_some()
}

/// `Answer: 1` and `Time: 10:30` are no boards, but `Row 1: 2` and `Solution: 2413` are.
fn takes_label(label: &str, rest: &Line) -> bool {
    let (first, count) = (rest.words().next().unwrap_or(""), rest.words().take(4).count());
    let is_many =
        count > 3 || count > 1 && !rest.span.text.contains(|c: char| c == ':' || c.is_lowercase());
    let is_digits = first.len() > 3 && first.bytes().all(|it| it.is_ascii_digit() || it == b'-');
    count > 0 && (is_many || is_digits || is_own_word(first) || label.contains(char::is_numeric))
}

fn own_lists(rows: &[Row], hints: Hints, reading: &mut Reading<Pieces>) -> Own {
    let all: Vec<Span> = rows.iter().flat_map(|row| &row.words).copied().collect();
    let longest = rows.iter().map(|row| row.words.len()).max()?;
    let is_grouped = rows.len() > 1 || rows[0].depth > 0 || rows[0].is_record;
    if all.iter().any(|word| square(word.text).is_some()) {
        return Some(vec![squares(&all)]);
    } else if longest == 2 && is_grouped
        || rows.iter().any(|row| row.colons > 0)
        || all.iter().all(Span::is_empty)
    {
        return None;
    }
    let is_alone = |row: &Row| matches!(row.words[..], [word] if word.text.len() < 4);
    let number = |row: &Row| {
        row.label.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok().filter(|_| is_alone(row))
    };
    if let Some(numbers) = rows.iter().map(number).collect::<Option<Vec<u32>>>() {
        // The labels of `Row 1: 2` and `Q2 = 4` count the rows, and begin again with the next board.
        let side = numbers.iter().unique().count();
        let odd = (0..rows.len())
            .find(|&at| numbers[at].checked_sub(numbers[0]) != Some((at % side) as u32));
        let advice = "out of order; list every row in turn, or write pairs such as (3, 1)";
        let boards = all.chunks(side).map(|words| columns(words, hints, reading));
        return Some(
            odd.map_or_else(|| boards.collect(), |at| vec![Err(rows[at].line.is(advice))]),
        );
    }
    // A board on each line, unless one list runs over all lines.
    let mut lists = rows.iter().map(|row| unpacked(&row.words)).collect_vec();
    drop_ids(&mut lists, reading);
    let fits_alone = |(row, words): (&Row, &Vec<Span>)| {
        let is_within =
            |word: &Span| word.text.parse().ok().is_none_or(|it: usize| it <= words.len());
        words.len() > 1 && (row.depth > 0 || row.words.len() == 1 || words.iter().all(is_within))
    };
    let fitting = rows.iter().zip(&lists).filter(|&it| fits_alone(it)).count();
    let is_one_list =
        all.iter().map(|word| word.text).filter(|it| !is_gap(it) && *it != "0").all_unique();
    if fitting == 0 || fitting < rows.len() && is_one_list {
        return Some(vec![columns(&all, hints, reading)]);
    } else if let Some(lone) = lists.iter().find(|words| words.len() == 1) {
        return Some(vec![Err(lone[0].is("alone among lists of columns; write a size as n = 8"))]);
    }
    Some(
        lists
            .iter()
            .flat_map(|it| side_by_side(it))
            .map(|it| columns(&it, hints, reading))
            .collect(),
    )
}

/// The columns of `2413` or `2-4-1-3`.
fn unpacked<'a>(words: &[Span<'a>]) -> Vec<Span<'a>> {
    let is_joint = |c: char| "-–/".contains(c);
    let parts = words.iter().flat_map(|word| word.words(is_joint)).collect_vec();
    let joints = words.iter().map(|word| word.text.matches(['-', '–', '/']).count()).sum::<usize>();
    let is_joined =
        parts.len() > 2 && joints + 1 == parts.len() && parts.iter().all(|it| it.whole().is_ok());
    match words {
        _ if is_joined && (words.len() == 1 || has_each_column(&parts)) => parts,
        [word]
            if (4..=9).contains(&word.text.len())
                && !word.text.contains(|c: char| c == '.' || c.is_alphabetic()) =>
        {
            word.characters().collect()
        }
        _ => words.into(),
    }
}

fn has_each_column(words: &[Span]) -> bool {
    let numbers = words.iter().map(|word| word.whole().unwrap_or(-1)).sorted().collect_vec();
    [0, 1].into_iter().any(|origin| numbers.iter().copied().eq((origin..).take(words.len())))
}

/// First numbers are ids where they rise, and either more lists have each column once without them,
/// or they count three lists that make no sense with them.
fn drop_ids(lists: &mut [Vec<Span>], reading: &mut Reading<Pieces>) {
    let ids = lists.iter().map(|it| it[0].whole().ok().filter(|_| it.len() > 4));
    let Some(ids) = ids.collect::<Option<Vec<i32>>>() else { return };
    let sound = |from: usize| lists.iter().filter(|it| has_each_column(&it[from..])).count();
    let may_be_column = ids.len() == 1 && ids[0] as usize <= lists[0].len();
    let count = ids.len() > 2 && ids.iter().copied().eq((1..).take(ids.len())) && sound(0) == 0;
    if ids.is_sorted_by(|a, b| a < b) && !may_be_column && (sound(1) > sound(0) || count) {
        let first = quoted(lists[0][0].text);
        reading
            .note(format!("The first number of each line, such as {first}, was taken for an id."));
        lists.iter_mut().for_each(|words| drop(words.drain(..1)));
    }
}

/// `2 4 1 3 | 3 1 4 2` is two boards: the groups stand apart, and each has every column once.
fn side_by_side<'a>(words: &[Span<'a>]) -> Vec<Vec<Span<'a>>> {
    let side = words.iter().map(|word| word.text).unique().count();
    let is_board = |it: &[Span]| it.iter().map(|word| word.text).unique().count() == side;
    let are_several = side > 3 && words.chunks(side).all(is_board) && stand_apart(words, side);
    words.chunks(if are_several { side } else { words.len() }).map(Vec::from).collect()
}

/// `b4` or `Qb4` is in column 2 and row 4.
fn square(word: &str) -> Option<Cell> {
    let named = |word: &str| {
        let file = word.chars().next().filter(char::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some(Cell::new(word[1..].parse::<u16>().ok()?.into(), file as i32 - 'a' as i32 + 1))
    };
    named(word).or_else(|| named(word.strip_prefix(['Q', '♛', '♕'])?))
}

fn squares(words: &[Span]) -> Result<List> {
    let form = "chess squares, with the letter as the column and the number as the row";
    let mut list = List::of_cells(words[0].line, form, None, []);
    for &word in words.iter().filter(|word| !word.is_empty()) {
        list.add(square(word.text).ok_or_else(|| word.is("no square such as b4"))?, word);
    }
    Ok(list)
}

fn is_gap(word: &str) -> bool {
    matches!(word, "" | "." | "_" | "-" | "?" | "*" | "-1")
}

fn columns(words: &[Span], hints: Hints, reading: &mut Reading<Pieces>) -> Result<List> {
    let column = |word: &Span| (!is_gap(word.text)).then(|| word.whole()).transpose();
    let columns: Vec<Option<i32>> = words.iter().map(column).try_collect()?;
    let size = hints.size.unwrap_or(0).max(words.len());
    let zeros = columns.iter().filter(|&&column| column == Some(0)).count();
    let reaches_edge = columns.contains(&Some(size as i32));
    let origin = hints.origin.unwrap_or(u8::from(reaches_edge || zeros != 1));
    if hints.origin.is_none() && !reaches_edge && columns.iter().flatten().unique().count() < size {
        reading.assumed_origin = Some(origin);
        reading.note(format!("Columns were taken to count from {origin}."));
    }
    if words.len() > 4 && has_each_column(&words[1..]) && !has_each_column(words) {
        let first = quoted(words[0].text);
        reading.note(format!(
            "The first {first} was read as a row. If it is an id, a size or a bullet, remove it."
        ));
    }
    if origin == 1 && zeros > 0 {
        reading.note("A 0 was read as a row with no queen.".into());
    }
    let mut list = List::of_cells(words[0].line, "a column for each row", Some(size), []);
    for ((row, column), &word) in (1..).zip(columns).zip(words) {
        if let Some(column @ 1..) = column.map(|column| column + 1 - i32::from(origin)) {
            list.add(Cell::new(row, column), word);
        }
    }
    Ok(list)
}
