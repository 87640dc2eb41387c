//! The head of a quantifier: which names run through which ranges, and on what condition.
//!
//! ```text
//! forall i, j in 1..n, k in j+1..n where i != k:
//! \bigwedge_{i=1}^{n}      \bigvee_{k=1, k \ne j}^{n}      \bigwedge_{1 \le j < k \le n}
//! ```

use itertools::Itertools;

use super::cursor::Cursor;
use super::index::{AT_MOST, Index, Level, MINUS, PLUS, Scope};
use super::typeset::Script;
use super::{Operator, Term};
use crate::engine::Result;
use crate::sat::limits::MOST_BOUND_NAMES;

pub const FOR_ALL: &str = r"⋀ ∀ \bigwedge \forall";
pub const EXISTS: &str = r"⋁ ∃ \bigvee \exists";
const IN: &str = r"in ∈ \in";
const DOTS: &str = r"... .. … \dots \ldots \cdots";

#[derive(Clone, Debug)]
pub struct Quantifier {
    /// `And` or `Or`.
    pub operator: Operator,
    pub ranges: Vec<Range>,
    pub body: Term,
    /// The body's nodes lie between the quantifier's own and this one.
    pub end: usize,
}

#[derive(Clone, Debug)]
pub struct Range {
    pub name: String,
    pub ends: [Index; 2],
    /// Each is tested as soon as it can be, which spares the ranges after it.
    pub conditions: Vec<Index>,
}

impl Quantifier {
    /// Reads what follows the keyword or symbol, and brings the names into scope.
    pub fn read(operator: Operator, cursor: &mut Cursor, scope: &mut Scope) -> Result<Self> {
        let mut head = Head { outer: scope.bound.len(), cursor, scope, ranges: Vec::new() };
        if head.cursor.take("_") { head.as_in_latex() } else { head.as_in_words() }?;
        Ok(Self { operator, ranges: head.ranges, body: Term::positive(0), end: 0 })
    }

    pub fn typeset(&self) -> impl Iterator<Item = Script> {
        let base = if self.operator == Operator::And { "⋀" } else { "⋁" };
        self.ranges.iter().map(move |Range { name, ends: [from, to], conditions }| {
            let conditions = conditions.iter().map(|it| format!(", {it}")).join("");
            let under = format!("{name}={from}{conditions}");
            Script { base: base.into(), under, over: to.to_string() }
        })
    }
}

struct Head<'a, 'b> {
    cursor: &'b mut Cursor<'a>,
    scope: &'b mut Scope,
    /// How many names were bound before.
    outer: usize,
    ranges: Vec<Range>,
}

