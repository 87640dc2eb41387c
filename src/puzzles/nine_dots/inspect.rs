//! How a position is shown: its layers on the page, and its drawing in a terminal.

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::check::covers;
use super::flaws::{Flaw, Site, runs};
use super::sheet::Drawing;
use super::task::Task;
use super::traced::{Traced, in_words};
use crate::engine::words::{capitalised, listed};
use crate::engine::{Layer, Mark, Panel, Spot, Stroke, TokenRow, Tone};
use crate::geometry::plane::{Line, Point, spot, whole};

pub const FLAWS: Panel = Panel {
    name: "flaws",
    title: "Flaws",
    about: "What is wrong with the best path will be listed here, with what each flaw costs.",
};

/// The layers of a position that no run made.
pub fn layers_at_rest(task: &Task) -> Vec<Layer> {
    let genome = match &task.sheet.drawing {
        Drawing::Genome(genes) => task.numbered(genes),
        _ => Vec::new(),
    };
    layers(task, &Traced::new(task), &genome)
}

/// The board when the pen has drawn some strokes of its path, the last perhaps in part.
pub fn layers_on_the_way(task: &Task, strokes: f64) -> Vec<Layer> {
    let mut corners = Traced::new(task).corners;
    let done = strokes as usize;
    if let Some([from, to]) = corners.get(done..done.saturating_add(2)) {
        let share = whole((strokes.fract() * 1000.0) as i64) / whole(1000);
        corners[done + 1] = Line::through(from, to).at(&share);
        corners.truncate(done + 2);
    }
    let tip = Layer::marks(Mark::Active, "", corners.last().map(Point::spot));
    layers(task, &Traced::of_pen(corners), &[]).into_iter().chain([tip]).collect()
}

/// `genome` is empty where the path came from none.
pub(super) fn layers(task: &Task, traced: &Traced, genome: &[u8]) -> Vec<Layer> {
    let spots = |points: &Vec<Point>| points.iter().map(Point::spot).collect();
    let (covered, open): (Vec<&Point>, Vec<&Point>) =
        task.dots.points.iter().partition(|dot| covers(&traced.corners, dot));
    let mut layers = vec![
        Layer::segments(
            Stroke::Guide,
            "Cut off from the pen",
            traced.cut_off.iter().map(spots).collect(),
        ),
        Layer::segments(Stroke::Path, "", vec![spots(&traced.corners)]),
        Layer::marks(Mark::Ghost, "Not covered", open.into_iter().map(Point::spot)),
        Layer::marks(Mark::Piece, "Covered", covered.into_iter().map(Point::spot)),
    ];
    if !genome.is_empty() {
        layers.extend(flaw_marks(&traced.flaws));
        layers.extend([strip(task, genome, &traced.flaws), flaw_table(&traced.flaws)]);
    }
    layers
}

/// A mark on each flaw, with its numbers in the table beside it.
fn flaw_marks(flaws: &[(Flaw, Point)]) -> [Layer; 2] {
    let points = flaws.iter().map(|(_, point)| point).sorted().dedup().collect_vec();
    let numbers = |point: &&Point| {
        let here = (1..).zip(flaws).filter(|(_, (_, at))| at == *point);
        here.map(|(number, _)| number).join(",")
    };
    let beside = |point: &&Point| [point.spot()[0] - 0.35, point.spot()[1] + 0.35];
    let (at, texts) = (points.iter().map(beside).collect(), points.iter().map(numbers).collect());
    [
        Layer::marks(Mark::Conflict, "Flaw", points.iter().map(|point| point.spot())),
        Layer::Labels { label: String::new(), tone: Tone::Bad, at, texts },
    ]
}

fn flaw_table(flaws: &[(Flaw, Point)]) -> Layer {
    let total: u32 = flaws.iter().map(|(flaw, _)| flaw.kind.cost()).sum();
    let row = |(number, it): (usize, &(Flaw, Point))| {
        let cost = it.0.kind.cost();
        let share = format!("−{cost}\u{a0}({}%)", (100 * cost + total / 2) / total);
        vec![format!("{number}. {}", capitalised(&in_words(it))), share]
    };
    let mut rows: Vec<Vec<String>> = (1..).zip(flaws).map(row).collect();
    rows.push(match total {
        0 => vec!["No flaws".into(), "0".into()],
        _ => vec!["Score".into(), format!("−{total}")],
    });
    Layer::Table { panel: FLAWS, title: "Flaws, and their shares of the score".into(), rows }
}

