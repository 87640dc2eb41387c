//! A node of the search tree, with forward checking and minimum remaining values.
//!
//! The *domain* of a constraint is the free orbits that could still fill it. Say that row 3 needs
//! two points and has five free cells: it has three to *spare*. If the next point blocks four of
//! them, the row cannot be filled. That is a *wipeout*, and the search goes no deeper.

use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{ConstraintId, Orbit, OrbitId, Orbits};

/// The orbits of one symmetry, and what the search needs to know of them.
pub struct SearchSpace {
    pub orbits: Orbits,
    /// An orbit clashes with itself, too.
    clashes: Vec<Vec<OrbitId>>,
}

impl SearchSpace {
    pub fn new(orbits: Orbits) -> Self {
        let mut clashes = orbits.clashes();
        orbits.ids().for_each(|orbit| clashes[usize::from(orbit)].push(orbit));
        Self { orbits, clashes }
    }

    pub fn clashes(&self, orbit: OrbitId) -> &[OrbitId] {
        &self.clashes[usize::from(orbit)]
    }

    /// What one choice for a constraint is taken to cost. A point near the middle blocks more cells
    /// than one near the edge, so it leaves a smaller tree. The lone pair of `rct4` blocks least.
    pub fn weight(&self, constraint: ConstraintId) -> u32 {
        const MIDDLE: usize = 64;
        let size = self.orbits.size;
        let from_middle = (2 * (usize::from(constraint) % size)).abs_diff(size - 1);
        let is_pair = constraint == self.orbits.diagonal_constraint();
        (if is_pair { 3 * MIDDLE } else { MIDDLE + MIDDLE * from_middle / size }) as u32
    }
}

#[derive(Clone, PartialEq)]
pub struct Node {
    pub placed: Vec<OrbitId>,
    /// In the order in which they are to be tried.
    pub free: Vec<OrbitId>,
    /// The slots that each constraint has yet to fill, by constraint number.
    pub needs: Vec<u8>,
}

/// A summary of a node's domains, where every constraint can still be filled.
#[derive(Clone, Copy)]
pub struct Domains {
    /// The constraint that is cheapest to branch on. A complete board has none.
    pub tightest: Option<ConstraintId>,
    /// How many more free orbits the constraints have than they need, added up.
    pub spare: u32,
    /// The largest of [`Node::domain_sizes`].
    pub largest: u32,
}

impl Node {
    /// `order` lists every orbit. `None` means that the pins and their images break the rule.
    pub fn root(space: &SearchSpace, pins: &Board, order: Vec<OrbitId>) -> Option<Self> {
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
            orbit.slots_in(orbits.diagonal_constraint()) > 0
                && orbit.cells().iter().any(|cell| cell.row != cell.column)
        };
        self.free.retain(|&id| !is_rising(orbits.get(id)));
    }

    /// Forward checking: places a free orbit, and takes all that it blocks out of the domains.
    pub fn after(&self, orbit: OrbitId, space: &SearchSpace) -> Self {
        let orbits = &space.orbits;
        let mut blocked = vec![false; orbits.all.len()];
        let mut block = |id: OrbitId| blocked[usize::from(id)] = true;
        space.clashes(orbit).iter().copied().for_each(&mut block);
        for &other in &self.placed {
            orbits.in_line_with(orbit, other, &mut block);
        }
        let mut needs = self.needs.clone();
        for &constraint in orbits.get(orbit).slots() {
            needs[usize::from(constraint)] -= 1;
        }
        let has_room = |id| {
            orbits.get(id).slots().iter().all(|&constraint| needs[usize::from(constraint)] > 0)
        };
        let mut free = self.free.clone();
        free.retain(|&id| !blocked[usize::from(id)] && has_room(id));
        Self { placed: [&self.placed[..], &[orbit]].concat(), free, needs }
    }

    /// Places each of some orbits that is free when its turn comes.
    pub fn after_all(&self, orbits: &[OrbitId], space: &SearchSpace) -> Self {
        let with = |node: Self, orbit| {
            if node.free.contains(orbit) { node.after(*orbit, space) } else { node }
        };
        orbits.iter().fold(self.clone(), with)
    }

    /// Those along a few paths, since any one of them may end early.
    pub fn estimated_sizes(&self, space: &SearchSpace) -> impl Iterator<Item = f64> {
        const PATHS: usize = 4;
        (0..PATHS).map(|path| {
            let mut node = self.clone();
            node.free.rotate_left(path * self.free.len() / PATHS);
            node.estimated_size(space)
        })
    }

    /// Knuth's estimate of the tree below: the product of the choices along one path.
    pub fn estimated_size(&self, space: &SearchSpace) -> f64 {
        let Ok(Domains { tightest: Some(constraint), .. }) = self.domains(space) else {
            return 1.0;
        };
        let choices = self.domain_of(constraint, &space.orbits);
        let mut below = choices.iter().map(|&orbit| self.after(orbit, space));
        let alive = below.find(|node| node.domains(space).is_ok());
        choices.len() as f64 * alive.map_or(1.0, |node| node.estimated_size(space))
    }

    /// Finds the tightest constraint: minimum remaining values, weighted by [`SearchSpace::weight`].
    /// The error is a constraint that can no longer be filled.
    pub fn domains(&self, space: &SearchSpace) -> Result<Domains, ConstraintId> {
        let sizes = self.domain_sizes(&space.orbits);
        let largest = sizes.iter().copied().fold(0, u32::max);
        let mut domains = Domains { tightest: None, spare: 0, largest };
        let mut least_cost = u32::MAX;
        for constraint in self.open_constraints() {
            let need = self.needs[usize::from(constraint)].into();
            let spare = sizes[usize::from(constraint)].checked_sub(need).ok_or(constraint)?;
            let cost = (spare + 1) * space.weight(constraint);
            if cost < least_cost {
                (domains.tightest, least_cost) = (Some(constraint), cost);
            }
            domains.spare += spare;
        }
        Ok(domains)
    }

    pub fn open_constraints(&self) -> impl Iterator<Item = ConstraintId> {
        (0..self.needs.len())
            .filter(|&constraint| self.needs[constraint] > 0)
            .map(|constraint| constraint as ConstraintId)
    }

    /// For each constraint, how many of its slots the free orbits could take between them.
    fn domain_sizes(&self, orbits: &Orbits) -> Vec<u32> {
        let mut sizes = vec![0; self.needs.len()];
        for &constraint in self.free.iter().flat_map(|&id| orbits.get(id).slots()) {
            sizes[usize::from(constraint)] += 1;
        }
        sizes
    }

    pub fn domain_of(&self, constraint: ConstraintId, orbits: &Orbits) -> Vec<OrbitId> {
        self.free.iter().copied().filter(|&id| orbits.get(id).slots_in(constraint) > 0).collect()
    }

    /// An orbit that has been tried stops being free, so that no board is reached twice.
    pub fn exclude(&mut self, orbit: OrbitId) {
        self.free.retain(|&id| id != orbit);
    }
}
