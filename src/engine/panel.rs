//! The panels beside the board, and the parts of their charts.

use serde::Serialize;

use super::frame::{Layer, Tone};

/// A tab beside the board, which shows the layers that name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Panel {
    /// What a link's `panel` calls it.
    pub name: &'static str,
    pub title: &'static str,
    /// What it will show. This stands in the panel for as long as it has no layer.
    pub about: &'static str,
}

impl Panel {
    /// No tab: its layers stand with the board, or in its place.
    pub const STAGE: Self = Self { name: "stage", title: "", about: "" };

    /// The page fills it from the solver's events.
    pub const TREE: Self = Self {
        name: "tree",
        title: "Search tree",
        about: "Each decision will grow a branch here, and each dead end will close one.",
    };
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Bar {
    pub label: String,
    /// More about it, where there is room.
    pub note: String,
    pub value: f64,
    /// The value, as it is written.
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Axis {
    pub label: String,
    /// The axis reaches from the least of these to the greatest.
    pub ticks: Vec<(f64, String)>,
}

/// A set that may be too large for a float to count.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Region {
    pub name: String,
    pub label: String,
    /// Its size, in digits.
    pub size: String,
    pub log10: f64,
    pub note: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Node {
    pub text: String,
    /// Follows the text in lighter type.
    pub suffix: String,
    /// In plain words, for a pointer and a screen reader.
    pub meaning: String,
    pub tone: Tone,
    pub is_boxed: bool,
    pub is_past_cut: bool,
}

/// A picture made of marks, segments and labels, or a row of tokens, or both, under a caption.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct SmallBoard {
    pub head: String,
    pub tail: String,
    pub note: String,
    pub tone: Tone,
    pub layers: Vec<Layer>,
    /// The picture for a screen reader.
    pub words: String,
    pub tokens: Vec<(String, Tone)>,
}
