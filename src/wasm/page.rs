//! What only the element needs. `fourfall/engine` doesn't export these, so they are free to change.
//! `www/types/module.d.ts` has their types.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::game::Game;
use super::{read, report, with};
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::game::millis;
use crate::engine::input::Input;
use crate::engine::options::Setup;
use crate::engine::ranking::Rank;
use crate::replay::envelope;
use crate::replay::journal::{Journal, Writer};
use crate::replay::json::Json;
use crate::replay::recorder::Recorder;
use crate::replay::timeline::Timeline;

/// The journal from `offset` on: a save appends these.
#[wasm_bindgen(js_name = journalFrom)]
pub fn journal_from(game: &Game, offset: usize) -> Vec<u8> {
    game.recorder.borrow().writer.bytes.get(offset..).unwrap_or_default().to_vec()
}

/// A saved game, from its appended chunks.
#[wasm_bindgen(js_name = fromJournal)]
pub fn from_journal(bytes: &[u8]) -> Result<Game, Error> {
    Ok(Game::owning(Recorder::from_journal(bytes)?))
}

/// Options for a zen game that starts where this one stands.
#[wasm_bindgen]
pub fn practice(game: &Game) -> JsValue {
    report::options(&game.engine().practice())
}

/// What some options come to, with no game made: their canonical form, their rules, the games that they
/// compete with and by what, and the rule, if any, that the bot can't play. Throws as `new Game` does.
#[wasm_bindgen]
pub fn resolve(options: &JsValue) -> Result<JsValue, Error> {
    let Setup { options, rules, .. } = read::options(options)?.resolve()?;
    let mut json = Json::default();
    json.object("").options("options", &options);
    json.text("variant", &options.variant()).flag("custom", options.is_custom());
    if let Some(rank) = rules.rank {
        let (figure, lowest) = rank.figure();
        json.object("rank").text("figure", figure).flag("lowest", lowest);
        json.flag("needsWin", rank.needs_win()).flag("countsWins", rank == Rank::Wins).end_object();
    }
    if let Some(rule) = rules.beyond_bot() {
        json.text("beyondBot", rule);
    }
    json.end_object();
    Ok(with(json.into(), "rules", report::rules(&rules)))
}

/// Whether the game, as played so far, competes with the others of its variant.
#[wasm_bindgen(js_name = canBeBest)]
pub fn can_be_best(game: &Game) -> bool {
    game.engine().can_be_best()
}

/// What `verify` would give as `ranked`, with no need to play the replay.
#[wasm_bindgen(js_name = isRanked)]
pub fn is_ranked(game: &Game) -> bool {
    game.engine().is_ranked()
}

/// The action that a key bound to `action` has in this game's rule set.
#[wasm_bindgen]
pub fn adapt(game: &Game, action: &JsValue) -> Result<JsValue, Error> {
    Ok(game.engine().rules.adapt(read::action(action)?).name().into())
}

/// Records that the game is played with help.
#[wasm_bindgen(js_name = markHint)]
pub fn mark_hint(game: &Game, time: &JsValue) -> Result<(), Error> {
    game.input(Input::Hint, time).map(drop)
}

/// What is left of the goal: lines, garbage rows or ms.
#[wasm_bindgen]
pub fn remaining(game: &Game) -> Option<u32> {
    game.engine().progress().map(|(done, goal)| goal.saturating_sub(done))
}

/// Over the whole game, undone pieces included.
#[wasm_bindgen(js_name = piecesPerSecond)]
pub fn pieces_per_second(game: &Game) -> f64 {
    let game = game.engine();
    game.effort.pieces_per_second(game.time())
}

/// Whether the stack, with the garbage that waits, is near the top.
#[wasm_bindgen(js_name = inDanger)]
pub fn in_danger(game: &Game) -> bool {
    game.engine().in_danger()
}

/// A bit for each action that is held down.
#[wasm_bindgen(js_name = keysDown)]
pub fn keys_down(game: &Game) -> u8 {
    game.engine().keys.down.0
}

/// When the game next does something by itself, so that the page can leave it alone until then.
#[wasm_bindgen(js_name = nextDue)]
pub fn next_due(game: &Game) -> Option<u32> {
    game.recorder.borrow().contest.next_due()
}

/// A replay that can be watched from any time.
#[wasm_bindgen]
pub struct Playback {
    timeline: Timeline,
    shown: Rc<RefCell<Recorder>>,
}

#[wasm_bindgen]
impl Playback {
    /// Plays the replay through once, so it throws as `verify` does.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &JsValue) -> Result<Playback, Error> {
        let timeline = Timeline::new(Journal::read(envelope::open(&read::bytes(bytes)?)?)?)?;
        let contest = timeline.start();
        let shown = Recorder { writer: Writer::new(contest.player.options()), contest };
        Ok(Self { timeline, shown: Rc::new(RefCell::new(shown)) })
    }

    /// A handle that follows every seek. It is for reading only.
    pub fn game(&self) -> Game {
        Game::handle(self.shown.clone(), Side::Player)
    }

    /// Brings the game to `time`, or to the nearer end.
    pub fn seek(&mut self, time: &JsValue) -> Result<(), Error> {
        self.timeline.seek(&mut self.shown.borrow_mut().contest, millis(read::time(time)?));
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
}
