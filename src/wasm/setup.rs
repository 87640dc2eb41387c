//! The page's handle to a setup. A change gives a new handle, and leaves the old one as it is.

use std::collections::BTreeMap;

use wasm_bindgen::prelude::*;

use super::{Answer, from_js, to_js};
use crate::engine;
use crate::engine::words::grouped;
use crate::engine::{Advice, Choice, EventKind};
use crate::lesson::challenge;
use crate::link::Link;

#[wasm_bindgen]
pub struct Setup(pub(super) engine::Setup);

#[derive(serde::Serialize, tsify::Tsify)]
pub struct EventInfo {
    kind: EventKind,
    title: &'static str,
}

#[wasm_bindgen]
impl Setup {
    /// The link to the start of its run. Two setups are the same where their links are.
    #[wasm_bindgen(getter)]
    pub fn link(&self) -> String {
        Link::new(self.0.clone()).fragment()
    }

    #[wasm_bindgen(getter)]
    pub fn puzzle(&self) -> String {
        self.0.puzzle.info.name.into()
    }

    #[wasm_bindgen(getter)]
    pub fn solver(&self) -> String {
        self.0.solver.name.into()
    }

    /// As text, since it may be too large for a JavaScript number.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> String {
        self.0.seed.to_string()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Record<string, string>")]
    pub fn settings(&self) -> Answer {
        let values = self.0.settings.iter().map(|(setting, value)| (setting.name, value));
        to_js(&BTreeMap::from_iter(values))
    }

    #[wasm_bindgen(getter)]
    pub fn given(&self) -> String {
        self.0.given.to_string()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Advice | undefined")]
    pub fn advice(&self) -> Answer {
        to_js(&self.0.advice())
    }

    /// Why the solver will not start.
    #[wasm_bindgen(getter, unchecked_return_type = "Advice | undefined")]
    pub fn refusal(&self) -> Answer {
        let solver = self.0.first_solver_that_fits().map(|solver| solver.name);
        let largest = self.0.solver.largest_size.filter(|_| self.0.check_size().is_err());
        let text =
            |largest| format!("{} takes sizes up to {}.", self.0.solver.title, grouped(largest));
        to_js(&largest.map(|largest| Advice { text: text(largest), solver }))
    }

    #[wasm_bindgen(js_name = huntInWords)]
    pub fn hunt_in_words(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Hunt")] hunt: JsValue,
    ) -> Answer<String> {
        Ok(from_js::<engine::Hunt>(hunt)?.in_words(&self.0))
    }

    /// How many restarts a solution takes on average, where that is known.
    #[wasm_bindgen(getter, js_name = meanRestarts)]
    pub fn mean_restarts(&self) -> Option<f64> {
        self.0.mean_restarts()
    }

    /// What one can run to. The solver has a search tree where "decision" is among them.
    #[wasm_bindgen(getter, unchecked_return_type = "EventInfo[]")]
    pub fn events(&self) -> Answer {
        let named = self.0.events().iter().map(|&kind| EventInfo { kind, title: kind.title() });
        to_js(&Vec::from_iter(named))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Steering | undefined")]
    pub fn steering(&self) -> Answer {
        to_js(&self.0.steering())
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Choice[]")]
    pub fn choices(&self) -> Answer {
        to_js(&self.0.choices)
    }

    /// Without the choices that were made at this moment or later.
    #[wasm_bindgen(js_name = withChoicesBefore)]
    pub fn with_choices_before(&self, restart: f64, step: f64) -> Setup {
        let mut setup = self.0.clone();
        setup.choices.retain(|choice| choice.moment() < (restart as u64, step as u64));
        Self(setup)
    }

    /// With an option of the frame at this moment as its last choice.
    #[wasm_bindgen(js_name = withChoice)]
    pub fn with_choice(&self, restart: f64, step: f64, key: String) -> Answer<Setup> {
        let mut choices = self.with_choices_before(restart, step).0.choices;
        choices.push(Choice { restart: restart as u64, step: step as u64, key });
        self.amended("choices", &itertools::join(choices, ","))
    }

    /// With one key changed: a setting, `solver`, `seed`, `preset`, `given` or `choices`.
    pub fn amended(&self, key: &str, value: &str) -> Answer<Setup> {
        Ok(Self(self.0.amended(key, value)?))
    }

    /// With a position of a file as the given one.
    #[wasm_bindgen(js_name = withEntry)]
    pub fn with_entry(&self, size: Option<usize>, position: &str) -> Answer<Setup> {
        let mut setup = self.0.amended("given", "")?;
        size.iter().try_for_each(|size| setup.set("size", &size.to_string()))?;
        Ok(Self(setup.amended("given", position)?))
    }

    #[wasm_bindgen(js_name = forAnotherSolution)]
    pub fn for_another_solution(&self, solved: &str) -> Answer<Setup> {
        Ok(Self(self.0.for_another_solution(&self.0.parse(solved)?)?))
    }

    /// The latest solution that its run passes over.
    #[wasm_bindgen(getter, js_name = lastSolution)]
    pub fn last_solution(&self) -> Option<String> {
        self.0.last_solution().map(|position| position.to_string())
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict")]
    pub fn check(&self, position: &str) -> Answer {
        to_js(&self.0.check(&self.0.parse(position)?))
    }

    #[wasm_bindgen(unchecked_return_type = "Layer[]")]
    pub fn layers(&self, position: &str) -> Answer {
        to_js(&self.0.layers(&self.0.parse(position)?))
    }

    pub fn write(&self, position: &str, format: &str) -> Answer<String> {
        Ok(self.0.write(&self.0.parse(position)?, self.0.format(format)?)?)
    }

    /// The task of a challenge on the given position. Throws where that makes none.
    pub fn challenge(&self) -> Answer<Setup> {
        Ok(Self(challenge::on(&self.0)?))
    }

    /// What is on the board of this challenge after a change from `position` to `proposed`.
    #[wasm_bindgen(js_name = afterChallengeMove)]
    pub fn after_challenge_move(&self, position: &str, proposed: &Setup) -> Answer<String> {
        Ok(challenge::after_move(&self.0, &self.0.parse(position)?, &proposed.0)?.to_string())
    }

    /// A puzzle that is not played by hand has no piece to miss.
    #[wasm_bindgen(js_name = missingPiece)]
    pub fn missing_piece(&self, position: &str) -> Option<String> {
        challenge::missing(&self.0, &self.0.parse(position).ok()?).unwrap_or(None)
    }
}
