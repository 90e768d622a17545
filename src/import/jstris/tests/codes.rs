//! Finding a replay in text, and refusing what we can't follow.

use proptest::prelude::*;
use serde_json::json;

use super::super::file::Race;
use super::super::lz::{Stop, decompress, sextet};
use super::writer::{DROP, START, Stream, compress, play};
use super::*;

fn sprint() -> String {
    play("codes", Race::Sprint(20)).stream.json("codes", SPRINT_20, Value::Null)
}

fn wrapped(code: &str, joint: &str) -> String {
    code.as_bytes().chunks(37).map(|line| str::from_utf8(line).unwrap()).collect::<Vec<_>>().join(joint)
}

#[test]
fn a_code_is_read_however_it_was_pasted() {
    let json = sprint();
    let code = compress(&json);
    assert!(code.contains('+') && code.contains('-'));
    let spaced = code.replace('+', " ");
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&json).unwrap()).unwrap();
    let expected = imported(&json).unwrap().replay;
    for text in [
        format!("\u{feff} {code}\r\n"),
        format!("“{code}”"),
        format!("my best so far: `{code}` what do you think?"),
        format!("{}… sorry, all of it: {code}", &code[..90]),
        format!("https://jstris.jezevec10.com/replay/1 {code}"),
        wrapped(&code, "\r\n"),
        wrapped(&code, " "),
        wrapped(&code, " \n> "),
        wrapped(&spaced, "\n"),
        format!("{spaced} and some words"),
        code.replace('+', "%2B"),
        code.replace('+', "%252b"),
        code.replace('+', "%20"),
        code.replace('-', "\\-"),
        format!("```json\n{pretty}\n```"),
        json.replace('/', "\\/"),
    ] {
        assert_eq!(imported(&text).map(|game| game.replay).as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!(import(code.as_bytes()).unwrap().date, Some(START));
}

#[test]
fn a_cut_or_altered_code_says_so() {
    let json = sprint();
    let code = compress(&json);
    for length in (20..code.len() - 3).step_by(7) {
        assert_eq!(refusal(&code[..length]), Refusal::CutShort, "{length}");
    }
    assert_eq!(refusal(&json[..json.len() - 9]), Refusal::CutShort);
    let without_a_part = [&code[..300], &code[341..]].concat();
    assert!(matches!(refusal(&without_a_part), Refusal::Damaged(_) | Refusal::CutShort));
    for damaged in [json.replace(r#""d":""#, r#""d":"!"#), one_piece(json!({ "softDropId": 5 }))] {
        assert!(matches!(refusal(&damaged), Refusal::Damaged(_)), "{damaged}");
    }
}

#[test]
fn other_text_is_a_link_or_unknown() {
    assert_eq!(refusal("look: https://jstris.jezevec10.com/replay/123456"), Refusal::Link("Jstris"));
    assert_eq!(refusal(""), Refusal::Empty);
    for text in ["N4Ig", "N4Ig is no code", r#"{"c":1}"#, &compress(r#"{"some":"other site's"}"#)] {
        assert_eq!(refusal(text), Refusal::Unknown, "{text}");
    }
}

#[test]
fn other_modes_rules_and_versions_are_named() {
    let unsupported = |what: &str| Refusal::Unsupported(what.into());
    for (changes, expected) in [
        (json!({ "m": 5 << 16 | 1 }), unsupported("mode: Ultra")),
        (json!({ "m": 100 << 16 }), unsupported("mode: Live")),
        (json!({ "m": 77 }), unsupported("mode: 77")),
        (json!({ "r": 1, "bbs": 1 }), unsupported("rule set: Big mode")),
        (json!({ "r": 3 }), unsupported("rule set: MPH")),
        (json!({ "rnd": 2 }), unsupported("randomizer: 2")),
        (json!({ "v": 3.4, "seed": [] }), Refusal::Newer("3.4".into())),
        (json!({ "v": 2 }), Refusal::Older("2".into())),
    ] {
        assert_eq!(refusal(&compress(&one_piece(changes))), expected);
    }
    let solid = Stream::default().write(12, &[]).press(&[DROP]).json("abc", SPRINT_40, Value::Null);
    assert_eq!(refusal(&solid), unsupported("solid garbage"));
}

#[test]
fn a_small_code_that_expands_without_end_is_stopped() {
    // After the JSON's start, each token names the phrase that the one before it made, and so is a letter longer.
    let start = r#"{"c":{"v":"#;
    let mut tokens = Vec::new();
    let mut newest = 2_u32;
    for letter in start.bytes() {
        tokens.extend([(0, newest.ilog2() + 1), (letter.into(), 8)]);
        newest += 2;
    }
    tokens.extend((newest..100_000).map(|phrase| (phrase, phrase.ilog2() + 1)));
    let bits: Vec<_> =
        tokens.into_iter().flat_map(|(value, count)| (0..count).map(move |at| value >> at & 1)).collect();
    let letter = |bits: &[u32]| {
        let value = bits.iter().fold(0, |value, bit| value << 1 | bit) as u8;
        (0..=127).find(|&letter| sextet(letter) == Some(value)).map(char::from).unwrap()
    };
    assert_eq!(refusal(&bits.chunks(6).map(letter).collect::<String>()), Refusal::TooLong);
}

#[test]
fn a_game_of_too_many_pieces_or_hours_is_refused() {
    let many = Stream::default().press(&[DROP; 10_000]).json("abc", ENDLESS_CHEESE, Value::Null);
    assert_eq!(refusal(&many), Refusal::TooLong);
    let mut long = Stream::default();
    while long.time <= crate::replay::journal::MAX_MILLIS {
        long.pause(65_535);
    }
    assert_eq!(refusal(&long.press(&[DROP]).json("abc", SPRINT_40, Value::Null)), Refusal::TooLong);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn decompression_undoes_the_library(text in "[ab]{0,300}|[a-zé盤🙂]{0,200}") {
        let code = compress(&text);
        prop_assert_eq!(decompress(code.bytes().filter_map(sextet), 1000), (text, Stop::Finished));
    }
}
