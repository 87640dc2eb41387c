//! The one place where a puzzle's types are hidden, so that links, the command and the page can
//! serve every puzzle alike. A puzzle describes itself to an [`Adapter`]:
//!
//! ```text
//! Adapter::<Queens>::new("queens", "Queens", "Place a queen in every row, …")
//!     .setting(SIZE)
//!     .solver(backtrack::INFO, backtrack::start)
//!     .playable()
//!     .finish()
//! ```
//!
//! The result is reached through the methods of [`Setup`].

use std::marker::PhantomData;

use serde::Serialize;

use super::counter::AnyCounter;
use super::error::Result;
use super::frame::Layer;
use super::hint::{AnyCoach, Coach};
use super::other_than::{OTHER_THAN, PassOver};
use super::position::Position;
use super::puzzle::{
    Advice, Advise, Count, Format, ImplySize, Instance, Piece, Play, Puzzle, Refute, Resize, Scale,
    Score, Show, Verdict,
};
use super::reading::{Hints, Reading};
use super::setting::Setting;
use super::settings::{SettingInfo, Settings};
use super::setup::Setup;
use super::solver::{AnySolver, Restart, Solver, SolverInfo};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PuzzleInfo {
    pub name: &'static str,
    pub title: &'static str,
    /// The task, in a sentence.
    pub goal: &'static str,
    pub settings: Vec<SettingInfo>,
    /// The first is the default.
    pub solvers: Vec<SolverInfo>,
    pub formats: Vec<Format>,
    /// The names of those of the solvers' settings that shape a count as well.
    #[serde(skip)]
    pub count_settings: &'static [&'static str],
    /// Whether a run shows an answer, which says nothing without the given position.
    #[serde(skip)]
    pub shows_answers: bool,
    /// The default for a file of many positions, where the first solver is slow to start.
    #[serde(skip)]
    pub batch_solver: Option<&'static str>,
}

