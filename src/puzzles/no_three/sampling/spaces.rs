//! How many boards each method draws from, exactly.

use num_bigint::BigUint;
use num_integer::binomial;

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
