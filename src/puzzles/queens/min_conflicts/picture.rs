//! Draws a move with its reason, the attackers of each cell in its row, and the conflicts so far.

use super::MinConflicts;
use crate::engine::words::{counted, grouped};
use crate::engine::{Bar, Layer, Mark, Panel, Picture, Solver, Spot, Statistic, Stroke, Tone};
use crate::geometry::cell::Cell;
use crate::puzzles::queens::inspect;

pub const CONFLICTS: Panel = Panel {
    name: "conflicts",
    title: "Conflicts",
    about: "A queen always goes to the cell of its row that the fewest others attack. Press Step to \
            see those numbers, and how the attacking pairs fall to none.",
};

/// The cells of a larger board have no room for a number.
const LARGEST_NUMBERED: usize = 30;

pub(super) fn of(solver: &MinConflicts) -> Picture {
    let mut layers = inspect::layers(&solver.position(), &solver.task.placed);
    let statistics = vec![
        Statistic::new("Repairs", grouped(solver.repairs)),
        Statistic::new("Attacking pairs", grouped(solver.attacking_pairs)),
    ];
    let Some((from, to)) = solver.last_move else {
        return Picture {
            sentence: "Each row is about to get its queen.".into(),
            statistics,
            layers,
        };
    };
    let size = solver.task.size();
    let row: Vec<Cell> = (0..size as i32).map(|column| Cell::new(to.row, column)).collect();
    // The moving queen counts on the three lines of its own cell, and on no other's in its row.
    let attackers = |cell: Cell| solver.load_on(cell) - if cell == to { 3 } else { 0 };
    let least = counted(attackers(to), "attacker");
    let sentence = match from {
        None => format!("Place a queen on {to}, with {least}."),
        Some(from) if from == to => {
            format!("The queen on {to} stays: no cell of its row is less attacked.")
        }
        Some(from) => format!("Move the attacked queen on {from} to {to}, with {least}."),
    };

    let vacated = from.filter(|&from| from != to);
    layers.push(Layer::segments(Stroke::Band, "Moving row", vec![Cell::span(&row)]));
    layers.push(Layer::marks(Mark::Ghost, "Moved from", vacated));
    layers.push(Layer::marks(Mark::Active, "", [to]));
    if size <= LARGEST_NUMBERED {
        let others = row.iter().filter(|&&cell| cell != to);
        let (at, texts) = others.map(|&it| (Spot::from(it), attackers(it).to_string())).unzip();
        layers.push(Layer::Labels { label: "Attackers".into(), tone: Tone::Plain, at, texts });
    }

    let bar = |&cell: &Cell| {
        let (note, tone) = match cell {
            _ if cell == to => ("chosen", Tone::Active),
            _ if Some(cell) == vacated => ("left", Tone::Bad),
            _ if attackers(cell) == attackers(to) => ("as good", Tone::Plain),
            _ => ("", Tone::Faint),
        };
        let (label, text) = ((cell.column + 1).to_string(), attackers(cell).to_string());
        Bar { label, note: note.into(), value: attackers(cell) as f64, text, tone }
    };
    layers.push(Layer::Columns {
        panel: CONFLICTS,
        title: format!("Attackers of each cell in row {}", to.row + 1),
        across: "Column".into(),
        bars: row.iter().map(bar).collect(),
    });
    let now = (solver.repairs as f64, [solver.attacking_pairs as f64]);
    layers.push(solver.conflicts.layer(CONFLICTS, "Repair", ["Attacking pairs"], now));
    Picture { sentence, statistics, layers }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Deadline, Layer, Mark};
    use crate::testing::start;

    #[test]
    fn each_bar_counts_the_queens_that_attack_its_cell() {
        let mut runner = start("#queens?size=9&solver=min-conflicts&seed=1");
        for step in 1..=20 {
            runner.seek(step, &mut Deadline::never());
            let layers = runner.frame(None).layers;
            let marks = |wanted| {
                let of_role = layers.iter().find_map(|layer| match layer {
                    Layer::Marks { role, at, .. } if *role == wanted => Some(at),
                    _ => None,
                });
                of_role.unwrap()
            };
            let [.., Layer::Columns { bars, .. }, Layer::Series { .. }] = &layers[..] else {
                panic!("{layers:?}")
            };
            let [row, chosen] = marks(Mark::Active)[0];
            for (column, bar) in (0..).map(f64::from).zip(bars) {
                let attacks = |[r, c]: &&[f64; 2]| {
                    *r != row && (*c == column || (r - row).abs() == (c - column).abs())
                };
                assert_eq!(bar.value, marks(Mark::Piece).iter().filter(attacks).count() as f64);
                assert!(bar.value >= bars[chosen as usize].value);
            }
        }
    }
}
