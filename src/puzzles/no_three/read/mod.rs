//! Finds the boards in a text, in whichever forms they are written, and passes over the prose.

mod grid;
mod pairs;
#[cfg(test)]
mod tests;

use super::board::{Board, LARGEST_SIZE, SMALLEST_SIZE};
use crate::engine::error::{Error, Result};
use crate::engine::puzzle::{Entry, Hints, Reading};
use crate::engine::text::is_comment;
use crate::engine::words::listed;

/// A board, the line that it starts on, and the name of its form.
struct Sighting {
    line: usize,
    form: &'static str,
    board: Board,
}

pub fn boards(text: &str, hints: Hints) -> Result<Reading> {
    let mut grids = grid::Grids::default();
    let mut lists = pairs::Lists::default();
    let two_by_two = grid::is_two_by_two_of_digits(text, hints)?;
    for (line, text) in (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()) {
        if is_comment(text) {
            lists.prose(text, true);
        } else if !grids.take(line, text, two_by_two)? && !lists.take(line, text)? {
            grids.close()?;
            lists.prose(text, false);
        }
    }
    let mut reading = Reading::default();
    let mut sightings = grids.finish()?;
    let drawn_size = sightings.first().map(|sighting| sighting.board.size());
    sightings.extend(lists.finish(hints, drawn_size, &mut reading)?);
    sightings.sort_by_key(|sighting| sighting.line);

    let mut forms = Vec::new();
    for Sighting { line, form, board } in &sightings {
        if let Some(size) = hints.size.filter(|&size| size != board.size()) {
            let message =
                format!("this board has size {}, but size {size} was asked for", board.size());
            return Err(Error::on_line(*line, message));
        }
        if !forms.contains(form) {
            forms.push(form);
        }
    }
    // A board is often given twice over, such as drawn and then listed.
    sightings.dedup_by(|next, first| next.form != first.form && next.board == first.board);
    if sightings.is_empty() {
        return Err(Error::new(
            "no board found: expected a drawn grid of . and o, or a row and a column on each line",
        ));
    }
    let entry = |it: Sighting| Entry { size: Some(it.board.size()), position: it.board.to_link() };
    reading.form = listed(forms, "and");
    reading.entries = sightings.into_iter().map(entry).collect();
    Ok(reading)
}

fn check_size(size: usize, line: usize) -> Result<usize> {
    if (SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) {
        return Ok(size);
    }
    Err(Error::on_line(
        line,
        format!("the size must be from {SMALLEST_SIZE} to {LARGEST_SIZE}, not {size}"),
    ))
}
