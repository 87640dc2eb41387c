//! Every solver, at the ends of its settings' ranges and on positions that make little sense.

mod ladder;
mod steering;
mod trees;

use itertools::Itertools;

use crate::engine::{Deadline, Kind, LAST_STEP, Outcome, Random, Runner, SettingInfo, Setup};
use crate::link::{self, Link};

/// The defaults of each solver of each puzzle.
fn setups() -> impl Iterator<Item = Setup> {
    super::ALL.iter().flat_map(|puzzle| {
        let solvers = puzzle.info.solvers.iter();
        solvers.map(move |solver| Setup::new(puzzle, Some(solver.name), 1).unwrap())
    })
}

/// The least and the greatest value, and every word.
fn ends(setting: &SettingInfo, setup: &Setup) -> Vec<String> {
    match (setting.kind, setup.solver.largest_size.filter(|_| setting.name == "size")) {
        (Kind::Whole { min, .. }, Some(largest)) => vec![min.to_string(), largest.to_string()],
        (Kind::Whole { min, max }, None) => vec![min.to_string(), max.to_string()],
        (Kind::WholeOr { min, max, word }, _) => {
            vec![min.to_string(), max.to_string(), word.into()]
        }
        (Kind::Real { min, max }, _) => vec![min.to_string(), max.to_string()],
        (Kind::Choice { options }, _) => options.iter().map(|&option| option.into()).collect(),
        (Kind::Flag, _) => vec!["false".into(), "true".into()],
        (Kind::Text | Kind::Hidden, _) => Vec::new(),
    }
}

/// Takes some steps, unless the setup is refused. What they show must make a link that opens.
fn tried(setup: &Setup, restart: u64, steps: u64) -> Option<Runner> {
    // The test runner shows this where a step panics.
    println!("{}&restart={restart} for {steps} steps", Link::new(setup.clone()).fragment());
    let mut runner = Runner::new(setup.clone(), restart).ok()?;
    for target in [0, 1, steps] {
        runner.seek(target, &mut Deadline::never());
        assert!(!runner.frame(Some([0.0, 0.0])).sentence.is_empty());
    }
    let shown = link::open(&Link::to(&runner).fragment()).strictly().unwrap().moment.shown.unwrap();
    setup.check(&shown);
    Some(runner)
}

#[test]
fn each_setting_runs_at_both_ends_of_its_range() {
    let mut refused = Vec::new();
    for defaults in setups() {
        for setting in defaults.settings.declared() {
            for value in ends(setting, &defaults) {
                let mut setup = defaults.clone();
                setup.set(setting.name, &value).unwrap();
                if tried(&setup, 0, 100).is_none() {
                    refused.push(format!("{}:{}={value}", setup.solver.name, setting.name));
                }
            }
        }
    }
    // Each of these is at odds with the default of another setting.
    assert_eq!(
        refused.iter().sorted().dedup().join(" "),
        "hjsw:product=1000 hjsw:size=2 network:off-below=1000 network:on-above=-1000 \
         network:start-max=-1000 network:start-min=1000 network:u-max=-1000 network:u-min=1000 \
         twin-ga:population=2"
    );
}

/// Each run starts from whatever the one before left on the board, or seeks another solution.
#[test]
fn odd_settings_together_run_from_odd_positions() {
    let (mut random, mut runs) = (Random::new(1, 0), 0);
    for defaults in setups() {
        let mut setup = defaults.clone();
        for _ in 0..40 {
            if random.below(4) == 0 {
                setup = Setup { seed: random.bits(), ..defaults.clone() };
                // Small boards have the most special cases, and some puzzles refuse these sizes.
                let _ = setup.set("size", &(1 + random.below(9)).to_string());
            }
            let mut odd = setup.clone();
            for setting in setup.settings.declared().filter(|setting| setting.name != "size") {
                let ends = ends(setting, &odd);
                if let Some(value) = ends.get(random.below(3 * ends.len())) {
                    odd.set(setting.name, value).unwrap();
                }
            }
            let restart = [0, 0, 1, LAST_STEP / 2 - 1000][random.below(4)];
            let Some(runner) = tried(&odd, restart, 1 << random.below(10)) else { continue };
            runs += 1;
            if runner.ending().is_some_and(|ending| ending.outcome == Outcome::Solved) {
                setup = setup.for_another_solution(&runner.position()).unwrap();
            } else {
                setup.set_given(&runner.position().to_string()).unwrap();
            }
        }
    }
    assert!(runs > 30 * setups().count(), "only {runs} were not refused");
}

#[test]
fn the_manual_s_example_of_a_puzzle_works() {
    let manual = std::fs::read_to_string("docs/adding-a-puzzle.md").unwrap();
    assert!(manual.contains(include_str!("example.rs")), "the manual has other code");
    let blank = Setup::new(Box::leak(super::example::puzzle().into()), None, 1).unwrap();
    let verdict = |given| {
        let mut runner = Runner::new(blank.amended("given", given).unwrap(), 0).unwrap();
        runner.seek(u64::MAX, &mut Deadline::never());
        runner.ending().unwrap().verdict.clone()
    };
    assert_eq!(verdict(""), "Solved: 16 of 16 kings, 0 touching.");
    assert!(verdict("(1:1,2:2)").starts_with("Finished"));
}
