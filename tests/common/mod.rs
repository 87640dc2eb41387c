//! Runs the built command as a user would.

// Each test program uses its own part of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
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
    child.wait_with_output().unwrap().into()
}

/// Runs a script in bash, with the built command first on its path.
pub fn shell(script: &str, folder: &Path) -> Output {
    let ours = Path::new(env!("CARGO_BIN_EXE_pegboard")).parent().unwrap().to_owned();
    let others = std::env::var_os("PATH").unwrap();
    let path = std::env::join_paths([ours].into_iter().chain(std::env::split_paths(&others)));
    let mut bash = Command::new("bash");
    bash.args(["-e", "-o", "pipefail", "-c", script]).current_dir(folder);
    bash.env("PATH", path.unwrap()).env("HOME", folder).output().unwrap().into()
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Self { status, stdout: text(output.stdout), stderr: text(output.stderr) }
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
