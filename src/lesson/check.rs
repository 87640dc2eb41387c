//! What a step's `check:` line demands: a goal, and any conditions on the way to it.
//!
//! ```text
//! solved as 376
//! solved by dpll with rising=true
//! impossible adding 1
//! encoding rising
//! ```

use super::challenge::changed_rule;
use super::task::Progress;
use crate::engine::words::{pick, quoted};
use crate::engine::{Error, Position, Result, Setup, whole_number};
use crate::link::{Link, Mode};
use crate::puzzles::exercise_of;
use crate::sat::exercise::mark::LARGEST_SIZE;
use crate::sat::exercise::run::CLAUSES;

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The board is a solution.
    Solved,
    /// One piece has been added, and it breaks a rule.
    Clash,
    /// A run has proved that a board which breaks no rule has no solution.
    Impossible,
    /// The learner's clauses allow just the right boards.
    Encoding,
}

pub struct Check {
    /// The step's setup. Its puzzle and given pieces must be kept.
    pub(super) task: Setup,
    pub(super) goal: Goal,
    /// The one family of clauses that an encoding is to state.
    pub(super) rule: Option<String>,
    /// The only position that counts.
    pub(super) answer: Option<Position>,
    /// How many pieces the learner must give besides the step's.
    pub(super) added: Option<usize>,
    /// How many decisions the learner must make for the solver, at least.
    pub(super) chosen: usize,
    /// The ways that count. Without either, any does.
    pub(super) by_hand: bool,
    pub(super) by_runs: Vec<Setup>,
}

impl Check {
    /// `words` are in lower case.
    pub fn read(words: &str, task: &Setup) -> Result<Self> {
        use Goal::{Clash, Encoding, Impossible, Solved};
        let mut words = words.split_whitespace();
        let goals = [
            ("solved", Solved),
            ("clash", Clash),
            ("impossible", Impossible),
            ("encoding", Encoding),
        ];
        let (_, goal) = pick("check", words.next().unwrap_or(""), goals, |it| it.0)?;
        let rule = if goal == Encoding { words.next().map(String::from) } else { None };
        if goal == Encoding && words.next().is_some() {
            return Err(Error::new("\"encoding\" takes the name of one rule at most"));
        }
        let (task, by_runs) = (task.clone(), Vec::new());
        let mut check = Self {
            task,
            goal,
            rule,
            answer: None,
            added: None,
            chosen: 0,
            by_hand: false,
            by_runs,
        };
        while let Some(word) = words.next() {
            let word =
                pick("condition", word, ["as", "adding", "by", "choosing", "or", "with"], |it| it)?;
            let lacks_value = || Error::new(format!("nothing follows \"{word}\""));
            check.demand(word, words.next().ok_or_else(lacks_value)?)?;
        }
        Ok(check)
    }

    fn demand(&mut self, word: &str, value: &str) -> Result<()> {
        match word {
            "as" if self.answer.is_none() => self.answer = Some(self.task.parse(value)?),
            "adding" if self.added.is_none() => {
                self.task.pieces(&self.task.given)?;
                self.added = Some(whole_number(word, value, u16::MAX.into())? as usize);
            }
            "choosing" if self.chosen == 0 && !self.by_runs.is_empty() => {
                self.chosen = whole_number(word, value, u16::MAX.into())? as usize;
            }
            "by" | "or" if (word == "or") == self.names_a_way() => match value {
                "hand" => self.by_hand = true,
                solver => self.by_runs.push(self.task.amended("solver", solver)?),
            },
            "with" if !self.by_runs.is_empty() => {
                let fault = || Error::new(format!("expected NAME=VALUE, not {}", quoted(value)));
                let (name, value) = value.split_once('=').ok_or_else(fault)?;
                self.by_runs.last_mut().expect("there is one").set(name, value)?;
            }
            "or" | "with" | "choosing" if word != "choosing" || self.chosen == 0 => {
                return Err(Error::new(format!("\"{word}\" must follow \"by SOLVER\"")));
            }
            _ => return Err(Error::new(format!("\"{word}\" appears twice"))),
        }
        Ok(())
    }

    pub(super) fn names_a_way(&self) -> bool {
        self.by_hand || !self.by_runs.is_empty()
    }

    /// Refuses a task that is done before the learner begins, or that its link rules out.
    pub fn fits(&self, link: &Link) -> Result<()> {
        let (task, is_conditional) = (&self.task, self.names_a_way() || self.added.is_some());
        if self.goal == Goal::Encoding && exercise_of(task)?.board.size > LARGEST_SIZE {
            return Err(Error::new(format!("marking takes sizes up to {LARGEST_SIZE}")));
        }
        let has_editor =
            !link.mode.is_challenge() && task.settings.value(CLAUSES.info.name).is_some();
        let is_wrong = |answer| self.goal == Goal::Solved && !task.check(answer).complete;
        let why = match (self.goal, &link.mode) {
            (_, Mode::Race { .. } | Mode::Experiment { .. }) => {
                "a race or an experiment has no one board to check"
            }
            (Goal::Encoding, _) if !has_editor => {
                "an encoding needs a link with solver=cdcl or solver=dpll, and no challenge"
            }
            (Goal::Impossible, Mode::Challenge { .. }) => {
                "a challenge has no solver to prove anything"
            }
            (Goal::Impossible, _) if self.by_hand => "only a solver can prove anything",
            (Goal::Clash, _) | (_, Mode::Challenge { .. }) if is_conditional => {
                "a clash or a challenge is made by hand, so it takes no \"by\" or \"adding\""
            }
            (Goal::Clash, _) if task.pieces(&task.given)?.is_empty() => {
                "a clash needs a link with given pieces"
            }
            (Goal::Clash, _) if !task.check(&task.given).valid => "the given pieces clash already",
            _ if self.answer.as_ref().is_some_and(is_wrong) => "what follows \"as\" is no solution",
            _ if self.by_runs.iter().any(|run| changed_rule(task, run).is_some()) => {
                "\"with\" takes the solver's settings, not the puzzle's"
            }
            _ if self.judge(task, link.position(), None)? == Progress::Done => {
                "the step's link has done the task already"
            }
            _ => return Ok(()),
        };
        Err(Error::new(why))
    }
}
