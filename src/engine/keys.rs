//! Held keys, and when a direction repeats.

use super::handling::Handling;
use super::input::{Action, ActionSet, Direction};
use super::{Micros, micros};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keys {
    pub(crate) handling: Handling,
    pub(crate) down: ActionSet,
    newest: Direction,
    /// Each direction keeps its own charge, so that it can take over when the other is let go.
    repeat_at: [Micros; 2],
    held_off_until: Micros,
}

impl Keys {
    pub(crate) fn new(handling: Handling) -> Self {
        Self {
            handling,
            down: ActionSet::default(),
            newest: Direction::Left,
            repeat_at: [0; 2],
            held_off_until: 0,
        }
    }

    pub(crate) fn soft_dropping(&self) -> bool {
        self.down.contains(Action::SoftDrop)
    }

    /// Starts a direction's delay, less the `charge` in ms that it gathered before the game began.
    pub(crate) fn charge(&mut self, direction: Direction, now: Micros, charge: u32) {
        self.newest = direction;
        let due = now + micros(self.handling.das.saturating_sub(charge));
        self.repeat_at[direction as usize] = due.max(self.held_off_until);
    }

    /// The direction in force and the time of its next repeat.
    pub(crate) fn repeat(&self, now: Micros) -> Option<(Direction, Micros)> {
        let held = |direction: Direction| self.down.contains(direction.action());
        let direction = if held(self.newest) { self.newest } else { self.newest.opposite() };
        held(direction).then(|| (direction, self.repeat_at[direction as usize].max(now)))
    }

    /// Uses up every repeat due by `until`, whether it moved the piece or met a wall.
    pub(crate) fn pass(&mut self, now: Micros, until: Micros) {
        let period = micros(self.handling.arr);
        if let Some((direction, due)) = self.repeat(now)
            && due <= until
            && period > 0
        {
            self.repeat_at[direction as usize] = due + ((until - due) / period + 1) * period;
        }
    }

    /// After a turn or a new piece.
    pub(crate) fn hold_off(&mut self, now: Micros) {
        self.held_off_until = now + micros(self.handling.dcd);
        for due in &mut self.repeat_at {
            *due = self.held_off_until.max(*due);
        }
    }
}
