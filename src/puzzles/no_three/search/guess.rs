//! Guessing: the top levels of a tree that is far too large to finish.
//!
//! Filling the tightest lane is the quickest way to a proof, but not to a solution. Solutions are
//! about three times as dense below a few orbits that are drawn from all over the board.

use crate::engine::random::Random;

pub const GUESSES_PER_LEVEL: u32 = 4;

#[derive(Clone)]
pub struct Guesser {
    random: Random,
    /// Guessing ends when this many orbits are placed.
    depth: usize,
}

impl Guesser {
    /// Guesses a quarter of a solution. `needs` are those of an empty board.
    pub fn new(random: Random, needs: &[u8]) -> Self {
        let orbits_in_a_solution = needs.iter().map(|&need| usize::from(need)).sum::<usize>() / 2;
        Self { random, depth: (orbits_in_a_solution + 1) / 4 }
    }

    /// Another with a random stream of its own.
    pub fn fork(&mut self) -> Self {
        Self { random: Random::new(self.random.bits(), 0), depth: self.depth }
    }

    pub fn guesses_left(&self, placed: usize) -> usize {
        self.depth.saturating_sub(placed)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.random.below(options.len())).copied()
    }
}
