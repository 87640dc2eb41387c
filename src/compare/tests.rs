//! The reference values come from SciPy and NumPy, or from listing every permutation.

use std::cell::Cell;

use proptest::prelude::*;

use super::export::csv_field;
use super::statistics::{RankTest, holm, quantile, wilson};
use super::trial::TrialOutcome;
use super::*;
use crate::engine::{Deadline, Outcome, Setup};
use crate::link::plan::Plan;
use crate::link::{self, contenders};
use crate::testing::{finish, seeded, start};

const FAILED: f64 = f64::INFINITY;

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Gains a quarter of a millisecond each time that it is read.
fn steady_clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 0.25)
}

fn contenders_of(fragment: &str) -> Vec<Setup> {
    let link = link::open(fragment).strictly().unwrap();
    contenders::all(&link.setup, &link.mode.vs()).unwrap()
}

fn experiment(fragment: &str) -> Experiment {
    let all = contenders_of(fragment);
    Experiment::new(&all, Plan::read(&all, &link::open(fragment).link.mode.trials()).unwrap())
        .unwrap()
}

/// Two unlike solvers, whose 20 trials each are made up: an outcome, and the seconds of trial n.
fn made_up(runs: [fn(f64) -> (TrialOutcome, f64); 2]) -> Experiment {
    let mut experiment = experiment("#queens?solver=cdcl&vs=backtrack&trials=20");
    for index in 0..experiment.total() {
        let (outcome, seconds) = runs[index % 2]((index / 2) as f64);
        experiment.record(index, TrialResult { outcome, steps: 1, seconds, score: None });
    }
    experiment
}

#[test]
fn wilson_intervals_match_the_reference() {
    for (solved, trials, expected) in [
        (0, 25, [0.0, 0.1331922509]),
        (8, 25, [0.1720519031, 0.5158973073]),
        (81, 263, [0.2552885199, 0.3662095770]),
        (10, 10, [0.7224672001, 1.0]),
    ] {
        wilson(solved, trials).into_iter().zip(expected).for_each(|(a, b)| assert_close(a, b));
    }
}

#[test]
fn quartiles_match_the_reference_and_never_pass_over_failures() {
    let quartiles = |sorted: &[f64]| [0.25, 0.5, 0.75].map(|share| quantile(sorted, share));
    assert_eq!(quartiles(&[1.0, 3.0, 4.0, 10.0, 20.0, 21.0]), [3.25, 7.0, 17.5].map(Some));
    assert_eq!(quartiles(&[1.0, 3.0, 4.0, FAILED, FAILED]), [Some(3.0), Some(4.0), None]);
    assert_eq!(quartiles(&[]), [None; 3]);
}

#[test]
fn the_rank_test_matches_the_reference() {
    let few = RankTest::new(
        &[3.0, 5.0, 8.0, 9.0, 12.0, FAILED, FAILED],
        &[7.0, 14.0, 20.0, FAILED, FAILED, FAILED, FAILED, FAILED],
    );
    let many = RankTest::new(
        &[1.0, 2.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0],
        &[8.0, 9.0, 9.0, 11.0, 12.0, 13.0, 14.0, 15.0, 20.0, FAILED],
    );
    assert_eq!([few.u, many.u], [14.0, 2.5]);
    assert_close(few.normal_p(), 0.0995927109);
    assert_close(few.p(), 0.0982128982);
    assert_close(many.p(), 0.000369575627);
    let untied = RankTest::new(&[1.0, 2.0, 3.0, 5.0, 8.0], &[4.0, 6.0, 7.0, 9.0, 10.0, 11.0]);
    assert_close(untied.p(), 0.0519480519);
}

#[test]
fn four_successes_against_none_are_chance_as_in_fishers_test() {
    let test = RankTest::new(&[&[1.0, 2.0, 3.0, 4.0], &[FAILED; 21][..]].concat(), &[FAILED; 25]);
    assert!(test.normal_p() < 0.05);
    assert_close(test.p(), 0.1098567086);
}

