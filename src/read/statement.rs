//! What a title, a comment or a table's heading says about the pairs that follow.

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Statement {
    pub size: Option<usize>,
    pub origin: Option<u8>,
    pub columns_come_first: Option<bool>,
}

impl Statement {
    pub fn of(text: &str) -> Self {
        Self::and_whether_all(text).0
    }

    /// Whether the text says something, and nothing else.
    pub fn is_all_of(text: &str) -> bool {
        text.contains(|c: char| c.is_alphabetic() || c == '×') && Self::and_whether_all(text).1
    }

    fn and_whether_all(text: &str) -> (Self, bool) {
        const LONGEST_HEADING: usize = 2000;
        const KNOWN: &str =
            "letting be n size side = zero one indexed based from row col column and";
        let text = text[..text.floor_char_boundary(LONGEST_HEADING)].to_ascii_lowercase();
        let text = text.replace(['=', ':'], " = ");
        let is_break = |c: char| !c.is_alphanumeric() && c != '×' && c != '=';
        let words: Vec<&str> = text.split(is_break).filter(|word| !word.is_empty()).collect();
        let square =
            |word: &&str| word.split_once(['x', '×']).filter(|(a, b)| a == b)?.0.parse().ok();
        let mut said = Self { size: words.iter().find_map(square), ..Self::default() };
        for start in 0..words.len() {
            match words[start..] {
                ["n" | "size" | "side", "=" | "be", size, ..] => {
                    said.size = size.parse().ok().or(said.size)
                }
                // Pegboard's own heading is `row (1-10),column (1-10)`.
                ["row", "1", size, "column", ..] => {
                    (said.size, said.origin) = (size.parse().ok(), Some(1))
                }
                // `init` is CSPLib's name for the queens.
                ["0" | "zero", "indexed" | "based", ..] | ["from", "0", ..] | ["init"] => {
                    said.origin = Some(0)
                }
                ["1" | "one", "indexed" | "based", ..] | ["from", "1", ..] => said.origin = Some(1),
                _ => {}
            }
        }
        match words[..] {
            ["col" | "column" | "columns", "row" | "rows"] => said.columns_come_first = Some(true),
            ["row" | "rows", "col" | "column" | "columns"] => said.columns_come_first = Some(false),
            _ => {}
        }
        let is_known = |word: &&str| {
            word.starts_with(|c: char| c.is_ascii_digit()) || KNOWN.split(' ').any(|it| it == *word)
        };
        (said, said != Self::default() && words.iter().all(is_known))
    }

    pub fn or(self, earlier: Self) -> Self {
        Self {
            size: self.size.or(earlier.size),
            origin: self.origin.or(earlier.origin),
            columns_come_first: self.columns_come_first.or(earlier.columns_come_first),
        }
    }
}
