//! Files as people bring them give what was meant, or a message that names the cause.

use serde_json::{Value, json};

use crate::common::{pegboard_with, run};

const QUEENS: [[u8; 2]; 4] = [[0, 1], [1, 3], [2, 0], [3, 2]];
const MIRRORED: [[u8; 2]; 4] = [[0, 2], [1, 0], [2, 3], [3, 1]];
const POINTS: [[u8; 2]; 6] = [[0, 0], [0, 1], [1, 0], [1, 2], [2, 1], [2, 2]];
const SUDOKU: &str =
    "6.135.74..5..9...39..7..25..74.32..53..1..92...2.65..771...34....36...9154..193..";

/// Every position of a file, and the notes.
fn read(puzzle: &str, text: &str) -> (Value, String) {
    let output = run(&["check", puzzle, "-", "--json"], text.as_bytes());
    assert_ne!(output.status, 2, "{text}\n{}", output.stderr);
    let report = output.json();
    let positions = report["boards"].as_array().unwrap().iter().map(|it| it["position"].clone());
    (positions.collect(), report["notes"].to_string())
}

#[test]
fn boards_are_read_as_they_were_meant() {
    for text in [
        "X X o\nX o X\no X X",
        "int board[3][3] = {\n  {1, 1, 0},\n  {1, 0, 1},\n  {0, 1, 1}\n};",
        "'##.',\n'#.#',\n'.##'",
        "array([[1., 1., 0.],\n       [1., 0., 1.],\n       [0., 1., 1.]])",
        ",0,1,2\n0,1,1,0\n1,1,0,1\n2,0,1,1",
        "o,o,\no,,o\n,o,o",
        "id;Row;Column;remark\n7;1;1;\"two\n2;2\"\n8;1;2;\n9;2,0;1;\n3;2;3;\n4;3;2;\n5;3;3;\nSum;12;12;",
        "#,col,row\n1,1,1\n2,2,1\n3,1,2\n4,3,2\n5,2,3\n6,3,3\nGrand total,12,12",
        "note,row,col\n\"was\n3,1\",1,1\n,1,2\n,2,1\n,2,3\n,3,2\n,3,3\nSumme,12,12",
        "[[True, True, False], [True, False, True], [False, True, True]]",
        "[o][o][ ]\n[o][ ][o]\n[ ][o][o]",
        "1,1,1\n2,1,2\n3,2,1\n4,2,3\n5,3,2\n6,3,3",
        "name,row,col\ncount,1,1\nb,1,2\nsum,2,1\nd,2,3\ne,3,2\nf,3,3\nSum,12,12",
        "A 1 1\nB 1 2\nC 2 1\nD 2 3\nE 3 2\nF 3 3",
    ] {
        assert_eq!(read("no-three", text).0, json!([POINTS]), "{text}");
    }
    for text in [
        "o X o o\no o o X\nX o o o\no o X o",
        "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
        "  1 2 3 4\n1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .",
        "q(1,2). q(2,4).\nq(3,1). q(4,3).",
        "{\"n\": 4, \"queens\": [2, 4, 1, 3]}",
        "{queen(1,2), queen(2,4), queen(3,1), queen(4,3)}",
        "['0100', '0001', '1000', '0010']",
        "[1] 2 4 1 3",
        "Row 1: 2\nRow 2: 4\nRow 3: 1\nRow 4: 3",
        "id,q1,q2,q3,q4\n1,2,4,1,3",
        "q1,q2,q3,q4\n2,4,1,3",
        "2-4-1-3",
        "2 -> 4 -> 1 -> 3",
        "# Q # .\n. # . Q\nQ . # .\n. # Q #",
        "FALSE;TRUE;FALSE;FALSE\nFALSE;FALSE;FALSE;TRUE\nTRUE;FALSE;FALSE;FALSE\nFALSE;FALSE;TRUE;FALSE",
        "⬜👑⬜⬜\n⬜⬜⬜👑\n👑⬜⬜⬜\n⬜⬜👑⬜",
        "┌─┬─┬─┬─┐\n│ │Q│ │ │\n│ │ │ │Q│\n│Q│ │ │ │\n│ │ │Q│ │\n└─┴─┴─┴─┘",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        "2024-03-01\n> .Q..\n> ...Q\n> Q...\n> ..Q.\nTime: 0.02 s",
        ">>> solve(4)\narray([1, 3, 0, 2], dtype=int8)",
        "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
        "[| 0, 1, 0, 0\n | 0, 0, 0, 1\n | 1, 0, 0, 0\n | 0, 0, 1, 0\n |];\n----------",
        "{\"q\": [2, 4, 1, 3]}",
        "- (1, 2)\n- (2, 4)\n- (3, 1)\n- (4, 3)",
    ] {
        assert_eq!(read("queens", text).0, json!([QUEENS]), "{text}");
    }
}

