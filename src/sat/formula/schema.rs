//! The parts of a formula that depend on indices. [`super::expand`] replaces them.

use itertools::Itertools;

use super::cursor::Cursor;
use super::index::{Index, Scope, without_value};
use super::quantifier::Quantifier;
use super::tokens::Token;
use super::typeset::Script;
use crate::engine::Result;

const MOST_INDICES: usize = 8;

#[derive(Clone, Debug)]
pub struct Schema {
    pub line: usize,
    pub column: usize,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub enum Form {
    /// `p[i,j+1]`.
    Name(String, Vec<Index>),
    /// `i < j`, which is true or false once the indices have values.
    Comparison(Index),
    Quantifier(Quantifier),
}

impl Form {
    /// The name that `token` begins, if it has indices: `p[i,j+1]`, `p_{i,j+1}` or `p_i_j`.
    pub fn name(token: Token, cursor: &mut Cursor, scope: &Scope) -> Result<Option<Self>> {
        let (name, mut indices) = (token.name(), Vec::new());
        let (stem, opening, closing) = match name.strip_suffix('_') {
            Some(stem) if cursor.rest.starts_with('{') && !scope.is_empty() => (stem, "{", "}"),
            _ => (&*name, "[", "]"),
        };
        while cursor.take(opening) {
            loop {
                indices.push(scope.number(cursor)?);
                cursor.skip_lines();
                if indices.len() > MOST_INDICES {
                    return Err(token.error(format!("a name has at most {MOST_INDICES} indices")));
                }
                if !cursor.take(",") {
                    break;
                }
            }
            if !cursor.take(closing) {
                return Err(cursor.expected(&format!("\",\" or \"{closing}\"")));
            }
        }
        if cursor.rest.starts_with('(') && !scope.is_empty() {
            return Err(token.error(format!("indices go in square brackets, as in {stem}[i,j]")));
        }
        match indices.is_empty() {
            true => subscripted(&name, scope).map_err(|unknown| token.error(unknown)),
            false => Ok(Some(Self::Name(stem.into(), indices))),
        }
    }

    pub fn typeset(&self) -> Vec<Script> {
        match self {
            Self::Name(stem, indices) => {
                vec![Script { under: indices.iter().join(","), ..Script::plain(stem) }]
            }
            Self::Comparison(condition) => vec![Script::plain(&format!("({condition})"))],
            Self::Quantifier(quantifier) => quantifier.typeset().collect(),
        }
    }
}

/// `p_i_2` and `p_ij` have indices where one of those letters has a value. Else they are plain.
fn subscripted(name: &str, scope: &Scope) -> std::result::Result<Option<Form>, String> {
    let Some((stem, subscript)) = name.split_once('_').filter(|_| !scope.is_empty()) else {
        return Ok(None);
    };
    let index = |part: &str| part.parse().ok().map(Index::Number).or_else(|| scope.find(part));
    let mut parts: Vec<&str> = subscript.split('_').collect();
    let letters: Vec<&str> = subscript.split_inclusive(|_| true).collect();
    if scope.find(subscript).is_none() && letters.iter().all(|it| index(it).is_some()) {
        parts = letters;
    }
    if parts.iter().all(|part| scope.find(part).is_none()) {
        return Ok(None);
    }
    // A longer word is a part of the name, as in `seen_row_i`.
    let words = parts.iter().take_while(|it| index(it).is_none() && it.chars().count() > 1).count();
    let stem = [stem].iter().chain(&parts[..words]).join("_");
    let indices = parts[words..].iter().map(|part| index(part).ok_or_else(|| without_value(part)));
    Ok(Some(Form::Name(stem, indices.try_collect()?)))
}
