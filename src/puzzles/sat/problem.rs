//! The user's text as clauses, whether it is DIMACS or a formula.

use super::assignment::Assignment;
use super::{Content, picture};
use crate::engine::words::{counted, grouped};
use crate::engine::{Error, Layer, Notes, Result, Spot};
use crate::sat::cnf::Cnf;
use crate::sat::dimacs;
use crate::sat::encoding::{Decode, Encoding};
use crate::sat::formula::{self, Clausified, Context, Formula, Term};
use crate::sat::limits::MOST_BYTES;
use crate::sat::literal::{Literal, Variable};
use crate::sat::state::State;

/// What there is to solve before the user has written anything.
const EXAMPLE: &str = "\
# Who comes to the party? Each line must hold.
ann | bob | cy
ann -> (bob | dee)
bob -> (cy & -dee)
cy -> (ann | eve)
eve -> (dee & bob)
dee -> (ann <-> cy)
";

const CLAUSES_PER_PART: usize = 1000;

pub fn or_example(text: &str) -> &str {
    if text.is_empty() { EXAMPLE } else { text }
}

#[derive(Clone)]
pub struct Problem {
    pub cnf: Cnf,
    /// Missing for DIMACS.
    pub formula: Option<Formula>,
    /// The part of the formula that each helper variable stands for.
    helpers: Vec<Term>,
    /// Warnings, and how the text was read.
    pub notes: Notes,
    /// How many of the last clauses rule out assignments that have been seen.
    seen: usize,
}

impl Problem {
    pub fn read(text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            return Err(Error::new(format!("the formula is larger than the limit of {limit} MB")));
        }
        if dimacs::is_dimacs(text) {
            let (cnf, notes) = dimacs::read(text)?;
            return Ok(Self { cnf, formula: None, helpers: Vec::new(), notes, seen: 0 });
        }
        let (formula, notes) = formula::parse(text, &Context::PLAIN)?;
        let Clausified { cnf, helpers, .. } = formula::clausify(&formula)?;
        Ok(Self { cnf, formula: Some(formula), helpers, notes, seen: 0 })
    }

    /// Adds a clause against an assignment that has been seen.
    pub fn rule_out(&mut self, seen: &Assignment) {
        self.cnf.add(&seen.literals().map(|literal| !literal).collect::<Vec<_>>());
        self.seen += 1;
    }

    /// Nothing for DIMACS, whose clauses are as they were written.
    pub fn as_read(&self) -> Vec<String> {
        self.formula.as_ref().map(Formula::as_read).unwrap_or_default()
    }

    pub fn form(&self) -> &'static str {
        if self.formula.is_some() { "a formula" } else { "DIMACS" }
    }

    pub fn size_in_words(&self) -> String {
        let helpers = match self.helpers.len() {
            0 => String::new(),
            helpers => format!(", {}", counted(helpers, "helper")),
        };
        let variables = counted(self.own_variables(), "variable");
        format!("{variables}{helpers} and {}", counted(self.cnf.len(), "clause"))
    }

    /// The variables that have a value, in the user's own names.
    pub fn named(&self, assignment: &Assignment) -> Vec<(String, bool)> {
        let own = assignment.literals().filter(|it| it.variable() < self.own_variables());
        own.map(|literal| (self.name(literal.variable()), literal.is_positive())).collect()
    }

    /// The part of the formula that a helper variable stands for.
    pub fn meaning(&self, variable: Variable) -> Option<String> {
        let term = self.helpers[variable.checked_sub(self.own_variables())?];
        Some(self.formula.as_ref()?.text(term, 80))
    }
}

impl Encoding for Problem {
    fn variables(&self) -> usize {
        self.cnf.variables
    }

    fn own_variables(&self) -> usize {
        self.cnf.variables - self.helpers.len()
    }

    fn parts(&self) -> usize {
        self.cnf.len().div_ceil(CLAUSES_PER_PART)
    }

    fn clauses(&self, part: usize, add: &mut dyn FnMut(&[Literal])) {
        let indices = (part * CLAUSES_PER_PART..self.cnf.len()).take(CLAUSES_PER_PART);
        indices.for_each(|index| add(self.cnf.clause(index)));
    }

    /// A helper's name has brackets, so that it cannot be one of the user's.
    fn name(&self, variable: Variable) -> String {
        match self.formula.as_ref().map(|formula| formula.names.get(variable)) {
            None => (variable + 1).to_string(),
            Some(Some(name)) => name.clone(),
            Some(None) => format!("[{}]", variable + 1 - self.own_variables()),
        }
    }

    fn legend(&self) -> Vec<String> {
        let line = |variable: Variable| match self.meaning(variable) {
            Some(part) => format!("Variable {} stands for {part}", variable + 1),
            None => format!("Variable {} is {}", variable + 1, self.name(variable)),
        };
        (0..self.variables()).filter(|_| self.formula.is_some()).map(line).collect()
    }

    fn claim(&self, literal: Literal) -> String {
        let (name, value) = (self.name(literal.variable()), literal.is_positive());
        match self.meaning(literal.variable()) {
            Some(part) => format!("{name}, which stands for {part}, is {value}"),
            None if self.formula.is_some() => format!("{name} is {value}"),
            None => format!("variable {name} is {value}"),
        }
    }

    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String {
        let index = self.cnf.index_of(clause);
        let number = grouped(index.map_or(0, |index| index + 1));
        // As it is listed, and not in the order that the solver has put it in.
        let text = self.clause_text(index.map_or(clause, |index| self.cnf.clause(index)));
        match forced {
            Some(_) => format!("clause {number} {text} has no other way to hold"),
            None if clause.is_empty() => format!("clause {number} is empty, so it cannot hold"),
            None => format!("every literal of clause {number} {text} is false"),
        }
    }

    fn layers(&self, state: &State, focus: Option<Spot>) -> Vec<Layer> {
        picture::of_run(self, state, focus.map(|[first, _]| first as usize))
    }

    fn impossible(&self) -> String {
        match self.seen {
            0 => "the formula is unsatisfiable: no values make it true.".into(),
            seen => format!("there is no answer besides the {} seen.", grouped(seen)),
        }
    }
}

impl Decode for Problem {
    type Position = Content;

    fn position(&self, state: &State) -> Content {
        Content::Values(Assignment((0..self.own_variables()).map(|it| state.value(it)).collect()))
    }
}
