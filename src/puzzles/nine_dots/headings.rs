//! The directions that a stroke can take. A run of several dots has one; a lone dot has a range.

use num_traits::{Signed, Zero};

use super::dots::Vector;
use crate::geometry::plane::{Point, whole};

#[derive(Clone, Copy, Debug)]
pub enum Headings {
    Any,
    /// From `right` anticlockwise to `left`, which is at most a half turn.
    Fan {
        right: Edge,
        left: Edge,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    along: Vector,
    /// An edge that needs a turn infinitely far away is not part of its fan.
    included: bool,
}

impl Headings {
    pub fn only(along: Vector) -> Self {
        let edge = Edge { along, included: true };
        Self::Fan { right: edge, left: edge }
    }

    pub fn contains(self, heading: Vector) -> bool {
        let Self::Fan { right, left } = self else { return true };
        match [right, left].into_iter().find(|edge| edge.along.points_along(heading)) {
            Some(edge) => edge.included,
            None => right.along.cross(heading) > 0 && heading.cross(left.along) > 0,
        }
    }

    /// The headings of the next stroke, whose first dot lies `gap` from this stroke's last.
    ///
    /// Turning at once gives the heading `gap`. The further the pen runs on before it turns, the
    /// more nearly it must come straight back.
    pub fn after(self, gap: Vector) -> Self {
        let Self::Fan { right, left } = self else { return Self::Any };
        if self.contains(gap) {
            return Self::Any;
        }
        let edge = |old: Edge, side: i64| {
            let widens = gap.cross(-old.along).signum() == side || old.along.points_along(gap);
            Edge { along: if widens { -old.along } else { gap }, included: !widens }
        };
        Self::Fan { right: edge(right, -1), left: edge(left, 1) }
    }

    /// One of these headings from which the pen can cross `gap` and arrive with heading `next`.
    pub fn leading_to(self, gap: Vector, next: &Point) -> Option<Point> {
        const NEAREST_TO_AN_EDGE: usize = 1000;
        let (Self::Fan { right, left }, false) = (self, self.contains(gap)) else {
            return Some(gap.exact());
        };
        let gap = gap.exact();
        let joins = |heading: &Point| {
            let sides = [heading.cross(&gap), gap.cross(next), heading.cross(next)];
            let turns_at_once = sides[1].is_zero() && gap.dot(next).is_positive();
            turns_at_once
                || sides.iter().all(Signed::is_positive)
                || sides.iter().all(Signed::is_negative)
        };
        let included = [right, left].into_iter().filter(|edge| edge.included);
        let middle = match right.along.points_along(-left.along) {
            true => Vector(-right.along.1, right.along.0).exact(),
            false => &right.along.exact() + &left.along.exact(),
        };
        let weights =
            std::iter::successors(Some(whole(0)), |weight| Some(weight * whole(2) + whole(1)));
        let towards_edges = weights.take(NEAREST_TO_AN_EDGE).flat_map(|weight| {
            [right, left].map(|edge| &middle + &(&edge.along.exact() * &weight))
        });
        included.map(|edge| edge.along.exact()).chain(towards_edges).find(joins)
    }
}
