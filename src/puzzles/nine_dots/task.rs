//! What a solver is asked to do, read from a setup.

use super::dots::{Dots, MOST_DOTS};
use super::sheet::{Drawing, Sheet};
use crate::engine::error::Result;
use crate::engine::setup::Setup;
use crate::geometry::plane::Point;

/// A position with all that the settings add to it.
#[derive(Clone, Debug)]
pub struct Task {
    pub sheet: Sheet,
    pub dots: Dots,
    /// The allowance.
    pub strokes: usize,
}

impl Task {
    pub fn new(setup: &Setup) -> Result<Self> {
        Self::at(setup, "")
    }

    /// A position that names no dots is on the user's.
    pub fn at(setup: &Setup, position: &str) -> Result<Self> {
        let mut sheet =
            Sheet::from_link(if position.is_empty() { &setup.given } else { position })?;
        if sheet.dots.is_none() {
            sheet.dots = Sheet::from_link(&setup.given)?.dots;
        }
        let dots = sheet.dots_on(setup.settings.size())?;
        let allowed = setup.settings.whole_or("strokes");
        let strokes = allowed.map_or_else(|| dots.enough_strokes(), |strokes| strokes as usize);
        Ok(Self { sheet, dots, strokes })
    }

    /// The position with another drawing on the same dots.
    pub fn position_with(&self, drawing: Drawing) -> String {
        Sheet { dots: self.sheet.dots.clone(), drawing }.to_link()
    }

    /// A genome as solvers hold it: a dot is its index, and any larger number is a turn.
    pub fn numbered(&self, genes: &[Option<Point>]) -> Vec<u8> {
        let index = |dot| self.dots.points.iter().position(|other| other == dot);
        genes.iter().map(|gene| gene.as_ref().and_then(index).unwrap_or(MOST_DOTS) as u8).collect()
    }
}
