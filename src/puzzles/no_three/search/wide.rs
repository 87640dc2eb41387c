//! The top of the search tree, where too many orbits are free for a table. It holds few nodes, so
//! it keeps plain lists and walks along each line.

use super::tree::Branch;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

#[derive(Clone)]
pub struct Wide {
    /// In the order in which they are to be tried.
    pub free: Vec<OrbitId>,
    /// By lane number.
    pub needs: Vec<u8>,
    lane: LaneId,
    choices: Vec<OrbitId>,
    tried: usize,
}

impl Wide {
    pub fn new(free: Vec<OrbitId>, needs: Vec<u8>) -> Self {
        Self { free, needs, lane: 0, choices: Vec::new(), tried: 0 }
    }

    /// What is left when `orbit` joins `placed`, or `None` where it makes three in line.
    pub fn after(&self, orbit: OrbitId, placed: &[OrbitId], orbits: &Orbits) -> Option<Self> {
        let mut closed = vec![false; orbits.all.len()];
        for &other in placed.iter().chain([&orbit]) {
            orbits.in_line_with(orbit, other, |id| closed[usize::from(id)] = true);
        }
        if placed.iter().any(|&other| closed[usize::from(other)]) {
            return None;
        }
        let mut needs = self.needs.clone();
        for &lane in orbits.get(orbit).places() {
            needs[usize::from(lane)] = needs[usize::from(lane)].checked_sub(1)?;
        }
        let stays_free = |&id: &OrbitId| {
            let candidate = orbits.get(id);
            let has_room = |&lane: &LaneId| candidate.places_in(lane) <= needs[usize::from(lane)];
            id != orbit && !closed[usize::from(id)] && candidate.places().iter().all(has_room)
        };
        Some(Self::new(self.free.iter().copied().filter(stays_free).collect(), needs))
    }

    /// Picks the lane with the fewest orbits to spare. The error is a lane with too few.
    pub fn choose_lane(&mut self, orbits: &Orbits) -> Result<(), LaneId> {
        let mut slack: Vec<i32> = self.needs.iter().map(|&need| -i32::from(need)).collect();
        for &lane in self.free.iter().flat_map(|&id| orbits.get(id).places()) {
            slack[usize::from(lane)] += 1;
        }
        let open = (0..slack.len()).filter(|&lane| self.needs[lane] > 0);
        let tightest = open.min_by_key(|&lane| slack[lane]).expect("free orbits lie in open lanes");
        self.lane = tightest as LaneId;
        if slack[tightest] < 0 {
            return Err(self.lane);
        }
        let in_lane = |&id: &OrbitId| orbits.get(id).places_in(self.lane) > 0;
        self.choices = self.free.iter().copied().filter(in_lane).collect();
        Ok(())
    }

    /// The next orbit to try. It stops being free, so that no board is reached twice.
    pub fn next_choice(&mut self) -> Option<OrbitId> {
        let choice = *self.choices.get(self.tried)?;
        self.tried += 1;
        self.free.retain(|&id| id != choice);
        Some(choice)
    }

    pub fn branch(&self) -> Branch {
        Branch { lane: Some(self.lane), tried: self.tried, choices: self.choices.len() }
    }
}
