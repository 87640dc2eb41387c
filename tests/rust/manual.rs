//! The README and `docs` are true: their commands run, and their links lead somewhere.

mod commands;
mod pages;

use std::collections::BTreeSet;
use std::path::Path;

use crate::common::pegboard;
use commands::{Command, is_placeholder, is_shown_as};
use pages::Page;

/// A command that is not run as it stands, known by a part of its text.
struct Exception {
    part: &'static str,
    reason: &'static str,
    instead: Instead,
}

enum Instead {
    /// It runs with these options' values, in place of its own.
    Shortened(&'static [(&'static str, &'static str)]),
    /// It runs with these parts replaced.
    Adapted(&'static [(&'static str, &'static str)]),
    /// Each of its other words and variables stands in its script, or in these files and folders.
    KnownTo(&'static [&'static str]),
    /// This test reads it from its page, and runs it.
    RunBy(&'static str),
}

use Instead::{Adapted, KnownTo, RunBy, Shortened};

const fn except(part: &'static str, reason: &'static str, instead: Instead) -> Exception {
    Exception { part, reason, instead }
}

const SLOW_FIGURE: &str = "a figure that takes from seconds to minutes";
const ONE_SHORT_TRIAL: Instead = Shortened(&[("--trials", "1"), ("--max-steps", "1000")]);
const A_CHECK: &str = "a part of the checks, which this test is itself among";
const SLURM_TASK: Instead = Adapted(&[
    ("$SLURM_ARRAY_TASK_ID", "1"),
    ("$SLURM_CPUS_PER_TASK", "2"),
    ("--size 46", "--size 16"),
]);

const ANOTHER_SOLVER: Instead =
    Adapted(&[("cargo run --", "pegboard"), ("greedy", "min-conflicts")]);
const ANOTHER_PUZZLE: Instead = Adapted(&[("cargo run --", "pegboard"), ("kings", "queens")]);

const EXCEPTIONS: &[Exception] = &[
    except("compare nine-dots --vary size=5,6", SLOW_FIGURE, ONE_SHORT_TRIAL),
    except("--solver twin-ga --trials 100 ", SLOW_FIGURE, ONE_SHORT_TRIAL),
    except("--max-steps 1000000000", SLOW_FIGURE, ONE_SHORT_TRIAL),
    except("--seed 1 --trials 200", SLOW_FIGURE, ONE_SHORT_TRIAL),
    except("#SBATCH", "it needs Slurm, and days", SLURM_TASK),
    except("--solver greedy", "the reader has yet to write this solver", ANOTHER_SOLVER),
    except("solve kings", "the reader has yet to write this puzzle", ANOTHER_PUZZLE),
    except("parallel 'pegboard", "it needs GNU parallel", RunBy("tests/external")),
    except("total *.json", "it adds up what GNU parallel left", RunBy("tests/external")),
    except("scripts/bench", "a benchmark takes minutes", KnownTo(&["scripts/benchmarks"])),
    except("scripts/fit-weights", "it takes minutes", KnownTo(&[])),
    except("scripts/gallery", "it rewrites stored solutions", KnownTo(&[])),
    except("scripts/pictures", "it rewrites pictures, and needs the built site", KnownTo(&[])),
    except("pegboard hand-in:", "it is a file's first line", KnownTo(&["tests/fixtures"])),
    except("scripts/serve", "it builds the site, and never ends", KnownTo(&[])),
    except("scripts/dev", "it never ends", KnownTo(&[])),
    except("scripts/build", A_CHECK, KnownTo(&[])),
    except("scripts/test", "it runs this test", KnownTo(&[])),
    except("cargo install", "a release build takes minutes", KnownTo(&["docs/installing.md"])),
    except("scripts/try-installs", "release builds take minutes", KnownTo(&[])),
    except("scripts/fuzz", "it takes five minutes a reader", KnownTo(&["tests/samples"])),
    except("cargo doc --open", "it opens a browser", KnownTo(&[])),
    except("npx biome check --write", "it rewrites the sources", KnownTo(&[])),
    except("cargo ", A_CHECK, KnownTo(&["scripts"])),
    except(
        "npx playwright test",
        A_CHECK,
        KnownTo(&["scripts", "playwright.config.js", "tests/browser"]),
    ),
    except("npx ", A_CHECK, KnownTo(&["scripts/test"])),
];

/// What a command may start with, if it is no exception. These touch only the scratch folder.
const HARMLESS: [&str; 4] = ["pegboard", "echo", "printf", "cat"];

/// Their tables hold what their experiments find.
const PAGES_OF_FIGURES: [&str; 2] = ["docs/reproductions.md", "docs/success-rates.md"];

type Verdict = Result<(), String>;

fn demand(holds: bool, fault: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n\n"));
}

#[test]
fn every_command_runs_as_its_page_says() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let [examples, fixtures] =
        ["examples", "tests/fixtures"].map(|it| std::fs::canonicalize(it).unwrap());
    let copy = format!("cp -R {examples:?} . && mkdir -p tests && cp -R {fixtures:?} tests");
    assert_eq!(crate::common::shell(&copy, &folder).status, 0);

    let mut faults = Vec::new();
    let mut seen = BTreeSet::new();
    let mut unused: BTreeSet<_> = EXCEPTIONS.iter().map(|it| it.part).collect();
    for page in pages::all() {
        for command in commands::in_page(&page) {
            if !seen.insert((command.text.clone(), command.status, command.output.clone())) {
                continue;
            }
            let line = command.words().join(" ");
            let verdict = match EXCEPTIONS.iter().find(|it| line.contains(it.part)) {
                _ if page.path.ends_with("installing.md") && !command.is_inline() => {
                    check_is_followed(&command)
                }
                None => check(&command, &page, &folder),
                Some(exception @ Exception { part, reason, .. }) => {
                    unused.remove(part);
                    let verdict = check_instead(&command, exception, &page, &folder);
                    verdict.map_err(|fault| format!("{fault} (not run as it stands: {reason})"))
                }
            };
            let place = page.place(command.code.offset);
            faults.extend(verdict.err().map(|it| format!("{place}: {}\n{it}", command.text)));
        }
    }
    faults.extend(unused.iter().map(|part| format!("no command needs the exception {part:?}")));
    assert_none(faults);
}

fn check(command: &Command, page: &Page, folder: &Path) -> Verdict {
    let words = command.words();
    demand(HARMLESS.contains(&words[0]), "it is neither run nor listed in EXCEPTIONS")?;
    // Such as "`pegboard count` backtracks".
    let is_a_name = matches!(
        words[..],
        [_, "solve", "sat"] | [_, "solve" | "check" | "count" | "total" | "compare" | "convert"]
    );
    if command.is_inline() && (is_a_name || words.iter().any(|it| is_placeholder(it))) {
        return check_against_help(&words);
    }
    if words.get(1) == Some(&"compare")
        && PAGES_OF_FIGURES.iter().any(|it| page.path == Path::new(it))
    {
        return check_figures(command, page, folder);
    }
    run(command, &command.text, folder)
}

fn check_instead(command: &Command, exception: &Exception, page: &Page, folder: &Path) -> Verdict {
    match &exception.instead {
        Shortened(options) => {
            let mut words = command.words();
            for (option, value) in *options {
                match words.iter().position(|word| word == option) {
                    Some(at) => words[at + 1] = value,
                    None => words.extend([option, value]),
                }
            }
            run(command, &words.join(" "), folder)
        }
        Adapted(changes) => {
            let script = changes.iter().fold(command.text.clone(), |it, (a, b)| it.replace(a, b));
            run(command, &script, folder)
        }
        KnownTo(paths) => {
            let words = command.words();
            let script = Some(words[0]).filter(|it| it.starts_with("scripts/"));
            demand(script.is_none_or(|it| Path::new(it).is_file()), "there is no such script")?;
            let known: String = paths.iter().chain(&script).map(|it| all_in(it.as_ref())).collect();
            let is_value = |word: &&str| is_placeholder(word) || word.parse::<u64>().is_ok();
            let mut names = command.variables().chain(words.into_iter().filter(|it| !is_value(it)));
            let unknown = names.find(|it| !has_word(&known, it) && !has_word(exception.part, it));
            unknown.map_or(Ok(()), |name| Err(format!("nothing knows {name:?}")))
        }
        RunBy(test) => {
            let reads_it = all_in(test.as_ref()).contains(page.path.to_str().unwrap());
            demand(reads_it, format!("{test} does not read this page"))
        }
    }
}

/// Installs take minutes, so `scripts/try-installs` follows that page, a section at a time.
fn check_is_followed(command: &Command) -> Verdict {
    let section = format!("{:?}", command.code.section);
    let is_named = all_in("tests/installs".as_ref()).contains(&section);
    demand(is_named, format!("nothing in tests/installs follows the section {section}"))
}

fn run(command: &Command, script: &str, folder: &Path) -> Verdict {
    let crate::common::Output { status, stdout, stderr } = crate::common::shell(script, folder);
    demand(status == command.status, format!("it exits with {status}: {stderr}"))?;
    // A terminal shows both, and notes on the input come before the answer.
    let as_shown =
        |shown| is_shown_as(&stdout, shown) || is_shown_as(&(stderr.clone() + &stdout), shown);
    demand(command.output.as_deref().is_none_or(as_shown), format!("it prints:\n{stderr}{stdout}"))
}

/// For a command that the page only names, or gives with placeholders.
fn check_against_help(words: &[&str]) -> Verdict {
    let help = pegboard(&format!("{} --help", words[1]));
    demand(help.status == 0, &help.stderr)?;
    let unknown = options_in(&words.join(" ")).into_iter().find(|it| !has_word(&help.stdout, it));
    unknown.map_or(Ok(()), |option| Err(format!("its help has no {option}")))
}

/// A table gives the median work where every trial succeeds, and else how many do.
fn check_figures(command: &Command, page: &Page, folder: &Path) -> Verdict {
    let output = crate::common::shell(&format!("{} --json", command.text), folder);
    demand(output.status == 0, &output.stderr)?;
    let tables: String = page.text.lines().filter(|line| line.starts_with('|')).collect();
    output.json()["results"].as_array().unwrap().iter().try_for_each(|it| {
        let figure =
            if it["solved"] == it["trials"] { &it["work"]["median"] } else { &it["solved"] };
        let figure = figure.as_f64().unwrap().round().to_string();
        demand(has_word(&tables.replace(',', ""), &figure), format!("no table gives {figure}"))
    })
}

/// The names and texts of a file, or of all the files under a folder.
fn all_in(path: &Path) -> String {
    let inside = match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| all_in(&entry.unwrap().path())).collect(),
        Err(_) => String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned(),
    };
    format!("{}\n{inside}\n", path.display())
}

