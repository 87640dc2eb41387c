//! `pegboard check`

use std::fmt::Write;

use serde::Serialize;

use super::args::Source;
use super::input::reading_of;
use super::output::{print, print_json};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::Verdict;
use crate::engine::words::grouped;

pub fn run(source: &Source, json: bool) -> Result<u8> {
    let link = source.link(&[])?;
    let setup = link.setup.clone();
    let reading = match source.reading(&setup)? {
        Some(reading) => reading,
        None if link.shown.is_some() || !setup.given.is_empty() => reading_of(link, &setup)?,
        None => return Err(Error::new("check needs a FILE, or a link that holds a position")),
    };
    let count = reading.entries.len();
    // Each verdict becomes text at once, which takes far less memory.
    let mut text = String::new();
    let (mut first, mut valid, mut complete) = (None, 0, 0);
    for (number, entry) in (1..).zip(&reading.entries) {
        let setup = entry.put_into(&setup)?;
        let position = reading.answer.as_ref().unwrap_or(&setup.given);
        let verdict = setup.puzzle.check(&setup, position)?;
        valid += usize::from(verdict.valid);
        complete += usize::from(verdict.complete);
        if json {
            text += if number > 1 { "," } else { "" };
            text += &serde_json::to_string(&verdict).expect("a verdict is plain data");
        } else if count == 1 {
            text = format!("{}\n{}", setup.puzzle.draw(&setup, position)?, in_words(&verdict));
        } else {
            text += &format!("{}. {}", grouped(number), in_words(&verdict));
        }
        first.get_or_insert(verdict);
    }

    if json {
        #[derive(Serialize)]
        struct Report<'a> {
            #[serde(flatten)]
            first: Option<Verdict>,
            form: &'a str,
            notes: &'a [String],
            boards: Box<serde_json::value::RawValue>,
        }
        let boards =
            serde_json::value::RawValue::from_string(format!("[{text}]")).expect("valid JSON");
        print_json(&Report { first, form: &reading.form, notes: &reading.notes, boards })?;
    } else {
        let tally = match [count, valid, complete].map(grouped) {
            _ if count == 1 => String::new(),
            [count, valid, complete] => {
                format!(": {count} positions, {valid} valid, {complete} solved")
            }
        };
        print(&format!("{text}Read as {}{tally}.\n", reading.form))?;
    }
    Ok(if valid == count { ANSWERED } else { STOPPED_OR_INVALID })
}

fn in_words(verdict: &Verdict) -> String {
    let word = match (verdict.complete, verdict.valid) {
        (true, _) => "Solved",
        (false, true) => "Valid, but not solved",
        (false, false) => "Not valid",
    };
    let mut text = format!("{word}: {}\n", verdict.summary);
    for problem in verdict.problems.iter().filter(|problem| !verdict.summary.contains(*problem)) {
        let _ = writeln!(text, "  {problem}");
    }
    text
}
