//! The settings of the genetic algorithm, and the registry entries of its two kinds.

use super::twin::Twins;
use crate::engine::{Error, EventKind, Preset, Result, Setting, SettingInfo, Settings, SolverInfo};

#[derive(Clone, Copy, Debug)]
pub struct Parameters {
    pub population: usize,
    pub selection: Selection,
    pub crossover: f64,
    pub mutation: f64,
    pub twins: Option<Twins>,
    pub generations: Option<u64>,
    pub stall: Option<u64>,
    pub restarts: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub enum Selection {
    Tournament {
        size: usize,
        elite_enters: bool,
    },
    /// Every child comes from the elite.
    Best,
}

impl Parameters {
    pub fn new(settings: &Settings) -> Result<Self> {
        let population = settings.get(&POPULATION) as usize;
        let twins = settings.find(&TWIN_PROBABILITY).map(|probability| Twins {
            probability,
            adapts: settings.get(&TWIN_ADAPTIVE),
            separability: settings.get(&SEPARABILITY),
            takes_parents_gene: settings.get(&TWIN_TAKES_PARENTS_GENE),
        });
        if population <= Twins::OFFSPRING && twins.is_some_and(|twins| twins.probability > 0.0) {
            return Err(Error::new(format!(
                "population must be at least 5 to hold the elite and two pairs of twins, not \
                 {population}"
            )));
        }
        Ok(Self {
            population,
            selection: Selection::Tournament {
                size: settings.get(&TOURNAMENT) as usize,
                elite_enters: settings.get(&ELITE_BREEDS),
            },
            crossover: settings.get(&CROSSOVER),
            mutation: settings.get(&MUTATION),
            twins,
            generations: settings.get(&GENERATIONS),
            stall: settings.get(&STALL),
            restarts: settings.get(&RESTARTS),
        })
    }
}

/// The defaults that suit one puzzle.
#[derive(Clone, Copy)]
pub struct Tuning {
    pub population: u64,
    pub tournament: u64,
    pub crossover: f64,
    pub mutation: f64,
    /// What `mutation` is the probability of.
    pub mutation_help: &'static str,
    pub stall: u64,
    pub restarts: u64,
    pub presets: &'static [Preset],
    pub largest_size: usize,
}

impl Tuning {
    /// With `more` between the settings of breeding and the limits.
    fn settings(self, more: &[SettingInfo]) -> &'static [SettingInfo] {
        let breeding = [
            POPULATION.with_default(self.population).info,
            TOURNAMENT.with_default(self.tournament).info,
            ELITE_BREEDS.info,
            CROSSOVER.with_default(self.crossover).info,
            MUTATION.with_default(self.mutation).with_help(self.mutation_help).info,
        ];
        let (stall, restarts) =
            (STALL.with_default(self.stall), RESTARTS.with_default(self.restarts));
        [&breeding, more, &[GENERATIONS.info, stall.info, restarts.info]].concat().leak()
    }
}

const fn share(name: &'static str, default: f64) -> Setting<f64> {
    Setting::real(name, 0.0..=1.0, default)
}

const fn limit(name: &'static str, min: u64) -> Setting<Option<u64>> {
    Setting::whole_or(name, min..=1_000_000_000, "unlimited")
}

pub const POPULATION: Setting<u64> = Setting::whole("population", 2..=1000, 20)
    .described("Population", "The genomes in each generation.");
const TOURNAMENT: Setting<u64> = Setting::whole("tournament", 1..=100, 2).described(
    "Tournament size",
    "Each parent is the fittest of this many, drawn at random (tournament selection).",
);
const ELITE_BREEDS: Setting<bool> = Setting::flag("elite-breeds", true).described(
    "The elite breeds",
    "Whether the best genome, which is always carried over, also enters tournaments.",
);
const CROSSOVER: Setting<f64> = share("crossover", 1.0).described(
    "Crossover probability",
    "The chance that two parents are cut and crossed, and not just copied.",
);
const MUTATION: Setting<f64> = share("mutation", 0.05).described("Mutation probability", "");
const GENERATIONS: Setting<Option<u64>> =
    limit("generations", 1).described("Generation limit", "Generations to breed before a restart.");
