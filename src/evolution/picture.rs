//! The parts of a frame that every puzzle can show: its sentence, counts and fitness.

use super::breed::Origin;
use super::{Evolution, Individual, Representation};
use crate::engine::words::{counted, grouped};
use crate::engine::{Layer, Panel, Picture, Statistic};

pub const POPULATION: Panel = Panel {
    name: "population",
    title: "Population",
    about: "The genomes of each generation will stand here, with how the newest was bred.",
};
pub const FITNESS: Panel = Panel {
    name: "fitness",
    title: "Fitness",
    about: "The best and the mean fitness will be plotted here, generation by generation.",
};

impl<R: Representation> Evolution<R> {
    pub fn picture_with(&self, layers: Vec<Layer>) -> Picture {
        let mut statistics = self.work_statistics();
        if let Some(best) = self.best() {
            statistics.push(Statistic::new("Best fitness", signed(best.fitness)));
        }
        if self.parameters.twins.is_some_and(|twins| twins.adapts) {
            let probability = format!("{:.2}", self.twin_probability());
            statistics.push(Statistic::new("Twin probability", probability));
        }
        Picture { sentence: self.sentence(), statistics, layers }
    }

    pub fn work_statistics(&self) -> Vec<Statistic> {
        vec![
            Statistic::new("Generation", grouped(self.generation)),
            Statistic::new("Evaluations", grouped(self.evaluations)),
        ]
    }

    pub fn fitness_plot(&self) -> Option<Layer> {
        self.best()?;
        let now = (self.generation as f64, self.best_and_mean_now());
        Some(self.best_and_mean.layer(FITNESS, "Generation", ["Best", "Mean"], now))
    }

    /// The best of the generation before.
    pub fn elite(&self) -> Option<&Individual<R::Gene>> {
        self.parents.first()
    }

    /// Whether the last step carried the elite over.
    pub fn kept_the_elite(&self) -> bool {
        self.newest.as_ref().is_some_and(|offspring| matches!(offspring.origin, Origin::Elite))
    }

    fn sentence(&self) -> String {
        let (Some(offspring), Some(child)) = (&self.newest, self.newest()) else {
            return format!(
                "The first {} will be random.",
                counted(self.parameters.population, "genome")
            );
        };
        let changes = |before: &[R::Gene], after: &[R::Gene]| {
            counted(before.iter().zip(after).filter(|(a, b)| a != b).count(), "gene")
        };
        let origin = match &offspring.origin {
            Origin::Random => "A random genome joins the first generation".into(),
            Origin::Elite => "The elite, the best so far, is carried over unchanged".into(),
            Origin::Copy(_) => "The winner of a tournament is copied".into(),
            Origin::Cross { cut, .. } => {
                format!("The winners of two tournaments are cut after gene {cut} and crossed")
            }
            Origin::Sibling { cut, .. } => format!(
                "For twins, the second best and a random mate are cut after gene {cut} and crossed"
            ),
            Origin::Twin { sibling, .. } => {
                format!(
                    "That child gets a twin, with {} changed",
                    changes(sibling, &offspring.genome)
                )
            }
        };
        let mutation = match child.genome == offspring.genome {
            true => String::new(),
            false => format!("; mutation changes {}", changes(&offspring.genome, &child.genome)),
        };
        format!("{origin}{mutation}. Its fitness is {}.", signed(child.fitness))
    }
}

pub(super) fn signed(fitness: f64) -> String {
    fitness.to_string().replace('-', "−")
}
