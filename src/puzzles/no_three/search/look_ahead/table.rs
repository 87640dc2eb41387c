//! Forward checking by table: for each pair of free orbits, the bits of all that they rule out.
//!
//! Placing a fifth orbit then takes an OR of its entries with the four before, and no geometry.
//! The table holds the orbits that are free at one node, its [`Basis`], numbered afresh.

use std::sync::{Arc, Mutex, OnceLock};

use super::small_table::{self, SmallTable};
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId};
use crate::puzzles::no_three::search::node::{Domains, Node, SearchSpace};
use crate::puzzles::no_three::search::sweep::{
    Bit, Candidate, Layout, Shape, Vector, add_to, set_bit,
};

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
        let fits = !shape.is_small() || node.free.len() <= small_table::MOST_CANDIDATES;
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

/// Its candidates are the free orbits of the basis. A list of sets holds them one after another.
pub struct Table {
    pub basis: Basis,
    pub layout: Layout,
    /// The constraint that each word stands for.
    constraints: Vec<ConstraintId>,
    /// For each orbit, its two bits; the same one twice where it has one, and none if it is no
    /// candidate.
    positions: Vec<Option<[Bit; 2]>>,
    /// What each candidate rules out and fills, with no other candidate's help.
    pub effects: Vec<Vector>,
    /// It takes the place of the rows, where the shape is small.
    pub small: SmallTable,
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

    /// What a candidate rules out together with each earlier one.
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
        positions.map(|[position, _]| self.layout.member(position).candidate).collect()
    }

    /// Writes a node that lies below the basis as a set.
    pub fn describe(&self, node: &Node, set: &mut [Vector]) {
        let shape = self.layout.shape;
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
        let mut table = Self {
            basis: basis.clone(),
            layout: Layout::default(),
            constraints: node.open_constraints().collect(),
            positions: vec![None; space.orbits.all.len()],
            effects: Vec::new(),
            small: SmallTable::default(),
            rows: node.free.iter().map(|_| OnceLock::new()).collect(),
        };
        table.number_the_members();
        let mut effects = vec![Vector::default(); node.free.len() * shape.vectors];
        for (set, &orbit) in effects.chunks_exact_mut(shape.vectors).zip(&node.free) {
            table.mark_effects(set, orbit);
        }
        if shape.is_small() {
            table.small = SmallTable::new(node.free.len(), |a, b| table.small_set([a, b]));
        }
        Self { effects, ..table }
    }

    fn number_the_members(&mut self) {
        let Basis { space, node, shape } = &self.basis;
        let weights = self.constraints.iter().map(|&constraint| space.weight(constraint));
        self.layout.begin(*shape, weights);
        let mut members = vec![0; self.constraints.len()];
        for (&orbit, candidate) in node.free.iter().zip(0..) {
            let mut bits = None;
            for word in space.orbits.get(orbit).slots().iter().map(|&it| self.word_of(it)) {
                let bit = shape.position(word, members[word]) as Bit;
                members[word] += 1;
                bits.get_or_insert([bit; 2])[1] = bit;
            }
            self.layout.add(*shape, candidate, bits.expect("an orbit has a slot"));
            self.positions[usize::from(orbit)] = bits;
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

    /// The pair's own bits do no harm, and with them all the pairs of a line have the same set.
    fn small_set(&self, pair: [Candidate; 2]) -> small_table::Set {
        let (mut set, pair) = (small_table::Set::default(), pair.map(|it| self.orbit(it)));
        self.mark_pair(&mut set, pair[0], pair[1]);
        if set != small_table::Set::default() {
            pair.into_iter().for_each(|orbit| self.mark(&mut set, orbit));
        }
        set
    }

    #[inline(never)]
    fn work_out_row(&self, candidate: Candidate) -> Vec<Vector> {
        let (others, vectors) =
            (&self.basis.node.free[..candidate.into()], self.layout.shape.vectors);
        let mut row = vec![Vector::default(); others.len() * vectors + 1];
        let start = start_of_line(&row);
        for (set, &other) in row[start..].chunks_exact_mut(vectors).zip(others) {
            self.mark_pair(set, self.orbit(candidate), other);
        }
        row
    }

    #[inline(always)]
    fn mark_pair(&self, set: &mut [Vector], first: OrbitId, second: OrbitId) {
        let orbits = &self.basis.space.orbits;
        orbits.in_line_with(first, second, |third| self.mark(set, third));
        let is_shared = |&&constraint: &&ConstraintId| orbits.get(second).slots_in(constraint) > 0;
        for &constraint in orbits.get(first).slots().iter().filter(is_shared) {
            self.mark_whole_word(set, constraint);
        }
    }

    #[inline]
    fn mark(&self, set: &mut [Vector], orbit: OrbitId) {
        if let Some([first, second]) = self.positions[usize::from(orbit)] {
            set_bit(set, first.into());
            set_bit(set, second.into());
        }
    }

    fn mark_whole_word(&self, set: &mut [Vector], constraint: ConstraintId) {
        add_to(set, self.layout.whole_word(self.word_of(constraint)));
    }

    fn word_of(&self, constraint: ConstraintId) -> usize {
        self.constraints.binary_search(&constraint).expect("a free orbit lies in open constraints")
    }
}

/// Memory is fetched in lines of two vectors, and a set should touch as few of them as it can.
fn start_of_line(vectors: &[Vector]) -> usize {
    vectors.as_ptr().addr() / size_of::<Vector>() % 2
}
