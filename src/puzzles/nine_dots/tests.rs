use proptest::prelude::*;

use super::check::{covers, verdict};
use super::dots::{Dots, Vector, grid};
use super::evolve::Paths;
use super::flaws::{self, Kind};
use super::task::Task;
use super::traced::{Traced, stroke_count};
use super::{read, snap};
use crate::engine::{Hints, Random, Restart, Solver};
use crate::evolution::settings::Parameters;
use crate::evolution::{Evolution, Representation};
use crate::geometry::plane::Point;
use crate::link;
use crate::testing::seeded;

fn task(query: &str) -> Task {
    Task::new(&link::open(&format!("#nine-dots?{query}")).strictly().unwrap().setup.instance())
        .unwrap()
}

fn flaws_of(genome: &str) -> Vec<(Kind, String)> {
    let flaws = Traced::new(&task(&format!("given=genome:{genome}"))).flaws;
    flaws.into_iter().map(|(flaw, point)| (flaw.kind, point.to_string())).collect()
}

#[test]
fn each_flaw_is_found_where_it_occurs() {
    for (genome, kind, point) in [
        ("(0,0)(1,0)(1,1)", Kind::NotStraight, "(1,0)"),
        ("(0,2)(1,2)(2,2)|(2,1)(1,1)(0,1)", Kind::Parallel, "(2,3/2)"),
        ("(0,2)(1,2)(2,2)|(1,1)(1,0)", Kind::Tee, "(1,2)"),
        ("(0,0)(0,1)|(0,2)(1,2)(2,2)|(1,1)(2,0)", Kind::SameEnd, "(0,2)"),
        ("(0,0)(2,0)(1,0)", Kind::OutOfOrder, "(2,0)"),
        ("(0,0)(1,0)|(2,2)(2,1)", Kind::OutOfOrder, "(2,0)"),
        ("(1,0)(2,0)|(0,1)|(2,2)(1,2)", Kind::LoneDot, "(0,1)"),
    ] {
        assert_eq!(flaws_of(genome), [(kind, point.into())], "{genome}");
    }
}

#[test]
fn a_lone_dot_takes_any_direction_and_an_empty_run_is_no_stroke() {
    for genome in ["(0,0)(0,1)|(1,1)|(1,0)", "(0,0)|(0,1)|(1,1)(1,0)"] {
        assert!(verdict(&task(&format!("size=2&given=genome:{genome}"))).complete);
    }
    let spare = verdict(&task("given=genome:|(2,2)(1,1)(0,0)|||(1,0)(2,0)|(2,1)(1,2)|(0,2)(0,1)|"));
    assert!(spare.complete && spare.summary.contains("in 4 strokes"));
}

#[test]
fn the_checker_is_exact_and_counts_strokes() {
    let judged = |pen: &str| verdict(&task(&format!("given=pen:{pen}")));
    assert!(judged("(2,2)(1,1)(0,0)(0,0)(3,0)(0,3)(0,1)").complete);
    let near_miss = judged("(2,2)(0,0)(3.000000000000000001,0)(0,3)(0,1)");
    assert!(near_miss.valid && !near_miss.complete);
    let zigzag = judged("(0,0)(2,0)(2,1)(0,1)(0,2)(2,2)");
    assert!(!zigzag.valid && zigzag.summary.contains("5 strokes"));
    assert_eq!(stroke_count(&[0, 2, 1].map(|x| Point::whole(x, 0))), 2);
}

#[test]
fn the_default_allowance_is_the_known_minimum() {
    let strokes = |(columns, rows)| Dots::new(grid(columns, rows)).unwrap().enough_strokes();
    let grids = [(1, 1), (7, 1), (2, 2), (2, 5), (3, 3), (4, 3), (4, 4), (5, 5), (8, 8)];
    assert_eq!(grids.map(strokes), [1, 1, 3, 3, 4, 5, 6, 8, 14]);
}

/// Tries many headings for each lone dot, from one direction to another.
fn joins_by_trial(from: Vector, gaps: &[Vector], to: Vector) -> bool {
    let joins = |a: Vector, gap: Vector, b: Vector| {
        let sides = [a.cross(gap), gap.cross(b), a.cross(b)].map(i64::signum);
        a.points_along(gap) || b.points_along(gap) || sides == [1; 3] || sides == [-1; 3]
    };
    let headings = (-9..=9).flat_map(|x| (-9..=9).map(move |y| Vector(x, y)));
    let mut reached = vec![from];
    for &gap in &gaps[..gaps.len() - 1] {
        let is_reached =
            |&next: &Vector| next != Vector(0, 0) && reached.iter().any(|&it| joins(it, gap, next));
        reached = headings.clone().filter(is_reached).collect();
    }
    reached.iter().any(|&it| joins(it, gaps[gaps.len() - 1], to))
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn lone_dots_are_judged_as_trying_many_headings_would(seed: u64, lone in 1usize..=3) {
        let dots = Dots::new(grid(3, 3)).unwrap().scaled;
        let mut order: Vec<u8> = (0..9).collect();
        Random::new(seed, 0).shuffle(&mut order);
        let mut genome = vec![order[0]];
        order[1..lone + 2].iter().for_each(|&dot| genome.extend([dot, 9]));
        genome.extend(&order[lone + 2..lone + 4]);
        let steps: Vec<Vector> = order[..lone + 4].windows(2).map(|it| dots[usize::from(it[1])] - dots[usize::from(it[0])]).collect();
        let mut is_flawless = true;
        flaws::find(&dots, &genome, |_| is_flawless = false);
        prop_assert_eq!(is_flawless, joins_by_trial(steps[0], &steps[1..lone + 2], steps[lone + 2]));
    }

    #[test]
    fn a_genome_always_holds_each_dot_once(seed: u64) {
        let setup = link::open("#nine-dots?size=4&crossover=0.5&population=6").link.setup;
        let parameters = Parameters::new(&setup.settings).unwrap();
        let mut evolution = Evolution::new(Paths(Task::new(&setup.instance()).unwrap()), parameters, Restart::new(seed, 0));
        for _ in 0..100 {
            evolution.step();
            let mut genes = evolution.newest().unwrap().genome.clone();
            genes.sort_unstable();
            prop_assert_eq!(genes, (0..16 + 5).collect::<Vec<u8>>());
        }
    }
}

