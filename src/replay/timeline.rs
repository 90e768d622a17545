//! Moving about in a replay.

use super::journal::{Cursor, Journal};
use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::game::Game;
use crate::engine::scoring::Clear;

/// A seek plays at most this many steps, in any game up to some eight hours long.
const STEPS_BETWEEN_CHECKPOINTS: usize = 4096;
/// Longer games space them out instead, since each one in zen keeps a thousand positions alive.
const MAX_CHECKPOINTS_FOR_BYTES: usize = 256;

pub(crate) struct Timeline {
    journal: Journal,
    /// Copies of the game along the way, each with its place in the journal.
    checkpoints: Vec<(Contest, Cursor)>,
    /// The game as far as it has been surveyed, and the steps that this took.
    frontier: (Contest, Cursor),
    steps: usize,
    /// When each of the player's pieces locked.
    pub(crate) locks: Vec<u32>,
    /// When each of them came in, and the one that is in play at the end.
    entries: Vec<u32>,
    /// The best clear so far, and its piece.
    best_clear: Option<(ClearWorth, usize)>,
    pub(crate) duration: u32,
    /// The place of the contest that was last passed to `seek`.
    cursor: Cursor,
}

impl Timeline {
    /// It reaches only as far as it has been [surveyed](Self::survey).
    pub(crate) fn new(journal: Journal) -> Result<Self, Error> {
        let (frontier, cursor) = ((journal.start()?, journal.first), journal.first);
        let (checkpoints, locks) = (vec![frontier.clone()], vec![0; frontier.0.player.effort.locks as usize]);
        let entries = vec![0; locks.len() + 1];
        Ok(Self {
            journal,
            checkpoints,
            frontier,
            steps: 0,
            locks,
            entries,
            best_clear: None,
            duration: 0,
            cursor,
        })
    }

    /// Plays one more [`Journal::step`]. Returns false at the end.
    pub(crate) fn survey(&mut self) -> Result<bool, Error> {
        let (contest, cursor) = &mut self.frontier;
        let more = self.journal.step(contest, cursor)?;
        self.duration = contest.clock();
        self.note_pieces();
        self.steps += 1;
        let spacing = STEPS_BETWEEN_CHECKPOINTS.max(self.journal.len() / MAX_CHECKPOINTS_FOR_BYTES);
        if self.steps.is_multiple_of(spacing) {
            self.checkpoints.push(self.frontier.clone());
        }
        Ok(more)
    }

    /// Notes the pieces that the last step has locked or brought in.
    fn note_pieces(&mut self) {
        let game = &self.frontier.0.player;
        let locks = game.effort.locks as usize;
        if locks > self.locks.len() {
            let mut latest = game.events.iter().rev().map(|event| event.kind);
            let last = latest.find(|kind| matches!(kind, Happened::Clear { .. } | Happened::Lock { .. }));
            if let Some(Happened::Clear { clear, .. }) = last {
                self.best_clear = self.best_clear.max(Some((ClearWorth::of(clear, game), locks - 1)));
            }
        }
        self.locks.resize(locks, self.duration);
        let entered = locks + usize::from(game.piece().is_some());
        self.entries.resize(entered.max(self.entries.len()), self.duration);
    }

    /// When a piece came in. Pieces count from 0, undone ones too, and one past the last is at the end.
    pub(crate) fn time_of(&self, piece: usize) -> u32 {
        self.entries.get(piece).copied().unwrap_or(self.duration)
    }

    /// The piece that is in play at a time, or else the next to come in.
    pub(crate) fn piece_at(&self, time: u32) -> usize {
        self.locks.partition_point(|&lock| lock <= time)
    }

    /// The piece that made the best clear. Of equal clears, it is the latest.
    pub(crate) fn highlight(&self) -> Option<usize> {
        self.best_clear.map(|(_, piece)| piece)
    }

    pub(crate) fn progress(&self) -> f64 {
        self.journal.progress(self.frontier.1)
    }

    /// Surveyed to its end.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn whole(replay: &[u8]) -> Result<Self, Error> {
        let mut timeline = Self::new(Journal::open(replay)?)?;
        while timeline.survey()? {}
        Ok(timeline)
    }

    pub(crate) fn start(&self) -> Contest {
        self.checkpoints[0].0.clone()
    }

    /// Brings `contest`, which began as [`start`](Self::start) and only this method has moved, to `time`.
    pub(crate) fn seek(&mut self, contest: &mut Contest, time: u32) {
        let time = time.min(self.duration);
        let nearest = self.checkpoints.iter().rfind(|(checkpoint, _)| checkpoint.clock() < time);
        let (checkpoint, cursor) = nearest.unwrap_or(&self.checkpoints[0]);
        // Playing on keeps the events that a viewer shows, so only a long way is worth a jump.
        let jumps = time < contest.clock() || checkpoint.clock() > contest.clock() + 1000;
        if jumps {
            (*contest, self.cursor) = (checkpoint.clone(), *cursor);
        }
        while let Some((record, next)) =
            self.journal.record(self.cursor).filter(|(record, _)| record.time <= time)
        {
            // Every record played without fault in the survey.
            _ = record.play(contest);
            self.cursor = next;
        }
        contest.tick(time.into());
        if time >= self.journal.duration() {
            self.journal.finish(contest);
        }
        if jumps {
            contest.forget_events();
        }
    }
}

/// Gives a function that seeks in a replay and returns the pieces locked by then.
#[cfg(not(target_arch = "wasm32"))]
pub fn seeker(bytes: &[u8]) -> Result<impl FnMut(u32) -> u32 + use<>, Error> {
    let mut timeline = Timeline::whole(bytes)?;
    let mut shown = timeline.start();
    Ok(move |time| {
        timeline.seek(&mut shown, time);
        shown.player.pieces()
    })
}

/// How well a clear would look in a picture: by its points at level 1, and then by the stack that it leaves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClearWorth(u64, usize);

impl ClearWorth {
    /// `game` has just made the clear.
    pub(crate) fn of(clear: Clear, game: &Game) -> Self {
        Self(clear.points(1), game.position.field.height())
    }
}
