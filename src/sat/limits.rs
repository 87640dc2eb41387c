//! How large a formula may be.

use crate::engine::words::grouped;

/// A page holds the text several times over, and carries it in its link.
pub const MOST_BYTES: usize = if cfg!(target_arch = "wasm32") { 8 << 20 } else { 64 << 20 };
pub const MOST_VARIABLES: usize = 1_000_000;
pub const DEEPEST_BRACKETS: usize = 10_000;
pub const LONGEST_NAME: usize = 100;

pub fn too_many_variables() -> String {
    format!("the limit is {} variables", grouped(MOST_VARIABLES))
}
