//! Which slanted lines each neuron feeds and listens to.
//!
//! Lines that the symmetry maps onto each other always hold equally many points, so they share
//! one number.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use itertools::iproduct;
use num_integer::Integer;

use crate::geometry::cell::{Cell, Direction};
use crate::geometry::symmetry::{Class, Transform};
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

pub struct Wiring {
    pub orbits: Orbits,
    /// For each orbit, the lines that it puts a point on; twice where it puts two.
    pub feeds: Vec<Vec<u32>>,
    /// For each line, how many it stands for.
    pub images: Vec<u8>,
    /// The orbits whose first cell lies on a line or an image of it, line after line.
    listeners: Vec<OrbitId>,
    listeners_start: Vec<u32>,
}

impl Wiring {
    /// Working it out takes longer than a restart, so the last few are kept.
    pub fn shared(size: usize, class: Class, group: &'static [Transform]) -> Arc<Self> {
        type Key = (usize, Class, &'static [Transform]);
        static KEPT: Mutex<Vec<(Key, Arc<Wiring>)>> = Mutex::new(Vec::new());
        const MOST_KEPT: usize = 3;
        let (key, mut kept) =
            ((size, class, group), KEPT.lock().expect("building a wiring does not panic"));
        if let Some((_, wiring)) = kept.iter().find(|(known, _)| *known == key) {
            return Arc::clone(wiring);
        }
        let wiring = Arc::new(Self::new(size, class, group));
        kept.truncate(MOST_KEPT - 1);
        kept.insert(0, (key, Arc::clone(&wiring)));
        wiring
    }

    fn new(size: usize, class: Class, group: &'static [Transform]) -> Self {
        let orbits = Orbits::new(size, class, group);
        let mut alike: BTreeMap<(Cell, Cell), Vec<Vec<Cell>>> = BTreeMap::new();
        for line in slanted_lines(size) {
            let ends_of_image = |transform: &Transform| {
                let [a, b] = [line[0], line[line.len() - 1]].map(|end| transform.apply(end, size));
                (a.min(b), a.max(b))
            };
            let first_image = group.iter().map(ends_of_image).min().expect("a group is not empty");
            alike.entry(first_image).or_default().push(line);
        }

        let mut feeds = vec![Vec::new(); orbits.all.len()];
        let (mut images, mut listeners, mut listeners_start) = (Vec::new(), Vec::new(), vec![0]);
        for (number, lines) in (0..).zip(alike.into_values()) {
            lines[0].iter().for_each(|&cell| feeds[usize::from(orbits.at(cell))].push(number));
            let is_first = |&&cell: &&Cell| orbits.get(orbits.at(cell)).cells()[0] == cell;
            listeners.extend(lines.iter().flatten().filter(is_first).map(|&cell| orbits.at(cell)));
            listeners_start.push(listeners.len() as u32);
            images.push(lines.len() as u8);
        }
        Self { orbits, feeds, images, listeners, listeners_start }
    }

    #[inline]
    pub fn listeners(&self, line: usize) -> &[OrbitId] {
        &self.listeners
            [self.listeners_start[line] as usize..self.listeners_start[line + 1] as usize]
    }
}

/// Those with three cells or more.
fn slanted_lines(size: usize) -> impl Iterator<Item = Vec<Cell>> {
    let reach = (size as i32 - 1) / 2;
    let steps = iproduct!(1..=reach, -reach..=reach).map(|(down, right)| Direction { down, right });
    let steps = steps.filter(|step| step.is_slanted() && step.down.gcd(&step.right) == 1);
    steps.flat_map(move |step| {
        let starts_a_line =
            move |cell: &Cell| !cell.moved(step, -1).is_on(size) && cell.moved(step, 2).is_on(size);
        let starts = Cell::all(size).filter(starts_a_line);
        starts.map(move |first| step.line_through(first, size).collect())
    })
}
