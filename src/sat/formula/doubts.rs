//! Spellings that mean one thing here and another in some courses. `X'` is a name here, and "not X"
//! there. Each keeps its meaning, and gets a note that says how to write the other.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::engine::words::{counted, quoted};

/// `text` begins with an operator.
pub fn about_operator(text: &str, begins_line: bool) -> Option<(&'static str, &'static str)> {
    match text.as_bytes() {
        [b'+', ..] => Some(("+", "xor (one but not both). For or, write |")),
        [b'|', b'-', b' ', ..] => Some(("|-", "\"or not\". For \"so it follows\", write ->")),
        [b'-', b' ', ..] if begins_line => Some(("-", "not. For a bullet, write *")),
        _ => None,
    }
}

pub fn about_names(names: &[String]) -> Vec<String> {
    let known: BTreeSet<&str> = names.iter().map(String::as_str).collect();
    let note = |other_meaning: &dyn Fn(&str) -> Option<String>| {
        let mut doubtful = names.iter().filter_map(|name| Some((name, other_meaning(name)?)));
        let (name, advice) = doubtful.next()?;
        let others = match doubtful.count() {
            0 => String::new(),
            count => format!(", like {} of its kind", counted(count, "other")),
        };
        Some(format!("{} was read as one name{others}. For {advice}.", quoted(name)))
    };
    let negation = |name: &str| name.strip_suffix('\'').map(|it| format!("not {it}, write -{it}"));
    let disjunction = |name: &str| {
        let parts = name.split(['v', 'V']).collect_vec();
        let is_symbol = |part: &&str| {
            let mut characters = part.chars();
            characters.next().is_some_and(char::is_alphabetic)
                && !characters.any(char::is_alphabetic)
        };
        let is_one = parts.len() > 1
            && parts.iter().all_unique()
            && parts.iter().all(|part| is_symbol(part) || known.contains(part));
        is_one.then(|| format!("or, write {}", parts.join(" | ")))
    };
    let constant = |letter: &'static str, word: &'static str| {
        note(&|name| (name == letter).then(|| format!("the constant, write {word}")))
    };
    let notes =
        [note(&negation), note(&disjunction), constant("T", "true"), constant("F", "false")];
    notes.into_iter().flatten().collect()
}
