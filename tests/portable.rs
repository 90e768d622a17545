//! The native side of the checks that `web.rs` runs in browsers.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use fourfall::{Limits, Recorder};
use serde_json::Value;
use support::random_games::Digest;

const FORMAT_AT: usize = 12;

#[test]
fn samples_end_as_they_always_have() {
    for (name, bytes, ending) in support::samples::all() {
        let result: Value = serde_json::from_str(&Limits::default().verify_to_json(bytes).unwrap()).unwrap();
        assert_eq!(result, ending, "{name}");
        let again = Recorder::from_replay(bytes).unwrap().replay();
        // A round or a ghost is written again as its one player's game.
        assert_eq!(again == bytes, bytes[FORMAT_AT] <= 2, "{name} written again");
    }
}

#[test]
fn random_games_match_their_digest() {
    for mut digest in Digest::all() {
        (0..digest.count).for_each(|_| digest.play_next());
        digest.check();
    }
}
