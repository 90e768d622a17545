//! Moving about in a replay.

use super::journal::Journal;
use crate::engine::contest::Contest;
use crate::engine::error::Error;

/// A seek plays at most this many steps, in any game up to some eight hours long.
const STEPS_BETWEEN_CHECKPOINTS: usize = 4096;
/// Longer games space them out instead, since each one in zen keeps a thousand positions alive.
const MAX_CHECKPOINTS_FOR_RECORDS: usize = 128;

/// Plays a journal to its end. Calls `visit`, with the count of records played, at the start and after each
/// [`Journal::step`].
pub(crate) fn walk(journal: &Journal, mut visit: impl FnMut(&mut Contest, usize)) -> Result<Contest, Error> {
    let (mut contest, mut played) = (journal.start()?, 0);
    visit(&mut contest, played);
    while journal.step(&mut contest, &mut played)? {
        visit(&mut contest, played);
    }
    Ok(contest)
}

pub(crate) struct Timeline {
    journal: Journal,
    /// Copies of the game along the way, each with the count of records played.
    checkpoints: Vec<(Contest, usize)>,
    /// When each of the player's pieces locked.
    pub(crate) locks: Vec<u32>,
    pub(crate) duration: u32,
    /// Records played in the contest that was last passed to `seek`.
    played: usize,
}

impl Timeline {
    pub(crate) fn new(journal: Journal) -> Result<Self, Error> {
        let (mut checkpoints, mut locks, mut steps) = (Vec::new(), Vec::new(), 0);
        let spacing = STEPS_BETWEEN_CHECKPOINTS.max(journal.records.len() / MAX_CHECKPOINTS_FOR_RECORDS);
        let end = walk(&journal, |contest, played| {
            locks.resize(contest.player.effort.locks as usize, contest.clock());
            if steps % spacing == 0 {
                checkpoints.push((contest.clone(), played));
            }
            steps += 1;
        })?;
        Ok(Self { journal, checkpoints, locks, duration: end.clock(), played: 0 })
    }

    pub(crate) fn start(&self) -> Contest {
        self.checkpoints[0].0.clone()
    }

    /// Brings `contest`, which began as [`start`](Self::start) and only this method has moved, to `time`.
    pub(crate) fn seek(&mut self, contest: &mut Contest, time: u32) {
        let time = time.min(self.duration);
        let nearest = self.checkpoints.iter().rfind(|(checkpoint, _)| checkpoint.clock() < time);
        let (checkpoint, played) = nearest.unwrap_or(&self.checkpoints[0]);
        // Playing on keeps the events that a viewer shows, so only a long way is worth a jump.
        let jumps = time < contest.clock() || checkpoint.clock() > contest.clock() + 1000;
        if jumps {
            (*contest, self.played) = (checkpoint.clone(), *played);
        }
        while let Some(record) = self.journal.records.get(self.played).filter(|record| record.time <= time) {
            // Every record played without fault when the timeline was made.
            _ = record.play(contest);
            self.played += 1;
        }
        contest.tick(time.into());
        if jumps {
            contest.forget_events();
        }
    }
}

/// Gives a function that seeks in a replay and returns the pieces locked by then.
#[cfg(not(target_arch = "wasm32"))]
pub fn seeker(bytes: &[u8]) -> Result<impl FnMut(u32) -> u32 + use<>, Error> {
    let mut timeline = Timeline::new(Journal::read(super::envelope::open(bytes)?)?)?;
    let mut shown = timeline.start();
    Ok(move |time| {
        timeline.seek(&mut shown, time);
        shown.player.pieces()
    })
}
