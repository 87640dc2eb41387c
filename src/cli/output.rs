//! Results go to standard output, and everything else to standard error.

use std::io::{ErrorKind, Write};
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

use crate::engine::{Error, Notes, Result};
use crate::link::Link;

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

/// A reader that has gone away, such as `head`, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut output = std::io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => READER_HAS_LEFT.store(true, Relaxed),
        Err(error) => return Err(Error::new(format!("cannot write the result: {error}"))),
        Ok(()) => {}
    }
    Ok(())
}

/// Prints many small texts in few writes, and never holds a large result whole.
pub struct Buffer(String);

impl Buffer {
    pub fn starting_with(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        const MOST_BYTES_HELD: usize = 1 << 16;
        self.0 += text;
        if self.0.len() > MOST_BYTES_HELD { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<()> {
        print(&std::mem::take(&mut self.0))
    }
}

/// Whether something that was printed found the pipe closed.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Relaxed)
}

pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    print(&(serde_json::to_string(value).expect("results are plain data") + "\n"))
}

pub fn warn(text: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(std::io::stderr(), "pegboard: {text}");
}

/// What was skipped in a file, to stand beside the verdict. Each line begins with `prefix`.
pub fn noted(notes: &Notes, prefix: &str) -> String {
    notes.skipped.iter().flat_map(|note| [prefix, note, "\n"]).collect()
}

pub const NO_LINK: &str =
    "A formula of over 256 KB gets no link, so give its own file to the next command.";

/// The line that lets the output be given back, or says why it cannot.
pub fn link_line(link: Option<&str>) -> String {
    link.map_or(format!("{NO_LINK}\n"), |link| format!("Link: {link}\n"))
}

/// A link lets the output be given back, but one to a large formula would drown it.
pub fn printable_link(link: &Link) -> Option<String> {
    const LONGEST_POSITION: usize = 1 << 18;
    (link.setup.given.to_string().len() <= LONGEST_POSITION).then(|| link.fragment())
}

/// A line of progress, which shows only on a terminal.
pub fn progress_line() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {elapsed}  {msg}").expect("a valid template");
    ProgressBar::new_spinner().with_style(style)
}

pub fn milliseconds() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}
