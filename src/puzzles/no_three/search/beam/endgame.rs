//! Finishes a beam's board: tries every way to fill it that its conflict graph allows.
//!
//! Once a board has only a hundred or so free orbits, it is cheaper to try some hundreds of
//! placements than to choose among them. The graph is not kept up on the way down, so three of the
//! new orbits may be in line. That is tested only on the few boards that get filled.

use fearless_simd::prelude::*;

use super::graph::Graph;
use super::lanes::{Lanes, NO_LANE, lanes_in};
use super::transpose::transpose;
use crate::puzzles::no_three::search::sweep::{
    Batches, Bit, Candidate, Layout, Member, Registers, Rules, Shape, SubtreeResult, Sweep, Vector,
    add_to, parts_of, set_bit, word,
};

const BITS: usize = 32;
const MOST_LANES: usize = 32;
const MOST_FREE_PER_SLOT: usize = 6;

/// Where endgames are longer than this on average, it is quicker to let the beam go on a level.
const PLACEMENTS_FOR_EACH: u64 = 2000;
/// They vary much, so a level is not judged by its first few.
const PLACEMENTS_TO_SPARE: u64 = 20_000;

/// Room to work in.
#[derive(Default)]
pub struct Endgame {
    layout: Layout,
    /// For each row of the graph.
    bits: Vec<[Bit; 2]>,
    /// For each row of the graph, what it rules out and fills.
    effects: Vec<Vector>,
    /// For each word, what a placement in it adds to that: nothing, or where it is the second, the
    /// whole word.
    closings: Vec<Vector>,
    batches: Batches,
    /// How many it has tried in all, and at how many it gives up.
    pub placements: u64,
    give_up_at: u64,
}

impl Endgame {
    /// Until then, it plays nothing.
    pub fn begin_level(&mut self) {
        self.give_up_at = self.placements + PLACEMENTS_TO_SPARE;
    }

    /// `accepts` is shown the rows of each board that is filled. Once the endgames of a level have
    /// proved too long, all the rest are `TooLarge`.
    #[inline(always)]
    pub fn play<S: Simd>(
        &mut self,
        simd: S,
        graph: Graph,
        lanes: &Lanes,
        accepts: &mut dyn FnMut(&[Candidate]) -> bool,
    ) -> SubtreeResult<Candidate> {
        let is_small = lanes.open().len() <= MOST_LANES
            && graph.orbits.len() <= MOST_FREE_PER_SLOT * lanes.slots as usize;
        if !is_small || self.placements >= self.give_up_at {
            return SubtreeResult::TooLarge;
        }
        self.give_up_at += PLACEMENTS_FOR_EACH;
        match lanes.open().len() {
            ..=16 => self.play_with::<S, 2>(simd, graph, lanes, accepts),
            17..=24 => self.play_with::<S, 3>(simd, graph, lanes, accepts),
            _ => self.play_with::<S, 4>(simd, graph, lanes, accepts),
        }
    }

    #[inline(never)]
    fn play_with<S: Simd, const V: usize>(
        &mut self,
        simd: S,
        graph: Graph,
        lanes: &Lanes,
        accepts: &mut dyn FnMut(&[Candidate]) -> bool,
    ) -> SubtreeResult<Candidate> {
        simd.vectorize(
            #[inline(always)]
            || {
                if !self.lay_out::<V>(lanes) {
                    return SubtreeResult::TooLarge;
                }
                self.copy_conflicts::<S, V>(simd, graph);
                let rules = Conflicts::<V> {
                    effects: self.effects.as_chunks().0,
                    closings: self.closings.as_chunks().0.first_chunk().expect("there is room"),
                    accepts,
                };
                let mut sweep = Sweep::new(simd, &self.layout, rules);
                let result = sweep.run(&mut self.batches, self.give_up_at - self.placements);
                self.placements += sweep.placements;
                result
            },
        )
    }

