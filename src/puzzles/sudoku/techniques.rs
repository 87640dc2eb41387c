//! The techniques of someone who solves by hand. Hints name them, and a puzzle's grade is that of
//! the hardest one that it needs.
//!
//! | Grade  | Technique         | Example                                                        |
//! | ------ | ----------------- | -------------------------------------------------------------- |
//! | easy   | hidden single     | 7 has one place in a box                                       |
//! | easy   | naked single      | a cell has one digit left                                      |
//! | medium | locked candidates | a box has its 7 in one row, so the rest of the row has none    |
//! | hard   | naked subset      | two cells of a row take only 2 and 5, so no other cell does    |
//! | hard   | hidden subset     | 2 and 5 fit only two cells of a row, so those take nothing else |
//!
//! Subsets are pairs and triples.

use super::digit_set::{DigitSet, holds, set_of};
use super::grid::{Grid, Unit};

/// A bit for each cell, row by row.
pub type CellSet = u128;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [(&str, Self); 3] =
        [("easy", Self::Easy), ("medium", Self::Medium), ("hard", Self::Hard)];
}

#[derive(Clone, Copy, PartialEq)]
pub enum Technique {
    /// The digits fit in no other cells of the unit.
    Hidden,
    /// The cells take no other digits.
    Naked,
    /// In the unit, the digit fits only where it meets this one.
    Locked(Unit),
}

/// Each of some digits, in each of some cells.
#[derive(Clone, Copy)]
struct Block(CellSet, DigitSet);

#[derive(Clone, Copy)]
pub struct Deduction {
    pub technique: Technique,
    pub unit: Unit,
    /// These cells hold these digits, in some order.
    pub cells: CellSet,
    pub digits: DigitSet,
    /// It rests on none of these being a candidate.
    premise: Block,
    rules_out: Block,
}

impl Deduction {
    pub fn grade(&self) -> Grade {
        match self.technique {
            Technique::Locked(_) => Grade::Medium,
            _ if self.digits.count_ones() == 1 => Grade::Easy,
            _ => Grade::Hard,
        }
    }

    /// Of a single.
    pub fn cell_and_digit(&self) -> (usize, u8) {
        (self.cells.trailing_zeros() as usize, self.digits.trailing_zeros() as u8)
    }
}

#[derive(Clone)]
pub struct Candidates {
    size: u8,
    /// The boxes come first, as people look there first.
    units: Vec<(Unit, CellSet)>,
    blanks: CellSet,
    /// For each digit, the blank cells that can take it.
    places: [CellSet; 10],
}

impl Candidates {
    /// Places digits for as long as techniques up to `hardest` give one. Where that solves the
    /// grid, which then has no other solution, it gives the grade that was needed.
    pub fn grade(mut self, hardest: Grade) -> Option<Grade> {
        let mut needed = Grade::Easy;
        while self.blanks != 0 {
            let deduction = self.easiest(hardest)?;
            self.apply(&deduction);
            if deduction.grade() > needed {
                needed = deduction.grade();
            }
        }
        Some(needed)
    }

    /// The next single, after those deductions that it rests on.
    pub fn way_to_a_digit(&self) -> Option<Vec<Deduction>> {
        let (mut now, mut steps) = (self.clone(), Vec::new());
        let single = loop {
            let deduction = now.easiest(Grade::Hard)?;
            if deduction.grade() == Grade::Easy {
                break deduction;
            }
            steps.push((deduction, now.clone()));
            now.apply(&deduction);
        };
        let mut way = vec![single];
        for (step, before) in steps.iter().rev() {
            let Block(cells, digits) = step.rules_out;
            let rests_on_it =
                |it: &Deduction| before.has(Block(cells & it.premise.0, digits & it.premise.1));
            if way.iter().any(rests_on_it) {
                way.insert(0, *step);
            }
        }
        Some(way)
    }

    fn easiest(&self, hardest: Grade) -> Option<Deduction> {
        let subsets = |count| {
            self.subset(Technique::Naked, count).or_else(|| self.subset(Technique::Hidden, count))
        };
        (self.subset(Technique::Hidden, 1).or_else(|| self.subset(Technique::Naked, 1)))
            .or_else(|| (hardest >= Grade::Medium).then(|| self.locked())?)
            .or_else(|| (hardest == Grade::Hard).then(|| subsets(2).or_else(|| subsets(3)))?)
    }

