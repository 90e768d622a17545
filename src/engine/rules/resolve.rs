//! From a preset and overrides to rules that agree with each other.

use super::{Goal, Gravity, Levels, LockDelay, Overrides, Rules, Spins};
use crate::engine::error::Error;
use crate::engine::piece::{Facing, Piece};
use crate::engine::ranking::Rank;

const MIN_GARBAGE_EVERY: u32 = 100;
const MIN_BOT_PACE: u32 = 200;

impl Rules {
    /// These rules with `overrides`, and those of the overrides that are needed for that.
    pub(crate) fn customised(self, overrides: Overrides) -> Result<(Self, Overrides), Error> {
        Ok((self.with(&overrides)?, self.needed(overrides)))
    }

    /// These rules with `overrides`, and with whatever follows from those.
    pub(crate) fn with(self, overrides: &Overrides) -> Result<Self, Error> {
        overrides.check()?;
        let mut rules = self.overridden(overrides);
        if rules.imported {
            rules = rules.following_facts();
        }
        if overrides.lock_delay.is_none() && rules.locking_fault().is_some() {
            rules.lock_delay = LockDelay::USUAL;
        }
        if let Some(fault) = rules.locking_fault().or(rules.other_fault()) {
            return Err(Error::invalid(fault));
        }
        if !rules.versus {
            rules.bot_pace = 0;
        }
        // A piece comes in at the same place from the top and from the middle, and inside the right wall.
        let across = rules.width.div_ceil(2) as i8 - self.width.div_ceil(2) as i8;
        let x = (self.spawn.0 + across).min(rules.width as i8 - 1 - self.reach());
        rules.spawn = (x, self.spawn.1 + rules.rows as i8 - self.rows as i8);
        // Garbage rises at a lock, so without gravity a player could wait it out.
        let presses = rules.garbage_every > 0 && rules.gravity != Gravity::None;
        if presses && (rules.goal, rules.rank) == (Goal::None, Some(Rank::Score)) {
            rules.rank = Some(Rank::Longest);
        }
        Ok(rules)
    }

    /// These rules for an imported game, in which no timer runs.
    pub(crate) fn following_facts(self) -> Self {
        Self {
            imported: true,
            gravity: Gravity::None,
            lock_delay: LockDelay::None,
            entry_delay: 0,
            clear_delay: 0,
            garbage_every: 0,
            levels: Levels::Fixed,
            forgiving: false,
            ..self
        }
    }

    /// `overrides` without those that change nothing, so that equal games have equal options.
    fn needed(self, mut overrides: Overrides) -> Overrides {
        let wanted = self.with(&overrides);
        for (rule, _) in overrides.values() {
            let mut fewer = overrides;
            fewer.set(rule, None);
            if self.with(&fewer) == wanted {
                overrides = fewer;
            }
        }
        overrides
    }

    /// How far right of its origin a piece can have a cell.
    fn reach(&self) -> i8 {
        let shapes = Piece::ALL.iter().flat_map(|&piece| Facing::ALL.map(|facing| (piece, facing)));
        shapes.flat_map(|(piece, facing)| self.shapes.of(piece, facing)).fold(0, |reach, (x, _)| reach.max(x))
    }

    fn locking_fault(&self) -> Option<&'static str> {
        match (self.lock_delay, self.gravity) {
            (LockDelay::Step, Gravity::Instant | Gravity::None) => {
                Some("lockDelay \"step\" needs a gravity in ms")
            }
            (LockDelay::None, gravity) if gravity != Gravity::None => {
                Some("lockDelay \"none\" needs gravity \"none\"")
            }
            _ => None,
        }
    }

    fn other_fault(&self) -> Option<&'static str> {
        if (1..MIN_GARBAGE_EVERY).contains(&self.garbage_every) {
            Some("garbageEvery must be 0 for never, or at least 100")
        } else if self.garbage_every > 0 && self.digs {
            Some("garbageEvery is not a rule of dig, which has garbage of its own")
        } else if (1..MIN_BOT_PACE).contains(&self.bot_pace) {
            Some("botPace must be 0 for the level's own, or at least 200")
        } else if self.classic && self.spins != Spins::None {
            Some("spins is not a rule of the classic modes")
        } else {
            None
        }
    }
}
