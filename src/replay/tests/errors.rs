//! Each kind of bad replay gets its own error.

use super::*;
use crate::ErrorKind::{self, Altered, CutShort, Newer, NotAReplay, TooLarge};
use crate::replay::envelope::{MAX_BYTES, seal};
use crate::replay::journal::MAX_MILLIS;
use crate::verify;

fn kind(bytes: &[u8]) -> Option<ErrorKind> {
    verify(bytes).err().map(|error| error.kind())
}

/// A new game's journal with `records` after it, under a checksum that passes.
fn sealed(mode: Mode, records: &[u8]) -> Vec<u8> {
    seal(&[&recorder(mode).writer.bytes, records].concat())
}

#[test]
fn every_truncation_is_cut_short() {
    for length in 1..ZEN.len() {
        assert_eq!(kind(&ZEN[..length]), Some(CutShort), "{length} bytes");
    }
}

#[test]
fn every_flipped_bit_is_noticed() {
    for (index, bit) in (0..ZEN.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut bytes = ZEN.to_vec();
        bytes[index] ^= 1 << bit;
        assert_eq!(kind(&bytes), Some(if index < 4 { NotAReplay } else { Altered }), "byte {index}");
    }
    assert_eq!(kind(&[ZEN, b"\n"].concat()), Some(Altered));
}

#[test]
fn foreign_bytes_are_not_a_replay() {
    for bytes in [&b""[..], b"x", b"<!doctype html>", b"\x89PNG\r\n\x1a\n", b"NEZBTA"] {
        assert_eq!(kind(bytes), Some(NotAReplay));
    }
}

#[test]
fn a_later_version_is_newer_whatever_follows_it() {
    for (journal, words) in [
        (&[6, 1, 0xff][..], "format version 6"),
        (&[1, 9, 0xff], "rules version 9"),
        (&[2, 3, 0xff], "rules version 3"),
        (&[2, 2, 1, 40, 0xff], "mode 40"),
        (&[2, 2, 1, 0, 50, 0xff], "option 50"),
        (&[2, 2, 1, 0, 120, 0xff], "option 120"),
        (&[2, 2, 1, 0, 77, 9, 0xff], "dealer 4"),
    ] {
        let error = verify(&seal(journal)).err().unwrap();
        assert_eq!(error.kind(), Newer);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn the_size_limit_is_four_mebibytes() {
    // Zeros are presses and releases of left, and cost nothing to play once the game is over.
    let mut over = recorder(Mode::Sprint);
    play(&mut over, &"!".repeat(30), 0);
    let padded = |size| seal(&[over.writer.bytes.clone(), vec![0; size - over.replay().len()]].concat());
    assert_eq!([MAX_BYTES, MAX_BYTES + 1].map(|size| kind(&padded(size))), [None, Some(TooLarge)]);
    assert_eq!(MAX_BYTES, 4 * 1024 * 1024);
}

#[test]
fn the_time_limit_is_twenty_four_hours() {
    for (time, expected) in [(86_400_000, None), (MAX_MILLIS + 1, Some(TooLarge)), (u32::MAX, Some(TooLarge))]
    {
        let mut recorder = recorder(Mode::Zen);
        recorder.tick(time.into());
        assert_eq!(kind(&recorder.replay()), expected);
    }
    let wraps_round = [[0x8f, 0xff, 0xff, 0xff, 0xff, 0x0f].as_slice(), &[0x8f, 5]].concat();
    assert_eq!(kind(&sealed(Mode::Zen, &wraps_round)), Some(TooLarge));
}

#[test]
fn records_that_no_writer_makes_are_altered() {
    for (records, what) in [
        (&[0xaf][..], "a reserved first byte"),
        (&[0x9f], "a switch of sides with no opponent"),
        (&[0xff, 7], "an unknown tag"),
        (&[0x80], "half a key"),
        (&[0x8f, 0x80], "half a number"),
        (&[0x8f, 0x80, 0x80, 0x80, 0x80, 0x10], "a number past 32 bits"),
        (&[0xff, 4, 41], "too much garbage"),
        (&[0xff, 1, 0, 0, 0, 41, 0], "handling out of range"),
        (&[0xff, 6, 2, 1], "an early press of no direction"),
        (&[0x8f, 100, 0xff, 6, 0, 1], "an early press after the start"),
    ] {
        assert_eq!(kind(&sealed(Mode::Versus, records)), Some(Altered), "{what}");
    }
}

/// Each change of one byte, and each truncation, must be refused.
fn expect_altered(journal: &[u8], changes: &[(usize, u8, &str)]) {
    assert_eq!(kind(&seal(journal)), None);
    for &(index, byte, what) in changes {
        let mut journal = journal.to_vec();
        journal[index] = byte;
        assert_eq!(kind(&seal(&journal)), Some(Altered), "{what}");
    }
    for length in 0..journal.len() {
        assert_eq!(kind(&seal(&journal[..length])), Some(Altered), "{length} bytes");
    }
}

#[test]
fn options_of_format_1_that_no_writer_makes_are_altered() {
    let marathon = [1, 1, 0, 7, 1, 0x98, 1, 0, 0xa7, 1, 0x21, 0, 0x14, 0x64, 0, 0, 0, 0, 0];
    let changes = [
        (0, 0, "format"),
        (1, 0, "rules"),
        (1, 2, "later rules"),
        (2, 9, "mode"),
        (4, 16, "level"),
        (5, 3, "lines"),
    ];
    expect_altered(&marathon, &changes);
}

#[test]
fn options_of_format_2_that_no_writer_makes_are_altered() {
    let zen = [2, 2, 1, 5, 2, 7, 6, 0x64, 0x21, 0, 0x14, 0x64, 65, 8, 74, 0, 0];
    let changes = [
        (4, 3, "no seed"),
        (12, 64, "a second version"),
        (13, 6, "a width of 3"),
        (14, 65, "a rule twice"),
        (15, 2, "a flag that is neither"),
    ];
    expect_altered(&zen, &changes);
}
