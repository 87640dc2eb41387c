//! Cuts a lesson into its steps: lines of `key: value`, with text between them.

use crate::engine::words::quoted;
use crate::engine::{Error, Result};

/// Version 1 has the first six. To it, a line that starts with any other is text.
#[rustfmt::skip]
const KEYS: [&str; 17] = [
    "lesson", "version", "step", "link", "task", "check",
    "panel", "speed", "ask", "predict", "right", "wrong", "because", "answer", "measure", "reveal", "learned",
];
/// A line without a key goes on with one of these just above it, or else with the step's text.
const CONTINUED: [&str; 8] =
    ["task", "ask", "predict", "right", "wrong", "because", "reveal", "learned"];
const REPEATED: [&str; 3] = ["right", "wrong", "because"];
const MOST_STEPS: usize = 50;
const LONGEST_TITLE: usize = 100;
const FENCE: &str = "```";

/// The words after a key, and the line that they are on.
pub struct Field {
    pub key: &'static str,
    pub line: usize,
    pub words: String,
}

/// A `lesson:` or a `step:` line, with all that follows it up to the next step.
pub struct Section {
    pub title: Field,
    pub text: String,
    pub fields: Vec<Field>,
}

/// That of the first `version:` line, wherever it stands.
pub fn version_of(text: &str) -> u8 {
    let mut keyed = text.lines().map(|line| key_and_words(line, 1));
    if keyed.find(|it| it.0 == Some("version")).is_some_and(|it| it.1 == "2") { 2 } else { 1 }
}

pub fn sections(text: &str, version: u8) -> Result<Vec<Section>> {
    let mut sections: Vec<Section> = Vec::new();
    let first_key = text.lines().position(|line| key_and_words(line, 1).0.is_some()).unwrap_or(0);
    // A lesson that was pasted from a chat stands in a fence of its own.
    let is_fenced = text.lines().take(first_key).any(|line| line.starts_with(FENCE));
    let text = text.rsplit_once(FENCE).filter(|_| is_fenced && version > 1).map_or(text, |it| it.0);
    let mut open_fence = None;
    for (line, content) in (1..).zip(text.lines()).skip(first_key) {
        let (is_blank, is_fence) = (content.trim().is_empty(), content.starts_with(FENCE));
        if (is_blank || is_fence) && (version == 1 || sections.is_empty()) {
            continue;
        }
        if is_fence {
            open_fence = open_fence.xor(Some(line));
        }
        let (key, words) = key_and_words(content, version);
        let fault = |why: String| Err(Error::on_line(line, why));
        let count = sections.len();
        match (key.filter(|_| open_fence.is_none()), sections.last_mut()) {
            (Some(key), _) if words.is_empty() && (version == 1 || !CONTINUED.contains(&key)) => {
                return fault(format!("nothing follows \"{key}:\" on its line"));
            }
            (Some("lesson"), Some(_)) => return fault("a file holds one \"lesson:\" line".into()),
            (Some("step"), _) if count > MOST_STEPS => {
                return fault(format!("a lesson has at most {MOST_STEPS} steps"));
            }
            (Some("lesson" | "step"), _) if words.chars().count() > LONGEST_TITLE => {
                return fault(format!("a title has at most {LONGEST_TITLE} characters"));
            }
            (Some(key @ "lesson"), None) | (Some(key @ "step"), Some(_)) => {
                let title = Field { key, line, words };
                sections.push(Section { title, text: String::new(), fields: Vec::new() });
            }
            (_, None) => {
                let found = quoted(content.trim());
                return fault(format!(
                    "a lesson starts with \"lesson:\" and its title, not {found}"
                ));
            }
            (Some("version"), _) if words == version.to_string() => {}
            (Some("version"), _) if words == "1" || words == "2" => {
                return fault(format!("this lesson is of version {version} already"));
            }
            (Some("version"), _) => {
                let found = quoted(&words);
                return fault(format!("this release reads lessons of version 1 or 2, not {found}"));
            }
            (Some(key), _) if count == 1 && key != "learned" => {
                return fault(format!("\"{key}:\" belongs under a \"step:\" line"));
            }
            (Some(key), Some(step)) if step.field(key).is_some() && !REPEATED.contains(&key) => {
                return fault(format!(
                    "this step has a \"{key}:\" already; is a \"step:\" line missing?"
                ));
            }
            (Some(key), Some(step)) => step.fields.push(Field { key, line, words }),
            (None, Some(section)) if version == 1 => section.continue_with(' ', &words),
            (None, Some(section)) => section.continue_with('\n', content.trim_end()),
        }
    }
    match open_fence {
        Some(line) => Err(Error::on_line(line, format!("this {FENCE} is never closed"))),
        None => Ok(sections),
    }
}

/// Any run of white space counts as one space.
pub fn spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn key_and_words(line: &str, version: u8) -> (Option<&'static str>, String) {
    let keys = if version == 1 { &KEYS[..6] } else { &KEYS };
    let keyed = line.split_once(':').and_then(|(head, rest)| {
        Some((*keys.iter().find(|key| head.trim().eq_ignore_ascii_case(key))?, rest))
    });
    let (key, rest) = keyed.unzip();
    (key, spaced(rest.unwrap_or(line)))
}

impl Field {
    pub fn fault(&self, why: impl std::fmt::Display) -> Error {
        Error::on_line(self.line, why)
    }

    pub fn lacks(&self, key: &str) -> Error {
        self.fault(format!("this step has no \"{key}:\" line"))
    }

    pub fn text(&self) -> Result<String> {
        match self.words.trim() {
            "" => Err(self.fault(format!("nothing follows \"{}:\"", self.key))),
            text => Ok(text.into()),
        }
    }
}

impl Section {
    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    fn continue_with(&mut self, joint: char, words: &str) {
        let text = match self.fields.last_mut() {
            Some(field) if CONTINUED.contains(&field.key) => &mut field.words,
            _ => &mut self.text,
        };
        if !text.is_empty() {
            text.push(joint);
        }
        text.push_str(words);
    }
}
