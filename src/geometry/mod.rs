//! Exact geometry on a square grid.

pub mod cell;
pub mod plane;
pub mod symmetry;
