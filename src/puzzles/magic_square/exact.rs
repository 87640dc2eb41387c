//! Backtracking: fill the cell with the fewest numbers left (minimum remaining values), and go back
//! where one has none.
//!
//! An unlucky start can cost dearly, so the search restarts with other choices, and with a cutoff
//! that grows. A restart that runs out of choices is a proof.

use std::sync::Arc;

use super::square::{LARGEST_ORDER, Square, lines};
use super::{MagicSquare, picture, seen_solutions};
use crate::engine::words::{counted, grouped};
use crate::engine::{
    BACKTRACKING, Branch, Code, Event, EventKind, Instance, Layer, Mark, Outcome, Panel, Picture,
    Random, Restart, Result, Solver, SolverInfo, Spot, Statistic, Step, Wording, none_found,
};
use crate::geometry::cell::Cell;
use domains::{NumberSet, domains, members, only};

mod domains;

pub const INFO: SolverInfo = SolverInfo {
    name: "exact",
    title: "Exact search",
    summary: "Backtracking, which finds a square or proves that the given numbers allow none.",
    credit: BACKTRACKING,
    pseudocode: &[
        ("start", "begin with the given numbers"),
        ("", "repeat:"),
        ("solved", "  if every cell is filled: solved"),
        ("", "  take the cell where the fewest numbers fit (minimum remaining values)"),
        ("place", "  if some fit, put one there at random"),
        ("back", "  else go back to a cell with a number left, and try that (backtrack)"),
        ("impossible", "    if there is no such cell: impossible"),
        ("limit", "  after too many tries, restart"),
    ],
    revision: 1,
    largest_size: Some(LARGEST_ORDER),
    settings: &[],
    presets: &[],
    step_name: "number",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[DeadEnd, Decision, Back, Restart, Solution, Choice]
    },
    panels: &[Panel::TREE],
};

pub fn start(instance: &Instance<MagicSquare>, restart: Restart) -> Result<Search> {
    // 1, 2, 1, 4, 1, 2, 1, 8, …: each length of try gets about the same share of the time.
    let cutoff = 2000 << (restart.number + 1).trailing_zeros().min(50);
    let seen = seen_solutions(instance)?.into();
    Ok(Search { seen, ..Search::new(instance.given.clone(), restart.random, cutoff) })
}

/// Why there is no square to find, where the first and shortest restart can tell.
pub fn quick_proof(instance: &Instance<MagicSquare>) -> Option<String> {
    let mut search = start(instance, Restart::new(0, 0)).ok()?;
    let (_, Step::End(ending)) = search.run(u64::MAX) else { return None };
    (ending.outcome == Outcome::Impossible).then(|| search.none_found())
}

#[derive(Clone)]
pub struct Search {
    pub given: Square,
    square: Square,
    seen: Arc<[Square]>,
    lines: Arc<Vec<Vec<usize>>>,
    /// The cells that the search has filled, each with the numbers that it has yet to try there.
    choices: Vec<(usize, NumberSet)>,
    random: Random,
    placed: u64,
    cutoff: u64,
    /// After a solution, a count goes on by taking a number back.
    is_filled: bool,
    went_back: bool,
}

impl Solver for Search {
    type Position = Square;

    fn step(&mut self) -> Step {
        if !self.is_filled {
            if let Some(choice) = self.smallest_domain() {
                self.choices.push(choice);
            } else if !self.seen.contains(&self.square) {
                self.is_filled = true;
                return Step::solved();
            }
        }
        self.go_back();
        let Some(&(_, untried)) = self.choices.last() else {
            return Step::end(Outcome::Impossible, self.none_found());
        };
        let drawn = self.random.below(untried.count_ones() as usize);
        self.place(members(untried).nth(drawn).expect("it was drawn from the set"))
    }

    /// A new number may go in any empty cell. After a dead end, the cell is the one gone back to.
    fn options(&self) -> Vec<Code> {
        match self.smallest_domain() {
            None if !self.seen.contains(&self.square) => Vec::new(),
            None | Some((_, 0)) => {
                self.choices.iter().rfind(|it| it.1 != 0).copied().map_or(Vec::new(), codes)
            }
            Some(smallest) => {
                let all = domains(&self.square, &self.lines).into_iter().map(|it| it.0).enumerate();
                let others =
                    all.filter(|&(cell, _)| cell != smallest.0 && self.square.cells[cell] == 0);
                [smallest].into_iter().chain(others).flat_map(codes).collect()
            }
        }
    }

