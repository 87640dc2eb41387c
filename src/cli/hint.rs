//! `pegboard hint`

use serde_json::json;

use super::args::Source;
use super::input::Purpose;
use super::output::{milliseconds, noted, print, print_json, printable_link, warn};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::words::grouped;
use crate::engine::{Deadline, Error, HINT_MILLISECONDS, Hint, Notes, Result};
use crate::lesson::challenge;
use crate::link::{Link, Mode, Moment};

pub fn run(source: &Source, json: bool) -> Result<u8> {
    let (link, notes) = board_of(source)?;
    let is_challenge = link.mode.is_challenge();
    if is_challenge && let Some(missing) = challenge::missing(&link.setup, link.position())? {
        return Err(Error::new(missing));
    }
    let deadline = Deadline::after(HINT_MILLISECONDS, milliseconds);
    let Hint { completable, add, remove, minimal, degrees, next, .. } =
        link.setup.hint(link.position(), is_challenge, None, deadline)?;
    let degrees: Vec<String> = degrees.into_iter().map(|degree| degree.text).collect();
    let next = next.and_then(|next| {
        let setup = link.setup.amended("given", &next.given.to_string()).ok()?;
        let shown = Some(next.shown).filter(|shown| *shown != setup.given);
        let moment = Moment { shown, ..Moment::start_of(&setup) };
        printable_link(&Link { setup, moment, ..link.clone() })
    });
    if json {
        print_json(&json!({
            "completable": completable, "add": add, "remove": remove, "minimal": minimal,
            "why": degrees.join(" "), "degrees": degrees, "next": next, "notes": notes,
        }))?;
    } else {
        let noted = noted(&notes, "");
        let next =
            next.map(|link| format!("The board after that:\nLink: {link}\n")).unwrap_or_default();
        print(&format!(
            "{}\n{}\n{noted}{next}",
            link.setup.draw(link.position()),
            degrees.join("\n")
        ))?;
    }
    Ok(if completable.is_some() { ANSWERED } else { STOPPED_OR_INVALID })
}

/// After a challenge's link, a file holds the work on it.
fn board_of(source: &Source) -> Result<(Link, Notes)> {
    let mut positions = source.positions(&[], Purpose::Hint)?;
    if positions.count > 1 {
        let note =
            format!("the file holds {} positions; using the first", grouped(positions.count));
        warn(&note);
        positions.notes.push(note);
    }
    let mut link = positions.links.next().expect("there is a position")?;
    let task = crate::link::open(&source.puzzle).link;
    if source.file.is_some() && task.mode.is_challenge() {
        if let Some(change) = challenge::changed_rule(&task.setup, &link.setup) {
            return Err(Error::new(change));
        }
        let moment = Moment { shown: Some(link.position().clone()), ..task.moment };
        link = Link { moment, ..task };
    }
    // The same board gives the same output.
    link.setup.seed = 1;
    link.mode = if link.mode.is_challenge() { link.mode } else { Mode::Play };
    Ok((link, positions.notes))
}
