//! Draws the search, and says what its last move was.

use super::Search;
use super::tree::{Move, Tree};
use crate::engine::frame::{Count, Layer, Mark, Picture, Stroke};
use crate::engine::words::{counted, grouped};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::inspect::point_layers;
use crate::puzzles::no_three::orbits::{LaneId, OrbitId, Orbits};

pub(super) fn of(search: &Search) -> Picture {
    let points = point_layers(&search.board(), &search.task.pins);
    let dead_ends = Count::new("Dead ends", grouped(search.dead_ends));
    let Some(tree) = &search.tree else {
        let sentence = match search.last_move {
            None => "The search is about to start.",
            Some(_) => "Every possibility has been tried or ruled out.",
        };
        return Picture {
            sentence: sentence.into(),
            counts: vec![dead_ends],
            layers: points.into(),
        };
    };
    let orbits = &tree.orbits;
    let free = tree.free();
    let (mut sentence, lane) = last_move(tree, search.last_move);
    if search.gave_up {
        sentence = "This restart has had its share of steps. Start over.".into();
    }

    let band = lane.map(|lane| orbits.lane_ends(lane).map(Into::into).into());
    let mut layers = vec![Layer::segments(Stroke::Band, "Row at work", band.into_iter().collect())];
    layers.extend(closed_cells(tree, &free));
    layers.extend(points);
    let (active, ghost) = match search.last_move {
        Some(Move::Placed(orbit)) => (Some(orbit), None),
        Some(Move::DeadEnd(orbit, _) | Move::TookBack(orbit)) => (None, Some(orbit)),
        _ => (None, None),
    };
    layers.push(Layer::marks(Mark::Active, "", orbits.cells_of(active)));
    layers.push(Layer::marks(Mark::Ghost, "Taken back", orbits.cells_of(ghost)));

    let symmetry = if orbits.class == Class::Iden { "none" } else { orbits.class.name() };
    let counts = vec![
        dead_ends,
        Count::new("Free cells", grouped(orbits.cells_of(free).count())),
        Count::new("Symmetry", symmetry),
    ];
    Picture { sentence, counts, layers }
}

/// The cells in line with two points, and those that were tried or whose images are blocked.
fn closed_cells(tree: &Tree, free: &[OrbitId]) -> [Layer; 2] {
    let (orbits, placed) = (&tree.orbits, tree.placed());
    let mut roles = vec![Some(Mark::Excluded); orbits.all.len()];
    for (index, &a) in placed.iter().enumerate() {
        for &b in &placed[..=index] {
            orbits.in_line_with(a, b, |id| roles[usize::from(id)] = Some(Mark::Blocked));
        }
    }
    free.iter().chain(&placed).for_each(|&id| roles[usize::from(id)] = None);
    [(Mark::Blocked, "Blocked"), (Mark::Excluded, "Ruled out")].map(|(role, label)| {
        let has_role = |&cell: &Cell| roles[usize::from(orbits.at(cell))] == Some(role);
        Layer::marks(role, label, Cell::all(orbits.size).filter(has_role))
    })
}

/// The sentence, and the lane that it speaks of.
fn last_move(tree: &Tree, made: Option<Move>) -> (String, Option<LaneId>) {
    let (orbits, branches) = (&tree.orbits, tree.branches());
    let symmetry = orbits.class.in_words();
    let deepest = branches.last().and_then(|branch| branch.lane);
    match made {
        None if tree.guesses() => {
            ("There are too many boards to try them all. Start again, from guesses.".into(), None)
        }
        None if orbits.class == Class::Iden => {
            ("Search all boards, with no symmetry.".into(), None)
        }
        None => {
            (format!("Search the boards with {symmetry}, so that points come in groups."), None)
        }
        Some(Move::Placed(orbit)) => {
            let branch = &branches[branches.len() - 2];
            let Some(lane) = branch.lane else {
                return (
                    format!("Guess {}, at random.", points_in_words(orbits, orbit, None)),
                    None,
                );
            };
            let (points, name) =
                (points_in_words(orbits, orbit, Some(lane)), orbits.lane_name(lane));
            let (tried, choices) = (branch.tried, branch.choices);
            (
                format!("Place {points}: choice {tried} of {choices} for {name}, the tightest."),
                Some(lane),
            )
        }
        Some(Move::DeadEnd(orbit, starved)) => {
            let why = match starved {
                Some(lane) => format!("{} could no longer be filled", orbits.lane_name(lane)),
                None => "three would be in line".into(),
            };
            (
                format!("Try {}. A dead end: {why}.", points_in_words(orbits, orbit, deepest)),
                starved,
            )
        }
        Some(Move::TookBack(orbit)) => {
            let points = points_in_words(orbits, orbit, deepest);
            (format!("No choice is left. Backtrack: take back {points}."), deepest)
        }
        Some(Move::Complete) => ("Every row and column has its two points.".into(), None),
        Some(Move::Exhausted) if tree.guesses() => ("These guesses led nowhere.".into(), None),
        Some(Move::Exhausted) => (format!("No board with {symmetry} is left to try."), None),
    }
}

/// Names the orbit by its cell in `lane`, where it has one.
fn points_in_words(orbits: &Orbits, orbit: OrbitId, lane: Option<LaneId>) -> String {
    let cells = orbits.get(orbit).cells();
    let in_lane = lane.map(|lane| orbits.lane_ends(lane)).and_then(|[a, b]| {
        cells.iter().find(|it| {
            (a.row..=b.row).contains(&it.row) && (a.column..=b.column).contains(&it.column)
        })
    });
    let cell = in_lane.unwrap_or(&cells[0]);
    match cells.len() - 1 {
        0 => cell.to_string(),
        images => format!("{cell} and its {}", counted(images, "image")),
    }
}
