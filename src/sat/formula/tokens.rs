//! Cuts a formula's text into names, operators and brackets.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::ops::Deref;
use std::sync::LazyLock;

use super::Operator::{self, And, Equivalent, Implies, Or, Xor};
use super::cursor::Cursor;
use super::quantifier::{EXISTS, FOR_ALL};
use crate::engine::text::is_comment;
use crate::engine::words::quoted;
use crate::engine::{Error, Result, Titles};
use crate::sat::limits::LONGEST_NAME;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Name,
    Number,
    Constant(bool),
    /// With the operator that joins its cases.
    Quantifier(Operator),
    Not,
    Binary(Operator),
    /// The negation of an operator: nand or nor.
    Negated(Operator),
    /// With the bracket that closes it.
    Open(&'static str),
    Close,
    Semicolon,
    /// What only shapes the text, such as `$`, `\left` or a full stop.
    Typesetting,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    pub column: usize,
    /// The rest of its line.
    rest: &'a str,
    pub start: Cursor<'a>,
}

impl<'a> Token<'a> {
    /// `p_{1,2}` is the name `p_1_2`.
    pub fn name(&self) -> Cow<'a, str> {
        match self.text.strip_suffix('}') {
            Some(text) => text.replace(['{', ' '], "").replace(',', "_").into(),
            None => self.text.into(),
        }
    }

    /// The operator that a name stands for, where only an operator fits.
    pub fn as_operator(&self) -> Option<Self> {
        word_operator(self.text).map(|kind| Self { kind, ..*self })
    }

    /// The quantifier that a word stands for where a name follows it, as in `forall i`.
    pub fn as_quantifier(&self) -> Option<Self> {
        let kind = word_quantifier(self.text)?;
        let mut after = Cursor { rest: self.rest, ..self.start };
        let name = after.take_word()?;
        let is_operator = word_operator(name).is_some() || front(name).ok()?.0 != Kind::Name;
        // An index may be called v, and then its range tells it from "or".
        let has_range = || self.rest[..self.rest.floor_char_boundary(200)].contains("..");
        (!is_operator || has_range()).then_some(Self { kind, ..*self })
    }

    /// `if` opens a bracket that `then` closes, where an operand and `then` follow it.
    pub fn as_condition(&self) -> Option<Self> {
        const LONGEST_CONDITION: usize = 4000;
        let near = &self.rest[..self.rest.floor_char_boundary(LONGEST_CONDITION)];
        let has_then = || near.split(|c| !is_in_name(c)).any(|it| it.eq_ignore_ascii_case("then"));
        (self.text.eq_ignore_ascii_case("if") && self.precedes_operand() && has_then())
            .then_some(Self { kind: Kind::Open("then"), ..*self })
    }

    /// Whether an operand follows on the same line.
    pub fn precedes_operand(&self) -> bool {
        let rest = self.rest.trim_start();
        let next = Some(rest).filter(|it| !it.is_empty()).and_then(|it| front(it).ok());
        // In `nor nand b`, the second word is the operator.
        next.is_some_and(|(kind, length)| match kind {
            Kind::Name => word_operator(&rest[..length]).is_none(),
            _ => {
                matches!(kind, Kind::Constant(_) | Kind::Not | Kind::Open(_) | Kind::Quantifier(_))
            }
        })
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::at(self.line, self.column, message)
    }
}

/// Parted by spaces. A spelling that begins with another comes before it. Words are matched whole,
/// in any case, and so are LaTeX's commands.
const SPELLINGS: &[(Kind, &str)] = &[
    (Kind::Open(")"), "("),
    (Kind::Open("]"), "["),
    (Kind::Open("}"), "{"),
    (Kind::Open(r"\}"), r"\{"),
    (Kind::Close, r") ] } \}"),
    (Kind::Binary(And), r"&& & ∧ /\ · • and \land \wedge \cdot \&"),
    (Kind::Binary(Or), r"|| | ∨ \/ v or \lor \vee"),
    (Kind::Binary(Xor), r"+ ⊕ ⊻ xor \oplus \veebar"),
    (
        Kind::Binary(Implies),
        r"-> --> => ==> → ⇒ ⟶ ⟹ ⊃ −> –> \to \rightarrow \longrightarrow \implies \supset",
    ),
    (
        Kind::Binary(Equivalent),
        r"<-> <--> <=> <==> ↔ ⇔ ⟷ ⟺ ≡ \leftrightarrow \longleftrightarrow \iff \equiv",
    ),
    (Kind::Negated(And), r"↑ ⊼ \uparrow \barwedge"),
    (Kind::Negated(Or), r"↓ ⊽ \downarrow"),
    (Kind::Not, r"- ~ ! ¬ − – ∼ not \neg \lnot \sim \overline \bar"),
    (Kind::Constant(true), r"⊤ true \top"),
    (Kind::Constant(false), r"⊥ false \bot"),
    (Kind::Quantifier(And), FOR_ALL),
    (Kind::Quantifier(Or), EXISTS),
    (Kind::Semicolon, ";"),
    (
        Kind::Typesetting,
        r"$ ` \( \) \[ \] \\ \, \; \: \! \quad \qquad \left \right \big \bigl \bigr",
    ),
    (Kind::Typesetting, r"\text \textit \mathit \mathrm \mathsf \mathbf"),
];

