//! Tells prose from data, for every puzzle alike. A block is the rows of data between two lines of
//! prose, or one list of lists.

use super::line::{Kind, Line, is_name, is_number};
use super::lists::{CLOSING, Lists, OPENING, Row, is_break};
use super::margins::drop_size_lines;
use super::statement::Statement;
use super::table::{Pick, lines};
use crate::engine::{Hints, Reading, Result, Titles, check_entry_count};

/// To save memory, a block of more characters ends with its next square. No list is so long.
const LONG_BLOCK: usize = 250_000;

/// What a puzzle's data is made of, beside numbers.
#[derive(Clone, Copy)]
pub struct Dialect {
    pub pick: Pick,
    pub keywords: &'static [&'static str],
    pub is_word: fn(&str) -> bool,
    /// Whether data without brackets is meant after this label, as in `Solution: 2 4 1 3`.
    pub takes_label: fn(&str, &Line) -> bool,
}

/// Positions, or what is wrong with each.
pub type Found<T> = Vec<Result<T>>;

pub struct Block<'a> {
    /// None, where a heading announces a board with nothing on it.
    pub rows: Vec<Row<'a>>,
    pub stated: Statement,
}

impl Dialect {
    pub const NUMBERS: Self = Self {
        pick: |_| None,
        keywords: &[],
        is_word: |word| !word.contains(|c: char| c.is_alphabetic() || c == '#'),
        takes_label: |label, _| label.to_lowercase().starts_with("row"),
    };

    /// All that the text holds. `of_line` sees each line first, for the forms that are a puzzle's own.
    pub fn scan<'a, T, P>(
        self,
        text: &'a str,
        hints: Hints,
        reading: &mut Reading<P>,
        mut of_line: impl FnMut(&Line<'a>, &mut Reading<P>) -> Option<Found<T>>,
        of_block: impl Fn(Block<'a>, &mut Reading<P>) -> Found<T>,
    ) -> Result<Found<T>> {
        let lists = Lists::with_keywords(self.keywords);
        let (mut blocks, mut found) = (Blocks { lists, ..Blocks::default() }, Vec::new());
        for line in lines(text, self.pick).map(Some).chain([None]) {
            let failed = |taken: Result<()>| taken.err().map(|fault| vec![Err(fault)]);
            let own = match line {
                Some(Ok(line)) => of_line(&line, reading)
                    .or_else(|| failed(blocks.take(line, self, &mut reading.titles))),
                Some(Err(fault)) => failed(Err(fault)),
                None => failed(blocks.finish()),
            };
            if own.is_some() {
                blocks.announced = None;
                blocks.close();
            }
            let known = found.len();
            for mut block in blocks.done.drain(..) {
                drop_size_lines(&mut block.rows, &mut reading.titles);
                zip_columns(&mut block.rows, self.pick);
                found.extend(of_block(block, reading));
            }
            found.extend(own.into_iter().flatten());
            check_entry_count(found.len())?;
            if !hints.keeps_faults && found[known..].iter().any(Result::is_err) {
                break;
            }
        }
        Ok(found)
    }

    fn is_keyword(self, word: &str) -> bool {
        self.keywords.iter().any(|it| word.eq_ignore_ascii_case(it))
    }

    fn is_all_words(self, line: &Line) -> bool {
        line.words().all(|word| (self.is_word)(word) || self.is_keyword(word))
    }

    /// A row with a spoiled cell is data too, so that it gets an error.
    fn is_data(self, line: &Line) -> bool {
        let (text, first) = (line.span.text, line.words().next().unwrap_or(""));
        let is_known = |it: &str| (self.is_word)(it) || is_number(it);
        let is_mostly_known = || {
            let symbols = || text.matches(|c| !is_break(c));
            2 * symbols().filter(|it| is_known(it)).count() > symbols().count()
        };
        let is_foreign = first.starts_with(char::is_alphabetic)
            && !is_known(&first[..first.ceil_char_boundary(1)]);
        line.kind == Kind::Record
            || !line.is_caption()
                && (self.is_all_words(line)
                    || line.is_numeric()
                    || self.is_keyword(first) && text.contains(OPENING)
                    || is_foreign && (self.is_word)(first) && line.labelled().is_none()
                    || !line.is_prose()
                        && !text.contains('=')
                        && (!is_foreign || is_name(first))
                        && is_mostly_known())
    }

    /// The label and the data, unless the line is prose.
    pub fn data_in<'a>(self, line: &Line<'a>, is_in_list: bool) -> Option<(&'a str, Line<'a>)> {
        let is_meant = |(label, rest): &(&str, Line)| {
            !line.words().next().is_some_and(|it| self.is_keyword(it))
                && (rest.opens_list() || (self.takes_label)(label, rest) && self.is_data(rest))
        };
        let text = line.span.text;
        line.labelled().filter(is_meant).or_else(|| {
            let is_data = match is_in_list {
                true => text.contains(OPENING) || text.contains(CLOSING) || self.is_data(line),
                false => !text.trim_start().starts_with(CLOSING) && self.is_data(line),
            };
            is_data.then(|| ("", line.clone()))
        })
    }
}

