//! A formula in conjunctive normal form: clauses, each of which needs one true literal.

use itertools::Itertools;

use super::literal::{Literal, Variable};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cnf {
    pub variables: usize,
    literals: Vec<Literal>,
    /// Where each clause ends in `literals`.
    ends: Vec<u32>,
}

impl Cnf {
    pub fn add(&mut self, clause: &[Literal]) {
        self.literals.extend_from_slice(clause);
        self.ends.push(self.literals.len() as u32);
    }

    pub fn new_variable(&mut self) -> Variable {
        self.variables += 1;
        self.variables - 1
    }

    /// Gives each variable the number at its index, among so many `variables`.
    pub fn renumber(&mut self, numbers: &[Variable], variables: usize) {
        self.variables = variables;
        for literal in &mut self.literals {
            *literal = Literal::new(numbers[literal.variable()], literal.is_positive());
        }
    }

    /// The index of the first clause with just these literals, which must be in order.
    pub fn index_of(&self, literals: &[Literal]) -> Option<usize> {
        self.clauses().position(|clause| {
            clause.len() >= literals.len()
                && clause.iter().all(|literal| literals.binary_search(literal).is_ok())
                && (clause.len() > 64 || literals.iter().all(|literal| clause.contains(literal)))
        })
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn clause(&self, index: usize) -> &[Literal] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.literals[start as usize..self.ends[index] as usize]
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        (0..self.len()).map(|index| self.clause(index))
    }
}

/// The clauses that let no two of `literals` hold: one for each pair.
pub fn at_most_one_pairwise(literals: &[Literal], add: &mut dyn FnMut(&[Literal])) {
    for (&first, &second) in literals.iter().tuple_combinations() {
        add(&[!first, !second]);
    }
}

/// The same demand in 3n − 4 clauses, by Carsten Sinz's sequential counter. Of its n − 1 helper
/// variables, number k says that one of the literals up to number k holds.
pub fn at_most_one_sequential(
    literals: &[Literal],
    first_helper: usize,
    add: &mut dyn FnMut(&[Literal]),
) {
    let seen = |index: usize| Literal::positive(first_helper + index);
    for (index, &literal) in literals.iter().enumerate() {
        let (is_first, is_last) = (index == 0, index + 1 == literals.len());
        if !is_last {
            add(&[!literal, seen(index)]);
        }
        if !is_first {
            add(&[!seen(index - 1), !literal]);
        }
        if !is_first && !is_last {
            add(&[!seen(index - 1), seen(index)]);
        }
    }
}
