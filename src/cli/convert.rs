//! `pegboard convert`

use super::ANSWERED;
use super::args::Source;
use super::input::{Positions, Purpose};
use super::output::{Buffer, reader_has_left, warn};
use crate::engine::words::grouped;
use crate::engine::{Format, Result};
use crate::link::Link;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,
    /// One of the puzzle's formats, which `list` shows
    #[arg(long, value_name = "FORMAT")]
    to: String,
}

pub fn run(arguments: &Convert, json: bool) -> Result<u8> {
    let Positions { mut notes, count: held, mut links, .. } =
        arguments.source.positions(&[], Purpose::Run)?;
    let first = links.next().expect("there is a position")?;
    let format = first.setup.format(&arguments.to)?;
    let count = if format.holds_many { held } else { 1 };
    if count < held {
        let note = format!("the file holds {} positions; writing the first", grouped(held));
        warn(&note);
        notes.push(note);
    }
    let write = |(number, link): (usize, Result<Link>)| {
        let text = link.and_then(|link| link.setup.write(link.position(), format));
        text.map_err(|it| if held > 1 { it.within(format!("position {number}")) } else { it })
    };
    let links = [Ok(first)].into_iter().chain(links);
    print_all((1..=count).zip(links).map(write), format, &notes, json)
}

/// A short file can hold many large boards, so the result is never kept whole.
fn print_all(
    texts: impl IntoIterator<Item = Result<String>>,
    format: &Format,
    notes: &[String],
    json: bool,
) -> Result<u8> {
    let mut output = Buffer::starting_with(match json {
        true => {
            format!(r#"{{"format":"{}","notes":{},"text":""#, format.name, serde_json::json!(notes))
        }
        false => String::new(),
    });
    for text in texts.into_iter().take_while(|_| !reader_has_left()) {
        output.push(&if json { escaped_for_json(text?) } else { text? })?;
    }
    output.push(if json { "\"}\n" } else { "" })?;
    output.flush()?;
    Ok(ANSWERED)
}

fn escaped_for_json(text: String) -> String {
    let in_quotes = serde_json::Value::String(text).to_string();
    in_quotes[1..in_quotes.len() - 1].into()
}
