//! The bot's module: jobs that a worker, or the page between frames, runs a slice at a time.

use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::bot::hint::Hint;
use crate::bot::job::{self, Progress};
use crate::bot::pilot::Pilot;
use crate::bot::review::Review;
use crate::engine::error::Error;
use crate::replay::journal::MAX_MILLIS;

/// Progress is 1 only when there is a result.
const NEARLY_DONE: f64 = 0.999;

enum Stage {
    Working(Box<dyn job::Job>),
    Ended(Result<String, Error>),
}

/// A question to the bot. Its answer doesn't depend on how the work is sliced.
#[wasm_bindgen]
pub struct Job(Stage);

#[wasm_bindgen]
impl Job {
    /// The opponent's keys for the piece that it has in play at `startAt`.
    pub fn opponent(replay: &[u8], #[wasm_bindgen(js_name = startAt)] start: f64) -> Result<Job, Error> {
        if !start.is_finite() {
            return Err(Error::invalid("startAt must be a finite number"));
        }
        Ok(Self::of(Pilot::new(replay, (start.ceil() as u32).min(MAX_MILLIS))?))
    }

    /// The best move for the player's piece.
    pub fn hint(replay: &[u8]) -> Result<Job, Error> {
        Ok(Self::of(Hint::new(replay)?))
    }

    /// The worth of each of the player's moves, and the worst of them.
    pub fn review(replay: &[u8]) -> Result<Job, Error> {
        Ok(Self::of(Review::new(replay)?))
    }

    /// Works for about `ms`, and returns the progress from 0 to 1.
    pub fn step(&mut self, ms: f64) -> Result<f64, JsValue> {
        let clock: Performance = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        let until = clock.now() + ms.max(0.0);
        loop {
            match &mut self.0 {
                Stage::Working(job) => match job.work() {
                    Ok(Progress::Working(share)) if clock.now() >= until => return Ok(share.min(NEARLY_DONE)),
                    Ok(Progress::Working(_)) => {}
                    Ok(Progress::Done(json)) => self.0 = Stage::Ended(Ok(json.0)),
                    Err(error) => self.0 = Stage::Ended(Err(error)),
                },
                Stage::Ended(Ok(_)) => return Ok(1.0),
                Stage::Ended(Err(error)) => return Err(error.clone().into()),
            }
        }
    }

    /// The answer, once `step` has returned 1.
    pub fn result(&self) -> Result<JsValue, JsValue> {
        match &self.0 {
            Stage::Working(_) => Err(Error::invalid("the job has no result until step returns 1").into()),
            Stage::Ended(result) => JSON::parse(result.as_ref().map_err(Error::clone)?),
        }
    }
}

impl Job {
    fn of(job: impl job::Job + 'static) -> Self {
        Self(Stage::Working(Box::new(job)))
    }
}

/// Counts the sequences of placements for a queue, to time the generator.
#[wasm_bindgen]
pub fn perft(queue: &str) -> Result<f64, Error> {
    Ok(crate::bot::perft(queue)? as f64)
}
