//! How a round begins and ends, and how one round of a set leads to the next.

use super::limits::millis;
use super::round::Round;
use super::{BotLoad, Millis, Room};
use crate::engine::rules::Rules;
use crate::replay::referee::Entrant;
use crate::room::lobby::Member;
use crate::room::messages::{MemberId, Refusal, RoundStart, ServerMessage};

/// The ms from the host's word to the countdown, and from one round of a set to the next.
const NOTICE: Millis = 1500;
const BREAK: Millis = 4000;

pub(super) struct NextRound {
    at: Millis,
    /// It waits until then for any of its players who has dropped.
    pub(super) latest: Millis,
    players: Vec<MemberId>,
    /// It goes on with a set, so nobody who has taken a seat since plays in it.
    is_of_set: bool,
}

impl NextRound {
    pub(super) fn due(&self, now: Millis) -> Millis {
        if now < self.at { self.at } else { self.latest }
    }
}

impl Room {
    pub(super) fn is_playing(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_counted)
            || self.arena.as_ref().is_some_and(|arena| arena.duels_on().next().is_some())
    }

    pub(super) fn is_mid_set(&self) -> bool {
        self.terms.first_to > 1
            && (self.is_playing() || self.next_round.as_ref().is_some_and(|next| next.is_of_set))
    }

    /// The players of the next round who are away.
    pub(super) fn awaited(&self) -> impl Iterator<Item = MemberId> {
        let is_away = |&id: &MemberId| self.roster.get(id).is_some_and(|member| member.seated && member.away);
        self.next_round.iter().flat_map(|next| &next.players).copied().filter(is_away)
    }

    fn entrant(&self, member: &Member) -> Entrant {
        Entrant {
            team: if self.terms.has_attacks() { member.entrant.team } else { 0 },
            ..member.entrant.clone()
        }
    }

    /// Checks that these members can have a round, and reserves their bots.
    fn prepare(&mut self, players: &[MemberId]) -> Result<Vec<Entrant>, Refusal> {
        let members = players.iter().filter_map(|&id| self.roster.get(id));
        let entrants: Vec<_> = members.map(|member| self.entrant(member)).collect();
        let rules = self.terms.options(0).resolve().map_or(Rules::MODERN, |setup| setup.rules);
        let load = BotLoad::of(entrants.iter().filter_map(|entrant| entrant.bot), rules.bot_pace);
        if self.is_draining {
            Err(Refusal::Shutdown)
        } else if entrants.iter().skip(1).all(|other| other.team != 0 && other.team == entrants[0].team) {
            Err(Refusal::OneSide)
        } else if load.count > 0 && rules.beyond_bot().is_some() {
            Err(Refusal::BotRules)
        } else if !self.process.reserve_bots(load) {
            Err(Refusal::NoBots)
        } else {
            Ok(entrants)
        }
    }

    pub(super) fn schedule(
        &mut self,
        players: Vec<MemberId>,
        is_of_set: bool,
        at: Millis,
    ) -> Result<(), Refusal> {
        self.prepare(&players)?;
        self.next_round =
            Some(NextRound { at, latest: at + millis(self.limits.wait_seconds), players, is_of_set });
        self.lobby_revision += 1;
        Ok(())
    }

    /// Starts a round between those who are seated and here. If one is waiting for somebody, it waits no more.
    pub(super) fn start(&mut self, now: Millis) -> Result<(), Refusal> {
        if self.is_playing() || (self.next_round.is_some() && self.awaited().next().is_none()) {
            return Ok(());
        }
        let players = self.present(self.next_round.as_ref());
        let is_of_set = self.next_round.as_ref().is_some_and(|next| next.is_of_set);
        self.schedule(players, is_of_set, now + if is_of_set { BREAK } else { NOTICE })
    }

    /// Who would play if that round began now.
    fn present(&self, next: Option<&NextRound>) -> Vec<MemberId> {
        let plays = |id: &MemberId| next.is_none_or(|next| !next.is_of_set || next.players.contains(id));
        self.roster.players().map(|member| member.id).filter(plays).collect()
    }

    pub(super) fn cancel_next_round(&mut self) {
        self.next_round = None;
        self.lobby_revision += 1;
        if !self.is_playing() {
            self.process.reserve_bots(BotLoad::default());
        }
    }

    pub(super) fn advance_rounds(&mut self, now: Millis) {
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_counted) {
            round.advance(&self.limits, now);
            if round.referee.is_over() {
                self.finish(now);
            }
        }
        let is_due =
            |next: &&NextRound| now >= if self.awaited().next().is_some() { next.latest } else { next.at };
        let Some(next) = self.next_round.as_ref().filter(is_due) else { return };
        let outcome = self.begin(self.present(Some(next)), now);
        self.cancel_next_round();
        // When a side has gone, the lobby shows that by itself.
        if let Err(code @ (Refusal::BotRules | Refusal::NoBots | Refusal::Invalid)) = outcome {
            let refused = ServerMessage::Refused { code, message: "the round can't begin".into() };
            self.connections.iter_mut().for_each(|connection| connection.answer(refused.clone()));
        }
    }

    fn begin(&mut self, members: Vec<MemberId>, now: Millis) -> Result<(), Refusal> {
        // Bots don't play on in a room where nobody is.
        if self.roster.guests().all(|guest| guest.away) {
            return Err(Refusal::OneSide);
        }
        let entrants = self.prepare(&members)?;
        let (id, seed) = (self.process.round_id(), self.process.seed());
        let start = RoundStart { id, terms: self.terms, seed, entrants, members };
        let mut round = Round::new(start, &self.limits, now).map_err(|_| Refusal::Invalid)?;
        self.set.begin(self.terms.first_to, &round.referee, &round.start.members);
        round.show_score(&self.set);
        self.roster.members.iter_mut().for_each(|member| member.ready = false);
        self.round = Some(round);
        Ok(())
    }

    fn finish(&mut self, now: Millis) {
        let Some(round) = &mut self.round else { return };
        let members = &round.start.members;
        let winners: Vec<_> = round.referee.winners().into_iter().map(|seat| members[seat]).collect();
        self.roster
            .members
            .iter_mut()
            .for_each(|member| member.wins += u32::from(winners.contains(&member.id)));
        self.set.count(&winners);
        let is_seated = |&id: &MemberId| self.roster.get(id).is_some_and(|member| member.seated);
        let staying = members.iter().copied().filter(is_seated).collect();
        round.show_score(&self.set);
        round.is_counted = true;
        round.dismiss_bots();
        self.active_at = now;
        if !self.set.standing().is_open || self.schedule(staying, true, now + BREAK).is_err() {
            self.cancel_next_round();
        }
    }
}
