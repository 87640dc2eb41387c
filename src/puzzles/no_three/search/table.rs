//! The orbits that are still free, numbered afresh, and what each pair of them rules out.

use std::sync::Arc;

use super::lanes::{Lanes, MOST_MEMBERS};
use super::wide::Wide;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

pub struct Candidate<const V: usize> {
    pub id: OrbitId,
    /// It alone, as a set.
    pub bits: Lanes<V>,
    /// How many places it takes in each lane.
    pub places: Lanes<V>,
    /// What it rules out with no other candidate's help.
    pub rules_out: Lanes<V>,
}

pub struct Candidates<const V: usize> {
    orbits: Arc<Orbits>,
    pub all: Vec<Candidate<V>>,
    /// The lane that each word stands for.
    pub lanes: Vec<LaneId>,
    /// The candidate that each bit of each word stands for.
    pub owners: Vec<[u16; MOST_MEMBERS + 1]>,
    /// For every orbit, where it stands in `bits`. One that is no candidate has the empty set at 0.
    bits_by_orbit: Vec<u16>,
    bits: Vec<Lanes<V>>,
}

impl<const V: usize> Candidates<V> {
    pub fn new(orbits: Arc<Orbits>, level: &Wide, placed: &[OrbitId]) -> Self {
        let lanes: Vec<LaneId> = level.open_lanes().collect();
        let mut owners = vec![[0; MOST_MEMBERS + 1]; lanes.len()];
        let mut filled = vec![0; lanes.len()];
        let (mut all, mut bits, mut bits_by_orbit) =
            (Vec::new(), vec![Lanes::ZERO], vec![0; orbits.all.len()]);
        for &id in level.free.iter().filter(|&&id| !orbits.lines_up_with_any(id, placed)) {
            let mut candidate =
                Candidate { id, bits: Lanes::ZERO, places: Lanes::ZERO, rules_out: Lanes::ZERO };
            for lane in orbits.get(id).places() {
                let word = lanes.binary_search(lane).expect("a free orbit lies in open lanes");
                owners[word][filled[word]] = all.len() as u16;
                candidate.bits.add_to_word(word, 1 << filled[word]);
                candidate.places.add_to_word(word, 1);
                filled[word] += 1;
            }
            bits_by_orbit[usize::from(id)] = bits.len() as u16;
            bits.push(candidate.bits);
            all.push(candidate);
        }
        let mut candidates = Self { orbits, all, lanes, owners, bits_by_orbit, bits };
        candidates.note_what_each_rules_out(placed, &level.needs);
        candidates
    }

    fn note_what_each_rules_out(&mut self, placed: &[OrbitId], needs: &[u8]) {
        for a in 0..self.all.len() {
            let Candidate { id, bits, .. } = self.all[a];
            let with_placed = placed.iter().map(|&other| self.in_line_with(id, other));
            let with_placed = with_placed.fold(bits, |all, more| all | more);
            // Two cells of one orbit can be in line with a cell of another, and the diagonals of
            // `rct4` make a lane that is no line.
            let by_itself = self.in_line_with(id, id);
            let filled = self
                .orbits
                .get(id)
                .places()
                .iter()
                .find(|&&lane| usize::from(lane) == needs.len() - 1);
            let mut rules_out = with_placed;
            for other in &mut self.all {
                let is_rival =
                    filled.is_some_and(|&lane| self.orbits.get(other.id).places_in(lane) > 0);
                if is_rival || by_itself.includes(other.bits) {
                    other.rules_out = other.rules_out | bits;
                    rules_out = rules_out | other.bits;
                }
            }
            self.all[a].rules_out = self.all[a].rules_out | rules_out;
        }
    }

    /// The candidates with a cell in line with a cell of `a` and another cell of `b`.
    #[inline]
    fn in_line_with(&self, a: OrbitId, b: OrbitId) -> Lanes<V> {
        let mut set = Lanes::ZERO;
        self.orbits.in_line_with(a, b, |id| {
            set = set | self.bits[usize::from(self.bits_by_orbit[usize::from(id)])]
        });
        set
    }
}

/// A row is worked out when its candidate is first placed, so there is no wait at the start.
#[derive(Default)]
pub struct PairTable<const V: usize> {
    /// The rows so far, one after another.
    pub entries: Vec<Lanes<V>>,
    row_starts: Vec<Option<usize>>,
}

/// A checkpoint leaves the rows out: they are large, and can be worked out again.
impl<const V: usize> Clone for PairTable<V> {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<const V: usize> PairTable<V> {
    /// Where a candidate's row starts in `entries`.
    #[inline(always)]
    pub fn row(&mut self, candidate: usize, candidates: &Candidates<V>) -> usize {
        match self.row_starts.get(candidate) {
            Some(&Some(start)) => start,
            _ => self.add_row(candidate, candidates),
        }
    }

    #[inline(never)]
    fn add_row(&mut self, index: usize, candidates: &Candidates<V>) -> usize {
        let (count, start) = (candidates.all.len(), self.entries.len());
        self.row_starts.resize(count, None);
        self.entries.reserve_exact(count * count - start);
        let first = &candidates.all[index];
        for (second, row_start) in candidates.all.iter().zip(&self.row_starts) {
            self.entries.push(match row_start {
                Some(known) => self.entries[known + index],
                // These two never stand together.
                None if first.rules_out.includes(second.bits) => Lanes::ZERO,
                None => candidates.in_line_with(first.id, second.id),
            });
        }
        *self.row_starts[index].insert(start)
    }
}
