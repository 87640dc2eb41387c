//! How a position is shown: its layers on the page, and its drawing in a terminal.

use itertools::Itertools;
use num_traits::ToPrimitive;

use super::check::covers;
use super::flaws::{Flaw, Site};
use super::sheet::Drawing;
use super::task::Task;
use super::traced::{Traced, in_words};
use crate::engine::words::{capitalised, listed};
use crate::engine::{Layer, Mark, Panel, SmallBoard, Spot, Stroke, TokenRow, Tone};
use crate::geometry::plane::{Line, Point, whole};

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
    let (covered, open): (Vec<&Point>, Vec<&Point>) =
        task.dots.points.iter().partition(|dot| covers(&traced.corners, dot));
    let mut layers = Vec::from(strokes(traced));
    layers.push(Layer::marks(Mark::Ghost, "Not covered", open.into_iter().map(Point::spot)));
    layers.push(Layer::marks(Mark::Piece, "Covered", covered.into_iter().map(Point::spot)));
    if !genome.is_empty() {
        let spacing = spacing(task);
        let name = |dot: &Point| (beside(dot, [0.3, 0.2], spacing), dot.texts().join(","));
        let (at, texts) = task.dots.points.iter().map(name).unzip();
        layers.push(Layer::Labels { label: String::new(), tone: Tone::Faint, at, texts });
        layers.extend(flaw_marks(&traced.flaws, spacing));
        layers.extend([strip(task, genome, &traced.flaws), flaw_table(&traced.flaws)]);
    }
    layers
}

fn strokes(traced: &Traced) -> [Layer; 2] {
    let spots = |points: &Vec<Point>| points.iter().map(Point::spot).collect();
    let cut_off = traced.cut_off.iter().map(spots).collect();
    [
        Layer::segments(Stroke::Guide, "Cut off from the pen", cut_off),
        Layer::segments(Stroke::Path, "", vec![spots(&traced.corners)]),
    ]
}

/// About the distance between neighbouring dots, as the view reckons it for the size of marks.
fn spacing(task: &Task) -> f64 {
    let spots = task.dots.points.iter().map(Point::spot).collect_vec();
    let gaps = spots.iter().tuple_combinations().map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]));
    gaps.minmax().into_option().map_or(1.0, |(least, most)| least.max(most / 12.0))
}

fn beside(point: &Point, [down, across]: Spot, spacing: f64) -> Spot {
    let [row, column] = point.spot();
    [row + down * spacing, column + across * spacing]
}

/// A mark on each flaw, with what the flaws at that point cost.
fn flaw_marks(flaws: &[(Flaw, Point)], spacing: f64) -> [Layer; 2] {
    let points = flaws.iter().map(|(_, point)| point).sorted().dedup().collect_vec();
    let cost = |point: &&Point| {
        let here = flaws.iter().filter(|(_, at)| at == *point);
        let cost: u32 = here.map(|(flaw, _)| flaw.kind.cost()).sum();
        (beside(point, [-0.22, 0.33], spacing), format!("−{cost}"))
    };
    let (at, texts) = points.iter().map(cost).unzip();
    [
        Layer::marks(Mark::Conflict, "Flaw, with its cost", points.iter().map(|it| it.spot())),
        Layer::Labels { label: String::new(), tone: Tone::Bad, at, texts },
    ]
}

fn flaw_table(flaws: &[(Flaw, Point)]) -> Layer {
    let total: u32 = flaws.iter().map(|(flaw, _)| flaw.kind.cost()).sum();
    let row = |it: &(Flaw, Point)| {
        let cost = it.0.kind.cost();
        let share = format!("−{cost}\u{a0}({}%)", (100 * cost + total / 2) / total);
        vec![capitalised(&in_words(it)), share]
    };
    let mut rows: Vec<Vec<String>> = flaws.iter().map(row).collect();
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
    Layer::Rows { panel: Panel::STAGE, title: "Genome".into(), rows: vec![row], key: Vec::new() }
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

/// One genome of many. With `tones`, its genes stand under it.
pub(super) fn small_board(task: &Task, genome: &[u8], tones: Option<&[Tone]>) -> SmallBoard {
    let traced = Traced::of_genome(task, genome);
    let flaws = traced.flaws.iter().map(|(_, point)| point.spot());
    let dots = Layer::marks(Mark::Piece, "", task.dots.points.iter().map(Point::spot));
    let marks = [dots, Layer::marks(Mark::Conflict, "Flaw", flaws)];
    let genes = genome.iter().map(|&gene| gene_text(task, gene));
    SmallBoard {
        layers: strokes(&traced).into_iter().chain(marks).collect(),
        words: genes.clone().join(" "),
        tokens: genes.zip(tones.unwrap_or_default().iter().copied()).collect(),
        ..SmallBoard::default()
    }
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
