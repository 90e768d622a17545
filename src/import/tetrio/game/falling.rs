//! The piece in play: how it comes in, steps and falls.

use super::Game;
use crate::engine::piece::{Facing, Piece, Pose, Turn};
use crate::engine::scoring::Spin;
use crate::import::tetrio::event::Key;
use crate::import::tetrio::settings::Settings;

/// The soft drop factor that means no delay at all.
const INSTANT: f64 = 41.0;
const SAFE_FALLS: u8 = 7;
/// After this many turns more than it has resets, a piece is pressed down.
pub(super) const SPARE_TURNS: u32 = 15;

#[derive(Clone, Copy)]
pub(super) struct Falling {
    pub(super) kind: Piece,
    pub(super) facing: Facing,
    pub(super) x: i8,
    /// In rows from the well's very top, as TETR.IO counts, so that it is rounded alike. The piece is in the row that
    /// this rounds up to.
    pub(super) depth: f64,
    /// The lowest row that it has reached. Going lower gives its resets back.
    pub(super) deepest: f64,
    pub(super) spin: Spin,
    /// Frames at rest.
    pub(super) resting: f64,
    pub(super) resets: u32,
    pub(super) turns_in_row: u32,
    pub(super) turns: u32,
    /// Its last step sideways was blocked.
    pub(super) is_pushing: bool,
}

impl Falling {
    pub(super) fn new(kind: Piece, settings: &Settings) -> Self {
        let buffer = f64::from(settings.buffer);
        Self {
            kind,
            facing: Facing::North,
            x: settings.width.div_ceil(2) as i8 - 1,
            depth: buffer - 2.04,
            deepest: buffer - 2.0,
            spin: Spin::None,
            resting: 0.0,
            resets: 0,
            turns_in_row: 0,
            turns: 0,
            is_pushing: false,
        }
    }
}

