//! Playing a replay a little at a time.

use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::engine::rules::Scoring;
use crate::replay::envelope;
use crate::replay::journal::Journal;

pub(super) struct Playback {
    journal: Journal,
    played: usize,
    pub(super) contest: Contest,
}

impl Playback {
    /// Refuses a damaged replay, and a game under classic rules.
    pub(super) fn new(replay: &[u8]) -> Result<Self, Error> {
        let journal = Journal::read(envelope::open(replay)?)?;
        let contest = journal.start()?;
        if contest.player.rules.scoring != Scoring::Modern {
            let mode = journal.options.mode.name();
            return Err(Error::invalid(format!("the bot knows the modern rules only, not those of {mode}")));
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
