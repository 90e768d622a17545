//! From a move to the keys that make it.

use super::shape::Move;
use super::situation::Situation;
use crate::engine::game::Game;
use crate::engine::input::Action;
use crate::engine::route::{STEPS, Step, shortest};

/// A move, as a hold if it needs one, then steps, then a hard drop.
pub(crate) struct Route {
    pub(crate) hold: bool,
    pub(crate) steps: Vec<Step>,
    /// The game when the steps start.
    pub(crate) start: Game,
}

impl Route {
    /// The fewest presses from where the piece is now, if there is a way.
    pub(crate) fn to(chosen: Move, game: &Game, situation: &Situation) -> Option<Self> {
        let (hold, mut steps) = (situation.holds_for(chosen), Vec::new());
        let start = if hold { game.after_hold() } else { game.clone() };
        let from = start.pose().filter(|(at, _)| at.piece == chosen.piece)?;
        shortest(start.space(), from, chosen.target(), (&STEPS, u8::MAX), |step| steps.push(step))?;
        steps.reverse();
        Some(Self { hold, steps, start })
    }
}

pub(crate) fn tap(game: &mut Game, action: Action, time: u32) {
    game.key_down(action, time.into());
    game.key_up(action, time.into());
}
