//! Draws the backtracking, and says what its last move was.

use super::Backtrack;
use crate::engine::words::{counted, grouped};
use crate::engine::{Layer, Mark, Picture, Statistic, Stroke, Tone};
use crate::puzzles::queens::inspect;
use crate::puzzles::queens::tree::{Move, NextRow};

impl Backtrack {
    pub(super) fn draw(&self) -> Picture {
        let (mut active, mut ghost, mut full_row) = (None, None, Vec::new());
        let last_column = self.task.size() as f64 - 1.0;
        match self.last_move {
            Some(Move::Placed(queen) | Move::Shifted(queen)) => active = Some(queen),
            Some(Move::TookBack(queen)) => ghost = Some(queen),
            Some(Move::DeadEnd(row)) => {
                full_row.push(vec![[row as f64, 0.0], [row as f64, last_column]])
            }
            _ => {}
        }
        let mut layers = inspect::layers(&self.tree.board(), &self.task.placed);
        layers.extend([
            Layer::segments(Stroke::Conflict, "No free cell", full_row),
            Layer::marks(Mark::Active, "", active),
            Layer::marks(Mark::Ghost, "Taken back", ghost),
        ]);
        layers.extend(self.free_cell_counts());
        let statistics = vec![
            Statistic::new("Queens placed", grouped(self.queens_placed)),
            Statistic::new("Dead ends", grouped(self.dead_ends)),
        ];
        Picture { sentence: self.sentence(), statistics, layers }
    }

    /// To the right of each empty row.
    fn free_cell_counts(&self) -> [Layer; 2] {
        [("Free cells in the row", Tone::Plain), ("", Tone::Bad)].map(|(label, tone)| {
            let rows = self.tree.free_cells().filter(|it| (it.1 == 0) == (tone == Tone::Bad));
            let beside = self.task.size() as f64;
            let (at, texts) =
                rows.map(|(row, free)| ([row as f64, beside], free.to_string())).unzip();
            Layer::Labels { label: label.into(), tone, at, texts }
        })
    }

    fn sentence(&self) -> String {
        match self.last_move {
            None => "The search is about to start.".into(),
            Some(Move::Placed(queen)) => {
                let cells = self.tree.choices.last().map_or(0, |choice| choice.cells);
                let cells = counted(cells, "free cell");
                format!("Row {} has {cells}. Place a queen on {queen}.", queen.row + 1)
            }
            Some(Move::Shifted(queen)) => format!("Move the newest queen on, to {queen}."),
            Some(Move::DeadEnd(row)) => match self.tree.choices.last() {
                Some(newest) if self.tree.next_row != NextRow::Topmost => format!(
                    "A dead end: row {} has no free cell. The queen on {} took the last.",
                    row + 1,
                    newest.queen
                ),
                _ => format!("A dead end: row {} has no free cell.", row + 1),
            },
            Some(Move::TookBack(queen)) => {
                format!("Row {} has no cell left to try. Take its queen back.", queen.row + 1)
            }
            Some(Move::Complete) => "Every row has its queen.".into(),
            Some(Move::Exhausted) => "Every possibility has been tried.".into(),
        }
    }
}
