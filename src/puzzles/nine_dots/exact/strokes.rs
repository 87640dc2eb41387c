//! The strokes that can come next in a path.
//!
//! There are endlessly many strokes, but only their *new* dots matter, which no earlier stroke
//! has covered. By those, every stroke is of one of three kinds:
//!
//! - With two or more, it lies on a *rail*: a line through two dots, in one direction.
//! - With one, it can have any of a range of [`Headings`], which depends on the strokes before.
//! - With none, it only carries the pen. It may as well go straight from the last dot covered to
//!   the next, and then it has a new dot. So the first two kinds stand for all.
//!
//! A stroke's end is left open until the next one is chosen.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::engine::words::counted;
use crate::engine::{Code, Wording};
use crate::geometry::plane::Point;
use crate::puzzles::nine_dots::dots::{Dots, MOST_DOTS, Vector};
use crate::puzzles::nine_dots::headings::Headings;
use crate::puzzles::nine_dots::pen::{self, Pen};

/// A bit for each dot.
type DotSet = u64;

#[derive(Clone, Copy)]
pub struct Stroke {
    rail: Option<u16>,
    /// The dots that the strokes before it leave.
    pub uncovered: DotSet,
    /// Those of them that it covers if it goes all the way.
    pub reach: DotSet,
}

struct Rail {
    /// In the order of the pen.
    dots: Vec<u8>,
    set: DotSet,
}

pub struct Strokes {
    dots: Dots,
    /// Each line twice in a row, once for each direction.
    rails: Vec<Rail>,
}

impl Strokes {
    /// All that can follow `path`. With `left` strokes to go, the next one included, it leaves out
    /// only those that cannot reach every dot, or that cover fewer than `demand` new dots.
    pub fn after(&self, path: &[Stroke], left: usize, demand: u32) -> Vec<Stroke> {
        let headings = self.headings_at_end(path);
        let (mut strokes, mut is_offered) = (Vec::new(), vec![false; self.rails.len()]);
        for (end, uncovered) in self.ends(path.last(), demand) {
            let missing = uncovered.count_ones();
            let least = missing.saturating_sub(self.most_covered(uncovered, left - 1));
            let least = least.max(demand.min(missing));
            let headings_at =
                |dot| end.map_or(Headings::Any, |it| headings.after(self.gap(it, dot)));

            for (index, rail) in self.rails.iter().enumerate() {
                // The turn onto a rail is at one point, so the farthest end before it is the best.
                if is_offered[index] || (rail.set & uncovered).count_ones() < least.max(2) {
                    continue;
                }
                let along = self.direction(rail);
                let dots = rail.dots.iter().copied().filter(|&dot| holds(uncovered, dot));
                let reach = set_of(dots.skip_while(|&dot| !headings_at(dot).contains(along)));
                if reach.count_ones() >= least.max(2) {
                    is_offered[index] = true;
                    strokes.push(Stroke { rail: Some(index as u16), uncovered, reach });
                }
            }
            if least == 1 {
                strokes.extend(members(uncovered).map(|dot| Stroke {
                    rail: None,
                    uncovered,
                    reach: 1 << dot,
                }));
            }
        }
        strokes
    }

    /// The first strokes that start on dot 0 and, if there are two `ends`, go on through dot 1.
    pub fn along(&self, ends: usize) -> Vec<Stroke> {
        let uncovered = set_of(self.all_dots());
        let mut strokes =
            Vec::from_iter((ends == 1).then_some(Stroke { rail: None, uncovered, reach: 1 }));
        for (index, rail) in self.rails.iter().enumerate() {
            let reach = set_of(rail.dots.iter().copied().skip_while(|&dot| dot != 0));
            if reach.count_ones() > 1 && (ends == 1 || holds(reach, 1)) {
                strokes.push(Stroke { rail: Some(index as u16), uncovered, reach });
            }
        }
        strokes
    }

    pub fn best_last(mut strokes: Vec<Stroke>) -> Vec<Stroke> {
        strokes.sort_by_key(|it| (Reverse(it.uncovered.count_ones()), it.reach.count_ones()));
        strokes
    }

    /// Each dot after which the pen can leave a stroke, with the dots that are then uncovered. The
    /// farthest comes first.
    fn ends(&self, stroke: Option<&Stroke>, demand: u32) -> Vec<(Option<u8>, DotSet)> {
        let Some(stroke) = stroke else {
            return vec![(None, set_of(self.all_dots()))];
        };
        let dots = self.in_order(stroke, stroke.reach);
        let fewest = demand.max(if stroke.rail.is_some() { 2 } else { 1 }) as usize;
        let end = |count: usize| {
            (Some(dots[count - 1]), stroke.uncovered & !set_of(dots[..count].iter().copied()))
        };
        (fewest..=dots.len()).rev().map(end).collect()
    }

    /// The headings that the last stroke can have.
    fn headings_at_end(&self, path: &[Stroke]) -> Headings {
        let (mut headings, mut last_dot) = (Headings::Any, None);
        for (stroke, run) in path.iter().zip(self.runs(path)) {
            headings = match (stroke.rail, last_dot) {
                (Some(rail), _) => Headings::only(self.direction(&self.rails[usize::from(rail)])),
                (None, Some(from)) => headings.after(self.gap(from, run[0])),
                (None, None) => Headings::Any,
            };
            last_dot = run.last().copied();
        }
        headings
    }

