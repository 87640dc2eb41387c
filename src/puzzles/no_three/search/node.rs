//! A node of the search tree: some orbits placed, and those that are still free.

use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{LaneId, Orbit, OrbitId, Orbits};

/// The orbits of one symmetry, and what the search needs to know of them.
pub struct Space {
    pub orbits: Orbits,
    /// For each orbit, those that it cannot stand with: two cells of one are in line with a cell
    /// of the other.
    clashes: Vec<Vec<OrbitId>>,
}

impl Space {
    pub fn new(orbits: Orbits) -> Self {
        let mut clashes = vec![Vec::new(); orbits.all.len()];
        for a in orbits.ids() {
            clashes[usize::from(a)].push(a);
            orbits.in_line_with(a, a, |b| {
                clashes[usize::from(a)].push(b);
                clashes[usize::from(b)].push(a);
            });
        }
        Self { orbits, clashes }
    }

    pub fn clashes(&self, orbit: OrbitId) -> &[OrbitId] {
        &self.clashes[usize::from(orbit)]
    }

    /// What one choice in a lane is taken to cost. A point near the middle blocks more cells than
    /// one near the edge, so it leaves a smaller tree. The lone pair of `rct4` blocks least of all.
    pub fn weight(&self, lane: LaneId) -> u32 {
        const MIDDLE: usize = 64;
        let size = self.orbits.size;
        let from_middle = (2 * (usize::from(lane) % size)).abs_diff(size - 1);
        let is_pair = lane == self.orbits.diagonal_lane();
        (if is_pair { 3 * MIDDLE } else { MIDDLE + MIDDLE * from_middle / size }) as u32
    }
}

#[derive(Clone, PartialEq)]
pub struct Node {
    pub placed: Vec<OrbitId>,
    /// In the order in which they are to be tried.
    pub free: Vec<OrbitId>,
    /// The places that each lane has yet to fill, by lane number.
    pub needs: Vec<u8>,
}

/// How a node stands, where every lane can still be filled.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// The lane that is cheapest to branch on. A complete board has none.
    pub tightest: Option<LaneId>,
    /// How many more free orbits the lanes have than they need, added up.
    pub spare: u32,
    /// The most that any lane has of [`Node::members`].
    pub most_members: u32,
}

impl Node {
    /// `order` lists every orbit. `None` means that the pins and their images break the rule.
    pub fn root(space: &Space, pins: &Board, order: Vec<OrbitId>) -> Option<Self> {
        let needs = space.orbits.needs().to_vec();
        let mut node = Self { placed: Vec::new(), free: order, needs };
        for pin in pins.points().iter().map(|&pin| space.orbits.at(pin)) {
            if !node.placed.contains(&pin) {
                node = node.free.contains(&pin).then(|| node.after(pin, space))?;
            }
        }
        Some(node)
    }

    /// Under `rct4`, a quarter turn moves the one pair to the other diagonal and changes nothing
    /// else. So unless that pair is pinned, it is enough to seek it on the falling diagonal.
    pub fn keep_one_diagonal(&mut self, orbits: &Orbits) {
        let is_rising = |orbit: &Orbit| {
            orbit.places_in(orbits.diagonal_lane()) > 0
                && orbit.cells().iter().any(|cell| cell.row != cell.column)
        };
        self.free.retain(|&id| !is_rising(orbits.get(id)));
    }

    /// What is left when a free orbit is placed.
    pub fn after(&self, orbit: OrbitId, space: &Space) -> Self {
        let orbits = &space.orbits;
        let mut blocked = vec![false; orbits.all.len()];
        let mut block = |id: OrbitId| blocked[usize::from(id)] = true;
        space.clashes(orbit).iter().copied().for_each(&mut block);
        for &other in &self.placed {
            orbits.in_line_with(orbit, other, &mut block);
        }
        let mut needs = self.needs.clone();
        for &lane in orbits.get(orbit).places() {
            needs[usize::from(lane)] -= 1;
        }
        let has_room =
            |id| orbits.get(id).places().iter().all(|&lane| needs[usize::from(lane)] > 0);
        let mut free = self.free.clone();
        free.retain(|&id| !blocked[usize::from(id)] && has_room(id));
        Self { placed: [&self.placed[..], &[orbit]].concat(), free, needs }
    }

    /// The error is a lane that can no longer be filled.
    pub fn prospect(&self, space: &Space) -> Result<Prospect, LaneId> {
        let members = self.members(&space.orbits);
        let most_members = members.iter().copied().fold(0, u32::max);
        let mut prospect = Prospect { tightest: None, spare: 0, most_members };
        let mut least_cost = u32::MAX;
        for lane in self.open_lanes() {
            let need = self.needs[usize::from(lane)].into();
            let spare = members[usize::from(lane)].checked_sub(need).ok_or(lane)?;
            let cost = (spare + 1) * space.weight(lane);
            if cost < least_cost {
                (prospect.tightest, least_cost) = (Some(lane), cost);
            }
            prospect.spare += spare;
        }
        Ok(prospect)
    }

    pub fn open_lanes(&self) -> impl Iterator<Item = LaneId> {
        (0..self.needs.len()).filter(|&lane| self.needs[lane] > 0).map(|lane| lane as LaneId)
    }

    /// For each lane, how many of its places the free orbits could take between them.
    fn members(&self, orbits: &Orbits) -> Vec<u32> {
        let mut members = vec![0; self.needs.len()];
        for &lane in self.free.iter().flat_map(|&id| orbits.get(id).places()) {
            members[usize::from(lane)] += 1;
        }
        members
    }

    pub fn free_in(&self, lane: LaneId, orbits: &Orbits) -> Vec<OrbitId> {
        self.free.iter().copied().filter(|&id| orbits.get(id).places_in(lane) > 0).collect()
    }

    /// An orbit that has been tried stops being free, so that no board is reached twice.
    pub fn exclude(&mut self, orbit: OrbitId) {
        self.free.retain(|&id| id != orbit);
    }
}
