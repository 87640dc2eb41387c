//! Queens as clauses, after Anthony W. Lin's lecture: variable p(i,j) is true where a queen stands
//! on row i and column j.

pub mod catalogue;
mod family;
mod line;
mod picture;
mod solvers;
mod words;

use super::Queens;
use super::board::{Board, LARGEST_EXACT_SIZE};
use super::task::Task;
use crate::engine::{Error, Instance, Layer, Result, Spot};
use crate::geometry::cell::Cell;
use crate::sat::cnf::{at_most_one_pairwise, at_most_one_sequential};
use crate::sat::encoding::{Decode, Encoding};
use crate::sat::literal::{Literal, Variable};
use crate::sat::state::State;
use family::{FAMILIES, Family, Rule};
use line::Line;
pub use solvers::{cdcl, dpll, start_cdcl, start_dpll};

pub struct Clauses {
    task: Task,
    is_compact: bool,
    groups: Vec<Group>,
    variables: usize,
}

/// The clauses of one family for one line.
struct Group {
    rule: Rule,
    line: Line,
    /// The number of its first helper variable, if it has any.
    first_helper: Variable,
}

impl Encoding for Clauses {
    fn variables(&self) -> usize {
        self.variables
    }

    fn own_variables(&self) -> usize {
        self.size() * self.size()
    }

    fn parts(&self) -> usize {
        self.groups.len() + self.task.seen.len()
    }

    fn clauses(&self, part: usize, add: &mut dyn FnMut(&[Literal])) {
        let Some(group) = self.groups.get(part) else {
            let seen = self.task.seen[part - self.groups.len()].queens();
            return add(&seen.iter().map(|&cell| !self.queen_on(cell)).collect::<Vec<_>>());
        };
        let queens: Vec<Literal> = group.line.cells.iter().map(|&it| self.queen_on(it)).collect();
        match group.rule {
            Rule::AtLeastOne(_) | Rule::Placed => add(&queens),
            _ if self.is_compact => at_most_one_sequential(&queens, group.first_helper, add),
            _ => at_most_one_pairwise(&queens, add),
        }
    }

    fn name(&self, variable: Variable) -> String {
        match self.meaning(variable) {
            Meaning::Queen(cell) => format!("p_{}_{}", cell.row + 1, cell.column + 1),
            Meaning::Among(line, count) => format!("s_{}_{count}", line.tag(self.size())),
        }
    }

    fn legend(&self) -> Vec<String> {
        words::legend(self)
    }

    fn spot(&self, variable: Variable) -> Option<Spot> {
        Some(Cell::from_index(variable, self.size()).into())
    }

    fn claim(&self, literal: Literal) -> String {
        words::claim(self, literal)
    }

    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String {
        words::why(self, clause, forced)
    }

    fn layers(&self, state: &State, _: Option<Spot>) -> Vec<Layer> {
        picture::layers(self, state)
    }

    fn impossible(&self) -> String {
        self.task.no_solution()
    }
}

impl Decode for Clauses {
    type Position = Board;

    /// Placed queens show from the start, before their clauses have had their steps.
    fn position(&self, state: &State) -> Board {
        let has_queen = |&cell: &Cell| {
            state.holds(self.queen_on(cell)).unwrap_or_else(|| self.task.placed.has(cell))
        };
        Board::new(self.size(), Cell::all(self.size()).filter(has_queen))
    }
}

enum Meaning<'a> {
    Queen(Cell),
    /// A helper: a queen stands among so many first cells of the line.
    Among(&'a Line, usize),
}

impl Clauses {
    /// A solver that has no clause settings gets all families, pairwise.
    pub fn of(instance: &Instance<Queens>) -> Result<Self> {
        let (task, settings) = (Task::new(instance)?, instance.settings);
        if task.size() > LARGEST_EXACT_SIZE {
            return Err(Error::new(format!(
                "clauses are made for sizes up to {LARGEST_EXACT_SIZE}"
            )));
        }
        Ok(Self::new(task, settings.get(&solvers::IS_COMPACT), |it| settings.get(&it.setting)))
    }

    pub fn rules_alone(size: usize) -> Self {
        Self::new(Task { placed: Board::new(size, []), seen: [].into() }, false, |_| true)
    }

    fn new(task: Task, is_compact: bool, is_on: impl Fn(&Family) -> bool) -> Self {
        let size = task.size();
        let (mut groups, mut variables) = (Vec::new(), size * size);
        for &Family { rule, .. } in FAMILIES.iter().filter(|family| is_on(family)) {
            let alone = |&queen: &Cell| Line { kind: line::Kind::Row, cells: vec![queen] };
            let lines: Vec<Line> = match rule {
                Rule::AtLeastOne(kind) | Rule::AtMostOne(kind) => kind.lines(size).collect(),
                Rule::Placed => task.placed.queens().iter().map(alone).collect(),
            };
            for line in lines {
                let first_helper = variables;
                if is_compact && matches!(rule, Rule::AtMostOne(_)) {
                    variables += line.cells.len() - 1;
                }
                groups.push(Group { rule, line, first_helper });
            }
        }
        Self { task, is_compact, groups, variables }
    }

    fn size(&self) -> usize {
        self.task.size()
    }

    fn queen_on(&self, cell: Cell) -> Literal {
        Literal::positive(cell.index(self.size()))
    }

    fn meaning(&self, variable: Variable) -> Meaning<'_> {
        if variable < self.own_variables() {
            return Meaning::Queen(Cell::from_index(variable, self.size()));
        }
        let group = &self.groups[self.groups.partition_point(|it| it.first_helper <= variable) - 1];
        Meaning::Among(&group.line, variable - group.first_helper + 1)
    }

    /// The cell of a variable, or the last of those that a helper speaks of.
    fn cell_of(&self, literal: Literal) -> Cell {
        match self.meaning(literal.variable()) {
            Meaning::Queen(cell) => cell,
            Meaning::Among(line, count) => line.cells[count - 1],
        }
    }
}

impl Group {
    fn count(&self, is_compact: bool) -> usize {
        match (self.rule, self.line.cells.len()) {
            (Rule::AtMostOne(_), cells) if is_compact => (3 * cells).saturating_sub(4),
            (Rule::AtMostOne(_), cells) => cells * (cells - 1) / 2,
            _ => 1,
        }
    }
}
