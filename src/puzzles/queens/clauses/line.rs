//! The rows, columns and diagonals that the clauses speak of.

use std::fmt;

use crate::geometry::cell::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Row,
    Column,
    Falling,
    Rising,
}

impl Kind {
    fn direction(self) -> Direction {
        let (down, right) = [(0, 1), (1, 0), (1, 1), (1, -1)][self as usize];
        Direction { down, right }
    }

    /// The kind of line through two different cells that attack each other.
    pub fn between(a: Cell, b: Cell) -> Self {
        let kinds = [Self::Row, Self::Column, Self::Falling, Self::Rising];
        let joins = |kind: &Self| kind.direction() == Direction::between(a, b);
        kinds.into_iter().find(joins).expect("the cells are in line")
    }

    pub fn lines(self, size: usize) -> impl Iterator<Item = Line> {
        let is_first = move |cell: &Cell| !cell.moved(self.direction(), -1).is_on(size);
        Cell::all(size).filter(is_first).map(move |first| Line::through(first, self, size))
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub kind: Kind,
    /// In order.
    pub cells: Vec<Cell>,
}

impl Line {
    pub fn through(cell: Cell, kind: Kind, size: usize) -> Self {
        Self { kind, cells: kind.direction().line_through(cell, size).collect() }
    }

    /// For the names of helper variables.
    pub fn tag(&self, size: usize) -> String {
        let Cell { row, column } = self.cells[0];
        match self.kind {
            Kind::Row => format!("row{}", row + 1),
            Kind::Column => format!("col{}", column + 1),
            Kind::Falling => format!("fall{}", row - column + size as i32),
            Kind::Rising => format!("rise{}", row + column + 1),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.cells[0];
        match self.kind {
            Kind::Row => write!(formatter, "row {}", first.row + 1),
            Kind::Column => write!(formatter, "column {}", first.column + 1),
            Kind::Falling => write!(formatter, "the falling diagonal from {first}"),
            Kind::Rising => write!(formatter, "the rising diagonal from {first}"),
        }
    }
}
