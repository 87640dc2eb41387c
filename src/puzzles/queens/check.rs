//! The exact checker. No solver uses it, and it uses nothing of theirs.

use super::board::Board;
use crate::engine::Verdict;
use crate::engine::words::{counted, listed};
use crate::geometry::cell::Cell;
use crate::puzzles::pegs::{OpenLine, stuck};

/// Two or more queens on one line, in order.
pub struct Attack {
    pub queens: Vec<Cell>,
    line: &'static str,
}

impl Attack {
    pub fn in_words(&self) -> String {
        format!("{} share {}", listed(&self.queens, "and"), self.line)
    }
}

/// What the cells of a line have in common.
type Key = fn(&Cell) -> i32;

pub const LINES: [(&str, Key); 4] = [
    ("a row", |cell| cell.row),
    ("a column", |cell| cell.column),
    ("a falling diagonal", |cell| cell.row - cell.column),
    ("a rising diagonal", |cell| cell.row + cell.column),
];

pub fn attacks(board: &Board) -> Vec<Attack> {
    let mut attacks = Vec::new();
    for (line, key) in LINES {
        let mut queens = board.queens().to_vec();
        queens.sort_by_key(key);
        let crowded = queens.chunk_by(|a, b| key(a) == key(b)).filter(|it| it.len() > 1);
        attacks.extend(crowded.map(|queens| Attack { queens: queens.into(), line }));
    }
    attacks
}

pub fn tightest_line(board: &Board) -> Option<OpenLine> {
    let size = board.size();
    // For each kind of line, whether the one with a key holds a queen. Keys start above −size.
    let place = |key: i32| (key + size as i32) as usize;
    let taken = LINES.map(|(_, key)| {
        let mut taken = vec![false; 3 * size];
        board.queens().iter().for_each(|queen| taken[place(key(queen))] = true);
        taken
    });
    let is_free = |cell| LINES.iter().zip(&taken).all(|((_, key), it)| !it[place(key(&cell))]);
    OpenLine::tightest(size, (1, "queen"), board.queens(), &is_free)
}

/// A solution must keep the queens that the user has `placed`.
pub fn verdict(board: &Board, placed: &Board) -> Verdict {
    let (size, count) = (board.size(), board.queens().len());
    let mut problems: Vec<String> = attacks(board).iter().map(Attack::in_words).collect();
    if problems.is_empty() && count == size {
        let dropped = placed.queens().iter().filter(|&&queen| !board.has(queen));
        problems.extend(dropped.map(|queen| format!("The placed queen on {queen} is missing")));
    }
    let complete = problems.is_empty() && count == size;
    let summary = match &problems[..] {
        [] if complete => format!("{} on {size}×{size}, none attacked.", counted(count, "queen")),
        [] => match tightest_line(board).and_then(|line| line.dead_end()) {
            Some(dead_end) => stuck(size - count, "queen", &dead_end),
            None => format!("No queen is attacked, with {} to go.", counted(size - count, "queen")),
        },
        [only] => format!("{only}."),
        [first, rest @ ..] => format!("{first}, with {}.", counted(rest.len(), "more fault")),
    };
    let position = serde_json::json!(board.queens());
    Verdict { valid: problems.is_empty(), complete, size, position, summary, problems }
}
