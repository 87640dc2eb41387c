//! Backtracking: a depth-first walk through the boards of one symmetry, one move at a time.

use std::sync::Arc;

use super::look_ahead::{Basis, LookAhead};
use super::node::{Domains, Node, SearchSpace};
use super::sweep::SubtreeResult;
use super::threshold::Threshold;
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Placed(OrbitId),
    /// The orbit was tried, and not kept.
    DeadEnd(OrbitId, Cause),
    TookBack(OrbitId),
    /// A hunt's beam went down a level, below the next choice.
    Beamed,
    /// The board has its 2N points. The walk can go on from here.
    Complete,
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// Forward checking left this constraint too few orbits.
    Wipeout(ConstraintId),
    /// Too few orbits were left free to reach the [`Threshold`].
    Unpromising,
    /// A hunt's beam made so many boards, and none was a solution. That proves nothing.
    BeamDied(u64),
    /// Looking ahead took so many placements, and none of them led to a solution.
    LookedAhead(u64),
}

/// A node, and how far the walk has got with the choices in its tightest constraint.
#[derive(Clone)]
pub struct Level {
    pub node: Node,
    pub constraint: Option<ConstraintId>,
    /// False where a learner has picked another constraint.
    pub is_tightest: bool,
    pub choices: Vec<OrbitId>,
    pub tried: usize,
    /// How many of those were dead ends at once.
    wipeouts: usize,
    /// What the table for looking ahead is built on, once a node is small enough for one.
    basis: Option<Basis>,
}

#[derive(Clone)]
pub struct Tree {
    pub space: Arc<SearchSpace>,
    /// From the top down.
    pub levels: Vec<Level>,
    /// With one, the walk leaves out most of the tree, and its end proves nothing.
    pub threshold: Option<Threshold>,
    /// The last solution that was seen ahead. The way to it needs no second look.
    known_solution: Vec<OrbitId>,
    /// The top node is a complete board, which has yet to be reported.
    starts_complete: bool,
}

impl Tree {
    /// `basis` is that of a node above `top`, if there is one.
    pub fn new(space: Arc<SearchSpace>, top: Node, basis: Option<Basis>) -> Self {
        let domains = top.domains(&space);
        let starts_complete = domains.is_ok_and(|it| it.tightest.is_none());
        let basis = basis.or_else(|| Basis::of(&top, domains.ok()?, &space));
        let mut tree = Self {
            space,
            levels: Vec::new(),
            threshold: None,
            known_solution: Vec::new(),
            starts_complete,
        };
        tree.descend(top, domains.ok().and_then(|it| it.tightest), basis);
        tree
    }

    pub fn make_move(&mut self, look_ahead: Option<&mut LookAhead>) -> Move {
        if std::mem::take(&mut self.starts_complete) {
            return Move::Complete;
        }
        let Some((orbit, node)) = self.next_choice() else {
            return self.take_back();
        };
        let domains = match node.domains(&self.space) {
            Ok(domains) => domains,
            Err(constraint) => {
                self.levels.last_mut().expect("it had a choice").wipeouts += 1;
                return Move::DeadEnd(orbit, Cause::Wipeout(constraint));
            }
        };
        let basis = self.basis_below(&node, domains);
        if let Some(cause) = self.reason_to_prune(&node, domains, basis.as_ref(), look_ahead) {
            return Move::DeadEnd(orbit, cause);
        }
        self.descend(node, domains.tightest, basis);
        if domains.tightest.is_some() { Move::Placed(orbit) } else { Move::Complete }
    }

    /// Makes a free orbit of `constraint` the next choice. Only a level that has tried nothing can
    /// change its constraint.
    pub fn prefer(&mut self, orbit: OrbitId, constraint: ConstraintId) {
        let level = self.levels.last_mut().expect("the top level stays");
        if level.constraint != Some(constraint) {
            (level.constraint, level.is_tightest) = (Some(constraint), false);
            level.choices = level.node.domain_of(constraint, &self.space.orbits);
        }
        self.put_first(orbit);
    }

