#[cfg(feature = "import")]
mod exchanging;
mod fairness;
mod finding;
mod hinting;
mod opening;
mod puzzles;
mod reporting;
mod reviewing;
mod solving;

use super::exam;
use super::history::{History, Reading};
use super::review::{Findings, Review};
use super::style::Style;
use crate::bot::tests::{finish, options, tap};
use crate::bot::{Move, Situation};
use crate::{Action, Mode, Recorder, Side};

const T_SLOT: &str = "####....../###...####/####.#####/####.#####";

/// Presses keys by a hint's names for them, `gap` ms apart.
fn press_every(gap: i64, recorder: &mut Recorder, keys: &str) {
    for key in keys.split_whitespace() {
        let (action, count) = match key {
            "leftWall" => (Action::Left, 10),
            "rightWall" => (Action::Right, 10),
            "softDrop" => (Action::SoftDrop, 22),
            "down" => (Action::SoftDrop, 1),
            _ => (Action::from_name(key).unwrap(), 1),
        };
        let time = i64::from(recorder.game().time()) + gap;
        (0..count).for_each(|_| tap(recorder, Side::Player, action, time));
    }
}

fn press(recorder: &mut Recorder, keys: &str) {
    press_every(10, recorder, keys);
}

fn played(mode: Mode, board: &str, queue: &str, keys: &str) -> Recorder {
    let mut recorder = Recorder::new(options(mode, board, queue)).unwrap();
    press(&mut recorder, keys);
    recorder
}

fn situation(recorder: &Recorder) -> Situation {
    Situation::of(recorder.game()).unwrap()
}

fn make(recorder: &mut Recorder, placed: Move) {
    let situation = situation(recorder);
    exam::press(recorder, &situation, placed);
}

fn history(recorder: &Recorder) -> History {
    finish(Reading::new(&recorder.replay()).unwrap())
}

fn review_as(recorder: &Recorder, style: Option<Style>) -> Findings {
    finish(Review::new(&recorder.replay(), style).unwrap())
}

fn review(recorder: &Recorder) -> Findings {
    review_as(recorder, None)
}

fn marks(findings: &Findings) -> Vec<(usize, &'static str)> {
    findings.mistakes.iter().map(|mistake| (mistake.index, mistake.reason.name())).collect()
}

fn follow_hints(recorder: &mut Recorder, style: Option<Style>, pieces: usize) {
    for _ in 0..pieces {
        let best = history(recorder).hint(style, false).unwrap().best;
        make(recorder, best);
    }
}
