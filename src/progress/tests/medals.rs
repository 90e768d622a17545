use crate::engine::tests::overrides;
use crate::progress::best::StoredGame;
use crate::progress::medals::{Aim, Figure, SeriesSums, TIERS, highest};
use crate::{Mode, Options, Status};

fn medals(options: Options) -> Option<[Aim; TIERS]> {
    options.resolve().unwrap().medals()
}

fn steps(variant: &str) -> [u32; TIERS] {
    medals(Options::of_variant(variant).unwrap()).unwrap().map(|aim| aim.step)
}

#[test]
fn each_medal_is_harder_than_the_last_at_every_length() {
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Puzzle && mode != Mode::Versus) {
        for lines in mode.lengths().iter().copied().map(Some).chain([None]) {
            let aims = medals(Options { lines, ..Options::new(mode, 1) }).unwrap();
            let is_easier =
                |a: &Aim, b: &Aim| if a.figure == Figure::Time { a.step > b.step } else { a.step < b.step };
            assert!(aims.is_sorted_by(is_easier), "{mode:?} {lines:?}");
        }
    }
}

#[test]
fn the_first_four_medals_take_what_they_took_in_release_2() {
    let paced = |ms_a_row: [u32; 4], rows| ms_a_row.map(|ms| ms * rows);
    let (sprint, dig) = ([7500, 3750, 2000, 1000], [15_000, 7500, 4000, 2000]);
    for (variant, first) in [
        ("marathon:1:150", [3000, 40_000, 200_000, 500_000]),
        ("marathon:9:endless", [3000, 40_000, 200_000, 500_000]),
        ("ultra", [2000, 10_000, 40_000, 100_000]),
        ("daily:20261225", [2000, 10_000, 40_000, 100_000]),
        ("tall", [50, 200, 500, 1500]),
        ("wide", [50, 200, 500, 1500]),
        ("sprint:20", paced(sprint, 20)),
        ("sprint:40", paced(sprint, 40)),
        ("sprint:100", paced(sprint, 100)),
        ("dig:10", paced(dig, 10)),
        ("dig:18", paced(dig, 18)),
        ("dig:100", paced(dig, 100)),
        ("dig:endless", [2000, 20_000, 100_000, 300_000]),
        ("zen", [10, 100, 1000, 5000]),
        ("versus:1", [1, 2, 3, 5]),
    ] {
        assert_eq!(steps(variant)[..4], first, "{variant}");
    }
}

#[test]
fn custom_rules_have_none_and_old_rules_keep_theirs() {
    let under = |rules| medals(Options { rules: overrides(rules), ..Options::new(Mode::Ultra, 1) });
    assert_eq!(under("width=4"), None);
    assert_eq!(under("version=1"), under(""));
}

pub(super) fn won(variant: &str, time: u32) -> StoredGame {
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
    assert_eq!(
        [300_001, 300_000, 80_000, 32_001, 20_001, 20_000].map(|time| won("sprint:40", time).medal()),
        [0, 1, 3, 4, 7, 8]
    );
    assert_eq!(StoredGame { ranked: false, ..won("sprint:40", 1) }.medal(), 0);
    assert_eq!(StoredGame { status: Some(Status::Over), ..won("sprint:40", 1) }.medal(), 0);
    assert_eq!(["sprint:40:width=4", "blitz"].map(|variant| won(variant, 1).medal()), [0, 0]);
}

/// A series that has `counted` games like this one.
pub(super) fn series(best: StoredGame, counted: u32) -> SeriesSums {
    SeriesSums { variant: best.variant.clone(), best: Some(best), lines: 0, counted }
}

#[test]
fn opponents_count_by_strength_and_champion_by_wins() {
    let medal = |opponent, wins| series(won(&format!("versus:{opponent}"), 1), wins).medal();
    assert_eq!([1, 8, 2, 10, 5, 11].map(|opponent| medal(opponent, 1)), [1, 1, 2, 3, 4, 5]);
    assert_eq!([4, 5, 20, 49, 50].map(|wins| medal(11, wins)), [5, 6, 7, 7, 8]);
    assert_eq!(medal(5, 99), 4);
    let versus = Options { opponent: Some(1), ..Options::new(Mode::Versus, 1) }.resolve().unwrap();
    assert_eq!(versus.medal_series().len(), 11);
    assert_eq!(highest(&[SeriesSums::default(), series(won("versus:3", 1), 1)]), 3);
}

#[test]
fn zen_counts_all_its_lines_and_the_daily_game_all_its_days() {
    assert_eq!(SeriesSums { variant: "zen".into(), lines: 100, ..SeriesSums::default() }.medal(), 2);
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
