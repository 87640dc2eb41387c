//! Lists every solution by backtracking: numbers grow from the right, and bad endings are pruned.
//!
//! An automorphic number ends in a shorter one: 376² ends in 376, so 76² ends in 76. Any other
//! ending is dropped.
//!
//! In the self-describing 1210, the digit at index i says how many i's there are. So the digits sum
//! to the length, 4, and the same sum is 0·1 + 1·2 + 2·1 + 3·0, each index times its digit. An
//! ending whose share of that is already more than the length is dropped.

use super::digits::{digits_kept_by_squaring, miscount, text};
use super::rule::{Property, Rule};
use super::{NumberPuzzle, Numbers};
use crate::engine::tally::Tally;
use crate::engine::words::{counted, grouped};
use crate::engine::{
    BACKTRACKING, Branch, Code, Counter, Event, EventKind, Instance, Layer, Outcome, Panel, Part,
    Picture, Restart, Result, Solver, SolverInfo, Spot, Statistic, Step, TokenRow, Tone, Wording,
};

pub const INFO: SolverInfo = SolverInfo {
    name: "exact",
    title: "Exact search",
    summary: "Lists every solution, or proves that there is none, a digit at a time.",
    credit: BACKTRACKING,
    pseudocode: &[
        ("start", "begin with no digits"),
        ("", "for each digit that could go in front:"),
        ("drop", "  if no solution can end that way, drop it (pruning)"),
        ("found", "  else if the number is whole, list it"),
        ("grow", "  else keep it, and go on to the digit before"),
        ("done", "when none is left, the list is complete"),
    ],
    revision: 1,
    largest_size: None,
    settings: &[],
    presets: &[],
    step_name: "digit",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[Solution, DeadEnd, Decision]
    },
    panels: &[Panel::TREE],
};

pub fn start(instance: &Instance<NumberPuzzle>, _: Restart) -> Result<Listing> {
    Ok(Listing::new(instance.rules.for_solving()?))
}

#[derive(Clone)]
pub struct Listing {
    rule: Rule,
    /// The last digits of the number, with the newest in front.
    ending: Vec<u8>,
    /// Whether a solution can have this ending.
    viable: bool,
    /// In rising order.
    found: Vec<String>,
    tried: u64,
    is_complete: bool,
}

impl Solver for Listing {
    type Position = Numbers;

    fn step(&mut self) -> Step {
        if !self.next_ending() {
            self.is_complete = true;
            if !self.found.is_empty() {
                return Step::solved();
            }
            let digits = counted(self.rule.length, "digit");
            return Step::end(
                Outcome::Impossible,
                format!("no number of {digits} qualifies; every one is ruled out."),
            );
        }
        self.tried += 1;
        self.viable = self.is_viable();
        if self.viable && self.ending.len() == self.rule.length {
            self.found.push(text(&self.ending));
            self.found.sort();
        }
        Step::Continue
    }

    /// Empty until the end, or a part of the list would pass for the answer.
    fn position(&self) -> Numbers {
        if self.is_complete { Numbers(self.found.clone()) } else { Numbers::default() }
    }

    fn line(&self) -> &'static str {
        match (self.viable, self.ending.len() == self.rule.length) {
            _ if self.is_complete => "done",
            _ if self.tried == 0 => "start",
            (false, _) => "drop",
            (true, true) => "found",
            (true, false) => "grow",
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        let level = self.ending.len();
        let Some(&digit) = self.ending.first() else { return report(Event::WentBack(0)) };
        report(Event::Decided(Branch { level, code: code(level, digit) }));
        if !self.viable {
            report(Event::DeadEnd);
        } else if level == self.rule.length {
            report(Event::Solved);
        }
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        let digit = self.ending.iter().rev().nth(level - 1).unwrap_or(&9);
        (digit + 1..=9).map(|later| code(level, later)).collect()
    }

