mod boards;
mod contests;
mod previews;
mod ratings;

use super::api::{Problem, Rejection};
use super::{Board, DAY, Judged, Timestamp};
use crate::{Action, Input, Limits, Options, Recorder, Side};

/// Noon on Friday, 25 December 2026, in UTC.
const NOW: Timestamp = 20_812 * DAY + DAY / 2;
const SEED: u32 = 7;

fn dealt(board: &Board, now: Timestamp) -> Options {
    board.deal(SEED, now).unwrap().with_seed(0)
}

/// Drops so many pieces, one each 100 ms, or until the game ends.
fn dropping(options: Options, pieces: i64) -> Recorder {
    let mut recorder = Recorder::new(options).unwrap();
    for time in (1..=pieces).map(|piece| 100 * piece) {
        for input in [Input::Press, Input::Release] {
            recorder.input(Side::Player, input(Action::HardDrop), time).unwrap();
        }
    }
    recorder
}

fn judge(board: &Board, game: &Recorder, dealt: Timestamp, now: Timestamp) -> Result<Judged, Problem> {
    board.judge(&game.replay(), (SEED, dealt), now, Limits::default())
}

fn why<T>(outcome: Result<T, Problem>) -> Option<Rejection> {
    outcome.err().map(|problem| problem.error)
}
