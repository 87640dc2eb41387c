//! A learner's text as clauses over a board's variables.

use super::Layout;
use crate::engine::words::grouped;
use crate::engine::{Error, Result};
use crate::sat::cnf::Cnf;
use crate::sat::dimacs;
use crate::sat::formula::{self, Clausified, Context, Formula};
use crate::sat::literal::{Literal, Variable};

/// A link carries it.
pub const MOST_BYTES: usize = 1 << 20;

/// The board's variables come first, then the learner's helpers, then those that the conversion to
/// clauses has added.
pub struct Answer {
    pub board: Layout,
    pub clauses: Clausified,
    /// Missing for DIMACS, whose variables are numbered as in an exported file.
    pub formula: Option<Formula>,
    /// The names of the learner's helpers.
    pub helpers: Vec<String>,
    /// How the text was read.
    pub notes: Vec<String>,
}

impl Answer {
    pub fn read(board: Layout, text: &str) -> Result<Self> {
        if text.len() > MOST_BYTES {
            return Err(Error::new("an encoding is larger than the limit of 1 MB"));
        }
        let context = Context { side: Some(board.size), remark: &|name| board.remark(name) };
        Self::read_in(&context, board, text)
    }

    /// Any formula, in which every name is a helper.
    pub fn read_without_board(text: &str) -> Result<Self> {
        Self::read_in(&Context::PLAIN, Layout { size: 0, piece: None }, text)
    }

    fn read_in(context: &Context, board: Layout, text: &str) -> Result<Self> {
        if dimacs::is_dimacs(text) {
            return Self::read_dimacs(board, text);
        }
        let (formula, mut notes) = formula::parse(text, context)?;
        // A page of clauses is many statements, as every learner knows.
        notes.retain(|note| !note.starts_with("Read as"));
        let mut clauses = formula::clausify(&formula)?;
        let mut helpers = Vec::new();
        let mut number = |name: &String| {
            board.named(name).unwrap_or_else(|| {
                helpers.push(name.clone());
                board.variables() + helpers.len() - 1
            })
        };
        let mut numbers: Vec<Variable> = formula.names.iter().map(&mut number).collect();
        let first_added = board.variables() + helpers.len();
        numbers.extend(first_added..first_added + clauses.helpers.len());
        clauses.cnf.renumber(&numbers, first_added + clauses.helpers.len());
        Ok(Self { board, clauses, formula: Some(formula), helpers, notes: notes.to_vec() })
    }

    fn read_dimacs(board: Layout, text: &str) -> Result<Self> {
        let (mut cnf, notes) = dimacs::read(text)?;
        cnf.variables = cnf.variables.max(board.variables());
        let helpers = (board.variables()..cnf.variables).map(|it| (it + 1).to_string()).collect();
        let (statements, demands) = ((0..cnf.len() as u32).collect(), cnf.len());
        let clauses = Clausified { cnf, helpers: Vec::new(), statements, demands };
        Ok(Self { board, clauses, formula: None, helpers, notes: notes.to_vec() })
    }

    pub fn cnf(&self) -> &Cnf {
        &self.clauses.cnf
    }

    /// Names that look like the board's and lie off it, each with its place.
    pub fn remarks(&self) -> &[String] {
        self.formula.as_ref().map_or(&[], |formula| &formula.remarks)
    }

    /// The variables from here on follow from those before.
    pub fn first_defined(&self) -> Variable {
        self.board.variables() + self.helpers.len()
    }

    pub fn name(&self, variable: Variable) -> String {
        let Some(helper) = variable.checked_sub(self.board.variables()) else {
            return self.board.name(variable);
        };
        let added = || format!("[{}]", helper + 1 - self.helpers.len());
        self.helpers.get(helper).cloned().unwrap_or_else(added)
    }

    pub fn literal_text(&self, literal: Literal) -> String {
        format!("{}{}", if literal.is_positive() { "" } else { "¬" }, self.name(literal.variable()))
    }

    /// "line 3", or "clause 3".
    pub fn place_of(&self, statement: usize) -> String {
        match &self.formula {
            Some(formula) => format!("line {}", grouped(formula.lines[statement][0])),
            None => format!("clause {}", grouped(statement + 1)),
        }
    }

    /// The statement that gave a clause with just these literals, which must be in order.
    pub fn statement_with(&self, literals: &[Literal]) -> Option<usize> {
        Some(self.clauses.statements[self.cnf().index_of(literals)?] as usize)
    }
}
