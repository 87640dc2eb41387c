//! Files and pasted text: dots, a pen's path, or a genome in Kaehler's notation.

use num_traits::ToPrimitive;

use super::LARGEST_SIZE;
use super::dots::{MOST_DOTS, grid};
use super::sheet::{Drawing, GRAMMAR, Sheet};
use crate::engine::{Entry, Error, Hints, Reading, Result};
use crate::geometry::plane::{Line, Point};
use crate::read::points::{List, lists, noted_lists};

const USUAL_SIZE: usize = 3;
const LACK: &str = "it holds no points; write each dot as x y on its own line";

pub fn file(text: &str, hints: Hints) -> Result<Reading<Sheet>> {
    let (pictured, text) = without_picture(text);
    let mut reading = Reading::new("", Vec::new());
    let mut lists = noted_lists(&text, &GRAMMAR, &mut reading)?;
    // The command prints the path that a genome stands for below it.
    if lists.iter().any(|list| list.heading == Some("genome")) {
        reading.notes.extend(
            lists
                .pop_if(|last| last.heading == Some("pen"))
                .map(|_| "the pen is taken to be that of the genome".into()),
        );
    }
    if !pictured.is_empty() {
        reading.note("the drawn dots are taken to begin at (0,0), at the lower left".into());
        lists.push(List { heading: Some("dots"), items: pictured, ..List::default() });
    }
    let mut doubles_as_dots = false;
    match &mut lists[..] {
        [] => return reading.finish(LACK),
        [list @ List { heading: None, .. }] => {
            list.heading = Some(match list.is_json {
                _ if list.has_turns() => "genome",
                _ if ["->", "→", "path:"].iter().any(|it| text.to_lowercase().contains(it)) => {
                    "pen"
                }
                true if list.has_quoted_numbers => "pen",
                true => "genome",
                false => "dots",
            });
            doubles_as_dots = list.heading == Some("genome") && is_one_bent_run(list);
        }
        _ => {}
    }
    let mut sheet = Sheet::from_lists(&lists)?;
    if doubles_as_dots {
        sheet.dots = Some(lists[0].points()?);
        reading.notes.push(
            "this list has no \"turn\", so it is read as the dots and as a genome of one run; put \
             dots:, pen: or genome: before it to say otherwise"
                .into(),
        );
    }

    let mut size = hints.size.unwrap_or(USUAL_SIZE);
    if let Drawing::Genome(genes) = &sheet.drawing
        && hints.size.is_none()
        && sheet.dots_on(size).is_err()
        && sheet.dots.is_none()
    {
        let named: Vec<Point> = genes.iter().flatten().cloned().collect();
        match smallest_grid(&named) {
            Some((columns, rows)) if columns == rows || columns * rows > named.len() => {
                size = columns.max(rows);
                reading.assumed_size = size * size > named.len();
                let note = format!("the genome is taken to lie on {size}×{size} dots");
                reading.notes.extend(reading.assumed_size.then_some(note));
            }
            _ => sheet.dots = Some(named),
        }
    }
    sheet.dots_on(size)?;
    reading.form = match sheet.drawing {
        Drawing::Blank => "a list of dots",
        Drawing::Pen(_) => "a pen's corners",
        Drawing::Genome(_) => "a genome",
    }
    .into();
    if matches!(sheet.drawing, Drawing::Pen(_)) && sheet.dots.is_none() && hints.size.is_none() {
        let note = "this path lists no dots, so it is judged on the square of the size setting";
        reading.notes.push(note.into());
    }
    let is_genome = matches!(sheet.drawing, Drawing::Genome(_));
    let size = (is_genome && sheet.dots.is_none()).then_some(size);
    reading.entries.push(Entry { size, position: sheet });
    reading.finish(LACK)
}

/// The dots that the command draws, with y upward from 0, and the text with blank lines for them.
fn without_picture(text: &str) -> (Vec<(Option<Point>, usize)>, String) {
    let is_picture =
        |line: &str| line.contains(['●', '○']) && line.chars().all(|c| " ●○".contains(c));
    let rows = || (1..).zip(text.lines()).filter(|(_, line)| is_picture(line));
    let bottom = rows().last().map_or(0, |(number, _)| number);
    let dots = rows().flat_map(|(number, line)| {
        let columns = (0..).zip(line.chars()).filter(|(_, symbol)| *symbol != ' ');
        columns.map(move |(column, _)| {
            (Some(Point::whole(column / 2, (bottom - number) as i64)), number)
        })
    });
    let rest = text.split('\n').map(|line| if is_picture(line) { "" } else { line });
    (dots.take(MOST_DOTS + 1).collect(), rest.collect::<Vec<_>>().join("\n"))
}

/// Text that is known to be a genome, with or without a heading.
pub fn genome(text: &str) -> Result<Drawing> {
    match &lists(text, &GRAMMAR)?[..] {
        [] if text.trim().is_empty() => Ok(Drawing::Blank),
        [list @ List { heading: None | Some("genome"), .. }] => Drawing::genome(list),
        _ => Err(Error::new("expected a genome such as [[0,2],[1,2],\"turn\",[1,1],[1,0]]")),
    }
}

fn is_one_bent_run(list: &List) -> bool {
    list.points().is_ok_and(|points| match &points[..] {
        [first, second, rest @ ..] => !rest.iter().all(|it| Line::through(first, second).holds(it)),
        _ => false,
    })
}

/// The columns and rows of the smallest preset grid that holds all the points.
fn smallest_grid(points: &[Point]) -> Option<(usize, usize)> {
    let largest = grid(LARGEST_SIZE, LARGEST_SIZE);
    points.iter().try_fold((0, 0), |(columns, rows), point| {
        let (x, y) = (point.x.to_usize()?, point.y.to_usize()?);
        largest.contains(point).then(|| (columns.max(x + 1), rows.max(y + 1)))
    })
}
