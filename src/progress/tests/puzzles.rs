use std::collections::HashSet;

use oorandom::Rand32;

use crate::engine::day::Day;
use crate::engine::puzzle::GoalKind;
use crate::progress::drills::{PlaceProgress, pick_place};
use crate::progress::puzzles::collection::{Collection, DAILY_TURNS};
use crate::progress::puzzles::format::Puzzle;
use crate::progress::puzzles::rating::{RatedTry, rating_of};
use crate::progress::puzzles::repetition::{MistakeProgress, Schedule};
use crate::progress::puzzles::streak::streak;
use crate::{Game, Input, Status};

const DAY_MS: f64 = 86_400_000.0;
/// The puzzles that release 2 had.
const RELEASE_2: u32 = 1181;

fn collection() -> Collection {
    Collection::read(include_str!("../puzzles/collection.txt"))
}

fn day(text: &str) -> Day {
    Day::read(text).unwrap()
}

fn checksum(lines: impl Iterator<Item = String>) -> u32 {
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(lines.collect::<Vec<_>>().join("\n").as_bytes())
}

#[test]
fn every_line_is_a_puzzle_with_an_id_of_its_own() {
    let lines = include_str!("../puzzles/collection.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(collection().0.iter().map(|puzzle| puzzle.id).collect::<HashSet<_>>().len(), lines.count());
}

/// Both checksums were taken from release 2's file, in which a puzzle's id was its line.
#[test]
fn each_id_and_each_day_has_the_puzzle_that_release_2_gave_it_in_any_order_of_lines() {
    let mut collection = collection();
    collection.0.reverse();
    assert_eq!(
        checksum((1..=RELEASE_2).map(|id| format!("{id} {}", collection.get(id).unwrap().text))),
        1020694383
    );
    let first = day("2026-12-25").number();
    let daily = |number: i64| collection.daily(Day::at(number as f64 * DAY_MS).unwrap()).unwrap();
    assert_eq!(checksum((first..first + DAILY_TURNS).map(|number| daily(number).text.clone())), 2957683491);
    assert_eq!((first..first + 365).map(|number| daily(number).id).collect::<HashSet<_>>().len(), 365);
}

#[test]
fn a_puzzles_tiles_have_their_pieces_even_when_they_are_drawn_apart() {
    let puzzle = Puzzle::read("lines:3 ILZJT ..555.44.2/S115333442/SS1OOS3OO2/LS1OOSSOO2").unwrap();
    assert_eq!(puzzle.solved, "..TTT.ZZ.I/SLLTJJJZZI/SSLOOSJOOI/LSLOOSSOOI");
    assert_eq!(puzzle.tiles[1].cells, [(9, 13), (9, 14), (9, 15), (9, 16)]);
    for listed in collection().0 {
        let Puzzle { options, tiles, .. } = Puzzle::read(&listed.text).unwrap();
        let mut letters: Vec<_> = tiles.iter().map(|tile| tile.piece.name()).collect();
        let mut queue: Vec<_> = options.queue.as_ref().unwrap().split_inclusive(|_| true).collect();
        letters.sort_unstable();
        queue.sort_unstable();
        assert_eq!(letters, queue, "puzzle {}", listed.id);
    }
}

#[test]
fn a_tile_is_a_placement_of_its_game() {
    let Puzzle { options, tiles, .. } = Puzzle::read("spin:2 T ####....../###111####/####1#####").unwrap();
    let mut game = Game::new(options.with_seed(0)).unwrap();
    let on_tile =
        game.placements().into_iter().filter(|each| HashSet::from(each.cells) == tiles[0].cells.into());
    game.input(Input::Place(on_tile.max_by_key(|each| each.spin).unwrap()), 0).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_damaged_line_is_refused() {
    let tall = format!("quad I {}", ["#########1"; 200].join("/"));
    for line in [
        "",
        "quad I",
        "quad I .",
        "jump I ######1111",
        "quad I #######111",
        "quad I 1#1#1#1###",
        "quad Q ######1111",
        &tall,
    ] {
        assert!(Puzzle::read(line).is_err(), "{line}");
    }
}

#[test]
fn the_rating_finds_a_players_level_and_the_puzzles_follow_it() {
    let collection = collection();
    for level in [500, 1000, 1600] {
        let (mut dice, mut tried) = (Rand32::new(level.into()), Vec::<RatedTry>::new());
        for at in 0..120 {
            let puzzle = collection.next(&tried, None, dice.rand_float().into()).unwrap();
            assert!(tried.iter().all(|first| first.id != puzzle.id));
            let (rating, random) = (f64::from(puzzle.rating), f64::from(dice.rand_float()));
            let solved = random < 1.0 / (1.0 + 10_f64.powf((rating - f64::from(level)) / 400.0));
            tried.push(RatedTry { id: puzzle.id, rating: Some(rating), solved, tries: None, at: at.into() });
        }
        assert!(rating_of(&tried).abs_diff(level) < 150, "{level}");
        assert!((tried[119].rating.unwrap() - f64::from(level)).abs() < 200.0, "{level}");
    }
    let all: Vec<_> =
        collection.0.iter().map(|puzzle| RatedTry { id: puzzle.id, ..RatedTry::default() }).collect();
    assert_eq!(collection.next(&all, Some(GoalKind::Dig), 0.5).unwrap().theme, GoalKind::Dig);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = ["2026-12-29", "2026-12-31", "2027-01-01"].map(day);
    assert_eq!(
        ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| streak(&solved, day(today))),
        [2, 2, 0]
    );
}

#[test]
fn a_day_is_written_as_it_is_stored_and_seeded() {
    let last_instant = Day::at((day("2028-02-29").number() + 1) as f64 * DAY_MS - 1.0).unwrap();
    assert_eq!((last_instant.to_string(), last_instant.seed()), ("2028-02-29".into(), 20280229));
    assert_eq!([Day::read("2027-02-29"), Day::read("today"), Day::at(f64::INFINITY)], [None; 3]);
}

#[test]
fn the_mistake_that_has_been_due_longest_comes_first() {
    let mistakes =
        [Some(30.0), None, Some(10.0), Some(20.0)].map(|due| MistakeProgress { due, ..Default::default() });
    assert_eq!(Schedule::of(&mistakes, 20.0), Schedule { due: 2, first: Some(2) });
    assert_eq!(Schedule::of(&mistakes[1..2], 20.0), Schedule { due: 0, first: None });
}

#[test]
fn a_missed_place_is_asked_for_more_often_until_it_is_made_good() {
    let missed = PlaceProgress::default().after(true);
    let times = |place| {
        (0..1400)
            .filter(|&n| pick_place(&[PlaceProgress::default(), place], f64::from(n) / 1400.0) == 1)
            .count()
    };
    assert_eq!([missed, missed.after(false), missed.after(false).after(false)].map(times), [1300, 700, 700]);
}
