//! Both solvers against varisat, and the formula reader against truth tables.

use proptest::prelude::*;

use varisat::ExtendFormula;

use super::cdcl::{Cdcl, Options};
use super::cnf::{Cnf, at_most_one_pairwise, at_most_one_sequential};
use super::dimacs;
use super::dpll::Dpll;
use super::formula::{Context, clausify, parse};
use super::literal::Literal;
use super::method::{Event, Method};
use super::state::State;
use crate::engine::Deadline;
use crate::testing::{seeded, start};

fn cnf_of(variables: usize, clauses: &[Vec<Literal>]) -> Cnf {
    let mut cnf = Cnf::default();
    cnf.variables = variables;
    clauses.iter().for_each(|clause| cnf.add(clause));
    cnf
}

/// Near the threshold, with repeated literals and tautologies, and a few clauses of other lengths.
fn formulas(variables: std::ops::Range<usize>) -> impl Strategy<Value = Cnf> {
    variables.prop_flat_map(|count| {
        let literal = (0..count, any::<bool>()).prop_map(|(it, value)| Literal::new(it, value));
        let clauses = |lengths, how_many| {
            prop::collection::vec(prop::collection::vec(literal.clone(), lengths), how_many)
        };
        (clauses(3..4, 3 * count..5 * count), clauses(1..7, 0..6))
            .prop_map(move |(most, others)| cnf_of(count, &[most, others].concat()))
    })
}

fn varisat_satisfies(cnf: &Cnf, units: &[Literal]) -> bool {
    let mut solver = varisat::Solver::new();
    for clause in cnf.clauses().chain(units.chunks(1)) {
        let theirs = clause.iter().map(|it| varisat::Lit::from_dimacs(it.number() as isize));
        solver.add_clause(&theirs.collect::<Vec<_>>());
    }
    solver.solve().unwrap()
}

fn preferred(cnf: &Cnf) -> Vec<Literal> {
    (0..cnf.variables).map(|it| Literal::new(it, it % 3 == 0)).collect()
}

fn loaded<M: Method>(mut method: M, cnf: &Cnf) -> M {
    cnf.clauses().for_each(|clause| method.add_clause(clause));
    method
}

/// Runs to the end, and checks any model.
fn satisfies<M: Method>(method: &mut M, cnf: &Cnf, mut watch: impl FnMut(&M, Event)) -> bool {
    loop {
        let event = method.step();
        watch(method, event);
        let trail = &method.propagator().trail;
        match event {
            Event::Unsatisfiable => return false,
            Event::Satisfied => {
                assert!(cnf.clauses().all(|clause| clause.iter().any(|&it| trail.is_true(it))));
                return true;
            }
            _ => {}
        }
    }
}

/// What a step shows must follow from what earlier steps have shown.
fn check_what_is_shown<M: Method>(method: &M, event: Event) {
    let state = State::new(method.propagator(), Some(event), method.learned_clause());
    if let Some(newest) = state.newest() {
        assert_eq!(state.trail().last(), Some(&newest));
    }
    assert_eq!(
        event == Event::Conflict || event == Event::Unsatisfiable,
        state.conflict().is_some()
    );
    for literal in state.clause_at_work().into_iter().flat_map(|reason| reason.literals) {
        assert_eq!(state.holds(literal), Some(Some(literal) == state.newest()));
    }
    if event == Event::Conflict && !state.learned_clause.is_empty() {
        let level = method.propagator().trail.level();
        assert!(state.learned_clause.iter().all(|&it| state.holds(it) == Some(false)));
        assert_eq!(
            state.learned_clause.iter().filter(|it| state.level_of(it.variable()) == level).count(),
            1
        );
    }
}

