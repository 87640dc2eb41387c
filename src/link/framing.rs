//! The keys that say how the page presents a setup. None of them shapes the setup's own run.

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::{contenders, escape, hidden};
use crate::engine::error::Result;
use crate::engine::setup::Setup;
use crate::engine::words::pick;

pub const KEYS: [&str; 5] = ["mode", "vs", "trials", "lesson", "hide"];

const MODES: [&str; 3] = ["race", "experiment", "challenge"];

/// Each value is as a link spells it, and empty where the link has none.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Framing {
    pub mode: String,
    pub vs: String,
    pub trials: String,
    pub lesson: String,
    pub hide: String,
}

impl Framing {
    /// Checks a value and stores it. `key` is one of [`KEYS`], which are set in their order.
    pub fn set(&mut self, setup: &Setup, key: &str, value: &str) -> Result<()> {
        match key {
            "mode" => self.mode = pick("mode", value, MODES, |mode| mode)?.into(),
            "vs" => {
                let all = contenders::all(setup, value)?;
                if self.mode == "race" {
                    contenders::check_number(all.len(), contenders::MOST_IN_A_RACE, "a race")?;
                }
                self.vs = contenders::spelled(&all[1..]);
            }
            "trials" => {
                self.trials = Plan::read(&contenders::all(setup, &self.vs)?, value)?.to_string();
            }
            "lesson" => self.lesson = value.into(),
            _ => self.hide = hidden::tidy(value)?,
        }
        Ok(())
    }

    pub fn most_contenders(&self) -> usize {
        match self.mode.as_str() {
            "race" => contenders::MOST_IN_A_RACE,
            _ => contenders::MOST_IN_AN_EXPERIMENT,
        }
    }

    /// Makes `vs` and `trials` suit the mode and `setup`: what no longer applies goes, and what is
    /// missing takes its default. So any change of solver, puzzle or mode leaves a sound link.
    pub fn fit(&mut self, setup: &Setup) {
        let mut all = contenders::all(setup, &self.vs).unwrap_or_else(|_| vec![setup.clone()]);
        all.truncate(self.most_contenders());
        match self.mode.as_str() {
            "race" if all.len() == 1 => all.push(contenders::newcomer(&all)),
            "race" | "experiment" => {}
            _ => all.truncate(1),
        }
        self.vs = contenders::spelled(&all[1..]);
        let without_range = self.trials.splitn(3, ';').take(2).collect::<Vec<_>>().join(";");
        let plan =
            [&self.trials, &without_range, ""].into_iter().find_map(|it| Plan::read(&all, it).ok());
        let plan = plan.filter(|_| self.mode == "experiment");
        self.trials = plan.map(|plan| plan.to_string()).unwrap_or_default();
    }

    /// Adds these keys to a fragment that [`super::Link::fragment`] wrote, ahead of its last two.
    pub fn around(&self, fragment: &str) -> String {
        let (head, tail) = fragment.split_at(fragment.rfind("&rev=").unwrap_or(fragment.len()));
        let values = [&self.mode, &self.vs, &self.trials, &self.lesson, &self.hide];
        let pairs = KEYS.iter().zip(values).filter(|(_, value)| !value.is_empty());
        // Only a part's first `=` divides it, so later ones can stay readable.
        let pack = |value| escape::pack(value).replace("%3D", "=");
        let pairs: String = pairs.map(|(key, value)| format!("&{key}={}", pack(value))).collect();
        format!("{head}{pairs}{tail}")
    }
}
