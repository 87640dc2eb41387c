//! How the search is shown: a view that zooms in as the points close, and a plot of their distance.

use super::evolve::Crossing;
use super::figure::Meeting;
use crate::engine::{
    Layer, Mark, Panel, Picture, SeriesLine, Solver, Statistic, Stroke, TokenRow, Tone,
};
use crate::evolution::{Evolution, Individual};
use crate::geometry::plane::spot;

pub const DISTANCE: Panel = Panel {
    name: "distance",
    title: "Distance",
    about: "The distance between the two points will be plotted here as they close in.",
};

/// Half the width of the widest close-up. Each next one is `ZOOM` times nearer.
const WIDEST: f64 = 2.0;
const ZOOM: f64 = 4.0;
/// Floats cannot tell much smaller distances apart.
const NEAREST: f64 = 1e-9;

pub fn picture(crossing: &Crossing, evolution: &Evolution<Crossing>) -> Picture {
    let mut statistics = evolution.work_statistics();
    let figure = crossing.figure_with(evolution.best().map(|best| &best.genome[..]));
    let mut layers = figure.layers();
    let (Some(best), Some(newest)) = (evolution.best(), evolution.newest()) else {
        let sentence = "The two points will start at random.".into();
        return Picture { sentence, statistics, layers };
    };
    let is_kept = newest.genome == best.genome;
    let sentence = match (evolution.kept_the_elite(), is_kept) {
        (true, _) => format!("The best pair, {} apart, is carried over.", apart(best)),
        (_, true) => {
            format!("The new pair is {} apart, the closest yet, so it is kept.", apart(best))
        }
        (_, false) => {
            format!("The new pair is {} apart, no closer, so it is dropped.", apart(newest))
        }
    };
    // At the end the handles come back into view.
    if let Meeting::At(point) = figure.meeting()
        && !matches!(evolution.line(), "solved" | "limit")
        && let Some([lines, window]) = close_up(crossing, point.approximately(), &best.genome)
    {
        layers[0] = lines;
        layers.push(window);
    }
    let dropped = crossing.points(&newest.genome).map(spot).into_iter().filter(|_| !is_kept);
    layers.insert(1, Layer::marks(Mark::Ghost, "Dropped", dropped));
    layers.extend(evolution.fitness_plot().and_then(distance_plot));
    layers.push(genomes(evolution.elite().unwrap_or(best), newest));
    statistics.push(Statistic::new("Distance", apart(best)));
    Picture { sentence, statistics, layers }
}

fn apart(individual: &Individual<f64>) -> String {
    match -individual.fitness {
        distance if distance < 0.001 => format!("{distance:.1e}"),
        distance => format!("{distance:.3}"),
    }
}

/// The lines near their crossing, and the corners of the smallest window on it that holds both
/// points. Whole lines would be too long for a canvas at such a scale.
fn close_up(crossing: &Crossing, [x, y]: [f64; 2], genome: &[f64]) -> Option<[Layer; 2]> {
    let offsets = crossing.points(genome).map(|it| (it[0] - x).abs().max((it[1] - y).abs()));
    let needed = 1.2 * offsets[0].max(offsets[1]).max(NEAREST);
    let halves = std::iter::successors(Some(WIDEST), |half| Some(half / ZOOM));
    let half = halves.take_while(|&half| half >= needed).last()?;
    let line = |[dx, dy]: [f64; 2]| {
        let reach = 10.0 * half / dx.hypot(dy);
        [-reach, reach].map(|by| spot([x + by * dx, y + by * dy])).to_vec()
    };
    let corners = [-half, half].map(|by| vec![spot([x + by, y + by])]);
    Some([
        Layer::segments(Stroke::Path, "", crossing.directions.map(line).into()),
        Layer::segments(Stroke::Band, "", corners.into()),
    ])
}

/// The best fitness as a distance.
fn distance_plot(fitness: Layer) -> Option<Layer> {
    let Layer::Series { across, x, lines, .. } = fitness else { return None };
    let y = lines[0].y.iter().map(|fitness| (-fitness).max(NEAREST)).collect();
    Some(Layer::Series {
        panel: DISTANCE,
        title: "The distance between the points (logarithmic scale)".into(),
        across,
        x,
        lines: vec![SeriesLine { label: "Distance".into(), y }],
        logarithmic: true,
    })
}

fn genomes(parent: &Individual<f64>, child: &Individual<f64>) -> Layer {
    let row = |head: &str, it: &Individual<f64>| {
        let gene = |(&gene, &before): (&f64, &f64)| {
            (
                format!("{gene:.9}").replace('-', "−"),
                if gene == before { Tone::Plain } else { Tone::Active },
            )
        };
        TokenRow {
            head: head.into(),
            tokens: it.genome.iter().zip(&parent.genome).map(gene).collect(),
            tail: format!("{} apart", apart(it)),
            tone: Tone::Plain,
        }
    };
    Layer::Rows {
        panel: DISTANCE,
        title: "The genes: how far along each line".into(),
        rows: vec![row("Best before", parent), row("Newest", child)],
        key: vec![("Nudged (mutated)".into(), Tone::Active)],
    }
}
