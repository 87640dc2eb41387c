//! Backtracking: fill the cell with the fewest numbers left (minimum remaining values), and go back
//! where one has none.
//!
//! A cell's *domain* is the numbers with which each line through it can still reach the magic sum.
//! On 3×3, a row that starts with 1 needs 14 more, and as 9 is the largest, 2, 3 and 4 are out.
//!
//! An unlucky start can cost dearly, so the search restarts with other choices, and with a cutoff
//! that grows. A restart that runs out of choices is a proof.

use std::sync::Arc;

use super::square::{LARGEST_ORDER, Square, lines};
use super::{MagicSquare, picture, seen_solutions};
use crate::engine::{Instance, Panel, Restart, Result, none_found};

use crate::engine::words::{counted, grouped};
use crate::engine::{
    BACKTRACKING, Layer, Mark, Outcome, Picture, Random, Solver, SolverInfo, Spot, Statistic, Step,
};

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
    events: |_| &[],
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

/// Bit `k` stands for the number `k + 1`.
type NumberSet = u64;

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
        self.went_back = self.choices.last().is_none_or(|&(_, untried)| untried == 0);
        while let Some((cell, 0)) = self.choices.last().copied() {
            self.square.cells[cell] = 0;
            self.choices.pop();
        }
        let Some((cell, untried)) = self.choices.last_mut() else {
            return Step::end(Outcome::Impossible, self.none_found());
        };
        let drawn = self.random.below(untried.count_ones() as usize);
        let number = members(*untried).nth(drawn).expect("it was drawn from the set");
        *untried &= !only(number);
        self.square.cells[*cell] = number as u8;
        self.is_filled = false;
        self.placed += 1;
        if self.placed > self.cutoff { Step::GiveUp } else { Step::Continue }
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
                format!(
                    "{number} goes in row {}, column {}, with {others} left to try.",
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
        let cells = &self.square.cells;
        let all = up_to(cells.len());
        let unused =
            cells.iter().filter(|&&it| it > 0).fold(all, |set, &it| set & !only(it.into()));
        let rising: Vec<usize> = members(unused).collect();
        // For each cell: the numbers that fit, and the fewest empty cells in a line through it.
        let mut options = vec![(unused, usize::MAX); cells.len()];
        for line in self.lines.iter() {
            let empty = line.iter().filter(|&&cell| cells[cell] == 0).count();
            let sum: usize = line.iter().map(|&cell| usize::from(cells[cell])).sum();
            let fitting = fitting(&rising, empty, self.square.magic_sum().saturating_sub(sum));
            line.iter().for_each(|&cell| {
                options[cell] = (options[cell].0 & fitting, options[cell].1.min(empty))
            });
        }
        let empty_cells = self.lines.iter().flatten().copied().filter(|&cell| cells[cell] == 0);
        let cell =
            empty_cells.min_by_key(|&cell| (options[cell].0.count_ones(), options[cell].1))?;
        Some((cell, options[cell].0))
    }
}

/// The unused numbers that can be one of `count` which sum to `due`.
fn fitting(rising: &[usize], count: usize, due: usize) -> NumberSet {
    let Some(others) = count.checked_sub(1) else { return 0 };
    let least: usize = rising[..others].iter().sum();
    let most: usize = rising[rising.len() - others..].iter().sum();
    let fits = |&&number: &&usize| {
        (least + number..=most + number).contains(&due)
            && (others != 1 || (due != 2 * number && rising.binary_search(&(due - number)).is_ok()))
    };
    rising.iter().filter(fits).fold(0, |set, &number| set | only(number))
}

fn only(number: usize) -> NumberSet {
    1 << (number - 1)
}

fn up_to(largest: usize) -> NumberSet {
    NumberSet::MAX >> (64 - largest)
}

fn members(set: NumberSet) -> impl Iterator<Item = usize> {
    (1..=64).filter(move |&number| set & only(number) != 0)
}
