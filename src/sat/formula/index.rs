//! Whole-number arithmetic on indices, such as `i+1`, and conditions on them, such as
//! `i < k and abs(i-k) = abs(j-l)`. A condition is 1 where it holds, and else 0.

use std::fmt;

use num_integer::Integer;

use super::cursor::Cursor;
use crate::engine::Result;
use crate::engine::words::quoted;

/// Reading and evaluating recurse, so this bounds the stack.
const MOST_PARTS: usize = 200;

/// How tightly an operation binds.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Operand,
}

#[derive(Debug)]
pub struct Operation {
    /// Parted by spaces. The first is the one that is shown.
    spellings: &'static str,
    level: Level,
    apply: fn(i64, i64) -> Option<i64>,
}

const fn operation(
    spellings: &'static str,
    level: Level,
    apply: fn(i64, i64) -> Option<i64>,
) -> Operation {
    Operation { spellings, level, apply }
}

pub const AT_MOST: &str = r"≤ <= ⩽ \le \leq \leqslant";
pub const PLUS: Operation = operation("+", Level::Sum, i64::checked_add);
pub const MINUS: Operation = operation("− - –", Level::Sum, i64::checked_sub);
const AND: Operation = operation(r"and && & ∧ /\ \land \wedge", Level::And, |_, b| Some(b));
const NOT: Operation = operation(r"not ~ ! ¬ \neg \lnot", Level::Not, |a, _| Some(1 - a));
const ABS: Operation = operation("abs", Level::Operand, |a, _| a.checked_abs());

/// A spelling that begins with another comes before it.
const INFIX: &[Operation] = &[
    operation(r"or || | ∨ \/ \lor \vee", Level::Or, |_, b| Some(b)),
    AND,
    operation(r"≠ != <> /= \ne \neq", Level::Comparison, |a, b| Some((a != b).into())),
    operation(AT_MOST, Level::Comparison, |a, b| Some((a <= b).into())),
    operation(r"≥ >= ⩾ \ge \geq \geqslant", Level::Comparison, |a, b| Some((a >= b).into())),
    operation("= ==", Level::Comparison, |a, b| Some((a == b).into())),
    operation(r"< \lt", Level::Comparison, |a, b| Some((a < b).into())),
    operation(r"> \gt", Level::Comparison, |a, b| Some((a > b).into())),
    PLUS,
    MINUS,
    operation(r"· * × \cdot \times", Level::Product, i64::checked_mul),
    operation(r"/ div ÷ \div", Level::Product, |a, b| {
        a.checked_div(b).map(|_| Integer::div_floor(&a, &b))
    }),
    operation(r"mod % \bmod \mod", Level::Product, |a, b| {
        a.checked_div(b).map(|_| a.mod_floor(&b))
    }),
];

/// Each with the number of its arguments.
const FUNCTIONS: &[(Operation, usize)] = &[
    (ABS, 1),
    (operation("sqrt", Level::Operand, |a, _| a.checked_isqrt()), 1),
    (operation(r"min \min", Level::Operand, |a, b| Some(a.min(b))), 2),
    (operation(r"max \max", Level::Operand, |a, b| Some(a.max(b))), 2),
];

#[derive(Clone, Debug)]
pub enum Index {
    Number(i64),
    /// A name that has been given a number, as in `n = 8`.
    Constant(String, i64),
    /// A name that a quantifier runs through a range, with how many others were bound before it.
    Bound(String, usize),
    Applied(&'static Operation, Vec<Index>),
}

impl Index {
    /// Nothing where it divides by 0 or overflows, or where `values` is too short.
    pub fn value(&self, values: &[i64]) -> Option<i64> {
        match self {
            Self::Number(value) | Self::Constant(_, value) => Some(*value),
            Self::Bound(_, slot) => values.get(*slot).copied(),
            Self::Applied(operation, operands) => {
                match (operation.level, operands[0].value(values)?, operands.get(1)) {
                    (Level::Or, settled @ 1, _) | (Level::And, settled @ 0, _) => Some(settled),
                    (_, first, Some(second)) => (operation.apply)(first, second.value(values)?),
                    (_, first, None) => (operation.apply)(first, 0),
                }
            }
        }
    }

