//! One level of the search among few candidates, and the look-ahead that prunes it.

use super::set::{Candidate, Set};
use super::table::{Row, empty_row};
use crate::puzzles::no_three::orbits::LaneId;

/// A lane that still needs points.
#[derive(Clone, Copy)]
pub struct Lane {
    pub id: LaneId,
    pub need: u8,
    /// Where its candidates stand in [`Level::members`]. One that takes both places stands twice.
    pub start: u16,
    pub end: u16,
}

impl Lane {
    /// How many candidates it can spare.
    #[inline(always)]
    fn slack(self) -> u16 {
        self.end - self.start - u16::from(self.need)
    }
}

#[derive(Clone)]
pub struct Level {
    pub free: Set,
    /// For each free candidate, those that could stand with it. It is one of them itself.
    pub partners: Box<Row>,
    /// The tightest first. That is the lane that this level fills.
    pub lanes: Vec<Lane>,
    pub members: Vec<Candidate>,
    /// How many of the first lane's members have been tried.
    pub tried: u16,
}

impl Level {
    pub fn blank(member_count: usize) -> Self {
        let members = vec![0; member_count + 1];
        Self { free: Set::EMPTY, partners: empty_row(), lanes: Vec::new(), members, tried: 0 }
    }

    /// The next candidate to try. It stops being free, so that no board is reached twice.
    #[inline(always)]
    pub fn next_choice(&mut self) -> Option<Candidate> {
        while self.tried < self.choice_count() {
            let choice = self.members[usize::from(self.lanes[0].start + self.tried)];
            self.tried += 1;
            if self.free.contains(choice) {
                self.free.remove(choice);
                return Some(choice);
            }
        }
        None
    }

    /// A lane that needs two cannot start with its last member.
    #[inline(always)]
    pub fn choice_count(&self) -> u16 {
        self.lanes.first().map_or(0, |lane| lane.slack() + 1)
    }

    /// Looks one move ahead, for all candidates at once: a candidate stays free only if each lane
    /// keeps enough of its partners. Then takes over what is left of `members`.
    ///
    /// `self.free` and `self.lanes` must be set, the lanes pointing into `members`. The error is a
    /// lane that cannot be filled.
    #[inline(always)]
    pub fn look_ahead(
        &mut self,
        members: &[Candidate],
        partners_of: impl Fn(Candidate) -> Set,
    ) -> Result<(), LaneId> {
        let mut free = self.free;
        // Each lane's members are first copied here, less those that are gone.
        let mut end = 0;
        for lane in &mut self.lanes {
            let start = end;
            for &member in &members[lane.start.into()..lane.end.into()] {
                self.members[end] = member;
                end += usize::from(free.contains(member));
            }
            (lane.start, lane.end) = (start as u16, end as u16);
            free &= supported(&self.members[start..end], lane.need, |member| {
                let partners = partners_of(member);
                self.partners[usize::from(member)] = partners;
                partners
            });
            if free.is_empty() {
                return Err(lane.id);
            }
        }
        loop {
            let before = free;
            for lane in &mut self.lanes {
                let (start, mut end) = (usize::from(lane.start), usize::from(lane.start));
                for index in start..lane.end.into() {
                    let member = self.members[index];
                    self.members[end] = member;
                    end += usize::from(free.contains(member));
                }
                if end == usize::from(lane.end) {
                    continue;
                }
                lane.end = end as u16;
                free &= supported(&self.members[start..end], lane.need, |it| {
                    self.partners[usize::from(it)]
                });
                if free.is_empty() {
                    return Err(lane.id);
                }
            }
            if free == before {
                break;
            }
        }
        self.free = free;
        self.tried = 0;
        self.lanes.sort_by_key(|lane| lane.slack());
        Ok(())
    }
}

/// The candidates that could stand with at least `need` of a lane's members.
#[inline(always)]
fn supported(
    members: &[Candidate],
    need: u8,
    mut partners_of: impl FnMut(Candidate) -> Set,
) -> Set {
    let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
    for &member in members {
        let partners = partners_of(member);
        twice |= once & partners;
        once |= partners;
    }
    if need == 1 { once } else { twice }
}