/// A formula's text with every bracket, and its truth table over four variables.
fn expressions() -> impl Strategy<Value = (String, u16)> {
    const TABLES: [u16; 4] = [0xaaaa, 0xcccc, 0xf0f0, 0xff00];
    let leaf = (0..5usize).prop_map(|it| match TABLES.get(it) {
        Some(&table) => (format!("p_{it}"), table),
        None => ("true".to_owned(), u16::MAX),
    });
    leaf.prop_recursive(5, 24, 2, |inner| {
        (inner.clone(), inner, 0..6).prop_map(|((left, a), (right, b), kind)| match kind {
            0 => (format!("({left} & {right})"), a & b),
            1 => (format!("({left} v {right})"), a | b),
            2 => (format!("({left} + {right})"), a ^ b),
            3 => (format!("({left} -> {right})"), !a | b),
            4 => (format!("({left} <=> {right})"), !(a ^ b)),
            _ => (format!("~{left}"), !a),
        })
    })
}

/// Counting and listing must agree, and the checker must accept the last that is listed.
fn count_models(text: &str) -> usize {
    let setup = start("#sat").setup().amended("given", text).unwrap();
    let mut counter = setup.counter().unwrap();
    counter.run_until(&mut Deadline::never(), false);
    let (listed, _) = setup.counter().unwrap().run_until(&mut Deadline::never(), true);
    assert_eq!((counter.tally().solutions, counter.tally().progress), (listed.len().into(), 1.0));
    assert!(listed.last().is_none_or(|model| setup.check(model).complete));
    listed.len()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn dpll_agrees_with_varisat(cnf in formulas(1..22), on_shortest: bool) {
        let mut dpll = loaded(Dpll::new(preferred(&cnf), on_shortest), &cnf);
        prop_assert_eq!(satisfies(&mut dpll, &cnf, check_what_is_shown), varisat_satisfies(&cnf, &[]));
    }

    #[test]
    fn cdcl_agrees_with_varisat_under_any_options(
        cnf in formulas(1..70),
        [minimises, saves_phases, forgets]: [bool; 3],
        restart_after in prop::option::of(1..20u64),
    ) {
        let options = Options { minimises, saves_phases, forgets, restart_after };
        let mut cdcl = loaded(Cdcl::new(&preferred(&cnf), options), &cnf);
        prop_assert_eq!(satisfies(&mut cdcl, &cnf, check_what_is_shown), varisat_satisfies(&cnf, &[]));
    }

    #[test]
    fn failed_assumptions_suffice_for_the_refutation(cnf in formulas(8..30), values: [bool; 6]) {
        let assumed: Vec<Literal> = (0..6).map(|it| Literal::new(it, values[it])).collect();
        let mut cdcl = loaded(Cdcl::new(&preferred(&cnf), Options::default()), &cnf);
        cdcl.assume(assumed.clone());
        let answer = satisfies(&mut cdcl, &cnf, |_, _| {});
        prop_assert_eq!(answer, varisat_satisfies(&cnf, &assumed));
        if !answer {
            let failed = cdcl.failed_assumptions();
            prop_assert!(failed.iter().all(|it| assumed.contains(it)));
            prop_assert!(!varisat_satisfies(&cnf, &failed));
        }
    }

    #[test]
    fn a_formula_and_its_clauses_have_its_truth_table((text, table) in expressions()) {
        let (formula, notes) = parse(&text, &Context::PLAIN).unwrap();
        prop_assert!(notes.len() == usize::from(text.contains('+')));
        let cnf = clausify(&formula).unwrap().cnf;
        for row in 0..16 {
            let value = |it: usize| row >> formula.names[it][2..].parse::<u32>().unwrap() & 1 == 1;
            let units: Vec<_> = (0..formula.names.len()).map(|it| Literal::new(it, value(it))).collect();
            let expected = table >> row & 1 == 1;
            prop_assert_eq!(formula.evaluate(|it| value(it).into()) & 1 == 1, expected);
            prop_assert_eq!(varisat_satisfies(&cnf, &units), expected);
        }
    }

    #[test]
    fn a_formula_has_the_models_of_its_truth_table((text, table) in expressions()) {
        let unused = (0..4).filter(|it| !text.contains(&format!("p_{it}"))).count();
        prop_assert_eq!(count_models(&text), table.count_ones() as usize >> unused);
    }

    #[test]
    fn clauses_have_the_models_that_brute_force_finds(cnf in formulas(1..13), kept in 0..50_usize) {
        let mut text = format!("p cnf {} {}\n", cnf.variables, cnf.len().min(kept));
        cnf.clauses().take(kept).for_each(|clause| super::export::push_clause(&mut text, clause));
        let is_model = |row: &usize| {
            let holds = |it: &Literal| (row >> it.variable() & 1 == 1) == it.is_positive();
            cnf.clauses().take(kept).all(|clause| clause.iter().any(holds))
        };
        prop_assert_eq!(count_models(&text), (0..1 << cnf.variables).filter(is_model).count());
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "(p cnf |[-0-3 \n%c#]|[ab()&|>;¬é]|->){0,30}") {
        let results = [dimacs::read(&text).err(), parse(&text, &Context::PLAIN).err()];
        for message in results.into_iter().flatten().map(|error| error.to_string()) {
            prop_assert!(message.contains(", column ") || message.contains("no formula"), "{}", message);
        }
    }
}

