//! No three in line as clauses: a variable for each cell, a clause against each three cells in
//! line, and clauses that ask two points of each row and column.

mod picture;
#[cfg(test)]
mod tests;

use itertools::Itertools;

use super::NoThree;
use super::board::Board;
use super::orbits::{SYMMETRY, parity_obstacle};
use super::rays::RAYS;
use super::task::Task;
use crate::engine::{Error, Instance, Layer, Result, SettingInfo, SolverInfo, Spot};
use crate::geometry::cell::{Cell, Direction};
use crate::geometry::symmetry::{Class, Transform};
use crate::sat::encoding::{Decode, Encoding};
use crate::sat::exercise::run::CLAUSES;
use crate::sat::literal::{Literal, Variable};
use crate::sat::spec;
use crate::sat::state::State;

/// There are about a million triples in line at this size.
const LARGEST_SIZE: usize = 32;

pub fn info(method: fn(&[SettingInfo], spec::Preference) -> SolverInfo) -> SolverInfo {
    let help = "The least symmetry that the board must have. With pins, auto demands none.";
    let info = method(&[SYMMETRY.with_help(help).info, CLAUSES.info], spec::SHUFFLED_TRUE_FIRST);
    SolverInfo { largest_size: Some(LARGEST_SIZE), ..info }
}

pub struct Clauses {
    task: Task,
    class: Class,
}

type Add<'a> = &'a mut dyn FnMut(&[Literal]);

impl Encoding for Clauses {
    fn variables(&self) -> usize {
        let helpers = match self.class {
            Class::Rct4 => self.own_variables(),
            class => class.groups().len() - 1,
        };
        self.own_variables() + helpers
    }

    fn own_variables(&self) -> usize {
        self.task.size().pow(2)
    }

    /// One for each cell, and one for the board as a whole.
    fn parts(&self) -> usize {
        self.own_variables() + 1
    }

    fn clauses(&self, part: usize, add: Add) {
        let Some(index) = part.checked_sub(1) else { return self.of_the_board(add) };
        let cell = Cell::from_index(index, self.task.size());
        self.of_symmetry(cell, add);
        self.two_in_each_line(cell, add);
        self.no_three_from(cell, add);
    }

    fn name(&self, variable: Variable) -> String {
        match self.cell(variable) {
            Some(cell) => format!("p_{}_{}", cell.row + 1, cell.column + 1),
            None => format!("h_{}", variable - self.own_variables() + 1),
        }
    }

    fn legend(&self) -> Vec<String> {
        let (size, cells) = (self.task.size(), self.own_variables());
        let mut lines = vec![
            format!("No three in line on {size}x{size}, with {}.", self.class.in_words()),
            format!(
                "Variable {size}*(r-1) + c is true where row r, column c (from 1) holds a point."
            ),
        ];
        lines.extend(match self.class {
            Class::Rct4 => Some(format!(
                "Variable {cells} + v is true only where v is and its diagonal mirror image is not."
            )),
            Class::Dia1 | Class::Ort1 => {
                Some(format!("Variable {} chooses which way the mirror lies.", cells + 1))
            }
            _ => None,
        });
        lines
    }

    fn spot(&self, variable: Variable) -> Option<Spot> {
        self.cell(variable).map(Spot::from)
    }

    fn claim(&self, literal: Literal) -> String {
        picture::claim(self, literal)
    }

    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String {
        picture::why(self, clause, forced)
    }

    fn layers(&self, state: &State, _: Option<Spot>) -> Vec<Layer> {
        picture::layers(self, state)
    }

    fn impossible(&self) -> String {
        self.task.no_solution(self.class)
    }
}

impl Decode for Clauses {
    type Position = Board;

    fn position(&self, state: &State) -> Board {
        let size = self.task.size();
        let has_point = |&cell: &Cell| {
            self.task.pins.has(cell) || state.holds(self.holds(cell, true)) == Some(true)
        };
        Board::new(size, Cell::all(size).filter(has_point))
    }
}

