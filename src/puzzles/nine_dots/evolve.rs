//! Ted Kaehler's evolution of a pen's path.
//!
//! A genome lists every dot once, in the order of the pen, with a turn between strokes. Its score
//! is what its flaws cost (`flaws.rs`). Flawed genomes stay in the population, since the way from
//! one good idea to the next leads through them.

use std::ops::Range;

use super::dots::Vector;
use super::sheet::{Drawing, Sheet};
use super::task::Task;
use super::traced::Traced;
use super::{LARGEST_SIZE, NineDots, flaws, inspect};
use crate::engine::{Instance, Picture, Random, Restart, Result, SolverInfo, Tone};
use crate::evolution::blind::Blind;
use crate::evolution::permutation::mutation_count;
use crate::evolution::picture::{FITNESS, POPULATION};
use crate::evolution::population::Drawer;
use crate::evolution::settings::{Parameters, Tuning, simple_ga};
use crate::evolution::{Evolution, Representation};

pub const TUNING: Tuning = Tuning {
    population: 20,
    tournament: 8,
    crossover: 0.0,
    mutation: 1.0,
    mutation_help: "The chance that some of a child's genes are swapped, moved, reversed or rotated.",
    stall: 50,
    restarts: 2000,
    presets: &[],
    largest_size: LARGEST_SIZE,
};

pub fn info() -> SolverInfo {
    SolverInfo {
        name: "evolve",
        title: "Evolution",
        summary: "Breeds orders of the dots and turns, and scores each by its flaws.",
        credit: "The method is Ted Kaehler's.",
        pseudocode: &[
            ("random", "shuffle the dots and turns into random genomes"),
            ("", "for each new generation:"),
            ("elite", "  carry the best genome over"),
            ("", "  until the generation is full:"),
            ("copy", "    copy the winner of a tournament,"),
            ("cross", "    or cross two winners, if crossover is on"),
            ("", "    swap, move, reverse or rotate some genes"),
            ("", "    score the path by its flaws"),
            ("solved", "    if it has none: solved"),
            ("limit", "  at a limit, start over or stop"),
        ],
        panels: &[POPULATION, inspect::FLAWS, FITNESS],
        ..simple_ga(TUNING)
    }
}

pub fn start(instance: &Instance<NineDots>, restart: Restart) -> Result<Evolution<Paths>> {
    Ok(Evolution::new(Paths(Task::new(instance)?), Parameters::new(instance.settings)?, restart))
}

pub fn start_blind(instance: &Instance<NineDots>, restart: Restart) -> Result<Blind<Paths>> {
    Ok(Blind::new(Paths(Task::new(instance)?), instance.settings, restart))
}

/// A gene is the index of a dot, or any larger number for a turn.
#[derive(Clone)]
pub struct Paths(pub Task);

impl Representation for Paths {
    type Position = Sheet;
    type Gene = u8;

    fn random_genome(&self, random: &mut Random) -> Vec<u8> {
        let mut genome: Vec<u8> = (0..(self.dot_count() + self.0.strokes - 1) as u8).collect();
        random.shuffle(&mut genome);
        genome
    }

    fn fitness(&self, genome: &[u8]) -> f64 {
        let mut cost = 0;
        flaws::find(&self.0.dots.scaled, genome, |flaw| cost += flaw.kind.cost());
        0.0 - f64::from(cost)
    }

    fn mutate(&self, genome: &mut [u8], rate: f64, random: &mut Random) {
        for _ in 0..mutation_count(rate, random) {
            let (a, b) = (random.below(genome.len()), random.below(genome.len()));
            let stretch = a.min(b)..a.max(b) + 1;
            match random.below(9) {
                0 => genome.swap(a, b),
                1 => move_gene(genome, a, b),
                2 => genome[stretch].reverse(),
                3 => genome[stretch.clone()].rotate_left(random.below(stretch.len())),
                4 | 5 => self.reverse_whole_runs(genome, stretch),
                _ => self.move_into_line(genome, a, b),
            }
        }
    }

    fn set_gene(&self, genome: &mut [u8], locus: usize, gene: u8) {
        let holder = genome.iter().position(|&other| other == gene);
        genome.swap(locus, holder.expect("every genome holds every gene"));
    }

    fn position(&self, genome: Option<&[u8]>) -> Sheet {
        let dot = |&gene: &u8| self.0.dots.points.get(usize::from(gene)).cloned();
        let drawing = genome.map(|genome| Drawing::Genome(genome.iter().map(dot).collect()));
        self.0.position_with(drawing.unwrap_or_default())
    }

    fn gene_text(&self, gene: u8) -> String {
        inspect::gene_text(&self.0, gene)
    }

    fn picture(&self, evolution: &Evolution<Self>) -> Picture {
        let Self(task) = self;
        let best = evolution.best().map_or(&[][..], |best| &best.genome);
        let mut layers = inspect::layers(task, &Traced::of_genome(task, best), best);
        let draw =
            |genome: &[u8], tones: Option<&[Tone]>| inspect::small_board(task, genome, tones);
        layers.extend(evolution.population_boards(&Drawer { draw: &draw, key: &[], most: 24 }));
        layers.extend(evolution.fitness_plot());
        evolution.picture_with(layers)
    }
}

impl Paths {
    fn dot_count(&self) -> usize {
        self.0.dots.points.len()
    }

    /// Reverses a stretch of the genome, widened to the turns on either side of it.
    fn reverse_whole_runs(&self, genome: &mut [u8], stretch: Range<usize>) {
        let is_dot = |&&gene: &&u8| usize::from(gene) < self.dot_count();
        let before = genome[..stretch.start].iter().rev().take_while(is_dot).count();
        let after = genome[stretch.end..].iter().take_while(is_dot).count();
        genome[stretch.start - before..stretch.end + after].reverse();
    }

    /// Moves a dot to the next locus from `search_from` on where it is in line with two others.
    fn move_into_line(&self, genome: &mut [u8], from: usize, search_from: usize) {
        let last = genome.len() - 1;
        move_gene(genome, from, last);
        let dot = |locus: usize| self.0.dots.scaled.get(usize::from(*genome[..last].get(locus)?));
        let moved = self.0.dots.scaled.get(usize::from(genome[last]));
        let in_order = |dots: [Option<&Vector>; 3]| match dots {
            [Some(&a), Some(&b), Some(&c)] => (b - a).points_along(c - b),
            _ => false,
        };
        let fits = |&locus: &usize| {
            let [far_before, before] = [2, 1].map(|back| locus.checked_sub(back).and_then(dot));
            locus != from
                && (in_order([far_before, before, moved])
                    || in_order([before, moved, dot(locus)])
                    || in_order([moved, dot(locus), dot(locus + 1)]))
        };
        let to = (search_from..=last).chain(0..search_from).find(fits);
        move_gene(genome, last, to.unwrap_or(search_from));
    }
}

fn move_gene(genome: &mut [u8], from: usize, to: usize) {
    if from < to { genome[from..=to].rotate_left(1) } else { genome[to..=from].rotate_right(1) }
}
