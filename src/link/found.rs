//! Finds links in a text: in what the command printed, or as a message has passed them on.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::open;
use crate::engine::Titles;
use crate::engine::text::is_comment;
use crate::puzzles;

/// What may follow a link in a sentence. A link may also end in some of these itself.
const PUNCTUATION: &str = ".,;:!?)]>'’”“»。*_`\\";
const MOST_PUNCTUATION: usize = 4;
/// What ends a link in HTML and Markdown.
const MARKUP: [&str; 7] = ["\"", "</", "[/", "<br", "](", "&gt;", "&quot;"];

/// The fragments of the links that a text stands for, and what else it holds. A text
/// that has a position of its own only mentions a link, unless that stands alone at its end.
pub fn found_in(text: &str) -> (Vec<String>, Titles) {
    let (mut links, mut titles) = (Vec::new(), Titles::default());
    let (mut is_printed, mut has_data, mut ends_in_link) = (false, false, false);
    let (mut phone_numbers, mut is_signature) = (0, false);
    let may_have_links = text.contains('?') || text.contains("%3F") || text.contains("%3f");
    for (number, line) in unwrapped_lines(if may_have_links { text } else { "" }) {
        let line = line.as_ref();
        is_signature |= line == "--";
        let printed = ["\"link\":", "Link: #"].into_iter().find_map(|mark| line.find(mark));
        let is_remark = is_comment(line) && start_in(line) != Some(1);
        if line.is_empty() || is_remark {
            continue;
        }
        let link = link_in(&line[printed.unwrap_or(0)..]);
        is_printed |= printed.is_some() && link.is_some();
        ends_in_link = link.is_some() && !line.contains(char::is_whitespace) && !is_signature;
        if link.is_none() {
            titles.add(number, line);
            phone_numbers += usize::from(is_data(line) && is_phone_number(line));
            // A sudoku has more such lines than a signature.
            has_data |= is_data(line) && (!is_phone_number(line) || phone_numbers > 3);
        }
        links.extend(link);
        if printed.is_none() {
            let words = line.split_whitespace().filter(|word| start_in(word).is_some());
            links.extend(words.skip(1).filter_map(link_in));
        }
    }
    links.dedup();
    if links.is_empty() || (has_data && !is_printed && !ends_in_link) {
        return Default::default();
    }
    (links, if is_printed { Titles::default() } else { titles })
}

/// The numbered lines, with a link that a mail program has broken over several as one.
fn unwrapped_lines(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    const MOST_PIECES: usize = 100;
    let mut lines = (1..).zip(text.lines().map(str::trim));
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let is_piece = |it: &&str| {
            !it.is_empty() && !it.contains(char::is_whitespace) && start_in(it).is_none()
        };
        let is_whole = |line: &str| link_in(line).is_some_and(|link| is_sound(&link));
        let last_word = line.split_whitespace().next_back().filter(|it| start_in(it).is_some());
        let following = lines.clone().map(|it| it.1).take_while(|_| last_word.is_some());
        let pieces: Vec<&str> = following.take_while(is_piece).take(MOST_PIECES).collect();
        let goes_on = pieces.first().is_some_and(|next| {
            next.contains('=') || line.ends_with(['&', '=']) || !is_whole(line)
        });
        // A name may follow the last piece.
        let counts = (1..=pieces.len()).rev().take(if goes_on { 2 } else { 0 });
        let mut joined = counts.map(|count| (count, line.to_owned() + &pieces[..count].concat()));
        let Some((count, whole)) = joined.find(|(_, it)| is_whole(it)) else {
            return Some((number, line.into()));
        };
        lines.nth(count - 1);
        Some((number, whole.into()))
    })
}

/// The fragment of the first link on a line: the longest that opens, or else the shortest.
pub fn link_in(line: &str) -> Option<String> {
    let rest = &line[start_in(line)?..];
    let end = MARKUP.iter().filter_map(|mark| rest.find(mark)).min().unwrap_or(rest.len());
    let mut word = rest[..end].split(char::is_whitespace).next()?.to_owned();
    // A redirecting service escapes the whole address, and puts its own keys after it.
    if word.trim_start_matches(is_in_name).starts_with('%') {
        word = percent_decode_str(word.split('&').next()?).decode_utf8_lossy().into();
    }
    let is_bare =
        word == rest && !word.ends_with(|c| PUNCTUATION.contains(c)) && !word.contains('\\');
    if is_bare || is_sound(&format!("#{rest}")) {
        return Some(format!("#{rest}"));
    }
    let mut link = format!("#{word}");
    for _ in 0..MOST_PUNCTUATION {
        if link.ends_with(|c| PUNCTUATION.contains(c)) && !is_closed(&link) && !is_sound(&link) {
            link.pop();
        }
    }
    // JSON and Markdown escape some characters, and a chat puts its label after a bar.
    let plain = || link.split('|').next().unwrap_or("").replace("\\u0026", "&").replace('\\', "");
    let may_be_plain = line.contains(['<', '\\']) && !link.starts_with("#sat") && !is_sound(&link);
    Some(may_be_plain.then(plain).filter(|it| is_sound(it)).unwrap_or(link))
}

fn is_sound(link: &str) -> bool {
    open(link).problems.is_empty()
}

/// Where the name of a puzzle stands between `#` and `?`, either of which may be escaped.
fn start_in(line: &str) -> Option<usize> {
    let ends = |mark: &'static str| line.match_indices(mark).map(move |(at, _)| at + mark.len());
    ends("#").chain(ends("%23")).find(|&start| {
        let after = line[start..].trim_start_matches(is_in_name);
        let name = &line[start..line.len() - after.len()];
        ["?", "%3F", "%3f"].iter().any(|mark| after.starts_with(mark))
            && puzzles::ALL.iter().any(|puzzle| puzzle.info.name == name)
    })
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_lowercase() || character == '-'
}

/// Whether it ends in a bracket of its own.
fn is_closed(link: &str) -> bool {
    link.ends_with(')') && link.matches(')').count() <= link.matches('(').count()
}

/// Unlike a greeting, it has hardly any words.
fn is_data(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let is_rule = line.chars().all(|c| "-_=* ".contains(c));
    // A chat's export begins each message with its date and time.
    let has_time = line.contains('/') && line.matches(':').count() > 1 && !line.contains('(');
    line.len() > 2 && !is_rule && !has_time && 3 * words.map(str::len).sum::<usize>() < line.len()
}

/// Or a date.
fn is_phone_number(line: &str) -> bool {
    let groups = || line.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|&it| it > 0);
    let is_long = line.contains('+')
        || groups().count() > 1 && groups().any(|it| it > 2)
        || groups().all(|it| it == 2) && line.starts_with('0');
    is_long && (7..=15).contains(&groups().sum::<usize>()) && !line.contains([',', '['])
}
