//! `Game` and `verify`, which are JavaScript's view of the engine. Their comments become the declarations' own.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use js_sys::Uint8Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::convert::{self, all_to_js, to_js};
use super::views::{GameEvent, Previews, Rules, Stats};
use crate::data::options::{HandlingChanges, Options, ResolvedOptions};
use crate::engine::bindings::DEFAULT_BINDINGS;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::game::{Game as Engine, Status};
use crate::engine::input::{Action, Input};
use crate::engine::piece::Piece;
use crate::engine::placements::Placement;
use crate::replay::recorder::Recorder;
use crate::replay::verdict::{Limits, Verdict};
use crate::{data, engine};

#[wasm_bindgen(typescript_custom_section)]
const MORE_TYPES: &str = "
export type ClearEvent = Extract<GameEvent, { type: 'clear' }>;
/** Plays a replay. Throws an `Error` whose `code` is `notAReplay`, `cutShort`, `altered`, `newer` or `tooLarge`. */
export function verify(replay: Uint8Array | ArrayBuffer, limits: Limits | undefined): Result;
export function verify(replay: Uint8Array | ArrayBuffer): Result;";

/// A game. Times are milliseconds since the first piece appeared, and each call with a time first advances the
/// game to it. Bad input throws an `Error` that names it, and changes nothing.
#[wasm_bindgen]
pub struct Game {
    pub(super) recorder: Rc<RefCell<Recorder>>,
    side: Side,
    /// This never grows after the first draw, so views of it stay in place.
    cells: RefCell<Vec<u8>>,
}

/// Options as the engine takes them, with a random seed if they have none.
pub(super) fn read_options(given: Option<Ts<Options>>) -> Result<engine::options::Options, Error> {
    let options = convert::optional_object("options", given)?;
    let seed = seed_or_any(options.seed)?;
    Ok(engine::options::Options { source: options.source.clone(), ..options.with_seed(seed) })
}

pub(super) fn seed_or_any(seed: Option<u32>) -> Result<u32, Error> {
    let no_seed = || Error::invalid("seed must be given where there is no source of randomness");
    seed.or_else(|| getrandom::u32().ok()).ok_or_else(no_seed)
}

/// Keys come many times a second, so only a wrong name goes by way of JSON.
pub(super) fn read_action(given: Ts<Action>) -> Result<Action, Error> {
    let named = given.js_value().as_string().and_then(|name| Action::from_name(&name));
    named.map_or_else(|| convert::plain("action", given), Ok)
}

impl Game {
    pub(super) fn handle(recorder: Rc<RefCell<Recorder>>, side: Side) -> Self {
        Self { recorder, side, cells: RefCell::default() }
    }

    pub(super) fn owning(recorder: Recorder) -> Self {
        Self::handle(Rc::new(RefCell::new(recorder)), Side::Player)
    }

    pub(super) fn engine(&self) -> Ref<'_, Engine> {
        Ref::map(self.recorder.borrow(), |recorder| recorder.contest.side(self.side).unwrap_throw())
    }

    fn engine_mut(&self) -> RefMut<'_, Engine> {
        RefMut::map(self.recorder.borrow_mut(), |recorder| {
            recorder.contest.side_mut(self.side).unwrap_throw()
        })
    }

    pub(super) fn input(&self, input: Input, time: &JsValue) -> Result<bool, Error> {
        let time = convert::time(time)?;
        self.recorder.borrow_mut().input(self.side, input, time)
    }
}

