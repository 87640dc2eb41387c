//! Runs the parts of a count on some threads, a slice of time each in turn.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::{Mutex, mpsc};

use super::checkpoint::PartState;
use crate::cli::output::milliseconds;
use crate::engine::counter::Counter;
use crate::engine::deadline::Deadline;
use crate::engine::error::Result;

const SLICE_MILLISECONDS: f64 = 50.0;

pub struct Report {
    pub part: usize,
    pub state: PartState,
    /// The solutions since the part's last report, where they are kept.
    pub found: Vec<String>,
}

/// Goes on until every part is done, or `hear` breaks off.
pub fn run(
    parts: VecDeque<(usize, Box<dyn Counter>)>,
    threads: usize,
    keeps_solutions: bool,
    mut hear: impl FnMut(Report) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let threads = threads.min(parts.len());
    let queue = Mutex::new(parts);
    let waiting = || queue.lock().expect("no thread panics with the queue in hand");
    let next = || waiting().pop_front();
    std::thread::scope(|scope| {
        // The channel holds little, so a slow reader of the list holds the count back.
        let (report, reports) = mpsc::sync_channel(threads);
        for report in vec![report; threads] {
            scope.spawn(move || {
                while let Some((part, mut counter)) = next() {
                    let mut deadline = Deadline::after(SLICE_MILLISECONDS, milliseconds);
                    let (found, done) = counter.run_until(&mut deadline, keeps_solutions);
                    let state =
                        PartState { done, tally: counter.tally(), bookmark: counter.bookmark() };
                    if report.send(Report { part, state, found }).is_err() {
                        break;
                    }
                    waiting().extend((!done).then_some((part, counter)));
                }
            });
        }
        for report in reports {
            if hear(report)?.is_break() {
                break;
            }
        }
        Ok(())
    })
}
