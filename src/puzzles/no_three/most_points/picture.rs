//! Draws the best board, and beside its points those of the board that is being tried.

use super::blocking::Place;
use super::{MostPoints, Move};
use crate::engine::words::grouped;
use crate::engine::{Layer, Mark, Panel, Picture, SeriesLine, Solver, Statistic};
use crate::puzzles::no_three::inspect::point_layers;
use crate::puzzles::no_three::search::with_images;

pub const PROGRESS: Panel = Panel {
    name: "progress",
    title: "Progress",
    about: "The points that are still missing will be plotted here. Each gain takes longer than the last.",
};

pub fn of(search: &MostPoints) -> Picture {
    let (places, size) = (&search.board.places, search.pins.size());
    let each = places.turns().len();
    let cell = |place: Place| places.get(place).cells()[0];
    let named = |place: Place| with_images(cell(place), each - 1);
    let (active, sentence) = match search.last_move {
        None => (None, "Every cell that no pair blocks can take a point.".into()),
        Some(Move::Added(place)) => {
            (Some(place), format!("Add {}, which nothing blocks.", named(place)))
        }
        Some(Move::Swapped { to: place, from: gone }) => {
            let (place_name, gone) = (cell(place), named(gone));
            (
                Some(place),
                format!("Only one line blocks {place_name}. Move {gone} off that line, to there."),
            )
        }
        Some(Move::Held(place)) => {
            (Some(place), format!("Only one line blocks {}, but that is pinned.", cell(place)))
        }
        Some(Move::Kicked(place)) => {
            (Some(place), format!("These moves lead nowhere new. Take off {}.", named(place)))
        }
    };

    let on_trial = search.board.taken.iter().copied().filter(|it| !search.best.contains(it));
    let mut layers = vec![Layer::marks(Mark::Ghost, "On trial", places.cells_of(on_trial))];
    layers.extend(point_layers(&search.position(), &search.pins));
    layers.push(Layer::marks(Mark::Active, "", places.cells_of(active)));
    layers.extend(progress(search));
    let statistics = vec![
        Statistic::new("Most points", grouped(search.points())),
        Statistic::new("Points per N", format!("{:.2}", search.points() as f64 / size as f64)),
        Statistic::new("Points on trial", grouped(search.board.taken.len() * each)),
    ];
    Picture { sentence, statistics, layers }
}

/// Against the moves' power of ten, so that the quick start and the slow end both show. On a scale of
/// ratios, the last few points show as well as the first hundred.
fn progress(search: &MostPoints) -> Option<Layer> {
    let now = (search.steps > 0).then_some((search.steps, search.points()))?;
    let records = search.records[1..].iter().copied().filter(|it| it.0 < now.0).chain([now]);
    let short = |points: usize| (2 * search.pins.size()).saturating_sub(points);
    let records = records.filter(|it| short(it.1) > 0);
    let (x, y): (Vec<f64>, Vec<f64>) =
        records.map(|(step, points)| (libm::log10(step as f64), short(points) as f64)).unzip();
    (!x.is_empty()).then(|| Layer::Series {
        panel: PROGRESS,
        title: format!("Points short of 2N: {}", short(now.1)),
        across: "Moves: 1 is ten, 3 a thousand, 6 a million".into(),
        x,
        lines: vec![SeriesLine { label: "Points short".into(), y }],
        logarithmic: true,
    })
}
