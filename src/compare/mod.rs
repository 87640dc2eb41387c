//! Races and experiments: several solvers on one position, through the common interface alone.

mod experiment;
mod export;
mod findings;
mod lockstep;
mod plots;
mod race;
mod report;
mod scores;
mod statistics;
#[cfg(test)]
mod tests;
mod trial;

pub use experiment::{Experiment, Naming};
pub use export::csv_field;
pub use lockstep::Lockstep;
pub use race::Race;
pub use trial::{Trial, TrialResult};

/// A time to three figures, in the unit that suits it.
fn time_in_words(seconds: f64) -> String {
    let (amount, unit) = match seconds {
        1.0.. => (seconds, "s"),
        0.001.. => (seconds * 1e3, "ms"),
        _ => (seconds * 1e6, "µs"),
    };
    let decimals = usize::from(amount < 100.0) + usize::from(amount < 10.0);
    format!("{amount:.decimals$} {unit}")
}
