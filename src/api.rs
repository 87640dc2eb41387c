//! The runner as other programs see it.

use crate::engine::deadline::Deadline;
use crate::engine::error::Error;
use crate::engine::frame::Frame;
use crate::engine::runner;
use crate::link::{self, Link};

/// The run that a link describes, as an iterator with a frame for each step.
///
/// It begins at the start of the restart that the link names. [`Iterator::nth`] and
/// [`Iterator::last`] build no frame for the steps that they pass over.
pub struct Runner(runner::Runner);

impl Runner {
    /// Takes a whole address or just its fragment, such as `#no-three?size=12&seed=7`.
    pub fn new(link: &str) -> Result<Self, Error> {
        let link = link::open(link).strictly()?;
        runner::Runner::new(link.setup, link.restart).map(Self)
    }

    /// The present moment, without taking a step.
    pub fn frame(&self) -> Frame {
        self.0.frame(None)
    }

    /// Goes back or forward to the moment after `total` steps, or to the run's end.
    pub fn go_to(&mut self, total: u64) -> Frame {
        self.0.seek(total, &mut Deadline::never());
        self.frame()
    }

    /// The fragment of a link to the present moment.
    pub fn link(&self) -> String {
        Link::to(&self.0).fragment()
    }
}

impl Iterator for Runner {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<Frame> {
        let target = self.0.total().saturating_add(skipped as u64).saturating_add(1);
        Some(self.go_to(target)).filter(|frame| frame.total == target)
    }

    fn last(mut self) -> Option<Frame> {
        self.0.ending().is_none().then(|| self.go_to(u64::MAX))
    }
}
