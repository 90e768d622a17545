//! What the page makes of a file or a text that a player has brought from another program.

use serde::Serialize;

use super::settings::{self, Preferences};
use super::{ImportedGame, Refusal, import};
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::source::Site;
use crate::replay::envelope;
use crate::replay::verdict::verify;

#[derive(Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(crate) enum Brought {
    Games {
        source: Site,
        /// When they were played, in ms since 1970, if the file says.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "importer", tsify(optional))]
        date: Option<i64>,
        games: Vec<BroughtGame>,
    },
    Settings {
        preferences: Preferences,
    },
    Refused {
        refusal: Refusal,
    },
}

/// An imported game, with the figures that a list shows.
#[derive(Serialize)]
#[cfg_attr(feature = "importer", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BroughtGame {
    /// The same game always has the same id, so that it is kept once however often it is brought.
    id: String,
    round: u32,
    name: String,
    exact: bool,
    /// In base64url.
    #[serde(serialize_with = "super::as_code")]
    #[cfg_attr(feature = "importer", tsify(type = "string"))]
    replay: Vec<u8>,
    won: bool,
    time: u32,
    pieces: u32,
    attack: u32,
    is_versus: bool,
    /// The coach can review a game under its rules.
    suits_coach: bool,
}

impl BroughtGame {
    fn of(imported: ImportedGame) -> Result<Self, Error> {
        let game = verify(&imported.replay)?;
        Ok(Self {
            id: format!("imported-{:016x}", envelope::fingerprint(&imported.replay)),
            replay: imported.replay,
            round: imported.round,
            name: imported.name,
            exact: imported.exact,
            won: game.status() == Status::Won,
            time: game.time(),
            pieces: game.pieces(),
            attack: game.position.tally.attack,
            is_versus: game.rules.versus,
            suits_coach: game.rules.beyond_bot().is_none(),
        })
    }
}

impl Brought {
    pub(crate) fn read(input: &[u8]) -> Self {
        let read = match import(input) {
            Ok(import) => {
                let games = import.games.into_iter().map(BroughtGame::of).collect::<Result<_, _>>();
                let games = games.map_err(|error| Refusal::Damaged(error.to_string()));
                games.map(|games| Self::Games { source: import.source, date: import.date, games })
            }
            Err(Refusal::Unknown) => {
                settings::read(&crate::paste::decode(input)).map(|preferences| Self::Settings { preferences })
            }
            Err(refusal) => Err(refusal),
        };
        read.unwrap_or_else(|refusal| Self::Refused { refusal })
    }
}
