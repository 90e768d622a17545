//! The bot's module: jobs that a worker, or the page between frames, runs a slice at a time.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Reflect;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{self, to_js};
use crate::bot::job::{self, Job as _, Progress};
use crate::bot::opponent::{Opponent, Plan};
use crate::bot::playback::Playback;
use crate::coach::attempt::Aim;
use crate::coach::exchange::{Exchange, Exchanging};
use crate::coach::history::{History, Reading};
use crate::coach::puzzle::Puzzle;
use crate::coach::puzzle::blame::{Blame, LosingMove};
use crate::coach::puzzle::drill::{DealtDrill, Drawing};
use crate::coach::puzzle::lapses::{Lapse, Lapses, MarkedMistake};
use crate::coach::puzzle::search::{PATIENCE, Search};
use crate::coach::report::bulletin::{Bulletin, Reporter};
use crate::coach::report::moves::{AllClear, Chance, Hint, Turns, Verdict};
use crate::coach::report::puzzles::{SolvedTile, Solving};
use crate::coach::report::review::Review;
use crate::coach::{self, Style};
use crate::engine::error::Error;
use crate::engine::kicks::Rotation;
use crate::replay::journal::{Journal, MAX_MILLIS};
use crate::replay::recorder::Recorder;

/// Progress is 1 only when there is an answer.
const NEARLY_DONE: f64 = 0.999;

/// What the coach can be asked about a replay. A `style` is one of the coach's, or `auto`.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Question {
    /// The best move for the player's piece.
    #[serde(rename_all = "camelCase")]
    Hint { style: String, all_clear: bool },
    /// The all clear that the pieces in sight make.
    AllClear,
    /// Each piece's position and move.
    Turns,
    /// Both sides of a match, at each of the player's pieces.
    Exchange,
    /// The player's moves, judged. With `live`, the job gives bulletins as it works.
    Review {
        style: String,
        #[serde(default)]
        live: bool,
    },
    /// Judges the first move of another try, in place of the piece that a review gave `aim` as its reason for.
    Verdict { style: String, index: usize, aim: String },
    /// The shortest way to solve a puzzle from where its replay ends.
    Puzzle,
    /// The move that lost a puzzle.
    Blame,
    /// The order in which a puzzle's queue builds an opener's picture.
    Opener { picture: String },
    /// One try at the drill that a fumen makes. It needs no replay.
    Drill { drawing: Drawing, rotation: Rotation, seed: u32 },
    /// The costliest of a review's mistakes, as puzzles.
    Lapses { mistakes: Vec<MarkedMistake> },
    /// The chance of a four-row all clear. It needs no replay, and isn't sliced, so the query has to be small.
    Chance { board: String, queues: String },
}

/// The answer to the question of the same kind, or the opponent's next keys.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Answer {
    Hint(Option<Hint>),
    AllClear(Option<AllClear>),
    Turns(Turns),
    Exchange(Option<Exchange>),
    Review(Review),
    Verdict(Option<Verdict>),
    Puzzle(Solving),
    Blame(Option<LosingMove>),
    /// There are no tiles if the queue can't build it.
    Opener(Vec<SolvedTile>),
    Drill(DealtDrill),
    Lapses(Vec<Lapse>),
    Chance(Chance),
    Opponent(Plan),
}

enum JobState {
    Working(Box<dyn FnMut() -> Result<Progress<Answer>, Error>>),
    Reporting(Box<Reporter>),
    Ended(Result<Box<Answer>, Error>),
}

/// A question to the bot. Its answer doesn't depend on how the work is sliced.
#[wasm_bindgen]
pub struct Job(JobState);

#[wasm_bindgen]
impl Job {
    /// For a verdict, `tried` is the replay of the other try.
    #[wasm_bindgen(constructor)]
    pub fn new(question: Ts<Question>, replay: &[u8], tried: Option<Vec<u8>>) -> Result<Job, Error> {
        Self::asking(convert::plain("question", question)?, replay, &tried.unwrap_or_default())
    }

    /// Works for about `ms`, and returns the progress from 0 to 1. A live review also stops for its first bulletin.
    pub fn step(&mut self, ms: f64) -> Result<f64, JsValue> {
        let clock: Performance = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        let until = clock.now() + ms.max(0.0);
        loop {
            let (progress, is_urgent) = match &mut self.0 {
                JobState::Working(work) => (work(), false),
                JobState::Reporting(reporter) => (
                    reporter.work().map(|progress| progress.map(Answer::Review)),
                    reporter.is_ready_to_open(),
                ),
                JobState::Ended(Ok(_)) => return Ok(1.0),
                JobState::Ended(Err(error)) => return Err(error.clone().into()),
            };
            match progress {
                Ok(Progress::Working(share)) if is_urgent || clock.now() >= until => {
                    return Ok(share.min(NEARLY_DONE));
                }
                Ok(Progress::Working(_)) => {}
                Ok(Progress::Done(answer)) => self.0 = JobState::Ended(Ok(answer.into())),
                Err(error) => self.0 = JobState::Ended(Err(error)),
            }
        }
    }

