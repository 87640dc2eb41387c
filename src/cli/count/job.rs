//! A count under way, which keeps its state, its list and its checkpoint in step.

use std::time::Instant;

use super::list::List;
use super::state::{PartState, State, damaged};
use super::threads::{Parts, Slice};
use super::{Count, NO_SYMMETRIES};
use crate::cli::checkpoint::Checkpoint;
use crate::cli::output::{reader_has_left, warn};
use crate::engine::{Error, Part, Position, Result, SettingInfo, Setup};
use crate::link::Link;

/// A checkpoint fixes the parts, so it gets enough of them to be resumed on a larger machine.
const FEWEST_SAVED_PARTS: u64 = 8;

pub struct Job<'a> {
    pub state: State,
    pub checkpoint: Option<Checkpoint>,
    list: Option<List<'a>>,
    /// For each part, the solutions that wait to be listed.
    held: Vec<Vec<Position>>,
    started: Instant,
    earlier_seconds: f64,
}

impl<'a> Job<'a> {
    /// The job, fresh or saved, and a counter for each part that is not yet done. Whatever is
    /// wrong with the arguments or the files shows here.
    pub fn begin(setup: &'a Setup, arguments: &Count) -> Result<(Self, Parts)> {
        let list = arguments.list.as_ref().map(|format| List::new(setup, format.as_deref()));
        let mut list = list.transpose()?;
        let started = Instant::now();
        let first = setup.counter()?;
        let has_symmetries = first.tally().symmetries.is_some();
        let threads = match arguments.checkpoint {
            Some(_) => arguments.threads.wanted().max(FEWEST_SAVED_PARTS),
            None => arguments.threads.to_run(),
        };
        let fresh = PartState { tally: first.tally(), ..PartState::default() };
        let mut state = State {
            link: subject(setup),
            shard: format!("{}/{}", arguments.shard.shard + 1, arguments.shard.shards),
            seconds: 0.0,
            parts: vec![fresh; threads as usize],
            list: None,
        };
        let path =
            arguments.checkpoint.as_ref().filter(|_| has_symmetries || !arguments.by_symmetry);
        let mut checkpoint = path.map(|path| state.take_up(path)).transpose()?;
        if arguments.by_symmetry && state.tally().symmetries.is_none() {
            return Err(Error::new(NO_SYMMETRIES));
        }

        let (threads, mut parts, mut first) = (state.parts.len() as u64, Parts::new(), Some(first));
        for (thread, part) in state.parts.iter().enumerate().filter(|(_, part)| !part.done) {
            let mut counter = first.take().map_or_else(|| setup.counter(), Ok)?;
            counter.keep_part(Part { thread: thread as u64, threads, ..arguments.shard });
            if let (Some(bookmark), Some(path)) = (&part.bookmark, path) {
                let resumed = counter.resume(bookmark, part.tally.clone());
                resumed.ok_or_else(|| damaged().within(path.display()))?;
            }
            parts.push_back((thread, counter));
        }

        match (&mut list, &arguments.output) {
            (Some(list), Some(output)) => list.send_to(output, &mut state)?,
            _ if state.list.is_some() && !state.is_done() => {
                return Err(Error::new(
                    "the checkpoint keeps a list; give --list and --output again",
                ));
            }
            (Some(_), None) if checkpoint.is_some() => warn(
                "this lists only what this run finds, and a kill can repeat or lose some; \
                 add --output FILE to have each solution exactly once",
            ),
            _ => {}
        }
        checkpoint.iter_mut().try_for_each(|checkpoint| checkpoint.save(&state))?;
        let (held, earlier_seconds) = (vec![Vec::new(); state.parts.len()], state.seconds);
        Ok((Self { state, checkpoint, list, held, started, earlier_seconds }, parts))
    }

    pub fn record(&mut self, Slice { part, state, found }: Slice) -> Result<()> {
        self.held[part].extend(found);
        // After a kill, a part with no bookmark starts again, and would list its finds again.
        let may_start_again = self.checkpoint.is_some() && state.bookmark.is_none() && !state.done;
        let is_listing = !self.held[part].is_empty() && !may_start_again;
        if let Some(list) = self.list.as_mut().filter(|_| is_listing) {
            list.add(&std::mem::take(&mut self.held[part]), &mut self.state)?;
        }
        if reader_has_left() {
            return Ok(());
        }
        self.state.parts[part] = state;
        self.state.seconds = self.earlier_seconds + self.started.elapsed().as_secs_f64();
        if let Some(checkpoint) = self.checkpoint.as_mut().filter(|it| is_listing || it.is_due()) {
            checkpoint.save_or_warn(&self.state);
        }
        Ok(())
    }
}

/// A link to what is counted. It leaves out the seed and the solver's defaults, which shape no
/// count, so that it stays the same when they change.
fn subject(setup: &Setup) -> String {
    let is_default = |key: &str| {
        let has_default = |it: &SettingInfo| it.name == key && setup.settings.is_default(it);
        setup.solver.settings.iter().any(has_default)
    };
    let matters = |pair: &&str| {
        let key = pair.split('=').next().unwrap_or(pair);
        !["seed", "rev", "v"].contains(&key) && !is_default(key)
    };
    Link::new(setup.clone()).fragment().split('&').filter(matters).collect::<Vec<_>>().join("&")
}
