//! Which variable to decide: the one most involved in recent conflicts.
//!
//! In place of fading every score after a conflict, later bumps grow. The scores lie in a binary
//! heap that knows each variable's place, since a bump has to move its variable up.

use crate::sat::literal::{Literal, Variable};
use crate::sat::trail::Trail;

const DECAY: f64 = 0.95;
const RESCALE_AT: f64 = 1e100;
const ABSENT: u32 = u32::MAX;

#[derive(Clone)]
pub struct Activity {
    scores: Vec<f64>,
    bump: f64,
    heap: Vec<u32>,
    places: Vec<u32>,
}

impl Activity {
    /// The first scores follow `preferred`, and are too small to outweigh a bump.
    pub fn new(preferred: &[Literal]) -> Self {
        let count = preferred.len();
        let (mut scores, mut places) = (vec![0.0; count], vec![ABSENT; count]);
        for (place, literal) in preferred.iter().enumerate() {
            scores[literal.variable()] = (count - place) as f64 * 1e-9;
            places[literal.variable()] = place as u32;
        }
        let heap = preferred.iter().map(|literal| literal.variable() as u32).collect();
        Self { scores, bump: 1.0, heap, places }
    }

    pub fn bump(&mut self, variable: Variable) {
        self.scores[variable] += self.bump;
        if self.places[variable] != ABSENT {
            self.rise(variable, self.places[variable] as usize);
        }
    }

    pub fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > RESCALE_AT {
            self.scores.iter_mut().for_each(|score| *score /= RESCALE_AT);
            self.bump /= RESCALE_AT;
        }
    }

    /// Makes a variable that has lost its value a candidate again.
    #[inline]
    pub fn offer(&mut self, variable: Variable) {
        if self.places[variable] == ABSENT {
            self.heap.push(variable as u32);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    /// Some variable must be free.
    pub fn most_active_free(&mut self, trail: &Trail) -> Variable {
        loop {
            let top = self.heap.swap_remove(0) as usize;
            self.places[top] = ABSENT;
            if let Some(&last) = self.heap.first() {
                self.sink(last as usize);
            }
            if trail.is_free(top) {
                return top;
            }
        }
    }

    fn rise(&mut self, variable: Variable, mut place: usize) {
        while place > 0 && self.score_at((place - 1) / 2) < self.scores[variable] {
            self.put(self.heap[(place - 1) / 2] as usize, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn sink(&mut self, variable: Variable) {
        let mut place = 0;
        while 2 * place + 1 < self.heap.len() {
            let (left, right) = (2 * place + 1, 2 * place + 2);
            let takes_right = right < self.heap.len() && self.score_at(right) > self.score_at(left);
            let child = left + usize::from(takes_right);
            if self.score_at(child) <= self.scores[variable] {
                break;
            }
            self.put(self.heap[child] as usize, place);
            place = child;
        }
        self.put(variable, place);
    }

    fn score_at(&self, place: usize) -> f64 {
        self.scores[self.heap[place] as usize]
    }

    fn put(&mut self, variable: Variable, place: usize) {
        self.heap[place] = variable as u32;
        self.places[variable] = place as u32;
    }
}
