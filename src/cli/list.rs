//! `pegboard list`

use std::fmt::Write;

use super::ANSWERED;
use super::output::{print, print_json};
use crate::engine::words::{grouped, listed};
use crate::engine::{PuzzleInfo, Result, SettingInfo};
use crate::puzzles;

pub fn run(only: Option<&str>, json: bool) -> Result<u8> {
    let puzzles: Vec<&PuzzleInfo> = match only {
        Some(name) => vec![&puzzles::named(name)?.info],
        None => puzzles::ALL.iter().map(|puzzle| &puzzle.info).collect(),
    };
    if json {
        print_json(&serde_json::json!({ "puzzles": puzzles }))?;
    } else {
        let mut text = String::new();
        puzzles
            .iter()
            .try_for_each(|puzzle| describe(puzzle, &mut text))
            .expect("a string takes any text");
        print(&text)?;
    }
    Ok(ANSWERED)
}

fn describe(puzzle: &PuzzleInfo, text: &mut String) -> std::fmt::Result {
    writeln!(text, "{}: {}", puzzle.name, puzzle.goal)?;
    settings(&puzzle.settings, text)?;
    if !puzzle.formats.is_empty() {
        writeln!(
            text,
            "      --to {}",
            listed(puzzle.formats.iter().map(|format| format.name), "or")
        )?;
    }
    for solver in &puzzle.solvers {
        let limit = solver.largest_size.map(|size| format!(", up to size {}", grouped(size)));
        writeln!(text, "  {}: {}{}", solver.name, solver.title, limit.unwrap_or_default())?;
        settings(solver.settings, text)?;
        for preset in solver.presets {
            writeln!(text, "      {:<32} {}", format!("preset={}", preset.name), preset.title)?;
        }
    }
    writeln!(text)
}

fn settings(settings: &[SettingInfo], text: &mut String) -> std::fmt::Result {
    for setting in settings.iter().filter(|setting| !setting.is_hidden()) {
        let default = format!("{}={}", setting.name, setting.default);
        writeln!(text, "      {default:<24} {} ({})", setting.help, setting.range())?;
    }
    Ok(())
}
