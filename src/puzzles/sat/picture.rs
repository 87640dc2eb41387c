//! A formula at work, as lists: its clauses with their states, and what was learned.
//!
//! Each list is cut to a window, so that a frame stays small however large the formula is.

use super::assignment::Assignment;
use super::problem::Problem;
use crate::engine::words::grouped;
use crate::engine::{Layer, Panel, TokenRow, Tone};
use crate::sat::encoding::Encoding;
use crate::sat::literal::Literal;
use crate::sat::method::Event;
use crate::sat::state::State;

const LEARNED: Panel =
    Panel { name: "learned", title: "Learned", about: "The clauses learned from conflicts." };
const HELPERS: Panel = Panel {
    name: "helpers",
    title: "Helpers",
    about: "The variables that turn a formula into clauses.",
};

pub const CLAUSES_PER_PAGE: usize = 500;
const MOST_HELPERS: usize = 100;
const MOST_LEARNED: usize = 100;
const MOST_IN_A_ROW: usize = 24;

/// The list of clauses follows the solver, unless the user has asked for it from `first` on.
pub fn of_run(problem: &Problem, state: &State, first: Option<usize>) -> Vec<Layer> {
    let at_work = state.clause_at_work().filter(|reason| !reason.learned);
    let active = at_work.and_then(|reason| problem.cnf.index_of(&reason.literals));
    let first = first.or(active).unwrap_or(0);
    let mut layers = vec![clause_list(problem, first, active, &|it| state.holds(it))];
    layers.extend(learned(problem, state));
    layers.extend(helpers(problem));
    layers
}

/// The clauses with no solver at work, and the answer if there is one.
pub fn at_rest(problem: &Problem, assignment: Option<&Assignment>, first: usize) -> Vec<Layer> {
    let holds = |literal: Literal| {
        Some((*assignment?.0.get(literal.variable())?)? == literal.is_positive())
    };
    let mut layers = vec![clause_list(problem, first, None, &holds)];
    layers.extend(helpers(problem));
    layers
}

fn helpers(problem: &Problem) -> Option<Layer> {
    let helpers = (problem.own_variables()..problem.variables()).take(MOST_HELPERS);
    let helper = |variable| TokenRow {
        head: problem.name(variable),
        tokens: problem.meaning(variable).map(|part| (part, Tone::Plain)).into_iter().collect(),
        ..TokenRow::default()
    };
    let rows: Vec<TokenRow> = helpers.map(helper).collect();
    let title = "What the helpers stand for".into();
    (!rows.is_empty()).then_some(Layer::Tokens { panel: HELPERS, title, rows })
}

/// The values of the user's variables, the true ones first.
pub fn answer(problem: &Problem, assignment: &Assignment) -> Layer {
    const MOST_VALUES: usize = 20_000;
    let mut values = problem.named(assignment);
    let title = match values.len() {
        0..=MOST_VALUES => "Answer".into(),
        count => format!("Answer: {} of {} values", grouped(MOST_VALUES), grouped(count)),
    };
    values.sort_by_key(|&(_, value)| !value);
    let row = |(head, value): (String, bool)| {
        let tokens = vec![(value.to_string(), if value { Tone::Good } else { Tone::Faint })];
        TokenRow { head, tokens, ..TokenRow::default() }
    };
    Layer::Tokens {
        panel: Panel::STAGE,
        title,
        rows: values.into_iter().take(MOST_VALUES).map(row).collect(),
    }
}

type Holds<'a> = &'a dyn Fn(Literal) -> Option<bool>;

/// The page of clauses that holds number `wanted`.
fn clause_list(problem: &Problem, wanted: usize, active: Option<usize>, holds: Holds) -> Layer {
    let count = problem.cnf.len();
    let first = wanted.min(count.saturating_sub(1)) / CLAUSES_PER_PAGE * CLAUSES_PER_PAGE;
    let shown = first..count.min(first + CLAUSES_PER_PAGE);
    let title = match [shown.start + 1, shown.end, count].map(grouped) {
        _ if shown.len() == count => "Clauses".into(),
        [first, last, count] => format!("Clauses {first} to {last} of {count}"),
    };
    let row = |index: usize| TokenRow {
        head: grouped(index + 1),
        ..clause_row(problem, problem.cnf.clause(index), active == Some(index), holds)
    };
    Layer::Tokens { panel: Panel::STAGE, title, rows: shown.map(row).collect() }
}

fn clause_row(
    encoding: &dyn Encoding,
    clause: &[Literal],
    is_active: bool,
    holds: Holds,
) -> TokenRow {
    let token = |&literal: &Literal| {
        let tone =
            holds(literal).map_or(Tone::Plain, |it| if it { Tone::Good } else { Tone::Faint });
        (encoding.literal_text(literal), tone)
    };
    let mut tokens: Vec<_> = clause.iter().take(MOST_IN_A_ROW).map(token).collect();
    if clause.len() > MOST_IN_A_ROW {
        tokens.push((format!("{} more", grouped(clause.len() - MOST_IN_A_ROW)), Tone::Plain));
    }
    let (state, tone) = match clause.iter().filter(|&&it| holds(it).is_none()).count() {
        _ if clause.iter().any(|&literal| holds(literal) == Some(true)) => ("true", Tone::Good),
        0 => ("false", Tone::Bad),
        1 => ("unit", Tone::Other),
        _ => ("", Tone::Plain),
    };
    let tone = if is_active && tone != Tone::Bad { Tone::Active } else { tone };
    TokenRow { head: String::new(), tokens, tail: state.into(), tone }
}

fn learned(encoding: &dyn Encoding, state: &State) -> Option<Layer> {
    let clauses: Vec<&[Literal]> = state.learned().collect();
    let is_new =
        matches!(state.event, Some(Event::Learned { .. })) && state.learned_clause.len() > 1;
    let row = |(age, clause): (usize, &&[Literal])| {
        clause_row(encoding, clause, is_new && age == 0, &|literal| state.holds(literal))
    };
    let rows: Vec<_> = clauses.iter().rev().take(MOST_LEARNED).enumerate().map(row).collect();
    let title = "Learned clauses, newest first".into();
    (!rows.is_empty()).then_some(Layer::Tokens { panel: LEARNED, title, rows })
}