#[wasm_bindgen]
impl Game {
    /// Starts a game, with the first piece in play at time 0.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<Ts<Options>>) -> Result<Game, Error> {
        console_error_panic_hook::set_once();
        Ok(Self::owning(Recorder::new(engine::options::Options { source: None, ..read_options(options)? })?))
    }

    /// The game as it stood when the replay was taken, ready to go on. Throws as `verify` does.
    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(
        #[wasm_bindgen(unchecked_param_type = "Uint8Array | ArrayBuffer")] replay: &JsValue,
    ) -> Result<Game, Error> {
        console_error_panic_hook::set_once();
        Ok(Self::owning(Recorder::from_replay(&convert::replay(replay)?)?))
    }

    /// An independent copy, with its own replay. A copy of a match has both sides.
    #[wasm_bindgen(js_name = clone)]
    pub fn copy(&self) -> Game {
        Self::handle(Rc::new(RefCell::new(self.recorder.borrow().clone())), self.side)
    }

    /// Advances the game. How often it is called changes nothing.
    pub fn tick(&self, #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue) -> Result<(), Error> {
        let time = convert::time(time)?;
        self.recorder.borrow_mut().tick(time);
        Ok(())
    }

    /// Presses a key. It is ignored if the key is down.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(
        &self,
        action: Ts<Action>,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.input(Input::Press(read_action(action)?), time).map(drop)
    }

    /// Releases a key.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(
        &self,
        action: Ts<Action>,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.input(Input::Release(read_action(action)?), time).map(drop)
    }

    /// Takes a `keydown` or `keyup` under the default keys. Returns whether the key was the game's.
    #[wasm_bindgen(js_name = keyEvent)]
    pub fn key_event(
        &self,
        event: &KeyboardEvent,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<bool, Error> {
        let text =
            |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|text| text.as_string());
        let (Some(code), Some(kind)) = (text("code"), text("type")) else {
            return Err(Error::invalid("event must be a KeyboardEvent"));
        };
        let bound = DEFAULT_BINDINGS.iter().find(|binding| binding.keys.contains(&code.as_str()));
        let Some(usual) = bound.and_then(|binding| Action::from_name(binding.command)) else {
            return Ok(false);
        };
        let action = self.engine().rules.adapt(usual);
        let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
        // A release always counts, or a key let go under Ctrl would stay down.
        if kind == "keyup" {
            self.input(Input::Release(action), time)?;
        } else if kind == "keydown" && !is_shortcut && !event.repeat() {
            self.input(Input::Press(action), time)?;
        }
        Ok(!is_shortcut && self.engine().rules.takes(action))
    }

    /// Releases every key, as a pause should.
    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.input(Input::ReleaseAll, time).map(drop)
    }

    /// Changes the fields that are given.
    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(
        &self,
        handling: Ts<HandlingChanges>,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        let changed = convert::object("handling", handling)?.applied_to(self.engine().keys.handling);
        self.input(Input::SetHandling(changed), time).map(drop)
    }

    /// Every distinct place and spin that keys can reach now: the falling piece's, and then those of the piece that
    /// a hold brings.
    pub fn placements(&self) -> Vec<Ts<Placement>> {
        all_to_js(self.engine().placements())
    }

    /// Locks one of the `placements()`, as an input in the replay. A game with one is never `ranked`. Throws if keys
    /// can't reach it at that time.
    pub fn place(
        &self,
        placement: Ts<Placement>,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.input(Input::Place(convert::object("placement", placement)?), time).map(drop)
    }

    /// Takes a piece back, in zen. Returns whether there was one.
    pub fn undo(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<bool, Error> {
        self.input(Input::Undo, time)
    }

    /// Puts an undone piece back, in zen. Returns whether there was one.
    pub fn redo(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<bool, Error> {
        self.input(Input::Redo, time)
    }

    /// In versus without an `opponent`, adds 1 to 40 rows to the waiting garbage.
    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] rows: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] time: &JsValue,
    ) -> Result<(), Error> {
        self.input(Input::Garbage(data::read("garbage rows", &convert::json(rows))?), time).map(drop)
    }

    /// `width × height` bytes over wasm memory, row by row from the top left. Ask again each frame. The low four
    /// bits are 0 for empty, 1 to 7 for I L O Z T J S, and 8 for garbage. 16 marks the falling piece, and 32 its ghost.
    pub fn cells(&self) -> Uint8Array {
        let mut cells = self.cells.borrow_mut();
        self.engine().draw(&mut cells);
        // SAFETY: the buffer lives as long as this handle and is never moved. Growth of wasm memory
        // empties the view, which is why callers ask again each frame.
        unsafe { Uint8Array::view(&cells) }
    }

    /// What has happened since the last call: the newest 256 events at most.
    pub fn events(&self) -> Vec<Ts<GameEvent>> {
        let mut game = self.engine_mut();
        all_to_js(std::iter::from_fn(|| game.events.pop_front().map(|event| GameEvent::of(&game, event))))
    }

    /// The held piece and the next ones, with their shapes.
    pub fn previews(&self) -> Ts<Previews> {
        to_js(&Previews::of(&self.engine()))
    }

    /// Figures about how the game has been played.
    pub fn stats(&self) -> Ts<Stats> {
        to_js(&Stats::of(&self.engine()))
    }

    /// The game so far, as bytes that `verify` and `fromReplay` take.
    pub fn replay(&self) -> Vec<u8> {
        self.recorder.borrow().replay()
    }

    /// Once an endless game nears a replay's limits, gives a new one that goes on from it at time 0.
    #[wasm_bindgen(js_name = rollOver)]
    pub fn roll_over(&self) -> Option<Game> {
        self.recorder.borrow().roll_over().map(Self::owning)
    }

    /// The other side of a match. Both share one clock and one replay.
    pub fn opponent(&self) -> Option<Game> {
        self.recorder.borrow().opponent().map(|_| Self::handle(self.recorder.clone(), self.side.other()))
    }

    /// The options that the game started from.
    #[wasm_bindgen(getter)]
    pub fn options(&self) -> Ts<ResolvedOptions> {
        to_js(&self.engine().options().into())
    }

    /// The rules that those options come to.
    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> Ts<Rules> {
        to_js(&Rules::of(&self.engine().rules))
    }

    /// Columns in the cell buffer.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.engine().width()
    }

    /// Rows in the cell buffer, those above the well included.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.engine().height()
    }

    /// How many of the buffer's first rows are above the well.
    #[wasm_bindgen(getter, js_name = skyRows)]
    pub fn sky_rows(&self) -> usize {
        self.engine().sky_rows()
    }

    /// Points so far.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.engine().score() as f64
    }

    /// Rows cleared.
    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> u32 {
        self.engine().lines()
    }

    /// The level. In `tall` it is the speed.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.engine().level()
    }

    /// Pieces locked.
    #[wasm_bindgen(getter)]
    pub fn pieces(&self) -> u32 {
        self.engine().pieces()
    }

    /// The game's clock, which stops at the end.
    #[wasm_bindgen(getter)]
    pub fn time(&self) -> u32 {
        self.engine().time()
    }

    /// Rows of garbage that are yet to rise.
    #[wasm_bindgen(getter, js_name = waitingGarbage)]
    pub fn waiting_garbage(&self) -> u32 {
        self.engine().waiting_garbage()
    }

    /// The falling piece's letter. It is empty between two pieces, and after the end.
    #[wasm_bindgen(getter, unchecked_return_type = "Piece | ''")]
    pub fn piece(&self) -> String {
        self.engine().piece().map_or("", Piece::name).into()
    }

    /// The previews' letters, soonest first.
    #[wasm_bindgen(getter)]
    pub fn next(&self) -> String {
        self.engine().next().map(Piece::name).collect()
    }

    /// The held piece's letter, if there is one.
    #[wasm_bindgen(getter, unchecked_return_type = "Piece | ''")]
    pub fn hold(&self) -> String {
        self.engine().hold().map_or("", Piece::name).into()
    }

    /// Whether the game goes on.
    #[wasm_bindgen(getter)]
    pub fn status(&self) -> Ts<Status> {
        Ts::new_unchecked(self.engine().status().name().into())
    }
}

/// Plays a replay and returns its result. It is declared twice above, so that it can be given to `map`.
#[wasm_bindgen(skip_typescript)]
pub fn verify(replay: &JsValue, limits: Option<Ts<Limits>>) -> Result<Ts<Verdict>, Error> {
    console_error_panic_hook::set_once();
    let limits = convert::trailing_object("limits", limits)?;
    Ok(to_js(&limits.verdict(&convert::replay(replay)?)?))
}
