//! A game's options, checked.

mod lookup;
mod read;

use super::bag::BagType;
use super::clears::{AttackRules, Levels};
use super::game::SpinRules;
use super::garbage::GarbageRules;
use crate::engine::kicks::Rotation;

pub(super) struct Settings {
    pub(super) version: u8,
    pub(super) seed: u64,
    pub(super) bag: BagType,
    /// The first piece is no S, Z or O.
    pub(super) starts_flat: bool,
    pub(super) previews: u8,
    pub(super) width: u8,
    /// The rows that show, and the hidden ones above them.
    pub(super) height: u8,
    pub(super) buffer: u8,
    pub(super) rotation: Rotation,
    pub(super) spins: SpinRules,
    pub(super) allows_half_turn: bool,
    pub(super) allows_hard_drop: bool,
    pub(super) allows_hold: bool,
    pub(super) allows_undo: bool,
    /// In rows a frame.
    pub(super) gravity: Growing,
    /// Gravity of a well's height a frame acts even between two steps sideways.
    pub(super) gravity_slams: bool,
    pub(super) levels: Option<Levels>,
    pub(super) lock_time: f64,
    /// `u32::MAX / 2` for no limit.
    pub(super) lock_resets: u32,
    /// A piece that locks wholly out of sight ends the game.
    pub(super) locks_out: bool,
    /// A clear saves a player from topping out.
    pub(super) clutches: bool,
    pub(super) handling: Handling,
    pub(super) is_versus: bool,
    pub(super) attack: AttackRules,
    pub(super) garbage: GarbageRules,
    /// A row rises every so many frames, and its hole moves with this chance.
    pub(super) timed_garbage: Option<(u32, f64)>,
    pub(super) objective: Objective,
}

#[derive(Clone, Copy)]
pub(super) enum Objective {
    Lines(u32),
    Millis(u32),
    Other,
}

/// Times are in frames.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    pub(super) das: f64,
    pub(super) arr: f64,
    pub(super) dcd: f64,
    pub(super) soft_drop_factor: f64,
    /// Letting go of one direction starts the other's delay again.
    pub(super) cancels: bool,
    /// A hard drop is ignored just after a piece has locked by itself.
    pub(super) is_safe: bool,
    /// An instant soft drop acts even between two steps sideways.
    pub(super) soft_drop_slams: bool,
    /// Keys that are down act on a piece as it comes in.
    pub(super) turns_early: bool,
    pub(super) holds_early: bool,
}

/// A value that grows once the game has lasted some frames.
#[derive(Clone, Copy)]
pub(super) struct Growing {
    pub(super) value: f64,
    a_second: f64,
    after: f64,
}

impl Growing {
    pub(super) fn reach(&mut self, frame: u32) {
        if f64::from(frame) > self.after {
            self.value += self.a_second / 60.0;
        }
    }
}
