//! Where each solver is out of its depth, and how long the search may take.

use super::orbits::SYMMETRY;
use super::{NoThree, most_points, sampling, search};
use crate::engine::{Advice, Advise, Instance, SettingInfo};
use crate::geometry::symmetry::Class;

impl Advise for NoThree {
    fn advice(instance: &Instance<Self>) -> Option<Advice> {
        let size = instance.rules;
        let has_pins = !instance.given.points().is_empty();
        let unaided = instance.settings.get(&SYMMETRY) == Some(Class::Iden);
        let draws_at_random = sampling::draws_at_random(instance.settings);
        let text = match instance.solver.name {
            "search" if has_pins => return None,
            "search" if unaided && size > 20 => {
                "With no symmetry, a board past 20×20 can take hours or far longer."
            }
            "search" if size > 56 => {
                let text =
                    "A full board of this size would take this search many hours, or far longer.";
                return Some(Advice { text: text.into(), solver: Some(most_points::INFO.name) });
            }
            "search" if size > 44 => {
                "At Max, 46×46 takes about half a minute, and each two sizes more take about three times as long. Odd sizes take longer still."
            }
            "network" if size > 25 => "The network seldom solves a board past 25×25.",
            "network" if unaided && size > 16 => {
                "With no symmetry, the network seldom solves a board past 16×16."
            }
            "network" if has_pins => {
                "These pins may have no completion, which the network cannot prove."
            }
            "method-a" if size > 6 => "Method A seldom hits on a board past 6×6.",
            "method-b" if size > 7 => "Method B seldom hits on a board past 7×7.",
            "method-c" | "heat-guided" if size > 9 => {
                "Drawing whole boards seldom hits on one past 9×9."
            }
            _ if draws_at_random && has_pins => {
                "These pins may have no completion, which drawing at random cannot prove."
            }
            "cdcl" if size > 24 || (size > 13 && (unaided || has_pins)) => {
                "A general SAT solver can take very long on this board."
            }
            "erdos" | "hjsw" if has_pins => {
                "A construction follows its formula, and leaves your points out."
            }
            _ => return None,
        };
        let search = &search::INFO;
        let is_better = instance.solver.name != search.name && search.takes(instance.settings);
        Some(Advice { text: text.into(), solver: is_better.then_some(search.name) })
    }

    /// The fit that docs/speed.md gives, which holds for the default search of a blank board.
    fn mean_restarts(instance: &Instance<Self>) -> Option<f64> {
        const GROWTH_IN_TWO_SIZES: f64 = 3.2;
        let size = instance.rules;
        let (measured_size, restarts, class) =
            if size.is_multiple_of(2) { (40, 5.0, Class::Rot4) } else { (37, 7.0, Class::Rct4) };
        let is_default = |setting: &SettingInfo| {
            instance.settings.is_default(setting)
                || (*setting == SYMMETRY.info && instance.settings.get(&SYMMETRY) == Some(class))
        };
        let is_like_those = instance.solver.name == search::INFO.name
            && instance.given.points().is_empty()
            && instance.solver.settings.iter().all(is_default);
        let pairs = size.checked_sub(measured_size).filter(|_| is_like_those)? / 2;
        Some(restarts * GROWTH_IN_TWO_SIZES.powi(pairs as i32))
    }
}
