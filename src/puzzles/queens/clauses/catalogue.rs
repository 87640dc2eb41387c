//! The clauses as the page lists them beside the board: by family, and by the cell that they name.

use serde::Serialize;

use super::family::FAMILIES;
use super::{Clauses, Group};
use crate::engine::{Instance, Result};
use crate::geometry::cell::Cell;
use crate::puzzles::queens::Queens;
use crate::sat::encoding::Encoding;
use crate::sat::formula::{self, Context, Script};
use crate::sat::literal::Literal;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct FamilyEntry {
    pub setting: &'static str,
    pub title: &'static str,
    /// As a learner would write it.
    pub formula: String,
    pub scripts: Vec<Script>,
    pub count: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ClauseEntry {
    /// Its place among the families.
    pub family: usize,
    pub text: String,
    #[cfg_attr(feature = "web", tsify(type = "Spot[]"))]
    pub cells: Vec<Cell>,
}

/// Every family, whether it is switched on or not.
pub struct Catalogue(Clauses);

impl Catalogue {
    pub fn of(instance: &Instance<Queens>) -> Result<Self> {
        let Clauses { task, is_compact, .. } = Clauses::of(instance)?;
        Ok(Self(Clauses::new(task, is_compact, |_| true)))
    }

    pub fn families(&self) -> Vec<FamilyEntry> {
        let is_compact = self.0.is_compact;
        let entry = |(index, family): (usize, &super::Family)| FamilyEntry {
            setting: family.setting.info.name,
            title: family.setting.info.label,
            formula: family.written(is_compact),
            scripts: typeset(&family.written(is_compact)),
            count: self.groups_of(index).map(|(_, group)| group.count(is_compact)).sum(),
        };
        FAMILIES.iter().enumerate().map(entry).collect()
    }

    /// Up to `count` clauses of a family, after the first `skipped`.
    pub fn page(&self, family: usize, mut skipped: usize, count: usize) -> Vec<ClauseEntry> {
        let mut entries = Vec::new();
        for (part, group) in self.groups_of(family) {
            if let Some(left) = skipped.checked_sub(group.count(self.0.is_compact)) {
                skipped = left;
            } else if entries.len() < count {
                self.0.clauses(part, &mut |clause| match skipped {
                    0 if entries.len() < count => entries.push(self.entry(family, clause)),
                    _ => skipped = skipped.saturating_sub(1),
                });
            }
        }
        entries
    }

    /// The clauses that hold a cell's variable.
    pub fn naming(&self, cell: Cell) -> Vec<ClauseEntry> {
        let (variable, mut entries) = (cell.index(self.0.size()), Vec::new());
        for family in 0..FAMILIES.len() {
            for (part, _) in self.groups_of(family).filter(|it| it.1.line.cells.contains(&cell)) {
                self.0.clauses(part, &mut |clause| {
                    if clause.iter().any(|literal| literal.variable() == variable) {
                        entries.push(self.entry(family, clause));
                    }
                });
            }
        }
        entries
    }

    fn groups_of(&self, family: usize) -> impl Iterator<Item = (usize, &Group)> {
        let rule = FAMILIES.get(family).map(|family| family.rule);
        self.0.groups.iter().enumerate().filter(move |(_, group)| Some(group.rule) == rule)
    }

    fn entry(&self, family: usize, clause: &[Literal]) -> ClauseEntry {
        let text = self.0.clause_text(clause);
        let cells = clause.iter().map(|&literal| self.0.cell_of(literal)).collect();
        ClauseEntry { family, text: text.trim_matches(['(', ')']).into(), cells }
    }
}

fn typeset(text: &str) -> Vec<Script> {
    match formula::parse(text, &Context { side: Some(1), ..Context::PLAIN }) {
        Ok((formula, _)) if !text.is_empty() => formula.statement(0),
        _ => vec![Script { under: "i,j".into(), ..Script::plain("p") }],
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::puzzles::exercise_of;
    use crate::sat::exercise::mark::MOST_STEPS;

    #[test]
    fn each_familys_formula_gives_its_clauses() {
        for encoding in ["pairwise", "compact"] {
            let setup =
                crate::link::open(&format!("#queens?size=5&encoding={encoding}")).link.setup;
            let exercise = exercise_of(&setup).unwrap();
            let catalogue = Catalogue::of(&setup.instance()).unwrap();
            for (number, family) in catalogue.families().iter().enumerate().take(6) {
                let marking = exercise.mark(&family.formula, Some(family.setting), MOST_STEPS);
                assert_eq!(marking.unwrap().right, Some(true), "{}", family.formula);
                assert!(family.scripts.iter().any(|script| script.over.starts_with('n')));
                let written = exercise.read(&family.formula).unwrap().page(0, 0, 100);
                assert_eq!(written.len(), family.count, "{}", family.formula);
                if encoding == "pairwise" {
                    let cells = |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().sorted());
                    itertools::assert_equal(
                        written.into_iter().map(|it| cells(it.cells)).sorted(),
                        catalogue
                            .page(number, 0, 100)
                            .into_iter()
                            .map(|it| cells(it.cells))
                            .sorted(),
                    );
                }
            }
        }
    }
}
