//! The boundary with JavaScript. These functions convert values and call the rest of the crate, and decide nothing.
//!
//! Start reading at `game`, which is all that `wasm-pack build` exports. Our own page builds the crate five times, with
//! one cargo feature each time, so that a player downloads a module only when it is needed:
//!
//! | feature | exports |
//! |---|---|
//! | `page` | `Game` and `verify`, and what only the page calls |
//! | `worker` | the bot and the coach |
//! | `reader` | the reader of pasted text |
//! | `importer` | the readers of other programs' files |
//! | `encoder` | the writer of GIFs |
//!
//! Objects cross the boundary as JSON, and tsify writes their TypeScript declarations.

// wasm-bindgen exports only `pub` functions, and the types that they pass are not for Rust callers.
#![allow(private_interfaces)]

#[cfg(feature = "worker")]
mod bot;
#[cfg(feature = "page")]
mod catalog;
#[cfg(feature = "worker")]
mod coach;
#[cfg(any(feature = "js", feature = "worker", feature = "importer"))]
mod convert;
#[cfg(feature = "encoder")]
mod encoder;
#[cfg(feature = "js")]
mod game;
#[cfg(feature = "importer")]
mod importer;
#[cfg(feature = "page")]
pub mod page;
#[cfg(feature = "reader")]
mod paste;
#[cfg(feature = "page")]
mod progress;
#[cfg(feature = "page")]
mod puzzles;
#[cfg(feature = "page")]
mod rivals;
#[cfg(feature = "page")]
mod setup;
#[cfg(feature = "page")]
pub mod stored;
#[cfg(feature = "js")]
mod views;

#[cfg(feature = "js")]
pub use game::{Game, verify};

/// Makes a panic say why on the console. `Game` sets the hook itself, so that a Rust program which depends on the
/// crate has no start function of ours, and keeps its own hook.
#[cfg(any(
    feature = "page",
    feature = "worker",
    feature = "reader",
    feature = "importer",
    feature = "encoder"
))]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
