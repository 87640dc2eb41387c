//! Backtracking: fill a row at a time, and where a row has no free cell, move the newest queen on.

use super::blame::{Blaming, with_blame};
use super::board::{Board, LARGEST_EXACT_SIZE};
use super::task::Task;
use super::tree::{Move, Tree};
use super::{Queens, inspect};
use crate::engine::words::{counted, grouped};
use crate::engine::{
    BACKTRACKING, Instance, Layer, Mark, Outcome, Panel, Picture, Preset, Restart, Result, Setting,
    Solver, SolverInfo, Spot, Statistic, Step, Stroke,
};

pub const INFO: SolverInfo = SolverInfo {
    name: "backtrack",
    title: "Backtracking",
    summary: "Fills a row at a time, and goes back to the newest queen when a row has no free \
              cell (an empty domain).",
    credit: BACKTRACKING,
    pseudocode: &[
        ("start", "begin with the given queens"),
        ("", "repeat:"),
        ("solved", "  if every row has a queen: solved"),
        ("place", "  take an empty row, and put a queen on a free cell (its domain)"),
        ("dead-end", "  if the row has no free cell, that is a dead end:"),
        ("shift", "    move the newest queen to an untried cell"),
        ("back", "    if it has none, take it back and try the one before (backtrack)"),
        ("impossible", "    if no queen is left to move: impossible"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_EXACT_SIZE),
    settings: &[TIGHTEST_ROW.info, RANDOM_CELL.info],
    presets: &[Preset {
        name: "textbook",
        title: "As in a textbook",
        values: &[("next-row", "top-down"), ("next-cell", "leftmost")],
    }],
    step_name: "move",
    round_name: None,
    panels: &[Panel::TREE],
};

pub const TIGHTEST_ROW: Setting<bool> =
    Setting::choice("next-row", &["tightest", "top-down"], &[true, false]).described(
        "Next row",
        "The row with the fewest free cells (minimum remaining values), or just the next one down.",
    );
const RANDOM_CELL: Setting<bool> =
    Setting::choice("next-cell", &["random", "leftmost"], &[true, false])
        .described("Next cell", "Which free cell of a row to try first.");

#[derive(Clone)]
pub struct Backtrack {
    task: Task,
    tree: Tree,
    last_move: Option<Move>,
    dead_ends: u64,
}

impl Solver for Backtrack {
    type Position = Board;

    fn step(&mut self) -> Step {
        let made = self.tree.step();
        self.last_move = Some(made);
        self.dead_ends += u64::from(matches!(made, Move::DeadEnd(_)));
        match made {
            Move::Complete if !self.task.seen.contains(&self.tree.board()) => Step::solved(),
            Move::Exhausted => Step::end(Outcome::Impossible, self.task.no_solution()),
            _ => Step::Continue,
        }
    }

    fn position(&self) -> Board {
        self.tree.board()
    }

    fn line(&self) -> &'static str {
        match self.last_move {
            None => "start",
            Some(Move::Complete) => "solved",
            Some(Move::Placed(_)) => "place",
            Some(Move::DeadEnd(_)) => "dead-end",
            Some(Move::Shifted(_)) => "shift",
            Some(Move::TookBack(_)) => "back",
            Some(Move::Exhausted) => "impossible",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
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
        let statistics = vec![Statistic::new("Dead ends", grouped(self.dead_ends))];
        Picture { sentence: self.sentence(), statistics, layers }
    }
}

impl Backtrack {
    fn sentence(&self) -> String {
        match self.last_move {
            None => "The search is about to start.".into(),
            Some(Move::Placed(queen)) => {
                let cells = self.tree.choices.last().map_or(0, |choice| choice.cells);
                let cells = counted(cells, "free cell");
                format!("Row {} has {cells}. Place a queen on {queen}.", queen.row + 1)
            }
            Some(Move::Shifted(queen)) => format!("Move the newest queen on, to {queen}."),
            Some(Move::DeadEnd(row)) => format!("A dead end: row {} has no free cell.", row + 1),
            Some(Move::TookBack(queen)) => {
                format!("Row {} has no cell left to try. Take its queen back.", queen.row + 1)
            }
            Some(Move::Complete) => "Every row has its queen.".into(),
            Some(Move::Exhausted) => "Every possibility has been tried.".into(),
        }
    }
}

pub fn start(instance: &Instance<Queens>, restart: Restart) -> Result<Blaming<Backtrack>> {
    let task = Task::new(instance)?;
    let random = instance.settings.get(&RANDOM_CELL).then_some(restart.random);
    let tree = Tree::new(task.placed.clone(), instance.settings.get(&TIGHTEST_ROW), random);
    Ok(with_blame(Backtrack { task: task.clone(), tree, last_move: None, dead_ends: 0 }, task))
}
