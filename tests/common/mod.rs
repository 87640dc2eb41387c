//! Runs the built command as a user would.

// Each test program uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

pub struct Output {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("no JSON: {}{}", self.stdout, self.stderr))
    }
}

/// `words` is split at spaces.
pub fn pegboard(words: &str) -> Output {
    pegboard_with(words, "")
}

pub fn pegboard_with(words: &str, input: impl AsRef<[u8]>) -> Output {
    run(&words.split_whitespace().collect::<Vec<_>>(), input.as_ref())
}

pub fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pegboard"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may refuse its arguments before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// A folder of the public test files, or `None` after saying that the test is skipped.
pub fn corpus(folder: &str) -> Option<PathBuf> {
    let root = std::env::var_os("PEGBOARD_CORPUS");
    if root.is_none() {
        say_skipped(&format!("the public {folder} files: PEGBOARD_CORPUS is not set"));
    }
    root.map(|root| PathBuf::from(root).join(folder))
}

pub fn say_skipped(what: &str) {
    // Written directly, since the test runner hides what `eprintln!` prints.
    let _ = writeln!(std::io::stderr(), "skipped {what}");
}
