use crate::engine::tests::overrides;
use crate::progress::best::StoredGame;
use crate::progress::medals::{Figure, Medals, SeriesSums};
use crate::{Lines, Mode, Options, Status};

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

fn won(variant: &str, time: u32) -> StoredGame {
    StoredGame {
        variant: variant.into(),
        ranked: true,
        status: Some(Status::Won),
        time,
        ..StoredGame::default()
    }
}

#[test]
fn a_medal_takes_a_ranked_win_at_or_under_its_time() {
    assert_eq!([300_001, 300_000, 80_000, 1].map(|time| won("sprint:40", time).medal()), [0, 1, 3, 4]);
    assert_eq!(StoredGame { ranked: false, ..won("sprint:40", 1) }.medal(), 0);
    assert_eq!(StoredGame { status: Some(Status::Over), ..won("sprint:40", 1) }.medal(), 0);
    assert_eq!(["sprint:40:width=4", "blitz"].map(|variant| won(variant, 1).medal()), [0, 0]);
}

#[test]
fn opponents_count_by_strength_and_zen_by_all_its_lines() {
    assert_eq!(
        [1, 8, 2, 10, 5, 11].map(|opponent| won(&format!("versus:{opponent}"), 1).medal()),
        [1, 1, 2, 3, 4, 4]
    );
    let versus = Options { opponent: Some(1), ..Options::new(Mode::Versus, 1) }.resolve().unwrap();
    let sums = |best, lines| SeriesSums { best, lines };
    assert_eq!(versus.medal_series().len(), 11);
    assert_eq!(versus.medal_held(&[sums(None, 0), sums(Some(won("versus:3", 1)), 0)]), 3);
    assert_eq!(Options::new(Mode::Zen, 1).resolve().unwrap().medal_held(&[sums(None, 100)]), 2);
    assert_eq!(Options::new(Mode::Daily, 20261225).resolve().unwrap().medal_series(), ["daily"]);
}

#[test]
fn an_endless_dig_wins_its_medals_and_its_bests_by_score() {
    let dug =
        |score, time| StoredGame { status: Some(Status::Over), score, lines: 9, ..won("dig:endless", time) };
    assert_eq!([1999, 2000, 100_000].map(|score| dug(score, 0).medal()), [0, 1, 3]);
    let is_best = |game: StoredGame| game.compare(Some(&dug(500, 9000))).is_best;
    assert_eq!([dug(501, 20_000), dug(499, 1000)].map(is_best), [true, false]);
}

#[test]
fn a_win_against_a_slowed_bot_or_under_another_table_has_no_medal() {
    for rule in ["botPace=2000", "attack=classic", "messiness=30", "marginTime=60000"] {
        let game = won(&format!("versus:5:{rule}"), 1);
        assert_eq!((game.medal(), game.setup().unwrap().medal_series().len()), (0, 0), "{rule}");
    }
}