const STALL: Setting<Option<u64>> = limit("stall", 1)
    .described("Stall limit", "Generations without a better genome before a restart.");
const RESTARTS: Setting<Option<u64>> =
    limit("restarts", 0).described("Restarts", "How often to start over before stopping.");

// The twin operator's own settings have the published values as their defaults.
const TWIN_PROBABILITY: Setting<f64> = share("twin-probability", 0.05)
    .described("Twin probability", "The chance that a mating is the twin operator's.");
const TWIN_ADAPTIVE: Setting<bool> = Setting::flag("twin-adaptive", false).described(
    "Adapt the twin probability",
    "Raise it with each generation that brings no progress, up to 0.5.",
);
const SEPARABILITY: Setting<f64> = share("separability", 0.5).described(
    "Separability",
    "The share of the genes that differ from each parent which a twin changes.",
);
const TWIN_TAKES_PARENTS_GENE: Setting<bool> =
    Setting::choice("twin-change", &["parent", "random"], &[true, false])
        .described("A changed gene becomes", "That parent's gene, or a random other one.");

pub fn simple_ga(tuning: Tuning) -> SolverInfo {
    SolverInfo {
        name: "simple-ga",
        title: "Simple genetic algorithm",
        summary: "Keeps the best genome (elitism), and breeds offspring by tournament selection, \
                  crossover and mutation.",
        credit: "Genetic algorithms go back to John Holland. This one is the baseline of Khedkar \
                 and Subbaraman.",
        pseudocode: &[
            ("random", "fill a generation with random genomes"),
            ("", "for each new generation:"),
            ("elite", "  carry the best genome over (elitism)"),
            ("", "  until the generation is full:"),
            ("cross", "    cross the winners of two tournaments (crossover),"),
            ("copy", "    or copy them"),
            ("", "    mutate and score each child (the offspring)"),
            ("solved", "    if a child is a solution: solved"),
            ("limit", "  at a limit, restart or stop"),
        ],
        revision: 1,
        largest_size: Some(tuning.largest_size),
        settings: tuning.settings(&[]),
        presets: tuning.presets,
        step_name: "genome",
        round_name: Some("generation"),
        events: |_| {
            use EventKind::*;
            &[Best, Restart, Solution]
        },
        panels: &[super::picture::POPULATION, super::picture::FITNESS],
    }
}

pub fn twin_ga(tuning: Tuning) -> SolverInfo {
    let twins = [
        TWIN_PROBABILITY.info,
        TWIN_ADAPTIVE.info,
        SEPARABILITY.info,
        TWIN_TAKES_PARENTS_GENE.info,
    ];
    SolverInfo {
        name: "twin-ga",
        title: "Twin genetic algorithm",
        summary: "A genetic algorithm in which some children get a twin with a few genes changed.",
        credit: "The twin operator is Khedkar and Subbaraman's. Genetic algorithms go back to John \
                 Holland.",
        pseudocode: &[
            ("random", "fill a generation with random genomes"),
            ("", "for each new generation:"),
            ("elite", "  carry the best genome over (elitism)"),
            ("", "  until the generation is full:"),
            ("sibling", "    now and then, cross the second best with a random mate,"),
            ("twin", "      and give each child a twin with some genes changed"),
            ("cross", "    else cross the winners of two tournaments (crossover),"),
            ("copy", "    or copy them"),
            ("", "    mutate and score each child (the offspring)"),
            ("solved", "    if a child is a solution: solved"),
            ("limit", "  at a limit, restart or stop"),
        ],
        settings: tuning.settings(&twins),
        events: |_| {
            use EventKind::*;
            &[Twin, Best, Restart, Solution]
        },
        ..simple_ga(tuning)
    }
}
