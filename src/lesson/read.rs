//! Reads a lesson, and refuses one that a learner could not follow.

use super::check::Goal;
use super::sections::{Field, Section, sections, spaced, version_of};
use super::{Check, Lesson, LessonStep, LessonTask, Question, challenge};
use crate::engine::text::decode;
use crate::engine::words::grouped;
use crate::engine::{Error, Result};
use crate::link::viewing::{read_panel, read_speed};
use crate::link::{self, Link, Mode};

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

impl Lesson {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > LARGEST_TEXT_BYTES {
            return Err(too_large());
        }
        let text = decode(text.as_bytes())?;
        let version = version_of(&text);
        let sections = sections(&text, version)?;
        let (head, rest) = sections.split_first().ok_or(Error::new("the lesson is empty"))?;
        let steps = rest.iter().map(|it| step(it, version)).collect::<Result<Vec<_>>>()?;
        if steps.is_empty() {
            return Err(head.title.fault("the lesson has no \"step:\" line"));
        }
        let mut closings = sections.iter().filter_map(|it| it.field("learned"));
        let learned = closings.next().map(Field::text).transpose()?;
        if let Some(second) = closings.next() {
            return Err(second.fault("a lesson has one \"learned:\" line"));
        }
        let (title, summary) = (head.title.words.clone(), spaced(&head.text));
        Ok(Self { title, version, summary, steps, learned })
    }
}

fn step(section: &Section, version: u8) -> Result<LessonStep> {
    let address = section.field("link").ok_or_else(|| section.title.lacks("link"))?;
    let mut link = open(&address.words).map_err(|it| address.fault(it))?;
    let viewed = |key, read: fn(&str) -> Result<String>| {
        section.field(key).map(|it| read(&it.words).map_err(|why| it.fault(why))).transpose()
    };
    link.viewing.panel = viewed("panel", read_panel)?.or(link.viewing.panel);
    link.viewing.speed = viewed("speed", read_speed)?.or(link.viewing.speed);
    // Everyone must count on the same run.
    let has_seed = || link::open(&address.words).pairs.iter().any(|(key, _)| key == "seed");
    if section.field("measure").is_some() && !has_seed() {
        link.setup.seed = 1;
    }
    let task = match (section.field("task"), section.field("check")) {
        (None, None) => None,
        (Some(task), None) => return Err(task.lacks("check")),
        (None, Some(check)) => return Err(check.lacks("task")),
        (Some(task), Some(field)) => {
            let words = field.words.to_ascii_lowercase().trim_end_matches('.').to_owned();
            let check = Check::read(&words, &link.setup).map_err(|it| field.fault(it))?;
            check.fits(&link).map_err(|it| field.fault(it))?;
            if check.goal == Goal::Encoding {
                if version == 1 {
                    return Err(field.fault("this check needs \"version: 2\""));
                }
                link.viewing.panel.get_or_insert("encoding".into());
            }
            Some(LessonTask { text: task.text()?, check: words })
        }
    };
    let question = Question::read(section, &link)?;
    let reveal = section.field("reveal");
    if let (Some(reveal), None, None) = (reveal, &task, &question) {
        return Err(reveal.fault("\"reveal:\" needs a question or a task"));
    }
    Ok(LessonStep {
        title: section.title.words.clone(),
        text: section.text.trim_end().into(),
        link: link.fragment(),
        question,
        task,
        reveal: reveal.map(Field::text).transpose()?,
    })
}

/// A link with no fault, whose solver takes its size or whose challenge is one.
fn open(address: &str) -> Result<Link> {
    if address.ends_with('#') {
        return Err(Error::new("the link names no puzzle"));
    }
    // A link that was copied during one lesson must not lead out of another.
    let link = Link { lesson: None, ..link::open(address).strictly()? };
    match link.mode {
        Mode::Challenge { .. } => drop(challenge::on(&link.setup)?),
        _ => link.setup.check_size()?,
    }
    Ok(link)
}
