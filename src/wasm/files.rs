//! Positions into the page and out of it. Whatever comes in is decoded here first.

use wasm_bindgen::prelude::*;

use super::link::Link;
use super::{Answer, to_js};
use crate::engine::text::{LARGEST_FILE_BYTES, decode, too_large};
use crate::engine::{Hints, Setup};
use crate::{link, puzzles};

/// The first link that a file stands for, with notes of what else it holds.
#[wasm_bindgen(js_name = linkIn)]
pub fn link_in(bytes: &[u8]) -> Answer<Option<Link>> {
    let (addresses, skipped) = link::found_in(&decode(bytes)?);
    let Some(mut link) = addresses.first().map(|it| Link::open(it)) else { return Ok(None) };
    let others = (addresses.len() > 1).then(|| "Opened the first of several links.".into());
    link.notes.extend(skipped.note().into_iter().chain(others));
    Ok(Some(link))
}

/// Throws for a file that is too large, so that it need not be loaded to find that out.
#[wasm_bindgen(js_name = checkFileSize)]
pub fn check_file_size(bytes: f64) -> Answer<()> {
    if bytes > LARGEST_FILE_BYTES as f64 { Err(too_large().into()) } else { Ok(()) }
}

#[wasm_bindgen(js_name = readFile, unchecked_return_type = "Reading<string>")]
pub fn read_file(puzzle: &str, bytes: &[u8], size: Option<usize>, origin: Option<u8>) -> Answer {
    let blank = Setup::new(puzzles::named(puzzle)?, None, 0)?;
    to_js(&blank.read(&decode(bytes)?, Hints { size, origin, keeps_faults: false })?)
}
