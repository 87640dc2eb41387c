//! Generate and test: draw a board of 2N points, look for three in line, and draw again.
//!
//! Method A draws any cells, Method B two in each row, and Method C two in each row and column.
//! Each space lies inside the last and holds all the solutions, so each method hits far more often
//! than the one before. The heat-guided method is Method C, leaning towards the likelier cells.

mod draw;
mod in_order;
mod methods;
mod picture;
pub mod spaces;
#[cfg(test)]
mod tests;
mod weights;

use super::NoThree;
use super::board::Board;
use super::task::Task;
use crate::engine::words::counted;
use crate::engine::{
    Code, Event, Instance, Outcome, Picture, Random, Restart, Result, Solver, Spot, Step, Wording,
};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use draw::Space;
pub use methods::*;

/// Draws are independent, so a restart costs nothing, and lets other cores help.
const DRAWS_PER_RESTART: u64 = 200_000;

#[derive(Clone)]
pub struct Sampler {
    task: Task,
    space: Space,
    random: Random,
    /// The pins, then the points of the last draw.
    points: Vec<Cell>,
    spoiler: Option<[Cell; 3]>,
    /// In the whole run.
    draws: u64,
    hits: u64,
    last_hit: Option<Board>,
    wanted_hits: Option<u64>,
    most_draws: Option<u64>,
    restarts_at: Option<u64>,
    is_through: bool,
}

impl Solver for Sampler {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.points.truncate(self.task.pins.points().len());
        if !self.space.draw(&mut self.points, &mut self.random) {
            self.is_through = true;
            return self.end(Outcome::Impossible, self.task.no_solution(Class::Iden));
        }
        self.draws += 1;
        self.spoiler = three_in_line(&self.points);
        if self.spoiler.is_none() && self.position() != self.task.other_than {
            (self.hits, self.last_hit) = (self.hits + 1, Some(self.position()));
            if Some(self.hits) == self.wanted_hits {
                return Step::solved();
            }
        }
        if Some(self.draws) == self.most_draws {
            return self
                .end(Outcome::Stopped, format!("no solution in {}.", counted(self.draws, "draw")));
        }
        if Some(self.draws) == self.restarts_at { Step::GiveUp } else { Step::Continue }
    }

    fn position(&self) -> Board {
        Board::new(self.task.size(), self.points.iter().copied())
    }

    fn line(&self) -> &'static str {
        match self.spoiler {
            _ if self.is_through => "through",
            Some(_) => "spoiled",
            None if self.points.len() == 2 * self.task.size() => "hit",
            None => "start",
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        match &self.space {
            _ if self.is_through => report(Event::WentBack(0)),
            Space::InOrder(order) => order.events(report),
            _ if self.spoiler.is_none() => report(Event::Solved),
            _ => {}
        }
    }

    fn wording(&self, code: Code) -> Wording {
        in_order::wording(code)
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        if let Space::InOrder(order) = &self.space { order.untried(level) } else { Vec::new() }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}

impl Sampler {
    /// Ends on the last solution that was drawn, or as stated where there was none.
    fn end(&mut self, outcome: Outcome, reason: String) -> Step {
        let Some(hit) = &self.last_hit else { return Step::end(outcome, reason) };
        (self.points, self.spoiler) = (hit.points().to_vec(), None);
        Step::solved()
    }

    fn new(instance: &Instance<NoThree>, restart: Restart, space: Space) -> Result<Self> {
        let task = Task::new(instance)?;
        let wanted_hits = instance.settings.get(&methods::HITS);
        // A restart knows nothing of earlier hits, or of a place in an order.
        let restarts = wanted_hits == Some(1) && !matches!(space, Space::InOrder(_));
        let draws = if restarts {
            restart.number.saturating_mul(DRAWS_PER_RESTART).min(1 << 60)
        } else {
            0
        };
        Ok(Self {
            points: task.pins.points().to_vec(),
            task,
            space,
            random: restart.random,
            spoiler: None,
            draws,
            hits: 0,
            last_hit: None,
            wanted_hits,
            most_draws: instance.settings.get(&methods::DRAWS).map(|most| most.max(draws + 1)),
            restarts_at: restarts.then_some(draws + DRAWS_PER_RESTART),
            is_through: false,
        })
    }
}

/// The first three points that are in line. A random board has them among its first few.
fn three_in_line(points: &[Cell]) -> Option<[Cell; 3]> {
    for (last, &c) in points.iter().enumerate() {
        for (middle, &b) in points[..last].iter().enumerate() {
            let in_line = |a: &&Cell| {
                (b.row - a.row) * (c.column - b.column) == (c.row - b.row) * (b.column - a.column)
            };
            if let Some(&a) = points[..middle].iter().find(in_line) {
                return Some([a, b, c]);
            }
        }
    }
    None
}
