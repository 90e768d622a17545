//! A replay's code. It states its own length and checksum, so whatever lies in or after it can be passed over.

use crate::replay::envelope::{self, HEAD};

/// The envelope's mark, as a code begins.
const MARK: &[u8] = b"NEZBT";
/// A forum shows a link shortened, and then has it whole. Trying every mark would be slow in text full of them.
pub(super) const MAX_TRIES: usize = 8;
/// A wrapped code's lines are longer than this, and few words are.
const LONG_WORD: usize = 16;

/// In either of base64's alphabets.
fn sextet(letter: u8) -> Option<u8> {
    super::sextet(match letter {
        b'-' => b'+',
        b'_' => b'/',
        _ => letter,
    })
}

fn sextets(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().copied().filter_map(sextet)
}

/// At most `length` bytes.
fn decode(text: &[u8], length: usize) -> Vec<u8> {
    let (mut bits, mut count) = (0u16, 0);
    let bytes = sextets(text).filter_map(|value| {
        (bits, count) = (bits << 6 | u16::from(value), count + 6);
        count = u8::checked_sub(count, 8)?;
        Some((bits >> count) as u8)
    });
    bytes.take(length).collect()
}

pub(super) fn read(code: &[u8]) -> Vec<u8> {
    decode(code, envelope::stated_size(&decode(code, HEAD)).unwrap_or(HEAD))
}

/// How far a code seems to go, so that one which is cut short isn't made up from the words after it.
fn apparent(text: &[u8]) -> &[u8] {
    let is_gap = |letter: &u8| sextet(*letter).is_none();
    let mut rest = text;
    for (index, run) in text.chunk_by(|a, b| is_gap(a) == is_gap(b)).enumerate() {
        let is_wrap = run.iter().all(|letter| b" \n>=".contains(letter));
        if index % 2 == 1 && (!is_wrap || run.iter().filter(|&&letter| letter == b'\n').count() > 1) {
            break;
        }
        rest = &rest[run.len()..];
        if index % 2 == 0 && index > 0 && run.len() < LONG_WORD {
            break;
        }
    }
    &text[..text.len() - rest.len()]
}

fn is_marked(code: &&[u8]) -> bool {
    code.first() == MARK.first() && sextets(code).take(MARK.len()).eq(sextets(MARK))
}

/// Where each code begins.
pub(super) fn starts(text: &str) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(|&at| is_marked(&&text.as_bytes()[at..]))
}

/// The first whole replay, or else the most of a damaged one.
pub(super) fn find(text: &str) -> Option<Vec<u8>> {
    let codes: Vec<_> = starts(text).map(|at| &text.as_bytes()[at..]).take(MAX_TRIES).collect();
    let whole = codes.iter().map(|code| read(code)).find(|bytes| envelope::open(bytes).is_ok());
    whole.or_else(|| codes.iter().map(|code| apparent(code)).filter(is_marked).map(read).max_by_key(Vec::len))
}

/// What follows the code that `text` begins with, and that `replay` was read from.
pub(super) fn after<'a>(text: &'a str, replay: &[u8]) -> &'a str {
    // A damaged code has no length to go by, and the next line may be the next speaker's.
    if envelope::open(replay).is_err() {
        return text.trim_start_matches(|letter| u8::try_from(letter).ok().and_then(sextet).is_some());
    }
    let mut letters = text.bytes().enumerate().filter(|&(_, letter)| sextet(letter).is_some());
    letters.nth((replay.len() * 4).div_ceil(3) - 1).map_or("", |(at, _)| &text[at + 1..])
}
