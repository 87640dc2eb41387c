//! Exact search: backtracking over symmetry orbits, with random restarts.
//!
//! Place an orbit in the row that has the fewest cells left, rule out what it blocks, and take it
//! back when some row can no longer be filled ([`tree`]). A tree that is finished in this way
//! proves that there is no solution. Where that is out of reach, a restart turns to guessing the
//! first few orbits ([`guess`]), and gives up after a while.

mod count;
mod guess;
mod lanes;
mod narrow;
mod picture;
mod table;
#[cfg(test)]
mod tests;
mod tree;
mod wide;

use std::sync::Arc;

use super::board::Board;
use super::orbits::{OrbitId, Orbits, SYMMETRY, demanded_class, parity_objection};
use super::{Task, rays};
use crate::engine::error::Result;
use crate::engine::frame::{Picture, Spot};
use crate::engine::random::Random;
use crate::engine::settings::{Kind, Setting};
use crate::engine::setup::Setup;
use crate::engine::solver::{Outcome, Restart, Solver, SolverSpec, Step};
use crate::geometry::symmetry::{Class, Transform};
pub use count::Count;
use guess::Guesser;
use tree::{Move, Tree};

pub static SPEC: SolverSpec = SolverSpec {
    name: "search",
    title: "Exact search",
    summary: "Places points in the tightest row, rules out what they block, and backtracks. \
              It can prove that there is no solution.",
    credit: "The method is backtracking, which D. H. Lehmer named. The symmetry classes are Achim \
             Flammenkamp's.",
    pseudocode: &[
        ("start", "choose a symmetry, so that points come in groups"),
        ("", "repeat:"),
        ("place", "  place a point in the tightest row, and rule out what it blocks"),
        ("dead-end", "  if some row can no longer be filled, take it back"),
        ("back", "  if the row has no choice left, take back the point before"),
        ("solved", "  if every row has two points: solved"),
        ("guess", "  if the tree is too large, start over from guesses"),
        ("exhausted", "with all choices tried, this symmetry has no solution"),
    ],
    revision: 1,
    largest_size: Some(rays::REACH),
    settings: &[
        SYMMETRY,
        Setting {
            name: "restart-after",
            label: "Restart after",
            kind: Kind::WholeOr { min: 1, max: 1_000_000_000, word: "never" },
            default: "2000000",
            help: "Steps before starting over, unless the search is on course to finish. With never, it makes no guesses.",
        },
    ],
    presets: &[],
    step_name: "move",
    round_name: None,
    start: Search::start,
};

/// The classes that `auto` tries, the quickest to search first.
const AUTOMATIC: [Class; 5] = [Class::Rot4, Class::Rct4, Class::Dia2, Class::Rot2, Class::Iden];

/// How often, in the steps of one restart, the prospect of a proof is weighed.
const REVIEWS: u64 = 50;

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
    /// When the present tree was begun, and when to consider leaving it.
    begun_at: u64,
    review_at: u64,
    gave_up: bool,
}

impl Solver for Search {
    fn step(&mut self) -> Step {
        self.run(1).1
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        let before = self.steps;
        let mut step = Step::Continue;
        while step == Step::Continue && self.steps - before < limit {
            step = self.advance(limit - (self.steps - before));
        }
        (self.steps - before, step)
    }

    fn position(&self) -> String {
        self.board().to_link()
    }

    fn line(&self) -> &'static str {
        let guesses = self.tree.as_ref().is_some_and(Tree::guesses);
        match self.last_move {
            _ if self.gave_up => "guess",
            None | Some(Move::Exhausted) if guesses => "guess",
            None => "start",
            Some(Move::Placed(_)) => "place",
            Some(Move::DeadEnd(..)) => "dead-end",
            Some(Move::TookBack(_)) => "back",
            Some(Move::Complete) => "solved",
            Some(Move::Exhausted) => "exhausted",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}

impl Search {
    /// Takes at least one step and at most `limit`.
    fn advance(&mut self, limit: u64) -> Step {
        let Some(tree) = self.tree.as_mut().filter(|_| self.last_move != Some(Move::Exhausted))
        else {
            self.steps += 1;
            return if self.tree.as_ref().is_some_and(Tree::guesses) {
                self.begin_guessing()
            } else {
                self.open_next_tree()
            };
        };
        let stretch = tree.run(limit.min(self.review_at.saturating_sub(self.steps).max(1)), 0);
        let proves = !tree.guesses();
        self.steps += stretch.moves;
        self.dead_ends += stretch.dead_ends;
        self.last_move = Some(stretch.last);
        match stretch.last {
            Move::Complete if self.is_wanted() => Step::solved(),
            Move::Exhausted if proves && self.waiting.is_empty() => self.impossible(),
            Move::Exhausted if proves => Step::Continue,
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
            if self.plant(Arc::new(Orbits::new(size, class, group)), None) {
                self.begun_at = self.steps;
                // The first look at the progress must come late enough, some day, to see any.
                let first_look = |after| self.steps + after / REVIEWS + self.restart;
                self.review_at = self.restart_after.map_or(u64::MAX, first_look);
                return Step::Continue;
            }
        }
        self.impossible()
    }

    /// Goes on towards a proof while the whole tree looks small beside the work that all restarts
    /// have done. That allowance grows without bound, so every tree is finished in the end.
    fn review(&mut self) -> Step {
        let (Some(tree), Some(after)) = (&self.tree, self.restart_after) else {
            return Step::Continue;
        };
        if tree.guesses() {
            self.gave_up = true;
            return Step::GiveUp;
        }
        let allowance = after as f64 * (self.restart + 1) as f64;
        if tree.progress_below(0) * allowance >= (self.steps - self.begun_at) as f64 {
            self.review_at = self.steps + after / REVIEWS;
            return Step::Continue;
        }
        // The next restart will have to exhaust the earlier trees again, so the more they cost,
        // the longer this one gets.
        self.review_at = after + 5 * self.steps;
        self.begin_guessing()
    }

    fn begin_guessing(&mut self) -> Step {
        let orbits = Arc::clone(&self.tree.as_ref().expect("a tree is open").orbits);
        let guesser = Guesser::new(Random::new(self.random.bits(), 0), orbits.needs());
        self.plant(orbits, Some(guesser));
        Step::Continue
    }

    /// Starts a tree with the orbits in a random order, if the pins allow their symmetry.
    fn plant(&mut self, orbits: Arc<Orbits>, guesser: Option<Guesser>) -> bool {
        let mut order: Vec<OrbitId> = (0..orbits.all.len() as OrbitId).collect();
        self.random.shuffle(&mut order);
        (self.tree, self.last_move) = (Tree::new(orbits, &self.task.pins, order, guesser), None);
        self.tree.is_some()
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
}
