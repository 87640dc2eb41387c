//! Finds a solution that keeps as many of a board's pieces as it can.
//!
//! Say that queens A, B and C cannot be finished, but A alone can. Put B back: if A and B can be
//! finished, B stays. Put C back: that fails, so C must go. No piece that must go could stay beside
//! the rest, so the set is minimal (a *minimal correction set*). It need not be the smallest.
//!
//! One hard question must not take all the time. So the work goes in rounds with a growing budget, and
//! every answer is kept for the later ones.

use super::budget::{Budget, Completion};
use super::{AnyCoach, Peg};
use crate::engine::deadline::Deadline;
use crate::engine::position::Position;
use crate::engine::puzzle::Piece;
use crate::engine::setup::Setup;

/// The last allows more steps than any machine takes in a hint's time.
const ROUNDS: u64 = 12;
/// In these rounds it also looks for a small set to take back, and not only for a minimal one.
const THRIFTY_ROUNDS: u64 = 2;

/// For each peg of the board, whether it stays.
type Kept = Vec<bool>;

pub struct Inquiry<'a> {
    pub(super) coach: &'a AnyCoach,
    /// Its given position is the board.
    pub setup: Setup,
    pub pegs: Vec<Peg>,
    budget: Budget,
    solutions: Vec<(Kept, Position)>,
    impossible: Vec<Kept>,
}

pub struct Finding {
    pub completable: Option<bool>,
    /// The task's pegs.
    pub given: Kept,
    /// Whether they are proved to have no solution.
    pub blames_task: bool,
    /// Whether the blank board is.
    pub is_hopeless: bool,
    /// The solution that keeps the most, and what it keeps.
    pub solution: Option<Position>,
    pub kept: Kept,
    pub is_minimal: bool,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(coach: &'a AnyCoach, setup: Setup, deadline: Deadline) -> Self {
        let (pegs, budget) = ((coach.pegs)(&setup), Budget::until(deadline));
        Self { coach, setup, pegs, budget, solutions: Vec::new(), impossible: Vec::new() }
    }

    pub fn settle(&mut self, task: &[Piece]) -> Finding {
        let given: Kept = self.pegs.iter().map(|peg| task.contains(&peg.piece)).collect();
        let (all, none) = (vec![true; given.len()], vec![false; given.len()]);
        let mut fixed = &given;
        for round in 0..ROUNDS {
            self.budget.round = round;
            // The task comes first, so that hints keep to one solution while the learner does.
            if self.recall(&all) != Some(true) && self.ask(fixed) == Some(false) {
                fixed = &none;
                if self.ask(fixed) == Some(false) {
                    break;
                }
            }
            let completable = self.ask(&all);
            if completable != Some(true) && (completable.is_some() || round < THRIFTY_ROUNDS) {
                if round < THRIFTY_ROUNDS || self.best(fixed).is_none() {
                    self.take_off(fixed);
                }
                self.put_back(fixed);
            }
            if (self.recall(&all).is_some() && self.is_minimal(fixed)) || !self.budget.has_time() {
                break;
            }
        }
        let (kept, solution) = self.best(fixed).cloned().unzip();
        Finding {
            completable: self.recall(&all),
            blames_task: *fixed != given,
            is_hopeless: self.recall(&none) == Some(false),
            is_minimal: self.is_minimal(fixed),
            kept: kept.unwrap_or(all),
            solution,
            given,
        }
    }

    /// Tries the board without each piece, and then with fewer and fewer. Nearly full boards are
    /// the quickest to settle, and those pieces go first that break a rule.
    fn take_off(&mut self, fixed: &[bool]) {
        let all = vec![true; fixed.len()];
        let problems = problem_count(&self.setup);
        let (mut suspects, mut others) = (Vec::new(), Vec::new());
        for peg in (0..fixed.len()).rev().filter(|&peg| !fixed[peg]) {
            let rest = self.with(&all, peg, false);
            if self.ask(&rest) == Some(true) || !self.budget.has_time() {
                return;
            }
            let is_suspect = problems > 0 && problem_count(&self.setup_keeping(&rest)) < problems;
            if is_suspect { &mut suspects } else { &mut others }.push(peg);
        }
        let mut kept = all;
        for peg in suspects.into_iter().chain(others) {
            kept = self.with(&kept, peg, false);
            if self.ask(&kept) == Some(true) {
                return;
            }
        }
    }

