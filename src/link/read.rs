//! Reads a link as far as it can be read, and names each part that cannot.

use super::hints::HintRule;
use super::plan::Plan;
use super::viewing::{Viewing, read_panel, read_speed};
use super::{
    LessonPlace, Link, Mode, Moment, PAGE_KEYS, RUN_KEYS, VERSION, contenders, escape, hidden,
};
use crate::engine::words::{quoted, unknown};
use crate::engine::{Error, LAST_STEP, Result, Setup, fresh_seed, whole_number};
use crate::puzzles;

pub struct Opened {
    /// Every good part of the link, with defaults for the rest.
    pub link: Link,
    pub problems: Vec<Error>,
    /// Things worth knowing that are no fault of the link.
    pub notes: Vec<String>,
    /// The keys and values that it spells out.
    pub pairs: Vec<(String, String)>,
}

impl Opened {
    /// The link, or what is wrong with it.
    pub fn strictly(self) -> Result<Link> {
        if self.problems.is_empty() {
            return Ok(self.link);
        }
        const MOST_NAMED: usize = 5;
        let named = self.problems.iter().take(MOST_NAMED).map(Error::to_string);
        let others = self.problems.len().checked_sub(MOST_NAMED).filter(|&others| others > 0);
        let problems: Vec<String> =
            named.chain(others.map(|it| format!("and {it} more"))).collect();
        Err(Error::new(problems.join("; ")).within("in the link"))
    }
}

