//! What the search says of itself: its pseudocode, its settings and its limit.

use crate::engine::{EventKind, Panel, Setting, SolverInfo};
use crate::puzzles::no_three::orbits::SYMMETRY;

/// A beam numbers its constraints in a byte.
pub const LARGEST_SIZE: usize = 100;

pub const INFO: SolverInfo = SolverInfo {
    name: "search",
    title: "Exact search",
    summary: "Places points in the tightest row (minimum remaining values), rules out what they \
              block (forward checking), and backtracks. It can prove that there is no solution.",
    credit: "The method is backtracking, which D. H. Lehmer named, with Bruce Lowerre's beam \
             search for huge trees. The symmetry classes are Achim Flammenkamp's.",
    pseudocode: &[
        ("start", "choose a symmetry, so that points come in groups"),
        ("", "repeat:"),
        ("", "  take the tightest row (minimum remaining values)"),
        ("place", "  place a point, and rule out what it blocks (forward checking)"),
        ("dead-end", "  if some row can no longer be filled, take it back"),
        ("ahead", "  if looking ahead finds no way to finish, take it back"),
        ("beam", "  if the tree is vast, look ahead along the best boards only (beam search)"),
        ("skip", "  if the tree is huge and few cells are left free, skip it (pruning)"),
        ("back", "  if the row has no choice left, take back the point before (backtrack)"),
        ("solved", "  if every row has two points: solved"),
        ("restart", "  if this has gone on too long, restart in another order"),
        ("exhausted", "with all choices tried, this symmetry has no solution"),
    ],
    revision: 3,
    largest_size: Some(LARGEST_SIZE),
    settings: &[SYMMETRY.info, RESTART_AFTER.info, LOOK_AHEAD_AFTER.info],
    presets: &[],
    step_name: "move",
    round_name: None,
    events: |_| {
        use EventKind::*;
        &[DeadEnd, Decision, Back, LookAhead, Restart, Solution, Choice]
    },
    panels: &[Panel::TREE],
};

pub const RESTART_AFTER: Setting<Option<u64>> =
    Setting::whole_or("restart-after", 100..=1_000_000_000, "never").with_default(1_000_000).described(
        "Restart after",
        "Placements before a restart, unless the search is on course to finish. With never, it skips nothing.",
    );
pub const LOOK_AHEAD_AFTER: Setting<Option<u64>> =
    Setting::whole_or("look-ahead-after", 0..=1_000_000_000, "never").with_default(500).described(
        "Look ahead after",
        "Steps before the search begins to settle small subtrees in one move, which is many times faster.",
    );
