//! Nine dots: cover a set of dots with a few straight strokes, never lifting the pen.

mod check;
mod dots;
mod evolve;
mod exact;
mod flaws;
mod headings;
mod hint;
pub mod inspect;
mod pen;
pub mod read;
pub mod sheet;
pub mod snap;
pub mod task;
#[cfg(test)]
mod tests;
pub mod traced;

use crate::engine::{
    Adapter, Advice, Advise, AnyPuzzle, Format, Hints, Instance, Layer, Piece, Play, Puzzle,
    Reading, Result, Setting, Settings, Show, Verdict,
};
use crate::evolution::blind;
use sheet::{Drawing, MOST_STROKES, Sheet};
use task::Task;

const LARGEST_SIZE: usize = 8;

const SIZE: Setting<usize> =
    Setting::size(1..=LARGEST_SIZE, 3).described("Size", "The side of the square of dots.");
const STROKES: Setting<Option<u64>> = Setting::whole_or("strokes", 1..=MOST_STROKES as u64, "auto")
    .described(
        "Strokes",
        "The strokes allowed; auto is the known minimum for a grid, and enough for other dots.",
    );

pub struct NineDots;

pub struct Rules {
    size: usize,
    /// The allowance, unless it follows from the dots.
    strokes: Option<u64>,
}

pub fn puzzle() -> AnyPuzzle {
    let goal = "Cover every dot with a few straight strokes, without lifting the pen.";
    Adapter::<NineDots>::new("nine-dots", "Nine dots", goal)
        .setting(SIZE)
        .setting(STROKES)
        .solver(evolve::info(), evolve::start)
        .solver(exact::INFO, exact::start)
        .solver(blind::info(evolve::TUNING), evolve::start_blind)
        .format(Format::new("text", "Dots and path as text", "txt"), |instance| {
            let Task { dots, sheet, .. } = Task::new(instance)?;
            Ok(Sheet { dots: Some(dots.points), ..sheet }.to_string().replace(';', "\n") + "\n")
        })
        .showable()
        .playable()
        .coaching()
        .advising()
        .finish()
}

impl Puzzle for NineDots {
    type Rules = Rules;
    type Position = Sheet;

    fn rules(settings: &Settings) -> Rules {
        Rules { size: settings.get(&SIZE), strokes: settings.get(&STROKES) }
    }

    fn parse(rules: &Rules, text: &str) -> Result<Sheet> {
        let sheet = Sheet::from_link(text)?;
        sheet.dots_on(rules.size).map(|_| sheet)
    }

    fn read(_: &Rules, text: &str, hints: Hints) -> Result<Reading<Sheet>> {
        read::file(text, hints)
    }

    fn check(instance: &Instance<Self>, sheet: &Sheet) -> Verdict {
        Task::at(instance, sheet).map_or_else(Verdict::misfit, |task| check::verdict(&task))
    }

    fn draw(instance: &Instance<Self>, sheet: &Sheet) -> String {
        Task::at(instance, sheet).map(|task| inspect::drawn(&task)).unwrap_or_default()
    }
}

impl Play for NineDots {
    fn pieces(instance: &Instance<Self>, sheet: &Sheet) -> Vec<Piece> {
        let Ok(Task { dots, sheet, .. }) = Task::at(instance, sheet) else { return Vec::new() };
        // The dots are one piece, since a dot more could raise the allowance of strokes.
        let detail = dots.points.iter().map(ToString::to_string).collect();
        let mut pieces = vec![Piece { name: "the pattern of dots".into(), detail }];
        if let Drawing::Pen(corners) = sheet.drawing {
            let corner = |(index, at): (usize, _)| Piece {
                detail: index.to_string(),
                ..Piece::on("corner", at)
            };
            pieces.extend(corners.iter().enumerate().map(corner));
        }
        pieces
    }
}

impl Advise for NineDots {
    fn advice(instance: &Instance<Self>) -> Option<Advice> {
        let Task { dots, strokes, .. } = Task::new(instance).ok()?;
        let text = match instance.solver.name {
            "evolve" if strokes < dots.enough_strokes() => {
                "This few strokes may not be enough, which evolution cannot prove."
            }
            "evolve" if dots.points.len() > 30 => "Evolution seldom covers this many dots.",
            _ => return None,
        };
        Some(Advice { text: text.into(), solver: Some(exact::INFO.name) })
    }
}

impl Show for NineDots {
    fn layers(instance: &Instance<Self>, sheet: &Sheet) -> Vec<Layer> {
        Task::at(instance, sheet).map(|task| inspect::layers_at_rest(&task)).unwrap_or_default()
    }
}
