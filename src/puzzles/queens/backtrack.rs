//! Backtracking: fill a row at a time, and where a row has no free cell, move the newest queen on.
//!
//! Its presets are the textbook's ladder. On 8×8, plain backtracking places 113 queens on its way to
//! the first solution, forward checking 88, and minimum remaining values 75.

mod picture;

use super::Queens;
use super::blame::{Blaming, with_blame};
use super::board::{Board, LARGEST_EXACT_SIZE};
use super::task::Task;
use super::tree::{Move, NextRow, Tree};
use crate::engine::{
    BACKTRACKING, Branch, Code, Event, EventKind, Instance, Outcome, Panel, Picture, Preset,
    Restart, Result, Setting, Solver, SolverInfo, Spot, Step, Wording,
};
use crate::geometry::cell::Cell;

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
        ("dead-end", "  if a checked row has no free cell, that is a dead end:"),
        ("shift", "    move the newest queen to an untried cell"),
        ("back", "    if it has none, take it back and try the one before (backtrack)"),
        ("impossible", "    if no queen is left to move: impossible"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_EXACT_SIZE),
    settings: &[TIGHTEST_ROW.info, RANDOM_CELL.info, FORWARD_CHECKING.info],
    presets: &[
        Preset {
            name: "plain-backtracking",
            title: "Plain backtracking",
            values: &[TOP_DOWN, LEFTMOST],
        },
        Preset {
            name: "forward-checking",
            title: "Forward checking",
            values: &[TOP_DOWN, LEFTMOST, CHECKING],
        },
        Preset {
            name: "minimum-remaining-values",
            title: "Minimum remaining values",
            values: &[LEFTMOST, CHECKING],
        },
        Preset { name: "textbook", title: "As in a textbook", values: &[TOP_DOWN, LEFTMOST] },
    ],
    step_name: "move",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[DeadEnd, Decision, Back, Solution, Choice]
    },
    panels: &[Panel::TREE],
};

const TOP_DOWN: (&str, &str) = ("next-row", "top-down");
const LEFTMOST: (&str, &str) = ("next-cell", "leftmost");
const CHECKING: (&str, &str) = ("inference", "forward-checking");

pub const TIGHTEST_ROW: Setting<bool> =
    Setting::choice("next-row", &["tightest", "top-down"], &[true, false]).described(
        "Next row",
        "The row with the fewest free cells (minimum remaining values), or just the next one down.",
    );
const RANDOM_CELL: Setting<bool> =
    Setting::choice("next-cell", &["random", "leftmost"], &[true, false])
        .described("Next cell", "Which free cell of a row to try first.");
const FORWARD_CHECKING: Setting<bool> =
    Setting::choice("inference", &["none", "forward-checking"], &[false, true]).described(
        "Inference",
        "Forward checking goes back as soon as any row has no free cell. Taking the tightest row does so anyway.",
    );

#[derive(Clone)]
pub struct Backtrack {
    task: Task,
    tree: Tree,
    last_move: Option<Move>,
    queens_placed: u64,
    dead_ends: u64,
}

impl Solver for Backtrack {
    type Position = Board;

    fn step(&mut self) -> Step {
        let made = self.tree.step();
        self.conclude(made)
    }

    fn options(&self) -> Vec<Code> {
        self.codes(self.tree.options())
    }

    fn step_with(&mut self, option: Code) -> Step {
        let made = self.tree.step_to(self.cell(option));
        self.conclude(made)
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        let level = self.tree.choices.len();
        match self.last_move {
            Some(made @ (Move::Placed(queen) | Move::Shifted(queen))) => {
                if made == Move::Shifted(queen) {
                    report(Event::WentBack(level - 1));
                }
                report(Event::Decided(Branch { level, code: self.code(queen) }));
            }
            Some(Move::DeadEnd(_)) => report(Event::DeadEnd),
            Some(Move::TookBack(_)) => report(Event::WentBack(level)),
            Some(Move::Complete) => report(Event::Solved),
            Some(Move::Exhausted) | None => {}
        }
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.tree.choices.get(level - 1).map_or(Vec::new(), |it| self.codes(it.untried()))
    }

    fn wording(&self, code: Code) -> Wording {
        let queen = self.cell(code);
        Wording {
            key: queen.key(),
            label: (queen.column + 1).to_string(),
            group: format!("row {}", queen.row + 1),
            words: format!("a queen on {queen}"),
            at: vec![queen.into()],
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
        self.draw()
    }
}

impl Backtrack {
    fn conclude(&mut self, made: Move) -> Step {
        self.last_move = Some(made);
        match made {
            Move::Placed(_) | Move::Shifted(_) => self.queens_placed += 1,
            Move::DeadEnd(_) => self.dead_ends += 1,
            Move::Complete if !self.task.seen.contains(&self.tree.board()) => {
                return Step::solved();
            }
            Move::Exhausted => return Step::end(Outcome::Impossible, self.task.no_solution()),
            Move::Complete | Move::TookBack(_) => {}
        }
        Step::Continue
    }

    fn code(&self, queen: Cell) -> Code {
        queen.index(self.task.size()) as Code
    }

    fn codes(&self, queens: Vec<Cell>) -> Vec<Code> {
        queens.into_iter().map(|queen| self.code(queen)).collect()
    }

    fn cell(&self, code: Code) -> Cell {
        Cell::from_index(code as usize, self.task.size())
    }
}

pub fn start(instance: &Instance<Queens>, restart: Restart) -> Result<Blaming<Backtrack>> {
    let task = Task::new(instance)?;
    let random = instance.settings.get(&RANDOM_CELL).then_some(restart.random);
    let next_row = match [TIGHTEST_ROW, FORWARD_CHECKING].map(|it| instance.settings.get(&it)) {
        [true, _] => NextRow::Tightest,
        [false, true] => NextRow::EmptyOrTopmost,
        [false, false] => NextRow::Topmost,
    };
    let tree = Tree::new(task.placed.clone(), next_row, random);
    let solver =
        Backtrack { task: task.clone(), tree, last_move: None, queens_placed: 0, dead_ends: 0 };
    Ok(with_blame(solver, task))
}
