//! Writes a formula out as it was read, with brackets wherever they matter.

use serde::Serialize;

use super::schema::Form;
use super::{Formula, Node, Operator, Term};
use crate::engine::words::counted;

/// A run of type. With `over` it is a big operator between its bounds, and with `under` alone a
/// name and its subscript.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Script {
    pub base: String,
    pub under: String,
    pub over: String,
}

impl Script {
    pub fn plain(text: &str) -> Self {
        Self { base: text.into(), ..Self::default() }
    }
}

/// What a term is an operand of.
#[derive(Clone, Copy)]
enum Outer {
    Nothing,
    Gate(Operator),
    Quantifier,
}

enum Piece {
    Text(&'static str),
    Term(Term, Outer),
}

impl Formula {
    /// Each statement of the text, with its indices.
    pub fn as_read(&self) -> Vec<String> {
        const MOST_SHOWN: usize = 1000;
        let written = self.written();
        let shown = written.roots.iter().take(MOST_SHOWN).map(|&root| written.text(root, 2000));
        let others = self.roots.len().checked_sub(MOST_SHOWN).filter(|&others| others > 0);
        shown.chain(others.map(|it| format!("… and {}", counted(it, "more formula")))).collect()
    }

    /// Cut short after about `longest` bytes.
    pub fn text(&self, term: Term, longest: usize) -> String {
        let in_line = |Script { base, under, over }| match (under.is_empty(), over.is_empty()) {
            (true, _) => base,
            (false, true) => format!("{base}[{under}]"),
            (false, false) => format!("{base}_{{{under}}}^{{{over}}} "),
        };
        self.typeset(term, longest).into_iter().map(in_line).collect()
    }

    pub fn typeset(&self, term: Term, longest: usize) -> Vec<Script> {
        let (mut scripts, mut text, mut set) = (Vec::new(), String::new(), 0);
        let mut waiting = vec![Piece::Term(term, Outer::Nothing)];
        while let Some(piece) = waiting.pop() {
            if set + text.len() > longest {
                text += "…";
                break;
            }
            let (term, outer) = match piece {
                Piece::Term(term, outer) => (term, outer),
                Piece::Text(piece) => {
                    text += piece;
                    continue;
                }
            };
            let node = self.nodes[term.variable()];
            if !term.is_positive() && !matches!(node, Node::True | Node::Nothing) {
                text += "¬";
            }
            if self.needs_brackets(term, outer) {
                text += "(";
                waiting.push(Piece::Text(")"));
            }
            match node {
                Node::True | Node::Nothing => text += &term.is_positive().to_string(),
                Node::Name(variable) => text += &self.names[variable as usize],
                // The way down to the first name of a very long chain would cost too much.
                Node::Gate(..) if waiting.len() > 4 * longest => text += "…",
                Node::Gate(operator, left, right) => {
                    let [left, right] =
                        [left, right].map(|it| Piece::Term(it, Outer::Gate(operator)));
                    waiting.extend([right, Piece::Text(operator.symbol()), left]);
                }
                Node::Schema(number) => {
                    let form = &self.schemas[number as usize].form;
                    set += text.len() + 10;
                    scripts.push(Script::plain(&std::mem::take(&mut text)));
                    scripts.extend(form.typeset());
                    if let Form::Quantifier(quantifier) = form {
                        waiting.push(Piece::Term(quantifier.body, Outer::Quantifier));
                    }
                }
            }
        }
        scripts.push(Script::plain(&text));
        scripts.retain(|script| !script.base.is_empty());
        scripts
    }

    fn needs_brackets(&self, term: Term, outer: Outer) -> bool {
        match (self.nodes[term.variable()], outer) {
            (Node::Gate(..), _) if !term.is_positive() => true,
            (Node::Gate(inner, ..), Outer::Gate(outer)) => inner != outer || inner < Operator::Or,
            (Node::Gate(..), Outer::Quantifier) => true,
            (Node::Schema(number), _) => {
                matches!(self.schemas[number as usize].form, Form::Quantifier(_))
                    && (!term.is_positive() || matches!(outer, Outer::Gate(_)))
            }
            _ => false,
        }
    }
}
