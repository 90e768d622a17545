//! Playing against other people: rounds, ghosts and names. For the element alone.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, to_js};
use super::game::{Game, seed_or_any};
use crate::data::options::ResolvedOptions;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::replay::content::Content;
use crate::replay::envelope;
use crate::replay::ghost::Ghost;
use crate::replay::journal::Journal;
use crate::replay::name;
use crate::replay::recorder::Recorder;
use crate::replay::referee::Entrant;
use crate::replay::referee::standings::Round;
use crate::replay::verdict::Limits;
use crate::room::follower::Follower;
use crate::room::terms::Terms;
use crate::room::wire::ClientBytes;

/// The options of each game in a round on those terms, with a seed of 0.
#[wasm_bindgen(js_name = roundOptions)]
pub fn round_options(terms: Ts<Terms>) -> Result<Ts<ResolvedOptions>, Error> {
    Ok(to_js(&(&convert::object("terms", terms)?.options(0)).into()))
}

/// What a page tells a room in place of `Referee.resume`, when it has nothing of any round.
#[wasm_bindgen(js_name = followAfresh)]
pub fn follow_afresh() -> Vec<u8> {
    ClientBytes::Follow(0, Box::default()).write()
}

/// A round between several games, as a pure function of their reports. Seats are numbered from 0.
#[wasm_bindgen]
pub struct Referee(Follower);

#[wasm_bindgen]
impl Referee {
    /// With no seed, one is drawn.
    #[wasm_bindgen(constructor)]
    pub fn new(terms: Ts<Terms>, entrants: Vec<Ts<Entrant>>, seed: Option<u32>) -> Result<Referee, Error> {
        let entrants = entrants.into_iter().map(|entrant| convert::object("entrant", entrant));
        let entrants = entrants.collect::<Result<_, _>>()?;
        Ok(Self(Follower::new(convert::object("terms", terms)?.referee(seed_or_any(seed)?, entrants)?)))
    }

    /// Nothing for a replay that isn't a round's.
    pub fn open(replay: &[u8]) -> Result<Option<Referee>, Error> {
        Ok(if let Content::Round(round) = Content::open(replay, Limits::default())? {
            Some(Self(Follower::new(round)))
        } else {
            None
        })
    }

    /// Takes a frame from a room, and returns the round's time when that left the server.
    pub fn follow(&mut self, frame: &[u8]) -> Result<f64, Error> {
        Ok(self.0.follow(frame)? as f64)
    }

    /// For a new connection to a room. Returns the message that asks for what this referee lacks.
    pub fn resume(&mut self, round: u32) -> Vec<u8> {
        self.0.resume(round)
    }

    /// Whether it has caught up with the room.
    #[wasm_bindgen(getter, js_name = isCurrent)]
    pub fn is_current(&self) -> bool {
        self.0.is_current()
    }

    /// The message that tells a room what the seat's own game has done. There is none if that can wait.
    pub fn report(&mut self, round: u32, seat: usize, game: &Game) -> Option<Vec<u8>> {
        self.0.report(round, seat, &game.recorder.borrow())
    }

    /// Hears all that the seat's own game has done, with no room between them.
    #[wasm_bindgen(js_name = hearFrom)]
    pub fn hear_from(&mut self, seat: usize, game: &Game) {
        self.0.referee.hear_from(seat, &game.recorder.borrow());
    }

    /// Ends the round as it stands.
    #[wasm_bindgen(js_name = callTime)]
    pub fn call_time(&mut self) {
        self.0.referee.call_time();
    }

    /// The garbage that `game`, which is the seat's own and may be further on, has to take now.
    pub fn owed(&self, seat: usize, game: &Game) -> Vec<u32> {
        self.0.referee.owed_by(seat, &game.recorder.borrow())
    }

    pub fn clock(&self, seat: usize) -> u32 {
        self.0.referee.clock(seat)
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self, seat: usize) -> bool {
        self.0.referee.is_playing(seat)
    }

    #[wasm_bindgen(getter, js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.referee.is_over()
    }

    pub fn standings(&self) -> Ts<Round> {
        to_js(&self.0.referee.standings())
    }

    /// The other seats, with those who matter most to this one first. With no seat, the leaders are first.
    pub fn nearest(&self, seat: Option<usize>) -> Vec<usize> {
        self.0.referee.nearest(seat)
    }

    /// The seat's game as it stands, to go on with or to look at.
    pub fn game(&self, seat: usize) -> Result<Game, Error> {
        Ok(Game::owning(Recorder::resume(self.0.referee.alone(seat))?))
    }

    /// Makes `shown`, which is for reading only, the same as the seat's game, with its latest events.
    pub fn show(&mut self, seat: usize, shown: &Game) {
        *shown.recorder.borrow_mut().contest.side_mut(Side::Player).unwrap_throw() =
            self.0.referee.take_news(seat);
    }

    /// The whole round, as that seat's replay.
    pub fn replay(&self, seat: usize) -> Vec<u8> {
        envelope::seal(&self.0.referee.bundle(seat))
    }

    /// A replay of that seat's game and no other.
    pub fn alone(&self, seat: usize) -> Vec<u8> {
        envelope::seal(self.0.referee.alone(seat).bytes())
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
