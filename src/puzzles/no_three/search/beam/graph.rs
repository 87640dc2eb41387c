//! The conflict graph of a node: for each free orbit, a bit for each that cannot stand with it.
//!
//! Placing an orbit keeps only those that it has no conflict with. They are numbered afresh, so a
//! node with 60 free orbits needs one word for each, however large the board is.

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use crate::puzzles::no_three::orbits::OrbitId;

/// Rows are handled so many at a time, and a column is padded to a multiple of this.
pub const ROWS_AT_ONCE: usize = 4;

/// A row is a free orbit's place in `orbits`.
pub type Row = u16;

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub orbits: &'a [OrbitId],
    /// First every row's bits for the rows 0 to 63, then for 64 to 127, and so on.
    pub words: &'a [u64],
}

#[inline(always)]
pub fn column_length(rows: usize) -> usize {
    rows.next_multiple_of(ROWS_AT_ONCE).max(ROWS_AT_ONCE)
}

#[inline(always)]
pub fn word_count(rows: usize) -> usize {
    column_length(rows) * rows.div_ceil(64)
}

impl<'a> Graph<'a> {
    #[inline(always)]
    pub fn columns(self) -> impl Iterator<Item = &'a [u64]> {
        (0..self.orbits.len().div_ceil(64)).map(move |index| self.column(index))
    }

    #[inline(always)]
    pub fn column(self, index: usize) -> &'a [u64] {
        let length = column_length(self.orbits.len());
        &self.words[index * length..][..length]
    }

    /// Each row conflicts with itself, too.
    #[inline(always)]
    pub fn count_conflicts(self, degrees: &mut [i32]) {
        let mut columns = self.columns();
        for (degree, word) in degrees.iter_mut().zip(columns.next().unwrap_or(&[])) {
            *degree = word.count_ones() as i32;
        }
        for column in columns {
            for (degree, word) in degrees.iter_mut().zip(column) {
                *degree += word.count_ones() as i32;
            }
        }
    }

    /// For each column, the bits of the rows that can stand with `chosen`.
    #[inline(always)]
    fn compatible(self, chosen: Row) -> impl Iterator<Item = (&'a [u64], u64)> {
        self.columns().enumerate().map(move |(index, column)| {
            let beyond_the_last = (64 * (index + 1)).saturating_sub(self.orbits.len());
            (column, !column[usize::from(chosen)] & u64::MAX >> beyond_the_last)
        })
    }

    /// Forward checking: writes the rows that can stand with `chosen`, and says how many they are.
    #[inline(always)]
    pub fn list_compatible(self, chosen: Row, rows: &mut [Row]) -> usize {
        let mut count = 0;
        for (index, (_, mut kept)) in self.compatible(chosen).enumerate() {
            let these = kept.count_ones() as usize;
            for row in &mut rows[count..][..these] {
                *row = (64 * index) as Row + kept.trailing_zeros() as Row;
                kept &= kept.wrapping_sub(1);
            }
            count += these;
        }
        rows[count..][..ROWS_AT_ONCE].fill(0);
        count
    }

    /// Writes the graph of those rows, as `list_compatible` left them, into empty `words`.
    #[inline(always)]
    pub fn restrict<S: Simd>(self, simd: S, chosen: Row, rows: &[Row], words: &mut [u64]) {
        let (length, rows) = (rows.len(), rows.as_chunks::<ROWS_AT_ONCE>().0);
        let mut written = 0;
        for (column, kept) in self.compatible(chosen).filter(|&(_, kept)| kept != 0) {
            let packer = Packer::new(simd, kept);
            let (shift, count) = (written % 64, kept.count_ones());
            let (this, next) = words[written as usize / 64 * length..].split_at_mut(length);
            let (this, next) = (this.as_chunks_mut().0, next.as_chunks_mut::<ROWS_AT_ONCE>().0);
            let spills = shift + count > 64;
            for (index, (rows, this)) in rows.iter().zip(this).enumerate() {
                let of = |at: usize| column[usize::from(rows[at])];
                let packed = packer.pack(u64x4::simd_from(simd, [of(0), of(1), of(2), of(3)]));
                *this = *(u64x4::simd_from(simd, *this) | packed << shift);
                if spills {
                    next[index] = *(packed >> (64 - shift));
                }
            }
            written += count;
        }
    }
}

/// Packs the bits that a mask keeps: with the mask `1101`, `abcd` becomes `0abd`.
///
/// A bit has to move down by the number of gaps below it. It does that in six hops, of 1, 2, 4, 8,
/// 16 and 32 places, by the binary digits of that number (Steele's parallel suffix method).
struct Packer<S: Simd> {
    kept: u64x4<S>,
    hopping: [u64x4<S>; 6],
    /// Below the highest bit that is kept.
    gaps: u32,
}

impl<S: Simd> Packer<S> {
    #[inline(always)]
    fn new(simd: S, kept: u64) -> Self {
        let mut hopping = [u64x4::splat(simd, 0); 6];
        let (mut standing, mut gaps) = (kept, !kept << 1);
        for (digit, hopping) in hopping.iter_mut().enumerate() {
            let mut odd_gaps_below = gaps;
            for span in [1, 2, 4, 8, 16, 32] {
                odd_gaps_below ^= odd_gaps_below << span;
            }
            let movers = standing & odd_gaps_below;
            standing = standing ^ movers | movers >> (1 << digit);
            gaps &= !odd_gaps_below;
            *hopping = u64x4::splat(simd, movers);
        }
        Self {
            kept: u64x4::splat(simd, kept),
            hopping,
            gaps: kept.count_zeros() - kept.leading_zeros(),
        }
    }

    #[inline(always)]
    fn pack(&self, words: u64x4<S>) -> u64x4<S> {
        let mut words = words & self.kept;
        for digit in 0..6 {
            // The longest hops are seldom needed.
            if digit < 4 || self.gaps >> digit > 0 {
                let movers = words & self.hopping[digit];
                words = words ^ movers | movers >> (1 << digit);
            }
        }
        words
    }
}
