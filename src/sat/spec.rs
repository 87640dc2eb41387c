//! The registry entries and settings of `cdcl` and `dpll`, for any puzzle that has an encoding.

use super::cdcl::{Cdcl, Options};
use super::dpll::Dpll;
use super::encoding::{Encode, Encoding};
use super::graph::GRAPH;
use super::literal::Literal;
use super::solver::{SatSolver, in_order};
use super::trail_picture::TRAIL;
use crate::engine::{
    EventKind, Instance, Panel, Restart, Result, Setting, SettingInfo, Settings, SolverInfo,
};

/// `own` are the settings of the puzzle's encoding.
pub fn cdcl(own: &[SettingInfo], first: Preference) -> SolverInfo {
    let switches = [PHASE_SAVING.info, MINIMISE.info, FORGET.info, RESTART_AFTER.info];
    SolverInfo {
        name: "cdcl",
        title: "SAT with learning (CDCL)",
        summary: "Decides a variable and follows what the clauses then force (unit propagation). \
                  From each conflict it learns a new clause, and jumps back to the cause (a backjump).",
        credit: "Clause learning is João Marques-Silva and Karem Sakallah's. The design follows \
                 Chaff, and Niklas Eén and Niklas Sörensson's MiniSat.",
        pseudocode: &[
            ("start", "take in the clauses"),
            ("", "repeat:"),
            ("force", "  while a clause has one way left to hold, force it (unit propagation)"),
            ("conflict", "  if a clause is false, that is a conflict:"),
            ("refute", "    with no decision made: impossible"),
            ("learn", "    else learn a clause from its causes (first UIP), and backjump"),
            ("satisfy", "  else if every variable has a value: solved"),
            ("restart", "  else, now and then, restart or delete idle clauses"),
            ("decide", "  else decide a variable of recent conflicts (VSIDS)"),
        ],
        revision: 1,
        largest_size: None,
        settings: [own, &first, &switches].concat().leak(),
        presets: &[],
        step_name: "step",
        round_name: Some("round"),
        events: |_| {
            use EventKind::*;
            &[Conflict, Learned, Backjump, Restart, Decision, Deduction, Solution, Choice]
        },
        panels: &[GRAPH, TRAIL, Panel::TREE],
    }
}

pub fn dpll(own: &[SettingInfo], first: Preference) -> SolverInfo {
    SolverInfo {
        name: "dpll",
        title: "SAT by backtracking (DPLL)",
        summary: "Decides a variable and follows what the clauses then force (unit propagation). \
                  At a conflict it takes back the latest decision, and tries the opposite.",
        credit: "By Martin Davis, Hilary Putnam, George Logemann and Donald Loveland.",
        pseudocode: &[
            ("start", "take in the clauses"),
            ("", "repeat:"),
            ("force", "  while a clause has one way left to hold, force it (unit propagation)"),
            ("conflict", "  if a clause is false, that is a conflict:"),
            ("refute", "    with no decision made: impossible"),
            ("flip", "    else try the opposite of the latest decision (backtrack)"),
            ("satisfy", "  else if every variable has a value: solved"),
            ("decide", "  else decide a free variable"),
        ],
        settings: [own, &[ON_SHORTEST_CLAUSE.info], &first].concat().leak(),
        panels: &[Panel::TREE, GRAPH, TRAIL],
        events: |_| {
            use EventKind::*;
            &[Conflict, Back, Decision, Deduction, Solution, Choice]
        },
        ..cdcl(own, first)
    }
}

/// Which literal a decision prefers, where nothing else decides.
pub type Preference = [SettingInfo; 2];

/// Suits a board: a true literal puts a piece somewhere, and each seed finds another solution.
pub const SHUFFLED_TRUE_FIRST: Preference = [SHUFFLES.info, first_value(true).info];
pub const NUMBERED_FALSE_FIRST: Preference =
    [SHUFFLES.with_default_option(1).info, first_value(false).info];

const SHUFFLES: Setting<bool> = Setting::choice("order", &["shuffled", "numbered"], &[true, false])
    .described(
        "Variable order",
        "Which variable comes first where nothing else decides. Only a shuffle uses the seed.",
    );

const fn first_value(default: bool) -> Setting<bool> {
    Setting::flag("first-value", default).described(
        "Try true first",
        "Whether a decision tries true before false, where nothing else decides.",
    )
}

const PHASE_SAVING: Setting<bool> = Setting::flag("phase-saving", true)
    .described("Save phases", "Decide a variable to the value that it last had (phase saving).");
const MINIMISE: Setting<bool> = Setting::flag("minimise", true).described(
    "Minimise learned clauses",
    "Drop the literals of a learned clause that its others imply.",
);
const FORGET: Setting<bool> = Setting::flag("forget", true)
    .described("Delete idle clauses", "Now and then delete the least used learned clauses.");
const RESTART_AFTER: Setting<Option<u64>> =
    Setting::whole_or("restart-after", 1..=1_000_000, "never").with_default(100).described(
        "Restart after",
        "Conflicts before the first restart. Later ones wait 1, 2, 1, 1, 2, 4, … times as long (Luby restarts).",
    );
pub const ON_SHORTEST_CLAUSE: Setting<bool> = Setting::choice(
    "branch",
    &["shortest-clause", "next-variable"],
    &[true, false],
)
.described(
    "Branch on",
    "Decide the commonest variable of the shortest open clauses (MOMS), or just the next free one.",
);

pub fn start_cdcl<P: Encode>(
    instance: &Instance<P>,
    restart: Restart,
) -> Result<SatSolver<Cdcl, P::Position>> {
    let (encoding, settings) = (P::encode(instance)?, instance.settings);
    let options = Options {
        minimises: settings.get(&MINIMISE),
        saves_phases: settings.get(&PHASE_SAVING),
        forgets: settings.get(&FORGET),
        restart_after: settings.get(&RESTART_AFTER),
    };
    let method = Cdcl::new(&preferred(&*encoding, settings, restart), options);
    Ok(SatSolver::new(encoding, method))
}

pub fn start_dpll<P: Encode>(
    instance: &Instance<P>,
    restart: Restart,
) -> Result<SatSolver<Dpll, P::Position>> {
    let (encoding, settings) = (P::encode(instance)?, instance.settings);
    let order = preferred(&*encoding, settings, restart);
    Ok(SatSolver::new(encoding, Dpll::new(order, settings.get(&ON_SHORTEST_CLAUSE))))
}

fn preferred(encoding: &dyn Encoding, settings: &Settings, mut restart: Restart) -> Vec<Literal> {
    let mut literals = in_order(encoding, settings.get(&first_value(true)));
    if settings.get(&SHUFFLES) {
        restart.random.shuffle(&mut literals[..encoding.own_variables()]);
    }
    literals
}
