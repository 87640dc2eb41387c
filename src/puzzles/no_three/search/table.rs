//! For each pair of candidates, the candidates that the lines through them rule out.

use std::sync::Arc;

use super::set::{CAPACITY, Candidate, Set};
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

/// A set for each candidate.
pub type Row = [Set; CAPACITY];

pub fn empty_row() -> Box<Row> {
    Box::new([Set::EMPTY; CAPACITY])
}

/// The orbits that are still free, numbered afresh so that they fit a [`Set`].
pub struct Candidates {
    pub orbits: Arc<Orbits>,
    pub ids: Vec<OrbitId>,
    number_of: Vec<Option<Candidate>>,
}

impl Candidates {
    pub fn new(orbits: Arc<Orbits>, ids: Vec<OrbitId>) -> Self {
        let mut number_of = vec![None; orbits.all.len()];
        for (number, &id) in ids.iter().enumerate() {
            number_of[usize::from(id)] = Some(number as Candidate);
        }
        Self { orbits, ids, number_of }
    }

    pub fn numbers(&self) -> impl Iterator<Item = Candidate> + use<> {
        (0..self.ids.len()).map(|number| number as Candidate)
    }

    #[inline]
    pub fn id(&self, candidate: Candidate) -> OrbitId {
        self.ids[usize::from(candidate)]
    }

    /// The candidates with a cell in line with a cell of `a` and a cell of `b`.
    #[inline]
    pub fn in_line_with(&self, a: OrbitId, b: OrbitId) -> Set {
        let mut set = Set::EMPTY;
        self.orbits.in_line_with(a, b, |id| {
            if let Some(number) = self.number_of[usize::from(id)] {
                set.insert(number);
            }
        });
        set
    }
}

/// A row is worked out when its candidate is first placed, so there is no wait at the start.
pub struct PairTable(Vec<Option<Box<Row>>>);

impl Default for PairTable {
    fn default() -> Self {
        Self(vec![None; CAPACITY])
    }
}

/// A checkpoint leaves the rows out: they are large, and can be worked out again.
impl Clone for PairTable {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PairTable {
    /// `partners` are the candidates that `first` can ever stand with; the rest are skipped.
    #[inline(always)]
    pub fn row(&mut self, first: Candidate, partners: &Set, candidates: &Candidates) -> &Row {
        if self.0[usize::from(first)].is_none() {
            self.fill(first, partners, candidates);
        }
        self.0[usize::from(first)].as_ref().expect("the row was just filled")
    }

    #[inline(never)]
    fn fill(&mut self, first: Candidate, partners: &Set, candidates: &Candidates) {
        let mut row = empty_row();
        for second in candidates.numbers().filter(|&it| it != first && partners.contains(it)) {
            row[usize::from(second)] = match &self.0[usize::from(second)] {
                Some(known) => known[usize::from(first)],
                None => candidates.in_line_with(candidates.id(first), candidates.id(second)),
            };
        }
        self.0[usize::from(first)] = Some(row);
    }
}
