//! A run that has been dealt. Its token carries all that the server has to know of it, and is signed. So dealing
//! stores nothing, and a run that is never played costs nothing.

use fourfall::competition::{Board, Timestamp};
use hmac::{Hmac, Mac};
use sha2::Sha256;

use crate::codes::new_id;

const SIGNATURE_BYTES: usize = 16;

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// It is its replay's id too. Without the signature, nobody can post by it.
    pub id: String,
    pub dealt: Timestamp,
    pub board: String,
}

fn sign(key: &str, purpose: &str, text: &str) -> Hmac<Sha256> {
    let mac = Hmac::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length");
    mac.chain_update(purpose).chain_update(text)
}

impl Run {
    pub fn new(board: &Board, now: Timestamp) -> Self {
        Self { id: new_id(), dealt: now, board: board.name.clone() }
    }

    pub fn token(&self, key: &str) -> String {
        let text = format!("{}.{}.{}", self.id, self.dealt, self.board.replace(':', "-"));
        format!(
            "{text}.{}",
            hex::encode(&sign(key, "run ", &text).finalize().into_bytes()[..SIGNATURE_BYTES])
        )
    }

    pub fn read(token: &str, key: &str) -> Option<Self> {
        let (text, signature) = token.rsplit_once('.')?;
        let signature: [u8; SIGNATURE_BYTES] = hex::decode(signature).ok()?.try_into().ok()?;
        sign(key, "run ", text).verify_truncated_left(&signature).ok()?;
        let [id, dealt, board] = text.split('.').collect::<Vec<_>>()[..] else { return None };
        Some(Self { id: id.into(), dealt: dealt.parse().ok()?, board: board.replace('-', ":") })
    }

    /// Nobody can tell it without the key, so a week's pieces aren't known before that week.
    pub fn seed(&self, board: &Board, key: &str) -> u32 {
        let hash = sign(key, "seed ", if board.has_same_pieces { &self.board } else { &self.id }).finalize();
        hash.into_bytes()[..4].iter().fold(0, |seed, &byte| seed << 8 | u32::from(byte))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_with_any_sign_changed_or_cut_is_no_run() {
        let run = Run { id: new_id(), dealt: 1_800_000_000_000, board: "sprint:40".into() };
        let token = run.token("key");
        assert_eq!(Run::read(&token, "key"), Some(run));
        assert_eq!(Run::read(&token, "another key"), None);
        for at in 0..token.len() {
            let other = if &token[at..=at] == "1" { "2" } else { "1" };
            assert_eq!(Run::read(&format!("{}{other}{}", &token[..at], &token[at + 1..]), "key"), None);
            assert_eq!(Run::read(&token[..at], "key"), None);
        }
    }
}
