use std::collections::BTreeMap;

use super::draw::Space;
use super::{spaces, weights};
use crate::engine::{Outcome, Random};
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::tests::assert_solves;
use crate::testing::finish;

fn tally(mut space: Space, pins: &Board, draws: usize) -> BTreeMap<Board, usize> {
    let (mut random, mut seen) = (Random::new(1, 0), BTreeMap::new());
    for _ in 0..draws {
        let mut points = pins.points().to_vec();
        if !space.draw(&mut points, &mut random) {
            break;
        }
        *seen.entry(Board::validated(pins.size(), &points).unwrap()).or_insert(0) += 1;
    }
    seen
}

#[test]
fn the_spaces_have_their_published_sizes() {
    let sizes = spaces::sizes(10).map(|size| size.to_string());
    assert_eq!(sizes, ["535983370403809682970", "34050628916015625", "1371785398200"]);
    assert_eq!(
        [2, 3, 4, 5, 6].map(|size| spaces::sizes(size)[2].to_string()),
        ["1", "6", "90", "2040", "67950"]
    );
}

#[test]
fn each_method_draws_its_whole_space_uniformly() {
    let [three, four, five] = [3, 4, 5].map(|size| Board::new(size, []));
    let pinned = Board::from_link(5, "(1:1,2:1,2:4)").unwrap();
    let around_pins = tally(Space::in_order(&pinned), &pinned, usize::MAX).len();
    for (space, pins, boards) in [
        (Space::any_cells(&three), &three, 84),
        (Space::two_in_each_row(&four), &four, 1296),
        (Space::two_in_each_line(&four), &four, 90),
        (Space::two_in_each_line(&five), &five, 2040),
        (Space::two_in_each_line(&pinned), &pinned, around_pins),
        (Space::weighted(&five, 0.0), &five, 2040),
    ] {
        let seen = tally(space, pins, 100 * boards);
        let chi_squared: f64 =
            seen.values().map(|&count| (count as f64 - 100.0).powi(2) / 100.0).sum();
        let freedom = boards as f64 - 1.0;
        assert_eq!(seen.len(), boards);
        assert!(
            (chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(),
            "{boards}: {chi_squared}"
        );
    }
}

#[test]
fn method_c_in_order_meets_every_board_once() {
    let runner = finish("#no-three?size=6&solver=method-c&order=in-order&hits=all");
    assert_eq!(
        runner.frame(None).sentence,
        "That was the whole space: 50 solutions among 67,950 boards."
    );
    let runner = finish("#no-three?size=7&solver=method-c&order=in-order&given=(1:2,1:6,4:5,7:6)");
    assert_eq!(runner.ending().unwrap().outcome, Outcome::Impossible);
}

#[test]
fn pins_that_leave_no_board_end_the_run() {
    // The last row and the last column each need two points, and share only one cell.
    let runner = finish("#no-three?size=3&solver=method-c&given=(1:1,1:2,2:1,2:2)");
    assert_eq!(runner.ending().unwrap().outcome, Outcome::Impossible);
}

#[test]
fn every_method_solves_around_pins_and_stops_at_its_limit() {
    for solver in ["method-a", "method-b", "method-c", "heat-guided"] {
        assert_solves(&format!("#no-three?size=2&solver={solver}"));
        assert_solves(&format!("#no-three?size=5&solver={solver}&seed=1&given=(1:3)"));
        let runner = finish(&format!("#no-three?size=12&seed=1&solver={solver}&draws=200005"));
        assert_eq!((runner.ending().unwrap().outcome, runner.total()), (Outcome::Stopped, 200_005));
    }
}

#[test]
fn the_guide_learns_from_smaller_sizes_only_and_cools_the_corners() {
    assert!((2..=100).all(|size| weights::training_sizes(size).all(|smaller| smaller < size)));
    let (plain, squared) = (weights::learned(9, 1.0), weights::learned(9, 2.0));
    assert!((plain.iter().sum::<f64>() - 81.0).abs() < 1.0 && plain[0] < 0.7 && plain[3] > 1.0);
    assert!(
        plain.iter().zip(squared).all(|(plain, squared)| (plain * plain - squared).abs() < 1e-9)
    );
}

#[test]
fn the_spaces_are_drawn_to_scale_even_past_any_float() {
    let logarithms = |size| match super::spaces::layer(size, "method-b") {
        crate::engine::Layer::Nested { regions, .. } => regions.into_iter().map(|it| it.log10),
        other => panic!("{other:?}"),
    };
    let boards: Vec<f64> = logarithms(5).map(|log10| 10f64.powf(log10).round()).collect();
    assert_eq!(boards, [3_268_760.0, 100_000.0, 2040.0]);
    assert!((logarithms(100).nth(1).unwrap() - 100.0 * 4950f64.log10()).abs() < 1e-9);
}
