//! A text as the editor lists it: its statements, and the clauses that each of them gives.

use itertools::Itertools;
use serde::Serialize;

use super::answer::Answer;
use crate::engine::words::{capitalised, counted};
use crate::geometry::cell::Cell;
use crate::sat::formula::Script;
use crate::sat::literal::Literal;

/// Any further statements share one entry.
const MOST_LISTED: usize = 60;
const MOST_CELLS: usize = 1000;
const MOST_LITERALS: usize = 30;
const MOST_CLAIMS: usize = 3;

#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Outline {
    /// Why the text cannot be read.
    pub error: Option<String>,
    pub statements: Vec<StatementEntry>,
    /// The first and the last line of every statement.
    pub lines: Vec<[u32; 2]>,
    pub notes: Vec<String>,
    /// On names that lie off the board.
    pub remarks: Vec<String>,
    /// How many values its indices take in all.
    pub cases: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct StatementEntry {
    pub scripts: Vec<Script>,
    pub count: usize,
    #[cfg_attr(feature = "web", tsify(type = "Spot[]"))]
    pub cells: Vec<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ListedClause {
    pub text: String,
    /// What a short clause says of the board.
    pub words: Option<String>,
    #[cfg_attr(feature = "web", tsify(type = "Spot[]"))]
    pub cells: Vec<Cell>,
}

impl Answer {
    pub fn outline(&self) -> Outline {
        let lines = self.formula.as_ref().map_or_else(Vec::new, |formula| formula.lines.clone());
        let entry = |number| StatementEntry {
            scripts: match &self.formula {
                Some(formula) if number < MOST_LISTED => formula.statement(number),
                Some(_) => {
                    vec![Script::plain(&counted(lines.len() - number, "more statement"))]
                }
                None => vec![Script::plain("DIMACS")],
            },
            count: self.clauses_of(number).count(),
            cells: self.cells(self.clauses_of(number).flatten()),
        };
        Outline {
            error: None,
            statements: (0..lines.len().clamp(1, MOST_LISTED + 1)).map(entry).collect(),
            lines,
            notes: self.notes.clone(),
            remarks: self.remarks().to_vec(),
            cases: self.formula.as_ref().map_or(0, |formula| formula.cases as u32),
        }
    }

    /// Up to `count` clauses of an entry of the outline, after the first `skipped`.
    pub fn page(&self, entry: usize, skipped: usize, count: usize) -> Vec<ListedClause> {
        self.clauses_of(entry).skip(skipped).take(count).map(|it| self.listed(it)).collect()
    }

    fn clauses_of(&self, entry: usize) -> impl Iterator<Item = &[Literal]> {
        let last = if self.formula.is_some() { MOST_LISTED } else { 0 };
        let clauses = self.cnf().clauses().zip(&self.clauses.statements);
        clauses.filter(move |it| last.min(*it.1 as usize) == entry).map(|it| it.0)
    }

    fn listed(&self, clause: &[Literal]) -> ListedClause {
        let mut texts = clause.iter().take(MOST_LITERALS).map(|&it| self.literal_text(it));
        let rest = if clause.len() > MOST_LITERALS { " ∨ …" } else { "" };
        let is_told = (1..=MOST_CLAIMS).contains(&clause.len())
            && clause.iter().all(|it| it.variable() < self.board.variables());
        let mut claims = clause.iter().map(|it| self.board.claim(it.variable(), it.is_positive()));
        ListedClause {
            text: if clause.is_empty() { "false".into() } else { texts.join(" ∨ ") + rest },
            words: is_told.then(|| format!("{}.", capitalised(&claims.join(", or ")))),
            cells: self.cells(clause.iter()),
        }
    }

    fn cells<'a>(&self, literals: impl Iterator<Item = &'a Literal>) -> Vec<Cell> {
        let (board, mut is_met) = (self.board, vec![false; self.board.size.pow(2)]);
        let own = literals.map(|it| it.variable()).filter(|&it| it < board.variables());
        let is_new = |cell: &Cell| !std::mem::replace(&mut is_met[cell.index(board.size)], true);
        own.map(|it| board.cell(it)).filter(is_new).take(MOST_CELLS).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sat::exercise::Layout;

    #[test]
    fn every_clause_is_listed_once_under_its_statement() {
        let text = format!("forall i in 1..n: ~p[i,1] | ~p[i,2]\n{}", "a | (b & c)\n".repeat(70));
        let answer = Answer::read(Layout { size: 3, piece: Some("queen") }, &text).unwrap();
        let counts: Vec<usize> = answer.outline().statements.iter().map(|it| it.count).collect();
        assert_eq!((counts[0], counts[1], counts[MOST_LISTED]), (3, 4, 11 * 4));
        assert_eq!(counts.iter().sum::<usize>(), answer.cnf().len());
        let [last] = &answer.page(0, 2, 5)[..] else { panic!("one clause is left") };
        assert_eq!(last.text, "¬p_3_1 ∨ ¬p_3_2");
        assert_eq!(last.cells, [Cell::new(2, 0), Cell::new(2, 1)]);
    }
}
