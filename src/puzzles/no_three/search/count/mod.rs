//! Counts every solution, by walking the search's tree to its end.
//!
//! To share the work, the tree is cut into a thousand or so subtrees, the *jobs* ([`plan`]). They
//! are dealt out like cards, the largest first, so that all parts get about the same. A part does
//! its jobs in a shuffled order, so the time so far is a fair sample of the time left.

mod plan;

use std::sync::Arc;

use super::instructions::Instructions;
use super::look_ahead::{LookAhead, MOVE_COST};
use super::tree::{Move, Tree};
use crate::engine::tally::Tally;
use crate::engine::{Counter, Part, Random};
use crate::geometry::symmetry::{Class, Transform};
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{Orbits, parity_obstacle};
use plan::{Job, Plan, Root};

const FEWEST_JOBS: usize = 1024;
const JOBS_PER_SHARD: usize = 64;
/// Each job lists its free orbits, in two bytes each. So a huge board is cut into fewer jobs.
const MOST_ORBITS_LISTED: usize = 64 << 20;

pub struct Count {
    pins: Board,
    /// The class's groups that the pins allow, each with its root.
    groups: Vec<&'static [Transform]>,
    roots: Vec<Root>,
    part: Part,
    /// Until the jobs are settled.
    plan: Option<Plan>,
    jobs: Vec<Job>,
    jobs_done: usize,
    tree: Option<Tree>,
    pub(super) look_ahead: LookAhead,
    tally: Tally,
}

impl Count {
    pub fn new(pins: Board, class: Class) -> Self {
        let size = pins.size();
        let groups = if parity_obstacle(class, size).is_some() { &[] } else { class.groups() };
        let rooted = |&group| Some((group, Root::new(Orbits::new(size, class, group), &pins)?));
        let (groups, roots): (Vec<_>, Vec<_>) = groups.iter().filter_map(rooted).unzip();
        Self {
            pins,
            groups,
            plan: Some(Plan::new(&roots)),
            roots,
            part: Part::WHOLE,
            jobs: Vec::new(),
            jobs_done: 0,
            tree: None,
            look_ahead: LookAhead::new(Instructions::best()),
            tally: Tally::of_boards(true),
        }
    }

    fn plan_on(&mut self) {
        let most_free = self.roots.iter().map(|root| root.node.free.len()).fold(1, usize::max);
        let wanted = FEWEST_JOBS.max(JOBS_PER_SHARD * self.part.shards as usize);
        let wanted = wanted.min(MOST_ORBITS_LISTED / most_free);
        let Some(plan) = self.plan.take_if(|plan| !plan.refine(&self.roots, wanted)) else {
            return;
        };
        let dealt = plan.into_jobs().zip(0..).filter(|&(_, turn)| self.part.takes(turn));
        self.jobs = dealt.map(|(job, _)| job).collect();
        Random::new(0, 0).shuffle(&mut self.jobs);
        // Each root has its own table.
        self.jobs.sort_by_key(|job| job.root);
    }

    fn begin_job(&self) -> Tree {
        let Job { root, node, .. } = &self.jobs[self.jobs_done];
        let Root { space, basis, .. } = &self.roots[*root];
        Tree::new(Arc::clone(space), node.clone(), basis.clone())
    }

    /// Makes a move, and gives the solutions that it accounts for.
    fn walk_on(&mut self) -> Vec<Board> {
        let mut tree = self.tree.take().unwrap_or_else(|| self.begin_job());
        let made = tree.make_move(Some(&mut self.look_ahead));
        if made == Move::Exhausted {
            self.jobs_done += 1;
            return Vec::new();
        }
        let tree = self.tree.insert(tree);
        if made != Move::Complete {
            return Vec::new();
        }
        let (Job { root, node, .. }, orbits) = (&self.jobs[self.jobs_done], &tree.space.orbits);
        // A board with both of a class's mirrors turns up once for each.
        let was_counted = |board: &Board| {
            let keeps = |it: &Transform| it.keeps(board.points(), board.size());
            self.groups[..*root].iter().any(|group| group.iter().all(keeps))
        };
        let solutions = self.roots[*root].solutions_for(node, &tree.node().placed);
        let boards = solutions.iter().map(|solution| orbits.board_of(solution));
        boards.filter(|board| orbits.accepts(board) && !was_counted(board)).collect()
    }

    fn is_done(&self) -> bool {
        self.plan.is_none() && self.jobs_done == self.jobs.len()
    }
}

impl Counter for Count {
    type Position = Board;

    fn run(&mut self, limit: u64, mut found: Option<&mut dyn FnMut(Board)>) -> bool {
        let (before, mut moves) = (self.look_ahead.placements, 0);
        while moves + (self.look_ahead.placements - before) / MOVE_COST < limit && !self.is_done() {
            moves += 1;
            if self.plan.is_some() {
                self.plan_on();
                continue;
            }
            for board in self.walk_on() {
                // The first of the images that hold the pins stands for them all.
                let is_first = || board.images_holding(&self.pins).first() == Some(&board);
                self.tally.add_board(Class::of(board.points(), board.size()).name(), is_first);
                if let Some(found) = &mut found {
                    found(board);
                }
            }
        }
        self.is_done()
    }

    fn keep_part(&mut self, part: Part) {
        self.part = part;
    }

    fn tally(&self) -> Tally {
        let done = self.jobs_done as f64 + self.tree.as_ref().map_or(0.0, Tree::progress);
        let progress = if self.is_done() { 1.0 } else { done / self.jobs.len().max(1) as f64 };
        Tally { progress, ..self.tally.clone() }
    }

    fn bookmark(&self) -> Option<Vec<u64>> {
        let path = self.tree.iter().flat_map(|tree| &tree.levels).map(|level| level.tried as u64);
        Some([self.jobs_done as u64].into_iter().chain(path).collect())
    }

    fn resume(&mut self, bookmark: &[u64], tally: Tally) -> Option<()> {
        while self.plan.is_some() {
            self.plan_on();
        }
        let (&jobs_done, path) = bookmark.split_first()?;
        self.jobs_done = usize::try_from(jobs_done).ok().filter(|&it| it <= self.jobs.len())?;
        if !path.is_empty() {
            let mut tree = (!self.is_done()).then(|| self.begin_job())?;
            tree.retrace(path)?;
            self.tree = Some(tree);
        }
        self.tally = Some(tally).filter(|tally| tally.classes.is_some())?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_board_is_cut_into_few_jobs_for_each_of_many_shards() {
        let mut count = Count::new(Board::new(100, []), Class::Iden);
        count.keep_part(Part { shard: 999, shards: 1000, ..Part::WHOLE });
        count.resume(&[0], count.tally()).unwrap();
        assert!((1..=8).contains(&count.jobs.len()), "{}", count.jobs.len());
    }
}
