//! Who takes part in a race or an experiment. The link's own solver is the first contender, and
//! the key `vs` lists the others: `vs=network,network:symmetry=none:sweeps=100`.

use itertools::Itertools;

use crate::engine::words::{grouped, pick, quoted};
use crate::engine::{Error, Preset, Result, Setup};

pub const MOST_IN_A_RACE: usize = 4;
pub const MOST_IN_AN_EXPERIMENT: usize = 12;

/// The parts of `vs` and `trials`. Any of the three marks divides them, as people mix them up.
pub(super) fn parts(text: &str) -> Result<impl Iterator<Item = &str>> {
    const LONGEST: usize = 10_000;
    if text.len() > LONGEST {
        return Err(Error::new(format!(
            "it is longer than the limit of {} bytes",
            grouped(LONGEST)
        )));
    }
    Ok(text.split([',', ';', ':']).map(str::trim).filter(|part| !part.is_empty()))
}

/// A contender as it was typed.
pub struct NamedContender<'a> {
    pub solver: &'a str,
    pub values: Vec<(&'a str, &'a str)>,
}

pub fn named(text: &str) -> Result<Vec<NamedContender<'_>>> {
    let mut named: Vec<NamedContender> = Vec::new();
    for part in parts(text)? {
        match (part.split_once('='), named.last_mut()) {
            (None, _) => named.push(NamedContender { solver: part, values: Vec::new() }),
            (Some((key, _)), Some(last)) if last.get(key.trim()).is_some() => {
                return Err(Error::new(format!("{} appears twice", quoted(key))));
            }
            (Some((key, value)), Some(last)) => last.values.push((key.trim(), value.trim())),
            (Some(_), None) => {
                return Err(Error::new(format!("a solver must come before {}", quoted(part))));
            }
        }
        check_number(named.len(), MOST_IN_AN_EXPERIMENT, "an experiment")?;
    }
    Ok(named)
}

pub fn check_number(contenders: usize, most: usize, contest: &str) -> Result<()> {
    if contenders > most {
        return Err(Error::new(format!("{contest} takes at most {most} contenders")));
    }
    Ok(())
}

impl NamedContender<'_> {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
    }

    /// This solver, from its defaults, on the puzzle, position and seed of `host`.
    pub fn on(&self, host: &Setup) -> Result<Setup> {
        self.adjust(host.with_solver(self.solver)?)
    }

    /// Puts its own settings over those of a setup with its solver.
    pub fn adjust(&self, mut setup: Setup) -> Result<Setup> {
        let solver = setup.solver;
        let mut apply = || {
            self.get("preset").map(|preset| setup.apply_preset(preset)).transpose()?;
            for &(key, value) in self.values.iter().filter(|it| !matches!(it.0, "preset" | "rev")) {
                if key == "seed" || setup.puzzle.info.settings.iter().any(|it| it.name == key) {
                    return Err(Error::new(format!("all contenders have the same {key}")));
                }
                pick("setting", key, solver.settings, |setting| setting.name)?;
                setup.set(key, value)?;
            }
            Ok(())
        };
        apply().map_err(|error| error.within(solver.name))?;
        Ok(setup)
    }
}

/// `host`, then the contenders of `vs`.
pub fn all(host: &Setup, vs: &str) -> Result<Vec<Setup>> {
    let named = named(vs)?;
    check_number(1 + named.len(), MOST_IN_AN_EXPERIMENT, "an experiment")?;
    let others = named.iter().map(|contender| contender.on(host));
    std::iter::once(Ok(host.clone())).chain(others).collect()
}

/// The value of `vs`, with every setting spelled out, as in the rest of a link.
pub fn spelled(others: &[Setup]) -> String {
    let spell = |Setup { solver, settings, .. }: &Setup| {
        let own = settings.iter().filter(|(setting, _)| solver.settings.contains(setting));
        let values = own.map(|(setting, value)| format!(":{}={value}", setting.name));
        format!("{}{}:rev={}", solver.name, values.collect::<String>(), solver.revision)
    };
    others.iter().map(spell).join(",")
}

/// The first solver that takes this size and is not yet in; or else the first contender again.
pub fn newcomer(contenders: &[Setup]) -> Setup {
    let host = &contenders[0];
    let is_in = |name| contenders.iter().any(|setup| setup.solver.name == name);
    let mut solvers = host.puzzle.info.solvers.iter();
    let fresh = solvers.find(|solver| solver.takes(&host.settings) && !is_in(solver.name));
    fresh.and_then(|solver| host.with_solver(solver.name).ok()).unwrap_or_else(|| host.clone())
}

