//! The bot's module: jobs that a worker, or the page between frames, runs a slice at a time.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::bot::hint::{Advice, Hint};
use crate::bot::job::{self, Progress};
use crate::bot::opponent::{Opponent, Plan};
use crate::bot::playback::Playback;
use crate::bot::review::{Report, Review};
use crate::bot::route::Shown;
use crate::engine::error::Error;
use crate::engine::field::Block;
use crate::replay::journal::MAX_MILLIS;
use crate::replay::json::Json;

/// Progress is 1 only when there is a result.
const NEARLY_DONE: f64 = 0.999;

enum JobState {
    Working(Box<dyn FnMut() -> Result<Progress<Json>, Error>>),
    Ended(Result<String, Error>),
}

/// A question to the bot. Its answer doesn't depend on how the work is sliced.
#[wasm_bindgen]
pub struct Job(JobState);

#[wasm_bindgen]
impl Job {
    /// The best move for the player's piece.
    pub fn hint(replay: &[u8]) -> Result<Job, Error> {
        Ok(Self::of(Hint::new(replay)?, write_advice))
    }

    /// The worth of each of the player's moves, and the worst of them.
    pub fn review(replay: &[u8]) -> Result<Job, Error> {
        Ok(Self::of(Review::new(replay)?, write_report))
    }

    /// Works for about `ms`, and returns the progress from 0 to 1.
    pub fn step(&mut self, ms: f64) -> Result<f64, JsValue> {
        let clock: Performance = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        let until = clock.now() + ms.max(0.0);
        loop {
            match &mut self.0 {
                JobState::Working(work) => match work() {
                    Ok(Progress::Working(share)) if clock.now() >= until => return Ok(share.min(NEARLY_DONE)),
                    Ok(Progress::Working(_)) => {}
                    Ok(Progress::Done(json)) => self.0 = JobState::Ended(Ok(json.0)),
                    Err(error) => self.0 = JobState::Ended(Err(error)),
                },
                JobState::Ended(Ok(_)) => return Ok(1.0),
                JobState::Ended(Err(error)) => return Err(error.clone().into()),
            }
        }
    }

    /// The answer, once `step` has returned 1.
    pub fn result(&self) -> Result<JsValue, JsValue> {
        match &self.0 {
            JobState::Working(_) => Err(Error::invalid("the job has no result until step returns 1").into()),
            JobState::Ended(result) => JSON::parse(result.as_ref().map_err(Error::clone)?),
        }
    }
}

/// A match as the bot has been told it so far, so that a move costs the same however long that is.
#[wasm_bindgen]
#[derive(Default)]
pub struct Match(Option<Rc<RefCell<Playback>>>);

#[wasm_bindgen]
impl Match {
    /// It has been told nothing yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The opponent's keys for the piece that it has in play at `start`. `news` is the journal from where the
    /// last call's ended.
    pub fn plan(&mut self, news: &[u8], start: f64) -> Result<Job, Error> {
        if !start.is_finite() {
            return Err(Error::invalid("start must be a finite number"));
        }
        let playback = match &self.0 {
            Some(playback) => playback.borrow_mut().journal.append(news).map(|()| playback.clone())?,
            None => self.0.insert(Rc::new(Playback::of_journal(news)?.into())).clone(),
        };
        Ok(Job::of(Opponent::new(playback, (start.ceil() as u32).min(MAX_MILLIS))?, write_plan))
    }
}

impl Job {
    fn of<J: job::Job + 'static>(mut job: J, write: fn(&mut Json, J::Answer)) -> Self {
        Self(JobState::Working(Box::new(move || {
            Ok(match job.work()? {
                Progress::Working(share) => Progress::Working(share),
                Progress::Done(answer) => {
                    let mut json = Json::default();
                    write(&mut json, answer);
                    Progress::Done(json)
                }
            })
        })))
    }
}

fn write_plan(json: &mut Json, plan: Plan) {
    json.object("").array("keys");
    for (time, action) in plan.keys {
        json.array("").number("", time).text("", action.name()).end_array();
    }
    json.end_array().number("until", plan.until).end_object();
}

/// Leaves the move's object open.
fn write_move<'a>(json: &'a mut Json, key: &str, Shown { piece, cells, hold }: Shown) -> &'a mut Json {
    json.object(key).text("piece", piece.name()).number("code", Block::Of(piece).code());
    json.flag("hold", hold).array("cells");
    for (x, y) in cells {
        json.array("").number("", x).number("", y).end_array();
    }
    json.end_array()
}

fn write_advice(json: &mut Json, advice: Option<Advice>) {
    let Some(Advice { best, keys }) = advice else { return json.0.push_str("null") };
    write_move(json, "", best).array("keys");
    for key in keys {
        json.text("", key);
    }
    json.end_array().end_object();
}

fn write_report(json: &mut Json, report: Report) {
    json.object("").array("worth");
    for worth in report.worths {
        json.number("", worth);
    }
    json.end_array().array("mistakes");
    for mistake in report.mistakes {
        json.object("").number("index", mistake.index).number("loss", mistake.loss);
        json.text("reason", mistake.reason.name()).number("time", mistake.time).array("field");
        for code in mistake.field {
            json.number("", code);
        }
        json.end_array();
        write_move(json, "played", mistake.played).end_object();
        write_move(json, "better", mistake.better).end_object();
        json.options("options", &mistake.options).end_object();
    }
    json.end_array().end_object();
}

/// Counts the sequences of placements for a queue, to time the generator.
#[wasm_bindgen]
pub fn perft(queue: &str) -> Result<f64, Error> {
    Ok(crate::bot::perft(queue)? as f64)
}
