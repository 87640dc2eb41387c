//! The top of the search tree, where too many orbits are free for a table. It holds few nodes, so
//! it keeps plain lists and walks along each line.

use super::guess::Guesser;
use super::tree::Branch;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

#[derive(Clone)]
pub struct Wide {
    /// In the order in which they are to be tried.
    pub free: Vec<OrbitId>,
    /// By lane number.
    pub needs: Vec<u8>,
    /// The lane that this level fills; a level that guesses has none.
    lane: Option<LaneId>,
    choices: Vec<OrbitId>,
    tried: usize,
}

impl Wide {
    pub fn new(free: Vec<OrbitId>, needs: Vec<u8>) -> Self {
        Self { free, needs, lane: None, choices: Vec::new(), tried: 0 }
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

    pub fn open_lanes(&self) -> impl Iterator<Item = LaneId> {
        (0..self.needs.len()).filter(|&lane| self.needs[lane] > 0).map(|lane| lane as LaneId)
    }

    /// For each lane, how many of its places the free orbits could take between them.
    pub fn members(&self, orbits: &Orbits) -> Vec<usize> {
        let mut members = vec![0; self.needs.len()];
        for &lane in self.free.iter().flat_map(|&id| orbits.get(id).places()) {
            members[usize::from(lane)] += 1;
        }
        members
    }

    /// Picks the open lane with the fewest orbits to spare. The error is a lane with too few.
    pub fn choose_lane(&mut self, orbits: &Orbits) -> Result<(), LaneId> {
        let members = self.members(orbits);
        let spare = |&lane: &LaneId| {
            members[usize::from(lane)].checked_sub(self.needs[usize::from(lane)].into())
        };
        let lane = self.open_lanes().min_by_key(spare).expect("a lane is open");
        spare(&lane).ok_or(lane)?;
        self.lane = Some(lane);
        let in_lane = |&id: &OrbitId| orbits.get(id).places_in(lane) > 0;
        self.choices = self.free.iter().copied().filter(in_lane).collect();
        Ok(())
    }

    /// Settles on a single guess.
    pub fn guess(&mut self, guesser: &mut Guesser) {
        self.choices = guesser.pick(&self.free).into_iter().collect();
        self.lane = None;
    }

    /// The next orbit to try. It stops being free, so that no board is reached twice.
    pub fn next_choice(&mut self) -> Option<OrbitId> {
        let choice = *self.choices.get(self.tried)?;
        self.tried += 1;
        self.free.retain(|&id| id != choice);
        Some(choice)
    }

    pub fn skip(&mut self) {
        self.choices.truncate(self.tried);
    }

    pub fn branch(&self) -> Branch {
        Branch { lane: self.lane, tried: self.tried, choices: self.choices.len() }
    }
}
