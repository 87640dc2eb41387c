//! Finds links in a text: in what the command printed, or as a message has passed them on.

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
    let mut phone_numbers = 0;
    let may_have_links = text.contains('?') || text.contains("%3F") || text.contains("%3f");
    for (number, line) in (1..).zip(text.lines().map(str::trim)).take_while(|_| may_have_links) {
        let printed = ["\"link\":", "Link: #"].into_iter().find_map(|mark| line.find(mark));
        let is_remark = is_comment(line) && start_in(line) != Some(1);
        if line.is_empty() || is_remark {
            continue;
        }
        let link = link_in(&line[printed.unwrap_or(0)..]);
        is_printed |= printed.is_some() && link.is_some();
        ends_in_link = link.is_some() && !line.contains(char::is_whitespace);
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

/// The fragment of the first link on a line: the longest that opens, or else the shortest.
pub fn link_in(line: &str) -> Option<String> {
    let rest = &line[start_in(line)?..];
    let end = MARKUP.iter().filter_map(|mark| rest.find(mark)).min().unwrap_or(rest.len());
    let mut word = rest[..end].split(char::is_whitespace).next()?.to_owned();
    // A redirecting service escapes the whole address, and puts its own keys after it.
    if word.trim_start_matches(is_in_name).starts_with('%') {
        word = percent_decode_str(word.split('&').next()?).decode_utf8_lossy().into();
    }
    let is_sound = |link: &str| open(link).problems.is_empty();
    if word == rest && !word.ends_with(|c| PUNCTUATION.contains(c)) || is_sound(&format!("#{rest}"))
    {
        return Some(format!("#{rest}"));
    }
    let mut link = format!("#{word}");
    for _ in 0..MOST_PUNCTUATION {
        if link.ends_with(|c| PUNCTUATION.contains(c)) && !is_closed(&link) && !is_sound(&link) {
            link.pop();
        }
    }
    Some(link)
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
    line.len() > 2 && !is_rule && 3 * words.map(str::len).sum::<usize>() < line.len()
}

/// Or a date.
fn is_phone_number(line: &str) -> bool {
    let groups = || line.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|&it| it > 0);
    let is_long = line.contains('+')
        || groups().count() > 1 && groups().any(|it| it > 2)
        || groups().all(|it| it == 2) && line.starts_with('0');
    is_long && (7..=15).contains(&groups().sum::<usize>()) && !line.contains([',', '['])
}
