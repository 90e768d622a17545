//! The format, recording and playback, and the invariants on seeded bytes.

mod errors;
mod format;
mod ghost;
mod playback;
mod rounds;
mod seeded;

use crate::engine::tests::action;
use crate::{Input, Mode, Options, Recorder, Side};

const SPRINT: &[u8] = include_bytes!("../../../tests/samples/replays/v1/sprint.fourfall");
const ZEN: &[u8] = include_bytes!("../../../tests/samples/replays/v1/zen.fourfall");
const MATCH: &[u8] = include_bytes!("../../../tests/samples/replays/v1/match.fourfall");

fn recorder(mode: Mode) -> Recorder {
    Recorder::new(Options::new(mode, 7)).unwrap()
}

/// Holds each key for `gap` ms, `gap` ms apart. The keys are as for [`action`].
fn play(recorder: &mut Recorder, keys: &str, gap: i64) {
    for key in keys.chars() {
        for input in [Input::Press(action(key)), Input::Release(action(key))] {
            recorder.input(Side::Player, input, i64::from(recorder.game().time()) + gap).unwrap();
        }
    }
}
