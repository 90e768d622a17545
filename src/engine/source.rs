//! A game that was played in another program: where it came from, and the facts that it is made of.

use serde::{Deserialize, Serialize};

use super::named;
use super::piece::{Cells, Piece};
use super::scoring::Spin;

named! {
    /// A program whose replays can be imported.
    #[cfg_attr(any(feature = "js", feature = "importer"), derive(tsify::Tsify))]
    pub(crate) enum Site {
        Tetrio = "tetrio",
        Jstris = "jstris",
    }
}

/// Where an imported game came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub(crate) struct Source {
    pub(crate) site: Site,
    /// It ends on the figures that its file states. If it doesn't, its fields may not be the ones that were played.
    pub(crate) exact: bool,
    /// Which game of its file it is, from 1.
    pub(crate) round: u32,
    /// The player's.
    pub(crate) name: String,
    /// The other player's name, if the replay has their side too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) rival: Option<String>,
}

/// A piece that locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked {
    pub(crate) piece: Piece,
    /// Rows count up from the floor, before any clear.
    pub(crate) cells: Cells,
    pub(crate) spin: Spin,
    /// Whether the piece in play was held first.
    pub(crate) hold: bool,
    /// The rows of attack that it made, and those of them that were left after cancelling.
    pub(crate) attack: u8,
    pub(crate) sent: u8,
}

/// Something that happened in an imported game. The other program's rules have decided it, so ours only follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Lock(Locked),
    /// This many rows of garbage now wait.
    Waiting(u8),
    /// Rows of garbage rise, all with their hole in one column.
    Rise {
        hole: u8,
        rows: u8,
    },
    /// The score is now this.
    Score(u32),
    End {
        won: bool,
    },
}

/// An imported game's input. Only the crate can make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported(pub(crate) Fact);
