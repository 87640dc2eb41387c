//! Mirrors squares of 32×32 bits in their diagonal, many side by side.
//!
//! Swap the upper right quarter with the lower left. Then do the same within each quarter, and so on
//! down to single bits. The five steps may come in any order.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use crate::puzzles::no_three::search::sweep::Vector;

/// In every word at once, bit `a` of set `b` becomes bit `b` of set `a`.
#[inline(always)]
pub fn transpose<S: Simd, const V: usize>(simd: S, sets: &mut [[Vector; V]; 32]) {
    for vector in 0..V {
        for first in 0..8 {
            swap_quarters::<S, V, 4, 8>(simd, sets, first, vector);
        }
        for first in 0..4 {
            swap_quarters::<S, V, 8, 1>(simd, sets, 8 * first, vector);
        }
    }
}

/// All the steps that stay within `COUNT` sets, which lie `APART`. So few fit the registers.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "a build that inlines little would call `zip`")]
fn swap_quarters<S: Simd, const V: usize, const COUNT: usize, const APART: usize>(
    simd: S,
    sets: &mut [[Vector; V]; 32],
    first: usize,
    vector: usize,
) {
    let mut rows = [u32x8::splat(simd, 0); COUNT];
    for index in 0..COUNT {
        rows[index] = u32x8::simd_from(simd, sets[first + index * APART][vector].0);
    }
    for step in 0..const { COUNT.ilog2() } {
        let (span, side) = (1 << step, (APART as u32) << step);
        let left_halves = u32::MAX / ((1 << side) + 1);
        for pair in 0..COUNT / 2 {
            let upper = pair / span * 2 * span + pair % span;
            let differing = (rows[upper] >> side ^ rows[upper + span]) & left_halves;
            rows[upper] ^= differing << side;
            rows[upper + span] ^= differing;
        }
    }
    for index in 0..COUNT {
        sets[first + index * APART][vector].0 = *rows[index];
    }
}
