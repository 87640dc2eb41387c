//! What `www/js/api.js` wraps for other people's programs.

use wasm_bindgen::prelude::*;

use super::{Answer, to_js};

#[wasm_bindgen]
pub struct Runner(crate::Runner);

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Answer<Runner> {
        Ok(Self(crate::Runner::new(link)?))
    }

    #[wasm_bindgen(unchecked_return_type = "RunnerFrame | undefined")]
    pub fn step(&mut self) -> Answer {
        to_js(&self.0.next())
    }

    #[wasm_bindgen(unchecked_return_type = "RunnerFrame")]
    pub fn frame(&self) -> Answer {
        to_js(&self.0.frame())
    }

    #[wasm_bindgen(js_name = goTo, unchecked_return_type = "RunnerFrame")]
    pub fn go_to(&mut self, total: f64) -> Answer {
        to_js(&self.0.go_to(total as u64))
    }

    pub fn link(&self) -> String {
        self.0.link()
    }
}
