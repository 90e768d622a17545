use super::overrides;
use crate::engine::medals::{Figure, Medals};
use crate::{Lines, Mode, Options};

fn medals(options: Options) -> Option<Medals> {
    options.resolve().unwrap().medals()
}

#[test]
fn every_mode_but_puzzle_has_four_medals_each_harder_than_the_last() {
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Puzzle) {
        let Medals { figure, steps } = medals(Options::new(mode, 1)).unwrap();
        assert!(steps.is_sorted_by(|a, b| if figure == Figure::Time { a > b } else { a < b }), "{mode:?}");
    }
}

#[test]
fn a_races_times_follow_its_length() {
    let sprint =
        |lines| medals(Options { lines: Some(Lines::Count(lines)), ..Options::new(Mode::Sprint, 1) });
    assert_eq!(sprint(40).unwrap().steps, [300_000, 150_000, 80_000, 40_000]);
    assert_eq!(sprint(20).unwrap().steps, [150_000, 75_000, 40_000, 20_000]);
}

#[test]
fn custom_rules_have_none_and_old_rules_keep_theirs() {
    let under = |rules| medals(Options { rules: overrides(rules), ..Options::new(Mode::Ultra, 1) });
    assert_eq!(under("width=4"), None);
    assert_eq!(under("version=1"), under(""));
}
