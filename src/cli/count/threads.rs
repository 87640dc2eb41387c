//! Runs the parts of a count on some threads, a slice of time each in turn.

use std::collections::VecDeque;
use std::sync::{Mutex, mpsc};

use super::state::PartState;
use crate::cli::output::milliseconds;
use crate::engine::{AnyCounter, Deadline, Position, Result};

const SLICE_MILLISECONDS: f64 = 50.0;
/// A part that has begun holds tables, so only this many wait for their next slice. The others
/// begin as those end.
const MOST_RESTING: usize = 8;

/// Each under its number.
pub type Parts = VecDeque<(usize, Box<dyn AnyCounter>)>;

/// What came of one slice of time.
pub struct Slice {
    pub part: usize,
    pub state: PartState,
    /// The solutions since the part's last slice, where they are kept.
    pub found: Vec<Position>,
}

/// Goes on until every part is done, or `go_on` refuses after a slice.
pub fn run(
    parts: Parts,
    threads: usize,
    keeps_solutions: bool,
    go_on: impl Fn() -> bool + Sync,
    hear: impl FnMut(Slice) -> Result<()>,
) -> Result<()> {
    let threads = threads.min(parts.len());
    let queue = Mutex::new(parts);
    let waiting = || queue.lock().expect("no thread panics with the queue in hand");
    let (next, go_on) = (|| waiting().pop_front(), &go_on);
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
                    if report.send(Slice { part, state, found }).is_err() || !go_on() {
                        break;
                    }
                    if !done {
                        let mut waiting = waiting();
                        let place = waiting.len().min(MOST_RESTING);
                        waiting.insert(place, (part, counter));
                    }
                }
            });
        }
        reports.into_iter().try_for_each(hear)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Error;
    use crate::testing::start;

    #[test]
    fn however_many_parts_there_are_few_are_under_way() {
        let endless = start("#sudoku").setup().clone();
        let parts = (0..100).map(|part| (part, endless.counter().unwrap()));
        let mut heard = Vec::new();
        let hear = |slice: Slice| {
            heard.push(slice.part);
            if heard.len() == MOST_RESTING + 2 { Err(Error::new("enough")) } else { Ok(()) }
        };
        run(parts.collect(), 1, false, || true, hear).unwrap_err();
        assert_eq!(heard, [0, 1, 2, 3, 4, 5, 6, 7, 8, 0]);
    }
}
