//! Listing and marking a learner's encoding. Either may take seconds, so only workers have them.

use wasm_bindgen::prelude::*;

use super::{Answer, Setup, plain_text, to_js};
use crate::engine::text::decode;
use crate::puzzles::exercise_of;
use crate::sat::exercise::mark::MOST_STEPS;
use crate::sat::exercise::outline::Outline;
use crate::sat::exercise::{Layout, answer};

/// Against one rule by its name, or else the whole puzzle.
#[wasm_bindgen(js_name = markEncoding, unchecked_return_type = "Marking")]
pub fn mark_encoding(setup: &Setup, text: &str, rule: Option<String>) -> Answer {
    to_js(&exercise_of(&setup.0)?.mark(&plain_text(text)?, rule.as_deref(), MOST_STEPS)?)
}

/// The name and the title of each rule that can be marked alone.
#[wasm_bindgen(js_name = rulesToEncode, unchecked_return_type = "[string, string][]")]
pub fn rules_to_encode(setup: &Setup) -> Answer {
    let exercise = exercise_of(&setup.0)?;
    let rules = (exercise.rules)(Layout { size: 4, ..exercise.board });
    to_js(&Vec::from_iter(rules.iter().map(|rule| [rule.name, rule.title])))
}

/// A text of the editor, read for the setup's board if the puzzle can be encoded.
#[wasm_bindgen]
pub struct Listing(crate::engine::Result<answer::Answer>);

#[wasm_bindgen]
impl Listing {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, text: &str) -> Listing {
        Self(decode(text.as_bytes()).and_then(|text| match exercise_of(&setup.0) {
            Ok(exercise) => exercise.read(&text),
            Err(_) => answer::Answer::read_without_board(&text),
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> Answer {
        to_js(&match &self.0 {
            Ok(answer) => answer.outline(),
            Err(error) => Outline { error: Some(error.to_string()), ..Outline::default() },
        })
    }

    #[wasm_bindgen(unchecked_return_type = "ListedClause[]")]
    pub fn page(&self, entry: usize, skipped: usize, count: usize) -> Answer {
        to_js(&self.0.as_ref().map_err(Clone::clone)?.page(entry, skipped, count))
    }
}
