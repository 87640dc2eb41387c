//! Hints: the next stroke of a path that goes on from the pen's tip.
//!
//! The exact search knows only dots. So the two ends of the last stroke stand in as dots, with those
//! that are not yet covered, and the search is made to begin with that stroke.

use serde_json::json;

use super::check::{self, covers};
use super::dots::Dots;
use super::exact::strokes::Strokes;
use super::sheet::{Drawing, Sheet};
use super::task::Task;
use super::traced::{Traced, stroke_count};
use super::{NineDots, STROKES};
use crate::engine::words::counted;
use crate::engine::{
    Budget, Coach, Completion, Instance, Layer, Lead, Mark, Peg, Piece, Remark, Setup, Stroke,
};
use crate::geometry::plane::Point;

impl Coach for NineDots {
    const PIECE: &str = "corner";
    const IS_PATH: bool = true;
    const GENTLE_HINTS: &[&str] = &[
        "Read the rules again. Are you obeying one that is not there?",
        "The pen may run on past the last dot, and turn in empty space.",
        "On 3×3, start with a diagonal. Then go along an edge, and one step farther than the dots do.",
    ];

    fn spelled_out(instance: &Instance<Self>, sheet: &Sheet) -> Option<Sheet> {
        Some(Task::at(instance, sheet).ok()?.sheet)
    }

    fn pegs(instance: &Instance<Self>) -> Vec<Peg> {
        let peg = |(index, corner): (usize, &Point)| Peg {
            piece: Piece { detail: index.to_string(), ..Piece::on(Self::PIECE, corner) },
            spot: corner.spot(),
            place: corner.to_string(),
            value: json!(corner.texts()),
        };
        path_of(instance).1.iter().enumerate().map(peg).collect()
    }

    fn keeping(instance: &Instance<Self>, kept: &[bool]) -> Sheet {
        let (task, mut corners) = path_of(instance);
        corners.truncate(kept.iter().filter(|&&stays| stays).count());
        with_pen(&task, corners)
    }

    fn dead_end(instance: &Instance<Self>) -> Option<Remark> {
        let (task, corners) = path_of(instance);
        check::dead_end(&task, &corners)
    }

    fn finish(setup: &Setup, budget: &mut Budget) -> Completion {
        let (task, mut corners) = path_of(&setup.instance());
        let mut ends = corners.clone();
        ends.dedup();
        let ends = &ends[ends.len().saturating_sub(2)..];
        let open = task.dots.points.iter().filter(|dot| !covers(&corners, dot));
        let Ok(dots) = Dots::new(ends.iter().chain(open).cloned().collect()) else {
            return Completion::Undecided;
        };
        // The last stroke may yet run on, so it counts among those that are left.
        let allowance = task.strokes - stroke_count(&corners).saturating_sub(1);
        let rest = match search(&Strokes::new(dots), ends.len(), allowance, budget) {
            Ok(rest) => rest,
            Err(failure) => return failure,
        };
        let drawn = rest.iter().zip(ends).take_while(|(a, b)| a == b).count();
        corners.extend_from_slice(&rest[drawn..]);
        Completion::found(with_pen(&task, corners))
    }

    fn lead(instance: &Instance<Self>, solution: &Sheet) -> Lead<Sheet> {
        let (task, drawn) = path_of(instance);
        let mut corners = Traced::new(&Task { sheet: solution.clone(), ..task.clone() }).corners;
        corners.truncate(drawn.len().max(1) + 1);
        let stroke = &corners[corners.len().saturating_sub(2)..];
        let is_new = |dot: &&Point| covers(stroke, dot) && !covers(&drawn, dot);
        let new: Vec<_> = task.dots.points.iter().filter(is_new).map(Point::spot).collect();
        let subject = match stroke_count(&drawn) {
            0 => "The first stroke can",
            used if used == stroke_count(&corners) => "Your last stroke can run on, and",
            _ => "The next stroke can",
        };
        let look = match new.len() {
            0 => format!("{subject} carry the pen to a better place to turn."),
            count => format!("{subject} cover {}.", counted(count, "new dot")),
        };
        let (from, to) = (&stroke[0], &stroke[stroke.len() - 1]);
        let guide = Layer::segments(Stroke::Guide, "Hint", vec![vec![from.spot(), to.spot()]]);
        Lead {
            look: Remark::new(look, vec![Layer::marks(Mark::Active, "Look here", new)]),
            step: Remark::new(format!("Draw from {from} to {to}."), vec![guide]),
            next: with_pen(&task, corners),
        }
    }

    /// Dots of the user's own have no next size.
    fn next_size(setup: &Setup) -> Option<Setup> {
        let next = setup.one_size_up().filter(|_| setup.given.of::<Self>().dots.is_none())?;
        next.amended(STROKES.info.name, "auto").ok()
    }
}

/// The corners of a path through all the dots that begins along the first `ends` of them. Like the
/// exact solver, it demands fewer new dots of each stroke in each pass, and the last pass is complete.
fn search(
    strokes: &Strokes,
    ends: usize,
    allowance: usize,
    budget: &mut Budget,
) -> Result<Vec<Point>, Completion> {
    for demand in [3, 2, 1] {
        let mut path = Vec::new();
        let first =
            if ends == 0 { strokes.after(&[], allowance, demand) } else { strokes.along(ends) };
        let mut untried = vec![Strokes::best_last(first)];
        while let Some(choices) = untried.last_mut() {
            let Some(stroke) = choices.pop() else {
                untried.pop();
                path.pop();
                continue;
            };
            if !budget.take_step() {
                return Err(Completion::Undecided);
            }
            path.push(stroke);
            if stroke.reach == stroke.uncovered {
                return Ok(strokes.corners(&path));
            }
            // Nothing is demanded of the stroke that the learner has begun.
            let demand = if ends > 0 && path.len() == 1 { 1 } else { demand };
            let left = allowance - path.len();
            let next = if left == 0 { Vec::new() } else { strokes.after(&path, left, demand) };
            untried.push(Strokes::best_last(next));
        }
    }
    Err(Completion::Impossible)
}

fn path_of(instance: &Instance<NineDots>) -> (Task, Vec<Point>) {
    let task = Task::new(instance).expect("the given position was checked when it was read");
    let corners = Traced::new(&task).corners;
    (task, corners)
}

fn with_pen(task: &Task, corners: Vec<Point>) -> Sheet {
    task.position_with(if corners.is_empty() { Drawing::Blank } else { Drawing::Pen(corners) })
}
