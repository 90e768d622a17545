//! Seeking.

use super::*;
use crate::engine::contest::Contest;
use crate::replay::envelope::open;
use crate::replay::invariants::state;
use crate::replay::journal::Journal;
use crate::replay::timeline::Timeline;

fn journal(bytes: &[u8]) -> Journal {
    Journal::read(open(bytes).unwrap()).unwrap()
}

fn played_straight(journal: &Journal, time: u32) -> Contest {
    let mut contest = journal.start().unwrap();
    for record in journal.records().take_while(|record| record.time <= time) {
        record.play(&mut contest).unwrap();
    }
    contest.tick(time.min(journal.duration()).into());
    contest
}

/// Long enough for several checkpoints.
fn long_zen() -> Vec<u8> {
    let mut recorder = recorder(Mode::Zen);
    for round in 0..700 {
        play(&mut recorder, "<x!>>c!", 60);
        recorder.input(Side::Player, if round % 3 == 0 { Input::Undo } else { Input::Redo }, 0).unwrap();
    }
    recorder.replay()
}

/// Both sides shuffle their pieces, many times in each millisecond, until one tops out.
fn long_match() -> Vec<u8> {
    let mut recorder = Recorder::new(Options { opponent: Some(1), ..Options::new(Mode::Versus, 7) }).unwrap();
    for step in 0..4000 {
        let (side, key) = ([Side::Player, Side::Opponent][step % 2], action(['<', '>', 'x'][step % 3]));
        for input in [Input::Press(key), Input::Release(key)] {
            recorder.input(side, input, step as i64 / 10 * 400).unwrap();
        }
    }
    recorder.replay()
}

#[test]
fn a_seek_in_any_order_equals_straight_play() {
    for bytes in [SPRINT, ZEN, MATCH, &long_zen(), &long_match()] {
        let (mut timeline, journal) = (Timeline::whole(bytes).unwrap(), journal(bytes));
        let (mut shown, mut dice) = (timeline.start(), oorandom::Rand32::new(1));
        let mut times = vec![0, timeline.duration, u32::MAX, timeline.duration - 1, 0];
        times.extend(
            (0..20).map(|_| dice.rand_range(0..timeline.duration)).flat_map(|time| [time, time + 16]),
        );
        for time in times {
            timeline.seek(&mut shown, time);
            assert_eq!(state(&shown), state(&played_straight(&journal, time)), "at {time}");
        }
    }
}

#[test]
fn each_lock_is_listed_at_the_first_millisecond_that_shows_it() {
    let mut unattended = recorder(Mode::Ultra);
    unattended.tick(120_000);
    for bytes in [SPRINT, MATCH, &unattended.replay()] {
        let mut timeline = Timeline::whole(bytes).unwrap();
        let mut shown = timeline.start();
        for (before, time) in (0..).zip(timeline.locks.clone()) {
            for (time, pieces) in [(time - 1, before), (time, before + 1)] {
                timeline.seek(&mut shown, time);
                assert_eq!(shown.player.pieces(), pieces);
            }
        }
        assert_eq!(shown.player.pieces(), crate::verify(bytes).unwrap().pieces());
    }
}

#[test]
fn playing_on_keeps_events_and_a_jump_brings_no_old_ones() {
    let mut timeline = Timeline::whole(&long_zen()).unwrap();
    let mut shown = timeline.start();
    for (time, silent) in [(500_000, true), (500_200, false), (400_000, true)] {
        timeline.seek(&mut shown, time);
        assert_eq!(shown.player.events.iter().next().is_none(), silent);
    }
}

#[test]
fn a_piece_is_in_play_and_not_yet_placed_at_its_time() {
    let mut options = Options::new(Mode::Sprint, 7);
    options.rules.entry_delay = Some(100);
    let mut delayed = Recorder::new(options).unwrap();
    play(&mut delayed, "<!>!x!", 200);
    assert_eq!(Timeline::whole(&delayed.replay()).unwrap().time_of(1), 700);
    for bytes in [SPRINT, ZEN, MATCH, &delayed.replay()] {
        let mut timeline = Timeline::whole(bytes).unwrap();
        let mut shown = timeline.start();
        for piece in 0..timeline.locks.len() {
            let time = timeline.time_of(piece);
            timeline.seek(&mut shown, time);
            assert_eq!((shown.player.effort.locks as usize, timeline.piece_at(time)), (piece, piece));
            assert!(shown.player.piece().is_some());
        }
        assert_eq!(timeline.time_of(usize::MAX), timeline.duration);
    }
}

#[test]
fn the_highlight_is_the_best_clear_and_not_the_last() {
    let mut options = Options::new(Mode::Zen, 7);
    options.queue = "OI".into();
    options.board = "####..####/####..####/####.#####".into();
    let highlight = |options: &Options, keys| {
        let mut recorder = Recorder::new(options.clone()).unwrap();
        play(&mut recorder, keys, 50);
        (recorder.game().lines(), Timeline::whole(&recorder.replay()).unwrap().highlight())
    };
    assert_eq!(highlight(&options, "<<!"), (0, None));
    assert_eq!(highlight(&options, "!"), (2, Some(0)));
    assert_eq!(highlight(&options, "!z!"), (3, Some(0)));
}
