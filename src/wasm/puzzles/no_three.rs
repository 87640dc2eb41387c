//! The rules of no-three-in-line, for its view.

use wasm_bindgen::prelude::*;

use crate::engine::{Layer, Mark};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::{Class, Transform};
use crate::puzzles::no_three::board::Board;
use crate::puzzles::no_three::{inspect, sampling};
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
    Ok(board.map_err(|(_, fault)| JsError::new(&fault.about("there")))?.to_string())
}

/// The blocked cells come apart, as rows and columns in turn: tens of thousands of them would be
/// slow to hand over one by one.
#[wasm_bindgen(js_name = noThreeLayers, unchecked_return_type = "[Layer[], Float64Array]")]
pub fn layers(size: usize, position: &str, pins: &str) -> Answer {
    let (board, pins) = (Board::from_link(size, position)?, Board::from_link(size, pins)?);
    let mut layers = inspect::layers(&board, &pins);
    let mut blocked = Vec::new();
    for layer in &mut layers {
        if let Layer::Marks { role: Mark::Blocked, at, .. } = layer {
            blocked.append(at);
        }
    }
    let blocked = js_sys::Float64Array::from(blocked.as_flattened());
    Ok(js_sys::Array::of2(&to_js(&layers)?, &blocked).into())
}

#[wasm_bindgen(js_name = noThreeExplainCell, unchecked_return_type = "Explanation")]
pub fn explain_cell(size: usize, position: &str, row: i32, column: i32) -> Answer {
    to_js(&inspect::explain_cell(&Board::from_link(size, position)?, Cell::new(row, column)))
}

#[wasm_bindgen(js_name = noThreeExplainTriple, unchecked_return_type = "Explanation")]
pub fn explain_triple(#[wasm_bindgen(unchecked_param_type = "Spot[]")] cells: JsValue) -> Answer {
    to_js(&inspect::explain_triple(from_js(cells)?))
}

/// Such as `rot4 (quarter-turn symmetry)`.
#[wasm_bindgen(js_name = noThreeClass)]
pub fn class(size: usize, position: &str) -> Answer<String> {
    let class = Board::from_link(size, position)?.class();
    Ok(format!("{} ({})", class.name(), class.in_words()))
}

/// The name of each class that has some symmetry, and a label for it.
#[wasm_bindgen(js_name = noThreeClasses, unchecked_return_type = "[string, string][]")]
pub fn classes() -> Answer {
    let entry = |it: &Class| vec![it.name().into(), format!("{}: {}", it.name(), it.in_words())];
    to_js(&Class::ALL.iter().filter(|&&it| it != Class::Iden).map(entry).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = noThreeTransformed)]
pub fn transformed(size: usize, position: &str, mirror: bool) -> Answer<String> {
    let transform = if mirror { Transform::MirrorLeftRight } else { Transform::QuarterTurn };
    Ok(Board::from_link(size, position)?.transformed(transform).to_string())
}

#[wasm_bindgen(js_name = noThreeOrbit, unchecked_return_type = "Spot[]")]
pub fn orbit(size: usize, class: &str, row: i32, column: i32) -> Answer {
    let class = Class::named(class).unwrap_or(Class::Iden);
    to_js(&class.orbit(Cell::new(row, column), size))
}

/// The spaces of Methods A, B and C.
#[wasm_bindgen(js_name = noThreeSpaces, unchecked_return_type = "Extract<Layer, { type: 'nested' }>")]
pub fn spaces(size: usize, solver: &str) -> Answer {
    to_js(&sampling::spaces::layer(size, solver))
}