    /// How many of the bound names must have a value before this has one.
    pub fn slots_needed(&self) -> usize {
        match self {
            Self::Bound(_, slot) => slot + 1,
            Self::Applied(_, operands) => {
                operands.iter().map(Self::slots_needed).fold(0, usize::max)
            }
            _ => 0,
        }
    }

    /// The conditions of which this is the conjunction.
    pub fn into_conjuncts(self) -> Vec<Self> {
        match self {
            Self::Applied(operation, operands) if operation.level == Level::And => {
                operands.into_iter().flat_map(Self::into_conjuncts).collect()
            }
            whole => vec![whole],
        }
    }

    fn level(&self) -> Level {
        if let Self::Applied(operation, _) = self { operation.level } else { Level::Operand }
    }

    fn is_condition(&self) -> bool {
        self.level() <= Level::Comparison
    }
}

impl fmt::Display for Index {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (operation, operands) = match self {
            Self::Number(value) => return write!(out, "{value}"),
            Self::Constant(name, _) | Self::Bound(name, _) => return out.write_str(name),
            Self::Applied(operation, operands) => (operation, &operands[..]),
        };
        let (symbol, level) = (operation.spellings.split(' ').next().unwrap_or(""), self.level());
        let enclosed =
            |it: &Self, is_loose| if is_loose { format!("({it})") } else { it.to_string() };
        let space = if self.is_condition() || symbol == "mod" { " " } else { "" };
        match (level, operands) {
            (Level::Operand, [first, second]) => write!(out, "{symbol}({first}, {second})"),
            (_, [first, second]) => {
                let first = enclosed(first, first.level() < level);
                let second = enclosed(second, second.level() <= level);
                write!(out, "{first}{space}{symbol}{space}{second}")
            }
            _ => write!(out, "{symbol}({})", operands[0]),
        }
    }
}

/// The names that an index may use. A later one hides an earlier one.
#[derive(Default)]
pub struct Scope {
    pub constants: Vec<(String, i64)>,
    pub bound: Vec<String>,
}

impl Scope {
    pub fn find(&self, name: &str) -> Option<Index> {
        if let Some(slot) = self.bound.iter().rposition(|it| it == name) {
            return Some(Index::Bound(name.into(), slot));
        }
        let &(_, value) = self.constants.iter().rfind(|it| it.0 == name)?;
        Some(Index::Constant(name.into(), value))
    }

    pub fn is_empty(&self) -> bool {
        self.constants.is_empty() && self.bound.is_empty()
    }

    /// Reads a sum, or anything that binds more tightly.
    pub fn number(&self, cursor: &mut Cursor) -> Result<Index> {
        Reader { scope: self, cursor, parts: 0 }.number(Level::Sum)
    }

    /// Reads a condition, up to an operation that binds less tightly than `level`.
    pub fn condition(&self, cursor: &mut Cursor, level: Level) -> Result<Index> {
        Reader { scope: self, cursor, parts: 0 }.condition(level)
    }
}

pub fn is_function(name: &str) -> bool {
    FUNCTIONS.iter().any(|(function, _)| function.spellings.split(' ').any(|it| it == name))
}

/// Precedence climbing.
struct Reader<'a, 'b> {
    scope: &'b Scope,
    cursor: &'b mut Cursor<'a>,
    parts: usize,
}

impl Reader<'_, '_> {
    fn number(&mut self, level: Level) -> Result<Index> {
        let (start, index) = (*self.cursor, self.expression(level)?);
        match index.is_condition() {
            true => Err(start.error(format!("{index} is a condition, where a number is needed"))),
            false => Ok(index),
        }
    }

    fn condition(&mut self, level: Level) -> Result<Index> {
        let index = self.expression(level)?;
        match index.is_condition() {
            true => Ok(index),
            false => Err(self.cursor.expected(&format!("a comparison after {index}"))),
        }
    }

