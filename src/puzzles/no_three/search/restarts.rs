//! The policy for restarts: whether to finish a tree, or to hunt in it and then start over.
//!
//! Only a finished tree proves anything, but a huge one is better sampled in many short tries. Say
//! that `restart-after` is 1,000,000, and the first restart has done 20,000 of work. If 5% of the
//! tree is behind it, the whole should take 400,000, so it goes on. If 1% is, it turns to hunting.
//!
//! The allowance of restart r, from 0, is r + 1 times `restart-after`. It grows without bound, so
//! every tree is finished in the end. All amounts of work are those of [`super::Search::work`].

use crate::geometry::symmetry::Class;

const LARGEST_SIZE_FOR_THRESHOLD: usize = 33;
const RESTARTS_WITH_THRESHOLD: u64 = 32;
const RESTARTS_AT_FIRST_STANDARD: u64 = 256;
/// With more notches, a beam would find less than half as often.
const MOST_DOUBLINGS: u32 = 8;

/// How often the progress of a proof is reviewed in `restart-after` of work.
const REVIEWS: u64 = 50;
/// One path can overstate a tree's size by far.
const MARGIN_OF_ESTIMATE: f64 = 1000.0;

pub enum Decision {
    KeepProving,
    Hunt,
    Restart,
}

#[derive(Clone)]
pub struct RestartPolicy {
    restart: u64,
    /// `None` never hunts and never restarts.
    restart_after: Option<u64>,
    tree_begun_at: u64,
    review_at: u64,
}

impl RestartPolicy {
    pub fn new(restart: u64, restart_after: Option<u64>) -> Self {
        Self { restart, restart_after, tree_begun_at: 0, review_at: u64::MAX }
    }

    pub fn begin_tree(&mut self, now: u64) {
        self.tree_begun_at = now;
        // Later restarts wait longer, or the first review might always come before any progress.
        let first_review = |after| now + after / REVIEWS + self.restart;
        self.review_at = self.restart_after.map_or(u64::MAX, first_review);
    }

    pub fn is_review_due(&self, now: u64) -> bool {
        now >= self.review_at
    }

    /// `progress` is the share of the tree that is finished. A hunt has none.
    pub fn review(&mut self, now: u64, progress: Option<f64>) -> Decision {
        let Some((after, allowance)) = self.restart_after.zip(self.allowance()) else {
            return Decision::KeepProving;
        };
        let Some(progress) = progress else { return Decision::Restart };
        if progress * allowance >= (now - self.tree_begun_at) as f64 {
            self.review_at = now + after / REVIEWS;
            return Decision::KeepProving;
        }
        Decision::Hunt
    }

    /// How far to lower a hunt's standards. High ones find solutions soonest, but may prune them all
    /// where there are few, as under `rct4`. So every fourth restart has them a notch lower, every
    /// sixteenth two notches, and so on.
    ///
    /// A long hunt also meets the best boards again and again, and none of those may lead to a
    /// solution. So its standards sink by a notch whenever it has gone on twice as long.
    pub fn notches_lower(&self, class: Class) -> u32 {
        let doublings =
            (self.restart / RESTARTS_AT_FIRST_STANDARD).checked_ilog2().map_or(0, |it| it + 1);
        self.restart.trailing_ones() / 2
            + u32::from(class == Class::Rct4)
            + doublings.min(MOST_DOUBLINGS)
    }

    /// A threshold's placements are many times cheaper than a beam's boards, and that wins on small
    /// trees. One that has outlasted many restarts is not among those.
    pub fn wants_beams(&self, size: usize) -> bool {
        size > LARGEST_SIZE_FOR_THRESHOLD || self.restart >= RESTARTS_WITH_THRESHOLD
    }

    /// Whether a tree with these estimates of its size need not even be tried. The first restart tries all
    /// the same, so that whoever watches sees why it gives up.
    pub fn is_hopeless(&self, mut sizes: impl Iterator<Item = f64>) -> bool {
        self.restart > 0
            && self.allowance().is_some_and(|it| sizes.any(|size| size > MARGIN_OF_ESTIMATE * it))
    }

    /// The next restart will have to finish the earlier trees again, so the more they cost, the
    /// longer this one hunts.
    pub fn begin_hunt(&mut self, now: u64) {
        self.review_at = self.restart_after.map_or(u64::MAX, |after| after + 5 * now);
    }

    /// Beams start narrow, so that a small board is not kept waiting, and grow with the work done.
    pub fn budget_for_beam(&self, now: u64) -> u64 {
        let after = self.restart_after.unwrap_or(u64::MAX);
        if self.restart == 0 { now.min(after) / 2 } else { after / 2 }
    }

    fn allowance(&self) -> Option<f64> {
        Some(self.restart_after? as f64 * (self.restart + 1) as f64)
    }
}
