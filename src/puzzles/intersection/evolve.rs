//! Ted Kaehler's evolution of a crossing.
//!
//! The two genes say how far along each line a point lies. The closer the points, the fitter.
//! A mutation that brings them closer is kept. A search that stalls suggests parallel lines, but
//! nearly parallel ones can stall too, so an exact test has the last word.

use super::check::PRECISION;
use super::figure::{Figure, Lines, Meeting};
use super::{Intersection, progress};
use crate::engine::{
    EventKind, Instance, Outcome, Picture, Random, Restart, Result, Setting, SolverInfo, Step,
};
use crate::evolution::settings::{Parameters, Selection};
use crate::evolution::{Evolution, Individual, Representation};
use crate::geometry::plane::{Point, approximately};
use crate::read::points;

pub const INFO: SolverInfo = SolverInfo {
    name: "evolve",
    title: "Evolution",
    summary: "Nudges a point along each line, and keeps every change that brings the two closer.",
    credit: "The method is Ted Kaehler's.",
    pseudocode: &[
        ("random", "put a point on each line, at random"),
        ("", "repeat:"),
        ("elite", "  keep the closest pair so far"),
        ("copy", "  copy it, nudge the copy, and measure its distance"),
        ("solved", "  if the two points meet: solved"),
        ("limit", "after a long stall, test exactly for parallel lines"),
    ],
    revision: 1,
    largest_size: None,
    settings: &[STALL.info],
    presets: &[],
    step_name: "genome",
    round_name: Some("generation"),
    events: |_| {
        use EventKind::*;
        &[Best, Restart, Solution]
    },
    panels: &[progress::DISTANCE, super::picture::CROSSING],
};

const STALL: Setting<u64> = Setting::whole("stall", 1..=1_000_000, 400).described(
    "Stall limit",
    "Mutations in a row that bring the points no closer before the search ends.",
);

pub fn start(instance: &Instance<Intersection>, restart: Restart) -> Result<Evolution<Crossing>> {
    let parameters = Parameters {
        population: 2,
        selection: Selection::Best,
        crossover: 0.0,
        mutation: 1.0,
        twins: None,
        generations: Some(100_000),
        stall: Some(instance.settings.get(&STALL)),
        restarts: Some(0),
    };
    Ok(Evolution::new(Crossing::new(instance.given.figure()), parameters, restart))
}

/// Only +, −, ×, ÷ and square roots are used, which give the same floats on every machine.
#[derive(Clone)]
pub struct Crossing {
    figure: Figure,
    starts: [[f64; 2]; 2],
    pub(super) directions: [[f64; 2]; 2],
    /// How near the points must be, as a share of the precision. The flatter the crossing, the
    /// farther from it can two close points be.
    nearness: f64,
}

impl Representation for Crossing {
    type Position = Lines;
    type Gene = f64;

    const DRIFTS: bool = false;

    fn random_genome(&self, random: &mut Random) -> Vec<f64> {
        vec![random.fraction(), random.fraction()]
    }

    /// Rounded, so that noise in the last bits never passes for progress.
    fn fitness(&self, genome: &[f64]) -> f64 {
        -f64::from(self.distance(genome) as f32)
    }

    fn is_solution(&self, individual: &Individual<f64>) -> bool {
        let scale = length(self.points(&individual.genome)[0]).max(1.0);
        -individual.fitness < self.nearness * scale / PRECISION as f64
    }

    /// One point moves by about the distance between the two. Or both slide equally far, perhaps
    /// very far, which is the only way forward between lines that meet at a small angle.
    fn mutate(&self, genome: &mut [f64], _: f64, random: &mut Random) {
        let stride = self.distance(genome) * (2.0 * random.fraction() - 1.0);
        let [first, second] = self.directions;
        let slide = stride * (1u64 << (random.below(25) * random.below(25) / 24)) as f64;
        let same_way = (first[0] * second[0] + first[1] * second[1]).signum();
        let moves = [[stride, 0.0], [0.0, stride], [slide, slide * same_way]][random.below(3)];
        for line in 0..2 {
            genome[line] += moves[line] / length(self.directions[line]);
        }
    }

    fn ending_without_solution(&self) -> Option<Step> {
        let stalled = "the search stalled with the points apart";
        Some(match self.figure.meeting() {
            Meeting::Nowhere => Step::end(
                Outcome::Impossible,
                format!("the lines are parallel: {stalled}, and the exact test agrees."),
            ),
            Meeting::At(point) => Step::end(
                Outcome::Stopped,
                format!("{stalled}, yet the lines do cross, at {point}."),
            ),
            Meeting::Everywhere => {
                Step::end(Outcome::Stopped, format!("{stalled}, yet the two lines are one."))
            }
        })
    }

    fn position(&self, genome: Option<&[f64]>) -> Lines {
        Lines(Some(self.figure_with(genome)))
    }

    fn gene_text(&self, gene: f64) -> String {
        format!("{gene:.17}")
    }

    fn picture(&self, evolution: &Evolution<Self>) -> Picture {
        progress::picture(self, evolution)
    }
}

impl Crossing {
    fn new(figure: Figure) -> Self {
        let lines = figure.lines();
        let starts = lines.each_ref().map(|line| line.start.approximately());
        let directions = lines.each_ref().map(|line| line.direction.approximately());
        let slant = approximately(&lines[0].direction.cross(&lines[1].direction)).abs();
        let nearness = match figure.meeting() {
            Meeting::Everywhere => 0.5,
            _ => 0.5 * slant / (length(directions[0]) * length(directions[1])),
        };
        Self { figure, starts, directions, nearness }
    }

    pub(super) fn points(&self, genome: &[f64]) -> [[f64; 2]; 2] {
        [0, 1].map(|line| {
            [0, 1].map(|axis| self.starts[line][axis] + genome[line] * self.directions[line][axis])
        })
    }

    fn distance(&self, genome: &[f64]) -> f64 {
        let [first, second] = self.points(genome);
        length([first[0] - second[0], first[1] - second[1]])
    }

    pub(super) fn figure_with(&self, genome: Option<&[f64]>) -> Figure {
        let exact = |gene: f64| points::number(&self.gene_text(gene));
        let along = genome.and_then(|it| Some(Point { x: exact(it[0])?, y: exact(it[1])? }));
        Figure { along, ..self.figure.clone() }
    }
}

fn length([x, y]: [f64; 2]) -> f64 {
    (x * x + y * y).sqrt()
}
