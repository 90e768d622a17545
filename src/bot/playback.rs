//! Playing a replay a little at a time.

use crate::engine::contest::{Contest, Side};
use crate::engine::error::Error;
use crate::engine::game::Game;
use crate::replay::journal::{Cursor, Journal};

pub(crate) struct Playback {
    /// A game that is still being played appends to it.
    pub(crate) journal: Journal,
    cursor: Cursor,
    pub(crate) contest: Contest,
}

impl Playback {
    /// Refuses a damaged replay, and a game under rules that the bot can't play.
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        Self::of(Journal::open(replay)?)
    }

    pub(crate) fn of(journal: Journal) -> Result<Self, Error> {
        let contest = journal.start()?.without_finesse();
        if let Some(rule) = contest.player.rules.beyond_bot() {
            return Err(Error::invalid(format!("the bot can't play a game with this {rule}")));
        }
        if journal.options.source.as_ref().is_some_and(|source| !source.exact) {
            return Err(Error::invalid(
                "the game didn't end on the figures that its file states, so it can't be reviewed",
            ));
        }
        Ok(Self { cursor: journal.first, journal, contest })
    }

    /// See [`Journal::step`].
    pub(crate) fn step(&mut self) -> Result<bool, Error> {
        self.journal.step(&mut self.contest, &mut self.cursor)
    }

    /// One side's game at `time`, or as its next piece comes in if that is in an entry delay.
    pub(crate) fn game_at(&self, side: Side, time: u32) -> Option<Game> {
        // A copy looks ahead, since inputs may yet be recorded before that time.
        let mut contest = self.contest.clone();
        contest.tick(time.into());
        while contest.side(side).is_some_and(|game| game.pose().is_none())
            && let Some(due) = contest.next_due()
        {
            contest.tick(due.into());
        }
        contest.side(side).cloned()
    }

    /// From 0 to 1.
    pub(crate) fn progress(&self) -> f64 {
        self.journal.progress(self.cursor)
    }
}
