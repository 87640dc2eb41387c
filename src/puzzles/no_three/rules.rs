//! The rules of no three in line, for marking a learner's encoding.

use itertools::iproduct;
use num_integer::Integer;

use super::NoThree;
use super::board::Board;
use crate::geometry::cell::{Cell, Direction};
use crate::sat::exercise::{self, Group, Layout, Rule, Teach};
use crate::sat::literal::Variable;

impl Teach for NoThree {
    fn layout(&size: &usize) -> Layout {
        Layout { size, piece: Some("point") }
    }

    fn rules_to_encode(board: Layout) -> Vec<Rule> {
        let (size, reach) = (board.size, board.size as i32 / 2);
        let steps =
            iproduct!(1..=reach, -reach..=reach).map(|(down, right)| Direction { down, right });
        let steps = steps.filter(|step| step.is_slanted() && step.down.gcd(&step.right) == 1);
        let slanted = steps.flat_map(|step| {
            let starts_a_line =
                move |it: &Cell| !it.moved(step, -1).is_on(size) && it.moved(step, 2).is_on(size);
            let line =
                move |it| Group::of_cells(board, "a line".into(), step.line_through(it, size));
            Cell::all(size).filter(starts_a_line).map(line)
        });
        let rows = [["fill-rows", "Each row has two points"], ["rows", "No three in a row"]];
        let columns =
            [["fill-columns", "Each column has two points"], ["columns", "No three in a column"]];
        let mut rules = Vec::from(Rule::exactly(2, exercise::rows(board), rows));
        rules.extend(Rule::exactly(2, exercise::columns(board), columns));
        rules.push(Rule::at_most(2, slanted.collect(), ["slanted", "No three on a slanted line"]));
        rules
    }

    fn pieces_of(board: &Board) -> Vec<Variable> {
        board.points().iter().map(|point| point.index(board.size())).collect()
    }

    fn position_of(board: Layout, pieces: &[Variable]) -> Board {
        Board::new(board.size, pieces.iter().map(|&piece| board.cell(piece)))
    }
}