/// These words are names too, so they are operators only where a name could not stand.
fn word_operator(word: &str) -> Option<Kind> {
    let operators = [
        ("implies", Kind::Binary(Implies)),
        ("iff", Kind::Binary(Equivalent)),
        ("nand", Kind::Negated(And)),
        ("nor", Kind::Negated(Or)),
        ("xnor", Kind::Negated(Xor)),
    ];
    operators.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, kind)| kind)
}

fn word_quantifier(word: &str) -> Option<Kind> {
    let is = |keyword: &str| word.eq_ignore_ascii_case(keyword);
    (is("forall") || is("exists")).then(|| Kind::Quantifier(if is("forall") { And } else { Or }))
}

fn spellings() -> &'static [(Kind, &'static str)] {
    static ALL: LazyLock<Vec<(Kind, &str)>> = LazyLock::new(|| {
        SPELLINGS.iter().flat_map(|&(kind, all)| all.split(' ').map(move |it| (kind, it))).collect()
    });
    &ALL
}

/// Gives the titles above the first token, which it passes over. `take` may read on by itself.
pub fn each_token<'a>(
    text: &'a str,
    mut take: impl FnMut(Token<'a>, &mut Cursor<'a>) -> Result<()>,
) -> Result<Titles> {
    let (mut titles, mut has_begun) = (Titles::default(), false);
    let other_words = LazyCell::new(|| words_outside_prose(text));
    let is_listed = LazyCell::new(|| text.lines().any(|it| label_length(it) > 0 && !is_prose(it)));
    let (mut cursor, mut depth) = (Cursor { rest: text, line: 1, column: 1 }, 0);
    while let Some(line) = cursor.rest.split_inclusive('\n').next() {
        let after_line = cursor.rest.len() - line.len();
        let label = Some(label_length(line)).filter(|&it| it > 0 && depth == 0 && *is_listed);
        let line = &line[cursor.advance(label.unwrap_or(0)).len()..];
        let whole = line.trim_end_matches(['\r', '\n']);
        if !has_begun && is_prose(whole) && !is_formula_in_words(whole, &other_words) {
            titles.add(cursor.line, whole);
            cursor.advance(line.len());
        }
        while cursor.rest.len() > after_line {
            let start @ Cursor { line, column, .. } = cursor;
            let rest = &start.rest[..start.rest.len() - after_line];
            let first = rest.chars().next().expect("the line goes on");
            if first.is_whitespace() {
                cursor.advance(first.len_utf8());
            } else if matches!(first, '#' | '/' | '`')
                && is_comment(rest.trim_end_matches(['\r', '\n']))
            {
                cursor.advance(rest.len());
            } else {
                let (kind, length) = front(rest).map_err(|it| start.error(it))?;
                let (text, rest) = (cursor.advance(length), &rest[length..]);
                depth += i32::from(matches!(kind, Kind::Open(_))) - i32::from(kind == Kind::Close);
                if kind != Kind::Typesetting {
                    take(Token { kind, text, line, column, rest, start }, &mut cursor)?;
                    has_begun = true;
                }
            }
        }
    }
    Ok(titles)
}

/// The bytes up to the end of a line's label as an item of a list: `1.`, `(2)`, `c)`, `P4:` or `*`.
fn label_length(line: &str) -> usize {
    let Some((word, _)) = line.trim_start().split_once([' ', '\t']) else { return 0 };
    let digits = word.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '(');
    let mark = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = mark != digits && word.len() - digits.len() < 2;
    let is_label = matches!(word, "*" | "•")
        || matches!(word.as_bytes(), [b'a'..=b'z', b')'])
        || is_numbered
            && matches!(mark, "." | ")" | ":")
            && (mark == ":" || !word.starts_with(char::is_alphabetic));
    if is_label { line.len() - line.trim_start().len() + word.len() } else { 0 }
}

