//! The runner that other people's pages use.

use wasm_bindgen::prelude::*;

use super::{Answer, to_js};

/// The run that a link describes. It is an iterable with a frame for each step.
#[wasm_bindgen]
pub struct Runner(crate::Runner);

#[wasm_bindgen(typescript_custom_section)]
const ITERABLE: &str = "export interface Runner { [Symbol.iterator](): Iterator<Frame>; }";

#[wasm_bindgen]
impl Runner {
    /// Takes a whole address or just its fragment, such as `#no-three?size=12&seed=7`.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Answer<Runner> {
        Ok(Self(crate::Runner::new(link)?))
    }

    /// Takes one step.
    #[wasm_bindgen(js_name = next, unchecked_return_type = "IteratorResult<Frame, undefined>")]
    pub fn step(&mut self) -> Answer {
        #[derive(serde::Serialize)]
        struct IteratorResult {
            done: bool,
            value: Option<crate::Frame>,
        }
        let value = self.0.next();
        to_js(&IteratorResult { done: value.is_none(), value })
    }

    /// The present moment, without taking a step.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&self) -> Answer {
        to_js(&self.0.frame())
    }

    /// Goes back or forward to the moment after `total` steps. `Infinity` goes to the run's end.
    #[wasm_bindgen(js_name = goTo, unchecked_return_type = "Frame")]
    pub fn go_to(&mut self, total: f64) -> Answer {
        to_js(&self.0.go_to(total as u64))
    }

    /// The fragment of a link to the present moment.
    pub fn link(&self) -> String {
        self.0.link()
    }
}
