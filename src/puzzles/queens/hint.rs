//! Hints: look at the row or column with the fewest free cells.

use super::board::{Board, LARGEST_EXACT_SIZE};
use super::{Queens, check};
use crate::engine::{Budget, Coach, Completion, Instance, Lead, Peg, Remark, Setup};
use crate::puzzles::pegs;

/// Past this, the clauses take too long to build for each question.
const LARGEST_FOR_CLAUSES: usize = 50;

impl Coach for Queens {
    const PIECE: &str = "queen";

    fn pegs(instance: &Instance<Self>) -> Vec<Peg> {
        pegs::of_cells(Self::PIECE, instance.given.queens())
    }

    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Board {
        Board::new(instance.rules, pegs::kept_cells(instance.given.queens(), kept))
    }

    fn dead_end(instance: &Instance<Self>) -> Option<Remark> {
        check::tightest_line(instance.given)?.dead_end()
    }

    /// Backtracking is quick to find a solution, and clause learning to prove that there is none.
    fn finish(setup: &Setup, budget: &mut Budget) -> Completion {
        let Instance { rules: size, given, .. } = setup.instance::<Self>();
        let takes_turn = budget.round > 0 && budget.round.is_multiple_of(2);
        let solver = match size {
            _ if size > LARGEST_EXACT_SIZE => "min-conflicts",
            ..=LARGEST_FOR_CLAUSES if takes_turn && !given.queens().is_empty() => "cdcl",
            _ => "backtrack",
        };
        budget.ask(setup, solver)
    }

    fn lead(instance: &Instance<Self>, solution: &Board) -> Lead<Board> {
        let line = check::tightest_line(instance.given).expect("the board is not full");
        let Lead { look, step, next } = line.lead(instance.given.queens(), solution.queens());
        Lead { look, step, next: Board::new(instance.rules, next) }
    }

    /// 2×2 and 3×3 have no solution.
    fn next_size(setup: &Setup) -> Option<Setup> {
        std::iter::successors(setup.one_size_up(), Setup::one_size_up)
            .find(|next| next.settings.size() > Some(3))
    }
}
