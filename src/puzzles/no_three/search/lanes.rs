//! A 32-bit word for each open lane, in vector registers: SSE, NEON or WebAssembly SIMD.
//!
//! As a set of orbits, it has a bit for each place that an orbit would take, so most orbits stand
//! in two words. That makes each lane's members one word, and all lanes can be counted at once.

use std::ops::{BitOr, Sub};

use wide::i32x4;

/// A word's last bit stays unused, so that a full word can stand for a lane that needs nothing.
pub const MOST_MEMBERS: usize = 31;
pub const WORDS_PER_VECTOR: usize = 4;

#[derive(Clone, Copy)]
pub struct Lanes<const VECTORS: usize>([i32x4; VECTORS]);

/// The lane with the fewest choices. With none, it can no longer be filled.
pub struct Tightest {
    pub lane: usize,
    pub choices: u32,
}

impl<const VECTORS: usize> Lanes<VECTORS> {
    pub const ZERO: Self = Self([i32x4::ZERO; VECTORS]);

    #[inline(always)]
    pub fn word(&self, lane: usize) -> u32 {
        self.0[lane / WORDS_PER_VECTOR].as_array()[lane % WORDS_PER_VECTOR] as u32
    }

    pub fn add_to_word(&mut self, lane: usize, amount: u32) {
        self.0[lane / WORDS_PER_VECTOR].as_mut_array()[lane % WORDS_PER_VECTOR] += amount as i32;
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    pub fn includes(self, other: Self) -> bool {
        other.without(self).0 == Self::ZERO.0
    }

    /// Takes a member off every lane, over and over, until one of them is empty. Where no lane
    /// needs anything, there are more choices than a lane can have members.
    #[inline(always)]
    pub fn tightest(self, needs: Self) -> Tightest {
        let (one, two) = (i32x4::splat(1), i32x4::splat(2));
        // A comparison gives -1 where it holds, and `word & (word - 1)` drops the lowest bit. A
        // lane that needs two cannot start with its last member, so it is one choice short.
        let mut left = self
            .zip(needs, |word, need| word & (word + need.simd_eq(two)) | need.simd_eq(i32x4::ZERO));
        for choices in 0.. {
            let empty = left.zero_words();
            if empty != 0 {
                return Tightest { lane: empty.trailing_zeros() as usize, choices };
            }
            left = left.zip(left, |word, _| word & (word - one));
        }
        unreachable!("every word runs out of bits")
    }

    /// A bit for each word that is zero.
    #[inline(always)]
    fn zero_words(self) -> u32 {
        let mut mask = 0;
        for (index, vector) in self.0.into_iter().enumerate() {
            mask |= vector.simd_eq(i32x4::ZERO).to_bitmask() << (index * WORDS_PER_VECTOR);
        }
        mask
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(i32x4, i32x4) -> i32x4) -> Self {
        for index in 0..VECTORS {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }
}

impl<const VECTORS: usize> BitOr for Lanes<VECTORS> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

/// Word by word, as numbers.
impl<const VECTORS: usize> Sub for Lanes<VECTORS> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a - b)
    }
}
