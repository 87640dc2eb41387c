//! The limits of the command, each with a way to make an input of any amount in just that respect.

use base64::Engine as _;
use miniz_oxide::deflate::compress_to_vec_zlib;

/// The command's arguments, and its standard input.
pub type Call = (String, String);

/// Its name in the manual, its value, and how to try an amount.
type Limit = (&'static str, u128, fn(u128) -> Call);

const MB: u128 = 1 << 20;

/// A puzzle, some of its solvers, and their largest size.
pub const SIZES: &[(&str, &str, u128)] = &[
    ("no-three", "most-points erdos hjsw", 200),
    ("no-three", "search method-a method-b method-c heat-guided", 100),
    ("no-three", "network", 40),
    ("no-three", "cdcl dpll", 32),
    ("queens", "min-conflicts", 1_000),
    ("queens", "cdcl dpll backtrack", 100),
    ("sudoku", "cdcl dpll simple-ga twin-ga backtrack blind", 9),
    ("nine-dots", "evolve exact blind", 8),
    ("self-describing", "twin-ga simple-ga blind exact", 10),
    ("automorphic", "twin-ga simple-ga blind exact", 30),
    ("magic-square", "twin-ga simple-ga blind exact", 8),
];

pub const LIMITS: &[Limit] = &[
    ("Any file: Size", 128 * MB, |n| file("automorphic", padded("9376", n))),
    ("Any file: Words and brackets on a line or in a list", 2_000_000, |n| {
        check("no-three", times("[", n - 2) + "0 0" + &times("]", n - 2))
    }),
    ("Any file: Positions", 1_000_000, |n| file("automorphic", times("5\n", n))),
    ("Link: Parts", 100, |n| words(format!("check sat?{}", each(n, |it| format!("key{it}=1&"))))),
    ("Link: Size of its compressed values, unpacked", 16 * MB, |n| {
        file("queens", format!("#queens?given={}", packed(times(" ", n).as_bytes())))
    }),
    ("Link: Bytes of vs", 10_000, |n| link(format!("sat?vs=dpll{}", times(",", n - 4)))),
    ("Link: Choices", 10_000, |n| {
        file(
            "queens",
            format!("#queens?solver=backtrack&choices={}", each(n, |it| format!("{it}:r1c1,"))),
        )
    }),
    ("Link: seed", (1 << 64) - 1, |n| link(format!("queens?seed={n}"))),
    ("Link: step", (1 << 53) - 1, |n| link(format!("queens?step={n}"))),
    ("Link: restart", (1 << 52) - 1, |n| link(format!("queens?restart={n}"))),
    ("no-three: Points on a board", 1_600, |n| {
        check("no-three", each(n, |it| format!("{} {}\n", it / 150, it % 150)))
    }),
    ("no-three: Points in a file of RLE", 10_000_000, |n| {
        let thousands = times("200o$200o$200o$200o$200o!\n", n / 1000);
        file("no-three?solver=erdos", thousands + &times("o!", n % 1000))
    }),
    ("no-three: Size of one JSON value", 8 * MB, |n| {
        check("no-three", format!(r#"{{"points":[[0,1]],"by":"{}"}}"#, times("a", n - 26)) + "\n")
    }),
    ("no-three: Side in Flammenkamp's code", 90, |n| {
        let rows = (0..n).map(|row| format!("{row} {row}\n{row} {}\n", (row + 1) % n));
        ("convert no-three - --to flammenkamp".into(), rows.collect())
    }),
    ("queens: Queens on a board", 10_000, |n| {
        check("queens", each(n, |it| format!("{} {}\n", it / 101, it % 101)))
    }),
    ("queens: Size of a file", 16 * MB, |n| check("queens", padded("2 4 1 3", n))),
    ("sudoku: Solutions that Next solution rules out", 1_000, |n| {
        link(format!("sudoku?size=4&other-than={}", times("1234341221434321;", n)))
    }),
    ("sat: Size of the text", 64 * MB, |n| check("sat", padded("a", n))),
    ("sat: Variables", 1_000_000, |n| file("sat", format!("p cnf {n} 1\n{n} 0\n"))),
    ("sat: Nested brackets", 10_000, |n| file("sat", times("(a|-", n) + "a" + &times(")", n))),
    ("sat: Characters in a name", 100, |n| file("sat", times("é", n))),
    ("sat: Indices that run at once", 20, |n| file("sat", times("∀ i ∈ 1..1: ", n) + "p[i]")),
    ("sat: Values that the indices take in all", 20_000_000, |n| {
        file("sat", format!("p & forall i in 1..{n} where 0 = 1: p[i]"))
    }),
    ("nine-dots: Dots", 64, |n| {
        file("nine-dots", each(n, |it| format!("{it} {}\n", it * it % 67)))
    }),
    ("nine-dots: A dot's coordinate, plus or minus", 1_000, |n| {
        file("nine-dots", format!("0 0\n-{n} {n}"))
    }),
    ("nine-dots: The dots' common denominator", 1_000_000, |n| {
        file("nine-dots", format!("0 0\n1/{n} 1000"))
    }),
    ("nine-dots: Strokes", 64, |n| link(format!("nine-dots?strokes={n}"))),
    ("nine-dots: Corners of a path", 200, |n| {
        check("nine-dots", format!("pen:{}", each(n, |it| format!("({it},{})", it % 3))))
    }),
    ("nine-dots: Dots and turns in a genome", 127, |n| {
        check("nine-dots", format!("genome:(0,0){}", times("|", n - 1)))
    }),
    ("nine-dots: Bytes of text", 100_000, |n| check("nine-dots", padded("0 0", n))),
    ("nine-dots: Characters in a number", 100, |n| {
        check("nine-dots", format!("pen:(0,0)(1,{})", times("7", n)))
    }),
    ("intersection: A coordinate, plus or minus", 1_000_000, |n| {
        file("intersection", format!("0 0 1 1\n-{n} 0 0 {n}"))
    }),
    ("automorphic: Numbers in a position", 8, |n| {
        link(format!("automorphic?size=1&given={}", times("5,", n)))
    }),
    ("magic-square: Empty cells in a count", 20, |n| {
        ("count magic-square -".into(), times("0 ", n) + &times("1 ", 25 - n))
    }),
    ("magic-square: Bytes of text", 1_000_000, |n| {
        check("magic-square", padded("2 7 6 9 5 1 4 3 8", n))
    }),
    ("Evolution: Population", 1_000, |n| link(format!("magic-square?size=8&population={n}"))),
    ("Race: Contenders", 4, |n| {
        link(format!("sat?solver=cdcl&mode=race&vs={}", times("dpll,", n - 1)))
    }),
    ("Experiment: Contenders", 12, |n| {
        experiment(format!("--trials 1{}", times(" --solver erdos", n)))
    }),
    ("Experiment: Values of a setting", 50, |n| {
        experiment(format!("--trials 1 --solver method-a --vary hits=1..{n}"))
    }),
    ("Experiment: Seeds", 100_000, |n| experiment(format!("--solver erdos --trials {n}"))),
    ("Experiment: Trials in all", 1_000_000, |n| {
        let contenders = if n.is_multiple_of(10) { 10 } else { 11 };
        let solvers = times(" --solver erdos", contenders);
        experiment(format!("--trials {}{solvers}", n.div_ceil(contenders)))
    }),
    ("Experiment: Size of the copies of its position", 256 * MB, |n| {
        // The settings count too, so at the limit there is a little room for them.
        let room = if n.is_multiple_of(64) { 100 } else { 0 };
        let formula = format!("a\n#{}", times("a", n / 64 - room));
        let contenders = "--solver cdcl --solver cdcl --vary restart-after=1..32";
        (format!("compare sat - --trials 1 {contenders}"), formula)
    }),
    ("Command: Threads", 1_024, |n| words(format!("solve no-three --size 12 --threads {n}"))),
    ("Command: Shards", 1_000, |n| words(format!("count no-three --size 6 --shard {n}/{n}"))),
];

pub fn packed(text: &[u8]) -> String {
    let base64 = base64::engine::general_purpose::URL_SAFE_NO_PAD;
    format!("~{}", base64.encode(compress_to_vec_zlib(text, 1)))
}

pub fn file(puzzle: &str, text: String) -> Call {
    (format!("solve {puzzle} - --max-steps 0 --json"), text)
}

pub fn link(link: String) -> Call {
    words(format!("solve {link} --max-steps 0"))
}

fn words(words: String) -> Call {
    (words, String::new())
}

fn check(puzzle: &str, text: String) -> Call {
    (format!("check {puzzle} - --json"), text)
}

fn experiment(options: String) -> Call {
    words(format!("compare no-three --size 3 --max-steps 1 {options}"))
}

fn times(text: &str, count: u128) -> String {
    text.repeat(count as usize)
}

fn each(count: u128, item: fn(u128) -> String) -> String {
    (0..count).map(item).collect()
}

/// With a comment that brings it to `bytes`.
fn padded(text: &str, bytes: u128) -> String {
    format!("{text}\n#{}", times("a", bytes - text.len() as u128 - 2))
}
