//! Permutation genomes: genes are only ever swapped, so that each stays in the genome exactly once.

use itertools::Itertools;

use super::Evolution;
use super::population::Drawer;
use super::representation::Representation;
use crate::engine::{Layer, Picture, PositionType, Random, SmallBoard, Stroke, Tone};

/// The chance that one mutation is followed by another.
const ONCE_MORE: f64 = 0.3;
/// A frame draws no more of the population than this many cells.
const MOST_CELLS: usize = 2500;

/// How many mutations a child gets: with probability `rate` at least one.
pub fn mutation_count(rate: f64, random: &mut Random) -> usize {
    let mut count = 0;
    while random.fraction() < if count == 0 { rate } else { ONCE_MORE } {
        count += 1;
    }
    count
}

/// A board whose cells hold numbers, such as a magic square.
pub trait Grid: Clone + Send + Sync + 'static {
    type Position: PositionType;

    /// How far a full board is from a solution, which has 0.
    fn error(&self, cells: &[u8]) -> u32;

    /// The cell that a mutation swaps with `cell`, out of those in its group.
    fn partner(&self, _cells: &[u8], _cell: usize, group: &[usize], random: &mut Random) -> usize {
        group[random.below(group.len())]
    }

    /// An empty cell holds 0.
    fn position(&self, cells: &[u8]) -> Self::Position;

    fn layers(&self, cells: &[u8]) -> Vec<Layer>;

    /// What a small picture of a full board has besides its numbers: its rules and its faults.
    fn small_layers(&self, cells: &[u8]) -> Vec<Layer>;
}

/// Evolves a grid by rearranging numbers within groups of its empty cells.
#[derive(Clone)]
pub struct Arrangement<G> {
    grid: G,
    given: Vec<u8>,
    /// The given numbers, and each group's missing ones in its empty cells.
    filled: Vec<u8>,
    /// The empty cells of each group.
    groups: Vec<Vec<usize>>,
    group_of: Vec<usize>,
    /// The cells that have another to swap with.
    movable: Vec<usize>,
}

impl<G: Grid> Arrangement<G> {
    /// Each run of `group_size` cells is to hold the numbers from 1 to `group_size`, so `given`
    /// must not repeat a number within one.
    pub fn new(grid: G, given: &[u8], group_size: usize) -> Self {
        let mut filled = given.to_vec();
        let mut groups = Vec::new();
        for (index, numbers) in given.chunks(group_size).enumerate() {
            let cells = index * group_size..(index + 1) * group_size;
            let empty: Vec<usize> = cells.filter(|&cell| given[cell] == 0).collect();
            let missing = (1..=group_size as u8).filter(|number| !numbers.contains(number));
            empty.iter().zip(missing).for_each(|(&cell, number)| filled[cell] = number);
            groups.push(empty);
        }
        let movable = groups.iter().filter(|group| group.len() > 1).flatten().copied().collect();
        let group_of = (0..given.len()).map(|cell| cell / group_size).collect();
        Self { grid, given: given.to_vec(), filled, groups, group_of, movable }
    }

    fn group(&self, cell: usize) -> &[usize] {
        &self.groups[self.group_of[cell]]
    }
}

impl<G: Grid> Representation for Arrangement<G> {
    type Position = G::Position;
    type Gene = u8;

    fn random_genome(&self, random: &mut Random) -> Vec<u8> {
        let mut cells = self.filled.clone();
        for group in &self.groups {
            let mut sources = group.clone();
            random.shuffle(&mut sources);
            group.iter().zip(sources).for_each(|(&cell, source)| cells[cell] = self.filled[source]);
        }
        cells
    }

    fn fitness(&self, cells: &[u8]) -> f64 {
        0.0 - f64::from(self.grid.error(cells))
    }

    fn mutate(&self, cells: &mut [u8], rate: f64, random: &mut Random) {
        if self.movable.is_empty() {
            return;
        }
        for _ in 0..mutation_count(rate, random) {
            let cell = self.movable[random.below(self.movable.len())];
            let mut partner = cell;
            while partner == cell {
                partner = self.grid.partner(cells, cell, self.group(cell), random);
            }
            cells.swap(cell, partner);
        }
    }

    fn set_gene(&self, cells: &mut [u8], cell: usize, number: u8) {
        if cells[cell] != number {
            let holder = self.group(cell).iter().find(|&&other| cells[other] == number);
            cells.swap(cell, *holder.expect("all genomes hold the same numbers in a group"));
        }
    }

    fn other_gene(&self, cells: &[u8], cell: usize, open: &[usize], random: &mut Random) -> u8 {
        let is_partner = |&&other: &&usize| other != cell && self.group(cell).contains(&other);
        let partners: Vec<&usize> = open.iter().filter(is_partner).collect();
        // Two arrangements of a group never differ in just one cell.
        cells[*partners[random.below(partners.len())]]
    }

    fn position(&self, cells: Option<&[u8]>) -> G::Position {
        self.grid.position(cells.unwrap_or(&self.given))
    }

    fn gene_text(&self, number: u8) -> String {
        let has_two_digits = self.given.len() / self.groups.len() > 9;
        if has_two_digits { format!("{number:>2}") } else { number.to_string() }
    }

    fn picture(&self, evolution: &Evolution<Self>) -> Picture {
        let mut layers = self.grid.layers(evolution.best().map_or(&self.given, |it| &it.genome));
        layers.extend(evolution.fitness_plot());
        let draw = |cells: &[u8], tones: Option<&[Tone]>| {
            small_grid(cells, &self.given, tones, self.grid.small_layers(cells))
        };
        let has_clues = self.given.iter().any(|&number| number > 0);
        let key: &[_] = if has_clues { &[("Clue", Tone::Faint)] } else { &[] };
        let most = MOST_CELLS / self.given.len();
        layers.extend(evolution.population_boards(&Drawer { draw: &draw, key, most }));
        evolution.picture_with(layers)
    }
}

/// The numbers of a square grid in their tones, under the grid's own layers.
fn small_grid(cells: &[u8], given: &[u8], tones: Option<&[Tone]>, own: Vec<Layer>) -> SmallBoard {
    let side = cells.len().isqrt();
    let tone_of = |cell: usize| match given[cell] {
        0 => tones.map_or(Tone::Plain, |tones| tones[cell]),
        _ => Tone::Faint,
    };
    let labels = |tone| {
        let label = |it: usize| ([(it / side) as f64, (it % side) as f64], cells[it].to_string());
        let (at, texts) = (0..cells.len()).filter(|&it| tone_of(it) == tone).map(label).unzip();
        Layer::Labels { label: String::new(), tone, at, texts }
    };
    let all = [Tone::Plain, Tone::Faint, Tone::Other, Tone::Given, Tone::Active];
    SmallBoard {
        layers: all.map(labels).into_iter().chain(own).collect(),
        words: cells.chunks(side).map(|row| row.iter().join(" ")).join("; "),
        ..SmallBoard::default()
    }
}

/// The outline of a square grid, and a line after every `spacing` cells.
pub fn rules(side: usize, spacing: usize) -> Layer {
    let end = side as f64 - 0.5;
    let places = (0..=side).step_by(spacing).map(|line| line as f64 - 0.5);
    let lines = places.flat_map(|at| [vec![[at, -0.5], [at, end]], vec![[-0.5, at], [end, at]]]);
    Layer::segments(Stroke::Faint, "", lines.collect())
}
