//! How a figure is shown: its layers on the page, and its rows in a terminal.

use super::figure::{Figure, Meeting};
use crate::engine::{Layer, Mark, Panel, Stroke};
use crate::geometry::plane::{Line, Point, approximately, spot};

pub const CROSSING: Panel = Panel {
    name: "crossing",
    title: "Crossing",
    about: "The evolved points beside the exact answer.",
};

impl Figure {
    /// The evolved points beside the exact answer.
    pub fn rows(&self) -> Vec<Vec<String>> {
        let decimals = |point: &Point| {
            format!("({:.7}, {:.7})", approximately(&point.x), approximately(&point.y))
        };
        let mut rows = match self.meeting() {
            Meeting::At(point) => {
                vec![("Exact crossing", point.to_string()), ("In decimals", decimals(&point))]
            }
            Meeting::Everywhere => vec![("Exact crossing", "everywhere: the lines are one".into())],
            Meeting::Nowhere => vec![("Exact crossing", "none: the lines are parallel".into())],
        };
        if let Some([first, second]) = self.points() {
            rows.extend([
                ("Point on line 1", decimals(&first)),
                ("Point on line 2", decimals(&second)),
            ]);
        }
        rows.into_iter().map(|(name, value)| vec![name.into(), value]).collect()
    }

    pub fn layers(&self) -> Vec<Layer> {
        // Long enough to leave any view that holds the handles or the evolved points.
        let farthest = |points: &[Point]| {
            points.iter().flat_map(Point::approximately).fold(1.0, |most, it| it.abs().max(most))
        };
        let reach =
            50.0 * farthest(&self.handles) + 2.0 * self.points().map_or(0.0, |it| farthest(&it));
        let drawn = |line: Line| {
            let ([x, y], [dx, dy]) = (line.start.approximately(), line.direction.approximately());
            [-reach, reach]
                .map(|by| by / dx.hypot(dy))
                .map(|by| spot([x + by * dx, y + by * dy]))
                .to_vec()
        };
        let mut layers = vec![
            Layer::segments(Stroke::Path, "", self.lines().map(drawn).to_vec()),
            Layer::marks(Mark::Pin, "Handle", self.handles.iter().map(Point::spot)),
        ];
        if let Meeting::At(crossing) = self.meeting() {
            layers.push(Layer::marks(Mark::Active, "Exact crossing", [crossing.spot()]));
        }
        if let Some(points) = self.points() {
            let spots = points.each_ref().map(Point::spot);
            layers.push(Layer::segments(Stroke::Guide, "Distance", vec![spots.to_vec()]));
            layers.push(Layer::marks(Mark::Piece, "Evolved point", spots));
        }
        layers.push(Layer::Table {
            panel: CROSSING,
            title: "The crossing".into(),
            rows: self.rows(),
        });
        layers
    }
}
