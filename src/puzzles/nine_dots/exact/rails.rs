//! The lines through two or more dots, on which the search's pen runs.

use crate::geometry::plane::{Line, Point};
use crate::puzzles::nine_dots::dots::Dots;

/// A bit for each dot.
pub type DotSet = u64;

pub fn all_of(dots: &Dots) -> DotSet {
    DotSet::MAX >> (64 - dots.points.len())
}

/// A place on a rail: `2k + 1` is its dot `k`, and the even numbers are the stretches around those.
pub type Station = usize;

struct Rail {
    /// In order along the line.
    dots: Vec<usize>,
    /// `first[k]` holds the first `k` of them.
    first: Vec<DotSet>,
}

pub struct Rails(Vec<Rail>);

impl Rails {
    pub fn new(dots: &Dots) -> Self {
        let at = &dots.scaled;
        let mut order: Vec<usize> = (0..at.len()).collect();
        order.sort_by_key(|&dot| (at[dot].0, at[dot].1));
        let mut rails = Vec::new();
        for (index, &a) in order.iter().enumerate() {
            for &b in &order[index + 1..] {
                let is_on = |&dot: &usize| (at[b] - at[a]).cross(at[dot] - at[a]) == 0;
                let dots: Vec<usize> = order.iter().copied().filter(is_on).collect();
                if dots[..2] == [a, b] {
                    let mut first = vec![0];
                    dots.iter().for_each(|dot| first.push(first[first.len() - 1] | 1 << dot));
                    rails.push(Rail { dots, first });
                }
            }
        }
        Self(rails)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The stations of a rail's first and last dot.
    pub fn ends(&self, rail: usize) -> [Station; 2] {
        [1, 2 * self.0[rail].dots.len() - 1]
    }

    pub fn between(&self, rail: usize, a: Station, b: Station) -> DotSet {
        let first = &self.0[rail].first;
        first[a.max(b).div_ceil(2)] & !first[a.min(b) / 2]
    }

    /// Every turn off a rail: the next rail, and the turn's station on the old and on the new. The
    /// pen may also go back the way it came.
    pub fn turns_from(
        &self,
        dots: &Dots,
        from: usize,
    ) -> impl Iterator<Item = (usize, Station, Station)> {
        let turn =
            move |to| Some((to, self.station(dots, from, to)?, self.station(dots, to, from)?));
        (0..self.len()).filter_map(turn).chain(self.ends(from).map(|end| (from, end, end)))
    }

    /// An upper bound on how many of `wanted` some strokes can cover.
    pub fn most_covered(&self, wanted: DotSet, strokes: usize) -> u32 {
        let mut rails_holding = [0; 65];
        for rail in &self.0 {
            rails_holding[(rail.first[rail.dots.len()] & wanted).count_ones() as usize] += 1;
        }
        let richest_first = (0..=64)
            .rev()
            .flat_map(|count| std::iter::repeat_n(count, rails_holding[count as usize]));
        // One rail may serve twice, but then covers no more than it holds.
        richest_first.take(strokes).sum()
    }

    /// Where the stroke from `start` ends that covers the most of `wanted`.
    pub fn farthest(&self, rail: usize, start: Station, wanted: DotSet) -> Option<Station> {
        let gain = |end| (self.between(rail, start, end) & wanted).count_ones();
        let stations = (1..=self.ends(rail)[1]).step_by(2).filter(|&end| gain(end) > 0);
        stations.min_by_key(|&end| (std::cmp::Reverse(gain(end)), end.abs_diff(start)))
    }

    pub fn dot_at(&self, dots: &Dots, rail: usize, station: Station) -> Point {
        dots.points[self.0[rail].dots[station / 2]].clone()
    }

    pub fn crossing(&self, dots: &Dots, a: usize, b: usize) -> Option<Point> {
        let line = |rail| Line::through(&self.dot_at(dots, rail, 1), &self.dot_at(dots, rail, 3));
        line(a).crossing(&line(b))
    }

    /// Where `other` crosses `rail`, unless they are parallel.
    fn station(&self, dots: &Dots, rail: usize, other: usize) -> Option<Station> {
        let (at, own, other) = (&dots.scaled, &self.0[rail].dots, &self.0[other].dots);
        let across = at[other[1]] - at[other[0]];
        let slant = (at[own[1]] - at[own[0]]).cross(across).signum();
        // A dot before the crossing adds 2, one on it 1, and one past it nothing.
        let weight =
            |&dot: &usize| ((at[other[0]] - at[dot]).cross(across).signum() * slant + 1) as usize;
        (slant != 0).then(|| own.iter().map(weight).sum())
    }
}
