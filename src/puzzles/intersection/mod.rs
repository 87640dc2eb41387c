//! The crossing of two lines, found by evolution and judged by exact arithmetic.

mod evolve;
pub mod figure;
#[cfg(test)]
mod tests;

use crate::engine::error::Result;
use crate::engine::puzzle::{About, Puzzle, Verdict};
use crate::engine::reading::{Entry, Hints, Reading};
use crate::engine::settings::Settings;
use crate::engine::setup::Setup;
use crate::geometry::plane::{Point, whole};
use figure::{Figure, Meeting};

/// A point has found the crossing when it is off by at most one part in this many: of a unit, or
/// of the crossing's distance from the origin where that is more.
const PRECISION: i64 = 1_000_000;

static ABOUT: About = About {
    name: "intersection",
    title: "Two lines",
    goal: "Find where two lines cross, by evolving a point on each until the two meet.",
    settings: &[],
    solvers: &[&evolve::SPEC],
    formats: &[],
};

pub struct Intersection;

impl Puzzle for Intersection {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn tidy(&self, _: &Settings, position: &str) -> Result<String> {
        Ok(if position.is_empty() { String::new() } else { Figure::read(position)?.to_link() })
    }

    fn check(&self, setup: &Setup, position: &str) -> Result<Verdict> {
        Ok(verdict(&Figure::at(setup, position)?))
    }

    fn read(&self, text: &str, _: Hints) -> Result<Reading> {
        let entries = vec![Entry { size: None, position: Figure::read(text)?.to_link() }];
        Ok(Reading { form: "two lines".into(), entries, ..Reading::default() })
    }

    fn draw(&self, setup: &Setup, position: &str) -> Result<String> {
        let rows = Figure::at(setup, position)?.rows();
        Ok(rows.iter().map(|row| row.join(": ") + "\n").collect())
    }
}

fn verdict(figure: &Figure) -> Verdict {
    let points = figure.points();
    let is_at = |point: &Point, target: &Point| {
        let error = &(point - target) * &whole(PRECISION);
        error.dot(&error) <= target.dot(target).max(whole(1))
    };
    let meeting = figure.meeting();
    let complete = points.as_ref().is_some_and(|[first, second]| match &meeting {
        Meeting::At(crossing) => is_at(first, crossing) && is_at(second, crossing),
        Meeting::Everywhere => is_at(first, second),
        Meeting::Nowhere => false,
    });
    let summary = match meeting {
        Meeting::At(at) if complete => {
            format!("the points meet at the crossing {at}, to one part in a million.")
        }
        Meeting::Everywhere if complete => {
            "the points meet, as they can anywhere: the two lines are one.".into()
        }
        Meeting::At(at) => format!("The lines cross at {at}."),
        Meeting::Everywhere => "The two lines are one.".into(),
        Meeting::Nowhere => "The lines are parallel.".into(),
    };
    let position = serde_json::json!(points.map(|[first, _]| first.approximately()));
    Verdict { valid: true, complete, size: 2, position, summary, problems: Vec::new() }
}
