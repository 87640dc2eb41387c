//! The thin layer between the crate and JavaScript.

mod compare;
mod exercise;
mod files;
mod hints;
mod lessons;
mod link;
mod puzzles;
mod renew;
mod runner;
mod setup;
mod workers;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::engine::text::decode;
use setup::Setup;

type Answer<T = JsValue> = Result<T, JsError>;

#[wasm_bindgen(start)]
pub fn start() {
    console_error_panic_hook::set_once();
}

fn to_js(value: &impl Serialize) -> Answer {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true))?)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Answer<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

#[wasm_bindgen(unchecked_return_type = "PuzzleInfo[]")]
pub fn catalogue() -> Answer {
    to_js(&crate::puzzles::ALL.iter().map(|puzzle| &puzzle.info).collect::<Vec<_>>())
}

/// The parts that a link's `hide` can name.
#[wasm_bindgen(js_name = pageParts, unchecked_return_type = "PagePart[]")]
pub fn page_parts() -> Answer {
    to_js(&crate::link::hidden::PARTS.as_slice())
}

#[wasm_bindgen(js_name = freshSeed)]
pub fn fresh_seed() -> String {
    crate::engine::fresh_seed().to_string()
}

/// Typed or pasted text, made as plain as a file's.
#[wasm_bindgen(js_name = plainText)]
pub fn plain_text(typed: &str) -> Answer<String> {
    Ok(decode(typed.as_bytes())?)
}

/// A clock that pages, workers and Node all have.
fn milliseconds() -> f64 {
    thread_local! {
        static PERFORMANCE: web_sys::Performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into())
            .expect("the global object can be read")
            .unchecked_into();
    }
    PERFORMANCE.with(web_sys::Performance::now)
}
