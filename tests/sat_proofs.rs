//! The command's DRAT proofs, under a plain checker that shares nothing with the solver.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

mod common;

use std::collections::BTreeSet;
use std::path::PathBuf;

use common::{corpus, pegboard, run};

type Clause = BTreeSet<i32>;

fn clauses(text: &str) -> Vec<Clause> {
    let lines =
        text.lines().take_while(|line| *line != "%").filter(|line| !line.starts_with(['c', 'p']));
    let numbers: Vec<i32> =
        lines.flat_map(str::split_whitespace).map(|it| it.parse().unwrap()).collect();
    let ended = numbers.split_inclusive(|&number| number == 0);
    ended.map(|clause| clause[..clause.len() - 1].iter().copied().collect()).collect()
}

/// Reverse unit propagation: with all of the lemma false, units alone must lead to a false clause.
fn follows(lemma: &Clause, known: &[Clause]) -> bool {
    const MOST_VARIABLES: i32 = 1000;
    let place = |literal: i32| (literal + MOST_VARIABLES) as usize;
    let mut is_false = vec![false; place(MOST_VARIABLES) + 1];
    lemma.iter().for_each(|&literal| is_false[place(literal)] = true);
    loop {
        let mut has_grown = false;
        for clause in known {
            let mut open = clause.iter().filter(|&&literal| !is_false[place(literal)]);
            match (open.next(), open.next()) {
                (None, _) => return true,
                (Some(&unit), None) => {
                    has_grown |= !std::mem::replace(&mut is_false[place(-unit)], true);
                }
                _ => {}
            }
        }
        if !has_grown {
            return false;
        }
    }
}

fn refutes(proof: &str, mut known: Vec<Clause>) -> bool {
    for line in proof.lines() {
        let clause = clauses(line.trim_start_matches('d')).remove(0);
        if line.starts_with('d') {
            let Some(place) = known.iter().rposition(|it| *it == clause) else { return false };
            known.swap_remove(place);
        } else if !follows(&clause, &known) {
            return false;
        } else if clause.is_empty() {
            return true;
        } else {
            known.push(clause);
        }
    }
    false
}

fn scratch(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_file(&path);
    path
}

fn proof_of(dimacs: &str, name: &str) -> String {
    let path = scratch(name);
    let output = run(&["solve", "sat", "-", "--proof", path.to_str().unwrap()], dimacs.as_bytes());
    assert_eq!(output.status, 20, "{}", output.stderr);
    std::fs::read_to_string(path).unwrap()
}

fn pigeonhole(holes: i32) -> String {
    let mut text = String::new();
    for pigeon in 0..=holes {
        text.extend((1..=holes).map(|hole| format!("{} ", pigeon * holes + hole)));
        text += "0\n";
        for (other, hole) in (0..pigeon).flat_map(|other| (1..=holes).map(move |it| (other, it))) {
            text += &format!("-{} -{} 0\n", other * holes + hole, pigeon * holes + hole);
        }
    }
    text
}

#[test]
fn proofs_are_accepted_and_damaged_ones_are_not() {
    let formula = pigeonhole(6);
    let proof = proof_of(&formula, "pigeons.drat");
    assert!(proof.contains("\nd "), "the run should be long enough to delete clauses");
    assert!(refutes(&proof, clauses(&formula)));
    assert!(!refutes(&proof, clauses(&formula).split_off(1)));
    assert!(!refutes("0\n", clauses(&formula)));
    assert!(!refutes(&proof.lines().skip(50).collect::<Vec<_>>().join("\n"), clauses(&formula)));

    let queens = pegboard("convert queens --size 6 --set given=1:1 --to dimacs").stdout;
    for formula in [&queens, "p cnf 1 2\n1 0\n-1 0\n", "p cnf 1 1\n0\n"] {
        assert!(refutes(&proof_of(formula, "small.drat"), clauses(formula)));
    }
}

#[test]
fn proofs_of_public_formulas_are_accepted() {
    let Some(folder) = corpus("dimacs") else { return };
    for name in ["uuf100-01", "jnh2", "dubois20", "aim-50-1_6-no-1", "ssa0432-003"] {
        let formula = std::fs::read_to_string(folder.join(format!("{name}.cnf"))).unwrap();
        assert!(refutes(&proof_of(&formula, "public.drat"), clauses(&formula)), "{name}");
    }
}

#[test]
fn only_a_refutation_by_cdcl_writes_a_proof() {
    let path = scratch("none.drat");
    let solve = |solver| {
        run(&["solve", "sat", "-", "--solver", solver, "--proof", path.to_str().unwrap()], b"a | b")
    };
    assert!(solve("cdcl").stderr.contains("no proof was written"));
    assert_eq!(solve("dpll").status, 2);
    assert!(!path.exists());
}
