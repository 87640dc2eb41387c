//! Random greedy: give each row a queen on a safe cell, chosen at random. At a dead end, start over.

use super::board::{Board, LARGEST_EXACT_SIZE};
use super::task::Task;
use super::{Queens, inspect};
use crate::engine::{
    Event, EventKind, Instance, Layer, Mark, Outcome, Picture, Random, Restart, Result, Setting,
    Solver, SolverInfo, Spot, Statistic, Step,
};
use crate::geometry::cell::Cell;

pub const INFO: SolverInfo = SolverInfo {
    name: "greedy",
    title: "Random greedy",
    summary: "Places each queen on a safe cell at random, and starts over at a dead end.",
    credit: "A textbook Las Vegas algorithm.",
    pseudocode: &[
        ("", "for each empty row:"),
        ("place", "  put a queen on a safe cell, at random"),
        ("stuck", "  if there is none, start over"),
        ("solved", "every row has its queen: solved"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_EXACT_SIZE),
    settings: &[TRIES.info],
    presets: &[],
    step_name: "move",
    round_name: None,
    events: |_| &[EventKind::DeadEnd, EventKind::Restart, EventKind::Solution],
    panels: &[],
};

const TRIES: Setting<u64> =
    Setting::whole("tries", 1..=1_000_000, 1000).described("Tries", "Starts before it stops.");

#[derive(Clone)]
pub struct Greedy {
    task: Task,
    random: Random,
    queens: Vec<Cell>,
    is_last_try: bool,
    is_stuck: bool,
}

impl Solver for Greedy {
    type Position = Board;

    fn step(&mut self) -> Step {
        let safe = self.safe_cells();
        self.is_stuck = safe.is_empty();
        if !self.is_stuck {
            self.queens.push(safe[self.random.below(safe.len())]);
        }
        if self.queens.len() == self.task.size() && !self.task.seen.contains(&self.board()) {
            Step::solved()
        } else if !self.is_stuck {
            Step::Continue
        } else if self.is_last_try {
            Step::end(Outcome::Stopped, "every try has met a dead end.")
        } else {
            Step::GiveUp
        }
    }

    fn position(&self) -> Board {
        self.board()
    }

    fn line(&self) -> &'static str {
        match self.queens.len() {
            _ if self.is_stuck => "stuck",
            count if count < self.task.size() => "place",
            _ => "solved",
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.is_stuck {
            report(Event::DeadEnd);
        }
    }

    fn picture(&self, _focus: Option<Spot>) -> Picture {
        let sentence = match self.queens[self.task.placed.queens().len()..].last() {
            _ if self.is_stuck => "No cell of the next row is safe.".into(),
            Some(queen) => format!("Place a queen on {queen}."),
            None => "The first empty row is about to get its queen.".into(),
        };
        let mut layers = inspect::layers(&self.board(), &self.task.placed);
        layers.push(Layer::marks(Mark::Ghost, "Safe", self.safe_cells()));
        Picture { sentence, statistics: vec![Statistic::new("Queens", self.queens.len())], layers }
    }
}

impl Greedy {
    /// Those of the first empty row.
    fn safe_cells(&self) -> Vec<Cell> {
        let is_empty = |cell: &Cell| self.queens.iter().all(|queen| queen.row != cell.row);
        let is_safe = |cell: &Cell| {
            self.queens.iter().all(|queen| {
                let across = queen.column.abs_diff(cell.column);
                across != 0 && across != queen.row.abs_diff(cell.row)
            })
        };
        let size = self.task.size();
        Cell::all(size).filter(is_empty).take(size).filter(is_safe).collect()
    }

    fn board(&self) -> Board {
        Board::new(self.task.size(), self.queens.iter().copied())
    }
}

pub fn start(instance: &Instance<Queens>, restart: Restart) -> Result<Greedy> {
    let task = Task::new(instance)?;
    Ok(Greedy {
        queens: task.placed.queens().to_vec(),
        task,
        random: restart.random,
        is_last_try: restart.number + 1 >= instance.settings.get(&TRIES),
        is_stuck: false,
    })
}
