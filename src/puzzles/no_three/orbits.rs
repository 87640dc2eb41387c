//! The variables and constraints of the puzzle, under a symmetry.
//!
//! Under a half turn of 6×6, a point on (1, 2) brings one on (6, 5). Cells that are filled together
//! like this form an *orbit*. Row 6 is then row 1 turned round, so "two points in row 1" and "two
//! in row 6" are a single *constraint*. A constraint has two *slots*, which orbits fill.

use super::board::Board;
use super::rays::RAYS;
use crate::engine::Setting;
use crate::geometry::cell::Cell;
use crate::geometry::symmetry::{Class, Transform, on_diagonal};

/// The class that is demanded, or `None` where the solver chooses.
#[rustfmt::skip]
pub const SYMMETRY: Setting<Option<Class>> = {
    use Class::*;
    Setting::choice(
        "symmetry",
        &["auto", "none", "rot4", "rct4", "rot2", "dia1", "dia2", "ort1", "ort2", "full", "iden"],
        &[None, Some(Iden), Some(Rot4), Some(Rct4), Some(Rot2), Some(Dia1), Some(Dia2), Some(Ort1),
          Some(Ort2), Some(Full), Some(Iden)],
    )
    .described(
        "Symmetry",
        "The least symmetry that the board must have. More symmetry means fewer choices to make.",
    )
};

/// Why no board of 2N points has this class, where the size alone settles that.
pub fn parity_obstacle(class: Class, size: usize) -> Option<&'static str> {
    match (class, size % 2) {
        (Class::Rct4, 0) => Some("rct4 is a class of odd sizes"),
        (Class::Rot4 | Class::Full, 1) => {
            Some("its points would come in fours, and 2N is no multiple of 4")
        }
        (Class::Ort1 | Class::Ort2, 1) => {
            Some("the points would pair up across the mirror and leave it empty")
        }
        _ => None,
    }
}

/// A row, a column, or under `rct4` the diagonals, which hold exactly one pair.
pub type ConstraintId = u16;
pub type OrbitId = u16;

#[derive(Clone, Copy, PartialEq)]
pub struct Orbit {
    cells: [Cell; 8],
    cell_count: u8,
    /// Lines from this many of the first cells show, up to symmetry, all that the orbit does.
    leader_count: u8,
    slots: [ConstraintId; 2],
    slot_count: u8,
}

impl Orbit {
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.cell_count.into()]
    }

    /// For each slot that it fills, the constraint. It may fill both slots of one.
    pub fn slots(&self) -> &[ConstraintId] {
        &self.slots[..self.slot_count.into()]
    }

    pub fn slots_in(&self, constraint: ConstraintId) -> u8 {
        self.slots().iter().filter(|&&slot| slot == constraint).count() as u8
    }

    fn take_slot(&mut self, constraint: usize) {
        self.slots[usize::from(self.slot_count)] = constraint as ConstraintId;
        self.slot_count += 1;
    }
}

#[derive(Clone, PartialEq)]
pub struct Orbits {
    pub size: usize,
    pub class: Class,
    /// In the order of their first cells.
    pub all: Vec<Orbit>,
    orbit_at: Vec<OrbitId>,
    needs: Vec<u8>,
    turns: &'static [Transform],
}

impl Orbits {
    /// `group` is one of the class's groups.
    pub fn new(size: usize, class: Class, group: &'static [Transform]) -> Self {
        let is_rct4 = class == Class::Rct4;
        let turns = if is_rct4 { Class::Rot4.groups()[0] } else { group };
        let mut needs: Vec<u8> = (0..2 * size).map(|line| slots_of(line, size, turns)).collect();
        needs.push(is_rct4.into());
        let mut orbit_at = vec![OrbitId::MAX; size * size];
        let mut all = Vec::new();
        for first in Cell::all(size) {
            if orbit_at[first.index(size)] != OrbitId::MAX {
                continue;
            }
            let is_odd_pair = is_rct4 && on_diagonal(first, size);
            let leader_count = if is_rct4 && !is_odd_pair { 2 } else { 1 };
            let mut orbit = Orbit {
                cells: [first; 8],
                cell_count: 0,
                leader_count,
                slots: [0; 2],
                slot_count: 0,
            };
            for transform in if is_odd_pair { group } else { turns } {
                let cell = transform.apply(first, size);
                if std::mem::replace(&mut orbit_at[cell.index(size)], all.len() as OrbitId)
                    == OrbitId::MAX
                {
                    orbit.cells[usize::from(orbit.cell_count)] = cell;
                    orbit.cell_count += 1;
                    let lines = [cell.row as usize, size + cell.column as usize];
                    let leading = lines.into_iter().filter(|&line| needs[line] > 0);
                    for constraint in leading {
                        if needs[constraint] == 2 || orbit.slots_in(constraint as ConstraintId) == 0
                        {
                            orbit.take_slot(constraint);
                        }
                    }
                }
            }
            if is_odd_pair && orbit.cell_count == 2 {
                orbit.take_slot(2 * size);
            }
            all.push(orbit);
        }
        Self { size, class, all, orbit_at, needs, turns }
    }

