//! The sums that drive the neurons. They change only when a point comes or goes, so reading them
//! costs the same on any board.

use crate::geometry::cell::{Cell, Direction};
use crate::puzzles::no_three::rays::{RAYS, walk};

#[derive(Clone)]
pub struct Field {
    size: usize,
    on: Vec<bool>,
    points: Vec<Cell>,
    in_row: Vec<i32>,
    in_column: Vec<i32>,
    /// For each cell, over its slanted lines: the other points on the line, past the first.
    crowd: Vec<i32>,
    /// Over all lines: the points past the second.
    excess: i32,
    /// Over rows and columns: the points that are missing.
    shortfall: i32,
    /// Scratch space for [`Self::flip`]: the lines through a cell, and the points on each.
    steps: Vec<Direction>,
    others_by_step: Vec<u8>,
}

impl Field {
    pub fn new(size: usize) -> Self {
        Self {
            size,
            on: vec![false; size * size],
            points: Vec::new(),
            in_row: vec![0; size],
            in_column: vec![0; size],
            crowd: vec![0; size * size],
            excess: 0,
            shortfall: 4 * size as i32,
            steps: Vec::new(),
            others_by_step: vec![0; size * size],
        }
    }

    /// Adds the point, or removes it if it is there.
    pub fn flip(&mut self, cell: Cell) {
        let size = self.size;
        let on = &mut self.on[cell.index(size)];
        *on = !*on;
        let change = if *on { 1 } else { -1 };
        if change < 0 {
            self.points.retain(|&point| point != cell);
        }
        for count in
            [&mut self.in_row[cell.row as usize], &mut self.in_column[cell.column as usize]]
        {
            let others = (*count).min(*count + change);
            *count += change;
            if others >= 2 { self.excess += change } else { self.shortfall -= change }
        }

        let slot =
            |step: Direction| step.down as usize * size + (step.right + size as i32 / 2) as usize;
        let rays = &*RAYS;
        for &point in &self.points {
            if let Some(step) = rays.step(cell, point, size).filter(|step| step.is_slanted()) {
                self.others_by_step[slot(step)] += 1;
                if self.others_by_step[slot(step)] == 1 {
                    self.steps.push(step);
                }
            }
        }
        for step in self.steps.drain(..) {
            let is_crowded = std::mem::take(&mut self.others_by_step[slot(step)]) >= 2;
            self.excess += change * i32::from(is_crowded);
            // A lone other point does not count itself, so for it nothing changes.
            walk(cell, step, size, |other| {
                let index = other.index(size);
                self.crowd[index] += change * i32::from(is_crowded || !self.on[index]);
            });
        }
        if change > 0 {
            self.points.push(cell);
        }
    }

    pub fn is_on(&self, cell: Cell) -> bool {
        self.on[cell.index(self.size)]
    }

    /// The points in the cell's row and in its column, and its crowd.
    pub fn sums(&self, cell: Cell) -> [i32; 3] {
        let crowd = self.crowd[cell.index(self.size)];
        [self.in_row[cell.row as usize], self.in_column[cell.column as usize], crowd]
    }

    pub fn points(&self) -> &[Cell] {
        &self.points
    }

    pub fn breaks_the_rule(&self) -> bool {
        self.excess > 0
    }

    /// Zero exactly when the board is solved.
    pub fn violations(&self) -> i32 {
        self.excess + self.shortfall
    }
}
