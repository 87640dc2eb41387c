//! Numbers in links, files and pasted text.

use itertools::Itertools;

use super::Numbers;
use crate::engine::words::{counted, quoted};
use crate::engine::{Entry, Error, Hints, Reading, Result, check_line_count};
use crate::read::grid::are_spelled_out;
use crate::read::json;
use crate::read::line::{Kind, Line};
use crate::read::lists::{OPENING, is_break};
use crate::read::span::Span;
use crate::read::table::{columns_named, lines};

const MOST_IN_A_POSITION: usize = 8;

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn position(length: usize, text: &str) -> Result<Numbers> {
    let numbers = text.split(',').map(str::trim).filter(|number| !number.is_empty());
    let numbers: Vec<&str> = numbers.take(MOST_IN_A_POSITION + 1).collect();
    if numbers.len() > MOST_IN_A_POSITION {
        return Err(Error::new(format!("a position lists at most {MOST_IN_A_POSITION} numbers")));
    }
    match numbers.iter().find(|number| !is_number(number) || number.len() != length) {
        Some(bad) => Err(Error::new(format!(
            "{} is not a number of {}",
            quoted(bad),
            counted(length, "digit")
        ))),
        None => Ok(Numbers(numbers.into_iter().map(String::from).collect())),
    }
}

/// A number on each line.
pub fn file(text: &str, longest: usize, hints: Hints) -> Result<Reading<Numbers>> {
    check_line_count(text, |line| line.trim().starts_with(char::is_numeric).then_some(1))?;
    let mut reading = Reading::new("digits", Vec::new());
    let mut note = None;
    let mut entry = |line: Line| {
        let number = joined(&line)?;
        // A table's columns are surely digits, unless they are just two, such as a place and its value.
        let is_joined = match line.kind {
            Kind::Plain => line.words().filter(|it| is_number(it)).nth(1).is_some(),
            _ => line.fields.len() == 2,
        };
        if is_joined {
            note.get_or_insert_with(|| {
                format!("{} was read as one number.", quoted(line.span.text))
            });
        }
        if number.len() > longest {
            let digits = counted(number.len(), "digit");
            let why = format!("{} has {digits}, and the limit is {longest}", quoted(&number));
            return Err(line.span.error_on_line(why));
        }
        let size = hints.expect_size(number.len(), line.span.line)?;
        Ok(Entry { size, position: Numbers(vec![number]) })
    };
    let text = json::unwrapped(text, &["position"]);
    for line in lines(&text, |names| columns_named(names, &[&["number", "value"]])) {
        match line {
            Ok(line)
                if matches!(line.kind, Kind::Comment | Kind::Heading)
                    || line.words().next().is_none() => {}
            Ok(line) if line.is_prose() && !line.span.text.starts_with(char::is_numeric) => {
                line.skip(&mut reading.titles)
            }
            line => reading.add(line.and_then(&mut entry), hints)?,
        }
    }
    reading.notes.extend(note);
    reading.finish("it holds no number; write one on a line of its own")
}

/// The digits of one number, which may be written singly or in thousands.
fn joined(line: &Line) -> Result<String> {
    const MOST_GROUPS: usize = 100;
    let span = match line.fields[..] {
        [field] if line.kind == Kind::Record => field,
        _ => line.span.trimmed(is_break),
    };
    let mut inner = line.fields.iter().skip_while(|it| it.is_empty()).tuple_windows();
    if let Some((gap, _)) = inner.find(|(field, next)| field.is_empty() && !next.is_empty()) {
        return Err(gap.error("this is an empty field where a digit belongs"));
    }
    let words: Vec<Span> = match line.kind {
        Kind::Record => line.fields.iter().flat_map(|field| field.words(is_break)).collect(),
        _ => span.words(|c| is_break(c) && !":|".contains(c)).take(MOST_GROUPS).collect(),
    };
    let are_spelled_out = are_spelled_out(&words);
    let digits = |word: &Span| match word.text {
        _ if are_spelled_out => word.whole().map(|digit| digit.to_string()),
        text if is_number(text) => Ok(text.into()),
        _ => Err(word.is("not made of the digits 0 to 9")),
    };
    let groups: Vec<String> = words.iter().map(digits).try_collect()?;
    let is_listed = span.text.contains(", ")
        || span.text.contains([';', '\t', '"'])
        || line.span.text.contains(OPENING);
    match &groups[..] {
        [first, rest @ ..]
            if rest.is_empty()
                || first.len() <= 3 && rest.iter().all(|it| it.len() == 3) && !is_listed
                || groups.iter().all(|group| group.len() == 1) =>
        {
            Ok(groups.concat())
        }
        _ => Err(span.is("perhaps one number and perhaps several; write each on its own line")),
    }
}
