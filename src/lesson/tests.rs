use std::fs;

use proptest::prelude::*;

use super::task::Progress;
use super::{Check, Lesson, LessonStep, challenge, text_of};
use crate::engine::{Deadline, Outcome, Runner, Setup};
use crate::link::{self, Link};
use crate::testing::{finish, seeded};

const SAMPLE: &str = "lesson: Queens <b>& co</b>\nA summary.\nstep: One\nFirst line,\nsecond: line.\n\
    link: https://example.org/#queens?size=4&seed=1&given=(1:2)&lesson=lines:2\ntask: Finish\nit.\ncheck: solved\n";

fn link(fragment: &str) -> Link {
    link::open(fragment).strictly().unwrap()
}

fn setup(fragment: &str) -> Setup {
    link(fragment).setup
}

fn shipped() -> Vec<Lesson> {
    let files = fs::read_dir("examples/lessons").unwrap().map(|entry| entry.unwrap().path());
    let read = |path| {
        Lesson::read(&fs::read_to_string(&path).unwrap())
            .unwrap_or_else(|it| panic!("{path:?}: {it}"))
    };
    files.map(read).collect()
}

/// Acts out an attempt, a word at a time: `KEY=VALUE` changes the setup, `play=POSITION` plays by
/// hand, `show=POSITION` opens a stored solution, `run` runs to the end, and `pause` to a solution.
fn attempt(step: &LessonStep, actions: &str) -> Progress {
    let start = link(&step.link);
    let check = Check::read(&step.task.as_ref().unwrap().check, &start.setup).unwrap();
    let mut now = start.setup.amended("seed", "1").unwrap();
    let (mut shown, mut outcome) = (None, None);
    for action in actions.split_whitespace() {
        match action.split_once('=') {
            Some(("play", it)) if !start.mode.is_challenge() => now.set_given(it).unwrap(),
            Some(("play" | "show", it)) => shown = Some(now.parse(it).unwrap()),
            Some((key, value)) => now = now.amended(key, value).unwrap(),
            None => {
                let mut runner = Runner::new(now.clone(), 0).unwrap();
                let pauses = action == "pause";
                while runner.ending().is_none()
                    && !(pauses && now.check(&runner.position()).complete)
                {
                    let target = if pauses { runner.total() + 1 } else { u64::MAX };
                    runner.seek(target, &mut Deadline::never());
                }
                (shown, outcome) = (Some(runner.position()), runner.ending().map(|it| it.outcome));
            }
        }
    }
    check.judge(&now, shown.as_ref().unwrap_or(&now.given), outcome).unwrap()
}

/// For each task by its step's title: right answers, and wrong ones. In a challenge, `run` stands
/// in for the hand. A word in capitals is some solution of that size.
#[rustfmt::skip]
const ANSWERS: &[(&str, &[&str], &[&str])] = &[
    ("Any slope counts", &["play=(2:1,4:4,6:7)"], &["play=(2:1,4:4,6:6)", "play=(2:1,2:2,2:3,4:4)"]),
    ("Two in every row", &["run"], &["play=(1:1,2:3,4:2,5:5)", "given=(1:3) run"]),
    ("Four points, six lines", &["run"], &["given=(1:2,1:6,2:1,4:5,7:6) run", "symmetry=rot2 run"]),
    ("Let it settle", &["run", "seed=2 run"], &["solver=search run", "size=4 run"]),
    ("Stopping is not proving", &["solver=search run", "solver=cdcl run"],
        &["run", "solver=search symmetry=rot2 run", "solver=search given=(1:2,1:6,2:1,4:5,7:6) run"]),
    ("Any ten cells", &["run"], &["solver=method-c run", "play=FIVE", "show=FIVE"]),
    ("And in each column", &["run"],
        &["hits=4 run", "pause", "draws=1000 run", "show=FIVE", "given=(1:1) run", "other-than=FIVE run"]),
    ("Where solutions lie", &["run", "play=SIX"], &["show=SIX", "solver=hjsw run"]),
    ("Test before the end", &["run"], &["solver=erdos run", "size=8 run"]),
    ("Try it yourself", &["play=pen:(2,2)(0,0)(3,0)(0,3)(0,1)"], &["play=pen:(0,0)(2,0)(2,1)(0,1)(0,2)(2,2)"]),
    ("Breed the better ones", &["run"], &["solver=exact run", "play=pen:(2,2)(0,0)(3,0)(0,3)(0,1)"]),
    ("Would three strokes do?", &["run"], &["strokes=2 run", "strokes=4 run"]),
    ("Sixteen dots", &["run", "play=PATH"], &["solver=exact run", "strokes=7 run"]),
    ("A number that ends its square", &["play=376"], &["play=625", "play=276", "size=4 play=9376"]),
    ("Check the answers too", &["play=6210001000"], &["play=7100000100", "play=6210000100"]),
    ("The rules", &["run"], &["play=(1:3,2:6,3:2,4:5,5:1,6:4)"]),
    ("A rule left out", &["rising=true run"], &["run", "solver=backtrack run", "solver=cdcl run", "play=EIGHT"]),
    ("No solution", &["run"], &["given=(1:1) run", "size=2 run"]),
    ("Learning from conflicts", &["given=(1:1) run"], &["run", "given=(1:2) run", "given=(1:2,2:6) run"]),
    ("Sudoku, by hand", &["run"], &["play=1234341221434321"]),
    ("Be the algorithm", &["choices=0:r1c2 run", "choices=0:r1c1 run"], &["run", "size=5 choices=0:r1c2 run"]),
    ("Too late", &["run"], &["inference=forward-checking run", "play=EIGHT"]),
    ("Forward checking", &["choices=0:r1c2 run"], &["run", "inference=none choices=0:r1c2 run"]),
    ("Minimum remaining values", &["choices=0:r1c4,1:r2c2,2:r3c7 run"], &["run", "choices=0:r1c4 run"]),
    ("Now without a solver", &["run"], &["play=(1:4,2:1,5:1)"]),
    ("Lines that never meet", &["run"], &["given=lines:(0,0)(1,0)(0,1)(1,1) run"]),
];

