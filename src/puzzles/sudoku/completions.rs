//! Goes through every completion of a grid, to count them or to learn whether there is just one.
//!
//! It backtracks on whatever has the fewest choices (minimum remaining values): the digits of a
//! cell, or the cells for a digit in a row, a column or a box.

use super::digit_set::{DigitSet, holds, set_of};
use super::grid::{Grid, Unit};
use crate::engine::tally::Tally;
use crate::engine::{Counter, Part, Random};

/// The branches at this depth are dealt out to the parts of a count in turn; with many shards,
/// deeper ones.
const DEALT_AT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solutions {
    None,
    One,
    Several,
    /// It would take too long to find out while the user types.
    Unknown,
}

pub fn solutions(grid: &Grid) -> Solutions {
    const MOST_STEPS: usize = 100_000;
    let mut search = Completions::new(grid.clone());
    for _ in 0..MOST_STEPS {
        search.step();
        match (search.is_over(), u8::try_from(&search.tally.solutions)) {
            (_, Ok(2)) => return Solutions::Several,
            (true, Ok(0)) => return Solutions::None,
            (true, _) => return Solutions::One,
            (false, _) => {}
        }
    }
    Solutions::Unknown
}

/// A grid that is yet to be looked at.
struct Branch {
    grid: Grid,
    /// How many real choices led here.
    depth: usize,
    /// Its share of the whole tree, if all branches of a choice were alike.
    share: f64,
}

pub struct Completions {
    waiting: Vec<Branch>,
    units: Units,
    /// Shuffles the choices.
    pub random: Option<Random>,
    tally: Tally,
    part: Part,
    dealt: u64,
}

impl Counter for Completions {
    type Position = Grid;

    fn run(&mut self, limit: u64, mut found: Option<&mut dyn FnMut(Grid)>) -> bool {
        for _ in 0..limit {
            if self.is_over() {
                break;
            }
            if let (Some(grid), Some(found)) = (self.step(), &mut found) {
                found(grid);
            }
        }
        self.is_over()
    }

    fn keep_part(&mut self, part: Part) {
        self.part = part;
    }

    fn bookmark(&self) -> Option<Vec<u64>> {
        let mut bookmark = vec![self.dealt];
        for Branch { grid, depth, share } in &self.waiting {
            bookmark.extend([*depth as u64, share.to_bits()]);
            bookmark.extend(grid.digits.iter().map(|&digit| u64::from(digit)));
        }
        Some(bookmark)
    }

    fn resume(&mut self, bookmark: &[u64], tally: Tally) -> Option<()> {
        let ((&dealt, branches), start) = (bookmark.split_first()?, self.waiting.pop()?.grid);
        for numbers in branches.chunks(2 + start.digits.len()) {
            let (&[depth, share], digits) = numbers.split_first_chunk()?;
            let mut grid = start.clone();
            for (cell, held) in grid.digits.iter_mut().enumerate() {
                let allowed = if *held == 0 { 0..=start.size() as u8 } else { *held..=*held };
                *held = u8::try_from(*digits.get(cell)?).ok().filter(|it| allowed.contains(it))?;
            }
            self.waiting.push(Branch { grid, depth: depth as usize, share: f64::from_bits(share) });
        }
        (self.dealt, self.tally) = (dealt, tally);
        Some(())
    }

    fn tally(&self) -> Tally {
        let left: f64 = self.waiting.iter().map(|branch| branch.share).sum();
        Tally { progress: (1.0 - left).max(0.0), ..self.tally.clone() }
    }
}

impl Completions {
    pub fn new(grid: Grid) -> Self {
        let units = Units::new(grid.size());
        let waiting = vec![Branch { grid, depth: 0, share: 1.0 }];
        Self { waiting, units, random: None, tally: Tally::default(), part: Part::WHOLE, dealt: 0 }
    }

    /// Looks at one grid, and gives it if it is a solution. The page calls this too, so it is no
    /// method of [`Counter`], which only workers have.
    pub fn step(&mut self) -> Option<Grid> {
        let branch = self.waiting.pop()?;
        match self.units.fewest_choices(&branch.grid) {
            Some(choices) => self.branch_out(&branch, choices),
            None if branch.depth >= self.dealt_at() || self.part.is_first() => {
                self.tally.solutions += 1_u8;
                return Some(branch.grid);
            }
            None => {}
        }
        None
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }

    fn dealt_at(&self) -> usize {
        DEALT_AT + self.part.extra_depth(2)
    }

    fn branch_out(&mut self, from: &Branch, mut choices: Vec<(usize, u8)>) {
        if let Some(random) = &mut self.random {
            random.shuffle(&mut choices);
        }
        let depth = from.depth + usize::from(choices.len() > 1);
        for &(cell, digit) in &choices {
            if depth == self.dealt_at() && from.depth < depth {
                self.dealt += 1;
                if !self.part.takes(self.dealt) {
                    continue;
                }
            }
            let mut grid = from.grid.clone();
            grid.digits[cell] = digit;
            self.waiting.push(Branch { grid, depth, share: from.share / choices.len() as f64 });
        }
    }
}

/// The cells of each row, column and box, by index.
pub struct Units(Vec<Vec<usize>>);

impl Units {
    pub fn new(size: usize) -> Self {
        Self(Unit::all(size).map(|unit| unit.indexes(size)).collect())
    }

    /// The digits that each cell can still take, and those that each unit holds. `None` at a clash.
    pub fn candidates(&self, grid: &Grid) -> Option<(Vec<DigitSet>, Vec<DigitSet>)> {
        let all = set_of(1..=grid.size() as u8);
        let mut open: Vec<DigitSet> =
            grid.digits.iter().map(|&it| if it == 0 { all } else { 0 }).collect();
        let mut held = Vec::with_capacity(self.0.len());
        for unit in &self.0 {
            let filled = unit.iter().map(|&cell| grid.digits[cell]).filter(|&digit| digit > 0);
            let set = set_of(filled.clone());
            if set.count_ones() as usize != filled.count() {
                return None;
            }
            unit.iter().for_each(|&cell| open[cell] &= !set);
            held.push(set);
        }
        Some((open, held))
    }

    /// Cells and digits of which a completion must take exactly one. `None` for a solved grid.
    pub fn fewest_choices(&self, grid: &Grid) -> Option<Vec<(usize, u8)>> {
        let Some((open, held)) = self.candidates(grid) else { return Some(Vec::new()) };
        let digits = 1..=grid.size() as u8;
        let fits = |&(cell, digit): &(usize, u8)| holds(open[cell], digit);

        let blanks = (0..open.len()).filter(|&cell| grid.digits[cell] == 0);
        let tightest = blanks.min_by_key(|&cell| open[cell].count_ones())?;
        let mut fewest: Vec<_> = digits.clone().map(|it| (tightest, it)).filter(fits).collect();
        for (unit, held) in self.0.iter().zip(held) {
            for digit in digits.clone().filter(|&digit| !holds(held, digit)) {
                let cells = unit.iter().map(|&cell| (cell, digit)).filter(fits);
                if fewest.len() > 1 && cells.clone().count() < fewest.len() {
                    fewest = cells.collect();
                }
            }
        }
        Some(fewest)
    }
}
