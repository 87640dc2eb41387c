//! Exact search: backtracking with forward checking, under a symmetry.
//!
//! Take the row with the fewest free cells (minimum remaining values), and place a point there with
//! its images. Rule out every cell that is now in line with two points (forward checking). If some
//! row can no longer be filled, take the point back. A tree that is finished like this proves that
//! there is no solution.
//!
//! - [`node`] has the forward checking, and [`tree`] the backtracking.
//! - [`look_ahead`] does the same for small subtrees, many times faster, by a [`sweep`].
//! - [`restarts`] says when a tree is too large to finish. The search then *hunts*: it follows
//!   only promising branches, and restarts after a while. A [`threshold`] picks them at first, and
//!   on large boards a [`beam`] does ([`beams`]).

mod beam;
mod beams;
mod branches;
mod count;
mod info;
mod instructions;
mod look_ahead;
mod node;
mod picture;
mod restarts;
mod sweep;
#[cfg(test)]
mod tests;
mod threshold;
mod tree;

use std::sync::Arc;

use super::NoThree;
use super::board::Board;
use super::orbits::{OrbitId, Orbits, SYMMETRY, parity_obstacle};
use super::task::Task;
use crate::engine::{
    Code, Event, Instance, Outcome, Picture, Random, Restart, Result, Solver, Spot, Step, Wording,
};
use crate::geometry::symmetry::{Class, Transform};
use beams::Beams;
pub use count::Count;
pub use info::{INFO, LARGEST_SIZE};
use info::{LOOK_AHEAD_AFTER, RESTART_AFTER};
use instructions::Instructions;
use look_ahead::{LookAhead, MOVE_COST};
use node::{Node, SearchSpace};
pub use picture::with_images;
use restarts::{Decision, RestartPolicy};
use threshold::Threshold;
use tree::{Cause, Move, Tree};

/// The classes that `auto` tries, the quickest to search first.
const AUTOMATIC: [Class; 5] = [Class::Rot4, Class::Rct4, Class::Dia2, Class::Rot2, Class::Iden];

/// A run of steps ends early after so many placements, so that its caller can look at the clock.
const LONGEST_RUN: u64 = 20_000;

#[derive(Clone)]
pub struct Search {
    task: Task,
    demanded: Option<Class>,
    /// The symmetries that are yet to be searched, the next one last.
    waiting: Vec<(Class, &'static [Transform])>,
    tree: Option<Tree>,
    look_ahead: LookAhead,
    beams: Option<Beams>,
    random: Random,
    /// `None` before the first move in a tree.
    last_move: Option<Move>,
    steps: u64,
    dead_ends: u64,
    /// The step after which it looks ahead.
    look_ahead_at: u64,
    restarts: RestartPolicy,
    gave_up: bool,
}

impl Solver for Search {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.steps += 1;
        let budget = self.restarts.budget_for_beam(self.work());
        let look_ahead = (self.steps > self.look_ahead_at).then_some(&mut self.look_ahead);
        let Some(tree) = self.tree.as_mut().filter(|_| self.last_move != Some(Move::Exhausted))
        else {
            return if self.hunts() { self.begin_hunting() } else { self.open_next_tree() };
        };
        let made = match &mut self.beams {
            Some(beams) => beams.make_move(tree, budget),
            None => tree.make_move(look_ahead),
        };
        match self.after(made) {
            Some(step) => step,
            None if self.restarts.is_review_due(self.work()) => self.review(),
            None => Step::Continue,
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

    fn position(&self) -> Board {
        let board = |tree: &Tree| tree.space.orbits.board_of(self.placed(tree));
        self.tree.as_ref().map_or_else(|| self.task.pins.clone(), board)
    }

    fn line(&self) -> &'static str {
        match self.last_move {
            _ if self.gave_up => "restart",
            None | Some(Move::Exhausted) if self.hunts() => "restart",
            None => "start",
            Some(Move::Placed(_)) => "place",
            Some(Move::DeadEnd(_, Cause::Wipeout(_))) => "dead-end",
            Some(Move::DeadEnd(_, Cause::LookedAhead(_))) => "ahead",
            Some(Move::DeadEnd(_, Cause::Unpromising | Cause::BeamDied(_))) => "skip",
            Some(Move::Beamed) => "beam",
            Some(Move::TookBack(_)) => "back",
            Some(Move::Complete) => "solved",
            Some(Move::Exhausted) => "exhausted",
        }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        branches::events(self, report);
    }

