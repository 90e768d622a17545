//! The stream of actions: twelve bits of time and four of kind, and then whatever that kind needs.

use super::Refusal;
use crate::engine::piece::Turn;
use crate::replay::journal::MAX_MILLIS;

/// Times are counted round a clock of this many ms.
pub(super) const LAP: u32 = 4094;
/// In place of a time, this ends the stream. It is left out where it would need another word.
const END_MARK: u32 = 4095;

/// Something that happened to the piece or the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// One column left or right.
    Shift(i8),
    /// To the wall on that side.
    Slide(i8),
    Turn(Turn),
    /// A hard drop, or the end of the lock delay.
    Lock,
    /// The soft drop's key went down or came up.
    ToggleSoftDrop,
    /// One step of gravity, or of the soft drop if its key is down.
    Fall,
    Hold,
    Garbage {
        hole: u8,
        rows: u8,
    },
    /// Nothing that matters here.
    Idle,
}

/// Each action, with its time in ms since the start.
pub(super) struct Actions<'a> {
    bytes: &'a [u8],
    bits_read: usize,
    time: u32,
}

impl<'a> Actions<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits_read: 0, time: 0 }
    }

    /// The highest bit comes first.
    fn take(&mut self, count: usize) -> Option<u32> {
        let mut bits = self.bits_read..self.bits_read + count;
        self.bits_read = bits.end;
        bits.try_fold(0, |value, at| {
            Some(value << 1 | u32::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1))
        })
    }

    fn action(&mut self) -> Option<Result<Action, Refusal>> {
        let unsupported = |what: &str| Some(Err(Refusal::Unsupported(what.into())));
        Some(Ok(match self.take(4)? {
            0 => Action::Shift(-1),
            1 => Action::Shift(1),
            2 => Action::Slide(-1),
            3 => Action::Slide(1),
            4 => Action::Turn(Turn::Counter),
            5 => Action::Turn(Turn::Clockwise),
            6 => Action::Turn(Turn::Half),
            7 => Action::Lock,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => Action::Garbage { rows: self.take(5)? as u8, hole: self.take(4)? as u8 },
            12 => return unsupported("solid garbage"),
            // This is the height of the bar that shows waiting garbage.
            13 => self.take(5).map(|_| Action::Idle)?,
            14 => Action::Shift(if self.take(1)? == 0 { -1 } else { 1 }),
            _ => match self.take(4)? {
                // A pause of a lap or more is written out, since the clock alone would lose it.
                0 => {
                    self.time += self.take(16)?;
                    Action::Idle
                }
                5 => return unsupported("wide garbage"),
                _ => return unsupported("items"),
            },
        }))
    }
}

impl Iterator for Actions<'_> {
    type Item = Result<(u32, Action), Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let on_clock = self.take(12).filter(|&time| time != END_MARK)?;
        self.time += (on_clock + LAP - self.time % LAP) % LAP;
        let time = self.time;
        if time > MAX_MILLIS {
            return Some(Err(Refusal::TooLong));
        }
        Some(self.action()?.map(|action| (time, action)))
    }
}
