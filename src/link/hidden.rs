//! The parts of the page that an embedded view leaves out: the key `hide`.

use serde::Serialize;

use crate::engine::error::Result;
use crate::engine::words::pick;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct PagePart {
    name: &'static str,
    title: &'static str,
}

const fn part(name: &'static str, title: &'static str) -> PagePart {
    PagePart { name, title }
}

/// Links hold these names, so none may ever be taken away.
pub const PARTS: [PagePart; 14] = [
    part("puzzles", "Other puzzles"),
    part("lessons", "Lessons"),
    part("compare", "Compare"),
    part("share", "Present, Share"),
    part("goal", "Title and goal"),
    part("size", "Size"),
    part("solver", "Solver"),
    part("player", "Player"),
    part("speed", "Speed"),
    part("examples", "Examples"),
    part("settings", "Settings"),
    part("files", "Open and save"),
    part("tools", "Board tools"),
    part("details", "Counts, panels"),
];

/// Names with commas between them, each once and in the order of [`PARTS`].
pub fn tidy(text: &str) -> Result<String> {
    let names = PARTS.map(|part| part.name);
    let typed = text.split(',').map(str::trim).filter(|name| !name.is_empty());
    let chosen: Vec<&str> =
        typed.map(|name| pick("part", name, names, |name| name)).collect::<Result<_>>()?;
    Ok(names.into_iter().filter(|name| chosen.contains(name)).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_of_a_set_of_parts_becomes_the_same() {
        assert_eq!(tidy("files, puzzles,,files,").unwrap(), "puzzles,files");
        assert_eq!(tidy("").unwrap(), "");
    }

    #[test]
    fn a_mistyped_part_gets_a_suggestion() {
        let message = tidy("size,setings").unwrap_err().to_string();
        assert_eq!(message, "unknown part \"setings\"; did you mean \"settings\"?");
    }
}
