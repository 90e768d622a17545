//! Games as bytes. `docs/replay-format.md` specifies the format.
//!
//! A replay holds no pictures and no scores. Its `journal` lists a game's options and timed inputs, and its `envelope`
//! adds a version and a checksum. The `recorder` writes a replay as a game is played, `verdict` plays one to its end,
//! and the `timeline` seeks in one. The `referee` decides a round between several players from their journals.

pub(crate) mod content;
pub(crate) mod envelope;
pub(crate) mod ghost;
pub(crate) mod journal;
pub(crate) mod name;
pub(crate) mod recorder;
pub(crate) mod referee;
pub(crate) mod timeline;
pub(crate) mod verdict;

#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
pub mod invariants;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