    fn expression(&mut self, loosest: Level) -> Result<Index> {
        let mut left = self.operand()?;
        // `1 < i < n` compares the middle with both ends.
        let mut middle = None;
        loop {
            if loosest < Level::Not {
                self.cursor.skip_lines();
            }
            let (start, Some(operation)) = (*self.cursor, self.infix(loosest)) else {
                return Ok(left);
            };
            let is_chain = middle.is_some() && operation.level == Level::Comparison;
            if !is_chain && left.is_condition() != (operation.level < Level::Not) {
                return Err(start.error(format!("this operator does not go with {left}")));
            }
            let right = match operation.level {
                Level::Or => self.condition(Level::And)?,
                Level::And => self.condition(Level::Not)?,
                Level::Comparison => self.number(Level::Sum)?,
                Level::Sum => self.number(Level::Product)?,
                _ => self.number(Level::Operand)?,
            };
            let next_middle = (operation.level == Level::Comparison).then(|| right.clone());
            left = match std::mem::replace(&mut middle, next_middle).filter(|_| is_chain) {
                Some(middle) => {
                    Index::Applied(&AND, vec![left, Index::Applied(operation, vec![middle, right])])
                }
                None => Index::Applied(operation, vec![left, right]),
            };
        }
    }

    fn infix(&mut self, loosest: Level) -> Option<&'static Operation> {
        // These belong to the formula around the index.
        if self.cursor.is_at("-> −> –> <-> <=> => //") {
            return None;
        }
        let operation = INFIX.iter().find(|it| self.cursor.is_at(it.spellings))?;
        let is_taken = operation.level >= loosest
            && (self.cursor.take("==") || self.cursor.take(operation.spellings));
        is_taken.then_some(operation)
    }

    fn operand(&mut self) -> Result<Index> {
        self.cursor.skip_lines();
        let start = *self.cursor;
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(start.error(format!("this index has more than {MOST_PARTS} parts")));
        }
        if self.cursor.take(NOT.spellings) {
            return Ok(Index::Applied(&NOT, vec![self.condition(Level::Not)?]));
        }
        if self.cursor.take(MINUS.spellings) {
            return Ok(match self.number(Level::Operand)? {
                Index::Number(value) => Index::Number(value.wrapping_neg()),
                other => Index::Applied(&MINUS, vec![Index::Number(0), other]),
            });
        }
        if self.cursor.take("(") {
            return self.expression(Level::Or).and_then(|inner| self.before(")", inner));
        }
        if self.cursor.take("|") {
            let inner = self.number(Level::Sum)?;
            return self.before("|", Index::Applied(&ABS, vec![inner]));
        }
        if let Some((function, count)) =
            FUNCTIONS.iter().find(|it| self.cursor.take(it.0.spellings))
        {
            let argument = |before| self.before(before, ()).and_then(|()| self.number(Level::Sum));
            let arguments =
                ["(", ","][..*count].iter().copied().map(argument).collect::<Result<_>>()?;
            return self.before(")", Index::Applied(function, arguments));
        }
        if let Some(name) = self.cursor.take_word() {
            return self.scope.find(name).ok_or_else(|| start.error(without_value(name)));
        }
        let digits = start.rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(start.rest.len());
        match self.cursor.advance(digits).parse::<i32>() {
            Ok(value) => Ok(Index::Number(value.into())),
            Err(_) if digits > 0 => Err(start.error("this number is too large for an index")),
            Err(_) => Err(start.expected("a number or an index")),
        }
    }

    /// Gives `read`, if `symbol` comes next.
    fn before<T>(&mut self, symbol: &str, read: T) -> Result<T> {
        self.cursor.skip_lines();
        if self.cursor.take(symbol) { Ok(read) } else { Err(self.cursor.expected(&quoted(symbol))) }
    }
}

pub fn without_value(name: &str) -> String {
    let [quoted, name] = [quoted(name), crate::engine::words::inert(name, 40)];
    format!("{quoted} has no value here; write \"{name} = 8\" above, or \"forall {name} in 1..8:\"")
}
