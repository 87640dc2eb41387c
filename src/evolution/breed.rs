//! One mating: who the parents are, and what their children are before mutation.

use super::settings::{Parameters, Selection};
use super::species::{Member, Species};
use super::twin::Twins;
use crate::engine::random::Random;

/// A genome before mutation, with its history.
#[derive(Clone, Debug)]
pub struct Birth<Gene> {
    pub genome: Vec<Gene>,
    pub origin: Origin<Gene>,
}

/// Parents are named by rank in their generation, where 0 is the elite.
#[derive(Clone, Debug)]
pub enum Origin<Gene> {
    Random,
    Elite,
    /// A copy of the winner of a tournament.
    Copy(Tournament),
    /// The first winner's genes up to the cut, and the second's from there.
    Cross {
        tournaments: [Tournament; 2],
        cut: usize,
    },
    /// A child of the twin operator's crossing.
    Sibling {
        parents: [usize; 2],
        cut: usize,
    },
    Twin {
        parents: [usize; 2],
        cut: usize,
        sibling: Vec<Gene>,
    },
}

/// The winner, and the best of those that it beat.
#[derive(Clone, Copy, Debug)]
pub struct Tournament {
    pub winner: usize,
    pub runner_up: Option<usize>,
}

pub struct Breeder<'a, S: Species> {
    pub species: &'a S,
    pub parameters: &'a Parameters,
    /// Best first.
    pub parents: &'a [Member<S::Gene>],
    pub random: &'a mut Random,
}

impl<S: Species> Breeder<'_, S> {
    pub fn mate(&mut self, twin_probability: f64, free_places: usize) -> Vec<Birth<S::Gene>> {
        if let Some(twins) = self.parameters.twins
            && free_places >= Twins::BROOD
            && self.random.fraction() < twin_probability
        {
            return self.mate_for_twins(twins);
        }
        let (first, second) = (self.tournament(), self.tournament());
        if self.random.fraction() >= self.parameters.crossover {
            let copy = |it: Tournament| Birth {
                genome: self.parents[it.winner].genome.clone(),
                origin: Origin::Copy(it),
            };
            return vec![copy(first), copy(second)];
        }
        let cut = self.cut();
        let child = |tournaments: [Tournament; 2]| Birth {
            genome: self.cross(tournaments.map(|it| it.winner), cut),
            origin: Origin::Cross { tournaments, cut },
        };
        vec![child([first, second]), child([second, first])]
    }

    /// The second best is crossed with any other, and each of the two children gets a twin.
    fn mate_for_twins(&mut self, twins: Twins) -> Vec<Birth<S::Gene>> {
        const SECOND_BEST: usize = 1;
        let drawn = self.random.below(self.parents.len() - 1);
        let mate = drawn + usize::from(drawn >= SECOND_BEST);
        let cut = self.cut();
        let mut brood = Vec::with_capacity(Twins::BROOD);
        for parents in [[SECOND_BEST, mate], [mate, SECOND_BEST]] {
            let sibling = self.cross(parents, cut);
            let genomes = parents.map(|rank| &self.parents[rank].genome[..]);
            let twin = twins.twin_of(self.species, &sibling, genomes, self.random);
            brood.push(Birth { genome: sibling.clone(), origin: Origin::Sibling { parents, cut } });
            brood.push(Birth { genome: twin, origin: Origin::Twin { parents, cut, sibling } });
        }
        brood
    }

    /// Entrants are drawn with replacement. The parents are sorted, so the lowest rank wins.
    fn tournament(&mut self) -> Tournament {
        let Selection::Tournament { size, elite_enters } = self.parameters.selection else {
            return Tournament { winner: 0, runner_up: None };
        };
        let first = usize::from(!elite_enters);
        let mut draw = || first + self.random.below(self.parents.len() - first);
        let mut result = Tournament { winner: draw(), runner_up: None };
        for _ in 1..size {
            let entrant = draw();
            let loser = entrant.max(result.winner);
            result.winner = entrant.min(result.winner);
            result.runner_up = Some(result.runner_up.map_or(loser, |rank| rank.min(loser)));
        }
        result
    }

    /// A place between two genes, where the genome has two.
    fn cut(&mut self) -> usize {
        1 + self.random.below(self.parents[0].genome.len() - 1)
    }

    /// One-point crossover. On permutations the repairs make it partially mapped crossover.
    fn cross(&self, [head, tail]: [usize; 2], cut: usize) -> Vec<S::Gene> {
        let mut child = self.parents[tail].genome.clone();
        for (place, &gene) in self.parents[head].genome[..cut].iter().enumerate() {
            self.species.set_gene(&mut child, place, gene);
        }
        child
    }
}
