//! What a solver is asked for: a completion of the placed queens that has not been seen yet.

use std::sync::Arc;

use super::board::Board;
use super::check::verdict;
use crate::engine::error::{Error, Result};
use crate::engine::setup::Setup;
use crate::engine::words::counted;
use crate::puzzles::other_than;

#[derive(Clone)]
pub struct Task {
    pub placed: Board,
    pub seen: Arc<[Board]>,
}

impl Task {
    pub fn new(setup: &Setup) -> Result<Self> {
        let size = setup.settings.size();
        let seen = other_than::seen(setup, |text| match Board::from_link(size, text)? {
            board if verdict(&board, &board).complete => Ok(board),
            _ => Err(Error::new("it holds a board that is no solution")),
        })?;
        Ok(Self { placed: Board::from_link(size, &setup.given)?, seen: seen.into() })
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
