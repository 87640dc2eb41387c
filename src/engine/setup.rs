//! Everything that shapes a run. The same setup gives the same run on every machine.

use super::adapter::AnyPuzzle;
use super::choices::Choice;
use super::counter::AnyCounter;
use super::error::{Error, Result};
use super::frame::Layer;
use super::position::Position;
use super::puzzle::{Advice, Format, Piece, Scale, Verdict};
use super::reading::{Hints, Reading};
use super::settings::{Settings, whole_number};
use super::solver::{AnySolver, Restart, SolverInfo};
use super::words::{grouped, pick, quoted};

#[derive(Clone)]
pub struct Setup {
    pub puzzle: &'static AnyPuzzle,
    pub solver: &'static SolverInfo,
    /// The puzzle's, then the solver's.
    pub settings: Settings,
    pub seed: u64,
    /// What the solver starts from and must keep.
    pub given: Position,
    /// The learner's decisions, in order. They belong to one run, so any other change drops them.
    pub choices: Vec<Choice>,
}

/// Making and changing a setup.
impl Setup {
    /// The defaults of a puzzle and one of its solvers, by default the first.
    pub fn new(puzzle: &'static AnyPuzzle, solver: Option<&str>, seed: u64) -> Result<Self> {
        let solvers = &puzzle.info.solvers;
        let solver = pick("solver", solver.unwrap_or(solvers[0].name), solvers, |it| it.name)?;
        let settings = Settings::defaults(puzzle.info.settings.iter().chain(solver.settings));
        let given = (puzzle.parse)(&settings, "")?;
        Ok(Self { puzzle, solver, seed, given, settings, choices: Vec::new() })
    }

    /// With one key changed, as a control or an option changes it: a setting, `solver`, `seed`,
    /// `preset`, `given` or `choices`.
    pub fn amended(&self, key: &str, value: &str) -> Result<Self> {
        let mut setup = self.clone();
        match key {
            "choices" => return setup.set_choices(value).map(|()| setup),
            "solver" if value == self.solver.name => {}
            "solver" => setup = self.with_solver(value)?,
            "seed" => setup.seed = whole_number(key, value, u64::MAX)?,
            "preset" => setup.apply_preset(value)?,
            "given" => setup.set_given(value)?,
            _ => setup.set(key, value)?,
        }
        // The puzzle's hidden settings speak of solutions to the old position.
        let mut rules = self.puzzle.info.settings.iter().filter(|setting| !setting.is_hidden());
        if key == "given" || rules.any(|setting| setting.name == key) {
            setup.settings.reset(|it| it.is_hidden() && self.puzzle.info.settings.contains(it));
        }
        let is_same = (setup.solver.name, setup.seed) == (self.solver.name, self.seed)
            && !self.choices.is_empty()
            && setup.given == self.given
            && setup.settings.iter().eq(self.settings.iter());
        setup.choices = if is_same { self.choices.clone() } else { Vec::new() };
        Ok(setup)
    }

    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let mut settings = self.settings.clone();
        settings.set(name, text)?;
        let implied = self.puzzle.can.implied_size.and_then(|implied_size| implied_size(&settings));
        if let Some((size, cause)) = implied.filter(|&(size, _)| Some(size) != settings.size()) {
            if name == "size" {
                let value = quoted(&settings.spelling(cause).unwrap_or_default());
                return Err(Error::new(format!("size must be {size} while {cause} is {value}")));
            }
            settings.set("size", &size.to_string())?;
        }
        if settings.size() != self.settings.size() {
            self.given = match self.puzzle.can.resized {
                Some(resized) => resized(&self.given, &settings),
                None => (self.puzzle.parse)(&settings, "")?,
            };
        }
        self.settings = settings;
        self.choices.clear();
        Ok(())
    }

    /// Puts the solver's settings to a preset's values, and the rest of them to their defaults.
    pub fn apply_preset(&mut self, name: &str) -> Result<()> {
        let solver = self.solver;
        let presets = solver.presets.iter().map(|preset| (preset.name, preset.values));
        let (_, values) = pick("preset", name, presets.chain([("default", &[][..])]), |it| it.0)?;
        self.settings.reset(|setting| !setting.is_hidden() && solver.settings.contains(setting));
        values.iter().try_for_each(|(name, value)| self.set(name, value))
    }

    pub fn set_given(&mut self, text: &str) -> Result<()> {
        self.given = self.parse(text)?;
        self.choices.clear();
        Ok(())
    }

    /// The same puzzle, position and seed under another solver, with that solver's defaults.
    pub fn with_solver(&self, name: &str) -> Result<Self> {
        let Self { solver, mut settings, .. } = Self::new(self.puzzle, Some(name), self.seed)?;
        settings.copy_first(self.puzzle.info.settings.len(), &self.settings);
        // A hidden setting holds the user's work, such as clauses, which another solver may take too.
        for setting in solver.settings.iter().filter(|setting| setting.is_hidden()) {
            settings
                .set(setting.name, &self.settings.spelling(setting.name).unwrap_or_default())?;
        }
        Ok(Self { solver, settings, choices: Vec::new(), ..self.clone() })
    }
}

