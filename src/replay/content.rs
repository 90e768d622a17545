//! What a replay holds: a game, a round between several, or a ghost.

use super::envelope;
use super::ghost::{self, Ghost};
use super::journal::Journal;
use super::referee::{self, Referee};
use super::verdict::Limits;
use crate::engine::error::Error;

pub(crate) enum Content {
    Game(Journal),
    Round(Referee),
    Ghost(Ghost),
}

impl Content {
    /// A round is played as it is read, so `limits` bound that.
    pub(crate) fn open(replay: &[u8], limits: Limits) -> Result<Self, Error> {
        let bytes = envelope::open(replay)?;
        match bytes.first() {
            Some(format) if referee::FORMATS.contains(format) => {
                Referee::read(bytes, limits).map(Self::Round)
            }
            Some(&ghost::FORMAT) => Ghost::read(bytes).map(Self::Ghost),
            _ => Journal::read(bytes).map(Self::Game),
        }
    }

    /// The game of the player whose replay it is.
    pub(crate) fn journal(self) -> Journal {
        match self {
            Self::Game(journal) | Self::Ghost(Ghost { journal, .. }) => journal,
            Self::Round(referee) => referee.alone(referee.viewpoint),
        }
    }
}

impl Journal {
    /// From a replay of any kind.
    pub(crate) fn open(replay: &[u8]) -> Result<Self, Error> {
        Content::open(replay, Limits::default()).map(Content::journal)
    }
}
