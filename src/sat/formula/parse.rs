//! Reads a formula by operator precedence: not, and, xor, or, implies, equivalent. Implication
//! groups from the right. Formulas on lines of their own, or parted by `;`, must all hold.
//! A quantifier's body reaches to the end of its statement or bracket.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::expand::expand;
use super::index::{Level, Scope, is_function};
use super::quantifier::Quantifier;
use super::schema::{Form, Schema};
use super::tokens::{Kind, Token, each_token};
use super::{Context, Formula, Node, Operator, Term, doubts};
use crate::engine::words::{counted, grouped, quoted};
use crate::engine::{Error, Notes, Result};
use crate::sat::limits::{DEEPEST_BRACKETS, MOST_CONSTANTS, MOST_VARIABLES, too_many_variables};

const MOST_READINGS_SHOWN: usize = 100;

/// The formula, and notes on how it was read.
pub fn parse(text: &str, context: &Context) -> Result<(Formula, Notes)> {
    let mut parser = Parser { groups: vec![Group::default()], ..Parser::default() };
    parser.scope.constants.extend(context.side.map(|side| ("n".into(), side as i64)));
    let titles = each_token(text, |token, cursor| {
        let token = parser.as_meant(token);
        if let Some(doubt) = doubts::about_operator(token.start.rest, parser.last_line < token.line)
        {
            parser.doubts.entry(doubt).or_insert(token.line);
        }
        if parser.take(token, cursor, context)? {
            parser.previous = Some(token);
            parser.last_line = cursor.line;
        }
        Ok(())
    })?;
    if let (None, Some(line)) = (parser.previous, titles.first) {
        return Err(Error::at(line, 1, "these words have no operator between them"));
    }
    parser.notes.quote(&titles);
    let (written, notes) = parser.finish()?;
    Ok((if written.schemas.is_empty() { written } else { expand(written, context)? }, notes))
}

/// What stands within one pair of brackets, after a quantifier, or outside all of them.
#[derive(Default)]
struct Group<'a> {
    opening: Option<Token<'a>>,
    /// Its node, and the number of its schema.
    quantifier: Option<(Term, usize)>,
    is_negated: bool,
    /// Left operands, each with the operator that waits for its right one.
    waiting: Vec<(Term, Operator, Token<'a>)>,
    first_operator: Option<Token<'a>>,
    /// Whether its meaning depends on precedence.
    is_mixed: bool,
}

#[derive(Default)]
struct Parser<'a> {
    formula: Formula,
    known: BTreeMap<Cow<'a, str>, Term>,
    groups: Vec<Group<'a>>,
    /// The operand that has just ended, if an operator comes next.
    operand: Option<Term>,
    is_negated: bool,
    previous: Option<Token<'a>>,
    /// Where the present statement began, and how far it has come.
    first_line: Option<usize>,
    last_line: usize,
    open_brackets: usize,
    scope: Scope,
    mixed_groups: usize,
    /// Each doubtful operator and how it is read, with the first line that has it.
    doubts: BTreeMap<(&'static str, &'static str), usize>,
    notes: Notes,
}

