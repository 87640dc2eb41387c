//! Marks an encoding. It is right when the boards that it allows, for some values of its helpers,
//! are just those that keep the rules. So there are two questions: does it allow a board that makes
//! a clause of some rule false, and does it forbid a good one ([`super::forbidden`])?
//!
//! Each can be hard to answer with no, while the other has an easy yes. So they take turns, with a
//! growing allowance of steps.

use std::collections::VecDeque;

use serde::Serialize;

use super::answer::Answer;
use super::forbidden::Search;
use super::oracle::{Oracle, negated};
use super::{Exercise, Rule};
use crate::engine::words::{capitalised, listed, pick};
use crate::engine::{Layer, Mark, Position, Result};
use crate::sat::cnf::Cnf;
use crate::sat::literal::{Literal, Variable};

pub const LARGEST_SIZE: usize = 30;
/// Counted in steps, so that every machine gives the same mark. It is a few seconds.
pub const MOST_STEPS: i64 = 20_000_000;
const FIRST_TURN: i64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Allows,
    Forbids,
    Unreadable,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Marking {
    /// Missing where it is undecided.
    pub right: Option<bool>,
    pub fault: Option<Fault>,
    /// Starts with "Right", "Not yet", "Unreadable" or "Undecided".
    pub why: String,
    /// The counterexample. A cell with several digits is blank here, and not in the layers.
    #[serde(skip)]
    pub position: Option<Position>,
    pub layers: Vec<Layer>,
    /// The statements to blame, from 0.
    pub statements: Vec<usize>,
    pub notes: Vec<String>,
}

impl Marking {
    pub fn unreadable(why: impl std::fmt::Display) -> Self {
        Self::wrong(Fault::Unreadable, format!("Unreadable: {why}"))
    }

    fn wrong(fault: Fault, why: String) -> Self {
        Self { right: Some(false), fault: Some(fault), why, ..Self::default() }
    }
}

impl Exercise {
    /// Against one rule by its name, or else against all. `steps` is the allowance.
    pub fn mark(&self, text: &str, rule: Option<&str>, steps: i64) -> Result<Marking> {
        if self.board.size > LARGEST_SIZE {
            let why = format!("Undecided: marking takes sizes up to {LARGEST_SIZE}.");
            return Ok(Marking { why, ..Marking::default() });
        }
        let all = (self.rules)(self.board);
        let one = rule.map(|name| pick("rule", name, &all, |it| it.name)).transpose()?;
        let answer = match self.read(text) {
            Ok(answer) => answer,
            Err(error) => return Ok(Marking::unreadable(error)),
        };
        let against =
            |rules: &[&Rule]| Marker { exercise: self, answer: &answer, rules }.mark(steps);
        let mut marking = against(&one.map_or_else(|| all.iter().collect(), |rule| vec![rule]));
        // To "no two in a column" an answer may add that each has one, as the lecture's does.
        let both = one.and_then(|rule| Some([rule, all.iter().find(|it| it.is_partner_of(rule))?]));
        if let (Some(both), Some(Fault::Forbids)) = (both, marking.fault) {
            marking = Some(against(&both)).filter(|it| it.right == Some(true)).unwrap_or(marking);
        }
        if let Some(remark) = answer.remarks().first() {
            marking.why += &format!(" {}.", capitalised(remark));
        }
        Ok(Marking { notes: answer.notes, ..marking })
    }
}

struct Marker<'a> {
    exercise: &'a Exercise,
    answer: &'a Answer,
    rules: &'a [&'a Rule],
}

/// The clauses of a rule that the answer is not yet known to imply, each with its group.
type Unproved = VecDeque<(usize, Vec<Literal>)>;

