//! A DRAT proof: each learned clause, each deletion, and at last the empty clause.

use crate::sat::export::push_clause;
use crate::sat::literal::Literal;

/// The lines that have not been handed over yet.
#[derive(Clone, Default)]
pub struct Proof(String);

impl Proof {
    pub fn add(&mut self, clause: &[Literal]) {
        push_clause(&mut self.0, clause);
    }

    pub fn delete(&mut self, clause: &[Literal]) {
        self.0 += "d ";
        self.add(clause);
    }

    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.0)
    }
}
