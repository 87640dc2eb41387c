//! The crossing of two lines, found by evolution and judged by exact arithmetic.

mod check;
mod evolve;
pub mod figure;
mod picture;
mod progress;
#[cfg(test)]
mod tests;

use crate::engine::{
    Adapter, AnyPuzzle, Entry, Hints, Instance, Layer, Puzzle, Reading, Result, Settings, Show,
    Verdict,
};
use figure::{Figure, Lines};

pub struct Intersection;

pub fn puzzle() -> AnyPuzzle {
    let goal = "Find where two lines cross, by evolving a point on each until the two meet.";
    Adapter::<Intersection>::new("intersection", "Two lines", goal)
        .solver(evolve::INFO, evolve::start)
        .showable()
        .finish()
}

impl Puzzle for Intersection {
    type Rules = ();
    type Position = Lines;

    fn rules(_: &Settings) {}

    fn parse(_: &(), text: &str) -> Result<Lines> {
        Ok(Lines((!text.is_empty()).then(|| Figure::read(text)).transpose()?))
    }

    fn read(_: &(), text: &str, _: Hints) -> Result<Reading<Lines>> {
        let mut reading = Reading::new("two lines", Vec::new());
        let position = Lines(Some(Figure::noted(text, &mut reading)?));
        reading.entries.push(Entry { size: None, position });
        reading.notes.quote(&reading.titles);
        Ok(reading)
    }

    fn check(instance: &Instance<Self>, lines: &Lines) -> Verdict {
        check::verdict(&lines.or(instance.given))
    }

    fn draw(instance: &Instance<Self>, lines: &Lines) -> String {
        lines.or(instance.given).rows().iter().map(|row| row.join(": ") + "\n").collect()
    }
}

impl Show for Intersection {
    fn layers(instance: &Instance<Self>, lines: &Lines) -> Vec<Layer> {
        lines.or(instance.given).layers()
    }
}
