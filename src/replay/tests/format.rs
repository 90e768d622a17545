//! What is written.

use super::*;
use crate::replay::envelope::{HEAD, MAX_BYTES};
use crate::replay::invariants::state;
use crate::replay::journal::{Entry, Journal, MAX_MILLIS, Record, Writer};
use crate::{Action, Handling, Lines, Status, verify};

#[test]
fn the_example_in_the_spec_is_what_is_written() {
    let mut recorder = recorder(Mode::Sprint);
    recorder.input(Side::Player, Input::Press(Action::HardDrop), 300).unwrap();
    recorder.input(Side::Player, Input::Release(Action::HardDrop), 310).unwrap();
    recorder.tick(1000);
    let expected = [
        b"4FAL\x16\0\0\0\x83\x2f\x7c\x2e".as_slice(),
        &[2, 2],
        &[1, 1, 2, 7, 4, 0x28],
        &[6, 0xa7, 1, 0x21, 0, 0x14, 0x64],
        &[0],
        &[0xb1, 0x1c, 0x3a, 0x8f, 0xb2, 5],
    ];
    assert_eq!(recorder.replay(), expected.concat());
}

#[test]
fn a_game_of_format_1_goes_on_under_its_own_versions_by_appending() {
    let mut recorder = Recorder::from_replay(ZEN).unwrap();
    let saved = recorder.writer.bytes.clone();
    play(&mut recorder, "<!x>!", 80);
    assert!(recorder.writer.bytes.starts_with(&saved) && saved.starts_with(&[1, 1]));
    let again = Recorder::from_replay(&recorder.replay()).unwrap();
    assert_eq!((again.game().rules.version, state(&again.contest)), (1, state(&recorder.contest)));
}

#[test]
fn a_key_event_takes_two_bytes_at_most() {
    let handling = Handling { das: 1000, arr: 500, dcd: 500, guard: 300, ..Handling::default() };
    for (gap, size) in [(0, 1), (15, 1), (16, 2), (3855, 2)] {
        let mut recorder = Recorder::new(Options { handling, ..Options::new(Mode::Zen, u32::MAX) }).unwrap();
        let start = recorder.replay().len();
        play(&mut recorder, &"<>v!xzac".repeat(20), gap);
        assert_eq!(recorder.replay().len(), start + 320 * size);
        recorder.tick(MAX_MILLIS.into());
        assert!(recorder.replay().len() <= 64 + 2 * 320);
    }
}

#[test]
fn a_sprint_and_a_match_keep_to_the_size_bound() {
    for bytes in [SPRINT, MATCH] {
        assert!(bytes.len() <= 64 + 2 * Journal::read(&bytes[HEAD..]).unwrap().records().count());
    }
}

#[test]
fn every_delay_comes_back_exactly() {
    let mut recorder = recorder(Mode::Zen);
    let mut times = vec![];
    for delay in 0..4200 {
        times.push(times.last().unwrap_or(&0) + delay);
        let input = if delay % 2 == 0 { Input::Press(Action::Hold) } else { Input::Release(Action::Hold) };
        recorder.input(Side::Player, input, times[delay as usize].into()).unwrap();
    }
    let read = Journal::read(&recorder.writer.bytes).unwrap();
    assert_eq!(read.records().map(|record| record.time).collect::<Vec<u32>>(), times);
}

#[test]
fn a_match_keeps_each_input_with_its_side_at_any_delay() {
    let mut writer = Writer::new(&Options { opponent: Some(1), ..Options::new(Mode::Versus, 7) });
    let (mut records, mut time) = (Vec::new(), 0);
    for step in 0..8000 {
        time += step / 4;
        let side = if step % 4 < 2 { Side::Player } else { Side::Opponent };
        let entry = if step % 7 == 0 { Entry::Other(Input::ReleaseAll) } else { Entry::Toggle(Action::Hold) };
        records.push(Record { time, side, entry });
        writer.push(records[step as usize]);
    }
    assert_eq!(Journal::read(&writer.bytes).unwrap().records().collect::<Vec<_>>(), records);
}

