//! `pegboard mark`, for encodings.

use std::path::{Path, PathBuf};

use clap::Args;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::args::Source;
use super::input::bytes;
use super::output::{print, print_json};
use super::{ANSWERED, STOPPED_OR_INVALID};
use crate::compare::csv_field;
use crate::engine::text::decode;
use crate::engine::words::{counted, grouped, inert};
use crate::engine::{Error, Result, Setup};
use crate::link;
use crate::puzzles::exercise_of;
use crate::sat::exercise::mark::{Fault, MOST_STEPS, Marking};
use crate::sat::formula;

#[derive(Args)]
pub struct Mark {
    /// queens, sudoku or no-three, or a link to one with its clues. With --lesson, leave it out
    puzzle: String,
    /// The answers, or folders of them
    #[arg(required_unless_present = "lesson", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The side of the board [default: the link's, or the n of each answer]
    #[arg(long, value_name = "N")]
    size: Option<String>,
    /// Mark against one family of clauses, such as rising or fill-rows
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// Mark hand-ins against this lesson: its file, the name of one of ours, or a link to a lesson or a challenge
    #[arg(long, value_name = "LESSON", conflicts_with_all = ["size", "rule"])]
    lesson: Option<String>,
    /// Print a table for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Serialize)]
struct Row {
    file: String,
    size: Option<usize>,
    right: Option<bool>,
    fault: Option<Fault>,
    position: Option<Value>,
    why: String,
    notes: Vec<String>,
    #[serde(skip)]
    drawn: Option<String>,
    #[serde(skip)]
    written: Option<String>,
}

pub fn run(arguments: &Mark, json: bool) -> Result<u8> {
    let Mark { puzzle, size, csv, .. } = arguments;
    if let Some(lesson) = &arguments.lesson {
        let paths = [&[puzzle.into()], &arguments.files[..]].concat();
        return super::hand_ins::run(lesson, &files_in(&paths), json, *csv);
    }
    let (puzzle, size) = (puzzle.clone(), size.clone());
    let source = Source { puzzle, file: None, size, set: Vec::new(), origin: None };
    let setup = source.run(&[])?.link.setup;
    exercise_of(&setup)?;
    let mut rows = Vec::new();
    for file in files_in(&arguments.files) {
        rows.push(arguments.row(&file, &setup)?);
        if !json && !csv {
            print(&rows[rows.len() - 1].in_words())?;
        }
    }
    let right = rows.iter().filter(|row| row.right == Some(true)).count();
    match (json, csv) {
        (true, _) => print_json(&json!({ "results": rows })),
        (_, true) => print(&as_csv(&rows)),
        _ => print(&format!("{} of {} right.\n", grouped(right), counted(rows.len(), "answer"))),
    }?;
    Ok(if right == rows.len() { ANSWERED } else { STOPPED_OR_INVALID })
}

/// A folder stands for all that lies in it and is not hidden. An empty one stands for itself.
pub fn files_in(paths: &[PathBuf]) -> Vec<PathBuf> {
    let within = |path: &PathBuf| {
        let entries = walkdir::WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        let shown = entries.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
        let files = shown.flatten().filter(|it| !it.file_type().is_dir());
        let files: Vec<PathBuf> = files.map(walkdir::DirEntry::into_path).collect();
        if files.is_empty() { vec![path.clone()] } else { files }
    };
    paths.iter().flat_map(within).collect()
}

pub fn read_answer(file: &Path) -> Result<String> {
    let text = bytes(file).and_then(|bytes| decode(&bytes));
    let text = text
        .and_then(|it| if it.trim().is_empty() { Err(Error::new("it is empty")) } else { Ok(it) });
    text.map_err(|error| error.within(file.display()))
}

impl Mark {
    fn row(&self, file: &Path, setup: &Setup) -> Result<Row> {
        let read = read_answer(file).and_then(|text| Ok((self.sized(setup, &text)?, text)));
        let (setup, Marking { right, fault, why, position, notes, .. }) = match &read {
            Ok((setup, text)) => {
                (setup, exercise_of(setup)?.mark(text, self.rule.as_deref(), MOST_STEPS)?)
            }
            Err(error) => (setup, Marking::unreadable(error)),
        };
        Ok(Row {
            file: file.display().to_string(),
            size: setup.settings.size(),
            right,
            fault,
            position: position.as_ref().map(|it| setup.check(it).position),
            why,
            notes,
            drawn: position.as_ref().map(|it| setup.draw(it)),
            written: position.map(|it| it.to_string()),
        })
    }

    /// An answer's `n = 6` gives the size, unless the command has.
    fn sized(&self, setup: &Setup, text: &str) -> Result<Setup> {
        let in_link =
            link::open(&self.puzzle).pairs.iter().any(|(key, _)| key == "size" || key == "given");
        match formula::side_in(text).filter(|_| self.size.is_none() && !in_link) {
            Some(side) => setup.amended("size", &side.to_string()).map_err(|it| it.within("n")),
            None => Ok(setup.clone()),
        }
    }
}

impl Row {
    fn in_words(&self) -> String {
        let size = self.size.unwrap_or(0);
        let below = self
            .notes
            .iter()
            .map(String::as_str)
            .chain(self.drawn.iter().flat_map(|it| it.lines()));
        let below: String = below.map(|line| format!("    {line}\n")).collect();
        format!("{}, on {size}×{size}\n    {}\n{below}", inert(&self.file, 500), self.why)
    }
}

fn as_csv(rows: &[Row]) -> String {
    let field = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => csv_field(text),
        other => other.to_string(),
    };
    let record = |it: &Row| {
        let values = json!([it.file, it.size, it.right, it.fault, it.written, it.why]);
        values.as_array().into_iter().flatten().map(field).join(",") + "\n"
    };
    "file,size,right,fault,position,why\n".to_owned() + &rows.iter().map(record).join("")
}