fn has_word(text: &str, word: &str) -> bool {
    let is_letter = |it: char| it.is_alphanumeric() || "-_".contains(it);
    text.match_indices(word).any(|(at, _)| {
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    })
}

fn options_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|it: char| !it.is_ascii_lowercase() && it != '-');
    words.filter(|it| it.starts_with("--") && !it.ends_with('-')).map(String::from).collect()
}

#[test]
fn the_page_on_the_command_line_has_just_the_options_of_the_help() {
    let commands = [
        "list",
        "solve",
        "check",
        "hint",
        "count",
        "total",
        "compare",
        "mark",
        "convert",
        "completions",
    ];
    let helps = commands.map(|command| pegboard(&format!("{command} --help")).stdout);
    let page = std::fs::read_to_string("docs/command-line.md").unwrap();
    assert_eq!(options_in(&page), options_in(&helps.concat()));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = pages::all();
    let mut faults = Vec::new();
    for page in &pages {
        for target in page.targets.iter().filter(|it| !it.contains("://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let path =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let has_anchor = |path| {
                let other = pages.iter().find(|it| it.path.canonicalize().unwrap() == path);
                other.is_some_and(|it| it.anchors.iter().any(|it| it == anchor))
            };
            if !path.canonicalize().is_ok_and(|path| anchor.is_empty() || has_anchor(path)) {
                faults.push(format!("{}: {target} leads nowhere", page.path.display()));
            }
        }
    }
    let unlisted = pages[1..].iter().map(|it| it.path.display().to_string());
    let unlisted = unlisted.filter(|path| !pages[0].targets.contains(path));
    faults.extend(unlisted.map(|path| format!("the README does not list {path}")));
    assert_none(faults);
}

