//! What the page needs to offer an embedded view.

use wasm_bindgen::prelude::*;

use super::{Answer, to_js};
use crate::link::{self, hidden};

/// The parts that a link's `hide` can name.
#[wasm_bindgen(js_name = pageParts, unchecked_return_type = "PagePart[]")]
pub fn page_parts() -> Answer {
    to_js(&hidden::PARTS.as_slice())
}

/// A link that the page wrote, with these parts hidden and no others.
#[wasm_bindgen]
pub fn hiding(link: &str, parts: &str) -> Answer<String> {
    let link::Opened { link, mut framing, .. } = link::open(link);
    framing.hide = hidden::tidy(parts)?;
    Ok(framing.around(&link.fragment()))
}
