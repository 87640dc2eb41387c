//! The rules of sudoku, for marking a learner's encoding.

use super::Sudoku;
use super::grid::{Grid, Unit};
use crate::geometry::cell::Cell;
use crate::sat::exercise::{Group, Layout, Rule, Teach};
use crate::sat::literal::Variable;

impl Teach for Sudoku {
    fn layout(&size: &usize) -> Layout {
        Layout { size, piece: None }
    }

    fn rules_to_encode(board: Layout) -> Vec<Rule> {
        let size = board.size;
        let cell = |cell: Cell| Group {
            place: cell.to_string(),
            variables: (0..size).map(|digit| board.variable(cell, digit)).collect(),
        };
        let units = |kind: fn(usize) -> Unit| {
            let group = |(unit, digit): (Unit, usize)| Group {
                place: unit.to_string(),
                variables: unit.cells(size).map(|cell| board.variable(cell, digit)).collect(),
            };
            itertools::iproduct!((0..size).map(kind), 0..size).map(group).collect()
        };
        let cells = Cell::all(size).map(cell).collect();
        [
            (cells, [["fill-cells", "Each cell has a digit"], ["cells", "No cell has two digits"]]),
            (
                units(Unit::Row),
                [["fill-rows", "Each row has every digit"], ["rows", "No digit twice in a row"]],
            ),
            (
                units(Unit::Column),
                [
                    ["fill-columns", "Each column has every digit"],
                    ["columns", "No digit twice in a column"],
                ],
            ),
            (
                units(Unit::Box),
                [["fill-boxes", "Each box has every digit"], ["boxes", "No digit twice in a box"]],
            ),
        ]
        .into_iter()
        .flat_map(|(groups, words)| Rule::exactly(1, groups, words))
        .collect()
    }

    fn pieces_of(grid: &Grid) -> Vec<Variable> {
        let filled = grid.digits.iter().enumerate().filter(|&(_, &digit)| digit > 0);
        filled.map(|(index, &digit)| index * grid.size() + usize::from(digit - 1)).collect()
    }

    /// A cell with several digits stays blank.
    fn position_of(board: Layout, pieces: &[Variable]) -> Grid {
        let mut grid = Grid::blank(board.size);
        for digits in pieces.chunk_by(|&a, &b| board.cell(a) == board.cell(b)) {
            if let &[only] = digits {
                grid.digits[board.cell(only).index(board.size)] = board.digit(only) as u8;
            }
        }
        grid
    }
}
