//! Finds the orbits that a new point sets against each other, with no table of triples.
//!
//! Stand on the new point and look at the free cells. Two of them that lie in the same direction
//! cannot both be used. So the cells are sorted into a bucket for each direction, and each one
//! conflicts with the others in its bucket. Rows and columns are left out, since they are lanes.

use std::sync::{Arc, Mutex};

use itertools::Itertools;
use num_integer::Integer;

use super::graph::column_length;
use crate::geometry::cell::{Cell, Direction};
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

/// A cell as one number, such that the difference of two tells the offset between them.
type Place = u16;
type DirectionId = u16;

/// With an entry for every `u16`, an index needs no check.
const IDS: usize = 1 << 16;

/// The directions that set no two cells against each other share the first few buckets, which are
/// emptied before they are read. The rest then fit the processor's nearest cache.
const IDLE_BUCKETS: usize = 8;

/// An orbit's *exposure* is the chance that two others, drawn at random, are in line with it.
pub const EXPOSURE_OF_ONE: f32 = 16384.0;

/// What never changes in a search space.
pub struct Geometry {
    /// For each difference of two places, plus `origin`, the direction of the line through them.
    directions: Vec<DirectionId>,
    origin: usize,
    direction_count: usize,
    /// For each orbit, its first cell under each symmetry.
    images: Vec<Place>,
    images_each: usize,
    pub exposures: Vec<u16>,
}

impl Geometry {
    /// The latest is kept, so that all restarts and all threads of a search share it.
    pub fn shared(orbits: &Orbits) -> Arc<Self> {
        static LATEST: Mutex<Option<(Orbits, Arc<Geometry>)>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        latest.take_if(|(of, _)| of != orbits);
        Arc::clone(&latest.get_or_insert_with(|| (orbits.clone(), Arc::new(Self::new(orbits)))).1)
    }

    fn new(orbits: &Orbits) -> Self {
        let (size, turns) = (orbits.size as i32, orbits.turns());
        let place = |cell: Cell| (cell.row * 2 * size + cell.column) as usize;
        let (corner, steps) = (Cell::new(size - 1, size - 1), slanted_steps(size));
        let mut directions: Vec<_> =
            (0..IDLE_BUCKETS as DirectionId).cycle().take(place(corner) + IDS).collect();
        for (&step, direction) in steps.iter().zip(IDLE_BUCKETS as DirectionId..) {
            let most = (size - 1) / step.down.max(step.right.abs());
            (-most..=most)
                .for_each(|times| directions[place(corner.moved(step, times))] = direction);
        }
        let firsts = || orbits.all.iter().map(|orbit| orbit.cells()[0]);
        let images =
            firsts().cartesian_product(turns).map(|(cell, it)| it.apply(cell, orbits.size));
        Self {
            directions,
            origin: place(corner),
            direction_count: IDLE_BUCKETS + steps.len(),
            images: images.map(|cell| place(cell) as Place).collect(),
            images_each: turns.len(),
            exposures: firsts().map(|cell| exposure(cell, &steps, size, turns.len())).collect(),
        }
    }
}

/// The slanted directions in which three cells of the board can lie.
fn slanted_steps(size: i32) -> Vec<Direction> {
    let reach = (size - 1) / 2;
    let steps = (1..=reach).cartesian_product(-reach..=reach);
    let steps = steps.filter(|&(down, right)| right != 0 && down.gcd(&right) == 1);
    steps.map(|(down, right)| Direction { down, right }).collect()
}

fn exposure(cell: Cell, steps: &[Direction], size: i32, images_each: usize) -> u16 {
    let room = |at: i32, step: i32| if step > 0 { (size - 1 - at) / step } else { at / -step };
    let ray = |down: i32, right: i32| room(cell.row, down).min(room(cell.column, right));
    let others = steps.iter().map(|step| ray(step.down, step.right) + ray(-step.down, -step.right));
    let ordered_pairs: i32 = others.map(|count| count * (count - 1)).sum();
    let share = images_each as f32 / (size * size) as f32;
    (ordered_pairs as f32 * share * share * EXPOSURE_OF_ONE) as u16
}

/// Room to work in.
pub struct Buckets {
    /// For each direction, which of 64 orbits have a cell there.
    orbits: Box<[u64; IDS]>,
    /// For each cell that is looked at.
    directions: Vec<DirectionId>,
}

impl Buckets {
    pub fn new(geometry: &Geometry) -> Self {
        let orbits = vec![0; IDS].try_into().expect("the length fits");
        Self { orbits, directions: vec![0; geometry.images.len()] }
    }

    /// Adds to a graph's `words` the conflicts that `placed` brings about among its `orbits`.
    #[inline(always)]
    pub fn add_conflicts(
        &mut self,
        geometry: &Geometry,
        placed: OrbitId,
        orbits: &[OrbitId],
        words: &mut [u64],
    ) {
        match geometry.images_each {
            1 => self.add::<1>(geometry, placed, orbits, words),
            2 => self.add::<2>(geometry, placed, orbits, words),
            4 => self.add::<4>(geometry, placed, orbits, words),
            _ => self.add::<8>(geometry, placed, orbits, words),
        }
    }

    /// How many of at most 32 orbits, from the first on, are in line with no two of the others.
    pub fn count_innocent(&mut self, geometry: &Geometry, orbits: &[OrbitId]) -> usize {
        let is_innocent = |&first: &usize| {
            let (others, mut words) = (&orbits[first + 1..], [0; 32]);
            let words = &mut words[..column_length(others.len())];
            self.add_conflicts(geometry, orbits[first], others, words);
            words.iter().enumerate().all(|(row, word)| word & !(1 << row) == 0)
        };
        (0..orbits.len()).take_while(is_innocent).count()
    }

    /// By symmetry, it is enough to look from one cell of `placed`.
    #[inline(never)]
    fn add<const IMAGES: usize>(
        &mut self,
        geometry: &Geometry,
        placed: OrbitId,
        orbits: &[OrbitId],
        words: &mut [u64],
    ) {
        let (images, buckets) = (geometry.images.as_chunks::<IMAGES>().0, &mut *self.orbits);
        let from = usize::from(images[usize::from(placed)][0]);
        let towards: &[_; IDS] =
            geometry.directions[geometry.origin - from..].first_chunk().expect("there is room");
        let seen = &mut self.directions.as_chunks_mut::<IMAGES>().0[..orbits.len()];
        for (directions, &orbit) in seen.iter_mut().zip(orbits) {
            *directions = images[usize::from(orbit)].map(|cell| towards[usize::from(cell)]);
        }
        for (column, these) in
            words.chunks_exact_mut(column_length(orbits.len())).zip(seen.chunks(64))
        {
            let mut bit = 1;
            for &directions in these {
                directions.map(usize::from).into_iter().for_each(|it| buckets[it] |= bit);
                bit <<= 1;
            }
            buckets[..IDLE_BUCKETS].fill(0);
            for (conflicts, directions) in column.iter_mut().zip(&*seen) {
                *conflicts =
                    directions.iter().fold(*conflicts, |all, &it| all | buckets[usize::from(it)]);
            }
            buckets[..geometry.direction_count].fill(0);
        }
    }
}
