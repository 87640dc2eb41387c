//! Sudoku by evolution. A genome holds each digit once in every row, and keeps the clues, so only
//! columns and boxes can be wrong.

use super::digit_set::{DigitSet, holds, set_of};
use super::grid::{Grid, Unit};
use super::{Sudoku, picture, seen_solutions};
use crate::engine::{Instance, Layer, Mark, Restart, Result};
use crate::evolution::Evolution;
use crate::evolution::blind::Blind;
use crate::evolution::permutation::{self, Arrangement};
use crate::evolution::settings::{Parameters, Tuning};

pub const TUNING: Tuning = Tuning {
    population: 30,
    tournament: 6,
    crossover: 0.5,
    mutation: 0.8,
    mutation_help: "The chance that some of a child's digits swap places within their rows.",
    stall: 150,
    restarts: 500,
    presets: &[],
    largest_size: 9,
};

pub fn start(
    instance: &Instance<Sudoku>,
    restart: Restart,
) -> Result<Evolution<Arrangement<Repeats>>> {
    Ok(Evolution::new(representation(instance)?, Parameters::new(instance.settings)?, restart))
}

pub fn start_blind(
    instance: &Instance<Sudoku>,
    restart: Restart,
) -> Result<Blind<Arrangement<Repeats>>> {
    Ok(Blind::new(representation(instance)?, instance.settings, restart))
}

fn representation(instance: &Instance<Sudoku>) -> Result<Arrangement<Repeats>> {
    let clues = instance.given;
    let repeats = Repeats::new(clues.clone(), seen_solutions(instance)?);
    Ok(Arrangement::new(repeats, &clues.digits, clues.size()))
}

#[derive(Clone)]
pub struct Repeats {
    clues: Grid,
    /// The cells of each column and box.
    units: Vec<Vec<usize>>,
    /// For each cell, the digits that a clue in its column or box rules out.
    ruled_out: Vec<DigitSet>,
    seen: Vec<Grid>,
}

impl Repeats {
    fn new(clues: Grid, seen: Vec<Grid>) -> Self {
        let size = clues.size();
        let units = Unit::all(size).filter(|unit| !matches!(unit, Unit::Row(_)));
        let units: Vec<Vec<usize>> = units.map(|unit| unit.indexes(size)).collect();
        let mut ruled_out = vec![0; size * size];
        for unit in &units {
            for &cell in unit.iter().filter(|&&cell| clues.digits[cell] == 0) {
                ruled_out[cell] |= digits_in(unit, &clues.digits);
            }
        }
        Self { clues, units, ruled_out, seen }
    }
}

impl permutation::Grid for Repeats {
    type Position = Grid;

    /// The digits that columns and boxes lack. A clash with a clue counts again, since the clue
    /// will never give way. A solution that has been seen before falls one short.
    fn error(&self, digits: &[u8]) -> u32 {
        let lacking = |unit: &Vec<usize>| unit.len() as u32 - digits_in(unit, digits).count_ones();
        let against_clues =
            digits.iter().zip(&self.ruled_out).map(|(&digit, &set)| u32::from(holds(set, digit)));
        match self.units.iter().map(lacking).sum::<u32>() + against_clues.sum::<u32>() {
            0 => self.seen.iter().any(|grid| grid.digits == digits).into(),
            error => error,
        }
    }

    fn position(&self, digits: &[u8]) -> Grid {
        Grid::new(digits.to_vec())
    }

    fn layers(&self, digits: &[u8]) -> Vec<Layer> {
        picture::layers(&Grid::new(digits.to_vec()), &self.clues)
    }

    fn small_layers(&self, digits: &[u8]) -> Vec<Layer> {
        let size = self.clues.size();
        let clashes = |&cell: &usize| {
            let repeats = |&other: &usize| other != cell && digits[other] == digits[cell];
            self.units.iter().any(|unit| unit.contains(&cell) && unit.iter().any(repeats))
        };
        let cells = (0..digits.len()).filter(|&it| self.clues.digits[it] == 0).filter(clashes);
        let corners = cells.map(|it| [(it / size) as f64 - 0.3, (it % size) as f64 + 0.3]);
        vec![permutation::rules(size, size.isqrt()), Layer::marks(Mark::Conflict, "Clash", corners)]
    }
}

fn digits_in(cells: &[usize], digits: &[u8]) -> DigitSet {
    set_of(cells.iter().map(|&cell| digits[cell]))
}

#[cfg(test)]
mod tests {
    use crate::puzzles::sudoku::generate::new_puzzle;
    use crate::puzzles::sudoku::techniques::Grade;
    use crate::{Frame, Outcome, Runner};

    fn last_frame(query: &str) -> Frame {
        Runner::new(&format!("#sudoku?{query}")).unwrap().last().unwrap()
    }

    #[test]
    fn both_kinds_find_the_one_solution_of_small_puzzles() {
        for seed in 0..100 {
            let query = format!("size=4&seed={seed}&given={}", new_puzzle(4, Grade::Easy, seed));
            let solution = last_frame(&format!("{query}&solver=cdcl")).position;
            for solver in ["simple-ga", "twin-ga"] {
                assert_eq!(last_frame(&format!("{query}&solver={solver}")).position, solution);
            }
        }
    }

    #[test]
    fn an_easy_large_puzzle_is_solved() {
        let solution = last_frame("size=9&seed=1&solver=cdcl").position;
        let is_clue = |cell: usize| (cell + cell / 9).is_multiple_of(2) == cell.is_multiple_of(3);
        let clues = solution.char_indices().map(|(cell, it)| if is_clue(cell) { it } else { '.' });
        let query = format!("size=9&seed=1&solver=twin-ga&given={}", clues.collect::<String>());
        assert_eq!(last_frame(&query).ending.unwrap().outcome, Outcome::Solved);
    }

    #[test]
    fn a_solution_that_was_seen_is_not_found_again() {
        let query = format!("size=4&seed=1&solver=twin-ga&given={}", new_puzzle(4, Grade::Easy, 1));
        let only = last_frame(&query).position;
        let again = last_frame(&format!("{query}&restarts=2&other-than={only};"));
        assert_eq!(again.ending.unwrap().outcome, Outcome::Stopped);
    }
}
