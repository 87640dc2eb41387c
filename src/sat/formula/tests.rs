//! The spellings of logic courses, and what is said about those that could mean something else.

use super::{Context, parse};

/// The formulas as read, or the error.
fn read(text: &str) -> String {
    parse(text, &Context::PLAIN)
        .map_or_else(|error| error.to_string(), |it| it.0.as_read().join("; "))
}

fn notes(text: &str) -> String {
    parse(text, &Context::PLAIN).unwrap().1.join(" ")
}

#[test]
fn words_and_latex_are_operators() {
    for (text, expected) in [
        ("rain implies wet\nrain\nnot wet", "rain → wet; rain; ¬wet"),
        ("Rain implies Wet\n-Wet", "Rain → Wet; ¬Wet"),
        ("Rain implies Wet\nWet nand Sun", "Rain → Wet; ¬(Wet ∧ Sun)"),
        ("a IFF b implies c", "a ↔ (b → c)"),
        ("if a then b\na", "a → b; a"),
        ("a\nIf a -> b then if c then d | e", "a; (a → b) → (c → (d ∨ e))"),
        ("If a, then b.\na.", "a → b; a"),
        ("1. p --> q\n(2) q · r\nc) `p`\n* r", "p → q; q ∧ r; p; r"),
        ("P1: p\nP2: ~q", "p; ¬q"),
        ("(p &\nq) | r", "(p ∧ q) ∨ r"),
        ("a xnor b\na", "¬(a ⊕ b); a"),
        ("a implies\nb", "a → b"),
        ("a\n  implies (b or c)", "a → (b ∨ c)"),
        ("(a\nnor\nb)", "¬(a ∨ b)"),
        ("a NAND b -> (c ↓ d)", "¬(a ∧ b) → ¬(c ∨ d)"),
        (r"$(p \lor q) \land \neg p$", "(p ∨ q) ∧ ¬p"),
        (
            r"\[ \left(p_{1,2} \Rightarrow \lnot p_{12}\right) \iff \top \]",
            "(p_1_2 → ¬p_12) ↔ true",
        ),
        ("$$ p_{1, 2} \\vee\\ p_1_2 \\\\\n\\overline{a \\wedge b} $$", "p_1_2 ∨ p_1_2; ¬(a ∧ b)"),
        (r"\text{rain}\to\{\neg x_1\,\oplus y\}", "rain → (¬x_1 ⊕ y)"),
        (r"a /\neg \/ b", "(a ∧ neg) ∨ b"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn nand_and_nor_have_their_truth_tables() {
    let table =
        |text| parse(text, &Context::PLAIN).unwrap().0.evaluate(|it| [0b1100, 0b1010][it]) & 15;
    assert_eq!([table("a nand b"), table("a nor b"), table("-a nand b")], [0b0111, 0b0001, 0b1101]);
}

#[test]
fn a_word_is_a_name_wherever_one_can_stand() {
    for (text, expected) in [
        ("nor & iff", "nor ∧ iff"),
        ("if & then | xnor", "(if ∧ then) ∨ xnor"),
        ("a\nimplies\nb", "a; implies; b"),
        ("a\nnand | b", "a; nand ∨ b"),
        ("a\nnor nand b", "a; ¬(nor ∧ b)"),
        ("implies implies implies", "implies → implies"),
    ] {
        assert_eq!(read(text), expected, "{text}");
    }
}

#[test]
fn a_title_may_hold_such_a_word() {
    for title in [
        "Why rain implies wet streets",
        "Neither one nor the other",
        "Exercise: a iff b",
        "The NAND gate",
        "Using implies",
        "About NOR",
        "Q1: rain",
        "Exercise 3 (modus ponens)",
    ] {
        let text = format!("{title}\np & q");
        assert_eq!(read(&text), "p ∧ q");
        assert!(notes(&text).contains("Skipped"), "{title}");
    }
}

#[test]
fn what_has_no_one_meaning_is_refused_with_its_place() {
    for (text, start) in [
        ("a nand b nand c", "line 1, column 10: \"nand\" after \"nand\" needs brackets"),
        ("a unless b\na", "line 1, column 3: expected an operator before \"unless\""),
        ("if a then b else c\na", "line 1, column 13: expected an operator before \"else\""),
        ("a, b -> c", "line 1, column 2: \",\" is no part of a formula"),
        ("F = (A | B)", "line 1, column 1: \"=\" gives a name a number"),
        ("a & b nor c", "line 1, column 7: \"nor\" after \"&\" needs brackets"),
        ("a nand b | c", "line 1, column 10: \"|\" after \"nand\" needs brackets"),
        (r"p \leftarrow q", "line 1, column 3: \"\\leftarrow\" is no part of a formula"),
        ("p_{1,2 & q", "line 1, column 3: expected an operator before \"{\""),
    ] {
        assert!(read(text).starts_with(start), "{text}: {}", read(text));
    }
}

#[test]
fn a_doubtful_spelling_keeps_its_meaning_and_gets_a_note() {
    for (text, reading, note) in [
        ("X & X'", "X ∧ X'", "\"X'\" was read as one name. For not X, write -X."),
        ("(AvB) & ~A", "AvB ∧ ¬A", "\"AvB\" was read as one name. For or, write A | B."),
        ("- p\n- q", "¬p; ¬q", "\"-\" on line 1 was read as not. For a bullet, write *."),
        ("p |- q", "p ∨ ¬q", "\"|-\" on line 1 was read as \"or not\""),
        ("p1vq2vr", "p1vq2vr", "write p1 | q2 | r."),
        ("rainvsun & rain & sun", "rainvsun ∧ rain ∧ sun", "write rain | sun."),
        ("p & F", "p ∧ F", "\"F\" was read as one name. For the constant, write false."),
        ("p | T", "p ∨ T", "\"T\" was read as one name. For the constant, write true."),
        ("p\n(a + b) & a", "p; (a ⊕ b) ∧ a", "\"+\" on line 2 was read as xor"),
    ] {
        assert_eq!(read(text), reading);
        assert!(notes(text).contains(note), "{text}: {}", notes(text));
    }
    assert_eq!(notes("eve & lives & river & (a xor b) & v_1 & t"), "");
}

/// Each statement with its indices expanded, or the error.
fn expanded(text: &str) -> String {
    let statements = |(it, _): (super::Formula, _)| {
        it.roots.iter().map(|&root| it.text(root, 500)).collect::<Vec<_>>().join("; ")
    };
    parse(text, &Context::PLAIN).map_or_else(|error| error.to_string(), statements)
}

#[test]
fn indices_expand() {
    for (text, expected) in [
        ("p[1,2] & p_1_2 & p[1][2]", "p_1_2 ∧ p_1_2 ∧ p_1_2"),
        (
            "n = 2 # side\nforall i in 1..n: exists j in 1..n: p[i,j]",
            "(p_1_1 ∨ p_1_2) ∧ (p_2_1 ∨ p_2_2)",
        ),
        (
            "forall i in 1..3, k in i+1..3: ~p[i] | p[k]",
            "(¬p_1 ∨ p_2) ∧ (¬p_1 ∨ p_3) ∧ (¬p_2 ∨ p_3)",
        ),
        ("exists i, j in 1..3 where i < j and not i+j = 4: p[i,j]", "p_1_2 ∨ p_2_3"),
        ("exists i in -3..3 where i != 0, 6/i = 2 or abs(i) = 1: p[i]", "p[-1] ∨ p_1 ∨ p_3"),
        ("p[-7/2, -7 mod 3, 2+3*4, (2+3)*4, |1-3|, 8-2-1]", "p[-4,2,14,20,2,5]"),
        ("forall i in 1..3: i != 2 -> p[i]", "p_1 ∧ p_3"),
        ("a | (forall i in 1..2: p[i]) | b", "a ∨ (p_1 ∧ p_2) ∨ b"),
        ("a -> exists i in 1..2: p[i] & b\nc", "a → ((p_1 ∧ b) ∨ (p_2 ∧ b)); c"),
        ("forall i in 1..2:\n  p[i] |\n  q[i]\n  | r\n-s", "(p_1 ∨ q_1 ∨ r) ∧ (p_2 ∨ q_2 ∨ r); ¬s"),
        ("m = 1\n-p[m]; k = m + 1\np[k]", "¬p_1; p_2"),
        ("(exists i in 1..0: p[i]) | a\nforall i in 2..1: p[i]", "a; true"),
        ("∀ i ∈ {1, …, 2} ⋁ j ∈ 1..i: p[i,j]", "p_1_1 ∧ (p_2_1 ∨ p_2_2)"),
        (
            r"$\bigwedge_{i=1}^{2} \bigvee_{j=1, j \ne i}^3 p_{i,j}$",
            "(p_1_2 ∨ p_1_3) ∧ (p_2_1 ∨ p_2_3)",
        ),
        (r"\bigvee\limits_{1 \le i < j \le 3} p_{ij}", "p_1_2 ∨ p_1_3 ∨ p_2_3"),
        (r"\bigvee_{i=1}^{2} (p_i \land \neg p_{i+1})", "(p_1 ∧ ¬p_2) ∨ (p_2 ∧ ¬p_3)"),
    ] {
        assert_eq!(expanded(text), expected, "{text}");
        // What is shown as read means the same, where it needs no number from a line above.
        if !text.starts_with(['n', 'm']) {
            assert_eq!(expanded(&read(text)), expected, "{}", read(text));
        }
    }
}

#[test]
fn the_new_words_are_names_wherever_one_can_stand() {
    let text = "forall & exists\nexists\nin v mod\nforall implies where\nabs | p_{i,j}";
    assert_eq!(read(text), "forall ∧ exists; exists; in ∨ mod; forall → where; abs ∨ p_i_j");
}

#[test]
fn an_error_in_an_index_names_the_place_and_the_values() {
    for (text, start) in [
        (
            "forall i in 1..2, j in 0..1: p[i/j]",
            "line 1, column 30: with i = 1, j = 0, i/j has no value",
        ),
        ("forall i in 1..n: p[i]", "line 1, column 16: \"n\" has no value"),
        ("forall i in 1..3 p[i]", "line 1, column 18: expected \":\""),
        ("forall i in 1..3:", "line 1, column 1: nothing follows"),
        ("forall i in 1..3 where i: p[i]", "line 1, column 25: expected a comparison"),
        ("(forall i in 1..3: p[i]) & p[i]", "line 1, column 30: \"i\" has no value"),
        (r"\bigvee_{i=1}^{3} p_{i,k}", "line 1, column 19: \"k\" has no value"),
        ("a = b", "line 1, column 1: \"=\" gives a name a number"),
        ("forall i in 1..2000000000: p[i]", "line 1, column 1: these ranges expand past the limit"),
        (
            "forall i, j, k in 1..1000 where i < k: p[i]",
            "line 1, column 1: these ranges expand past",
        ),
    ] {
        assert!(expanded(text).starts_with(start), "{text}: {}", expanded(text));
    }
}
