//! Exact geometry in the plane: points with rational coordinates, x to the right and y upward.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};

pub type Number = BigRational;

pub fn whole(number: i64) -> Number {
    Number::from_integer(number.into())
}

/// For drawing only.
pub fn approximately(number: &Number) -> f64 {
    number.to_f64().unwrap_or(0.0)
}

/// A point, or the vector from one point to another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub x: Number,
    pub y: Number,
}

impl Point {
    pub fn whole(x: i64, y: i64) -> Self {
        Self { x: whole(x), y: whole(y) }
    }

    /// The point nearest a pointer whose coordinates are multiples of 1/`parts`.
    pub fn near(pointer: [f64; 2], parts: i64) -> Self {
        let [x, y] = pointer.map(|it| whole((it * parts as f64).round() as i64) / whole(parts));
        Self { x, y }
    }

    /// Positive where `other` points to the left of this vector, and zero where they are parallel.
    pub fn cross(&self, other: &Self) -> Number {
        &self.x * &other.y - &self.y * &other.x
    }

    pub fn dot(&self, other: &Self) -> Number {
        &self.x * &other.x + &self.y * &other.y
    }

    /// Whether the point lies on the segment, its ends included.
    pub fn is_between(&self, from: &Self, to: &Self) -> bool {
        let within = |it, a, b| std::cmp::min(a, b) <= it && it <= std::cmp::max(a, b);
        within(&self.x, &from.x, &to.x)
            && within(&self.y, &from.y, &to.y)
            && self.is_in_line_with(from, to)
    }

    /// The cross product is 0. Its fractions are left unreduced, which spares most of the work.
    fn is_in_line_with(&self, first: &Self, second: &Self) -> bool {
        let difference = |a: &Number, b: &Number| {
            (a.numer() * b.denom() - b.numer() * a.denom(), a.denom() * b.denom())
        };
        let product = |across: &Self, up: &Self| {
            let (x, y) = (difference(&across.x, &self.x), difference(&up.y, &self.y));
            (x.0 * y.0, x.1 * y.1)
        };
        let (left, right) = (product(first, second), product(second, first));
        left.0 * right.1 == right.0 * left.1
    }

    pub fn is_within(&self, limit: i64) -> bool {
        self.x.abs() <= whole(limit) && self.y.abs() <= whole(limit)
    }

    pub fn approximately(&self) -> [f64; 2] {
        [approximately(&self.x), approximately(&self.y)]
    }

    /// Where a frame draws it.
    pub fn spot(&self) -> [f64; 2] {
        spot(self.approximately())
    }

    /// x and y as exact text.
    pub fn texts(&self) -> [String; 2] {
        [self.x.to_string(), self.y.to_string()]
    }
}

/// From `[x, y]` to a frame's `[row, column]`.
pub fn spot([x, y]: [f64; 2]) -> [f64; 2] {
    [0.0 - y, x]
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "({},{})", self.x, self.y)
    }
}

impl Add for &Point {
    type Output = Point;

    fn add(self, other: Self) -> Point {
        Point { x: &self.x + &other.x, y: &self.y + &other.y }
    }
}

impl Sub for &Point {
    type Output = Point;

    fn sub(self, other: Self) -> Point {
        Point { x: &self.x - &other.x, y: &self.y - &other.y }
    }
}

impl Mul<&Number> for &Point {
    type Output = Point;

    fn mul(self, factor: &Number) -> Point {
        Point { x: &self.x * factor, y: &self.y * factor }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub start: Point,
    pub direction: Point,
}

impl Line {
    pub fn through(start: &Point, end: &Point) -> Self {
        Self { start: start.clone(), direction: end - start }
    }

    pub fn at(&self, along: &Number) -> Point {
        &self.start + &(&self.direction * along)
    }

    pub fn holds(&self, point: &Point) -> bool {
        self.direction.cross(&(point - &self.start)).is_zero()
    }

    /// `None` where the lines are parallel or the same.
    pub fn crossing(&self, other: &Self) -> Option<Point> {
        let slant = Some(self.direction.cross(&other.direction)).filter(|it| !it.is_zero())?;
        Some(self.at(&((&other.start - &self.start).cross(&other.direction) / slant)))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_segment_holds_its_ends_and_nothing_beyond() {
        let on = |x, y| Point::whole(x, y).is_between(&Point::whole(4, 2), &Point::whole(0, 0));
        assert_eq!([on(0, 0), on(2, 1), on(4, 2)], [true; 3]);
        assert_eq!([on(6, 3), on(-2, -1), on(1, 1)], [false; 3]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn unreduced_fractions_agree_with_the_cross_product(
            c in prop::array::uniform6((-2i64..3, 1i64..3)),
        ) {
            let [a, b, c, d, e, f] = c.map(|(above, below)| whole(above) / whole(below));
            let [p, q, r] = [(a, b), (c, d), (e, f)].map(|(x, y)| Point { x, y });
            prop_assert_eq!(p.is_in_line_with(&q, &r), (&q - &p).cross(&(&r - &p)).is_zero());
        }

        #[test]
        fn a_crossing_lies_on_both_lines(c in prop::array::uniform8(-4i64..5)) {
            let line = |c: &[i64]| Line::through(&Point::whole(c[0], c[1]), &Point::whole(c[2], c[3]));
            let (first, second) = (line(&c[..4]), line(&c[4..]));
            match first.crossing(&second) {
                Some(point) => prop_assert!(first.holds(&point) && second.holds(&point)),
                None => prop_assert_eq!((c[2] - c[0]) * (c[7] - c[5]), (c[3] - c[1]) * (c[6] - c[4])),
            }
        }
    }
}
