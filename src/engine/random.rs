//! The one source of random numbers: xoshiro256++, with draws that are the same on every machine.

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The stream of one restart. It depends on nothing else, so restarts can run anywhere.
    pub fn new(seed: u64, restart: u64) -> Self {
        let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ restart))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..bound`, to within one part in 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// Uniform in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A seed for a run that names none, short enough to read aloud.
pub fn fresh_seed() -> u64 {
    getrandom::u64().unwrap_or(0) % 1_000_000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_seeds_and_restarts_share_no_stream() {
        let firsts: std::collections::BTreeSet<u64> =
            (0..2500).map(|i| Random::new(i / 50, i % 50).bits()).collect();
        assert_eq!(firsts.len(), 2500);
    }

    #[test]
    fn a_shuffle_gives_each_order_equally_often() {
        let mut random = Random::new(1, 0);
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            random.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (9600..10_400).contains(count)), "{counts:?}");
    }
}
