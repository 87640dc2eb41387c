//! Exact search: backtracking over symmetry orbits, with random restarts.
//!
//! Place an orbit in the row that has the fewest cells left, rule out what it blocks, and take it
//! back when some row can no longer be filled ([`tree`]). A tree that is finished in this way
//! proves that there is no solution. Small subtrees are settled in one go ([`look_ahead`]). Where a
//! proof is out of reach, a restart turns to hunting: it enters only the most promising branches
//! ([`bar`]), and gives up after a while.

mod bar;
mod count;
mod look_ahead;
mod node;
mod picture;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

use super::board::Board;
use super::orbits::{OrbitId, Orbits, SYMMETRY, demanded_class, parity_objection};
use super::{Task, rays};
use crate::engine::error::Result;
use crate::engine::frame::{Picture, Spot};
use crate::engine::random::Random;
use crate::engine::settings::{Kind, Setting};
use crate::engine::setup::Setup;
use crate::engine::solver::{Outcome, Restart, Solver, SolverSpec, Starter, Step};
use crate::geometry::symmetry::{Class, Transform};
use bar::Bar;
pub use count::Count;
use look_ahead::{Instructions, LookAhead, MOVE_COST};
use node::{Node, Space};
use tree::{Cause, Move, Tree};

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
        ("ahead", "  if looking ahead finds no way to finish, take it back"),
        ("skip", "  if the tree is huge and few cells are left free, take it back"),
        ("back", "  if the row has no choice left, take back the point before"),
        ("solved", "  if every row has two points: solved"),
        ("restart", "  if this has gone on too long, start over in another order"),
        ("exhausted", "with all choices tried, this symmetry has no solution"),
    ],
    revision: 2,
    largest_size: Some(rays::REACH),
    settings: &[
        SYMMETRY,
        Setting {
            name: "restart-after",
            label: "Restart after",
            kind: Kind::WholeOr { min: 100, max: 1_000_000_000, word: "never" },
            default: "1000000",
            help: "Placements before starting over, unless the search is on course to finish. With never, it skips nothing.",
        },
        Setting {
            name: "look-ahead-after",
            label: "Look ahead after",
            kind: Kind::WholeOr { min: 0, max: 1_000_000_000, word: "never" },
            default: "500",
            help: "Steps before the search begins to settle small subtrees in one move, which is many times faster.",
        },
    ],
    presets: &[],
    step_name: "move",
    round_name: None,
    start: Starter::new(|setup, restart| Ok(Box::new(Search::new(setup, restart)?))),
};

/// The classes that `auto` tries, the quickest to search first.
const AUTOMATIC: [Class; 5] = [Class::Rot4, Class::Rct4, Class::Dia2, Class::Rot2, Class::Iden];

/// How often, in one restart's allowance, the prospect of a proof is weighed.
const REVIEWS: u64 = 50;

/// A run of steps ends early after so many placements, so that its caller can look at the clock.
const LONGEST_RUN: u64 = 20_000;

#[derive(Clone)]
struct Search {
    task: Task,
    demanded: Option<Class>,
    /// The symmetries that are yet to be searched, the next one last.
    waiting: Vec<(Class, &'static [Transform])>,
    tree: Option<Tree>,
    look_ahead: LookAhead,
    random: Random,
    /// `None` before the first move in a tree.
    last_move: Option<Move>,
    steps: u64,
    dead_ends: u64,
    restart: u64,
    /// The step after which it looks ahead.
    look_ahead_at: u64,
    /// From here on, all is measured in [`Search::work`].
    restart_after: Option<u64>,
    /// When the present tree was begun, and when to consider leaving it.
    begun_at: u64,
    review_at: u64,
    gave_up: bool,
}

impl Solver for Search {
    fn step(&mut self) -> Step {
        self.steps += 1;
        let looks_ahead = self.steps > self.look_ahead_at;
        let Some(tree) = self.tree.as_mut().filter(|_| self.last_move != Some(Move::Exhausted))
        else {
            return if self.hunts() { self.begin_hunting() } else { self.open_next_tree() };
        };
        let made = tree.make_move(looks_ahead.then_some(&mut self.look_ahead));
        self.dead_ends += u64::from(matches!(made, Move::DeadEnd(..)));
        self.last_move = Some(made);
        match made {
            Move::Complete if self.is_wanted() => Step::solved(),
            Move::Exhausted if !self.hunts() && self.waiting.is_empty() => self.impossible(),
            Move::Exhausted if !self.hunts() => Step::Continue,
            _ if self.work() >= self.review_at => self.review(),
            _ => Step::Continue,
        }
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        let (before, end) = (self.steps, self.work() + LONGEST_RUN);
        let mut step = Step::Continue;
        while step == Step::Continue && self.steps - before < limit && self.work() < end {
            step = self.step();
        }
        (self.steps - before, step)
    }

    fn position(&self) -> String {
        self.board().to_link()
    }

