//! The families of clauses, each of which is one rule of the puzzle.

use super::line::Kind;
use crate::engine::Setting;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    AtLeastOne(Kind),
    AtMostOne(Kind),
    Placed,
}

pub struct Family {
    pub rule: Rule,
    /// Switches it on and off. Its label is the family's title.
    pub setting: Setting<bool>,
    /// In the pairwise encoding. The placed queens differ from board to board, and have none.
    pub formula: &'static str,
}

const fn family(
    rule: Rule,
    name: &'static str,
    title: &'static str,
    formula: &'static str,
) -> Family {
    Family {
        rule,
        setting: Setting::flag(name, true)
            .described(title, "Whether this family of clauses is used."),
        formula,
    }
}

pub const FAMILIES: [Family; 7] = [
    family(
        Rule::AtLeastOne(Kind::Row),
        "fill-rows",
        "Each row has a queen",
        "forall i in 1..n: exists j in 1..n: p[i,j]",
    ),
    family(
        Rule::AtMostOne(Kind::Row),
        "rows",
        "No two in a row",
        "forall i, j in 1..n, k in j+1..n: ~p[i,j] | ~p[i,k]",
    ),
    family(
        Rule::AtLeastOne(Kind::Column),
        "fill-columns",
        "Each column has a queen",
        "forall j in 1..n: exists i in 1..n: p[i,j]",
    ),
    family(
        Rule::AtMostOne(Kind::Column),
        "columns",
        "No two in a column",
        "forall j, i in 1..n, k in i+1..n: ~p[i,j] | ~p[k,j]",
    ),
    family(
        Rule::AtMostOne(Kind::Falling),
        "falling",
        "No two on a falling diagonal",
        "forall i, j in 1..n, k in 1..n-max(i,j): ~p[i,j] | ~p[i+k,j+k]",
    ),
    family(
        Rule::AtMostOne(Kind::Rising),
        "rising",
        "No two on a rising diagonal",
        "forall i, j in 1..n, k in 1..min(n-i,j-1): ~p[i,j] | ~p[i+k,j-k]",
    ),
    family(Rule::Placed, "placed", "Placed queens stay", ""),
];

impl Family {
    /// In the compact encoding a helper says "a queen so far", and hands that on to the next cell.
    pub fn written(&self, is_compact: bool) -> String {
        let (ranges, helper, next, goes_on) = match self.rule {
            Rule::AtMostOne(kind) if is_compact => match kind {
                Kind::Row => ("i in 1..n, j in 1..n-1", "r", "i,j+1", "j < n-1"),
                Kind::Column => ("i in 1..n-1, j in 1..n", "c", "i+1,j", "i < n-1"),
                Kind::Falling => ("i, j in 1..n-1", "f", "i+1,j+1", "n-1 > max(i,j)"),
                Kind::Rising => ("i in 1..n-1, j in 2..n", "g", "i+1,j-1", "1 < min(n-i,j-1)"),
            },
            _ => return self.formula.into(),
        };
        let so_far = format!("{helper}[i,j]");
        format!(
            "forall {ranges}: (p[i,j] -> {so_far}) & ({so_far} -> ~p[{next}])\n  \
             & ({goes_on} -> ({so_far} -> {helper}[{next}]))"
        )
    }
}
