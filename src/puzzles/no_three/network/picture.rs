//! Draws the network: U as colour, the violations over time, and the terms of one neuron's ΔU.

use super::{Network, Neuron};
use crate::engine::words::grouped;
use crate::engine::{Layer, Mark, Panel, Picture, Solver, Spot, Statistic};
use crate::geometry::cell::Cell;

use crate::puzzles::no_three::check::crowded_lines;
use crate::puzzles::no_three::inspect::{conflict_layers, point_layers};

pub const NEURON: Panel = Panel {
    name: "neuron",
    title: "Neuron",
    about: "Point at a cell to see what drives its neuron.",
};
pub const VIOLATIONS: Panel = Panel {
    name: "violations",
    title: "Violations",
    about: "How far the board is from a solution, sweep by sweep.",
};

pub(super) fn of(network: &Network, focus: Option<Spot>) -> Picture {
    let Network { constants, field, .. } = network;
    let orbits = field.orbits();
    let (size, board) = (orbits.size, network.position());
    let mut values = vec![constants.u_max as f32; size * size];
    for neuron in &network.neurons {
        orbits.cells_of([neuron.orbit]).for_each(|cell| values[cell.index(size)] = neuron.u as f32);
    }
    let inputs = Layer::Cells {
        label: "Input U".into(),
        columns: size,
        values,
        low: constants.u_min as f32,
        neutral: f64::midpoint(constants.off_below, constants.on_above) as f32,
        high: constants.u_max as f32,
    };
    let [lines, offenders] = conflict_layers(&crowded_lines(&board));
    let [placed, pinned] = point_layers(&board, &network.task.pins);
    let visited = network.last_visit.filter(|_| field.violations() > 0);
    let active =
        Layer::marks(Mark::Active, "", orbits.cells_of(visited.map(|(neuron, _)| neuron.orbit)));
    let now = network.sweep as f64 + network.next as f64 / network.neurons.len().max(1) as f64;
    let latest = (now, [field.violations().into()]);
    let plot = network.violations.layer(VIOLATIONS, "sweep", ["violations"], latest);

    let mut layers = Vec::from_iter((!network.neurons.is_empty()).then_some(inputs));
    layers.extend([lines, placed, pinned, offenders, active, plot]);
    layers.extend(focus.and_then(|spot| Cell::under(spot, size)).map(|cell| terms(network, cell)));
    let statistics = vec![
        Statistic::new("Sweeps", grouped(network.sweep)),
        Statistic::new("Violations", grouped(field.violations())),
        Statistic::new("Symmetry", orbits.symmetry_name()),
    ];
    Picture { sentence: sentence(network), statistics, layers }
}

fn neuron_at(network: &Network, cell: Cell) -> Option<&Neuron> {
    network.neurons.iter().find(|neuron| neuron.orbit == network.field.orbits().at(cell))
}

fn sentence(network: &Network) -> String {
    let Some((before, flipped)) = network.last_visit else {
        return "Every neuron starts off, with a random input U.".into();
    };
    let (cell, now) = (before.cell, neuron_at(network, before.cell).map_or(before.u, |it| it.u));
    let change = match (number(before.u), number(now)) {
        (from, to) if from == to => format!("stays at {to}"),
        (from, to) => {
            format!("{} from {from} to {to}", if now > before.u { "rises" } else { "falls" })
        }
    };
    let verb = if flipped { "turns" } else { "stays" };
    let state = if network.field.is_on(before.orbit) { "on" } else { "off" };
    let (visit, sweep) =
        (format!("At {cell}, U {change}, and the neuron {verb} {state}."), grouped(network.sweep));
    match network.next {
        0 if network.sweep == network.constants.sweeps => {
            format!("The limit of {sweep} sweeps is reached, with no solution.")
        }
        0 => format!("{visit} That ends sweep {sweep}."),
        _ => visit,
    }
}

/// What the neuron of a cell would add to its U if it were visited now.
fn terms(network: &Network, cell: Cell) -> Layer {
    let Some(neuron) = neuron_at(network, cell) else {
        return Layer::Text {
            panel: NEURON,
            title: format!("Cell {cell}"),
            text: "The pins fix it, so it has no neuron.".into(),
        };
    };
    let ([row, column, crowd], gate) =
        (network.field.sums(neuron.orbit, neuron.cell), network.gate(neuron));
    let terms = network.terms(neuron);
    let labels = [
        format!("Row: −A·({row} − 2)"),
        format!("Column: −A·({column} − 2)"),
        format!("Slanted lines: −B·{crowd}·{gate} (crowd, gate)"),
        format!("Hill climbing: C·({} + {})", u8::from(row < 2), u8::from(column < 2)),
    ];
    let lines = labels.into_iter().zip(terms).chain([("ΔU".into(), terms.iter().sum())]);
    let state = u8::from(network.field.is_on(neuron.orbit));
    Layer::Table {
        panel: NEURON,
        title: format!("Neuron {}: U = {}, V = {state}", neuron.cell, number(neuron.u)),
        rows: lines.map(|(label, value)| vec![label, number(value)]).collect(),
    }
}

fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 100.0).round() / 100.0 + 0.0).to_string().replace('-', "−")
}
