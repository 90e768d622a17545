//! The bot's module: jobs that a worker, or the page between frames, runs a slice at a time.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::bot::job::{self, Progress};
use crate::bot::opponent::{Opponent, Plan};
use crate::bot::playback::Playback;
use crate::coach::attempt::Aim;
use crate::coach::history::{History, Reading};
use crate::coach::puzzle::Puzzle;
use crate::coach::puzzle::blame::Blame;
use crate::coach::puzzle::lapses::Lapses;
use crate::coach::puzzle::search::{PATIENCE, Search};
use crate::coach::review::Review;
use crate::coach::{Query, Style};
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::replay::journal::{Journal, MAX_MILLIS};
use crate::replay::json::Json;
use crate::replay::recorder::Recorder;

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
    pub fn hint(replay: &[u8], style: &str, seeks_all_clear: bool) -> Result<Job, Error> {
        let style = Style::read(style)?;
        Self::about(replay, move |json, history| json.hint(history.hint(style, seeks_all_clear)))
    }

    /// The all clear that the pieces in sight make.
    #[wasm_bindgen(js_name = allClear)]
    pub fn all_clear(replay: &[u8]) -> Result<Job, Error> {
        Self::about(replay, |json, history| json.all_clear(history.all_clear()))
    }

    /// Each piece's position and move.
    pub fn turns(replay: &[u8]) -> Result<Job, Error> {
        Self::about(replay, |json, history| json.turns(&history))
    }

    /// The player's moves, judged.
    pub fn review(replay: &[u8], style: &str) -> Result<Job, Error> {
        Ok(Self::of(Review::new(replay, Style::read(style)?)?, |json, findings| json.review(&findings)))
    }

    /// Judges the first move of `tried`, in place of the piece that a review gave `aim` as its reason for.
    pub fn verdict(replay: &[u8], index: usize, tried: &[u8], style: &str, aim: &str) -> Result<Job, Error> {
        let (style, aim, tried) =
            (Style::read(style)?, Aim::read(aim)?, job::Job::finish(Reading::new(tried)?)?);
        Self::about(replay, move |json, history| json.verdict(history.verdict(index, &tried, aim, style)))
    }

    /// The shortest way to solve a puzzle from where its replay ends.
    pub fn puzzle(replay: &[u8]) -> Result<Job, Error> {
        let recorder = Recorder::from_replay(replay)?;
        let game = recorder.game().clone();
        let Some(puzzle) = Puzzle::of(&game) else {
            return Ok(Self::at_once(|json| json.outcome(&game, None)));
        };
        let search = Search::new(puzzle.clone(), PATIENCE);
        Ok(Self::of(search, move |json, outcome| json.outcome(&game, Some((&puzzle, outcome)))))
    }

    /// The move that lost a puzzle.
    pub fn blame(replay: &[u8]) -> Result<Job, Error> {
        Ok(Self::of(Blame::new(replay)?, Json::losing_move))
    }

    /// The order in which a puzzle's queue builds an opener's picture.
    pub fn opener(replay: &[u8], picture: &str) -> Result<Job, Error> {
        let recorder = Recorder::from_replay(replay)?;
        let puzzle = Puzzle::of(recorder.game()).ok_or_else(|| Error::invalid("an opener needs a puzzle"))?;
        let moves = puzzle.build(picture)?.unwrap_or_default();
        Ok(Self::at_once(|json| _ = json.tiles("", recorder.game(), &puzzle, &moves)))
    }

    /// The player's costliest mistakes, as puzzles.
    pub fn lapses(replay: &[u8], style: &str) -> Result<Job, Error> {
        Ok(Self::of(Lapses::new(Review::new(replay, Style::read(style)?)?), |json, found| {
            json.lapses(&found)
        }))
    }

    /// As [`solve`], for four rows and with a hold. It isn't sliced, so the query has to be small.
    pub fn chance(board: &str, queues: &str) -> Result<Job, Error> {
        let chance = Query { board, queues, lines: Some(4), hold: true, half_turns: false }.solve()?;
        Ok(Self::at_once(|json| json.chance(chance)))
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
    /// last call's ended. With a `strength`, the game is a solo one, and the bot is its player.
    pub fn plan(&mut self, news: &[u8], start: f64, strength: Option<u32>) -> Result<Job, Error> {
        if !start.is_finite() {
            return Err(Error::invalid("start must be a finite number"));
        }
        let playback = match &self.0 {
            Some(playback) => playback.borrow_mut().journal.append(news).map(|()| playback.clone())?,
            None => self.0.insert(Rc::new(Playback::of(Journal::read(news)?)?.into())).clone(),
        };
        let start = (start.ceil() as u32).min(MAX_MILLIS);
        let opponent = match strength {
            Some(strength) => Opponent::seated(playback, Side::Player, strength, start),
            None => Opponent::new(playback, start)?,
        };
        Ok(Job::of(opponent, write_plan))
    }
}

impl Job {
    /// Plays a replay, and then answers from what it showed.
    fn about(replay: &[u8], write: impl Fn(&mut Json, History) + 'static) -> Result<Self, Error> {
        Ok(Self::of(Reading::new(replay)?, write))
    }

    fn at_once(write: impl FnOnce(&mut Json)) -> Self {
        let mut json = Json::default();
        write(&mut json);
        Self(JobState::Ended(Ok(json.0)))
    }

    fn of<J: job::Job + 'static>(mut job: J, write: impl Fn(&mut Json, J::Answer) + 'static) -> Self {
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

/// Counts the queues that clear a board.
#[wasm_bindgen]
pub fn solve(
    board: &str,
    queues: &str,
    lines: Option<u32>,
    hold: bool,
    half_turns: bool,
) -> Result<JsValue, Error> {
    let mut json = Json::default();
    json.chance(Query { board, queues, lines, hold, half_turns }.solve()?);
    Ok(json.into())
}

/// Counts the sequences of placements for a queue, to time the generator.
#[wasm_bindgen]
pub fn perft(queue: &str) -> Result<f64, Error> {
    Ok(crate::bot::perft(queue)? as f64)
}