    fn wording(&self, code: Code) -> Wording {
        branches::wording(self, code)
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.tree.as_ref().map_or(Vec::new(), |tree| branches::untried(tree, level))
    }

    fn options(&self) -> Vec<Code> {
        self.tree.as_ref().map_or(Vec::new(), branches::options)
    }

    /// A beam or a review could throw the choice away unseen, so they wait for the next step.
    fn step_with(&mut self, option: Code) -> Step {
        self.steps += 1;
        self.beams.iter_mut().for_each(|beams| _ = beams.end_beam());
        let looks_ahead = self.steps > self.look_ahead_at && self.beams.is_none();
        let tree = self.tree.as_mut().expect("it had options");
        branches::prefer(tree, option);
        let made = tree.make_move(looks_ahead.then_some(&mut self.look_ahead));
        self.after(made).unwrap_or(Step::Continue)
    }

    /// The fullest board of its beams, or else the last of its tree, with free orbits added for as
    /// long as there are any.
    fn nearest_miss(&self) -> Option<Board> {
        let tree = self.tree.as_ref()?;
        let (space, last) = (&tree.space, &tree.node().placed);
        let placed = self.beams.as_ref().map_or(last, |beams| &beams.fullest);
        let root = Node::root(space, &self.task.pins, space.orbits.ids().collect())?;
        let fuller = |node: &Node| Some(node.after(*node.free.first()?, space));
        let full = std::iter::successors(Some(root.after_all(placed, space)), fuller).last()?;
        Some(space.orbits.board_of(&full.placed)).filter(|it| it.points().len() < 2 * it.size())
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        picture::of(self)
    }
}

impl Search {
    /// The work of this restart, in placements of the look-ahead. A move counts as several.
    fn work(&self) -> u64 {
        let beams = self.beams.as_ref().map_or(0, Beams::work);
        self.steps * MOVE_COST + self.look_ahead.placements + beams
    }

    /// The orbits on show: those of a beam's best board, or else the tree's.
    fn placed<'a>(&'a self, tree: &'a Tree) -> &'a [OrbitId] {
        self.beam().map_or(&tree.node().placed, |beam| &beam.best)
    }

    fn beam(&self) -> Option<&beam::Beam> {
        self.beams.as_ref()?.beam.as_ref()
    }

    fn hunts(&self) -> bool {
        self.beams.is_some() || self.tree.as_ref().is_some_and(|tree| tree.threshold.is_some())
    }

    /// What a move means for the run. `None` is a moment at which the search may be reviewed.
    fn after(&mut self, made: Move) -> Option<Step> {
        self.dead_ends += u64::from(matches!(made, Move::DeadEnd(..)));
        self.last_move = Some(made);
        match made {
            Move::Complete if self.is_wanted() => Some(Step::solved()),
            Move::Exhausted if !self.hunts() && self.waiting.is_empty() => Some(self.impossible()),
            Move::Exhausted if !self.hunts() => Some(Step::Continue),
            Move::Beamed => Some(Step::Continue),
            // The tree may be on its way to a beam's solution.
            Move::Placed(_) if self.beams.is_some() => Some(Step::Continue),
            _ => None,
        }
    }

