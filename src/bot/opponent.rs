//! The opponent in a match: it plays one piece at a time, by timed key taps.

use std::cell::RefCell;
use std::rc::Rc;

use super::job::{Decided, Decision, Job, Progress};
use super::levels::Level;
use super::playback::Playback;
use super::route::{Route, tap};
use super::shape::Move;
use super::situation::Situation;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::route::Step;

/// A tap that repeats the one before comes this many times sooner, as a held key's repeats do.
const REPEAT_SPEED: u32 = 4;
/// How long a piece that was rushed into place may lie there: safely within the lock delay.
const LINGER: u32 = 400;
/// Moves to try before giving up and dropping the piece where it is.
const MAX_TRIES: usize = 8;

/// Taps in order of time. The last one is the hard drop.
type Keys = Vec<(u32, Action)>;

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
            Decided::Ranked(game, situation, search) => {
                plan(game, situation, &search.ranking(), self.level.pace)
            }
        };
        let until = keys.last().map_or(self.start, |&(time, _)| time);
        Ok(Progress::Done(Plan { keys, until }))
    }
}

/// Keys for the best move that gravity and the lock delay allow.
fn plan(game: &Game, situation: &Situation, ranking: &[(Move, i32)], pace: u32) -> Keys {
    let now = game.time();
    let last_lock = game.events.iter().rfind(|event| matches!(event.kind, Happened::Lock { .. }));
    let spawned = last_lock.map_or(0, |event| event.time.div_ceil(1000) as u32);
    let due = spawned.saturating_add(pace).max(now);
    // After a piece has locked by itself, a hard drop is ignored for a moment.
    let soonest = spawned.saturating_add(game.keys.handling.guard).max(now);
    let timed = |&(chosen, _): &(Move, i32)| {
        let actions = taps(&Route::to(chosen, game, situation)?);
        let rushed =
            |drop| actions.iter().map(|&action| (now, action)).chain([(drop, Action::HardDrop)]).collect();
        let timings =
            [spread(&actions, now, due), rushed(due.min(now.saturating_add(LINGER))), rushed(soonest)];
        timings.into_iter().find(|keys| makes(game, keys, chosen))
    };
    ranking.iter().take(MAX_TRIES).find_map(timed).unwrap_or_else(|| vec![(soonest, Action::HardDrop)])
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

/// Times for `actions` and a hard drop after them, from after `from` up to `to`.
fn spread(actions: &[Action], from: u32, to: u32) -> Keys {
    let (mut keys, mut beats) = (Keys::new(), 0);
    for &action in actions.iter().chain(&[Action::HardDrop]) {
        beats += if keys.last().is_some_and(|&(_, last)| last == action) { 1 } else { REPEAT_SPEED };
        keys.push((beats, action));
    }
    keys.iter().map(|&(beat, action)| (from + (to - from) * beat / beats, action)).collect()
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
pub(crate) fn rank(situation: &Situation, strength: u32) -> Vec<(Move, i32)> {
    let mut search = Level::of(strength).strategy.search(situation);
    search.advance(u32::MAX);
    search.ranking()
}

/// What it would press from now on. The piece may have fallen since the moves were ranked.
pub(crate) fn keys_for(game: &Game, ranking: &[(Move, i32)], strength: u32) -> Keys {
    let keys = |situation| plan(game, &situation, ranking, Level::of(strength).pace);
    Situation::of(game).map(keys).unwrap_or_default()
}

/// What an [`Opponent`] of that strength would press in this game, to seat one on either side or alone.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn decide(game: &Game, strength: u32) -> Keys {
    keys_for(game, &rank(&Situation::of(game).expect("a piece in play"), strength), strength)
}
