//! What a reader makes of a file, whichever program wrote it.

use crate::engine::options::Options;
use crate::engine::piece::Piece;
use crate::engine::source::Fact;

/// One player's game, as its own program's rules played it.
pub(super) struct Played {
    /// Counts from 1.
    pub(super) round: u32,
    pub(super) name: String,
    /// The nearest of our modes, with the game's size, previews, kicks, spins and attacks, and the board that it began on.
    pub(super) options: Options,
    /// Every piece that was dealt, and then those that were previewed at the end.
    pub(super) queue: Vec<Piece>,
    /// In order, each with its time in ms since the first piece appeared. The last is the end.
    pub(super) facts: Vec<(u32, Fact)>,
    /// It ends on the figures that the file states.
    pub(super) exact: bool,
}

/// The games of a file, by round and then by player.
pub(super) struct Games {
    /// When they were played, in ms since 1970, if the file says.
    pub(super) date: Option<i64>,
    pub(super) games: Vec<Played>,
}