#[test]
fn holm_raises_each_p_by_its_place() {
    let corrected = holm(&[0.01, 0.04, 0.03, 0.005]);
    corrected.into_iter().zip([0.03, 0.06, 0.06, 0.02]).for_each(|(a, b)| assert_close(a, b));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn u_counts_pairs_and_p_ignores_the_order_of_the_samples(
        samples in prop::array::uniform2(prop::collection::vec(0u8..9, 1..20)),
    ) {
        let work = |value| if value > 5 { FAILED } else { f64::from(value) };
        let [a, b] = samples.map(|sample| sample.into_iter().map(work).collect::<Vec<_>>());
        let wins = |x: &f64| b.iter().map(|y| f64::from(x > y) + f64::from(x == y) / 2.0).sum::<f64>();
        let test = RankTest::new(&a, &b);
        prop_assert_eq!(test.u, a.iter().map(wins).sum::<f64>());
        prop_assert!((test.p() - RankTest::new(&b, &a).p()).abs() < 1e-9);
        prop_assert!(test.p() > 0.0 && test.p() <= 1.0);
    }
}

#[test]
fn steps_are_compared_only_where_they_mean_the_same() {
    for (fragment, unit) in [
        ("#sudoku?solver=simple-ga&vs=twin-ga", "evaluations"),
        ("#nine-dots?solver=evolve&vs=blind", "evaluations"),
        ("#no-three?solver=method-a&vs=heat-guided", "draws"),
        ("#no-three?solver=network&vs=network:preset=published", "steps"),
        ("#queens?solver=backtrack&vs=min-conflicts", "seconds"),
        ("#queens?solver=cdcl&vs=dpll", "seconds"),
        ("#sudoku?solver=simple-ga&vs=twin-ga,cdcl", "seconds"),
    ] {
        assert_eq!(experiment(fragment).report().unit, unit, "{fragment}");
    }
}

#[test]
fn a_clear_difference_names_the_better_and_a_small_one_nobody() {
    let clear =
        made_up([|n| (TrialOutcome::Solved, n + 30.0), |n| (TrialOutcome::Solved, n + 1.0)])
            .report();
    assert_eq!(
        clear.comparisons[0].sentence,
        "backtrack does better than cdcl, by more than chance (p < 0.001)."
    );
    let close = made_up([|n| (TrialOutcome::Solved, n + 1.5), |n| (TrialOutcome::Solved, n + 1.0)])
        .report();
    assert!(close.comparisons[0].sentence.contains("no more than chance"));
    assert_eq!([clear.comparisons[0].better, close.comparisons[0].better], [Some(1), None]);
}

#[test]
fn a_solver_that_the_step_limit_stopped_early_does_not_lose_on_time() {
    let cut =
        made_up([|n| (TrialOutcome::Solved, n + 2.0), |_| (TrialOutcome::Limit, 1.0)]).report();
    assert_eq!(cut.comparisons[0].better, None);
    assert!(cut.comparisons[0].sentence.contains("within 1.00 s"));
    let gave_up =
        made_up([|n| (TrialOutcome::Solved, n + 2.0), |_| (TrialOutcome::Stopped, 1.0)]).report();
    assert_eq!(gave_up.comparisons[0].better, Some(0));
}

#[test]
fn a_proof_is_a_success_only_where_nobody_solves() {
    let proofs = made_up([
        |n| (TrialOutcome::Impossible, n + 1.0),
        |n| (TrialOutcome::Impossible, n + 30.0),
    ]);
    assert_eq!(proofs.report().comparisons[0].better, Some(0));
    let mixed =
        made_up([|n| (TrialOutcome::Impossible, n + 1.0), |n| (TrialOutcome::Solved, n + 30.0)]);
    assert_eq!(mixed.report().comparisons[0].better, Some(1));
}