    /// What a live review has settled since the last call, if anything.
    pub fn bulletin(&mut self) -> Option<Ts<Bulletin>> {
        let JobState::Reporting(reporter) = &mut self.0 else { return None };
        reporter.bulletin().as_ref().map(to_js)
    }

    /// The answer, once `step` has returned 1.
    pub fn answer(&self) -> Result<Ts<Answer>, Error> {
        match &self.0 {
            JobState::Ended(answer) => answer.as_deref().map(to_js).map_err(Error::clone),
            _ => Err(Error::invalid("the job has no answer until step returns 1")),
        }
    }
}

impl Job {
    fn asking(question: Question, replay: &[u8], tried: &[u8]) -> Result<Self, Error> {
        let reviewing = |style: &str| coach::review::Review::new(replay, Style::read(style)?);
        match question {
            Question::Hint { style, all_clear } => {
                let style = Style::read(&style)?;
                Self::about(replay, move |history| {
                    Answer::Hint(history.hint(style, all_clear).map(Hint::from))
                })
            }
            Question::AllClear => Self::about(replay, |history| {
                Answer::AllClear(history.all_clear().map(|(pieces, picture)| AllClear { pieces, picture }))
            }),
            Question::Turns => Self::about(replay, |history| Answer::Turns(Turns::from(&history))),
            Question::Exchange => Ok(Self::of(Exchanging::new(replay)?, Answer::Exchange)),
            Question::Review { style, live: true } => {
                Ok(Self(JobState::Reporting(Reporter::new(reviewing(&style)?).into())))
            }
            Question::Review { style, live: false } => {
                Ok(Self::of(reviewing(&style)?, |found| Answer::Review((&found).into())))
            }
            Question::Verdict { style, index, aim } => {
                let (style, aim) = (Style::read(&style)?, Aim::read(&aim)?);
                let tried = Reading::new(tried)?.finish()?;
                Self::about(replay, move |history| {
                    Answer::Verdict(history.verdict(index, &tried, aim, style).map(Verdict::from))
                })
            }
            Question::Puzzle => {
                let game = Recorder::from_replay(replay)?.game().clone();
                let Some(puzzle) = Puzzle::of(&game) else {
                    return Ok(Self::at_once(Answer::Puzzle(Solving::Unknown)));
                };
                let search = Search::new(puzzle.clone(), PATIENCE);
                Ok(Self::of(search, move |outcome| Answer::Puzzle(Solving::of(&game, &puzzle, outcome))))
            }
            Question::Blame => Ok(Self::of(Blame::new(replay)?, Answer::Blame)),
            Question::Opener { picture } => {
                let recorder = Recorder::from_replay(replay)?;
                let puzzle =
                    Puzzle::of(recorder.game()).ok_or_else(|| Error::invalid("an opener needs a puzzle"))?;
                let moves = puzzle.build(&picture)?.unwrap_or_default();
                Ok(Self::at_once(Answer::Opener(SolvedTile::all(recorder.game(), &puzzle, &moves))))
            }
            Question::Drill { drawing, rotation, seed } => {
                Ok(Self::at_once(Answer::Drill(drawing.deal(rotation, seed)?)))
            }
            Question::Lapses { mistakes } => Ok(Self::of(Lapses::new(replay, mistakes)?, Answer::Lapses)),
            Question::Chance { board, queues } => {
                let query = coach::Query {
                    board: &board,
                    queues: &queues,
                    lines: Some(4),
                    hold: true,
                    half_turns: false,
                };
                Ok(Self::at_once(Answer::Chance(query.solve()?.into())))
            }
        }
    }

    /// Plays a replay, and then answers from what it showed.
    fn about(replay: &[u8], answer: impl Fn(History) -> Answer + 'static) -> Result<Self, Error> {
        Ok(Self::of(Reading::new(replay)?, answer))
    }

    fn at_once(answer: Answer) -> Self {
        Self(JobState::Ended(Ok(answer.into())))
    }

    fn of<J: job::Job + 'static>(mut job: J, answer: impl Fn(J::Answer) -> Answer + 'static) -> Self {
        Self(JobState::Working(Box::new(move || Ok(job.work()?.map(&answer)))))
    }
}

/// A match as the bot has been told it so far, so that a move costs the same however long the match is.
#[wasm_bindgen]
#[derive(Default)]
pub struct Match(Option<Rc<RefCell<Playback>>>);

#[wasm_bindgen]
impl Match {
    /// A match of which the bot has been told nothing yet.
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
            None => self.0.insert(Rc::new(Playback::of(Journal::read(news)?)?.into())).clone(),
        };
        let start = (start.ceil() as u32).min(MAX_MILLIS);
        Ok(Job::of(Opponent::new(playback, start)?, Answer::Opponent))
    }
}