impl<'a> Parser<'a> {
    /// A word such as `implies` is an operator after an operand. At the start of a line, where it
    /// could also be the first name of a new formula, it must have an operand after it too.
    fn as_meant(&self, token: Token<'a>) -> Token<'a> {
        let can_be_a_name =
            self.operand.is_none() || (self.may_begin_formula(token) && !token.precedes_operand());
        let operator = token.as_operator().filter(|_| !can_be_a_name);
        let condition = || token.as_condition().filter(|_| !self.is_negated);
        operator.or_else(|| token.as_quantifier()).or_else(condition).unwrap_or(token)
    }

    fn may_begin_formula(&self, token: Token) -> bool {
        self.open_brackets == 0 && self.previous.is_some() && self.last_line < token.line
    }

    fn ends_condition(&self, token: Token) -> bool {
        let opening = || self.groups.iter().rev().find_map(|group| group.opening);
        token.text.eq_ignore_ascii_case("then")
            && opening().is_some_and(|it| it.kind == Kind::Open("then"))
    }

    /// Returns false for a definition, which is no part of any statement.
    fn take(&mut self, token: Token<'a>, cursor: &mut Cursor, context: &Context) -> Result<bool> {
        match (self.operand.take(), token.kind) {
            (_, Kind::Number) if self.scope.is_empty() => {
                return Err(token.error(format!(
                    "{} is no name, as a name starts with a letter; DIMACS needs a \"p cnf\" header",
                    quoted(token.text)
                )));
            }
            (Some(operand), Kind::Binary(it) | Kind::Negated(it)) => {
                self.operator(operand, it, token)?;
            }
            (Some(operand), Kind::Name) if self.ends_condition(token) => {
                let (mut then, mut implies) = (token, token);
                (then.text, implies.kind) = ("then", Kind::Binary(Operator::Implies));
                self.close_bracket(operand, then)?;
                return self.take(implies, cursor, context);
            }
            (Some(operand), Kind::Close) => self.close_bracket(operand, token)?,
            (Some(operand), Kind::Semicolon) if self.open_brackets == 0 => {
                self.end_formula(operand)
            }
            (Some(operand), _) if self.may_begin_formula(token) => {
                self.end_formula(operand);
                return self.take(token, cursor, context);
            }
            (Some(_), _) => {
                let found = quoted(token.text);
                return Err(token.error(format!("expected an operator before {found}")));
            }
            (None, Kind::Name) if self.first_line.is_none() && is_defined(*cursor) => {
                self.define(token, cursor, context)?;
                return Ok(false);
            }
            (None, _) => self.begin_operand(token, cursor, context)?,
        }
        Ok(true)
    }

    /// `n = 8`.
    fn define(&mut self, name: Token, cursor: &mut Cursor, context: &Context) -> Result<()> {
        cursor.take(":= =");
        let advice = |_| {
            name.error("\"=\" gives a name a number, as in n = 8; for \"iff\", write <->, and give a whole formula no name")
        };
        let operand = cursor.rest.trim_start_matches(|c| " ([-~!¬".contains(c));
        let is_word = operand.starts_with(char::is_alphabetic);
        let index = match self.scope.number(cursor) {
            index if is_word && self.scope.is_empty() => index.map_err(advice)?,
            index => index?,
        };
        let value = index.value(&[]).ok_or_else(|| name.error(format!("{index} has no value")))?;
        cursor.take("; ,");
        if self.scope.constants.len() == MOST_CONSTANTS {
            return Err(name.error(format!("at most {MOST_CONSTANTS} names can be given a number")));
        }
        self.formula.side = if name.text == "n" { Some(value) } else { self.formula.side };
        match context.side.filter(|_| name.text == "n") {
            None => self.scope.constants.push((name.text.into(), value)),
            Some(side) if side as i64 == value => {}
            Some(side) => self.notes.push(format!(
                "Line {} makes n {value}, but n is the side of the board, which is {side}.",
                name.line
            )),
        }
        Ok(())
    }

    fn begin_operand(
        &mut self,
        token: Token<'a>,
        cursor: &mut Cursor,
        context: &Context,
    ) -> Result<()> {
        let is_negated = std::mem::take(&mut self.is_negated);
        self.first_line.get_or_insert(token.line);
        let is_index = !self.scope.is_empty()
            && (is_function(token.text) || self.scope.find(token.text).is_some())
            && !cursor.is_at("[");
        match token.kind {
            Kind::Not => self.is_negated = !is_negated,
            Kind::Name if !is_index => {
                let name = match Form::name(token, cursor, &self.scope)? {
                    Some(form) => self.add_schema(token, form),
                    None => self.name(token, context)?,
                };
                self.operand = Some(negated_if(is_negated, name));
            }
            Kind::Name | Kind::Number => {
                let mut start = token.start;
                let comparison = self.scope.condition(&mut start, Level::Comparison)?;
                cursor.advance(cursor.rest.len().saturating_sub(start.rest.len()));
                let term = self.add_schema(token, Form::Comparison(comparison));
                self.operand = Some(negated_if(is_negated, term));
            }
            Kind::Quantifier(operator) => {
                let head = Quantifier::read(operator, cursor, &mut self.scope)?;
                let number = self.formula.schemas.len();
                let quantifier = Some((self.add_schema(token, Form::Quantifier(head)), number));
                self.groups.push(Group { quantifier, is_negated, ..Group::default() });
            }
            Kind::Constant(value) => {
                self.operand = Some(negated_if(is_negated == value, self.formula.add(Node::True)));
            }
            Kind::Open(_) if self.open_brackets >= DEEPEST_BRACKETS => {
                let limit = grouped(DEEPEST_BRACKETS);
                return Err(token.error(format!("brackets nest deeper than the limit of {limit}")));
            }
            Kind::Open(_) => {
                self.open_brackets += 1;
                self.groups.push(Group { opening: Some(token), is_negated, ..Group::default() });
            }
            _ => {
                let is_v = token.text.eq_ignore_ascii_case("v");
                let hint = if is_v { ", which means \"or\" and cannot be a name" } else { "" };
                let found = quoted(token.text);
                return Err(token.error(format!("expected a name or a bracket, not {found}{hint}")));
            }
        }
        Ok(())
    }

    fn operator(&mut self, operand: Term, operator: Operator, token: Token<'a>) -> Result<()> {
        if let Some(&(_, before, earlier)) = self.innermost().waiting.last()
            && before.min(operator) > Operator::Implies
            && [earlier, token].iter().any(|it| matches!(it.kind, Kind::Negated(_)))
        {
            let [earlier, this] = [earlier.text, token.text].map(quoted);
            return Err(token.error(format!(
                "{this} after {earlier} needs brackets, to say which comes first"
            )));
        }
        let from_the_right = operator == Operator::Implies;
        let left = self.combine(operand, |it| it > operator || (it == operator && !from_the_right));
        let group = self.innermost();
        group.is_mixed |=
            group.first_operator.is_some_and(|first| first.kind != token.kind || from_the_right);
        group.first_operator.get_or_insert(token);
        group.waiting.push((left, operator, token));
        Ok(())
    }

    /// Gives `right` to the waiting operators, for as long as they bind it.
    fn combine(&mut self, mut right: Term, binds: impl Fn(Operator) -> bool) -> Term {
        while let Some((left, operator, token)) = self.innermost().waiting.pop_if(|it| binds(it.1))
        {
            let gate = self.formula.add(Node::Gate(operator, left, right));
            right = negated_if(matches!(token.kind, Kind::Negated(_)), gate);
        }
        right
    }

    fn close_bracket(&mut self, operand: Term, token: Token<'a>) -> Result<()> {
        let operand = self.close_quantifiers(operand);
        match self.innermost().opening {
            Some(Token { kind: Kind::Open(closing), .. }) if closing == token.text => {
                self.open_brackets -= 1;
                self.operand = Some(self.close_group(operand));
                Ok(())
            }
            Some(Token { text, line, column, .. }) => Err(token.error(format!(
                "this bracket does not match the \"{text}\" at line {line}, column {column}"
            ))),
            None => Err(token.error("this bracket closes nothing")),
        }
    }

    fn close_group(&mut self, operand: Term) -> Term {
        let term = self.combine(operand, |_| true);
        let group = self.groups.pop().expect("a group is open");
        if let Some(Token { line, .. }) = group.first_operator.filter(|_| group.is_mixed) {
            self.mixed_groups += 1;
            if self.mixed_groups <= MOST_READINGS_SHOWN {
                let reading = self.formula.text(term, 300);
                self.notes
                    .push(format!("Line {line} leaves out brackets, and was read as {reading}"));
            }
        }
        let Some((whole, number)) = group.quantifier else {
            return negated_if(group.is_negated, term);
        };
        if let Form::Quantifier(quantifier) = &mut self.formula.schemas[number].form {
            (quantifier.body, quantifier.end) = (term, self.formula.nodes.len());
            self.scope.bound.truncate(self.scope.bound.len() - quantifier.ranges.len());
        }
        negated_if(group.is_negated, whole)
    }

    fn close_quantifiers(&mut self, mut operand: Term) -> Term {
        while self.innermost().quantifier.is_some() {
            operand = self.close_group(operand);
        }
        operand
    }

    fn end_formula(&mut self, operand: Term) {
        let operand = self.close_quantifiers(operand);
        let root = self.close_group(operand);
        let first_line = self.first_line.take().expect("the statement has an operand");
        self.formula.lines.push([first_line as u32, self.last_line as u32]);
        self.formula.roots.push(root);
        self.groups.push(Group::default());
    }

    fn finish(mut self) -> Result<(Formula, Notes)> {
        let last = self.previous.ok_or_else(|| Error::new("there is no formula in this text"))?;
        if self.operand.is_none() && self.first_line.is_some() {
            return Err(last.error(format!("nothing follows this {}", quoted(last.text))));
        }
        if let Some(opening) = self.groups.iter().rev().find_map(|group| group.opening) {
            return Err(opening.error("this bracket is never closed"));
        }
        if let Some(operand) = self.operand {
            self.end_formula(operand);
        }
        if let Some(more @ 1..) = self.mixed_groups.checked_sub(MOST_READINGS_SHOWN) {
            let more = counted(more, "more place");
            self.notes.push(format!("The order ¬ ∧ ⊕ ∨ → ↔ also settled {more}."));
        }
        for ((operator, reading), line) in self.doubts {
            self.notes.push(format!("\"{operator}\" on line {line} was read as {reading}."));
        }
        self.notes.extend(doubts::about_names(&self.formula.names));
        if self.formula.roots.len() > 1 {
            let count = grouped(self.formula.roots.len());
            self.notes.push(format!("Read as {count} formulas, which must all hold."));
        }
        Ok((self.formula, self.notes))
    }

    fn name(&mut self, token: Token<'a>, context: &Context) -> Result<Term> {
        let name = token.name();
        if let Some(&term) = self.known.get(&name) {
            return Ok(term);
        }
        if self.known.len() == MOST_VARIABLES {
            return Err(token.error(format!("one name too many: {}", too_many_variables())));
        }
        if let Some(remark) = (context.remark)(&name) {
            self.formula.remark(token.error(remark));
        }
        let term = self.formula.add(Node::Name(self.known.len() as u32));
        self.formula.names.push(name.to_string());
        self.known.insert(name, term);
        Ok(term)
    }

    fn add_schema(&mut self, Token { line, column, .. }: Token, form: Form) -> Term {
        self.formula.schemas.push(Schema { line, column, form });
        self.formula.add(Node::Schema(self.formula.schemas.len() as u32 - 1))
    }

    fn innermost(&mut self) -> &mut Group<'a> {
        self.groups.last_mut().expect("the outermost group is always open")
    }
}

fn is_defined(after_name: Cursor) -> bool {
    after_name.is_at(":= =") && !after_name.is_at("=> ==")
}

fn negated_if(is_negated: bool, term: Term) -> Term {
    if is_negated { !term } else { term }
}
