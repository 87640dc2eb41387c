//! The decisions that a learner made for a solver.
//!
//! `choices=0:r1c2,1:r2c4` says: after 0 steps take the option `r1c2`, and after 1 step `r2c4`. The
//! solver makes every other decision itself. `3.17:r1c2` is after 17 steps of restart 3.

use std::fmt;

use serde::Serialize;

use super::error::{Error, Result};
use super::event::{Code, Event, EventKind, Wording};
use super::frame::{Picture, Spot};
use super::position::Position;
use super::setup::Setup;
use super::solver::{AnySolver, Ending, Outcome, Proof, Solver, Step};
use super::words::{counted, grouped, listed, quoted};

const MOST_CHOICES: usize = 10_000;
const LONGEST_KEY: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Choice {
    pub restart: u64,
    /// The steps of that restart that came before it.
    pub step: u64,
    /// The [`Wording::key`] of an option.
    pub key: String,
}

/// What a learner can do to a solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Steering {
    /// Make its decisions.
    Decisions,
    /// Disturb it at any moment, even once it has a solution.
    Flips,
}

impl Choice {
    fn read(text: &str) -> Option<Self> {
        let (moment, key) = text.trim().split_once(':')?;
        let (restart, step) = moment.split_once('.').unwrap_or(("0", moment));
        let is_plain = key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let key = (is_plain && (1..=LONGEST_KEY).contains(&key.len())).then_some(key)?.into();
        Some(Self { restart: restart.parse().ok()?, step: step.parse().ok()?, key })
    }

    pub fn moment(&self) -> (u64, u64) {
        (self.restart, self.step)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.restart > 0 {
            write!(out, "{}.", self.restart)?;
        }
        write!(out, "{}:{}", self.step, self.key)
    }
}

impl Setup {
    pub fn events(&self) -> &'static [EventKind] {
        (self.solver.events)(&self.settings)
    }

    pub fn has_tree(&self) -> bool {
        self.events().contains(&EventKind::Decision)
    }

    pub fn steering(&self) -> Option<Steering> {
        let steering = if self.has_tree() { Steering::Decisions } else { Steering::Flips };
        self.events().contains(&EventKind::Choice).then_some(steering)
    }

    /// Whether a choice fits shows only when the run gets there.
    pub fn set_choices(&mut self, text: &str) -> Result<()> {
        let mut choices: Vec<Choice> = Vec::new();
        for item in text.split(',').filter(|item| !item.trim().is_empty()) {
            let fault = match Choice::read(item) {
                _ if self.steering().is_none() => {
                    format!("cannot be made, as the solver {} takes none", self.solver.name)
                }
                _ if choices.len() == MOST_CHOICES => {
                    format!("is past the limit of {}", grouped(MOST_CHOICES))
                }
                None => "is not a step and an option, such as 0:r1c2".into(),
                Some(new) if choices.last().is_some_and(|old| old.moment() >= new.moment()) => {
                    "does not come after the one before it".into()
                }
                Some(new) => {
                    choices.push(new);
                    continue;
                }
            };
            let number = grouped(choices.len() + 1);
            return Err(Error::new(format!("choice {number} ({}) {fault}", quoted(item))));
        }
        self.choices = choices;
        Ok(())
    }

    /// With no choice left to make, it is the bare solver, so a run pays nothing for them.
    pub(super) fn steered(&self, solver: Box<dyn AnySolver>, restart: u64) -> Box<dyn AnySolver> {
        let numbered = (1..).zip(&self.choices).filter(|(_, choice)| choice.restart >= restart);
        let mut waiting: Vec<_> = numbered.map(|(number, it)| (number, it.clone())).collect();
        if waiting.is_empty() {
            return solver;
        }
        waiting.reverse();
        let outlasts_solution = self.steering() == Some(Steering::Flips);
        Box::new(Steered {
            solver,
            restart,
            waiting,
            outlasts_solution,
            steps: 0,
            last_turn: Turn::Solver,
        })
    }
}

