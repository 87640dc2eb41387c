use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::orbits::{Orbits, parity_obstacle};
use crate::puzzles::no_three::search::tree::{Move, Tree};
use crate::puzzles::no_three::tests::{all_solutions, board_of};
use crate::testing::{finish, seeded};

fn space_of(size: usize, class: Class) -> SearchSpace {
    SearchSpace::new(Orbits::new(size, class, class.groups()[0]))
}

fn root_of(space: &SearchSpace, pins: &Board) -> Option<Node> {
    Node::root(space, pins, space.orbits.ids().collect())
}

#[test]
fn a_copy_goes_on_as_the_beam_would() {
    let space = space_of(30, Class::Rot4);
    let top = root_of(&space, &Board::new(30, [])).unwrap();
    let (mut beam, mut room) = (Beam::new(top.clone(), top.free[7], 200, 1, 5), Room::default());
    loop {
        let (mut copy, mut own_room) = (beam.clone(), room.clone());
        let progress = beam.advance(&space, &mut room, Instructions::best());
        copy.advance(&space, &mut own_room, Instructions::best());
        assert_eq!((&copy.best, copy.work()), (&beam.best, beam.work()));
        if !matches!(progress, Progress::Alive) {
            break assert!(beam.depth > 3 && beam.placements > 0);
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_beam_that_drops_nothing_finds_a_solution_exactly_when_brute_force_does(
        size in 3usize..=7,
        class in prop::sample::select(&Class::ALL[..]),
        choice: prop::sample::Index,
    ) {
        let class = if parity_obstacle(class, size).is_some() { Class::Iden } else { class };
        let space = space_of(size, class);
        let top = root_of(&space, &Board::new(size, [])).unwrap();
        let first = *choice.get(&top.free);
        let (mut beam, mut room) = (Beam::new(top, first, 1 << 30, 0, 0), Room::default());
        let found = loop {
            match beam.advance(&space, &mut room, Instructions::best()) {
                Progress::Alive => {}
                Progress::Solved(orbits) => break Some(space.orbits.board_of(&orbits)),
                Progress::Died => break None,
            }
        };
        let fits = |board: &&Board| {
            let orbits = board.points().iter().map(|&cell| space.orbits.at(cell)).unique().collect_vec();
            let pairs = orbits.iter().map(|&it| space.orbits.get(it).slots_in(space.orbits.diagonal_constraint()));
            orbits.contains(&first) && space.orbits.board_of(&orbits) == **board && pairs.sum::<u8>() == u8::from(class == Class::Rct4)
        };
        let expected = all_solutions(size).iter().filter(fits).collect_vec();
        prop_assert!(found.map_or(expected.is_empty(), |board| expected.contains(&&board)));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Between them, the tasks have endgames of two, three and four vectors.
    #[test]
    fn an_endgame_finishes_a_board_exactly_when_plain_backtracking_can(
        (size, class, kept) in prop::sample::select(&[(28, Class::Rot4, 4), (27, Class::Rct4, 4), (18, Class::Rot2, 5), (25, Class::Dia2, 5), (12, Class::Iden, 6), (14, Class::Iden, 8)][..]),
        seed in 0..1000u64,
        is_from_the_solution: bool,
    ) {
        let solved = board_of(&finish(&format!("#no-three?size={size}&symmetry={}&seed={}", class.name(), seed % 2)));
        let space = Arc::new(space_of(size, class));
        let mut orbits = solved.points().iter().map(|&cell| space.orbits.at(cell)).unique().collect_vec();
        Random::new(seed, 0).shuffle(&mut orbits);
        let top = root_of(&space, &Board::new(size, [])).unwrap().after_all(&orbits[..kept], &space);
        let first = if is_from_the_solution { orbits[kept] } else { top.free[seed as usize % top.free.len()] };

        let mut tree = Tree::new(Arc::clone(&space), top.after(first, &space), None);
        let last = std::iter::repeat_with(|| tree.make_move(None)).find(|it| matches!(it, Move::Complete | Move::Exhausted));
        let (mut beam, mut room) = (Beam::new(top, first, 1 << 30, 0, 0), Room::default());
        let ending = std::iter::repeat_with(|| beam.advance(&space, &mut room, Instructions::best())).find(|it| !matches!(it, Progress::Alive));
        if let Some(Progress::Solved(found)) = ending {
            let board = space.orbits.board_of(&found);
            let in_line = |(a, b, c): (&Cell, &Cell, &Cell)| (b.row - a.row) * (c.column - a.column) == (c.row - a.row) * (b.column - a.column);
            prop_assert!(board.points().len() == 2 * size && !board.points().iter().tuple_combinations().any(in_line));
            prop_assert!(beam.placements > 0 && last == Some(Move::Complete));
        } else {
            prop_assert!(last == Some(Move::Exhausted) && !is_from_the_solution);
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// Large enough for graphs of several columns.
    #[test]
    fn a_beams_nodes_keep_the_orbits_that_forward_checking_keeps(
        (size, class) in prop::sample::select(&[(14, Class::Iden), (19, Class::Rot2), (20, Class::Dia1), (27, Class::Dia2), (35, Class::Rct4), (36, Class::Rot4), (40, Class::Full)][..]),
        pin in (0..14, 0..14),
        choice: prop::sample::Index,
    ) {
        let space = space_of(size, class);
        let Some(top) = root_of(&space, &Board::new(size, [Cell::new(pin.0, pin.1)])).filter(|it| !it.free.is_empty()) else { return Ok(()) };
        let (mut beam, mut room) = (Beam::new(top.clone(), *choice.get(&top.free), 10, 0, 0), Room::default());
        while let Progress::Alive = beam.advance(&space, &mut room, Instructions::best()) {
            for node in 0..room.level.nodes.len() {
                let (path, kept) = (room.level.path(node), room.level.graph(node).orbits);
                let plain = top.after_all(path, &space);
                prop_assert!(kept.iter().all(|orbit| plain.free.contains(orbit)));
                // The rest were earlier choices, in a constraint of some orbit of the path.
                let shares_a_constraint = |&orbit: &OrbitId| {
                    let slots = space.orbits.get(orbit).slots();
                    path.iter().any(|&it| slots.iter().any(|&slot| space.orbits.get(it).slots_in(slot) > 0))
                };
                prop_assert!(plain.free.iter().filter(|it| !kept.contains(it)).all(shares_a_constraint));
            }
        }
    }
}
