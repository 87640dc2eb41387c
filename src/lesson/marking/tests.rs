//! The two fixtures are promises: every release must read and mark them so.

use std::fs;

use super::{ClassRow, Grade, Marker};
use crate::lesson::Lesson;
use crate::link::{self, Link, link_to_hand_in};
use crate::testing::finish;
use Grade::{Answered, Missing, Right, Undecided, Wrong};

const LESSON: &str = include_str!("../../../tests/fixtures/lesson-2.txt");
const HAND_IN: &str = include_str!("../../../tests/fixtures/hand-in-1.txt");

fn marker() -> Marker {
    Marker::new(Lesson::read(LESSON).unwrap())
}

fn rows(text: &str) -> Vec<ClassRow> {
    marker().rows("file", Ok(text.as_bytes()))
}

fn grades(row: &ClassRow) -> Vec<Grade> {
    row.steps.iter().flat_map(|step| step.parts().map(|it| it.grade)).collect()
}

#[test]
fn version_2_keeps_its_markdown_and_version_1_has_no_new_keys() {
    let lesson = Lesson::read(LESSON).unwrap();
    let first = &lesson.steps[0];
    assert_eq!(first.text, "One *paragraph*, with $p_{1,2}$.\n\n- and\n- a list");
    assert!(first.link.contains("&panel=tree&speed=3&"));
    assert!(lesson.steps[4].link.contains("&panel=encoding&"));
    assert_eq!(lesson.learned.unwrap(), "All of it.");
    let fenced = Lesson::read(&format!("Here:\n```\n{LESSON}```\nBye")).unwrap();
    assert_eq!(fenced.learned.unwrap(), "All of it.");

    let text = "lesson: A\nstep: B\n*One*\n\nask: two\nlink: queens";
    let old = Lesson::read(text).unwrap().steps.remove(0);
    assert!(old.text == "*One* ask: two" && old.question.is_none());
}