type Start = Box<dyn Fn(&Setup, Restart) -> Result<Box<dyn AnySolver>> + Send + Sync>;
type Write = Box<dyn Fn(&Setup) -> Result<String> + Send + Sync>;
type Ask<T> = fn(&Setup) -> T;
type Inspect<T> = fn(&Setup, &Position) -> T;
type ImpliedSize = fn(&Settings) -> Option<(usize, &'static str)>;

pub struct AnyPuzzle {
    pub info: PuzzleInfo,
    pub(super) parse: fn(&Settings, &str) -> Result<Position>,
    pub(super) read: fn(&Settings, &str, Hints) -> Result<Reading<Position>>,
    pub(super) check: Inspect<Verdict>,
    pub(super) draw: Inspect<String>,
    /// Each under the name of its solver or format.
    pub(super) starts: Vec<(&'static str, Start)>,
    pub(super) writers: Vec<(&'static str, Write)>,
    pub(super) can: Abilities,
}

/// What only some puzzles can do.
#[derive(Default)]
pub(super) struct Abilities {
    pub layers: Option<Inspect<Vec<Layer>>>,
    pub pieces: Option<Inspect<Vec<Piece>>>,
    pub counter: Option<Ask<Result<Box<dyn AnyCounter>>>>,
    pub resized: Option<fn(&Position, &Settings) -> Position>,
    pub implied_size: Option<ImpliedSize>,
    pub broken_rule: Option<Ask<Option<String>>>,
    pub advice: Option<Ask<Option<Advice>>>,
    pub mean_restarts: Option<Ask<Option<f64>>>,
    pub score: Option<fn(&Position) -> usize>,
    pub scale: Option<Scale>,
    pub coach: Option<AnyCoach>,
    pub pass_over: Option<PassOver>,
    pub has_clues: bool,
}

/// It has a name, by which the build leaves the readers out of the page's own module.
fn read_any<P: Puzzle>(settings: &Settings, text: &str, hints: Hints) -> Result<Reading<Position>> {
    Ok(P::read(&P::rules(settings), text, hints)?.map(Position::new))
}

pub struct Adapter<P>(AnyPuzzle, PhantomData<P>);

impl<P: Puzzle> Adapter<P> {
    pub fn new(name: &'static str, title: &'static str, goal: &'static str) -> Self {
        let puzzle = AnyPuzzle {
            info: PuzzleInfo { name, title, goal, ..PuzzleInfo::default() },
            parse: |settings, text| P::parse(&P::rules(settings), text).map(Position::new),
            read: read_any::<P>,
            check: |setup, position| P::check(&setup.instance(), position.of::<P>()),
            draw: |setup, position| P::draw(&setup.instance(), position.of::<P>()),
            starts: Vec::new(),
            writers: Vec::new(),
            can: Abilities::default(),
        };
        Self(puzzle, PhantomData)
    }

    pub fn setting<T>(mut self, setting: Setting<T>) -> Self {
        self.0.info.settings.push(setting.info);
        self
    }

    /// `start` builds the solver for one restart. It must be quick: long preparation belongs in steps.
    pub fn solver<S: Solver<Position = P::Position> + 'static>(
        mut self,
        info: SolverInfo,
        start: fn(&Instance<P>, Restart) -> Result<S>,
    ) -> Self {
        self.0.info.solvers.push(info);
        let start: Start =
            Box::new(move |it, restart| Ok(Box::new(start(&it.instance(), restart)?)));
        self.0.starts.push((info.name, start));
        self
    }

    pub fn format(
        mut self,
        format: Format,
        write: impl Fn(&Instance<P>) -> Result<String> + Send + Sync + 'static,
    ) -> Self {
        self.0.info.formats.push(format);
        self.0.writers.push((format.name, Box::new(move |setup| write(&setup.instance()))));
        self
    }

    /// What "another solution" passes over. Without this, it only takes another seed.
    pub fn passing_over(mut self, seen: PassOver) -> Self {
        self.0.can.pass_over = Some(seen);
        match seen {
            PassOver::Latest => self.setting(
                OTHER_THAN.with_help("A solution that does not count, written as in a link."),
            ),
            PassOver::All => self.setting(OTHER_THAN),
        }
    }

    /// What is given makes the puzzle, so it stays even where it fills the board.
    pub fn with_clues(mut self) -> Self {
        self.0.can.has_clues = true;
        self
    }

    pub fn solving_batches_by(mut self, solver: SolverInfo) -> Self {
        self.0.info.batch_solver = Some(solver.name);
        self
    }

    pub fn showing_answers(mut self) -> Self {
        self.0.info.shows_answers = true;
        self
    }

    pub fn finish(self) -> AnyPuzzle {
        self.0
    }
}

impl<P: Show> Adapter<P> {
    pub fn showable(mut self) -> Self {
        self.0.can.layers = Some(|setup, it| P::layers(&setup.instance(), it.of::<P>()));
        self
    }
}

impl<P: Play> Adapter<P> {
    pub fn playable(mut self) -> Self {
        self.0.can.pieces = Some(|setup, it| P::pieces(&setup.instance(), it.of::<P>()));
        self
    }
}

impl<P: Coach> Adapter<P> {
    pub fn coaching(mut self) -> Self {
        self.0.can.coach = Some(AnyCoach::of::<P>());
        self
    }
}

impl<P: Count> Adapter<P> {
    pub fn countable(mut self) -> Self {
        self.0.info.count_settings = P::SETTINGS;
        self.0.can.counter = Some(|setup| Ok(Box::new(P::counter(&setup.instance())?)));
        self
    }
}

impl<P: Resize> Adapter<P> {
    pub fn resizable(mut self) -> Self {
        self.0.can.resized =
            Some(|given, settings| Position::new(P::resized(given.of::<P>(), &P::rules(settings))));
        self
    }
}

impl<P: ImplySize> Adapter<P> {
    pub fn implying_size(mut self) -> Self {
        self.0.can.implied_size = Some(P::implied_size);
        self
    }
}

impl<P: Refute> Adapter<P> {
    pub fn refutable(mut self) -> Self {
        self.0.can.broken_rule = Some(|setup| P::broken_rule(&setup.instance()));
        self
    }
}

impl<P: Advise> Adapter<P> {
    pub fn advising(mut self) -> Self {
        self.0.can.advice = Some(|setup| P::advice(&setup.instance()));
        self.0.can.mean_restarts = Some(|setup| P::mean_restarts(&setup.instance()));
        self
    }
}

impl<P: Score> Adapter<P> {
    pub fn scoring(mut self) -> Self {
        self.0.can.score = Some(|position| P::score(position.of::<P>()));
        self.0.can.scale = Some(P::SCALE);
        self
    }
}

impl Setup {
    /// The way back to the types, for code that knows which puzzle the setup is of.
    pub fn instance<P: Puzzle>(&self) -> Instance<'_, P> {
        let Self { solver, settings, given, .. } = self;
        Instance { rules: P::rules(settings), given: given.of::<P>(), solver, settings }
    }
}

impl Position {
    pub fn of<P: Puzzle>(&self) -> &P::Position {
        self.typed().expect("a position stays with the puzzle that made it")
    }
}
