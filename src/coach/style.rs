//! What a player is trying to do, which is what they are judged by.

use super::history::History;
use crate::bot::Weights;
use crate::engine::error::Error;
use crate::engine::named;
use crate::engine::ranking::Rank;

named! {
    pub enum Style {
        /// A low, clean stack, with any clear as good as another.
        Lines = "lines",
        Quads = "quads",
        Spins = "spins",
    }
}

impl Style {
    /// `None` for `auto`, which leaves it to the game.
    ///
    /// # Errors
    /// No style has that name.
    pub fn read(name: &str) -> Result<Option<Self>, Error> {
        match Self::from_name(name) {
            None if name != "auto" => {
                Err(Error::invalid(format!("style must be auto, lines, quads or spins, not \"{name}\"")))
            }
            style => Ok(style),
        }
    }

    /// A race is for lines. Elsewhere, a player who has cleared a fifth of their rows by spins is after those.
    pub(super) fn of(History { turns, game, .. }: &History) -> Self {
        let rows = |spun| -> u32 {
            turns.iter().filter(|turn| turn.spun() == spun).map(|turn| u32::from(turn.rows())).sum()
        };
        match game.rules.rank {
            Some(Rank::Fastest) => Self::Lines,
            _ if rows(true) > 0 && rows(true) * 4 >= rows(false) => Self::Spins,
            _ => Self::Quads,
        }
    }

    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Self::Lines => &Weights::CLEARING,
            Self::Quads => &Weights::QUADS,
            Self::Spins => &Weights::ATTACK,
        }
    }
}