/// Asking the puzzle. The traits of [`super::puzzle`] say what each answer means.
impl Setup {
    pub fn parse(&self, text: &str) -> Result<Position> {
        (self.puzzle.parse)(&self.settings, text)
    }

    pub fn read(&self, text: &str, hints: Hints) -> Result<Reading<Position>> {
        (self.puzzle.read)(&self.settings, text, hints)
    }

    pub fn check(&self, position: &Position) -> Verdict {
        (self.puzzle.check)(self, position)
    }

    pub fn draw(&self, position: &Position) -> String {
        (self.puzzle.draw)(self, position)
    }

    pub fn format(&self, name: &str) -> Result<&'static Format> {
        pick("format", name, &self.puzzle.info.formats, |format| format.name)
    }

    /// Writes `shown` or, in an encoding, the given position.
    pub fn write(&self, shown: &Position, format: &Format) -> Result<String> {
        let (_, write) = pick("format", format.name, &self.puzzle.writers, |it| it.0)?;
        let given = if format.is_encoding { &self.given } else { shown }.clone();
        write(&Self { given, ..self.clone() })
    }

    pub fn start(&self, restart: u64) -> Result<Box<dyn AnySolver>> {
        let (_, start) = pick("solver", self.solver.name, &self.puzzle.starts, |it| it.0)?;
        Ok(self.steered(start(self, Restart::new(self.seed, restart))?, restart))
    }

    pub fn layers(&self, position: &Position) -> Vec<Layer> {
        self.puzzle.can.layers.map(|layers| layers(self, position)).unwrap_or_default()
    }

    pub fn pieces(&self, position: &Position) -> Result<Vec<Piece>> {
        let refusal =
            || Error::new(format!("\"{}\" is not solved by hand", self.puzzle.info.title));
        Ok(self.puzzle.can.pieces.ok_or_else(refusal)?(self, position))
    }

    pub fn counter(&self) -> Result<Box<dyn AnyCounter>> {
        let name = self.puzzle.info.name;
        let refusal = || Error::new(format!("the solutions of {name} cannot be counted"));
        self.puzzle.can.counter.ok_or_else(refusal)?(self)
    }

    pub fn broken_rule(&self) -> Option<String> {
        self.puzzle.can.broken_rule?(self)
    }

    pub fn advice(&self) -> Option<Advice> {
        self.puzzle.can.advice?(self)
    }

    pub fn mean_restarts(&self) -> Option<f64> {
        self.puzzle.can.mean_restarts?(self)
    }

    pub fn score(&self, position: &Position) -> Option<usize> {
        Some(self.puzzle.can.score?(position))
    }

    pub fn scale(&self) -> Option<Scale> {
        self.puzzle.can.scale
    }

    /// Refuses a size past the solver's stated limit, and names a solver that takes it.
    pub fn check_size(&self) -> Result<()> {
        let sizes = self.solver.largest_size.zip(self.settings.size());
        let Some((largest, size)) = sizes.filter(|(largest, size)| size > largest) else {
            return Ok(());
        };
        let other = self.first_solver_that_fits();
        let offer = other.map_or(String::new(), |it| format!("; {} takes this size", it.name));
        let (name, largest, size) = (self.solver.name, grouped(largest), grouped(size));
        Err(Error::new(format!(
            "The solver {name} takes sizes up to {largest}, not {size}{offer}."
        )))
    }

    pub fn first_solver_that_fits(&self) -> Option<&'static SolverInfo> {
        // Past the reach of the puzzle's first solver, only a good score can be hoped for.
        let seeker = self.scale().map(|scale| scale.solvers[0]);
        let fitting = self.puzzle.info.solvers.iter().filter(|solver| solver.takes(&self.settings));
        let is_beyond_first = !self.puzzle.info.solvers[0].takes(&self.settings);
        fitting.min_by_key(|solver| !(is_beyond_first && Some(solver.name) == seeker))
    }
}
