//! Draws the network: U as colour, and the violations over time.

use super::{Network, Neuron, Visit, neuron_panel};
use crate::engine::words::grouped;
use crate::engine::{Layer, Mark, Panel, Picture, Solver, Spot, Statistic};
use crate::geometry::cell::Cell;

use crate::puzzles::no_three::check::crowded_lines;
use crate::puzzles::no_three::inspect::{conflict_layers, point_layers};

pub const VIOLATIONS: Panel = Panel {
    name: "violations",
    title: "Violations",
    about: "This will plot how far the board is from a solution, sweep by sweep: the points that rows and columns lack, and those that crowd a line.",
};

pub(super) fn of(network: &Network, focus: Option<Spot>) -> Picture {
    let Network { constants, field, .. } = network;
    let orbits = field.orbits();
    let (size, board) = (orbits.size, network.position());
    let mut values = vec![constants.u_max as f32; size * size];
    for (neuron, &u) in network.neurons.iter().zip(&network.inputs) {
        orbits.cells_of([neuron.orbit]).for_each(|cell| values[cell.index(size)] = u as f32);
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
    let active = Layer::marks(
        Mark::Active,
        "",
        orbits.cells_of(visited.map(|visit| network.neurons[visit.index].orbit)),
    );
    let now = network.sweep as f64 + network.next as f64 / network.neurons.len().max(1) as f64;
    let latest = (now, [field.violations().into()]);
    let plot = network.violations.layer(VIOLATIONS, "Sweep", ["Violations"], latest);

    let mut layers = Vec::from_iter((!network.neurons.is_empty()).then_some(inputs));
    layers.extend([lines, placed, pinned, offenders, active, plot]);
    layers.extend(neuron_panel::layers(network, focus.and_then(|spot| Cell::under(spot, size))));
    let statistics = vec![
        Statistic::new("Sweeps", grouped(network.sweep)),
        Statistic::new("Violations", grouped(field.violations())),
        Statistic::new("Symmetry", orbits.symmetry_name()),
    ];
    Picture { sentence: sentence(network), statistics, layers }
}

fn sentence(network: &Network) -> String {
    let Some(Visit { index, u_before, flipped, by_hand }) = network.last_visit else {
        return "Every neuron starts off, with a random input U.".into();
    };
    let (Neuron { cell, orbit }, now) = (network.neurons[index], network.inputs[index]);
    let change = match (number(u_before), number(now)) {
        (from, to) if from == to => format!("stays at {to}"),
        (from, to) => {
            format!("{} from {from} to {to}", if now > u_before { "rises" } else { "falls" })
        }
    };
    let verb = if flipped { "turns" } else { "stays" };
    let state = if network.field.is_on(orbit) { "on" } else { "off" };
    if by_hand {
        return format!("You turn the neuron at {cell} {state}. The sweeps go on from here.");
    }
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

pub(super) fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 100.0).round() / 100.0 + 0.0).to_string().replace('-', "−")
}
