//! The rules of queens, for marking a learner's encoding.

use super::Queens;
use super::board::Board;
use crate::geometry::cell::{Cell, Direction};
use crate::sat::exercise::{self, Group, Layout, Rule, Teach};
use crate::sat::literal::Variable;

impl Teach for Queens {
    fn layout(&size: &usize) -> Layout {
        Layout { size, piece: Some("queen") }
    }

    fn rules_to_encode(board: Layout) -> Vec<Rule> {
        let diagonals = |place: &str, right| {
            let step = Direction { down: 1, right };
            let starts = Cell::all(board.size).filter(|it| !it.moved(step, -1).is_on(board.size));
            let line =
                |start| Group::of_cells(board, place.into(), step.line_through(start, board.size));
            starts.map(line).collect()
        };
        let rows = [["fill-rows", "Each row has a queen"], ["rows", "No two in a row"]];
        let columns =
            [["fill-columns", "Each column has a queen"], ["columns", "No two in a column"]];
        let falling = ["falling", "No two on a falling diagonal"];
        let rising = ["rising", "No two on a rising diagonal"];
        let mut rules = Vec::from(Rule::exactly(1, exercise::rows(board), rows));
        rules.extend(Rule::exactly(1, exercise::columns(board), columns));
        rules.push(Rule::at_most(1, diagonals("a falling diagonal", 1), falling));
        rules.push(Rule::at_most(1, diagonals("a rising diagonal", -1), rising));
        rules
    }

    fn pieces_of(board: &Board) -> Vec<Variable> {
        board.queens().iter().map(|queen| queen.index(board.size())).collect()
    }

    fn position_of(board: Layout, pieces: &[Variable]) -> Board {
        Board::new(board.size, pieces.iter().map(|&piece| board.cell(piece)))
    }
}
