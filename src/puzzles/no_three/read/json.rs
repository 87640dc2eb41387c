//! JSON objects that hold `points`, at any depth. Plain arrays are read as bracketed pairs.

use serde_json::{Map, Value};

use super::lists::List;
use crate::engine::error::{Error, Result};
use crate::engine::reading::check_entry_count;
use crate::engine::text::real;
use crate::geometry::cell::Cell;

/// A value takes many times its text in memory.
const LARGEST_VALUE_BYTES: usize = 8 << 20;
const TOO_LARGE: &str = "a JSON value may take 8 MB; write each board on a line of its own";

const SIDE_KEYS: [&str; 4] = ["n", "N", "m", "side"];
/// The last two are what `pegboard solve` and `check` print.
const POINT_KEYS: [&str; 4] = ["points", "coordinates", "solution", "position"];

/// `None` where the text is not made of JSON objects.
pub fn lists(text: &str) -> Result<Option<Vec<List>>> {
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
    let mut lists = Vec::new();
    let mut done = 0;
    loop {
        let end = json.floor_char_boundary(done + LARGEST_VALUE_BYTES);
        let mut values = serde_json::Deserializer::from_str(&json[done..end]).into_iter::<Value>();
        let Some(value) = values.next() else { break };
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
        collect(&value, &List { line: skipped + 1, ..List::default() }, &mut lists)?;
        done = json.len() - json[done + values.byte_offset()..].trim_start().len();
    }
    if lists.is_empty() {
        return Err(Error::new("no board found: the JSON has no \"points\""));
    }
    Ok(Some(lists))
}

/// `outer` holds what the enclosing objects state.
fn collect(value: &Value, outer: &List, lists: &mut Vec<List>) -> Result<()> {
    let object = match value {
        Value::Array(items) => {
            return items.iter().try_for_each(|item| collect(item, outer, lists));
        }
        Value::Object(object) => object,
        _ => return Ok(()),
    };
    let mut list = List {
        line: outer.line,
        form: "JSON",
        size: SIDE_KEYS.iter().find_map(|&key| whole(object, key)).or(outer.size),
        origin: whole(object, "origin")
            .filter(|&origin| origin <= 1)
            .map(|origin| origin as u8)
            .or(outer.origin),
        is_from_program: true,
        ..List::default()
    };
    let found_before = lists.len();
    object.values().try_for_each(|inner| collect(inner, &list, lists))?;
    let points = POINT_KEYS.iter().find_map(|&key| object.get(key)?.as_array());
    let Some(points) = points.filter(|_| lists.len() == found_before) else { return Ok(()) };
    for (number, point) in (1..).zip(points) {
        let place = || format!("board {}, point {number}", lists.len() + 1);
        list.pairs.push(pair(point).ok_or_else(|| {
            Error::new("expected a row and a column, as whole numbers").within(place())
        })?);
    }
    // In some files `size` is the side, and in others the number of points.
    list.size = list.size.or(whole(object, "size").filter(|&size| size != list.pairs.len()));
    lists.push(list);
    check_entry_count(lists.len())
}

fn pair(point: &Value) -> Option<Cell> {
    let named = |keys: &[&str]| keys.iter().find_map(|&key| point.get(key));
    let [row, column] = match point.as_array().map(Vec::as_slice) {
        Some([row, column]) => [row, column],
        _ => [named(&["row", "r", "y"])?, named(&["column", "col", "c", "x"])?],
    };
    Some(Cell::new(number(row)? as i32, number(column)? as i32))
}

fn whole(object: &Map<String, Value>, key: &str) -> Option<usize> {
    number(object.get(key)?)
}

fn number(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| real(value.as_str()?.trim()))?;
    (number.fract() == 0.0 && (0.0..1e6).contains(&number)).then_some(number as usize)
}
