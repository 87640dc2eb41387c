//! The four sampling methods, as the registry lists them.

use super::Sampler;
use super::draw::Space;
use crate::engine::settings::{Kind, Setting};
use crate::engine::solver::{SolverSpec, Starter};

const HITS: Setting = Setting {
    name: "hits",
    label: "Solutions to draw",
    kind: Kind::WholeOr { min: 1, max: 1_000_000_000, word: "all" },
    default: "1",
    help: "Go on until this many draws were solutions. More give a better hit rate; all goes on to the end.",
};

const DRAWS: Setting = Setting {
    name: "draws",
    label: "Draw limit",
    kind: Kind::WholeOr { min: 1, max: 1_000_000_000_000_000, word: "unlimited" },
    default: "unlimited",
    help: "Stop after this many draws.",
};

/// The methods differ only in how they draw.
const fn drawing(how: &'static str) -> [(&'static str, &'static str); 5] {
    [
        ("start", "repeat:"),
        ("", how),
        ("spoiled", "  if three are in line, throw the board away"),
        ("hit", "  else it is a solution"),
        ("through", "with no board left to draw, stop"),
    ]
}

pub static METHOD_A: SolverSpec = SolverSpec {
    name: "method-a",
    title: "Sampling, Method A",
    summary: "Draws any 2N cells at random, until no three are in line.",
    credit: "Methods A, B and C come from a student's essay.",
    pseudocode: &drawing("  draw any 2N cells"),
    revision: 1,
    largest_size: Some(100),
    settings: &[HITS, DRAWS],
    presets: &[],
    step_name: "draw",
    round_name: None,
    start: Starter::new(|setup, restart| Sampler::start(setup, restart, Space::any_cells)),
};

pub static METHOD_B: SolverSpec = SolverSpec {
    name: "method-b",
    title: "Sampling, Method B",
    summary: "Draws two cells in each row at random, until no three are in line.",
    pseudocode: &drawing("  draw two cells in each row"),
    start: Starter::new(|setup, restart| Sampler::start(setup, restart, Space::two_in_each_row)),
    ..METHOD_A
};

pub static METHOD_C: SolverSpec = SolverSpec {
    name: "method-c",
    title: "Sampling, Method C",
    summary: "Draws boards with two points in each row and each column, until no three are in line.",
    pseudocode: &drawing("  draw two cells in each row and each column"),
    settings: &[
        Setting {
            name: "order",
            label: "Order",
            kind: Kind::Choice { options: &["random", "in-order"] },
            default: "random",
            help: "Draw at random, with every board equally likely, or go through them all in order.",
        },
        HITS,
        DRAWS,
    ],
    start: Starter::new(|setup, restart| match setup.settings.text("order") {
        "random" => Sampler::start(setup, restart, Space::two_in_each_line),
        _ => Sampler::start(setup, restart, Space::in_order),
    }),
    ..METHOD_A
};

pub static HEAT_GUIDED: SolverSpec = SolverSpec {
    name: "heat-guided",
    title: "Heat-guided drawing",
    summary: "Method C, but it prefers the cells that the solutions of smaller boards use most.",
    credit: "A student's essay proposed it, and left it untested.",
    pseudocode: &drawing("  draw two cells in each row and column, the hot ones more often"),
    settings: &[
        Setting {
            name: "strength",
            label: "Strength",
            kind: Kind::Real { min: 0.0, max: 4.0 },
            default: "1",
            help: "A cell's weight is its heat to this power, so 0 is no guidance.",
        },
        HITS,
        DRAWS,
    ],
    start: Starter::new(|setup, restart| {
        Sampler::start(setup, restart, |pins| {
            Space::weighted(pins, setup.settings.real("strength"))
        })
    }),
    ..METHOD_A
};
