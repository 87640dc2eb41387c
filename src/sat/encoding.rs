//! How a puzzle states itself as clauses, and reads the solver's state in its own words.

use std::sync::Arc;

use super::literal::{Literal, Variable};
use super::state::State;
use crate::engine::{Instance, Layer, PositionType, Puzzle, Result, Spot};

pub trait Encoding: Send + Sync {
    fn variables(&self) -> usize;

    /// The first variables are the puzzle's own, and any others are helpers.
    fn own_variables(&self) -> usize {
        self.variables()
    }

    /// The clauses come in this many parts, each small enough for one step.
    fn parts(&self) -> usize;

    /// Gives the clauses of one part, the same each time. Nothing stores them but the solver.
    fn clauses(&self, part: usize, add: &mut dyn FnMut(&[Literal]));

    /// A variable's name in a formula, such as `p_1_2`.
    fn name(&self, variable: Variable) -> String;

    /// What the variables mean, as lines for the head of an exported file.
    fn legend(&self) -> Vec<String>;

    /// What a literal says, to follow a colon: "a queen stands on (1, 2)".
    fn claim(&self, literal: Literal) -> String;

    /// Why one of the puzzle's clauses forces a literal ("row 4 has one free cell left") or,
    /// with none, how it is broken ("row 4 has no free cell left").
    fn why(&self, clause: &[Literal], forced: Option<Literal>) -> String;

    fn layers(&self, state: &State, focus: Option<Spot>) -> Vec<Layer>;

    /// Where on the board one of the puzzle's own variables lies.
    fn spot(&self, _variable: Variable) -> Option<Spot> {
        None
    }

    /// What it means that the clauses cannot all hold, to follow "Impossible: ".
    fn impossible(&self) -> String;

    /// What is wrong with a model, where its position cannot show it.
    fn flaw(&self, _: &State) -> Option<String> {
        None
    }

    fn each_clause(&self, add: &mut dyn FnMut(&[Literal])) {
        (0..self.parts()).for_each(|part| self.clauses(part, add));
    }

    /// Hands on parts from `part` until they make a step's worth of work. Returns the next part.
    fn some_clauses(&self, mut part: usize, add: &mut dyn FnMut(&[Literal])) -> usize {
        const LITERALS_PER_STEP: usize = 20_000;
        let mut literals = 0;
        while part < self.parts() && literals < LITERALS_PER_STEP {
            self.clauses(part, &mut |clause| {
                literals += clause.len();
                add(clause);
            });
            (part, literals) = (part + 1, literals + 1);
        }
        part
    }

    fn literal_text(&self, literal: Literal) -> String {
        format!("{}{}", if literal.is_positive() { "" } else { "¬" }, self.name(literal.variable()))
    }

    /// A long clause is cut short.
    fn clause_text(&self, clause: &[Literal]) -> String {
        const MOST_SHOWN: usize = 8;
        let mut texts: Vec<String> =
            clause.iter().take(MOST_SHOWN).map(|&literal| self.literal_text(literal)).collect();
        if clause.len() > MOST_SHOWN {
            texts.push(format!("{} more", clause.len() - MOST_SHOWN));
        }
        format!("({})", texts.join(" ∨ "))
    }
}

/// An encoding that can read the solver's state back as a position.
pub trait Decode: Encoding {
    type Position: PositionType;

    /// What the true literals put on the board.
    fn position(&self, state: &State) -> Self::Position;
}

/// A puzzle that can be stated as clauses, which gives it DPLL, CDCL and their file formats.
pub trait Encode: Puzzle {
    fn encode(instance: &Instance<Self>) -> Result<Arc<dyn Decode<Position = Self::Position>>>;
}
