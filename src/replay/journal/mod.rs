//! A replay's content: versions, options, then timed inputs. It is only ever appended to.

mod header;
mod reader;
mod writer;

pub(crate) use reader::Reader;
pub(crate) use writer::Writer;

use super::envelope::altered;
use crate::engine::contest::{Contest, Side};
use crate::engine::error::{Error, ErrorKind};
use crate::engine::game::Status;
use crate::engine::input::{Action, Input};
use crate::engine::options::Options;

pub(crate) const MAX_MILLIS: u32 = 24 * 60 * 60 * 1000;

/// A key is `0aaadddd`, or `1aaadddd dddddddd` for a delay less [`SHORT_DELAYS`]. In a match the delay is
/// doubled, and its low bit switches sides.
const LONG: u8 = 0x80;
const SHORT_DELAYS: u32 = 16;
const LONG_DELAYS: u32 = SHORT_DELAYS + 15 * 256;
/// Other records take the first bytes `1xxx1111`, which no key does.
const WAIT: u8 = 0x8f;
const SWITCH_SIDE: u8 = 0x9f;
const TAGGED: u8 = 0xff;

/// Added to a placement's row, which is negative above the cell buffer.
const ROW_OFFSET: i8 = 40;

mod tag {
    pub(super) const RELEASE_ALL: u8 = 0;
    pub(super) const HANDLING: u8 = 1;
    pub(super) const UNDO: u8 = 2;
    pub(super) const REDO: u8 = 3;
    pub(super) const GARBAGE: u8 = 4;
    pub(super) const HINT: u8 = 5;
    pub(super) const EARLY_PRESS: u8 = 6;
    pub(super) const PLACE: u8 = 7;
    pub(super) const LOCK: u8 = 8;
    pub(super) const WAITING: u8 = 9;
    pub(super) const RISE: u8 = 10;
    pub(super) const SCORE: u8 = 11;
    pub(super) const END: u8 = 12;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// A key goes down if it is up, and up if it is down.
    Toggle(Action),
    /// A direction was pressed this many ms before the start.
    EarlyPress(Action, u32),
    Other(Input),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) time: u32,
    pub(crate) side: Side,
    pub(crate) entry: Entry,
}

impl Record {
    /// The input and time that this stands for, given the keys that are down.
    pub(crate) fn resolve(self, contest: &Contest) -> (Input, i64) {
        let down = |action| contest.side(self.side).is_some_and(|game| game.keys.down.contains(action));
        match self.entry {
            Entry::Toggle(action) if down(action) => (Input::Release(action), self.time.into()),
            Entry::Toggle(action) => (Input::Press(action), self.time.into()),
            Entry::EarlyPress(action, early) => (Input::Press(action), -i64::from(early)),
            Entry::Other(input) => (input, self.time.into()),
        }
    }

    pub(crate) fn play(self, contest: &mut Contest) -> Result<(), Error> {
        let (input, time) = self.resolve(contest);
        contest.input(self.side, input, time).map(drop).map_err(|_| altered())
    }
}

/// A place between two of a journal's records.
#[derive(Clone, Copy)]
pub(crate) struct Cursor {
    offset: usize,
    time: u32,
    side: Side,
}

/// A journal that is sound and within the limits, but not yet played. Its records stay as bytes, since each
/// would be many times larger decoded.
#[derive(Clone)]
pub(crate) struct Journal {
    bytes: Vec<u8>,
    pub(crate) options: Options,
    /// Before the first record, and after the last.
    pub(crate) first: Cursor,
    last: Cursor,
    /// How a round ended the game, which its own keys don't say.
    pub(crate) ending: Option<Status>,
}

impl Journal {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new(bytes);
        let options = header::read(&mut reader)?;
        if reader.damaged {
            return Err(altered());
        }
        let (header, records) = bytes.split_at(bytes.len() - reader.rest.len());
        let first = Cursor { offset: header.len(), time: 0, side: Side::Player };
        let mut journal = Self { bytes: header.to_vec(), options, first, last: first, ending: None };
        journal.append(records)?;
        Ok(journal)
    }

    /// Adds whole records that the game has written since. After an error the journal is as it was.
    pub(crate) fn append(&mut self, records: &[u8]) -> Result<(), Error> {
        let (mut reader, mut last) = (Reader::new(records), self.last);
        while reader.record(&mut last, self.options.has_two_sides()).is_some() {}
        if reader.damaged {
            return Err(altered());
        }
        if last.time > MAX_MILLIS {
            return Err(Error::new(ErrorKind::TooLarge, "the replay is too long: the limit is 24 hours"));
        }
        self.bytes.extend_from_slice(records);
        self.last = last;
        Ok(())
    }

    /// The place after all that it holds.
    pub(super) fn end(&self) -> Cursor {
        self.last
    }

    /// Takes back what has been appended since it had that [`end`](Self::end).
    pub(super) fn truncate(&mut self, end: Cursor) {
        self.bytes.truncate(end.offset);
        self.last = end;
    }

    pub(super) fn wait_until(&mut self, time: u32) {
        let mut writer = Writer::default();
        writer.wait_until(time.saturating_sub(self.duration()));
        // A time past the limit is all that could be refused.
        _ = self.append(&writer.bytes);
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The versions and options.
    pub(super) fn header(&self) -> &[u8] {
        &self.bytes[..self.first.offset]
    }

    pub(crate) fn duration(&self) -> u32 {
        self.last.time
    }

    pub(crate) fn len(&self) -> usize {
        self.bytes.len()
    }

    /// The share of it that lies before `cursor`.
    pub(crate) fn progress(&self, cursor: Cursor) -> f64 {
        cursor.offset as f64 / self.len() as f64
    }

    /// The record at `cursor`, and the place after it.
    pub(crate) fn record(&self, mut cursor: Cursor) -> Option<(Record, Cursor)> {
        let mut reader = Reader::new(&self.bytes[cursor.offset..]);
        Some((reader.record(&mut cursor, self.options.has_two_sides())?, cursor))
    }

    pub(crate) fn records(&self) -> impl Iterator<Item = Record> {
        std::iter::successors(self.record(self.first), |&(_, next)| self.record(next))
            .map(|(record, _)| record)
    }

    pub(crate) fn start(&self) -> Result<Contest, Error> {
        Contest::new(self.options.clone()).map_err(|_| altered())
    }

    /// Brings a game that has had every record to its end.
    pub(crate) fn finish(&self, contest: &mut Contest) {
        contest.tick(self.duration().into());
        if let Some(status) = self.ending {
            contest.player.decide(status);
        }
    }

    /// Plays one record or one millisecond's timers: at most one lock a side, unless the lock delay is 0.
    /// Returns false at the end.
    pub(crate) fn step(&self, contest: &mut Contest, cursor: &mut Cursor) -> Result<bool, Error> {
        let next = self.record(*cursor);
        let until = next.map_or(self.duration(), |(record, _)| record.time);
        if let Some(due) = contest.next_due().filter(|&due| due <= until) {
            contest.tick(due.into());
            return Ok(true);
        }
        let Some((record, after)) = next else {
            self.finish(contest);
            return Ok(false);
        };
        contest.tick(until.into());
        record.play(contest)?;
        *cursor = after;
        Ok(true)
    }
}
