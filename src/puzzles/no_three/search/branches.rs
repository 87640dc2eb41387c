//! The search's moves as events, and its choices as options. The top of the tree has a node for
//! each symmetry and each hunt, and the placements hang below those.

use super::Search;
use super::picture::{named_cell, with_images};
use super::tree::{Cause, Move, Tree};
use crate::engine::{Branch, Code, Event, Spot, Wording};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::orbits::{ConstraintId, OrbitId, constraint_name};

/// What a code's first byte says that it is.
const PLACEMENT: u8 = 0;
const SYMMETRY: u8 = 1;
const HUNT: u8 = 2;

pub(super) fn events(search: &Search, report: &mut dyn FnMut(Event)) {
    let Some(tree) = &search.tree else { return report(Event::WentBack(0)) };
    let level = tree.levels.len();
    let mut decided = |orbit, level: usize| {
        let code = code(tree, orbit, tree.levels[level - 2].constraint);
        report(Event::Decided(Branch { level, code }));
    };
    match search.last_move {
        None => {
            if search.hunts() {
                report(Event::Restarted);
            }
            let class = Class::ALL.iter().position(|&it| it == tree.space.orbits.class);
            let kind = if search.hunts() { HUNT } else { SYMMETRY };
            let code = Code::from(kind) | (class.unwrap_or(0) as Code) << 8;
            report(Event::Began(Branch { level, code }));
        }
        Some(Move::Placed(orbit)) => decided(orbit, level),
        Some(Move::DeadEnd(orbit, cause)) => {
            decided(orbit, level + 1);
            report(match cause {
                Cause::Wipeout(_) => Event::DeadEnd,
                Cause::Unpromising | Cause::BeamDied(_) => Event::Skipped,
                Cause::LookedAhead(placements) => Event::LookedAhead(placements),
            });
        }
        Some(Move::Complete) => {
            if let Some(&orbit) = tree.node().placed.last().filter(|_| level > 1) {
                decided(orbit, level);
            }
            report(if search.is_wanted() { Event::Solved } else { Event::DeadEnd });
        }
        Some(Move::Beamed) => {}
        Some(Move::TookBack(_)) => report(Event::WentBack(level)),
        Some(Move::Exhausted) => report(Event::WentBack(0)),
    }
}

pub(super) fn untried(tree: &Tree, level: usize) -> Vec<Code> {
    let Some(level) = tree.levels.get(level.wrapping_sub(2)) else { return Vec::new() };
    level.choices[level.tried..].iter().map(|&orbit| code(tree, orbit, level.constraint)).collect()
}

/// Until a level has tried something, any free orbit can begin it.
pub(super) fn options(tree: &Tree) -> Vec<Code> {
    let mut options = untried(tree, tree.levels.len() + 1);
    let level = &tree.levels[tree.levels.len() - 1];
    if level.tried == 0 && !options.is_empty() {
        for &orbit in level.node.free.iter().filter(|orbit| !level.choices.contains(orbit)) {
            let constraint = tree.space.orbits.get(orbit).slots().first();
            options.extend(constraint.map(|&constraint| code(tree, orbit, Some(constraint))));
        }
    }
    options
}

/// Makes an option the next choice.
pub(super) fn prefer(tree: &mut Tree, option: Code) {
    let (cell, _, constraint) = placement(option);
    tree.prefer(tree.space.orbits.at(cell), constraint);
}

pub(super) fn wording(search: &Search, code: Code) -> Wording {
    let [kind, class, ..] = code.to_le_bytes();
    if kind != PLACEMENT {
        let class = Class::ALL[usize::from(class)];
        let (label, what) =
            if kind == HUNT { ("hunt", "a hunt among") } else { (class.name(), "all") };
        let words = format!("{what} boards with {}", class.in_words());
        return Wording {
            label: label.into(),
            group: "symmetry".into(),
            words,
            ..Wording::default()
        };
    }
    let ((cell, images, constraint), size) = (placement(code), search.task.size());
    let along = if usize::from(constraint) < size { cell.column } else { cell.row };
    let orbits = search.tree.iter().map(|tree| &tree.space.orbits);
    Wording {
        key: cell.key(),
        label: (along + 1).to_string(),
        group: constraint_name(constraint, size),
        words: format!("a point on {}", with_images(cell, images)),
        at: orbits.flat_map(|it| it.cells_of([it.at(cell)])).map(Spot::from).collect(),
    }
}

/// Orbits are numbered anew for each symmetry, so a code names a cell.
fn code(tree: &Tree, orbit: OrbitId, constraint: Option<ConstraintId>) -> Code {
    let orbits = &tree.space.orbits;
    let (cell, images) =
        (named_cell(orbits, orbit, constraint), orbits.get(orbit).cells().len() - 1);
    let bytes = [PLACEMENT, cell.row as u8, cell.column as u8, images as u8];
    Code::from(u32::from_le_bytes(bytes)) | Code::from(constraint.unwrap_or(0)) << 32
}

/// The cell, how many images it has, and the constraint that it was chosen for.
fn placement(code: Code) -> (Cell, usize, ConstraintId) {
    let [_, row, column, images, ..] = code.to_le_bytes();
    (Cell::new(row.into(), column.into()), images.into(), (code >> 32) as ConstraintId)
}
