//! What must hold for any bytes that are imported. Each function panics if it doesn't: the fuzzers call them for as
//! long as they are let, and the tests call them on damaged samples.

use std::collections::BTreeSet;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;

use super::played::Games;
use super::{Refusal, game};
use crate::engine::source::Site;
use crate::{Status, verify};

/// A file is refused, or each of its games is a replay that verifies, and has every move and an end.
pub fn tetrio(bytes: &[u8]) {
    followed(Site::Tetrio, super::tetrio::read(&crate::paste::decode(bytes)));
}

/// As [`tetrio`], for the bytes as pasted text. They are also taken as a mode and a stream of actions, so that damage
/// gets past the code's compression.
pub fn jstris(bytes: &[u8]) {
    followed(Site::Jstris, super::jstris::read(&crate::paste::decode(bytes)));
    let Some((&first, actions)) = bytes.split_first() else { return };
    let (mode, speed) = ([2, 4, 3 << 16 | 1, 3 << 16 | 100][usize::from(first % 4)], first % 5);
    let config = format!(r#""v":3.3,"softDropId":{speed},"seed":"{first}","m":{mode}"#);
    let json = format!(r#"{{"c":{{{config}}},"d":"{}"}}"#, BASE64_STANDARD.encode(actions));
    followed(Site::Jstris, super::jstris::read(&json));
}

/// Settings are refused, or their handling is within our ranges and no key has two commands.
pub fn settings(bytes: &[u8]) {
    let Ok(preferences) = super::settings::read(&crate::paste::decode(bytes)) else { return };
    preferences.handling.check().unwrap();
    let keys: Vec<_> = preferences.keys.values().flatten().collect();
    assert_eq!(BTreeSet::from_iter(&keys).len(), keys.len());
    assert!(
        keys.iter().all(|key| !key.is_empty() && key.bytes().all(|letter| letter.is_ascii_alphanumeric()))
    );
}

fn followed(site: Site, read: Result<Games, Refusal>) {
    let Ok(Games { games, .. }) = read else { return };
    for round in games.chunk_by(|a, b| a.round == b.round) {
        for seat in 0..round.len() {
            let imported = game(site, round, seat).expect("our engine follows the reader's facts");
            let replayed = verify(&imported.replay).unwrap();
            assert_eq!(replayed.pieces() as usize, imported.moves.len());
            assert_ne!(replayed.status(), Status::Playing);
        }
    }
}

#[test]
fn the_samples_can_be_damaged_anywhere() {
    type Check = fn(&[u8]);
    let samples: [(Check, &[u8]); 3] = [
        (tetrio, include_bytes!("../../tests/samples/imports/sprint.ttr")),
        (jstris, include_bytes!("../../tests/samples/imports/jstris-cheese.txt")),
        (settings, include_bytes!("../../tests/samples/imports/settings.ttc")),
    ];
    let mut random = oorandom::Rand32::new(1);
    for (check, sample) in samples {
        for _ in 0..40 {
            let [to, from] = [(); 2].map(|()| random.rand_range(0..sample.len() as u32) as usize);
            let mut damaged = sample.to_vec();
            damaged[to] = sample[from];
            check(&damaged);
        }
    }
}
