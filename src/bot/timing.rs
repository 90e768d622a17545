//! When an opponent presses the keys of a move, so that it keeps its pace.

use crate::engine::event::Happened;
use crate::engine::game::Game;
use crate::engine::input::Action;

/// A tap that repeats the one before comes this many times sooner, as a held key's repeats do.
const REPEAT_SPEED: u32 = 4;
/// How long a piece that was rushed into place may lie there: safely within the lock delay.
const LINGER: u32 = 400;
/// To get back to a pace that was set, a piece may take this part of its time more or less.
const LEEWAY: u32 = 4;

/// Taps in order of time. The last one is the hard drop.
pub(super) type Keys = Vec<(u32, Action)>;

pub(super) struct Timing {
    now: u32,
    /// When the piece should lock, and the soonest that it can.
    due: u32,
    soonest: u32,
    /// The rule `botPace` has set the pace. A level's own gives way to gravity sooner, and medals rest on that.
    is_set: bool,
}

impl Timing {
    /// For the piece in play, if the level's own pace is so many ms a piece.
    pub(super) fn of(game: &Game, own_pace: u32) -> Self {
        let now = game.time();
        let last_lock = game.events.iter().rfind(|event| matches!(event.kind, Happened::Lock { .. }));
        let spawned = last_lock.map_or(0, |event| event.time.div_ceil(1000) as u32);
        let span = match game.rules.bot_pace {
            0 => own_pace,
            pace => {
                let on_time = pace.saturating_mul(game.effort.locks + 1).saturating_sub(spawned);
                on_time.clamp(pace - pace / LEEWAY, pace + pace / LEEWAY)
            }
        };
        Self {
            now,
            due: spawned.saturating_add(span).max(now),
            // After a piece has locked by itself, a hard drop is ignored for a moment.
            soonest: spawned.saturating_add(game.keys.handling.guard).max(now),
            is_set: game.rules.bot_pace > 0,
        }
    }

    /// Ways to time `actions` and a hard drop, the nearest to the pace first.
    pub(super) fn ways(&self, actions: &[Action]) -> impl Iterator<Item = Keys> {
        let &Self { now, due, soonest, is_set } = self;
        let rushed = move |from, drop| -> Keys {
            actions.iter().map(|&action| (from, action)).chain([(drop, Action::HardDrop)]).collect()
        };
        let lingered = due.min(now.saturating_add(LINGER));
        // A tuck has to come just before its drop, and a piece that falls fast has to be steered at the start.
        let drops =
            (lingered.saturating_add(1)..=due).rev().step_by(LINGER as usize / 2).filter(move |_| is_set);
        let delayed = drops.flat_map(move |drop| [spread(actions, drop - LINGER, drop), rushed(now, drop)]);
        let hurried = [lingered, soonest].into_iter().map(move |drop| rushed(now, drop));
        std::iter::once(spread(actions, now, due)).chain(delayed).chain(hurried)
    }

    pub(super) fn drop_at_once(&self) -> Keys {
        vec![(self.soonest, Action::HardDrop)]
    }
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
