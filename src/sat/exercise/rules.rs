//! A puzzle's rules as counts: each row has at least one queen, each diagonal at most one.

use itertools::Itertools;

use super::Layout;
use crate::engine::words::{counted, listed};
use crate::geometry::cell::Cell;
use crate::sat::literal::{Literal, Variable};

/// One family of clauses.
pub struct Rule {
    pub name: &'static str,
    pub title: &'static str,
    pub groups: Vec<Group>,
    /// How many pieces each group has: at least, or else at most.
    pub count: usize,
    pub is_least: bool,
    /// Whether its groups part all the variables, so that a solution has just `count` in each.
    pub is_exact: bool,
}

#[derive(Clone)]
pub struct Group {
    /// Such as "row 3".
    pub place: String,
    pub variables: Vec<Variable>,
}

impl Rule {
    pub fn at_most(count: usize, groups: Vec<Group>, [name, title]: [&'static str; 2]) -> Self {
        Self { name, title, groups, count, is_least: false, is_exact: false }
    }

    /// At least and at most. The first is named as the second, after `fill-`.
    pub fn exactly(
        count: usize,
        groups: Vec<Group>,
        [least, most]: [[&'static str; 2]; 2],
    ) -> [Self; 2] {
        let exact = |words| Self { is_exact: true, ..Self::at_most(count, groups.clone(), words) };
        // Two pieces that clash make a plainer counterexample than one that is missing.
        [exact(most), Self { is_least: true, ..exact(least) }]
    }

    /// Whether the two bound the same groups from below and above.
    pub fn is_partner_of(&self, other: &Self) -> bool {
        let stem = |rule: &Self| rule.name.trim_start_matches("fill-");
        self.name != other.name && stem(self) == stem(other)
    }

    /// Each with the number of its group. Of any `count + 1` pieces one is missing or, with
    /// `count - 1` left out, one of the rest is there.
    pub fn clauses(&self) -> impl Iterator<Item = (usize, Vec<Literal>)> {
        self.groups.iter().enumerate().flat_map(move |(number, Group { variables, .. })| {
            let length = match self.is_least {
                true => variables.len() + 1 - self.count,
                false => self.count + 1,
            };
            let literals = variables.iter().map(|&it| Literal::new(it, self.is_least));
            literals.combinations(length).map(move |clause| (number, clause))
        })
    }
}

impl Group {
    pub fn of_cells(board: Layout, place: String, cells: impl Iterator<Item = Cell>) -> Self {
        Self { place, variables: cells.map(|cell| board.variable(cell, 0)).collect() }
    }

    /// "row 3 has 2 queens, on (3, 1) and (3, 4)". `held` are those of its pieces that are there.
    pub fn in_words(&self, board: Layout, held: &[Variable]) -> String {
        let Self { place, variables } = self;
        let cells = listed(held.iter().map(|&it| board.cell(it)), "and");
        let digit = board.digit(variables[0]);
        let is_one_cell = variables.iter().map(|&it| board.cell(it)).all_equal();
        match (board.piece, held.len()) {
            (Some(piece), 0) => format!("{place} has no {piece}"),
            (Some(piece), count) => format!("{place} has {}, on {cells}", counted(count, piece)),
            (None, 0) if is_one_cell => format!("{place} has no digit"),
            (None, count) if is_one_cell => {
                let digits = listed(held.iter().map(|&it| board.digit(it)), "and");
                format!("{place} holds {count} digits, {digits}")
            }
            (None, 0) => format!("{place} has no {digit}"),
            (None, _) => format!("{place} has {digit} more than once, in {cells}"),
        }
    }
}

pub fn rows(board: Layout) -> Vec<Group> {
    lines(board, "row", Cell::new)
}

pub fn columns(board: Layout) -> Vec<Group> {
    lines(board, "column", |column, row| Cell::new(row, column))
}

fn lines(board: Layout, kind: &str, cell: fn(i32, i32) -> Cell) -> Vec<Group> {
    let along = 0..board.size as i32;
    let line = |number| {
        let cells = along.clone().map(|place| cell(number, place));
        Group::of_cells(board, format!("{kind} {}", number + 1), cells)
    };
    along.clone().map(line).collect()
}
