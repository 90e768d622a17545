//! The bot: it finds placements, weighs fields, searches the previews, and plays with them.
//! `docs/bot.md` is the manual.

pub mod arena;
mod bag;
pub(crate) mod board;
mod duelist;
mod evaluation;
mod flood;
mod foresight;
mod generator;
pub(crate) mod job;
mod judge;
pub(crate) mod levels;
mod network;
mod node;
pub(crate) mod opponent;
mod perft;
mod plane;
pub(crate) mod playback;
pub(crate) mod route;
pub(crate) mod search;
mod seen;
mod shape;
mod situation;
pub(crate) mod slot;
pub(crate) mod solver;
mod strategy;
mod suiting;
mod surface;
mod term;
mod timing;
#[cfg(not(target_arch = "wasm32"))]
pub mod trials;
mod weights;
mod wide;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

pub use bag::Bag;
pub use board::Board;
pub use duelist::{Duelist, Outlook};
pub use foresight::Foresight;
pub use generator::Turning;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use network::training::Training;
pub use perft::perft;
pub use search::{Budget, Search};
pub use shape::Move;
pub use situation::Situation;
pub use term::Term;
pub use weights::Weights;

pub use crate::engine::scoring::Spin;
