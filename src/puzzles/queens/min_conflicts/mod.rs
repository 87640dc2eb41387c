//! Min-conflicts, a local search: give each row a queen where it is least attacked. Then keep
//! taking an attacked queen at random, and move it to the least attacked cell of its row.

mod picture;

use super::Queens;
use super::board::{Board, LARGEST_SIZE};
use super::task::Task;
use crate::engine::{
    EventKind, Instance, Outcome, Picture, Random, Restart, Result, Setting, Solver, SolverInfo,
    Spot, Step, Trace,
};
use crate::geometry::cell::Cell;

pub const INFO: SolverInfo = SolverInfo {
    name: "min-conflicts",
    title: "Min-conflicts",
    summary: "Starts with a queen in every row, and keeps moving an attacked one to the least \
              attacked cell of its row (local search). It is quick on huge boards, but proves nothing.",
    credit: "By Steven Minton, Mark Johnston, Andrew Philips and Philip Laird.",
    pseudocode: &[
        ("place", "give each row a queen, where it is least attacked"),
        ("", "while some queen is attacked:"),
        ("", "  pick an attacked queen at random"),
        ("repair", "  move it to the least attacked cell of its row"),
        ("limit", "  after too many repairs, restart or stop"),
        ("solved", "no queen is attacked: solved"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_SIZE),
    settings: &[RESTART_AFTER.info, TRIES.info],
    presets: &[],
    step_name: "move",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[Restart, Solution]
    },
    panels: &[picture::CONFLICTS],
};

const RESTART_AFTER: Setting<u64> = Setting::whole("restart-after", 1..=1_000_000_000, 500)
    .described("Restart after", "Repairs before a restart.");
const TRIES: Setting<Option<u64>> = Setting::whole_or("tries", 1..=1_000_000_000, "unlimited")
    .with_default(1000)
    .described("Tries", "Starts before it stops.");

#[derive(Clone)]
pub struct MinConflicts {
    task: Task,
    random: Random,
    empty_rows: Vec<i32>,
    /// The queens that may move.
    queens: Vec<Cell>,
    /// How many queens stand on each column and diagonal.
    loads: Vec<usize>,
    attacking_pairs: usize,
    repairs: u64,
    /// The attacking pairs before each repair.
    conflicts: Trace<1>,
    restart_after: u64,
    is_last_try: bool,
    /// Where a queen came from, if from anywhere, and where it went.
    last_move: Option<(Option<Cell>, Cell)>,
}

impl Solver for MinConflicts {
    type Position = Board;

    fn step(&mut self) -> Step {
        let pairs = self.attacking_pairs as f64;
        if let Some(row) = self.empty_rows.pop() {
            self.last_move = Some((None, self.place_in(row)));
        } else if let Some(queen) = self.lift_an_attacked_queen() {
            self.last_move = Some((Some(queen), self.place_in(queen.row)));
            self.conflicts.record(self.repairs, [pairs]);
            self.repairs += 1;
        }
        let is_peaceful = self.empty_rows.is_empty() && self.attacking_pairs == 0;
        if is_peaceful && !self.task.seen.contains(&self.position()) {
            Step::solved()
        } else if !is_peaceful && self.repairs < self.restart_after {
            Step::Continue
        } else if self.is_last_try {
            Step::end(Outcome::Stopped, "every try has failed, which does not prove that all must.")
        } else {
            Step::GiveUp
        }
    }

    fn position(&self) -> Board {
        Board::new(self.task.size(), self.queens.iter().chain(self.task.placed.queens()).copied())
    }

    fn line(&self) -> &'static str {
        match self.last_move {
            Some(_) if self.empty_rows.is_empty() && self.attacking_pairs == 0 => "solved",
            _ if self.repairs >= self.restart_after => "limit",
            Some((Some(_), _)) => "repair",
            _ => "place",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}

impl MinConflicts {
    /// Ties are broken at random.
    fn place_in(&mut self, row: i32) -> Cell {
        let cells = (0..self.task.size() as i32).map(|column| Cell::new(row, column));
        let (mut least, mut ties) = (usize::MAX, 0);
        for load in cells.clone().map(|cell| self.load_on(cell)) {
            ties = if load < least { 1 } else { ties + usize::from(load == least) };
            least = least.min(load);
        }
        let chosen = self.random.below(ties);
        let mut best = cells.filter(|&cell| self.load_on(cell) == least);
        let queen = best.nth(chosen).expect("so many cells tie");
        self.count_in(queen);
        self.queens.push(queen);
        queen
    }

    fn lift_an_attacked_queen(&mut self) -> Option<Cell> {
        // A queen counts once on each of its own three lines.
        let is_attacked = |&index: &usize| self.load_on(self.queens[index]) > 3;
        let attacked: Vec<usize> = (0..self.queens.len()).filter(is_attacked).collect();
        let queen = self.queens.swap_remove(*attacked.get(self.random.below(attacked.len()))?);
        self.lines_of(queen).into_iter().for_each(|line| self.loads[line] -= 1);
        self.attacking_pairs -= self.load_on(queen);
        Some(queen)
    }

    fn count_in(&mut self, queen: Cell) {
        self.attacking_pairs += self.load_on(queen);
        self.lines_of(queen).into_iter().for_each(|line| self.loads[line] += 1);
    }

    fn load_on(&self, cell: Cell) -> usize {
        self.lines_of(cell).into_iter().map(|line| self.loads[line]).sum()
    }

    /// The indexes in `loads` of a cell's column and diagonals.
    fn lines_of(&self, cell: Cell) -> [usize; 3] {
        let (size, row, column) = (self.task.size(), cell.row as usize, cell.column as usize);
        [column, size + row + column, 4 * size + row - column]
    }
}

/// It does not start where placed queens attack each other.
pub fn start(instance: &Instance<Queens>, restart: Restart) -> Result<MinConflicts> {
    let task = Task::new(instance)?;
    let placed = task.placed.queens();
    let is_empty = |&row: &i32| placed.binary_search_by_key(&row, |queen| queen.row).is_err();
    let mut solver = MinConflicts {
        task: task.clone(),
        random: restart.random,
        empty_rows: (0..task.size() as i32).rev().filter(is_empty).collect(),
        queens: Vec::new(),
        loads: vec![0; 5 * task.size()],
        attacking_pairs: 0,
        repairs: 0,
        conflicts: Trace::default(),
        restart_after: instance.settings.get(&RESTART_AFTER),
        is_last_try: instance.settings.get(&TRIES).is_some_and(|it| restart.number + 1 >= it),
        last_move: None,
    };
    placed.iter().for_each(|&queen| solver.count_in(queen));
    Ok(solver)
}
