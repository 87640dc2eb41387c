//! A formula as it was read, for the editor's view.

use wasm_bindgen::prelude::*;

use crate::engine::words::counted;
use crate::puzzles::sat::problem::{Problem, or_example};
use crate::puzzles::sat::{Assignment, picture};
use crate::wasm::{Answer, to_js};

/// The text that a setup's `given` stands for.
#[wasm_bindgen(js_name = satText)]
pub fn sat_text(given: &str) -> String {
    or_example(given).into()
}

#[wasm_bindgen]
pub struct SatProblem(Problem);

#[wasm_bindgen]
impl SatProblem {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Answer<SatProblem> {
        Ok(Self(Problem::read(text)?))
    }

    #[wasm_bindgen(getter)]
    pub fn notes(&self) -> Vec<String> {
        self.0.notes.to_vec()
    }

    #[wasm_bindgen(getter, js_name = asRead)]
    pub fn as_read(&self) -> Vec<String> {
        self.0.as_read()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> String {
        counted(self.0.cnf.len(), "clause")
    }

    /// The number of the first clause of each page, from 0.
    #[wasm_bindgen(getter)]
    pub fn pages(&self) -> Vec<usize> {
        (0..self.0.cnf.len()).step_by(picture::CLAUSES_PER_PAGE).collect()
    }

    /// The clauses from `first` on, under the values of `position` if it has any.
    #[wasm_bindgen(unchecked_return_type = "Layer[]")]
    pub fn layers(&self, position: &str, first: usize) -> Answer {
        to_js(&picture::at_rest(&self.0, Assignment::from_link(position).as_ref(), first))
    }

    #[wasm_bindgen(unchecked_return_type = "Layer | undefined")]
    pub fn answer(&self, position: &str) -> Answer {
        to_js(&Assignment::from_link(position).map(|values| picture::answer(&self.0, &values)))
    }
}
