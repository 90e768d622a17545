//! Playing a replay a little at a time.

use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::replay::envelope;
use crate::replay::journal::Journal;

pub(super) struct Playback {
    journal: Journal,
    played: usize,
    pub(super) contest: Contest,
}

impl Playback {
    /// Refuses a damaged replay, and a game under rules that the bot can't play.
    pub(super) fn new(replay: &[u8]) -> Result<Self, Error> {
        let journal = Journal::read(envelope::open(replay)?)?;
        let contest = journal.start()?;
        if let Some(rule) = contest.player.rules.beyond_bot() {
            return Err(Error::invalid(format!("the bot can't play a game with this {rule}")));
        }
        Ok(Self { journal, played: 0, contest })
    }

    /// See [`Journal::step`].
    pub(super) fn step(&mut self) -> Result<bool, Error> {
        self.journal.step(&mut self.contest, &mut self.played)
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.played as f64 / self.journal.records.len().max(1) as f64
    }
}