impl Marker<'_> {
    fn mark(&self, mut left: i64) -> Marking {
        let Exercise { board, given, .. } = self.exercise;
        let mut unproved: Vec<Unproved> =
            self.rules.iter().map(|it| it.clauses().collect()).collect();
        let mut rules = Cnf::default();
        rules.variables = board.variables();
        unproved.iter().flatten().for_each(|(_, clause)| rules.add(clause));
        let mut allowed = Oracle::new(self.answer.cnf(), given, &mut left);
        let mut forbidden = Search::new(self.answer, rules, given);

        let mut turn = FIRST_TURN;
        while left > 0 {
            for number in 0..self.rules.len() {
                let mut steps = turn.min(left);
                left -= steps;
                if let Some(group) = find_break(&mut allowed, &mut unproved[number], &mut steps) {
                    return self.allows(
                        &allowed.values(board.variables()),
                        self.rules[number],
                        group,
                    );
                }
                left += steps;
                self.prove_by_counting(&mut unproved);
            }
            let mut steps = (4 * turn).min(left);
            left -= steps;
            if let Some(solution) = forbidden.go_on(&mut allowed, &mut steps) {
                return self.forbids(solution);
            }
            if forbidden.is_over() && unproved.iter().all(VecDeque::is_empty) {
                let why = format!("Right: your clauses allow just {}.", self.what_is_wanted());
                return Marking { right: Some(true), why, ..Marking::default() };
            }
            (left, turn) = (left + steps, 2 * turn);
        }
        let why = "Undecided: no fault was found in the time allowed, and no proof that there is \
                   none. Try a smaller size.";
        Marking { why: why.into(), ..Marking::default() }
    }

    /// A queen in each row and at most one in each column make just one in each of both. That is the
    /// pigeonhole principle, which costs a SAT solver dearly.
    fn prove_by_counting(&self, unproved: &mut [Unproved]) {
        let proved =
            self.rules.iter().zip(&*unproved).filter(|it| it.0.is_exact && it.1.is_empty());
        let proved: Vec<&Rule> = proved.map(|(&rule, _)| rule).collect();
        if proved.iter().any(|it| it.is_least) && proved.iter().any(|it| !it.is_least) {
            for (rule, clauses) in self.rules.iter().zip(unproved) {
                if proved.iter().any(|it| it.is_partner_of(rule)) {
                    clauses.clear();
                }
            }
        }
    }

    fn what_is_wanted(&self) -> String {
        match self.rules {
            [_] | [_, _] => {
                let titles = self.rules.iter().map(|rule| format!("\"{}\"", rule.title));
                format!("the boards that keep {}", listed(titles, "and"))
            }
            _ => "the solutions".into(),
        }
    }

    fn allows(&self, values: &[Literal], rule: &Rule, group: usize) -> Marking {
        let (board, group) = (self.exercise.board, &rule.groups[group]);
        let is_there = |&it: &Variable| values[it].is_positive();
        let held: Vec<Variable> = group.variables.iter().copied().filter(is_there).collect();
        let (fault, title) = (group.in_words(board, &held), rule.title);
        let why = format!(
            "Not yet: your clauses allow this board, where {fault}. That breaks \"{title}\"."
        );
        self.shown(
            Marking::wrong(Fault::Allows, why),
            values,
            if rule.is_least { &group.variables } else { &held },
        )
    }

    fn forbids(&self, solution: Vec<Literal>) -> Marking {
        let (answer, first_helper) = (self.answer, self.exercise.board.variables());
        let is_false = |it: &Literal| solution.get(it.variable()) == Some(&!*it);
        let broken =
            (0..answer.cnf().len()).find(|&it| answer.cnf().clause(it).iter().all(is_false));
        let (statements, clause) = match broken {
            Some(index) => {
                (vec![answer.clauses.statements[index] as usize], answer.cnf().clause(index))
            }
            None => (self.statements_against(&solution), &[][..]),
        };
        let places = listed(statements.iter().take(8).map(|&it| answer.place_of(it)), "and");
        let verb = if statements.len() == 1 { "forbids" } else { "together forbid" };
        let what = match self.rules {
            [_] | [_, _] => format!("this board, which keeps \"{}\"", self.rules[0].title),
            _ => "this solution".into(),
        };
        let texts = clause.iter().map(|&it| answer.literal_text(it));
        let detail = match texts.collect::<Vec<_>>().join(" ∨ ") {
            text if (1..=9).contains(&clause.len()) => format!(" It breaks the clause {text}."),
            _ => String::new(),
        };
        let why = format!("Not yet: your {places} {verb} {what}.{detail}");
        let culprits = clause.iter().map(|it| it.variable()).filter(|&it| it < first_helper);
        let marking = Marking { statements, ..Marking::wrong(Fault::Forbids, why) };
        self.shown(marking, &solution, &Vec::from_iter(culprits))
    }

    /// A few statements that no values of the helpers can satisfy on this board.
    fn statements_against(&self, board: &[Literal]) -> Vec<usize> {
        let (clauses, mut cnf) = (&self.answer.clauses, Cnf::default());
        let first = clauses.cnf.variables;
        let count = clauses.statements.iter().max().map_or(0, |&last| last as usize + 1);
        cnf.variables = first + count;
        board.iter().for_each(|&value| cnf.add(&[value]));
        for (clause, &statement) in clauses.cnf.clauses().zip(&clauses.statements) {
            cnf.add(&[clause, &[Literal::new(first + statement as usize, false)]].concat());
        }
        let steps = &mut { MOST_STEPS };
        let mut oracle = Oracle::new(&cnf, &[], steps);
        let mut suspects: Vec<Literal> = (first..first + count).map(Literal::positive).collect();
        if oracle.allows(suspects.clone(), steps) == Some(false) {
            let used = oracle.failed_assumptions();
            suspects.retain(|suspect| used.contains(suspect));
        }
        suspects.iter().map(|selector| selector.variable() - first).collect()
    }

    fn shown(&self, marking: Marking, values: &[Literal], culprits: &[Variable]) -> Marking {
        let Exercise { board, given, position, .. } = self.exercise;
        let pieces =
            Vec::from_iter(values.iter().filter(|it| it.is_positive()).map(|it| it.variable()));
        let mut layers = board.layers(&pieces, given);
        layers.push(Layer::marks(
            Mark::Conflict,
            "At fault",
            culprits.iter().map(|&it| board.cell(it)),
        ));
        Marking { position: Some(position(*board, &pieces)), layers, ..marking }
    }
}

/// The group in which the answer lets a rule be broken. The oracle then holds such a board.
fn find_break(allowed: &mut Oracle, unproved: &mut Unproved, steps: &mut i64) -> Option<usize> {
    while let Some((group, clause)) = unproved.front().filter(|_| *steps > 0) {
        match allowed.allows(negated(clause), steps) {
            Some(true) => return Some(*group),
            Some(false) => drop(unproved.pop_front()),
            None => unproved.rotate_left(1),
        }
    }
    None
}
