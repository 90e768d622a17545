//! What one room allows. `docs/capacity.md` says what happens at each limit.

use super::Millis;
use crate::replay::referee::MAX_SEATS;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub seats: u32,
    /// Watchers count, and bots don't.
    pub people: u32,
    pub messages_per_second: u32,
    /// One player's, in one round.
    pub journal_bytes: u32,
    pub round_seconds: u32,
    /// For the rest of a race, once someone has finished.
    pub straggler_seconds: u32,
    /// How far a player's clock may be behind the server's, and ahead of it.
    pub behind_seconds: u32,
    pub ahead_seconds: u32,
    /// How long a round that is due waits for a player who has dropped.
    pub wait_seconds: u32,
    /// How long a dropped member's place is kept, and how long before someone stands in for a dropped host.
    pub away_seconds: u32,
    pub host_away_seconds: u32,
    /// With no round and no choice made.
    pub idle_seconds: u32,
    pub code_seconds: u32,
    /// For a round to end in, once the server has been asked to stop.
    pub drain_seconds: u32,
    /// An arena has these in place of `seats` and `people`.
    pub arena_seats: u32,
    pub arena_people: u32,
    /// How long an arena's code works for, and how long it may be idle.
    pub arena_seconds: u32,
}

impl Limits {
    pub const MOST_SEATS: u32 = MAX_SEATS as u32;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            seats: Self::MOST_SEATS,
            people: 48,
            messages_per_second: 100,
            journal_bytes: 128 << 10,
            round_seconds: 20 * 60,
            straggler_seconds: 60,
            behind_seconds: 8,
            ahead_seconds: 2,
            wait_seconds: 30,
            away_seconds: 5 * 60,
            host_away_seconds: 15,
            idle_seconds: 30 * 60,
            code_seconds: 10 * 60,
            drain_seconds: 5 * 60,
            arena_seats: 64,
            arena_people: 96,
            arena_seconds: 3 * 60 * 60,
        }
    }
}

pub(super) fn millis(seconds: u32) -> Millis {
    Millis::from(seconds) * 1000
}
