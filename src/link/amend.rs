//! The changes that the page's controls and the command's options make to a link.

use super::Link;
use super::read::whole_number;
use crate::engine::error::Result;
use crate::engine::settings::Kind;

impl Link {
    /// The start of the run in which one key has another value.
    pub fn amended(&self, key: &str, value: &str) -> Result<Self> {
        let before = &self.setup;
        let mut setup = before.clone();
        match key {
            "solver" if value == before.solver.name => {}
            "solver" => setup = before.with_solver(value)?,
            "seed" => setup.seed = whole_number(key, value, u64::MAX)?,
            "preset" => setup.apply_preset(value)?,
            "given" => setup.set_given(value)?,
            _ => setup.set(key, value)?,
        }
        let of_puzzle = setup.puzzle.about().settings.iter().find(|setting| setting.name == key);
        let reshapes = of_puzzle.is_some_and(|setting| !matches!(setting.kind, Kind::Hidden));
        if reshapes && setup.settings != before.settings {
            setup.given = setup.puzzle.refit(before, &setup.settings);
        }
        // Hidden settings speak of solutions to the old position.
        if reshapes || key == "given" {
            for setting in setup.declared().filter(|setting| matches!(setting.kind, Kind::Hidden)) {
                setup.set(setting.name, setting.default)?;
            }
        }
        Ok(Self::new(setup))
    }

    /// The start of a run that looks for a solution besides the one on screen.
    pub fn for_another_solution(&self) -> Result<Self> {
        let mut setup = self.setup.clone();
        setup.seed = setup.seed.wrapping_add(1);
        let solved = self.shown.as_ref().unwrap_or(&self.setup.given);
        setup.puzzle.seek_another(&mut setup, solved)?;
        Ok(Self::new(setup))
    }
}
