//! The opponent, through the real engine.

use std::cell::RefCell;
use std::rc::Rc;

use super::{finish, options, tap};
use crate::bot::opponent::{Opponent, Plan, decide};
use crate::bot::playback::Playback;
use crate::bot::route;
use crate::bot::trials::{attack_rates, wins};
use crate::engine::options::Carry;
use crate::engine::tests::overrides;
use crate::{Action, Game, Mode, Options, Recorder, Side, Status};

/// What the page allows for the answer to come back.
const LATENCY: u32 = 20;

fn match_at(level: u32) -> Options {
    Options { opponent: Some(level), ..options(Mode::Versus, "", "") }
}

fn opponent_of(replay: &[u8], start: u32) -> Result<Opponent, crate::Error> {
    Opponent::new(Rc::new(Playback::new(replay)?.into()), start)
}

/// Plays the opponent's next piece as the page does, and returns the answer.
fn play_piece(recorder: &mut Recorder) -> Plan {
    let (start, locked) = (recorder.game().time() + LATENCY, recorder.opponent().unwrap().pieces());
    let plan = finish(opponent_of(&recorder.replay(), start).unwrap());
    assert!(plan.keys[0].0 >= start && plan.keys.is_sorted_by_key(|&(time, _)| time));
    plan.keys.iter().for_each(|&(time, action)| tap(recorder, Side::Opponent, action, time.into()));
    let opponent = recorder.opponent().unwrap();
    assert_eq!((opponent.pieces(), opponent.time()), (locked + 1, plan.until));
    plan
}

#[test]
fn each_level_plays_a_piece_an_answer_and_is_faster_than_the_last() {
    let times = [1, 2, 3, 4, 5].map(|level| {
        let mut recorder = Recorder::new(match_at(level)).unwrap();
        for _ in 0..20 {
            let keys = play_piece(&mut recorder).keys;
            assert!(level > 1 || keys.iter().all(|(_, key)| ![Action::SoftDrop, Action::Hold].contains(key)));
        }
        let opponent = recorder.opponent().unwrap();
        assert!(opponent.lines() >= 2 && opponent.position.field.height() <= 10, "level {level}");
        opponent.time()
    });
    assert!(times.is_sorted_by(|slower, faster| slower > faster), "{times:?}");
}

#[test]
fn told_only_what_is_new_it_plans_as_from_the_whole_replay() {
    let mut recorder = Recorder::new(match_at(3)).unwrap();
    let followed = Rc::new(RefCell::new(
        Playback::of(crate::replay::journal::Journal::read(&recorder.writer.bytes).unwrap()).unwrap(),
    ));
    for piece in 0..12 {
        let told = followed.borrow().journal.len();
        followed.borrow_mut().journal.append(&recorder.writer.bytes[told..]).unwrap();
        let plan = finish(Opponent::new(followed.clone(), recorder.game().time() + LATENCY).unwrap());
        assert_eq!(plan, play_piece(&mut recorder));
        let action = [Action::Left, Action::HardDrop, Action::Hold][piece % 3];
        tap(&mut recorder, Side::Player, action, plan.until.into());
    }
}

#[test]
fn it_keeps_playing_at_the_fastest_gravity() {
    let carry = Some(Carry { lines: 200, ..Carry::default() });
    let mut recorder = Recorder::new(Options { carry, ..match_at(4) }).unwrap();
    // Any more, and the idle player's side would top out first.
    for _ in 0..8 {
        play_piece(&mut recorder);
    }
    assert!(recorder.opponent().unwrap().position.field.height() <= 6);
}

#[test]
fn it_plays_under_every_rule_that_it_claims_to() {
    for rules in [
        "gravity=none",
        "gravity=20",
        "lockDelay=250",
        "entryDelay=700 clearDelay=300 initial=true",
        "garbageEvery=4000 garbageDelay=500",
        "previews=1 ghost=false dealer=random",
        "previews=7",
        "spins=all attack=multiplying",
        "spins=none attack=classic",
    ] {
        let mut game =
            Game::new(Options { rules: overrides(rules), ..options(Mode::Versus, "", "") }).unwrap();
        assert_eq!(game.rules.beyond_bot(), None);
        for piece in 1..=40 {
            while game.pose().is_none() {
                game.tick(game.next_due().unwrap().into());
            }
            decide(&game, 3).into_iter().for_each(|(time, action)| route::tap(&mut game, action, time));
            assert_eq!(game.pieces(), piece, "{rules}");
        }
        assert!(game.lines() >= 8 && game.position.field.height() <= 14, "{rules}: {} lines", game.lines());
    }
}

#[test]
fn in_an_entry_delay_it_plans_for_the_piece_to_come() {
    let mut recorder = Recorder::new(Options { rules: overrides("entryDelay=300"), ..match_at(4) }).unwrap();
    for _ in 0..6 {
        play_piece(&mut recorder);
    }
}

#[test]
fn it_names_a_rule_that_it_cannot_play() {
    for rules in ["width=4", "rows=12", "gravity=instant", "lockDelay=249", "previews=0", "hold=false"] {
        let replay = Recorder::new(Options { rules: overrides(rules), ..match_at(1) }).unwrap().replay();
        let message = opponent_of(&replay, 0).err().unwrap().to_string();
        assert!(message.ends_with(rules.split('=').next().unwrap()), "{message}");
    }
}

#[test]
fn it_has_no_keys_after_the_end_and_no_place_in_a_solo_game() {
    let mut recorder = Recorder::new(match_at(2)).unwrap();
    (0..30).for_each(|time| tap(&mut recorder, Side::Player, Action::HardDrop, time));
    assert_eq!(finish(opponent_of(&recorder.replay(), 99).unwrap()), Plan { keys: Vec::new(), until: 99 });
    assert!(opponent_of(&Recorder::new(Options::default()).unwrap().replay(), 0).is_err());
    assert!(opponent_of(b"4FAL", 0).is_err());
}

#[test]
fn level_one_plays_for_a_while_and_then_loses_by_itself() {
    let lasts = |seed| {
        let mut game = Game::new(Options::new(Mode::Versus, seed)).unwrap();
        while game.status() == Status::Playing && game.pieces() < 400 {
            decide(&game, 1).into_iter().for_each(|(time, action)| route::tap(&mut game, action, time));
        }
        game.pieces()
    };
    let mut pieces = [1, 2, 3, 4, 5, 6, 7].map(lasts);
    pieces.sort();
    assert!((60..250).contains(&pieces[3]), "{pieces:?}");
}

#[test]
fn each_of_the_first_five_levels_beats_the_one_below_three_times_in_four() {
    for level in 2..=5 {
        let won = (1..=4).filter(|&seed| wins([level, level - 1], seed));
        assert_eq!(won.take(3).count(), 3, "level {level}");
    }
}

#[test]
fn the_ladder_has_no_cliff() {
    // The four strongest take too long to play here; the benchmark has them all.
    let rates: Vec<_> = attack_rates(0..6).take(7).map(|(_, rate)| rate).collect();
    assert!(rates[0] < 3.0 && (3.0..10.0).contains(&rates[1]) && rates[2] < 3.0 * rates[1], "{rates:?}");
    assert!(rates[2..].windows(2).all(|pair| (1.2..1.8).contains(&(pair[1] / pair[0]))), "{rates:?}");
}
