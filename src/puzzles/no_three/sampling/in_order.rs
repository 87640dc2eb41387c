//! Goes through Method C's whole space, in the order of a dictionary.
//!
//! As a tree, it has a level for each row, and a board at each leaf. The leaves are tallied by how
//! many columns rows 1 and 2 share, which on 4×4 gives the essay's 6 + 48 + 36 = 90.

use itertools::Itertools;

use super::three_in_line;
use crate::engine::words::listed;
use crate::engine::{Branch, Code, Event, Wording};
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::Board;

/// By the number of shared columns.
const SHARING: [&str; 3] = [
    "row 2 shares no column with row 1",
    "row 2 shares one column with row 1",
    "row 2 shares both columns with row 1",
];

#[derive(Clone)]
pub struct InOrder {
    pins: Board,
    /// The row of each missing point, in order.
    rows: Vec<i32>,
    /// How many points each column still needs.
    needs: Vec<u8>,
    placed: Vec<Cell>,
    /// How many of them the board before had too.
    kept: usize,
    has_begun: bool,
}

impl InOrder {
    /// `rows` and `columns` name a line once for each point that it needs.
    pub fn new(pins: Board, rows: Vec<i32>, columns: &[i32]) -> Self {
        let mut needs = vec![0; pins.size()];
        columns.iter().for_each(|&column| needs[column as usize] += 1);
        Self { pins, rows, needs, placed: Vec::new(), kept: 0, has_begun: false }
    }

    /// Adds the next board's points. Returns false after the last.
    pub fn next(&mut self, points: &mut Vec<Cell>) -> bool {
        self.kept = self.placed.len();
        let mut first_column =
            if std::mem::replace(&mut self.has_begun, true) { self.take_back() } else { Some(0) };
        while let Some(first) = first_column {
            let Some(&row) = self.rows.get(self.placed.len()) else {
                points.extend(&self.placed);
                return true;
            };
            // A row's second point lies to the right of its first.
            let first = match self.placed.last() {
                Some(last) if last.row == row => first.max(last.column + 1),
                _ => first,
            };
            let is_open =
                |cell: &Cell| self.needs[cell.column as usize] > 0 && !self.pins.has(*cell);
            let mut cells = (first..self.needs.len() as i32).map(|column| Cell::new(row, column));
            first_column = match cells.find(is_open) {
                Some(cell) => {
                    self.needs[cell.column as usize] -= 1;
                    self.placed.push(cell);
                    Some(0)
                }
                None => self.take_back(),
            };
        }
        false
    }

    /// Removes the last point, and gives the column after its own.
    fn take_back(&mut self) -> Option<i32> {
        let last = self.placed.pop()?;
        self.needs[last.column as usize] += 1;
        self.kept = self.kept.min(self.placed.len());
        Some(last.column + 1)
    }

    /// The rows in which the last board differs from the one before, and how it fared.
    pub fn events(&self, report: &mut dyn FnMut(Event)) {
        for row in self.placed[self.kept..].iter().map(|cell| cell.row).dedup() {
            let code = self.code(row, &columns_in(row, &self.placed));
            report(Event::Decided(Branch { level: row as usize + 1, code }));
        }
        let is_spoiled = three_in_line(&[self.pins.points(), &self.placed].concat()).is_some();
        report(if is_spoiled { Event::DeadEnd } else { Event::Solved });
        report(Event::Tallied(SHARING[self.shared_with_top_row(&self.columns_of(1))]));
    }

    /// The later ways to fill a row, in the columns that the rows above leave open.
    pub fn untried(&self, level: usize) -> Vec<Code> {
        let row = level as i32 - 1;
        let taken = columns_in(row, &self.placed);
        let is_open = |&column: &i32| {
            let is_freed = self.placed.iter().any(|it| it.row >= row && it.column == column);
            is_freed && !self.pins.has(Cell::new(row, column))
        };
        let open: Vec<i32> = (0..self.needs.len() as i32).filter(is_open).collect();
        let ways = open.iter().flat_map(|&a| open.iter().map(move |&b| [a, b]));
        let is_way = |[a, b]: &[i32; 2]| if taken.len() == 2 { a < b } else { a == b };
        let later = ways.filter(is_way).filter(|way| way[..taken.len()] > taken[..]);
        later.map(|way| self.code(row, &way[..taken.len()])).collect()
    }

    /// Its bytes are the row, its two columns with any pin, and what it shares with the top row.
    fn code(&self, row: i32, placed: &[i32]) -> Code {
        let columns = [&columns_in(row, self.pins.points()), placed].concat();
        let (left, right) = (columns[0].min(columns[1]), columns[0].max(columns[1]));
        let shared = self.shared_with_top_row(&columns) as i32;
        u32::from_le_bytes([row, left, right, shared].map(|part| part as u8)).into()
    }

    fn columns_of(&self, row: i32) -> Vec<i32> {
        [columns_in(row, self.pins.points()), columns_in(row, &self.placed)].concat()
    }

    fn shared_with_top_row(&self, columns: &[i32]) -> usize {
        self.columns_of(0).iter().filter(|column| columns.contains(column)).count()
    }
}

pub fn wording(code: Code) -> Wording {
    let [row, left, right, shared, ..] = code.to_le_bytes();
    let (group, columns) = (format!("row {}", row + 1), [left + 1, right + 1]);
    let mut words = format!("columns {} in {group}", listed(columns, "and"));
    if row == 1 {
        words += &format!(", so {}", SHARING[usize::from(shared)]);
    }
    Wording { label: columns.iter().join(","), group, words, ..Wording::default() }
}

fn columns_in(row: i32, cells: &[Cell]) -> Vec<i32> {
    cells.iter().filter(|cell| cell.row == row).map(|cell| cell.column).collect()
}
