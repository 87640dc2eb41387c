//! Hints: look at the row or column with the fewest free cells to spare.

use super::board::Board;
use super::{NoThree, check, search};
use crate::engine::{Budget, Coach, Completion, Instance, Lead, Peg, Remark, Setup};
use crate::puzzles::pegs;

impl Coach for NoThree {
    const PIECE: &str = "point";

    fn pegs(instance: &Instance<Self>) -> Vec<Peg> {
        pegs::of_cells(Self::PIECE, instance.given.points())
    }

    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Board {
        Board::new(instance.rules, pegs::kept_cells(instance.given.points(), kept))
    }

    fn dead_end(instance: &Instance<Self>) -> Option<Remark> {
        check::tightest_line(instance.given)?.dead_end()
    }

    fn finish(setup: &Setup, budget: &mut Budget) -> Completion {
        budget.ask(setup, search::INFO.name)
    }

    fn lead(instance: &Instance<Self>, solution: &Board) -> Lead<Board> {
        let line = check::tightest_line(instance.given).expect("the board is not full");
        let Lead { look, step, next } = line.lead(instance.given.points(), solution.points());
        Lead { look, step, next: Board::new(instance.rules, next) }
    }
}