fn pigeonhole(holes: usize) -> Cnf {
    let sits = |pigeon, hole| Literal::positive(pigeon * holes + hole);
    let housed = (0..=holes).map(|pigeon| (0..holes).map(|hole| sits(pigeon, hole)).collect());
    let mut cnf = cnf_of(holes * (holes + 1), &housed.collect::<Vec<_>>());
    for hole in 0..holes {
        let pigeons: Vec<Literal> = (0..=holes).map(|pigeon| sits(pigeon, hole)).collect();
        at_most_one_pairwise(&pigeons, &mut |clause| cnf.add(clause));
    }
    cnf
}

#[test]
fn each_refinement_of_cdcl_takes_effect() {
    let cnf = pigeonhole(6);
    let run = |options| {
        let (mut restarts, mut forgotten, mut lengths) = (0, 0, Vec::new());
        let mut cdcl = loaded(Cdcl::new(&preferred(&cnf), options), &cnf);
        assert!(!satisfies(&mut cdcl, &cnf, |cdcl, event| match event {
            Event::Restarted => restarts += 1,
            Event::Forgot(count) => forgotten += count,
            Event::Learned { .. } => lengths.push(cdcl.learned_clause().len()),
            _ => {}
        }));
        (restarts, forgotten, lengths)
    };
    let all = Options::default();
    let (restarts, forgotten, lengths) = run(all);
    assert!(restarts > 0 && forgotten > 0);
    assert_eq!(run(Options { restart_after: None, ..all }).0, 0);
    assert_eq!(run(Options { forgets: false, ..all }).1, 0);
    assert_ne!(run(Options { saves_phases: false, ..all }).2, lengths);
    let plain = run(Options { minimises: false, ..all }).2;
    let (shorter, longer) = lengths.iter().zip(&plain).find(|(a, b)| a != b).unwrap();
    assert!(shorter < longer);
}

#[test]
fn the_sequential_counter_allows_at_most_one() {
    for count in 2..=6 {
        let literals: Vec<Literal> = (0..count).map(Literal::positive).collect();
        let mut cnf = Cnf::default();
        at_most_one_sequential(&literals, count, &mut |clause| cnf.add(clause));
        assert_eq!(cnf.len(), 3 * count - 4);
        for set in 0u32..1 << count {
            let units: Vec<_> = (0..count).map(|it| Literal::new(it, set >> it & 1 == 1)).collect();
            assert_eq!(varisat_satisfies(&cnf, &units), set.count_ones() <= 1);
        }
    }
}

