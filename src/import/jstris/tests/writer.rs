//! Writes Jstris replays for the tests: a plain player, whose pieces move by our own engine's rules.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::super::actions::LAP;
use super::super::dealer::deal;
use super::super::file::Race;
use crate::engine::field::Field;
use crate::engine::moves::Space;
use crate::engine::piece::{Cells, Facing, Piece, Pose, Turn};
use crate::engine::rules::{MODERN_SHAPES, Rules};

pub(super) const LEFT: u32 = 0;
pub(super) const RIGHT: u32 = 1;
pub(super) const LEFT_WALL: u32 = 2;
pub(super) const RIGHT_WALL: u32 = 3;
pub(super) const COUNTER: u32 = 4;
pub(super) const CLOCKWISE: u32 = 5;
pub(super) const HALF: u32 = 6;
pub(super) const DROP: u32 = 7;
pub(super) const SOFT: u32 = 8;
pub(super) const FALL: u32 = 9;
pub(super) const HOLD: u32 = 10;

pub(super) const START: i64 = 1_750_000_000_000;
const MILLIS_A_KEY: u32 = 110;
const CHEESE_ROWS_SHOWN: u32 = 9;

/// A stream of actions.
#[derive(Default)]
pub(super) struct Stream {
    bits: Vec<bool>,
    pub(super) time: u32,
}

impl Stream {
    /// An action at the present time. Each of its fields is a value and a count of bits.
    pub(super) fn write(&mut self, kind: u32, fields: &[(u32, u32)]) -> &mut Self {
        for &(value, count) in [(self.time % LAP, 12), (kind, 4)].iter().chain(fields) {
            self.bits.extend((0..count).rev().map(|at| value >> at & 1 == 1));
        }
        self
    }

    pub(super) fn press(&mut self, kinds: &[u32]) -> &mut Self {
        for &kind in kinds {
            self.time += MILLIS_A_KEY;
            self.write(kind, &[]);
        }
        self
    }

    pub(super) fn garbage(&mut self, hole: u8) -> &mut Self {
        self.write(11, &[(1, 5), (hole.into(), 4)])
    }

    pub(super) fn pause(&mut self, millis: u32) -> &mut Self {
        self.write(15, &[(0, 4), (millis, 16)]);
        self.time += millis;
        self
    }

    /// The JSON, with `changes` made to its settings.
    pub(super) fn json(&self, seed: &str, mode: u32, changes: Value) -> String {
        let mut bits = self.bits.clone();
        bits.resize(bits.len().next_multiple_of(32), true);
        let byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        let actions = BASE64_STANDARD.encode(bits.chunks(8).map(byte).collect::<Vec<_>>());
        let end = START + i64::from(self.time) + 4;
        let mut config =
            json!({ "softDropId": 4, "gameStart": START, "gameEnd": end, "seed": seed, "m": mode });
        let settings = config.as_object_mut().unwrap();
        settings.extend(changes.as_object().cloned().unwrap_or_default());
        // The site writes the version first.
        let version = settings.remove("v").unwrap_or(json!(3.3));
        format!(r#"{{"c":{{"v":{version},{},"d":"{actions}"}}"#, &config.to_string()[1..])
    }
}

pub(super) fn compress(json: &str) -> String {
    lz_str::compress_to_encoded_uri_component(json)
}

/// A finished game.
pub(super) struct Written {
    pub(super) stream: Stream,
    pub(super) placed: Vec<(Piece, Cells)>,
    pub(super) field: Field,
}

/// Plays to the goal, with the piece in play or with the held one.
pub(super) fn play(seed: &str, race: Race) -> Written {
    let (Race::Sprint(goal) | Race::Cheese(Some(goal))) = race else { panic!("the race must have an end") };
    let is_cheese = matches!(race, Race::Cheese(_));
    let mut game = Written { stream: Stream::default(), placed: Vec::new(), field: Field::new(10) };
    let mut pieces = deal(seed, race, 3.3, 5000).into_iter();
    let (mut holes, mut hole) = (oorandom::Rand32::new(goal.into()), 0);
    let (mut left, mut held) = (goal, None);
    while left > 0 {
        while is_cheese && game.field.garbage_rows().count_ones() < left.min(CHEESE_ROWS_SHOWN) {
            hole = (hole + holes.rand_range(1..10) as u8) % 10;
            game.field.raise(hole, 1);
            game.stream.garbage(hole);
        }
        let piece = pieces.next().unwrap();
        let other = held.or_else(|| pieces.as_slice().first().copied()).unwrap();
        let choices = [(piece, vec![]), (other, vec![HOLD])].into_iter();
        let choices = choices.flat_map(|(piece, keys)| drops(&game.field, piece, keys));
        let (at, keys) = choices.min_by_key(|&(at, _)| cost(game.field, at)).unwrap();
        if keys[0] == HOLD && held.replace(piece).is_none() {
            pieces.next();
        }
        game.stream.press(&keys);
        let (garbage, cells) = (game.field.garbage_rows(), MODERN_SHAPES.cells(at));
        game.placed.push((at.piece, cells));
        game.field.place(cells, at.piece);
        let cleared = game.field.clear_full_rows() & if is_cheese { garbage } else { u64::MAX };
        left = left.saturating_sub(cleared.count_ones());
        assert!(game.field.height() < 18, "the test's player has topped out");
    }
    game
}

/// Each place that a turn, some taps and a drop reach, with those keys after `first`.
fn drops(field: &Field, piece: Piece, first: Vec<u32>) -> Vec<(Pose, Vec<u32>)> {
    let space = Space { field, rules: &Rules::MODERN };
    let spawn = Pose { piece, facing: Facing::North, x: 4, y: 19 };
    let turns = [(Turn::Clockwise, CLOCKWISE), (Turn::Counter, COUNTER), (Turn::Half, HALF)];
    let turned = turns.into_iter().filter_map(|(turn, key)| Some((space.turn(spawn, turn)?.0, vec![key])));
    let mut drops = Vec::new();
    for (at, turn) in std::iter::once((spawn, vec![])).chain(turned) {
        for dx in -5..=5_i8 {
            let Some(to) = space.step(at, dx, 0) else { continue };
            let (tap, wall) = if dx < 0 { (LEFT, LEFT_WALL) } else { (RIGHT, RIGHT_WALL) };
            let is_at_wall = dx != 0 && space.step(to, dx.signum(), 0).is_none();
            let shifts = if is_at_wall { vec![wall] } else { vec![tap; dx.unsigned_abs().into()] };
            drops.push((space.landing(to), [&first[..], &turn, &shifts, &[DROP]].concat()));
        }
    }
    drops
}

/// The piece's height, and the edges between filled and empty cells that it leaves.
fn cost(mut field: Field, at: Pose) -> i32 {
    let cells = MODERN_SHAPES.cells(at);
    field.place(cells, at.piece);
    field.clear_full_rows();
    let edges = |dx: i8, dy: i8| {
        let points = (-dx..10).flat_map(|x| (-dy..20).map(move |y| (x, y)));
        points.filter(|&(x, y)| field.filled(x, y) != field.filled(x + dx, y + dy)).count() as i32
    };
    cells.iter().map(|&(_, y)| i32::from(y)).sum::<i32>() + 3 * edges(1, 0) + 10 * edges(0, 1)
}
