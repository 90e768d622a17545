//! Bytes into options and records.

use super::*;
use crate::engine::handling::{Handling, SoftDrop};
use crate::engine::kicks::Rotation;
use crate::engine::mode::{Lines, Mode};
use crate::engine::options::Carry;
use crate::engine::piece::Piece;

/// Each method gives `None` for bytes that no writer makes.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl Reader<'_> {
    pub(super) fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn wide_number(&mut self) -> Option<u64> {
        let mut value = 0;
        for group in 0..8 {
            let byte = self.byte()?;
            value |= u64::from(byte & 0x7f) << (7 * group);
            if byte < 0x80 {
                return Some(value);
            }
        }
        None
    }

    fn number(&mut self) -> Option<u32> {
        self.wide_number()?.try_into().ok()
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.number()? as usize).copied()
    }

    fn text(&mut self) -> Option<String> {
        let length = self.number()? as usize;
        let mut text = String::new();
        for &byte in self.0.split_off(..length)? {
            text.push(byte.into());
        }
        Some(text)
    }

    fn handling(&mut self) -> Option<Handling> {
        Some(Handling {
            das: self.number()?,
            arr: self.number()?,
            dcd: self.number()?,
            sdf: match self.number()? {
                0 => SoftDrop::Instant,
                factor => SoftDrop::Factor(factor),
            },
            guard: self.number()?,
        })
    }

    pub(super) fn options(&mut self) -> Option<Options> {
        Some(Options {
            mode: self.one_of(Mode::ALL)?,
            seed: self.number()?,
            level: self.number()?,
            lines: match self.number()? {
                0 => None,
                1 => Some(Lines::Endless),
                count => Some(Lines::Count(count - 2)),
            },
            rotation: self.one_of(Rotation::ALL)?,
            handling: self.handling()?,
            hold: match self.number()? {
                0 => None,
                code => Some(*Piece::ALL.get(code as usize - 1)?),
            },
            opponent: Some(self.number()?).filter(|&strength| strength > 0),
            queue: self.text()?,
            board: self.text()?,
            carry: if self.one_of(&[false, true])? { Some(self.carry()?) } else { None },
        })
    }

    fn carry(&mut self) -> Option<Carry> {
        Some(Carry {
            score: self.wide_number()?,
            lines: self.number()?,
            pieces: self.number()?,
            combo: self.number()?,
            back_to_back: self.one_of(&[false, true])?,
        })
    }

    pub(super) fn records(&mut self) -> Option<(Vec<Record>, u32)> {
        let (mut records, mut time, mut side) = (Vec::new(), 0u32, Side::Player);
        while let Some(head) = self.byte() {
            let (key, low) = (Entry::Toggle(Action::ALL[usize::from(head >> 4 & 7)]), u32::from(head & 15));
            let (delay, entry) = match head {
                WAIT => (self.number()?, None),
                SWITCH_SIDE => {
                    side = if side == Side::Player { Side::Opponent } else { Side::Player };
                    (0, None)
                }
                TAGGED => (0, Some(self.tagged()?)),
                ..LONG => (low, Some(key)),
                _ if low < 15 => (SHORT_DELAYS + (low << 8) + u32::from(self.byte()?), Some(key)),
                _ => return None,
            };
            time = time.saturating_add(delay);
            if let Some(entry) = entry {
                records.push(Record { time, side, entry });
            }
        }
        Some((records, time))
    }

    fn tagged(&mut self) -> Option<Entry> {
        Some(Entry::Other(match self.byte()? {
            tag::RELEASE_ALL => Input::ReleaseAll,
            tag::HANDLING => Input::SetHandling(self.handling()?),
            tag::UNDO => Input::Undo,
            tag::REDO => Input::Redo,
            tag::GARBAGE => Input::Garbage(self.number()?),
            tag::HINT => Input::Hint,
            tag::EARLY_PRESS => {
                return Some(Entry::EarlyPress(self.one_of(&[Action::Left, Action::Right])?, self.number()?));
            }
            _ => return None,
        }))
    }
}
