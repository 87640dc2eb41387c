//! The operators, by their properties.

use proptest::prelude::*;

use super::breed::Origin;
use super::permutation::{Arrangement, Grid};
use super::settings::{Parameters, Selection};
use super::twin::Twins;
use super::{Evolution, Individual, Representation};
use crate::engine::{
    Deadline, Frame, Layer, Picture, Random, Restart, Solver, Statistic, Step, Tone,
};
use crate::testing::seeded;

/// Digits that are fitter the larger their sum, and never a solution.
#[derive(Clone)]
struct Large;

impl Representation for Large {
    type Position = String;
    type Gene = u8;

    fn random_genome(&self, random: &mut Random) -> Vec<u8> {
        (0..25).map(|_| random.below(10) as u8).collect()
    }

    fn fitness(&self, digits: &[u8]) -> f64 {
        digits.iter().copied().map(f64::from).sum()
    }

    fn is_solution(&self, _: &Individual<u8>) -> bool {
        false
    }

    fn mutate(&self, digits: &mut [u8], rate: f64, random: &mut Random) {
        if random.fraction() < rate {
            digits[random.below(digits.len())] = random.below(10) as u8;
        }
    }

    fn position(&self, digits: Option<&[u8]>) -> String {
        format!("{digits:?}")
    }

    fn gene_text(&self, digit: u8) -> String {
        digit.to_string()
    }

    fn picture(&self, evolution: &Evolution<Self>) -> Picture {
        evolution.picture_with(Vec::new())
    }
}

/// A board that is never solved.
#[derive(Clone)]
struct Rising;

impl Grid for Rising {
    type Position = String;
    fn error(&self, cells: &[u8]) -> u32 {
        1 + cells.windows(2).filter(|pair| pair[0] > pair[1]).count() as u32
    }

    fn position(&self, cells: &[u8]) -> String {
        format!("{cells:?}")
    }

    fn layers(&self, _: &[u8]) -> Vec<Layer> {
        Vec::new()
    }

    fn small_layers(&self, _: &[u8]) -> Vec<Layer> {
        Vec::new()
    }
}

const GIVEN: [u8; 18] = [0, 0, 3, 0, 0, 0, 6, 5, 4, 3, 2, 0, 0, 0, 0, 0, 0, 0];

fn twins(separability: f64, takes_parents_gene: bool) -> Twins {
    Twins { probability: 0.3, adapts: false, separability, takes_parents_gene }
}

fn parameters(population: usize, twins: Twins) -> Parameters {
    Parameters {
        population,
        selection: Selection::Tournament { size: 2, elite_enters: false },
        crossover: 0.8,
        mutation: 0.5,
        twins: Some(twins),
        generations: None,
        stall: None,
        restarts: None,
    }
}

fn differences(a: &[u8], b: &[u8]) -> Vec<usize> {
    (0..a.len()).filter(|&locus| a[locus] != b[locus]).collect()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_twin_changes_the_stated_share_of_what_differs_from_each_parent(
        seed: u64, cut in 0usize..=25, percent in 0usize..=100, takes_parents_gene: bool,
    ) {
        let mut random = Random::new(seed, 0);
        let parents = [(); 2].map(|()| Large.random_genome(&mut random));
        let sibling = [&parents[0][..cut], &parents[1][cut..]].concat();
        let operator = twins(percent as f64 / 100.0, takes_parents_gene);
        let twin = operator.twin_of(&Large, &sibling, [&parents[0], &parents[1]], &mut random);
        let mut unexplained = differences(&twin, &sibling);
        for parent in &parents {
            let differing = differences(&sibling, parent);
            let changed: Vec<usize> = unexplained.extract_if(.., |it| differing.contains(it)).collect();
            prop_assert_eq!(changed.len(), (differing.len() * percent).div_ceil(100));
            prop_assert!(!takes_parents_gene || changed.iter().all(|&it| twin[it] == parent[it]));
        }
        prop_assert!(unexplained.is_empty());
    }

    #[test]
    fn a_generation_keeps_its_size_and_the_best_never_falls(seed: u64, population in 5usize..12) {
        let mut evolution = Evolution::new(Large, parameters(population, twins(0.5, false)), Restart::new(seed, 0));
        let mut best = 0.0;
        for step in 1..=300 {
            prop_assert_eq!(evolution.step(), Step::Continue);
            prop_assert_eq!(evolution.steps_into_round(), (step % population) as u64);
            let now = evolution.best().unwrap().fitness;
            prop_assert!(now >= best && now >= evolution.newest().unwrap().fitness);
            best = now;
        }
    }

    #[test]
    fn arrangements_keep_their_numbers_and_their_clues(seed: u64, takes_parents_gene: bool) {
        let settings = parameters(9, twins(0.5, takes_parents_gene));
        let mut evolution = Evolution::new(Arrangement::new(Rising, &GIVEN, 6), settings, Restart::new(seed, 0));
        for _ in 0..200 {
            evolution.step();
            let cells = &evolution.newest().unwrap().genome;
            prop_assert!(differences(cells, &GIVEN).iter().all(|&cell| GIVEN[cell] == 0));
            prop_assert!(cells.chunks(6).all(|group| (1..=6).all(|it| group.contains(&it))));
            let offspring = evolution.newest.as_ref().unwrap();
            if let Origin::Twin { parents, sibling, .. } = &offspring.origin {
                let differs = |&cell: &usize| parents.iter().any(|&it| evolution.parents[it].genome[cell] != sibling[cell]);
                prop_assert!(differences(&offspring.genome, sibling).iter().all(differs));
            }
        }
    }
}

