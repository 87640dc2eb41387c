//! `pegboard convert`

use super::ANSWERED;
use super::args::Source;
use super::output::{print, print_json, warn};
use crate::engine::error::Result;
use crate::engine::reading::Entry;
use crate::engine::words::{grouped, pick};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    /// One of the puzzle's formats, which `list` shows
    #[arg(long, value_name = "FORMAT")]
    to: String,
}

pub fn run(arguments: &Convert, json: bool) -> Result<u8> {
    let link = arguments.source.link(&[])?;
    let mut setup = link.setup;
    let puzzle = setup.puzzle;
    let format = pick("format", &arguments.to, puzzle.about().formats, |format| format.name)?;
    let text = match arguments.source.reading(&setup)? {
        Some(reading) => {
            let count = if puzzle.holds_many(format) { reading.entries.len() } else { 1 };
            if count < reading.entries.len() {
                warn(&format!(
                    "the file holds {} positions; writing the first",
                    grouped(reading.entries.len())
                ));
            }
            let write = |entry: &Entry| puzzle.write(&entry.put_into(&setup)?, format);
            reading.entries[..count].iter().map(write).collect::<Result<String>>()?
        }
        None => {
            setup.given = link.shown.filter(|_| !format.states_the_task()).unwrap_or(setup.given);
            puzzle.write(&setup, format)?
        }
    };
    if json {
        print_json(&serde_json::json!({ "format": format.name, "text": text }))
    } else {
        print(&text)
    }?;
    Ok(ANSWERED)
}