#[test]
fn every_task_of_the_lessons_takes_right_answers_and_no_wrong_one() {
    let lessons = shipped();
    assert_eq!(lessons.len(), 7);
    let spelled_out = |actions: &str| {
        let solution = |link: &str| finish(link).position().to_string();
        actions
            .replace("FIVE", &solution("#no-three?size=5&seed=1"))
            .replace("SIX", &solution("#no-three?size=6&seed=1"))
            .replace("EIGHT", &solution("#queens?size=8&seed=1"))
            .replace("PATH", &solution("#nine-dots?size=4&solver=exact"))
    };
    for lesson in &lessons {
        assert!(lesson.steps.iter().any(|step| step.task.is_some()), "{}", lesson.title);
        for step @ LessonStep { title, .. } in &lesson.steps {
            assert!((50..=330).contains(&step.text.chars().count()), "{title}");
            // Encodings have their test beside the marker.
            if step.task.as_ref().is_none_or(|task| task.check == "encoding") {
                continue;
            }
            assert_eq!(attempt(step, ""), Progress::Open, "{title}");
            let (_, right, wrong) = ANSWERS.iter().find(|it| it.0 == title).expect(title);
            for actions in *right {
                assert_eq!(
                    attempt(step, &spelled_out(actions)),
                    Progress::Done,
                    "{title}: {actions}"
                );
            }
            for actions in *wrong {
                assert_ne!(
                    attempt(step, &spelled_out(actions)),
                    Progress::Done,
                    "{title}: {actions}"
                );
            }
        }
    }
}

#[test]
fn a_condition_that_is_not_met_is_named_and_a_bare_check_has_none() {
    let judged = |link: &str, check: &str, actions: &str| {
        let text = format!("lesson: A\nstep: B\nlink: {link}\ntask: C\ncheck: {check}");
        attempt(&Lesson::read(&text).unwrap().steps[0], actions)
    };
    for (link, check, actions, why) in [
        ("automorphic?size=3", "solved as 376", "play=625", "not the one"),
        ("queens?size=6", "impossible adding 1", "given=(1:2,2:6) run", "exactly 1 piece"),
        ("queens?size=6", "solved by cdcl", "given=(1:2) run", "add nothing"),
        ("queens?size=6", "solved by hand or backtrack", "run", "by hand or \"Backtracking\""),
        // This board happens to be a solution, though its clauses lack a family.
        ("queens?size=1&rising=false", "solved by cdcl with rising=true", "run", "must be true"),
    ] {
        let progress = judged(link, check, actions);
        assert!(matches!(&progress, Progress::Astray(it) if it.contains(why)), "{progress:?}");
        assert_eq!(judged(link, check.split(' ').next().unwrap(), actions), Progress::Done);
    }
}

