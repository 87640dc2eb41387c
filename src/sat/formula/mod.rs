//! Formulas as people write them: `(rain -> wet) & rain & -wet`, or with indices, as in
//! `forall i in 1..8: exists j in 1..8: p[i,j]`.
//!
//! A formula is a list of nodes in which operands come before their operator. Only quantifiers
//! recurse, so deep brackets cannot overflow the stack.

mod clausify;
mod cursor;
mod doubts;
mod expand;
mod index;
mod parse;
mod quantifier;
mod schema;
#[cfg(test)]
mod tests;
mod tokens;
mod typeset;

use super::literal::{Literal, Variable};
use crate::engine::Error;
pub use clausify::{Clausified, clausify};
pub use parse::parse;
use schema::Schema;
pub use typeset::Script;

/// What a text is read for.
pub struct Context<'a> {
    /// The value of `n`, which outranks any that the text gives it.
    pub side: Option<usize>,
    /// What is wrong with a name, where it looks like a mistake.
    pub remark: &'a dyn Fn(&str) -> Option<String>,
}

impl Context<'_> {
    pub const PLAIN: Self = Self { side: None, remark: &|_| None };
}

/// The value that a text gives `n`.
#[cfg(feature = "cli")]
pub fn side_in(text: &str) -> Option<i64> {
    parse(text, &Context::PLAIN).ok()?.0.side
}

/// From the loosest to the tightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Equivalent,
    Implies,
    Or,
    Xor,
    And,
}

impl Operator {
    fn symbol(self) -> &'static str {
        [" ↔ ", " → ", " ∨ ", " ⊕ ", " ∧ "][self as usize]
    }
}

/// A node or its negation: a literal whose variable is the node's number.
pub type Term = Literal;

#[derive(Clone, Copy, Debug)]
enum Node {
    True,
    /// What is left of a quantifier over no cases: true, and worth no clause.
    Nothing,
    Name(u32),
    Gate(Operator, Term, Term),
    /// Only in a formula as it was written. A quantifier comes before its body.
    Schema(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Formula {
    /// In order of first appearance.
    pub names: Vec<String>,
    nodes: Vec<Node>,
    /// One for each statement of the text. All must hold.
    roots: Vec<Term>,
    /// The first and the last line of each statement.
    pub lines: Vec<[u32; 2]>,
    /// The first few that [`Context::remark`] has made, each with its place.
    pub remarks: Vec<String>,
    /// How many values its indices have taken in all.
    pub cases: u64,
    /// The value that the text gives `n`.
    side: Option<i64>,
    schemas: Vec<Schema>,
    /// The same before its indices were expanded, if it had any.
    written: Option<Box<Formula>>,
}

impl Formula {
    /// Evaluates 64 assignments at once, one in each bit.
    pub fn evaluate(&self, value_of: impl Fn(Variable) -> u64) -> u64 {
        let mut values: Vec<u64> = Vec::with_capacity(self.nodes.len());
        let of = |values: &[u64], term: Term| {
            if term.is_positive() { values[term.variable()] } else { !values[term.variable()] }
        };
        for &node in &self.nodes {
            values.push(match node {
                Node::True | Node::Nothing => u64::MAX,
                Node::Schema(_) => unreachable!("a formula is expanded as it is read"),
                Node::Name(variable) => value_of(variable as usize),
                Node::Gate(operator, left, right) => {
                    let (left, right) = (of(&values, left), of(&values, right));
                    match operator {
                        Operator::Equivalent => !(left ^ right),
                        Operator::Implies => !left | right,
                        Operator::Or => left | right,
                        Operator::Xor => left ^ right,
                        Operator::And => left & right,
                    }
                }
            });
        }
        self.roots.iter().fold(u64::MAX, |all, &root| all & of(&values, root))
    }

    /// A statement as it was written, with its indices.
    pub fn statement(&self, number: usize) -> Vec<Script> {
        self.written().typeset(self.written().roots[number], 2000)
    }

    fn written(&self) -> &Self {
        self.written.as_deref().unwrap_or(self)
    }

    fn add(&mut self, node: Node) -> Term {
        self.nodes.push(node);
        Term::positive(self.nodes.len() - 1)
    }

    fn remark(&mut self, remark: Error) {
        if self.remarks.len() < 3 {
            self.remarks.push(remark.to_string());
        }
    }
}
