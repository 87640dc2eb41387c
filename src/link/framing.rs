//! The keys that say how the page presents a setup. None of them shapes the setup's own run.

use serde::{Deserialize, Serialize};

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
    /// Checks a value and stores it. `key` is one of [`KEYS`].
    pub fn set(&mut self, setup: &Setup, key: &str, value: &str) -> Result<()> {
        match key {
            "mode" => self.mode = pick("mode", value, MODES, |mode| mode)?.into(),
            "vs" => self.vs = contenders::tidy_vs(setup, value)?,
            "trials" => self.trials = contenders::tidy_trials(value)?,
            "lesson" => self.lesson = value.into(),
            _ => self.hide = hidden::tidy(value)?,
        }
        Ok(())
    }

    /// Adds these keys to a fragment that [`super::Link::fragment`] wrote, ahead of its last two.
    pub fn around(&self, fragment: &str) -> String {
        let (head, tail) = fragment.split_at(fragment.rfind("&rev=").unwrap_or(fragment.len()));
        let values = [&self.mode, &self.vs, &self.trials, &self.lesson, &self.hide];
        let pairs = KEYS.iter().zip(values).filter(|(_, value)| !value.is_empty());
        let pairs: String =
            pairs.map(|(key, value)| format!("&{key}={}", escape::pack(value))).collect();
        format!("{head}{pairs}{tail}")
    }
}
