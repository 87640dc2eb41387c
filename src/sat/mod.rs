//! Boolean satisfiability: clauses, their text forms, and two solvers that can be watched.
//!
//! A puzzle states its clauses as an [`encoding::Encoding`], and a [`solver::SatSolver`] puts
//! [`dpll::Dpll`] or [`cdcl::Cdcl`] to work on them.

pub mod blame;
mod branches;
pub mod cdcl;
mod clauses;
pub mod cnf;
pub mod count;
pub mod dimacs;
pub mod dpll;
pub mod encoding;
pub mod exercise;
pub mod export;
pub mod formula;
mod graph;
#[cfg(test)]
mod graph_tests;
pub mod limits;
pub mod literal;
pub mod method;
mod narrate;
mod propagate;
pub mod solver;
pub mod spec;
pub mod state;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub mod trail;
mod trail_picture;
