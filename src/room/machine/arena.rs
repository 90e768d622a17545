//! An arena: for a set time, a room's players are paired in duels of one round, and paired again as they finish.
//!
//! `arena_pairing` chooses who meets whom, and `arena_table` keeps the score.

use std::collections::BTreeMap;

use super::arena_pairing::{next_chance, pair};
use super::arena_table::Table;
use super::limits::{Limits, millis};
use super::round::Round;
use super::{Millis, Room};
use crate::room::lobby::{ArenaPhase, ArenaView};
use crate::room::messages::{Refusal, RoundStart};

/// The lengths that the host can choose, in minutes.
const LENGTHS: [u32; 6] = [10, 20, 30, 45, 60, 90];
const USUAL_LENGTH: u32 = 30;

/// No two duels of a room ever have the same one.
pub(super) type DuelId = u64;

pub(super) struct Arena {
    phase: ArenaPhase,
    minutes: u32,
    ends_at: Millis,
    pub(super) table: Table,
    /// Each player's duel that is on, or else their last.
    pub(super) duels: BTreeMap<DuelId, Round>,
    last_duel: DuelId,
    /// Pairing is tried only when the lobby has changed from this revision, or at `pairing_at`. So a report, which is
    /// nearly every message, doesn't pay for it.
    paired_revision: Option<u64>,
    pairing_at: Option<Millis>,
}

impl Arena {
    pub(super) fn duels_on(&self) -> impl Iterator<Item = &Round> {
        self.duels.values().filter(|duel| !duel.is_counted)
    }

    pub(super) fn duels_on_mut(&mut self) -> impl Iterator<Item = &mut Round> {
        self.duels.values_mut().filter(|duel| !duel.is_counted)
    }

    pub(super) fn is_running(&self) -> bool {
        self.phase == ArenaPhase::Running
    }

    /// Whether players are being paired, or their last duels are still on.
    fn is_under_way(&self) -> bool {
        matches!(self.phase, ArenaPhase::Running | ArenaPhase::Finishing)
    }

    pub(super) fn choose_length(&mut self, minutes: u32) -> Result<(), Refusal> {
        if self.is_under_way() {
            return Err(Refusal::RoundOn);
        }
        self.minutes = LENGTHS.into_iter().find(|&length| length == minutes).ok_or(Refusal::Invalid)?;
        Ok(())
    }

    /// Stops the pairing. If that has stopped already, time is called on the duels that are left.
    pub(super) fn end(&mut self, now: Millis) {
        if self.is_running() {
            self.ends_at = now;
        } else {
            self.duels_on_mut().for_each(Round::call_time);
        }
    }

    pub(super) fn next_due(&self, limits: &Limits, now: Millis) -> Option<Millis> {
        let duels = self.duels_on().map(|duel| duel.next_due(limits).max(now + 1));
        duels.chain(self.pairing_at).chain(self.is_running().then_some(self.ends_at)).min()
    }

    pub(super) fn view(&self, now: Millis) -> ArenaView {
        ArenaView {
            phase: self.phase,
            minutes: self.minutes,
            lengths: LENGTHS.into(),
            millis_left: if self.is_running() { self.ends_at.saturating_sub(now) as u32 } else { 0 },
            rows: self.table.standings(),
        }
    }

    /// Counts the duels that have ended, and moves on to the next phase. Returns whether the lobby has changed.
    fn advance(&mut self, limits: &Limits, now: Millis) -> bool {
        let (before, mut has_counted) = (self.phase, false);
        for duel in self.duels.values_mut().filter(|duel| !duel.is_counted) {
            duel.advance(limits, now);
            if duel.referee.is_over() {
                let members = &duel.start.members;
                self.table.count(members, duel.referee.winners().first().map(|&seat| members[seat]));
                (duel.is_counted, has_counted) = (true, true);
            }
        }
        if self.is_running() && now >= self.ends_at {
            self.phase = ArenaPhase::Finishing;
        }
        if self.phase == ArenaPhase::Finishing && self.duels_on().next().is_none() {
            self.phase = ArenaPhase::Over;
        }
        has_counted || self.phase != before
    }
}

impl Room {
    /// Makes a new room an arena, which has limits of its own.
    pub(super) fn open_arena(&mut self, now: Millis) {
        let limits = &mut self.limits;
        (limits.seats, limits.people) = (limits.arena_seats, limits.arena_people);
        limits.code_seconds = limits.arena_seconds;
        // The projector may be set up long before the players come.
        limits.idle_seconds = limits.idle_seconds.max(limits.arena_seconds);
        self.arena = Some(Arena {
            phase: ArenaPhase::Gathering,
            minutes: USUAL_LENGTH,
            ends_at: now,
            table: Table::default(),
            duels: BTreeMap::new(),
            last_duel: 0,
            paired_revision: None,
            pairing_at: None,
        });
        self.issue_code(now);
    }

    /// Starts the clock with everybody's score at nothing, unless it is running already.
    pub(super) fn start_arena(&mut self, now: Millis) -> Result<(), Refusal> {
        let Some(arena) = self.arena.as_mut().filter(|arena| !arena.is_under_way()) else { return Ok(()) };
        if self.roster.players().count() < 2 {
            return Err(Refusal::OneSide);
        }
        (arena.phase, arena.ends_at) = (ArenaPhase::Running, now + millis(arena.minutes * 60));
        arena.table.reset();
        Ok(())
    }

    pub(super) fn advance_arena(&mut self, now: Millis) {
        let Some(arena) = &mut self.arena else { return };
        if arena.advance(&self.limits, now) {
            self.lobby_revision += 1;
            self.active_at = now;
        }
        if arena.paired_revision == Some(self.lobby_revision) && arena.pairing_at.is_none_or(|at| now < at) {
            return;
        }
        if matches!(arena.phase, ArenaPhase::Gathering | ArenaPhase::Running) {
            arena.table.enrol(&self.roster, 2 * self.limits.seats as usize);
        }
        arena.table.follow(&self.roster, now);
        let waiters =
            if arena.is_running() && !self.is_draining { arena.table.waiters() } else { Vec::new() };
        arena.pairing_at = next_chance(&waiters, now);
        let is_duel_on = arena.duels_on().next().is_some();
        for members in pair(waiters, is_duel_on, now) {
            let entrants =
                members.iter().filter_map(|&id| Some(self.roster.get(id)?.entrant.clone())).collect();
            let (id, seed) = (self.process.round_id(), self.process.seed());
            let start = RoundStart { id, terms: self.terms, seed, entrants, members: members.into() };
            let Ok(duel) = Round::new(start, &self.limits, now) else { continue };
            arena.last_duel += 1;
            arena.duels.insert(arena.last_duel, duel);
            arena.table.begin(members, arena.last_duel);
            self.lobby_revision += 1;
        }
        self.connections.iter_mut().for_each(|each| each.follow_duel(arena.table.duel_of(each.member)));
        arena.duels.retain(|&id, duel| !duel.is_counted || arena.table.has_duel(id));
        arena.paired_revision = Some(self.lobby_revision);
    }
}
