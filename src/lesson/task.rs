//! Whether a learner has done what a step asks.

use serde::Serialize;

use super::challenge::{changed_rule, changed_setting, missing};
use super::check::{Check, Goal};
use crate::engine::words::{counted, listed};
use crate::engine::{Outcome, Position, Result, Setup};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "state", content = "why", rename_all = "lowercase")]
pub enum Progress {
    Open,
    Done,
    /// The learner has strayed from the task, in the way that the sentence says.
    Astray(String),
}

impl Check {
    /// `position` is on screen under the setup `now`, and `outcome` is that of a run that ended there.
    /// An encoding stays open here, since [marking](super::marking) it takes time.
    pub fn judge(
        &self,
        now: &Setup,
        position: &Position,
        outcome: Option<Outcome>,
    ) -> Result<Progress> {
        if self.goal == Goal::Encoding {
            return Ok(Progress::Open);
        }
        let position = if self.goal == Goal::Impossible { &now.given } else { position };
        if let Some(why) = departure(&self.task, now, position)? {
            return Ok(Progress::Astray(why));
        }
        let verdict = now.check(position);
        let astray = |why: &str| Progress::Astray(why.into());
        Ok(match self.goal {
            Goal::Solved if !verdict.complete => Progress::Open,
            Goal::Clash if self.added_in(position) > 1 => astray("Only one piece may be added."),
            Goal::Clash if verdict.valid || self.added_in(position) == 0 => Progress::Open,
            Goal::Impossible if outcome != Some(Outcome::Impossible) => Progress::Open,
            Goal::Impossible if !verdict.valid => astray("The board itself must break no rule."),
            Goal::Impossible if !self.names_a_way() && narrows_the_search(&self.task, now)? => {
                astray("With other settings, a run may prove less than the task asks.")
            }
            _ if self.answer.as_ref().is_some_and(|answer| answer != position) => {
                astray("That is not the one that the task asks for.")
            }
            _ => self.judge_the_way(now, position, outcome),
        })
    }

    /// The goal has been reached. Was it in a way that counts?
    fn judge_the_way(
        &self,
        now: &Setup,
        position: &Position,
        outcome: Option<Outcome>,
    ) -> Progress {
        // A stored solution is shown on a board with nothing given.
        let is_stored = now.given.is_blank() && !position.is_blank();
        let is_free = !self.names_a_way() || (self.by_hand && outcome.is_none() && !is_stored);
        let run = self.by_runs.iter().find(|run| run.solver.name == now.solver.name);
        let fault = match run {
            _ if is_free => self.added.and_then(|wanted| self.miscount(now, wanted)),
            Some(_) if outcome.is_none() => return Progress::Open,
            Some(run) => changed_setting(run, now, "be", |_| true)
                .or_else(|| self.miscount(now, self.added.unwrap_or(0)))
                .or_else(|| self.too_few_choices(now)),
            None => {
                let runs = self.by_runs.iter().map(|run| format!("\"{}\"", run.solver.title));
                let ways = self.by_hand.then(|| "hand".into()).into_iter().chain(runs);
                Some(format!("This task is to be done by {}.", listed(ways, "or")))
            }
        };
        fault.map_or(Progress::Done, Progress::Astray)
    }

    fn too_few_choices(&self, now: &Setup) -> Option<String> {
        let wanted = counted(self.chosen, "choice");
        (now.choices.len() < self.chosen)
            .then(|| format!("In this task, press You choose and make at least {wanted}."))
    }

    fn miscount(&self, now: &Setup, wanted: usize) -> Option<String> {
        (self.added_in(&now.given) != wanted).then(|| match wanted {
            0 => "In this task, add nothing to the board yourself.".into(),
            _ => format!("In this task, add exactly {}.", counted(wanted, "piece")),
        })
    }

    /// For a position that has all the given pieces.
    fn added_in(&self, position: &Position) -> usize {
        let count = |position| self.task.pieces(position).map_or(0, |pieces| pieces.len());
        count(position) - count(&self.task.given)
    }
}

fn departure(task: &Setup, now: &Setup, position: &Position) -> Result<Option<String>> {
    if let Some(change) = changed_rule(task, now) {
        return Ok(Some(change));
    }
    if task.pieces(&task.given).is_err() {
        // A formula has no pieces to add to, so it must stay as it is.
        return Ok((task.given != now.given).then(|| "What the step gave has been changed.".into()));
    }
    if let Some(sentence) = missing(task, &now.given)? {
        return Ok(Some(sentence));
    }
    missing(task, position)
}

/// A demanded symmetry, or a solution to pass over, makes "impossible" cheap. So the settings must
/// be the step's own, or another solver's defaults.
fn narrows_the_search(task: &Setup, now: &Setup) -> Result<bool> {
    let is_as_set = now.solver.name == task.solver.name && now.settings == task.settings;
    Ok(!is_as_set && now.settings != task.with_solver(now.solver.name)?.settings)
}
