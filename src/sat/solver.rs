//! A SAT method at work on an encoding, as a solver of the puzzle: it takes in the clauses,
//! searches, and checks any model against the clauses once more.

use std::sync::Arc;

use super::branches;
use super::encoding::{Decode, Encoding};
use super::graph::implication_graph;
use super::literal::Literal;
use super::method::{Event, Method};
use super::narrate;
use super::state::State;
use super::trail_picture::trail;
use crate::engine::words::{counted, grouped};
use crate::engine::{
    self, Code, Outcome, Picture, PositionType, Solver, Spot, Statistic, Step, Wording,
};

/// Long clauses, or a search that deletes none, would otherwise fill any memory.
const MOST_LEARNED_BYTES: usize = 256 << 20;
/// A decision may scan many clauses, so after this many the caller gets to look at the clock.
const DECISIONS_PER_RUN: u64 = 32;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// With the next part of the clauses.
    Loading(usize),
    Searching,
    Checking(usize),
}

#[derive(Clone)]
pub struct SatSolver<M, P> {
    pub method: M,
    encoding: Arc<dyn Decode<Position = P>>,
    stage: Stage,
    event: Option<Event>,
    decisions: u64,
    propagations: u64,
    conflicts: u64,
    restarts: u64,
    /// The propagations that had been made when the last step of another kind came.
    round_began_at: u64,
    most_learned_bytes: usize,
}

impl<M: Method, P: PositionType + Clone> Solver for SatSolver<M, P> {
    type Position = P;

    #[inline(always)]
    fn step(&mut self) -> Step {
        match self.stage {
            Stage::Searching => self.search(),
            Stage::Loading(part) => self.load(part),
            Stage::Checking(part) => self.check(part),
        }
    }

    fn run(&mut self, limit: u64) -> (u64, Step) {
        let last_decision = self.decisions + DECISIONS_PER_RUN;
        for taken in 1..=limit {
            match self.step() {
                Step::Continue if self.decisions < last_decision => {}
                last => return (taken, last),
            }
        }
        (limit, Step::Continue)
    }

    fn position(&self) -> P {
        self.encoding.position(&self.state())
    }

    fn line(&self) -> &'static str {
        match self.event {
            None => "start",
            Some(Event::Forced(_)) => "force",
            Some(Event::Conflict) => "conflict",
            Some(Event::Unsatisfiable) => "refute",
            Some(Event::Learned { .. }) => "learn",
            Some(Event::Flipped(_)) => "flip",
            Some(Event::Satisfied) => "satisfy",
            Some(Event::Restarted | Event::Forgot(_)) => "restart",
            Some(Event::Decided(_)) => "decide",
        }
    }

    fn picture(&self, focus: Option<Spot>) -> Picture {
        let state = self.state();
        let mut layers = self.encoding.layers(&state, focus);
        layers.extend(implication_graph(&*self.encoding, &state));
        layers.extend(trail(&*self.encoding, &state));
        Picture { sentence: self.sentence(&state), statistics: self.statistics(&state), layers }
    }

    fn events(&self, report: &mut dyn FnMut(engine::Event)) {
        if let Some(event) = self.event {
            branches::report(event, self.method.propagator().trail.level(), report);
        }
    }

    fn wording(&self, code: Code) -> Wording {
        branches::wording(&*self.encoding, branches::literal(code))
    }

    /// What a method learns takes the place of a second try.
    fn untried(&self, level: usize) -> Vec<Code> {
        let decision = self.method.propagator().trail.decision_of(level).filter(|_| !M::LEARNS);
        Vec::from_iter(decision.map(|literal| branches::code(!literal)))
    }

    fn options(&self) -> Vec<Code> {
        if self.stage != Stage::Searching || !self.method.is_deciding() {
            return Vec::new();
        }
        branches::options(&*self.encoding, &self.method.propagator().trail)
    }

    fn step_with(&mut self, option: Code) -> Step {
        let event = self.method.decide(branches::literal(option));
        self.conclude(event)
    }

    /// A round is a choice with all that it forces, up to any conflict.
    fn steps_into_round(&self) -> u64 {
        let propagator = self.method.propagator();
        let goes_on = propagator.trail.has_waiting() || propagator.conflict.is_some();
        match self.event {
            Some(Event::Conflict) => 0,
            _ if goes_on => self.propagations - self.round_began_at + 1,
            _ => 0,
        }
    }

    fn is_preparing(&self) -> bool {
        self.stage != Stage::Searching
    }
}

impl<M: Method, P: PositionType> SatSolver<M, P> {
    pub fn new(encoding: Arc<dyn Decode<Position = P>>, method: M) -> Self {
        Self {
            method,
            encoding,
            stage: Stage::Loading(0),
            event: None,
            decisions: 0,
            propagations: 0,
            conflicts: 0,
            restarts: 0,
            round_began_at: 0,
            most_learned_bytes: MOST_LEARNED_BYTES,
        }
    }

