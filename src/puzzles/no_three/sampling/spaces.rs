//! How many boards each method draws from, exactly.

use num_bigint::BigUint;
use num_integer::binomial;

use crate::engine::words::grouped;
use crate::engine::{Layer, Panel, Region, Tone};

/// The page adds its layer, with the time that this machine would need.
pub const SPACES: Panel =
    Panel { name: "spaces", title: "Spaces", about: "How many boards each method draws from." };

/// The three spaces within each other, with that of `solver` marked.
pub fn layer(size: usize, solver: &str) -> Layer {
    let own = ["method-a", "method-b"].iter().position(|&name| name == solver).unwrap_or(2);
    let labels = [
        format!("any {} cells", 2 * size),
        "two in each row".into(),
        "two in each row and column".into(),
    ];
    let region = |(index, (boards, label)): (usize, (BigUint, String))| {
        let digits = boards.to_string();
        // The number may be too large for a float, but its logarithm is not.
        let leading =
            digits.bytes().take(15).rfold(0.0, |rest, it| (rest + f64::from(it - b'0')) / 10.0);
        Region {
            name: ["A", "B", "C"][index].into(),
            label,
            log10: digits.len() as f64 + libm::log10(leading),
            size: grouped(digits),
            note: String::new(),
            tone: if index == own { Tone::Active } else { Tone::Plain },
        }
    };
    let regions = sizes(size).into_iter().zip(labels).enumerate().map(region).collect();
    let title = "The boards that each method draws from, to scale".into();
    Layer::Nested { panel: SPACES, title, regions }
}

/// For Methods A, B and C.
pub fn sizes(size: usize) -> [BigUint; 3] {
    let big = BigUint::from;
    // a(n) = n(n−1)/2 · (2·a(n−1) + (n−1)·a(n−2)), from a(0) = 1 and a(1) = 0.
    let next = |(before, last): (BigUint, BigUint), n: usize| {
        let next = (&last * 2u8 + before * (n - 1)) * (n * (n - 1) / 2);
        (last, next)
    };
    let (_, two_in_each_line) = (2..=size).fold((big(1), big(0)), next);
    [
        binomial(big(size * size), big(2 * size)),
        binomial(big(size), big(2)).pow(size as u32),
        two_in_each_line,
    ]
}
