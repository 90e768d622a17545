//! A game that writes down its inputs.

use super::envelope::{self, MAX_BYTES, altered};
use super::journal::{Cursor, Entry, Journal, MAX_MILLIS, Record, Writer};
use crate::engine::contest::{Contest, Side};
use crate::engine::error::Error;
use crate::engine::game::{Game, Status};
use crate::engine::input::Input;
use crate::engine::options::Options;
use crate::engine::rules::Goal;

/// A game, or both sides of a match, with its replay so far.
///
/// ```
/// use fourfall::{Action, Input, Mode, Options, Recorder, Side, verify};
///
/// let mut recorder = Recorder::new(Options::new(Mode::Ultra, 7))?;
/// recorder.input(Side::Player, Input::Press(Action::HardDrop), 250)?;
/// recorder.tick(5000);
/// assert_eq!(verify(&recorder.replay())?.score(), recorder.game().score());
/// # Ok::<(), fourfall::Error>(())
/// ```
#[derive(Clone)]
pub struct Recorder {
    pub(crate) contest: Contest,
    pub(crate) writer: Writer,
}

impl Recorder {
    /// Starts a game, or a match if the options name an [`opponent`](Options::opponent).
    ///
    /// # Errors
    /// As [`Game::new`].
    pub fn new(options: Options) -> Result<Self, Error> {
        let contest = Contest::new(options)?;
        Ok(Self { writer: Writer::new(contest.player.options()), contest })
    }

    /// The game as it stood when the replay was taken, ready to go on.
    ///
    /// # Errors
    /// The bytes aren't a whole replay that this release can play; [`Error::kind`] says why.
    pub fn from_replay(bytes: &[u8]) -> Result<Self, Error> {
        Self::resume(Journal::open(bytes)?)
    }

    pub(crate) fn resume(journal: Journal) -> Result<Self, Error> {
        let mut resuming = Resuming::new(journal)?;
        while resuming.step()? {}
        Ok(resuming.recorder)
    }

    /// The player's side.
    pub fn game(&self) -> &Game {
        &self.contest.player
    }

    /// The other side of a match.
    pub fn opponent(&self) -> Option<&Game> {
        self.contest.opponent.as_ref()
    }

    /// Advances both sides to `time`.
    pub fn tick(&mut self, time: i64) {
        self.contest.tick(time);
    }

    /// As [`Game::input`], for one side. Inputs without an effect aren't recorded.
    ///
    /// # Errors
    /// As [`Game::input`], or it is garbage in a match. Nothing has changed.
    pub fn input(&mut self, side: Side, input: Input, time: i64) -> Result<bool, Error> {
        let early = self.game().head_start(time);
        let took = self.contest.input(side, input, time)?;
        if took {
            let entry = match input {
                Input::Press(action) if early > 0 && action.direction().is_some() => {
                    Entry::EarlyPress(action, early)
                }
                _ => Entry::Other(input),
            };
            self.writer.push(Record { time: self.contest.clock(), side, entry });
        }
        Ok(took)
    }

    /// The game so far, as bytes that [`verify`](crate::verify) and [`from_replay`](Self::from_replay) take.
    pub fn replay(&self) -> Vec<u8> {
        let mut writer = self.writer.clone();
        writer.wait_until(self.contest.clock());
        envelope::seal(&writer.bytes)
    }

    /// Once an endless solo game nears a replay's limits, a new one that starts at time 0 with its field,
    /// pieces and totals. Until then, `None`.
    pub fn roll_over(&self) -> Option<Self> {
        let game = self.game();
        let full = self.writer.bytes.len() > MAX_BYTES / 8 * 7 || game.time() > MAX_MILLIS / 24 * 23;
        let endless =
            game.rules.goal == Goal::None && game.status() == Status::Playing && self.opponent().is_none();
        (full && endless).then(|| Self::new(game.continuation()).ok()).flatten()
    }
}

/// A journal being played and written down again, a record at a time, so that its game can go on.
pub(crate) struct Resuming {
    pub(crate) recorder: Recorder,
    journal: Journal,
    cursor: Cursor,
}

impl Resuming {
    pub(crate) fn new(journal: Journal) -> Result<Self, Error> {
        let recorder = Recorder { contest: journal.start()?, writer: Writer::resuming(&journal) };
        Ok(Self { recorder, cursor: journal.first, journal })
    }

    /// Returns false once the game stands where the journal ends.
    pub(crate) fn step(&mut self) -> Result<bool, Error> {
        let Self { recorder, journal, cursor } = self;
        let Some((record, next)) = journal.record(*cursor) else {
            journal.finish(&mut recorder.contest);
            recorder.contest.forget_events();
            return Ok(false);
        };
        let (input, time) = record.resolve(&recorder.contest);
        recorder.input(record.side, input, time).map_err(|_| altered())?;
        *cursor = next;
        Ok(true)
    }

    pub(crate) fn progress(&self) -> f64 {
        self.journal.progress(self.cursor)
    }
}