    fn step_with(&mut self, option: Code) -> Step {
        let cell = option as usize >> 8;
        let is_new = self.square.cells[cell] == 0;
        let numbers = if is_new { domains(&self.square, &self.lines)[cell].0 } else { 0 };
        self.choices.push((cell, numbers));
        self.go_back();
        self.place(usize::from(option as u8))
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        let level = self.choices.len();
        if self.is_filled {
            return;
        }
        if self.went_back {
            report(Event::WentBack(level.saturating_sub(1)));
        }
        let Some(&(cell, _)) = self.choices.last() else { return };
        let code = codes((cell, only(self.square.cells[cell].into())))[0];
        report(Event::Decided(Branch { level, code }));
        match self.smallest_domain() {
            Some((_, 0)) => report(Event::DeadEnd),
            None if self.seen.contains(&self.square) => report(Event::Solved),
            _ => {}
        }
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.choices.get(level - 1).copied().map_or(Vec::new(), codes)
    }

    fn wording(&self, code: Code) -> Wording {
        Cell::from_index(code as usize >> 8, self.square.order).holding(code as u8)
    }

    fn position(&self) -> Square {
        self.square.clone()
    }

    fn line(&self) -> &'static str {
        match (self.choices.is_empty(), self.went_back) {
            _ if self.is_filled => "solved",
            _ if self.placed > self.cutoff => "limit",
            (true, false) => "start",
            (true, true) => "impossible",
            (false, false) => "place",
            (false, true) => "back",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        let mut layers = picture::layers(&self.square, &self.given);
        let sentence = match self.choices.last() {
            _ if self.is_filled => "Every cell is filled.".into(),
            None => "The search is at the given numbers.".into(),
            Some(&(cell, untried)) => {
                let (row, column) = (cell / self.square.order, cell % self.square.order);
                layers.insert(
                    0,
                    Layer::marks(Mark::Active, "Just placed", [[row as f64, column as f64]]),
                );
                let (number, others) =
                    (self.square.cells[cell], counted(untried.count_ones(), "other number"));
                let back = if self.went_back { "Go back. " } else { "" };
                let stuck = self.smallest_domain().filter(|it| it.1 == 0);
                let stuck = stuck.map(|(cell, _)| Cell::from_index(cell, self.square.order));
                let stuck =
                    stuck.map_or(String::new(), |it| format!(" A dead end: no number fits {it}."));
                format!(
                    "{back}{number} goes in row {}, column {}, with {others} left to try.{stuck}",
                    row + 1,
                    column + 1
                )
            }
        };
        Picture {
            sentence,
            statistics: vec![Statistic::new("Numbers placed", grouped(self.placed))],
            layers,
        }
    }
}

impl Search {
    pub fn new(given: Square, random: Random, cutoff: u64) -> Self {
        let (lines, square) = (Arc::new(lines(given.order)), given.clone());
        Self {
            given,
            square,
            seen: Arc::new([]),
            lines,
            choices: Vec::new(),
            random,
            placed: 0,
            cutoff,
            is_filled: false,
            went_back: false,
        }
    }

    fn none_found(&self) -> String {
        match self.seen.len() {
            0 => "no magic square holds the given numbers.".into(),
            seen => none_found(seen, "square"),
        }
    }

    /// The empty cell in which the fewest numbers fit, with those numbers.
    fn smallest_domain(&self) -> Option<(usize, NumberSet)> {
        let (cells, domains) = (&self.square.cells, domains(&self.square, &self.lines));
        let empty_cells = self.lines.iter().flatten().copied().filter(|&cell| cells[cell] == 0);
        let cell =
            empty_cells.min_by_key(|&cell| (domains[cell].0.count_ones(), domains[cell].1))?;
        Some((cell, domains[cell].0))
    }

    /// Leaves the cells that have no number left to try.
    fn go_back(&mut self) {
        self.went_back = self.choices.last().is_none_or(|&(_, untried)| untried == 0);
        while let Some((cell, 0)) = self.choices.last().copied() {
            self.square.cells[cell] = 0;
            self.choices.pop();
        }
    }

    /// Puts an untried number into the newest cell.
    fn place(&mut self, number: usize) -> Step {
        let (cell, untried) = self.choices.last_mut().expect("a cell has been taken");
        *untried &= !only(number);
        self.square.cells[*cell] = number as u8;
        self.is_filled = false;
        self.placed += 1;
        if self.placed > self.cutoff { Step::GiveUp } else { Step::Continue }
    }
}

/// A code has the cell above its lowest byte, which is the number.
fn codes((cell, numbers): (usize, NumberSet)) -> Vec<Code> {
    members(numbers).map(|number| (cell << 8 | number) as Code).collect()
}
