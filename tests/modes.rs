//! Each mode, played to its ending.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use fourfall::{Action, Input, Lines, Mode, Options, Recorder, Side, Status, verify};
use support::player::Player;

fn played(mode: Mode, lines: Option<Lines>, pieces: u32) -> Recorder {
    let mut options = Options::new(mode, 7);
    options.lines = lines;
    let mut recorder = Recorder::new(options).unwrap();
    Player::BRISK.play_until(&mut recorder, pieces);
    recorder
}

#[test]
fn a_game_of_lines_is_won_by_the_clear_that_reaches_them_and_its_clock_stops() {
    let sprints = [20, 100].map(|count| (Mode::Sprint, Some(Lines::Count(count)), count, 1));
    for (mode, lines, goal, level) in
        [(Mode::Marathon, None, 150, 16), (Mode::Sprint, None, 40, 1)].into_iter().chain(sprints)
    {
        let mut recorder = played(mode, lines, 1000);
        let (game, result) = (recorder.game(), recorder.game().result_json());
        assert_eq!((game.status(), game.level()), (Status::Won, level));
        assert!(game.lines() >= goal && played(mode, lines, game.pieces() - 1).game().lines() < goal);
        recorder.tick(10_000_000);
        assert_eq!(recorder.game().result_json(), result);
        assert_eq!(verify(&recorder.replay()).unwrap().result_json(), result);
    }
}

#[test]
fn endless_marathon_and_zen_go_on() {
    for (mode, lines) in [(Mode::Marathon, Some(Lines::Endless)), (Mode::Zen, None)] {
        let recorder = played(mode, lines, 395);
        assert_eq!(recorder.game().status(), Status::Playing);
        assert!(recorder.game().lines() > 150 && recorder.game().time() > 120_000);
    }
}

#[test]
fn ultra_and_daily_end_at_exactly_two_minutes() {
    for mode in [Mode::Ultra, Mode::Daily] {
        let mut recorder = played(mode, None, 0);
        while recorder.game().time() < 118_000 {
            Player::BRISK.play(&mut recorder, Side::Player);
        }
        assert_eq!(recorder.input(Side::Player, Input::Press(Action::Hold), 119_999), Ok(true));
        assert_eq!(recorder.input(Side::Player, Input::Press(Action::HardDrop), 120_000), Ok(false));
        recorder.tick(130_000);
        assert_eq!((recorder.game().status(), recorder.game().time()), (Status::Won, 120_000));
    }
}

#[test]
fn left_alone_every_mode_but_zen_ends() {
    for (name, status) in [("zen", Status::Playing), ("ultra", Status::Over), ("daily", Status::Over)]
        .into_iter()
        .chain(["marathon", "sprint", "dig", "versus", "tall", "wide"].map(|name| (name, Status::Over)))
    {
        let mut recorder = played(Mode::from_name(name).unwrap(), None, 0);
        recorder.tick(3_600_000);
        assert_eq!(recorder.game().status(), status, "{name}");
        assert_eq!(verify(&recorder.replay()).unwrap().result_json(), recorder.game().result_json());
    }
}
