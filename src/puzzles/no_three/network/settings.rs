//! The network's constants, with the published values as defaults where they work best.

use std::ops::RangeInclusive;

use crate::engine::{Error, Preset, Result, Setting, SettingInfo, Settings};
use crate::puzzles::no_three::orbits::SYMMETRY;

const WEIGHT: RangeInclusive<f64> = 0.0..=100.0;
const INPUT: RangeInclusive<f64> = -1000.0..=1000.0;

const SWEEPS: Setting<u64> = Setting::whole("sweeps", 1..=1_000_000_000, 600)
    .described("Sweep limit", "Sweeps over all neurons before starting over.");
const RESTARTS: Setting<Option<u64>> = Setting::whole_or("restarts", 0..=1_000_000_000_000, "auto")
    .described("Restarts", "How often to start over before stopping; auto is 5·N³.");
const A: Setting<f64> = Setting::real("a", WEIGHT, 1.0)
    .described("A: rows and columns", "The push towards two points in each row and column.");
const B: Setting<f64> = Setting::real("b", WEIGHT, 1.0)
    .described("B: slanted lines", "The push away from slanted lines that hold two other points.");
const C: Setting<f64> = Setting::real("c", WEIGHT, 1.0)
    .described("C: hill climbing", "The extra push for a row or column that is short of points.");
const ON_ABOVE: Setting<f64> = Setting::real("on-above", INPUT, 1.0)
    .described("On above", "A neuron turns on when U rises above this.");
const OFF_BELOW: Setting<f64> = Setting::real("off-below", INPUT, -1.0)
    .described("Off below", "A neuron turns off when U falls below this.");
const U_MIN: Setting<f64> =
    Setting::real("u-min", INPUT, -10.0).described("Lowest U", "U is never allowed below this.");
const U_MAX: Setting<f64> =
    Setting::real("u-max", INPUT, 5.0).described("Highest U", "U is never allowed above this.");
const START_MIN: Setting<f64> = Setting::real("start-min", INPUT, -10.0)
    .described("Lowest first U", "Each U starts at random, no lower than this.");
const START_MAX: Setting<f64> = Setting::real("start-max", INPUT, 0.0)
    .described("Highest first U", "Each U starts at random, no higher than this.");
const GATE_PERIOD: Setting<u64> = Setting::whole("gate-period", 1..=1000, 10)
    .described("Gate period", "The gate's cycle, in sweeps.");
const GATE_SWEEPS: Setting<u64> = Setting::whole("gate-sweeps", 0..=1000, 7).described(
    "Gated sweeps",
    "For this many sweeps of each cycle, slanted lines push only on neurons that are on.",
);

#[rustfmt::skip]
pub const SETTINGS: &[SettingInfo] = &[
    SYMMETRY.with_help("One neuron serves all the cells that the symmetry maps onto each other.").info,
    SWEEPS.info, RESTARTS.info, A.info, B.info, C.info, ON_ABOVE.info, OFF_BELOW.info,
    U_MIN.info, U_MAX.info, START_MIN.info, START_MAX.info, GATE_PERIOD.info, GATE_SWEEPS.info,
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
    /// Whether, in this sweep, slanted lines push only on neurons that are on.
    pub fn gates(&self, sweep: u64) -> bool {
        sweep % self.gate_period < self.gate_sweeps
    }

    pub fn new(settings: &Settings, size: usize) -> Result<Self> {
        let in_order = |low: Setting<f64>, high: Setting<f64>| {
            let (a, b) = (settings.get(&low), settings.get(&high));
            let why =
                || format!("{} ({a}) must not be above {} ({b})", low.info.name, high.info.name);
            if a <= b { Ok((a, b)) } else { Err(Error::new(why())) }
        };
        let (off_below, on_above) = in_order(OFF_BELOW, ON_ABOVE)?;
        let (u_min, u_max) = in_order(U_MIN, U_MAX)?;
        let (start_min, start_max) = in_order(START_MIN, START_MAX)?;
        Ok(Self {
            a: settings.get(&A),
            b: settings.get(&B),
            c: settings.get(&C),
            off_below,
            on_above,
            u_min,
            u_max,
            start_min,
            start_max,
            gate_period: settings.get(&GATE_PERIOD),
            gate_sweeps: settings.get(&GATE_SWEEPS),
            sweeps: settings.get(&SWEEPS),
            restarts: settings.get(&RESTARTS).unwrap_or(5 * (size as u64).pow(3)),
        })
    }
}
