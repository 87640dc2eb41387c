//! From a formula with indices to one without: `exists j in 1..3: p[2,j]` becomes
//! `p_2_1 ∨ p_2_2 ∨ p_2_3`.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;

use super::index::Index;
use super::quantifier::{Quantifier, Range};
use super::schema::{Form, Schema};
use super::{Context, Formula, Node, Operator, Term};
use crate::engine::words::grouped;
use crate::engine::{Error, Result};
use crate::sat::limits::{MOST_CASES, MOST_NODES, MOST_VARIABLES, too_many_variables};

/// The first node. All constants are folded into this one.
const NOTHING: Term = Term::positive(0);

pub fn expand(written: Formula, context: &Context) -> Result<Formula> {
    let formula = Formula {
        nodes: vec![Node::Nothing],
        lines: written.lines.clone(),
        remarks: written.remarks.clone(),
        side: written.side,
        ..Formula::default()
    };
    let mut expansion = Expansion {
        written: &written,
        context,
        formula,
        known: BTreeMap::new(),
        terms: vec![NOTHING; written.nodes.len()],
        names: Vec::new(),
        values: Vec::new(),
        cases: 0,
    };
    expansion.nodes(0..written.nodes.len())?;
    let roots = written.roots.iter().map(|&root| expansion.term(root)).collect();
    let Expansion { formula, cases, .. } = expansion;
    Ok(Formula { roots, cases, written: Some(Box::new(written)), ..formula })
}

struct Expansion<'a> {
    written: &'a Formula,
    context: &'a Context<'a>,
    formula: Formula,
    known: BTreeMap<String, Term>,
    /// What each written node has become, for the present values of the indices.
    terms: Vec<Term>,
    names: Vec<&'a str>,
    values: Vec<i64>,
    /// How many values the indices have taken, or are about to take.
    cases: u64,
}

impl<'a> Expansion<'a> {
    fn nodes(&mut self, mut span: std::ops::Range<usize>) -> Result<()> {
        while let Some(node) = span.next() {
            self.terms[node] = match self.written.nodes[node] {
                Node::True | Node::Nothing => NOTHING,
                Node::Name(_) => continue,
                Node::Gate(operator, left, right) => {
                    let (left, right) = (self.term(left), self.term(right));
                    self.gate(operator, left, right)
                }
                Node::Schema(number) => {
                    let schema = &self.written.schemas[number as usize];
                    match &schema.form {
                        Form::Name(stem, indices) => self.indexed(stem, indices, schema)?,
                        Form::Comparison(it) => constant(self.value(it, schema)? == 1),
                        Form::Quantifier(quantifier) => {
                            span.start = quantifier.end;
                            self.refuse_plain_excess(quantifier, schema)?;
                            self.cases_of(quantifier, &quantifier.ranges, node + 1, schema)?
                        }
                    }
                }
            };
        }
        Ok(())
    }

    /// Joins the body for all values of the indices in `ranges`.
    fn cases_of(
        &mut self,
        quantifier: &'a Quantifier,
        ranges: &'a [Range],
        start: usize,
        schema: &Schema,
    ) -> Result<Term> {
        let Some((Range { name, ends, conditions }, inner)) = ranges.split_first() else {
            self.nodes(start..quantifier.end)?;
            return Ok(self.term(quantifier.body));
        };
        let [from, to] = [self.value(&ends[0], schema)?, self.value(&ends[1], schema)?];
        self.cases = self.cases.saturating_add(length(from, to));
        let mut whole = constant(quantifier.operator == Operator::And);
        for value in from..=to {
            self.check_limits(self.cases, self.formula.nodes.len() as u64, schema)?;
            self.names.push(name);
            self.values.push(value);
            if self.all_hold(conditions, schema)? {
                let case = self.cases_of(quantifier, inner, start, schema)?;
                whole = self.gate(quantifier.operator, whole, case);
            }
            self.names.pop();
            self.values.pop();
        }
        Ok(whole)
    }