#[test]
fn matings_follow_the_paper() {
    let mut evolution = Evolution::new(Large, parameters(20, twins(0.5, true)), Restart::new(1, 0));
    let (mut siblings, mut twins, mut winners) = (0, 0, Vec::new());
    for _ in 0..100_000 {
        evolution.step();
        let offspring = evolution.newest.as_ref().unwrap();
        match offspring.origin {
            Origin::Cross { tournaments: [head, tail], cut } => {
                let [first, second] = [head, tail].map(|it| &evolution.parents[it.winner].genome);
                assert_eq!(offspring.genome, [&first[..cut], &second[cut..]].concat());
                assert!((1..25).contains(&cut) && head.runner_up >= Some(head.winner));
                winners.push(head.winner);
            }
            Origin::Sibling { parents, .. } => {
                assert!(parents.contains(&1) && parents[0] != parents[1]);
                siblings += 1;
            }
            Origin::Twin { .. } => twins += 1,
            _ => {}
        }
    }
    assert!(siblings > 10_000 && siblings == twins, "a mating for twins is never cut short");
    assert_eq!(winners.iter().min(), Some(&1), "the elite stays out of tournaments");
    // The lower of two draws from 1 to 19 has the mean 20 · 39 / (6 · 19).
    let mean = winners.iter().sum::<usize>() as f64 / winners.len() as f64;
    assert!((mean - 780.0 / 114.0).abs() < 0.15, "{mean}");
}

#[test]
fn an_adaptive_probability_rises_in_a_stall_and_brings_more_twins() {
    let fixed = Twins { probability: 0.05, ..twins(0.5, true) };
    let adaptive = Twins { adapts: true, ..fixed };
    assert_eq!([0, 1, 3, 50].map(|stall| adaptive.probability_after(stall)), [0.05, 0.1, 0.2, 0.5]);
    let twins_born = |twins| {
        let mut evolution = Evolution::new(Large, parameters(20, twins), Restart::new(1, 0));
        let mut is_twin = |_: &u32| {
            evolution.step();
            matches!(evolution.newest.as_ref().unwrap().origin, Origin::Twin { .. })
        };
        (0..20_000).filter(&mut is_twin).count()
    };
    assert!(twins_born(adaptive) > 3 * twins_born(fixed));
}

fn frame_after(link: &str, steps: u64) -> Frame {
    let mut runner = crate::testing::start(link);
    runner.seek(steps, &mut Deadline::never());
    runner.frame(None)
}

#[test]
fn a_step_is_an_evaluation() {
    for link in [
        "#nine-dots?seed=1&size=5",
        "#intersection?seed=1",
        "#self-describing?seed=1",
        "#automorphic?seed=1&size=9",
        "#magic-square?seed=1&size=6",
    ] {
        assert!(
            frame_after(link, 77).statistics.contains(&Statistic::new("Evaluations", 77)),
            "{link}"
        );
    }
}

#[test]
fn the_population_is_ranked_and_the_family_marks_what_changed() {
    let link = "#self-describing?seed=1&twin-probability=0.3";
    let mut seen = Vec::new();
    for steps in 1..=120 {
        let Layer::Boards { family, gallery, .. } = frame_after(link, steps).layers.remove(0)
        else {
            panic!("the population comes first");
        };
        let born = gallery.iter().filter(|it| it.tone != Tone::Faint);
        let faults: Vec<u32> =
            born.map(|it| it.tail.trim_start_matches('−').parse().unwrap()).collect();
        assert!(faults.is_sorted() && faults.len() as u64 == (steps - 1) % 40 + 1);

        let members = family.concat();
        let (newest, elders) = members.split_last().unwrap();
        for (locus, (gene, tone)) in newest.tokens.iter().enumerate() {
            let source = match (&*newest.head, tone) {
                ("Twin", _) | (_, Tone::Other) => elders.last(),
                (_, Tone::Active) => {
                    elders.iter().rfind(|it| it.tokens[locus].1 == Tone::Other).or(elders.first())
                }
                _ => elders.first(),
            };
            let is_inherited = source.is_none_or(|it| it.tokens[locus].0 == *gene);
            let is_marked = [Tone::Active, Tone::Given].contains(tone);
            // A mutation may undo a twin's change.
            let may_be_undone = newest.head == "Twin" && *tone == Tone::Active;
            assert!(is_inherited != is_marked || may_be_undone, "step {steps}, gene {locus}");
            seen.push(format!("{tone:?}"));
        }
        seen.extend(members.iter().flat_map(|it| [it.head.clone(), it.note.clone()]));
    }
    let parts = ["Random", "Elite", "Parent 2", ", beat", "Cut after", "Sibling", "Twin"];
    for part in parts.into_iter().chain(["Active", "Given", "Other"]) {
        assert!(seen.iter().any(|shown| shown.contains(part)), "{part}");
    }
}
