//! The exact checker. No solver uses it, and it uses nothing of theirs.

use itertools::Itertools;

use super::board::Board;
use crate::engine::Verdict;
use crate::engine::words::{counted, listed};
use crate::geometry::cell::{Cell, Direction};
use crate::puzzles::pegs::{OpenLine, stuck};

/// Every line that holds at least `fewest` points (two or more), as its points in order.
pub fn lines_holding(board: &Board, fewest: usize) -> Vec<Vec<Cell>> {
    let mut lines = Vec::new();
    let mut later: Vec<(Direction, Cell)> = Vec::new();
    for (index, &first) in board.points().iter().enumerate() {
        let rest = &board.points()[index + 1..];
        later.clear();
        later.extend(rest.iter().map(|&point| (Direction::between(first, point), point)));
        later.sort_unstable();
        for line in later.chunk_by(|a, b| a.0 == b.0).filter(|line| line.len() + 1 >= fewest) {
            // A line is reported from its first point only.
            let before = (1..).map(|times| first.moved(line[0].0, -times));
            if !before.take_while(|cell| cell.is_on(board.size())).any(|cell| board.has(cell)) {
                lines.push([first].into_iter().chain(line.iter().map(|&(_, it)| it)).collect());
            }
        }
    }
    lines
}

pub fn crowded_lines(board: &Board) -> Vec<Vec<Cell>> {
    lines_holding(board, 3)
}

pub fn in_words(line: &[Cell]) -> String {
    format!("{} are in line", listed(line, "and"))
}

/// For each cell, whether it is in line with two other points.
pub fn blocked_cells(board: &Board) -> Vec<bool> {
    let size = board.size();
    let mut blocked = vec![false; size * size];
    for (&first, &second) in board.points().iter().tuple_combinations() {
        for cell in Direction::between(first, second).line_through(first, size) {
            blocked[cell.index(size)] |= cell != first && cell != second;
        }
    }
    blocked
}

pub fn tightest_line(board: &Board) -> Option<OpenLine> {
    let (size, blocked) = (board.size(), blocked_cells(board));
    let is_free = |cell: Cell| !blocked[cell.index(size)] && !board.has(cell);
    OpenLine::tightest(size, (2, "point"), board.points(), &is_free)
}

pub fn verdict(board: &Board) -> Verdict {
    let (size, count) = (board.size(), board.points().len());
    let problems: Vec<String> = crowded_lines(board).iter().map(|line| in_words(line)).collect();
    let complete = problems.is_empty() && count == 2 * size;
    let summary = match &problems[..] {
        [] if complete => format!(
            "{count} points on {size}×{size}, no three in line. It has {}.",
            board.class().in_words()
        ),
        [] => match (2 * size - count, tightest_line(board).and_then(|line| line.dead_end())) {
            (to_go, Some(dead_end)) => stuck(to_go, "point", &dead_end),
            (to_go, None) => {
                format!("{} to go, and no three in line so far.", counted(to_go, "point"))
            }
        },
        [only] => format!("{only}."),
        many => format!("{} hold three or more points.", counted(many.len(), "line")),
    };
    let position = serde_json::json!(board.points());
    Verdict { valid: problems.is_empty(), complete, size, position, summary, problems }
}
