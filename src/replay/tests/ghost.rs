//! Ghosts, and names.

use oorandom::Rand32;

use super::*;
use crate::replay::envelope::seal;
use crate::replay::ghost::Ghost;
use crate::replay::invariants;
use crate::replay::journal::Journal;
use crate::replay::name::clean_name;
use crate::{ErrorKind, verify};

fn pack(replay: &[u8], name: &str) -> Vec<u8> {
    Ghost::pack(&Journal::open(replay).unwrap(), name).unwrap()
}

#[test]
fn a_ghost_is_the_same_game_under_any_calls() {
    let mut dice = Rand32::new(1);
    let mut count = 0;
    for _ in 0..300 {
        let bytes: Vec<_> = (0..600).map(|_| dice.rand_u32() as u8).collect();
        let recorder = invariants::calls(&bytes);
        let Ok(game) = verify(&recorder.replay()) else { continue };
        if recorder.opponent().is_none() {
            let ghost = seal(&pack(&recorder.replay(), "安娜"));
            assert_eq!(verify(&ghost).unwrap().result_json(), game.result_json());
            invariants::replay(&ghost);
            count += 1;
        }
    }
    assert!(count > 150);
}

#[test]
fn a_ghost_keeps_its_name_and_is_the_smaller() {
    let ghost = pack(SPRINT, " Zoë\n<b> ");
    assert_eq!(Ghost::read(&ghost).unwrap().name, "Zoë <b>");
    assert!(ghost.len() * 4 < SPRINT.len() * 3, "{} of {}", ghost.len(), SPRINT.len());
}

#[test]
fn a_ghost_with_bytes_missing_or_added_is_altered() {
    let ghost = pack(SPRINT, "Ann");
    for bytes in [&ghost[..ghost.len() - 1], &ghost[..3], &[&ghost[..], &[0]].concat()] {
        assert_eq!(verify(&seal(bytes)).err().map(|error| error.kind()), Some(ErrorKind::Altered));
    }
}

#[test]
fn a_match_against_the_bot_is_no_ghost() {
    let error = Ghost::pack(&Journal::open(MATCH).unwrap(), "").unwrap_err();
    assert!(error.to_string().starts_with("opponent"));
}

#[test]
fn a_name_is_one_short_line_of_what_can_be_seen() {
    for (typed, name) in [
        ("  Ann \t\r\n Lee ", "Ann Lee"),
        ("\u{202e}nnA\u{0}\u{200b}", "nnA"),
        ("\u{3164}\u{3000}", ""),
        ("一二三四五六七八九十一二三四五六七八九 十", "一二三四五六七八九十一二三四五六七八九"),
        ("👩\u{200d}🚀", "👩\u{200d}🚀"),
    ] {
        assert_eq!((clean_name(typed), clean_name(name)), (name.into(), name.into()));
    }
}
