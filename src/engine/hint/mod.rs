//! Hints for someone who plays by hand, in three degrees: whether the board can still be finished,
//! where to look, and the move.
//!
//! A puzzle gives what is its own ([`Coach`]). [`inquiry`] finds a solution that keeps as many of the
//! learner's pieces as it can, and [`wording`] makes the degrees from that.

mod budget;
mod inquiry;
mod wording;

use serde::Serialize;
use serde_json::Value;

use super::deadline::Deadline;
use super::error::{Error, Result};
use super::frame::{Layer, Spot};
use super::position::Position;
use super::puzzle::{Instance, Piece, Play};
use super::setup::Setup;
pub use budget::{Budget, Completion};

/// How long a hint may take.
pub const HINT_MILLISECONDS: f64 = 4000.0;

/// A puzzle that gives hints. In each method, the board is the instance's given position.
pub trait Coach: Play {
    /// What one piece is called.
    const PIECE: &str;
    /// The pieces come in an order, and are taken back from its end.
    const IS_PATH: bool = false;
    /// Nudges that hold for any board, and come before the computed degrees.
    const GENTLE_HINTS: &[&str] = &[];

    /// A position with all that it leaves to the given one filled in, where it leaves anything.
    fn spelled_out(_: &Instance<Self>, _: &Self::Position) -> Option<Self::Position> {
        None
    }

    fn pegs(instance: &Instance<Self>) -> Vec<Peg>;

    /// The board with some of its pegs. `kept` has an entry for each.
    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Self::Position;

    /// What anyone can see to be in the way, on a board that breaks no rule. It must be quick.
    fn dead_end(instance: &Instance<Self>) -> Option<Remark>;

    /// Looks for a solution that keeps the setup's given position, which breaks no rule.
    fn finish(setup: &Setup, budget: &mut Budget) -> Completion;

    /// The easiest move towards `solution`.
    fn lead(instance: &Instance<Self>, solution: &Self::Position) -> Lead<Self::Position>;

    /// What to try after solving this.
    fn next_size(setup: &Setup) -> Option<Setup> {
        setup.one_size_up()
    }
}

/// A piece that can be put down and taken back.
#[derive(Clone)]
pub struct Peg {
    pub piece: Piece,
    pub spot: Spot,
    /// The same in words, such as "(1, 2)".
    pub place: String,
    /// As scripts get it.
    pub value: Value,
}

/// Some words, and what shows them on the board.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Remark {
    pub text: String,
    pub layers: Vec<Layer>,
}

impl Remark {
    pub fn new(text: impl Into<String>, layers: Vec<Layer>) -> Self {
        Self { text: text.into(), layers }
    }
}

pub struct Lead<P> {
    /// Where to look, and why.
    pub look: Remark,
    /// The move. Its layers are shown with those of `look`.
    pub step: Remark,
    /// The board after the move.
    pub next: P,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Hint {
    /// `None` where time ran out.
    pub completable: Option<bool>,
    #[cfg_attr(feature = "web", tsify(type = "unknown[]"))]
    pub add: Vec<Value>,
    #[cfg_attr(feature = "web", tsify(type = "unknown[]"))]
    pub remove: Vec<Value>,
    /// Whether it is proved that no part of `remove` would do.
    pub minimal: bool,
    pub degrees: Vec<Remark>,
    pub next: Option<Followed>,
    /// The solution that it leads to, which spares the next hint a search.
    #[cfg_attr(feature = "web", tsify(type = "string | undefined"))]
    pub solution: Option<Position>,
}

/// The board when a hint has been followed.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Followed {
    /// What to call the move on a button.
    pub action: &'static str,
    #[cfg_attr(feature = "web", tsify(type = "string"))]
    pub given: Position,
    #[cfg_attr(feature = "web", tsify(type = "string"))]
    pub shown: Position,
}

/// A [`Coach`] with its types hidden.
pub(super) struct AnyCoach {
    piece: &'static str,
    is_path: bool,
    gentle_hints: &'static [&'static str],
    spelled_out: fn(&Setup, &Position) -> Option<Position>,
    pegs: fn(&Setup) -> Vec<Peg>,
    keeping: fn(&Setup, &[bool]) -> Position,
    dead_end: fn(&Setup) -> Option<Remark>,
    finish: fn(&Setup, &mut Budget) -> Completion,
    lead: fn(&Setup, &Position) -> Lead<Position>,
    next_size: fn(&Setup) -> Option<Setup>,
}

