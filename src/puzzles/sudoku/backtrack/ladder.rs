//! What backtracking fills next: the textbook's ladder, and one rung more.
//!
//! Plain backtracking takes the cells in reading order, so it finds a cell without candidates only
//! when it gets there. Forward checking looks at every cell after each digit. Minimum remaining
//! values takes the cell with the fewest candidates. The last rung also counts the places that a
//! digit has in a row, a column or a box.

use crate::engine::{Preset, Setting, SettingInfo, Settings};
use crate::puzzles::sudoku::completions::Units;
use crate::puzzles::sudoku::digit_set::{DigitSet, holds};
use crate::puzzles::sudoku::grid::Grid;

pub const SETTINGS: &[SettingInfo] = &[NEXT_CELL.info, RANDOM_DIGIT.info, FORWARD_CHECKING.info];

pub const PRESETS: &[Preset] = &[
    Preset { name: "plain-backtracking", title: "Plain backtracking", values: &[IN_ORDER, LOWEST] },
    Preset {
        name: "forward-checking",
        title: "Forward checking",
        values: &[IN_ORDER, LOWEST, CHECKING],
    },
    Preset {
        name: "minimum-remaining-values",
        title: "Minimum remaining values",
        values: &[("next-cell", "tightest"), LOWEST, CHECKING],
    },
];

const IN_ORDER: (&str, &str) = ("next-cell", "in-order");
const LOWEST: (&str, &str) = ("next-digit", "lowest");
const CHECKING: (&str, &str) = ("inference", "forward-checking");

const NEXT_CELL: Setting<Rung> = Setting::choice(
    "next-cell",
    &["tightest-cell-or-digit", "tightest", "in-order"],
    &[Rung::CellOrDigit, Rung::MinimumRemainingValues, Rung::Plain],
)
.described(
    "Next cell",
    "The cell with the fewest candidates (minimum remaining values), unless a digit has fewer places; that cell in any case; or just the next one.",
);
pub const RANDOM_DIGIT: Setting<bool> =
    Setting::choice("next-digit", &["random", "lowest"], &[true, false])
        .described("Next digit", "Which candidate to try first.");
const FORWARD_CHECKING: Setting<bool> =
    Setting::choice("inference", &["none", "forward-checking"], &[false, true]).described(
        "Inference",
        "Forward checking goes back as soon as any cell has no candidate. Taking the tightest cell does so anyway.",
    );

/// A cell's index, and a digit for it.
pub type Entry = (usize, u8);

#[derive(Clone, Copy, PartialEq)]
pub enum Rung {
    Plain,
    ForwardChecking,
    MinimumRemainingValues,
    CellOrDigit,
}

impl Rung {
    pub fn of(settings: &Settings) -> Self {
        match settings.get(&NEXT_CELL) {
            Self::Plain if settings.get(&FORWARD_CHECKING) => Self::ForwardChecking,
            rung => rung,
        }
    }

    /// Entries of which a completion must take exactly one. `None` for a solved grid.
    pub fn next_entries(self, units: &Units, grid: &Grid) -> Option<Vec<Entry>> {
        if self == Self::CellOrDigit {
            return units.fewest_choices(grid);
        }
        let Some((candidates, _)) = units.candidates(grid) else { return Some(Vec::new()) };
        let blanks = (0..candidates.len()).filter(|&cell| grid.digits[cell] == 0);
        let cell = blanks.min_by_key(|&cell| match self {
            Self::Plain => 0,
            Self::ForwardChecking => candidates[cell].count_ones().min(1),
            _ => candidates[cell].count_ones(),
        })?;
        Some(entries(cell, candidates[cell]).collect())
    }
}

pub fn entries(cell: usize, digits: DigitSet) -> impl Iterator<Item = Entry> {
    (1..DigitSet::BITS as u8).filter(move |&it| holds(digits, it)).map(move |digit| (cell, digit))
}
