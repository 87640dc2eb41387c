//! What the page's workers drive. Every call that works takes a time limit in milliseconds, and
//! returns false where that ran out first.

use wasm_bindgen::prelude::*;

use super::{Answer, Setup, from_js, milliseconds, to_js};
use crate::engine::{Deadline, Effort, Failure, Part, RunBack, Runner, Seen, Watch};

#[wasm_bindgen]
pub struct Leader(Runner);

#[wasm_bindgen]
impl Leader {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, restart: f64) -> Answer<Leader> {
        Ok(Self(Runner::new(setup.0.clone(), restart as u64)?.with_snapshots()))
    }

    pub fn seek(&mut self, total: f64, limit: f64) -> bool {
        self.0.seek(total as u64, &mut Deadline::after(limit, milliseconds))
    }

    #[wasm_bindgen(js_name = seekInRestart)]
    pub fn seek_in_restart(&mut self, step: f64, limit: f64) -> bool {
        self.0.seek_in_restart(step as u64, &mut Deadline::after(limit, milliseconds))
    }

    pub fn settle(&mut self, whole_round: bool, limit: f64) -> bool {
        self.0.settle(whole_round, &mut Deadline::after(limit, milliseconds))
    }

    /// Takes `count` steps or rounds, or as many as there is time for.
    pub fn advance(&mut self, count: f64, rounds: bool, limit: f64) {
        self.0.advance(count as u64, rounds, &mut Deadline::after(limit, milliseconds));
    }

    /// Holds for the calls that follow. With `waits`, `advance` and `runTo` stop at open decisions.
    pub fn watch(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Watch | undefined")] watch: JsValue,
        waits: bool,
    ) -> Answer<()> {
        self.0.watch(from_js::<Option<Watch>>(watch)?.unwrap_or_default());
        self.0.wait_at_decisions(waits);
        Ok(())
    }

    #[wasm_bindgen(js_name = runTo)]
    pub fn run_to(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "EventKind")] kind: JsValue,
        limit: f64,
    ) -> Answer<bool> {
        Ok(self.0.run_to(from_js(kind)?, u64::MAX, &mut Deadline::after(limit, milliseconds)))
    }

    /// Gathers the latest steps up to `total`, if they are watched.
    pub fn recall(&mut self, total: f64, limit: f64) -> bool {
        self.0.recall(total as u64, &mut Deadline::after(limit, milliseconds))
    }

    #[wasm_bindgen(unchecked_return_type = "Seen")]
    pub fn seen(&self) -> Answer {
        let seen: Seen = self.0.seen();
        to_js(&seen)
    }

    #[wasm_bindgen(getter, js_name = isWaiting)]
    pub fn is_waiting(&self) -> bool {
        self.0.is_waiting()
    }

    pub fn learn(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Failure[]")] failures: JsValue,
    ) -> Answer<()> {
        from_js::<Vec<Failure>>(failures)?.into_iter().for_each(|failure| self.0.learn(failure));
        Ok(())
    }

    /// What a leader of the same setup knew, before a reload. One that is damaged is not missed.
    pub fn remember(&mut self, #[wasm_bindgen(unchecked_param_type = "Hunt")] hunt: JsValue) {
        _ = from_js(hunt).map(|hunt| self.0.remember(hunt));
    }

    pub fn bookmark(&mut self) {
        self.0.bookmark();
    }

    #[wasm_bindgen(getter)]
    pub fn total(&self) -> f64 {
        self.0.total() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> f64 {
        self.0.step() as f64
    }

    #[wasm_bindgen(getter, js_name = stepsIntoRound)]
    pub fn steps_into_round(&self) -> f64 {
        self.0.steps_into_round() as f64
    }

    #[wasm_bindgen(getter, js_name = isPreparing)]
    pub fn is_preparing(&self) -> bool {
        self.0.is_preparing()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Spot | undefined")] focus: JsValue,
    ) -> Answer {
        to_js(&self.0.frame(from_js(focus)?))
    }
}

/// Takes a leader back to the last event of a kind.
#[wasm_bindgen]
pub struct Rewind(RunBack);

#[wasm_bindgen]
impl Rewind {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "EventKind")] kind: JsValue,
        before: f64,
    ) -> Answer<Rewind> {
        Ok(Self(RunBack::new(from_js(kind)?, before as u64)))
    }

    pub fn work(&mut self, leader: &mut Leader, limit: f64) -> bool {
        self.0.work(&mut leader.0, &mut Deadline::after(limit, milliseconds))
    }
}

/// Counts the nodes of a whole run.
#[wasm_bindgen]
pub struct Meter(Runner, Effort);

#[wasm_bindgen]
impl Meter {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, restart: f64) -> Answer<Meter> {
        Ok(Self(Runner::new(setup.0.clone(), restart as u64)?.ending_at_proof(), Effort::default()))
    }

    pub fn work(&mut self, limit: f64) -> bool {
        self.1.work(&mut self.0, &mut Deadline::after(limit, milliseconds))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Effort")]
    pub fn effort(&self) -> Answer {
        to_js(&self.1)
    }
}

#[wasm_bindgen]
pub struct Scout(crate::engine::Scout);

#[wasm_bindgen]
impl Scout {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, index: u32, workers: u32) -> Scout {
        Self(crate::engine::Scout::new(setup.0.clone(), index.into(), workers.into()))
    }

    /// The restarts that it saw fail, or nothing when it has no more to do.
    #[wasm_bindgen(unchecked_return_type = "Failure[] | undefined")]
    pub fn work(&mut self, leader: f64, limit: f64) -> Answer {
        to_js(&self.0.work(leader as u64, &mut Deadline::after(limit, milliseconds))?)
    }
}

#[wasm_bindgen]
pub struct Counter(Box<dyn crate::engine::AnyCounter>);

#[wasm_bindgen]
impl Counter {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup, part: u32, parts: u32) -> Answer<Counter> {
        let mut counter = setup.0.counter()?;
        counter.keep_part(Part { thread: part.into(), threads: parts.into(), ..Part::WHOLE });
        Ok(Self(counter))
    }

    /// Counts on, and gives back the new solutions if `keep` is set.
    #[wasm_bindgen(unchecked_return_type = "CountReport")]
    pub fn work(&mut self, keep: bool, limit: f64) -> Answer {
        let (found, done) = self.0.run_until(&mut Deadline::after(limit, milliseconds), keep);
        to_js(&CountReport { tally: self.0.tally(), found, done })
    }
}

#[derive(serde::Serialize, tsify::Tsify)]
pub struct CountReport {
    tally: crate::engine::tally::Tally,
    #[tsify(type = "string[]")]
    found: Vec<crate::engine::Position>,
    done: bool,
}
