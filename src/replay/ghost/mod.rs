//! A ghost: a solo game and its player's name, packed small enough for a link in a chat message.
//!
//! Half of a journal is keys coming up, and most of those change nothing. A ghost lets such a key go as it is
//! pressed, and is then the same game in every piece, time and point.

mod bits;

use bits::{BitReader, BitWriter};

use super::envelope::altered;
use super::journal::{Entry, Journal, MAX_MILLIS, Reader, Record, Writer};
use super::name::clean_name;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::input::{Action, Input};

pub(crate) const FORMAT: u8 = 4;

/// Each item begins with four bits: a key's index for a tap, that plus `TOGGLE` for a key that goes down or comes
/// up, or `PLAIN` for bytes as a journal has them. The last key's toggle has no symbol left, and goes as plain.
const TOGGLE: u32 = 8;
const PLAIN: u32 = 15;

/// Which keys are let go as they are pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Thinning {
    /// Also a direction that came up before it began to repeat.
    Most,
    /// Turns, hold and the hard drop.
    Some,
    None,
}

pub(crate) struct Ghost {
    pub(crate) name: String,
    pub(crate) journal: Journal,
}

/// Whether the press at `at` may be a tap, and if so where its release is.
fn release_of(records: &[Record], at: usize, das: u32, thinning: Thinning) -> Option<usize> {
    let Entry::Toggle(action) = records[at].entry else { return None };
    let is_direction = action.direction().is_some();
    if thinning == Thinning::None || action == Action::SoftDrop || is_direction && thinning != Thinning::Most
    {
        return None;
    }
    let ends_it = |record: &Record| match record.entry {
        Entry::Toggle(other) => other == action || is_direction && other.direction().is_some(),
        entry => entry == Entry::Other(Input::ReleaseAll),
    };
    let end = at + 1 + records[at + 1..].iter().position(ends_it)?;
    let repeats = is_direction && records[end].time - records[at].time >= das;
    (records[end].entry == records[at].entry && !repeats).then_some(end)
}

fn write_records(journal: &Journal, thinning: Thinning) -> Result<Vec<u8>, Error> {
    let records: Vec<_> = journal.records().collect();
    let (mut bits, mut is_spent, mut time) = (BitWriter::default(), vec![false; records.len()], 0);
    let mut contest = journal.start()?.without_finesse();
    for (at, &record) in records.iter().enumerate() {
        let keys = &contest.player.keys;
        let other_is_down = |action: Action| {
            action.direction().is_some_and(|way| keys.down.contains(way.opposite().action()))
        };
        let release = match record.resolve(&contest).0 {
            Input::Press(action) if !other_is_down(action) => {
                release_of(&records, at, keys.handling.das, thinning)
            }
            _ => None,
        };
        record.play(&mut contest)?;
        if is_spent[at] {
            continue;
        }
        release.inspect(|&release| is_spent[release] = true);
        let symbol = match record.entry {
            Entry::Toggle(action) => action as u32 + if release.is_some() { 0 } else { TOGGLE },
            _ => PLAIN,
        };
        bits.fixed(symbol, 4);
        bits.number(record.time - std::mem::replace(&mut time, record.time));
        if symbol == PLAIN {
            let mut plain = Writer::default();
            plain.push(Record { time: 0, ..record });
            bits.number(plain.bytes.len() as u32);
            plain.bytes.iter().for_each(|&byte| bits.fixed(byte.into(), 8));
        }
    }
    bits.fixed(PLAIN, 4);
    bits.number(journal.duration() - time);
    bits.number(0);
    Ok(bits.bytes)
}

/// The game's state after each piece, and at its end.
fn course(journal: &Journal) -> Result<Vec<(u32, u32)>, Error> {
    let (mut contest, mut cursor) = (journal.start()?.without_finesse(), journal.first);
    let (mut states, mut pieces) = (Vec::new(), 0);
    while journal.step(&mut contest, &mut cursor)? {
        if std::mem::replace(&mut pieces, contest.player.pieces()) != pieces {
            states.push((contest.clock(), contest.player.checksum()));
        }
    }
    states.push((contest.clock(), contest.player.checksum()));
    Ok(states)
}

impl Ghost {
    /// As small as it can be made while it is still the same game.
    pub(crate) fn pack(journal: &Journal, name: &str) -> Result<Vec<u8>, Error> {
        if journal.options.has_two_sides() {
            return Err(Error::invalid("opponent: a match against the bot can't be a ghost"));
        }
        let wanted = course(journal)?;
        for thinning in [Thinning::Most, Thinning::Some, Thinning::None] {
            let mut writer = Writer::default();
            writer.bytes.push(FORMAT);
            writer.text(&clean_name(name));
            writer.slice(journal.header());
            writer.bytes.extend(write_records(journal, thinning)?);
            if course(&Self::read(&writer.bytes)?.journal)? == wanted {
                return Ok(writer.bytes);
            }
        }
        Err(altered())
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut reader = Reader::new(bytes);
        reader.damaged |= reader.byte() != FORMAT;
        let (name, header) = (reader.name(), reader.slice());
        if reader.damaged {
            return Err(altered());
        }
        let mut journal = Journal::read(header)?;
        let records = read_records(BitReader::new(reader.rest));
        let is_sound = journal.header() == header && !journal.options.has_two_sides();
        journal.append(&records.filter(|_| is_sound).ok_or_else(altered)?)?;
        Ok(Self { name, journal })
    }
}

fn read_records(mut bits: BitReader) -> Option<Vec<u8>> {
    let (mut writer, mut time) = (Writer::default(), 0u32);
    loop {
        let symbol = bits.fixed(4)?;
        time = time.checked_add(bits.number()?).filter(|&time| time <= MAX_MILLIS)?;
        if symbol != PLAIN {
            let entry = Entry::Toggle(Action::ALL[(symbol % TOGGLE) as usize]);
            for _ in 0..if symbol < TOGGLE { 2 } else { 1 } {
                writer.push(Record { time, side: Side::Player, entry });
            }
            continue;
        }
        writer.wait_until(time);
        let length = bits.number()?;
        for _ in 0..length {
            writer.bytes.push(bits.fixed(8)? as u8);
        }
        if length == 0 {
            return bits.is_spent().then_some(writer.bytes);
        }
    }
}
