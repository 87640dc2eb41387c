//! Reads DIMACS CNF: `c` comments, a `p cnf VARIABLES CLAUSES` header, and clauses as signed
//! numbers, each ended by 0.

use super::cnf::Cnf;
use super::limits::{MOST_VARIABLES, too_many_variables};
use super::literal::Literal;
use crate::engine::text::is_comment;
use crate::engine::words::{counted, grouped, listed, quoted};
use crate::engine::{Error, Notes, Result, Titles};

const MOST_LINES_NAMED: usize = 5;

/// Whether a text has a header, or else holds nothing but comments and numbers.
pub fn is_dimacs(text: &str) -> bool {
    let is_numeric = |line: &str| words(line).all(|word| number(word).is_some());
    let mut body = body(text).map(|(_, line)| line).peekable();
    text.lines().any(is_header) || (body.peek().is_some() && body.all(is_numeric))
}

/// The clauses, and warnings.
pub fn read(text: &str) -> Result<(Cnf, Notes)> {
    let header_line = body(text).find(|(_, line)| is_header(line)).map_or(0, |(at, _)| at);
    let has_zeros = body(text).any(|(at, line)| at > header_line && words(line).any(|w| w == "0"));
    let mut reader = Reader::default();
    for (at, line) in body(text) {
        if is_header(line) {
            reader.header(at, line)?;
        } else if at < header_line && words(line).any(|word| number(word).is_none()) {
            reader.titles.add(at, line);
        } else if let Some(word) = words(line).next().filter(|word| is_xor_mark(word)) {
            let why =
                "starts an xor clause, and only plain clauses are read; a formula can have xor";
            return Err(location(at, line, word).error(format!("{} {why}", quoted(word))));
        } else {
            words(line).try_for_each(|word| reader.word(word, || location(at, line, word)))?;
            if !has_zeros {
                reader.end_clause();
            }
            reader.note_line_end(at);
        }
    }
    if !has_zeros && reader.cnf.len() > 0 {
        reader.notes.push("No 0 ends a clause, so each line was read as one clause.".into());
    }
    let projects = |line: &str| line.starts_with("c ind ") || line.starts_with("c p show ");
    if let Some((at, _)) = (1..).zip(text.lines()).find(|(_, line)| projects(line)) {
        reader
            .notes
            .push(format!("Line {at} picks variables to count, but a count takes them all."));
    }
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader {
    cnf: Cnf,
    clause: Vec<Literal>,
    /// Variables and clauses.
    announced: Option<(usize, u64)>,
    stray_zeros: usize,
    /// The first few lines that a clause runs on from.
    open_lines: Vec<usize>,
    last_open_line: Option<usize>,
    titles: Titles,
    notes: Notes,
}

impl Reader {
    fn header(&mut self, at: usize, line: &str) -> Result<()> {
        let parts: Vec<&str> = words(line).take(5).collect();
        let fault = |word: &str, message: String| Err(location(at, line, word).error(message));
        if self.announced.is_some() {
            return fault(parts[0], "a second header; a file holds one formula".into());
        }
        if !parts[1].eq_ignore_ascii_case("cnf") {
            return fault(parts[1], format!("only cnf is read, not {}", quoted(parts[1])));
        }
        let expected =
            || "the header must read \"p cnf VARIABLES CLAUSES\", with two counts".into();
        let [_, _, variables, clauses] = parts[..] else {
            return fault(parts[parts.len() - 1], expected());
        };
        match [variables, clauses].map(|word| number(word).and_then(|it| u64::try_from(it).ok())) {
            [Some(count), _] if count > MOST_VARIABLES as u64 => {
                let limit = too_many_variables();
                fault(variables, format!("the header announces {}, and {limit}", quoted(variables)))
            }
            [Some(variables), Some(clauses)] => {
                self.announced = Some((variables as usize, clauses));
                Ok(())
            }
            [None, _] => fault(variables, expected()),
            [_, None] => fault(clauses, expected()),
        }
    }

    #[inline]
    fn word(&mut self, word: &str, location: impl Fn() -> Location) -> Result<()> {
        let Some(number) = number(word).filter(|&number| number != 0 || !word.starts_with('-'))
        else {
            let message = format!("expected a literal, such as 3 or -3, not {}", quoted(word));
            return Err(location().error(message));
        };
        if number.unsigned_abs() > MOST_VARIABLES as u64 {
            let limit = too_many_variables();
            return Err(location().error(format!("{} is too large: {limit}", quoted(word))));
        }
        let variable = number.unsigned_abs() as usize;
        if variable == 0 {
            self.end_clause();
        } else {
            self.cnf.variables = self.cnf.variables.max(variable);
            self.clause.push(Literal::new(variable - 1, number > 0));
        }
        Ok(())
    }

    fn note_line_end(&mut self, at: usize) {
        let earlier = std::mem::replace(&mut self.last_open_line, self.clause.first().map(|_| at));
        self.open_lines.extend(earlier.filter(|_| self.open_lines.len() <= MOST_LINES_NAMED));
    }

    fn end_clause(&mut self) {
        let has_all = self.announced.is_some_and(|(_, clauses)| self.cnf.len() as u64 >= clauses);
        if self.clause.is_empty() && has_all {
            self.stray_zeros += 1;
        } else {
            self.cnf.add(&self.clause);
            self.clause.clear();
        }
    }

    fn finish(mut self) -> (Cnf, Notes) {
        self.notes.quote(&self.titles);
        if !self.clause.is_empty() {
            self.end_clause();
            self.notes.push("The last clause has no closing 0; is the file cut off?".into());
        }
        if self.stray_zeros > 0 {
            self.notes.push("A stray 0 after the announced clauses was read as no clause.".into());
        }
        let Some((variables, clauses)) = self.announced else {
            self.notes.push("There is no \"p cnf\" header; read as DIMACS all the same.".into());
            return (self.cnf, self.notes);
        };
        let mut disagree = |announced: String, found: String| {
            self.notes.push(format!("The header announces {announced}, but {found}."));
        };
        if clauses != self.cnf.len() as u64 {
            let mut found = format!("the body has {}", grouped(self.cnf.len()));
            if clauses > self.cnf.len() as u64 && !self.open_lines.is_empty() {
                let named =
                    self.open_lines.iter().take(MOST_LINES_NAMED).map(|at| format!("line {at}"));
                let more = self.open_lines.get(MOST_LINES_NAMED).map(|_| "later lines".into());
                let lines = listed(named.chain(more), "and");
                found += &format!(": no 0 ends {lines}, so a clause runs on into the next line");
            }
            disagree(counted(clauses, "clause"), found);
        }
        let highest = grouped(self.cnf.variables);
        if variables < self.cnf.variables {
            disagree(counted(variables, "variable"), format!("the body uses variable {highest}"));
        } else if variables > self.cnf.variables {
            disagree(counted(variables, "variable"), format!("the body uses none past {highest}"));
        }
        self.cnf.variables = self.cnf.variables.max(variables);
        (self.cnf, self.notes)
    }
}

/// The lines that count, with their numbers. SATLIB ends its files with `%` and a `0`.
fn body(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_remark = |line: &str| match line.trim_start().as_bytes().first() {
        Some(b'c' | b'C' | b'%') => true,
        Some(b'#' | b'/' | b'`' | b's') => is_comment(line),
        _ => words(line).next().is_none(),
    };
    let lines = (1..).zip(text.lines()).take_while(|(_, line)| line.trim() != "%");
    lines.filter(move |(_, line)| !is_remark(line))
}

fn is_header(line: &str) -> bool {
    let mut words = words(line);
    let kinds = ["cnf", "wcnf", "dnf", "sat", "edge", "inccnf"];
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("p"))
        && words.next().is_some_and(|word| kinds.iter().any(|kind| word.eq_ignore_ascii_case(kind)))
}

/// Some solvers take `x1 2 0`, or `x 1 2 0`, for "1 xor 2".
fn is_xor_mark(word: &str) -> bool {
    word.strip_prefix(['x', 'X']).is_some_and(|rest| rest.is_empty() || number(rest).is_some())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty())
}

/// One that is too long for its type comes out as the largest there is.
#[inline]
fn number(word: &str) -> Option<i64> {
    let unsigned = word.strip_prefix(['-', '−']);
    let digits = unsigned.or(word.strip_prefix('+')).unwrap_or(word);
    let size = digits.bytes().try_fold(0i64, |size, byte| {
        let digit = byte.is_ascii_digit().then(|| i64::from(byte - b'0'))?;
        Some(size.saturating_mul(10).saturating_add(digit))
    });
    size.filter(|_| !digits.is_empty()).map(|size| if unsigned.is_some() { -size } else { size })
}

struct Location(usize, usize);

impl Location {
    fn error(self, message: String) -> Error {
        Error::at(self.0, self.1, message)
    }
}

/// `word` must be a slice of `line`.
fn location(at: usize, line: &str, word: &str) -> Location {
    Location(at, line[..word.as_ptr().addr() - line.as_ptr().addr()].chars().count() + 1)
}