    /// Goes on to the next symmetry that the size and the pins allow.
    fn open_next_tree(&mut self) -> Step {
        let size = self.task.size();
        while let Some((class, group)) = self.waiting.pop() {
            if parity_obstacle(class, size).is_some() {
                continue;
            }
            let space = SearchSpace::new(Orbits::new(size, class, group));
            self.start_tree(Arc::new(space));
            let Some(tree) = &self.tree else { continue };
            if self.restarts.is_hopeless(tree.node().estimated_sizes(&tree.space)) {
                return self.begin_hunting();
            }
            self.restarts.begin_tree(self.work());
            return Step::Continue;
        }
        self.impossible()
    }

    fn review(&mut self) -> Step {
        let progress = self.tree.as_ref().filter(|_| !self.hunts()).map(Tree::progress);
        match self.restarts.review(self.work(), progress) {
            Decision::KeepProving => Step::Continue,
            Decision::Hunt => self.begin_hunting(),
            Decision::Restart => {
                self.gave_up = true;
                Step::GiveUp
            }
        }
    }

    /// Starts the open tree again in another order, to hunt in it.
    fn begin_hunting(&mut self) -> Step {
        if !self.hunts() {
            self.restarts.begin_hunt(self.work());
        }
        let Tree { space, threshold, .. } = self.tree.take().expect("a tree is open");
        self.start_tree(space);
        let tree = self.tree.as_mut().expect("the pins allowed it before");
        let notches = self.restarts.notches_lower(tree.space.orbits.class);
        if !self.restarts.wants_beams(self.task.size()) {
            tree.threshold = threshold.or_else(|| Some(Threshold::new(tree.node(), notches)));
        } else if self.beams.is_none() {
            let random = Random::new(self.random.bits(), 0);
            self.beams = Some(Beams::new(self.look_ahead.instructions, notches, random));
        }
        Step::Continue
    }

    /// Starts a tree with the orbits in a random order, if the pins allow their symmetry.
    fn start_tree(&mut self, space: Arc<SearchSpace>) {
        let mut order: Vec<OrbitId> = space.orbits.ids().collect();
        self.random.shuffle(&mut order);
        let mut root = Node::root(&space, &self.task.pins, order);
        if let Some(root) = root.as_mut().filter(|_| !self.task.seeks_another()) {
            root.keep_one_diagonal(&space.orbits);
        }
        (self.tree, self.last_move) = (root.map(|root| Tree::new(space, root, None)), None);
    }

    fn is_wanted(&self) -> bool {
        let board = self.position();
        self.tree.as_ref().is_some_and(|tree| tree.space.orbits.accepts(&board))
            && board != self.task.other_than
    }

    fn impossible(&mut self) -> Step {
        (self.tree, self.last_move) = (None, Some(Move::Exhausted));
        Step::end(Outcome::Impossible, self.task.no_solution(self.demanded.unwrap_or(Class::Iden)))
    }
}

pub fn start(instance: &Instance<NoThree>, restart: Restart) -> Result<Search> {
    let demanded = instance.settings.get(&SYMMETRY);
    let classes = demanded.as_ref().map_or(&AUTOMATIC[..], std::slice::from_ref);
    let groups = |&class: &Class| class.groups().iter().map(move |&group| (class, group));
    let mut waiting: Vec<_> = classes.iter().flat_map(groups).rev().collect();
    // A single mirror can lie two ways, and the pins may favour either.
    if demanded.is_some() && restart.number % 2 == 1 {
        waiting.reverse();
    }
    let restart_after = instance.settings.get(&RESTART_AFTER);
    let earlier_steps = restart.number.saturating_mul(restart_after.unwrap_or(0) / MOVE_COST);
    let look_ahead_after = instance.settings.get(&LOOK_AHEAD_AFTER);
    Ok(Search {
        task: Task::new(instance)?,
        demanded,
        waiting,
        tree: None,
        look_ahead: LookAhead::new(Instructions::best()),
        beams: None,
        random: restart.random,
        last_move: None,
        steps: 0,
        dead_ends: 0,
        restarts: RestartPolicy::new(restart.number, restart_after),
        look_ahead_at: look_ahead_after.map_or(u64::MAX, |it| it.saturating_sub(earlier_steps)),
        gave_up: false,
    })
}
