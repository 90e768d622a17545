//! Garbage: attacks, matches and dig.

use super::*;
use crate::engine::contest::Contest;
use crate::{Input, Lines, Side, Status};

/// The empty column of each row that has just one, from the floor up.
pub(super) fn holes(game: &Game) -> Vec<usize> {
    game.board()
        .rsplit('/')
        .filter(|row| row.matches('#').count() == 9)
        .filter_map(|row| row.find('.'))
        .collect()
}

fn attacked(queue: &str, board: &str, attacks: &[u32]) -> Game {
    let mut game = game(Mode::Versus, queue, board);
    for &rows in attacks {
        assert_eq!(game.input(Input::Garbage(rows), 0), Ok(true));
    }
    game
}

pub(super) fn tap(contest: &mut Contest, side: Side, keys: &str, time: i64) {
    for key in keys.chars() {
        contest.input(side, Input::Press(action(key)), time).unwrap();
        contest.input(side, Input::Release(action(key)), time).unwrap();
    }
}

fn duel(queue: &str, board: &str) -> Contest {
    Contest::new(Options { opponent: Some(1), ..options(Mode::Versus, queue, board) }).unwrap()
}

#[test]
fn at_most_eight_rows_rise_at_a_lock_with_one_hole_an_attack() {
    let mut game = attacked("II", "", &[3, 7]);
    assert_eq!((holes(game.taps("!")).len(), game.waiting_garbage()), (8, 2));
    let holes = holes(game.taps("!"));
    assert_eq!(holes, [[holes[0]; 7].as_slice(), &[holes[9]; 3]].concat());
    assert_ne!(holes[0], holes[9]);
}

#[test]
fn a_clear_cancels_oldest_first_and_lets_nothing_rise() {
    let board = rows("#####.####", 5);
    let mut game = attacked("IO", &board, &[3, 2, 2]);
    assert_eq!((game.taps("x!").take_attack(), game.waiting_garbage(), holes(&game).len()), (0, 3, 1));
    let holes = holes(game.taps("!"));
    assert!(holes[0] == holes[1] && holes[1] != holes[2], "{holes:?}");

    let mut game = attacked("I", &board, &[1]);
    assert_eq!((game.taps("x!").take_attack(), game.take_attack(), game.waiting_garbage()), (3, 0, 0));
}

#[test]
fn garbage_changes_no_piece_and_only_versus_takes_it() {
    assert_eq!(attacked("", "", &[2, 2]).taps("!!").letters(), attacked("", "", &[]).taps("!!").letters());
    assert_eq!(game(Mode::Marathon, "", "").input(Input::Garbage(1), 0), Ok(false));
}

#[test]
fn a_flood_of_attacks_is_held_and_tops_the_stack_out() {
    let mut game = attacked("", "", &[2; 100]);
    assert_eq!(game.waiting_garbage(), 200);
    assert_eq!(game.taps("!!!").status(), Status::Over);
}

#[test]
fn an_attack_that_brings_danger_says_so_once() {
    let count = |attacks| {
        attacked("", "", attacks).happenings().iter().filter(|&&kind| kind == Happened::Danger).count()
    };
    assert_eq!([count(&[15]), count(&[15, 1]), count(&[15, 1, 1])], [0, 1, 1]);
}

#[test]
fn a_match_deals_alike_and_ends_at_a_top_out() {
    let mut contest = duel("", "");
    assert_eq!(contest.player.letters(), contest.opponent.as_ref().unwrap().letters());
    assert!(contest.input(Side::Player, Input::Garbage(1), 5).is_err());
    tap(&mut contest, Side::Opponent, &"!".repeat(20), 300);
    contest.tick(9000);
    let opponent = contest.opponent.unwrap();
    assert_eq!((contest.player.status(), contest.player.time()), (Status::Won, 300));
    assert_eq!((opponent.status(), opponent.time()), (Status::Over, 300));
}

#[test]
fn an_attack_lands_at_its_own_time_however_long_the_tick() {
    // Both pieces lock by themselves: the player's quad at 600 ms, the other's just before or after it is due.
    for (landing, waiting) in [(499, 4), (501, 0)] {
        for step in [1, 7, 1100] {
            let mut contest = duel("I", &rows("#####.####", 5));
            let mut landings = [(100, Side::Player, "xv"), (landing, Side::Opponent, "v")];
            landings.sort_by_key(|landing| landing.0);
            landings.into_iter().for_each(|(time, side, keys)| tap(&mut contest, side, keys, time));
            (0..=1100).step_by(step).for_each(|time| contest.tick(time));
            assert_eq!(contest.opponent.unwrap().waiting_garbage(), waiting, "{landing} {step}");
        }
    }
}

#[test]
fn dig_shows_ten_rows_and_no_neighbours_share_a_hole() {
    for seed in 0..200 {
        let holes = holes(&Game::new(Options::new(Mode::Dig, seed)).unwrap());
        assert!(holes.len() == 10 && holes.windows(2).all(|pair| pair[0] != pair[1]), "{holes:?}");
    }
}

#[test]
fn dig_refills_up_to_its_goal_and_is_won_on_garbage_rows_alone() {
    for goal in [10, 18, 100] {
        let options =
            Options { lines: Some(Lines::Count(goal)), ..options(Mode::Dig, &"I".repeat(101), "###....###") };
        let mut game = Game::new(options).unwrap();
        assert_eq!((game.taps("!").lines(), game.progress()), (1, Some((0, goal))));
        for dug in 0..goal {
            let holes = holes(&game);
            assert_eq!((holes.len() as u32, game.status()), ((goal - dug).min(10), Status::Playing));
            assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
            // Plug the top hole with an upright I, then take what is left of it away.
            let shift = holes[holes.len() - 1] as i32 - 5;
            game.taps("x")
                .taps(&(if shift < 0 { "<" } else { ">" }).repeat(shift.unsigned_abs() as usize))
                .taps("!");
            let garbage: Vec<_> =
                game.board().split('/').filter(|row| row.contains('#')).map(String::from).collect();
            game.position.field = crate::engine::notation::read_board(&garbage.join("/"), 10).unwrap();
        }
        assert_eq!((game.status(), game.lines()), (Status::Won, goal + 1));
    }
}

#[test]
fn an_attack_made_as_the_match_starts_is_delivered_before_any_tick() {
    let rules = overrides("gravity=instant lockDelay=0 entryDelay=100");
    let options = options(Mode::Versus, "O", "#........./####..####/####..####");
    let Contest { player, opponent } = Contest::new(Options { opponent: Some(1), rules, ..options }).unwrap();
    assert_eq!([player.lines(), player.waiting_garbage(), opponent.unwrap().waiting_garbage()], [2, 1, 1]);
}

#[test]
fn garbage_in_a_match_waits_400_ms_from_version_2() {
    let risen_at = |rules, time| {
        let options =
            Options { opponent: Some(1), rules: overrides(rules), ..options(Mode::Versus, "IO", "") };
        let mut game = Game::new(options).unwrap();
        game.receive(4);
        game.taps_at("!", time).waiting_garbage() == 0
    };
    assert_eq!([risen_at("", 399), risen_at("", 400)], [false, true]);
    assert!(risen_at("version=1", 0) && risen_at("garbageDelay=0", 0));
    assert_eq!(game(Mode::Versus, "", "").rules.garbage_delay, 0);
}
