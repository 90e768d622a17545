//! What a page and a room send each other as bytes. Numbers are written as in a replay.

use crate::replay::journal::{Reader, Writer};
use crate::replay::referee::steps::{Position, Reach};

/// A round begins this many ms before its time 0. That is three beats on the page.
pub(crate) const COUNTDOWN: u32 = 1500;

const REPORT: u32 = 0;
const FOLLOW: u32 = 1;

/// What a player's game has done since its last report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Report<'a> {
    /// The length of the journal before these records.
    pub(crate) offset: u32,
    pub(crate) clock: u32,
    pub(crate) checksum: u32,
    pub(crate) records: &'a [u8],
}

/// Bytes from a page. Each names the round that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ClientBytes<'a> {
    Report(u32, Report<'a>),
    /// The page has this much of a round already. It comes after the hello, and no round is sent until it has.
    Follow(u32, Box<Position>),
}

impl<'a> ClientBytes<'a> {
    pub(crate) fn write(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        match self {
            Self::Report(round, Report { offset, clock, checksum, records }) => {
                writer.numbers(&[REPORT, *round, *offset, *clock, *checksum]);
                writer.bytes.extend_from_slice(records);
            }
            Self::Follow(round, position) => {
                writer.numbers(&[FOLLOW, *round, position.stopped]);
                position.seats.iter().for_each(|reach| writer.numbers(&[reach.length, reach.clock]));
            }
        }
        writer.bytes
    }

    pub(crate) fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader::new(bytes);
        let read = match (reader.number(), reader.number()) {
            (REPORT, round) => {
                let (offset, clock, checksum) = (reader.number(), reader.number(), reader.number());
                Self::Report(round, Report { offset, clock, checksum, records: reader.rest })
            }
            (FOLLOW, round) => {
                let mut position = Position::default();
                position.stopped = reader.number();
                position.seats.fill_with(|| Reach { length: reader.number(), clock: reader.number() });
                Self::Follow(round, position.into())
            }
            _ => return None,
        };
        (!reader.damaged).then_some(read)
    }
}

/// Bytes from a room: the next part of a round's steps. A step can begin in one frame and end in another.
pub(crate) struct Frame<'a> {
    /// The ms since the round's countdown began, by the server's clock.
    pub(crate) age: u32,
    /// With this frame, the page has all that the server had.
    pub(crate) is_current: bool,
    pub(crate) steps: &'a [u8],
}

impl<'a> Frame<'a> {
    pub(crate) fn write(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.numbers(&[self.age, self.is_current.into()]);
        writer.bytes.extend_from_slice(self.steps);
        writer.bytes
    }

    pub(crate) fn read(bytes: &'a [u8]) -> Self {
        let mut reader = Reader::new(bytes);
        Self { age: reader.number(), is_current: reader.flag(), steps: reader.rest }
    }
}
