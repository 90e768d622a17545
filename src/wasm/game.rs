//! `Game` and `verify`, as `fourfall/engine` exports them. `www/types/engine.d.ts` documents each member.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::KeyboardEvent;

use super::{read, report};
use crate::engine::bindings::DEFAULT_BINDINGS;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::game::Game as Engine;
use crate::engine::input::{Action, Input};
use crate::replay::json::Json;
use crate::replay::recorder::Recorder;

/// A handle on one side of a recorded game.
#[wasm_bindgen]
pub struct Game {
    pub(super) recorder: Rc<RefCell<Recorder>>,
    side: Side,
    /// Never grows after the first draw, so views of it stay in place.
    cells: RefCell<Vec<u8>>,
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
        let time = read::time(time)?;
        self.recorder.borrow_mut().input(self.side, input, time)
    }
}

#[allow(missing_docs)]
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &JsValue) -> Result<Game, Error> {
        Ok(Self::owning(Recorder::new(read::options(options)?)?))
    }

    #[wasm_bindgen(js_name = fromReplay)]
    pub fn from_replay(bytes: &JsValue) -> Result<Game, Error> {
        Ok(Self::owning(Recorder::from_replay(&read::bytes(bytes)?)?))
    }

    pub fn tick(&self, time: &JsValue) -> Result<(), Error> {
        let time = read::time(time)?;
        self.recorder.borrow_mut().tick(time);
        Ok(())
    }

    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&self, action: &JsValue, time: &JsValue) -> Result<(), Error> {
        self.input(Input::Press(read::action(action)?), time).map(drop)
    }

    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&self, action: &JsValue, time: &JsValue) -> Result<(), Error> {
        self.input(Input::Release(read::action(action)?), time).map(drop)
    }

    #[wasm_bindgen(js_name = keyEvent)]
    pub fn key_event(&self, event: &KeyboardEvent, time: &JsValue) -> Result<bool, Error> {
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
        let browsers = event.ctrl_key() || event.alt_key() || event.meta_key();
        // A release always counts, or a key let go under Ctrl would stay down.
        if kind == "keyup" {
            self.input(Input::Release(action), time)?;
        } else if kind == "keydown" && !browsers && !event.repeat() {
            self.input(Input::Press(action), time)?;
        }
        Ok(!browsers && self.engine().rules.takes(action))
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&self, time: &JsValue) -> Result<(), Error> {
        self.input(Input::ReleaseAll, time).map(drop)
    }

    #[wasm_bindgen(js_name = setHandling)]
    pub fn set_handling(&self, handling: &JsValue, time: &JsValue) -> Result<(), Error> {
        let current = self.engine().keys.handling;
        self.input(Input::SetHandling(read::handling(handling, current)?), time).map(drop)
    }

    pub fn undo(&self, time: &JsValue) -> Result<bool, Error> {
        self.input(Input::Undo, time)
    }

    pub fn redo(&self, time: &JsValue) -> Result<bool, Error> {
        self.input(Input::Redo, time)
    }

    #[wasm_bindgen(js_name = receiveGarbage)]
    pub fn receive_garbage(&self, rows: &JsValue, time: &JsValue) -> Result<(), Error> {
        self.input(Input::Garbage(read::whole("garbage rows", rows)?), time).map(drop)
    }

    pub fn cells(&self) -> Uint8Array {
        let mut cells = self.cells.borrow_mut();
        self.engine().draw(&mut cells);
        // SAFETY: the buffer lives as long as this handle and is never moved. Growth of wasm memory
        // empties the view, which is why callers ask again each frame.
        unsafe { Uint8Array::view(&cells) }
    }

    pub fn events(&self) -> JsValue {
        let mut game = self.engine_mut();
        if game.events.is_empty() { js_sys::Array::new().into() } else { report::events(&mut game).into() }
    }

    pub fn previews(&self) -> JsValue {
        report::previews(&self.engine()).into()
    }

    pub fn stats(&self) -> JsValue {
        report::stats(&self.engine())
    }

    pub fn replay(&self) -> Vec<u8> {
        self.recorder.borrow().replay()
    }

    #[wasm_bindgen(js_name = rollOver)]
    pub fn roll_over(&self) -> Option<Game> {
        self.recorder.borrow().roll_over().map(Self::owning)
    }

    pub fn opponent(&self) -> Option<Game> {
        self.recorder.borrow().opponent().map(|_| Self::handle(self.recorder.clone(), self.side.other()))
    }

    #[wasm_bindgen(getter)]
    pub fn options(&self) -> JsValue {
        report::options(self.engine().options())
    }

    #[wasm_bindgen(getter)]
    pub fn rules(&self) -> JsValue {
        report::rules(&self.engine().rules)
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.engine().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.engine().height()
    }

    #[wasm_bindgen(getter, js_name = skyRows)]
    pub fn sky_rows(&self) -> usize {
        self.engine().sky_rows()
    }

    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.engine().score() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn lines(&self) -> u32 {
        self.engine().lines()
    }

    #[wasm_bindgen(getter)]
    pub fn level(&self) -> u32 {
        self.engine().level()
    }

    #[wasm_bindgen(getter)]
    pub fn pieces(&self) -> u32 {
        self.engine().pieces()
    }

    #[wasm_bindgen(getter)]
    pub fn time(&self) -> u32 {
        self.engine().time()
    }

    #[wasm_bindgen(getter, js_name = waitingGarbage)]
    pub fn waiting_garbage(&self) -> u32 {
        self.engine().waiting_garbage()
    }

    #[wasm_bindgen(getter)]
    pub fn next(&self) -> JsValue {
        let mut letters = String::new();
        self.engine().next().for_each(|piece| letters.push_str(piece.name()));
        letters.into()
    }

    #[wasm_bindgen(getter)]
    pub fn hold(&self) -> JsValue {
        self.engine().hold().map_or("", |piece| piece.name()).into()
    }

    #[wasm_bindgen(getter)]
    pub fn status(&self) -> JsValue {
        self.engine().status().name().into()
    }
}

/// Plays a replay and returns its result.
#[wasm_bindgen]
pub fn verify(bytes: &JsValue, limits: &JsValue) -> Result<JsValue, Error> {
    Ok(Json(read::limits(limits)?.verify_to_json(&read::bytes(bytes)?)?).into())
}
