//! `pegboard mark --lesson`, for hand-ins.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde_json::json;

use super::input::bytes;
use super::output::{print, print_json, progress_line};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::engine::words::{counted, grouped, inert, pick};
use crate::engine::{Error, Result};
use crate::lesson::marking::{ClassRow, Grade, Marker};
use crate::lesson::{Lesson, challenge, text_of};
use crate::link;

const BUILT_IN: [(&str, &str); 7] = [
    ("lines", include_str!("../../examples/lessons/1-lines.txt")),
    ("spaces", include_str!("../../examples/lessons/2-spaces.txt")),
    ("outside", include_str!("../../examples/lessons/3-outside.txt")),
    ("twins", include_str!("../../examples/lessons/4-twins.txt")),
    ("clauses", include_str!("../../examples/lessons/5-clauses.txt")),
    ("ladder", include_str!("../../examples/lessons/6-ladder.txt")),
    ("crossing", include_str!("../../examples/lessons/7-crossing.txt")),
];

const KEY: &str = "✓ right   ● answered   ✗ wrong   ? undecided   – missing";

pub fn run(lesson: &str, files: &[PathBuf], json: bool, csv: bool) -> Result<u8> {
    let read = lesson_text(lesson).and_then(|text| Lesson::read(&text));
    let mut marker = Marker::new(read.map_err(|error| error.within(inert(lesson, 80)))?);
    marker.vet().map_err(|error| error.within(inert(lesson, 80)))?;
    let (mut rows, progress) = (Vec::new(), progress_line());
    for (number, file) in (1..).zip(files) {
        progress.set_message(format!("marking file {number} of {}", files.len()));
        let content = bytes(file);
        rows.extend(
            marker.rows(&file.display().to_string(), content.as_deref().map_err(Error::clone)),
        );
    }
    progress.finish_and_clear();
    let complete = rows.iter().filter(|it| !it.steps.is_empty() && it.done == it.of).count();
    if json {
        print_json(&json!({ "lesson": marker.lesson.title, "results": rows }))?;
    } else if csv {
        print(&(marker.csv_header() + &rows.iter().map(|row| &row.csv).join("")))?;
    } else {
        let (complete, all) = (grouped(complete), counted(rows.len(), "hand-in"));
        print(&format!("{}{KEY}\n{complete} of {all} complete.\n", table(&marker.lesson, &rows)))?;
    }
    Ok(if complete == rows.len() { ANSWERED } else { STOPPED_OR_INVALID })
}

fn lesson_text(name: &str) -> Result<String> {
    let path = Path::new(name);
    if path.is_file() || !name.contains('?') && name.contains(['.', '/']) {
        return text_of(&bytes(path)?);
    }
    if !name.contains('?') {
        return Ok(pick("lesson", name, BUILT_IN, |it| it.0)?.1.into());
    }
    let link = link::open(name).strictly()?;
    match &link.lesson {
        Some(place) if place.name.contains('\n') => Ok(place.name.clone()),
        Some(place) if !place.name.contains(['?', '.', '/']) => lesson_text(&place.name),
        None if link.mode.is_challenge() => Ok(challenge::as_lesson(&link)),
        _ => Err(Error::new("this link holds no lesson or challenge; give the lesson's file")),
    }
}

fn table(lesson: &Lesson, rows: &[ClassRow]) -> String {
    let who = |row: &ClassRow| inert(if row.name.is_empty() { &row.file } else { &row.name }, 60);
    let width = rows.iter().map(|row| who(row).chars().count()).max().unwrap_or(0).max(4);
    let numbers = (1..=lesson.steps.len()).map(|number| format!("{number:<3}")).join("");
    let mut lines = vec![format!("{:width$}  {numbers} Done", "Name")];
    for row in rows {
        let cells = row.steps.iter().map(|it| it.parts().map(|part| sign(part.grade)).join(""));
        let cells = cells.map(|cell| format!("{cell:<3}")).join("");
        let marks =
            if cells.is_empty() { cells } else { format!("{cells} {} of {}  ", row.done, row.of) };
        lines.push(format!("{:width$}  {marks}{}", who(row), row.note));
    }
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect()
}

fn sign(grade: Grade) -> char {
    match grade {
        Grade::Right => '✓',
        Grade::Answered => '●',
        Grade::Wrong => '✗',
        Grade::Undecided => '?',
        Grade::Missing => '–',
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_lesson_of_the_page_is_built_in() {
        assert_eq!(std::fs::read_dir("examples/lessons").unwrap().count(), super::BUILT_IN.len());
    }
}
