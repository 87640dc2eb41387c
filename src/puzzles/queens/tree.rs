//! The tree that backtracking walks: a queen for each row, in a cell that no other attacks.
//!
//! Each row is a variable, and its *domain* is its free cells. On 4×4, a queen on (1, 1) leaves row 2
//! the domain {3, 4}. Plain backtracking meets an empty domain only when it gets to that row. Forward
//! checking looks at every row after each queen. Minimum remaining values fills the row with the
//! smallest domain next, so it too meets an empty one at once.

use super::board::Board;
use crate::engine::Random;
use crate::geometry::cell::Cell;

/// A bit for each row, or for each column.
type Set = u128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Placed(Cell),
    /// The newest queen has gone on to the next free cell of its row.
    Shifted(Cell),
    /// With the row that has no free cell.
    DeadEnd(usize),
    TookBack(Cell),
    Complete,
    Exhausted,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NextRow {
    /// Plain backtracking.
    Topmost,
    /// Forward checking.
    EmptyOrTopmost,
    /// Minimum remaining values.
    Tightest,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub queen: Cell,
    /// How many cells were free in its row.
    pub cells: u32,
    untried: Set,
}

#[derive(Clone)]
pub struct Tree {
    placed: Board,
    pub choices: Vec<Choice>,
    open_rows: Set,
    /// For each depth and row, the columns that no queen attacks.
    domains: Vec<Set>,
    pub next_row: NextRow,
    /// Shuffles the columns. Without it they are tried from the left.
    random: Option<Random>,
    pub is_retreating: bool,
}

impl Tree {
    pub fn step(&mut self) -> Move {
        if self.is_retreating {
            let Some(Choice { queen, cells, untried }) = self.choices.pop() else {
                return Move::Exhausted;
            };
            self.open_rows |= 1 << queen.row;
            if untried == 0 {
                return Move::TookBack(queen);
            }
            self.is_retreating = false;
            return Move::Shifted(self.choose(queen.row as usize, untried, cells));
        }
        let Some(row) = self.next_row() else {
            self.retreat();
            return Move::Complete;
        };
        match self.domain_of(row) {
            0 => {
                self.retreat();
                Move::DeadEnd(row)
            }
            free => Move::Placed(self.choose(row, free, free.count_ones())),
        }
    }

    pub fn new(placed: Board, next_row: NextRow, random: Option<Random>) -> Self {
        let size = placed.size();
        let all: Set = (1 << size) - 1;
        let (mut free, mut open_rows, mut clash) = (vec![all; size * (size + 1)], all, false);
        for &queen in placed.queens() {
            clash |= free[queen.row as usize] & 1 << queen.column == 0;
            open_rows &= !(1 << queen.row);
            (0..size).for_each(|row| free[row] &= !attacked_in(row, queen));
            free[queen.row as usize] = 0;
        }
        let choices = Vec::new();
        Self { placed, choices, open_rows, domains: free, next_row, random, is_retreating: clash }
    }

    /// The cells that the next step could put a queen on. A new queen may go in any empty row, and
    /// the one that the search would take comes first.
    pub fn options(&self) -> Vec<Cell> {
        if self.is_retreating {
            return self.choices.last().map(Choice::untried).unwrap_or_default();
        }
        let Some(first) = self.next_row().filter(|&row| self.domain_of(row) != 0) else {
            return Vec::new();
        };
        let rows = [first].into_iter().chain(members(self.open_rows & !(1 << first)));
        rows.flat_map(|row| cells_in(row, self.domain_of(row))).collect()
    }

    /// The step that takes one of the options.
    pub fn step_to(&mut self, queen: Cell) -> Move {
        if std::mem::take(&mut self.is_retreating) {
            let Choice { cells, untried, .. } = self.choices.pop().expect("it had options");
            return Move::Shifted(self.place(queen, untried, cells));
        }
        let free = self.domain_of(queen.row as usize);
        Move::Placed(self.place(queen, free, free.count_ones()))
    }

    /// Each empty row, with the size of its domain.
    pub fn free_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        members(self.open_rows).map(|row| (row, self.domain_of(row).count_ones()))
    }

    /// Leaves all that lies below the newest queen unvisited.
    pub fn retreat(&mut self) {
        self.is_retreating = true;
    }

    /// Places the next row's queen in a column, as if those to its left had been tried. `None`
    /// means that the cell is not free.
    pub fn skip_to(&mut self, column: u64) -> Option<()> {
        let row = self.next_row()?;
        let free = self.domain_of(row);
        let column = members(free).find(|&it| it as u64 == column)?;
        self.choose(row, free >> column << column, free.count_ones());
        Some(())
    }

    fn next_row(&self) -> Option<usize> {
        let mut rows = members(self.open_rows);
        match self.next_row {
            NextRow::Tightest => rows.min_by_key(|&row| self.domain_of(row).count_ones()),
            NextRow::EmptyOrTopmost => rows.min_by_key(|&row| self.domain_of(row) != 0),
            NextRow::Topmost => rows.next(),
        }
    }

    fn choose(&mut self, row: usize, untried: Set, cells: u32) -> Cell {
        let skipped = self.random.as_mut().map_or(0, |it| it.below(untried.count_ones() as usize));
        let column = members(untried).nth(skipped).expect("a cell is untried");
        self.place(Cell::new(row as i32, column as i32), untried, cells)
    }

    #[inline]
    fn place(&mut self, queen: Cell, untried: Set, cells: u32) -> Cell {
        let (size, Cell { row, column }) = (self.placed.size(), queen);
        let (before, after) = self.domains[self.choices.len() * size..].split_at_mut(size);
        self.open_rows &= !(1 << row);
        members(self.open_rows).for_each(|row| after[row] = before[row] & !attacked_in(row, queen));
        self.choices.push(Choice { queen, cells, untried: untried & !(1 << column) });
        queen
    }

    fn domain_of(&self, row: usize) -> Set {
        self.domains[self.choices.len() * self.placed.size() + row]
    }

    pub fn board(&self) -> Board {
        let chosen = self.choices.iter().map(|choice| choice.queen);
        Board::new(self.placed.size(), chosen.chain(self.placed.queens().iter().copied()))
    }

    /// The share of the tree that lies behind, if all branches of a choice were alike.
    pub fn progress(&self) -> f64 {
        self.choices.iter().rev().fold(0.0, |below, choice| {
            let done = choice.cells - 1 - choice.untried.count_ones();
            (f64::from(done) + below) / f64::from(choice.cells)
        })
    }
}

impl Choice {
    pub fn untried(&self) -> Vec<Cell> {
        cells_in(self.queen.row as usize, self.untried).collect()
    }
}

fn cells_in(row: usize, columns: Set) -> impl Iterator<Item = Cell> {
    members(columns).map(move |column| Cell::new(row as i32, column as i32))
}

/// The queen's column, and where its two diagonals cross `row`.
fn attacked_in(row: usize, queen: Cell) -> Set {
    let (column, distance): (Set, _) = (1 << queen.column, queen.row.abs_diff(row as i32));
    column | column << distance | column >> distance
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