impl Clauses {
    pub fn of(instance: &Instance<NoThree>) -> Result<Self> {
        let (task, size) = (Task::new(instance)?, instance.rules);
        if size > LARGEST_SIZE {
            return Err(Error::new(format!(
                "the clauses are written for sizes up to {LARGEST_SIZE}, not {size}"
            )));
        }
        // One set of clauses cannot fall back on another class, so `auto` takes only those that
        // are known to hold a solution.
        let is_free = instance.solver.name == "cdcl" && task.pins.points().is_empty();
        let automatic = match size {
            _ if !is_free || size < 11 => Class::Iden,
            _ if size % 2 == 0 => Class::Rot4,
            ..17 => Class::Rot2,
            _ => Class::Rct4,
        };
        let class = instance.settings.get(&SYMMETRY).unwrap_or(automatic);
        Ok(Self { task, class })
    }

    fn of_the_board(&self, add: Add) {
        if parity_obstacle(self.class, self.task.size()).is_some() {
            add(&[]);
        }
        self.task.pins.points().iter().for_each(|&pin| add(&[self.holds(pin, true)]));
        if self.task.seeks_another() {
            let seen = self.task.other_than.points();
            add(&seen.iter().map(|&it| self.holds(it, false)).collect_vec());
        }
        if self.class == Class::Rct4 {
            add(&(self.own_variables()..self.variables()).map(Literal::positive).collect_vec());
        }
    }

    fn of_symmetry(&self, cell: Cell, add: Add) {
        let size = self.task.size();
        let mut implies = |image: Cell, unless: Option<Literal>| {
            if image != cell {
                let implication = [self.holds(cell, false), self.holds(image, true)];
                add(&implication.into_iter().chain(unless).collect_vec());
            }
        };
        if let [one_way, other_way] = self.class.groups() {
            for (group, value) in [(one_way, true), (other_way, false)] {
                let lies_otherwise = Literal::new(self.own_variables(), value);
                implies(group[1].apply(cell, size), Some(lies_otherwise));
            }
            return;
        }
        self.class.orbit(cell, size).into_iter().for_each(|image| implies(image, None));
        if self.class == Class::Rct4 {
            let no_witness = Literal::new(self.own_variables() + cell.index(size), false);
            add(&[no_witness, self.holds(cell, true)]);
            add(&[no_witness, self.holds(Transform::MirrorFalling.apply(cell, size), false)]);
        }
    }

    /// A line holds two points exactly if, whichever cell is left out, the rest hold one.
    fn two_in_each_line(&self, left_out: Cell, add: Add) {
        for step in [Direction { down: 0, right: 1 }, Direction { down: 1, right: 0 }] {
            let rest = step.line_through(left_out, self.task.size()).filter(|&it| it != left_out);
            add(&rest.map(|cell| self.holds(cell, true)).collect_vec());
        }
    }

    /// The triples that start at `first`. Of those that the symmetry maps onto each other, one is enough.
    fn no_three_from(&self, first: Cell, add: Add) {
        let size = self.task.size();
        let group = if let [only] = self.class.groups() { *only } else { &[] };
        for second in Cell::all(size).filter(|&cell| cell > first) {
            RAYS.between_and_beyond(first, second, size, |third| {
                let triple = [first, second, third];
                let image = |transform: &Transform| {
                    let mut image = triple.map(|cell| transform.apply(cell, size));
                    image.sort_unstable();
                    image
                };
                if third > second && group.iter().all(|transform| triple <= image(transform)) {
                    add(&triple.map(|cell| self.holds(cell, false)));
                }
            });
        }
    }

    fn holds(&self, cell: Cell, value: bool) -> Literal {
        Literal::new(cell.index(self.task.size()), value)
    }

    fn cell(&self, variable: Variable) -> Option<Cell> {
        (variable < self.own_variables()).then(|| Cell::from_index(variable, self.task.size()))
    }
}
