//! Stored games, for the element alone. Each is played a slice at a time, so that no length freezes the page.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::convert;
use super::game::Game;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::game::millis;
use crate::replay::envelope;
use crate::replay::journal::{Journal, Writer};
use crate::replay::recorder::{Recorder, Resuming};
use crate::replay::timeline::Timeline;

/// A millisecond or so of work.
const STEPS_IN_A_SLICE: usize = 500;

/// Returns whether there is more to do.
fn slice(mut step: impl FnMut() -> Result<bool, Error>) -> Result<bool, Error> {
    for _ in 0..STEPS_IN_A_SLICE {
        if !step()? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The journal inside a replay. It is empty if the replay is damaged.
#[wasm_bindgen(js_name = journalIn)]
pub fn journal_in(replay: &[u8]) -> Vec<u8> {
    envelope::open(replay).unwrap_or_default().into()
}

/// A game on its way to where it was left.
#[wasm_bindgen]
pub struct Restoring(Resuming);

#[wasm_bindgen]
impl Restoring {
    /// From a replay if `sealed`, and otherwise from a save's journal. Throws if the bytes are damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], sealed: bool) -> Result<Restoring, Error> {
        Ok(Self(Resuming::new(if sealed { Journal::open(bytes) } else { Journal::read(bytes) }?)?))
    }

    /// Plays a slice, and returns the progress from 0 to 1, or nothing once it is done.
    pub fn advance(&mut self) -> Result<Option<f64>, Error> {
        Ok(slice(|| self.0.step())?.then(|| self.0.progress()))
    }

    /// A copy of the game as it stands.
    pub fn game(&self) -> Game {
        Game::owning(self.0.recorder.clone())
    }
}

/// A replay that can be watched from any time.
#[wasm_bindgen]
pub struct Playback {
    timeline: Timeline,
    shown: Rc<RefCell<Recorder>>,
}

#[wasm_bindgen]
impl Playback {
    /// Throws if the bytes are damaged.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array")] replay: &JsValue,
    ) -> Result<Playback, Error> {
        let timeline = Timeline::new(Journal::open(&convert::replay(replay)?)?)?;
        let contest = timeline.start();
        let shown = Recorder { writer: Writer::new(contest.player.options()), contest };
        Ok(Self { timeline, shown: Rc::new(RefCell::new(shown)) })
    }

    /// As [`Restoring::advance`]. The other members reach only as far as this has.
    pub fn advance(&mut self) -> Result<Option<f64>, Error> {
        Ok(slice(|| self.timeline.survey())?.then(|| self.timeline.progress()))
    }

    /// A handle that follows every seek. It is for reading only.
    pub fn game(&self) -> Game {
        Game::handle(self.shown.clone(), Side::Player)
    }

    /// Brings the game to `time`, or to the nearer end.
    pub fn seek(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.timeline.seek(&mut self.shown.borrow_mut().contest, millis(convert::time(time)?));
        Ok(())
    }

    /// In ms.
    #[wasm_bindgen(getter)]
    pub fn duration(&self) -> u32 {
        self.timeline.duration
    }

    /// When each piece locked.
    pub fn locks(&self) -> Vec<u32> {
        self.timeline.locks.clone()
    }

    /// When a piece came in, counting from 0. One past the last is at the end.
    #[wasm_bindgen(js_name = timeOf)]
    pub fn time_of(&self, piece: usize) -> u32 {
        self.timeline.time_of(piece)
    }

    /// The piece that is in play at a time, or else the next to come in.
    #[wasm_bindgen(js_name = pieceAt)]
    pub fn piece_at(&self, time: u32) -> usize {
        self.timeline.piece_at(time)
    }

    /// The piece that made the best clear, if any row was cleared.
    pub fn highlight(&self) -> Option<usize> {
        self.timeline.highlight()
    }
}
