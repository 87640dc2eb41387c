//! The bottom of the search tree, where nearly all time goes: the free orbits are few enough to
//! be held in bit sets, with a table of what each pair of them rules out.

use std::sync::Arc;

use super::guess::{GUESSES_PER_LEVEL, Guesser};
use super::lanes::{Lanes, MOST_MEMBERS, Tightest, WORDS_PER_VECTOR};
use super::table::{Candidates, PairTable};
use super::tree::{Branch, Move, Stretch};
use super::wide::Wide;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

const MOST_LANES: usize = 32;

/// A [`Narrow`] of whichever width.
pub trait Subtree: dyn_clone::DynClone + Send {
    /// As [`super::tree::Tree::run`], with depths counted from its own top.
    fn run(&mut self, limit: u64, floor: usize) -> Stretch;
    fn skip_level(&mut self);
    fn depth(&self) -> usize;
    fn placed(&self) -> Vec<OrbitId>;
    fn free(&self) -> Vec<OrbitId>;
    fn branches(&self) -> Vec<Branch>;
}

dyn_clone::clone_trait_object!(Subtree);

pub fn fits(level: &Wide, orbits: &Orbits) -> bool {
    level.open_lanes().count() <= MOST_LANES
        && level.members(orbits).iter().all(|&count| count <= MOST_MEMBERS)
}

/// The subtree below a level that [`fits`]. The error is a lane that cannot be filled.
pub fn below(
    level: &Wide,
    placed: &[OrbitId],
    orbits: &Arc<Orbits>,
    guesser: Option<Guesser>,
) -> Result<Box<dyn Subtree>, LaneId> {
    let start = match level.open_lanes().count().div_ceil(WORDS_PER_VECTOR) {
        ..=4 => Narrow::<4>::start,
        5 => Narrow::<5>::start,
        6 => Narrow::<6>::start,
        _ => Narrow::<8>::start,
    };
    start(level, placed, orbits, guesser)
}

#[derive(Clone, Copy)]
struct Level<const V: usize> {
    free: Lanes<V>,
    needs: Lanes<V>,
    /// The word of the lane that this level fills.
    lane: usize,
    tried: u32,
    choices: u32,
    /// The candidate that was tried last.
    choice: usize,
}

#[derive(Clone)]
struct Narrow<const V: usize> {
    candidates: Arc<Candidates<V>>,
    table: PairTable<V>,
    levels: Vec<Level<V>>,
    depth: usize,
    guesser: Option<Guesser>,
    /// How many of the top levels guess.
    guessing_depth: usize,
}

impl<const V: usize> Subtree for Narrow<V> {
    fn run(&mut self, limit: u64, floor: usize) -> Stretch {
        let candidates = &*self.candidates;
        let mut depth = self.depth;
        // The table's row for each candidate that is placed.
        let mut rows = [0; 2 * MOST_LANES];
        for (row, level) in rows.iter_mut().zip(&self.levels[..depth]) {
            *row = self.table.row(level.choice, candidates);
        }

        let mut stretch = Stretch { moves: 0, dead_ends: 0, last: Move::Exhausted };
        while stretch.moves < limit {
            stretch.moves += 1;
            let level = &mut self.levels[depth];
            let choice = match &mut self.guesser {
                _ if level.tried == level.choices => None,
                Some(guesser) if depth < self.guessing_depth => {
                    guesser.pick(&level.free_candidates(candidates))
                }
                _ => level.next_in_lane(candidates),
            };
            let Some(choice) = choice else {
                if depth == 0 {
                    stretch.last = Move::Exhausted;
                    break;
                }
                depth -= 1;
                stretch.last = Move::TookBack(candidates.all[self.levels[depth].choice].id);
                if depth < floor {
                    break;
                }
                continue;
            };

            // It stops being free for later choices too, so that no board is reached twice.
            let candidate = &candidates.all[choice];
            (level.choice, level.tried, level.free) =
                (choice, level.tried + 1, level.free.without(candidate.bits));
            let with_placed = rows[..depth].iter().map(|row| self.table.entries[row + choice]);
            let free =
                level.free.without(with_placed.fold(candidate.rules_out, |all, more| all | more));
            let needs = level.needs - candidate.places;
            let Tightest { lane, choices } = free.tightest(needs);
            if choices == 0 {
                stretch.dead_ends += 1;
                stretch.last = Move::DeadEnd(candidate.id, Some(candidates.lanes[lane]));
                continue;
            }

            rows[depth] = self.table.row(choice, candidates);
            depth += 1;
            let is_complete = choices as usize > MOST_MEMBERS;
            let choices = if depth < self.guessing_depth { GUESSES_PER_LEVEL } else { choices };
            self.levels[depth] = Level { free, needs, lane, tried: 0, choices, choice: 0 };
            if is_complete {
                self.levels[depth].choices = 0;
                stretch.last = Move::Complete;
                break;
            }
            stretch.last = Move::Placed(candidate.id);
        }
        self.depth = depth;
        stretch
    }

