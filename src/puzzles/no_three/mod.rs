//! No three in line: place 2N points on an N×N grid so that no straight line holds three.

pub mod board;
mod check;
pub mod inspect;
mod network;
mod orbits;
mod rays;
mod read;
mod search;
mod task;
#[cfg(test)]
mod tests;

use crate::engine::error::Result;
use crate::engine::puzzle::{About, Advice, Hints, Puzzle, Reading, Verdict};
use crate::engine::settings::{Kind, Setting, Settings};
use crate::engine::setup::Setup;
use crate::geometry::symmetry::Class;
use board::{Board, LARGEST_SIZE, SMALLEST_SIZE};
use task::Task;

static ABOUT: About = About {
    name: "no-three",
    title: "No three in line",
    goal: "Place two points in every row, so that no straight line, of any slope, holds three.",
    settings: &[
        Setting {
            name: "size",
            label: "Size",
            kind: Kind::Whole { min: SMALLEST_SIZE as u64, max: LARGEST_SIZE as u64 },
            default: "10",
            help: "The side of the board, N.",
        },
        Setting {
            name: "other-than",
            label: "Other than",
            kind: Kind::Hidden,
            default: "",
            help: "A solution that does not count, written as in a link.",
        },
    ],
    solvers: &[&search::SPEC, &network::SPEC],
    formats: &[],
};

pub struct NoThree;

impl Puzzle for NoThree {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn tidy(&self, settings: &Settings, position: &str) -> Result<String> {
        Ok(Board::from_link(settings.size(), position)?.to_link())
    }

    fn check(&self, setup: &Setup, position: &str) -> Result<Verdict> {
        Ok(check::verdict(&Board::from_link(setup.settings.size(), position)?))
    }

    fn read(&self, text: &str, hints: Hints) -> Result<Reading> {
        read::boards(text, hints)
    }

    fn draw(&self, setup: &Setup, position: &str) -> Result<String> {
        Ok(Board::from_link(setup.settings.size(), position)?.drawn())
    }

    fn objection(&self, setup: &Setup) -> Result<Option<String>> {
        let lines = check::crowded_lines(&Task::new(setup)?.pins);
        let objection =
            |line: &Vec<_>| format!("the pinned points {} already.", check::in_words(line));
        Ok(lines.first().map(objection))
    }

    fn refit(&self, before: &Setup, settings: &Settings) -> String {
        let size = settings.size();
        let Ok(pins) = Board::from_link(before.settings.size(), &before.given) else {
            return "".into();
        };
        Board::new(size, pins.points().iter().copied().filter(|pin| pin.is_on(size))).to_link()
    }

    fn seek_another(&self, setup: &mut Setup, solved: &str) -> Result<()> {
        // A board that was solved wholly by hand leaves no room for another.
        if setup.given == solved {
            setup.given.clear();
        }
        setup.set("other-than", solved)
    }

    fn advice(&self, setup: &Setup) -> Option<Advice> {
        let size = setup.settings.size();
        let has_pins = !setup.given.is_empty();
        let symmetry = setup.settings.get("symmetry").and_then(orbits::demanded_class);
        let unaided = symmetry == Some(Class::Iden);
        let (text, solver) = match setup.solver.name {
            "network" if size > 25 => {
                ("The network seldom solves a board past 25×25.", Some("search"))
            }
            "network" if unaided && size > 16 => {
                ("With no symmetry, the network seldom solves a board past 16×16.", Some("search"))
            }
            "network" if has_pins => (
                "These pins may have no completion, which the network cannot prove.",
                Some("search"),
            ),
            "search" if unaided && size > 20 && !has_pins => {
                ("With no symmetry, a board past 20×20 can take hours or far longer.", None)
            }
            "search" if size > 42 && !has_pins => (
                "From here on, expect many minutes, and several times as long for each two sizes more.",
                None,
            ),
            _ => return None,
        };
        Some(Advice { text: text.into(), solver })
    }
}
