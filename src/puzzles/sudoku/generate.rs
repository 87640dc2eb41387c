//! Makes a puzzle: fill a grid at random, then blank each cell that the techniques of its grade can
//! do without. If easier ones would solve the result, it starts again.

use super::completions::Completions;
use super::grid::Grid;
use super::techniques::{Candidates, Grade};
use crate::engine::Random;

/// Singles are hard to spot on a bare grid, so an easy 9×9 keeps this many clues.
const EASY_CLUES: usize = 36;

/// A 4×4 never needs more than singles, so it is easy whatever is asked for.
pub fn new_puzzle(size: usize, grade: Grade, seed: u64) -> Grid {
    let (grade, fewest_clues) = match (size, grade) {
        (4, _) => (Grade::Easy, 0),
        (_, Grade::Easy) => (grade, EASY_CLUES),
        _ => (grade, 0),
    };
    let attempt = |number: u64| {
        let mut grid = full_grid(size, Random::new(seed, 2 * number));
        let mut cells: Vec<usize> = (0..size * size).collect();
        Random::new(seed, 2 * number + 1).shuffle(&mut cells);
        for cell in cells {
            let digit = std::mem::take(&mut grid.digits[cell]);
            if grid.filled() < fewest_clues || Candidates::new(&grid).grade(grade).is_none() {
                grid.digits[cell] = digit;
            }
        }
        (Candidates::new(&grid).grade(grade) == Some(grade)).then_some(grid)
    };
    (0..).find_map(attempt).expect("the attempts never end")
}

fn full_grid(size: usize, random: Random) -> Grid {
    let mut search = Completions::new(Grid::blank(size));
    search.random = Some(random);
    (0..).find_map(|_| search.step()).expect("a blank grid has a solution")
}