#[test]
fn two_boards_are_never_one() {
    for text in [
        "[[2, 4, 1, 3], [3, 1, 4, 2]]",
        "1 2\n2 4\n3 1\n4 3\n-----\n1 3\n2 1\n3 4\n4 2",
        "Q1 = 2\nQ2 = 4\nQ3 = 1\nQ4 = 3\nQ1 = 3\nQ2 = 1\nQ3 = 4\nQ4 = 2",
        "2 4 1 3 | 3 1 4 2",
        "b1 d2 a3 c4\nc1 a2 d3 b4",
        "q(1,2) q(2,4) q(3,1) q(4,3)\nq(1,3) q(2,1) q(3,4) q(4,2)",
        "board,row,col\n1,1,2\n1,2,4\n1,3,1\n1,4,3\n2,1,3\n2,2,1\n2,3,4\n2,4,2",
        "[0,1,0,0] [0,0,1,0]\n[0,0,0,1] [1,0,0,0]\n[1,0,0,0] [0,0,0,1]\n[0,0,1,0] [0,1,0,0]",
        "Either #queens?size=4&given=(1:2,2:4,3:1,4:3) or #queens?size=4&given=(1:3,2:1,3:4,4:2).",
        "1: 2 4 1 3\n2: 3 1 4 2",
        "1,2,4,1,3\n2,3,1,4,2",
        "x = [0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0];\n---\nx = [0,0,1,0,1,0,0,0,0,0,0,1,0,1,0,0];\n---\n===",
        ".Q..\n...Q\nQ...\n..Q.\n3 1 4 2",
        ".Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..",
        "[['.Q..','...Q','Q...','..Q.'],['..Q.','Q...','...Q','.Q..']]",
        "Solving...\nAnswer: 1\nq(1,2) q(2,4) q(3,1) q(4,3)\nAnswer: 2\nq(1,3) q(2,1) q(3,4) q(4,2)\nModels : 2",
    ] {
        assert_eq!(read("queens", text).0, json!([QUEENS, MIRRORED]), "{text}");
    }
    let (squares, notes) = read("magic-square", "2 7 6   4 9 2\n9 5 1   3 5 7\n4 3 8   8 1 6");
    assert!(
        squares[1] == json!([[4, 9, 2], [3, 5, 7], [8, 1, 6]]) && notes.contains("side by side")
    );
}

#[test]
fn margins_are_no_part_of_a_magic_square() {
    for (text, square) in [
        ("2 7 6 15\n9 5 1 15\n4 3 8 15\n15 15 15 15", "2 7 6\n9 5 1\n4 3 8"),
        ("15 15 15 15\n15 2 7 6\n15 9 5 1\n15 4 3 8", "2 7 6\n9 5 1\n4 3 8"),
        ("2,,,15\n,5,,15\n,,8,15\n15,15,15,", "2 . .\n. 5 .\n. . 8"),
        ("1 2 3 6\n4 5 6 15\n7 8 9 24\n12 15 18 45", "1 2 3\n4 5 6\n7 8 9"),
        (",1,2,3\n1,2,7,6\n2,9,5,1\n3,4,3,8", "2 7 6\n9 5 1\n4 3 8"),
    ] {
        let (found, notes) = read("magic-square", text);
        assert_eq!(found, read("magic-square", square).0, "{text}");
        assert!(notes.contains("left out"), "{text}");
    }
}

#[test]
fn a_size_above_and_a_total_below_are_skipped_and_quoted() {
    let points = "1 1\n1 2\n2 1\n2 3\n3 2\n3 3";
    for (puzzle, above, text, below) in [
        ("no-three", "", points, "12 12"),
        ("no-three", "3 6", points, ""),
        ("no-three", "6", points, ""),
        ("no-three", "3 3", points, ""),
        ("no-three", "3", "oo.\no.o\n.oo", ""),
        ("queens", "4", "2 4 1 3", ""),
        ("queens", "4 4", "0100\n0001\n1000\n0010", ""),
        ("sudoku", "4", "1.3.\n.4.2\n2.4.\n.3.1", ""),
        ("magic-square", "3", "2 7 6\n9 5 1\n4 3 8", ""),
        ("nine-dots", "", points, "12 12"),
        ("nine-dots", "2 4", "0 0\n0 1\n1 0\n1 1", ""),
    ] {
        let link = |text: &str| pegboard_with(&format!("check {puzzle} - --json"), text).json();
        let found = link(&format!("{above}\n{text}\n{below}"));
        assert_eq!(found["link"], link(text)["link"], "{puzzle}: {above}{below}");
        assert!(found["notes"][0].as_str().unwrap().contains(&format!("\"{above}{below}\" (line")));
    }
}

