//! A plot of a run's progress, however long the run.

use super::frame::{Layer, SeriesLine};
use super::panel::Panel;

/// Values over time in bounded memory: when it is full, every second one is dropped.
#[derive(Clone, Debug)]
pub struct Trace<const LINES: usize> {
    samples: Vec<(u64, [f64; LINES])>,
    spacing: u64,
}

impl<const LINES: usize> Default for Trace<LINES> {
    fn default() -> Self {
        Self { samples: Vec::new(), spacing: 1 }
    }
}

impl<const LINES: usize> Trace<LINES> {
    const CAPACITY: usize = 400;

    /// `time` counts up from 0, one at a time.
    pub fn record(&mut self, time: u64, values: [f64; LINES]) {
        if time & (self.spacing - 1) != 0 {
            return;
        }
        self.samples.push((time, values));
        if self.samples.len() > Self::CAPACITY {
            self.spacing *= 2;
            self.samples.retain(|(time, _)| time % self.spacing == 0);
        }
    }

    /// The plot, which ends at the present moment.
    pub fn layer(
        &self,
        panel: Panel,
        across: &str,
        labels: [&str; LINES],
        (now, values): (f64, [f64; LINES]),
    ) -> Layer {
        let past = self.samples.iter().map(|&(time, values)| (time as f64, values));
        let samples: Vec<_> = past.filter(|&(time, _)| time < now).chain([(now, values)]).collect();
        let line = |(index, label): (usize, &str)| SeriesLine {
            label: label.into(),
            y: samples.iter().map(|(_, values)| values[index]).collect(),
        };
        Layer::Series {
            panel,
            title: if LINES == 1 { labels[0] } else { panel.title }.into(),
            across: across.into(),
            x: samples.iter().map(|&(time, _)| time).collect(),
            logarithmic: false,
            lines: labels.into_iter().enumerate().map(line).collect(),
        }
    }
}
