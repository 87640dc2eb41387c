//! `cdcl` and `dpll` on the queens' clauses.

use super::family::FAMILIES;
use crate::engine::{Instance, Preset, Restart, Result, Setting, SettingInfo, Solver, SolverInfo};
use crate::puzzles::queens::Queens;
use crate::puzzles::queens::blame::with_blame;
use crate::puzzles::queens::board::{Board, LARGEST_EXACT_SIZE};
use crate::puzzles::queens::task::Task;
use crate::sat::exercise::run::{CLAUSES, has_own_clauses};
use crate::sat::spec;

pub const IS_COMPACT: Setting<bool> =
    Setting::choice("encoding", &["pairwise", "compact"], &[false, true]).described(
        "Encoding",
        "How \"no two\" is said: by a clause for each pair, or by a chain of helper variables.",
    );

const PUBLISHED: Preset = Preset {
    name: "published",
    title: "The lecture's encoding",
    values: &[("encoding", "pairwise")],
};

pub fn cdcl() -> SolverInfo {
    SolverInfo {
        credit: "The encoding is from Anthony W. Lin's lecture, and the compact one is Carsten Sinz's. \
                 Clause learning is João Marques-Silva and Karem Sakallah's.",
        largest_size: Some(LARGEST_EXACT_SIZE),
        presets: &[PUBLISHED],
        ..spec::cdcl(&clause_settings(), spec::SHUFFLED_TRUE_FIRST)
    }
}

pub fn dpll() -> SolverInfo {
    SolverInfo {
        credit: "The encoding is from Anthony W. Lin's lecture, and the compact one is Carsten Sinz's. \
                 The method is Davis, Putnam, Logemann and Loveland's.",
        largest_size: Some(LARGEST_EXACT_SIZE),
        presets: &[PUBLISHED],
        ..spec::dpll(&clause_settings(), spec::SHUFFLED_TRUE_FIRST)
    }
}

fn clause_settings() -> Vec<SettingInfo> {
    let families = FAMILIES.map(|family| family.setting.info);
    [&[IS_COMPACT.info][..], &families, &[CLAUSES.info]].concat()
}

pub fn start_cdcl(
    instance: &Instance<Queens>,
    restart: Restart,
) -> Result<impl Solver<Position = Board> + use<>> {
    Ok(with_blame(spec::start_cdcl(instance, restart)?, task_to_blame(instance)?))
}

pub fn start_dpll(
    instance: &Instance<Queens>,
    restart: Restart,
) -> Result<impl Solver<Position = Board> + use<>> {
    Ok(with_blame(spec::start_dpll(instance, restart)?, task_to_blame(instance)?))
}

/// Where a learner's clauses allow no board, that is no fault of the placed queens.
fn task_to_blame(instance: &Instance<Queens>) -> Result<Task> {
    let task = Task::new(instance)?;
    let placed = if has_own_clauses(instance) { Board::new(task.size(), []) } else { task.placed };
    Ok(Task { placed, ..task })
}
