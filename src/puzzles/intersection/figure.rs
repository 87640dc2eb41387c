//! A position: two lines, each through two points, and perhaps a place along each.
//!
//! In a link: `lines:(0,0)(2,1)(0,3)(1,2);along:(0.5,1.25)`. A place is 0 at a line's first point
//! and 1 at its second.

use std::fmt;

use crate::engine::{Error, Reading, Result};

use crate::geometry::plane::{Line, Point};
use crate::read::points::{Grammar, noted_lists};

const GRAMMAR: Grammar = Grammar { keywords: &["lines", "along"], two_points_on_a_line: true };
const USUAL_LINES: [(i64, i64); 4] = [(-4, -2), (3, 2), (-3, 3), (4, -1)];
const FARTHEST: i64 = 1_000_000;

#[derive(Clone, Debug)]
pub struct Figure {
    /// Two points of the first line, then two of the second.
    pub handles: [Point; 4],
    /// The place on the first line as x, and on the second as y.
    pub along: Option<Point>,
}

pub enum Meeting {
    At(Point),
    Everywhere,
    Nowhere,
}

/// The puzzle's position. The blank start names no figure.
#[derive(Clone)]
pub struct Lines(pub Option<Figure>);

impl Lines {
    /// This figure, or else the given one, or else the usual one.
    pub fn or(&self, given: &Self) -> Figure {
        let usual =
            || Figure { handles: USUAL_LINES.map(|(x, y)| Point::whole(x, y)), along: None };
        self.0.as_ref().or(given.0.as_ref()).cloned().unwrap_or_else(usual)
    }

    pub fn figure(&self) -> Figure {
        self.or(self)
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|figure| figure.fmt(out))
    }
}

impl Figure {
    pub fn read(text: &str) -> Result<Self> {
        Self::noted(text, &mut Reading::new("", Vec::new()))
    }

    /// The same, with notes and titles put into `reading`.
    pub fn noted(text: &str, reading: &mut Reading<Lines>) -> Result<Self> {
        let lists = noted_lists(text, &GRAMMAR, reading)?;
        let (mut handles, mut along) = (Vec::new(), Vec::new());
        for list in lists {
            if list.heading == Some("along") { &mut along } else { &mut handles }
                .extend(list.points()?);
        }
        let handles: [Point; 4] = handles.try_into().map_err(|points: Vec<_>| {
            Error::new(format!(
                "lines: expected four points, two on each line, not {}",
                points.len()
            ))
        })?;
        if let Some(far) = handles.iter().find(|point| !point.is_within(FARTHEST)) {
            return Err(Error::new(format!("lines: {far} lies outside the limits of ±1,000,000")));
        }
        for (name, pair) in ["first", "second"].iter().zip(handles.chunks(2)) {
            if pair[0] == pair[1] {
                let why = format!("the two points of the {name} line coincide at {}", pair[0]);
                return Err(Error::new(why).within("lines"));
            }
        }
        if along.len() > 1 {
            return Err(Error::new("along: expected one pair, with a place on each line"));
        }
        Ok(Self { handles, along: along.pop() })
    }

    /// The first of `handles` lands on a lattice point near the pointer, or else on a tenth.
    pub fn moved(mut self, handles: &[u8], pointer: [f64; 2]) -> Self {
        const PULL: f64 = 0.25;
        let is_near_lattice = pointer.iter().all(|it| (it - it.round()).abs() <= PULL);
        let target = Point::near(pointer, if is_near_lattice { 1 } else { 10 });
        let mut shift = None;
        for &index in handles {
            if let Some(handle) = self.handles.get_mut(usize::from(index)) {
                *handle = &*handle + shift.get_or_insert_with(|| &target - handle);
            }
        }
        Self { along: None, ..self }
    }

    pub fn lines(&self) -> [Line; 2] {
        [0, 2].map(|first| Line::through(&self.handles[first], &self.handles[first + 1]))
    }

    pub fn points(&self) -> Option<[Point; 2]> {
        let ([first, second], along) = (self.lines(), self.along.as_ref()?);
        Some([first.at(&along.x), second.at(&along.y)])
    }

    /// The exact answer.
    pub fn meeting(&self) -> Meeting {
        let [first, second] = self.lines();
        match first.crossing(&second) {
            Some(point) => Meeting::At(point),
            None if first.holds(&second.start) => Meeting::Everywhere,
            None => Meeting::Nowhere,
        }
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lines: String = self.handles.iter().map(Point::to_string).collect();
        let along = self.along.as_ref().map(|along| format!(";along:{along}"));
        write!(out, "lines:{lines}{}", along.unwrap_or_default())
    }
}