    fn line(&self) -> &'static str {
        match self.last_move {
            _ if self.gave_up => "restart",
            None | Some(Move::Exhausted) if self.hunts() => "restart",
            None => "start",
            Some(Move::Placed(_)) => "place",
            Some(Move::DeadEnd(_, Cause::Starved(_))) => "dead-end",
            Some(Move::DeadEnd(_, Cause::Foreseen(_))) => "ahead",
            Some(Move::DeadEnd(_, Cause::Unpromising)) => "skip",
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
    /// The work of this restart, in placements of looking ahead or their worth in moves.
    fn work(&self) -> u64 {
        self.steps * MOVE_COST + self.look_ahead.placements
    }

    fn hunts(&self) -> bool {
        self.tree.as_ref().is_some_and(|tree| tree.bar.is_some())
    }

    /// Goes on to the next symmetry that the size and the pins allow.
    fn open_next_tree(&mut self) -> Step {
        let size = self.task.size();
        while let Some((class, group)) = self.waiting.pop() {
            if parity_objection(class, size).is_some() {
                continue;
            }
            if self.plant(Arc::new(Space::new(Orbits::new(size, class, group)))).is_some() {
                self.begun_at = self.work();
                // The first look at the progress must come late enough, some day, to see any.
                let first_look = |after| self.begun_at + after / REVIEWS + self.restart;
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
        if self.hunts() {
            self.gave_up = true;
            return Step::GiveUp;
        }
        let allowance = after as f64 * (self.restart + 1) as f64;
        let now = self.work();
        if tree.progress() * allowance >= (now - self.begun_at) as f64 {
            self.review_at = now + after / REVIEWS;
            return Step::Continue;
        }
        // The next restart will have to exhaust the earlier trees again, so the more they cost,
        // the longer this one gets.
        self.review_at = after + 5 * now;
        self.begin_hunting()
    }

    /// Starts the open tree again in another order, with a bar. A bar keeps what it has learnt.
    fn begin_hunting(&mut self) -> Step {
        let Tree { space, bar, .. } = self.tree.take().expect("a tree is open");
        // A high bar finds solutions soonest, but may shut out all of them where there are few, as
        // under `rct4`. So every fourth restart has it lower, every sixteenth lower still, and so on.
        let has_few = space.orbits.class == Class::Rct4;
        let notches = self.restart.trailing_ones() / 2 + u32::from(has_few);
        let tree = self.plant(space).expect("the pins allowed it before");
        tree.bar = bar.or_else(|| Some(Bar::new(tree.node(), notches)));
        Step::Continue
    }

    /// Starts a tree with the orbits in a random order, if the pins allow their symmetry.
    fn plant(&mut self, space: Arc<Space>) -> Option<&mut Tree> {
        let mut order: Vec<OrbitId> = space.orbits.ids().collect();
        self.random.shuffle(&mut order);
        let mut root = Node::root(&space, &self.task.pins, order);
        if let Some(root) = root.as_mut().filter(|_| !self.task.seeks_another()) {
            root.keep_one_diagonal(&space.orbits);
        }
        (self.tree, self.last_move) = (root.map(|root| Tree::new(space, root, None)), None);
        self.tree.as_mut()
    }

    fn is_wanted(&self) -> bool {
        let board = self.board();
        self.tree.as_ref().is_some_and(|tree| tree.space.orbits.accepts(&board))
            && board != self.task.other_than
    }

    fn impossible(&mut self) -> Step {
        (self.tree, self.last_move) = (None, Some(Move::Exhausted));
        Step::end(Outcome::Impossible, self.task.no_solution(self.demanded.unwrap_or(Class::Iden)))
    }

    fn board(&self) -> Board {
        self.tree.as_ref().map_or_else(|| self.task.pins.clone(), Tree::board)
    }

    fn new(setup: &Setup, restart: Restart) -> Result<Self> {
        let demanded = demanded_class(&setup.settings);
        let classes = demanded.as_ref().map_or(&AUTOMATIC[..], std::slice::from_ref);
        let groups = |&class: &Class| class.groups().iter().map(move |&group| (class, group));
        let mut waiting: Vec<_> = classes.iter().flat_map(groups).rev().collect();
        // A single mirror can lie two ways, and the pins may favour either.
        if demanded.is_some() && restart.number % 2 == 1 {
            waiting.reverse();
        }
        let restart_after = setup.settings.whole_or("restart-after");
        let earlier_steps = restart.number.saturating_mul(restart_after.unwrap_or(0) / MOVE_COST);
        let look_ahead_after = setup.settings.whole_or("look-ahead-after");
        Ok(Self {
            task: Task::new(setup)?,
            demanded,
            waiting,
            tree: None,
            look_ahead: LookAhead::new(Instructions::best()),
            random: restart.random,
            last_move: None,
            steps: 0,
            dead_ends: 0,
            restart: restart.number,
            restart_after,
            look_ahead_at: look_ahead_after.map_or(u64::MAX, |it| it.saturating_sub(earlier_steps)),
            begun_at: 0,
            review_at: u64::MAX,
            gave_up: false,
        })
    }
}
