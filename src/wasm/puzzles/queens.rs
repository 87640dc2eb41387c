//! The rules of queens and their clauses, for the view.

use wasm_bindgen::prelude::*;

use crate::geometry::cell::Cell;
use crate::puzzles::queens::board::Board;
use crate::puzzles::queens::clauses::catalogue::Catalogue;
use crate::puzzles::queens::inspect;
use crate::wasm::{Answer, Setup, from_js, to_js};

#[wasm_bindgen(js_name = queensCells, unchecked_return_type = "Spot[]")]
pub fn queens_cells(size: usize, position: &str) -> Answer {
    to_js(&Board::from_link(size, position)?.queens())
}

#[wasm_bindgen(js_name = queensPosition)]
pub fn queens_position(
    size: usize,
    #[wasm_bindgen(unchecked_param_type = "Spot[]")] queens: JsValue,
) -> Answer<String> {
    Ok(Board::validated(size, from_js(queens)?)?.to_string())
}

#[wasm_bindgen(js_name = queensLayers, unchecked_return_type = "Layer[]")]
pub fn queens_layers(size: usize, position: &str, placed: &str) -> Answer {
    to_js(&inspect::layers(&Board::from_link(size, position)?, &Board::from_link(size, placed)?))
}

#[wasm_bindgen(js_name = queensExplainCell, unchecked_return_type = "[string, Layer]")]
pub fn queens_explain_cell(size: usize, position: &str, row: i32, column: i32) -> Answer {
    to_js(&inspect::explain_cell(&Board::from_link(size, position)?, Cell::new(row, column)))
}

#[wasm_bindgen]
pub struct QueensClauses(Catalogue);

#[wasm_bindgen]
impl QueensClauses {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &Setup) -> Answer<QueensClauses> {
        Ok(Self(Catalogue::of(&setup.0.instance())?))
    }

    #[wasm_bindgen(unchecked_return_type = "FamilyEntry[]")]
    pub fn families(&self) -> Answer {
        to_js(&self.0.families())
    }

    #[wasm_bindgen(unchecked_return_type = "ClauseEntry[]")]
    pub fn page(&self, family: usize, skipped: usize, count: usize) -> Answer {
        to_js(&self.0.page(family, skipped, count))
    }

    #[wasm_bindgen(unchecked_return_type = "ClauseEntry[]")]
    pub fn naming(&self, row: i32, column: i32) -> Answer {
        to_js(&self.0.naming(Cell::new(row, column)))
    }
}
