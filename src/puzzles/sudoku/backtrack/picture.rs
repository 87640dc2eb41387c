//! Draws the backtracking with each cell's candidates, and says what its last move was.

use super::{Backtrack, Move};
use crate::engine::words::grouped;
use crate::engine::{Layer, Mark, Picture, Statistic};
use crate::geometry::cell::Cell;
use crate::puzzles::sudoku::digit_set::holds;
use crate::puzzles::sudoku::picture;

impl Backtrack {
    pub(super) fn draw(&self) -> Picture {
        let newest = self.choices.last().map(|it| Cell::from_index(it.cell, self.grid.size()));
        let written = newest.map_or(String::new(), |it| format!("{} in {it}", self.grid.at(it)));
        let (size, candidates) = (self.grid.size(), self.candidates());
        let is_stuck =
            |cell: &Cell| self.grid.at(*cell) == 0 && candidates.get(cell.index(size)) == Some(&0);
        let stuck: Vec<Cell> = Cell::all(size).filter(is_stuck).collect();
        let sentence = match self.last_move {
            Move::Start => "The search is about to start.".into(),
            Move::Forced => format!("There is no other choice: write {written}."),
            Move::Guessed => format!("Nothing is forced, so guess {written}."),
            Move::DeadEnd if !stuck.is_empty() => {
                format!("A dead end: {} has no candidate left.", stuck[0])
            }
            Move::DeadEnd => "A dead end: some cell or digit has no choice left.".into(),
            Move::WentBack => format!("Go back to the latest guess, and try {written}."),
            Move::Complete => "Every cell has its digit.".into(),
            Move::Exhausted => "Every possibility has been tried.".into(),
        };
        let mut layers = picture::layers(&self.grid, &self.clues);
        let is_candidate = |cell: Cell, digit| {
            candidates.get(cell.index(size)).is_some_and(|&it| holds(it, digit))
        };
        layers.extend([
            picture::pencil_marks(&self.grid, is_candidate),
            Layer::marks(Mark::Conflict, "No candidate", stuck),
            Layer::marks(Mark::Active, "", newest),
        ]);
        let statistics = vec![
            Statistic::new("Digits written", grouped(self.written)),
            Statistic::new("Dead ends", grouped(self.dead_ends)),
        ];
        Picture { sentence, statistics, layers }
    }
}
