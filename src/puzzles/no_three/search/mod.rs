//! Exact search: backtracking over symmetry orbits, with look-ahead and random restarts.
//!
//! Place an orbit in the row that has the fewest cells left, rule out what it blocks, and take it
//! back when some row can no longer be filled ([`tree`]). A restart tries the orbits in an order
//! of its own ([`order`]) and gives up after a while, since an early bad choice can hide a huge
//! barren subtree. One that is on course to finish the whole tree is allowed to, which proves
//! that there is no solution.

mod level;
mod narrow;
mod order;
mod picture;
mod set;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod wide;

use super::board::Board;
use super::orbits::{Orbits, SYMMETRY, demanded_class, parity_objection};
use super::{Task, rays};
use crate::engine::error::Result;
use crate::engine::frame::{Picture, Spot};
use crate::engine::random::Random;
use crate::engine::settings::{Kind, Setting};
use crate::engine::setup::Setup;
use crate::engine::solver::{Outcome, Restart, Solver, SolverSpec, Step};
use crate::geometry::symmetry::{Class, Transform};
use tree::{Move, Tree};

pub static SPEC: SolverSpec = SolverSpec {
    name: "search",
    title: "Exact search",
    summary: "Places points in the tightest row, rules out what they block, and backtracks. \
              It can prove that there is no solution.",
    credit: "The symmetry classes are Achim Flammenkamp's.",
    revision: 1,
    largest_size: Some(rays::REACH),
    settings: &[
        SYMMETRY,
        Setting {
            name: "restart-after",
            label: "Restart after",
            kind: Kind::WholeOr { min: 1, max: 1_000_000_000, word: "never" },
            default: "50000",
            help: "Steps before starting over in a new order, unless the search is on course to finish.",
        },
    ],
    presets: &[],
    step_name: "move",
    round_name: None,
    start: Search::start,
};

/// The classes that `auto` tries, the quickest to search first.
const AUTOMATIC: [Class; 5] = [Class::Rot4, Class::Rct4, Class::Dia2, Class::Rot2, Class::Iden];

#[derive(Clone)]
struct Search {
    task: Task,
    demanded: Option<Class>,
    /// The symmetries that are yet to be searched, the next one last.
    waiting: Vec<(Class, &'static [Transform])>,
    tree: Option<Tree>,
    random: Random,
    /// `None` before the first move in a tree.
    last_move: Option<Move>,
    steps: u64,
    dead_ends: u64,
    restart: u64,
    restart_after: Option<u64>,
    /// When the present tree was begun, and when to consider giving up on it.
    begun_at: u64,
    review_at: u64,
    gave_up: bool,
}

impl Search {
    #[inline(always)]
    fn advance(&mut self) -> Step {
        self.steps += 1;
        let tree = match &mut self.tree {
            Some(tree) if self.last_move != Some(Move::Exhausted) => tree,
            _ => return self.open_next_tree(),
        };
        let made = tree.step();
        self.last_move = Some(made);
        self.dead_ends += u64::from(matches!(made, Move::DeadEnd(..)));
        match made {
            Move::Complete if self.is_wanted() => Step::solved(),
            Move::Exhausted if self.waiting.is_empty() => self.impossible(),
            Move::Exhausted => Step::Continue,
            _ if self.steps >= self.review_at => self.review(),
            _ => Step::Continue,
        }
    }

    /// Goes on to the next symmetry that the size and the pins allow.
    fn open_next_tree(&mut self) -> Step {
        let size = self.task.size();
        while let Some((class, group)) = self.waiting.pop() {
            if parity_objection(class, size).is_some() {
                continue;
            }
            let orbits = Orbits::new(size, class, group);
            let order = order::ring_first(&orbits, &mut self.random);
            if let Some(tree) = Tree::new(orbits, &self.task.pins, order) {
                (self.tree, self.last_move, self.begun_at) = (Some(tree), None, self.steps);
                // The next restart will have to exhaust the earlier trees again, so the more
                // they cost, the longer this one gets.
                self.review_at =
                    self.restart_after.map_or(u64::MAX, |after| after + 5 * self.steps);
                return Step::Continue;
            }
        }
        self.impossible()
    }

    /// Gives up, unless the whole tree looks small beside the work that all restarts have done.
    /// That allowance grows without bound, so every tree is finished in the end.
    fn review(&mut self) -> Step {
        let (Some(tree), Some(after)) = (&self.tree, self.restart_after) else {
            return Step::Continue;
        };
        let allowance = 4.0 * after as f64 * (self.restart + 4) as f64;
        self.review_at = self.steps + after;
        self.gave_up = tree.progress() * allowance < (self.steps - self.begun_at) as f64;
        if self.gave_up { Step::GiveUp } else { Step::Continue }
    }

    fn is_wanted(&self) -> bool {
        let board = self.board();
        self.tree.as_ref().is_some_and(|tree| tree.orbits.accepts(&board))
            && board != self.task.other_than
    }

    fn impossible(&mut self) -> Step {
        (self.tree, self.last_move) = (None, Some(Move::Exhausted));
        Step::end(Outcome::Impossible, self.task.no_solution(self.demanded.unwrap_or(Class::Iden)))
    }

    fn board(&self) -> Board {
        self.tree.as_ref().map_or_else(|| self.task.pins.clone(), Tree::board)
    }

    fn start(setup: &Setup, restart: Restart) -> Result<Box<dyn Solver>> {
        let demanded = demanded_class(setup.settings.text("symmetry"));
        let classes = demanded.as_ref().map_or(&AUTOMATIC[..], std::slice::from_ref);
        let groups = |&class: &Class| class.groups().iter().map(move |&group| (class, group));
        let mut waiting: Vec<_> = classes.iter().flat_map(groups).rev().collect();
        // A single mirror can lie two ways, and the pins may favour either.
        if demanded.is_some() && restart.number % 2 == 1 {
            waiting.reverse();
        }
        Ok(Box::new(Self {
            task: Task::new(setup)?,
            demanded,
            waiting,
            tree: None,
            random: restart.random,
            last_move: None,
            steps: 0,
            dead_ends: 0,
            restart: restart.number,
            restart_after: setup.settings.whole_or("restart-after"),
            begun_at: 0,
            review_at: u64::MAX,
            gave_up: false,
        }))
    }

    #[inline(always)]
    fn run_inline(&mut self, limit: u64) -> (u64, Step) {
        for taken in 1..=limit {
            match self.advance() {
                Step::Continue => {}
                last => return (taken, last),
            }
        }
        (limit, Step::Continue)
    }

    /// The same code, compiled so that a set fits one register.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2")]
    fn run_avx2(&mut self, limit: u64) -> (u64, Step) {
        self.run_inline(limit)
    }
}

impl Solver for Search {
    fn step(&mut self) -> Step {
        self.run(1).1
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has just been found to have these instructions.
            return unsafe { self.run_avx2(limit) };
        }
        self.run_inline(limit)
    }

    fn position(&self) -> String {
        self.board().to_link()
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}
