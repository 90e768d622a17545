//! Rows that rise from below: attacks, timed garbage, and the floor in dig.

use super::Micros;
use super::dealer::{Dice, Stream};
use super::field::{Field, RowSet};
use super::rules::Rules;

/// More attacks than this waiting at once join the newest, and share its hole.
const MAX_ATTACKS: usize = 32;
const MAX_RISE: u8 = 8;
/// A dig shows this many rows, or half of a lower well.
const MAX_DIG_ROWS_SHOWN: u8 = 10;

/// Draws the holes of garbage rows.
#[derive(Clone, Copy)]
struct Holes {
    dice: Dice,
    width: u8,
    messiness: u8,
}

impl Holes {
    fn new(seed: u32, rules: &Rules) -> Self {
        Self { dice: Dice::new(seed, Stream::Holes), width: rules.width, messiness: rules.messiness }
    }

    fn any(&mut self) -> u8 {
        self.dice.roll(self.width)
    }

    /// The hole of the row that follows one with this hole. What is certain takes no roll.
    fn after(&mut self, hole: u8) -> u8 {
        let moves = match self.messiness {
            0 => false,
            100 => true,
            chance => self.dice.roll(100) < chance,
        };
        if moves { (hole + 1 + self.dice.roll(self.width - 1)) % self.width } else { hole }
    }
}

#[derive(Clone, Copy, Default)]
struct Attack {
    rows: u8,
    /// It may rise from then on.
    due: Micros,
}

/// Attacks that wait to rise, oldest first.
#[derive(Clone, Copy)]
pub(crate) struct Incoming {
    attacks: [Attack; MAX_ATTACKS],
    len: usize,
    /// The hole of an attack that has risen in part.
    hole: Option<u8>,
    holes: Holes,
}

impl Incoming {
    pub(crate) fn new(seed: u32, rules: &Rules) -> Self {
        Self { attacks: [Attack::default(); MAX_ATTACKS], len: 0, hole: None, holes: Holes::new(seed, rules) }
    }

    pub(crate) fn rows(&self) -> u32 {
        self.attacks[..self.len].iter().map(|attack| u32::from(attack.rows)).sum()
    }

    /// Each attack's rows, and when it may rise.
    pub(crate) fn attacks(&self) -> impl Iterator<Item = (u8, Micros)> {
        self.attacks[..self.len].iter().map(|attack| (attack.rows, attack.due))
    }

    /// Whether a further row would be lost.
    pub(crate) fn is_full(&self) -> bool {
        self.len == MAX_ATTACKS && self.attacks[MAX_ATTACKS - 1].rows == u8::MAX
    }

    pub(crate) fn receive(&mut self, rows: u8, due: Micros) {
        if rows == 0 {
            return;
        }
        if self.len < MAX_ATTACKS {
            self.attacks[self.len] = Attack { rows: 0, due };
            self.len += 1;
        }
        let newest = &mut self.attacks[self.len - 1];
        newest.rows = newest.rows.saturating_add(rows);
    }

    /// Puts one attack in the place of all that wait.
    pub(crate) fn replace(&mut self, rows: u8, due: Micros) {
        self.len = 0;
        self.receive(rows, due);
    }

    fn remove_oldest_row(&mut self) {
        self.attacks[0].rows -= 1;
        if self.attacks[0].rows == 0 {
            self.attacks.copy_within(1.., 0);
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
    pub(crate) fn rise(&mut self, field: &mut Field, now: Micros) -> Option<u8> {
        let mut risen = 0;
        while risen < MAX_RISE && self.len > 0 && self.attacks[0].due <= now {
            let hole = match self.hole {
                Some(hole) => self.holes.after(hole),
                None => self.holes.any(),
            };
            self.hole = Some(hole);
            self.remove_oldest_row();
            field.raise(hole, 1).then_some(())?;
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
    most_shown: u32,
    hole: u8,
    holes: Holes,
}

impl Dig {
    pub(crate) fn new(seed: u32, rules: &Rules) -> Self {
        let mut holes = Holes::new(seed, rules);
        let most_shown = MAX_DIG_ROWS_SHOWN.min(rules.rows / 2).into();
        Self { cleared: 0, shown: 0, most_shown, hole: holes.any(), holes }
    }

    /// Counts the field's garbage as rows on show, in a dig that goes on from another.
    pub(crate) fn take_over(&mut self, field: &Field) {
        self.shown = field.garbage_rows().count_ones();
    }

    /// Counts the garbage among `cleared` and tops the rows up towards `goal`. Returns as [`Incoming::rise`].
    pub(crate) fn refill(&mut self, field: &mut Field, cleared: RowSet, goal: u32) -> Option<u8> {
        let dug = (cleared & ((1 << self.shown) - 1)).count_ones();
        self.cleared += dug;
        self.shown -= dug;
        let mut risen = 0;
        while self.shown < self.most_shown.min(goal - self.cleared) {
            self.hole = self.holes.after(self.hole);
            field.raise(self.hole, 1).then_some(())?;
            self.shown += 1;
            risen += 1;
        }
        Some(risen)
    }
}
