//! Makes the nodes of a level from the choices of the level above, and rates their own choices.

use std::cmp::Reverse;
use std::sync::Arc;

use fearless_simd::prelude::*;

use super::MOST_FREE;
use super::endgame::Endgame;
use super::estimate::{CHOICES_AT_ONCE, Estimator, HOPELESS, Weights};
use super::graph::{Graph, ROWS_AT_ONCE, Row, column_length, word_count};
use super::lanes::{Lane, Lanes};
use super::level::{Choice, Extent, Level};
use super::lines::{Buckets, Geometry};
use crate::puzzles::no_three::orbits::OrbitId;
use crate::puzzles::no_three::search::instructions::{Instructions, Kernel};
use crate::puzzles::no_three::search::node::{Node, SearchSpace};
use crate::puzzles::no_three::search::sweep::{DEEPEST, SubtreeResult};

pub struct Expander {
    geometry: Arc<Geometry>,
    lanes: Lanes,
    estimator: Estimator,
    buckets: Buckets,
    /// The rows of the parent's graph that the node in hand keeps.
    kept_rows: [Row; MOST_FREE + ROWS_AT_ONCE],
    /// The rows of its own graph that it can choose from.
    choices: Vec<Row>,
    pub endgame: Endgame,
    /// The filled board that came nearest to a solution, and its count of innocent orbits.
    pub nearest: Option<(usize, Vec<OrbitId>)>,
}

impl Expander {
    pub fn new(space: &SearchSpace, top: &Node, weights: Weights) -> Box<Self> {
        let geometry = Geometry::shared(&space.orbits);
        Box::new(Self {
            lanes: Lanes::new(space, top, &geometry.exposures),
            estimator: Estimator::new(weights),
            buckets: Buckets::new(&geometry),
            geometry,
            kept_rows: [0; _],
            choices: Vec::new(),
            endgame: Endgame::default(),
            nearest: None,
        })
    }

    /// A level with `top` as its one node, and `first` as its one choice.
    pub fn first_level(&mut self, space: &SearchSpace, top: &Node, first: OrbitId) -> Level {
        let node = top.after(first, space);
        let Ok(domains) = node.domains(space) else { return Level::default() };
        let lane = domains.tightest.and_then(|it| self.lanes.constraints.binary_search(&it).ok());

        let orbits = [&[first], &node.free[..]].concat();
        let mut row_of = vec![None; space.orbits.all.len()];
        orbits.iter().enumerate().for_each(|(row, &it)| row_of[usize::from(it)] = Some(row));
        let (mut words, length) = (vec![0; word_count(orbits.len())], column_length(orbits.len()));
        for (row, &orbit) in orbits.iter().enumerate() {
            for other in space.clashes(orbit).iter().filter_map(|&it| row_of[usize::from(it)]) {
                words[other / 64 * length + row] |= 1 << (other % 64);
            }
        }
        for &placed in &top.placed {
            self.buckets.add_conflicts(&self.geometry, placed, &orbits, &mut words);
        }
        Level {
            nodes: vec![Extent { first_orbit: 0, first_word: 0, free: orbits.len() as u32 }],
            orbits,
            words,
            needs: top.open_constraints().map(|it| top.needs[usize::from(it)]).collect(),
            choices: vec![Choice { score: 0, node: 0, row: 0, lane: lane.unwrap_or(0) as Lane }],
            share_going_on: 1.0,
            ..Level::default()
        }
    }

    /// Fills `level` with the nodes that the choices of `above` lead to. It stops at a solution, and
    /// gives the path to that.
    pub fn expand(
        &mut self,
        above: &Level,
        level: &mut Level,
        with: Instructions,
    ) -> Option<Vec<OrbitId>> {
        level.clear(above.depth + 1);
        with.run(Expansion { expander: self, above, level })
    }

    #[inline(always)]
    fn make_nodes(
        &mut self,
        simd: impl Simd,
        above: &Level,
        level: &mut Level,
    ) -> Option<Vec<OrbitId>> {
        let (lane_count, mut finished) = (self.lanes.constraints.len(), 0);
        for &choice in &above.choices {
            let parent = usize::from(choice.node);
            let graph = above.graph(parent);
            let placed = graph.orbits[usize::from(choice.row)];
            let count = graph.list_compatible(choice.row, &mut self.kept_rows);
            let (first_orbit, first_word) = (level.orbits.len(), level.words.len());
            let kept = self.kept_rows[..count].iter();
            level.orbits.extend(kept.map(|&row| graph.orbits[usize::from(row)]));
            let free = &level.orbits[first_orbit..];
            self.lanes.set(&above.needs[parent * lane_count..][..lane_count], placed, free);
            if self.lanes.slots == 0 {
                return Some(above.path_after(choice));
            }
            if !self.list_choices(simd, choice.lane) {
                level.orbits.truncate(first_orbit);
                continue;
            }
            level.words.resize(first_word + word_count(count), 0);
            let words = &mut level.words[first_word..];
            graph.restrict(simd, choice.row, &self.kept_rows[..column_length(count)], words);
            self.buckets.add_conflicts(&self.geometry, placed, free, words);
            match self.play_endgame(simd, Graph { orbits: free, words }, above, choice) {
                SubtreeResult::Solution(path) => return Some(path),
                SubtreeResult::NoSolution(_) => {
                    finished += 1;
                    level.orbits.truncate(first_orbit);
                    level.words.truncate(first_word);
                    continue;
                }
                SubtreeResult::TooLarge => {}
            }

            let (first_orbit, first_word) = (first_orbit as u32, first_word as u32);
            level.nodes.push(Extent { first_orbit, first_word, free: count as u32 });
            level.needs.extend_from_slice(&self.lanes.needs[..lane_count]);
            level.paths.extend_from_slice(above.path(parent));
            level.paths.push(placed);
            self.rate_choices(simd, level, choice.lane);
        }
        level.finished = finished;
        let going_on = level.nodes.len() as f32;
        level.share_going_on = above.share_going_on * going_on / (going_on + finished as f32);
        None
    }