    /// The symmetries of an orbit. The one pair of `rct4` has only half of them.
    pub fn turns(&self) -> &'static [Transform] {
        self.turns
    }

    pub fn ids(&self) -> std::ops::Range<OrbitId> {
        0..self.all.len() as OrbitId
    }

    pub fn board_of(&self, ids: &[OrbitId]) -> Board {
        Board::new(self.size, self.cells_of(ids.iter().copied()))
    }

    pub fn get(&self, id: OrbitId) -> &Orbit {
        &self.all[usize::from(id)]
    }

    pub fn at(&self, cell: Cell) -> OrbitId {
        self.orbit_at[cell.index(self.size)]
    }

    pub fn cells_of(&self, ids: impl IntoIterator<Item = OrbitId>) -> impl Iterator<Item = Cell> {
        ids.into_iter().flat_map(|id| self.get(id).cells().iter().copied())
    }

    /// The constraint of the one pair that `rct4` has on a diagonal.
    pub fn diagonal_constraint(&self) -> ConstraintId {
        (2 * self.size) as ConstraintId
    }

    /// How many slots each constraint has, by constraint number.
    pub fn needs(&self) -> &[u8] {
        &self.needs
    }

    /// Visits the orbits with a cell in line with a cell of `a` and another cell of `b`.
    #[inline(always)]
    pub fn in_line_with(&self, a: OrbitId, b: OrbitId, mut visit: impl FnMut(OrbitId)) {
        let (rays, a) = (&*RAYS, self.get(a));
        for &from in &a.cells[..a.leader_count.into()] {
            for &to in self.get(b).cells().iter().filter(|&&to| to != from) {
                rays.between_and_beyond(from, to, self.size, |cell| visit(self.at(cell)));
            }
        }
    }

    /// For each orbit, those that it cannot stand with: two cells of one are in line with a cell of
    /// the other. Some are listed more than once.
    pub fn clashes(&self) -> Vec<Vec<OrbitId>> {
        let mut clashes = vec![Vec::new(); self.all.len()];
        for a in self.ids() {
            self.in_line_with(a, a, |b| {
                clashes[usize::from(a)].push(b);
                clashes[usize::from(b)].push(a);
            });
        }
        clashes
    }

    /// Whether a board made of these orbits is of the kind asked for: `rct4` shuts out mirrors.
    pub fn accepts(&self, board: &Board) -> bool {
        self.class != Class::Rct4 || board.class() == Class::Rct4
    }

    /// The class, as the setting spells it.
    pub fn symmetry_name(&self) -> &'static str {
        if self.class == Class::Iden { "none" } else { self.class.name() }
    }

    pub fn constraint_name(&self, constraint: ConstraintId) -> String {
        constraint_name(constraint, self.size)
    }

    /// The end cells of the line that a constraint is named after.
    pub fn constraint_ends(&self, constraint: ConstraintId) -> [Cell; 2] {
        line_ends(constraint.into(), self.size)
    }
}

pub fn constraint_name(constraint: ConstraintId, size: usize) -> String {
    match usize::from(constraint) {
        row if row < size => format!("row {}", row + 1),
        line if line < 2 * size => format!("column {}", line - size + 1),
        _ => "the diagonal".into(),
    }
}

fn line_ends(line: usize, size: usize) -> [Cell; 2] {
    let (across, last) = ((line % size) as i32, size as i32 - 1);
    match line / size {
        0 => [Cell::new(across, 0), Cell::new(across, last)],
        1 => [Cell::new(0, across), Cell::new(last, across)],
        _ => [Cell::new(0, 0), Cell::new(last, last)],
    }
}

/// A constraint is numbered after its first line, and its other lines get no slots. On a line that
/// the symmetry turns end for end, points come in pairs, and a pair takes a single slot.
fn slots_of(line: usize, size: usize, group: &[Transform]) -> u8 {
    let ends = line_ends(line, size);
    let images = group.iter().map(|transform| ends.map(|end| transform.apply(end, size)));
    let line_of =
        |[a, b]: [Cell; 2]| if a.row == b.row { a.row as usize } else { size + a.column as usize };
    if images.clone().any(|image| line_of(image) < line) {
        0
    } else if images.clone().any(|[a, b]| [b, a] == ends) {
        1
    } else {
        2
    }
}