#[test]
fn a_number_that_may_be_data_stays_and_gets_a_note() {
    for (puzzle, text, count, note) in [
        ("queens", "4 4\n0 1\n1 3\n2 0\n3 2", 5, "If it gives the size"),
        ("queens", "1,2,4,1,3", 5, "If it is an id"),
        ("no-three", "1 1\n1 2\n2 1\n4 4", 4, "If it is a total"),
        ("queens", "4\n2\n4\n1\n3", 5, "a size"),
        ("queens", "- 2 4 1 3", 4, "a bullet"),
    ] {
        let (boards, notes) = read(puzzle, text);
        assert_eq!(boards[0].as_array().unwrap().len(), count, "{text}");
        assert!(notes.contains(note), "{text}: {notes}");
    }
}

#[test]
fn another_way_to_write_a_position_gives_that_position() {
    for (puzzle, text, plain) in [
        ("no-three", "x = [0, 1]\ny = [2, 3]", "x,y\n0,2\n1,3"),
        ("no-three", "column;row;id\n2;1;1\n1;3;2\n3;4;Total", "1 2\n3 1"),
        ("queens", "rows = [0, 1, 2, 3]\ncols = [1, 3, 0, 2]", "2 4 1 3"),
        ("queens", "student,r1,r2,r3,r4,score\nAnn,2,4,1,3,5", "2 4 1 3"),
        (
            "intersection",
            "x1 = [0, 4]\ny1 = [0, 2]\nx2 = [0, 4]\ny2 = [3, 1]",
            "0 0\n4 2\n0 3\n4 1",
        ),
        ("nine-dots", "(0,0) -> (3,0) -> (0,3) -> (0,0)", "pen: (0,0) (3,0) (0,3) (0,0)"),
        ("nine-dots", "Path: (2,2), (0,0), (3,0)", "pen: (2,2) (0,0) (3,0)"),
    ] {
        assert_eq!(read(puzzle, text).0, read(puzzle, plain).0, "{text}");
    }
}

#[test]
fn what_could_be_meant_otherwise_gets_a_note() {
    for text in ["5, 6", "[0, 1, 5, 6]", "digit,count\n0,1"] {
        assert!(read("automorphic", text).1.contains("as one number"), "{text}");
    }
    let counted = run(&["count", "sat", "-"], b"c ind 1 0\np cnf 2 1\n1 2 0");
    assert!(counted.stderr.contains("a count takes them all"));
    assert!(run(&["count", "sat", "-"], b"Knights and Knaves").stdout.contains("Knights ∧ Knaves"));
}

#[test]
fn a_comma_is_a_decimal_point_where_something_else_parts_the_numbers() {
    let plain = read("intersection", "0.5 0\n0.5 2\n0 1.5\n2 1.5").0;
    for text in ["0,5 0\n0,5 2,0\n0 1,5\n2 1,5", "\"0,5\",0\n\"0,5\",2\n0,\"1,5\"\n2,\"1,5\""] {
        let (found, notes) = read("intersection", text);
        assert!(found == plain && notes.contains("decimal point"), "{text}");
    }
    assert_eq!(read("intersection", "0,0 1,1\n0,1 1,0"), read("intersection", "0 0 1 1\n0 1 1 0"));
}

#[test]
fn a_long_file_of_grids_is_cut_between_them() {
    let printed =
        pegboard_with("check queens -", "-Q--\n---Q\nQ---\n--Q-\n.Q.\n...\n...\n".repeat(5500));
    assert!(printed.stdout.ends_with("11,000 positions, 11,000 valid, 5,500 solved.\n"));
}

#[test]
fn a_heading_may_name_two_points() {
    let plain = read("intersection", "1 0 1 2\n0 3 2 3").0;
    for text in ["x1;x2;y1;y2\n1;1;0;2\n0;2;3;3", "y1 x1 y2 x2\n0 1 2 1\n3 0 3 2"] {
        assert_eq!(read("intersection", text).0, plain, "{text}");
    }
}

