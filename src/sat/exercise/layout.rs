//! The variables that stand for a board: their names, their words and their picture.

use itertools::Itertools;

use crate::engine::{Layer, Mark, Tone};
use crate::geometry::cell::Cell;
use crate::sat::literal::Variable;

/// Its variables go row by row, and within a cell by digit.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: usize,
    /// Such as "queen". With none, each cell holds a digit from 1 to `size`.
    pub piece: Option<&'static str>,
}

impl Layout {
    pub fn variables(self) -> usize {
        self.size * self.size * self.per_cell()
    }

    /// Digits count from 0 here.
    pub fn variable(self, cell: Cell, digit: usize) -> Variable {
        cell.index(self.size) * self.per_cell() + digit
    }

    pub fn cell(self, variable: Variable) -> Cell {
        Cell::from_index(variable / self.per_cell(), self.size)
    }

    /// From 1.
    pub fn digit(self, variable: Variable) -> usize {
        variable % self.per_cell() + 1
    }

    pub fn name(self, variable: Variable) -> String {
        let Cell { row, column } = self.cell(variable);
        match self.piece {
            Some(_) => format!("p_{}_{}", row + 1, column + 1),
            None => format!("p_{}_{}_{}", row + 1, column + 1, self.digit(variable)),
        }
    }

    /// The variable of a name such as `p_1_2`.
    pub fn named(self, name: &str) -> Option<Variable> {
        let numbers: Vec<&str> = name.strip_prefix("p_")?.split('_').collect();
        let from_0 = |it: &&str| it.parse().ok().filter(|it| (1..=self.size).contains(it));
        let fold = |sum, number| Some(sum * self.size + from_0(number)? - 1);
        let variable = numbers.iter().take(3).try_fold(0, fold)?;
        (variable < self.variables() && self.name(variable) == name).then_some(variable)
    }

    /// What to say of a name that looks like one of the board's, and is none.
    pub fn remark(self, name: &str) -> Option<String> {
        let indices = name.strip_prefix(['p', 'P'])?.trim_start_matches(['_', '[']);
        let is_like = indices.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let [first, last] = [0, self.variables() - 1].map(|it| self.name(it));
        (is_like && self.named(name).is_none()).then(|| {
            format!("{name} lies off the board ({first} to {last}), so it counts as a helper")
        })
    }

    /// "a queen stands on (1, 2)", or "(1, 2) is not 3".
    pub fn claim(self, variable: Variable, holds: bool) -> String {
        let (cell, digit) = (self.cell(variable), self.digit(variable));
        match (self.piece, holds) {
            (Some(piece), true) => format!("a {piece} stands on {cell}"),
            (Some(_), false) => format!("{cell} stays empty"),
            (None, true) => format!("{cell} is {digit}"),
            (None, false) => format!("{cell} is not {digit}"),
        }
    }

    /// Draws any pieces at all, even two digits in a cell. They must be in order.
    pub fn layers(self, pieces: &[Variable], given: &[Variable]) -> Vec<Layer> {
        let is_given = |piece: &Variable| given.binary_search(piece).is_ok();
        if self.piece.is_some() {
            let (given, others): (Vec<_>, Vec<_>) = pieces.iter().copied().partition(is_given);
            let marks = |role, label, pieces: Vec<Variable>| {
                Layer::marks(role, label, pieces.into_iter().map(|it| self.cell(it)))
            };
            return vec![
                marks(Mark::Piece, "By your clauses", others),
                marks(Mark::Pin, "Given", given),
            ];
        }
        let tone = |digits: &[Variable]| match digits {
            [only] if is_given(only) => Tone::Given,
            [_] => Tone::Plain,
            _ => Tone::Bad,
        };
        let labels = |(wanted, label): (Tone, &str)| {
            let cells = pieces.chunk_by(|a, b| self.cell(*a) == self.cell(*b));
            let text = |it: &[Variable]| it.iter().map(|&it| self.digit(it)).join(",");
            let cells = cells.filter(|digits| tone(digits) == wanted);
            let (at, texts) =
                cells.map(|it| (<[f64; 2]>::from(self.cell(it[0])), text(it))).unzip();
            Layer::Labels { label: label.into(), tone: wanted, at, texts }
        };
        [(Tone::Given, "Clue"), (Tone::Plain, "By your clauses"), (Tone::Bad, "Several digits")]
            .map(labels)
            .into()
    }

    fn per_cell(self) -> usize {
        if self.piece.is_some() { 1 } else { self.size }
    }
}
