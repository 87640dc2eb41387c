//! The rules of no-three-in-line, for its view.

use wasm_bindgen::prelude::*;

use crate::geometry::cell::Cell;
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::inspect;
use crate::wasm::{Answer, from_js, to_js};

#[wasm_bindgen(js_name = noThreePoints, unchecked_return_type = "Spot[]")]
pub fn points(size: usize, position: &str) -> Answer {
    to_js(&Board::from_link(size, position)?.points())
}

#[wasm_bindgen(js_name = noThreePosition)]
pub fn position(
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "Spot[]")] points: JsValue,
) -> Answer<String> {
    let board = Board::validated(size, &from_js::<Vec<Cell>>(points)?);
    Ok(board.map_err(|(_, fault)| JsError::new(&fault.about("there")))?.to_link())
}

#[wasm_bindgen(js_name = noThreeLayers, unchecked_return_type = "Layer[]")]
pub fn layers(size: usize, position: &str, pins: &str) -> Answer {
    to_js(&inspect::layers(&Board::from_link(size, position)?, &Board::from_link(size, pins)?))
}

#[wasm_bindgen(js_name = noThreeExplainCell, unchecked_return_type = "Explanation")]
pub fn explain_cell(size: usize, position: &str, row: i32, column: i32) -> Answer {
    to_js(&inspect::explain_cell(&Board::from_link(size, position)?, Cell::new(row, column)))
}

#[wasm_bindgen(js_name = noThreeExplainTriple, unchecked_return_type = "Explanation")]
pub fn explain_triple(#[wasm_bindgen(unchecked_param_type = "Spot[]")] cells: JsValue) -> Answer {
    to_js(&inspect::explain_triple(from_js(cells)?))
}
