//! The hysteresis neural network of Tsuchiya and Takefuji (1994).
//!
//! Each cell has a neuron with an input U and an output V, which says whether a point is there.
//! A sweep visits the neurons in row order. Too many points in a neuron's row, its column or a
//! slanted line push U down, and too few push it up. V turns on only well above zero and off only
//! well below it; that hysteresis keeps the board from flickering. Under a symmetry, one neuron
//! serves a whole orbit of cells.

mod field;
mod neuron_panel;
mod picture;
mod settings;
mod symmetry;
#[cfg(test)]
mod tests;
mod wiring;

use super::board::Board;
use super::orbits::{OrbitId, SYMMETRY};
use super::task::Task;
use crate::engine::words::counted;
use crate::engine::{
    Code, Event, EventKind, Instance, Outcome, Picture, Restart, Result, Solver, SolverInfo, Spot,
    Step, Trace, Wording,
};
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::Class;
use crate::puzzles::no_three::NoThree;
use field::Field;
use settings::Constants;

pub const INFO: SolverInfo = SolverInfo {
    name: "network",
    title: "Neural network",
    summary: "A neuron in each cell turns on where its row and column want a point, and off where \
              lines are crowded. It cannot prove that there is no solution.",
    credit: "The method is Tsuchiya and Takefuji's (1994).",
    pseudocode: &[
        ("start", "turn every neuron off, with a random input U"),
        ("", "in each sweep, for each neuron:"),
        ("", "  raise U if its row or column lacks points"),
        ("", "  lower U if they, or slanted lines, are crowded"),
        ("on", "  if it is off and U is high, turn it on"),
        ("off", "  if it is on and U is low, turn it off"),
        ("stay", "  else leave it as it is"),
        ("solved", "  if 2N are on, no three in line: solved"),
        ("limit", "at the sweep limit, start over or stop"),
    ],
    revision: 1,
    largest_size: Some(40),
    settings: settings::SETTINGS,
    presets: settings::PRESETS,
    step_name: "neuron",
    round_name: Some("sweep"),
    events: |_| {
        use EventKind::*;
        &[Flip, Restart, Solution, Choice]
    },
    panels: &[neuron_panel::NEURON, picture::VIOLATIONS],
};

#[derive(Clone, Copy)]
struct Neuron {
    /// The first cell of its orbit.
    cell: Cell,
    orbit: OrbitId,
}

#[derive(Clone, Copy)]
struct Visit {
    /// Of the neuron.
    index: usize,
    u_before: f64,
    flipped: bool,
    by_hand: bool,
}

/// A neuron's path round its loop is drawn for this many sweeps back.
const SWEEPS_KEPT: u64 = 16;

#[derive(Clone)]
pub struct Network {
    task: Task,
    constants: Constants,
    restart: u64,
    /// Pinned cells have none.
    neurons: Vec<Neuron>,
    /// The U of each neuron.
    inputs: Vec<f64>,
    field: Field,
    /// Every U and V as the latest sweeps began, in a ring.
    past: [(Vec<f64>, Vec<bool>); SWEEPS_KEPT as usize],
    /// The sweeps that are complete, and the neuron to visit next.
    sweep: u64,
    next: usize,
    is_gated: bool,
    last_visit: Option<Visit>,
    violations: Trace<1>,
    /// The class that was demanded, where the size or the pins rule it out.
    ruled_out: Option<Class>,
}

impl Solver for Network {
    type Position = Board;

    #[inline]
    fn step(&mut self) -> Step {
        let Some(&neuron) = self.neurons.get(self.next) else { return self.end_without_neurons() };
        let Constants { u_min, u_max, on_above, off_below, .. } = self.constants;

        let u_before = self.inputs[self.next];
        let u = (u_before + self.terms(&neuron).iter().sum::<f64>()).clamp(u_min, u_max);
        let flips = if self.field.is_on(neuron.orbit) { u < off_below } else { u > on_above };

        self.inputs[self.next] = u;
        self.last_visit =
            Some(Visit { index: self.next, u_before, flipped: flips, by_hand: false });
        self.next += 1;
        self.conclude(neuron, flips)
    }

    fn events(&self, report: &mut dyn FnMut(Event)) {
        if self.last_visit.is_some_and(|visit| visit.flipped) {
            report(Event::Flipped);
        }
    }

    fn options(&self) -> Vec<Code> {
        (0..self.neurons.len() as Code).collect()
    }

    /// Flips a neuron out of turn. Its U goes to the threshold that such a flip would have crossed.
    fn step_with(&mut self, option: Code) -> Step {
        let (index, Constants { on_above, off_below, .. }) = (option as usize, self.constants);
        let (neuron, u_before) = (self.neurons[index], self.inputs[index]);
        self.inputs[index] = if self.field.is_on(neuron.orbit) { off_below } else { on_above };
        self.last_visit = Some(Visit { index, u_before, flipped: true, by_hand: true });
        self.conclude(neuron, true)
    }

