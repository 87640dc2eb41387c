//! The interface of a solver: an iterator whose steps are small, and which can draw itself.

use serde::Serialize;

use super::error::Error;
use super::event::{Code, Event, EventKind, Wording};
use super::frame::{Picture, Spot};
use super::panel::Panel;
use super::position::{Position, PositionType};
use super::random::Random;
use super::settings::{Preset, SettingInfo, Settings};

/// All that the page, links and the command know of a solver.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SolverInfo {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// Whose method it is.
    pub credit: &'static str,
    /// The method in a few lines, each after the key by which [`Solver::line`] lights it. A line
    /// that never lights has an empty key. Two spaces indent a line.
    pub pseudocode: &'static [(&'static str, &'static str)],
    /// Raised whenever a setup would give another run than before. Links record it.
    pub revision: u64,
    pub largest_size: Option<usize>,
    pub settings: &'static [SettingInfo],
    pub presets: &'static [Preset],
    /// What one step is called.
    pub step_name: &'static str,
    /// What a round of steps is called, where the method has rounds: a sweep, a generation.
    pub round_name: Option<&'static str>,
    /// The page opens on the first, so that one should explain the method best.
    pub panels: &'static [Panel],
    /// What one can run to, the most telling first. With `Decision` the solver has a search tree,
    /// and with `Choice` it can be steered.
    #[serde(skip)]
    pub events: fn(&Settings) -> &'static [EventKind],
}

impl SolverInfo {
    pub fn takes(&self, settings: &Settings) -> bool {
        self.largest_size.is_none_or(|largest| settings.size() <= Some(largest))
    }
}

/// The credit of a plain depth-first search.
pub const BACKTRACKING: &str = "Backtracking has no one inventor. D. H. Lehmer named it, and Solomon \
                                Golomb and Leonard Baumert set it out in 1965.";

/// All that tells one restart of a run from another.
pub struct Restart {
    /// From 0.
    pub number: u64,
    pub random: Random,
}

impl Restart {
    pub fn new(seed: u64, number: u64) -> Self {
        Self { number, random: Random::new(seed, number) }
    }
}

/// One restart of a method. A clone is a checkpoint, so large tables should be shared or left out.
pub trait Solver: dyn_clone::DynClone + Send {
    type Position: PositionType
    where
        Self: Sized;

    /// Does a small, bounded piece of work. It is not called again after `GiveUp` or `End`.
    fn step(&mut self) -> Step;

    /// What is on the board now.
    fn position(&self) -> Self::Position
    where
        Self: Sized;

    /// Draws the inner state and says what the last step did. `focus` is where the user points.
    fn picture(&self, focus: Option<Spot>) -> Picture;

    /// The key of the line of [`SolverInfo::pseudocode`] that the last step carried out.
    fn line(&self) -> &'static str {
        ""
    }

    /// Reports what the last step did. It is asked only while someone watches. The runner itself
    /// reports a `GiveUp` and the final solution.
    fn events(&self, _report: &mut dyn FnMut(Event)) {}

    /// Names a branch that it has reported, or an option.
    fn wording(&self, _code: Code) -> Wording {
        Wording::default()
    }

    /// What the standing decision of a level has yet to try.
    fn untried(&self, _level: usize) -> Vec<Code> {
        Vec::new()
    }

    /// What the next step could do, if it is a decision. Taking any of them must lose no solution.
    fn options(&self) -> Vec<Code> {
        Vec::new()
    }

    /// The next step, with one of [`Solver::options`] in place of the solver's own pick.
    fn step_with(&mut self, _option: Code) -> Step {
        unreachable!("it has no options")
    }

    /// Steps taken since a round last ended.
    fn steps_into_round(&self) -> u64 {
        0
    }

    /// Whether the last step only built tables. The player passes over such steps.
    fn is_preparing(&self) -> bool {
        false
    }

    /// Present once the solver has proved that there is no solution, if it goes on to say why.
    /// [`Solver::run`] must return at the step that completes the proof.
    fn proof(&self) -> Option<Proof<Self::Position>>
    where
        Self: Sized,
    {
        None
    }

    /// The best position of this restart that breaks no rule. It is asked once, after `GiveUp`,
    /// and the puzzle's [`super::Score`] compares it with those of other restarts.
    fn nearest_miss(&self) -> Option<Self::Position>
    where
        Self: Sized,
    {
        None
    }

    /// Takes up to `limit` steps, without a virtual call for each. Returns how many, and the last.
    /// Where some steps are dear it should take fewer, so that the caller can look at the clock.
    fn run(&mut self, limit: u64) -> (u64, Step) {
        for taken in 1..=limit {
            match self.step() {
                Step::Continue => {}
                last => return (taken, last),
            }
        }
        (limit, Step::Continue)
    }
}