    fn put_back(&mut self, fixed: &[bool]) {
        for peg in 0..fixed.len() {
            let Some((kept, _)) = self.best(fixed) else { return };
            self.ask(&self.with(kept, peg, true));
        }
    }

    fn is_minimal(&self, fixed: &[bool]) -> bool {
        self.best(fixed).is_some_and(|(kept, _)| {
            let must_go = |peg| self.recall(&self.with(kept, peg, true)) == Some(false);
            (0..kept.len()).all(|peg| kept[peg] || must_go(peg))
        })
    }

    /// Whether these pegs can be finished, if this round's budget tells.
    fn ask(&mut self, kept: &[bool]) -> Option<bool> {
        if self.recall(kept).is_none() && self.budget.has_time() {
            let setup = self.setup_keeping(kept);
            let verdict = setup.check(&setup.given);
            self.budget.begin_question();
            let completion = match verdict.complete {
                true => Completion::Found(setup.given.clone()),
                false if verdict.valid && (self.coach.dead_end)(&setup).is_none() => {
                    (self.coach.finish)(&setup, &mut self.budget)
                }
                false => Completion::Impossible,
            };
            match completion {
                Completion::Found(solution) => self.note(&solution),
                Completion::Impossible => self.impossible.push(kept.into()),
                Completion::Undecided => {}
            }
        }
        self.recall(kept)
    }

    fn recall(&self, kept: &[bool]) -> Option<bool> {
        let can = self.solutions.iter().any(|(solved, _)| is_within(kept, solved));
        (can || self.impossible.iter().any(|failed| is_within(failed, kept))).then_some(can)
    }

    /// Keeps a solution, if the checker agrees that it is one, and it is on the same blank board.
    pub fn note(&mut self, solution: &Position) {
        let solved = Setup { given: solution.clone(), ..self.setup.clone() };
        let theirs = (self.coach.pegs)(&solved);
        let blank = (self.coach.keeping)(&solved, &vec![false; theirs.len()]);
        if solved.check(solution).complete && blank == self.keeping(&vec![false; self.pegs.len()]) {
            let is_theirs = |peg: &Peg| theirs.iter().any(|it| it.piece == peg.piece);
            let mut kept: Kept = self.pegs.iter().map(is_theirs).collect();
            if let Some(first_lost) = kept.iter().position(|&stays| !stays) {
                kept = self.with(&kept, first_lost, false);
            }
            self.solutions.push((kept, solution.clone()));
        }
    }

    /// The earliest of those that keep the most.
    fn best(&self, fixed: &[bool]) -> Option<&(Kept, Position)> {
        let fitting = self.solutions.iter().filter(|(kept, _)| is_within(fixed, kept));
        fitting.min_by_key(|(kept, _)| kept.iter().filter(|&&stays| !stays).count())
    }

    /// In a path, a peg needs all those before it.
    fn with(&self, kept: &[bool], peg: usize, stays: bool) -> Kept {
        let mut kept = kept.to_vec();
        match (self.coach.is_path, stays) {
            (true, true) => kept[..=peg].fill(true),
            (true, false) => kept[peg..].fill(false),
            (false, _) => kept[peg] = stays,
        }
        kept
    }

    pub fn keeping(&self, kept: &[bool]) -> Position {
        (self.coach.keeping)(&self.setup, kept)
    }

    fn setup_keeping(&self, kept: &[bool]) -> Setup {
        Setup { given: self.keeping(kept), ..self.setup.clone() }
    }
}

fn problem_count(setup: &Setup) -> usize {
    setup.check(&setup.given).problems.len()
}

fn is_within(part: &[bool], whole: &[bool]) -> bool {
    part.iter().zip(whole).all(|(&in_part, &in_whole)| in_whole || !in_part)
}