    fn wording(&self, code: Code) -> Wording {
        let (group, label) = (format!("digit {}", code / 10), (code % 10).to_string());
        let words = format!("{label} as {group} from the right");
        Wording { label, group, words, ..Wording::default() }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        let (ending, missing) = (text(&self.ending), self.rule.length - self.ending.len());
        let sentence = match (self.viable, missing) {
            _ if self.is_complete => {
                format!("The search is complete, with {}.", counted(self.found.len(), "solution"))
            }
            _ if self.tried == 0 => "The search will begin with the last digit.".into(),
            (true, 0) => format!("{ending} is a solution."),
            (false, 0) => format!("{ending} does not qualify."),
            (true, _) => format!("A solution might end in {ending}."),
            (false, _) => format!("No solution ends in {ending}."),
        };
        let row = |head: &str, digits: &str, tone| TokenRow {
            head: head.into(),
            tokens: digits.chars().map(|digit| (digit.into(), tone)).collect(),
            ..TokenRow::default()
        };
        let mut rows: Vec<_> =
            self.found.iter().map(|it| row("solution", it, Tone::Good)).collect();
        if !self.is_complete {
            let tone = if self.viable { Tone::Plain } else { Tone::Bad };
            rows.push(row("trying", &("·".repeat(missing) + &ending), tone));
        } else if rows.is_empty() {
            rows.push(row("none", "", Tone::Plain));
        }
        let statistics = vec![
            Statistic::new("Endings tried", grouped(self.tried)),
            Statistic::new("Solutions", self.found.len()),
        ];
        Picture {
            sentence,
            statistics,
            layers: vec![Layer::Tokens { panel: Panel::STAGE, title: "Solutions".into(), rows }],
        }
    }
}

impl Listing {
    pub fn new(rule: Rule) -> Self {
        Self {
            rule,
            ending: Vec::new(),
            viable: true,
            found: Vec::new(),
            tried: 0,
            is_complete: false,
        }
    }

    /// Lengthens a viable ending, or else counts on. Returns false when none is left.
    fn next_ending(&mut self) -> bool {
        if self.viable && self.ending.len() < self.rule.length {
            self.ending.insert(0, 0);
            return true;
        }
        let nines = self.ending.iter().take_while(|&&digit| digit == 9).count();
        self.ending.drain(..nines);
        self.ending.first_mut().map(|digit| *digit += 1).is_some()
    }

    fn is_viable(&self) -> bool {
        let (ending, length) = (&self.ending, self.rule.length);
        let is_whole = ending.len() == length;
        match self.rule.property {
            Property::Automorphic => {
                digits_kept_by_squaring(ending) == ending.len()
                    && (!is_whole || self.rule.wants(ending))
            }
            Property::SelfDescribing if is_whole => miscount(ending) == 0,
            Property::SelfDescribing => {
                let indexed = (length - ending.len()..).zip(ending);
                indexed.map(|(index, &digit)| index * usize::from(digit)).sum::<usize>() <= length
            }
        }
    }
}

/// `place` counts from the right, from 1.
fn code(place: usize, digit: u8) -> Code {
    10 * place as Code + Code::from(digit)
}

impl Counter for Listing {
    type Position = Numbers;

    fn run(&mut self, limit: u64, found: Option<&mut dyn FnMut(Numbers)>) -> bool {
        if !self.is_complete {
            Solver::run(self, limit);
            if let Some(found) = found.filter(|_| self.is_complete) {
                self.found.iter().for_each(|number| found(Numbers(vec![number.clone()])));
            }
        }
        self.is_complete
    }

    /// The search is too small to share, so the first part does it all.
    fn keep_part(&mut self, part: Part) {
        self.is_complete = !part.is_first();
    }

    fn tally(&self) -> Tally {
        let progress = f64::from(self.is_complete);
        Tally { solutions: self.found.len().into(), progress, ..Tally::default() }
    }
}