#[test]
fn a_fault_of_version_2_is_named_with_its_line() {
    for (rest, start) in [
        ("queens\nright: C", "line 5: this step has no \"ask:\""),
        ("queens\nask:", "line 5: nothing follows"),
        ("queens\nask: C\npredict: D", "line 6: a step has"),
        ("queens\nask: C\nright: D", "line 5: a question needs two"),
        ("queens\nask: C\nwrong: D\nwrong: E", "line 5: none of its choices"),
        ("queens\nask: C\nright: D\nwrong: D", "line 7: this choice appears twice"),
        ("queens\nask: C\nanswer: 1\nmeasure: steps", "line 5: a question takes"),
        ("queens\nask: C\nbecause: D", "line 6: \"because:\" must follow"),
        ("queens?mode=challenge\npredict: C", "line 5: a challenge has no run"),
        ("queens?vs=dpll\nask: C\nmeasure: steps", "line 5: \"measure:\" needs"),
        ("queens\nreveal: C", "line 5: \"reveal:\" needs"),
        ("queens\nspeed: fast", "line 5: \"fast\" is not"),
        ("queens\n```\nstep: C", "line 5: this ``` is never closed"),
        ("queens\nversion: 1", "line 5: this lesson is of version 2"),
        ("queens?solver=backtrack\ntask: C\ncheck: encoding", "line 6: an encoding needs"),
        ("sat\ntask: C\ncheck: encoding", "line 6: encodings are of"),
    ] {
        let read = Lesson::read(&format!("lesson: A\nversion: 2\nstep: B\nlink: {rest}"));
        let message = read.err().expect(start).to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_typed_answer_goes_by_its_value() {
    for (answer, right, wrong) in [
        ("3125", "3,125|3 125|3125.0|3125.", "3.125|31,25|-3125|many"),
        ("0.125", "0,125|.125", "125"),
        ("90..100", "90|99.5|100", "89|101"),
        ("dead end | failure", "Dead-end.|FAILURE", "end|no dead end"),
    ] {
        let text = format!("lesson: A\nversion: 2\nstep: B\nlink: sat\nask: C\nanswer: {answer}");
        let question = Lesson::read(&text).unwrap().steps.remove(0).question.unwrap();
        for (typed, grade) in [(right, Right), (wrong, Wrong)] {
            typed.split('|').for_each(|it| assert_eq!(question.mark(it, "").grade, grade, "{it}"));
        }
    }
}

#[test]
fn a_measure_is_the_run_s_own_figure() {
    // Plain backtracking is known to place 31 queens on its way to the first solution of 6×6.
    assert_eq!(marker().measure(1).unwrap(), "31");
    let mistyped = Lesson::read(&LESSON.replace("measure: nodes", "measure: noeds")).unwrap();
    let graded = Marker::new(mistyped).question(1, "31").unwrap();
    assert!(graded.grade == Undecided && graded.why.contains("nodes"), "{graded:?}");
    let mistyped = Lesson::read(&LESSON.replace("fill-rows", "boxes")).unwrap();
    assert!(
        Marker::new(mistyped).vet().unwrap_err().to_string().starts_with("step 5: unknown rule")
    );
}

#[test]
fn a_hand_in_of_version_1_is_marked_as_a_file_and_as_a_link() {
    let link = format!("See https://example.org/{} thanks", link_to_hand_in("queens", HAND_IN));
    let saved = format!("\u{feff}Dear teacher\n\n{}Bye\n", HAND_IN.replace('\n', " \r\n\r\n"));
    let all = rows(&[HAND_IN, &link, &saved].join("\n"));
    assert_eq!(all.len(), 3);
    for row in &all {
        assert_eq!(grades(row), [Right, Right, Right, Answered, Right, Answered, Right, Right]);
        assert_eq!((row.name.as_str(), row.note.as_str(), row.done, row.of), ("Ada", "", 8, 8));
    }
}

#[test]
fn no_claim_is_believed() {
    let mut marker = marker();
    let run = Link::to(&finish("#queens?size=6&solver=backtrack&preset=plain-backtracking"));
    let mut early = run.clone();
    early.moment.step = 3;
    let hand = "#queens?size=4&given=(1:2)&shown=(1:2,2:4,3:1,4:3)&rev=1";
    let mut older = early.clone();
    older.moment.revision += 1;
    for (step, work, grade) in [
        (1, run.fragment(), Right),
        (1, early.fragment(), Wrong),
        (1, older.fragment(), Undecided),
        (1, Link::new(run.setup.clone()).fragment(), Missing),
        (1, "#queens?size=6&given=(9:9)".into(), Wrong),
        (2, "#queens?size=3&solver=dpll&step=1".into(), Wrong),
        (2, Link::to(&finish("#queens?size=2&solver=dpll")).fragment(), Wrong),
        (3, format!("{hand}&mode=challenge"), Right),
        (3, hand.into(), Wrong),
        (3, format!("{hand}&mode=challenge&step=9"), Wrong),
        // These clauses are right for the student's board, which is not the teacher's.
        (4, "#queens?size=1&solver=cdcl&clauses=p_1_1".into(), Wrong),
        (4, link::open("#queens?size=4&solver=cdcl").link.fragment(), Missing),
    ] {
        assert_eq!(marker.task(step, &work).unwrap().grade, grade, "{work}");
    }
    assert_eq!(marker.question(0, "This").unwrap().why, "It is\nnot this.");
}

#[test]
fn what_cannot_be_marked_is_a_row_that_says_so() {
    let link = link_to_hand_in("queens", &HAND_IN.repeat(3));
    for (text, words) in [
        (String::new(), "no line starts"),
        (LESSON.into(), "no line starts"),
        (HAND_IN.replace("hand-in: 1", "hand-in: 2"), "of version 1"),
        (HAND_IN.replace("Six queens", "Seven"), "For another lesson: \"Seven\""),
        (HAND_IN.replace("step: ", "step: No "), "of the same title"),
        (HAND_IN.replace("answer: 31", "mark: right"), "does not belong"),
        (link[..link.len() - 20].into(), "cut off"),
    ] {
        let [row] = &rows(&text)[..] else { panic!("{text}") };
        assert!(row.note.contains(words) && row.steps.is_empty(), "{}", row.note);
    }
    let mut marker = marker();
    for cut in 0..HAND_IN.rfind(": 5").unwrap() {
        assert!(marker.rows("", Ok(&HAND_IN.as_bytes()[..cut]))[0].note.starts_with("Damaged"));
    }
}

#[test]
fn work_follows_its_step_into_another_edition() {
    let added = "step: New\nlink: queens\nask: Why?\nstep: A choice";
    let edition = Lesson::read(&LESSON.replace("step: A choice", added)).unwrap();
    let row = Marker::new(edition).rows("", Ok(HAND_IN.as_bytes())).remove(0);
    assert_eq!((grades(&row)[0], row.done, row.of), (Missing, 8, 9));
    assert!(row.note.contains("another edition"));
}

#[test]
fn names_and_answers_stay_text_in_a_spreadsheet() {
    let text = HAND_IN.replace("Ada", "=1+1, \"A\"").replace("answer: 31", "answer: @x;y");
    let lines: String =
        rows(&format!("{text}{}", &HAND_IN[..60])).into_iter().map(|it| it.csv).collect();
    let table = marker().csv_header() + &lines;
    let records: Vec<_> =
        csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(
        [&records[0][0], &records[0][7], &records[0][8]],
        ["'=1+1, \"A\"", "wrong", "'@x;y"]
    );
    assert!(records[1][2].starts_with("Damaged"));
}

#[test]
fn our_lessons_ask_and_can_be_answered() {
    for file in fs::read_dir("examples/lessons").unwrap() {
        let lesson = Lesson::read(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        assert!(lesson.learned.is_some() && lesson.steps.iter().any(|it| it.question.is_some()));
        for question in lesson.steps.iter().flat_map(|it| &it.question) {
            let is_explained =
                question.choices.iter().all(|it| it.is_right || !it.because.is_empty());
            assert!(is_explained || question.is_prediction, "{}", question.text);
        }
        Marker::new(lesson).vet().unwrap();
    }
}

#[test]
fn the_sudoku_homework_needs_every_rule() {
    let text = fs::read_to_string("examples/lessons/5-clauses.txt").unwrap();
    let mut marker = Marker::new(Lesson::read(&text).unwrap());
    let rules = [
        "forall i, j in 1..n: exists d in 1..n: p[i,j,d]",
        "forall i, j, k, d in 1..n where j < k: ~p[i,j,d] | ~p[i,k,d]",
        "forall i, j, k, d in 1..n where i < k: ~p[i,j,d] | ~p[k,j,d]",
        "forall a, b in 0..1, d in 1..n: exists i, j in 1..2: p[2*a+i,2*b+j,d]",
    ];
    for (count, grade) in [(4, Right), (3, Wrong)] {
        let mut work = link::open(&marker.lesson.steps[6].link).link;
        work.setup.set("clauses", &rules[..count].join("\n")).unwrap();
        assert_eq!(marker.task(6, &work.fragment()).unwrap().grade, grade);
    }
}