#[test]
fn nothing_is_compared_until_every_trial_has_run() {
    let mut experiment = experiment("#queens?solver=cdcl&vs=dpll&trials=2");
    (0..3).for_each(|at| {
        experiment.record(
            at,
            TrialResult { outcome: TrialOutcome::Solved, steps: 1, seconds: 1.0, score: None },
        )
    });
    let report = experiment.report();
    assert!(!report.complete && report.comparisons.is_empty());
    assert_eq!([report.results[0].trials, report.results[1].trials], [2, 1]);
}

#[test]
fn each_trial_is_the_run_that_its_link_gives() {
    let mut experiment =
        experiment("#queens?solver=min-conflicts&seed=5&vs=cdcl&trials=3;size=6..10/4");
    for index in 0..experiment.total() {
        let run = experiment.start(index, steady_clock).unwrap().work(f64::INFINITY).unwrap();
        experiment.record(index, run);
    }
    assert!(experiment.link_to(3, 2).starts_with("#queens?size=10&solver=cdcl&seed=7&"));
    for (row, number) in (0..4).flat_map(|row| (0..3).map(move |number| (row, number))) {
        let steps = experiment.runs(row)[number].result.steps;
        assert_eq!(finish(&experiment.link_to(row, number)).total(), steps);
    }
}

#[test]
fn rivals_are_compared_at_each_value_and_a_setting_at_its_ends() {
    let pairs = |fragment| {
        let mut experiment = experiment(fragment);
        let run =
            TrialResult { outcome: TrialOutcome::Solved, steps: 1, seconds: 1.0, score: None };
        (0..experiment.total()).for_each(|index| experiment.record(index, run));
        experiment.report().comparisons.iter().map(|it| it.between).collect::<Vec<_>>()
    };
    assert_eq!(pairs("#sudoku?vs=twin-ga&trials=1;population=6,9"), [[0, 1], [2, 3], [1, 3]]);
    assert_eq!(pairs("#queens?vs=dpll&trials=1;size=6,9"), [[0, 1], [2, 3]]);
    assert_eq!(pairs("#queens?trials=1;size=6..9"), [[0, 3]]);
}

#[test]
fn every_reproduction_opens_and_has_a_published_figure_for_each_row() {
    let text = std::fs::read_to_string("www/js/compare/reproductions.json").unwrap();
    let all: Vec<serde_json::Value> = serde_json::from_str(&text).unwrap();
    let experiments = all.iter().filter(|it| it["measure"] != "heat");
    for case in experiments.flat_map(|it| it["cases"].as_array().unwrap()) {
        let rows = experiment(case["link"].as_str().unwrap()).report().results.len();
        assert_eq!(rows, case["published"].as_array().unwrap().len(), "{case}");
    }
}

#[test]
fn a_spreadsheet_finds_no_formula_in_a_field() {
    for (text, field) in [
        ("=1+1", "'=1+1"),
        ("@SUM(1,2)", "\"'@SUM(1,2)\""),
        ("-2+3", "'-2+3"),
        ("-2.5", "-2.5"),
        ("a\"b", "\"a\"\"b\""),
    ] {
        assert_eq!(csv_field(text), field);
    }
}

#[test]
fn a_race_shows_each_solvers_own_run_and_the_same_again_after_going_back() {
    let all = contenders_of("#no-three?size=30&solver=method-a&seed=3&vs=network,method-c");
    let mut race = Race::new(&all, steady_clock).unwrap();
    let mut frames_at = |ticks| {
        race.seek(ticks, &mut Deadline::never());
        race.frame().lanes.into_iter().map(|lane| lane.frame).collect::<Vec<_>>()
    };
    assert!(frames_at(1).iter().all(|frame| frame.total >= 1));
    let (first, later) = (frames_at(700), frames_at(3000));
    assert_eq!(frames_at(700), first);
    for ((setup, frame), earlier) in all.into_iter().zip(later).zip(first) {
        let mut alone = start(&link::Link::new(setup).fragment());
        alone.seek(frame.total, &mut Deadline::never());
        assert!(frame.total > earlier.total && alone.frame(None) == frame);
    }
}