impl Game<'_> {
    pub(super) fn pose(&self) -> Pose {
        self.pose_at(self.piece.depth)
    }

    pub(super) fn pose_at(&self, depth: f64) -> Pose {
        let top = (self.settings.height + self.settings.buffer - 1) as i8;
        let Falling { kind: piece, facing, x, .. } = self.piece;
        Pose { piece, facing, x, y: top - depth.ceil() as i8 }
    }

    pub(super) fn is_resting(&self) -> bool {
        !self.well.fits(self.pose().moved(0, -1))
    }

    pub(super) fn spawn(&mut self, kind: Piece) {
        let handling = self.settings.handling;
        if self.piece.is_pushing {
            self.shift.cut();
        }
        self.piece = Falling::new(kind, self.settings);
        self.raise_timed_garbage();
        self.is_over |= !self.make_room();
        if self.is_over || handling.holds_early && self.is_down(Key::Hold) && self.swap_hold() {
            return;
        }
        let keys = [(Key::Clockwise, 1), (Key::Half, 2), (Key::Counter, 3)];
        let quarters: u8 =
            keys.iter().filter(|(key, _)| self.is_down(*key)).map(|(_, quarters)| quarters).sum();
        let turns = [Turn::Clockwise, Turn::Half, Turn::Counter];
        if let Some(turn) = turns.into_iter().find(|&turn| handling.turns_early && turn as u8 == quarters % 4)
        {
            self.turn(turn);
        }
        self.slam();
    }

    /// Whether a new piece fits. From version 19 it may come in higher just after a clear.
    fn make_room(&mut self) -> bool {
        let may_rise = self.settings.version >= 19 && self.settings.clutches && self.tally.combo > 0;
        let mut lifts = (0..if may_rise { self.settings.buffer } else { 1 }).map(f64::from);
        let Some(lift) = lifts.find(|lift| self.well.fits(self.pose_at(self.piece.depth - lift))) else {
            return false;
        };
        self.piece.depth -= lift;
        self.piece.deepest -= lift;
        true
    }

    /// Returns whether it was allowed.
    pub(super) fn swap_hold(&mut self) -> bool {
        if self.has_held || !self.settings.allows_hold {
            return false;
        }
        self.has_held = true;
        self.tally.holds += 1;
        let next = self.hold.replace(self.piece.kind).unwrap_or_else(|| self.bag.deal());
        self.spawn(next);
        true
    }

    /// Returns whether it moved.
    pub(super) fn step_sideways(&mut self) -> bool {
        let step = self.shift.direction();
        self.piece.is_pushing = !self.well.fits(self.pose().moved(step, 0));
        if !self.piece.is_pushing {
            self.piece.x += step;
            self.piece.spin = Spin::None;
            self.use_reset();
            self.slam();
        }
        !self.piece.is_pushing
    }

    pub(super) fn use_reset(&mut self) {
        self.piece.resets += 1;
        if self.piece.resets < self.settings.lock_resets {
            self.piece.resting = 0.0;
        }
    }

    /// From version 17, a piece that falls fast enough lands before it can step again.
    pub(super) fn slam(&mut self) {
        let Settings { version, handling, height, gravity_slams, .. } = *self.settings;
        let is_instant = |factor: f64| self.gravity.value * factor >= height.into();
        let is_dropping = self.is_down(Key::SoftDrop) && handling.soft_drop_slams;
        let factor = handling.soft_drop_factor;
        if version >= 17
            && (gravity_slams && is_instant(1.0) || is_dropping && (factor == INSTANT || is_instant(factor)))
        {
            self.descend(f64::INFINITY);
        }
    }

    pub(super) fn fall(&mut self, time: f64) {
        self.safety = self.safety.saturating_sub(1);
        let Settings { handling, lock_resets, lock_time, .. } = *self.settings;
        let rows = match (self.is_down(Key::SoftDrop), handling.soft_drop_factor) {
            (false, _) => self.gravity.value * time,
            (true, INSTANT) => 400.0 * time,
            (true, factor) => (self.gravity.value * time * factor).max(0.05 * factor),
        };
        let pressure =
            0.5 * time * f64::from(self.piece.turns_in_row.saturating_sub(lock_resets + SPARE_TURNS));
        let is_spent = |game: &Self| game.piece.resets >= lock_resets;
        if !(is_spent(self) && self.is_resting()) && self.descend(rows + pressure) {
            return;
        }
        self.piece.resting += time;
        if self.piece.resting > lock_time || is_spent(self) {
            self.safety = if handling.is_safe { SAFE_FALLS } else { 0 };
            self.lock();
        }
    }

    pub(super) fn hard_drop(&mut self) {
        while self.sink(1.0) {
            self.tally.score += 2 + u64::from(self.settings.version < 17 && self.is_down(Key::SoftDrop));
        }
        self.lock();
    }

    /// Returns whether it fell the whole way.
    fn descend(&mut self, mut rows: f64) -> bool {
        while rows > 0.0 {
            let row = self.piece.depth.ceil();
            if !self.sink(rows.min(1.0)) {
                return false;
            }
            self.tally.score += u64::from(self.is_down(Key::SoftDrop) && self.piece.depth.ceil() != row);
            rows -= rows.min(1.0);
        }
        true
    }

    /// Falls by up to a row, unless it is at rest. It never stops exactly between two rows.
    fn sink(&mut self, rows: f64) -> bool {
        let from = self.piece.depth;
        let (depth, nudge) = match self.settings.version {
            19.. => (((from + rows) * 1e6).round() / 1e6, 1e-6),
            _ => ((from * 1e13).floor() / 1e13 + rows, 1e-5),
        };
        let depth = if depth.fract() == 0.0 { depth + nudge } else { depth };
        if self.is_resting() || !self.well.fits(self.pose_at(depth)) {
            return false;
        }
        let piece = &mut self.piece;
        if depth > piece.deepest {
            (piece.deepest, piece.resets, piece.turns_in_row) = (depth.ceil(), 0, 0);
        }
        (piece.depth, piece.spin) = (depth, Spin::None);
        true
    }
}
