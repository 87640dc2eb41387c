//! Races and experiments, for the page and its workers.

use wasm_bindgen::prelude::*;

use super::link::Link;
use super::{Answer, from_js, milliseconds, to_js};
use crate::compare::{self, Naming, Trial, TrialResult};
use crate::engine::Deadline;

#[wasm_bindgen]
pub struct Race(compare::Race);

#[wasm_bindgen]
impl Race {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &Link) -> Answer<Race> {
        Ok(Self(compare::Race::new(link.inner.mode.contenders(), milliseconds)?))
    }

    pub fn seek(&mut self, ticks: f64, limit: f64) -> bool {
        self.0.seek(ticks as u64, &mut Deadline::after(limit, milliseconds))
    }

    pub fn advance(&mut self, count: f64, limit: f64) {
        self.0.advance(count as u64, &mut Deadline::after(limit, milliseconds));
    }

    #[wasm_bindgen(unchecked_return_type = "RaceFrame")]
    pub fn frame(&self) -> Answer {
        to_js(&self.0.frame())
    }
}

#[wasm_bindgen]
pub struct Lockstep(compare::Lockstep);

#[wasm_bindgen]
impl Lockstep {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &Link) -> Answer<Lockstep> {
        Ok(Self(compare::Lockstep::new(link.inner.mode.contenders())?))
    }

    pub fn seek(&mut self, turn: f64, limit: f64) -> bool {
        self.0.seek(turn as u64, &mut Deadline::after(limit, milliseconds))
    }

    pub fn advance(&mut self, count: f64, limit: f64) {
        self.0.advance(count as u64, &mut Deadline::after(limit, milliseconds));
    }

    #[wasm_bindgen(unchecked_return_type = "RaceFrame")]
    pub fn frame(&mut self) -> Answer {
        to_js(&self.0.frame())
    }
}

/// Workers run its trials, and the page records them in its own copy.
#[wasm_bindgen]
pub struct Experiment {
    inner: compare::Experiment,
    in_hand: Option<(usize, Trial)>,
}

#[wasm_bindgen]
impl Experiment {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &Link) -> Answer<Experiment> {
        let mode = &link.inner.mode;
        let plan = mode.plan().ok_or_else(|| JsError::new("this link is no experiment"))?;
        Ok(Self {
            inner: compare::Experiment::new(mode.contenders(), plan.clone())?,
            in_hand: None,
        })
    }

    #[wasm_bindgen(getter)]
    pub fn total(&self) -> usize {
        self.inner.total()
    }

    /// Runs these trials in order, and gives as many as ended in time. It keeps the next one, to
    /// go on with when that is asked for first.
    #[wasm_bindgen(unchecked_return_type = "TrialResult[]")]
    pub fn work(&mut self, indexes: &[usize], limit: f64) -> Answer {
        let (end, mut runs) = (milliseconds() + limit, Vec::new());
        for &index in indexes.iter().take_while(|_| milliseconds() < end) {
            let mut trial = match self.in_hand.take() {
                Some((kept, trial)) if kept == index => trial,
                _ => self.inner.start(index, milliseconds)?,
            };
            let Some(mut run) = trial.work(end - milliseconds()) else {
                self.in_hand = Some((index, trial));
                break;
            };
            if self.inner.compares_time() {
                run.seconds = trial.seconds_by_coarse_clock();
            }
            runs.push(run);
        }
        to_js(&runs)
    }

    pub fn record(
        &mut self,
        indexes: &[usize],
        #[wasm_bindgen(unchecked_param_type = "TrialResult[]")] runs: JsValue,
    ) -> Answer<()> {
        for (&index, run) in indexes.iter().zip(from_js::<Vec<TrialResult>>(runs)?) {
            self.inner.record(index, run);
        }
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "Report")]
    pub fn report(&self) -> Answer {
        to_js(&self.inner.report_by(Naming::Title))
    }

    #[wasm_bindgen(unchecked_return_type = "Dot[][]")]
    pub fn dots(&self, most: usize) -> Answer {
        to_js(&self.inner.dots(most))
    }

    #[wasm_bindgen(unchecked_return_type = "Layer | undefined")]
    pub fn plot(&self, rows: &[usize]) -> Answer {
        to_js(&self.inner.plot(rows))
    }

    #[wasm_bindgen(unchecked_return_type = "ListedTrial[]")]
    pub fn runs(&self, row: usize) -> Answer {
        to_js(&self.inner.runs(row))
    }

    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(&self, row: usize, number: usize) -> String {
        self.inner.link_to(row, number)
    }

    #[wasm_bindgen(js_name = asCsv)]
    pub fn as_csv(&self) -> String {
        self.inner.as_csv()
    }

    #[wasm_bindgen(js_name = asJson)]
    pub fn as_json(&self) -> String {
        format!("{}\n", self.inner.as_json())
    }
}
