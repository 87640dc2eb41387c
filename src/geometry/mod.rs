//! Exact geometry on a square grid.

pub mod cell;
pub mod symmetry;
