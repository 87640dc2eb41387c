//! Looking for another solution. The setting `other-than` holds those that no longer count.

use crate::engine::error::{Error, Result};
use crate::engine::settings::{Kind, Setting};
use crate::engine::setup::Setup;
use crate::engine::words::grouped;

pub const OTHER_THAN: Setting = Setting {
    name: "other-than",
    label: "Other than",
    kind: Kind::Hidden,
    default: "",
    help: "Solutions that do not count, written as in a link and parted by semicolons.",
};

const MOST_SEEN: usize = 1000;

/// The solutions that a run must pass over, each as `read` gives it.
pub fn seen<T>(setup: &Setup, read: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let texts = texts(setup)?.into_iter();
    texts.map(|text| read(text).map_err(|error| error.within(OTHER_THAN.name))).collect()
}

/// Adds a solution to those that were seen.
pub fn add(setup: &mut Setup, solved: &str) -> Result<()> {
    make_room(setup, solved);
    let mut seen = texts(setup)?;
    seen.retain(|&text| text != solved);
    seen.push(solved);
    setup.set(OTHER_THAN.name, &seen.join(";"))?;
    texts(setup).map(drop)
}

/// Clears a board that was solved wholly by hand, as it leaves no room for another solution.
pub fn make_room(setup: &mut Setup, solved: &str) {
    if setup.given == solved {
        setup.given.clear();
    }
}

fn texts(setup: &Setup) -> Result<Vec<&str>> {
    let texts = setup.settings.text(OTHER_THAN.name).split_terminator(';');
    let texts: Vec<&str> = texts.take(MOST_SEEN + 1).collect();
    if texts.len() > MOST_SEEN {
        let limit = grouped(MOST_SEEN);
        return Err(Error::new(format!("at most {limit} solutions can be stepped through")));
    }
    Ok(texts)
}