/// The genome as a strip of dots and turn markers.
fn strip(task: &Task, genome: &[u8], flaws: &[(Flaw, Point)]) -> Layer {
    let is_dot = |gene: u8| usize::from(gene) < task.dots.points.len();
    let mut runs_ended = 0;
    let token = |(index, &gene): (usize, &u8)| {
        let ends_run = !is_dot(gene) && index > 0 && is_dot(genome[index - 1]);
        let site = if ends_run { Site::Turn(runs_ended) } else { Site::Dot(gene) };
        runs_ended += usize::from(ends_run);
        let tone = match flaws.iter().any(|(flaw, _)| flaw.site == site) {
            true => Tone::Bad,
            false if is_dot(gene) => Tone::Plain,
            false => Tone::Other,
        };
        (gene_text(task, gene), tone)
    };
    let row =
        TokenRow { tokens: genome.iter().enumerate().map(token).collect(), ..TokenRow::default() };
    Layer::Tokens { panel: Panel::STAGE, title: "Genome".into(), rows: vec![row] }
}

pub(super) fn gene_text(task: &Task, gene: u8) -> String {
    let dot = task.dots.points.get(usize::from(gene));
    dot.map_or("turn".into(), |dot| dot.texts().join(","))
}

/// The genome in Kaehler's notation.
pub fn notation(genes: &[Option<Point>]) -> String {
    let gene = |gene: &Option<Point>| match gene {
        Some(dot) => format!("[{},{}]", dot.x, dot.y),
        None => "\"turn\"".into(),
    };
    format!("[{}]", genes.iter().map(gene).join(","))
}

/// A genome's path in floats, which is good enough for the background and far quicker.
pub(super) fn sketch(task: &Task, genome: &[u8]) -> Vec<Spot> {
    let at = |dot: u8| task.dots.points[usize::from(dot)].approximately();
    let scaled = |dot: u8| task.dots.scaled[usize::from(dot)];
    let mut path = Vec::new();
    let mut before: &[u8] = &[];
    for run in runs(genome, task.dots.points.len()) {
        if let (&[.., a, b], &[c, d, ..]) = (before, run) {
            let across = scaled(d) - scaled(c);
            let slant = (scaled(b) - scaled(a)).cross(across);
            if slant != 0 {
                let along = (scaled(c) - scaled(a)).cross(across) as f64 / slant as f64;
                path.push(spot(
                    [0, 1].map(|axis| at(a)[axis] + along * (at(b)[axis] - at(a)[axis])),
                ));
            }
        }
        path.extend(run.iter().map(|&dot| spot(at(dot))));
        before = run;
    }
    path
}

/// The dots as a picture, where they lie on a small lattice, and the pen's corners.
pub fn drawn(task: &Task) -> String {
    const WIDEST: i64 = 30;
    let corners = Traced::new(task).corners;
    let dots = &task.dots.points;
    let mut text = String::new();
    let span = |axis: usize| {
        let whole =
            |dot: &Point| Some([&dot.x, &dot.y][axis]).filter(|it| it.is_integer())?.to_i64();
        let levels = dots.iter().map(whole).sorted().dedup().collect::<Option<Vec<i64>>>()?;
        Some(*levels.first()?..=*levels.last()?).filter(|span| span.end() - span.start() < WIDEST)
    };
    if let (Some(columns), Some(rows)) = (span(0), span(1)) {
        for y in rows.rev() {
            let symbol = |x| match Point::whole(x, y) {
                dot if !dots.contains(&dot) => "  ",
                dot if covers(&corners, &dot) => " ●",
                _ => " ○",
            };
            text += columns.clone().map(symbol).collect::<String>().trim_end();
            text += "\n";
        }
    } else {
        text += &format!("Dots: {}\n", listed(dots, "and"));
    }
    if let Drawing::Genome(genes) = &task.sheet.drawing {
        text += &format!("Genome: {}\n", notation(genes));
    }
    if !corners.is_empty() {
        text += &format!("Pen: {}\n", corners.iter().join(" → "));
    }
    text
}
