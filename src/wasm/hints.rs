//! Hints, for the page. `hint` searches, so only a worker calls it.

use wasm_bindgen::prelude::*;

use super::link::Link;
use super::{Answer, Setup, milliseconds, to_js};
use crate::engine::{Deadline, HINT_MILLISECONDS};
use crate::link::{self, Mode};

#[wasm_bindgen]
impl Setup {
    /// Nothing, where the puzzle gives no hints at all.
    #[wasm_bindgen(getter, js_name = gentleHints)]
    pub fn gentle_hints(&self) -> Option<Vec<String>> {
        Some(self.0.gentle_hints()?.iter().map(|&hint| hint.into()).collect())
    }

    #[wasm_bindgen(js_name = isStuck)]
    pub fn is_stuck(&self, position: &str) -> Answer<bool> {
        Ok(self.0.is_stuck(&self.0.parse(position)?))
    }

    /// What to try after solving this.
    #[wasm_bindgen(getter, js_name = nextSize)]
    pub fn next_size(&self) -> Option<Setup> {
        self.0.next_size().map(Setup)
    }
}

#[wasm_bindgen]
impl Link {
    /// `known` is the solution of an earlier hint for the same rules.
    #[wasm_bindgen(unchecked_return_type = "Hint")]
    pub fn hint(&self, position: &str, known: Option<String>) -> Answer {
        let link::Link { setup, mode, .. } = &self.inner;
        let known = known.and_then(|known| setup.parse(&known).ok());
        let deadline = Deadline::after(HINT_MILLISECONDS, milliseconds);
        to_js(&setup.hint(
            &setup.parse(position)?,
            mode.is_challenge(),
            known.as_ref(),
            deadline,
        )?)
    }

    /// In a challenge that allows hints, how many have been used.
    #[wasm_bindgen(getter, js_name = hintsUsed)]
    pub fn hints_used(&self) -> Option<u32> {
        self.inner.mode.hints_used(&self.inner.setup)
    }

    /// The challenge with so many hints used or, without a number, with none allowed.
    #[wasm_bindgen(js_name = withHints)]
    pub fn with_hints(&self, used: Option<u32>) -> Link {
        let mode = Mode::challenge(&self.inner.setup, used);
        link::Link { mode, ..self.inner.clone() }.into()
    }
}