#[test]
fn a_lesson_is_read_into_its_parts_and_markup_stays_text() {
    let Lesson { title, summary, steps, .. } = Lesson::read(SAMPLE).unwrap();
    assert_eq!([title, summary], ["Queens <b>& co</b>", "A summary."]);
    let [step] = &steps[..] else { panic!("one step") };
    assert_eq!([&step.title, &step.text], ["One", "First line, second: line."]);
    assert_eq!(setup(&step.link).given, "(1:2)");
    assert!(link(&step.link).lesson.is_none());
    let task = step.task.as_ref().unwrap();
    assert_eq!([&task.text, &task.check], ["Finish it.", "solved"]);
}

#[test]
fn the_way_a_lesson_is_saved_or_typed_changes_nothing() {
    let read = |bytes: &[u8]| serde_json::json!(Lesson::read(&text_of(bytes).unwrap()).unwrap());
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for variant in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into_bytes(),
        SAMPLE.replace('\n', "\r").into_bytes(),
        format!("For Monday\n\n```text\n{SAMPLE}\n```\n").into_bytes(),
        SAMPLE.replace('\n', " \n\t\n\n\t").replace(": ", ":\t").into_bytes(),
        SAMPLE.replace("step:", "version: 1\nSTEP :").replace("solved\n", "Solved.").into_bytes(),
    ] {
        assert_eq!(read(&variant), read(SAMPLE.as_bytes()));
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let step = |rest: &str| format!("lesson: A\n\nstep: B\n{rest}");
    let task = |link: &str, check: &str| step(&format!("link: {link}\ntask: C\ncheck: {check}"));
    for (text, start) in [
        (" \n".into(), "the lesson is empty"),
        ("\n. o .".into(), "line 2: a lesson starts with"),
        ("lesson: A".into(), "line 1: the lesson has no \"step:\""),
        ("lesson: A\nversion: 3".into(), "line 2: this release reads lessons of version 1"),
        ("lesson: A\nlink: queens".into(), "line 2: \"link:\" belongs under"),
        (step("lnk: queens"), "line 3: this step has no \"link:\""),
        (step("link:\nqueens"), "line 4: nothing follows"),
        (step("link: #"), "line 4: the link names no puzzle"),
        (step("link: javascript:alert(1)"), "line 4: in the link: unknown puzzle"),
        (step("link: queens?size=0"), "line 4: in the link: size"),
        (step("link: no-three?solver=network&size=99"), "line 4: The solver network takes"),
        (step("link: sat?mode=challenge"), "line 4: This makes no challenge"),
        (step("link: queens\nlink: sudoku"), "line 5: this step has a \"link:\" already"),
        (step("link: queens\nlesson: D"), "line 5: a file holds one"),
        (step("link: queens\ntask: C\nchek: solved"), "line 5: this step has no \"check:\""),
        (step("link: queens\ncheck: solved"), "line 5: this step has no \"task:\""),
        (task("queens", "sloved"), "line 6: unknown check \"sloved\"; did you mean \"solved\""),
        (task("queens", "solved bye dpll"), "line 6: unknown condition \"bye\""),
        (task("queens", "solved by"), "line 6: nothing follows \"by\""),
        (task("queens", "solved by dpl"), "line 6: unknown solver"),
        (task("queens", "solved by dpll by cdcl"), "line 6: \"by\" appears twice"),
        (task("queens", "solved with rising=true"), "line 6: \"with\" must follow"),
        (task("queens", "solved by dpll with rising"), "line 6: expected NAME=VALUE"),
        (task("queens", "solved by dpll with size=5"), "line 6: \"with\" takes the solver's"),
        (task("queens", "solved as (1:1)"), "line 6: what follows \"as\" is no solution"),
        (task("queens", "impossible adding one"), "line 6: adding"),
        (task("queens", "impossible by hand"), "line 6: only a solver"),
        (task("queens?mode=challenge", "solved by dpll"), "line 6: a clash or a challenge"),
        (task("queens", "clash"), "line 6: a clash needs"),
        (task("queens?given=(1:1,2:2)", "clash"), "line 6: the given pieces clash"),
        (task("queens?size=1&given=(1:1)", "solved"), "line 6: the step's link has done"),
        (task("queens?mode=challenge", "impossible"), "line 6: a challenge has no solver"),
        (task("queens?mode=race&vs=dpll", "solved"), "line 6: a race"),
        (format!("lesson: {}", "x".repeat(101)), "line 1: a title has at most 100"),
        (
            format!("lesson: A\n{}", "step: B\nlink: sat\n".repeat(51)),
            "line 102: a lesson has at most 50",
        ),
        (step(&"x".repeat(20_000)), "a lesson holds at most 20,000 bytes"),
    ] {
        let message = Lesson::read(&text).err().expect(start).to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_challenge_keeps_what_it_gives_in_every_puzzle() {
    for (task, fair, unfair, lost) in [
        ("no-three?size=4&given=(1:1)", "(1:1,2:3)", "(2:3)", "the point on (1, 1)"),
        ("queens?size=4&given=(1:1)", "(1:1,2:3)", "(1:2,2:4,3:1,4:3)", "the queen on (1, 1)"),
        (
            "sudoku?size=4&given=1000000000000000",
            "12..............",
            "2100000000000000",
            "the 1 on (1, 1)",
        ),
        (
            "magic-square?size=3&given=0,1,0,0,0,0,0,0,0",
            "8,1,6;3,5,7;4,9,2",
            "2,7,6,9,5,1,4,3,8",
            "the 1 on (1, 2)",
        ),
        (
            "nine-dots?size=2",
            "pen:(0,0)(1,1)",
            "dots:(0,0)(1,1);pen:(0,0)(1,1)",
            "the pattern of dots",
        ),
        (
            "nine-dots?given=pen:(0,0)(2,2)",
            "pen:(0,0)(2,2)(2,-1)",
            "pen:(2,2)(0,0)",
            "the corner on (0,0)",
        ),
    ] {
        let start = challenge::on(&setup(task)).unwrap();
        let after = |given| {
            challenge::after_move(
                &start,
                &start.parse(fair).unwrap(),
                &start.amended("given", given).unwrap(),
            )
        };
        assert_eq!(after(fair).unwrap(), fair);
        assert_eq!(after("").unwrap(), start.given);
        assert!(after(unfair).unwrap_err().to_string().contains(lost), "{task}");
        let check = Check::read("solved", &start).unwrap();
        let progress = check.judge(&start, &start.parse(unfair).unwrap(), None).unwrap();
        assert!(matches!(progress, Progress::Astray(why) if why.contains(lost)), "{task}");
    }
    let task = setup("queens?given=(1:1)");
    assert!(challenge::after_move(&task, &task.given, &setup("queens")).is_err());
    let task = setup("automorphic");
    let shorter = challenge::after_move(&task, &task.given, &setup("automorphic?size=1&given=5"));
    assert_eq!(shorter.unwrap_err().to_string(), "In this task, Digits must stay 4.");
}

#[test]
fn a_challenge_holds_no_answer_and_no_broken_rule() {
    let refusal = |fragment| challenge::on(&setup(fragment)).err().unwrap().to_string();
    assert!(refusal("queens?size=1&given=(1:1)").contains("solved already"));
    assert!(refusal("queens?given=(1:1,2:2)").contains("breaks a rule"));
    assert!(refusal("intersection").contains("not solved by hand"));
    assert_eq!(challenge::on(&setup("automorphic?given=9376")).unwrap().given, "");
}

#[test]
fn a_task_is_not_done_by_making_it_easier() {
    for (check, task, now) in [
        ("solved", "queens?size=6", "queens?size=1&given=(1:1)"),
        ("solved", "queens?size=1", "automorphic?given=9376"),
        ("clash", "no-three?given=(2:1,4:4)", "no-three?given=(2:1,2:2,2:3,4:4)"),
        ("impossible", "queens?size=6", "queens?size=6&given=(1:1,1:2)"),
        ("impossible", "no-three?size=7", "no-three?size=7&symmetry=rot4"),
        ("impossible", "sat?given=a", "sat?given=a%26-a"),
    ] {
        let now = setup(now);
        let check = Check::read(check, &setup(task)).unwrap();
        let progress = check.judge(&now, &now.given, Some(Outcome::Impossible)).unwrap();
        assert!(matches!(progress, Progress::Astray(_)), "{task}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_shuffle_of_a_lessons_lines_is_read_or_refused_on_a_line(
        lines in prop::collection::vec(prop::sample::select(SAMPLE.lines().collect::<Vec<_>>()), 0..9),
    ) {
        match Lesson::read(&format!("lesson: A\n{}", lines.join("\n"))) {
            Ok(lesson) => prop_assert_eq!(lesson.steps.len(), lines.iter().filter(|it| it.starts_with("step")).count()),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}
