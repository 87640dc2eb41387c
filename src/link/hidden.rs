//! The parts of the page that an embedded view leaves out: the key `hide`.

use crate::engine::error::Result;

pub fn tidy(text: &str) -> Result<String> {
    Ok(text.into())
}