    /// Gives each open lane a word, and describes the node. False where a lane outgrows its word.
    #[inline(always)]
    fn lay_out<const V: usize>(&mut self, lanes: &Lanes) -> bool {
        let shape = Shape { vectors: V, word_bits: BITS };
        let weights = lanes.open().iter().map(|&lane| lanes.weights[usize::from(lane)] as u32);
        self.layout.begin(shape, weights);
        self.bits.clear();
        let mut next_bits = [0u16; 256];
        for (word, &lane) in lanes.open().iter().enumerate() {
            next_bits[usize::from(lane)] = shape.position(word, 0) as u16;
        }
        for &facts in lanes.facts() {
            let [first, second] = lanes_in(facts);
            let mut take = |lane: usize| {
                next_bits[lane] += 1;
                next_bits[lane] - 1
            };
            let first = take(first);
            let second = if second == usize::from(NO_LANE) { first } else { take(second) };
            if (usize::from(first) % BITS).max(usize::from(second) % BITS) >= shape.half_filled() {
                return false;
            }
            self.layout.add(shape, self.bits.len() as Candidate, [first, second]);
            self.bits.push([first, second]);
        }
        let top = self.batches.top(V);
        top.fill(Vector([u32::MAX; 8]));
        self.closings.resize(2 * MOST_LANES * V, Vector::default());
        for (word, &lane) in lanes.open().iter().enumerate() {
            let members = usize::from(next_bits[usize::from(lane)]) % BITS;
            let open_slots = if lanes.needs[usize::from(lane)] == 2 { 0b11 } else { 0b10 };
            parts_of(top)[word] = u32::MAX << members & !(open_slots << shape.half_filled());
            let closings = &mut self.closings.as_chunks_mut::<V>().0[2 * word..];
            closings[0] = [Vector::default(); V];
            closings[1] = *self.layout.whole_word(word).first_chunk().expect("it has this shape");
        }
        true
    }

    /// A conflict goes both ways. So a word of a row's effects is a column of its members' rows, and
    /// all are had by transposing those.
    #[inline(always)]
    fn copy_conflicts<S: Simd, const V: usize>(&mut self, simd: S, graph: Graph) {
        let (shape, bits) = (Shape { vectors: V, word_bits: BITS }, &self.bits);
        self.effects.clear();
        self.effects.resize(bits.len().next_multiple_of(BITS) * V, Vector::default());
        let effects = self.effects.as_chunks_mut::<V>().0;
        for (index, square) in effects.as_chunks_mut::<BITS>().0.iter_mut().enumerate() {
            for (bits, &conflicts) in bits.iter().zip(graph.column(index / 2)) {
                for bit in bits.map(usize::from) {
                    parts_of(&mut square[bit % BITS])[bit / BITS] =
                        (conflicts >> (index % 2 * BITS)) as u32;
                }
            }
            transpose(simd, square);
        }
        for (effects, bits) in effects.iter_mut().zip(bits) {
            let words = [usize::from(bits[0]) / BITS, usize::from(bits[1]) / BITS];
            set_bit(effects, shape.position(words[0], shape.half_filled()));
            set_bit(effects, shape.position(words[1], shape.half_filled()));
            if words[0] == words[1] && bits[0] != bits[1] {
                add_to(effects, self.layout.whole_word(words[0]));
            }
        }
    }
}

/// The rules as far as the graph and the lanes know them.
struct Conflicts<'a, const V: usize> {
    effects: &'a [[Vector; V]],
    closings: &'a [[Vector; V]; 2 * MOST_LANES],
    accepts: &'a mut dyn FnMut(&[Candidate]) -> bool,
}

impl<const V: usize> Conflicts<'_, V> {
    #[inline(always)]
    fn closing(&self, set: &[Vector; V], bit: Bit) -> &[Vector; V] {
        let lane = usize::from(bit) / BITS;
        let is_half_filled = word::<BITS>(set, lane) as usize >> (BITS - 2) & 1;
        &self.closings[2 * (lane % MOST_LANES) + is_half_filled]
    }
}

impl<const V: usize> Rules<V, BITS> for Conflicts<'_, V> {
    const READS_PATHS: bool = false;

    #[inline(always)]
    fn place<S: Simd>(
        &self,
        simd: S,
        set: &[Vector; V],
        _: &[Candidate],
        (bit, choice): (Bit, Member),
        into: &mut [Vector; V],
    ) -> Registers<S, V, BITS> {
        let (first, second) = (self.closing(set, bit), self.closing(set, choice.twin));
        Registers::union(
            simd,
            [set, &self.effects[usize::from(choice.candidate)], first, second],
            into,
        )
    }

    fn accepts(&mut self, path: &[Candidate]) -> bool {
        (self.accepts)(path)
    }
}
