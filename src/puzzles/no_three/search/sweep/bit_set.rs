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
use fearless_simd::{i16x16, u8x32, u16x16, u32x8, u64x4};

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

    /// Writes what [`Registers::tightest`] ranks a word by: its count times a weight, plus an offset.
    #[inline(always)]
    pub fn set_rank(self, word: usize, weight: u32, ranks: &mut Ranks) {
        // Short words have short ranks, with room for a coarser weight.
        let weight = (if self.is_small() { weight / 8 } else { weight }) << WORD_BITS_IN_RANK;
        let offset = (word as u32).wrapping_sub(2 * weight);
        if self.is_small() {
            bytemuck::must_cast_slice_mut(&mut ranks.weights)[word] = weight as u16;
            bytemuck::must_cast_slice_mut(&mut ranks.offsets)[word] = offset as u16;
        } else {
            parts_of(&mut ranks.weights)[word] = weight << 16 | weight;
            parts_of(&mut ranks.offsets)[word] = offset;
        }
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

/// What each word is ranked by.
pub struct Ranks {
    weights: [Vector; MOST_VECTORS],
    offsets: [Vector; MOST_VECTORS],
}

/// All words rank as filled.
impl Default for Ranks {
    fn default() -> Self {
        Self { weights: Default::default(), offsets: [Vector([u32::MAX; 8]); _] }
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
    ///
    /// With its top bit flipped, a stock has three bits where there is one choice, and a single bit
    /// where it is filled. Less two, that is the number of choices, or else negative.
    #[inline(always)]
    pub fn tightest(self, ranks: &Ranks) -> Option<usize> {
        let (simd, flip) = (self.0[0].simd, member_bits::<BITS>() | 1 << (BITS - 1));
        let load = |vector: &Vector| u32x8::simd_from(simd, vector.0);
        let (rank, filled) = if BITS == 16 {
            let mut least = u16x16::splat(simd, u16::MAX);
            for index in 0..V {
                let cost =
                    self.count(index, flip) * load(&ranks.weights[index]).bitcast::<u16x16<S>>();
                least = least.min(cost + load(&ranks.offsets[index]).bitcast::<u16x16<S>>());
            }
            (u32::from(least.reduce_min()), 1 << 15)
        } else {
            let mut least = u32x8::splat(simd, u32::MAX);
            for group in 0..V.div_ceil(BITS / 32) {
                let halves: i16x16<S> = if BITS == 32 {
                    self.count(group, flip).bitcast()
                } else {
                    let second = self.count((2 * group + 1).min(V - 1), flip);
                    let (low, high) = self.count(2 * group, flip).deinterleave(second);
                    (low + high).bitcast()
                };
                let cost =
                    halves.pairwise_dot_product(load(&ranks.weights[group]).bitcast::<i16x16<S>>());
                least = least.min(cost.bitcast::<u32x8<S>>() + load(&ranks.offsets[group]));
            }
            (least.reduce_min(), 1 << 31)
        };
        (rank < filled).then_some((rank % (1 << WORD_BITS_IN_RANK)) as usize)
    }

    /// How many more free orbits the constraints have than they need, added up.
    #[inline(always)]
    pub fn spare(self) -> u32 {
        let mut stock = u16x16::splat(self.0[0].simd, 0);
        for index in 0..V {
            stock += self.count(index, member_bits::<BITS>());
        }
        u32::from(stock.reduce_sum()) - (2 * V * 256 / BITS) as u32
    }

    /// The ones in each 16 bits of a vector, once its words are XORed with `flip`.
    #[inline(always)]
    fn count(self, index: usize, flip: u64) -> u16x16<S> {
        let in_every_word = flip * (u64::MAX / (u64::MAX >> (64 - BITS)));
        let words = self.0[index].bitcast::<u64x4<S>>() ^ in_every_word;
        words.bitcast::<u8x32<S>>().count_ones().pairwise_widening_add()
    }
}
