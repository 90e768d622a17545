//! An arena's players and their scores. A row outlasts its member, who gets it back if they return.

use std::cmp::Reverse;

use super::Millis;
use super::arena::DuelId;
use super::arena_pairing::Waiter;
use super::roster::Roster;
use crate::room::lobby::{ArenaRow, DuelResult, PlayerState};
use crate::room::messages::{Hello, MemberId};

#[derive(Default)]
struct Player {
    /// Its place is worked out when the standings are asked for.
    row: ArenaRow,
    /// The one that is on, or else the last.
    duel: Option<DuelId>,
    wants_break: bool,
    free_since: Option<Millis>,
    /// The secret of a player who has left.
    left_with: Option<String>,
}

impl Player {
    /// Less is better.
    fn rank(&self) -> (Reverse<u32>, u32) {
        (Reverse(self.row.wins), self.row.losses)
    }

    fn has_played(&self) -> bool {
        self.row.rival.is_some()
    }
}

/// The players are in the order that they came.
#[derive(Default)]
pub(super) struct Table(Vec<Player>);

impl Table {
    fn get_mut(&mut self, id: MemberId) -> Option<&mut Player> {
        self.0.iter_mut().find(|player| player.row.id == id)
    }

    fn add(&mut self, id: MemberId, wants_break: bool) {
        self.0.push(Player { row: ArenaRow { id, ..ArenaRow::default() }, wants_break, ..Player::default() });
    }

    /// Gives a new member the row that their browser left, if there is one.
    pub(super) fn restore(&mut self, id: MemberId, hello: &Hello) {
        let is_theirs = |secret: &String| *secret == hello.secret || hello.spares.contains(secret);
        let Some(player) = self.0.iter_mut().find(|player| player.left_with.as_ref().is_some_and(is_theirs))
        else {
            return;
        };
        let former = std::mem::replace(&mut player.row.id, id);
        player.left_with = None;
        self.0
            .iter_mut()
            .filter(|other| other.row.rival == Some(former))
            .for_each(|other| other.row.rival = Some(id));
    }

    /// A new member isn't paired until they say so.
    pub(super) fn hold_back(&mut self, id: MemberId) {
        if self.get_mut(id).is_none() {
            self.add(id, true);
        }
    }

    pub(super) fn note_leaving(&mut self, id: MemberId, secret: &str) {
        if let Some(player) = self.get_mut(id) {
            (player.left_with, player.duel) = (Some(secret.into()), None);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.0.retain(|player| player.row.id != id);
    }

    pub(super) fn set_break(&mut self, id: MemberId, wants_break: bool) {
        if let Some(player) = self.get_mut(id) {
            player.wants_break = wants_break;
        }
    }

    /// Clears every score. Those who are on a break stay on it.
    pub(super) fn reset(&mut self) {
        for Player { row, wants_break, .. } in std::mem::take(&mut self.0) {
            self.add(row.id, wants_break);
        }
    }

    /// Gives a row to everyone who is seated, and keeps those of others who have played. Beyond `most` rows, the lowest
    /// of those others go.
    pub(super) fn enrol(&mut self, roster: &Roster, most: usize) {
        let is_seated = |player: &Player| roster.get(player.row.id).is_some_and(|member| member.seated);
        self.0.retain(|player| player.has_played() || is_seated(player));
        for member in roster.members.iter().filter(|member| member.seated) {
            if self.get_mut(member.id).is_none() {
                self.add(member.id, false);
            }
        }
        while self.0.len() > most {
            let others =
                self.0.iter().filter(|player| !is_seated(player) && player.row.state != PlayerState::Playing);
            let Some(lowest) = others.max_by_key(|player| player.rank()) else { break };
            self.remove(lowest.row.id);
        }
    }

    /// Brings each row's name and state up to date with its member.
    pub(super) fn follow(&mut self, roster: &Roster, now: Millis) {
        for Player { row, wants_break, free_since, .. } in &mut self.0 {
            let member = roster.get(row.id);
            if let Some(member) = member {
                row.name.clone_from(&member.entrant.name);
                row.number = member.entrant.number;
            }
            row.state = match member {
                None => PlayerState::Left,
                Some(_) if row.state == PlayerState::Playing => PlayerState::Playing,
                Some(member) if member.away => PlayerState::Away,
                Some(member) if *wants_break || !member.seated => PlayerState::Break,
                Some(_) => PlayerState::Free,
            };
            *free_since = (row.state == PlayerState::Free).then(|| free_since.unwrap_or(now));
        }
    }

    pub(super) fn waiters(&self) -> Vec<Waiter> {
        let waiter = |Player { row, free_since, .. }: &Player| {
            Some(Waiter { id: row.id, since: (*free_since)?, wins: row.wins, last_rival: row.rival })
        };
        self.0.iter().filter_map(waiter).collect()
    }

    pub(super) fn begin(&mut self, [one, other]: [MemberId; 2], duel: DuelId) {
        for (id, rival) in [(one, other), (other, one)] {
            let Some(player) = self.get_mut(id) else { continue };
            (player.duel, player.free_since) = (Some(duel), None);
            (player.row.state, player.row.rival, player.row.result) =
                (PlayerState::Playing, Some(rival), None);
        }
    }

    /// A duel has ended. A tie counts for neither.
    pub(super) fn count(&mut self, members: &[MemberId], winner: Option<MemberId>) {
        for Player { row, .. } in self.0.iter_mut().filter(|player| members.contains(&player.row.id)) {
            let result = match winner {
                None => DuelResult::Tied,
                Some(id) if id == row.id => DuelResult::Won,
                Some(_) => DuelResult::Lost,
            };
            row.wins += u32::from(result == DuelResult::Won);
            row.losses += u32::from(result == DuelResult::Lost);
            (row.state, row.result) = (PlayerState::Free, Some(result));
        }
    }

    pub(super) fn duel_of(&self, id: MemberId) -> Option<DuelId> {
        self.0.iter().find(|player| player.row.id == id)?.duel
    }

    pub(super) fn has_duel(&self, duel: DuelId) -> bool {
        self.0.iter().any(|player| player.duel == Some(duel))
    }

    /// The rows by most wins, and then by fewest losses. Equals share a place.
    pub(super) fn standings(&self) -> Vec<ArenaRow> {
        let mut players: Vec<_> = self.0.iter().collect();
        players.sort_by_key(|player| player.rank());
        let place = |player: &Player| 1 + players.partition_point(|other| other.rank() < player.rank());
        players.iter().map(|player| ArenaRow { place: place(player), ..player.row.clone() }).collect()
    }
}
