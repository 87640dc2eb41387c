//! Why one neuron does what it does: the terms of its ΔU, and its path round the hysteresis loop.

use super::picture::number;
use super::settings::Constants;
use super::{Network, SWEEPS_KEPT, Visit};
use crate::engine::words::counted;
use crate::engine::{Axis, Bar, Layer, Panel, Tone};
use crate::geometry::cell::Cell;

pub const NEURON: Panel = Panel {
    name: "neuron",
    title: "Neuron",
    about: "Every cell has a neuron, which its row, its column and the slanted lines push on or off. \
            Press Step to see those pushes, or point at a cell during a run to follow its neuron.",
};

/// More moves than this make a tangle.
const MOST_MOVES: usize = 6;

/// For the cell that the user points at, or else for the neuron that was visited last.
pub(super) fn layers(network: &Network, focus: Option<Cell>) -> Vec<Layer> {
    let (index, terms) = match (focus, network.last_visit) {
        (Some(cell), _) => {
            let orbit = network.field.orbits().at(cell);
            let Some(index) = network.neurons.iter().position(|it| it.orbit == orbit) else {
                let text = "The pins fix it, so it has no neuron.".into();
                return vec![Layer::Text { panel: NEURON, title: format!("Cell {cell}"), text }];
            };
            (index, terms(network, index, "would push"))
        }
        (None, Some(Visit { index, by_hand: true, .. })) => {
            (index, terms(network, index, "will push"))
        }
        (None, Some(visit)) => (visit.index, terms(&before(network, visit), visit.index, "pushed")),
        (None, None) if network.neurons.is_empty() => return Vec::new(),
        (None, None) => (0, terms(network, 0, "will push")),
    };
    vec![terms, hysteresis_loop(network, index)]
}

/// The network with the sums and the gate that a visit met.
fn before(network: &Network, visit: Visit) -> Network {
    let mut before = network.clone();
    if visit.flipped {
        before.field.flip(network.neurons[visit.index].orbit);
    }
    before.is_gated = network.constants.gates(network.sweep - u64::from(network.next == 0));
    before
}

fn terms(network: &Network, index: usize, pushes: &str) -> Layer {
    let neuron = &network.neurons[index];
    let [row, column, crowd] = network.field.sums(neuron.orbit, neuron.cell);
    let (gate, terms) = (network.gate(neuron), network.terms(neuron));
    let [short_row, short_column] = [row, column].map(|points| u8::from(points < 2));
    let slants = match (crowd, gate) {
        (0, _) => "clear",
        (_, 0) => "ignored",
        _ => "crowded",
    };
    let words = [
        (format!("Row: {}", counted(row, "point")), format!("−A·({row} − 2)")),
        (format!("Column: {}", counted(column, "point")), format!("−A·({column} − 2)")),
        (format!("Slanted lines: {slants}"), format!("−B·{crowd}·{gate} (crowd, gate)")),
        ("Hill climbing".into(), format!("C·({short_row} + {short_column})")),
    ];
    let bar = |((label, note), value): ((String, String), f64)| {
        let text = format!("{}{}", if value > 0.0 { "+" } else { "" }, number(value));
        Bar { label, note, value, text, tone: if value < 0.0 { Tone::Bad } else { Tone::Plain } }
    };
    let mut bars: Vec<Bar> = words.into_iter().zip(terms).map(bar).collect();
    let sum = (("In all, ΔU".into(), String::new()), terms.iter().sum());
    bars.push(Bar { tone: Tone::Active, ..bar(sum) });
    // The sum on an empty board, so that the scale seldom changes from one neuron to the next.
    let reach = 4.0 * network.constants.a + 2.0 * network.constants.c;
    let title = format!("Neuron {}: what {pushes} its input U", neuron.cell);
    Layer::Bars { panel: NEURON, title, reach, bars }
}

fn hysteresis_loop(network: &Network, index: usize) -> Layer {
    let Constants { u_min, u_max, on_above, off_below, .. } = network.constants;
    let orbit = usize::from(network.neurons[index].orbit);
    let point = |inputs: &[f64], outputs: &[bool]| [inputs[index], f64::from(outputs[orbit])];
    let past = (network.sweep.saturating_sub(SWEEPS_KEPT - 1)..=network.sweep).map(|sweep| {
        let (inputs, outputs) = &network.past[(sweep % SWEEPS_KEPT) as usize];
        point(inputs, outputs)
    });
    let now @ [u, v] = point(&network.inputs, network.field.outputs());
    let mut trail: Vec<[f64; 2]> = past.chain([now]).collect();
    trail.dedup();
    trail.drain(..trail.len().saturating_sub(MOST_MOVES + 1));

    let title = match v == 1.0 {
        true => format!("U = {}: it is on, until U falls below {}", number(u), number(off_below)),
        false => format!("U = {}: it is off, until U rises above {}", number(u), number(on_above)),
    };
    let in_words = |&[u, v]: &[f64; 2]| format!("U = {}, V = {v}", number(u));
    let path: Vec<String> = trail.iter().map(in_words).collect();
    let inputs = [off_below, on_above, u_min, u_max].map(|u| (u, number(u)));
    let outputs = vec![(0.0, "0, off".into()), (1.0, "1, on".into())];
    Layer::Plot {
        panel: NEURON,
        title,
        axes: [
            Axis { label: "Input U".into(), ticks: inputs.into() },
            Axis { label: "Output V".into(), ticks: outputs },
        ],
        tracks: vec![
            vec![[u_min.min(off_below), 0.0], [on_above, 0.0], [on_above, 1.0]],
            vec![[u_max.max(on_above), 1.0], [off_below, 1.0], [off_below, 0.0]],
        ],
        summary: format!("Its path round the hysteresis loop: {}.", path.join("; then ")),
        trail,
    }
}