/// `x = [0, 4]` above `y = [1, 3]` is a table on its side, with the records (0, 1) and (4, 3).
fn zip_columns(rows: &mut Vec<Row>, pick: Pick) {
    let name = |row: &Row| {
        row.label.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's').to_lowercase()
    };
    fn records<'a>(two: &[Row<'a>], order: &[usize]) -> Option<Vec<Row<'a>>> {
        let &[first, second] = order else { return None };
        let record =
            |(&a, &b)| Row { words: vec![a, b], label: "", is_record: true, ..two[0].clone() };
        let pairs = two[first].words.iter().zip(&two[second].words);
        (two[0].words.len() == two[1].words.len()).then(|| pairs.map(record).collect())
    }
    let zipped = rows.chunks(2).map(|two| {
        let names = [name(&two[0]), name(two.get(1)?)];
        records(two, &pick(&names).or((names == ["x", "y"]).then(|| vec![0, 1]))?)
    });
    if let Some(zipped) = zipped.collect::<Option<Vec<_>>>() {
        *rows = zipped.concat();
    }
}

#[derive(Default)]
struct Blocks<'a> {
    lists: Lists<'a>,
    rows: Vec<Row<'a>>,
    done: Vec<Block<'a>>,
    stated: Statement,
    /// The kind of line that has announced a board, until something follows it.
    announced: Option<Kind>,
    length: usize,
    /// The rows that the square which is being drawn still lacks.
    lacking: usize,
}

impl<'a> Blocks<'a> {
    fn take(&mut self, mut line: Line<'a>, dialect: Dialect, titles: &mut Titles) -> Result<()> {
        let text = line.span.text;
        // `# Q # .` is a row, and `# --` a comment.
        let is_wide = text.len() > 2 && (!text.contains(' ') || line.words().nth(2).is_some());
        if line.kind == Kind::Comment
            && text.trim_start().starts_with('#')
            && is_wide
            && !text.contains("# --")
            && dialect.is_all_words(&line)
        {
            line.kind = Kind::Plain;
        }
        if line.is_rule() {
            let words = line.span.words(is_break).take(LONG_BLOCK).collect();
            self.push(Row { words, is_rule: true, ..Row::default() }, &line);
            return Ok(());
        }
        let may_be_data =
            matches!(line.kind, Kind::Plain | Kind::Record) && !Statement::is_all_of(text);
        let Some((label, data)) =
            may_be_data.then(|| dialect.data_in(&line, self.lists.is_open())).flatten()
        else {
            self.take_text(&line, titles);
            return Ok(());
        };
        let data = if dialect.is_all_words(&data) { data } else { data.without_remark() };
        let rows = self.lists.rows(&data)?;
        if !label.is_empty() {
            // `A: (1,2) (2,4)` is a list of its own, but `P1 = (1,2)` a part of one.
            if rows.len() > 1 && rows[0].depth == 1 {
                self.close();
            }
            self.hear(label, line.kind);
        }
        rows.into_iter().for_each(|row| self.push(Row { label, ..row }, &line));
        Ok(())
    }

    fn take_text(&mut self, line: &Line, titles: &mut Titles) {
        let text = line.span.text;
        if matches!(line.kind, Kind::Plain | Kind::Heading) {
            self.close();
        }
        self.hear(text, line.kind);
        let is_prose = line.kind == Kind::Plain && text.contains(char::is_alphanumeric);
        if line.kind == Kind::Total || is_prose && !Statement::is_all_of(text) {
            line.skip(titles);
        }
    }

    /// Takes in what a text says of the pairs that follow. A size begins another board.
    fn hear(&mut self, text: &str, kind: Kind) {
        let said = Statement::of(text);
        if said.size.is_some() {
            self.close();
            if said.origin.is_some() && self.announced.replace(kind) == Some(kind) {
                self.done.push(Block { rows: Vec::new(), stated: self.stated });
            }
        }
        self.stated = said.or(self.stated);
    }

    fn push(&mut self, row: Row<'a>, line: &Line<'a>) {
        let width: usize = row.words.iter().map(|word| word.text.chars().count().max(1)).sum();
        self.length += width + 4;
        if !row.is_rule {
            self.lacking = if self.lacking == 0 { width } else { self.lacking }.saturating_sub(1);
        }
        let is_full = self.length > if self.lacking == 0 { LONG_BLOCK } else { 16 * LONG_BLOCK };
        let ends = row.ends_list || is_full;
        if !row.words.is_empty() {
            self.rows.push(Row { line: line.span, follows_blank: line.follows_blank, ..row });
        }
        if ends {
            self.close();
        }
    }

    fn close(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        (self.length, self.lacking) = (0, 0);
        if rows.iter().any(|row| !row.is_rule && !row.is_blank()) {
            self.done.push(Block { rows, stated: self.stated });
            (self.stated.size, self.announced) = (None, None);
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.lists.finish().inspect_err(|_| self.rows.clear())?;
        self.close();
        self.done.extend(self.announced.map(|_| Block { rows: Vec::new(), stated: self.stated }));
        Ok(())
    }
}
