//! Numbers, texts and records into bytes.

use super::*;
use crate::engine::handling::Handling;
use crate::engine::piece::{Cells, Footprint, Piece};
use crate::engine::placements::Placement;
use crate::engine::scoring::Spin;
use crate::engine::source::{Fact, Imported, Locked};

#[derive(Clone)]
pub(crate) struct Writer {
    pub(crate) bytes: Vec<u8>,
    time: u32,
    side: Side,
    two_sides: bool,
}

/// For bytes with no header before them.
impl Default for Writer {
    fn default() -> Self {
        Self { bytes: Vec::new(), time: 0, side: Side::Player, two_sides: false }
    }
}

impl Writer {
    /// The options must be canonical.
    pub(crate) fn new(options: &Options) -> Self {
        let mut writer = Self::after(Vec::new(), options);
        header::write(&mut writer, options);
        writer
    }

    /// For writing a journal's records again. Its header stays as it is, so a game keeps its versions for good,
    /// and a save goes on by appending.
    pub(crate) fn resuming(journal: &Journal) -> Self {
        Self::after(journal.header().to_vec(), &journal.options)
    }

    fn after(bytes: Vec<u8>, options: &Options) -> Self {
        Self { bytes, two_sides: options.has_two_sides(), ..Self::default() }
    }

    /// LEB128.
    pub(super) fn number(&mut self, mut value: u64) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.bytes.push(value as u8);
    }

    pub(crate) fn numbers(&mut self, values: &[u32]) {
        values.iter().for_each(|&value| self.number(value.into()));
    }

    pub(crate) fn slice(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.bytes.extend_from_slice(bytes);
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.slice(text.as_bytes());
    }

    pub(super) fn handling(&mut self, handling: Handling) {
        self.numbers(&handling.numbers().map(Option::unwrap_or_default));
    }

    pub(crate) fn wait_until(&mut self, time: u32) {
        if time > self.time {
            self.bytes.push(WAIT);
            self.number((time - self.time).into());
            self.time = time;
        }
    }

    pub(crate) fn push(&mut self, Record { time, side, entry }: Record) {
        let switches = std::mem::replace(&mut self.side, side) != side;
        match entry {
            Entry::Toggle(action) | Entry::Other(Input::Press(action) | Input::Release(action)) => {
                self.key(action, time, switches);
            }
            _ if switches => {
                self.bytes.push(SWITCH_SIDE);
                self.push(Record { time, side, entry });
            }
            Entry::EarlyPress(action, early) => self.tagged(time, tag::EARLY_PRESS, &[action as u32, early]),
            Entry::Other(Input::ReleaseAll) => self.tagged(time, tag::RELEASE_ALL, &[]),
            Entry::Other(Input::Undo) => self.tagged(time, tag::UNDO, &[]),
            Entry::Other(Input::Redo) => self.tagged(time, tag::REDO, &[]),
            Entry::Other(Input::Garbage(rows)) => self.tagged(time, tag::GARBAGE, &[rows]),
            Entry::Other(Input::Hint) => self.tagged(time, tag::HINT, &[]),
            Entry::Other(Input::Place(Placement { piece, cells, spin, hold })) => {
                self.tagged(time, tag::PLACE, &placement(piece, cells, spin, hold));
            }
            Entry::Other(Input::Imported(Imported(fact))) => self.fact(time, fact),
            Entry::Other(Input::SetHandling(handling)) => {
                self.tagged(time, tag::HANDLING, &[]);
                self.handling(handling);
            }
        }
    }

    fn fact(&mut self, time: u32, fact: Fact) {
        match fact {
            Fact::Lock(Locked { piece, cells, spin, hold, attack, sent }) => {
                self.tagged(time, tag::LOCK, &placement(piece, cells, spin, hold));
                self.numbers(&[attack.into()]);
                if attack > 0 {
                    self.numbers(&[sent.into()]);
                }
            }
            Fact::Waiting(rows) => self.tagged(time, tag::WAITING, &[rows.into()]),
            Fact::Rise { hole, rows } => self.tagged(time, tag::RISE, &[hole.into(), rows.into()]),
            Fact::Score(score) => self.tagged(time, tag::SCORE, &[score]),
            Fact::End { won } => self.tagged(time, tag::END, &[won.into()]),
        }
    }

    fn key(&mut self, action: Action, time: u32, switches: bool) {
        if time - self.time >= LONG_DELAYS >> u8::from(self.two_sides) {
            self.wait_until(time);
        }
        let delay = (time - std::mem::replace(&mut self.time, time)) << u8::from(self.two_sides);
        let (head, delay) = ((action as u8) << 4, delay | u32::from(switches));
        match delay.checked_sub(SHORT_DELAYS) {
            None => self.bytes.push(head | delay as u8),
            Some(rest) => self.bytes.extend_from_slice(&[LONG | head | (rest >> 8) as u8, rest as u8]),
        }
    }

    fn tagged(&mut self, time: u32, tag: u8, values: &[u32]) {
        self.wait_until(time);
        self.bytes.extend_from_slice(&[TAGGED, tag]);
        self.numbers(values);
    }
}

fn placement(piece: Piece, cells: Cells, spin: Spin, hold: bool) -> [u32; 4] {
    let Footprint { corner: (x, y), mask } = Footprint::of(cells);
    let kind = piece as u32 | (spin as u32) << 3 | u32::from(hold) << 5;
    [kind, x as u32, (y + ROW_OFFSET) as u32, mask.into()]
}