#[test]
fn a_number_in_thousands_gets_a_note() {
    assert!(read("automorphic", "109 376").1.contains("one number"));
}

#[test]
fn where_either_symbol_could_be_the_gap_a_note_says_which_is() {
    let (boards, notes) = read("no-three", "oXXo\nXooX\nXooX\noXXo");
    assert_eq!(boards[0][0], json!([0, 1]));
    assert!(notes.contains(r#"\"o\" was read as a gap"#), "{notes}");
}

#[test]
fn a_run_of_81_cells_is_a_puzzle_wherever_it_stands() {
    let plain = read("sudoku", SUDOKU).0;
    let solved = pegboard_with("solve sudoku - --json", SUDOKU).json()["solution"].clone();
    let (solved, zeros) = (solved.as_str().unwrap(), SUDOKU.replace('.', "0"));
    let pencilled =
        |row: &[u8]| row.iter().map(|&it| format!("{} ", it as char)).collect::<String>() + "\n";
    let pencilled: String = SUDOKU.as_bytes().chunks(9).map(pencilled).collect();
    for text in [
        format!("no,solution,puzzle\n17,{solved},{SUDOKU}"),
        format!("<list>\n<p cells='{zeros}' level='2'/>\n</list>"),
        format!("Try https://example.org/play?grid={zeros}."),
        format!("[{{\"puzzle\": \"{SUDOKU}\", \"solution\": \"{solved}\"}}]"),
        format!("Try {SUDOKU}. It is hard."),
        format!("name,puzzle\nsum,{SUDOKU}"),
        pencilled.replace('.', "128"),
        pencilled.replace('.', "{1}"),
        pencilled.replace('.', "(1,2)"),
    ] {
        assert_eq!(read("sudoku", &text).0, plain, "{text}");
    }
    assert!(read("sudoku", &pencilled.replace('.', "128")).1.contains("pencil"));
}

#[test]
fn a_skipped_title_is_quoted_beside_the_verdict_and_in_every_json() {
    let quote = "\"Sheet two\" (line 1)";
    for (puzzle, position) in [
        ("no-three", "oo\noo"),
        ("queens", "2 4 1 3"),
        ("sudoku", "1.3..4.22.4..3.1"),
        ("magic-square", "2 7 6\n9 5 1\n4 3 8"),
        ("automorphic", "76"),
        ("nine-dots", "0 0\n1 1"),
        ("intersection", "0 0 1 1\n0 1 1 0"),
        ("sat", "a | b"),
    ] {
        let mut commands = vec!["check", "solve --max-steps 9"];
        commands.extend(Some("count").filter(|_| puzzle == "queens"));
        for command in commands {
            let given = |flag| {
                pegboard_with(
                    &format!("{command} {puzzle} -{flag}"),
                    format!("Sheet two\n{position}"),
                )
            };
            assert!(given("").stdout.contains(quote), "{command} {puzzle}");
            assert!(
                given(" --json").json()["notes"][0].as_str().unwrap().contains(quote),
                "{command} {puzzle}"
            );
        }
    }
    for command in ["convert queens - --to dimacs", "compare queens - --trials 1"] {
        let report = pegboard_with(&format!("{command} --json"), "Sheet two\n2 4 1 3").json();
        assert!(report["notes"][0].as_str().unwrap().contains(quote), "{command}");
    }
}

#[test]
fn one_bad_line_or_grid_does_not_shift_the_rest() {
    let rows = |count| {
        SUDOKU
            .as_bytes()
            .chunks(9)
            .take(count)
            .map(String::from_utf8_lossy)
            .collect::<Vec<_>>()
            .join("\n")
    };
    for (puzzle, text) in [
        ("sudoku", format!("{SUDOKU}\n{}\n{SUDOKU}", &SUDOKU[1..])),
        ("sudoku", format!("{}\n\n{}\n\n{}", rows(9), rows(8), rows(9))),
        ("sudoku", format!("{}\n{}\n{}", rows(9), &rows(9)[1..], rows(9))),
        ("queens", "2 4 1 3\n2 4 1 9\n3 1 4 2".into()),
        ("no-three", "x010212\no13\nx010212".into()),
    ] {
        let printed = pegboard_with(&format!("solve {puzzle} - --each --json"), &text).stdout;
        let is_bad = |line| serde_json::from_str::<Value>(line).unwrap()["error"].is_string();
        assert_eq!(printed.lines().map(is_bad).collect::<Vec<_>>(), [false, true, false], "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (puzzle, text, cause) in [
        (
            "no-three",
            "row,column,remark\n1,1,\"open\n1,2,\n",
            "line 2: a quotation mark is never closed",
        ),
        ("nine-dots", "x,y\n0,5,1,5\n", "line 2, column 5: \"1\" is under no heading"),
        ("queens", "Q3 = 1\nQ1 = 2\nQ2 = 4\nQ4 = 3", "\"Q1 = 2\" is out of order"),
        ("queens", "Row 4: 3\nRow 3: 1", "\"Row 3: 1\" is out of order"),
        ("automorphic", "[376,625]", "perhaps several"),
        ("queens", "cell(1,1) queen(1,2)", "\"queen\" is listed beside \"cell\""),
        ("sudoku", &format!("7,{}", &SUDOKU[1..].replace('6', "61")), "line 1, column 3: found"),
    ] {
        let message = pegboard_with(&format!("check {puzzle} -"), text).stderr;
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn a_link_is_found_as_messages_pass_it_on() {
    let link = "https://example.org/#queens?size=4&given=(1:2,2:4,3:1,4:3)";
    for text in [
        format!("Hello,\nhere it is (see {link}).\nBest, Ann"),
        format!("See {link}\n-- \nAnn\n+44 20 7946 0958\nFax (555) 123-4567"),
        format!("<{link}>"),
        format!("„{link}“"),
        format!("[url]{link}[/url]"),
        format!("[my board]({link})"),
        format!("<a href=\"{}\">board</a>", link.replace('&', "&amp;")),
        link.replace('#', "%23"),
        link.replace('&', "\n&"),
        link.replace('&', "&\n") + "\nAnn",
        link.replace("3:1,", "\n3:1,\n"),
        format!("<{link}|my board>"),
        format!("{{\"text\":\"{}\"}}", link.replace('&', "\\u0026")),
        link.replace('&', "\\&"),
        format!("[12/03/2026, 14:22:05] Ann: look {link}\n[12/03/2026, 14:23:10] Ben: ok"),
        "2 4 1 3\n\n-- \nhttps://example.org/#queens?size=8".into(),
        format!(
            "https://example.com/?url={}&data=1",
            link.replace('#', "%23").replace('?', "%3F").replace('&', "%26")
        ),
        "Made at https://example.org/#queens?size=8 today\n2 4 1 3".into(),
    ] {
        assert_eq!(read("queens", &text).0, json!([QUEENS]), "{text}");
    }
    assert!(read("queens", "#queens?size=4&given=").1.contains("given="));
    assert_eq!(read("sudoku", &format!("See #sudoku?given={SUDOKU}")).0, read("sudoku", SUDOKU).0);
}

#[test]
fn a_link_in_a_file_keeps_its_settings_and_options_outrank_them() {
    let count = |words: &str| {
        pegboard_with(words, "#no-three?size=8&symmetry=rot4").json()["solutions"].clone()
    };
    let told = |words: &str| pegboard_with(words, "").json()["solutions"].clone();
    assert_eq!(
        count("count no-three - --json"),
        told("count no-three?size=8&symmetry=rot4 --json")
    );
    assert_eq!(count("count no-three - --set symmetry=none --json"), 380);
    assert_eq!(count("count no-three?symmetry=none - --size 4 --json"), 11);
}

#[test]
fn a_size_that_drops_the_pieces_of_a_link_in_a_file_says_so() {
    let notes = |words: &str, link: &str| pegboard_with(words, link).json()["notes"].to_string();
    let (sudoku, queens) = ("#sudoku?size=4&given=1000000000000000", "#queens?size=6&given=(6:2)");
    assert!(notes("solve sudoku - --size 9 --json", sudoku).contains("not all of it stays"));
    assert!(notes("check queens - --size 5 --json", queens).contains("not all of it stays"));
    assert_eq!(notes("check queens - --size 8 --json", queens), "[]");
}

#[test]
fn only_some_boards_of_a_file_may_be_numbered() {
    let text = "1 . Q . .\n2 . . . Q\n3 Q . . .\n4 . . Q .\n\n. . Q .\nQ . . .\n. . . Q\n. Q . .";
    assert_eq!(read("queens", text).0, json!([QUEENS, MIRRORED]));
}
