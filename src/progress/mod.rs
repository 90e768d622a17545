//! What a player's games and tries come to. Every screen repeats these answers, and works none out itself.

pub(crate) mod advice;
pub(crate) mod best;
pub(crate) mod failure;
pub(crate) mod tries;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
