//! A valid board, with the number of pairs that block each place.
//!
//! A *place* is an orbit: four cells under a quarter turn, and one with no symmetry.

use std::sync::Arc;

use itertools::Itertools;

use crate::engine::Random;
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

pub type Place = OrbitId;

/// The pairs that block a place, added up: each is a 1, with its two places in the bits above. So
/// where the count is 1, the sum names the pair.
#[derive(Clone, Copy, Default)]
struct Blockers(u64);

impl Blockers {
    fn pair(a: Place, b: Place) -> u64 {
        1 | u64::from(a.min(b)) << 16 | u64::from(a.max(b)) << 32
    }

    fn count(self) -> u16 {
        self.0 as u16
    }
}

#[derive(Clone)]
pub struct Blocking {
    pub places: Arc<Orbits>,
    /// For each place, those that it blocks all by itself.
    clashes: Arc<[Vec<Place>]>,
    pub taken: Vec<Place>,
    is_taken: Vec<bool>,
    blockers: Vec<Blockers>,
    /// Holds every place that is not taken and that at most one pair blocks, and some that were so.
    nearly_free: Vec<Place>,
    is_listed: Vec<bool>,
    /// The same for those that no pair blocks.
    free: Vec<Place>,
}

impl Blocking {
    pub fn new(places: Arc<Orbits>) -> Self {
        let count = places.all.len();
        let each_once = |list: Vec<Place>| list.into_iter().sorted_unstable().dedup().collect();
        let is_whole = |&place: &Place| places.get(place).cells().len() == places.turns().len();
        Self {
            taken: Vec::new(),
            // The centre of a quarter turn is never offered.
            is_taken: (0..count as Place).map(|place| !is_whole(&place)).collect(),
            blockers: vec![Blockers::default(); count],
            nearly_free: (0..count as Place).collect(),
            is_listed: vec![true; count],
            free: (0..count as Place).collect(),
            clashes: places.clashes().into_iter().map(each_once).collect(),
            places,
        }
    }

    pub fn add(&mut self, place: Place) {
        self.count_lines_of(place, u64::wrapping_add);
        self.taken.push(place);
        self.is_taken[usize::from(place)] = true;
    }

    /// The place is listed as nearly free only, so that it is not taken again at once.
    pub fn remove(&mut self, place: Place) {
        self.taken.retain(|&other| other != place);
        self.is_taken[usize::from(place)] = false;
        self.count_lines_of(place, u64::wrapping_sub);
        if !std::mem::replace(&mut self.is_listed[usize::from(place)], true) {
            self.nearly_free.push(place);
        }
    }

    /// One that has come free since it was last looked for.
    pub fn draw_free(&mut self, random: &mut Random) -> Option<Place> {
        while !self.free.is_empty() {
            let place = self.free.swap_remove(random.below(self.free.len()));
            if self.pairs_blocking(place) == Some(0) {
                return Some(place);
            }
        }
        None
    }

    /// One that at most one pair blocks, and that pair.
    pub fn draw_nearly_free(&mut self, random: &mut Random) -> Option<(Place, Option<[Place; 2]>)> {
        while !self.nearly_free.is_empty() {
            let index = random.below(self.nearly_free.len());
            let place = self.nearly_free[index];
            let Blockers(sum) = self.blockers[usize::from(place)];
            match self.pairs_blocking(place) {
                Some(0) => return Some((place, None)),
                Some(1) => {
                    return Some((place, Some([(sum >> 16) as Place, (sum >> 32) as Place])));
                }
                _ => self.is_listed[usize::from(self.nearly_free.swap_remove(index))] = false,
            }
        }
        None
    }

    /// `None` for a place that is taken.
    fn pairs_blocking(&self, place: Place) -> Option<u16> {
        (!self.is_taken[usize::from(place)]).then(|| self.blockers[usize::from(place)].count())
    }

    /// Counts the lines from a place to those that are taken, up or down.
    #[inline(always)]
    fn count_lines_of(&mut self, place: Place, change: impl Fn(u64, u64) -> u64) {
        let Self { places, clashes, taken, blockers, nearly_free, is_listed, free, .. } = self;
        let mut list = |place: Place, pairs: u16| {
            free.extend((pairs == 0).then_some(place));
            if !std::mem::replace(&mut is_listed[usize::from(place)], true) {
                nearly_free.push(place);
            }
        };
        let mut count = |blocked: Place, pair: u64| {
            let blockers = &mut blockers[usize::from(blocked)];
            blockers.0 = change(blockers.0, pair);
            if blockers.count() <= 1 {
                list(blocked, blockers.count());
            }
        };
        for &other in &*taken {
            places
                .in_line_with(place, other, |blocked| count(blocked, Blockers::pair(place, other)));
        }
        for &blocked in &clashes[usize::from(place)] {
            count(blocked, Blockers::pair(place, place));
        }
    }
}
