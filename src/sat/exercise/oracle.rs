//! CDCL for answering many questions about one set of clauses, within an allowance of steps.

use crate::sat::cdcl::{Cdcl, Options};
use crate::sat::cnf::Cnf;
use crate::sat::literal::{Literal, Variable};
use crate::sat::method::{Event, Method};

pub struct Oracle(Cdcl);

impl Oracle {
    /// Loading costs a step for each clause and variable.
    pub fn new(cnf: &Cnf, given: &[Variable], steps: &mut i64) -> Self {
        // Trying false first gives counterexamples with few pieces.
        let order: Vec<Literal> = (0..cnf.variables).map(|it| Literal::new(it, false)).collect();
        let mut solver = Cdcl::new(&order, Options { saves_phases: false, ..Options::default() });
        cnf.clauses().for_each(|clause| solver.add_clause(clause));
        given.iter().for_each(|&piece| solver.add_clause(&[Literal::positive(piece)]));
        *steps -= (cnf.len() + cnf.variables) as i64;
        Self(solver)
    }

    /// Whether the clauses can hold with `assumed`, or nothing where the steps run out first.
    pub fn allows(&mut self, assumed: Vec<Literal>, steps: &mut i64) -> Option<bool> {
        self.0.assume(assumed);
        loop {
            *steps -= 1;
            match self.0.step() {
                Event::Satisfied => return Some(true),
                Event::Unsatisfiable => return Some(false),
                // Only between conflicts can it take another question.
                Event::Decided(_) if *steps < 0 && self.0.propagator().conflict.is_none() => {
                    return None;
                }
                _ => {}
            }
        }
    }

    /// After a yes.
    pub fn holds(&self, literal: Literal) -> bool {
        self.0.propagator().trail.is_true(literal)
    }

    /// After a yes: the values of the first `count` variables.
    pub fn values(&self, count: usize) -> Vec<Literal> {
        (0..count).map(|it| Literal::new(it, self.holds(Literal::positive(it)))).collect()
    }

    /// After a no.
    pub fn failed_assumptions(&mut self) -> Vec<Literal> {
        self.0.failed_assumptions()
    }
}

pub fn negated(clause: &[Literal]) -> Vec<Literal> {
    clause.iter().map(|&literal| !literal).collect()
}
