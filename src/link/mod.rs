//! A setup, and a place in its run, as a URL fragment: `#no-three?size=12&solver=network&seed=7`.

mod amend;
pub mod contenders;
mod escape;
mod framing;
pub mod hidden;
pub mod plan;
mod read;
#[cfg(test)]
mod tests;

use crate::engine::runner::Runner;
use crate::engine::settings::Kind;
use crate::engine::setup::Setup;

pub use framing::Framing;
pub use read::{Opened, found_in, open};

/// The version of the link format.
const VERSION: u64 = 1;

/// Keys that belong to the link itself, so no setting may take them.
const KEYS: [&str; 9] =
    ["v", "solver", "seed", "preset", "given", "shown", "restart", "step", "rev"];

#[derive(Clone)]
pub struct Link {
    pub setup: Setup,
    /// The position on screen, where a run put it there. It never depends on a replay.
    pub shown: Option<String>,
    pub restart: u64,
    /// Steps taken in that restart.
    pub step: u64,
    /// The revision of the solver that made `shown`.
    pub revision: u64,
}

impl Link {
    /// A link to the start of a run.
    pub fn new(setup: Setup) -> Self {
        Self { revision: setup.solver.revision, setup, shown: None, restart: 0, step: 0 }
    }

    /// A link to a moment of a run.
    pub fn at(setup: Setup, restart: u64, step: u64, shown: String) -> Self {
        Self { shown: Some(shown), restart, step, ..Self::new(setup) }
    }

    /// A link to where a runner is now.
    pub fn to(runner: &Runner) -> Self {
        Self::at(runner.setup().clone(), runner.restart(), runner.step(), runner.position())
    }

    /// Spells out every setting, so that a later change of defaults leaves the run alone. The
    /// positions come early and `rev` late, so that a link which was cut off shows it.
    pub fn fragment(&self) -> String {
        let Self { setup, .. } = self;
        let value_of = |name: &'static str| (name, setup.settings.text(name).to_owned());
        let mut pairs: Vec<(&str, String)> = Vec::new();
        pairs.extend(setup.settings.get("size").map(|_| value_of("size")));
        pairs.extend([("solver", setup.solver.name.into()), ("seed", setup.seed.to_string())]);
        if !setup.given.is_empty() {
            pairs.push(("given", setup.given.clone()));
        }
        if let Some(shown) = &self.shown {
            pairs.push(("shown", shown.clone()));
        }
        if self.restart > 0 || self.step > 0 {
            pairs.extend([("restart", self.restart.to_string()), ("step", self.step.to_string())]);
        }
        for setting in setup.declared().filter(|setting| setting.name != "size") {
            let (name, value) = value_of(setting.name);
            if !(matches!(setting.kind, Kind::Hidden) && value == setting.default) {
                pairs.push((name, value));
            }
        }
        pairs.extend([("rev", self.revision.to_string()), ("v", VERSION.to_string())]);
        let pairs: Vec<String> =
            pairs.iter().map(|(key, value)| format!("{key}={}", escape::pack(value))).collect();
        format!("#{}?{}", setup.puzzle.about().name, pairs.join("&"))
    }
}
