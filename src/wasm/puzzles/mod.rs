//! What each puzzle's view asks of its rules.

mod intersection;
mod magic_square;
mod nine_dots;
mod no_three;
mod no_three_census;
mod numbers;
mod queens;
mod sat;
mod sudoku;
