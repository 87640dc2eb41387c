//! The result of a count or of one shard, as JSON and in words.

use serde::{Deserialize, Serialize};

use crate::cli::output::noted;
use crate::engine::Notes;
use crate::engine::tally::Tally;
use crate::engine::words::{counted, grouped, inert};
use crate::geometry::symmetry::Class;

#[derive(Serialize, Deserialize)]
pub struct Report {
    /// Until it is, the tally is only what has been found so far.
    pub complete: bool,
    #[serde(flatten)]
    pub tally: Tally,
    pub seconds: f64,
    /// Such as `3/8`. The whole count has none.
    pub shard: Option<String>,
    /// What is counted.
    pub link: String,
    /// Another release may cut the count into other shards.
    pub release: String,
    pub notes: Notes,
}

impl Report {
    pub fn in_words(&self, by_symmetry: bool) -> String {
        let Self { tally, seconds, .. } = self;
        let found = found_in_words(&tally.solutions, tally.classes);
        let scope = self.shard.as_ref().map_or(String::new(), |it| format!(" in shard {it}"));
        let mut text = match self.complete {
            true => format!("{found}{scope} ({seconds:.2} s)."),
            false => format!("Stopped before the end: at least {found}{scope} ({seconds:.2} s)."),
        };
        for class in Class::ALL.into_iter().filter(|_| by_symmetry) {
            if let Some(share) = tally.symmetries.as_ref().and_then(|it| it.get(class.name())) {
                let found = found_in_words(share.solutions, share.classes);
                text += &format!("\n  {} ({}): {found}", class.name(), class.in_words());
            }
        }
        noted(&self.notes, "") + &text
    }
}

pub fn found_in_words(solutions: impl ToString, classes: Option<u64>) -> String {
    let classes = classes.map(|classes| format!(", {} up to symmetry", grouped(classes)));
    counted(solutions, "solution") + &classes.unwrap_or_default()
}

/// The count that a file names, as the command's arguments.
pub fn in_quotes(link: &str, shard: &str) -> String {
    format!("'{}' --shard {}", inert(link, 300), inert(shard, 20))
}
