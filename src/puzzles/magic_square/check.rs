//! The exact checker, and the board that shows what it finds.

use super::square::Square;
use crate::engine::frame::{Layer, Spot, Tone};
use crate::engine::puzzle::Verdict;
use crate::engine::words::counted;

struct Total {
    name: String,
    /// Where the sum is written, just off the board.
    spot: Spot,
    sum: usize,
    empty_cells: usize,
}

impl Total {
    /// Each empty cell will add at least 1.
    fn is_wrong(&self, magic: usize) -> bool {
        if self.empty_cells == 0 { self.sum != magic } else { self.sum + self.empty_cells > magic }
    }
}

fn totals(square: &Square) -> Vec<Total> {
    let (order, edge) = (square.order, square.order as f64);
    let total = |name: String, spot, holds: &dyn Fn(usize, usize) -> bool| {
        let cells = square.cells.iter().enumerate().filter(|(at, _)| holds(at / order, at % order));
        let numbers: Vec<usize> = cells.map(|(_, &number)| number.into()).collect();
        let empty_cells = numbers.iter().filter(|&&number| number == 0).count();
        Total { name, spot, sum: numbers.iter().sum(), empty_cells }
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

fn uses(square: &Square, number: u8) -> usize {
    square.cells.iter().filter(|&&other| other == number).count()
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
        [] => format!("Every line must sum to {magic}, with {} to go.", counted(empty, "number")),
        [only] => format!("{only}."),
        [first, rest @ ..] => format!("{first} (and {}).", counted(rest.len(), "more problem")),
    };
    let position = serde_json::json!(square.cells.chunks(order).collect::<Vec<_>>());
    let valid = problems.is_empty();
    Verdict { valid, complete: valid && empty == 0, size: order, position, summary, problems }
}

/// The numbers, with each line's sum at its end.
pub fn layers(square: &Square, given: &Square) -> Vec<Layer> {
    let mut labels: Vec<(Tone, Spot, String)> = Vec::new();
    for (cell, &number) in square.cells.iter().enumerate().filter(|(_, number)| **number > 0) {
        let tone = match given.cells[cell] {
            _ if uses(square, number) > 1 => Tone::Bad,
            0 => Tone::Plain,
            _ => Tone::Given,
        };
        labels.push((
            tone,
            [cell / square.order, cell % square.order].map(|it| it as f64),
            number.to_string(),
        ));
    }
    for total in totals(square) {
        let (tone, mark) = match total.empty_cells {
            _ if total.is_wrong(square.magic_sum()) => (Tone::Bad, "✗"),
            0 => (Tone::Good, "✓"),
            _ => (Tone::Faint, ""),
        };
        // A longer label is drawn smaller, which sets the sums apart from the square's numbers.
        let arrow = match total.spot {
            [row, column] if row == column => "↘",
            [_, column] if column < 0.0 => "↙",
            _ => "",
        };
        labels.push((tone, total.spot, format!("{:^5}", format!("{arrow}{}{mark}", total.sum))));
    }
    let layer = |(tone, label): (Tone, &str)| {
        let (at, texts) =
            labels.iter().filter(|it| it.0 == tone).map(|it| (it.1, it.2.clone())).unzip();
        Layer::Labels { label: label.into(), tone, at, texts }
    };
    let legend = [
        (Tone::Plain, ""),
        (Tone::Given, "Yours"),
        (Tone::Faint, "Sum so far"),
        (Tone::Good, "Magic sum"),
        (Tone::Bad, "Breaks a rule"),
    ];
    legend.map(layer).into()
}
