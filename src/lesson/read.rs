//! Reads a lesson: lines of `key: value`, with plain sentences between them.

use super::{Check, Lesson, LessonStep, LessonTask, challenge};
use crate::engine::text::decode;
use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Result, Runner};
use crate::link::{self, Link, Mode};

const VERSION: &str = "1";
const KEYS: [&str; 6] = ["lesson", "version", "step", "link", "task", "check"];
const MOST_STEPS: usize = 50;
const LONGEST_TITLE: usize = 100;
/// In UTF-8. Even a text that does not compress at all then fits in a link.
const LARGEST_TEXT_BYTES: usize = 20_000;
/// No encoding or line ending makes a text of that size into a larger file than this.
pub const LARGEST_FILE_BYTES: usize = 4 * LARGEST_TEXT_BYTES;

/// A file's text, however it was saved.
pub fn text_of(bytes: &[u8]) -> Result<String> {
    if bytes.len() > LARGEST_FILE_BYTES { Err(too_large()) } else { decode(bytes) }
}

pub fn too_large() -> Error {
    Error::new(format!("a lesson holds at most {} bytes of text", grouped(LARGEST_TEXT_BYTES)))
}

/// The words after a key, and the line that they are on.
struct Field {
    line: usize,
    words: String,
}

/// A `lesson:` or a `step:` line, with all that follows it up to the next step.
struct Section {
    title: Field,
    text: String,
    fields: Vec<(&'static str, Field)>,
}

impl Lesson {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LARGEST_TEXT_BYTES {
            return Err(too_large());
        }
        let mut sections = sections(&decode(text.as_bytes())?)?.into_iter();
        let head = sections.next().ok_or_else(|| Error::new("the lesson is empty"))?;
        let steps: Vec<LessonStep> = sections.map(Section::into_step).collect::<Result<_>>()?;
        if steps.is_empty() {
            return Err(Error::on_line(head.title.line, "the lesson has no \"step:\" line"));
        }
        Ok(Self { title: head.title.words, summary: head.text, steps })
    }
}

fn sections(text: &str) -> Result<Vec<Section>> {
    let mut sections: Vec<Section> = Vec::new();
    let is_blank = |line: &str| line.trim().is_empty() || line.starts_with("```");
    let first_key = text.lines().position(|line| key_and_words(line).0.is_some());
    let lines = (1..).zip(text.lines()).skip(first_key.unwrap_or(0));
    for (line, content) in lines.filter(|(_, it)| !is_blank(it)) {
        let (key, words) = key_and_words(content);
        let fault = |why: String| Err(Error::on_line(line, why));
        let count = sections.len();
        match (key, sections.last_mut()) {
            (Some(key), _) if words.is_empty() => {
                return fault(format!("nothing follows \"{key}:\" on its line"));
            }
            (Some("lesson"), Some(_)) => return fault("a file holds one \"lesson:\" line".into()),
            (Some("step"), _) if count > MOST_STEPS => {
                return fault(format!("a lesson has at most {MOST_STEPS} steps"));
            }
            (Some("lesson" | "step"), _) if words.chars().count() > LONGEST_TITLE => {
                return fault(format!("a title has at most {LONGEST_TITLE} characters"));
            }
            (Some("lesson"), None) | (Some("step"), Some(_)) => {
                let title = Field { line, words };
                sections.push(Section { title, text: String::new(), fields: Vec::new() });
            }
            (_, None) => {
                let found = quoted(content.trim());
                return fault(format!(
                    "a lesson starts with \"lesson:\" and its title, not {found}"
                ));
            }
            (Some("version"), _) if words != VERSION => {
                let found = quoted(&words);
                return fault(format!(
                    "this release reads lessons of version {VERSION}, not {found}"
                ));
            }
            (Some("version"), _) => {}
            (Some(key), _) if count == 1 => {
                return fault(format!("\"{key}:\" belongs under a \"step:\" line"));
            }
            (Some(key), Some(step)) if step.field(key).is_some() => {
                return fault(format!(
                    "this step has a \"{key}:\" already; is a \"step:\" line missing?"
                ));
            }
            (Some(key), Some(step)) => step.fields.push((key, Field { line, words })),
            (None, Some(section)) => section.continue_with(&words),
        }
    }
    Ok(sections)
}

/// Any run of white space counts as one space.
fn key_and_words(line: &str) -> (Option<&'static str>, String) {
    let keyed = line.split_once(':').and_then(|(head, rest)| {
        Some((KEYS.into_iter().find(|key| head.trim().eq_ignore_ascii_case(key))?, rest))
    });
    let (key, rest) = keyed.unzip();
    (key, rest.unwrap_or(line).split_whitespace().collect::<Vec<_>>().join(" "))
}

impl Section {
    fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|(other, _)| *other == key).map(|(_, field)| field)
    }

    /// A line without a key goes on with a task just above it, or else with the text.
    fn continue_with(&mut self, words: &str) {
        let text = match self.fields.last_mut() {
            Some(("task", task)) => &mut task.words,
            _ => &mut self.text,
        };
        if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(words);
    }

    fn into_step(self) -> Result<LessonStep> {
        let lacks = |field: &Field, key| {
            Error::on_line(field.line, format!("this step has no \"{key}:\" line"))
        };
        let address = self.field("link").ok_or_else(|| lacks(&self.title, "link"))?;
        let link = open(&address.words).map_err(|it| Error::on_line(address.line, it))?;
        let task = match (self.field("task"), self.field("check")) {
            (None, None) => None,
            (Some(task), None) => return Err(lacks(task, "check")),
            (None, Some(check)) => return Err(lacks(check, "task")),
            (Some(task), Some(Field { line, words })) => {
                let on_line = |error| Error::on_line(*line, error);
                let check = words.to_ascii_lowercase().trim_end_matches('.').to_owned();
                Check::read(&check, &link.setup).and_then(|it| it.fits(&link)).map_err(on_line)?;
                Some(LessonTask { text: task.words.clone(), check })
            }
        };
        Ok(LessonStep { title: self.title.words, text: self.text, link: link.fragment(), task })
    }
}

/// A link with no fault, whose solver will start or whose challenge is one.
fn open(address: &str) -> Result<Link> {
    if address.ends_with('#') {
        return Err(Error::new("the link names no puzzle"));
    }
    // A link that was copied during one lesson must not lead out of another.
    let link = Link { lesson: None, ..link::open(address).strictly()? };
    match link.mode {
        Mode::Challenge { .. } => drop(challenge::on(&link.setup)?),
        _ => drop(Runner::new(link.setup.clone(), link.moment.restart)?),
    }
    Ok(link)
}
