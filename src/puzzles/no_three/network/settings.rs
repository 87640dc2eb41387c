//! The network's constants, with the published values as defaults where they work best.

use crate::engine::error::{Error, Result};
use crate::engine::settings::{Kind, Preset, Setting, Settings};
use crate::puzzles::no_three::orbits::SYMMETRY;

const WEIGHT: Kind = Kind::Real { min: 0.0, max: 100.0 };
const INPUT: Kind = Kind::Real { min: -1000.0, max: 1000.0 };

#[rustfmt::skip]
pub const SETTINGS: &[Setting] = &[
    Setting { help: "One neuron serves all the cells that the symmetry maps onto each other.", ..SYMMETRY },
    Setting::new("sweeps", "Sweep limit", Kind::Whole { min: 1, max: 1_000_000_000 }, "600",
        "Sweeps over all neurons before starting over."),
    Setting::new("restarts", "Restarts", Kind::WholeOr { min: 0, max: 1_000_000_000_000, word: "auto" }, "auto",
        "How often to start over before stopping; auto is 5·N³."),
    Setting::new("a", "A: rows and columns", WEIGHT, "1", "The push towards two points in each row and column."),
    Setting::new("b", "B: slanted lines", WEIGHT, "1", "The push away from slanted lines that hold two other points."),
    Setting::new("c", "C: hill climbing", WEIGHT, "1", "The extra push for a row or column that is short of points."),
    Setting::new("on-above", "On above", INPUT, "1", "A neuron turns on when U rises above this."),
    Setting::new("off-below", "Off below", INPUT, "-1", "A neuron turns off when U falls below this."),
    Setting::new("u-min", "Lowest U", INPUT, "-10", "U is never allowed below this."),
    Setting::new("u-max", "Highest U", INPUT, "5", "U is never allowed above this."),
    Setting::new("start-min", "Lowest first U", INPUT, "-10", "Each U starts at random, no lower than this."),
    Setting::new("start-max", "Highest first U", INPUT, "0", "Each U starts at random, no higher than this."),
    Setting::new("gate-period", "Gate period", Kind::Whole { min: 1, max: 1000 }, "10", "The gate's cycle, in sweeps."),
    Setting::new("gate-sweeps", "Gated sweeps", Kind::Whole { min: 0, max: 1000 }, "7",
        "For this many sweeps of each cycle, slanted lines push only on neurons that are on."),
];

pub const PRESETS: &[Preset] = &[Preset {
    name: "published",
    title: "As published",
    values: &[("symmetry", "none"), ("sweeps", "10000"), ("restarts", "0")],
}];

#[derive(Clone, Copy)]
pub struct Constants {
    pub a: f64,
    pub b: f64,
    pub c: f64,
    pub off_below: f64,
    pub on_above: f64,
    pub u_min: f64,
    pub u_max: f64,
    pub start_min: f64,
    pub start_max: f64,
    pub gate_period: u64,
    pub gate_sweeps: u64,
    pub sweeps: u64,
    pub restarts: u64,
}

impl Constants {
    pub fn new(settings: &Settings) -> Result<Self> {
        let in_order = |low: &str, high: &str| match (settings.real(low), settings.real(high)) {
            (a, b) if a <= b => Ok((a, b)),
            (a, b) => Err(Error::new(format!("{low} ({a}) must not be above {high} ({b})"))),
        };
        let (off_below, on_above) = in_order("off-below", "on-above")?;
        let (u_min, u_max) = in_order("u-min", "u-max")?;
        let (start_min, start_max) = in_order("start-min", "start-max")?;
        Ok(Self {
            a: settings.real("a"),
            b: settings.real("b"),
            c: settings.real("c"),
            off_below,
            on_above,
            u_min,
            u_max,
            start_min,
            start_max,
            gate_period: settings.whole("gate-period"),
            gate_sweeps: settings.whole("gate-sweeps"),
            sweeps: settings.whole("sweeps"),
            restarts: settings.whole_or("restarts").unwrap_or(5 * settings.whole("size").pow(3)),
        })
    }
}
