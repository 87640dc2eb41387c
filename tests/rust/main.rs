//! The tests of the command, the library and the manual: one program, since each costs a link.

mod batches;
mod checkpoints;
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod evolution;
mod hints;
mod hunts;
mod interruptions;
mod layers;
mod limits;
mod long_counts;
mod manual;
mod marking;
mod no_three_files;
mod ordinary_files;
mod own_output;
mod promises;
mod sat;
mod sat_proofs;
mod totals;
mod variants;