    /// Makes one of the [`Self::untried`] the next choice.
    pub fn put_first(&mut self, orbit: OrbitId) {
        let level = self.levels.last_mut().expect("the top level stays");
        level.choices.retain(|&other| other != orbit);
        level.choices.insert(level.tried, orbit);
    }

    /// The choices that the deepest level has left.
    pub fn untried(&self) -> &[OrbitId] {
        self.levels.last().map_or(&[], |level| &level.choices[level.tried..])
    }

    /// Passes over the next choice, and gives it.
    pub fn skip_choice(&mut self) -> OrbitId {
        self.next_choice().expect("one is left").0
    }

    /// The deepest level's next orbit, and the node that it leads to.
    fn next_choice(&mut self) -> Option<(OrbitId, Node)> {
        let level = self.levels.last_mut()?;
        let orbit = *level.choices.get(level.tried)?;
        let node = level.node.after(orbit, &self.space);
        level.tried += 1;
        level.node.exclude(orbit);
        Some((orbit, node))
    }

    /// The deepest level's basis, or else one for the node below it, if that is small enough.
    fn basis_below(&self, node: &Node, domains: Domains) -> Option<Basis> {
        self.levels.last()?.basis.clone().or_else(|| Basis::of(node, domains, &self.space))
    }

    /// Why a node is not worth entering, though all its constraints can be filled.
    fn reason_to_prune(
        &mut self,
        node: &Node,
        domains: Domains,
        basis: Option<&Basis>,
        look_ahead: Option<&mut LookAhead>,
    ) -> Option<Cause> {
        if domains.tightest.is_none()
            || node.placed.iter().all(|it| self.known_solution.contains(it))
        {
            return None;
        }
        if let Some(threshold) =
            self.threshold.as_mut().filter(|it| it.prunes_at(node.placed.len()))
        {
            threshold.note(node.placed.len(), [domains.spare]);
            if domains.spare < threshold.least_spare(node.placed.len()) {
                return Some(Cause::Unpromising);
            }
        }
        match look_ahead?.look(node, domains.spare, basis?, self.threshold.as_mut()) {
            SubtreeResult::NoSolution(placements) => return Some(Cause::LookedAhead(placements)),
            SubtreeResult::Solution(orbits) => self.known_solution = orbits,
            SubtreeResult::TooLarge => {}
        }
        None
    }

    fn descend(&mut self, node: Node, constraint: Option<ConstraintId>, basis: Option<Basis>) {
        let choices = constraint
            .map_or(Vec::new(), |constraint| node.domain_of(constraint, &self.space.orbits));
        self.levels.push(Level {
            node,
            constraint,
            is_tightest: true,
            choices,
            tried: 0,
            wipeouts: 0,
            basis,
        });
    }

    /// Leaves a level that is used up. The top one stays, so that there is a board to show.
    fn take_back(&mut self) -> Move {
        let left = if self.levels.len() > 1 { self.levels.pop() } else { None };
        left.and_then(|mut level| level.node.placed.pop()).map_or(Move::Exhausted, Move::TookBack)
    }

    pub fn node(&self) -> &Node {
        &self.levels.last().expect("the top level stays").node
    }

    /// The share of the tree that is behind, as if the branches of a level were all alike. Those
    /// that are dead at once do not count, or one at the top would pass for years of work.
    pub fn progress(&self) -> f64 {
        let (mut done, mut share) = (0.0, 1.0);
        for level in &self.levels {
            share /= (level.choices.len() - level.wipeouts).max(1) as f64;
            done += share * (level.tried - level.wipeouts).saturating_sub(1) as f64;
        }
        done
    }

    /// Takes a fresh walk to where another had got: `path` is how many choices each level had
    /// tried. `None` means that the tree has no such path.
    pub fn retrace(&mut self, path: &[u64]) -> Option<()> {
        self.starts_complete = false;
        for (depth, &tried) in path.iter().enumerate() {
            let mut last = None;
            for _ in 0..tried {
                last = Some(self.next_choice()?);
            }
            if depth + 1 < path.len() {
                let (_, node) = last?;
                let domains = node.domains(&self.space).ok()?;
                let basis = self.basis_below(&node, domains);
                self.descend(node, domains.tightest, basis);
            }
        }
        Some(())
    }
}
