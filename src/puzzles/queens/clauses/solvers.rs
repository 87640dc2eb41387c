//! `cdcl` and `dpll` on the queens' clauses.

use super::Clauses;
use super::family::FAMILIES;
use crate::engine::error::Result;
use crate::engine::settings::{Kind, Preset, Setting};
use crate::engine::setup::Setup;
use crate::engine::solver::{Restart, Solver, SolverSpec};
use crate::puzzles::queens::blame::with_blame;
use crate::puzzles::queens::board::LARGEST_EXACT_SIZE;
use crate::puzzles::queens::task::Task;
use crate::sat::spec::{self, cdcl_settings, cdcl_spec, dpll_settings, dpll_spec};

const ENCODING: Setting = Setting {
    name: "encoding",
    label: "Encoding",
    kind: Kind::Choice { options: &["pairwise", "compact"] },
    default: "pairwise",
    help: "How \"no two\" is said: by a clause for each pair, or by a chain of helper variables.",
};

const PUBLISHED: Preset = Preset {
    name: "published",
    title: "The lecture's encoding",
    values: &[("encoding", "pairwise")],
};

macro_rules! with_clause_settings {
    ($solver_settings:ident) => {
        $solver_settings!(
            "shuffled",
            "true",
            ENCODING,
            FAMILIES[0].setting,
            FAMILIES[1].setting,
            FAMILIES[2].setting,
            FAMILIES[3].setting,
            FAMILIES[4].setting,
            FAMILIES[5].setting,
            FAMILIES[6].setting,
        )
    };
}

pub static CDCL: SolverSpec = SolverSpec {
    credit: "The encoding is from Anthony W. Lin's lecture, and the compact one is Carsten Sinz's. \
             Clause learning is João Marques-Silva and Karem Sakallah's.",
    largest_size: Some(LARGEST_EXACT_SIZE),
    presets: &[PUBLISHED],
    ..cdcl_spec(with_clause_settings!(cdcl_settings), start_cdcl)
};

pub static DPLL: SolverSpec = SolverSpec {
    credit: "The encoding is from Anthony W. Lin's lecture, and the compact one is Carsten Sinz's. \
             The method is Davis, Putnam, Logemann and Loveland's.",
    largest_size: Some(LARGEST_EXACT_SIZE),
    presets: &[PUBLISHED],
    ..dpll_spec(with_clause_settings!(dpll_settings), start_dpll)
};

fn start_cdcl(setup: &Setup, restart: Restart) -> Result<Box<dyn Solver>> {
    Ok(with_blame(spec::cdcl(Clauses::of(setup)?, &setup.settings, restart), Task::new(setup)?))
}

fn start_dpll(setup: &Setup, restart: Restart) -> Result<Box<dyn Solver>> {
    Ok(with_blame(spec::dpll(Clauses::of(setup)?, &setup.settings, restart), Task::new(setup)?))
}
