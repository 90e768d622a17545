//! Playing a replay a little at a time.

use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::replay::envelope;
use crate::replay::journal::{Cursor, Journal};

pub(crate) struct Playback {
    /// A game that is still being played appends to it.
    pub(crate) journal: Journal,
    cursor: Cursor,
    pub(super) contest: Contest,
}

impl Playback {
    /// Refuses a damaged replay, and a game under rules that the bot can't play.
    pub(super) fn new(replay: &[u8]) -> Result<Self, Error> {
        Self::of_journal(envelope::open(replay)?)
    }

    pub(crate) fn of_journal(bytes: &[u8]) -> Result<Self, Error> {
        let journal = Journal::read(bytes)?;
        let contest = journal.start()?.without_finesse();
        if let Some(rule) = contest.player.rules.beyond_bot() {
            return Err(Error::invalid(format!("the bot can't play a game with this {rule}")));
        }
        Ok(Self { cursor: journal.first, journal, contest })
    }

    /// See [`Journal::step`].
    pub(super) fn step(&mut self) -> Result<bool, Error> {
        self.journal.step(&mut self.contest, &mut self.cursor)
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.journal.progress(self.cursor)
    }
}