    fn skip_level(&mut self) {
        self.levels[self.depth].choices = self.levels[self.depth].tried;
    }

    fn depth(&self) -> usize {
        self.depth
    }

    fn placed(&self) -> Vec<OrbitId> {
        self.levels[..self.depth].iter().map(|level| self.candidates.all[level.choice].id).collect()
    }

    fn free(&self) -> Vec<OrbitId> {
        let free = self.levels[self.depth].free_candidates(&self.candidates);
        free.into_iter().map(|index| self.candidates.all[index].id).collect()
    }

    fn branches(&self) -> Vec<Branch> {
        let branch = |(depth, level): (usize, &Level<V>)| Branch {
            lane: self
                .candidates
                .lanes
                .get(level.lane)
                .copied()
                .filter(|_| depth >= self.guessing_depth),
            tried: level.tried as usize,
            choices: level.choices as usize,
        };
        self.levels[..=self.depth].iter().enumerate().map(branch).collect()
    }
}

impl<const V: usize> Narrow<V> {
    fn start(
        level: &Wide,
        placed: &[OrbitId],
        orbits: &Arc<Orbits>,
        guesser: Option<Guesser>,
    ) -> Result<Box<dyn Subtree>, LaneId> {
        let candidates = Arc::new(Candidates::<V>::new(Arc::clone(orbits), level, placed));
        let free = candidates.all.iter().fold(Lanes::ZERO, |all, candidate| all | candidate.bits);
        let mut needs = Lanes::ZERO;
        for (word, &lane) in candidates.lanes.iter().enumerate() {
            needs.add_to_word(word, level.needs[usize::from(lane)].into());
        }
        let Tightest { lane, mut choices } = free.tightest(needs);
        if choices == 0 {
            return Err(candidates.lanes[lane]);
        }
        let guessing_depth =
            guesser.as_ref().map_or(0, |guesser| guesser.guesses_left(placed.len()));
        if guessing_depth > 0 {
            // The table is dear, so it should last.
            choices = candidates.all.len().div_ceil(4) as u32;
        }
        let levels =
            vec![Level { free, needs, lane, tried: 0, choices, choice: 0 }; 2 * MOST_LANES + 1];
        Ok(Box::new(Self {
            candidates,
            table: PairTable::default(),
            levels,
            depth: 0,
            guesser,
            guessing_depth,
        }))
    }
}

impl<const V: usize> Level<V> {
    #[inline(always)]
    fn next_in_lane(&self, candidates: &Candidates<V>) -> Option<usize> {
        let members = self.free.word(self.lane);
        (members != 0)
            .then(|| candidates.owners[self.lane][members.trailing_zeros() as usize].into())
    }

    #[inline(never)]
    fn free_candidates(&self, candidates: &Candidates<V>) -> Vec<usize> {
        (0..candidates.all.len())
            .filter(|&index| self.free.includes(candidates.all[index].bits))
            .collect()
    }
}
