//! LZ-string's decompression, with a limit.
//!
//! What a code expands to can grow with the square of its length. The `lz-str` crate can't be stopped part way, and
//! keeps a copy of every phrase, so 100 kB of code could take gigabytes. Here a phrase is only a range of the output.

use std::ops::Range;

/// Why decompression stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// The code has an end mark there.
    Finished,
    OutOfInput,
    UnknownPhrase,
    OverLimit,
}

/// The first three tokens are no phrases. The first two are followed by a new letter.
const BYTE: usize = 0;
const WIDE_LETTER: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

/// A letter of the alphabet that LZ-string uses for web addresses.
pub(super) fn sextet(letter: u8) -> Option<u8> {
    match letter {
        b'A'..=b'Z' => Some(letter - b'A'),
        b'a'..=b'z' => Some(letter - b'a' + 26),
        b'0'..=b'9' => Some(letter - b'0' + 52),
        b'+' => Some(62),
        b'-' => Some(63),
        _ => None,
    }
}

/// The text as far as it could be read, which is at most `limit` letters.
pub(super) fn decompress(sextets: impl Iterator<Item = u8>, limit: usize) -> (String, Stop) {
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |at| usize::from(sextet >> at & 1)));
    let mut take = |count: u32| (0..count).try_fold(0, |value, at| Some(value | bits.next()? << at));
    let (mut text, mut phrases) = (Vec::<u16>::new(), Vec::<Range<usize>>::new());
    let stop = loop {
        let Some(token) = take((FIRST_PHRASE + phrases.len() - 1).ilog2() + 1) else {
            break Stop::OutOfInput;
        };
        let start = text.len();
        match token {
            END => break Stop::Finished,
            _ if start >= limit => break Stop::OverLimit,
            BYTE | WIDE_LETTER => {
                let Some(letter) = take(if token == BYTE { 8 } else { 16 }) else { break Stop::OutOfInput };
                text.push(letter as u16);
                // A new letter is numbered before the phrase that it completes.
                phrases.insert(phrases.len().saturating_sub(1), start..start + 1);
            }
            _ => match phrases.get(token - FIRST_PHRASE) {
                None => break Stop::UnknownPhrase,
                Some(phrase) if start + phrase.len() > limit => break Stop::OverLimit,
                // The newest phrase ends with the first letter of its own copy, so letters are copied one by one.
                Some(phrase) => phrase.clone().for_each(|at| text.push(text[at])),
            },
        }
        // What was just written, and the letter that will follow it, make the next phrase.
        phrases.push(start..text.len() + 1);
    };
    (String::from_utf16_lossy(&text), stop)
}
