//! From the command's arguments and files to setups.

use std::io::Read;
use std::path::Path;

use itertools::{Either, Itertools};

use super::args::Source;
use super::output::{NO_LINK, warn};
use crate::engine::text::{LARGEST_FILE_BYTES, decode, too_large};
use crate::engine::words::{grouped, quoted};
use crate::engine::{Error, Hints, Notes, Position, Reading, Result, Setup, check_entry_count};
use crate::link::{self, Link, Opened};
use crate::puzzles::sat::Sat;
use crate::puzzles::{self};

/// Further keys and values, which come before `--size` and `--set`.
type Options<'a> = &'a [(&'a str, Option<String>)];

/// The one run that the arguments and the file describe.
pub struct Input {
    pub link: Link,
    pub notes: Notes,
    /// False where the link's seed is a fresh one.
    pub names_seed: bool,
}

/// All that they hold.
pub struct Positions {
    pub form: String,
    pub notes: Notes,
    pub count: usize,
    /// Whether an argument or the first link does.
    names_seed: bool,
    pub links: Box<dyn Iterator<Item = Result<Link>> + Send>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A link in the file goes on with its run, unless that has found a solution.
    Run,
    /// The same, and a bad position does not stop the rest.
    RunEach,
    /// A link in the file stands for what it has on screen.
    Check,
    /// A link stays as it is, since it tells who owns each piece.
    Hint,
}

impl Source {
    /// With the file's first position as what the user put there.
    pub fn run(&self, options: Options) -> Result<Input> {
        let Positions { mut notes, count, names_seed, mut links, .. } =
            self.positions(options, Purpose::Run)?;
        if count > 1 {
            let note = format!("the file holds {} positions; using the first", grouped(count));
            warn(&note);
            notes.push(note);
        }
        Ok(Input { link: links.next().expect("there is a position")?, notes, names_seed })
    }

    /// The notes, and each position of the file or why it cannot be read.
    pub fn each(
        &self,
        options: Options,
    ) -> Result<(Notes, impl Iterator<Item = Result<Setup>> + Send + use<>)> {
        let Positions { notes, links, .. } = self.positions(options, Purpose::RunEach)?;
        Ok((notes, links.map_ok(|link| link.setup)))
    }

    pub fn positions(&self, options: Options, purpose: Purpose) -> Result<Positions> {
        if !self.puzzle.contains(['#', '?', '%']) {
            puzzles::named(&self.puzzle)?;
        }
        // A formula may have spaces, which would end a link in a sentence.
        let unwrapped = link::link_in(&self.puzzle).filter(|_| !self.puzzle.contains(' '));
        let opened = link::open(unwrapped.as_ref().unwrap_or(&self.puzzle));
        let (pairs, mut notes) = (opened.pairs.clone(), Notes::default());
        notes.extend(opened.notes.iter().cloned());
        let changes = self.changes(options)?;
        let link = amended(opened.strictly()?, changes.clone())?;
        let names_seed = has_seed(&pairs) || has_seed(&changes);
        let Some(path) = &self.file else {
            notes.merge(formula_notes(&link));
            notes.iter().for_each(|note| warn(note));
            if purpose != Purpose::Check {
                return Ok(Positions::of_links(vec![Ok(link)], notes, names_seed));
            } else if link.moment.shown.is_none() && link.setup.given.is_blank() {
                return Err(Error::new("check needs a FILE, or a link that holds a position"));
            }
            return Ok(Positions::of_links(vec![as_meant(link, purpose)], notes, names_seed));
        };

        // What the puzzle's link spells out is an option too, as far as the file is concerned.
        let is_option = |key: &str| {
            ["solver", "preset", "seed"].contains(&key) || link.setup.settings.value(key).is_some()
        };
        let pairs = pairs.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let spelled = pairs.filter(|it| is_option(it.0) && changes.iter().all(|own| own.0 != it.0));
        let changes: Vec<_> = spelled.chain(changes.clone()).collect();
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        notes.iter().for_each(|note| warn(note));
        let read = self.read(path, &name, link.setup, &changes, purpose);
        let mut positions = read.map_err(|error| error.within(&name))?;
        positions.notes.splice(..0, notes.drain(..));
        positions.names_seed |= names_seed;
        Ok(positions)
    }

    fn changes<'a>(&'a self, options: Options<'a>) -> Result<Vec<(&'a str, &'a str)>> {
        let mut changes = Vec::new();
        changes.extend(options.iter().filter_map(|(key, value)| Some((*key, value.as_deref()?))));
        changes.extend(self.size.as_deref().map(|size| ("size", size)));
        for setting in &self.set {
            let not_a_pair =
                || Error::new(format!("--set takes KEY=VALUE, not {}", quoted(setting)));
            changes.push(setting.split_once('=').ok_or_else(not_a_pair)?);
        }
        Ok(changes)
    }

    fn read(
        &self,
        path: &Path,
        name: &str,
        setup: Setup,
        changes: &[(&str, &str)],
        purpose: Purpose,
    ) -> Result<Positions> {
        let warn_of = |notes: &[String]| notes.iter().for_each(|it| warn(&format!("{name}: {it}")));
        let keeps_faults = purpose == Purpose::RunEach;
        let text = decode(&bytes(path)?)?;
        let (addresses, skipped) = link::found_in(&text);
        check_entry_count(addresses.len())?;
        if !addresses.is_empty() {
            let (mut links, mut notes) = (Vec::new(), Notes::default());
            let mut names_seed = false;
            notes.quote(&skipped);
            for opened in addresses.iter().map(|address| link::open(address)) {
                notes.extend(opened.notes.iter().cloned());
                notes.merge(formula_notes(&opened.link));
                names_seed |= links.is_empty() && has_seed(&opened.pairs);
                let link = link_to(&setup, opened).and_then(|link| as_meant(link, purpose));
                let link = link.and_then(|before| {
                    let after = amended(before.clone(), changes.to_vec())?;
                    notes.extend(note_of_loss(&before.setup, &after.setup));
                    Ok(after)
                });
                links.push(if keeps_faults { link } else { Ok(link?) });
            }
            *notes = notes.drain(..).unique().collect();
            warn_of(&notes);
            return Ok(Positions::of_links(links, notes, names_seed));
        }
        if let Some(at) = text.lines().position(|line| line.ends_with(NO_LINK)) {
            return Err(Error::on_line(
                at + 1,
                format!("this is Pegboard's own output. {NO_LINK}"),
            ));
        }
        let size = setup.settings.size().filter(|_| changes.iter().any(|it| it.0 == "size"));
        let reading = setup.read(&text, Hints { size, origin: self.origin, keeps_faults })?;
        warn_of(&reading.notes);
        match (reading.assumed_origin, reading.assumed_size) {
            (Some(_), true) => warn("use --origin and --size to say otherwise"),
            (Some(_), false) => warn("use --origin to say otherwise"),
            (None, true) => warn("use --size to say otherwise"),
            (None, false) => {}
        }
        Ok(Positions::of_reading(reading, setup))
    }
}

impl Positions {
    fn of_links(links: Vec<Result<Link>>, notes: Notes, names_seed: bool) -> Self {
        Self {
            names_seed,
            form: "a link".into(),
            notes,
            count: links.len(),
            links: Box::new(links.into_iter()),
        }
    }

    fn of_reading(reading: Reading<Position>, setup: Setup) -> Self {
        let Reading { form, notes, entries, faults, .. } = reading;
        let count = entries.len() + faults.len();
        let in_order = faults.into_iter().merge_join_by((0..).zip(entries), |a, b| a.0 <= b.0);
        let links = in_order.map(move |item| match item {
            Either::Left((_, fault)) => Err(fault),
            Either::Right((_, entry)) => entry.put_into(&setup).map(Link::new),
        });
        Self { form, notes, count, names_seed: false, links: Box::new(links) }
    }
}

fn has_seed<Text: AsRef<str>>(pairs: &[(Text, Text)]) -> bool {
    pairs.iter().any(|(key, _)| key.as_ref() == "seed")
}

fn amended(mut link: Link, mut changes: Vec<(&str, &str)>) -> Result<Link> {
    // A solver and a preset each reset settings, and a position depends on them.
    changes.sort_by_key(|&(key, _)| match key {
        "solver" => 0,
        "preset" => 1,
        "size" => 2,
        "given" => 3,
        "choices" => 5,
        _ => 4,
    });
    for (key, value) in changes {
        let amended = Link::new(link.setup.amended(key, value)?);
        if amended.fragment() != Link::new(link.setup.clone()).fragment() {
            link = amended;
        }
    }
    Ok(link)
}

fn note_of_loss(before: &Setup, after: &Setup) -> Option<String> {
    let (theirs, ours) = before.settings.size().zip(after.settings.size())?;
    (theirs != ours && !before.given.is_blank() && before.given != after.given).then(|| {
        format!("The link's position is of size {theirs}, and not all of it stays at size {ours}.")
    })
}

fn link_to(setup: &Setup, opened: Opened) -> Result<Link> {
    let link = opened.strictly()?;
    match [&link.setup, setup].map(|setup| setup.puzzle.info.name) {
        [theirs, ours] if theirs == ours => Ok(link),
        [theirs, ours] => Err(Error::new(format!("this is a link to {theirs}, not to {ours}"))),
    }
}

fn as_meant(link: Link, purpose: Purpose) -> Result<Link> {
    let is_wanted = |shown| match purpose {
        Purpose::Check => true,
        Purpose::Hint => false,
        Purpose::Run | Purpose::RunEach => link.setup.check(shown).complete,
    };
    match link.moment.shown.as_ref().filter(|&shown| is_wanted(shown)) {
        Some(shown) if !link.setup.puzzle.info.shows_answers => {
            link.setup.amended("given", &shown.to_string()).map(Link::new)
        }
        _ => Ok(link),
    }
}

/// A formula is kept as it was typed, so a link to it has the same to say as its file.
fn formula_notes(link: &Link) -> Notes {
    let given = Some(&link.setup.given).filter(|_| super::competition::applies_to(&link.setup));
    let problem = given.and_then(|given| given.of::<Sat>().problem().ok());
    problem.map(|problem| problem.notes.clone()).unwrap_or_default()
}

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| Error::new(format!("cannot read it: {error}"));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(std::io::stdin())
    } else {
        let file = std::fs::File::open(path).map_err(unreadable)?;
        if file.metadata().is_ok_and(|about| about.len() > LARGEST_FILE_BYTES as u64) {
            return Err(too_large());
        }
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}
