//! Reads what a student hands in. It holds work, and no marks.
//!
//! ```text
//! pegboard hand-in: 1
//! lesson: Five queens
//! name: Ada
//! step: Try it
//! work: #queens?size=5&…
//! answer: 10
//! end: 1 step
//! ```

use super::sections::spaced;
use crate::engine::text::decode;
use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Result};
use crate::link::hand_in_at;

const HEADER: &str = "pegboard hand-in";
const VERSION: &str = "1";
/// Of a file, and again of all that its links unpack to.
const LARGEST_BYTES: usize = 8_000_000;

#[derive(Default)]
pub struct HandIn {
    pub lesson: String,
    pub name: String,
    pub steps: Vec<StepWork>,
    /// Why it cannot be marked. What was read before that still says whose it is.
    pub fault: Option<Error>,
}

#[derive(Default)]
pub struct StepWork {
    pub title: String,
    pub link: String,
    pub answer: String,
}

impl HandIn {
    /// A file may hold several, and links to more. It gives one at least.
    pub fn all_in(bytes: Result<&[u8]>) -> Vec<Self> {
        let too_large = || Error::new(format!("it has over {} bytes", grouped(LARGEST_BYTES)));
        let bytes =
            bytes.and_then(|it| (it.len() <= LARGEST_BYTES).then_some(it).ok_or_else(too_large));
        let text = match bytes.and_then(decode) {
            Ok(text) => text,
            Err(fault) => return vec![Self::faulty(fault)],
        };
        let (mut all, mut room) = (Vec::new(), LARGEST_BYTES);
        let mut lines = (1..).zip(text.lines()).peekable();
        while let Some(&(_, line)) = lines.peek() {
            if is_header(line) {
                all.push(Self::read(&mut lines));
                continue;
            }
            lines.next();
            all.extend(hand_in_at(line, &mut room).map(|text| {
                match text.and_then(|it| decode(it.as_bytes())) {
                    Ok(text) => Self::read(&mut (1..).zip(text.lines()).peekable()),
                    Err(fault) => Self::faulty(fault.within("the link")),
                }
            }));
        }
        if all.is_empty() {
            all.push(Self::faulty(Error::new(format!("no line starts with \"{HEADER}:\""))));
        }
        all
    }

    fn faulty(fault: Error) -> Self {
        Self { fault: Some(fault), ..Self::default() }
    }

    /// From a header to its `end:` line, or to the next header.
    fn read<'a>(lines: &mut std::iter::Peekable<impl Iterator<Item = (usize, &'a str)>>) -> Self {
        let (key, version) = key_and_words(lines.next().map_or("", |it| it.1));
        if key != HEADER || version != VERSION {
            let why = format!("this release reads hand-ins of version {VERSION}");
            return Self::faulty(Error::new(format!("{why}, not {}", quoted(&version))));
        }
        let mut own = Self::default();
        while let Some((line, content)) = lines.next_if(|it| !is_header(it.1)) {
            let (key, words) = key_and_words(content);
            let count = own.steps.len().to_string();
            match (key.as_str(), own.steps.last_mut()) {
                _ if content.trim().is_empty() => {}
                ("lesson", None) => own.lesson = words,
                ("name", None) => own.name = words,
                ("step", _) => own.steps.push(StepWork { title: words, ..StepWork::default() }),
                ("work", Some(step)) if step.link.is_empty() => step.link = words,
                ("answer", Some(step)) if step.answer.is_empty() => step.answer = words,
                ("end", _) if words.split(' ').next() == Some(&count) => return own,
                ("end", _) => return own.ending_in(Error::on_line(line, "a step is missing")),
                _ => {
                    let why = format!("{} does not belong here", quoted(content.trim()));
                    return own.ending_in(Error::on_line(line, why));
                }
            }
        }
        own.ending_in(Error::new("it is cut off before its \"end:\" line"))
    }

    fn ending_in(self, fault: Error) -> Self {
        Self { fault: Some(fault), ..self }
    }
}

fn is_header(line: &str) -> bool {
    key_and_words(line).0 == HEADER
}

fn key_and_words(line: &str) -> (String, String) {
    let (key, words) = line.split_once(':').unwrap_or(("", line));
    (spaced(key).to_ascii_lowercase(), spaced(words))
}
