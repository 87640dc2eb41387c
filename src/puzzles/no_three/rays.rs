//! Quick walks along lines, for the search and the clauses.

use std::sync::LazyLock;

use itertools::iproduct;

use crate::geometry::cell::{Cell, Direction};

const REACH: usize = super::board::LARGEST_SIZE;

/// For each offset between two cells, that offset in lowest terms, or zeros where it is too long
/// to fit twice on any board.
pub struct Rays(Vec<[u8; 2]>);

pub static RAYS: LazyLock<Rays> = LazyLock::new(|| {
    // A sieve: an offset that no shorter one has claimed is in lowest terms, and claims its multiples.
    let mut steps = vec![[0; 2]; REACH * REACH];
    for (down, right) in iproduct!(0..REACH / 2, 0..REACH / 2).skip(1) {
        let index = down * REACH + right;
        if steps[index] == [0; 2] {
            for times in (1..).take_while(|times| times * down.max(right) < REACH) {
                steps[times * index] = [down as u8, right as u8];
            }
        }
    }
    Rays(steps)
});

impl Rays {
    /// The step along the line through two cells, or `None` where it is too long for the line to
    /// hold a third.
    #[inline]
    fn step(&self, a: Cell, b: Cell, size: usize) -> Option<Direction> {
        let (rows, columns) = (b.row - a.row, b.column - a.column);
        let [down, right] =
            self.0[rows.unsigned_abs() as usize * REACH + columns.unsigned_abs() as usize];
        let sign = if rows * columns < 0 { -1 } else { 1 };
        (1..size.div_ceil(2))
            .contains(&down.max(right).into())
            .then_some(Direction { down: down.into(), right: sign * i32::from(right) })
    }

    /// Visits the cells that are in line with two distinct cells.
    #[inline]
    pub fn between_and_beyond(&self, a: Cell, b: Cell, size: usize, mut visit: impl FnMut(Cell)) {
        let Some(step) = self.step(a, b, size) else { return };
        for sign in [1, -1] {
            let mut cell = a.moved(step, sign);
            while cell.is_on(size) {
                if cell != b {
                    visit(cell);
                }
                cell = cell.moved(step, sign);
            }
        }
    }
}
