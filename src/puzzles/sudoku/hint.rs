//! Hints: the easiest of the [`super::techniques`] that gives a digit, in words.

use super::completions::Completions;
use super::digit_set::{DigitSet, holds};
use super::generate::new_puzzle;
use super::grid::{Grid, Unit};
use super::techniques::{Candidates, Deduction, Grade, Technique};
use super::{Sudoku, check};
use crate::engine::words::{capitalised, listed};
use crate::engine::{
    Budget, Coach, Completion, Instance, Layer, Lead, Mark, Peg, Random, Remark, Setup, Stroke,
};
use crate::geometry::cell::Cell;
use crate::puzzles::pegs;

impl Coach for Sudoku {
    const PIECE: &str = "digit";

    fn pegs(instance: &Instance<Self>) -> Vec<Peg> {
        pegs::of_numbers(&instance.given.digits)
    }

    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Grid {
        Grid::new(pegs::kept_numbers(&instance.given.digits, kept))
    }

    fn dead_end(instance: &Instance<Self>) -> Option<Remark> {
        check::dead_end(instance.given)
    }

    fn finish(setup: &Setup, budget: &mut Budget) -> Completion {
        let mut search = Completions::new(setup.given.of::<Self>().clone());
        search.random = Some(Random::new(budget.round, 0));
        while budget.take_step() {
            let solution = search.step();
            if search.is_over() || solution.is_some() {
                return solution.map_or(Completion::Impossible, Completion::found);
            }
        }
        Completion::Undecided
    }

    fn lead(instance: &Instance<Self>, solution: &Grid) -> Lead<Grid> {
        let (grid, size) = (instance.given, instance.rules);
        let candidates = Candidates::new(grid);
        let way = candidates.way_to_a_digit().unwrap_or_default();
        let (index, look) = match way.last() {
            Some(single) => (single.cell_and_digit().0, explained(&way, grid)),
            None => fewest_candidates(&candidates, grid),
        };
        let mut next = grid.clone();
        next.digits[index] = solution.digits[index];
        let why = if way.is_empty() { pegs::BY_SEARCH } else { "" };
        let mut step = pegs::write(next.digits[index], Cell::from_index(index, size), why);
        let hidden = way.last().filter(|single| single.technique == Technique::Hidden);
        step.layers.extend(hidden.map(|single| crosshatching(single, grid)));
        Lead { look, step, next }
    }

    fn next_size(setup: &Setup) -> Option<Setup> {
        let next = setup.amended("size", "9").ok().filter(|_| setup.settings.size() < Some(9))?;
        next.amended("given", &new_puzzle(9, Grade::Easy, setup.seed).to_string()).ok()
    }
}

fn explained(way: &[Deduction], grid: &Grid) -> Remark {
    let (size, (single, before)) = (grid.size(), way.split_last().expect("it ends in a single"));
    let (index, digit) = single.cell_and_digit();
    let cell = Cell::from_index(index, size);
    let mut sentences: Vec<String> = before.iter().map(|it| in_words(it, size)).collect();
    let then = if before.is_empty() { "" } else { "then " };
    let (last, units) = match single.technique {
        Technique::Hidden => (
            format!("{digit} has one place in {} (a hidden single)", single.unit),
            vec![single.unit],
        ),
        _ => (
            format!(
                "{cell} has one digit left that its row, column and box allow (a naked single)"
            ),
            Unit::of(cell, size).into(),
        ),
    };
    sentences.push(capitalised(&format!("{then}{last}.")));
    let band = |unit: Unit| pegs::band(&unit.cells(size).collect::<Vec<_>>());
    let mut layers: Vec<Layer> = units.into_iter().map(band).collect();
    layers.push(Layer::marks(
        Mark::Active,
        "Hint",
        before.iter().flat_map(|it| cells_of(it, size)),
    ));
    Remark::new(sentences.join(" "), layers)
}

/// Lines from the same digit elsewhere, through the cells of the unit that it closes.
fn crosshatching(single: &Deduction, grid: &Grid) -> Layer {
    let (size, (_, digit)) = (grid.size(), single.cell_and_digit());
    let mut open: Vec<Cell> = single.unit.cells(size).filter(|&it| grid.at(it) == 0).collect();
    let mut paths = Vec::new();
    for source in Cell::all(size).filter(|&cell| grid.at(cell) == digit) {
        for unit in Unit::of(source, size) {
            let mut closed = vec![source];
            closed.extend(open.extract_if(.., |&mut cell| Unit::of(cell, size).contains(&unit)));
            match unit {
                _ if closed.len() == 1 => {}
                Unit::Box(_) => {
                    paths.extend(closed[1..].iter().map(|&it| Cell::span(&[source, it])))
                }
                _ => paths.push(Cell::span(&closed)),
            }
        }
    }
    Layer::segments(Stroke::Guide, "Rules out", paths)
}

fn in_words(deduction: &Deduction, size: usize) -> String {
    let (unit, digits) = (deduction.unit, listed(digits_of(deduction.digits), "and"));
    let cells = listed(cells_of(deduction, size), "and");
    let subset = if deduction.digits.count_ones() == 2 { "pair" } else { "triple" };
    match deduction.technique {
        Technique::Locked(other) => format!(
            "In {unit}, {digits} must go in {other}, so the rest of {other} has no {digits} (locked candidates)."
        ),
        Technique::Naked => format!(
            "{cells} take only {digits}, so no other cell of {unit} does (a naked {subset})."
        ),
        Technique::Hidden => format!(
            "In {unit}, {digits} fit only {cells}, so those take nothing else (a hidden {subset})."
        ),
    }
}

fn fewest_candidates(candidates: &Candidates, grid: &Grid) -> (usize, Remark) {
    let blanks = (0..grid.digits.len()).filter(|&index| grid.digits[index] == 0);
    let digits = |index: usize| candidates.digits_in(1 << index);
    let index = blanks.min_by_key(|&it| digits(it).count_ones()).expect("the grid is not full");
    let (cell, digits) =
        (Cell::from_index(index, grid.size()), listed(digits_of(digits(index)), "or"));
    let text = format!(
        "No simple technique gives a digit, so try one where there is least choice: {cell} takes {digits}."
    );
    (index, Remark::new(text, vec![Layer::marks(Mark::Active, "Hint", [cell])]))
}

fn digits_of(set: DigitSet) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |&digit| holds(set, digit))
}

fn cells_of(deduction: &Deduction, size: usize) -> impl Iterator<Item = Cell> {
    Cell::all(size).filter(move |cell| deduction.cells >> cell.index(size) & 1 == 1)
}