/// Plain words with no symbol between them, such as `Exercise 3 (hard): who comes?`.
fn is_prose(line: &str) -> bool {
    let may_bracket = line.split_once(" (").is_some_and(|(head, _)| {
        head.rsplit_once(' ').is_some_and(|(_, last)| last.parse::<f32>().is_ok_and(f32::is_finite))
    });
    let marks = if may_bracket { ",.:?\"()" } else { ",.:?\"" };
    let words = line.split(|c: char| c.is_whitespace() || marks.contains(c));
    let words = words.filter(|word| !word.is_empty());
    let is_plain = |word: &str| {
        word.starts_with(char::is_alphanumeric)
            && word.chars().all(|c| c.is_alphanumeric() || "'’".contains(c))
            && !spellings().iter().any(|(_, it)| word.eq_ignore_ascii_case(it))
    };
    let has_range = line.contains("..") && words.clone().next().and_then(word_quantifier).is_some();
    line.trim_start().starts_with(char::is_alphabetic)
        && !has_range
        && (words.clone().nth(1).is_some() || line.trim_end().ends_with(':'))
        && words.clone().all(is_plain)
}

/// Whether prose has words of logic, and no two names in a row, as `rain implies wet` and `a unless b`
/// have. So has `The NAND gate`, which shows itself as a title: it starts as a sentence does, and
/// shares no name with the formulas below it.
fn is_formula_in_words<'a>(
    line: &str,
    other_words: &impl Deref<Target = BTreeSet<&'a str>>,
) -> bool {
    const UNREAD: &str = "if then else only unless when whenever equals equiv eqv nxor imp";
    let is_logic = |word: &str| {
        word_operator(word).is_some() || UNREAD.split(' ').any(|it| word.eq_ignore_ascii_case(it))
    };
    let words =
        || line.split(|c: char| c.is_whitespace() || ",.".contains(c)).filter(|it| !it.is_empty());
    let mut letters = line.trim_start().chars();
    let starts_as_a_sentence = letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase);
    let is_apart =
        || !other_words.is_empty() && !words().any(|it| !is_logic(it) && other_words.contains(it));
    !line.contains(|c| ":?\"’".contains(c))
        && words().zip(words().skip(1)).all(|(word, next)| is_logic(word) || is_logic(next))
        && !(starts_as_a_sentence && is_apart())
}

fn words_outside_prose(text: &str) -> BTreeSet<&str> {
    let lines = text.lines().filter(|line| !is_prose(line) && !is_comment(line));
    lines.flat_map(|line| line.split(|c| !is_in_name(c))).filter(|word| !word.is_empty()).collect()
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_'".contains(character)
}

/// The kind of the token at the front of `text`, and its length in bytes.
fn front(text: &str) -> std::result::Result<(Kind, usize), String> {
    let length_of = |text: &str| text.find(|c| !is_in_name(c)).unwrap_or(text.len());
    let word = match text.strip_prefix('\\') {
        Some(command) if command.starts_with(char::is_alphabetic) => {
            &text[..1 + command.find(|c: char| !c.is_alphabetic()).unwrap_or(command.len())]
        }
        _ => &text[..length_of(text)],
    };
    let known = spellings().iter().find(|(_, spelling)| match word {
        "" => text.starts_with(spelling),
        _ => word.eq_ignore_ascii_case(spelling),
    });
    let subscript = text[word.len()..].strip_prefix('{').filter(|_| word.ends_with('_'));
    let subscript = subscript.and_then(|it| it.split_once('}')).map(|(inside, _)| inside);
    let subscript = subscript.filter(|it| it.chars().all(|c| is_in_name(c) || ", ".contains(c)));
    let length = word.len() + subscript.map_or(0, |inside| inside.len() + 2);
    let is_pause = |after: &str| after.trim().is_empty() || after.starts_with(" then ");
    match known {
        Some(&(kind, spelling)) => Ok((kind, spelling.len())),
        None if text.strip_prefix([',', '.']).is_some_and(is_pause) => Ok((Kind::Typesetting, 1)),
        None if text.starts_with("\\ ") => Ok((Kind::Typesetting, 2)),
        None if word.is_empty() || word.starts_with('\\') => Err(format!(
            "{} is no part of a formula; the operators are - & | + -> <->, and a name is like p_1_2",
            quoted(&text[..text.ceil_char_boundary(word.len().max(1))])
        )),
        None if !word.starts_with(|c: char| c.is_alphabetic() || c == '_') => {
            Ok((Kind::Number, word.len()))
        }
        None if text[..length].chars().count() > LONGEST_NAME => {
            Err(format!("this name is longer than the limit of {LONGEST_NAME} characters"))
        }
        None if text[word.len()..]
            .strip_prefix('(')
            .is_some_and(|it| it.starts_with(char::is_numeric)) =>
        {
            Err(format!(
                "a name has no round brackets: write {word}_1_2 or {word}[1,2] for {word}(1,2)"
            ))
        }
        None => Ok((Kind::Name, length)),
    }
}
