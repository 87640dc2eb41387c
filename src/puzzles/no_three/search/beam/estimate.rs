//! Estimates how many solutions lie below each choice of a node, as a logarithm.
//!
//! If a lane needs two orbits and keeps five, it can be filled in ten ways. Multiply the ways of
//! all lanes. Then take off what is expected to go wrong: an orbit's two lanes must agree on it, no
//! two orbits may conflict, and no three may be in line. Each of these is a term, and a score is
//! their sum with the [`WEIGHTS`].
//!
//! An orbit with many conflicts will hardly be used, so it counts for less than one: its *chance*.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, u16x16, u32x8};

use super::MOST_FREE;
use super::graph::{Graph, Row};
use super::lanes::{Lane, Lanes, NO_LANE, lanes_in};
use super::lines::EXPOSURE_OF_ONE;

/// For the terms that [`Estimator::rate_eight`] lists. `scripts/fit-weights` derives them.
pub const FITTED: Weights = [1.15, -1.34, -0.43, -0.49, -0.45];
/// A board with many ways to go on also takes long to search. So a beam heeds a board's conflicts and
/// triples more than its solutions alone would have it.
const CAUTION: f32 = 1.5;
pub const WEIGHTS: Weights =
    [FITTED[0], FITTED[1], FITTED[2] * CAUTION, FITTED[3] * CAUTION, FITTED[4]];
pub type Weights = [f32; 5];

pub const POINTS_PER_BIT: f32 = 256.0;
pub const CHOICES_AT_ONCE: usize = 16;

/// Chances are whole numbers, from a 64th of the usual one to four times it.
const USUAL_CHANCE: f32 = 64.0;

/// How far an orbit's expected conflicts lower its chance: the other orbits avoid theirs too.
const TRUST_IN_CONFLICTS: f32 = 0.6;
const TRUST_IN_EXPOSURE: f32 = 0.3;

/// What is made of eight choices.
pub struct Ratings {
    pub scores: [i32; 8],
    /// The lane to branch on after each.
    pub tightest: [i32; 8],
}

/// The score of a choice that leaves some lane empty.
pub const HOPELESS: i32 = i32::MIN;

pub struct Estimator {
    weights: Weights,
    /// For each row of the graph.
    degrees: [i32; MOST_FREE + 8],
    /// Each stands twice, in both halves of its word.
    chances: [u32; MOST_FREE],
    /// For each lane and choice, the chances of the orbits that are kept, added up.
    kept: [[u16; CHOICES_AT_ONCE]; 256],
    /// Among the orbits that are yet to be placed after a choice, if they were drawn at random.
    pairs: f32,
    conflicts: f32,
    triples_in_line: f32,
}

impl Estimator {
    pub fn new(weights: Weights) -> Self {
        Self {
            weights,
            degrees: [0; _],
            chances: [0; _],
            kept: [[0; _]; _],
            pairs: 0.0,
            conflicts: 0.0,
            triples_in_line: 0.0,
        }
    }

    #[inline(always)]
    pub fn chance(&self, row: Row) -> u32 {
        self.chances[usize::from(row)]
    }

