//! Where a solver proves that the placed queens have no completion, goes on to find a minimal set
//! of them that is to blame.

use std::sync::Arc;

use super::board::Board;
use super::clauses::Clauses;
use super::inspect::attacked_cells;
use super::task::Task;
use crate::engine::words::{counted, listed};
use crate::engine::{
    Code, Ending, Event, Layer, Mark, Outcome, Picture, Proof, Random, Solver, Spot, Step, Wording,
};
use crate::geometry::cell::Cell;
use crate::sat::blame::Blame;
use crate::sat::literal::Literal;
use crate::sat::solver::in_order;

/// Leaving a queen out can give a far harder puzzle, and the proven answer should not wait on that.
const MOST_STEPS: u64 = 50_000_000;

pub fn with_blame<S>(solver: S, task: Task) -> Blaming<S> {
    Blaming { solver, task, is_proved: false, blame: None, steps: 0 }
}

#[derive(Clone)]
pub struct Blaming<S> {
    solver: S,
    task: Task,
    is_proved: bool,
    /// Built in the step after the proof, so that it is no part of the proof's time.
    blame: Option<Box<Blame>>,
    steps: u64,
}

impl<S: Solver<Position = Board> + Clone> Solver for Blaming<S> {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.run(1).1
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        if !self.is_proved {
            let (taken, last) = self.solver.run(limit);
            let is_impossible = matches!(&last, Step::End(it) if it.outcome == Outcome::Impossible);
            if !is_impossible || self.task.placed.queens().is_empty() || !self.task.seen.is_empty()
            {
                return (taken, last);
            }
            self.is_proved = true;
            return (taken, Step::Continue);
        }
        let blame = self.blame.get_or_insert_with(|| Box::new(begin(&self.task.placed)));
        for taken in 1..=limit {
            blame.step();
            self.steps += 1;
            if blame.is_minimal() || self.steps == MOST_STEPS {
                return (taken, Step::end(Outcome::Impossible, self.verdict()));
            }
        }
        (limit, Step::Continue)
    }

    fn position(&self) -> Board {
        if self.is_proved { self.task.placed.clone() } else { self.solver.position() }
    }

    fn line(&self) -> &'static str {
        self.solver.line()
    }

    fn picture(&self, focus: Option<Spot>) -> Picture {
        let picture = self.solver.picture(focus);
        if !self.is_proved {
            return picture;
        }
        let culprits = self.culprits();
        let sentence = match culprits.queens().len() {
            0 => "No queen is to blame: the empty board has no solution either.".into(),
            1 if self.is_minimal() => "The marked queen alone rules out every solution.".into(),
            _ if self.is_minimal() => {
                "Take any one marked queen away, and the other marked ones can be completed.".into()
            }
            count => format!("Looking for fewer to blame than these {}.", counted(count, "queen")),
        };
        let layers = vec![
            Layer::marks(Mark::Blocked, "Attacked by those to blame", attacked_cells(&culprits)),
            Layer::marks(Mark::Pin, "Placed by you", self.task.placed.queens().iter().copied()),
            Layer::marks(Mark::Conflict, "To blame", culprits.queens().iter().copied()),
        ];
        Picture { sentence, layers, ..picture }
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.steps == 0 {
            self.solver.events(report);
        }
    }

    fn wording(&self, code: Code) -> Wording {
        self.solver.wording(code)
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.solver.untried(level)
    }

    fn options(&self) -> Vec<Code> {
        if self.is_proved { Vec::new() } else { self.solver.options() }
    }

    fn step_with(&mut self, option: Code) -> Step {
        self.solver.step_with(option)
    }

    fn proof(&self) -> Option<Proof<Board>> {
        self.is_proved.then(|| Proof {
            ending: Ending::new(Outcome::Impossible, self.verdict()),
            blame: self.culprits(),
            is_minimal: self.is_minimal(),
        })
    }

    fn steps_into_round(&self) -> u64 {
        if self.is_proved { 0 } else { self.solver.steps_into_round() }
    }

    fn is_preparing(&self) -> bool {
        if self.is_proved { self.steps > 0 } else { self.solver.is_preparing() }
    }
}

impl<S> Blaming<S> {
    fn culprits(&self) -> Board {
        let Some(blame) = &self.blame else { return self.task.placed.clone() };
        let size = self.task.size();
        Board::new(size, blame.culprits().map(|literal| Cell::from_index(literal.variable(), size)))
    }

    fn is_minimal(&self) -> bool {
        self.blame.as_ref().is_some_and(|blame| blame.is_minimal())
    }

    fn verdict(&self) -> String {
        let (size, culprits) = (self.task.size(), self.culprits());
        let named = match culprits.queens() {
            [] => return format!("no {size}×{size} board holds {size} queens in peace."),
            [only] => format!("the queen on {only}"),
            several => format!("the queens on {}", listed(several, "and")),
        };
        let doubt = if self.is_minimal() {
            ""
        } else {
            " Fewer may do; the search for them was cut short."
        };
        format!("the placed queens cannot be completed. To blame: {named}.{doubt}")
    }
}

fn begin(placed: &Board) -> Blame {
    let size = placed.size();
    let rules = Clauses::rules_alone(size);
    let suspects = placed.queens().iter().map(|queen| Literal::positive(queen.index(size)));
    let mut preferred = in_order(&rules, true);
    Random::new(0, 0).shuffle(&mut preferred[..size * size]);
    Blame::new(Arc::new(rules), &preferred, suspects.collect())
}
