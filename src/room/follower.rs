//! A page's side of a round: it referees the steps that it is sent, and reports its own player's game.

use super::wire::{COUNTDOWN, ClientBytes, Frame, Report};
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::replay::journal::Reader;
use crate::replay::recorder::Recorder;
use crate::replay::referee::Referee;
use crate::replay::referee::steps::Layout;
use crate::replay::verdict::Limits;

/// With nothing else to tell, the clock is reported once in this many ms.
pub(crate) const QUIET: u32 = 200;
/// Reports wait once they are this many ms ahead of what has come back, so that a stalled line holds no flood.
const WINDOW: u32 = 1500;

/// What has been reported so far.
#[derive(Clone, Copy)]
struct Reported {
    length: usize,
    clock: u32,
    pieces: u32,
}

pub(crate) struct Follower {
    pub(crate) referee: Referee,
    /// The start of a step whose end has yet to come.
    unread: Vec<u8>,
    /// On this connection, it has had all that the server had. Until then it can't know what to report.
    is_current: bool,
    reported: Option<Reported>,
}

/// The time to report for a game. One can end within a millisecond, and the report has to reach past that.
fn clock_of(recorder: &Recorder) -> u32 {
    recorder.game().time() + u32::from(recorder.game().status() != Status::Playing)
}

impl Referee {
    /// The records of a seat's own game that this referee hasn't had.
    fn unheard<'a>(&self, seat: usize, own: &'a Recorder) -> &'a [u8] {
        own.writer.bytes.get(self.journal(seat).len()..).unwrap_or_default()
    }

    /// The garbage that a seat's own game, which may be further on, has to take now.
    pub(crate) fn owed_by(&self, seat: usize, own: &Recorder) -> Vec<u32> {
        self.owed(seat, self.unheard(seat, own), own.contest.clock())
    }

    /// Hears all that a game at hand has done, with no connection between them.
    pub(crate) fn hear_from(&mut self, seat: usize, own: &Recorder) {
        _ = self.play(seat, self.unheard(seat, own), clock_of(own), None);
    }
}

impl Follower {
    pub(crate) fn new(referee: Referee) -> Self {
        Self { referee, unread: Vec::new(), is_current: false, reported: None }
    }

    pub(crate) fn is_current(&self) -> bool {
        self.is_current
    }

    /// For a new connection: forgets what was on its way, and returns the message that asks for the rest.
    pub(crate) fn resume(&mut self, round: u32) -> Vec<u8> {
        (self.unread, self.is_current, self.reported) = (Vec::new(), false, None);
        ClientBytes::Follow(round, self.referee.position().into()).write()
    }

    /// Takes a frame, and returns the round's time when it left the server.
    ///
    /// # Errors
    /// It has a step that doesn't follow from the ones before.
    pub(crate) fn follow(&mut self, bytes: &[u8]) -> Result<i64, Error> {
        let frame = Frame::read(bytes);
        self.unread.extend_from_slice(frame.steps);
        let mut reader = Reader::new(&self.unread);
        let mut left = reader.rest.len();
        while let Some(step) = Layout::Inline.read(&mut reader) {
            self.referee.take_step(step, Limits::default())?;
            left = reader.rest.len();
        }
        self.unread.drain(..self.unread.len() - left);
        self.is_current |= frame.is_current;
        Ok(i64::from(frame.age) - i64::from(COUNTDOWN))
    }

    /// The report of a seat's own game. There is none if its news can wait.
    pub(crate) fn report(&mut self, round: u32, seat: usize, own: &Recorder) -> Option<Vec<u8>> {
        let (referee, game, clock) = (&self.referee, own.game(), clock_of(own));
        let heard = Reported { length: referee.journal(seat).len(), clock: referee.clock(seat), pieces: 0 };
        let before = self.reported.unwrap_or(heard);
        if !self.is_current || !referee.is_playing(seat) || before.clock > heard.clock + WINDOW {
            return None;
        }
        let records = own.writer.bytes.get(before.length..)?;
        let is_urgent = game.status() != Status::Playing || game.pieces() != before.pieces;
        if records.is_empty() && clock < before.clock + if is_urgent { 1 } else { QUIET } {
            return None;
        }
        self.reported = Some(Reported { length: own.writer.bytes.len(), clock, pieces: game.pieces() });
        let report = Report { offset: before.length as u32, clock, checksum: game.checksum(), records };
        Some(ClientBytes::Report(round, report).write())
    }
}
