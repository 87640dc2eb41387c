//! `pegboard hint`, and what `check` says of a position that is stuck.

use serde_json::json;

use crate::common::{pegboard, pegboard_with};

#[test]
fn given_queens_are_the_learners_own_unless_the_link_is_a_challenge() {
    // The two queens lie in different solutions, so either could go.
    let board = "#queens?size=4&given=(1:2)&shown=(1:2,3:4)&rev=1";
    let hint = pegboard(&format!("hint {board}&mode=challenge --json")).json();
    assert_eq!((&hint["completable"], &hint["remove"]), (&json!(false), &json!([[2, 3]])));
    let hint = pegboard("hint #queens?size=4&given=(1:1,2:4) --json").json();
    assert_eq!((&hint["add"], &hint["remove"]), (&json!([]), &json!([[0, 0]])));

    let work = ". Q . .\n. . . .\n. . . Q\n. . . .\n";
    let hint = pegboard_with("hint #queens?size=4&given=(3:4)&mode=challenge - --json", work);
    assert_eq!(hint.json()["remove"], json!([[0, 1]]));
}

#[test]
fn each_hint_links_to_the_board_after_it() {
    let mut link = "#sudoku?size=4&given=1...............&shown=11..............&rev=1".to_owned();
    let mut moves = 0;
    while let Some(next) = pegboard(&format!("hint {link} --json")).json()["next"].as_str() {
        (link, moves) = (next.into(), moves + 1);
    }
    assert_eq!(moves, 16);
    assert!(link.contains("given=1...."), "{link}");
    assert_eq!(pegboard(&format!("check {link} --json")).json()["complete"], true);
}

#[test]
fn what_can_have_no_hint_is_refused() {
    for (arguments, why) in [
        ("sat", "there are no hints for sat"),
        ("#queens?given=(1:1)&shown=(2:2)&mode=challenge&rev=1", "(1, 1), which is missing"),
        ("#queens?mode=challenge&hints=many", "expected on, off, or the number"),
    ] {
        let output = pegboard(&format!("hint {arguments}"));
        assert!(output.status == 2 && output.stderr.contains(why), "{}", output.stderr);
    }
}

#[test]
fn a_stuck_position_is_still_valid() {
    for (link, why) in [
        ("#queens?size=4&given=(1:1,2:3)", "row 3 has no free cell"),
        ("#no-three?size=3&given=(1:1,1:2,2:1,2:2)", "row 3 has no free cell"),
        ("#sudoku?size=4&given=123....4........", "no digit fits on (1, 4)"),
        ("#magic-square?size=3&given=1,2,0;0,0,0;0,0,0", "row 1 needs 12, which is too large"),
        ("#nine-dots?given=pen:(0,0)(2,0)(2,2)(0,2)(0,1)", "no stroke is left"),
    ] {
        let output = pegboard(&format!("check {link}"));
        assert!(output.status == 0 && output.stdout.contains("Stuck with"), "{}", output.stdout);
        assert!(output.stdout.contains(why), "{}", output.stdout);
    }
}