impl AnyCoach {
    pub fn of<P: Coach>() -> Self {
        Self {
            piece: P::PIECE,
            is_path: P::IS_PATH,
            gentle_hints: P::GENTLE_HINTS,
            spelled_out: |it, board| {
                P::spelled_out(&it.instance(), board.of::<P>()).map(Position::new)
            },
            pegs: |setup| P::pegs(&setup.instance()),
            keeping: |setup, kept| Position::new(P::keeping(&setup.instance(), kept)),
            dead_end: |setup| P::dead_end(&setup.instance()),
            finish: P::finish,
            lead: any_lead::<P>,
            next_size: P::next_size,
        }
    }
}

/// It has a name, so that the build can leave it out of the page's own module.
fn any_lead<P: Coach>(setup: &Setup, solution: &Position) -> Lead<Position> {
    let Lead { look, step, next } = P::lead(&setup.instance(), solution.of::<P>());
    Lead { look, step, next: Position::new(next) }
}

impl Setup {
    /// Clues are a task's pieces. Other given pieces are the learner's own, unless `is_challenge`.
    /// `known` is a solution that an earlier hint found.
    pub fn hint(
        &self,
        board: &Position,
        is_challenge: bool,
        known: Option<&Position>,
        deadline: Deadline,
    ) -> Result<Hint> {
        let refusal = || Error::new(format!("there are no hints for {}", self.puzzle.info.name));
        let coach = self.puzzle.can.coach.as_ref().ok_or_else(refusal)?;
        let has_task = is_challenge || self.puzzle.can.has_clues;
        let mut inquiry = inquiry::Inquiry::new(coach, self.standing_at(board)?, deadline);
        if let Some(solution) = known {
            inquiry.note(solution);
        }
        let task = if has_task { self.pieces(&self.given)? } else { Vec::new() };
        let finding = inquiry.settle(&task);
        let mut hint = wording::hint(&inquiry, &finding);
        if let Some(next) = hint.next.as_mut().filter(|_| has_task) {
            // A clue that has to go is a clue no longer, but a challenge's task never changes.
            let kept = finding.kept.iter().zip(&finding.given).map(|(&a, &b)| a && b);
            next.given = match finding.blames_task {
                true => inquiry.keeping(&kept.collect::<Vec<_>>()),
                false => self.given.clone(),
            };
        }
        hint.next.take_if(|_| is_challenge && finding.blames_task);
        Ok(hint)
    }

    /// `None` where the puzzle gives no hints at all.
    pub fn gentle_hints(&self) -> Option<&'static [&'static str]> {
        Some(self.puzzle.can.coach.as_ref()?.gentle_hints)
    }

    /// Whether a board that breaks no rule is plainly stuck. The checker's summary then says why.
    pub fn is_stuck(&self, board: &Position) -> bool {
        let coach = self.puzzle.can.coach.as_ref();
        coach.and_then(|coach| (coach.dead_end)(&self.standing_at(board).ok()?)).is_some()
    }

    pub fn next_size(&self) -> Option<Setup> {
        (self.puzzle.can.coach.as_ref()?.next_size)(self)
    }

    /// A blank board, under a solver that takes it.
    pub fn one_size_up(&self) -> Option<Setup> {
        let size = self.settings.size()? + 1;
        let next = self.amended("given", "").ok()?.amended("size", &size.to_string()).ok()?;
        let fitting = next.first_solver_that_fits().filter(|_| next.check_size().is_err());
        fitting.map_or(Ok(next.clone()), |solver| next.with_solver(solver.name)).ok()
    }

    /// With `board` as the given position. Parts that it leaves to the setup, such as dots, stay.
    fn standing_at(&self, board: &Position) -> Result<Setup> {
        let whole = self.puzzle.can.coach.as_ref().and_then(|it| (it.spelled_out)(self, board));
        self.amended("given", &whole.as_ref().unwrap_or(board).to_string())
    }
}
