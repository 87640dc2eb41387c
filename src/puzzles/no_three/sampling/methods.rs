//! The four sampling methods, as the registry lists them.

use super::Sampler;
use super::draw::Space;
use super::spaces::SPACES;
use crate::engine::{EventKind, Instance, Restart, Result, Setting, Settings, SolverInfo};
use crate::puzzles::no_three::NoThree;

pub const HITS: Setting<Option<u64>> =
    Setting::whole_or("hits", 1..=1_000_000_000, "all").with_default(1).described(
        "Solutions to draw",
        "Go on until this many draws were solutions. More give a better hit rate; all goes on to the end.",
    );
pub const DRAWS: Setting<Option<u64>> =
    Setting::whole_or("draws", 1..=1_000_000_000_000_000, "unlimited")
        .described("Draw limit", "Stop after this many draws.");
const IN_ORDER: Setting<bool> = Setting::choice("order", &["random", "in-order"], &[false, true])
    .described(
        "Order",
        "Draw at random, with every board equally likely, or go through them all in order.",
    );
const STRENGTH: Setting<f64> = Setting::real("strength", 0.0..=4.0, 1.0)
    .described("Strength", "A cell's weight is its heat to this power, so 0 is no guidance.");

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

pub const METHOD_A: SolverInfo = SolverInfo {
    name: "method-a",
    title: "Sampling, Method A",
    summary: "Draws any 2N cells at random, until no three are in line.",
    credit: "Methods A, B and C come from a student's essay.",
    pseudocode: &drawing("  draw any 2N cells"),
    revision: 1,
    largest_size: Some(100),
    settings: &[HITS.info, DRAWS.info],
    presets: &[],
    step_name: "draw",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[Solution, Restart]
    },
    panels: &[SPACES],
};

pub const METHOD_B: SolverInfo = SolverInfo {
    name: "method-b",
    title: "Sampling, Method B",
    summary: "Draws two cells in each row at random, until no three are in line.",
    pseudocode: &drawing("  draw two cells in each row"),
    ..METHOD_A
};

pub const METHOD_C: SolverInfo = SolverInfo {
    name: "method-c",
    title: "Sampling, Method C",
    summary: "Draws boards with two points in each row and each column, until no three are in line.",
    pseudocode: &drawing("  draw two cells in each row and each column"),
    settings: &[IN_ORDER.info, HITS.info, DRAWS.info],
    events: |settings| match settings.get(&IN_ORDER) {
        true => &[EventKind::Solution, EventKind::DeadEnd, EventKind::Decision],
        false => (METHOD_A.events)(settings),
    },
    ..METHOD_A
};

pub const HEAT_GUIDED: SolverInfo = SolverInfo {
    name: "heat-guided",
    title: "Heat-guided drawing",
    summary: "Method C, but it prefers the cells that the solutions of smaller boards use most.",
    credit: "A student's essay proposed it, and left it untested.",
    pseudocode: &drawing("  draw two cells in each row and column, the hot ones more often"),
    settings: &[STRENGTH.info, HITS.info, DRAWS.info],
    ..METHOD_A
};

pub fn start_method_a(instance: &Instance<NoThree>, restart: Restart) -> Result<Sampler> {
    Sampler::new(instance, restart, Space::any_cells(instance.given))
}

pub fn start_method_b(instance: &Instance<NoThree>, restart: Restart) -> Result<Sampler> {
    Sampler::new(instance, restart, Space::two_in_each_row(instance.given))
}

pub fn start_method_c(instance: &Instance<NoThree>, restart: Restart) -> Result<Sampler> {
    let space =
        if instance.settings.get(&IN_ORDER) { Space::in_order } else { Space::two_in_each_line };
    Sampler::new(instance, restart, space(instance.given))
}

pub fn start_heat_guided(instance: &Instance<NoThree>, restart: Restart) -> Result<Sampler> {
    let space = Space::weighted(instance.given, instance.settings.get(&STRENGTH));
    Sampler::new(instance, restart, space)
}

pub fn draws_at_random(settings: &Settings) -> bool {
    settings.find(&DRAWS).is_some() && !settings.get(&IN_ORDER)
}