    /// An upper bound on how many of `wanted` some strokes can cover: what the fullest lines hold.
    fn most_covered(&self, wanted: DotSet, strokes: usize) -> u32 {
        let mut lines_holding = [0; MOST_DOTS + 1];
        for rail in self.rails.iter().step_by(2) {
            lines_holding[(rail.set & wanted).count_ones() as usize] += 1;
        }
        let lines = |count: usize| std::iter::repeat_n(count as u32, lines_holding[count]);
        (0..=MOST_DOTS).rev().flat_map(lines).take(strokes).sum()
    }

    /// The pen's corners. The runs of a path make a genome, which the pen can draw.
    pub fn corners(&self, path: &[Stroke]) -> Vec<Point> {
        let (genome, mut corners) = (self.runs(path).join(&(MOST_DOTS as u8)), Vec::new());
        // It comes in parts only where a stroke goes back along the one before.
        for corner in Pen::new(&self.dots, &genome).parts().concat() {
            pen::extend(&mut corners, &corner);
        }
        corners
    }

    /// Its bytes are the first and last new dot, how many are new, and how many were left before.
    pub fn code(&self, stroke: &Stroke) -> Code {
        let dots = self.in_order(stroke, stroke.reach);
        let bytes =
            [dots[0], dots[dots.len() - 1], dots.len() as u8, stroke.uncovered.count_ones() as u8];
        u32::from_le_bytes(bytes).into()
    }

    /// `None` for a number that is too small to be a stroke's code.
    pub fn wording(&self, code: Code) -> Option<Wording> {
        // Without the selector, a phone draws a slanting arrow as an emoji.
        const ARROWS: [[&str; 3]; 3] =
            [["↖\u{fe0e}", "↑", "↗\u{fe0e}"], ["←", "•", "→"], ["↙\u{fe0e}", "↓", "↘\u{fe0e}"]];
        let [first, last, new, left, ..] = code.to_le_bytes();
        let [from, to] = [first, last].map(|dot| self.dots.points.get(usize::from(dot)));
        let (from, to) = from.zip(to).filter(|_| new > 0)?;
        let way = if new == 1 { format!("through {from}") } else { format!("from {from} to {to}") };
        let [down, across] = [0, 1].map(|axis| to.spot()[axis].total_cmp(&from.spot()[axis]));
        let arrow = ARROWS[(down as i8 + 1) as usize][(across as i8 + 1) as usize];
        Some(Wording {
            key: format!("{}-{}-{left}", first + 1, last + 1),
            label: format!("{arrow}{new}"),
            group: format!("{} left", counted(left, "dot")),
            words: format!("a stroke {way}, over {new} of the {} left", counted(left, "dot")),
            at: vec![from.spot()],
        })
    }

    /// The new dots of each stroke, in the order of the pen.
    fn runs(&self, path: &[Stroke]) -> Vec<Vec<u8>> {
        let run = |(index, stroke): (usize, &Stroke)| {
            let left_to_the_next = path.get(index + 1).map_or(0, |next| next.uncovered);
            self.in_order(stroke, stroke.reach & !left_to_the_next)
        };
        path.iter().enumerate().map(run).collect()
    }

    fn in_order(&self, stroke: &Stroke, set: DotSet) -> Vec<u8> {
        let Some(rail) = stroke.rail else { return members(set).collect() };
        self.rails[usize::from(rail)].dots.iter().copied().filter(|&dot| holds(set, dot)).collect()
    }

    pub fn new(dots: Dots) -> Self {
        let mut strokes = Self { dots, rails: Vec::new() };
        let mut order: Vec<u8> = strokes.all_dots().collect();
        order.sort_by_key(|&dot| &strokes.dots.points[usize::from(dot)]);
        for (&a, &b) in order.iter().tuple_combinations() {
            let is_on = |&dot: &u8| strokes.gap(a, b).cross(strokes.gap(a, dot)) == 0;
            let dots: Vec<u8> = order.iter().copied().filter(is_on).collect();
            if dots[..2] == [a, b] {
                let set = set_of(dots.iter().copied());
                let back = Rail { dots: dots.iter().copied().rev().collect(), set };
                strokes.rails.extend([Rail { dots, set }, back]);
            }
        }
        strokes
    }

    pub fn lines(&self) -> usize {
        self.rails.len() / 2
    }

    fn all_dots(&self) -> std::ops::Range<u8> {
        0..self.dots.points.len() as u8
    }

    fn direction(&self, rail: &Rail) -> Vector {
        self.gap(rail.dots[0], rail.dots[1])
    }

    fn gap(&self, from: u8, to: u8) -> Vector {
        self.dots.scaled[usize::from(to)] - self.dots.scaled[usize::from(from)]
    }
}

fn holds(set: DotSet, dot: u8) -> bool {
    set >> dot & 1 == 1
}

fn set_of(dots: impl Iterator<Item = u8>) -> DotSet {
    dots.fold(0, |set, dot| set | 1 << dot)
}

fn members(set: DotSet) -> impl Iterator<Item = u8> {
    (0..MOST_DOTS as u8).filter(move |&dot| holds(set, dot))
}
