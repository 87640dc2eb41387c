//! A learner's clauses in the place of the puzzle's own, for DPLL and CDCL to run on the board.

use std::marker::PhantomData;
use std::sync::Arc;

use super::answer::Answer;
use super::{Exercise, Teach};
use crate::engine::{Instance, Kind, Layer, Mark, Result, Setting, Spot, Text};
use crate::geometry::cell::Cell;
use crate::sat::encoding::{Decode, Encoding};
use crate::sat::literal::{Literal, Variable};
use crate::sat::state::State;

pub const CLAUSES: Setting<Text> = Setting::text("clauses", Kind::Hidden)
    .described("Your clauses", "A formula that stands in for the puzzle's own encoding.");

const CLAUSES_PER_PART: usize = 1000;

pub fn has_own_clauses<P: Teach>(instance: &Instance<P>) -> bool {
    !instance.settings.text(&CLAUSES).is_empty()
}

pub fn own_clauses<P: Teach>(
    instance: &Instance<P>,
) -> Result<Arc<dyn Decode<Position = P::Position>>> {
    let Exercise { board, given, .. } = Exercise::of(instance);
    let answer = Answer::read(board, instance.settings.text(&CLAUSES));
    let answer = answer.map_err(|error| error.within("your clauses"))?;
    let seen = instance.seen(|solution| Ok(P::pieces_of(&solution)))?;
    Ok(Arc::new(OwnClauses::<P> { answer, given, seen, puzzle: PhantomData }))
}

struct OwnClauses<P> {
    answer: Answer,
    given: Vec<Variable>,
    seen: Vec<Vec<Variable>>,
    puzzle: PhantomData<fn() -> P>,
}

impl<P> OwnClauses<P> {
    /// The given ones show from the start, before their clauses have had their steps.
    fn pieces(&self, state: &State) -> Vec<Variable> {
        let is_given = |piece| self.given.binary_search(&piece).is_ok();
        (0..self.own_variables()).filter(|&it| state.value(it).unwrap_or(is_given(it))).collect()
    }

    fn cells(&self, literals: impl IntoIterator<Item = Literal>) -> Vec<Cell> {
        let own =
            literals.into_iter().map(Literal::variable).filter(|&it| it < self.own_variables());
        own.map(|variable| self.answer.board.cell(variable)).collect()
    }
}

impl<P> Encoding for OwnClauses<P> {
    fn variables(&self) -> usize {
        self.answer.cnf().variables
    }

    fn own_variables(&self) -> usize {
        self.answer.board.variables()
    }

    fn parts(&self) -> usize {
        1 + self.answer.cnf().len().div_ceil(CLAUSES_PER_PART)
    }

    fn clauses(&self, part: usize, add: &mut dyn FnMut(&[Literal])) {
        let Some(part) = part.checked_sub(1) else {
            self.given.iter().for_each(|&piece| add(&[Literal::positive(piece)]));
            let absent = |&piece: &Variable| Literal::new(piece, false);
            return self.seen.iter().for_each(|it| add(&Vec::from_iter(it.iter().map(absent))));
        };
        let cnf = self.answer.cnf();
        let indices = (part * CLAUSES_PER_PART..cnf.len()).take(CLAUSES_PER_PART);
        indices.for_each(|index| add(cnf.clause(index)));
    }

    fn name(&self, variable: Variable) -> String {
        self.answer.name(variable)
    }

    fn legend(&self) -> Vec<String> {
        let line = |variable| format!("Variable {} is {}", variable + 1, self.name(variable));
        (0..self.variables()).map(line).collect()
    }

    fn spot(&self, variable: Variable) -> Option<Spot> {
        Some(self.answer.board.cell(variable).into())
    }

    fn claim(&self, literal: Literal) -> String {
        match (literal.variable(), literal.is_positive()) {
            (own, holds) if own < self.own_variables() => self.answer.board.claim(own, holds),
            (helper, value) => format!("the helper {} is {value}", self.name(helper)),
        }
    }

    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String {
        let Some(statement) = self.answer.statement_with(clause) else {
            return match clause {
                [_] => "a given piece says otherwise".into(),
                _ => "that solution has been seen already".into(),
            };
        };
        let (place, clause) = (self.answer.place_of(statement), self.clause_text(clause));
        match forced {
            Some(_) => format!("{clause}, from your {place}, has no other way to hold"),
            None => format!("{clause}, from your {place}, is false"),
        }
    }

    fn layers(&self, state: &State, _: Option<Spot>) -> Vec<Layer> {
        let board = self.answer.board;
        let empty = state.trail().iter().filter(|it| !it.is_positive() && board.piece.is_some());
        let conflict = state.conflict().into_iter().flat_map(|conflict| conflict.literals);
        let mut layers = vec![Layer::marks(Mark::Blocked, "Empty", self.cells(empty.copied()))];
        layers.extend(board.layers(&self.pieces(state), &self.given));
        layers.push(Layer::marks(Mark::Active, "Latest", self.cells(state.newest())));
        layers.push(Layer::marks(Mark::Conflict, "Conflict", self.cells(conflict)));
        layers
    }

    fn impossible(&self) -> String {
        let other = if self.seen.is_empty() { "" } else { "other " };
        let around = if self.given.is_empty() { "" } else { " with what is given" };
        format!("your clauses allow no {other}board{around}.")
    }

    fn flaw(&self, state: &State) -> Option<String> {
        let (board, pieces) = (self.answer.board, self.pieces(state));
        let pair = pieces.windows(2).find(|pair| board.cell(pair[0]) == board.cell(pair[1]))?;
        let [first, second] = [pair[0], pair[1]].map(|it| board.digit(it));
        Some(format!("{} holds both {first} and {second}", board.cell(pair[0])))
    }
}

impl<P: Teach> Decode for OwnClauses<P> {
    type Position = P::Position;

    fn position(&self, state: &State) -> P::Position {
        P::position_of(self.answer.board, &self.pieces(state))
    }
}