#[test]
fn a_race_ends_when_its_last_contender_does() {
    let ending = |fragment| {
        let mut race = Race::new(&contenders_of(fragment), steady_clock).unwrap();
        assert!(race.frame().ending.is_none());
        race.seek(u64::MAX, &mut Deadline::never());
        race.frame().ending.unwrap()
    };
    let solved = ending("#no-three?size=8&solver=erdos&seed=1&vs=search");
    assert!(solved.verdict.starts_with("Solved: by Exact search in "), "{}", solved.verdict);
    assert_eq!(ending("#no-three?solver=erdos&vs=hjsw").outcome, Outcome::Finished);
    assert_eq!(ending("#queens?size=3&solver=cdcl&vs=dpll").outcome, Outcome::Impossible);
}

const LADDER: &str = "#queens?size=8&seed=1&mode=lockstep&vs=backtrack:preset=plain-backtracking,\
    backtrack:preset=forward-checking,backtrack:preset=minimum-remaining-values";

#[test]
fn in_lockstep_every_tree_grows_by_a_node_a_turn_until_its_run_ends() {
    let mut race = Lockstep::new(&contenders_of(LADDER)).unwrap();
    for turn in 1..=113 {
        race.advance(1, &mut Deadline::never());
        let frame = race.frame();
        let nodes = frame.lanes.iter().map(|lane| lane.tree.as_ref().unwrap().total.nodes);
        assert_eq!(Vec::from_iter(nodes), [113, 88, 75].map(|all| turn.min(all)));
    }
    race.advance(u64::MAX, &mut Deadline::never());
    let results = race.frame().lanes.into_iter().map(|lane| lane.result.unwrap());
    assert_eq!(Vec::from_iter(results), [113, 88, 75].map(|it| format!("Solved in {it} nodes")));
}

#[test]
fn a_turn_in_lockstep_is_the_same_however_it_is_reached() {
    let all = contenders_of("#queens?size=12&seed=1&mode=lockstep&vs=dpll,cdcl,min-conflicts");
    let shown = |race: &mut Lockstep| serde_json::to_string(&race.frame()).unwrap();
    let mut wanderer = Lockstep::new(&all).unwrap();
    for turn in [7, 3, 3, 20, 0, 500, 12] {
        // A seek that is called off leaves the contenders anywhere.
        wanderer.seek(turn + 5, &mut Deadline::after(0.0, steady_clock));
        wanderer.seek(turn, &mut Deadline::never());
        let mut direct = Lockstep::new(&all).unwrap();
        direct.seek(turn, &mut Deadline::never());
        assert_eq!(shown(&mut wanderer), shown(&mut direct), "turn {turn}");
    }
}

#[test]
fn the_page_gets_titles_and_a_dot_for_each_trial() {
    let all =
        contenders_of("#no-three?solver=network&vs=network:sweeps=50,network:preset=published");
    assert_eq!(
        contenders::titles(&all, None),
        ["Neural network", "Neural network (Sweep limit: 50)", "Neural network (As published)"]
    );
    let experiment = made_up([|n| (TrialOutcome::Solved, n), |_| (TrialOutcome::Limit, 30.0)]);
    let sentence = &experiment.report_by(super::Naming::Title).comparisons[0].sentence;
    assert!(
        sentence.starts_with("SAT with learning (CDCL) does better than Backtracking"),
        "{sentence}"
    );
    let works = |row: usize| experiment.dots(3)[row].iter().map(|it| it.work).collect::<Vec<_>>();
    assert_eq!([works(0), works(1)], [[Some(0.0), Some(1.0), Some(2.0)], [None; 3]]);
}
