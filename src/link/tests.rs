use proptest::prelude::*;

use super::*;
use crate::puzzles;
use crate::testing::{finish, seeded};

fn problem(fragment: &str) -> String {
    open(fragment).strictly().err().unwrap_or_else(|| panic!("{fragment} was accepted")).to_string()
}

#[test]
fn every_solver_and_preset_survives_a_link() {
    for &puzzle in puzzles::ALL {
        for solver in puzzle.about().solvers {
            for preset in solver.presets.iter().map(|preset| preset.name).chain(["default"]) {
                let mut setup = Setup::new(puzzle, Some(solver.name), u64::MAX).unwrap();
                setup.apply_preset(preset).unwrap();
                let fragment = Link::new(setup.clone()).fragment();
                let opened =
                    open(&format!("https://example.org/a?b=c{fragment}")).strictly().unwrap();
                assert_eq!((opened.setup.settings, opened.setup.seed), (setup.settings, u64::MAX));
            }
        }
    }
}

#[test]
fn settings_have_names_of_their_own_and_defaults_in_their_one_spelling() {
    for &puzzle in puzzles::ALL {
        for solver in puzzle.about().solvers {
            let mut names = [&KEYS[..], &framing::KEYS].concat();
            for setting in Setup::new(puzzle, Some(solver.name), 0).unwrap().declared() {
                assert!(!names.contains(&setting.name), "{}", setting.name);
                assert_eq!(setting.read(setting.default).unwrap(), setting.default);
                names.push(setting.name);
            }
        }
    }
}

#[test]
fn a_setting_outranks_the_preset_wherever_it_stands() {
    let link = open("#no-three?sweeps=5&preset=published&solver=network").strictly().unwrap();
    assert_eq!(
        [link.setup.settings.text("sweeps"), link.setup.settings.text("symmetry")],
        ["5", "none"]
    );
}

#[test]
fn the_solver_can_be_changed_by_hand() {
    let fragment = Link::new(open("#no-three?solver=network").link.setup).fragment();
    assert!(open(&fragment.replace("=network", "=search")).problems.is_empty());
}

#[test]
fn each_bad_part_is_named() {
    for (fragment, expected) in [
        ("#no-tree", "unknown puzzle \"no-tree\"; did you mean \"no-three\"?"),
        ("#no-three?solver=serch", "did you mean \"search\"?"),
        ("#no-three?szie=5", "unknown setting \"szie\"; did you mean \"size\"?"),
        ("#no-three?size=201", "size must be a whole number from 2 to 200, not \"201\""),
        ("#no-three?size=5&size=6", "\"size\" appears twice"),
        ("#no-three?size=5&see", "\"see\" has no value"),
        ("#no-three?step=99999999999999999999", "step must be"),
        ("#no-three?size=5&given=(6:1)", "given: the point 6:1 is off the 5×5 board"),
        ("#no-three?given=(1:1,1:1)", "given: the point 1:1 appears twice"),
        ("#no-three?given=~AAAA", "\"given\": it is cut off or damaged"),
        ("#no-three?v=2", "v=2 is not a link format"),
    ] {
        assert!(problem(fragment).contains(expected), "{fragment}: {}", problem(fragment));
    }
}

#[test]
fn the_good_parts_of_a_bad_link_are_kept() {
    let link = open("#no-three?size=12&seed=x&given=(1:1)").link;
    assert_eq!((link.setup.settings.size(), link.setup.given.as_str()), (12, "(1:1)"));
}

#[test]
fn a_link_that_is_cut_off_within_or_after_its_position_says_so() {
    let fragment = Link::to(&finish("#no-three?solver=network&seed=1")).fragment();
    for end in fragment.find("shown=(").unwrap() + 1..fragment.find("rev=").unwrap() + 4 {
        assert!(!open(&fragment[..end]).problems.is_empty(), "{}", &fragment[..end]);
    }
}

#[test]
fn another_revision_keeps_the_position_and_says_so() {
    let opened = open("#no-three?shown=(1:1)&step=5&rev=999");
    assert!(opened.problems.is_empty() && opened.notes[0].contains("revision 999"));
    assert_eq!(opened.link.shown.unwrap(), "(1:1)");
}

#[test]
fn a_packed_value_cannot_unpack_past_the_limit() {
    let largest = "0".repeat(escape::LARGEST_VALUE_BYTES);
    assert!(escape::unpack(&escape::pack(&largest)).unwrap() == largest);
    assert!(
        escape::unpack(&escape::pack(&(largest + "0"))).unwrap_err().to_string().contains("limit")
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_text_survives_packing(text in "[~%&=+# a-zé\n]{0,12}", times in 1usize..300) {
        let text = text.repeat(times);
        prop_assert_eq!(escape::unpack(&escape::pack(&text)).unwrap(), text);
    }

    #[test]
    fn whatever_is_opened_can_be_written_and_opened_again(
        query in "((size|given|shown|seed|solver|step|rev|symmetry|other-than|é)=?[0-9(),:%~.a-]{0,8}&?){0,6}",
    ) {
        let fragment = open(&format!("#no-three?{query}")).link.fragment();
        prop_assert_eq!(open(&fragment).strictly().unwrap().fragment(), fragment);
    }
}
