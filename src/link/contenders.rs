//! Who takes part in a race or an experiment: the keys `vs` and `trials`.

use crate::engine::error::Result;
use crate::engine::setup::Setup;

pub fn tidy_vs(_setup: &Setup, text: &str) -> Result<String> {
    Ok(text.into())
}

pub fn tidy_trials(text: &str) -> Result<String> {
    Ok(text.into())
}
