//! What must hold for any bytes at all. Each function panics if it doesn't: the fuzzers call them for as
//! long as they are let, and the tests call them on seeded bytes.

mod script;
mod state;

use script::{Call, Script};
use state::Watch;
pub(crate) use state::state;

use super::envelope::{HEAD, seal};
use super::journal::{Journal, MAX_MILLIS};
use super::referee::{self, Referee};
use super::timeline::Timeline;
use crate::engine::rules::Goal;
use crate::paste::Found;
use crate::{ErrorKind, Game, Limits, Mode, Options, Recorder, Side, Status, verify};

/// Every way of reading a replay gives the same game or the same error.
pub fn replay(bytes: &[u8]) {
    let walked = Journal::open(bytes).and_then(|journal| {
        let (mut contest, mut cursor) = (journal.start()?, journal.first);
        while journal.step(&mut contest, &mut cursor)? {}
        Ok(contest)
    });
    let (recorder, walked) = match (Recorder::from_replay(bytes), walked) {
        (Ok(recorder), Ok(walked)) => (recorder, walked),
        (resumed, walked) => {
            let error = resumed.err();
            assert_eq!((&walked.err(), &verify(bytes).err()), (&error, &error));
            return assert_ne!(error.unwrap().kind(), ErrorKind::Invalid);
        }
    };
    let end = state(&recorder.contest);
    assert_eq!(state(&walked), end);
    assert_eq!(verify(bytes).unwrap().result_json(), recorder.game().result_json());

    // A game's own replay lacks the ending that a round gave it.
    let mut again = Recorder::from_replay(&recorder.replay()).unwrap();
    Journal::open(bytes).unwrap().finish(&mut again.contest);
    assert_eq!(state(&again.contest), end);
    assert_eq!(again.replay(), recorder.replay());

    let mut timeline = Timeline::whole(bytes).unwrap();
    let mut shown = timeline.start();
    for time in [timeline.duration / 2, timeline.duration / 3, u32::MAX] {
        timeline.seek(&mut shown, time);
    }
    assert_eq!(state(&shown), end);
}

/// As [`replay`], with the envelope mended, so that damage gets past it.
pub fn journal(bytes: &[u8]) {
    replay(&seal(bytes.get(HEAD..).unwrap_or_default()));
}

/// As [`journal`], for a round. One that opens is the same round when it is written again, from any seat.
pub fn bundle(bytes: &[u8]) {
    let format = bytes.get(HEAD).filter(|format| referee::FORMATS.contains(format));
    let bundle =
        [&[*format.unwrap_or(&referee::FORMATS[1])], bytes.get(HEAD + 1..).unwrap_or_default()].concat();
    replay(&seal(&bundle));
    let Ok(round) = Referee::read(&bundle, Limits::default()) else { return };
    let outcome = |round: &Referee| -> Vec<_> {
        let of = |seat| (round.place(seat), round.is_playing(seat), round.game(seat).result_json());
        (0..round.seats()).map(of).collect()
    };
    for seat in 0..round.seats() {
        let again = round.bundle(seat);
        assert_eq!(outcome(&Referee::read(&again, Limits::default()).unwrap()), outcome(&round));
        assert_eq!(verify(&seal(&again)).unwrap().result_json(), round.game(seat).result_json());
    }
}

/// Whatever is found in text is a replay's bytes, or some options with one board at most.
pub fn pasted(bytes: &[u8]) {
    let (replays, texts) = crate::paste::find_all(bytes);
    assert!(texts.len() == replays.len() + 1 && replays.iter().all(|replay| replay.starts_with(b"4")));
    if let Some(fumen) = crate::paste::fumen::find(&String::from_utf8_lossy(bytes)) {
        crate::paste::fumen::first_page(&fumen);
    }
    match crate::paste::find(bytes) {
        Some(Found::Replay(found)) => assert!(found.starts_with(b"4") && found.len() <= bytes.len() * 2),
        Some(Found::Fields(fields)) => {
            let boards = fields.iter().filter(|&&(name, _)| name == "board").count();
            assert!(!fields.is_empty() && boards <= 1, "{fields:?}");
        }
        Some(Found::TooManyPages(_) | Found::Foreign) | None => {}
    }
}

