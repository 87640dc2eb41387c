//! Positions into the page and out of it. Whatever comes in is decoded here first.

use wasm_bindgen::prelude::*;

use super::links::Scene;
use super::{Answer, plain_text, setup_of, to_js};
use crate::engine::reading::{Entry, Hints};
use crate::engine::text::{LARGEST_FILE_BYTES, decode, too_large};
use crate::engine::words::pick;
use crate::link::{self, Link};
use crate::puzzles;

#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(text: &str) -> Answer<Option<String>> {
    Ok(link::found_in(&plain_text(text)?).map(String::from))
}

/// Throws for a file that is too large, so that it need not be loaded to find that out.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Answer<()> {
    if bytes > LARGEST_FILE_BYTES as f64 { Err(too_large().into()) } else { Ok(()) }
}

#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Reading")]
pub fn read_file(puzzle: &str, bytes: &[u8], size: Option<usize>, origin: Option<u8>) -> Answer {
    to_js(&puzzles::named(puzzle)?.read(&decode(bytes)?, Hints { size, origin })?)
}

/// The scene with a position of a file as what the user put there.
#[wasm_bindgen(js_name = withEntry, unchecked_return_type = "Scene")]
pub fn with_entry(link: &str, size: Option<usize>, position: String) -> Answer {
    let cleared = Link::new(setup_of(link)?).amended("given", "")?;
    to_js(&Scene::of(&Link::new(Entry { size, position }.put_into(&cleared.setup)?)))
}

/// The same for the first position in a text.
#[wasm_bindgen(js_name = withText, unchecked_return_type = "Scene")]
pub fn with_text(link: &str, text: &str) -> Answer {
    let reading = setup_of(link)?.puzzle.read(&plain_text(text)?, Hints::default())?;
    let first = reading.entries.into_iter().next();
    let Entry { size, position } = first.ok_or_else(|| JsError::new("the text has no position"))?;
    with_entry(link, size, position)
}

#[wasm_bindgen(js_name = writePosition)]
pub fn write_position(link: &str, position: &str, format: &str) -> Answer<String> {
    let mut setup = setup_of(link)?;
    let format = pick("format", format, setup.puzzle.about().formats, |format| format.name)?;
    if !format.states_the_task() {
        setup.set_given(position)?;
    }
    Ok(setup.puzzle.write(&setup, format)?)
}
