//! Two constructions from a prime p. They need no search, but they stay short of 2N points.
//!
//! Both put points on a conic modulo p, which no line meets more than twice.

use itertools::iproduct;

use super::NoThree;
use super::board::Board;
use super::inspect::point_layers;
use crate::engine::words::counted;
use crate::engine::{
    Error, Instance, Layer, Mark, Outcome, Picture, Restart, Result, Setting, Solver, SolverInfo,
    Spot, Statistic, Step, Stroke,
};
use crate::geometry::cell::Cell;

pub const ERDOS: SolverInfo = SolverInfo {
    name: "erdos",
    title: "Erdős's parabola",
    summary: "Places (x, x² mod p) for the largest prime p that fits: about N points, where 2N are wanted.",
    credit: "The construction is Erdős's.",
    pseudocode: &[
        ("start", "take the largest prime p ≤ N"),
        ("", "for x from 0 to p − 1:"),
        ("place", "  put a point on (x, x² mod p)"),
        ("done", "that makes p points, no three in line"),
    ],
    revision: 1,
    largest_size: Some(super::board::LARGEST_SIZE),
    settings: &[],
    presets: &[],
    step_name: "point",
    round_name: None,
    events: |_| &[],
    panels: &[],
};

pub const HJSW: SolverInfo = SolverInfo {
    name: "hjsw",
    title: "HJSW hyperbola",
    summary: "Places the points with x·y ≡ c (mod p) on a board of side 2p, but for a block in the \
              middle: about 1.5·N points, where 2N are wanted.",
    credit: "The construction is Hall, Jackson, Sudbery and Wild's.",
    pseudocode: &[
        ("start", "take the largest prime p with 2p ≤ N"),
        ("", "for each (x, y) of a 2p × 2p square:"),
        ("", "  skip a block in the middle"),
        ("place", "  if x·y ≡ c (mod p), put a point there"),
        ("done", "that makes 3(p − 1) points, no three in line"),
    ],
    settings: &[PRODUCT.info],
    ..ERDOS
};

const PRODUCT: Setting<u64> = Setting::whole("product", 1..=1000, 1)
    .described("Product c", "What x·y comes to, modulo p. It must be no multiple of p.");

pub fn parabola(instance: &Instance<NoThree>, _: Restart) -> Result<Construction> {
    let size = instance.rules;
    let p = largest_prime(size).expect("2 is a prime");
    let point = |x: i32| (x, x * x % p, format!("{x}² mod {p} = {}", x * x % p));
    Ok(Construction::new(size, p, p, (0..p).map(point)))
}

pub fn hyperbola(instance: &Instance<NoThree>, _: Restart) -> Result<Construction> {
    let (size, c) = (instance.rules, instance.settings.get(&PRODUCT) as i32);
    let too_small = || {
        Error::new(format!(
            "hjsw needs an odd prime p with 2p ≤ size, so a size of 6 or more, not {size}"
        ))
    };
    let p = largest_prime(size / 2).filter(|&p| p > 2).ok_or_else(too_small)?;
    if c % p == 0 {
        return Err(Error::new(format!(
            "product must be no multiple of the prime {p}, but it is {c}"
        )));
    }
    let h = (p - 1) / 2;
    let on_hyperbola = |&(x, y): &(i32, i32)| (x * y - c) % p == 0;
    let in_middle = |&(x, y): &(i32, i32)| 0 < x && x < p && h < y && y <= p + h;
    let square = iproduct!(-h..=3 * h + 1, 0..2 * p);
    let point = |(x, y)| (x + h, y, format!("{x}·{y} ≡ {c} (mod {p})").replace('-', "−"));
    let points = square.filter(on_hyperbola).filter(|it| !in_middle(it)).map(point);
    Ok(Construction::new(size, p, 2 * p, points))
}

fn largest_prime(limit: usize) -> Option<i32> {
    (2..=limit as i32).rev().find(|&number| (2..number).all(|divisor| number % divisor != 0))
}

#[derive(Clone)]
pub struct Construction {
    size: usize,
    prime: i32,
    /// The side of the square that it uses, in the bottom left corner.
    side: i32,
    /// Each with the sum that puts it there.
    points: Vec<(Cell, String)>,
    placed: usize,
}

impl Construction {
    /// Takes x to the right and y upward.
    fn new(
        size: usize,
        prime: i32,
        side: i32,
        points: impl Iterator<Item = (i32, i32, String)>,
    ) -> Self {
        let points = points.map(|(x, y, why)| (Cell::new(size as i32 - 1 - y, x), why)).collect();
        Self { size, prime, side, points, placed: 0 }
    }
}

impl Solver for Construction {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.placed += 1;
        if self.placed < self.points.len() {
            return Step::Continue;
        }
        let (prime, points, goal) = (self.prime, counted(self.placed, "point"), 2 * self.size);
        let short = goal - self.placed;
        Step::end(
            Outcome::Finished,
            format!(
                "the prime {prime} gives {points}, no three in line. That is {short} short of {goal}."
            ),
        )
    }

    fn position(&self) -> Board {
        Board::new(self.size, self.points[..self.placed].iter().map(|&(cell, _)| cell))
    }

    fn line(&self) -> &'static str {
        match self.placed {
            0 => "start",
            placed if placed < self.points.len() => "place",
            _ => "done",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        let last = self.points[..self.placed].last();
        let (bottom, side) = (self.size as f64 - 0.5, f64::from(self.side));
        let corner = vec![[bottom - side, -0.5], [bottom - side, side - 0.5], [bottom, side - 0.5]];
        let [points, _] = point_layers(&self.position(), &Board::new(self.size, []));
        Picture {
            sentence: match last {
                Some((cell, why)) => format!("{why}, so a point goes on {cell}."),
                None => format!("The largest prime that fits is {}.", self.prime),
            },
            statistics: vec![Statistic::new("Prime", self.prime)],
            layers: vec![
                Layer::segments(Stroke::Guide, "The prime's square", vec![corner]),
                points,
                Layer::marks(Mark::Active, "", last.map(|&(cell, _)| cell)),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzles::no_three::check;
    use crate::puzzles::no_three::tests::board_of;
    use crate::testing::finish;

    #[test]
    fn both_give_their_promised_points_with_no_three_in_line() {
        for (solver, size, points) in [
            ("erdos", 2, 2),
            ("erdos", 10, 7),
            ("erdos", 200, 199),
            ("hjsw", 6, 6),
            ("hjsw", 21, 18),
            ("hjsw", 200, 288),
        ] {
            let runner = finish(&format!("#no-three?solver={solver}&size={size}"));
            let verdict = &runner.ending().unwrap().verdict;
            assert_eq!(board_of(&runner).points().len(), points);
            assert!(
                verdict.starts_with("Finished")
                    && verdict.contains(&format!("{} short", 2 * size - points))
            );
        }
        for (size, product) in (6..=64).flat_map(|size| [(size, 1), (size, 2)]) {
            for solver in ["erdos", "hjsw"] {
                let runner =
                    finish(&format!("#no-three?solver={solver}&size={size}&product={product}"));
                assert!(check::verdict(&board_of(&runner)).valid, "{solver} {size}");
            }
        }
    }
}