#[test]
fn every_path_that_is_named_exists() {
    const FOLDERS: [&str; 6] = ["src/", "www/", "examples/", "scripts/", "tests/", ".github/"];
    let mut faults = Vec::new();
    // A worked example names the files that its reader is to write.
    for page in pages::all().iter().filter(|it| !it.path.to_string_lossy().contains("adding-a-")) {
        for code in page.code.iter().filter(|it| it.language.is_none()) {
            let path = code.text.split(' ').next().unwrap();
            let is_path = FOLDERS.iter().any(|it| path.starts_with(it));
            if is_path && !path.split('/').any(is_placeholder) && !Path::new(path).exists() {
                faults.push(format!("{}: there is no {path}", page.place(code.offset)));
            }
        }
    }
    assert_none(faults);
}

#[test]
fn every_link_to_a_puzzle_opens() {
    let mut faults = Vec::new();
    let mut opened = 0;
    for page in pages::all() {
        for code in &page.code {
            // Lessons and examples write `link: ` where an address has `#`.
            let text = code.text.replace("&amp;", "&").replace("link: ", "#");
            let words = text.split(|it: char| it.is_whitespace() || "\"'`".contains(it));
            let fragments = words.filter_map(|word| Some(word.split_once('#')?.1));
            let is_link = |it: &&str| it.starts_with(char::is_alphabetic) && it.contains('?');
            for link in fragments.filter(is_link).filter(|it| !it.contains('…')) {
                opened += 1;
                let error = pegboard::Runner::new(link).err();
                faults.extend(error.map(|it| format!("{}: {link}: {it}", page.place(code.offset))));
            }
        }
    }
    assert!(opened > 0, "no link was found");
    assert_none(faults);
}
