//! Looks for a solution that an answer forbids, whatever values its helpers take.
//!
//! A clause without helpers is simple: ask for a solution that makes it false. Helpers need a
//! dialogue (counterexample-guided refinement). Find a solution, and values of the helpers that go
//! with it: a *witness*. Then ask for a solution that no witness so far goes with, until there is
//! none or one has no witness. Clauses that share no helper are separate *parts*, each with its own
//! witnesses. So a counter for one row of eight queens needs eight, however many solutions there are.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::answer::Answer;
use super::oracle::{Oracle, negated};
use crate::sat::cnf::Cnf;
use crate::sat::literal::{Literal, Variable};

pub struct Search<'a> {
    answer: &'a Answer,
    rules: Cnf,
    given: &'a [Variable],
    /// The indices of the clauses without helpers that may yet forbid one.
    plain: VecDeque<usize>,
    /// The parts that may yet forbid one.
    parts: VecDeque<Part>,
    /// It has the rules, and what each part's selector means.
    solutions: Option<Oracle>,
    /// A solution that is waiting for its witness.
    waiting: Option<Vec<Literal>>,
}

#[derive(Default)]
struct Part {
    clauses: Vec<usize>,
    /// The learner's own.
    helpers: Vec<Variable>,
    witnesses: BTreeSet<Vec<Literal>>,
    /// True only on a board that none of the witnesses goes with.
    selector: Variable,
}

impl<'a> Search<'a> {
    pub fn new(answer: &'a Answer, rules: Cnf, given: &'a [Variable]) -> Self {
        let (plain, parts) = in_parts(answer);
        Self { answer, rules, given, plain, parts, solutions: None, waiting: None }
    }

    /// Whether the answer is known to forbid none.
    pub fn is_over(&self) -> bool {
        self.plain.is_empty() && self.parts.is_empty()
    }

    /// Gives the values of the board's variables in a forbidden solution. `allowed` has the answer.
    pub fn go_on(&mut self, allowed: &mut Oracle, steps: &mut i64) -> Option<Vec<Literal>> {
        while !self.is_over() && *steps > 0 {
            if let Some(board) = self.waiting.clone() {
                if !allowed.allows(board.clone(), steps)? {
                    return Some(board);
                }
                self.take_witnesses(allowed);
            }
            let question = match self.plain.front() {
                Some(&clause) => negated(self.answer.cnf().clause(clause)),
                None => Vec::new(),
            };
            let mut solutions = self.solutions.take().unwrap_or_else(|| self.load(steps));
            let selector = self.parts.front().filter(|_| self.plain.is_empty());
            let selector = selector.map(|part| Literal::positive(part.selector));
            match solutions.allows(question.into_iter().chain(selector).collect(), steps) {
                Some(true) => self.waiting = Some(solutions.values(self.answer.board.variables())),
                Some(false) if selector.is_some() => drop(self.parts.pop_front()),
                Some(false) => drop(self.plain.pop_front()),
                // A hard question must not stand in the way of an easy one.
                None if selector.is_some() => self.parts.rotate_left(1),
                None => self.plain.rotate_left(1),
            }
            self.solutions = Some(solutions);
        }
        None
    }

    fn take_witnesses(&mut self, allowed: &Oracle) {
        let value = |&it: &Variable| Literal::new(it, allowed.holds(Literal::positive(it)));
        for Part { helpers, witnesses, .. } in &mut self.parts {
            witnesses.insert(helpers.iter().map(value).collect());
        }
        (self.waiting, self.solutions) = (None, None);
    }

    fn load(&mut self, steps: &mut i64) -> Oracle {
        let mut cnf = self.rules.clone();
        for part in &mut self.parts {
            part.selector = cnf.new_variable();
            for witness in &part.witnesses {
                deny(self.answer, part, witness, &mut cnf);
            }
        }
        Oracle::new(&cnf, self.given, steps)
    }
}

/// Adds that, under the part's selector, one of its demands fails with these values of its helpers.
fn deny(answer: &Answer, part: &Part, witness: &[Literal], cnf: &mut Cnf) {
    let is_true = |literal: &Literal| witness.binary_search(literal).is_ok();
    // What the conversion has added follows from the rest, so each witness needs its own copy.
    let mut copies = BTreeMap::new();
    let mut some_fails = vec![Literal::new(part.selector, false)];
    for &index in &part.clauses {
        let clause = answer.cnf().clause(index);
        if clause.iter().any(is_true) {
            continue;
        }
        let mut copy = |&literal: &Literal| match literal.variable() {
            own if own < answer.first_defined() => literal,
            added => {
                let copy = *copies.entry(added).or_insert_with(|| cnf.new_variable());
                Literal::new(copy, literal.is_positive())
            }
        };
        let rest: Vec<Literal> =
            clause.iter().filter(|&&it| !is_true(&!it)).map(&mut copy).collect();
        if index >= answer.clauses.demands {
            cnf.add(&rest);
        } else {
            let fails = Literal::positive(cnf.new_variable());
            rest.iter().for_each(|&literal| cnf.add(&[!fails, !literal]));
            some_fails.push(fails);
        }
    }
    cnf.add(&some_fails);
}

/// The clauses without helpers, and the rest as helpers connect them (by union-find).
fn in_parts(answer: &Answer) -> (VecDeque<usize>, VecDeque<Part>) {
    let (cnf, first) = (answer.cnf(), answer.board.variables());
    let helpers =
        |index| cnf.clause(index).iter().map(|it| it.variable()).filter(|&it| it >= first);
    let mut parents: Vec<Variable> = (0..cnf.variables).collect();
    let root = |parents: &mut [Variable], mut variable: Variable| {
        while parents[variable] != variable {
            parents[variable] = parents[parents[variable]];
            variable = parents[variable];
        }
        variable
    };
    for index in 0..cnf.len() {
        for (a, b) in helpers(index).zip(helpers(index).skip(1)) {
            let (a, b) = (root(&mut parents, a), root(&mut parents, b));
            parents[a] = b;
        }
    }
    let (mut plain, mut parts) = (VecDeque::new(), BTreeMap::<Variable, Part>::new());
    for index in 0..cnf.len() {
        match helpers(index).next() {
            Some(helper) => {
                parts.entry(root(&mut parents, helper)).or_default().clauses.push(index)
            }
            None => plain.push_back(index),
        }
    }
    for helper in first..answer.first_defined() {
        parts.entry(root(&mut parents, helper)).or_default().helpers.push(helper);
    }
    (plain, parts.into_values().collect())
}