/// A solver that is handed each choice when its moment has come.
#[derive(Clone)]
struct Steered {
    solver: Box<dyn AnySolver>,
    restart: u64,
    /// With their numbers in the link, the next one last.
    waiting: Vec<(usize, Choice)>,
    outlasts_solution: bool,
    steps: u64,
    last_turn: Turn,
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Solver,
    Learner,
    Refused,
}

impl Solver for Steered {
    type Position = Position;

    fn step(&mut self) -> Step {
        self.run(1).1
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        self.last_turn = Turn::Solver;
        let (taken, last) = match self.steps_to_next_choice() {
            Some(0) => (1, self.take_next_choice()),
            steps => self.solver.run(limit.min(steps.unwrap_or(limit))),
        };
        self.steps += taken;
        let is_solved = matches!(&last, Step::End(it) if it.outcome == Outcome::Solved);
        let last = match (&last, self.steps_to_next_choice()) {
            (_, Some(0)) if is_solved && self.outlasts_solution => Step::Continue,
            (Step::Continue, _) | (Step::GiveUp, None) => last,
            _ if self.waiting.is_empty() => last,
            _ => self.refuse(format!("the solver is done after {}", counted(self.steps, "step"))),
        };
        (taken, last)
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.last_turn != Turn::Refused {
            self.solver.events(report);
        }
        if self.last_turn == Turn::Learner {
            report(Event::Chosen);
        }
    }

    fn picture(&self, focus: Option<Spot>) -> Picture {
        let mut picture = self.solver.picture(focus);
        if self.last_turn == Turn::Learner && !self.outlasts_solution {
            picture.sentence += " You chose that.";
        }
        picture
    }

    fn position(&self) -> Position {
        self.solver.any_position()
    }

    fn line(&self) -> &'static str {
        self.solver.line()
    }

    fn steps_into_round(&self) -> u64 {
        self.solver.steps_into_round()
    }

    fn is_preparing(&self) -> bool {
        self.solver.is_preparing()
    }

    fn proof(&self) -> Option<Proof> {
        self.solver.any_proof()
    }

    fn wording(&self, code: Code) -> Wording {
        self.solver.wording(code)
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.solver.untried(level)
    }

    fn options(&self) -> Vec<Code> {
        self.solver.options()
    }
}

impl Steered {
    /// `None` where this restart has no more.
    fn steps_to_next_choice(&self) -> Option<u64> {
        let (_, next) = self.waiting.last()?;
        (next.restart == self.restart).then(|| next.step - self.steps)
    }

    fn take_next_choice(&mut self) -> Step {
        const MOST_NAMED: usize = 8;
        let (options, key_of) = (self.solver.options(), |&code| self.solver.wording(code).key);
        let wanted = self.waiting.last().map(|(_, choice)| &choice.key);
        if let Some(&option) = options.iter().find(|&code| Some(&key_of(code)) == wanted) {
            self.waiting.pop();
            self.last_turn = Turn::Learner;
            return self.solver.step_with(option);
        }
        let others = options.len().saturating_sub(MOST_NAMED);
        let named = options.iter().take(MOST_NAMED).map(key_of);
        let named = listed(named.chain((others > 0).then(|| counted(others, "other"))), "or");
        let when = counted(self.steps, "step");
        self.last_turn = Turn::Refused;
        self.refuse(match options.len() {
            0 => format!("after {when} the solver has nothing to decide"),
            _ => format!("after {when} the solver can take {named}"),
        })
    }

    fn refuse(&mut self, why: String) -> Step {
        let (number, choice) = std::mem::take(&mut self.waiting).pop().expect("one is waiting");
        let error = Error::new(format!("choice {number} ({choice}) does not fit: {why}"));
        let ending = Ending::new(Outcome::Stopped, format!("{error}."));
        Step::End(Box::new(Ending { error: Some(error), ..ending }))
    }
}