    fn wording(&self, code: Code) -> Wording {
        let Neuron { cell, orbit } = self.neurons[code as usize];
        let state = if self.field.is_on(orbit) { "off" } else { "on" };
        Wording {
            key: cell.key(),
            label: (cell.column + 1).to_string(),
            group: format!("row {}", cell.row + 1),
            words: format!("turn the neuron at {cell} {state}"),
            at: self.field.orbits().cells_of([orbit]).map(Spot::from).collect(),
        }
    }

    fn steps_into_round(&self) -> u64 {
        self.next as u64
    }

    fn position(&self) -> Board {
        Board::new(self.task.size(), self.field.points())
    }

    fn line(&self) -> &'static str {
        match self.last_visit {
            _ if self.field.violations() == 0 => "solved",
            None => "start",
            _ if self.sweep == self.constants.sweeps => "limit",
            Some(Visit { flipped: false, .. }) => "stay",
            Some(visit) if self.field.is_on(self.neurons[visit.index].orbit) => "on",
            Some(_) => "off",
        }
    }

    fn picture(&self, focus: Option<Spot>) -> Picture {
        picture::of(self, focus)
    }
}

impl Network {
    #[inline(always)]
    fn conclude(&mut self, neuron: Neuron, flips: bool) -> Step {
        if flips {
            self.field.flip(neuron.orbit);
            if self.field.violations() == 0 {
                return if self.is_wanted() { Step::solved() } else { self.give_up() };
            }
        }
        if self.next == self.neurons.len() { self.end_sweep() } else { Step::Continue }
    }

    /// The terms of ΔU: for the row, the column, the slanted lines, and hill climbing.
    #[inline]
    fn terms(&self, neuron: &Neuron) -> [f64; 4] {
        let Constants { a, b, c, .. } = self.constants;
        let [row, column, crowd] = self.field.sums(neuron.orbit, neuron.cell);
        let short_lines = i32::from(row < 2) + i32::from(column < 2);
        [
            -a * f64::from(row - 2),
            -a * f64::from(column - 2),
            -b * f64::from(crowd * self.gate(neuron)),
            c * f64::from(short_lines),
        ]
    }

    #[inline]
    fn gate(&self, neuron: &Neuron) -> i32 {
        i32::from(!self.is_gated | self.field.is_on(neuron.orbit))
    }

    fn end_sweep(&mut self) -> Step {
        (self.sweep, self.next) = (self.sweep + 1, 0);
        self.begin_sweep();
        if self.sweep < self.constants.sweeps { Step::Continue } else { self.give_up() }
    }

    fn begin_sweep(&mut self) {
        self.is_gated = self.constants.gates(self.sweep);
        let (inputs, outputs) = &mut self.past[(self.sweep % SWEEPS_KEPT) as usize];
        inputs.clone_from(&self.inputs);
        outputs.clone_from(self.field.outputs());
        self.violations.record(self.sweep, [self.field.violations().into()]);
    }

    fn give_up(&self) -> Step {
        let Constants { restarts, sweeps, .. } = self.constants;
        if self.restart < restarts {
            return Step::GiveUp;
        }
        let other = if self.task.seeks_another() { "other " } else { "" };
        let effort = match restarts {
            0 => counted(sweeps, "sweep"),
            _ => format!("{} of {}", counted(restarts, "restart"), counted(sweeps, "sweep")),
        };
        let caveat = "That proves nothing; the search can tell whether there is one.";
        Step::end(Outcome::Stopped, format!("no {other}solution in {effort}. {caveat}"))
    }

    /// Pins that fill the board, or that the symmetry does not allow, leave nothing to sweep.
    fn end_without_neurons(&self) -> Step {
        match self.ruled_out {
            Some(class) => Step::end(Outcome::Impossible, self.task.no_solution(class)),
            None if self.is_wanted() => Step::solved(),
            None => self.give_up(),
        }
    }

    fn is_wanted(&self) -> bool {
        let board = self.position();
        self.field.orbits().accepts(&board) && board != self.task.other_than
    }
}

pub fn start(instance: &Instance<NoThree>, mut restart: Restart) -> Result<Network> {
    let (task, constants) =
        (Task::new(instance)?, Constants::new(instance.settings, instance.rules)?);
    let demanded = instance.settings.get(&SYMMETRY);
    let allowed = symmetry::first_field(&task.pins, demanded, restart.number);
    let ruled_out = demanded.filter(|_| allowed.is_none());
    let field = allowed.unwrap_or_else(|| symmetry::plain_field(&task.pins));
    let (mut neurons, mut inputs) = (Vec::new(), Vec::new());
    if ruled_out.is_none() && field.violations() > 0 {
        for (orbit, cell) in (0..).zip(field.orbits().all.iter().map(|orbit| orbit.cells()[0])) {
            let Constants { start_min, start_max, .. } = constants;
            let u = start_min + (start_max - start_min) * restart.random.fraction();
            if !field.is_on(orbit) {
                neurons.push(Neuron { cell, orbit });
                inputs.push(u);
            }
        }
    }
    let mut network = Network {
        task,
        constants,
        restart: restart.number,
        neurons,
        inputs,
        field,
        past: Default::default(),
        sweep: 0,
        next: 0,
        is_gated: false,
        last_visit: None,
        violations: Trace::default(),
        ruled_out,
    };
    network.begin_sweep();
    Ok(network)
}
