//! Marking a learner's encoding.

use wasm_bindgen::prelude::*;

use super::{Answer, Setup, plain_text, to_js};
use crate::puzzles::exercise_of;
use crate::sat::exercise::mark::MOST_STEPS;

/// Against one rule by its name, or else the whole puzzle. It may take seconds.
#[wasm_bindgen(js_name = markEncoding, unchecked_return_type = "Marking")]
pub fn mark_encoding(setup: &Setup, text: &str, rule: Option<String>) -> Answer {
    to_js(&exercise_of(&setup.0)?.mark(&plain_text(text)?, rule.as_deref(), MOST_STEPS)?)
}
