//! What the hints of the puzzles on a grid share.

use serde_json::json;

use crate::engine::words::{capitalised, counted};
use crate::engine::{Layer, Lead, Mark, Peg, Piece, Remark, Stroke, Tone};
use crate::geometry::cell::Cell;

pub fn of_cells(noun: &str, cells: &[Cell]) -> Vec<Peg> {
    let peg = |&cell: &Cell| Peg {
        piece: Piece::on(noun, cell),
        spot: cell.into(),
        place: cell.to_string(),
        value: json!(cell),
    };
    cells.iter().map(peg).collect()
}

pub fn kept_cells(cells: &[Cell], kept: &[bool]) -> Vec<Cell> {
    cells.iter().zip(kept).filter(|&(_, &stays)| stays).map(|(&cell, _)| cell).collect()
}

/// The numbers go row by row, with 0 for an empty cell.
pub fn of_numbers(numbers: &[u8]) -> Vec<Peg> {
    let filled = Cell::all(numbers.len().isqrt()).zip(numbers).filter(|&(_, &number)| number > 0);
    let peg = |(cell, number): (Cell, &u8)| Peg {
        piece: Piece::on(number, cell),
        spot: cell.into(),
        place: cell.to_string(),
        value: json!([cell.row, cell.column, number]),
    };
    filled.map(peg).collect()
}

pub fn kept_numbers(numbers: &[u8], kept: &[bool]) -> Vec<u8> {
    let mut kept = kept.iter();
    let keep = |&number: &u8| if number > 0 && kept.next() == Some(&true) { number } else { 0 };
    numbers.iter().map(keep).collect()
}

/// Lights some cells, which may be a line or a box.
pub fn band(cells: &[Cell]) -> Layer {
    let rows: Vec<&[Cell]> = cells.chunk_by(|a, b| a.row == b.row).collect();
    let is_line = rows.len() == cells.len();
    let paths =
        if is_line { vec![Cell::span(cells)] } else { rows.into_iter().map(Cell::span).collect() };
    Layer::segments(Stroke::Band, "Look here", paths)
}

/// The move that writes a number. `why` follows it in the sentence.
pub fn write(number: u8, cell: Cell, why: &str) -> Remark {
    let (at, texts) = (vec![cell.into()], vec![number.to_string()]);
    let label = Layer::Labels { label: String::new(), tone: Tone::Active, at, texts };
    Remark::new(
        format!("Put {number} on {cell}{why}."),
        vec![Layer::marks(Mark::Active, "Hint", [cell]), label],
    )
}

/// Follows a move that is not forced.
pub const BY_SEARCH: &str = ". A search shows that it works";

/// A row or a column that still needs pieces.
pub struct OpenLine {
    name: String,
    cells: Vec<Cell>,
    noun: &'static str,
    missing: usize,
    free: usize,
}

impl OpenLine {
    /// The one with the fewest free cells to spare, where each must hold `quota` pieces.
    pub fn tightest(
        size: usize,
        (quota, noun): (usize, &'static str),
        pieces: &[Cell],
        is_free: &dyn Fn(Cell) -> bool,
    ) -> Option<Self> {
        // The rows, and then the columns.
        let cell = |line: usize, along: usize| match line.checked_sub(size) {
            None => Cell::new(line as i32, along as i32),
            Some(column) => Cell::new(along as i32, column as i32),
        };
        let mut missing = vec![quota; 2 * size];
        for line in pieces.iter().flat_map(|it| [it.row as usize, size + it.column as usize]) {
            missing[line] = missing[line].saturating_sub(1);
        }
        let free = |line| (0..size).filter(|&along| is_free(cell(line, along))).count();
        let open = (0..2 * size).filter(|&line| missing[line] > 0);
        let line = open.min_by_key(|&line| free(line) + quota - missing[line])?;
        Some(Self {
            name: format!("{} {}", if line < size { "row" } else { "column" }, line % size + 1),
            cells: (0..size).map(|along| cell(line, along)).collect(),
            noun,
            missing: missing[line],
            free: free(line),
        })
    }

    pub fn dead_end(&self) -> Option<Remark> {
        let text = match self.free {
            free if free >= self.missing => return None,
            0 => format!("{} has no free cell", self.name),
            _ => format!("{} has one free cell, and needs two {}s", self.name, self.noun),
        };
        Some(Remark::new(text, vec![band(&self.cells)]))
    }

    /// `next` is the pieces with one of the solution's in this line.
    pub fn lead(&self, pieces: &[Cell], solution: &[Cell]) -> Lead<Vec<Cell>> {
        let Self { name, noun, missing, free, .. } = self;
        let is_new = |cell: &&Cell| solution.contains(cell) && !pieces.contains(cell);
        let cell = *self.cells.iter().find(is_new).expect("a solution fills every line");
        let (name, needs) = (capitalised(name), counted(missing, noun));
        let (look, why) = match free {
            1 => (format!("{name} has one free cell, and still needs a {noun}."), ""),
            _ if free == missing => (format!("{name} has two free cells, and needs both."), ""),
            _ if pieces.is_empty() => {
                (format!("All is open, so start anywhere. {name} needs {needs}."), BY_SEARCH)
            }
            _ => (
                format!(
                    "Look where there is least choice. {name} needs {needs}, and has {free} free cells."
                ),
                BY_SEARCH,
            ),
        };
        let mark = Layer::marks(Mark::Active, "Hint", [cell]);
        Lead {
            look: Remark::new(look, vec![band(&self.cells)]),
            step: Remark::new(format!("Put a {noun} on {cell}{why}."), vec![mark]),
            next: [pieces, &[cell]].concat(),
        }
    }
}

/// The checker's summary of a board that breaks no rule, but is stuck.
pub fn stuck(to_go: usize, noun: &str, dead_end: &Remark) -> String {
    format!("Stuck with {} to go: {}.", counted(to_go, noun), dead_end.text)
}