    fn load(&mut self, part: usize) -> Step {
        let next = self.encoding.some_clauses(part, &mut |clause| self.method.add_clause(clause));
        let is_done = next == self.encoding.parts();
        self.stage = if is_done { Stage::Searching } else { Stage::Loading(next) };
        Step::Continue
    }

    #[inline(always)]
    fn search(&mut self) -> Step {
        let event = self.method.step();
        self.conclude(event)
    }

    #[inline(always)]
    fn conclude(&mut self, event: Event) -> Step {
        self.event = Some(event);
        match event {
            Event::Forced(_) => {
                self.propagations += 1;
                return Step::Continue;
            }
            Event::Decided(_) => self.decisions += 1,
            Event::Conflict => self.conflicts += 1,
            Event::Restarted => self.restarts += 1,
            Event::Learned { .. } if self.has_learned_too_much() => return self.stop(),
            Event::Learned { .. } | Event::Flipped(_) | Event::Forgot(_) => {}
            Event::Satisfied => return self.check(0),
            Event::Unsatisfiable => {
                return Step::end(Outcome::Impossible, self.encoding.impossible());
            }
        }
        self.round_began_at = self.propagations;
        Step::Continue
    }

    fn has_learned_too_much(&self) -> bool {
        self.method.propagator().clauses.learned_bytes() > self.most_learned_bytes
    }

    fn stop(&self) -> Step {
        let limit = self.most_learned_bytes >> 20;
        Step::end(Outcome::Stopped, format!("the learned clauses fill the limit of {limit} MB."))
    }

    /// The clauses come fresh from the encoding, so a fault in the solver's copy cannot hide.
    fn check(&mut self, part: usize) -> Step {
        let (trail, mut broken) = (&self.method.propagator().trail, None);
        let next = self.encoding.some_clauses(part, &mut |clause| {
            if !clause.iter().any(|&literal| trail.is_true(literal)) {
                broken = Some(self.encoding.clause_text(clause));
            }
        });
        self.stage = Stage::Checking(next);
        match broken {
            Some(clause) => Step::end(Outcome::Finished, format!("the model breaks {clause}.")),
            None if next == self.encoding.parts() => match self.encoding.flaw(&self.state()) {
                Some(flaw) => Step::end(Outcome::Finished, format!("this is no solution. {flaw}.")),
                None => Step::solved(),
            },
            None => Step::Continue,
        }
    }

    fn state(&self) -> State<'_> {
        State::new(self.method.propagator(), self.event, self.method.learned_clause())
    }

    fn sentence(&self, state: &State) -> String {
        let clauses = counted(self.method.propagator().given_count, "clause");
        let variables = counted(self.encoding.variables(), "variable");
        match (self.stage, self.event) {
            (Stage::Loading(0), _) => "The solver is about to take in the clauses.".into(),
            (Stage::Loading(_), _) => format!("Taking in the clauses: {clauses} so far."),
            (_, None) => format!("Take in {clauses} over {variables}."),
            (_, Some(event)) => narrate::sentence(&*self.encoding, state, event),
        }
    }

    fn statistics(&self, state: &State) -> Vec<Statistic> {
        let count = |label, value: u64| Statistic::new(label, grouped(value));
        let mut statistics = vec![
            count("Decisions", self.decisions),
            count("Forced", self.propagations),
            count("Conflicts", self.conflicts),
        ];
        if M::LEARNS {
            statistics.push(count("Learned clauses", state.learned().count() as u64));
            statistics.extend((self.restarts > 0).then(|| count("Luby restarts", self.restarts)));
        }
        statistics
    }
}

/// A literal for each variable: the puzzle's own with `value`, then the helpers, as false.
pub fn in_order(encoding: &dyn Encoding, value: bool) -> Vec<Literal> {
    let own = encoding.own_variables();
    (0..encoding.variables()).map(|it| Literal::new(it, value && it < own)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Restart;
    use crate::puzzles::queens::Queens;
    use crate::puzzles::queens::board::Board;
    use crate::sat::cdcl::Cdcl;
    use crate::sat::spec;
    use crate::testing::start;

    fn on_queens(query: &str) -> SatSolver<Cdcl, Board> {
        let setup = start(&format!("#queens?solver=cdcl&{query}")).setup().clone();
        spec::start_cdcl::<Queens>(&setup.instance(), Restart::new(1, 0)).unwrap()
    }

    #[test]
    fn a_batch_of_steps_holds_few_decisions() {
        let mut run = on_queens("size=20&first-value=false");
        assert_eq!((run.run(u64::MAX).1, run.decisions), (Step::Continue, DECISIONS_PER_RUN));
    }

    #[test]
    fn a_search_stops_when_what_it_has_learned_fills_the_limit() {
        let mut run =
            SatSolver { most_learned_bytes: 100, ..on_queens("size=20&first-value=false") };
        let last = std::iter::repeat_with(|| run.step()).find(|step| *step != Step::Continue);
        assert!(matches!(last, Some(Step::End(ending)) if ending.outcome == Outcome::Stopped));
        assert!(run.method.propagator().clauses.learned_bytes() > 100);
    }
}
