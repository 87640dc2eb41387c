//! Draws the search, and says what its last move was.

use super::Search;
use super::node::Node;
use super::tree::{Cause, Move, Tree};
use crate::engine::words::{counted, grouped};
use crate::engine::{Layer, Mark, Picture, Solver, Statistic, Stroke};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::inspect::point_layers;
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId, Orbits};

pub(super) fn of(search: &Search) -> Picture {
    let points = point_layers(&search.position(), &search.task.pins);
    let dead_ends = Statistic::new("Dead ends", grouped(search.dead_ends));
    let Some(tree) = &search.tree else {
        let sentence = match search.last_move {
            None => "The search is about to start.",
            Some(_) => "Every possibility has been tried or ruled out.",
        };
        return Picture {
            sentence: sentence.into(),
            statistics: vec![dead_ends],
            layers: points.into(),
        };
    };
    let node = tree.node().after_all(search.placed(tree), &tree.space);
    let (orbits, free) = (&tree.space.orbits, &node.free);
    let constraint = constraint_at_work(tree, search.last_move);
    let sentence = match search.gave_up {
        true => "This try has had its share of work. Start over (a restart).".into(),
        false => in_words(search, tree),
    };

    let band =
        constraint.map(|constraint| orbits.constraint_ends(constraint).map(Into::into).into());
    let mut layers = vec![Layer::segments(Stroke::Band, "Row at work", band.into_iter().collect())];
    layers.extend(closed_cells(orbits, &node));
    layers.extend(points);
    let (active, ghost) = match search.last_move {
        Some(Move::Placed(_) | Move::Beamed) => (node.placed.last().copied(), None),
        Some(Move::DeadEnd(orbit, _) | Move::TookBack(orbit)) => (None, Some(orbit)),
        _ => (None, None),
    };
    layers.push(Layer::marks(Mark::Active, "", orbits.cells_of(active)));
    layers.push(Layer::marks(Mark::Ghost, "Taken back", orbits.cells_of(ghost)));

    let mut statistics = vec![
        dead_ends,
        Statistic::new("Free cells", grouped(orbits.cells_of(free.iter().copied()).count())),
        Statistic::new("Symmetry", orbits.symmetry_name()),
    ];
    if search.look_ahead.placements > 0 {
        statistics.push(Statistic::new("Looked ahead", grouped(search.look_ahead.placements)));
    }
    if let Some(beams) = &search.beams {
        statistics.push(Statistic::new("Boards in beams", grouped(beams.boards_seen())));
    }
    Picture { sentence, statistics, layers }
}

/// The cells in line with two points, and those that were tried or whose images are blocked.
fn closed_cells(orbits: &Orbits, Node { placed, free, .. }: &Node) -> [Layer; 2] {
    let mut roles = vec![Some(Mark::Excluded); orbits.all.len()];
    for (index, &a) in placed.iter().enumerate() {
        for &b in &placed[..=index] {
            orbits.in_line_with(a, b, |id| roles[usize::from(id)] = Some(Mark::Blocked));
        }
    }
    free.iter().chain(placed).for_each(|&id| roles[usize::from(id)] = None);
    [(Mark::Blocked, "Blocked"), (Mark::Excluded, "Ruled out")].map(|(role, label)| {
        let has_role = |&cell: &Cell| roles[usize::from(orbits.at(cell))] == Some(role);
        Layer::marks(role, label, Cell::all(orbits.size).filter(has_role))
    })
}

/// The constraint that the last move was about.
fn constraint_at_work(tree: &Tree, made: Option<Move>) -> Option<ConstraintId> {
    match made? {
        Move::Placed(_) => tree.levels[tree.levels.len() - 2].constraint,
        Move::DeadEnd(_, Cause::Wipeout(constraint)) => Some(constraint),
        Move::DeadEnd(..) | Move::TookBack(_) => tree.levels.last()?.constraint,
        Move::Beamed | Move::Complete | Move::Exhausted => None,
    }
}

