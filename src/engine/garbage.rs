//! Rows that rise from below: attacks in versus, and the floor in dig.

use super::dealer::{Dice, Stream};
use super::field::{Field, RowSet};

/// More attacks than this waiting at once join the newest, and share its hole.
const MAX_ATTACKS: usize = 32;
const MAX_RISE: u8 = 8;
const MAX_DIG_ROWS_SHOWN: u32 = 10;

/// Attacks that wait to rise, oldest first.
#[derive(Clone, Copy)]
pub(crate) struct Incoming {
    attacks: [u8; MAX_ATTACKS],
    len: usize,
    /// The hole of an attack that has risen in part.
    hole: Option<u8>,
    dice: Dice,
}

impl Incoming {
    pub(crate) fn new(seed: u32) -> Self {
        Self { attacks: [0; MAX_ATTACKS], len: 0, hole: None, dice: Dice::new(seed, Stream::Holes) }
    }

    pub(crate) fn rows(&self) -> u32 {
        self.attacks[..self.len].iter().map(|&rows| u32::from(rows)).sum()
    }

    pub(crate) fn receive(&mut self, rows: u8) {
        self.len = (self.len + 1).min(MAX_ATTACKS);
        self.attacks[self.len - 1] = self.attacks[self.len - 1].saturating_add(rows);
    }

    fn remove_oldest_row(&mut self) {
        self.attacks[0] -= 1;
        if self.attacks[0] == 0 {
            self.attacks.copy_within(1.., 0);
            self.attacks[MAX_ATTACKS - 1] = 0;
            self.len -= 1;
            self.hole = None;
        }
    }

    /// Cancels row for row, and returns the attack that is left to send.
    pub(crate) fn cancel(&mut self, mut attack: u8) -> u8 {
        while attack > 0 && self.len > 0 {
            self.remove_oldest_row();
            attack -= 1;
        }
        attack
    }

    /// Raises what one lock lets in. Returns the rows risen, or `None` if the field overflowed.
    pub(crate) fn rise(&mut self, field: &mut Field) -> Option<u8> {
        let mut risen = 0;
        while risen < MAX_RISE && self.len > 0 {
            let hole = *self.hole.get_or_insert_with(|| self.dice.roll(field.width()));
            self.remove_oldest_row();
            field.raise(hole).then_some(())?;
            risen += 1;
        }
        Some(risen)
    }
}

/// The rows of a dig. Those on show are always the field's lowest.
#[derive(Clone, Copy)]
pub(crate) struct Dig {
    pub(crate) cleared: u32,
    shown: u32,
    hole: u8,
    dice: Dice,
}

impl Dig {
    pub(crate) fn new(seed: u32, width: u8) -> Self {
        let mut dice = Dice::new(seed, Stream::Holes);
        Self { cleared: 0, shown: 0, hole: dice.roll(width), dice }
    }

    /// Counts the garbage among `cleared` and tops the rows up towards `goal`. Returns as [`Incoming::rise`].
    pub(crate) fn refill(&mut self, field: &mut Field, cleared: RowSet, goal: u32) -> Option<u8> {
        let dug = (cleared & ((1 << self.shown) - 1)).count_ones();
        self.cleared += dug;
        self.shown -= dug;
        let mut risen = 0;
        while self.shown < MAX_DIG_ROWS_SHOWN.min(goal - self.cleared) {
            // Never the hole of the row above.
            self.hole = (self.hole + 1 + self.dice.roll(field.width() - 1)) % field.width();
            field.raise(self.hole).then_some(())?;
            self.shown += 1;
            risen += 1;
        }
        Some(risen)
    }
}
