//! All that is on screen, as a URL fragment: `#no-three?size=12&solver=network&seed=7`.

pub mod contenders;
mod escape;
mod found;
pub mod hidden;
mod hints;
mod lesson;
mod mode;
pub mod plan;
mod read;
#[cfg(test)]
mod tests;
pub mod viewing;

use itertools::Itertools;

use crate::engine::{Position, Runner, Setup};
use hidden::PagePart;
use viewing::Viewing;

pub use found::{found_in, link_in};
pub use lesson::{LessonPlace, hand_in_at, link_to_hand_in};
pub use mode::Mode;
pub use read::{Opened, open};

/// The version of the link format.
const VERSION: u64 = 1;

/// Keys that belong to the link itself, so no setting may take them: those of the run, and those
/// that say how the page presents it.
const RUN_KEYS: [&str; 10] =
    ["v", "solver", "seed", "preset", "given", "choices", "shown", "restart", "step", "rev"];
const PAGE_KEYS: [&str; 9] =
    ["mode", "hints", "vs", "trials", "lesson", "hide", "panel", "speed", HAND_IN];
/// Its value is a file for the teacher, and no part of what is on screen.
const HAND_IN: &str = "hand-in";

#[derive(Clone)]
pub struct Link {
    pub setup: Setup,
    pub moment: Moment,
    pub mode: Mode,
    pub lesson: Option<LessonPlace>,
    pub hidden: Vec<&'static PagePart>,
    pub viewing: Viewing,
}

/// How far a run has come.
#[derive(Clone, PartialEq)]
pub struct Moment {
    /// The position on screen, where it is not the given one. It never depends on a replay.
    pub shown: Option<Position>,
    pub restart: u64,
    /// Steps taken in that restart.
    pub step: u64,
    /// The revision of the solver that made `shown`.
    pub revision: u64,
}

impl Moment {
    pub fn start_of(setup: &Setup) -> Self {
        Self { shown: None, restart: 0, step: 0, revision: setup.solver.revision }
    }
}

impl Link {
    /// A link to the start of a run.
    pub fn new(setup: Setup) -> Self {
        let moment = Moment::start_of(&setup);
        let viewing = Viewing::default();
        Self { setup, moment, mode: Mode::Play, lesson: None, hidden: Vec::new(), viewing }
    }

    /// A link to where a runner is now.
    pub fn to(runner: &Runner) -> Self {
        let start = Self::new(runner.setup().clone());
        let (shown, restart, step) = (Some(runner.position()), runner.restart(), runner.step());
        Self { moment: Moment { shown, restart, step, ..start.moment }, ..start }
    }

    /// The start of another run, presented in the same way.
    pub fn with_setup(&self, setup: Setup) -> Self {
        let (moment, mode) = (Moment::start_of(&setup), self.mode.moved_to(&setup));
        Self { setup, moment, mode, ..self.clone() }
    }

    /// What is on screen.
    pub fn position(&self) -> &Position {
        self.moment.shown.as_ref().unwrap_or(&self.setup.given)
    }

    /// Spells out every setting, so that a later change of defaults leaves the run alone. The
    /// positions come early and `rev` late, so that a link which was cut off shows it.
    pub fn fragment(&self) -> String {
        let spell = |(key, value): (&str, String)| format!("{key}={}", escape::pack(&value));
        // Only a part's first `=` divides it, so those within `vs` and `trials` can stay readable.
        let presentation = self.page_pairs().map(spell).map(|part| part.replace("%3D", "="));
        let versions = [format!("rev={}", self.moment.revision), format!("v={VERSION}")];
        let mut parts = self.run_pairs().into_iter().map(spell).chain(presentation).chain(versions);
        format!("#{}?{}", self.setup.puzzle.info.name, parts.join("&"))
    }

    fn run_pairs(&self) -> Vec<(&'static str, String)> {
        let Self { setup, moment, .. } = self;
        let mut pairs = Vec::from_iter(setup.settings.spelling("size").map(|size| ("size", size)));
        pairs.extend([("solver", setup.solver.name.into()), ("seed", setup.seed.to_string())]);
        pairs.extend(Some(("given", setup.given.to_string())).filter(|it| !it.1.is_empty()));
        let choices = setup.choices.iter().join(",");
        pairs.extend(Some(("choices", choices)).filter(|it| !it.1.is_empty()));
        pairs.extend(moment.shown.as_ref().map(|shown| ("shown", shown.to_string())));
        if moment.restart > 0 || moment.step > 0 {
            pairs.push(("restart", moment.restart.to_string()));
            pairs.push(("step", moment.step.to_string()));
        }
        for (setting, value) in setup.settings.iter().filter(|it| it.0.name != "size") {
            if !(setting.is_hidden() && setup.settings.is_default(setting)) {
                pairs.push((setting.name, value.to_string()));
            }
        }
        pairs
    }

    pub fn page_pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        let mode = if matches!(self.mode, Mode::Play) { "" } else { self.mode.name() };
        let lesson = self.lesson.iter().join("");
        let hide = self.hidden.iter().map(|part| part.name).join(",");
        let Viewing { panel, speed } = self.viewing.clone();
        let (panel, speed) = (panel.unwrap_or_default(), speed.unwrap_or_default());
        let values = [
            mode.into(),
            self.mode.hints(),
            self.mode.vs(),
            self.mode.trials(),
            lesson,
            hide,
            panel,
            speed,
        ];
        PAGE_KEYS.into_iter().zip(values).filter(|(_, value)| !value.is_empty())
    }
}
