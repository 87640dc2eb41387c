//! The trail by decision level: each decision, with the values that it forced.

use super::encoding::Encoding;
use super::graph::name;
use super::literal::Literal;
use super::state::State;
use crate::engine::words::{counted, grouped};
use crate::engine::{Layer, Panel, TokenRow, Tone};

pub const TRAIL: Panel = Panel {
    name: "trail",
    title: "Trail",
    about: "Each decision will open a level here, followed by the values that it forces.",
};

/// Older levels share one row, and a long level keeps only its two ends.
const MOST_LEVELS: usize = 24;
const MOST_VALUES: usize = 150;

pub fn trail(encoding: &dyn Encoding, state: &State) -> Option<Layer> {
    let levels = levels(state);
    let (older, newer) = levels.split_at(levels.len().saturating_sub(MOST_LEVELS));
    let most_in_a_row = MOST_VALUES.checked_div(newer.len())?;
    let conflict = state.conflict().map_or(Vec::new(), |it| it.literals);
    let token = |&literal: &Literal| {
        let tone = match state.is_decided(literal.variable()) {
            _ if conflict.contains(&!literal) => Tone::Bad,
            true => Tone::Given,
            false if Some(literal) == state.newest() => Tone::Active,
            false => Tone::Plain,
        };
        (name(encoding, literal), tone)
    };
    let row = |level: &&[Literal]| {
        let hidden = level.len().saturating_sub(most_in_a_row);
        let mut tokens = vec![token(&level[0])];
        tokens.extend((hidden > 0).then(|| (format!("{} more", grouped(hidden)), Tone::Faint)));
        tokens.extend(level[1 + hidden..].iter().map(token));
        let head = format!("Level {}", state.level_of(level[0].variable()));
        TokenRow { head, tokens, ..TokenRow::default() }
    };
    let folded = (!older.is_empty()).then(|| {
        let values = counted(older.iter().map(|it| it.len()).sum::<usize>(), "value");
        let tokens = vec![(format!("{values} on {}", counted(older.len(), "level")), Tone::Faint)];
        TokenRow { head: "Earlier".into(), tokens, ..TokenRow::default() }
    });
    let key = [
        ("Decided", Tone::Given),
        ("Forced", Tone::Plain),
        ("Just forced", Tone::Active),
        ("Makes a clause false", Tone::Bad),
    ];
    Some(Layer::Rows {
        panel: TRAIL,
        title: "The values so far (the trail), by decision level".into(),
        rows: folded.into_iter().chain(newer.iter().map(row)).collect(),
        key: key.map(|(text, tone)| (text.into(), tone)).into(),
    })
}

/// The trail in one line: the latest decisions, and how many values each has forced.
pub fn decisions(encoding: &dyn Encoding, state: &State) -> TokenRow {
    const MOST: usize = 3;
    let levels = levels(state);
    let first = levels.len().saturating_sub(MOST);
    let mut tokens = Vec::from_iter((first > 0).then(|| ("…".into(), Tone::Faint)));
    for level in &levels[first..] {
        let number = state.level_of(level[0].variable());
        let forced = level.len() - usize::from(number > 0);
        if number > 0 {
            tokens.push((format!("{} @{number}", name(encoding, level[0])), Tone::Given));
        }
        tokens.extend((forced > 0).then(|| (format!("{} forced", grouped(forced)), Tone::Faint)));
    }
    TokenRow { head: "Trail".into(), tokens, ..TokenRow::default() }
}

fn levels<'a>(state: &'a State) -> Vec<&'a [Literal]> {
    let level = |literal: &Literal| state.level_of(literal.variable());
    state.trail().chunk_by(|a, b| level(a) == level(b)).collect()
}
