use proptest::prelude::*;

use super::field::Field;
use super::wiring::Wiring;
use crate::engine::{Deadline, Layer, Outcome, Random};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::check;
use crate::puzzles::no_three::orbits::parity_obstacle;
use crate::puzzles::no_three::tests::{assert_solves, board_of, in_line};
use crate::testing::{finish, seeded, start};

/// `row`, `col` and `crowd`, straight from their definitions.
fn plain_sums(points: &[Cell], cell: Cell) -> [i32; 3] {
    let count =
        |keep: &dyn Fn(&Cell) -> bool| points.iter().filter(|&point| keep(point)).count() as i32;
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for &other in points.iter().filter(|other| other.row != cell.row && other.column != cell.column)
    {
        match lines.iter_mut().find(|line| in_line(cell, line[0], other)) {
            Some(line) => line.push(other),
            None => lines.push(vec![other]),
        }
    }
    let crowd = lines.iter().map(|others| (others.len() as i32 - 1).max(0)).sum();
    [count(&|it| it.row == cell.row), count(&|it| it.column == cell.column), crowd]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_running_sums_match_their_definitions(
        size in 2usize..=11,
        class in prop::sample::select(&Class::ALL[..]),
        flips in prop::collection::vec(0usize..121, 0..80),
    ) {
        prop_assume!(parity_obstacle(class, size).is_none());
        let mut field = Field::new(Wiring::shared(size, class, class.groups()[0]));
        for flip in flips {
            field.flip(field.orbits().at(Cell::from_index(flip % (size * size), size)));
            let points: Vec<Cell> = field.points().collect();
            for (orbit, cell) in (0..).zip(field.orbits().all.iter().map(|orbit| orbit.cells()[0])) {
                prop_assert_eq!(field.sums(orbit, cell), plain_sums(&points, cell));
            }
            let verdict = check::verdict(&Board::new(size, points));
            prop_assert_eq!((field.breaks_the_rule(), field.violations() == 0), (!verdict.valid, verdict.complete));
        }
    }

    #[test]
    fn the_published_run_follows_the_equation_neuron_by_neuron(size in 4usize..=8, seed: u64, a in 1..3i32, b in 1..3, c in 0..3) {
        let mut runner = start(&format!("#no-three?size={size}&solver=network&preset=published&seed={seed}&a={a}&b={b}&c={c}"));
        let mut random = Random::new(seed, 0);
        let mut inputs: Vec<f64> = (0..size * size).map(|_| -10.0 + 10.0 * random.fraction()).collect();
        let mut points: Vec<Cell> = Vec::new();
        for (sweep, cell) in (0..25).flat_map(|sweep| Cell::all(size).map(move |cell| (sweep, cell))) {
            let [row, col, crowd] = plain_sums(&points, cell);
            let gate = if sweep % 10 < 7 { i32::from(points.contains(&cell)) } else { 1 };
            let change = -a * (row - 2) - a * (col - 2) - b * crowd * gate + c * i32::from(row < 2) + c * i32::from(col < 2);
            let u = &mut inputs[cell.index(size)];
            *u = (*u + f64::from(change)).clamp(-10.0, 5.0);
            if *u > 1.0 && !points.contains(&cell) {
                points.push(cell);
            } else if *u < -1.0 {
                points.retain(|&point| point != cell);
            }

            runner.advance(1, false, &mut Deadline::never());
            prop_assert_eq!(board_of(&runner), Board::new(size, points.clone()));
            if runner.ending().is_some() {
                break;
            }
        }
        let Layer::Cells { values, .. } = runner.frame(None).layers.remove(0) else { panic!() };
        prop_assert_eq!(values, inputs.iter().map(|&u| u as f32).collect::<Vec<_>>());
    }
}

#[test]
fn the_defaults_solve_every_size_up_to_25() {
    for size in 2..=25 {
        assert_solves(&format!("#no-three?size={size}&solver=network&seed={size}"));
    }
}

#[test]
fn pins_stay_in_place() {
    for seed in 0..5 {
        assert_solves(&format!(
            "#no-three?size=7&solver=network&seed={seed}&given=(1:2,1:6,4:7,7:6)"
        ));
        assert_solves(&format!("#no-three?size=12&solver=network&seed={seed}&given=(1:4,2:10)"));
    }
    assert_solves("#no-three?size=2&solver=network&given=(1:1,1:2,2:1,2:2)");
}

#[test]
fn it_stops_without_claiming_a_proof() {
    let runner =
        finish("#no-three?size=7&solver=network&seed=1&restarts=3&given=(1:2,1:6,4:5,7:6)");
    assert_eq!((runner.ending().unwrap().outcome, runner.restart()), (Outcome::Stopped, 3));
}

#[test]
fn a_symmetry_that_the_pins_break_is_impossible() {
    let runner = finish("#no-three?size=8&solver=network&symmetry=rot2&given=(1:1,2:2)");
    assert!(
        runner
            .ending()
            .unwrap()
            .verdict
            .starts_with("Impossible: 8×8 has no solution with this symmetry")
    );
}

#[test]
fn the_bars_add_up_to_the_last_move_on_the_loop() {
    // With no bound on U, a move is the whole of ΔU.
    let mut runner = start("#no-three?size=7&solver=network&seed=1&u-min=-1000&u-max=1000");
    let mut flips = 0;
    for step in 1..=49 * 20 {
        let [u_before, v_before] = {
            let cell = Cell::from_index((step - 1) as usize % 49, 7);
            let Some(Layer::Plot { trail, .. }) = runner.frame(Some(cell.into())).layers.pop()
            else {
                panic!("no loop")
            };
            trail[trail.len() - 1]
        };
        runner.seek(step, &mut Deadline::never());
        let [.., Layer::Bars { bars, .. }, Layer::Plot { trail, .. }] =
            &runner.frame(None).layers[..]
        else {
            panic!("no bars")
        };
        let ([u, v], sum) = (trail[trail.len() - 1], bars[4].value);
        assert_eq!(u, u_before + sum, "step {step}");
        assert_eq!(bars[..4].iter().map(|bar| bar.value).sum::<f64>(), sum);
        assert!(sum == 0.0 || trail[trail.len() - 2] == [u_before, v_before], "step {step}");
        flips += usize::from(v != v_before);
    }
    assert!(flips > 20);
}