/// A solver of any puzzle, for the runner.
pub trait AnySolver: Solver {
    fn any_position(&self) -> Position;

    fn any_proof(&self) -> Option<Proof>;

    fn any_nearest_miss(&self) -> Option<Position>;
}

impl<S: Solver> AnySolver for S {
    fn any_position(&self) -> Position {
        Position::new(self.position())
    }

    fn any_proof(&self) -> Option<Proof> {
        let Proof { ending, blame, is_minimal } = self.proof()?;
        Some(Proof { ending, blame: Position::new(blame), is_minimal })
    }

    fn any_nearest_miss(&self) -> Option<Position> {
        self.nearest_miss().map(Position::new)
    }
}

dyn_clone::clone_trait_object!(AnySolver);

/// That there is no solution, with as much of the reason as has been found.
pub struct Proof<P = Position> {
    pub ending: Ending,
    /// Given pieces that are enough to rule out every solution.
    pub blame: P,
    /// Whether it is known that none of them can be spared.
    pub is_minimal: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Continue,
    /// This restart has failed, and the run goes on with the next.
    GiveUp,
    End(Box<Ending>),
}

impl Step {
    /// `reason` follows the outcome's name and a colon: "Impossible: no board …".
    pub fn end(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self::End(Box::new(Ending::new(outcome, reason)))
    }

    /// The runner asks the puzzle's checker, which has the last word and gives the reason.
    pub fn solved() -> Self {
        Self::end(Outcome::Solved, "")
    }
}

/// How a run ended.
///
/// ```
/// use pegboard::{Outcome, Runner};
///
/// let outcome = |link| Some(Runner::new(link).ok()?.last()?.ending?.outcome);
/// assert_eq!(outcome("#queens?size=4"), Some(Outcome::Solved));
/// assert_eq!(outcome("#queens?size=3"), Some(Outcome::Impossible));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify, serde::Deserialize))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The puzzle's checker agrees that the position is a solution.
    Solved,
    /// There is provably no solution within the scope that the verdict names.
    Impossible,
    /// A limit was reached.
    Stopped,
    /// The method ran to its end, and its result is no solution.
    Finished,
}

/// The outcome of a run, and the sentence that explains it.
///
/// ```
/// let last = pegboard::Runner::new("#queens?size=3")?.last().unwrap();
/// assert!(last.ending.unwrap().verdict.starts_with("Impossible"));
/// # Ok::<(), pegboard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Ending {
    /// How the run ended.
    pub outcome: Outcome,
    /// Starts with `Solved`, `Impossible`, `Stopped` or `Finished`.
    pub verdict: String,
    /// The fault of the setup that stopped the run: a choice that does not fit.
    #[serde(skip)]
    pub(crate) error: Option<Error>,
}

impl Ending {
    pub(crate) fn new(outcome: Outcome, reason: impl Into<String>) -> Self {
        Self { outcome, verdict: format!("{outcome:?}: {}", reason.into()), error: None }
    }
}
