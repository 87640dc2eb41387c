//! Kings: place a king for every 2×2 block of the board, so that no two touch.

use std::fmt;

use itertools::Itertools;

use crate::engine::words::quoted;
use crate::engine::{
    Adapter, AnyPuzzle, Entry, Error, Hints, Instance, Layer, Mark, Picture, Puzzle, Reading,
    Result, Setting, Settings, Show, Solver, SolverInfo, Spot, Step, Verdict,
};
use crate::geometry::cell::Cell;

const SIZE: Setting<usize> = Setting::size(2..=20, 8).described("Size", "The side of the board.");

pub fn puzzle() -> AnyPuzzle {
    Adapter::<Kings>::new("kings", "Kings", "Place a king for each 2×2 block, so that none touch.")
        .setting(SIZE)
        .solver(FIRST_FIT, |it, _| Ok(FirstFit { size: it.rules, board: it.given.clone() }))
        .showable()
        .finish()
}

pub struct Kings;

#[derive(Clone)]
pub struct Board(Vec<Cell>);

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Cell::list_to_link(&self.0))
    }
}

impl Puzzle for Kings {
    /// The side of the board.
    type Rules = usize;
    type Position = Board;

    fn rules(settings: &Settings) -> usize {
        settings.get(&SIZE)
    }

    fn parse(&size: &usize, text: &str) -> Result<Board> {
        let king = |item: &str| {
            let cell = Cell::from_link(item).filter(|cell| cell.is_on(size));
            cell.ok_or_else(|| Error::new(format!("{} is no cell of the board", quoted(item))))
        };
        let items = text.split(['(', ',', '\n', ')']).filter(|item| !item.trim().is_empty());
        items.unique().map(king).try_collect().map(Board)
    }

    fn read(size: &usize, text: &str, _: Hints) -> Result<Reading<Board>> {
        Ok(Reading::new("cells", vec![Entry { size: None, position: Self::parse(size, text)? }]))
    }

    fn check(instance: &Instance<Self>, Board(kings): &Board) -> Verdict {
        let (size, pairs) = (instance.rules, kings.iter().tuple_combinations());
        let touch =
            |(a, b): &(&Cell, &Cell)| (a.row - b.row).pow(2) + (a.column - b.column).pow(2) <= 2;
        let problems = pairs.filter(touch).map(|(a, b)| format!("{a} touches {b}")).collect_vec();
        let (valid, wanted) = (problems.is_empty(), size.div_ceil(2).pow(2));
        let summary = format!("{} of {wanted} kings, {} touching.", kings.len(), problems.len());
        let (complete, position) = (valid && kings.len() == wanted, serde_json::json!(kings));
        Verdict { valid, complete, size, position, summary, problems }
    }

    fn draw(_: &Instance<Self>, board: &Board) -> String {
        format!("{board}\n")
    }
}

impl Show for Kings {
    fn layers(_: &Instance<Self>, board: &Board) -> Vec<Layer> {
        vec![Layer::marks(Mark::Piece, "King", board.0.clone())]
    }
}

const FIRST_FIT: SolverInfo = SolverInfo {
    name: "first-fit",
    title: "First fit",
    summary: "Puts each king on the first cell that is free.",
    credit: "A textbook greedy algorithm.",
    pseudocode: &[("place", "while a cell is free, put a king on the first"), ("done", "stop")],
    revision: 1,
    largest_size: None,
    settings: &[],
    presets: &[],
    step_name: "king",
    round_name: None,
    events: |_| &[],
    panels: &[],
};

#[derive(Clone)]
struct FirstFit {
    size: usize,
    board: Board,
}

impl FirstFit {
    fn first_free_cell(&self) -> Option<Cell> {
        let is_apart =
            |a: &Cell, b: &Cell| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) > 1;
        Cell::all(self.size).find(|cell| self.board.0.iter().all(|king| is_apart(king, cell)))
    }
}

impl Solver for FirstFit {
    type Position = Board;

    fn step(&mut self) -> Step {
        self.board.0.extend(self.first_free_cell());
        // At the end, the checker says whether that was enough.
        self.first_free_cell().map_or_else(Step::solved, |_| Step::Continue)
    }

    fn position(&self) -> Board {
        self.board.clone()
    }

    fn line(&self) -> &'static str {
        if self.first_free_cell().is_some() { "place" } else { "done" }
    }

    fn picture(&self, _focus: Option<Spot>) -> Picture {
        let sentence = format!("Kings so far: {}.", self.board.0.len());
        let layers = vec![Layer::marks(Mark::Piece, "King", self.board.0.clone())];
        Picture { sentence, layers, ..Picture::default() }
    }
}
