//! The number puzzles as Khedkar and Subbaraman evolve them: a genome is a string of digits.
//!
//! The paper gives no fitness function. These two come from the rules, and know no answer.

use super::check::due_digits;
use super::digits::{digits_kept_by_squaring, miscount, text};
use super::rule::{Property, Rule};
use super::{LONGEST_AUTOMORPHIC, LONGEST_SELF_DESCRIBING, NumberPuzzle, Numbers};
use crate::engine::{Instance, Picture, Preset, Random, Restart, Result, SmallBoard, Tone};
use crate::evolution::blind::Blind;
use crate::evolution::population::Drawer;
use crate::evolution::settings::{Parameters, Tuning};
use crate::evolution::{Evolution, Representation};

#[derive(Clone)]
pub struct Digits(pub Rule);

impl Representation for Digits {
    type Position = Numbers;
    type Gene = u8;

    fn random_genome(&self, random: &mut Random) -> Vec<u8> {
        (0..self.0.length).map(|_| random.below(10) as u8).collect()
    }

    /// 0 for a solution, and less the more the rule is broken.
    fn fitness(&self, digits: &[u8]) -> f64 {
        let error = match self.0.property {
            Property::SelfDescribing => miscount(digits),
            Property::Automorphic => (digits.len() - digits_kept_by_squaring(digits)) as u32,
        };
        // A solution that was not asked for, such as 0000, falls one short.
        0.0 - f64::from(if error == 0 && !self.0.wants(digits) { 1 } else { error })
    }

    fn mutate(&self, digits: &mut [u8], rate: f64, random: &mut Random) {
        for digit in digits {
            if random.fraction() < rate {
                *digit = (*digit + 1 + random.below(9) as u8) % 10;
            }
        }
    }

    fn position(&self, digits: Option<&[u8]>) -> Numbers {
        Numbers(Vec::from_iter(digits.map(text)))
    }

    fn gene_text(&self, digit: u8) -> String {
        digit.to_string()
    }

    fn picture(&self, evolution: &Evolution<Self>) -> Picture {
        let draw = |digits: &[u8], tones: Option<&[Tone]>| {
            let due = due_digits(self.0.property, &text(digits));
            let token = |(locus, digit): (usize, &u8)| {
                let agrees = if due[locus] == digit.to_string() { Tone::Good } else { Tone::Plain };
                (digit.to_string(), tones.map_or(agrees, |tones| tones[locus]))
            };
            SmallBoard {
                tokens: digits.iter().enumerate().map(token).collect(),
                ..SmallBoard::default()
            }
        };
        let drawer = Drawer { draw: &draw, key: &[("Agrees", Tone::Good)], most: 60 };
        let mut layers = Vec::from_iter(evolution.population_boards(&drawer));
        layers.extend(evolution.fitness_plot());
        evolution.picture_with(layers)
    }
}

pub fn start(instance: &Instance<NumberPuzzle>, restart: Restart) -> Result<Evolution<Digits>> {
    Ok(Evolution::new(
        Digits(instance.rules.for_solving()?),
        Parameters::new(instance.settings)?,
        restart,
    ))
}

pub fn start_blind(instance: &Instance<NumberPuzzle>, restart: Restart) -> Result<Blind<Digits>> {
    Ok(Blind::new(Digits(instance.rules.for_solving()?), instance.settings, restart))
}

pub const FOR_COUNTS: Tuning = Tuning {
    population: 40,
    tournament: 4,
    crossover: 1.0,
    mutation: 0.1,
    mutation_help: "The chance that each digit of a child becomes another.",
    stall: 50,
    restarts: 2000,
    presets: COUNT_PRESETS,
    largest_size: LONGEST_SELF_DESCRIBING,
};

pub const FOR_SQUARES: Tuning = Tuning {
    population: 20,
    mutation: 0.05,
    stall: 150,
    presets: SQUARE_PRESETS,
    largest_size: LONGEST_AUTOMORPHIC,
    ..FOR_COUNTS
};

const fn published(population: &'static str) -> [(&'static str, &'static str); 8] {
    [
        ("population", population),
        ("tournament", "2"),
        ("elite-breeds", "false"),
        ("crossover", "1"),
        ("mutation", "0.05"),
        ("generations", "25"),
        ("stall", "unlimited"),
        ("restarts", "0"),
    ]
}

const MICRO: Preset = Preset { name: "micro", title: "Micro-GA of six", values: &published("6") };
const COUNT_PRESETS: &[Preset] =
    &[Preset { name: "published", title: "As published", values: &published("40") }, MICRO];
const SQUARE_PRESETS: &[Preset] = &[Preset { values: &published("20"), ..COUNT_PRESETS[0] }, MICRO];
