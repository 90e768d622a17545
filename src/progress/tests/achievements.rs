use super::medals::{series, won};
use crate::Mode;
use crate::progress::achievements::Achievements;
use crate::progress::best::StoredGame;
use crate::progress::medals::SeriesSums;

fn sprint(lines: u32, seconds: u32) -> SeriesSums {
    series(won(&format!("sprint:{lines}"), 1000 * seconds), 1)
}

fn scored(variant: &str, score: u64) -> SeriesSums {
    series(StoredGame { score, ..won(variant, 1) }, 1)
}

fn earned(series: &[SeriesSums], lessons: usize) -> Vec<&'static str> {
    let rewards = Achievements::of(series, lessons).rewards.into_iter();
    rewards.filter(|reward| reward.is_earned).map(|reward| reward.name).collect()
}

#[test]
fn a_newcomer_has_nothing_and_every_mode_to_aim_in() {
    let none = Achievements::of(&[], 0);
    assert_eq!((none.medals, none.most_medals, none.next_opponent), (0, 72, Some(1)));
    assert!(none.modes.iter().all(|mode| mode.medal == 0 && mode.next.is_some()));
    assert!(earned(&[], 0).is_empty());
}

#[test]
fn a_mode_counts_once_at_the_length_of_its_highest_medal() {
    let all =
        Achievements::of(&[sprint(40, 150), sprint(20, 40), sprint(100, 999), scored("ultra", 2000)], 0);
    let mode = all.modes.iter().find(|each| each.mode == Mode::Sprint).unwrap();
    assert_eq!((all.medals, mode.medal, &*mode.variant), (4, 3, "sprint:20"));
    assert_eq!(mode.next.unwrap().step, 20_000);
}

#[test]
fn custom_imported_and_unknown_games_achieve_nothing() {
    let lines = |variant: &str| SeriesSums { variant: variant.into(), lines: 9999, ..SeriesSums::default() };
    let slowed = series(won("versus:11:botPace=2000", 1), 9);
    let others = [lines("zen:width=4"), lines("imported:tetrio:ada:zen"), lines("blitz"), slowed];
    assert_eq!(Achievements::of(&others, 0), Achievements::of(&[], 0));
}

#[test]
fn a_first_lesson_or_a_first_bronze_earns_a_sky() {
    assert_eq!([earned(&[], 1), earned(&[sprint(40, 300)], 0)], [["dawn"], ["dawn"]]);
    assert_eq!(earned(&[], 33), ["dawn", "pixel", "ocean", "forest"]);
}

#[test]
fn one_mode_earns_much_but_the_last_sky_takes_many() {
    assert_eq!(earned(&[sprint(40, 32)], 0), ["dawn", "pixel", "gem"]);
    assert_eq!(earned(&[sprint(40, 20)], 0), ["dawn", "pixel", "ocean", "gem", "ember", "glass", "aurora"]);
    let tops =
        ["marathon:1:150", "ultra", "daily:20261225", "tall", "wide"].map(|each| scored(each, 1 << 30));
    let with = |seconds| earned(&[&tops[..], &[sprint(40, seconds)]].concat(), 0).len();
    assert_eq!([with(21), with(20)], [8, 9]);
}

#[test]
fn the_next_opponent_is_above_the_strongest_beaten() {
    let beat = |opponent, wins| series(won(&format!("versus:{opponent}"), 1), wins);
    let climbed = Achievements::of(&[beat(1, 2), beat(8, 1), beat(11, 0)], 0);
    let wins: Vec<_> = climbed.ladder.iter().map(|rung| rung.wins).collect();
    assert_eq!((wins, climbed.next_opponent), (vec![2, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], Some(2)));
    assert_eq!(Achievements::of(&[beat(11, 1)], 0).next_opponent, None);
}
