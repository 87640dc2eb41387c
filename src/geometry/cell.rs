//! Cells of a grid, and the straight lines through them.

use std::fmt;

use itertools::Itertools;
use num_integer::Integer;
use serde::{Deserialize, Serialize};

use crate::engine::Wording;

/// Counted from 0, and shown to people from 1. Cells sort row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// Every cell of a board, row by row.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        (0..size * size).map(move |index| Self::from_index(index, size))
    }

    pub fn from_index(index: usize, size: usize) -> Self {
        Self::new((index / size) as i32, (index % size) as i32)
    }

    /// The cell under a `[row, column]` spot, if that is on the board.
    pub fn under([row, column]: [f64; 2], size: usize) -> Option<Self> {
        Some(Self::new(row.round() as i32, column.round() as i32)).filter(|cell| cell.is_on(size))
    }

    /// Reads one item of a link's list: `row:column`, from 1.
    pub fn from_link(item: &str) -> Option<Self> {
        let from_one = |text: &str| Some(i32::from(text.trim().parse::<u16>().ok()?) - 1);
        let (row, column) = item.split_once(':')?;
        Some(Self::new(from_one(row)?, from_one(column)?))
    }

    /// `(1:2,1:6)`, or nothing where there are no cells.
    pub fn list_to_link(cells: &[Self]) -> String {
        let item = |cell: &Self| format!("{}:{}", cell.row + 1, cell.column + 1);
        if cells.is_empty() {
            String::new()
        } else {
            format!("({})", cells.iter().map(item).join(","))
        }
    }

    /// `r2c3`, as the key of an option.
    pub fn key(self) -> String {
        format!("r{}c{}", self.row + 1, self.column + 1)
    }

    /// The option to write a number in this cell.
    pub fn holding(self, number: u8) -> Wording {
        Wording {
            key: format!("{}-{number}", self.key()),
            label: number.to_string(),
            group: self.to_string(),
            words: format!("{number} in {self}"),
            at: vec![self.into()],
        }
    }

    /// The segment between the outermost of some cells in line.
    pub fn span(line: &[Self]) -> Vec<[f64; 2]> {
        [line.iter().min(), line.iter().max()]
            .into_iter()
            .flatten()
            .map(|&cell| cell.into())
            .collect()
    }

    pub fn index(self, size: usize) -> usize {
        self.row as usize * size + self.column as usize
    }

    pub fn is_on(self, size: usize) -> bool {
        (self.row as u32) < size as u32 && (self.column as u32) < size as u32
    }

    pub fn moved(self, step: Direction, times: i32) -> Self {
        Self::new(self.row + times * step.down, self.column + times * step.right)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row + 1, self.column + 1)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, column]: [i32; 2]) -> Self {
        Self::new(row, column)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl From<Cell> for [f64; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row.into(), cell.column.into()]
    }
}

/// The step from one cell of a line to the next, in the order in which cells sort.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction {
    pub down: i32,
    pub right: i32,
}

impl Direction {
    /// The cells must differ.
    pub fn between(a: Cell, b: Cell) -> Self {
        let (first, last) = (a.min(b), a.max(b));
        let (down, right) = (last.row - first.row, last.column - first.column);
        let divisor = down.gcd(&right);
        Self { down: down / divisor, right: right / divisor }
    }

    pub fn is_slanted(self) -> bool {
        self.down != 0 && self.right != 0
    }

    /// The cells of the board on the line through `cell`, in order.
    pub fn line_through(self, cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
        let mut first = cell;
        while first.moved(self, -1).is_on(size) {
            first = first.moved(self, -1);
        }
        (0..).map(move |times| first.moved(self, times)).take_while(move |cell| cell.is_on(size))
    }
}
