//! What a solver shows: general layers, which one renderer draws for every solver.

use serde::Serialize;

use super::panel::{Axis, Bar, Node, Panel, Region, SmallBoard};
use super::solver::Ending;

/// A place on the board: `[row, column]`, with whole numbers at the centres of cells. A puzzle in
/// the plane gives `[-y, x]`.
#[cfg_attr(feature = "web", tsify::declare)]
pub type Spot = [f64; 2];

/// One moment of a run, with all that the page draws.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Frame {
    /// The restart that the run is in, from 0.
    pub restart: u64,
    /// Steps taken in this restart.
    pub step: u64,
    /// Steps taken since the run's first restart began.
    pub total: u64,
    /// What is on the board, in the form that it has in a link.
    pub position: String,
    /// What the last step did.
    pub sentence: String,
    /// The line of the solver's pseudocode that the last step carried out, from 0.
    pub line: Option<usize>,
    pub statistics: Vec<Statistic>,
    pub layers: Vec<Layer>,
    /// Present on the last frame.
    pub ending: Option<Ending>,
}

/// A solver's part of a frame.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub sentence: String,
    pub statistics: Vec<Statistic>,
    /// From the bottom up.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Statistic {
    pub label: String,
    pub value: String,
}

impl Statistic {
    pub fn new(label: impl Into<String>, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string() }
    }
}

/// `Cells`, `Marks`, `Segments` and `Labels` lie on the board, and their labels make its legend (an
/// empty label makes no entry). The others stand in a panel.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Layer {
    /// A value for each cell, row by row, as colour: cool below `neutral` and warm above it.
    Cells {
        label: String,
        columns: usize,
        values: Vec<f32>,
        low: f32,
        neutral: f32,
        high: f32,
    },
    Marks {
        label: String,
        role: Mark,
        at: Vec<Spot>,
    },
    /// Each path is a chain of straight segments.
    Segments {
        label: String,
        role: Stroke,
        paths: Vec<Vec<Spot>>,
    },
    /// Short texts, each centred on a spot.
    Labels {
        label: String,
        tone: Tone,
        at: Vec<Spot>,
        texts: Vec<String>,
    },
    Series {
        panel: Panel,
        title: String,
        across: String,
        x: Vec<f64>,
        lines: Vec<SeriesLine>,
        /// Of y, whose values must then be above 0.
        logarithmic: bool,
    },
    /// A row for each bar. Those below 0 point left, and a length of `reach` always fits.
    Bars {
        panel: Panel,
        title: String,
        reach: f64,
        bars: Vec<Bar>,
    },
    /// Upright bars along one axis, as in a histogram. None is below 0.
    Columns {
        panel: Panel,
        title: String,
        across: String,
        bars: Vec<Bar>,
    },
    /// The moves of a point `[x, y]`, over tracks that end in arrows. The trail ends at the present.
    Plot {
        panel: Panel,
        title: String,
        #[cfg_attr(feature = "web", tsify(type = "Axis[]"))]
        axes: [Axis; 2],
        tracks: Vec<Vec<[f64; 2]>>,
        trail: Vec<[f64; 2]>,
        /// The same in words.
        summary: String,
    },
    /// Sets that each lie within the one before, with their areas to scale.
    Nested {
        panel: Panel,
        title: String,
        regions: Vec<Region>,
    },
    /// The last column is set to the right, as numbers are.
    Table {
        panel: Panel,
        title: String,
        rows: Vec<Vec<String>>,
    },
    Text {
        panel: Panel,
        title: String,
        text: String,
    },
    /// A scrolling list, such as clauses or genomes.
    Tokens {
        panel: Panel,
        title: String,
        rows: Vec<TokenRow>,
    },
    /// A few rows that wrap, such as the levels of a trail. `key` says what each tone means.
    Rows {
        panel: Panel,
        title: String,
        rows: Vec<TokenRow>,
        key: Vec<(String, Tone)>,
    },
    /// Each edge leads from an index of `nodes` to a lower one. `cut` names the line that sets off
    /// the nodes that are past it.
    Graph {
        panel: Panel,
        title: String,
        nodes: Vec<Node>,
        edges: Vec<[usize; 2]>,
        cut: String,
        key: Vec<(String, Tone)>,
        caption: String,
        footer: TokenRow,
    },
    /// Small boards: a family, in which each row is made from the one above, beside a gallery.
    /// That holds the first of `gallery_size` boards, at least one, in `places` that it may yet fill.
    Boards {
        panel: Panel,
        title: String,
        family: Vec<Vec<SmallBoard>>,
        gallery_title: String,
        gallery: Vec<SmallBoard>,
        gallery_size: usize,
        places: usize,
        key: Vec<(String, Tone)>,
    },
}

impl Layer {
    pub fn marks<S: Into<Spot>>(role: Mark, label: &str, at: impl IntoIterator<Item = S>) -> Self {
        Self::Marks { label: label.into(), role, at: at.into_iter().map(Into::into).collect() }
    }

    pub fn segments(role: Stroke, label: &str, paths: Vec<Vec<Spot>>) -> Self {
        Self::Segments { label: label.into(), role, paths }
    }
}

/// Each role has a shape of its own, so that colour is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// A piece that a solver placed.
    Piece,
    /// A piece that the user placed.
    Pin,
    /// A piece that was tried and taken back.
    Ghost,
    /// A cell that the rules close.
    Blocked,
    /// A cell that reasoning closes.
    Excluded,
    /// Where the solver is at work.
    Active,
    /// A piece that breaks a rule.
    Conflict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stroke {
    /// A line that breaks a rule.
    Conflict,
    /// A line that explains something.
    Guide,
    /// A band as wide as a cell, under everything else.
    Band,
    /// A mirror or a turn that keeps the board.
    Axis,
    /// The line that is the answer, or the best one so far.
    Path,
    /// One of many in the background.
    Faint,
}

/// How a piece of text stands out. Each tone differs in weight or outline as well as in colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    /// Fixed by the user.
    Given,
    Good,
    Bad,
    Faint,
    /// Where the solver is at work.
    Active,
    /// Set apart from its neighbours, such as the genes of the other parent.
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct TokenRow {
    pub head: String,
    pub tokens: Vec<(String, Tone)>,
    pub tail: String,
    /// The list keeps its first `Active` row in view.
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct SeriesLine {
    pub label: String,
    pub y: Vec<f64>,
}
