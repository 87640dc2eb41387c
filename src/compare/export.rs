//! An experiment's trials as files.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::experiment::Experiment;
use super::trial::TrialResult;
use crate::engine::text::real;

/// A trial that has run.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct ListedTrial {
    /// From 0, within its row of the report.
    pub number: usize,
    /// As text, since it may be too large for a JavaScript number.
    pub seed: String,
    #[serde(flatten)]
    pub result: TrialResult,
}

impl Experiment {
    pub fn runs(&self, row: usize) -> Vec<ListedTrial> {
        let group = &self.groups[row];
        let listed = |(number, result): (usize, &Option<TrialResult>)| {
            Some(ListedTrial {
                number,
                seed: group.seed_of(number).to_string(),
                result: (*result)?,
            })
        };
        group.runs.iter().enumerate().filter_map(listed).collect()
    }

    /// The report, with every trial under its result's `runs`.
    pub fn as_json(&self) -> Value {
        let mut report = json!(self.report());
        report.as_object_mut().expect("a report").remove("titles");
        for (row, result) in report["results"].as_array_mut().into_iter().flatten().enumerate() {
            result.as_object_mut().expect("a summary").remove("cells");
            result["runs"] = json!(self.runs(row));
        }
        report
    }

    /// A record for each trial.
    pub fn as_csv(&self) -> String {
        let varied = self.plan.range.as_ref().map(|range| format!("{},", range.setting));
        let scored = self.scale.map_or(String::new(), |scale| format!(",{}s", scale.noun));
        let mut csv =
            format!("solver,{}seed,outcome,steps,seconds{scored}\n", varied.unwrap_or_default());
        for (row, group) in self.groups.iter().enumerate() {
            let names = [&group.label].into_iter().chain(&group.value);
            let names = names.map(|name| csv_field(name)).join(",");
            for ListedTrial {
                seed, result: TrialResult { outcome, steps, seconds, score }, ..
            } in self.runs(row)
            {
                let outcome = format!("{outcome:?}").to_ascii_lowercase();
                let score = score.map_or(String::new(), |score| format!(",{score}"));
                csv += &format!("{names},{seed},{outcome},{steps},{seconds:.7}{score}\n");
            }
        }
        csv
    }
}

/// Text that a spreadsheet would take for a formula gets an apostrophe.
pub fn csv_field(text: &str) -> String {
    let is_number = real(text).is_some();
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number;
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"', '\n', '\r', '\t']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
