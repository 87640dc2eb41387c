//! Which of a level's choices a beam keeps.
//!
//! Near the top a board is dear, and says little of its future. Near the bottom nearly all boards
//! are lost already. So the beam is widest in between, where about ten orbits are free for each
//! one that is yet to be placed.

use super::estimate::POINTS_PER_BIT;
use super::level::Level;
use crate::engine::Random;
use crate::puzzles::no_three::search::node::Node;

/// The free orbits for each one to be placed, where the beam is widest.
const FREEDOM_AT_WIDEST: f32 = 10.0;
const NARROWEST: usize = 8;

/// Without noise, all beams would end in the same few boards. It is added to the estimates, and
/// fades from so many bits at the top to none at this share of the way down.
const NOISE_AT_TOP: f32 = 4.7;
const END_OF_NOISE: f32 = 0.3;

#[derive(Clone)]
pub struct Shape {
    width: usize,
    noise_at_top: f32,
    slots_at_top: usize,
}

impl Shape {
    /// Each notch adds as much noise again.
    pub fn new(width: usize, notches: u32, top: &Node) -> Self {
        let slots_at_top = top.needs.iter().map(|&need| usize::from(need)).sum();
        Self { width, noise_at_top: NOISE_AT_TOP * (1 + notches) as f32, slots_at_top }
    }

    pub fn narrow(&self, level: &mut Level, mut random: Random) {
        let (width, noise) = (self.width_of(level), self.noise_in(level));
        let choices = &mut level.choices;
        if choices.len() <= width {
            return;
        }
        if noise > 0 {
            choices.iter_mut().for_each(|choice| choice.score += random.below(noise) as i32);
        }
        let mut scores: Vec<i32> = choices.iter().map(|choice| choice.score).collect();
        let least = *scores.select_nth_unstable(choices.len() - width).1;
        choices.retain(|choice| choice.score >= least);
        // Ties could be many.
        choices.truncate(2 * width);
    }

    fn width_of(&self, level: &Level) -> usize {
        let free = level.orbits.len() as f32 / level.nodes.len() as f32;
        let freedom = free / (level.slots() as f32 / 2.0) / FREEDOM_AT_WIDEST;
        let squared = freedom * freedom;
        let share = freedom.min(1.0 / (squared * squared * freedom)) * level.share_going_on;
        NARROWEST.max((self.width as f32 * share) as usize)
    }

    fn noise_in(&self, level: &Level) -> usize {
        let way_down = 1.0 - level.slots() as f32 / self.slots_at_top as f32;
        (2.0 * self.noise_at_top * POINTS_PER_BIT * (1.0 - way_down / END_OF_NOISE)) as usize
    }
}
