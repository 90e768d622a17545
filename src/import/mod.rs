//! Turns TETR.IO's and Jstris's replays into ours. `docs/importing.md` is the manual.
//!
//! Those programs have rules of their own, so our engine can't play their keys. Instead, each reader plays the keys by
//! its program's rules, and notes the *facts*: which piece locked where, and what garbage came. Our engine then follows
//! those facts.

#[cfg(feature = "importer")]
pub(crate) mod brought;
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
pub mod invariants;
mod jstris;
mod played;
mod recording;
mod refusal;
#[cfg(any(feature = "importer", fuzzing, test))]
pub(crate) mod settings;
mod tetrio;

#[cfg(all(test, feature = "bot", not(target_arch = "wasm32")))]
pub(crate) mod tests;

use std::ops::Range;

use base64::Engine as _;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::{Serialize, Serializer};

use self::played::{Games, Played};
pub(crate) use self::refusal::Refusal;
use crate::engine::piece::{Cells, Piece};
use crate::engine::scoring::Spin;
use crate::engine::source::{Fact, Site};
use crate::replay::name::clean_name;

/// A larger file is refused unread.
pub const MAX_BYTES: usize = 32 << 20;

/// From 1970 to 2100, in ms. A record with a date that a browser can't show would spoil its export.
const DATES: Range<i64> = 0..4_102_444_800_000;

/// The games of another program's file.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
pub(crate) struct Import {
    pub(crate) source: Site,
    /// @experimental When they were played, in ms since 1970, if the file says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) date: Option<i64>,
    /// By round, and then by player.
    pub(crate) games: Vec<ImportedGame>,
}

/// One player's game in one round.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
pub(crate) struct ImportedGame {
    /// Counts from 1.
    pub(crate) round: u32,
    pub(crate) name: String,
    /// It ends on the figures that the file states. The coach reviews no other.
    pub(crate) exact: bool,
    /// The game as one of our replays. That of a match has the other side too.
    #[serde(serialize_with = "as_code")]
    #[cfg_attr(feature = "importer", tsify(type = "Uint8Array"))]
    pub(crate) replay: Vec<u8>,
    pub(crate) moves: Vec<ImportedMove>,
}

fn as_code<S: Serializer>(replay: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&BASE64_URL_SAFE_NO_PAD.encode(replay))
}

/// A piece that locked.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
pub(crate) struct ImportedMove {
    pub(crate) piece: Piece,
    /// `[column, row]` from the floor, before any clear.
    #[cfg_attr(feature = "importer", tsify(type = "[number, number][]"))]
    pub(crate) cells: Cells,
    pub(crate) spin: Spin,
    /// The hole's column in each row that rose after it, in the order of rising.
    pub(crate) garbage: Vec<u8>,
}

/// Reads the bytes of a TETR.IO replay or of a Jstris code.
pub(crate) fn import(input: &[u8]) -> Result<Import, Refusal> {
    if input.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let text = crate::paste::decode(input);
    if text.trim().is_empty() {
        return Err(Refusal::Empty);
    }
    let (source, Games { date, games }) = match tetrio::read(&text) {
        Err(Refusal::Unknown) => (Site::Jstris, jstris::read(&text)?),
        read => (Site::Tetrio, read?),
    };
    let rounds = games.chunk_by(|a, b| a.round == b.round);
    let games = rounds.flat_map(|round| (0..round.len()).map(move |seat| game(source, round, seat)));
    let date = date.filter(|date| DATES.contains(date));
    Ok(Import { source, date, games: games.collect::<Result<_, _>>()? })
}

fn game(site: Site, round: &[Played], seat: usize) -> Result<ImportedGame, Refusal> {
    let own = &round[seat];
    let rival = (round.len() == 2).then(|| &round[1 - seat]).filter(|rival| own.pairs_with(rival));
    Ok(ImportedGame {
        round: own.round,
        name: clean_name(&own.name),
        exact: own.exact,
        replay: own.replay(site, rival).map_err(|error| Refusal::Damaged(error.to_string()))?,
        moves: moves(own),
    })
}

fn moves(game: &Played) -> Vec<ImportedMove> {
    let mut moves = Vec::<ImportedMove>::new();
    for &(_, fact) in &game.facts {
        match (fact, moves.last_mut()) {
            (Fact::Lock(locked), _) => moves.push(ImportedMove {
                piece: locked.piece,
                cells: locked.cells,
                spin: locked.spin,
                garbage: Vec::new(),
            }),
            (Fact::Rise { hole, rows }, Some(last)) => {
                last.garbage.extend(std::iter::repeat_n(hole, rows.into()))
            }
            _ => {}
        }
    }
    moves
}

/// What `fourfall import` prints.
///
/// # Errors
/// The bytes are no replay that we can follow; the message names the cause.
#[cfg(feature = "cli")]
pub fn import_json(input: &[u8]) -> Result<String, crate::Error> {
    Ok(crate::data::to_json(&import(input)?))
}

/// What the other commands say of a file that is for `fourfall import`.
#[cfg(feature = "cli")]
pub fn not_yet_imported() -> crate::Error {
    let message = "this is another program's: `fourfall import` makes replays of TETR.IO's and Jstris's";
    crate::Error::new(crate::ErrorKind::NotAReplay, message)
}
