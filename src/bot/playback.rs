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

    /// Plays one input or one millisecond's timers, and so at most one lock a side. Returns false at the end.
    pub(super) fn step(&mut self) -> Result<bool, Error> {
        let record = self.journal.records.get(self.played);
        let until = record.map_or(self.journal.duration, |record| record.time);
        if let Some(due) = self.contest.next_due().filter(|&due| due <= until) {
            self.contest.tick(due.into());
            return Ok(true);
        }
        self.contest.tick(until.into());
        let Some(record) = record else { return Ok(false) };
        record.play(&mut self.contest)?;
        self.played += 1;
        Ok(true)
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.played as f64 / self.journal.records.len().max(1) as f64
    }
}
