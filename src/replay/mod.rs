//! Games as bytes: the format, recording, playback and verification. `docs/replay-format.md` is the spec.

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