#[test]
fn every_flawless_genome_can_be_drawn() {
    let (mut random, mut flawless) = (Random::new(1, 0), 0);
    for query in ["size=3&strokes=7", "strokes=5&given=dots:(0,0)(1/2,3)(2,1)(5,5)(1,1)(3,1)(4,-2)"]
    {
        let paths = Paths(task(query));
        for _ in 0..20_000 {
            let genome = paths.random_genome(&mut random);
            if paths.fitness(&genome) == 0.0 {
                flawless += 1;
                let corners = Traced::of_genome(&paths.0, &genome).corners;
                assert!(paths.0.dots.points.iter().all(|dot| covers(&corners, dot)), "{genome:?}");
                assert!(
                    stroke_count(&corners)
                        <= flaws::runs(&genome, paths.0.dots.points.len()).count(),
                    "{genome:?}"
                );
            }
        }
    }
    assert!(flawless > 200, "{flawless}");
}

#[test]
fn corners_snap_to_the_lattice_and_then_to_crossings() {
    let snapped = |x, y| snap::corner(&task("size=3"), &[], [x, y], 0.2).to_string();
    assert_eq!(snapped(2.9, -0.1), "(3,0)");
    assert_eq!(snapped(0.68, 0.65), "(2/3,2/3)");
    assert_eq!(snapped(7.52, 5.41), "(15/2,27/5)");
}

#[test]
fn a_stroke_that_ends_just_off_its_line_covers_the_dots_on_it() {
    let task = task("size=3");
    // The last stroke of the classic answer, drawn either way, may run on for any length.
    for (from, last) in [((0, 3), (0, 1)), ((0, 0), (2, 2)), ((3, 0), (1, 2))] {
        let [from, last] = [from, last].map(|(x, y)| Point::whole(x, y));
        let ([x, y], [dx, dy]) = (last.approximately(), (&last - &from).approximately());
        for (past, off) in itertools::iproduct!(0..20, [-0.04, 0.04]) {
            let (past, off) = (f64::from(past) / 20.0, off / dx.hypot(dy));
            let pointer = [x + past * dx + off * dy, y + past * dy - off * dx];
            let corner = snap::corner(&task, std::slice::from_ref(&from), pointer, 0.3);
            assert!(last.is_between(&from, &corner), "{pointer:?} went to {corner}");
        }
    }
}

#[test]
fn files_are_read_however_they_are_written() {
    let read =
        |text| read::file(text, Hints::default()).map(|it| it.entries[0].position.to_string());
    for text in [
        "0 0\n0.5 -2\n",
        "My 2 dots\nx,y\n\n0,0\n\"0.5\",\"-2\"",
        "0;0\n0,5;−2",
        "0 0\n0,5 -2,0",
        "y\tx\n0\t0\n-2\t1/2 # the second",
        "(0, 0), (5e-1, -2)",
        "dots:\n[[0,0],\n [0.5,-2]]",
    ] {
        assert_eq!(read(text).unwrap(), "dots:(0,0)(1/2,-2)", "{text}");
    }
    assert_eq!(read("[[\"3\", \"1/2\"], [\"0\", \"0\"]]").unwrap(), "pen:(3,1/2)(0,0)");
    assert_eq!(read("(0,2) (1,2) | (1,1)").unwrap(), "genome:(0,2)(1,2)turn(1,1)");
    for (text, message) in [
        ("0 0\n1 1\n0.0 0", "dots: dots 1 and 3 coincide at (0,0)"),
        ("0 0\n1,5,2,5", "line 2: a point is two numbers, x and y, but here are 4"),
        ("x,y\nNaN,0\n1,1", "line 2, column 1: \"NaN\" is not a number"),
        ("0 0\n1 1/0", "line 2, column 3: \"1/0\" is not a number"),
        ("[[0,0],\"turn\",[0,0]]", "line 1: a genome lists each dot once"),
        ("[[0,0],\"turn\",[1,", "line 1, column 1: this bracket is never closed"),
        ("0 0\n1001 0", "dots: (1001,0) lies outside"),
        (&(0..65).map(|x| format!("{x} 0\n")).collect::<String>(), "dots: there must be 1 to 64"),
    ] {
        let error = read::file(text, Hints::default()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