    /// Works out the chances of a node's orbits, which all its choices share.
    #[inline(always)]
    pub fn weigh_orbits<S: Simd>(&mut self, simd: S, graph: Graph, lanes: &Lanes) {
        let count = graph.orbits.len();
        graph.count_conflicts(&mut self.degrees[..count]);
        self.degrees[count..][..8].fill(0);
        let eights = self.degrees.as_chunks::<8>().0.iter().zip(lanes.facts_in_eights());
        let (mut degrees, mut exposures) = (i32x8::splat(simd, 0), u32x8::splat(simd, 0));
        for (&degree, &facts) in eights.clone() {
            degrees += i32x8::simd_from(simd, degree);
            exposures += u32x8::simd_from(simd, facts) >> 16;
        }
        let (degrees, exposures) = (degrees.reduce_sum() as f32, exposures.reduce_sum() as f32);
        let others = (lanes.slots as f32 / 2.0 - 1.0).max(0.0);
        let share = others / count as f32;
        self.pairs = others * (others - 1.0) / 2.0;
        self.conflicts = (degrees - count as f32) * share * share;
        self.triples_in_line = exposures * self.pairs * share / EXPOSURE_OF_ONE;

        let per_conflict = TRUST_IN_CONFLICTS * std::f32::consts::LOG2_E * share;
        let per_exposure =
            TRUST_IN_EXPOSURE * std::f32::consts::LOG2_E * self.pairs / EXPOSURE_OF_ONE;
        let mean_risk = (degrees * per_conflict + exposures * per_exposure) / count as f32;
        for (chances, (&degree, &facts)) in self.chances.as_chunks_mut().0.iter_mut().zip(eights) {
            let degree: f32x8<S> = i32x8::simd_from(simd, degree).to_float();
            let exposure: f32x8<S> =
                (u32x8::simd_from(simd, facts) >> 16).bitcast::<i32x8<S>>().to_float();
            let bits =
                f32x8::splat(simd, mean_risk) - degree * per_conflict - exposure * per_exposure;
            let chance = chance_at(bits);
            *chances = *(chance | chance << 16);
        }
    }

    /// Forward checking for up to `CHOICES_AT_ONCE` choices: each has its own 16 bits of a vector.
    #[inline(always)]
    pub fn add_up_what_is_kept<S: Simd>(
        &mut self,
        simd: S,
        graph: Graph,
        lanes: &Lanes,
        choices: &[Row],
    ) {
        for &lane in lanes.open() {
            self.kept[usize::from(lane)] = [0; CHOICES_AT_ONCE];
        }
        let mut rows = lanes.facts().chunks(16).zip(self.chances.as_chunks::<16>().0);
        for column in graph.columns() {
            let mut quarters = [[0; CHOICES_AT_ONCE]; 4];
            for (index, &choice) in choices.iter().enumerate() {
                let compatible = !column[usize::from(choice)];
                for (quarter, bits) in quarters.iter_mut().enumerate() {
                    bits[index % CHOICES_AT_ONCE] = (compatible >> (16 * quarter)) as u16;
                }
            }
            for (&quarter, (facts, chances)) in quarters.iter().zip(&mut rows) {
                let mut compatible = u16x16::simd_from(simd, quarter);
                for (&facts, &chance) in facts.iter().zip(chances) {
                    let chance = u32x8::splat(simd, chance).bitcast::<u16x16<S>>();
                    let chance_if_kept = (compatible & 1) * chance;
                    compatible >>= 1;
                    for lane in lanes_in(facts) {
                        let sum = &mut self.kept[lane];
                        *sum = *(u16x16::simd_from(simd, *sum) + chance_if_kept);
                    }
                }
            }
        }
    }