    /// From the node in hand, which `choice` led to.
    #[inline(always)]
    fn play_endgame(
        &mut self,
        simd: impl Simd,
        graph: Graph,
        above: &Level,
        choice: Choice,
    ) -> SubtreeResult<OrbitId> {
        let orbit = |row: Row| graph.orbits[usize::from(row)];
        let result = self.endgame.play(simd, graph, &self.lanes, &mut |rows| {
            let mut orbits = [0; DEEPEST];
            orbits.iter_mut().zip(rows).for_each(|(it, &row)| *it = orbit(row));
            let orbits = &orbits[..rows.len()];
            let innocent = self.buckets.count_innocent(&self.geometry, orbits);
            if self.nearest.as_ref().is_none_or(|(most, _)| innocent > *most) {
                self.nearest = Some((innocent, [&above.path_after(choice), orbits].concat()));
            }
            innocent == orbits.len()
        });
        let is_solved = matches!(result, SubtreeResult::Solution(_));
        result.below(&if is_solved { above.path_after(choice) } else { Vec::new() }, orbit)
    }

    /// False where they are too few for the lane.
    #[inline(always)]
    fn list_choices(&mut self, simd: impl Simd, lane: Lane) -> bool {
        self.choices.clear();
        for column in 0..self.lanes.facts().len().div_ceil(64) {
            let mut members = self.lanes.members(simd, lane, column);
            while members != 0 {
                self.choices.push((64 * column) as Row + members.trailing_zeros() as Row);
                members &= members - 1;
            }
        }
        match self.choices[..] {
            [only] => {
                self.lanes.needs[usize::from(lane)] == 1
                    || self.lanes.other(only.into(), lane) == lane
            }
            _ => !self.choices.is_empty(),
        }
    }

    /// Those of the level's last node.
    #[inline(always)]
    fn rate_choices(&mut self, simd: impl Simd, level: &mut Level, lane: Lane) {
        let node = level.nodes.len() - 1;
        self.estimator.weigh_orbits(simd, level.graph(node), &self.lanes);
        self.rule_out_rivals(simd, lane, &mut level.words[level.nodes[node].first_word as usize..]);
        for rows in self.choices.chunks(CHOICES_AT_ONCE) {
            self.estimator.add_up_what_is_kept(simd, level.graph(node), &self.lanes, rows);
            for (half, rows) in rows.chunks(8).enumerate() {
                let ratings = self.estimator.rate_eight(simd, &self.lanes, lane, rows, half);
                for ((&row, score), lane) in rows.iter().zip(ratings.scores).zip(ratings.tightest) {
                    level.choices.push(Choice {
                        score,
                        node: node as u16,
                        row,
                        lane: lane as Lane,
                    });
                    level.choices.truncate(level.choices.len() - usize::from(score == HOPELESS));
                }
            }
        }
    }

    /// A choice rules out all that are in a lane which it fills. And it rules out the choices
    /// before it, so that no board is reached twice.
    #[inline(always)]
    fn rule_out_rivals(&mut self, simd: impl Simd, lane: Lane, words: &mut [u64]) {
        let (lanes, estimator) = (&self.lanes, &self.estimator);
        let is_last_slot = |lane: Lane| lanes.needs[usize::from(lane)] == 1;
        if !is_last_slot(lane) {
            self.choices.sort_unstable_by_key(|&row| (Reverse(estimator.chance(row)), row));
        }
        for (index, column) in
            words.chunks_exact_mut(column_length(lanes.facts().len())).enumerate()
        {
            let mut rivals = if is_last_slot(lane) { lanes.members(simd, lane, index) } else { 0 };
            for row in self.choices.iter().map(|&row| usize::from(row)) {
                let other = lanes.other(row, lane);
                column[row] |=
                    rivals | (lanes.members(simd, other, index) * u64::from(is_last_slot(other)));
                rivals |= u64::from(row / 64 == index) << (row % 64);
            }
        }
    }
}

struct Expansion<'a> {
    expander: &'a mut Expander,
    above: &'a Level,
    level: &'a mut Level,
}

impl Kernel for Expansion<'_> {
    type Output = Option<Vec<OrbitId>>;

    fn run(self, simd: impl Simd) -> Self::Output {
        simd.vectorize(
            #[inline(always)]
            || self.expander.make_nodes(simd, self.above, self.level),
        )
    }
}
