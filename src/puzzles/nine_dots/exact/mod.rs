//! Backtracking over every path of the pen, a stroke at a time ([`strokes`]).
//!
//! Strokes that cover the most come first. The first pass demands up to three new dots of each
//! stroke, which finds most paths at once. Each later pass demands one fewer. The last demands
//! one, which loses no solution, so its failure is a proof.

use std::sync::Arc;

use super::sheet::{Drawing, Sheet};
use super::task::Task;
use super::traced::Traced;
use super::{LARGEST_SIZE, NineDots, inspect};
use crate::engine::words::{counted, grouped};
use crate::engine::{
    BACKTRACKING, Branch, Code, Event, EventKind, Instance, Outcome, Panel, Picture, Restart,
    Result, Solver, SolverInfo, Spot, Statistic, Step, Wording,
};
use strokes::{Stroke, Strokes};

pub mod strokes;
#[cfg(test)]
mod tests;

pub const INFO: SolverInfo = SolverInfo {
    name: "exact",
    title: "Exact search",
    summary: "Backtracks through every path, so it finds one or proves that there is none.",
    credit: BACKTRACKING,
    pseudocode: &[
        ("", "demand up to 3 new dots of each stroke"),
        ("pass", "begin a pass through all paths:"),
        ("draw", "  draw the untried stroke that covers the most"),
        ("solved", "  if every dot is covered: solved"),
        ("back", "  if no turn from it can help, take it back"),
        ("", "if the pass fails, demand a dot fewer, and repeat"),
        ("impossible", "if it fails with a demand of one: impossible"),
    ],
    revision: 2,
    largest_size: Some(LARGEST_SIZE),
    settings: &[],
    presets: &[],
    step_name: "stroke",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[DeadEnd, Decision, Solution, Choice]
    },
    panels: &[Panel::TREE],
};

pub fn start(instance: &Instance<NineDots>, _: Restart) -> Result<Search> {
    Ok(Search::new(Task::new(instance)?))
}

#[derive(Clone)]
pub struct Search {
    task: Arc<Task>,
    strokes: Arc<Strokes>,
    /// The new dots that this pass demands of each stroke.
    demand: u32,
    path: Vec<Stroke>,
    /// For each stroke of the path and the one after, the choices not yet tried, the best last.
    untried: Vec<Vec<Stroke>>,
    tried: u64,
    found: bool,
}

impl Solver for Search {
    type Position = Sheet;

    fn step(&mut self) -> Step {
        while self.untried.last().is_some_and(Vec::is_empty) {
            self.untried.pop();
            self.path.pop();
        }
        let Some(stroke) = self.untried.last_mut().and_then(Vec::pop) else {
            return self.next_pass();
        };
        self.tried += 1;
        self.path.push(stroke);
        self.found = stroke.reach == stroke.uncovered;
        if self.found {
            return Step::solved();
        }
        self.untried.push(self.next_strokes());
        Step::Continue
    }

    fn options(&self) -> Vec<Code> {
        self.untried.iter().rfind(|it| !it.is_empty()).map_or(Vec::new(), |it| self.codes(it))
    }

    fn step_with(&mut self, option: Code) -> Step {
        let strokes = self.untried.iter_mut().rfind(|it| !it.is_empty()).expect("it had options");
        let index = strokes.iter().position(|it| self.strokes.code(it) == option);
        strokes[index.expect("it is one of them")..].rotate_left(1);
        self.step()
    }

    /// The passes are the top level of the tree.
    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.untried.is_empty() {
            return report(Event::WentBack(0));
        }
        report(Event::Began(Branch { level: 1, code: self.demand.into() }));
        let Some(stroke) = self.path.last() else { return };
        report(Event::Decided(Branch {
            level: self.path.len() + 1,
            code: self.strokes.code(stroke),
        }));
        if !self.found && self.untried.last().is_some_and(Vec::is_empty) {
            report(Event::DeadEnd);
        }
    }

    fn untried(&self, level: usize) -> Vec<Code> {
        self.untried.get(level.wrapping_sub(2)).map_or(Vec::new(), |it| self.codes(it))
    }

    fn wording(&self, code: Code) -> Wording {
        self.strokes.wording(code).unwrap_or_else(|| Wording {
            label: format!("≥{code}"),
            group: "pass".into(),
            words: format!("a pass that demands {} of each stroke", counted(code, "new dot")),
            ..Wording::default()
        })
    }

    fn position(&self) -> Sheet {
        self.task.position_with(Drawing::pen(self.strokes.corners(&self.path)).unwrap_or_default())
    }

    fn line(&self) -> &'static str {
        match self.untried.last() {
            _ if self.found => "solved",
            None => "impossible",
            _ if self.path.is_empty() => "pass",
            Some(turns) if turns.is_empty() => "back",
            Some(_) => "draw",
        }
    }

    fn picture(&self, _: Option<Spot>) -> Picture {
        let sentence = match (self.path.len(), self.demand) {
            _ if self.found => "The last stroke covers all the dots that are left.".into(),
            _ if self.untried.is_empty() => "Every path has been tried or ruled out.".into(),
            (0, demand) => {
                format!("In this pass each stroke must cover {}.", counted(demand, "new dot"))
            }
            (strokes, _) => match self.untried.last().map_or(0, Vec::len) {
                0 => format!("Stroke {strokes} leads nowhere, so it will be taken back."),
                turns => format!("Stroke {strokes} has {} worth trying.", counted(turns, "turn")),
            },
        };
        let statistics = vec![
            Statistic::new("Strokes tried", grouped(self.tried)),
            Statistic::new("Lines through dots", grouped(self.strokes.lines())),
        ];
        let layers =
            inspect::layers(&self.task, &Traced::of_pen(self.strokes.corners(&self.path)), &[]);
        Picture { sentence, statistics, layers }
    }
}

impl Search {
    fn new(task: Task) -> Self {
        let mut search = Self {
            strokes: Arc::new(Strokes::new(task.dots.clone())),
            demand: task.dots.points.len().div_ceil(task.strokes).min(3) as u32,
            task: Arc::new(task),
            path: Vec::new(),
            untried: Vec::new(),
            tried: 0,
            found: false,
        };
        search.untried.push(search.next_strokes());
        search
    }

    /// The best first.
    fn codes(&self, untried: &[Stroke]) -> Vec<Code> {
        untried.iter().rev().map(|stroke| self.strokes.code(stroke)).collect()
    }

    fn next_pass(&mut self) -> Step {
        if self.demand == 1 {
            let strokes = counted(self.task.strokes, "stroke");
            let reason = format!("no path of {strokes} covers these dots, wherever it turns.");
            return Step::end(Outcome::Impossible, reason);
        }
        self.demand -= 1;
        self.untried.push(self.next_strokes());
        Step::Continue
    }

    /// A stroke that is the last allowed is only offered if it covers all, so there is one left.
    fn next_strokes(&self) -> Vec<Stroke> {
        let left = self.task.strokes - self.path.len();
        Strokes::best_last(self.strokes.after(&self.path, left, self.demand))
    }
}
