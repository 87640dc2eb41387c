//! The events of a run as marks for its timeline, however long the run.

use serde::Serialize;

use super::event::EventKind;

const STRETCHES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct EventMark {
    pub kind: EventKind,
    pub total: u64,
}

/// The run is cut into equal stretches, which double as it grows. Each keeps its first event of a
/// kind, so it does no harm to be told of one twice.
#[derive(Default)]
pub struct Marks {
    stretches: Vec<Vec<EventMark>>,
    doublings: u32,
}

impl Marks {
    pub fn note(&mut self, kind: EventKind, total: u64) {
        // Nearly every step is one of these.
        if matches!(kind, EventKind::Decision | EventKind::Deduction | EventKind::Back) {
            return;
        }
        while total >> self.doublings >= STRETCHES as u64 {
            self.doublings += 1;
            let earlier = std::mem::take(&mut self.stretches).concat();
            earlier.into_iter().for_each(|mark| self.note(mark.kind, mark.total));
        }
        self.stretches.resize(STRETCHES, Vec::new());
        let stretch = &mut self.stretches[(total >> self.doublings) as usize];
        match stretch.iter_mut().find(|mark| mark.kind == kind) {
            Some(mark) => mark.total = mark.total.min(total),
            None => stretch.push(EventMark { kind, total }),
        }
    }

    pub fn all(&self) -> Vec<EventMark> {
        self.stretches.concat()
    }
}
