//! Cuts work into batches that end on time, whether a step takes a nanosecond or a millisecond.

/// Milliseconds since some fixed moment.
pub type Clock = fn() -> f64;

pub struct Deadline {
    clock: Clock,
    end: f64,
    last_look: f64,
    batch: u64,
}

impl Deadline {
    pub fn after(milliseconds: f64, clock: Clock) -> Self {
        let now = clock();
        Self { clock, end: now + milliseconds, last_look: f64::NEG_INFINITY, batch: 1 }
    }

    pub fn never() -> Self {
        Self::after(f64::INFINITY, || 0.0)
    }

    /// How many steps to take before asking again, or `None` when time is up. The first answer
    /// is never `None`, so every call makes progress.
    pub fn next_batch(&mut self) -> Option<u64> {
        // Small, since cheap steps may be followed by dear ones.
        const LARGEST_BATCH: u64 = 2048;
        let now = (self.clock)();
        if now >= self.end && self.last_look.is_finite() {
            return None;
        }
        let was_quick = now - self.last_look < 0.5;
        self.batch =
            if was_quick { self.batch * 2 } else { self.batch / 2 }.clamp(1, LARGEST_BATCH);
        self.last_look = now;
        Some(self.batch)
    }
}
