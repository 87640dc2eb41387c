//! The exact checker. It follows the pen in rational numbers, and trusts no genome's score.

use super::flaws::{self, Flaw, Place};
use super::pen::Pen;
use super::sheet::{Drawing, Task};
use crate::engine::puzzle::Verdict;
use crate::engine::words::{counted, listed};
use crate::geometry::plane::Point;

pub fn covers(corners: &[Point], dot: &Point) -> bool {
    corners.contains(dot) || corners.windows(2).any(|ends| dot.is_between(&ends[0], &ends[1]))
}

/// A corner at which the pen stays, or goes straight on, starts no new stroke.
pub fn stroke_count(corners: &[Point]) -> usize {
    let mut corners = corners.to_vec();
    corners.dedup();
    let straight_on = corners.windows(3).filter(|it| it[1].is_between(&it[0], &it[2])).count();
    corners.len().saturating_sub(1) - straight_on
}

/// What a drawing comes to on the paper.
#[derive(Default)]
pub struct Traced {
    /// The pen's corners, as far as it gets without being lifted.
    pub corners: Vec<Point>,
    /// The parts of a genome that the pen cannot reach.
    pub cut_off: Vec<Vec<Point>>,
    pub flaws: Vec<(Flaw, Point)>,
    pub strokes: usize,
}

impl Traced {
    pub fn new(task: &Task) -> Self {
        match &task.sheet.drawing {
            Drawing::Blank => Self::default(),
            Drawing::Pen(corners) => Self::of_pen(corners.clone()),
            Drawing::Genome(genes) => Self::of_genome(task, &task.numbered(genes)),
        }
    }

    pub fn of_pen(corners: Vec<Point>) -> Self {
        Self { strokes: stroke_count(&corners), corners, ..Self::default() }
    }

    pub fn of_genome(task: &Task, genome: &[u8]) -> Self {
        let pen = Pen::new(&task.dots, genome);
        let mut flaws = Vec::new();
        flaws::find(&task.dots.scaled, genome, |flaw| flaws.push((flaw, pen.point_of(flaw.place))));
        let mut cut_off = pen.parts();
        let corners = cut_off.remove(0);
        let strokes = match flaws.is_empty() {
            true => stroke_count(&corners),
            false => flaws::runs(genome, task.dots.points.len()).count(),
        };
        Self { corners, cut_off, flaws, strokes }
    }
}

pub fn in_words((flaw, point): &(Flaw, Point)) -> String {
    match (flaw.kind.name(), flaw.place) {
        (name, Place::Turn(run)) if flaw.kind == flaws::Kind::Parallel => {
            format!("{name}: strokes {} and {}", run + 1, run + 2)
        }
        (name, _) => format!("{name}, at {point}"),
    }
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
            format!("{covered} of {all} covered, with {strokes} of {}.", counted(allowed, "stroke"))
        }
        [only] if (1..=3).contains(&missed.len()) => {
            format!("{}; the pen misses {}.", capital(only), listed(&missed, "and"))
        }
        [only] => format!("{}.", capital(only)),
        many => format!("The genome has {}.", counted(many.len(), "flaw")),
    };
    Verdict {
        valid: problems.is_empty(),
        complete,
        size: if task.sheet.dots.is_none() { dots.len().isqrt() } else { dots.len() },
        position: corners.iter().map(|corner| serde_json::json!(corner.texts())).collect(),
        summary,
        problems: problems.iter().map(|problem| capital(problem)).collect(),
    }
}

pub fn capital(sentence: &str) -> String {
    sentence[..1].to_ascii_uppercase() + &sentence[1..]
}
