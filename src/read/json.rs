//! JSON objects that hold a position under a known key, at any depth. Plain arrays are lists.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::Value;

use crate::engine::text::real;
use crate::engine::{Error, Result, check_entry_count};

/// A value takes many times its text in memory.
const LARGEST_VALUE_BYTES: usize = 8 << 20;
const TOO_LARGE: &str = "a JSON value may take 8 MB; write each board on a line of its own";

/// What the objects around a position state.
#[derive(Clone, Copy, Default)]
pub struct Stated {
    pub line: u32,
    pub side: Option<usize>,
    /// In some files this is the side, and in others the number of points.
    pub size: Option<usize>,
    pub origin: Option<u8>,
}

/// Hands on the value of the first of `keys` in each innermost object that has one. Gives the lines
/// above the JSON, or `None` where the text is not made of JSON objects.
pub fn each_position<'a>(
    text: &'a str,
    keys: &[&str],
    mut take: impl FnMut(&Value, Stated) -> Result<()>,
) -> Result<Option<&'a str>> {
    let opens_object = |at: usize| {
        let rest = text[at..].trim_start_matches(|c: char| c.is_whitespace() || c == '[');
        rest.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
    };
    // A title may stand above it, and a Markdown fence around it.
    let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let Some((skipped, start)) = line_starts.take(20).enumerate().find(|&(_, at)| opens_object(at))
    else {
        return Ok(None);
    };
    let json = text[start..].split("\n```").next().unwrap_or("");
    let (mut done, mut count) = (0, 0);
    loop {
        let end = json.floor_char_boundary(done + LARGEST_VALUE_BYTES);
        let mut values = serde_json::Deserializer::from_str(&json[done..end]).into_iter::<Value>();
        let Some(value) = values.next() else { return Ok(Some(&text[..start])) };
        let value = value.map_err(|error| {
            let why = match error.is_eof() {
                true if end < json.len() => TOO_LARGE,
                true => "the JSON is cut off",
                false => "this is not valid JSON",
            };
            let line = skipped + json[..done].matches('\n').count() + error.line();
            let indent = json[..done].rsplit('\n').next().filter(|_| error.line() == 1);
            Error::at(line, indent.map_or(0, str::len) + error.column(), why)
        })?;
        let mut found = Vec::new();
        let stated = Stated { line: skipped as u32 + 1, ..Stated::default() };
        collect(&value, keys, stated, &mut found);
        // A list that stands alone needs no known key.
        let lone = value.as_object().map_or(Some(&value), |it| it.values().exactly_one().ok());
        found.extend(lone.filter(|it| it.is_array() && found.is_empty()).map(|it| (it, stated)));
        count += found.len();
        check_entry_count(count)?;
        found.into_iter().try_for_each(|(position, stated)| take(position, stated))?;
        done = json.len() - json[done + values.byte_offset()..].trim_start().len();
    }
}

/// Each position on a line of its own, where the text is JSON that has some. The titles stay.
pub fn unwrapped<'a>(text: &'a str, keys: &[&str]) -> Cow<'a, str> {
    let mut lines = Vec::new();
    let above = each_position(text, keys, |position, _| {
        lines.push(position.to_string());
        Ok(())
    });
    match above {
        Ok(Some(above)) if !lines.is_empty() => {
            format!("{above}{}", lines.iter().join("\n")).into()
        }
        _ => text.into(),
    }
}

fn collect<'a>(
    value: &'a Value,
    keys: &[&str],
    outer: Stated,
    found: &mut Vec<(&'a Value, Stated)>,
) {
    let Value::Object(object) = value else {
        return value
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|it| collect(it, keys, outer, found));
    };
    let stated = Stated {
        side: ["n", "N", "m", "side"].iter().find_map(|&key| whole(&value[key])).or(outer.side),
        size: whole(&value["size"]),
        origin: whole(&value["origin"]).filter(|&it| it <= 1).map(|it| it as u8).or(outer.origin),
        ..outer
    };
    let found_before = found.len();
    object.values().for_each(|inner| collect(inner, keys, stated, found));
    let position = keys.iter().map(|&key| &value[key]).find(|it| it.is_array() || it.is_string());
    found.extend(position.filter(|_| found.len() == found_before).map(|it| (it, stated)));
}

pub fn whole(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| real(value.as_str()?.trim()))?;
    (number.fract() == 0.0 && (0.0..1e6).contains(&number)).then_some(number as usize)
}
