//! Numbers, lists and quotations as they read in a sentence.

use super::error::{Error, Result};

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 point`, `2 points`: for nouns whose plural adds an s.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = grouped(count);
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a, b and c`, with `conjunction` before the last.
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, rest)) => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// With a capital, where the first letter is an ASCII one.
pub fn capitalised(sentence: &str) -> String {
    let mut text = sentence.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A user's text in quotes, made [`inert`].
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", inert(text, 40))
}

/// A user's text cut short, and with nothing that could steer a terminal.
pub fn inert(text: &str, longest: usize) -> String {
    let shown = text.chars().take(longest).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(text.chars().nth(longest).map(|_| '…')).collect()
}

/// The item called `name`, or an error that offers the likeliest name, or else all of them.
pub fn pick<T>(
    kind: &str,
    name: &str,
    items: impl IntoIterator<Item = T>,
    name_of: impl Fn(&T) -> &str,
) -> Result<T> {
    let mut names = Vec::new();
    for item in items {
        if name_of(&item) == name {
            return Ok(item);
        }
        names.push(name_of(&item).to_owned());
    }
    Err(unknown(kind, name, &names))
}

pub fn unknown(kind: &str, name: &str, known: &[impl AsRef<str>]) -> Error {
    let typed: String = name.chars().take(40).map(|letter| letter.to_ascii_lowercase()).collect();
    let names = known.iter().map(AsRef::as_ref);
    let nearest = names.clone().map(|known| (strsim::osa_distance(&typed, known), known)).min();
    let hint = match nearest {
        Some((distance, nearest)) if distance <= 2 && 2 * distance <= typed.len() => {
            format!("did you mean \"{nearest}\"?")
        }
        Some(_) => format!("choose from {}", listed(names, "or")),
        None => "there is none to choose from".into(),
    };
    Error::new(format!("unknown {kind} {}; {hint}", quoted(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_lists_read_as_prose() {
        assert_eq!([grouped(0), grouped(999), grouped(1_234_567)], ["0", "999", "1,234,567"]);
        assert_eq!([counted(1, "pin"), counted(1000, "pin")], ["1 pin", "1,000 pins"]);
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
    }

    #[test]
    fn quotations_are_short_and_inert() {
        assert_eq!(quoted("\x1b[2J"), "\"\u{fffd}[2J\"");
        assert_eq!(quoted(&"x".repeat(1000)).chars().count(), 43);
    }

    #[test]
    fn a_near_miss_gets_a_suggestion_and_a_far_one_the_list() {
        let message = |name| unknown("solver", name, &["search", "network"]).to_string();
        assert!(message("serach").ends_with("did you mean \"search\"?"));
        assert!(message("magic").ends_with("choose from search or network"));
    }
}
