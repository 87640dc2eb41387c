//! Hints: look at the line whose sum the unused numbers can make in the fewest ways.

use super::square::Square;
use super::{MagicSquare, check, exact};
use crate::engine::words::counted;
use crate::engine::{Budget, Coach, Completion, Instance, Lead, Peg, Remark, Setup};
use crate::geometry::cell::Cell;
use crate::puzzles::pegs;

impl Coach for MagicSquare {
    const PIECE: &str = "number";

    fn pegs(instance: &Instance<Self>) -> Vec<Peg> {
        pegs::of_numbers(&instance.given.cells)
    }

    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Square {
        Square { order: instance.rules, cells: pegs::kept_numbers(&instance.given.cells, kept) }
    }

    fn dead_end(instance: &Instance<Self>) -> Option<Remark> {
        check::dead_end(instance.given)
    }

    fn finish(setup: &Setup, budget: &mut Budget) -> Completion {
        budget.ask(setup, exact::INFO.name)
    }

    fn lead(instance: &Instance<Self>, solution: &Square) -> Lead<Square> {
        let (square, order) = (instance.given, instance.rules);
        let (line, ways) = check::tightest_line(square).expect("the square is not full");
        let is_empty = |cell: &&Cell| square.cells[cell.index(order)] == 0;
        let cell = *line.cells.iter().find(is_empty).expect("the line is not full");
        let number = solution.cells[cell.index(order)];
        let (name, magic, sum) = (&line.name, square.magic_sum(), line.sum);
        let (look, why) = match line.empty_cells {
            1 => (
                format!("{name} has one empty cell, and must sum to {magic}."),
                format!(", since {magic} − {sum} = {number}"),
            ),
            empty => (
                format!(
                    "{name} needs {} from its {empty} empty cells. The unused numbers make that in {}.",
                    magic - sum,
                    counted(ways, "way")
                ),
                pegs::BY_SEARCH.into(),
            ),
        };
        let mut next = square.clone();
        next.cells[cell.index(order)] = number;
        let look = Remark::new(look, vec![pegs::band(&line.cells)]);
        Lead { look, step: pegs::write(number, cell, &why), next }
    }
}
