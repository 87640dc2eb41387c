//! An encoding as text for other solvers.

use std::fmt::Write;

use super::encoding::Encode;
use super::literal::Literal;
use crate::engine::{Format, Instance, Result};

pub const DIMACS: Format =
    Format { is_encoding: true, ..Format::new("dimacs", "Clauses (DIMACS)", "cnf") };
pub const FORMULA: Format =
    Format { is_encoding: true, ..Format::new("formula", "Formula", "txt") };

pub fn dimacs<P: Encode>(instance: &Instance<P>) -> Result<String> {
    let (encoding, mut text) = (P::encode(instance)?, String::new());
    encoding.legend().iter().for_each(|line| text += &format!("c {line}\n"));
    let mut clauses = 0;
    encoding.each_clause(&mut |_| clauses += 1);
    text += &format!("p cnf {} {clauses}\n", encoding.variables());
    encoding.each_clause(&mut |clause| push_clause(&mut text, clause));
    Ok(text)
}

/// A bracketed clause on each line. No bracket holds two kinds of operator, so the formula means
/// the same under any rule of precedence.
pub fn formula<P: Encode>(instance: &Instance<P>) -> Result<String> {
    let encoding = P::encode(instance)?;
    let names = writable((0..encoding.variables()).map(|it| encoding.name(it)).collect());
    // The syntax that other solvers read has no word for true or for false.
    let constant = |operator| format!("({0} {operator} -{0})", names.first().map_or("x1", |it| it));
    let mut text = String::new();
    encoding.each_clause(&mut |clause| {
        text += if text.is_empty() { "" } else { " &\n" };
        for (index, literal) in clause.iter().enumerate() {
            text += if index == 0 { "(" } else { " | " };
            text += if literal.is_positive() { "" } else { "-" };
            text += &names[literal.variable()];
        }
        text += &if clause.is_empty() { constant('&') } else { ")".into() };
    });
    Ok(if text.is_empty() { constant('|') } else { text } + "\n")
}

/// A number, or a helper such as `[1]`, is no name in a formula. It gets one that is not taken.
fn writable(mut names: Vec<String>) -> Vec<String> {
    let taken = names.iter().map(|name| name.len() - name.trim_start_matches('x').len()).max();
    let stem = "x".repeat(taken.unwrap_or(0) + 1);
    for (number, name) in (1..).zip(&mut names) {
        if name.starts_with(|c: char| c.is_ascii_digit()) || name.contains('[') {
            *name = format!("{stem}{number}");
        }
    }
    names
}

pub fn push_clause(text: &mut String, clause: &[Literal]) {
    for literal in clause {
        write!(text, "{} ", literal.number()).expect("a string takes any text");
    }
    *text += "0\n";
}
