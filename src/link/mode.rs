//! What is done with a setup: it is played, set as a challenge, raced or measured.

use super::contenders::{self, MOST_IN_A_RACE, MOST_IN_AN_EXPERIMENT};
use super::hints::HintRule;
use super::plan::Plan;
use crate::engine::words::pick;
use crate::engine::{Result, Setup};

/// The first contender is the link's own setup. The others differ in solver and settings alone.
#[derive(Clone, Default)]
pub enum Mode {
    #[default]
    Play,
    Challenge {
        hints: HintRule,
    },
    Race {
        contenders: Vec<Setup>,
        /// Whether they go by decisions, and not by time.
        in_lockstep: bool,
    },
    Experiment {
        contenders: Vec<Setup>,
        plan: Plan,
    },
}

impl Mode {
    /// A mode that a link can name, with nobody in it yet.
    pub fn named(name: &str) -> Result<Self> {
        let race = |in_lockstep| Self::Race { contenders: Vec::new(), in_lockstep };
        let experiment = Self::Experiment { contenders: Vec::new(), plan: Plan::default() };
        let challenge = Self::Challenge { hints: HintRule::default() };
        pick("mode", name, [race(false), race(true), experiment, challenge], |mode| mode.name())
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Challenge { .. } => "challenge",
            Self::Race { in_lockstep: false, .. } => "race",
            Self::Race { in_lockstep: true, .. } => "lockstep",
            Self::Experiment { .. } => "experiment",
        }
    }

    pub fn contenders(&self) -> &[Setup] {
        match self {
            Self::Race { contenders, .. } | Self::Experiment { contenders, .. } => contenders,
            Self::Play | Self::Challenge { .. } => &[],
        }
    }

    pub fn plan(&self) -> Option<&Plan> {
        if let Self::Experiment { plan, .. } = self { Some(plan) } else { None }
    }

    pub fn most_contenders(&self) -> usize {
        if matches!(self, Self::Race { .. }) { MOST_IN_A_RACE } else { MOST_IN_AN_EXPERIMENT }
    }

    /// The same mode for other contenders. What does not suit it goes, and what is missing takes
    /// its default, so that the result is always sound.
    pub fn with(&self, mut contenders: Vec<Setup>, plan: Option<&Plan>) -> Self {
        contenders.truncate(self.most_contenders());
        contenders.iter_mut().for_each(|setup| setup.choices.clear());
        match self {
            &Self::Race { in_lockstep, .. } => {
                if contenders.len() == 1 {
                    contenders.push(contenders::newcomer(&contenders));
                }
                Self::Race { contenders, in_lockstep }
            }
            Self::Experiment { .. } => {
                let plan = plan.map(|plan| plan.fitted_to(&contenders)).unwrap_or_default();
                Self::Experiment { contenders, plan }
            }
            Self::Play | Self::Challenge { .. } => self.clone(),
        }
    }

    /// The same mode and the same other solvers, on another setup.
    pub fn moved_to(&self, setup: &Setup) -> Self {
        let contenders = contenders::all(setup, &self.vs());
        self.with(contenders.unwrap_or_else(|_| vec![setup.clone()]), self.plan())
    }

    /// The value of the key `vs`.
    pub fn vs(&self) -> String {
        contenders::spelled(self.contenders().get(1..).unwrap_or_default())
    }

    /// The value of the key `trials`.
    pub fn trials(&self) -> String {
        self.plan().map(Plan::to_string).unwrap_or_default()
    }
}
