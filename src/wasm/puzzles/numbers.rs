//! The rules of the number puzzles, for their views.

use wasm_bindgen::prelude::*;

use crate::engine::{Hints, Puzzle};
use crate::puzzles::numbers::{NumberPuzzle, explain};
use crate::wasm::{Answer, Setup, plain_text, to_js};

#[wasm_bindgen(js_name = digitTable, unchecked_return_type = "DigitTable")]
pub fn digit_table(setup: &Setup, position: &str) -> Answer {
    let rule = setup.0.instance::<NumberPuzzle>().rules;
    to_js(&explain::table(&rule, &NumberPuzzle::parse(&rule, position)?))
}

/// The setup with the first number in a text as the given one.
#[wasm_bindgen(js_name = withNumber)]
pub fn with_number(setup: &Setup, text: &str) -> Answer<Setup> {
    let rule = setup.0.instance::<NumberPuzzle>().rules;
    let entry = &NumberPuzzle::read(&rule, &plain_text(text)?, Hints::default())?.entries[0];
    setup.with_entry(entry.size, &entry.position.to_string())
}
