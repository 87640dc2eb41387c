//! How large a formula may be.

use crate::engine::words::grouped;

/// A page holds the text several times over, and carries it in its link.
pub const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 8 << 20 } else { 64 << 20 };
pub const MOST_VARIABLES: usize = 1_000_000;
pub const DEEPEST_BRACKETS: usize = 10_000;
pub const LONGEST_NAME: usize = 100;

/// Formulas with indices: names such as `n`, indices that run at once, the values that they take in
/// all, and the operators that come of it.
pub const MOST_CONSTANTS: usize = 100;
pub const MOST_BOUND_NAMES: usize = 20;
pub const MOST_CASES: u64 = 20_000_000;
pub const MOST_NODES: u64 = 4_000_000;

pub fn too_many_variables() -> String {
    format!("the limit is {} variables", grouped(MOST_VARIABLES))
}
