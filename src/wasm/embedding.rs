//! What the page needs to offer an embedded view.

use wasm_bindgen::prelude::*;

use super::{Answer, to_js};
use crate::link::hidden::PARTS;

/// The parts that a link's `hide` can name.
#[wasm_bindgen(js_name = pageParts, unchecked_return_type = "PagePart[]")]
pub fn page_parts() -> Answer {
    to_js(&PARTS.as_slice())
}
