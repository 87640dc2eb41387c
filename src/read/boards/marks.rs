//! The symbols of a drawn board, and which of them are pieces.

use itertools::Itertools;

use super::list::List;
use super::{Game, Pieces};
use crate::engine::words::{listed, quoted};
use crate::engine::{Reading, Result};
use crate::geometry::cell::Cell;
use crate::read::grid::{Square, Style, characters, is_flat};
use crate::read::line::truth;
use crate::read::lists::{Row, is_break};
use crate::read::margins::is_ruler;
use crate::read::span::Span;

const GAPS: &str = ".0·_-□⬜";
/// Where two symbols could each be the gap, the earlier one is.
const PIECES: &str = "○⚪oO1xX*#@●•■⬛⚫🔴👑♛♕qQ";

pub const STYLE: Style = Style {
    cells: characters,
    value,
    is_side: |_| true,
    is_whole: |_| false,
    per_row: 0,
    advice: "it must be square",
};

fn value(cell: Span) -> Result<u8> {
    let bit = || {
        truth(cell.text).map(u8::from).or(cell
            .whole()
            .ok()
            .filter(|&it| it <= 1)
            .map(|it| it as u8))
    };
    let value = match cell.text.chars().at_most_one() {
        Ok(symbol) if symbol.is_none_or(|it| GAPS.contains(it)) => Some(0),
        Ok(Some(symbol)) if PIECES.contains(symbol) => {
            PIECES.chars().position(|it| it == symbol).map(|at| at as u8 + 1)
        }
        _ => bit(),
    };
    value.ok_or_else(|| cell.is("neither a gap (.) nor a piece (o or Q)"))
}

pub fn is_drawn(word: &str) -> bool {
    word.chars().all(|c| GAPS.contains(c) || PIECES.contains(c)) || truth(word).is_some()
}

/// The number of cells in a line that is surely a drawn row.
pub fn drawn_width(text: &str) -> Option<usize> {
    let is_bits = text.contains('1') && text.split(is_break).filter(|it| it.len() == 1).count() > 2;
    let is_sure = text.split(is_break).all(is_drawn) && (is_bits || text.contains(['.', 'o', 'Q']));
    is_sure.then(|| text.matches(|c| !is_break(c)).count())
}

/// For each row, whether it is part of a drawing. Lists of numbers may look drawn too, so a drawing
/// needs a piece that is no number, three drawn rows in turn, or a square of gaps and ones.
pub fn drawn_rows(rows: &[Row]) -> Vec<bool> {
    let all = rows.iter().filter(|row| !row.is_rule && !row.is_blank()).collect_vec();
    let cells = all.iter().map(|row| drawn_cells(row, &row.words)).collect_vec();
    let has = |row: &Row, symbols: &str| {
        row.words.iter().any(|it| it.text.contains(|c| c != '1' && symbols.contains(c)))
    };
    let is_row = |at: usize| {
        let numbered = drawn_cells(all[at], &all[at].words[1..]);
        cells[at].max(numbered) > 2 || cells[at] == 1 && all[at].depth > 0
    };
    let has_piece = |at: usize| {
        has(all[at], PIECES)
            && (cells[at] > 1 || is_row(at) || all[at].words[0].text == "Q" && cells[at] == 1)
    };
    let is_drawing = (0..all.len()).any(has_piece)
        || (0..all.len()).map(is_row).tuple_windows().any(|(a, b, c)| a && b && c)
        || match cells[..] {
            [] => false,
            _ if all.iter().zip(&cells).all(|(row, &count)| is_flat(row, count)) => {
                has(all[0], "0.")
            }
            [first, second, ..] => first.min(second) > 1 && has(all[0], "."),
            _ => false,
        };
    let is_mostly_drawn = |row: &Row| {
        let cells = characters(&row.words);
        let foreign = cells.iter().filter(|&&it| value(it).is_err()).count();
        !is_pair(row)
            && 2 * foreign < cells.len()
            && (foreign < 3 || has(row, GAPS) && has(row, PIECES))
    };
    rows.iter()
        .map(|row| is_drawing && (row.is_rule || is_ruler(row) || is_mostly_drawn(row)))
        .collect()
}

/// How many cells the words of a row are, or 0 unless all are drawn.
fn drawn_cells(row: &Row, words: &[Span]) -> usize {
    let cells = characters(words);
    if cells.iter().all(|&it| value(it).is_ok()) && !is_pair(row) { cells.len() } else { 0 }
}

/// `1,,1,` is none, but a spreadsheet's row.
fn is_pair(row: &Row) -> bool {
    let count = row.filled().count();
    let is_sparse = row.words.len() > 3 && row.filled().all(|word| word.text == "1");
    (count == 2 && !is_sparse || count == 2 * row.colons)
        && count > 0
        && row.filled().all(|it| it.whole().is_ok())
}

/// Of two symbols, the gap is the one that crowds the rows. Among more, it is also any that shades a
/// chequered board or is too common for a piece.
pub fn list(Square { side, cells }: Square, game: &Game, reading: &mut Reading<Pieces>) -> List {
    let symbols = cells.iter().unique_by(|cell| cell.0).sorted_by_key(|cell| cell.0).collect_vec();
    let places = |symbols: &[&(u8, Span)]| {
        let places = cells.iter().positions(|cell| symbols.iter().any(|it| it.0 == cell.0));
        places.map(|index| Cell::from_index(index, side)).collect_vec()
    };
    let crowding = |symbols: &[&(u8, Span)]| {
        let places = places(symbols);
        let crowds = places.chunk_by(|a, b| a.row == b.row).any(|row| row.len() > game.per_row);
        crowds.then_some(places.len())
    };
    let has_one_colour = |it| places(&[it]).iter().map(|it| (it.row + it.column) % 2).all_equal();
    let (gaps, pieces): (Vec<_>, Vec<_>) = symbols.iter().partition(|&&symbol| match symbols[..] {
        [first @ (1.., _), second] => {
            (symbol.0 == second.0) == (crowding(&[second]) > crowding(&[first]))
        }
        [first, _, _, ..] if symbol.0 > 0 => {
            places(&[symbol]).len() > game.per_row * side
                || "#■⬛".contains(symbol.1.text) && has_one_colour(symbol) && has_one_colour(first)
        }
        _ => symbol.0 == 0,
    });
    let (is_crowded, has_other_gap) = (crowding(&pieces).is_some(), gaps.iter().any(|it| it.0 > 0));
    let is_clear = symbols.len() == 2 && is_crowded != crowding(&gaps).is_some();
    if has_other_gap && !is_clear || pieces.len() > 1 && is_crowded {
        let [gap, piece] =
            [&gaps, &pieces].map(|all| listed(all.iter().map(|it| quoted(it.1.text)), "or"));
        let gap = if gaps.is_empty() { "Nothing" } else { &gap };
        reading.note(format!("{gap} was read as a gap, and {piece} as a {}.", game.piece));
    }
    List::of_cells(cells[0].1.line, "a drawn grid", Some(side), places(&pieces))
}
