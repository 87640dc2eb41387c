//! What a title, a comment or a table's heading says about the pairs that follow.

#[derive(Default)]
pub struct Statement {
    pub size: Option<usize>,
    pub origin: Option<u8>,
    pub columns_come_first: Option<bool>,
}

pub fn statement(text: &str) -> Statement {
    const LONGEST_HEADING: usize = 2000;
    let text = text[..text.floor_char_boundary(LONGEST_HEADING)]
        .to_ascii_lowercase()
        .replace(['=', ':'], " = ");
    let is_break = |c: char| !c.is_alphanumeric() && c != '×' && c != '=';
    let words: Vec<&str> = text.split(is_break).filter(|word| !word.is_empty()).collect();
    let square = |word: &&str| word.split_once(['x', '×']).filter(|(a, b)| a == b)?.0.parse().ok();
    let mut said = Statement { size: words.iter().find_map(square), ..Statement::default() };
    for start in 0..words.len() {
        match words[start..] {
            ["n" | "size" | "side", "=", size, ..] => said.size = size.parse().ok().or(said.size),
            ["0" | "zero", "indexed" | "based", ..] | ["from", "0", ..] => said.origin = Some(0),
            ["1" | "one", "indexed" | "based", ..] | ["from", "1", ..] => said.origin = Some(1),
            _ => {}
        }
    }
    match words[..] {
        ["col" | "column", "row"] => said.columns_come_first = Some(true),
        ["row", "col" | "column"] => said.columns_come_first = Some(false),
        _ => {}
    }
    said
}
