//! The sums that drive the neurons. A count is kept for each line, and changes only when a neuron
//! flips, so a visit costs the same on any board.

use std::sync::Arc;

use super::wiring::Wiring;
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};

#[derive(Clone)]
pub struct Field {
    wiring: Arc<Wiring>,
    /// By orbit.
    on: Vec<bool>,
    in_row: Vec<i32>,
    in_column: Vec<i32>,
    on_line: Vec<u8>,
    /// For each orbit's first cell, over its slanted lines: the points past the first, and those
    /// past the second. Its crowd is the former while it is off, and the latter while it is on.
    crowds: Vec<[i32; 2]>,
    /// Over all lines: the points past the second.
    excess: i32,
    /// Over rows and columns: the points that are missing.
    shortfall: i32,
    /// Scratch space for [`Self::flip`]: the lines whose listeners are affected.
    busy_lines: Vec<(u32, u8)>,
}

impl Field {
    pub fn new(wiring: Arc<Wiring>) -> Self {
        let (size, orbits) = (wiring.orbits.size, wiring.orbits.all.len());
        Self {
            on: vec![false; orbits],
            in_row: vec![0; size],
            in_column: vec![0; size],
            on_line: vec![0; wiring.images.len()],
            crowds: vec![[0; 2]; orbits],
            excess: 0,
            shortfall: 4 * size as i32,
            busy_lines: vec![(0, 0); wiring.feeds.iter().map(Vec::len).max().unwrap_or(0)],
            wiring,
        }
    }

    /// Adds the orbit's points, or removes them if they are there.
    pub fn flip(&mut self, orbit: OrbitId) {
        let (wiring, on) = (&*self.wiring, &mut self.on[usize::from(orbit)]);
        *on = !*on;
        let change = if *on { 1 } else { -1 };
        for cell in wiring.orbits.get(orbit).cells() {
            for count in
                [&mut self.in_row[cell.row as usize], &mut self.in_column[cell.column as usize]]
            {
                let others = (*count).min(*count + change);
                *count += change;
                if others >= 2 { self.excess += change } else { self.shortfall -= change }
            }
        }

        // Most lines hold no other point. They are sorted out first, without a branch to guess.
        let mut busy = 0;
        for &line in &wiring.feeds[usize::from(orbit)] {
            let count = &mut self.on_line[line as usize];
            let before = std::mem::replace(count, count.wrapping_add_signed(change as i8));
            let others = before.min(*count);
            self.busy_lines[busy] = (line, others);
            busy += usize::from(others > 0);
        }
        for &(line, others) in &self.busy_lines[..busy] {
            let past_second = change * i32::from(others >= 2);
            self.excess += past_second * i32::from(wiring.images[line as usize]);
            for &listener in wiring.listeners(line as usize) {
                let [off, on] = &mut self.crowds[usize::from(listener)];
                (*off, *on) = (*off + change, *on + past_second);
            }
        }
    }

    pub fn orbits(&self) -> &Orbits {
        &self.wiring.orbits
    }

    /// Each V, by orbit.
    pub fn outputs(&self) -> &Vec<bool> {
        &self.on
    }

    pub fn is_on(&self, orbit: OrbitId) -> bool {
        self.on[usize::from(orbit)]
    }

    /// For an orbit and its first cell: the points in the row and in the column, and the crowd.
    #[inline]
    pub fn sums(&self, orbit: OrbitId, cell: Cell) -> [i32; 3] {
        let crowd = self.crowds[usize::from(orbit)][usize::from(self.is_on(orbit))];
        [self.in_row[cell.row as usize], self.in_column[cell.column as usize], crowd]
    }

    pub fn points(&self) -> impl Iterator<Item = Cell> {
        self.orbits().cells_of((0..self.on.len() as OrbitId).filter(|&orbit| self.is_on(orbit)))
    }

    pub fn breaks_the_rule(&self) -> bool {
        self.excess > 0
    }

    /// Zero exactly when the board is solved.
    pub fn violations(&self) -> i32 {
        self.excess + self.shortfall
    }
}
