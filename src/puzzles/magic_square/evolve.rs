//! Magic squares by evolution. A genome is an arrangement of the numbers, so only sums can be wrong.

use super::check::totals;
use super::square::{LARGEST_ORDER, Square, lines};
use super::{MagicSquare, picture, seen_solutions};
use crate::engine::{Instance, Layer, Mark, Random, Restart, Result};
use crate::evolution::Evolution;
use crate::evolution::blind::Blind;
use crate::evolution::permutation::{Arrangement, Grid, rules};
use crate::evolution::settings::{Parameters, Tuning};

pub const TUNING: Tuning = Tuning {
    population: 30,
    tournament: 6,
    crossover: 0.5,
    mutation: 0.8,
    mutation_help: "The chance that some of a child's numbers swap places.",
    stall: 200,
    restarts: 1000,
    presets: &[],
    largest_size: LARGEST_ORDER,
};

pub fn start(
    instance: &Instance<MagicSquare>,
    restart: Restart,
) -> Result<Evolution<Arrangement<Sums>>> {
    Ok(Evolution::new(representation(instance)?, Parameters::new(instance.settings)?, restart))
}

pub fn start_blind(
    instance: &Instance<MagicSquare>,
    restart: Restart,
) -> Result<Blind<Arrangement<Sums>>> {
    Ok(Blind::new(representation(instance)?, instance.settings, restart))
}

fn representation(instance: &Instance<MagicSquare>) -> Result<Arrangement<Sums>> {
    let (given, seen) = (instance.given, seen_solutions(instance)?);
    let sums = Sums { lines: lines(given.order), given: given.clone(), seen };
    Ok(Arrangement::new(sums, &given.cells, given.cells.len()))
}

#[derive(Clone)]
pub struct Sums {
    given: Square,
    lines: Vec<Vec<usize>>,
    seen: Vec<Square>,
}

impl Grid for Sums {
    type Position = Square;

    /// Squares each line's distance from the magic sum, so that sharing out an error is progress.
    /// A solution that has been seen before falls one short.
    fn error(&self, cells: &[u8]) -> u32 {
        let sum =
            |line: &Vec<usize>| line.iter().map(|&cell| usize::from(cells[cell])).sum::<usize>();
        let miss = |line| sum(line).abs_diff(self.given.magic_sum()).pow(2) as u32;
        match self.lines.iter().map(miss).sum() {
            0 => self.seen.iter().any(|square| square.cells == cells).into(),
            error => error,
        }
    }

    /// The nearest in value of a few cells, since a good square needs only small corrections.
    fn partner(&self, cells: &[u8], cell: usize, group: &[usize], random: &mut Random) -> usize {
        let draws = 1 + random.below(2 * self.given.order);
        let drawn = (0..draws).map(|_| group[random.below(group.len())]);
        drawn.min_by_key(|&other| cells[other].abs_diff(cells[cell])).unwrap_or(cell)
    }

    fn position(&self, cells: &[u8]) -> Square {
        Square { cells: cells.to_vec(), ..self.given }
    }

    fn layers(&self, cells: &[u8]) -> Vec<Layer> {
        picture::layers(&Square { cells: cells.to_vec(), ..self.given }, &self.given)
    }

    fn small_layers(&self, cells: &[u8]) -> Vec<Layer> {
        let (square, order) = (self.position(cells), self.given.order);
        let wrong = totals(&square).into_iter().filter(|it| it.is_wrong(square.magic_sum()));
        let on_the_edge = wrong.map(|it| it.spot.map(|at| at.clamp(-0.5, order as f64 - 0.5)));
        vec![rules(order, order), Layer::marks(Mark::Conflict, "Wrong sum", on_the_edge)]
    }
}