#[test]
fn inputs_without_an_effect_are_not_written() {
    let mut recorder = recorder(Mode::Tall);
    let start = recorder.replay();
    for input in [Input::Press(Action::Hold), Input::Release(Action::Left), Input::ReleaseAll, Input::Undo] {
        assert_eq!(recorder.input(Side::Player, input, 0), Ok(false));
    }
    assert_eq!(recorder.input(Side::Opponent, Input::Press(Action::Left), 0), Ok(false));
    assert!(recorder.input(Side::Player, Input::Garbage(0), 50).is_err());
    assert_eq!(recorder.replay(), start);
}

#[test]
fn a_save_is_only_appended_to_and_resumes_from_any_chunk() {
    let (mut recorder, mut saved) = (recorder(Mode::Marathon), Vec::new());
    for keys in ["<<x!", "c>>!", "zv", "!"] {
        play(&mut recorder, keys, 90);
        saved.extend_from_slice(&recorder.writer.bytes[saved.len()..]);
        let resumed = Recorder::resume(Journal::read(&saved).unwrap()).unwrap();
        assert_eq!((state(&resumed.contest), &resumed.writer.bytes), (state(&recorder.contest), &saved));
        assert!(resumed.game().events.iter().next().is_none());
    }
}

#[test]
fn an_endless_game_rolls_over_with_its_field_pieces_and_totals() {
    let mut old = Recorder::from_replay(ZEN).unwrap();
    old.tick(23 * 3_600_000);
    assert!(old.roll_over().is_none());
    play(&mut old, "c", 1);
    let mut new = old.roll_over().unwrap();
    let (was, is) = (old.game(), new.game());
    assert_eq!((is.time(), is.keys.handling, is.position.field), (0, was.keys.handling, was.position.field));
    assert_eq!((is.score(), is.lines(), is.pieces()), (was.score(), was.lines(), was.pieces()));
    assert_eq!((is.hold(), is.pose()), (was.hold(), was.pose()));
    assert!(is.next().eq(was.next()));

    // The bag that was open is finished before a new one begins.
    let in_old_bag = (1..).find(|&dealt| {
        let mut dealer = was.position.dealer.clone();
        (0..dealt).for_each(|_| _ = dealer.deal());
        dealt >= 5 && dealer.at_boundary()
    });
    let upcoming =
        |game: &crate::Game| game.position.dealer.upcoming().take(in_old_bag.unwrap()).collect::<Vec<_>>();
    assert_eq!(upcoming(is), upcoming(was));

    play(&mut new, "<!>!", 50);
    assert_eq!(verify(&new.replay()).unwrap().result_json(), new.game().result_json());
}

#[test]
fn size_rolls_over_too_but_only_a_game_without_an_end() {
    let endless = Options { lines: Some(Lines::Endless), ..Options::default() };
    let duel = Options { opponent: Some(1), ..Options::new(Mode::Versus, 0) };
    for (options, rolls) in [(endless, true), (Options::default(), false), (duel, false)] {
        let mut recorder = Recorder::new(options).unwrap();
        recorder.writer.bytes.resize(MAX_BYTES / 8 * 7 + 1, 0);
        assert_eq!(recorder.roll_over().is_some(), rolls);
    }
}

#[test]
fn a_piece_that_came_in_turned_rolls_over_turned() {
    // Unturned, this I would overlap the stack.
    let mut options = Options::new(Mode::Tall, 0);
    (options.queue, options.board) = ("I1".into(), [".....#...."; 24].join("/"));
    let old = crate::Game::new(options).unwrap();
    let new = crate::Game::new(old.continuation()).unwrap();
    assert_eq!((new.status(), new.pose()), (Status::Playing, old.pose()));
}
