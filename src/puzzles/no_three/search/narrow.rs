//! The bottom of the search tree, where nearly all time goes: few enough orbits are free to be
//! held in bit sets, with a table of what each pair rules out.

use std::sync::Arc;

use super::level::{Lane, Level};
use super::set::{Candidate, Set};
use super::table::{Candidates, PairTable};
use super::tree::Branch;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId};

#[derive(Clone)]
pub struct Narrow {
    candidates: Arc<Candidates>,
    table: PairTable,
    /// Levels past `depth` are spare, and are kept for their memory.
    levels: Vec<Level>,
    depth: usize,
}

impl Narrow {
    /// The error is a lane that cannot be filled.
    pub fn new(candidates: Candidates, placed: &[OrbitId], needs: &[u8]) -> Result<Self, LaneId> {
        let everyone: Set = candidates.numbers().collect();
        let mut partners = vec![everyone; candidates.ids.len()];
        for a in candidates.numbers() {
            let id = candidates.id(a);
            for &other in placed {
                partners[usize::from(a)] =
                    partners[usize::from(a)] - candidates.in_line_with(id, other);
            }
            // Two cells of one orbit can be in line with a cell of another.
            let clashes = candidates.in_line_with(id, id);
            for b in candidates.numbers().filter(|&b| clashes.contains(b)) {
                partners[usize::from(a)].remove(b);
                partners[usize::from(b)].remove(a);
            }
        }
        let free =
            candidates.numbers().filter(|&it| partners[usize::from(it)].contains(it)).collect();

        let mut by_lane = vec![Vec::new(); needs.len()];
        for candidate in candidates.numbers() {
            let places = candidates.orbits.get(candidates.id(candidate)).places();
            places.iter().for_each(|&lane| by_lane[usize::from(lane)].push(candidate));
        }
        let (mut lanes, mut members) = (Vec::new(), Vec::new());
        for (id, &need) in needs.iter().enumerate().filter(|&(_, &need)| need > 0) {
            let start = members.len() as u16;
            members.append(&mut by_lane[id]);
            lanes.push(Lane { id: id as LaneId, need, start, end: members.len() as u16 });
        }

        let mut root = Level { free, lanes, ..Level::blank(members.len()) };
        root.look_ahead(&members, |candidate| partners[usize::from(candidate)])?;
        let candidates = Arc::new(candidates);
        Ok(Self { candidates, table: PairTable::default(), levels: vec![root], depth: 0 })
    }

    /// Tries the next choice of the deepest level, and goes down if it holds. `None` means that
    /// the level has no choice left.
    #[inline(always)]
    pub fn try_next(&mut self) -> Option<(OrbitId, Result<(), LaneId>)> {
        let choice = self.levels[self.depth].next_choice()?;
        let result = self.place(choice);
        self.depth += usize::from(result.is_ok());
        Some((self.candidates.id(choice), result))
    }

    #[inline(always)]
    fn place(&mut self, choice: Candidate) -> Result<(), LaneId> {
        if self.levels.len() == self.depth + 1 {
            self.levels.push(Level::blank(self.levels[0].members.len()));
        }
        let (above, below) = self.levels.split_at_mut(self.depth + 1);
        let (root, parent, child) = (&above[0], &above[self.depth], &mut below[0]);
        let ruled_out =
            self.table.row(choice, &root.partners[usize::from(choice)], &self.candidates);
        let orbit = self.candidates.orbits.get(self.candidates.id(choice));

        child.free = parent.free & parent.partners[usize::from(choice)];
        child.lanes.clear();
        for &lane in &parent.lanes {
            match lane.need.checked_sub(orbit.places_in(lane.id)) {
                None => return Err(lane.id),
                Some(0) => {}
                Some(need) => child.lanes.push(Lane { need, ..lane }),
            }
        }
        child.look_ahead(&parent.members, |it| {
            parent.partners[usize::from(it)] - ruled_out[usize::from(it)]
        })
    }

    /// Goes up a level. Returns false at the top, which is then used up.
    #[inline(always)]
    pub fn back_up(&mut self) -> bool {
        self.depth.checked_sub(1).map(|depth| self.depth = depth).is_some()
    }

    #[inline(always)]
    pub fn is_complete(&self) -> bool {
        self.levels[self.depth].lanes.is_empty()
    }

    pub fn free(&self) -> Vec<OrbitId> {
        let free =
            self.candidates.numbers().filter(|&it| self.levels[self.depth].free.contains(it));
        free.map(|candidate| self.candidates.id(candidate)).collect()
    }

    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.levels[..=self.depth].iter().map(|level| Branch {
            lane: level.lanes.first().map(|lane| lane.id),
            tried: level.tried.into(),
            choices: level.choice_count().into(),
        })
    }
}
