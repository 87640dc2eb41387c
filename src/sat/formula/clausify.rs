//! From a formula to clauses, by Tseitin's method: an inner part gets a helper variable, and a few
//! clauses that make the two equal. What is a clause already stays as it is.

use super::{Formula, Node, Operator, Term};
use crate::engine::{Error, Result};
use crate::sat::cnf::Cnf;
use crate::sat::limits::{MOST_VARIABLES, too_many_variables};
use crate::sat::literal::Literal;

#[derive(Clone, Default)]
pub struct Clausified {
    pub cnf: Cnf,
    /// The part of the formula that each helper stands for. They are numbered after the names.
    pub helpers: Vec<Term>,
    /// For each clause, the statement that it comes from.
    pub statements: Vec<u32>,
    /// So many clauses say what the statements demand. The rest only define helpers.
    pub demands: usize,
}

pub fn clausify(formula: &Formula) -> Result<Clausified> {
    let mut writer = Writer { formula, cnf: Cnf::default(), helpers: Vec::new() };
    let (mut statements, mut helpers_statements) = (Vec::new(), Vec::new());
    for (statement, &root) in (0..).zip(&formula.roots) {
        // Where none of the negation's alternatives may hold, each of their negations must.
        for negation in writer.alternatives(!root) {
            writer.demand(!negation);
        }
        statements.resize(writer.cnf.len(), statement);
        helpers_statements.resize(writer.helpers.len(), statement);
    }
    let (demands, mut defined) = (writer.cnf.len(), 0);
    while let Some(&term) = writer.helpers.get(defined) {
        if formula.names.len() + writer.helpers.len() > MOST_VARIABLES {
            let limit = too_many_variables();
            return Err(Error::new(format!(
                "the formula needs too many helper variables: {limit}"
            )));
        }
        writer.define(Literal::positive(formula.names.len() + defined), term);
        statements.resize(writer.cnf.len(), helpers_statements[defined]);
        helpers_statements.resize(writer.helpers.len(), helpers_statements[defined]);
        defined += 1;
    }
    writer.cnf.variables = formula.names.len() + defined;
    Ok(Clausified { cnf: writer.cnf, helpers: writer.helpers, statements, demands })
}

struct Writer<'a> {
    formula: &'a Formula,
    cnf: Cnf,
    helpers: Vec<Term>,
}

impl Writer<'_> {
    fn demand(&mut self, term: Term) {
        if let Some([a, b]) = self.equal_sides(term) {
            self.cnf.add(&[!a, b]);
            self.cnf.add(&[a, !b]);
        } else {
            let clause = self.clause(term);
            self.cnf.add(&clause);
        }
    }

    fn define(&mut self, helper: Literal, term: Term) {
        if let Node::True = self.formula.nodes[term.variable()] {
            self.cnf.add(&[helper]);
        } else if let Some([a, b]) = self.equal_sides(term) {
            for clause in [[!helper, !a, b], [!helper, a, !b], [helper, a, b], [helper, !a, !b]] {
                self.cnf.add(&clause);
            }
        } else {
            // The negation of a conjunction is a disjunction.
            let (helper, term) =
                if self.either(term).is_some() { (helper, term) } else { (!helper, !term) };
            let clause = self.clause(term);
            self.cnf.add(&[&[!helper], &clause[..]].concat());
            clause.iter().for_each(|&literal| self.cnf.add(&[helper, !literal]));
        }
    }

    fn clause(&mut self, term: Term) -> Vec<Literal> {
        self.alternatives(term).into_iter().map(|term| self.literal(term)).collect()
    }

    /// The terms of which `term` is the disjunction, from left to right.
    fn alternatives(&self, term: Term) -> Vec<Term> {
        let (mut found, mut waiting) = (Vec::new(), vec![term]);
        while let Some(term) = waiting.pop() {
            match self.either(term) {
                Some([left, right]) => waiting.extend([right, left]),
                None if self.is_empty_disjunction(term) => {}
                None => found.push(term),
            }
        }
        found
    }

    fn is_empty_disjunction(&self, term: Term) -> bool {
        matches!(self.formula.nodes[term.variable()], Node::Nothing) && !term.is_positive()
    }

    /// The two sides, where a term says that one or the other holds.
    fn either(&self, term: Term) -> Option<[Term; 2]> {
        match (self.formula.nodes[term.variable()], term.is_positive()) {
            (Node::Gate(Operator::Or, left, right), true) => Some([left, right]),
            (Node::Gate(Operator::Implies, left, right), true) => Some([!left, right]),
            (Node::Gate(Operator::And, left, right), false) => Some([!left, !right]),
            _ => None,
        }
    }

    /// The two sides, where a term says that they have the same value.
    fn equal_sides(&mut self, term: Term) -> Option<[Literal; 2]> {
        let Node::Gate(operator @ (Operator::Equivalent | Operator::Xor), left, right) =
            self.formula.nodes[term.variable()]
        else {
            return None;
        };
        let are_equal = (operator == Operator::Equivalent) == term.is_positive();
        Some([left, if are_equal { right } else { !right }].map(|side| self.literal(side)))
    }

    fn literal(&mut self, term: Term) -> Literal {
        if let Node::Name(variable) = self.formula.nodes[term.variable()] {
            return Literal::new(variable as usize, term.is_positive());
        }
        self.helpers.push(Term::positive(term.variable()));
        Literal::new(self.formula.names.len() + self.helpers.len() - 1, term.is_positive())
    }
}
