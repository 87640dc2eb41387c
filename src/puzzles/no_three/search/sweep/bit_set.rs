//! All the domains of a node as one set of bits, so that vector instructions check them at once.
//!
//! Each constraint has a word, with a bit for each orbit of its domain (a *member*). A member's bit
//! is set when it is *ruled out*, and the top two bits are set as the two slots are filled. In a
//! word of 8 bits, `01 111010` would say: one slot is filled, and members 0 and 2 are still free.
//!
//! So placing an orbit only sets more bits, and forward checking is an OR. Most orbits stand in two
//! words, those of their row and their column.

use bytemuck::{Pod, Zeroable};
use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x8, u64x4};

/// 256 bits: one AVX2 register, or two of SSE, NEON or WebAssembly.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Vector(pub [u32; 8]);

pub const MOST_VECTORS: usize = 8;

/// The sizes of set that there is code for.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    pub vectors: usize,
    pub word_bits: usize,
}

impl Shape {
    /// The smallest with room for so many constraints, and so many members in each.
    pub fn holding(constraints: usize, members: usize) -> Option<Self> {
        let all = [(2, 32), (2, 16), (3, 32), (4, 32), (6, 32), (4, 64), (5, 64), (6, 64), (8, 64)];
        all.into_iter().map(|(vectors, word_bits)| Self { vectors, word_bits }).find(|it| {
            constraints <= it.vectors * 256 / it.word_bits && members <= it.half_filled()
        })
    }

    pub const fn is_small(self) -> bool {
        self.word_bits == 16
    }

    /// Writes what [`Registers::tightest`] ranks a word by.
    pub fn set_rank(self, word: usize, weight: u32, weights: &mut [Vector], words: &mut [Vector]) {
        // Short words have short ranks, with room for a coarser weight.
        let (bits, weight) = if self.word_bits == 16 { (16, weight / 8) } else { (32, weight) };
        let (vector, part, shift) = (word * bits / 256, word * bits / 32 % 8, word * bits % 32);
        weights[vector].0[part] |= weight << WORD_BITS_IN_RANK << shift;
        words[vector].0[part] |= (word as u32) << shift;
    }

    /// The bit that says that one slot is filled. The members' bits lie below it.
    pub const fn half_filled(self) -> usize {
        self.word_bits - 2
    }

    pub const fn filled(self) -> usize {
        self.word_bits - 1
    }

    /// Where a word's bit stands in the whole set.
    pub const fn position(self, word: usize, bit: usize) -> usize {
        word * self.word_bits + bit
    }
}

#[inline(always)]
pub fn parts_of(set: &mut [Vector]) -> &mut [u32] {
    bytemuck::must_cast_slice_mut(set)
}

#[inline(always)]
pub fn set_bit(set: &mut [Vector], position: usize) {
    parts_of(set)[position / 32] |= 1 << (position % 32);
}

pub fn add_to(set: &mut [Vector], more: &[Vector]) {
    for (vector, more) in set.iter_mut().zip(more) {
        (0..8).for_each(|index| vector.0[index] |= more.0[index]);
    }
}

/// One word of a set.
#[inline(always)]
pub fn word<const BITS: usize>(set: &[Vector], word: usize) -> u64 {
    let part = |index: usize| u64::from(bytemuck::must_cast_slice::<_, u32>(set)[index]);
    match BITS {
        16 => part(word / 2) >> (16 * (word % 2)) & 0xffff,
        32 => part(word),
        _ => part(2 * word) | part(2 * word + 1) << 32,
    }
}

/// XOR with this turns a word into its *stock*: a bit for each free member and each filled slot.
/// `01 111010` becomes `01 000101`. A constraint can be filled while its stock has two bits.
#[inline(always)]
pub const fn member_bits<const BITS: usize>() -> u64 {
    (1 << (BITS - 2)) - 1
}

/// A set, in registers.
#[derive(Clone, Copy)]
pub struct Registers<S: Simd, const V: usize, const BITS: usize>([u32x8<S>; V]);

/// A constraint's rank is its cost, followed by this many bits for its word. A filled one has its
/// top bit set.
const WORD_BITS_IN_RANK: u32 = 6;

#[allow(clippy::needless_range_loop, reason = "a build that inlines little would call `zip`")]
impl<S: Simd, const V: usize, const BITS: usize> Registers<S, V, BITS> {
    #[inline(always)]
    pub fn load(simd: S, set: &[Vector; V]) -> Self {
        Self([u32x8::splat(simd, 0); V]).with(set)
    }

    #[inline(always)]
    pub fn store(self, set: &mut [Vector; V]) {
        for index in 0..V {
            set[index].0 = *self.0[index];
        }
    }