    fn all_hold(&self, conditions: &[Index], schema: &Schema) -> Result<bool> {
        for condition in conditions {
            if self.value(condition, schema)? == 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Ranges that do not depend on each other show at a glance that they are too long.
    fn refuse_plain_excess(&self, quantifier: &Quantifier, schema: &Schema) -> Result<()> {
        let mut cases = 1u64;
        for Range { ends, conditions, .. } in &quantifier.ranges {
            let [Some(from), Some(to)] = ends.each_ref().map(|it| it.value(&self.values)) else {
                return self.check_limits(cases, 0, schema);
            };
            cases = cases.saturating_mul(length(from, to));
            if !conditions.is_empty() {
                return self.check_limits(cases, 0, schema);
            }
        }
        self.check_limits(cases, cases, schema)
    }

    fn check_limits(&self, cases: u64, nodes: u64, schema: &Schema) -> Result<()> {
        let limit = match (cases > MOST_CASES, nodes > MOST_NODES) {
            (false, false) => return Ok(()),
            (true, _) => format!("{} values of the indices", grouped(MOST_CASES)),
            (_, true) => format!("{} operators", grouped(MOST_NODES)),
        };
        let excess = format!("these ranges expand past the limit of {limit}");
        Err(Error::at(schema.line, schema.column, excess))
    }

    fn indexed(&mut self, stem: &str, indices: &[Index], schema: &Schema) -> Result<Term> {
        let mut name = stem.to_owned();
        for index in indices {
            let _ = write!(name, "_{}", self.value(index, schema)?);
        }
        // A name cannot hold a minus sign, but this form reads back.
        if name.contains('-') {
            name = format!("{stem}[{}]", name[stem.len() + 1..].replace('_', ","));
        }
        if !self.known.contains_key(&name) {
            if self.known.len() >= MOST_VARIABLES {
                let excess = format!("one name too many: {}", too_many_variables());
                return Err(self.error(schema, excess));
            }
            if let Some(remark) = (self.context.remark)(&name) {
                let remark = self.error(schema, remark);
                self.formula.remark(remark);
            }
        }
        Ok(self.name(&name))
    }

    fn term(&mut self, written: Term) -> Term {
        let term = match self.written.nodes[written.variable()] {
            Node::Name(variable) => self.name(&self.written.names[variable as usize]),
            _ => self.terms[written.variable()],
        };
        if written.is_positive() { term } else { !term }
    }

    fn name(&mut self, name: &str) -> Term {
        if let Some(&term) = self.known.get(name) {
            return term;
        }
        let term = self.formula.add(Node::Name(self.known.len() as u32));
        self.formula.names.push(name.into());
        self.known.insert(name.into(), term);
        term
    }

    fn gate(&mut self, operator: Operator, left: Term, right: Term) -> Term {
        let (value, other) = match [left, right].map(|it| it.variable() == NOTHING.variable()) {
            [false, false] => return self.formula.add(Node::Gate(operator, left, right)),
            _ if operator == Operator::Implies => return self.gate(Operator::Or, !left, right),
            [true, _] => (left.is_positive(), right),
            _ => (right.is_positive(), left),
        };
        match (operator, value) {
            (Operator::And, false) | (Operator::Or, true) => constant(value),
            (Operator::Equivalent, false) | (Operator::Xor, true) => !other,
            _ => other,
        }
    }

    fn value(&self, index: &Index, schema: &Schema) -> Result<i64> {
        let why = || format!("{index} has no value, as it divides by 0 or is out of range");
        index.value(&self.values).ok_or_else(|| self.error(schema, why()))
    }

    fn error(&self, schema: &Schema, message: String) -> Error {
        let values = self.names.iter().zip(&self.values).map(|(a, b)| format!("{a} = {b}"));
        let message = match values.format(", ").to_string().as_str() {
            "" => message,
            values => format!("with {values}, {message}"),
        };
        Error::at(schema.line, schema.column, message)
    }
}

fn constant(value: bool) -> Term {
    if value { NOTHING } else { !NOTHING }
}

fn length(from: i64, to: i64) -> u64 {
    if from > to { 0 } else { to.abs_diff(from).saturating_add(1) }
}
