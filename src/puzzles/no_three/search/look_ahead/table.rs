//! Forward checking by table: for each pair of free orbits, the bits of all that they rule out.
//!
//! Placing a fifth orbit then takes an OR of its entries with the four before, and no geometry.
//! The table holds the orbits that are free at one node, its [`Basis`], numbered afresh.

use std::sync::{Arc, Mutex, OnceLock};

use super::bit_set::{Shape, Vector, add_to, set_bit};
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId};
use crate::puzzles::no_three::search::node::{Domains, Node, SearchSpace};

/// Enough for a whole 60×60 board under a quarter turn. A larger search has a table for each node
/// a few levels down.
const LARGEST_TABLE_BYTES: usize = 100 << 20;

/// A node that is small enough for a table. The table serves every node below it.
#[derive(Clone)]
pub struct Basis {
    space: Arc<SearchSpace>,
    /// With its free orbits in order, so that all restarts have the same basis.
    node: Arc<Node>,
    shape: Shape,
}

impl Basis {
    pub fn of(node: &Node, domains: Domains, space: &Arc<SearchSpace>) -> Option<Self> {
        let shape = Shape::holding(node.open_constraints().count(), domains.largest as usize)?;
        let entries = LARGEST_TABLE_BYTES / (shape.vectors * size_of::<Vector>());
        let fits = !shape.has_square_table() || node.free.len() <= SQUARE_ROW;
        (fits && node.free.len().pow(2) / 2 <= entries).then(|| {
            let mut node = node.clone();
            node.free.sort_unstable();
            Self { space: Arc::clone(space), node: Arc::new(node), shape }
        })
    }
}

impl PartialEq for Basis {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.node, &other.node)
            || (self.node == other.node && self.space.orbits == other.space.orbits)
    }
}

/// A free orbit of the basis, by its index among them.
pub type Candidate = u16;

/// The length of a square table's rows, which a byte can index with no check.
pub const SQUARE_ROW: usize = 256;

/// Each list of sets holds them one after another, in the order of the candidates.
pub struct Table {
    pub basis: Basis,
    pub shape: Shape,
    /// The constraint that each word stands for. The words past these count as filled.
    constraints: Vec<ConstraintId>,
    /// For each orbit, its two bits; the same one twice where it has one, and none if it is no
    /// candidate.
    positions: Vec<Option<[u16; 2]>>,
    /// The same for each candidate.
    pub bits: Vec<[u16; 2]>,
    /// The candidate that each bit stands for.
    pub owners: Vec<Candidate>,
    /// What each candidate rules out and fills, with no other candidate's help.
    pub effects: Vec<Vector>,
    /// Each candidate's own bits.
    pub itself: Vec<Vector>,
    /// For each word: its members, and both its slots.
    whole_words: Vec<Vector>,
    /// What a constraint's rank is made of.
    pub weights: Vec<Vector>,
    pub words: Vec<Vector>,
    /// A row is worked out when it is first wanted, so there is no wait at the start.
    rows: Vec<OnceLock<Vec<Vector>>>,
}

impl Table {
    /// The latest table is kept, so that all restarts and all threads of a search share it.
    pub fn shared(basis: &Basis) -> Arc<Self> {
        static LATEST: Mutex<Option<Arc<Table>>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        latest.take_if(|table| table.basis != *basis);
        Arc::clone(latest.get_or_insert_with(|| Arc::new(Self::new(basis))))
    }

    /// What a candidate rules out together with each earlier one, or in a square table with each.
    #[inline]
    pub fn row(&self, candidate: Candidate) -> &[Vector] {
        let row = self.rows[usize::from(candidate)].get_or_init(|| self.work_out_row(candidate));
        &row[start_of_line(row)..]
    }

    pub fn orbit(&self, candidate: Candidate) -> OrbitId {
        self.basis.node.free[usize::from(candidate)]
    }

    /// Those of some orbits that are candidates.
    pub fn candidates(&self, orbits: &[OrbitId]) -> Vec<Candidate> {
        let positions = orbits.iter().filter_map(|&orbit| self.positions[usize::from(orbit)]);
        positions.map(|[position, _]| self.owners[usize::from(position)]).collect()
    }

    /// Writes a node that lies below the basis as a set.
    pub fn describe(&self, node: &Node, set: &mut [Vector]) {
        let shape = self.shape;
        set.fill(Vector::default());
        node.free.iter().for_each(|&orbit| self.mark(set, orbit));
        for (word, &constraint) in self.constraints.iter().enumerate() {
            let open_slots = [shape.filled(), shape.half_filled()];
            for &slot in &open_slots[..node.needs[usize::from(constraint)].into()] {
                set_bit(set, shape.position(word, slot));
            }
        }
        set.iter_mut().for_each(|vector| vector.0 = vector.0.map(|part| !part));
    }

