mod chasing;
mod dueling;
mod generating;
mod guessing;
mod judging;
mod opposing;
mod pacing;
mod planning;
mod spinning;
mod suiting;

use super::job::{Job, Progress};
use crate::{Action, Input, Mode, Options, Recorder, Side};

pub(crate) fn options(mode: Mode, board: &str, queue: &str) -> Options {
    Options { board: board.into(), queue: queue.into(), ..Options::new(mode, 7) }
}

/// Runs a job to its end, and checks that its progress never goes back.
pub(crate) fn finish<J: Job>(mut job: J) -> J::Answer {
    let mut last = 0.0;
    loop {
        match job.work().unwrap() {
            Progress::Working(share) => {
                assert!((last..=1.0).contains(&share), "{share} after {last}");
                last = share;
            }
            Progress::Done(answer) => return answer,
        }
    }
}

pub(crate) fn tap(recorder: &mut Recorder, side: Side, action: Action, time: i64) {
    recorder.input(side, Input::Press(action), time).unwrap();
    recorder.input(side, Input::Release(action), time).unwrap();
}
