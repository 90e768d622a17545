//! Work that is done in small pieces, so that whoever runs it can stop at any time.

use std::cell::RefCell;
use std::rc::Rc;

use super::duelist::Outlook;
use super::playback::Playback;
use super::shape::Move;
use super::strategy::{Strategy, Thinking};
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::game::Game;

/// The size of one piece of work, in steps of a replay: about a tenth of a millisecond.
pub(crate) const REPLAY_STEPS: usize = 32;

pub(crate) enum Progress<T> {
    /// The share that is done, from 0 to 1.
    Working(f64),
    Done(T),
}

impl<T> Progress<T> {
    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Progress<U> {
        match self {
            Self::Working(share) => Progress::Working(share),
            Self::Done(answer) => Progress::Done(convert(answer)),
        }
    }
}

pub(crate) trait Job {
    type Answer;

    /// Does one piece of work. Not to be called again after it is done or has failed.
    fn work(&mut self) -> Result<Progress<Self::Answer>, Error>;

    /// Does all of it at once.
    fn finish(mut self) -> Result<Self::Answer, Error>
    where
        Self: Sized,
    {
        loop {
            if let Progress::Done(answer) = self.work()? {
                return Ok(answer);
            }
        }
    }
}

/// Catches up with a replay, then searches for one side's next move.
pub(super) struct Decision {
    /// Shared, so that the next decision of a match goes on from here.
    playback: Rc<RefCell<Playback>>,
    side: Side,
    /// The time to go on to after the replay's end.
    time: u32,
    strategy: Strategy,
    search: Option<(Game, Thinking)>,
}

pub(super) enum Decided<'a> {
    NotYet(f64),
    /// The game has ended.
    Nothing,
    Ranked(&'a Game, Vec<Move>),
}

impl Decision {
    /// The share of the work that catching up is taken to be.
    const CATCHING_UP: f64 = 0.2;

    pub(super) fn new(playback: Rc<RefCell<Playback>>, side: Side, time: u32, strategy: Strategy) -> Self {
        Self { playback, side, time, strategy, search: None }
    }

    pub(super) fn work(&mut self) -> Result<Decided<'_>, Error> {
        if self.search.is_none() {
            for _ in 0..REPLAY_STEPS {
                if !self.playback.borrow_mut().step()? {
                    return Ok(self.start_search());
                }
            }
            return Ok(Decided::NotYet(Self::CATCHING_UP * self.playback.borrow().progress()));
        }
        let Some((game, search)) = &mut self.search else { return Ok(Decided::Nothing) };
        Ok(match search.advance() {
            true => Decided::Ranked(game, search.ranking()),
            false => Decided::NotYet(Self::CATCHING_UP + (1.0 - Self::CATCHING_UP) * search.progress()),
        })
    }

    fn start_search<'a>(&mut self) -> Decided<'a> {
        self.search = self.playback.borrow().game_at(self.side, self.time).and_then(|game| {
            let search = self.strategy.begin(&Outlook::of(&game)?);
            Some((game, search))
        });
        if self.search.is_some() { Decided::NotYet(Self::CATCHING_UP) } else { Decided::Nothing }
    }
}
