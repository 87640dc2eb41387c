//! Sudoku as clauses: variable p(i,j,d) is true where row i and column j hold digit d. Each cell
//! has exactly one digit, and each row, column and box has each digit exactly once.

use super::grid::{Grid, Unit};
use super::picture;
use crate::engine::words::counted;
use crate::engine::{Layer, Mark, Spot, Tone, none_found};
use crate::geometry::cell::Cell;
use crate::sat::cnf::at_most_one_pairwise;
use crate::sat::encoding::{Decode, Encoding};
use crate::sat::literal::{Literal, Variable};
use crate::sat::state::State;

pub struct Clauses {
    pub clues: Grid,
    pub seen: Vec<Grid>,
}

/// What a clause of the encoding is about.
enum Subject {
    Clue,
    Cell(Cell),
    Digit(Unit, u8),
    SeenSolution,
}

impl Encoding for Clauses {
    fn variables(&self) -> usize {
        self.size().pow(3)
    }

    fn parts(&self) -> usize {
        1 + self.seen.len()
    }

    fn clauses(&self, part: usize, add: &mut dyn FnMut(&[Literal])) {
        if let Some(index) = part.checked_sub(1) {
            return add(&self.literals_of(&self.seen[index]).map(|it| !it).collect::<Vec<_>>());
        }
        let (size, digits) = (self.size(), 1..=self.size() as u8);
        let mut exactly_one = |literals: Vec<Literal>| {
            add(&literals);
            at_most_one_pairwise(&literals, add);
        };
        for cell in Cell::all(size) {
            exactly_one(digits.clone().map(|digit| self.literal(cell, digit)).collect());
        }
        for (unit, digit) in Unit::all(size).flat_map(|it| digits.clone().map(move |d| (it, d))) {
            exactly_one(unit.cells(size).map(|cell| self.literal(cell, digit)).collect());
        }
        self.literals_of(&self.clues).for_each(|clue| add(&[clue]));
    }

    fn name(&self, variable: Variable) -> String {
        let (cell, digit) = self.meaning(Literal::positive(variable));
        format!("p_{}_{}_{digit}", cell.row + 1, cell.column + 1)
    }

    fn legend(&self) -> Vec<String> {
        let (size, clues) = (self.size(), counted(self.clues.filled(), "clue"));
        vec![
            format!("Sudoku of side {size}, with {clues}."),
            format!("Variable {} * (i - 1) + {size} * (j - 1) + d is p_i_j_d:", size * size),
            "row i, column j holds digit d, all from 1.".into(),
            "The clauses, in order: each cell has exactly one digit; each row, column and box"
                .into(),
            "has each digit exactly once; the clues.".into(),
        ]
    }

    fn spot(&self, variable: Variable) -> Option<Spot> {
        Some(self.meaning(Literal::positive(variable)).0.into())
    }

    fn claim(&self, literal: Literal) -> String {
        let (cell, digit) = self.meaning(literal);
        format!("{cell} is {}{digit}", if literal.is_positive() { "" } else { "not " })
    }

    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String {
        let others = clause.iter().filter(|&&literal| Some(literal) != forced);
        let other = others.map(|&literal| self.meaning(literal)).next();
        let count = if forced.is_some() { "one" } else { "no" };
        let wants_one = clause.first().is_some_and(|literal| literal.is_positive());
        match (self.subject(clause), other, forced) {
            (Subject::SeenSolution, ..) => "that solution has been seen already".into(),
            (Subject::Clue, ..) | (_, None, _) => "a clue says otherwise".into(),
            (Subject::Cell(cell), ..) if wants_one => format!("{cell} has {count} digit left"),
            (Subject::Digit(unit, digit), ..) if wants_one => {
                format!("{unit} has {count} place left for {digit}")
            }
            (Subject::Cell(cell), _, None) => format!("{cell} would hold two digits"),
            (Subject::Cell(_), Some((_, digit)), _) => format!("it is {digit}"),
            (Subject::Digit(unit, digit), _, None) => format!("{unit} would hold {digit} twice"),
            (Subject::Digit(unit, digit), Some((cell, _)), _) => {
                format!("{unit} has its {digit} in {cell}")
            }
        }
    }

    fn layers(&self, state: &State, _: Option<Spot>) -> Vec<Layer> {
        let grid = self.position(state);
        let is_clue = |cell| self.clues.at(cell) > 0;
        let is_decided =
            |cell| !is_clue(cell) && state.is_decided(self.literal(cell, grid.at(cell)).variable());
        let unit = match state
            .clause_at_work()
            .filter(|it| !it.learned)
            .map(|it| self.subject(&it.literals))
        {
            Some(Subject::Digit(unit, _)) => Some(unit),
            _ => None,
        };
        let band = unit.into_iter().flat_map(|unit| unit.cells(self.size()));
        let false_literals = state.conflict().into_iter().flat_map(|conflict| conflict.literals);
        vec![
            Layer::marks(Mark::Blocked, "Reason", band),
            picture::pencil_marks(&grid, |cell, digit| {
                state.holds(self.literal(cell, digit)).is_none()
            }),
            picture::digits(&grid, "Clue", Tone::Given, is_clue),
            picture::digits(&grid, "Decided", Tone::Other, is_decided),
            picture::digits(&grid, "Forced", Tone::Plain, |it| !is_clue(it) && !is_decided(it)),
            Layer::marks(Mark::Active, "", state.newest().map(|it| self.meaning(it).0)),
            Layer::marks(Mark::Conflict, "Conflict", false_literals.map(|it| self.meaning(it).0)),
        ]
    }

    fn impossible(&self) -> String {
        none_found(self.seen.len(), "grid")
    }
}

impl Decode for Clauses {
    type Position = Grid;

    /// The clues show from the start, before their clauses have had their steps.
    fn position(&self, state: &State) -> Grid {
        let mut grid = self.clues.clone();
        for &literal in state.trail().iter().filter(|literal| literal.is_positive()) {
            let (cell, digit) = self.meaning(literal);
            if grid.at(cell) == 0 {
                grid.digits[cell.index(self.size())] = digit;
            }
        }
        grid
    }
}

impl Clauses {
    fn size(&self) -> usize {
        self.clues.size()
    }

    fn literal(&self, cell: Cell, digit: u8) -> Literal {
        Literal::positive(cell.index(self.size()) * self.size() + usize::from(digit - 1))
    }

    fn meaning(&self, literal: Literal) -> (Cell, u8) {
        let (variable, size) = (literal.variable(), self.size());
        (Cell::from_index(variable / size, size), (variable % size) as u8 + 1)
    }

    fn literals_of(&self, grid: &Grid) -> impl Iterator<Item = Literal> {
        let filled = Cell::all(self.size()).filter(|&cell| grid.at(cell) > 0);
        filled.map(|cell| self.literal(cell, grid.at(cell)))
    }

    fn subject(&self, clause: &[Literal]) -> Subject {
        let [first, .., last] = *clause else { return Subject::Clue };
        let ((a, digit), (b, _)) = (self.meaning(first), self.meaning(last));
        let shared = Unit::of(a, self.size()).into_iter().zip(Unit::of(b, self.size()));
        match shared.into_iter().find(|(of_a, of_b)| of_a == of_b) {
            _ if a == b => Subject::Cell(a),
            Some((unit, _)) if clause.len() <= self.size() => Subject::Digit(unit, digit),
            _ => Subject::SeenSolution,
        }
    }
}
