//! Playing against other people: rounds, ghosts and names. For the element and the room server alone.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use super::game::{Game, read_options};
use crate::data::options::Options;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::replay::content::Content;
use crate::replay::envelope;
use crate::replay::ghost::Ghost;
use crate::replay::journal::Journal;
use crate::replay::name;
use crate::replay::recorder::Recorder;
use crate::replay::referee::standings::Round;
use crate::replay::referee::{self, Entrant, Forfeit};
use crate::replay::verdict::Limits;

/// A round between several games, as a pure function of their reports. Seats are numbered from 0.
#[wasm_bindgen]
pub struct Referee(referee::Referee);

#[wasm_bindgen]
impl Referee {
    /// Each list has an item for each seat.
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: Ts<Options>,
        names: Vec<String>,
        teams: &[u8],
        handicaps: &[u8],
    ) -> Result<Referee, Error> {
        let entrants = names
            .into_iter()
            .zip(teams)
            .zip(handicaps)
            .map(|((name, &team), &handicap)| Entrant { name, team: team.into(), handicap: handicap.into() });
        Ok(Self(referee::Referee::new(read_options(Some(options))?, entrants.collect())?))
    }

    /// Nothing for a replay that isn't a round's.
    pub fn open(replay: &[u8]) -> Result<Option<Referee>, Error> {
        Ok(if let Content::Round(round) = Content::open(replay, Limits::default())? {
            Some(Self(round))
        } else {
            None
        })
    }

    /// Returns the name of the fault, if the report is refused.
    pub fn play(
        &mut self,
        seat: usize,
        records: &[u8],
        clock: u32,
        checksum: Option<u32>,
    ) -> Option<Ts<Forfeit>> {
        self.0.play(seat, records, clock, checksum).err().as_ref().map(to_js)
    }

    pub fn forfeit(&mut self, seat: usize, why: &str) {
        self.0.forfeit(seat, Forfeit::from_name(why).unwrap_or(Forfeit::Left));
    }

    /// The garbage that `game`, which is the seat's own and may be further on, has to take now.
    pub fn owed(&self, seat: usize, game: &Game) -> Vec<u32> {
        let recorder = game.recorder.borrow();
        let unreported = recorder.writer.bytes.get(self.length(seat)..).unwrap_or_default();
        self.0.owed(seat, unreported, recorder.contest.clock())
    }

    /// The length of the seat's journal.
    pub fn length(&self, seat: usize) -> usize {
        self.0.journal(seat).len()
    }

    pub fn clock(&self, seat: usize) -> u32 {
        self.0.clock(seat)
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self, seat: usize) -> bool {
        self.0.is_playing(seat)
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub fn standings(&self) -> Ts<Round> {
        to_js(&self.0.standings())
    }

    /// The seats in first place, as things stand. There are none if all share it.
    pub fn winners(&self) -> Vec<usize> {
        self.0.winners()
    }

    /// The seat's game as it stands, to go on with or to look at.
    pub fn game(&self, seat: usize) -> Result<Game, Error> {
        Ok(Game::owning(Recorder::resume(self.0.alone(seat))?))
    }

    /// Makes `shown`, which is for reading only, the same as the seat's game, with its latest events.
    pub fn show(&mut self, seat: usize, shown: &Game) {
        *shown.recorder.borrow_mut().contest.side_mut(Side::Player).unwrap_throw() = self.0.take_news(seat);
    }

    /// The whole round, as that seat's replay.
    pub fn replay(&self, seat: usize) -> Vec<u8> {
        envelope::seal(&self.0.bundle(seat))
    }

    /// A replay of that seat's game and no other.
    pub fn alone(&self, seat: usize) -> Vec<u8> {
        envelope::seal(self.0.alone(seat).bytes())
    }
}

/// Sums up a game, so that two copies of it can be compared.
#[wasm_bindgen]
pub fn checksum(game: &Game) -> u32 {
    game.engine().checksum()
}

/// Of two games with the same rules, the one with more is ahead.
#[wasm_bindgen]
pub fn merit(game: &Game) -> f64 {
    game.engine().merit(0) as f64
}

/// A name as other players will see it.
#[wasm_bindgen(js_name = cleanName)]
pub fn clean_name(typed: &str) -> String {
    name::clean_name(typed)
}

/// A replay as a ghost.
#[wasm_bindgen(js_name = packGhost)]
pub fn pack_ghost(replay: &[u8], name: &str) -> Result<Vec<u8>, Error> {
    Ok(envelope::seal(&Ghost::pack(&Journal::open(replay)?, name)?))
}

/// The name in a ghost, which may be empty, or nothing for any other replay.
#[wasm_bindgen(js_name = ghostName)]
pub fn ghost_name(replay: &[u8]) -> Result<Option<String>, Error> {
    Ok(if let Content::Ghost(ghost) = Content::open(replay, Limits::default())? {
        Some(ghost.name)
    } else {
        None
    })
}
