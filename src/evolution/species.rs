//! What the genetic algorithm needs to know of a puzzle.

use super::Evolution;
use crate::engine::frame::Picture;
use crate::engine::random::Random;
use crate::engine::solver::Step;

#[derive(Clone, Debug)]
pub struct Member<Gene> {
    pub genome: Vec<Gene>,
    /// Higher is better.
    pub fitness: f64,
}

/// The provided operators suit genes that are independent of each other, such as digits.
pub trait Species: Clone + Send + Sync + 'static {
    type Gene: Copy + PartialEq + Send;

    /// Whether the newest of equally fit genomes becomes the elite, which lets it cross plateaus.
    const DRIFTS: bool = true;

    fn random_genome(&self, random: &mut Random) -> Vec<Self::Gene>;

    fn fitness(&self, genome: &[Self::Gene]) -> f64;

    fn is_solution(&self, member: &Member<Self::Gene>) -> bool;

    /// `rate` is the `mutation` setting.
    fn mutate(&self, genome: &mut [Self::Gene], rate: f64, random: &mut Random);

    /// Puts `gene` at a place, and makes whatever repair that calls for.
    fn set_gene(&self, genome: &mut [Self::Gene], place: usize, gene: Self::Gene) {
        genome[place] = gene;
    }

    /// A random gene that could stand at `place` instead. A repair may touch only `open` places.
    fn other_gene(
        &self,
        genome: &[Self::Gene],
        place: usize,
        _open: &[usize],
        random: &mut Random,
    ) -> Self::Gene {
        loop {
            let gene = self.random_genome(random)[place];
            if gene != genome[place] {
                return gene;
            }
        }
    }

    /// The ending of a run that found nothing, where there is more to say than that it stopped.
    fn last_word(&self) -> Option<Step> {
        None
    }

    /// The position in link form. There is no genome before the first step.
    fn position(&self, genome: Option<&[Self::Gene]>) -> String;

    fn gene_text(&self, gene: Self::Gene) -> String;

    fn picture(&self, evolution: &Evolution<Self>) -> Picture;
}
