//! The command, as a user and a script see it.

use crate::common::{pegboard, pegboard_with};
use serde_json::json;

#[test]
fn solve_prints_a_board_that_check_accepts() {
    let solved = pegboard("solve no-three --size 14");
    let board = solved.stdout.split("\n\n").next().unwrap();
    let checked = pegboard_with("check no-three - --json", board);
    assert_eq!((solved.status, checked.status), (0, 0));
    assert_eq!((&checked.json()["complete"], &checked.json()["size"]), (&json!(true), &json!(14)));
}

#[test]
fn check_takes_back_whatever_solve_prints() {
    for puzzle in
        ["no-three", "queens", "sudoku", "nine-dots", "intersection", "automorphic", "magic-square"]
    {
        for flag in ["", "--json"] {
            let printed = pegboard(&format!("solve {puzzle} --seed 1 {flag}")).stdout;
            assert_eq!(
                pegboard_with(&format!("check {puzzle} - --json"), printed).json()["complete"],
                true,
                "{puzzle}"
            );
        }
    }
    let printed = pegboard_with("solve sat - --json", "(a | b) & -a").stdout;
    let checked = pegboard_with("check sat - --json", &printed).json();
    assert_eq!((&checked["complete"], &checked["position"]), (&json!(true), &json!([-1, 2])));
    assert_eq!(pegboard_with("solve sat - --json", printed).json()["solution"], json!([-1, 2]));
    assert_eq!(pegboard("check #no-three?size=3&given=(1:1,2:2,3:3)").status, 1);
}

#[test]
fn solve_tells_the_hit_rate_of_a_sampler() {
    let printed =
        pegboard("solve no-three --size 5 --solver method-c --set hits=all --set order=in-order")
            .stdout;
    assert!(printed.contains("32 solutions among 2,040 boards"));
}

#[test]
fn the_link_of_a_find_replays_only_its_restart() {
    let found =
        pegboard("solve no-three --size 11 --solver network --seed 2 --set sweeps=20 --json")
            .json();
    let replay =
        pegboard(&format!("solve https://example.org/{} --json", found["link"].as_str().unwrap()))
            .json();
    assert_eq!((&replay["solution"], &replay["link"]), (&found["solution"], &found["link"]));
    assert_eq!(found["outcome"], "solved");
    assert!(replay["steps"].as_u64() < found["steps"].as_u64());
}

#[test]
fn threads_change_nothing_but_the_time() {
    for setup in
        ["--size 16 --solver network --set symmetry=rot2", "--size 28 --set restart-after=20000"]
    {
        let [one, three] = [1, 3].map(|threads| {
            pegboard(&format!("solve no-three {setup} --seed 4 --threads {threads} --json")).json()
        });
        assert_eq!((&one["link"], &one["steps"]), (&three["link"], &three["steps"]));
    }
}

/// The limit is on address space, of which the C library would reserve 64 MB for each thread.
#[cfg(target_os = "linux")]
fn within_megabytes(megabytes: u64, script: &str) -> crate::common::Output {
    let limit = format!("ulimit -v {}; export MALLOC_ARENA_MAX=1", megabytes * 1024);
    crate::common::shell(&format!("{limit}; {script}"), ".".as_ref())
}

