//! Bytes into numbers, texts and records.

use super::*;
use crate::engine::handling::{Handling, SoftDrop};
use crate::engine::piece::{Footprint, Piece};
use crate::engine::placements::Placement;
use crate::engine::scoring::Spin;
use crate::engine::source::{Fact, Imported, Locked};
use crate::replay::name::clean_name;

/// Reads on past bytes that no writer makes, giving zeros, so that one check at the end is enough.
pub(crate) struct Reader<'a> {
    pub(crate) rest: &'a [u8],
    pub(crate) damaged: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, damaged: false }
    }

    fn fail(&mut self) -> u8 {
        *self = Self { rest: &[], damaged: true };
        0
    }

    pub(crate) fn byte(&mut self) -> u8 {
        self.rest.split_off_first().copied().unwrap_or_else(|| self.fail())
    }

    pub(crate) fn up_to(&mut self, max: u64) -> u64 {
        let mut value = 0;
        for group in 0..8 {
            let byte = self.byte();
            value |= u64::from(byte & 0x7f) << (7 * group);
            if byte < 0x80 && value <= max {
                return value;
            }
        }
        self.fail().into()
    }

    pub(crate) fn number(&mut self) -> u32 {
        self.up_to(u32::MAX.into()) as u32
    }

    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.up_to(len as u64 - 1) as usize
    }

    pub(crate) fn flag(&mut self) -> bool {
        self.index(2) == 1
    }

    pub(crate) fn slice(&mut self) -> &'a [u8] {
        let length = self.number() as usize;
        self.rest.split_off(..length).unwrap_or_else(|| {
            self.fail();
            &[]
        })
    }

    pub(crate) fn text(&mut self) -> String {
        self.slice().iter().map(|&byte| char::from(byte)).collect()
    }

    /// A player's name, in UTF-8.
    pub(crate) fn name(&mut self) -> String {
        let name = std::str::from_utf8(self.slice());
        self.damaged |= name.is_err();
        clean_name(name.unwrap_or_default())
    }

    pub(crate) fn handling(&mut self) -> Handling {
        Handling {
            das: self.number(),
            arr: self.number(),
            dcd: self.number(),
            sdf: match self.number() {
                0 => SoftDrop::Instant,
                factor => SoftDrop::Factor(factor),
            },
            guard: self.number(),
        }
    }

    /// The next record, with `cursor` moved past it. At the end, `cursor` has the time at which they end.
    pub(crate) fn record(&mut self, cursor: &mut Cursor, two_sides: bool) -> Option<Record> {
        loop {
            let unread = self.rest.len();
            let head = *self.rest.split_off_first()?;
            let (delay, switches, entry) = match head {
                WAIT => (self.number(), false, None),
                SWITCH_SIDE if two_sides => (0, true, None),
                TAGGED => (0, false, Some(self.tagged(cursor.time))),
                _ => {
                    let (delay, key) =
                        (self.delay(head), Entry::Toggle(Action::ALL[usize::from(head >> 4 & 7)]));
                    (delay >> u8::from(two_sides), two_sides && delay & 1 == 1, Some(key))
                }
            };
            cursor.offset += unread - self.rest.len();
            cursor.time = cursor.time.saturating_add(delay);
            cursor.side = if switches { cursor.side.other() } else { cursor.side };
            if let Some(entry) = entry {
                return Some(Record { time: cursor.time, side: cursor.side, entry });
            }
        }
    }

    fn delay(&mut self, head: u8) -> u32 {
        match u32::from(head & 15) {
            short if head < LONG => short,
            15 => self.fail().into(),
            high => SHORT_DELAYS + (high << 8) + u32::from(self.byte()),
        }
    }

    fn placement(&mut self) -> Placement {
        self.sound_placement().unwrap_or_else(|| {
            self.fail();
            Placement { piece: Piece::I, cells: [(0, 0); 4], spin: Spin::None, hold: false }
        })
    }

    fn sound_placement(&mut self) -> Option<Placement> {
        let kind = self.index(1 << 6);
        let corner = (self.index(16) as i8, self.index(2 * ROW_OFFSET as usize) as i8 - ROW_OFFSET);
        let cells = Footprint { corner, mask: self.index(1 << 16) as u16 }.cells()?;
        let (piece, spin) = (*Piece::ALL.get(kind & 7)?, *Spin::ALL.get(kind >> 3 & 3)?);
        Some(Placement { piece, cells, spin, hold: kind >> 5 == 1 })
    }

    fn rows(&mut self) -> u8 {
        self.up_to(u8::MAX.into()) as u8
    }

    fn fact(&mut self, tag: u8) -> Fact {
        match tag {
            tag::LOCK => {
                let (Placement { piece, cells, spin, hold }, attack) = (self.placement(), self.rows());
                let sent = if attack > 0 { self.rows() } else { 0 };
                Fact::Lock(Locked { piece, cells, spin, hold, attack, sent })
            }
            tag::WAITING => Fact::Waiting(self.rows()),
            tag::RISE => Fact::Rise { hole: self.rows(), rows: self.rows() },
            tag::SCORE => Fact::Score(self.number()),
            _ => Fact::End { won: self.flag() },
        }
    }

    fn tagged(&mut self, time: u32) -> Entry {
        Entry::Other(match self.up_to(tag::END.into()) as u8 {
            tag::RELEASE_ALL => Input::ReleaseAll,
            tag::HANDLING => Input::SetHandling(self.handling()),
            tag::UNDO => Input::Undo,
            tag::REDO => Input::Redo,
            tag::GARBAGE => Input::Garbage(self.number()),
            tag::HINT => Input::Hint,
            tag::PLACE => Input::Place(self.placement()),
            tag @ tag::LOCK.. => Input::Imported(Imported(self.fact(tag))),
            _ => {
                // Only a game that hasn't advanced can take one.
                self.damaged |= time > 0;
                return Entry::EarlyPress(
                    if self.flag() { Action::Right } else { Action::Left },
                    self.number(),
                );
            }
        })
    }
}
