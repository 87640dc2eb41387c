//! `pegboard mark`, on a folder of answers.

use serde_json::json;

use crate::common::{empty_folder, pegboard, run};

const RIGHT: &str = "n = 6
forall i in 1..n: exists j in 1..n: p[i,j]
forall i, j, k, l in 1..n where i < k and (j = l or abs(i-k) = abs(j-l)): ~(p[i,j] & p[k,l])";

#[test]
fn each_answer_gets_its_row_whatever_the_others_hold() {
    let folder = empty_folder("marking");
    let in_utf16: Vec<u8> = format!("\u{feff}{}", RIGHT.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (name, bytes) in [
        ("=ann.txt", RIGHT.replace("j = l or ", "").into_bytes()),
        ("bob.txt", b"forall i in 1..n: p[i,".to_vec()),
        ("cy.txt", format!("{RIGHT}\n~p[1,2]").into_bytes()),
        ("dee.txt", in_utf16),
        (
            "eve.cnf",
            pegboard("convert queens --set encoding=compact --to dimacs").stdout.into_bytes(),
        ),
        ("flo.txt", Vec::new()),
        (".hidden", Vec::new()),
    ] {
        std::fs::write(folder.join(name), bytes).unwrap();
    }
    let output = run(&["mark", "queens", folder.to_str().unwrap(), "missing.txt", "--json"], b"");
    let results = output.json()["results"].as_array().unwrap().clone();
    let column = |key: &str| json!(results.iter().map(|it| &it[key]).collect::<Vec<_>>());
    assert_eq!(output.status, 1);
    assert_eq!(column("right"), json!([false, false, false, true, true, false, false]));
    let bad = "unreadable";
    assert_eq!(column("fault"), json!(["allows", bad, "forbids", null, null, bad, bad]));
    assert_eq!(results[2]["position"], json!([[0, 1], [1, 3], [2, 5], [3, 0], [4, 2], [5, 4]]));
    assert!(results[1]["why"].as_str().unwrap().contains("line 1, column 23"));

    let csv = crate::common::shell("pegboard mark queens =ann.txt --csv || true", &folder).stdout;
    assert!(
        csv.starts_with("file,size,right,fault,position,why\n'=ann.txt,6,false,allows,"),
        "{csv}"
    );
}

#[test]
fn the_size_of_the_command_outranks_that_of_an_answer() {
    let output = run(&["mark", "queens", "-", "--size", "5"], RIGHT.as_bytes());
    assert_eq!(output.status, 0);
    assert!(output.stdout.contains("on 5×5") && output.stdout.contains("Line 1 makes n 6"));
    assert_eq!(pegboard("mark nine-dots -").status, 2);
}

#[test]
fn own_clauses_are_exported_with_their_meaning() {
    // The bracket gets a helper, the 40th variable, which must not become the learner's own x40.
    let text = format!("{RIGHT}\n~x40\nx40 | (y & q[-1])");
    for format in ["formula", "dimacs"] {
        let own = format!("clauses={text}");
        let file = run(&["convert", "queens", "--size", "6", "--set", &own, "--to", format], b"");
        let mark = run(&["mark", "queens", "-", "--size", "6"], file.stdout.as_bytes());
        assert_eq!(mark.status, 0, "{format}: {}{}", file.stderr, mark.stdout);
    }
}
