//! What a player is trying to do, which is what they are judged by.

use super::history::{History, Turn};
use super::openers::Opener;
use crate::bot::Weights;
use crate::engine::error::Error;
use crate::engine::named;
use crate::engine::ranking::Rank;

/// With fewer rows cleared, a first quad may be yet to come.
const TELLING_ROWS: u32 = 4;
/// Nobody makes a T-spin double or triple in every so many pieces by chance.
const PIECES_A_SPIN: usize = 200;

named! {
    #[cfg_attr(feature = "worker", derive(tsify::Tsify))]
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

    /// A race is for lines. Elsewhere a player is after spins if they open for one, or make T-spin doubles at all.
    /// Failing that, they are after spins, or else quads, if a fifth of their rows went that way.
    pub(super) fn of(History { turns, opener, game, .. }: &History) -> Self {
        let rows = |kind: fn(&&Turn) -> bool| -> u32 {
            turns.iter().filter(kind).map(|turn| u32::from(turn.rows())).sum()
        };
        let all = rows(|_| true);
        let big_spins = turns.iter().filter(|turn| turn.is_big_spin()).count();
        match game.rules.rank {
            Some(Rank::Fastest) => Self::Lines,
            _ if big_spins * PIECES_A_SPIN > turns.len() || opener.is_some_and(Opener::spins) => Self::Spins,
            // An imported match that ends this soon has nearly always caught a T-spin opener half built.
            _ if game.rules.imported && game.rules.versus && all < TELLING_ROWS => Self::Spins,
            _ if all > 0 && rows(|turn| turn.spun()) * 5 >= all => Self::Spins,
            _ if all >= TELLING_ROWS && rows(|turn| turn.rows() == 4) * 5 < all => Self::Lines,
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
