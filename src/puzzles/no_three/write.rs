//! The forms that a board can be written in. All but the two pictures read back the same.

use std::fmt::Write;

use super::board::Board;
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::Format;
use crate::engine::words::counted;
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;

pub const COLUMN_ALPHABET: &str =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz#$%&@?!()[]<>{}=*+|-/~^_:;,.";

const fn format(name: &'static str, title: &'static str, extension: &'static str) -> Format {
    Format { name, title, extension }
}

pub const FORMATS: &[Format] = &[
    format("grid", "Drawn grid", "txt"),
    format("pairs", "Pairs", "txt"),
    format("flammenkamp", "Flammenkamp's code", "txt"),
    format("rle", "Golly RLE", "rle"),
    format("json", "JSON", "json"),
    format("csv", "CSV", "csv"),
    format("svg", "SVG picture", "svg"),
    format("tikz", "TikZ picture", "tex"),
    crate::sat::export::DIMACS,
];

pub fn board(board: &Board, format: &str) -> Result<String> {
    let size = board.size();
    let lines = |line: &dyn Fn(i32, i32) -> String| -> String {
        board.points().iter().map(|point| line(point.row + 1, point.column + 1) + "\n").collect()
    };
    Ok(match format {
        "grid" => board.drawn(),
        "pairs" => format!(
            "# N={size}, row and column from 1\n{}",
            lines(&|row, column| format!("{row} {column}"))
        ),
        "csv" => format!(
            "row (1-{size}),column (1-{size})\n{}",
            lines(&|row, column| format!("{row},{column}"))
        ),
        "json" => {
            format!("{}\n", serde_json::json!({ "n": size, "origin": 0, "points": board.points() }))
        }
        "flammenkamp" => flammenkamp(board)?,
        "rle" => rle(board),
        "svg" => svg(
            size,
            &lines(&|row, column| format!("    <circle cx=\"{column}\" cy=\"{row}\" r=\"0.32\"/>")),
        ),
        "tikz" => {
            tikz(size, &lines(&|row, column| format!("  \\fill ({column}, {row}) circle (0.32);")))
        }
        _ => unreachable!("{format} is no form of a board"),
    })
}

pub fn class_symbol(class: Class) -> char {
    match class {
        Class::Iden => '.',
        Class::Rot2 => ':',
        Class::Dia1 => '/',
        Class::Ort1 => '-',
        Class::Rot4 => 'o',
        Class::Rct4 => 'c',
        Class::Dia2 => 'x',
        Class::Ort2 => '+',
        Class::Full => '*',
    }
}

fn flammenkamp(board: &Board) -> Result<String> {
    let (size, points, alphabet) = (board.size(), board.points(), COLUMN_ALPHABET.as_bytes());
    if size > alphabet.len() {
        return Err(Error::new(format!(
            "Flammenkamp's code takes sizes up to {}, not {size}",
            alphabet.len()
        )));
    }
    let in_row = |row| points.iter().filter(|point| point.row == row).count();
    if let Some(row) = (0..size as i32).find(|&row| in_row(row) != 2) {
        let (has, row) = (counted(in_row(row), "point"), row + 1);
        return Err(Error::new(format!(
            "Flammenkamp's code needs two points in every row, but row {row} has {has}"
        )));
    }
    let columns = points.iter().map(|point| char::from(alphabet[point.column as usize]));
    Ok([class_symbol(board.class())].into_iter().chain(columns).chain(['\n']).collect())
}

fn rle(board: &Board) -> String {
    const LINE_WIDTH: usize = 70;
    let (mut symbols, mut next) = (Vec::new(), Cell::new(0, 0));
    for &point in board.points() {
        let gaps = point.column - if point.row == next.row { next.column } else { 0 };
        symbols.extend(std::iter::repeat_n('$', (point.row - next.row) as usize));
        symbols.extend(std::iter::repeat_n('b', gaps as usize).chain(['o']));
        next = Cell::new(point.row, point.column + 1);
    }
    symbols.push('!');
    let mut text = format!("x = {0}, y = {0}\n", board.size());
    let mut line_start = text.len();
    for run in symbols.chunk_by(char::eq) {
        let run = if run.len() > 1 { format!("{}{}", run.len(), run[0]) } else { run[0].into() };
        if text.len() - line_start + run.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        }
        text += &run;
    }
    text + "\n"
}

fn svg(size: usize, circles: &str) -> String {
    let rules = (0..=size).fold(String::new(), |mut path, line| {
        let _ = write!(path, "M0.5 {line}.5h{size}M{line}.5 0.5v{size}");
        path
    });
    let (side, pixels) = (size + 1, (32 * size).min(1200));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{pixels}" height="{pixels}">
  <title>No three in line, {size}×{size}</title>
  <rect width="{side}" height="{side}" fill="#fff"/>
  <path d="{rules}" stroke="#c8c8c8" stroke-width="0.03"/>
  <g fill="#1d2430">
{circles}  </g>
</svg>
"##
    )
}

fn tikz(size: usize, circles: &str) -> String {
    let unit = (120.0 / size as f64).min(5.0);
    format!(
        "\\begin{{tikzpicture}}[x={unit:.2}mm, y=-{unit:.2}mm]
  \\foreach \\i in {{0,...,{size}}}
    \\draw[gray!50] (0.5, \\i + 0.5) -- ({size}.5, \\i + 0.5) (\\i + 0.5, 0.5) -- (\\i + 0.5, {size}.5);
{circles}\\end{{tikzpicture}}
"
    )
}
