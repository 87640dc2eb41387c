//! Luby restarts: start over after 1, 1, 2, 1, 1, 2, 4, 1, … units of conflicts, the sequence of
//! Luby, Sinclair and Zuckerman. A restart escapes bad early decisions, and keeps what was learned.

#[derive(Clone)]
pub struct Restarts {
    unit: Option<u64>,
    done: u64,
    conflicts: u64,
}

impl Restarts {
    pub fn new(unit: Option<u64>) -> Self {
        Self { unit, done: 0, conflicts: 0 }
    }

    pub fn note_conflict(&mut self) {
        self.conflicts += 1;
    }

    pub fn is_due(&self) -> bool {
        (self.unit).is_some_and(|unit| {
            self.conflicts >= unit && self.conflicts >= unit * luby(self.done + 1)
        })
    }

    /// Whether a restart is due. If so, it counts as made.
    pub fn take_due(&mut self) -> bool {
        let is_due = self.is_due();
        if is_due {
            (self.done, self.conflicts) = (self.done + 1, 0);
        }
        is_due
    }
}

/// `term` counts from 1.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}

#[test]
fn the_sequence_begins_as_published() {
    let terms: Vec<u64> = (1..=15).map(luby).collect();
    assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
