use super::*;
use crate::competition::{BoardName, MINUTE};
use crate::{Handling, Mode, Overrides, Rotation};

fn standard(name: &str) -> Option<Board> {
    match BoardName::read(name, NOW) {
        Ok(BoardName::Standard(board)) => Some(*board),
        _ => None,
    }
}

#[test]
fn only_a_standard_game_for_one_has_a_board() {
    let named = ["sprint", "sprint:100", "ultra", "marathon", "marathon:15:endless", "dig", "tall", "daily"];
    let full = [
        "sprint:40",
        "sprint:100",
        "ultra",
        "marathon:1:150",
        "marathon:15:endless",
        "dig:18",
        "tall",
        "daily:20261225",
    ];
    assert_eq!(named.map(|name| standard(name).unwrap().name), full);
    assert_eq!(standard("dig:endless").unwrap().name, "dig:endless");
    for name in [
        "",
        "zen",
        "versus",
        "versus:3",
        "puzzle",
        "sprint:41",
        "ultra:width=4",
        "ultra:version=1",
        "daily:20261301",
    ] {
        assert!(standard(name).is_none(), "{name}");
    }
}

#[test]
fn a_result_counts_under_its_runs_options_and_the_players_own_handling() {
    let board = standard("ultra").unwrap();
    let judged = |options| judge(&board, &dropping(options, 40), NOW, NOW + MINUTE);
    let usual = dealt(&board, NOW);
    let handling = Handling { das: 60, ..Handling::default() };
    let own = judged(Options { handling, rotation: Rotation::ALL[1], ..usual.clone() }).unwrap();
    assert_eq!(own.score, dropping(usual.clone(), 40).game().score() as i64);
    for other in [
        Options { seed: SEED + 1, ..usual.clone() },
        Options { mode: Mode::Marathon, ..usual.clone() },
        Options { queue: "IIII".into(), ..usual.clone() },
        Options { rules: Overrides { hold: Some(false), ..Overrides::default() }, ..usual.clone() },
        Options { rules: Overrides { version: Some(1), ..Overrides::default() }, ..usual.clone() },
    ] {
        assert_eq!(why(judged(other)), Some(Rejection::OtherGame));
    }
}

#[test]
fn a_game_with_no_result_is_refused_for_its_reason() {
    let (ultra, sprint) = (standard("ultra").unwrap(), standard("sprint").unwrap());
    let judged = |board, game: &Recorder| why(judge(board, game, NOW, NOW + DAY));
    assert_eq!(judged(&ultra, &dropping(dealt(&ultra, NOW), 3)), Some(Rejection::NoResult));
    assert_eq!(judged(&sprint, &dropping(dealt(&sprint, NOW), 40)), Some(Rejection::NoResult));
    let whole = dropping(dealt(&ultra, NOW), 40).replay();
    let cut = ultra.judge(&whole[..whole.len() - 1], (SEED, NOW), NOW + DAY, Limits::default());
    assert_eq!(why(cut), Some(Rejection::Damaged));
    let long = ultra.judge(&whole, (SEED, NOW), NOW + DAY, Limits { time: 500, ..Limits::default() });
    assert_eq!(why(long), Some(Rejection::TooLarge));
}

#[test]
fn a_result_counts_from_the_very_ms_at_which_it_could_have_been_played() {
    let board = standard("ultra").unwrap();
    let game = dropping(dealt(&board, NOW), 40);
    let end = NOW + Timestamp::from(game.game().time());
    let early = judge(&board, &game, NOW, end - 250).unwrap_err();
    assert_eq!((early.error, early.retry_after), (Rejection::TooEarly, Some(250)));
    assert!(judge(&board, &game, NOW, end).is_ok());
}

#[test]
fn a_daily_takes_results_on_its_day_and_the_next() {
    let board = standard("daily").unwrap();
    let (midnight, game) = (NOW - DAY / 2, dropping(dealt(&board, NOW), 40));
    assert_eq!(game.game().options().seed, 20_261_225);
    let early = board.deal(SEED, midnight - 40).unwrap_err();
    assert_eq!((early.error, early.retry_after), (Rejection::NotOpen, Some(40)));
    assert_eq!(why(judge(&board, &game, NOW, midnight + 2 * DAY)), None);
    assert_eq!(why(judge(&board, &game, NOW, midnight + 2 * DAY + MINUTE)), Some(Rejection::Closed));
    assert_eq!(board.weekly_listing(NOW), None);
}

#[test]
fn a_week_ends_at_midnight_before_monday() {
    let (board, monday) = (standard("ultra").unwrap(), NOW + 2 * DAY + DAY / 2);
    let week = board.weekly_listing(NOW).unwrap();
    assert_eq!((week.expires, board.listing().expires), (Some(monday), None));
    let is_in_week = |time| board.weekly_listing(time).unwrap() == week;
    assert_eq!(
        [monday - 7 * DAY - 1, monday - 7 * DAY, monday - 1, monday].map(is_in_week),
        [false, true, true, false]
    );
}