impl<'a> Head<'a, '_> {
    fn as_in_words(&mut self) -> Result<()> {
        loop {
            let names = self.names()?;
            self.expect(IN, "\"in\" and a range such as 1..n")?;
            let ends = self.range()?;
            self.bind(&names, ends)?;
            let goes_on = self.take(",");
            if self.take(r"where with \mid") {
                self.conditions()?;
            } else if goes_on {
                continue;
            }
            if self.cursor.is_at(FOR_ALL) || self.cursor.is_at(EXISTS) {
                return Ok(());
            }
            return self.expect(":", "\":\" after the range");
        }
    }

    fn as_in_latex(&mut self) -> Result<()> {
        self.expect("{", "bounds such as _{i=1}^{n}")?;
        let start = *self.cursor;
        let names = self.names().unwrap_or_default();
        let has_upper_bound = !names.is_empty() && self.take("=");
        if has_upper_bound {
            let from = self.scope.number(self.cursor)?;
            self.bind(&names, [from.clone(), from])?;
        } else if !names.is_empty() && self.take(IN) {
            let ends = self.range()?;
            self.bind(&names, ends)?;
        } else {
            *self.cursor = start;
            self.chain()?;
        }
        if self.take(", ;") {
            self.conditions()?;
        }
        self.expect("}", "\"}\"")?;
        if has_upper_bound {
            self.expect("^", "an upper bound such as ^{n}")?;
            self.end_ranges(Self::superscript)?;
        }
        self.cursor.take(":");
        Ok(())
    }

    /// `1 ≤ i < j ≤ n`.
    fn chain(&mut self) -> Result<()> {
        let mut from = self.scope.number(self.cursor)?;
        loop {
            let gap = match self.take(AT_MOST) {
                true => None,
                false => {
                    self.expect(r"< \lt", "\"≤\" or \"<\"").map(|()| Some(Index::Number(1)))?
                }
            };
            let moved = |index: Index, by| match &gap {
                Some(gap) => Index::Applied(by, vec![index, gap.clone()]),
                None => index,
            };
            let start = *self.cursor;
            let names = self.names().unwrap_or_default();
            if names.is_empty() || !(self.cursor.is_at(AT_MOST) || self.cursor.is_at(r"< \lt")) {
                *self.cursor = start;
                if self.ranges.is_empty() {
                    return Err(start.expected("a name between two bounds"));
                }
                return self.end_ranges(|it| Ok(moved(it.scope.number(it.cursor)?, &MINUS)));
            }
            let first = moved(from, &PLUS);
            self.bind(&names, [first.clone(), first])?;
            from = self.scope.find(names[names.len() - 1]).expect("it has just been bound");
        }
    }

    /// LaTeX gives the upper bound last, and it cannot use the names that it bounds.
    fn end_ranges(&mut self, read: impl FnOnce(&mut Self) -> Result<Index>) -> Result<()> {
        let names = self.scope.bound.split_off(self.outer);
        let last = read(self)?;
        self.scope.bound.extend(names);
        self.ranges.iter_mut().for_each(|range| range.ends[1] = last.clone());
        Ok(())
    }

    /// Without braces, LaTeX raises one character.
    fn superscript(&mut self) -> Result<Index> {
        if self.take("{") {
            let last = self.scope.number(self.cursor)?;
            return self.expect("}", "\"}\"").map(|()| last);
        }
        let mut alone = *self.cursor;
        alone.rest = self.cursor.advance(alone.rest.ceil_char_boundary(1));
        self.scope.number(&mut alone)
    }

    fn names(&mut self) -> Result<Vec<&'a str>> {
        let mut names = Vec::new();
        while names.is_empty() || self.take(",") {
            self.cursor.skip_lines();
            let name = self.cursor.take_word();
            names.push(name.ok_or_else(|| self.cursor.expected("the name of an index"))?);
        }
        Ok(names)
    }

    /// `1..n`, or `{1, …, n}`.
    fn range(&mut self) -> Result<[Index; 2]> {
        let is_enclosed = self.take(r"{ \{ [");
        let from = self.scope.number(self.cursor)?;
        self.take(",");
        self.expect(DOTS, "\"..\" and the end of the range")?;
        self.take(",");
        let to = self.scope.number(self.cursor)?;
        if is_enclosed {
            self.expect(r"} \} ]", "a closing bracket")?;
        }
        Ok([from, to])
    }

    fn bind(&mut self, names: &[&str], ends: [Index; 2]) -> Result<()> {
        for &name in names {
            if self.ranges.iter().any(|range| range.name == name) {
                return Err(self.cursor.error(format!("{name} is given two ranges")));
            }
            if self.scope.bound.len() == MOST_BOUND_NAMES {
                let limit = format!("at most {MOST_BOUND_NAMES} indices can run at once");
                return Err(self.cursor.error(limit));
            }
            self.scope.bound.push(name.into());
            self.ranges.push(Range { name: name.into(), ends: ends.clone(), conditions: vec![] });
        }
        Ok(())
    }

    /// They keep their order, as one may guard the next against a division by 0.
    fn conditions(&mut self) -> Result<()> {
        let mut needed = self.outer + 1;
        loop {
            for condition in self.scope.condition(self.cursor, Level::Or)?.into_conjuncts() {
                needed = needed.max(condition.slots_needed());
                self.ranges[needed - self.outer - 1].conditions.push(condition);
            }
            if !self.take(",") {
                return Ok(());
            }
        }
    }

    /// A head may go on over several lines.
    fn take(&mut self, spellings: &str) -> bool {
        let mut next = *self.cursor;
        next.skip_lines();
        let is_there = next.take(spellings);
        if is_there {
            *self.cursor = next;
        }
        is_there
    }

    fn expect(&mut self, spellings: &str, what: &str) -> Result<()> {
        if self.take(spellings) { Ok(()) } else { Err(self.cursor.expected(what)) }
    }
}