    /// Rates one `half` of those choices, which lie in the lane `chosen`.
    #[inline(always)]
    pub fn rate_eight<S: Simd>(
        &self,
        simd: S,
        lanes: &Lanes,
        chosen: Lane,
        choices: &[Row],
        half: usize,
    ) -> Ratings {
        let (mut other_lanes, mut exposures) = ([NO_LANE.into(); 8], [0; 8]);
        for (index, row) in choices.iter().map(|&row| usize::from(row)).enumerate().take(8) {
            other_lanes[index] = i32::from(lanes.other(row, chosen));
            exposures[index] = (lanes.facts()[row] >> 16) as i32;
        }
        let other_lanes = i32x8::simd_from(simd, other_lanes);
        let exposures: f32x8<S> = i32x8::simd_from(simd, exposures).to_float();

        // A lane of the mean size counts as 1, so that the product stays in range.
        let one_orbit = lanes.open().len() as f32 / (2.0 * lanes.facts().len() as f32);
        let (one, filled) = (f32x8::splat(simd, 1.0), i32x8::splat(simd, i32::MAX));
        let (mut ways, mut all_kept, mut slots, mut least) =
            (one, one, i32x8::splat(simd, 0), filled);
        for &lane in lanes.open() {
            let (low, high) = u16x16::simd_from(simd, self.kept[usize::from(lane)]).widen();
            let kept: f32x8<S> =
                (if half == 0 { low } else { high }).bitcast::<i32x8<S>>().to_float();
            let need = i32::from(lanes.needs[usize::from(lane)]) - i32::from(lane == chosen);
            // A true comparison is -1.
            let need = other_lanes.simd_eq(i32::from(lane)).to_vector() + need;
            let first = kept * (one_orbit / USUAL_CHANCE);
            let second = larger(first - one_orbit, first * 0.25);
            ways *= need.simd_gt(0).select(first * need.simd_gt(1).select(second * 0.5, one), one);
            // Minimum remaining values, but an empty lane counts for less: it gives the beam more to
            // choose from. Positive floats sort as their bits do.
            let cost =
                need.simd_gt(1).select(second * 0.6, first) * lanes.weights[usize::from(lane)];
            least = least.min(
                need.simd_gt(0)
                    .select(cost.bitcast::<i32x8<S>>() & !0xff | i32::from(lane), filled),
            );
            all_kept += kept;
            slots += need;
        }
        let to_place = slots.to_float::<f32x8<S>>() * 0.5;
        let kept = all_kept * (0.5 / USUAL_CHANCE);
        let terms = [
            // The ways to fill each lane by itself.
            log2(ways) - to_place * 2.0 * log2(f32x8::splat(simd, one_orbit)),
            // Of so many orbits, both of its lanes must pick the same.
            to_place * log2(larger(kept - to_place * 0.5, kept * 0.25)),
            f32x8::splat(simd, self.conflicts),
            f32x8::splat(simd, self.triples_in_line),
            // The conflicts that the choice itself is about to bring.
            exposures * (self.pairs / EXPOSURE_OF_ONE),
        ];
        let mut bits = f32x8::splat(simd, 0.0);
        for (term, weight) in terms.into_iter().zip(self.weights) {
            bits += term * weight;
        }
        let hopeless = i32x8::splat(simd, HOPELESS);
        let scores = ways.simd_gt(0.0).select((bits * POINTS_PER_BIT).to_int(), hopeless);
        Ratings { scores: *scores, tightest: *(least & 0xff) }
    }
}

/// These two read a float's bits, so they are quick and the same on every machine.
const MANTISSA: f32 = (1 << 23) as f32;

/// To within 0.001.
#[inline(always)]
fn log2<S: Simd>(x: f32x8<S>) -> f32x8<S> {
    let bits = x.bitcast::<i32x8<S>>();
    let whole: f32x8<S> = ((bits >> 23) - 127).to_float();
    let part = (bits & 0x7f_ffff).to_float::<f32x8<S>>() * (1.0 / MANTISSA);
    whole + part + part * (part - 1.0) * (part * 0.1560 - 0.4229)
}

/// The chance that is so many bits above the usual one, to within 6%.
#[inline(always)]
fn chance_at<S: Simd>(bits: f32x8<S>) -> u32x8<S> {
    let one = 1f32.to_bits() as i32;
    let power = (bits * MANTISSA).to_int::<i32x8<S>>().max(-6 << 23).min((2 << 23) - 1) + one;
    (power.bitcast::<f32x8<S>>() * USUAL_CHANCE).to_int::<i32x8<S>>().bitcast()
}

/// `positive` must not be negative. The floats then sort as their bits do, and WebAssembly compares
/// those far more quickly.
#[inline(always)]
fn larger<S: Simd>(any: f32x8<S>, positive: f32x8<S>) -> f32x8<S> {
    any.bitcast::<i32x8<S>>().max(positive.bitcast::<i32x8<S>>()).bitcast()
}
