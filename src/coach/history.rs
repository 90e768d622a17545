//! A replay as the list of its pieces: what the player saw, what they did, and what came of it.

use super::openers::Opener;
use super::setups::{BAG, Setup};
use crate::bot::job::{Job, Progress, REPLAY_STEPS};
use crate::bot::playback::Playback;
use crate::bot::{Move, Situation};
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::game::{Game, Status};
use crate::engine::scoring::{Clear, Spin};

/// The game as a piece came in.
#[derive(Clone)]
pub(super) struct Position {
    pub(super) situation: Situation,
    pub(super) field: Field,
    pub(super) time: u32,
}

impl Position {
    pub(super) fn of(game: &Game) -> Option<Self> {
        // Judged from the spawn, though fast gravity may have moved the piece within the millisecond.
        let situation = Situation { at: None, ..Situation::of(game)? };
        Some(Self { situation, field: game.position.field, time: game.time() })
    }
}

#[cfg_attr(test, derive(Clone))]
pub(super) struct Turn {
    pub(super) before: Position,
    pub(super) played: Move,
    /// The pieces played since the field was last empty, or since the start.
    pub(super) age: usize,
    /// How surely it is one of the pieces of a named opener.
    pub(super) in_opener: Setup,
    pub(super) clear: Option<Clear>,
    /// Rows of garbage that rose after it.
    pub(super) risen: u8,
    /// The stack topped out after it.
    pub(super) fatal: bool,
    /// A match was won after it.
    pub(super) decisive: bool,
    pub(super) millis: u32,
    pub(super) faults: u32,
}

impl Turn {
    pub(super) fn rows(&self) -> u8 {
        self.clear.map_or(0, |clear| clear.rows)
    }

    /// Whether it cleared by a spin.
    pub(super) fn spun(&self) -> bool {
        self.rows() > 0 && self.played.spin != Spin::None
    }

    /// Whether it cleared by a spin or a quad.
    pub(super) fn is_hard(&self) -> bool {
        self.spun() || self.rows() == 4
    }

    /// Whether it was a T-spin double or triple.
    pub(super) fn is_big_spin(&self) -> bool {
        self.rows() >= 2 && self.played.spin == Spin::Full
    }

    pub(super) fn is_all_clear(&self) -> bool {
        self.clear.is_some_and(|clear| clear.all_clear)
    }
}

pub(crate) struct History {
    /// Without those that were undone.
    pub(super) turns: Vec<Turn>,
    pub(super) opener: Option<Opener>,
    /// The game at the end, with its next piece in play if there is to be one.
    pub(super) game: Game,
    /// The times from one key to the next for the same piece.
    pub(super) key_gaps: Vec<u32>,
}

pub(crate) struct Reading {
    playback: Playback,
    /// Pieces that were locked before the replay starts.
    carried: u32,
    position: Option<Position>,
    turns: Vec<Turn>,
    last_key: Option<u32>,
    key_gaps: Vec<u32>,
}

impl Reading {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let mut playback = Playback::new(replay)?;
        let game = &mut playback.contest.player;
        game.counts_faults = true;
        game.events.clear();
        let (carried, position) = (game.pieces(), Position::of(game));
        Ok(Self { playback, carried, position, turns: Vec::new(), last_key: None, key_gaps: Vec::new() })
    }

    /// Plays one step of the replay, and says whether there was one.
    fn step(&mut self) -> Result<bool, Error> {
        let effort = &self.playback.contest.player.effort;
        let (keys, faults) = (effort.keys, effort.faults);
        let goes_on = self.playback.step()?;
        let game = &mut self.playback.contest.player;
        if game.effort.keys > keys {
            self.key_gaps.extend(self.last_key.replace(game.time()).map(|last| game.time() - last));
        }
        while let Some(event) = game.events.pop_front() {
            match (event.kind, self.turns.last_mut()) {
                (Happened::Lock { piece, cells, spin }, _) => {
                    let Some((before, played)) = self.position.take().zip(Move::covering(piece, cells, spin))
                    else {
                        continue;
                    };
                    // Undone turns stay until now, since a redo would have brought them back.
                    self.turns.truncate((game.pieces() - self.carried).saturating_sub(1) as usize);
                    let (millis, faults) = (game.time() - before.time, game.effort.faults - faults);
                    let last = self.turns.last().filter(|_| !before.situation.board.is_empty());
                    self.turns.push(Turn {
                        before,
                        played,
                        age: last.map_or(0, |turn| turn.age + 1),
                        in_opener: Setup::None,
                        clear: None,
                        risen: 0,
                        fatal: false,
                        decisive: false,
                        millis,
                        faults,
                    });
                    self.last_key = None;
                }
                (Happened::Clear { clear, .. }, Some(turn)) => turn.clear = Some(clear),
                (Happened::Garbage(rows), last) => {
                    last.into_iter().for_each(|turn| turn.risen = turn.risen.saturating_add(rows));
                    // In an imported game, garbage rises under a piece that is already in play.
                    if let Some(Position { time, .. }) = self.position {
                        self.position = Position::of(game).map(|position| Position { time, ..position });
                    }
                }
                (Happened::End, Some(turn)) => {
                    turn.fatal |= game.status() == Status::Over;
                    turn.decisive = game.rules.versus && game.status() == Status::Won;
                }
                (Happened::Wipe, Some(turn)) => (turn.fatal, self.position) = (true, None),
                (Happened::Undo | Happened::Redo, _) => self.position = None,
                (Happened::Spawn(_), _) if self.position.is_none() => self.position = Position::of(game),
                _ => {}
            }
        }
        Ok(goes_on)
    }

    fn history(&mut self) -> History {
        let ended = &self.playback.contest.player;
        self.turns.truncate((ended.pieces() - self.carried) as usize);
        let game = self.playback.game_at(Side::Player, 0).unwrap_or_else(|| ended.clone());
        let mut turns = std::mem::take(&mut self.turns);
        let opener = Opener::of(&turns).map(|(opener, pieces)| {
            // Only the first bag is matched, and the second is most often by the book too.
            turns.iter_mut().take(2 * BAG).for_each(|turn| turn.in_opener = Setup::Likely);
            pieces.into_iter().for_each(|index| turns[index].in_opener = Setup::Sure);
            opener
        });
        History { turns, opener, game, key_gaps: std::mem::take(&mut self.key_gaps) }
    }
}

impl Job for Reading {
    type Answer = History;

    fn work(&mut self) -> Result<Progress<History>, Error> {
        for _ in 0..REPLAY_STEPS {
            if !self.step()? {
                return Ok(Progress::Done(self.history()));
            }
        }
        Ok(Progress::Working(self.playback.progress()))
    }
}