/// Opens a whole address, or just its fragment.
pub fn open(address: &str) -> Opened {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
    let (name, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let mut reader = Reader::default();
    let puzzle = match puzzles::named(name) {
        Ok(puzzle) => {
            // Mail and chat programs escape it for HTML, some of them twice.
            reader.split(&query.replace("&amp;", "&").replace("&amp;", "&"));
            puzzle
        }
        Err(error) => {
            reader.problems.extend((!fragment.is_empty()).then_some(error));
            &puzzles::ALL[0]
        }
    };
    let defaults = Setup::new(puzzle, None, fresh_seed()).expect("defaults are valid");
    let mut setup = reader.setup(defaults);
    let mode = reader.mode(&mut setup);
    let lesson = reader.get("lesson").filter(|it| !it.is_empty()).map(|it| LessonPlace::read(&it));
    let hidden = reader.read("hide", hidden::read).unwrap_or_default();
    let (panel, speed) = (reader.read("panel", read_panel), reader.read("speed", read_speed));
    let viewing = Viewing { panel, speed };
    let link = Link { moment: reader.moment(&setup), setup, mode, lesson, hidden, viewing };
    let Reader { pairs, problems, notes } = reader;
    Opened { link, problems, notes, pairs }
}

#[derive(Default)]
struct Reader {
    pairs: Vec<(String, String)>,
    problems: Vec<Error>,
    notes: Vec<String>,
}

impl Reader {
    fn split(&mut self, query: &str) {
        const MOST_PARTS: usize = 100;
        let mut room = escape::MOST_UNPACKED_BYTES;
        let mut parts = query.split('&').filter(|part| !part.is_empty());
        for part in parts.by_ref().take(MOST_PARTS) {
            let pair = match part.split_once('=') {
                None => Err(Error::new(format!("{} has no value; is it cut off?", quoted(part)))),
                Some((key, _)) if self.get(key).is_some() => {
                    Err(Error::new(format!("{} appears twice", quoted(key))))
                }
                Some((key, value)) => escape::unpack(value, &mut room)
                    .map(|value| (key.to_owned(), value))
                    .map_err(|error| error.within(quoted(key))),
            };
            let pair = self.keep(pair);
            self.pairs.extend(pair);
        }
        if self.pairs.last().is_some_and(|(key, value)| key == "given" && value.is_empty()) {
            let note = "This link ends at \"given=\", so it holds no position; is it cut off?";
            self.notes.push(note.into());
        }
        if parts.next().is_some() {
            self.problems.push(Error::new(format!("it has more than {MOST_PARTS} parts")));
        }
        if let Some(version) = self.number("v", u64::MAX).filter(|&version| version != VERSION) {
            self.problems.push(Error::new(format!(
                "v={version} is not a link format that this release knows; it reads v={VERSION}"
            )));
        }
    }

    fn setup(&mut self, mut setup: Setup) -> Setup {
        if let Some(solver) = self.get("solver") {
            setup = self.keep(setup.with_solver(&solver)).unwrap_or(setup);
        }
        if let Some(preset) = self.get("preset") {
            self.keep(setup.apply_preset(&preset));
        }
        setup.seed = self.number("seed", u64::MAX).unwrap_or(setup.seed);
        for (key, value) in self.pairs.clone() {
            let is_key = |name: &str| name == key;
            let mut others = setup.puzzle.info.solvers.iter().flat_map(|solver| solver.settings);
            if setup.settings.value(&key).is_some() {
                self.keep(setup.set(&key, &value));
            } else if !RUN_KEYS.into_iter().chain(PAGE_KEYS).any(is_key)
                && !others.any(|other| is_key(other.name))
            {
                // The settings of the other solvers pass, so that `solver=` can be edited by hand.
                let known: Vec<&str> =
                    setup.settings.declared().map(|it| it.name).chain(RUN_KEYS).collect();
                self.problems.push(unknown("setting", &key, &known));
            }
        }
        self.read("given", |given| setup.set_given(given));
        self.read("choices", |choices| setup.set_choices(choices));
        setup
    }

    /// Without `mode`, `trials` means an experiment and `vs` alone a race.
    fn mode(&mut self, setup: &mut Setup) -> Mode {
        let implied = self.get("trials").map(|_| "experiment").or(self.get("vs").map(|_| "race"));
        let implied = implied.and_then(|name| Mode::named(name).ok());
        let mut mode = self.read("mode", Mode::named).or(implied).unwrap_or_default();
        if let (Some(rule), Mode::Challenge { hints }) =
            (self.read("hints", HintRule::read), &mut mode)
        {
            *hints = rule;
        }

        let vs = self.get("vs").unwrap_or_default();
        self.notes.extend(contenders::revision_notes(setup, &vs));
        let vs = self.promote_first_contender(setup, &vs).unwrap_or(vs);
        let contenders = self.read("vs", |_| {
            let all = contenders::all(setup, &vs)?;
            contenders::check_number(all.len(), mode.most_contenders(), "a race").map(|()| all)
        });
        let contenders = contenders.unwrap_or_else(|| vec![setup.clone()]);
        let plan = self.read("trials", |text| Plan::read(&contenders, text));
        mode.with(contenders, plan.as_ref())
    }

    /// `vs=a,b` with no `solver` means a against b. Gives what is then left of `vs`.
    fn promote_first_contender(&self, setup: &mut Setup, vs: &str) -> Option<String> {
        let named = contenders::named(vs).ok().filter(|named| named.len() > 1)?;
        let describes_a_solver = ["solver", "preset"].into_iter();
        let mut keys = describes_a_solver.chain(setup.solver.settings.iter().map(|it| it.name));
        if keys.any(|key| self.get(key).is_some()) {
            return None;
        }
        let all: Vec<_> = named.iter().map(|it| it.on(setup).ok()).collect::<Option<_>>()?;
        *setup = all[0].clone();
        Some(contenders::spelled(&all[1..]))
    }

    fn moment(&mut self, setup: &Setup) -> Moment {
        let shown = self.read("shown", |shown| setup.parse(shown));
        if shown.is_some() && self.get("rev").is_none() && self.problems.is_empty() {
            let last = self.pairs.last().map_or("", |(key, _)| key);
            self.problems
                .push(Error::new(format!("it is cut off after {last}, as rev is missing")));
        }
        let restart = self.number("restart", LAST_STEP / 2).unwrap_or(0);
        let step = self.number("step", LAST_STEP).unwrap_or(0);
        let (name, current) = (setup.solver.name, setup.solver.revision);
        let revision = self.number("rev", LAST_STEP).unwrap_or(current);
        if revision != current {
            self.notes.push(format!(
                "This link comes from revision {revision} of {name}, and this release has revision \
                 {current}. The stored position is shown, but the run will differ."
            ));
        }
        Moment { shown, restart, step, revision }
    }

    /// The value of a key, if it is there and sound.
    fn read<T>(&mut self, key: &str, read: impl FnOnce(&str) -> Result<T>) -> Option<T> {
        let text = self.get(key)?;
        self.keep(read(&text).map_err(|error| error.within(key)))
    }

    fn get(&self, key: &str) -> Option<String> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone())
    }

    fn number(&mut self, key: &str, largest: u64) -> Option<u64> {
        let text = self.get(key)?;
        self.keep(whole_number(key, &text, largest))
    }

    fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.problems.push(error)).ok()
    }
}
