//! What the puzzles' readers are made of.
//!
//! [`table`] cuts a text into lines and fields, [`lists`] cuts those into rows of words, and
//! [`blocks`] gathers the rows that stand between prose. [`boards`], [`squares`] and [`points`] read
//! one block at a time, with [`grid`] where it is drawn.

pub mod blocks;
pub mod boards;
pub mod grid;
pub mod json;
pub mod line;
pub mod lists;
pub mod margins;
pub mod points;
pub mod span;
pub mod squares;
mod statement;
pub mod table;
