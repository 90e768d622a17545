//! The opponent in a match: it plays one piece at a time, by timed key taps.

use std::cell::RefCell;
use std::rc::Rc;

use super::duelist::Outlook;
use super::job::{Decided, Decision, Job, Progress};
use super::levels::Level;
use super::playback::Playback;
use super::route::{Route, tap};
use super::shape::Move;
use super::situation::Situation;
use super::timing::{Keys, Timing};
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::route::Step;

/// Moves to try before giving up and dropping the piece where it is.
const MAX_TRIES: usize = 8;

#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Plan {
    /// Empty once the match has ended.
    pub(crate) keys: Vec<(u32, Action)>,
    /// When the piece locks.
    pub(crate) until: u32,
}

pub(crate) struct Opponent {
    decision: Decision,
    level: &'static Level,
    start: u32,
}

impl Opponent {
    /// Plans the piece that the opponent has in play at `start`, with no key before then.
    pub(crate) fn new(playback: Rc<RefCell<Playback>>, start: u32) -> Result<Self, Error> {
        let strength = playback.borrow().contest.player.options().opponent;
        let strength = strength.ok_or_else(|| Error::invalid("the game has no opponent"))?;
        let level = Level::of(strength);
        Ok(Self { decision: Decision::new(playback, Side::Opponent, start, level.strategy), level, start })
    }
}

impl Job for Opponent {
    type Answer = Plan;

    fn work(&mut self) -> Result<Progress<Plan>, Error> {
        let keys = match self.decision.work()? {
            Decided::NotYet(share) => return Ok(Progress::Working(share)),
            Decided::Nothing => Vec::new(),
            Decided::Ranked(game, ranking) => plan(game, &ranking, self.level),
        };
        let until = keys.last().map_or(self.start, |&(time, _)| time);
        Ok(Progress::Done(Plan { keys, until }))
    }
}

/// Keys for the best move that gravity and the lock delay allow. There are none once the game has ended.
fn plan(game: &Game, ranking: &[Move], level: &Level) -> Keys {
    let Some(situation) = Situation::of(game) else { return Keys::new() };
    let timing = Timing::of(game, level.pace);
    let timed = |&chosen: &Move| {
        let actions = taps(&Route::to(chosen, game, &situation)?);
        timing.ways(&actions).find(|keys| makes(game, keys, chosen))
    };
    ranking.iter().take(MAX_TRIES).find_map(timed).unwrap_or_else(|| timing.drop_at_once())
}

/// A route's keys up to the hard drop, with each held key as a run of taps.
pub(crate) fn taps(route: &Route) -> Vec<Action> {
    let mut actions = Vec::from_iter(route.hold.then_some(Action::Hold));
    let Some((mut at, _)) = route.start.pose() else { return actions };
    for &step in &route.steps {
        let Some((to, _)) = step.take(route.start.space(), at) else { break };
        let (action, count) = match step {
            Step::Tap(direction) | Step::Slide(direction) => (direction.action(), to.x.abs_diff(at.x)),
            Step::Land | Step::Down => (Action::SoftDrop, to.y.abs_diff(at.y)),
            Step::Turn(turn) => (Action::turning(turn), 1),
        };
        actions.extend(std::iter::repeat_n(action, count.into()));
        at = to;
    }
    actions
}

/// Whether the engine, given these keys, locks the piece as `chosen` at the last of them and not before.
fn makes(game: &Game, keys: &Keys, chosen: Move) -> bool {
    let (mut game, locked) = (game.clone(), game.pieces());
    for &(time, action) in keys {
        game.tick(time.into());
        if game.pieces() != locked {
            return false;
        }
        game.events.clear();
        tap(&mut game, action, time);
    }
    game.events.iter().any(|event| match event.kind {
        Happened::Lock { piece, cells, spin } => Move::covering(piece, cells, spin) == Some(chosen),
        _ => false,
    })
}

/// The moves that an [`Opponent`] of that strength would try, best first. This is nearly all of its work.
pub(crate) fn rank(outlook: &Outlook, strength: u32) -> Vec<Move> {
    let mut thinking = Level::of(strength).strategy.begin(outlook);
    while !thinking.advance() {}
    thinking.ranking()
}

/// What it would press from now on. The piece may have fallen since the moves were ranked.
pub(crate) fn keys_for(game: &Game, ranking: &[Move], strength: u32) -> Keys {
    plan(game, ranking, Level::of(strength))
}

/// What an [`Opponent`] of that strength would press in this game, to seat one on either side or alone.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn decide(game: &Game, strength: u32) -> Keys {
    keys_for(game, &rank(&Outlook::of(game).expect("a piece in play"), strength), strength)
}