fn in_words(search: &Search, tree: &Tree) -> String {
    let (orbits, levels) = (&tree.space.orbits, &tree.levels);
    let symmetry = orbits.class.in_words();
    let deepest = levels.last().and_then(|level| level.constraint);
    match search.last_move {
        None if search.hunts() => {
            let plan = "Start again, and follow only the most promising branches.";
            format!("There are too many boards to try them all. {plan}")
        }
        None if orbits.class == Class::Iden => "Search all boards, with no symmetry.".into(),
        None => format!("Search the boards with {symmetry}, so that points come in groups."),
        Some(Move::Placed(orbit)) => {
            let level = &levels[levels.len() - 2];
            let points = points_in_words(orbits, orbit, level.constraint);
            let name = level.constraint.map(|it| orbits.constraint_name(it)).unwrap_or_default();
            let (tried, choices) = (level.tried, level.choices.len());
            let why = if level.is_tightest { ", the tightest" } else { "" };
            format!("Place {points}: choice {tried} of {choices} for {name}{why}.")
        }
        Some(Move::DeadEnd(orbit, cause)) => {
            let why = match cause {
                Cause::Wipeout(constraint) => {
                    let name = orbits.constraint_name(constraint);
                    format!("A dead end: {name} could no longer be filled (forward checking)")
                }
                Cause::LookedAhead(placements) => {
                    let look = counted(placements, "placement");
                    format!("A dead end: looking ahead by {look} finds no way to finish")
                }
                Cause::Unpromising => "Skip it, to look for one that blocks less".into(),
                Cause::BeamDied(boards) => {
                    format!("The beam dies out after {}, so skip it", counted(boards, "board"))
                }
            };
            format!("Try {}. {why}.", points_in_words(orbits, orbit, deepest))
        }
        Some(Move::Beamed) => {
            match search.beam().map(|it| (it.boards, it.picked_from, it.finished)) {
                Some((kept, _, finished @ 1..)) => format!(
                    "The beam has tried every way to fill {}, and goes on with {} more.",
                    counted(finished, "board"),
                    grouped(kept)
                ),
                Some((kept, ways @ 2.., _)) => format!(
                    "Of {} ways to go on, the beam keeps {}. This is the most promising board.",
                    grouped(ways),
                    grouped(kept)
                ),
                _ => "The beam has one way to go on.".into(),
            }
        }
        Some(Move::TookBack(orbit)) => {
            let points = points_in_words(orbits, orbit, deepest);
            format!("No choice is left. Backtrack: take back {points}.")
        }
        Some(Move::Complete) => "Every row and column has its two points.".into(),
        Some(Move::Exhausted) if search.hunts() => "These branches led nowhere.".into(),
        Some(Move::Exhausted) => format!("No board with {symmetry} is left to try."),
    }
}

fn points_in_words(orbits: &Orbits, orbit: OrbitId, constraint: Option<ConstraintId>) -> String {
    with_images(named_cell(orbits, orbit, constraint), orbits.get(orbit).cells().len() - 1)
}

/// An orbit goes by its cell in `constraint`, where it has one.
pub(super) fn named_cell(
    orbits: &Orbits,
    orbit: OrbitId,
    constraint: Option<ConstraintId>,
) -> Cell {
    let cells = orbits.get(orbit).cells();
    let on_line =
        constraint.map(|constraint| orbits.constraint_ends(constraint)).and_then(|[a, b]| {
            cells.iter().find(|it| {
                (a.row..=b.row).contains(&it.row) && (a.column..=b.column).contains(&it.column)
            })
        });
    *on_line.unwrap_or(&cells[0])
}

pub fn with_images(cell: Cell, images: usize) -> String {
    match images {
        0 => cell.to_string(),
        images => format!("{cell} and its {}", counted(images, "image")),
    }
}
