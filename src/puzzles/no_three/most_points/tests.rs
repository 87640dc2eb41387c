use proptest::prelude::*;

use super::*;
use crate::geometry::cell::Cell;
use crate::puzzles::no_three::check;
use crate::puzzles::no_three::tests::{assert_solves, board_of};
use crate::testing::{finish, seeded};

fn started(link: &str, seed: u64) -> MostPoints {
    let setup = crate::link::open(link).strictly().unwrap().setup;
    start(&setup.instance(), Restart { number: 0, random: Random::new(seed, 0) }).unwrap()
}

fn has_three_in_line(points: &[Cell]) -> bool {
    use itertools::Itertools;
    points.iter().tuple_combinations().any(|(a, b, c)| {
        (b.row - a.row) * (c.column - a.column) == (c.row - a.row) * (b.column - a.column)
    })
}

#[test]
fn small_boards_are_solved() {
    for size in [2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 20] {
        assert_solves(&format!("#no-three?size={size}&solver=most-points&seed={size}"));
    }
}

#[test]
fn large_boards_soon_have_more_than_the_constructions() {
    for size in [61, 100, 200] {
        let mut search = started(&format!("#no-three?size={size}&solver=most-points"), 1);
        search.run(5000);
        let built = board_of(&finish(&format!("#no-three?size={size}&solver=hjsw")));
        assert!(check::verdict(&search.position()).valid);
        assert!(search.position().points().len() > built.points().len() + size / 8, "{size}");
    }
}

#[test]
fn pins_that_leave_no_room_finish_the_run() {
    let runner = finish("#no-three?size=3&solver=most-points&given=(1:1,1:3,3:1,3:3)");
    assert_eq!(runner.ending().unwrap().outcome, Outcome::Finished);
    assert_eq!(board_of(&runner).points().len(), 4);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_board_is_valid_and_keeps_the_pins_and_the_best_never_shrinks(
        size in prop::sample::select(&[3usize, 4, 5, 6, 9, 12, 21, 22][..]),
        cells in prop::collection::btree_set((0..6, 0..6), 0..3),
        seed: u64,
    ) {
        let cells = cells.into_iter().map(|(r, c)| Cell::new(r, c)).filter(|it| it.is_on(size));
        let pins = Board::new(size, cells);
        let mut search = started(&format!("#no-three?size={size}&solver=most-points&given={pins}"), seed);
        let mut most = 0;
        for _ in 0..150 {
            let step = search.step();
            let on_trial: Vec<_> = search.board.places.cells_of(search.board.taken.clone()).collect();
            let best = search.position();
            prop_assert!(!has_three_in_line(&on_trial) && !has_three_in_line(best.points()));
            prop_assert!(pins.points().iter().all(|pin| best.has(*pin) && on_trial.contains(pin)));
            prop_assert!(best.points().len() >= most.max(on_trial.len()));
            most = best.points().len();
            if step != Step::Continue {
                break;
            }
        }
    }
}