    fn new(basis: &Basis) -> Self {
        let Basis { space, node, shape } = basis;
        let sets = |count: usize| vec![Vector::default(); count * shape.vectors];
        let mut table = Self {
            basis: basis.clone(),
            shape: *shape,
            constraints: node.open_constraints().collect(),
            positions: vec![None; space.orbits.all.len()],
            owners: vec![0; shape.vectors * 256],
            bits: Vec::new(),
            effects: Vec::new(),
            itself: Vec::new(),
            whole_words: Vec::new(),
            weights: sets(1),
            words: sets(1),
            rows: node.free.iter().map(|_| OnceLock::new()).collect(),
        };
        table.number_the_members();
        table.bits = table.positions.iter().flatten().copied().collect();
        table.whole_words = table.sets(&table.constraints, |set, constraint| {
            node.domain_of(constraint, &space.orbits)
                .into_iter()
                .for_each(|it| table.mark(set, it));
            set_bit(set, shape.position(table.word_of(constraint), shape.half_filled()));
            set_bit(set, shape.position(table.word_of(constraint), shape.filled()));
        });
        table.itself = table.sets(&node.free, |set, orbit| table.mark(set, orbit));
        table.effects = table.sets(&node.free, |set, orbit| table.mark_effects(set, orbit));
        for (word, &constraint) in table.constraints.iter().enumerate() {
            shape.set_rank(word, space.weight(constraint), &mut table.weights, &mut table.words);
        }
        table
    }

    fn number_the_members(&mut self) {
        let mut members = vec![0; self.constraints.len()];
        for (candidate, &orbit) in self.basis.node.free.iter().enumerate() {
            for &constraint in self.basis.space.orbits.get(orbit).slots() {
                let word = self.word_of(constraint);
                let position = self.shape.position(word, members[word]);
                members[word] += 1;
                self.owners[position] = candidate as Candidate;
                self.positions[usize::from(orbit)].get_or_insert([position as u16; 2])[1] =
                    position as u16;
            }
        }
    }

    fn mark_effects(&self, set: &mut [Vector], orbit: OrbitId) {
        let Basis { space, node, shape } = &self.basis;
        space.clashes(orbit).iter().for_each(|&other| self.mark(set, other));
        for &placed in &node.placed {
            space.orbits.in_line_with(orbit, placed, |other| self.mark(set, other));
        }
        let orbit = space.orbits.get(orbit);
        for &constraint in orbit.slots() {
            set_bit(set, shape.position(self.word_of(constraint), shape.half_filled()));
            if orbit.slots_in(constraint) == node.needs[usize::from(constraint)] {
                self.mark_whole_word(set, constraint);
            }
        }
    }

    #[inline(never)]
    fn work_out_row(&self, candidate: Candidate) -> Vec<Vector> {
        let (orbits, first) = (&self.basis.space.orbits, self.orbit(candidate));
        let all = &self.basis.node.free[..];
        let is_square = self.shape.has_square_table();
        let others = if is_square { all } else { &all[..candidate.into()] };
        let length = if is_square { SQUARE_ROW } else { others.len() };
        let mut row = vec![Vector::default(); length * self.shape.vectors + 1];
        let start = start_of_line(&row);
        for (set, &second) in row[start..].chunks_exact_mut(self.shape.vectors).zip(others) {
            orbits.in_line_with(first, second, |third| self.mark(set, third));
            let is_shared =
                |&&constraint: &&ConstraintId| orbits.get(second).slots_in(constraint) > 0;
            for &constraint in orbits.get(first).slots().iter().filter(is_shared) {
                self.mark_whole_word(set, constraint);
            }
        }
        row
    }

    /// A list with a set for each item, which `fill` is given empty.
    fn sets<T: Copy>(&self, items: &[T], fill: impl Fn(&mut [Vector], T)) -> Vec<Vector> {
        let mut sets = vec![Vector::default(); items.len() * self.shape.vectors];
        for (set, &item) in sets.chunks_exact_mut(self.shape.vectors).zip(items) {
            fill(set, item);
        }
        sets
    }

    #[inline]
    fn mark(&self, set: &mut [Vector], orbit: OrbitId) {
        if let Some([first, second]) = self.positions[usize::from(orbit)] {
            set_bit(set, first.into());
            set_bit(set, second.into());
        }
    }

    fn mark_whole_word(&self, set: &mut [Vector], constraint: ConstraintId) {
        add_to(set, &self.whole_words[self.word_of(constraint) * self.shape.vectors..]);
    }

    fn word_of(&self, constraint: ConstraintId) -> usize {
        self.constraints.binary_search(&constraint).expect("a free orbit lies in open constraints")
    }
}

/// Memory is fetched in lines of two vectors, and a set should touch as few of them as it can.
fn start_of_line(vectors: &[Vector]) -> usize {
    vectors.as_ptr().addr() / size_of::<Vector>() % 2
}
