//! What the page shows of a board that is worked on by hand, and why.

use itertools::Itertools;
use num_rational::Ratio;
use serde::Serialize;

use super::board::Board;
use super::check::{blocked_cells, lines_holding};
use crate::engine::words::{counted, listed};
use crate::engine::{Layer, Mark, Panel, Stroke};
use crate::geometry::cell::{Cell, Direction};

const SLOPES: Panel =
    Panel { name: "slopes", title: "Slopes", about: "Why three points are in line or not." };

/// A board with more crowded lines than this is black with them anyway.
const MOST_LINES_DRAWN: usize = 3000;
const MOST_POINTS_JOINED: usize = 5;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Explanation {
    pub sentence: String,
    pub layers: Vec<Layer>,
}

/// The blocked cells, the points, and the lines that break the rule.
pub fn layers(board: &Board, pins: &Board) -> Vec<Layer> {
    let size = board.size();
    let blocked = blocked_cells(board);
    // With a handful of points, the lines that do the blocking are few enough to draw.
    let is_few = board.points().len() <= MOST_POINTS_JOINED;
    let drawn = if is_few { lines_holding(board, 2) } else { Vec::new() };
    let joins = drawn.iter().map(|it| Cell::span(&cells_along(it, size).collect_vec())).collect();
    let is_crowded = board.points().iter().any(|point| blocked[point.index(size)]);
    let lines = if is_crowded { lines_holding(board, 3) } else { Vec::new() };
    // On a solved board every cell is blocked, which is not worth showing.
    let is_solved = lines.is_empty() && board.points().len() == 2 * size;
    let blocked =
        Cell::all(size).filter(|&cell| blocked[cell.index(size)] && !board.has(cell) && !is_solved);
    let [segments, marks] = conflict_layers(&lines);
    let [placed, pinned] = point_layers(board, pins);
    vec![
        Layer::marks(Mark::Blocked, "Blocked", blocked),
        Layer::segments(Stroke::Faint, "", joins),
        super::axes::layer(board),
        segments,
        placed,
        pinned,
        marks,
    ]
}

pub fn point_layers(board: &Board, pins: &Board) -> [Layer; 2] {
    let (pinned, placed): (Vec<Cell>, Vec<Cell>) =
        board.points().iter().partition(|&&p| pins.has(p));
    [Layer::marks(Mark::Piece, "Point", placed), Layer::marks(Mark::Pin, "Pinned", pinned)]
}

/// The lines, which go under the points, and the marks, which go over them.
pub fn conflict_layers(lines: &[Vec<Cell>]) -> [Layer; 2] {
    let paths = lines.iter().take(MOST_LINES_DRAWN).map(|line| Cell::span(line)).collect();
    let points = lines.iter().flatten().copied().sorted().dedup();
    [
        Layer::segments(Stroke::Conflict, "Three in line", paths),
        Layer::marks(Mark::Conflict, "", points),
    ]
}

/// Which points block a cell, or lie in line with the point on it.
pub fn explain_cell(board: &Board, cell: Cell) -> Explanation {
    const MOST_NAMED: usize = 2;
    let others = board.points().iter().filter(|&&point| point != cell);
    let mut seen: Vec<_> = others.map(|&point| (Direction::between(cell, point), point)).collect();
    seen.sort_unstable();
    let lines: Vec<Vec<Cell>> = (seen.chunk_by(|a, b| a.0 == b.0).filter(|line| line.len() >= 2))
        .map(|line| line.iter().map(|&(_, point)| point).collect())
        .collect();
    let mut named: Vec<String> =
        lines.iter().take(MOST_NAMED).map(|it| listed(it, "and")).collect();
    if lines.len() > MOST_NAMED {
        named.push(counted(lines.len() - MOST_NAMED, "more pair"));
    }
    let sentence = match (board.has(cell), lines.is_empty()) {
        (true, true) => format!("{cell} holds a point, in line with no two others."),
        (true, false) => format!("{cell} is in line with {}.", named.join("; also with ")),
        (false, true) => format!("{cell} is free."),
        (false, false) => format!("{cell} is blocked by {}.", named.join("; also by ")),
    };
    let paths = lines.iter().map(|line| Cell::span(&[&line[..], &[cell]].concat())).collect();
    let layers = vec![
        Layer::segments(Stroke::Guide, "", paths),
        Layer::marks(Mark::Active, "", lines.concat()),
        Layer::marks(Mark::Ghost, "", (!lines.is_empty() && !board.has(cell)).then_some(cell)),
    ];
    Explanation { sentence, layers }
}

/// Why three distinct cells are in line or not, with x to the right and y upward.
pub fn explain_triple([a, b, c]: [Cell; 3]) -> Explanation {
    let from_a = |cell: Cell| (cell.column - a.column, a.row - cell.row);
    let ((run_b, rise_b), (run_c, rise_c)) = (from_a(b), from_a(c));
    let determinant = run_b * rise_c - rise_b * run_c;
    let factor = |n: i32| if n < 0 { format!("({n})") } else { n.to_string() };
    let [p, q, r, s] = [run_b, rise_c, rise_b, run_c].map(factor);
    let rows = [
        [format!("Slope to {b}"), slope(rise_b, run_b)],
        [format!("Slope to {c}"), slope(rise_c, run_c)],
        ["Determinant".into(), format!("{p}·{q} - {r}·{s} = {determinant}")],
    ];
    let rows = rows.map(|[label, value]| vec![label, value.replace('-', "−")]).into();
    let (title, role) = if determinant == 0 {
        ("In line", Stroke::Conflict)
    } else {
        ("Not in line", Stroke::Guide)
    };
    let why = match determinant {
        0 => "are in line: the slopes agree, and the determinant is 0",
        _ => "are not in line: the slopes differ, and the determinant is not 0",
    };
    Explanation {
        sentence: format!("{} {why}.", listed([a, b, c], "and")),
        layers: vec![
            Layer::segments(role, "", vec![Cell::span(&[a, b]), Cell::span(&[a, c])]),
            Layer::Table { panel: SLOPES, title: format!("{title}, as seen from {a}"), rows },
        ],
    }
}

fn slope(rise: i32, run: i32) -> String {
    if run == 0 {
        return format!("{rise}/0, vertical");
    }
    let (plain, reduced) = (format!("{rise}/{run}"), Ratio::new(rise, run).to_string());
    if plain == reduced { plain } else { format!("{plain} = {reduced}") }
}

fn cells_along(line: &[Cell], size: usize) -> impl Iterator<Item = Cell> + use<> {
    Direction::between(line[0], line[1]).line_through(line[0], size)
}
