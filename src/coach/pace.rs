//! Where a game's time went: long thinks, and keys that weren't needed.

use std::cmp::Reverse;

use super::history::{History, Turn};
use crate::engine::moves::{Arrival, Space};
use crate::engine::piece::{Facing, Footprint, Pose};
use crate::engine::route::{LEVEL_STEPS, Step, shortest};
use crate::engine::rules::Rules;

const SHOWN: usize = 3;
/// A piece is a hesitation at twice the usual time, and at least this much more.
const NOTICEABLE: u32 = 500;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Hesitation {
    pub(super) index: usize,
    /// Beyond the usual time.
    pub(super) lost: u32,
}

/// One piece, in one facing and column.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shape {
    /// The first turn that fumbled it, and how many did.
    pub(super) index: usize,
    pub(super) times: u32,
    pub(super) faults: u32,
    pub(super) keys: Vec<Step>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Pace {
    /// The median time for a piece, and from one key to the next.
    pub(super) piece_millis: u32,
    pub(super) key_millis: u32,
    /// The longest few, and the time lost to all of them.
    pub(super) hesitations: Vec<Hesitation>,
    pub(super) hesitated: u32,
    /// The costliest few, and the faults of every piece.
    pub(super) shapes: Vec<Shape>,
    pub(super) faults: u32,
}

fn median(mut times: Vec<u32>) -> u32 {
    times.sort_unstable();
    times.get(times.len() / 2).copied().unwrap_or(0)
}

impl Pace {
    pub(super) fn of(History { turns, game, key_gaps, .. }: &History) -> Self {
        let usual = median(turns.iter().map(|turn| turn.millis).collect());
        let long = turns.iter().enumerate().filter(|(_, turn)| turn.millis >= usual + usual.max(NOTICEABLE));
        let mut hesitations: Vec<_> =
            long.map(|(index, turn)| Hesitation { index, lost: turn.millis - usual }).collect();
        let hesitated = hesitations.iter().map(|hesitation| hesitation.lost).sum();
        hesitations.sort_by_key(|hesitation| Reverse(hesitation.lost));
        hesitations.truncate(SHOWN);
        Self {
            piece_millis: usual,
            key_millis: median(key_gaps.clone()),
            hesitations,
            hesitated,
            shapes: shapes(turns, &game.rules),
            faults: turns.iter().map(|turn| turn.faults).sum(),
        }
    }

    /// The time that so many keys take this player.
    pub(super) fn millis_for(&self, faults: u32) -> u32 {
        faults.saturating_mul(self.key_millis)
    }
}

fn shapes(turns: &[Turn], rules: &Rules) -> Vec<Shape> {
    let kind = |turn: &Turn| {
        let Footprint { corner, mask } = turn.played.target().footprint;
        (mask, corner.0)
    };
    let mut shapes = Vec::<Shape>::new();
    for (index, turn) in turns.iter().enumerate().filter(|(_, turn)| turn.faults > 0) {
        match shapes.iter_mut().find(|shape| kind(&turns[shape.index]) == kind(turn)) {
            Some(shape) => (shape.times, shape.faults) = (shape.times + 1, shape.faults + turn.faults),
            None => {
                shapes.push(Shape { index, times: 1, faults: turn.faults, keys: fewest_keys(turn, rules) })
            }
        }
    }
    shapes.sort_by_key(|shape| Reverse(shape.faults));
    shapes.truncate(SHOWN);
    shapes
}

fn fewest_keys(Turn { before, played, .. }: &Turn, rules: &Rules) -> Vec<Step> {
    let (space, (x, y)) = (Space { field: &before.field, rules }, rules.spawn);
    let spawn = Pose { piece: played.piece, facing: Facing::North, x, y };
    let from = (space.step(spawn, 0, -1).unwrap_or(spawn), Arrival::Moved);
    let mut keys = Vec::new();
    shortest(space, from, played.target(), (LEVEL_STEPS, u8::MAX), |step| keys.insert(0, step));
    keys
}