#[test]
#[cfg(target_os = "linux")]
fn asking_for_many_threads_takes_no_more_memory_than_the_cores_can_use() {
    let cores = std::thread::available_parallelism().unwrap().get() as u64;
    for (words, status) in [
        ("solve queens --size 2 --solver min-conflicts --set tries=unlimited --timeout 0.1", 1),
        ("count queens --size 10", 0),
        ("compare queens --solver backtrack --trials 2000", 0),
    ] {
        let output = within_megabytes(200 + 4 * cores, &format!("pegboard {words} --threads 1024"));
        assert_eq!(output.status, status, "{words}: {}", output.stderr);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn convert_writes_more_than_it_could_hold() {
    let boards = r#"for _ in {1..800}; do printf 'x = 200, y = 200\no!\n'; done"#;
    let script = format!("{boards} | pegboard convert no-three - --to grid | wc -c");
    let output = within_megabytes(60, &script);
    assert_eq!(output.stdout.trim(), (800 * 200 * 400).to_string(), "{}", output.stderr);
}

#[test]
fn convert_gives_the_same_text_in_json() {
    let boards = "x = 200, y = 200\no!\n".repeat(20);
    for format in ["grid", "json"] {
        let [plain, wrapped] = ["", "--json"].map(|flag| {
            pegboard_with(&format!("convert no-three - --to {format} {flag}"), &boards)
        });
        assert_eq!(wrapped.json(), json!({ "format": format, "notes": [], "text": plain.stdout }));
    }
}

#[test]
fn an_experiment_does_not_copy_a_large_formula_without_end() {
    let formula = format!("p cnf 1 1\n1 0\n{}", format!("c {}\n", "x".repeat(1000)).repeat(6000));
    let refused = pegboard_with("compare sat - --vary restart-after=1..50", formula);
    assert!(refused.status == 2 && refused.stderr.contains("50 copies"), "{}", refused.stderr);
}

#[test]
fn a_limit_stops_the_run_with_status_1() {
    let stopped = pegboard("solve no-three --size 60 --max-steps 1000 --json");
    let result = stopped.json();
    assert_eq!((stopped.status, &result["outcome"]), (1, &json!("stopped")));
    assert_eq!((&result["steps"], &result["solution"]), (&json!(1000), &json!(null)));
    assert!(
        pegboard("solve no-three --size 90 --timeout 0.2")
            .stdout
            .contains("Stopped: the limit of 0.2 s")
    );
}

#[test]
fn the_first_two_examples_have_no_completion_and_one() {
    for (file, outcome) in
        [("01-no-three-teaching", "impossible"), ("02-no-three-completion", "solved")]
    {
        let result = pegboard(&format!("solve no-three examples/{file}.txt --json"));
        assert_eq!((result.status, &result.json()["outcome"]), (0, &json!(outcome)));
    }
}

#[test]
fn check_names_each_line_of_three() {
    let checked = pegboard_with("check no-three - --json", "ooo\n.o.\n..o\n");
    let problems =
        json!(["(1, 1), (1, 2) and (1, 3) are in line", "(1, 1), (2, 2) and (3, 3) are in line"]);
    assert_eq!((checked.status, &checked.json()["problems"]), (1, &problems));
    assert_eq!(checked.json()["position"], json!([[0, 0], [0, 1], [0, 2], [1, 1], [2, 2]]));
}

#[test]
fn bad_input_gets_status_2_and_a_message_that_names_it() {
    for (words, expected) in [
        ("solve no-tree", "did you mean \"no-three\""),
        ("solve no-three --size 1", "size must be"),
        (
            "solve no-three --size 41 --solver network",
            "takes sizes up to 40, not 41; search takes this size",
        ),
        ("solve no-three --size 101", "takes sizes up to 100"),
        ("solve no-three --set sweeps=5", "unknown setting \"sweeps\""),
        ("solve no-three --set symmetry", "KEY=VALUE"),
        ("solve no-three --solver network --set u-min=9", "u-min (9) must not be above u-max (5)"),
        ("solve no-three --timeout nan", "seconds"),
        ("solve no-three --timeout -1", "0 or more"),
        ("solve no-three --seed -1", "invalid value '-1' for '--seed"),
        ("solve no-three --max-steps 99999999999999999999", "too large"),
        ("solve no-three --threads 0", "1..=1024"),
        ("solve #no-three?given=(1:2,3", "given: the list of points is cut off"),
        ("check no-three nowhere.txt", "nowhere.txt: cannot read it"),
        ("check no-three", "check needs a FILE"),
        ("solve queens 8", "did you mean --size 8?"),
        ("list queen", "did you mean \"queens\""),
    ] {
        let result = pegboard(words);
        assert_eq!((result.status, result.stdout.as_str()), (2, ""), "{words}");
        assert!(result.stderr.contains(expected), "{words}: {}", result.stderr);
    }
}

#[test]
fn list_shows_solvers_settings_and_limits() {
    let text = pegboard("list").stdout;
    assert!(
        text.contains("network: Neural network, up to size 40")
            && text.contains("preset=published")
    );
    let one = pegboard("list queens").stdout;
    assert!(one.starts_with("queens: ") && text.contains(&one) && !one.contains("sudoku"));
    assert_eq!(pegboard("list --json").json()["puzzles"][0]["solvers"][0]["name"], "search");
}

#[test]
fn every_example_in_the_help_is_answered() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::copy("examples/gallery/10.txt", folder.join("board.txt")).unwrap();
    for command in ["", "solve", "check", "count", "total", "compare", "convert", "completions"] {
        let help = pegboard(&format!("{command} --help")).stdout;
        let examples: Vec<_> = help.lines().filter(|it| it.starts_with("  pegboard ")).collect();
        assert!(!examples.is_empty(), "{command} has no example");
        for example in examples {
            let output = crate::common::shell(example, &folder);
            assert_eq!(output.status, 0, "{example}: {}", output.stderr);
        }
    }
}

#[test]
fn bash_completes_commands_puzzles_and_solvers() {
    let offers = |words: &str| {
        let script = format!(
            r#"eval "$(pegboard completions bash)"; COMP_WORDS=(pegboard {words})
               COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
               _pegboard pegboard "${{COMP_WORDS[COMP_CWORD]}}" "${{COMP_WORDS[COMP_CWORD - 1]}}"
               echo "${{COMPREPLY[@]}}""#
        );
        crate::common::shell(&script, ".".as_ref()).stdout
    };
    assert_eq!(offers("cou"), "count\n");
    assert_eq!(offers("solve no-t"), "no-three\n");
    assert_eq!(offers("solve queens --solver min"), "min-conflicts\n");
    assert_eq!(offers("solve no-three --set symm"), "symmetry=\n");
}

#[test]
fn a_setting_takes_a_decimal_number_in_any_usual_spelling() {
    let with = |a: &str| {
        let words = "solve no-three --solver network --max-steps 0 --json --set".split(' ');
        crate::common::run(&words.chain([&*format!("a={a}")]).collect::<Vec<_>>(), b"")
    };
    let long = ("0.1234567890123456789", "0.12345678901234568");
    for (typed, read) in [("1.", "1"), (".5", "0.5"), ("+2", "2"), ("3E-1", "0.3"), long] {
        let link = with(typed).json()["link"].to_string();
        assert!(link.contains(&format!("&a={read}&")), "{typed}: {link}");
    }
    for typed in ["0x1", "0b1", "1e", "-", "1 2"] {
        assert!(with(typed).stderr.contains("must be a number"), "{typed}");
    }
}

#[test]
fn solve_replays_choices_and_names_one_that_does_not_fit() {
    let link = "#queens?size=4&solver=backtrack&seed=1&preset=textbook";
    let steered = pegboard(&format!("solve {link}&choices=0:r1c3 --seed 1 --json")).json();
    assert!(steered["link"].as_str().unwrap().contains("choices=0:r1c3&shown=(1:3,2:1,3:4,4:2)"));
    let refused = pegboard(&format!("solve {link} --set choices=0:r1c3,1:r2c3"));
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("choice 2 (1:r2c3) does not fit"), "{}", refused.stderr);
}
