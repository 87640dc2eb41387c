//! The rules of sudoku, for its view.

use wasm_bindgen::prelude::*;

use crate::engine::fresh_seed;
use crate::engine::words::pick;
use crate::puzzles::sudoku::generate::new_puzzle;
use crate::puzzles::sudoku::grid::Grid;
use crate::puzzles::sudoku::techniques::Grade;
use crate::wasm::Answer;

/// Row by row, with 0 for a blank.
#[wasm_bindgen(js_name = sudokuDigits)]
pub fn sudoku_digits(size: usize, position: &str) -> Answer<Vec<u8>> {
    Ok(Grid::from_link(size, position)?.digits)
}

#[wasm_bindgen(js_name = sudokuPosition)]
pub fn sudoku_position(digits: Vec<u8>) -> String {
    Grid::new(digits).to_string()
}

#[wasm_bindgen(js_name = sudokuNewPuzzle)]
pub fn sudoku_new_puzzle(size: usize, grade: &str) -> Answer<String> {
    let (_, grade) = pick("grade", grade, Grade::ALL, |it| it.0)?;
    Ok(new_puzzle(size, grade, fresh_seed()).to_string())
}
