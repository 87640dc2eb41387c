//! What a solver is asked for: a completion of the placed queens that has not been seen yet.

use std::sync::Arc;

use super::board::Board;
use super::check::verdict;
use crate::engine::error::{Error, Result};
use crate::engine::settings::{Kind, Setting};
use crate::engine::setup::Setup;
use crate::engine::words::{counted, grouped};

pub const OTHER_THAN: Setting = Setting {
    name: "other-than",
    label: "Other than",
    kind: Kind::Hidden,
    default: "",
    help: "Solutions that do not count, written as in a link and parted by semicolons.",
};

const MOST_SEEN: usize = 1000;

#[derive(Clone)]
pub struct Task {
    pub placed: Board,
    pub seen: Arc<[Board]>,
}

impl Task {
    pub fn new(setup: &Setup) -> Result<Self> {
        let board = |text| Board::from_link(setup.settings.size(), text);
        let seen = setup.settings.text(OTHER_THAN.name).split_terminator(';');
        if seen.clone().count() > MOST_SEEN {
            let limit = grouped(MOST_SEEN);
            return Err(Error::new(format!("at most {limit} solutions can be stepped through")));
        }
        let solution = |text| match board(text)? {
            board if verdict(&board, &board).complete => Ok(board),
            _ => Err(Error::new("it holds a board that is no solution")),
        };
        let seen =
            seen.map(solution).collect::<Result<_>>().map_err(|it| it.within(OTHER_THAN.name));
        Ok(Self { placed: board(&setup.given)?, seen: seen? })
    }

    pub fn size(&self) -> usize {
        self.placed.size()
    }

    /// What a search that finds nothing has proved.
    pub fn no_solution(&self) -> String {
        let size = self.size();
        let around = if self.placed.queens().is_empty() { "" } else { " with the placed queens" };
        match self.seen.len() {
            0 => format!("no {size}×{size} board{around} holds {size} queens in peace."),
            seen => {
                format!("there is no solution{around} besides the {} seen.", counted(seen, "board"))
            }
        }
    }
}

/// Adds a solution to those that do not count.
pub fn exclude(setup: &mut Setup, solved: &str) -> Result<()> {
    // A board that was solved wholly by hand leaves no room for another.
    if setup.given == solved {
        setup.given.clear();
    }
    let seen = setup.settings.text(OTHER_THAN.name).split_terminator(';');
    let seen: Vec<&str> = seen.filter(|&board| board != solved).chain([solved]).collect();
    setup.set(OTHER_THAN.name, &seen.join(";"))?;
    Task::new(setup).map(drop)
}
