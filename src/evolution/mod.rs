//! One genetic algorithm, for any [`Representation`] of a puzzle as a string of genes.
//!
//! A generation begins with the *elite*: the best of the generation before, unchanged (elitism).
//! The rest are *offspring*. Two parents win tournaments (selection), `12|34` and `56|78` give
//! `12|78` and `56|34` (crossover), and a few genes change (mutation). See `breed.rs` and `twin.rs`.
//!
//! A step adds one individual and scores it, so **a step is exactly one fitness evaluation**.

pub mod blind;
mod breed;
pub mod permutation;
pub mod picture;
pub mod population;
mod representation;
pub mod settings;
#[cfg(test)]
mod tests;
mod twin;

use std::sync::Arc;

use crate::engine::words::counted;
use crate::engine::{Event, Outcome, Picture, Random, Restart, Solver, Spot, Step, Trace};
use breed::{Breeder, Offspring, Origin};
pub use representation::{Individual, Representation};
use settings::Parameters;

#[derive(Clone)]
pub struct Evolution<R: Representation> {
    representation: Arc<R>,
    parameters: Parameters,
    random: Random,
    restart: u64,
    /// The last whole generation, best first.
    parents: Vec<Individual<R::Gene>>,
    /// The generation that is being filled.
    children: Vec<Individual<R::Gene>>,
    /// Offspring of the last mating that have yet to join it, the next one last.
    waiting: Vec<Offspring<R::Gene>>,
    /// Where the newest child came from.
    newest: Option<Offspring<R::Gene>>,
    /// The index of the best child.
    best_child: usize,
    /// The first, random generation is number 0.
    generation: u64,
    /// Generations since the best fitness last rose.
    stalled: u64,
    evaluations: u64,
    best_and_mean: Trace<2>,
}

impl<R: Representation> Solver for Evolution<R> {
    type Position = R::Position;

    fn step(&mut self) -> Step {
        if self.is_full() {
            self.begin_generation();
        }
        let offspring = self.next_offspring();
        let mut genome = offspring.genome.clone();
        if !matches!(offspring.origin, Origin::Random | Origin::Elite) {
            self.representation.mutate(&mut genome, self.parameters.mutation, &mut self.random);
        }
        let child = Individual { fitness: self.representation.fitness(&genome), genome };
        self.evaluations += 1;
        self.newest = Some(offspring);

        let solved = self.representation.is_solution(&child);
        if solved
            || self.children.get(self.best_child).is_none_or(|best| child.fitness > best.fitness)
        {
            self.best_child = self.children.len();
        }
        self.children.push(child);
        match (solved, self.is_full()) {
            (true, _) => Step::solved(),
            (false, true) => self.end_generation(),
            (false, false) => Step::Continue,
        }
    }

    fn position(&self) -> R::Position {
        self.representation.position(self.best().map(|best| &best.genome[..]))
    }

    fn line(&self) -> &'static str {
        match self.newest.as_ref().map(|offspring| &offspring.origin) {
            _ if self.newest().is_some_and(|child| self.representation.is_solution(child)) => {
                "solved"
            }
            _ if self.is_full() && self.limit_reached().is_some() => "limit",
            None | Some(Origin::Random) => "random",
            Some(Origin::Elite) => "elite",
            Some(Origin::Copy(_)) => "copy",
            Some(Origin::Cross { .. }) => "cross",
            Some(Origin::Sibling { .. }) => "sibling",
            Some(Origin::Twin { .. }) => "twin",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        self.representation.picture(self)
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        let Some(Offspring { origin, .. }) = &self.newest else { return };
        if matches!(origin, Origin::Twin { .. }) {
            report(Event::Twin);
        }
        if self.best_child + 1 == self.children.len() && !matches!(origin, Origin::Elite) {
            report(Event::NewBest);
        }
    }

    fn steps_into_round(&self) -> u64 {
        (self.children.len() % self.parameters.population) as u64
    }
}

impl<R: Representation> Evolution<R> {
    pub fn new(representation: R, parameters: Parameters, restart: Restart) -> Self {
        Self {
            representation: Arc::new(representation),
            parameters,
            random: restart.random,
            restart: restart.number,
            parents: Vec::new(),
            children: Vec::new(),
            waiting: Vec::new(),
            newest: None,
            best_child: 0,
            generation: 0,
            stalled: 0,
            evaluations: 0,
            best_and_mean: Trace::default(),
        }
    }

    /// The best of this restart, since the elite is always among the children.
    pub fn best(&self) -> Option<&Individual<R::Gene>> {
        self.children.get(self.best_child)
    }

    pub fn newest(&self) -> Option<&Individual<R::Gene>> {
        self.children.last()
    }

    fn is_full(&self) -> bool {
        self.children.len() == self.parameters.population
    }

    fn begin_generation(&mut self) {
        std::mem::swap(&mut self.parents, &mut self.children);
        self.children.clear();
        self.waiting.clear();
        if R::DRIFTS {
            self.parents.reverse();
        }
        self.parents.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
        self.generation += 1;
    }

    fn next_offspring(&mut self) -> Offspring<R::Gene> {
        if self.generation == 0 {
            let genome = self.representation.random_genome(&mut self.random);
            return Offspring { genome, origin: Origin::Random };
        }
        if self.children.is_empty() {
            return Offspring { genome: self.parents[0].genome.clone(), origin: Origin::Elite };
        }
        if self.waiting.is_empty() {
            let vacancies = self.parameters.population - self.children.len();
            let twin_probability = self.twin_probability();
            let mut breeder = Breeder {
                representation: &*self.representation,
                parameters: &self.parameters,
                parents: &self.parents,
                random: &mut self.random,
            };
            self.waiting = breeder.mate(twin_probability, vacancies);
            self.waiting.reverse();
        }
        self.waiting.pop().expect("every mating has children")
    }

    fn end_generation(&mut self) -> Step {
        let [best, mean] = self.best_and_mean_now();
        self.best_and_mean.record(self.generation, [best, mean]);
        let improved = self.parents.first().is_none_or(|elite| best > elite.fitness);
        self.stalled = if improved { 0 } else { self.stalled + 1 };

        let Some(cause) = self.limit_reached() else { return Step::Continue };
        if self.parameters.restarts.is_none_or(|limit| self.restart < limit) {
            return Step::GiveUp;
        }
        self.representation.ending_without_solution().unwrap_or_else(|| {
            let tries = match self.restart {
                0 => String::new(),
                restarts => format!(", after {}", counted(restarts, "restart")),
            };
            Step::end(
                Outcome::Stopped,
                format!("{cause}{tries}. That does not prove there is none."),
            )
        })
    }

    /// Why a whole generation is the last of its restart, if it is.
    fn limit_reached(&self) -> Option<String> {
        let Parameters { generations, stall, .. } = self.parameters;
        if generations.is_some_and(|limit| self.generation >= limit) {
            return Some(format!("no solution within {}", counted(self.generation, "generation")));
        }
        let is_stalled = stall.is_some_and(|limit| self.stalled >= limit);
        is_stalled.then(|| format!("no progress for {}", counted(self.stalled, "generation")))
    }

    fn twin_probability(&self) -> f64 {
        self.parameters.twins.map_or(0.0, |twins| twins.probability_after(self.stalled))
    }

    fn best_and_mean_now(&self) -> [f64; 2] {
        let sum: f64 = self.children.iter().map(|child| child.fitness).sum();
        [self.children[self.best_child].fitness, sum / self.children.len() as f64]
    }
}
