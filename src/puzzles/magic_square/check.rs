//! The exact checker. It adds up each line afresh, and uses no solver's list of lines.

use super::square::Square;
use crate::engine::words::counted;
use crate::engine::{Remark, Spot, Verdict};
use crate::geometry::cell::Cell;
use crate::puzzles::pegs::{band, stuck};

pub struct Total {
    pub name: String,
    pub cells: Vec<Cell>,
    /// Where the sum is written, just off the board.
    pub spot: Spot,
    pub sum: usize,
    pub empty_cells: usize,
}

impl Total {
    /// Each empty cell will add at least 1.
    pub fn is_wrong(&self, magic: usize) -> bool {
        if self.empty_cells == 0 { self.sum != magic } else { self.sum + self.empty_cells > magic }
    }
}

pub fn totals(square: &Square) -> Vec<Total> {
    let (order, edge) = (square.order, square.order as f64);
    let total = |name: String, spot, holds: &dyn Fn(usize, usize) -> bool| {
        let cells: Vec<Cell> =
            Cell::all(order).filter(|it| holds(it.row as usize, it.column as usize)).collect();
        let numbers: Vec<usize> =
            cells.iter().map(|it| square.cells[it.index(order)].into()).collect();
        let empty_cells = numbers.iter().filter(|&&number| number == 0).count();
        Total { name, cells, spot, sum: numbers.iter().sum(), empty_cells }
    };
    let rows = (0..order)
        .map(|it| total(format!("Row {}", it + 1), [it as f64, edge], &|row, _| row == it));
    let columns = (0..order).map(|it| {
        total(format!("Column {}", it + 1), [edge, it as f64], &|_, column| column == it)
    });
    let diagonals = [
        total("The falling diagonal".into(), [edge, edge], &|row, column| row == column),
        total("The rising diagonal".into(), [edge, -1.0], &|row, column| row + column + 1 == order),
    ];
    rows.chain(columns).chain(diagonals).collect()
}

pub fn uses(square: &Square, number: u8) -> usize {
    square.cells.iter().filter(|&&other| other == number).count()
}

/// The open line whose sum the unused numbers can make in the fewest ways, and how many those are.
/// Of two such lines it takes the fuller.
pub fn tightest_line(square: &Square) -> Option<(Total, u64)> {
    let magic = square.magic_sum();
    // For each count and sum, the sets of so many unused numbers that have it.
    let mut ways = vec![vec![0_u64; magic + 1]; square.order + 1];
    ways[0][0] = 1;
    for number in (1..=square.cells.len()).filter(|&number| uses(square, number as u8) == 0) {
        for count in (1..=square.order).rev() {
            (number..=magic).for_each(|sum| ways[count][sum] += ways[count - 1][sum - number]);
        }
    }
    let open = totals(square).into_iter().filter(|line| line.empty_cells > 0);
    let counted = open.map(|line| {
        let ways = magic.checked_sub(line.sum).map_or(0, |due| ways[line.empty_cells][due]);
        (line, ways)
    });
    counted.min_by_key(|(line, ways)| (*ways, line.empty_cells))
}

pub fn dead_end(square: &Square) -> Option<Remark> {
    let (line, _) = tightest_line(square).filter(|&(_, ways)| ways == 0)?;
    let (name, due) = (line.name.to_ascii_lowercase(), square.magic_sum().saturating_sub(line.sum));
    let text = match line.empty_cells {
        1 if due > square.cells.len() => format!("{name} needs {due}, which is too large"),
        1 => format!("{name} needs {due}, which is used"),
        empty => format!("{name} needs {due} more, and no {empty} unused numbers make that"),
    };
    Some(Remark::new(text, vec![band(&line.cells)]))
}

pub fn verdict(square: &Square) -> Verdict {
    let (order, magic) = (square.order, square.magic_sum());
    let repeated = (1..=square.cells.len() as u8).filter(|&number| uses(square, number) > 1);
    let mut problems: Vec<String> =
        repeated.map(|number| format!("{number} is used {} times", uses(square, number))).collect();
    for Total { name, sum, empty_cells, .. } in
        totals(square).iter().filter(|it| it.is_wrong(magic))
    {
        problems.push(match empty_cells {
            0 => format!("{name} sums to {sum}, not {magic}"),
            _ => format!("{name} already sums to {sum}, so it will pass {magic}"),
        });
    }
    let empty = uses(square, 0);
    let summary = match &problems[..] {
        [] if empty == 0 => {
            format!("every row, column and diagonal of the {order}×{order} square sums to {magic}.")
        }
        [] => match dead_end(square) {
            Some(dead_end) => stuck(empty, "number", &dead_end),
            None => {
                format!("Every line must sum to {magic}, with {} to go.", counted(empty, "number"))
            }
        },
        [only] => format!("{only}."),
        [first, rest @ ..] => format!("{first} (and {}).", counted(rest.len(), "more problem")),
    };
    let position = serde_json::json!(square.cells.chunks(order).collect::<Vec<_>>());
    let valid = problems.is_empty();
    Verdict { valid, complete: valid && empty == 0, size: order, position, summary, problems }
}
