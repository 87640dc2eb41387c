//! `pegboard check`

use std::fmt::Write;

use serde::Serialize;

use super::args::Source;
use super::input::{Positions, Purpose};
use super::output::{Buffer, link_line, noted, printable_link, reader_has_left};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::words::grouped;
use crate::engine::{Result, Verdict};
use crate::link::Link;

pub fn run(source: &Source, json: bool) -> Result<u8> {
    let Positions { form, notes, count, mut links, .. } = source.positions(&[], Purpose::Check)?;
    let judge = |link: &Link| link.setup.check(link.position());
    let mut link = links.next().expect("there is a position")?;
    // The same file gives the same output.
    link.setup.seed = if link.moment.shown.is_none() { 1 } else { link.setup.seed };
    let (first, address) = (judge(&link), printable_link(&link).filter(|_| count == 1));
    // The verdicts on a large file can take far more room than the file, so they are not kept.
    let mut output = Buffer::starting_with(match (json, count) {
        (true, _) => json_up_to_boards(&first, &form, &notes, address.as_deref()),
        (false, 1) => link.setup.draw(link.position()) + "\n",
        (false, _) => String::new(),
    });
    let others = links.map(|link| link.map(|link| judge(&link)));
    let (mut valid, mut complete) = (0, 0);
    for (number, verdict) in (1..).zip([Ok(first)].into_iter().chain(others)) {
        let verdict: Verdict = verdict?;
        valid += usize::from(verdict.valid);
        complete += usize::from(verdict.complete);
        output.push(&match (json, number) {
            (true, 1) => as_json(&verdict),
            (true, _) => format!(",{}", as_json(&verdict)),
            (false, _) if count == 1 => in_words(&verdict),
            (false, _) => format!("{}. {}", grouped(number), in_words(&verdict)),
        })?;
        if reader_has_left() {
            return Ok(if valid == number { ANSWERED } else { STOPPED_OR_INVALID });
        }
    }

    let (noted, link) = (noted(&notes, ""), link_line(address.as_deref()));
    output.push(&match [count, valid, complete].map(grouped) {
        _ if json => "]}\n".into(),
        _ if count == 1 => format!("{noted}{link}Read as {form}.\n"),
        [count, valid, complete] => {
            format!("{noted}Read as {form}: {count} positions, {valid} valid, {complete} solved.\n")
        }
    })?;
    output.flush()?;
    Ok(if valid == count { ANSWERED } else { STOPPED_OR_INVALID })
}

fn json_up_to_boards(first: &Verdict, form: &str, notes: &[String], link: Option<&str>) -> String {
    let (form, notes, first) = (as_json(&form), as_json(&notes), as_json(first));
    let keys = first.strip_suffix('}').expect("a verdict is an object");
    format!(r#"{keys},"form":{form},"notes":{notes},"link":{},"boards":["#, as_json(&link))
}

fn as_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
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