    /// `count` digits that belong to as many cells of a unit. A single is a subset of one.
    fn subset(&self, technique: Technique, count: u32) -> Option<Deduction> {
        let all = set_of(1..=self.size);
        let sets: Vec<DigitSet> = match count {
            1 => (1..=self.size).map(|digit| 1 << digit).collect(),
            _ => (0..all).step_by(2).filter(|set| set.count_ones() == count).collect(),
        };
        for &(unit, whole) in &self.units {
            let (blanks, open) = (whole & self.blanks, self.digits_in(whole));
            for &digits in sets.iter().filter(|&&digits| digits & !open == 0) {
                let cells = match technique {
                    Technique::Hidden => blanks & self.cells_for(digits),
                    _ => blanks & !self.cells_for(!digits),
                };
                let (elsewhere, others) = (Block(blanks & !cells, digits), Block(cells, !digits));
                let (premise, rules_out) = match technique {
                    Technique::Hidden => (elsewhere, others),
                    _ => (others, elsewhere),
                };
                if cells.count_ones() == count && (count == 1 || self.has(rules_out)) {
                    return Some(Deduction { technique, unit, cells, digits, premise, rules_out });
                }
            }
        }
        None
    }

    fn locked(&self) -> Option<Deduction> {
        for &(unit, ours) in &self.units {
            let crossing =
                self.units.iter().filter(|it| it.0 != unit && (it.1 & ours).count_ones() > 1);
            for &(other, theirs) in crossing {
                for digit in 1..=self.size {
                    let (cells, digits) = (ours & self.places[usize::from(digit)], 1 << digit);
                    let premise = Block(ours & !theirs, digits);
                    let rules_out = Block(theirs & !ours, digits);
                    if cells != 0 && cells & !theirs == 0 && self.has(rules_out) {
                        let technique = Technique::Locked(other);
                        return Some(Deduction {
                            technique,
                            unit,
                            cells,
                            digits,
                            premise,
                            rules_out,
                        });
                    }
                }
            }
        }
        None
    }

    fn apply(&mut self, deduction: &Deduction) {
        match (deduction.grade(), deduction.cell_and_digit()) {
            (Grade::Easy, (cell, digit)) => self.place(cell, digit),
            _ => self.rule_out(deduction.rules_out),
        }
    }

    pub fn new(grid: &Grid) -> Self {
        let size = grid.size();
        let set = |unit: Unit| unit.cells(size).fold(0, |set, it| set | 1 << it.index(size));
        let mut units: Vec<_> = Unit::all(size).map(|unit| (unit, set(unit))).collect();
        units.rotate_right(size);
        let blanks = (1 << (size * size)) - 1;
        let places =
            std::array::from_fn(|digit| if (1..=size).contains(&digit) { blanks } else { 0 });
        let mut candidates = Self { size: size as u8, units, blanks, places };
        for (cell, &digit) in grid.digits.iter().enumerate().filter(|&(_, &digit)| digit > 0) {
            candidates.place(cell, digit);
        }
        candidates
    }

    fn place(&mut self, cell: usize, digit: u8) {
        let units = self.units.iter().map(|it| it.1).filter(|cells| cells >> cell & 1 == 1);
        let neighbours = units.fold(0, |all, cells| all | cells);
        self.rule_out(Block(neighbours, 1 << digit));
        self.rule_out(Block(1 << cell, DigitSet::MAX));
        self.blanks &= !(1 << cell);
    }

    fn rule_out(&mut self, Block(cells, digits): Block) {
        for digit in (1..=self.size).filter(|&digit| holds(digits, digit)) {
            self.places[usize::from(digit)] &= !cells;
        }
    }

    fn has(&self, Block(cells, digits): Block) -> bool {
        self.cells_for(digits) & cells != 0
    }

    fn cells_for(&self, digits: DigitSet) -> CellSet {
        let digits = (1..=self.size).filter(|&digit| holds(digits, digit));
        digits.fold(0, |cells, digit| cells | self.places[usize::from(digit)])
    }

    /// The digits that fit in any of the cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        set_of((1..=self.size).filter(|&digit| self.places[usize::from(digit)] & cells != 0))
    }
}