    #[inline(always)]
    pub fn with(mut self, more: &[Vector; V]) -> Self {
        for index in 0..V {
            self.0[index] |= u32x8::simd_from(self.0[index].simd, more[index].0);
        }
        self
    }

    /// The OR of four sets, which is written to `into` as well. One vector at a time needs the fewest
    /// registers.
    #[inline(always)]
    pub fn union(simd: S, [a, b, c, d]: [&[Vector; V]; 4], into: &mut [Vector; V]) -> Self {
        let mut union = [u32x8::splat(simd, 0); V];
        for index in 0..V {
            let load = |set: &[Vector; V]| u32x8::simd_from(simd, set[index].0);
            union[index] = load(a) | load(b) | load(c) | load(d);
            into[index].0 = *union[index];
        }
        Self(union)
    }

    /// `word & (word - 1)` drops the lowest bit.
    #[inline(always)]
    pub fn can_be_filled(self) -> bool {
        let simd = self.0[0].simd;
        if BITS == 16 {
            let mut least = u16x16::splat(simd, u16::MAX);
            for vector in self.0 {
                let stock = vector.bitcast::<u16x16<S>>() ^ member_bits::<16>() as u16;
                least = least.min(stock & (stock - 1));
            }
            return least.simd_eq(0).all_false();
        }
        let mut least = u32x8::splat(simd, u32::MAX);
        for vector in self.0 {
            least = least.min(if BITS == 64 {
                let stock = vector.bitcast::<u64x4<S>>() ^ member_bits::<64>();
                let rest = stock & (stock - 1);
                // Few processors compare 64 bits well, so both halves are folded into the lower.
                (rest | rest >> 32).bitcast()
            } else {
                let stock = vector ^ member_bits::<32>() as u32;
                stock & (stock - 1)
            });
        }
        let upper_halves = if BITS == 64 { [0, 1, 0, 1, 0, 1, 0, 1] } else { [0; 8] };
        (least | u32x8::simd_from(simd, upper_halves)).simd_eq(0).all_false()
    }

    /// Minimum remaining values, as in [`super::super::node::Node::domains`]: the word of the
    /// constraint that is cheapest to branch on. A complete board has none.
    #[inline(always)]
    pub fn tightest(self, weights: &[Vector], words: &[Vector]) -> Option<usize> {
        let simd = self.0[0].simd;
        let (rank, filled) = if BITS == 16 {
            let mut least = u16x16::splat(simd, u16::MAX);
            for index in 0..V {
                let word: u16x16<S> = self.0[index].bitcast();
                let weights: u16x16<S> = u32x8::simd_from(simd, weights[index].0).bitcast();
                let words: u16x16<S> = u32x8::simd_from(simd, words[index].0).bitcast();
                let count = (word ^ member_bits::<16>() as u16).count_ones();
                least = least.min(((count - 1) * weights) | words | (word & 1 << 15));
            }
            (u32::from(least.reduce_min()), 1 << 15)
        } else {
            let mut least = u32x8::splat(simd, u32::MAX);
            for group in 0..V.div_ceil(BITS / 32) {
                let (count, top) = self.count_eight(group);
                let cost = (count - 1) * u32x8::simd_from(simd, weights[group].0);
                least = least.min(cost | u32x8::simd_from(simd, words[group].0) | (top & 1 << 31));
            }
            (least.reduce_min(), 1 << 31)
        };
        (rank < filled).then_some((rank % (1 << WORD_BITS_IN_RANK)) as usize)
    }

    /// How many more free orbits the constraints have than they need, added up.
    #[inline(always)]
    pub fn spare(self) -> u32 {
        let (mut stock, groups) = (u32x8::splat(self.0[0].simd, 0), (V * 32).div_ceil(BITS));
        for group in 0..groups {
            stock += self.count_eight(group).0;
        }
        stock.reduce_sum() - 2 * 8 * groups as u32
    }

    /// For eight constraints, the size of the stock and the top 32 bits of the word.
    #[inline(always)]
    fn count_eight(self, group: usize) -> (u32x8<S>, u32x8<S>) {
        let members = member_bits::<32>() as u32;
        if BITS == 16 {
            let (low, high) = self.0[group / 2].bitcast::<u16x16<S>>().widen();
            let top = (if group.is_multiple_of(2) { low } else { high }) << 16;
            return ((top ^ (member_bits::<16>() << 16) as u32).count_ones(), top);
        }
        if BITS == 32 {
            return ((self.0[group] ^ members).count_ones(), self.0[group]);
        }
        let first = self.0[2 * group];
        let second =
            if 2 * group + 1 < V { self.0[2 * group + 1] } else { u32x8::splat(first.simd, !0) };
        let (low, high) = first.deinterleave(second);
        ((!low).count_ones() + (high ^ members).count_ones(), high)
    }
}
