//! The exact checker. It follows the pen in rational numbers, and trusts no genome's score.
//!
//! A genome's flaws count against it, but having none is not enough: its path must cover every dot.

use super::flaws::Flaw;
use super::task::Task;
use super::traced::{Traced, in_words, stroke_count};
use crate::engine::words::{capitalised, counted, listed};
use crate::engine::{Layer, Mark, Remark, Verdict};
use crate::geometry::plane::Point;
use crate::puzzles::pegs::stuck;

pub fn covers(corners: &[Point], dot: &Point) -> bool {
    corners.contains(dot) || corners.windows(2).any(|ends| dot.is_between(&ends[0], &ends[1]))
}

/// Every stroke is used, and the last cannot run on to all the dots that are left.
pub fn dead_end(task: &Task, corners: &[Point]) -> Option<Remark> {
    let tip = corners.last().filter(|_| stroke_count(corners) == task.strokes)?;
    let before = corners.iter().rfind(|&corner| corner != tip)?;
    let is_lost = |dot: &&Point| !covers(corners, dot) && !tip.is_between(before, dot);
    let lost: Vec<_> = task.dots.points.iter().filter(is_lost).map(Point::spot).collect();
    let marks = (!lost.is_empty()).then(|| Layer::marks(Mark::Active, "Out of reach", lost))?;
    Some(Remark::new("no stroke is left", vec![marks]))
}

pub fn verdict(task: &Task) -> Verdict {
    let Traced { corners, flaws, strokes, .. } = Traced::new(task);
    let dots = &task.dots.points;
    let missed: Vec<&Point> = dots.iter().filter(|dot| !covers(&corners, dot)).collect();
    let priced = |it: &(Flaw, Point)| format!("{} (score −{})", in_words(it), it.0.kind.cost());
    let mut problems: Vec<String> = flaws.iter().map(priced).collect();
    let (used, allowed) = (counted(strokes, "stroke"), task.strokes);
    if strokes > allowed {
        problems.push(format!("the path has {used}, and the allowance is {allowed}"));
    }
    let complete = problems.is_empty() && missed.is_empty();
    let (covered, all) = (dots.len() - missed.len(), counted(dots.len(), "dot"));
    let summary = match &problems[..] {
        [] if complete => format!("{all} covered in {used}, without lifting the pen."),
        [] if corners.is_empty() => format!("Cover {all} in {}.", counted(allowed, "stroke")),
        [] => {
            let score = format!(
                "{covered} of {all} covered, with {strokes} of {}.",
                counted(allowed, "stroke")
            );
            match dead_end(task, &corners) {
                Some(dead_end) => format!("{} {score}", stuck(missed.len(), "dot", &dead_end)),
                None => score,
            }
        }
        [only] if (1..=3).contains(&missed.len()) => {
            format!("{}; the pen misses {}.", capitalised(only), listed(&missed, "and"))
        }
        [only] => format!("{}.", capitalised(only)),
        many => format!("The genome has {}.", counted(many.len(), "flaw")),
    };
    Verdict {
        valid: problems.is_empty(),
        complete,
        size: if task.sheet.dots.is_none() { dots.len().isqrt() } else { dots.len() },
        position: corners.iter().map(|corner| serde_json::json!(corner.texts())).collect(),
        summary,
        problems: problems.iter().map(|problem| capitalised(problem)).collect(),
    }
}
