//! Makes a puzzle: fill a grid at random, then blank each cell that a unique solution can spare.

use super::completions::{Completions, Solutions, solutions};
use super::grid::Grid;
use crate::engine::counter::Counter;
use crate::engine::random::Random;

pub fn new_puzzle(size: usize, seed: u64) -> Grid {
    let mut search = Completions::new(Grid::blank(size));
    search.random = Some(Random::new(seed, 0));
    let mut filled = String::new();
    while filled.is_empty() {
        search.run(1, Some(&mut |solution| filled = solution));
    }
    let mut grid = Grid::from_link(size, &filled).expect("a solution is a grid");

    let mut cells: Vec<usize> = (0..size * size).collect();
    Random::new(seed, 1).shuffle(&mut cells);
    for cell in cells {
        let digit = std::mem::take(&mut grid.digits[cell]);
        if solutions(&grid) != Solutions::One {
            grid.digits[cell] = digit;
        }
    }
    grid
}