/// A typed board is refused by name, or means the same in its canonical form.
pub fn board(bytes: &[u8]) {
    for mode in [Mode::Zen, Mode::Dig, Mode::Wide] {
        typed("board", Options { board: String::from_utf8_lossy(bytes).into(), ..Options::new(mode, 1) });
    }
}

/// As [`board`], for a queue.
pub fn queue(bytes: &[u8]) {
    for mode in [Mode::Marathon, Mode::Tall, Mode::Wide] {
        typed("queue", Options { queue: String::from_utf8_lossy(bytes).into(), ..Options::new(mode, 1) });
    }
}

/// As [`board`], for a puzzle's goal.
pub fn goal(bytes: &[u8]) {
    let puzzle = Options { board: "####..####".into(), queue: "OTI".into(), ..Options::new(Mode::Puzzle, 1) };
    typed("goal", Options { goal: String::from_utf8_lossy(bytes).into(), ..puzzle });
}

fn typed(name: &str, options: Options) {
    let mut recorder = match Recorder::new(options) {
        Ok(recorder) => recorder,
        Err(error) => return assert!(error.to_string().starts_with(name), "{error}"),
    };
    let mut canonical = Recorder::new(recorder.game().options().clone()).unwrap();
    assert_eq!(canonical.game().options(), recorder.game().options());
    recorder.tick(30_000);
    canonical.tick(30_000);
    assert_eq!(state(&canonical.contest), state(&recorder.contest));
    assert_eq!(verify(&recorder.replay()).unwrap().result_json(), recorder.game().result_json());
}

/// Under any calls a game stays sound, and is the same game when ticked in slices, resumed or replayed.
/// Returns it, so that tests can see how much the bytes made happen.
pub fn calls(bytes: &[u8]) -> Recorder {
    let mut script = Script(bytes);
    let (mut recorder, calls) = (Recorder::new(script.options()).unwrap(), script.calls());
    let mut sliced = recorder.clone();
    let sides = [Side::Player, Side::Opponent];
    let mut watches = sides.map(|side| recorder.contest.side_mut(side).map(Watch::new));

    for (index, &Call { side, input, time }) in calls.iter().enumerate() {
        let before = state(&recorder.contest);
        let result = recorder.input(side, input, time);
        if result.is_err() {
            assert_eq!(state(&recorder.contest), before, "a refused input changed the game");
            continue;
        }
        let from = i64::from(sliced.game().time());
        (from..time)
            .step_by(1 + index % 17 + (time - from).max(0) as usize / 16)
            .for_each(|at| sliced.tick(at));
        assert_eq!(sliced.input(side, input, time), result);
        if index == calls.len() / 2 && sliced.game().time() <= MAX_MILLIS {
            sliced = Recorder::from_replay(&sliced.replay()).unwrap();
        }
        assert_eq!(state(&sliced.contest), state(&recorder.contest), "slicing or resuming changed the game");
        for (watch, side) in watches.iter_mut().zip(sides) {
            if let (Some(watch), Some(game)) = (watch, recorder.contest.side_mut(side)) {
                watch.check(game);
            }
        }
    }

    assert_eq!(sliced.replay(), recorder.replay());
    if recorder.game().time() <= MAX_MILLIS {
        replay(&recorder.replay());
        assert_eq!(
            state(&Recorder::from_replay(&recorder.replay()).unwrap().contest),
            state(&recorder.contest)
        );
    }
    continues(recorder.game());
    recorder
}

/// An endless game can be rolled over at any moment.
fn continues(game: &Game) {
    if let (Goal::None, Some((at, _))) = (game.rules.goal, game.pose()) {
        let next = Game::new(game.continuation()).unwrap();
        assert_eq!(next.status(), Status::Playing, "rolling over ended the game");
        assert_eq!((next.position.field, next.hold()), (game.position.field, game.hold()));
        assert_eq!(next.pose().unwrap().0.piece, at.piece);
        assert!(next.previews().eq(game.previews()));
        assert_eq!((next.score(), next.lines(), next.level()), (game.score(), game.lines(), game.level()));
    }
}
