//! The native side of the checks that `web.rs` runs in browsers.
#![cfg(not(target_arch = "wasm32"))]

mod support;

use fourfall::{Recorder, verify};
use serde_json::Value;
use support::random_games::{Digest, count};

#[test]
fn samples_end_as_they_always_have() {
    for (name, bytes, ending) in support::samples::all() {
        let result: Value = serde_json::from_str(&verify(bytes).unwrap().result_json()).unwrap();
        assert_eq!(result, ending, "{name}");
        assert_eq!(Recorder::from_replay(bytes).unwrap().replay(), bytes, "{name} written again");
    }
}

#[test]
fn random_games_match_their_digest() {
    for mut digest in Digest::all() {
        (0..count()).for_each(|_| digest.play_next());
        digest.check();
    }
}