#[test]
fn mixed_operators_follow_the_usual_precedence_and_say_so() {
    for (text, reading) in [
        ("a | b & c", "a ∨ (b ∧ c)"),
        ("a or b XOR c and not d", "a ∨ (b ⊕ (c ∧ ¬d))"),
        ("a -> b => c", "a → (b → c)"),
        ("!a ∧ b → c ↔ ¬(d ∨ e)", "((¬a ∧ b) → c) ↔ ¬(d ∨ e)"),
        ("x & (a V b <-> ~c)", "(a ∨ b) ↔ ¬c"),
    ] {
        let (_, notes) = parse(text, &Context::PLAIN).unwrap();
        assert_eq!(notes[..], [format!("Line 1 leaves out brackets, and was read as {reading}")]);
    }
    assert!(parse("a &\n  b & (c | -d | e)", &Context::PLAIN).unwrap().1.is_empty());
}

#[test]
fn a_fault_in_a_formula_has_a_line_and_a_column() {
    for (text, start) in [
        ("# note\na & (b | c", "line 2, column 5: this bracket is never closed"),
        ("¬a ∧ b)", "line 1, column 7: this bracket closes nothing"),
        ("(a\nb)", "line 2, column 1: expected an operator"),
        ("a &", "line 1, column 3: nothing follows"),
        ("u & v", "line 1, column 5: expected a name or a bracket, not \"v\", which means"),
        ("a ^ b", "line 1, column 3: \"^\" is no part"),
        ("a & 1", "line 1, column 5: \"1\" is no name"),
        ("[a)", "line 1, column 3: this bracket does not match"),
    ] {
        let message = parse(text, &Context::PLAIN).unwrap_err().to_string();
        assert!(message.starts_with(start), "{text}: {message}");
    }
}

#[test]
fn dimacs_is_read_as_people_write_it() {
    let plain = [&[1, -2][..], &[2]];
    for (text, clauses, warning) in [
        ("c p cnf 9 9\np  cnf 2\t2 \n1\n-2 0 2 0\n%\n0\n", &plain[..], ""),
        ("# title\np cnf 2 2\n1 -2 0\n2 0\n0\n", &plain, "stray 0"),
        ("p cnf 2 3\n1 -2 0\n0\n2 0\n", &[&[1, -2], &[], &[2]], ""),
        ("p cnf 2 5\n1 -2 0\n2 0\n", &plain, "announces 5 clauses, but the body has 2"),
        ("p cnf 1 2\n1 -2 0\n2 0\n", &plain, "the body uses variable 2"),
        ("p cnf 2 2\n1 -2 0\n2", &plain, "no closing 0"),
        ("1 -2\n2\n", &plain, "each line was read as one clause"),
    ] {
        assert!(dimacs::is_dimacs(text));
        let (cnf, notes) = dimacs::read(text).unwrap();
        let numbers = cnf.clauses().map(|clause| clause.iter().map(|it| it.number()).collect());
        assert_eq!(numbers.collect::<Vec<Vec<i32>>>(), clauses, "{text}");
        assert_eq!(notes.is_empty(), warning.is_empty(), "{text}: {notes:?}");
        assert!(notes.concat().contains(warning), "{text}: {notes:?}");
    }
    assert!(!dimacs::is_dimacs("c & d\np | cnf"));
    let error = dimacs::read("p cnf 2 1\n1 2x 0").unwrap_err();
    assert!(error.to_string().starts_with("line 2, column 3: expected a literal"));
}

#[test]
fn dimacs_names_xor_clauses_and_the_line_that_lacks_its_zero() {
    for text in ["p cnf 2 2\n1 0\nx1 2 0", "p cnf 2 2\n1 0\nx -1 2 0"] {
        let message = dimacs::read(text).err().unwrap().to_string();
        assert!(message.starts_with("line 3, column 1") && message.contains("xor"), "{message}");
    }
    let notes = |text| dimacs::read(text).unwrap().1.join(" ");
    assert!(notes("p cnf 2 4\n1 0\nc\n1 2\n-1 0\n-2 0").contains("no 0 ends line 4,"));
    // A clause may go on over several lines, where the header agrees.
    assert_eq!(notes("p cnf 2 2\n1\n2 0\n-1 0"), "");
    assert!(!notes("p cnf 2 3\n1 0\n2").contains("no 0 ends"));
}
