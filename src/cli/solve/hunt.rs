//! `solve --checkpoint`: a hunt that goes on where it was left.

use std::path::Path;
use std::time::Instant;

use serde::{Deserialize, Serialize};

use crate::cli::checkpoint::{Checkpoint, Saved};
use crate::cli::output::warn;
use crate::engine::{Error, Hunt, Notes, Result, Runner, Setup};
use crate::link::{self, Link};

#[derive(Serialize, Deserialize)]
struct State {
    /// The start of the run.
    link: String,
    /// Spent by all runs so far.
    seconds: f64,
    #[serde(flatten)]
    hunt: Hunt,
}

impl Saved for State {
    const KEY: &str = "pegboard-hunt";
    const VERSION: u64 = 1;
    const FIRST_WITH_CHECKSUM: u64 = 1;
    const NOUN: &str = "hunt";

    fn check(&self, _: u64) -> Result<()> {
        let is_sound = (0.0..1e15).contains(&self.seconds);
        is_sound.then_some(()).ok_or_else(|| Error::new("it is damaged, as its time is no time"))
    }
}

pub struct SavedHunt {
    checkpoint: Checkpoint,
    earlier_seconds: f64,
    started: Instant,
}

impl SavedHunt {
    /// The run that the file holds, or else that of `link`. Unless the user `chose_seed`, the
    /// file's seed holds.
    pub fn open(
        path: &Path,
        link: Link,
        chose_seed: bool,
        notes: &mut Notes,
    ) -> Result<(Self, Runner)> {
        let (checkpoint, saved) = Checkpoint::open::<State>(path)?;
        let earlier_seconds = saved.as_ref().map_or(0.0, |it| it.seconds);
        let runner = match saved {
            Some(saved) => take_up(saved, link.setup, chose_seed, notes)
                .map_err(|it| it.within(path.display()))?,
            None => Runner::new(link.setup, link.moment.restart)?,
        };
        let mut hunt = Self { checkpoint, earlier_seconds, started: Instant::now() };
        hunt.checkpoint.save(&hunt.state_of(&runner))?;
        Ok((hunt, runner))
    }

    pub fn save_if_due(&mut self, runner: &Runner) {
        if self.checkpoint.is_due() {
            self.checkpoint.save_or_warn(&self.state_of(runner));
        }
    }

    /// Gives the seconds that earlier runs took.
    pub fn close(mut self, runner: &Runner) -> f64 {
        self.checkpoint.save_at_the_end(&self.state_of(runner));
        self.earlier_seconds
    }

    fn state_of(&self, runner: &Runner) -> State {
        let seconds = self.earlier_seconds + self.started.elapsed().as_secs_f64();
        State { link: Link::new(runner.setup().clone()).fragment(), seconds, hunt: runner.hunt() }
    }
}

fn take_up(mut saved: State, wanted: Setup, chose_seed: bool, notes: &mut Notes) -> Result<Runner> {
    let Link { setup, moment, .. } = link::open(&saved.link).strictly()?;
    let wanted = Setup { seed: if chose_seed { wanted.seed } else { setup.seed }, ..wanted };
    if Link::new(wanted).fragment() != Link::new(setup.clone()).fragment() {
        return Err(Error::new(format!("it belongs to another hunt: '{}'", saved.link)));
    }
    if moment.revision != setup.solver.revision {
        let note = format!(
            "The checkpoint comes from revision {} of {}. The hunt goes on with this release's restarts.",
            moment.revision, setup.solver.name
        );
        warn(&note);
        notes.push(note);
        saved.hunt.ahead.clear();
    }
    Runner::taking_up(setup, saved.hunt)
}
