//! Derives the estimate's weights from all the solutions of two sizes. `scripts/fit-weights` runs it.
//!
//! At each depth, it follows every solution down the tree, and draws a sample of all the choices.
//! The weights are those under which the solutions' choices are likeliest among the rest.

use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::estimate::{FITTED, POINTS_PER_BIT};
use super::expand::Expander;
use super::level::Level;
use crate::engine::{Counter, Random};
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{OrbitId, Orbits};
use crate::puzzles::no_three::search::Count;
use crate::puzzles::no_three::search::instructions::Instructions;
use crate::puzzles::no_three::search::node::{Node, SearchSpace};

const TERMS: usize = FITTED.len();
type Terms = [f64; TERMS];

/// How many orbits are yet to be placed, at the depths where a beam does most of its choosing.
const TO_PLACE: std::ops::RangeInclusive<usize> = 9..=14;
/// For each first orbit and depth.
const SAMPLE: f64 = 200.0;

/// The choices of one size and depth.
#[derive(Default)]
struct Group {
    /// Each with the number of choices that it stands for.
    sample: Vec<(Terms, f64)>,
    on_solutions: Vec<Terms>,
}

fn dot(a: &Terms, b: &Terms) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[test]
#[ignore = "it takes a minute or two"]
fn the_weights_are_those_that_the_solutions_give() {
    let groups = [32, 34].into_iter().flat_map(|size| groups_of(size).into_values());
    let fitted = fit(&groups.collect_vec());
    println!("Fitted: {fitted:.2?}");
    assert!(fitted.iter().zip(FITTED).all(|(fitted, own)| (fitted - f64::from(own)).abs() < 0.15));
}

/// By the number of orbits that are left to place after a choice.
fn groups_of(size: usize) -> BTreeMap<usize, Group> {
    let (blank, class) = (Board::new(size, []), Class::Rot4);
    let space = &SearchSpace::new(Orbits::new(size, class, class.groups()[0]));
    let (mut count, mut solutions) = (Count::new(blank.clone(), class), Vec::new());
    let mut keep = |board: Board| {
        solutions.push(board.points().iter().map(|&it| space.orbits.at(it)).unique().collect_vec());
    };
    while !count.run(u64::MAX, Some(&mut keep)) {}

    let mut top = Node::root(space, &blank, space.orbits.ids().collect()).unwrap();
    let (mut groups, mut random) = (BTreeMap::new(), Random::new(1, 0));
    let tightest = top.domains(space).unwrap().tightest.unwrap();
    for first in top.domain_of(tightest, &space.orbits) {
        descend(space, &top, first, &solutions, &mut random, &mut groups);
        top.exclude(first);
    }
    groups.retain(|to_place, _| TO_PLACE.contains(to_place));
    groups
}

/// A beam whose weights are all 0 but one reports that term. Five such go down side by side.
fn descend(
    space: &SearchSpace,
    top: &Node,
    first: OrbitId,
    solutions: &[Vec<OrbitId>],
    random: &mut Random,
    groups: &mut BTreeMap<usize, Group>,
) {
    let mut beams: [_; TERMS] = from_fn(|term| {
        let mut expander = Expander::new(space, top, from_fn(|it| f32::from(it == term)));
        (expander.first_level(space, top, first), expander)
    });
    let holds =
        |solution: &[OrbitId], path: &[OrbitId]| path.iter().all(|it| solution.contains(it));
    let mut known = HashMap::from([(vec![], ([0.0; TERMS], 1.0))]);
    while beams[0].0.slots() / 2 > *TO_PLACE.start() {
        let level = &beams[0].0;
        let group = groups.entry(level.slots() / 2 - 1).or_default();
        let choices = level.choices.iter().enumerate().map(|(index, &choice)| {
            let terms =
                from_fn(|it| f64::from(beams[it].0.choices[index].score as f32 / POINTS_PER_BIT));
            let mass: f64 = known[level.path(choice.node.into())].1;
            // Promising choices are drawn more often, as they weigh most in the fit.
            let appeal = mass * (0.8 * dot(&terms, &FITTED.map(f64::from))).exp2();
            (level.path_after(choice), terms, mass, appeal)
        });
        let choices: Vec<_> = choices.collect();
        let total: f64 = choices.iter().map(|it| it.3).sum();
        let mut is_kept = Vec::new();
        for (path, terms, mass, appeal) in choices {
            let chance = (SAMPLE * appeal / total).min(1.0);
            let mass = if appeal > 0.0 && random.fraction() < chance { mass / chance } else { 0.0 };
            group.sample.extend((mass > 0.0).then_some((terms, mass)));
            is_kept.push(mass > 0.0 || solutions.iter().any(|it| holds(it, &path)));
            known.insert(path, (terms, mass));
        }
        for (level, expander) in &mut beams {
            let (mut is_kept, mut next) = (is_kept.iter(), Level::default());
            level.choices.retain(|_| is_kept.next() == Some(&true));
            expander.expand(level, &mut next, Instructions::best());
            *level = next;
        }
        let level = &beams[0].0;
        for node in 0..level.nodes.len() {
            let (path, free) = (level.path(node), level.graph(node).orbits);
            let is_below = |it: &&Vec<_>| holds(it, path) && holds(&[path, free].concat(), it);
            group.on_solutions.extend(solutions.iter().filter(is_below).map(|_| known[path].0));
        }
    }
}

/// Newton's method on the logarithm of the likelihood, which is concave.
fn fit(groups: &[Group]) -> Terms {
    let mut weights = FITTED.map(f64::from);
    for _ in 0..30 {
        let (mut slope, mut curvature) = ([0.0; TERMS], [[0.0; TERMS]; TERMS]);
        for Group { sample, on_solutions } in groups {
            let share = |(terms, mass): &(Terms, f64)| mass * dot(terms, &weights).exp2();
            let total: f64 = sample.iter().map(share).sum();
            let shares: Vec<f64> = sample.iter().map(|it| share(it) / total).collect();
            let mean = |of: &dyn Fn(&Terms) -> f64| -> f64 {
                sample.iter().zip(&shares).map(|(it, share)| share * of(&it.0)).sum()
            };
            let means: Terms = from_fn(|term| mean(&|it| it[term]));
            for a in 0..TERMS {
                let sum: f64 = on_solutions.iter().map(|it| it[a]).sum();
                slope[a] += sum / on_solutions.len() as f64 - means[a];
                for b in 0..TERMS {
                    curvature[a][b] += mean(&|it| (it[a] - means[a]) * (it[b] - means[b]));
                }
            }
        }
        let mut step = [0.0; TERMS];
        for term in (0..TERMS).cycle().take(100_000) {
            step[term] += (slope[term] - dot(&curvature[term], &step)) / curvature[term][term];
        }
        weights = from_fn(|term| weights[term] + step[term] / 2.0);
    }
    weights
}
