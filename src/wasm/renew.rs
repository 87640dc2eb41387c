//! A trap leaves an instance's memory half written, so the page takes a new instance after one.

use wasm_bindgen::prelude::*;

/// The next call goes to a new instance. This one touches no memory, so it works in a broken one.
#[wasm_bindgen(js_name = abandonInstance)]
pub fn abandon_instance() {
    wasm_bindgen::handler::schedule_reinit();
}