/// A note for each contender that the link took from another revision of its solver.
pub fn revision_notes(host: &Setup, vs: &str) -> Vec<String> {
    let note = |contender: &NamedContender| {
        let solver = host.with_solver(contender.solver).ok()?.solver;
        let theirs: u64 = contender.get("rev")?.parse().ok()?;
        (theirs != solver.revision).then(|| {
            format!(
                "This link comes from revision {theirs} of {}, and this release has revision {}. \
                 Its runs will differ.",
                solver.name, solver.revision
            )
        })
    };
    named(vs).unwrap_or_default().iter().filter_map(note).collect()
}

/// Short names that tell contenders apart: the solver, and whatever is neither its default nor
/// common to all, as in `network:sweeps=50`. The setting `varied` is left out.
pub fn labels(contenders: &[Setup], varied: Option<&str>) -> Vec<String> {
    names(contenders, varied, &|setup, own| {
        setup.solver.name.to_owned() + &own.iter().map(|it| format!(":{}", it.spelled)).join("")
    })
}

/// The same in the page's words: `Neural network (Sweep limit: 50)`.
pub fn titles(contenders: &[Setup], varied: Option<&str>) -> Vec<String> {
    // Where all are presets of one solver, its name tells nothing.
    let is_preset =
        |it| matches!(&departures(it, varied)[..], [one] if one.spelled.starts_with("preset="));
    let are_presets =
        contenders.iter().map(|it| it.solver.name).all_equal() && contenders.iter().all(is_preset);
    names(contenders, varied, &|setup, own| match own {
        [] => setup.solver.title.into(),
        [preset] if are_presets && contenders.len() > 1 => preset.words.clone(),
        _ => format!("{} ({})", setup.solver.title, own.iter().map(|it| &it.words).join(", ")),
    })
}

fn names(
    contenders: &[Setup],
    varied: Option<&str>,
    write: &dyn Fn(&Setup, &[&Departure]) -> String,
) -> Vec<String> {
    let departures: Vec<_> = contenders.iter().map(|setup| departures(setup, varied)).collect();
    let is_common = |part: &Departure| {
        let has_it = |theirs: &Vec<Departure>| theirs.iter().any(|it| it.spelled == part.spelled);
        contenders.len() > 1 && departures.iter().all(has_it)
    };
    let name = |(setup, parts): (&Setup, &Vec<Departure>)| {
        write(setup, &parts.iter().filter(|part| !is_common(part)).collect_vec())
    };
    let names: Vec<String> = contenders.iter().zip(&departures).map(name).collect();
    let numbered = |(index, name): (usize, &String)| {
        let earlier = names[..index].iter().filter(|&it| it == name).count();
        if earlier == 0 { name.clone() } else { format!("{name} ({})", earlier + 1) }
    };
    names.iter().enumerate().map(numbered).collect()
}

/// A preset, or a setting that is not at its default.
struct Departure {
    /// `KEY=VALUE`
    spelled: String,
    words: String,
}

/// The fewest that lead from a solver's defaults to these settings.
fn departures(setup: &Setup, varied: Option<&str>) -> Vec<Departure> {
    let by_way_of = |preset: Option<&Preset>| -> Vec<Departure> {
        let values = preset.map_or(&[][..], |preset| preset.values);
        let settings = setup.solver.settings.iter().filter(|it| Some(it.name) != varied);
        let changed = settings.filter_map(|setting| {
            let set = values.iter().find(|(name, _)| *name == setting.name);
            let value = setup.settings.spelling(setting.name)?;
            (value != set.map_or(setting.default.to_string(), |it| it.1.into())).then(|| {
                Departure {
                    spelled: format!("{}={value}", setting.name),
                    words: format!("{}: {value}", setting.label),
                }
            })
        });
        let preset = preset
            .map(|it| Departure { spelled: format!("preset={}", it.name), words: it.title.into() });
        preset.into_iter().chain(changed).collect()
    };
    let ways = [None].into_iter().chain(setup.solver.presets.iter().map(Some));
    ways.map(by_way_of).min_by_key(Vec::len).unwrap_or_default()
}
