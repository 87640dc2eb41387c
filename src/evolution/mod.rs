//! One genetic algorithm, for any genome that is a string of genes.
//!
//! A generation begins with the elite: the best of the generation before, unchanged. Its other
//! places go to children of parents that won tournaments, or now and then to twins (`breed.rs`).
//! A step fills one place and scores it, so **a step is exactly one fitness evaluation**.

mod breed;
pub mod permutation;
mod picture;
pub mod settings;
mod species;
#[cfg(test)]
mod tests;
mod twin;

use std::sync::Arc;

use crate::engine::frame::{Picture, Spot};
use crate::engine::random::Random;
use crate::engine::solver::{Outcome, Restart, Solver, Step};
use crate::engine::trace::Trace;
use crate::engine::words::counted;
use breed::{Birth, Breeder, Origin};
use settings::Parameters;
pub use species::{Member, Species};

#[derive(Clone)]
pub struct Evolution<S: Species> {
    species: Arc<S>,
    parameters: Parameters,
    random: Random,
    restart: u64,
    /// The last whole generation, best first.
    parents: Vec<Member<S::Gene>>,
    /// The generation that is being filled.
    children: Vec<Member<S::Gene>>,
    /// Children of the last mating that have no place yet, the next one last.
    waiting: Vec<Birth<S::Gene>>,
    /// Where the newest child came from.
    newest: Option<Birth<S::Gene>>,
    /// The place of the best child.
    leader: usize,
    /// The first, random generation is number 0.
    generation: u64,
    /// Generations since the best fitness last rose.
    stalled: u64,
    evaluations: u64,
    best_and_mean: Trace<2>,
}

impl<S: Species> Solver for Evolution<S> {
    fn step(&mut self) -> Step {
        if self.is_full() {
            self.begin_generation();
        }
        let birth = self.next_birth();
        let mut genome = birth.genome.clone();
        if !matches!(birth.origin, Origin::Random | Origin::Elite) {
            self.species.mutate(&mut genome, self.parameters.mutation, &mut self.random);
        }
        let child = Member { fitness: self.species.fitness(&genome), genome };
        self.evaluations += 1;
        self.newest = Some(birth);

        let solved = self.species.is_solution(&child);
        if solved || self.children.get(self.leader).is_none_or(|best| child.fitness > best.fitness)
        {
            self.leader = self.children.len();
        }
        self.children.push(child);
        match (solved, self.is_full()) {
            (true, _) => Step::solved(),
            (false, true) => self.end_generation(),
            (false, false) => Step::Continue,
        }
    }

    fn position(&self) -> String {
        self.species.position(self.best().map(|best| &best.genome[..]))
    }

    fn line(&self) -> &'static str {
        match self.newest.as_ref().map(|birth| &birth.origin) {
            _ if self.newest().is_some_and(|child| self.species.is_solution(child)) => "solved",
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
        self.species.picture(self)
    }

    fn steps_into_round(&self) -> u64 {
        (self.children.len() % self.parameters.population) as u64
    }
}

impl<S: Species> Evolution<S> {
    pub fn new(species: S, parameters: Parameters, restart: Restart) -> Self {
        Self {
            species: Arc::new(species),
            parameters,
            random: restart.random,
            restart: restart.number,
            parents: Vec::new(),
            children: Vec::new(),
            waiting: Vec::new(),
            newest: None,
            leader: 0,
            generation: 0,
            stalled: 0,
            evaluations: 0,
            best_and_mean: Trace::default(),
        }
    }

    /// The best of this restart, since the elite is always among the children.
    pub fn best(&self) -> Option<&Member<S::Gene>> {
        self.children.get(self.leader)
    }

    pub fn newest(&self) -> Option<&Member<S::Gene>> {
        self.children.last()
    }

    /// The children so far, then the parents whose places they have yet to take.
    pub fn population(&self) -> impl Iterator<Item = &Member<S::Gene>> {
        self.children.iter().chain(self.parents.iter().skip(self.children.len()))
    }

    fn is_full(&self) -> bool {
        self.children.len() == self.parameters.population
    }

    fn begin_generation(&mut self) {
        std::mem::swap(&mut self.parents, &mut self.children);
        self.children.clear();
        self.waiting.clear();
        if S::DRIFTS {
            self.parents.reverse();
        }
        self.parents.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
        self.generation += 1;
    }

    fn next_birth(&mut self) -> Birth<S::Gene> {
        if self.generation == 0 {
            let genome = self.species.random_genome(&mut self.random);
            return Birth { genome, origin: Origin::Random };
        }
        if self.children.is_empty() {
            return Birth { genome: self.parents[0].genome.clone(), origin: Origin::Elite };
        }
        if self.waiting.is_empty() {
            let free_places = self.parameters.population - self.children.len();
            let twin_probability = self.twin_probability();
            let mut breeder = Breeder {
                species: &*self.species,
                parameters: &self.parameters,
                parents: &self.parents,
                random: &mut self.random,
            };
            self.waiting = breeder.mate(twin_probability, free_places);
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
        self.species.last_word().unwrap_or_else(|| {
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
        [self.children[self.leader].fitness, sum / self.children.len() as f64]
    }
}
