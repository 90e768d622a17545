//! Queues, and patterns that stand for many of them.

use std::iter::Peekable;

use crate::bot::{Move, Situation};
use crate::engine::error::Error;
use crate::engine::piece::Piece;
use crate::paste::wrapping::plain;

const MAX_QUEUES: usize = 1_000_000;
const ALL_PIECES: u8 = 0x7f;

/// Up to sixteen pieces, four bits each, with the first lowest. A piece counts from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Queue(u64);

impl Queue {
    pub(super) fn of(pieces: impl Iterator<Item = Piece>) -> Self {
        pieces.take(16).fold(Self(0), Self::then)
    }

    /// The hold and the pieces in sight that a move leaves.
    pub(super) fn after(situation: &Situation, first: Move) -> Self {
        let mut next = situation.clone();
        next.play(first);
        Self::of(next.hold.into_iter().chain(next.queue))
    }

    pub(super) fn len(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(4)
    }

    fn then(self, piece: Piece) -> Self {
        Self(self.0 | (piece as u64 + 1) << (4 * self.len()))
    }

    pub(super) fn pieces(self) -> impl Iterator<Item = Piece> {
        (0..self.len()).map(move |at| Piece::ALL[(self.0 >> (4 * at) & 15) as usize - 1])
    }

    /// With its first two changed round, as a hold changes them.
    pub(super) fn swapped(self) -> Self {
        if self.0 < 16 { self } else { Self(self.0 & !255 | u64::from((self.0 as u8).rotate_left(4))) }
    }

    pub(super) fn split_first(self) -> Option<(Piece, Self)> {
        Some((self.pieces().next()?, Self(self.0 >> 4)))
    }
}

/// Every order of `count` different pieces from `from`, which has a bit for each.
struct Draw {
    from: u8,
    count: u32,
}

/// The distinct queues of a pattern, each cut to `length` pieces.
pub(super) fn queues(pattern: &str, length: u32) -> Result<Vec<Queue>, Error> {
    let (pattern, mut all) = (plain(pattern), Vec::new());
    let parts = pattern.lines().flat_map(patterns_in);
    for part in parts.map(|part| read(&part)).filter(|draws| !matches!(draws.as_deref(), Ok([]))) {
        // Each queue so far, with the pieces that its last draw has taken.
        let mut queues = vec![(Queue::default(), 0)];
        let draws = part?;
        let picks = draws.iter().flat_map(|draw| (0..draw.count).map(|nth| (draw.from, nth)));
        for (from, nth) in picks.take(length as usize) {
            if all.len() + queues.len() * (from.count_ones() - nth) as usize > MAX_QUEUES {
                return Err(super::too_large(&format!("it has more than {MAX_QUEUES} queues")));
            }
            let longer = |(queue, taken): (Queue, u8)| {
                let taken = if nth == 0 { 0 } else { taken };
                let free = Piece::ALL.iter().filter(move |&&piece| from & !taken & bit(piece) != 0);
                free.map(move |&piece| (queue.then(piece), taken | bit(piece)))
            };
            queues = queues.into_iter().flat_map(longer).collect();
        }
        all.extend(queues.into_iter().map(|(queue, _)| queue));
    }
    all.sort_unstable();
    all.dedup();
    if all.is_empty() {
        Err(Error::invalid("queues has no pieces; write it as TIO or I,*p4"))
    } else {
        Ok(all)
    }
}

/// The patterns on a line, less its comment. A fumen's quiz, as `#Q=[T](Z)ILJ`, is the hold and then the queue.
fn patterns_in(line: &str) -> Vec<String> {
    let line = line.replace(['"', '\'', '`', '“', '”', '‘', '’'], "");
    match line.trim_start().strip_prefix("#Q=") {
        Some(quiz) => {
            quiz.split([';', '#']).take(1).map(|quiz| quiz.replace(['[', ']', '(', ')'], "")).collect()
        }
        None => line.split('#').take(1).flat_map(|patterns| patterns.split(';')).map(String::from).collect(),
    }
}

fn bit(piece: Piece) -> u8 {
    1 << piece as u8
}

fn piece(letter: char) -> Result<u8, Error> {
    Piece::from_letter(letter).map(bit).ok_or_else(|| {
        Error::invalid(format!("queues has \"{letter}\"; use pieces' letters, *, *p4, [OSZ]p2 or [^T]!"))
    })
}

fn read(pattern: &str) -> Result<Vec<Draw>, Error> {
    let is_noise = |letter: char| letter.is_whitespace() || letter == ',';
    let mut letters = pattern.chars().filter(|&letter| !is_noise(letter)).peekable();
    let mut draws = Vec::new();
    while let Some(letter) = letters.next() {
        let from = match letter {
            '*' => ALL_PIECES,
            '[' => read_set(&mut letters)?,
            _ => piece(letter)?,
        };
        let size = from.count_ones();
        let count = match letters.next_if(|letter| matches!(letter, 'p' | 'P' | '!')) {
            Some('!') => size,
            Some(_) => letters.next().and_then(|digit| digit.to_digit(10)).unwrap_or(0),
            None => 1,
        };
        if !(1..=size).contains(&count) {
            return Err(Error::invalid(format!("queues draws from {size} pieces, so p needs 1 to {size}")));
        }
        draws.push(Draw { from, count });
    }
    Ok(draws)
}

/// From after the opening bracket.
fn read_set(letters: &mut Peekable<impl Iterator<Item = char>>) -> Result<u8, Error> {
    let flipped = letters.next_if_eq(&'^').map_or(0, |_| ALL_PIECES);
    let mut set = 0;
    loop {
        match letters.next() {
            None => return Err(Error::invalid("queues has a [ with no ]")),
            Some(']') if set == flipped => return Err(Error::invalid("queues has a set with no pieces")),
            Some(']') => return Ok(set ^ flipped),
            Some(letter) if set & piece(letter)? != 0 => {
                return Err(Error::invalid(format!("queues has {letter} twice in one set")));
            }
            Some(letter) => set |= piece(letter)?,
        }
    }
}

/// For the fuzzer and the tests: a pattern is refused by name, or stands for the queues that it lists, and a
/// shorter cut of it gives their beginnings.
#[cfg(any(fuzzing, all(test, not(target_arch = "wasm32"))))]
pub fn check_pattern(bytes: &[u8]) {
    let pattern = String::from_utf8_lossy(bytes);
    let found = match queues(&pattern, 4) {
        Ok(found) => found,
        Err(error) => return assert!(error.to_string().contains("queues"), "{error}"),
    };
    let listed: Vec<String> = found.iter().map(|queue| queue.pieces().map(Piece::name).collect()).collect();
    assert_eq!(queues(&listed.join(";"), 4).unwrap(), found);
    let mut beginnings: Vec<_> = found.iter().map(|queue| Queue::of(queue.pieces().take(2))).collect();
    beginnings.sort_unstable();
    beginnings.dedup();
    assert_eq!(queues(&pattern, 2).unwrap(), beginnings);
}
