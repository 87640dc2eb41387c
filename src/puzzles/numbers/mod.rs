//! Two puzzles whose answer is a string of digits: self-describing and automorphic numbers.
//!
//! A position is a number, or several with commas between them where a search lists them all.

mod check;
mod digits;
mod evolve;
mod exact;
pub mod explain;
mod read;
pub mod rule;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use crate::engine::{
    Adapter, Advice, Advise, AnyPuzzle, Count, Counter, Hints, ImplySize, Instance, Kind, Piece,
    Play, Puzzle, Reading, Result, Setting, Settings, SolverInfo, Text, Verdict,
};
use crate::evolution::blind;
use crate::evolution::settings::{Tuning, simple_ga, twin_ga};
use rule::{Property, Rule};

const LONGEST_SELF_DESCRIBING: usize = 10;
const LONGEST_AUTOMORPHIC: usize = 30;

const fn digits(longest: usize, default: usize) -> Setting<usize> {
    Setting::size(1..=longest, default).described("Digits", "The number of digits.")
}

const SIZE: Setting<usize> = digits(LONGEST_AUTOMORPHIC, 4);
const LEADING_ZEROS: Setting<bool> = Setting::flag("leading-zeros", false)
    .described("Leading zeros", "Whether a number may start with 0, as 0625 does.");
const TARGET: Setting<Text> = Setting::text("target", Kind::Text).described(
    "Target",
    "The one solution that counts, such as 0625. It sets the digits. Leave it empty for any.",
);

pub struct NumberPuzzle;

#[derive(Clone, Default)]
pub struct Numbers(pub Vec<String>);

impl std::fmt::Display for Numbers {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.iter().format(",").fmt(out)
    }
}

pub fn self_describing() -> AnyPuzzle {
    let goal =
        "Find a number whose first digit counts its 0s, whose second counts its 1s, and so on.";
    let adapter = Adapter::new("self-describing", "Self-describing numbers", goal);
    with_solvers(adapter.setting(digits(LONGEST_SELF_DESCRIBING, 10)), evolve::FOR_COUNTS)
}

pub fn automorphic() -> AnyPuzzle {
    let goal = "Find a number whose square ends in the number itself, as 76² = 5776 does.";
    let adapter = Adapter::new("automorphic", "Automorphic numbers", goal).implying_size();
    with_solvers(adapter.setting(SIZE).setting(LEADING_ZEROS).setting(TARGET), evolve::FOR_SQUARES)
}

fn with_solvers(adapter: Adapter<NumberPuzzle>, tuning: Tuning) -> AnyPuzzle {
    adapter
        .solver(twin_ga(tuning), evolve::start)
        .solver(simple_ga(tuning), evolve::start)
        .solver(blind::info(tuning), evolve::start_blind)
        .solver(SolverInfo { largest_size: Some(tuning.largest_size), ..exact::INFO }, exact::start)
        .playable()
        .countable()
        .advising()
        .finish()
}

impl Puzzle for NumberPuzzle {
    type Rules = Rule;
    type Position = Numbers;

    fn rules(settings: &Settings) -> Rule {
        let length = settings.get(&SIZE);
        let target = Some(settings.text(&TARGET).to_owned()).filter(|target| !target.is_empty());
        // Only automorphic numbers have this setting.
        let (property, may_start_with_zero) = match settings.find(&LEADING_ZEROS) {
            Some(allowed) => (Property::Automorphic, allowed || target.is_some() || length == 1),
            None => (Property::SelfDescribing, true),
        };
        Rule { property, length, may_start_with_zero, target }
    }

    fn parse(rule: &Rule, text: &str) -> Result<Numbers> {
        read::position(rule.length, text)
    }

    fn read(rule: &Rule, text: &str, hints: Hints) -> Result<Reading<Numbers>> {
        match rule.property {
            Property::SelfDescribing => read::file(text, LONGEST_SELF_DESCRIBING, hints),
            Property::Automorphic => read::file(text, LONGEST_AUTOMORPHIC, hints),
        }
    }

    fn check(instance: &Instance<Self>, numbers: &Numbers) -> Verdict {
        check::verdict(&instance.rules, &numbers.0)
    }

    fn draw(_: &Instance<Self>, numbers: &Numbers) -> String {
        numbers.0.iter().map(|number| format!("{number}\n")).collect()
    }
}

impl Play for NumberPuzzle {
    /// A number is a guess as a whole, so nothing of it is held fixed.
    fn pieces(_: &Instance<Self>, _: &Numbers) -> Vec<Piece> {
        Vec::new()
    }
}

impl Count for NumberPuzzle {
    fn counter(instance: &Instance<Self>) -> Result<impl Counter<Position = Numbers> + use<>> {
        Ok(exact::Listing::new(instance.rules.for_solving()?))
    }
}

impl ImplySize for NumberPuzzle {
    fn implied_size(settings: &Settings) -> Option<(usize, &'static str)> {
        let target = settings.text(&TARGET);
        let fits = read::is_number(target) && target.len() <= LONGEST_AUTOMORPHIC;
        fits.then_some((target.len(), TARGET.info.name))
    }
}

impl Advise for NumberPuzzle {
    fn advice(Instance { rules, solver, .. }: &Instance<Self>) -> Option<Advice> {
        let has_none =
            rules.property == Property::SelfDescribing && [1, 2, 3, 6].contains(&rules.length);
        let text = "No number of this length describes itself, which evolution cannot prove.";
        (has_none && solver.name != exact::INFO.name)
            .then(|| Advice { text: text.into(), solver: Some(exact::INFO.name) })
    }
}
