//! One round in a room: its referee, held to the server's clock and limits.

use super::Millis;
use super::bots::{BotSeat, Idea, Thought};
use super::limits::{Limits, millis};
use super::set::Set;
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::ranking::Rank;
use crate::replay::envelope::MAX_BYTES;
use crate::replay::journal::MAX_MILLIS;
use crate::replay::referee::{Forfeit, Referee};
use crate::room::messages::{MemberId, RoundProgress, RoundStart};
use crate::room::wire::{COUNTDOWN, Report};

/// Time is called on a round whose replay has grown to this, so that the replay can still be opened.
const LARGEST_REPLAY: usize = MAX_BYTES / 8 * 7;

pub(super) struct Round {
    pub(super) start: RoundStart,
    pub(super) referee: Referee,
    progress: RoundProgress,
    /// This rises with each change to `progress`.
    pub(super) progress_revision: u32,
    /// Its result has been counted.
    pub(super) is_counted: bool,
    /// This rises whenever the referee has heard something.
    pub(super) revision: u64,
    /// The room's time at the round's time 0.
    origin: Millis,
    bots: Vec<BotSeat>,
}

impl Round {
    pub(super) fn new(start: RoundStart, limits: &Limits, now: Millis) -> Result<Self, Error> {
        let referee = start.terms.referee(start.seed, start.entrants.clone())?;
        let bots = (0..referee.seats()).filter_map(|seat| BotSeat::new(&referee, seat)).collect();
        let deadline = millis(limits.round_seconds).min(Millis::from(MAX_MILLIS) / 2) as u32;
        let progress = RoundProgress { deadline, ..RoundProgress::default() };
        let origin = now + Millis::from(COUNTDOWN);
        Ok(Self {
            start,
            referee,
            progress,
            progress_revision: 1,
            is_counted: false,
            revision: 0,
            origin,
            bots,
        })
    }

    /// The ms since its countdown began.
    pub(super) fn age(&self, now: Millis) -> u32 {
        (now + Millis::from(COUNTDOWN)).saturating_sub(self.origin).try_into().unwrap_or(u32::MAX)
    }

    fn clock(&self, now: Millis) -> u32 {
        self.age(now).saturating_sub(COUNTDOWN)
    }

    pub(super) fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.start.members.iter().position(|&each| each == member)
    }

    /// The seats of the people who are still playing.
    fn people_playing(&self) -> impl Iterator<Item = usize> {
        let is_person = |&seat: &usize| self.referee.entrant(seat).bot.is_none();
        self.referee.playing().filter(is_person)
    }

    pub(super) fn has_only_bots(&self) -> bool {
        self.people_playing().next().is_none()
    }

    pub(super) fn hear(&mut self, seat: usize, report: Report, limits: &Limits, now: Millis) {
        let Report { offset, clock, checksum, records } = report;
        let length = self.referee.journal(seat).len();
        let outcome = if offset as usize != length {
            Err(Forfeit::OutOfStep)
        } else if self.origin + Millis::from(clock) > now + millis(limits.ahead_seconds) {
            Err(Forfeit::Ahead)
        } else if length + records.len() > limits.journal_bytes as usize {
            Err(Forfeit::TooLarge)
        } else {
            self.referee.play(seat, records, clock, Some(checksum))
        };
        self.revision += 1;
        match outcome {
            Ok(()) => self.notice_finish(seat, limits, now),
            Err(why) => self.forfeit(seat, why),
        }
    }

    pub(super) fn forfeit(&mut self, seat: usize, why: Forfeit) {
        self.referee.forfeit(seat, why);
        self.revision += 1;
    }

    pub(super) fn call_time(&mut self) {
        self.referee.call_time();
        self.revision += 1;
    }

    /// The first to finish a race leaves the others only so long. Anyone who could still beat a handicapped time is
    /// waited for.
    fn notice_finish(&mut self, seat: usize, limits: &Limits, now: Millis) {
        let game = self.referee.game(seat);
        if game.status() == Status::Won && game.rules.rank == Some(Rank::Fastest) {
            let to_beat = self.referee.counted(seat).unwrap_or(0);
            self.end_by((now + millis(limits.straggler_seconds)).max(self.origin + to_beat));
        }
    }

    /// Brings the deadline forward to that time of the room's, unless it is sooner already.
    pub(super) fn end_by(&mut self, time: Millis) {
        if self.clock(time) < self.progress.deadline {
            self.progress.deadline = self.clock(time);
            self.progress_revision += 1;
        }
    }

    pub(super) fn progress(&self) -> &RoundProgress {
        &self.progress
    }

    pub(super) fn show_score(&mut self, set: &Set) {
        self.progress.sides = set.sides(&self.referee, &self.start.members);
        self.progress.is_set_won = set.standing().is_won;
        self.progress_revision += 1;
    }

    /// The seat that is furthest behind, and when it will have been so for too long.
    fn laggard(&self, limits: &Limits) -> Option<(usize, Millis)> {
        let seat = self.people_playing().min_by_key(|&seat| self.referee.clock(seat))?;
        Some((seat, self.origin + Millis::from(self.referee.clock(seat)) + millis(limits.behind_seconds)))
    }

    /// Whether no seat has been heard from lately, which points to the server and not to a player.
    pub(super) fn are_all_stale(&self, limits: &Limits, now: Millis) -> bool {
        let lag = |seat| Millis::from(self.clock(now).saturating_sub(self.referee.clock(seat)));
        (0..self.referee.seats()).all(|seat| lag(seat) > millis(limits.behind_seconds) / 2)
    }

    /// Moves the bots, and retires whoever has fallen behind or run out of time.
    pub(super) fn advance(&mut self, limits: &Limits, now: Millis) {
        let clock = self.clock(now);
        for index in 0..self.bots.len() {
            if self.bots[index].next_due() <= clock {
                self.advance_bot(index, limits, now);
            }
        }
        self.bots.retain(|bot| self.referee.is_playing(bot.seat));
        while let Some((seat, _)) = self.laggard(limits).filter(|&(_, due)| due < now) {
            // When several sides have all stopped at once, the order of the seats mustn't choose the winner.
            let referee = &self.referee;
            let has_rival = referee.playing().any(|other| !referee.are_allies(seat, other));
            if has_rival && referee.playing().all(|other| referee.clock(other) == referee.clock(seat)) {
                self.call_time();
            }
            self.forfeit(seat, Forfeit::Behind);
        }
        // Bots use much of the processor, and could play each other for the whole of a round's time.
        if !self.bots.is_empty() && self.has_only_bots() {
            self.end_by(now + millis(limits.straggler_seconds));
        }
        if clock > self.progress.deadline || self.referee.replay_size() > LARGEST_REPLAY {
            self.call_time();
        }
    }

    fn advance_bot(&mut self, index: usize, limits: &Limits, now: Millis) {
        let clock = self.clock(now);
        self.bots[index].advance(&mut self.referee, clock);
        self.revision += 1;
        self.notice_finish(self.bots[index].seat, limits, now);
    }

    pub(super) fn next_due(&self, limits: &Limits) -> Millis {
        let soonest = self.bots.iter().map(BotSeat::next_due).fold(self.progress.deadline + 1, u32::min);
        self.laggard(limits).map_or(Millis::MAX, |(_, due)| due + 1).min(self.origin + Millis::from(soonest))
    }

    pub(super) fn has_thought(&self) -> bool {
        self.bots.iter().any(BotSeat::wants_to_think)
    }

    /// The bot that has just been served goes last, so that each gets its turn.
    pub(super) fn take_thought(&mut self) -> Option<Thought> {
        let index = self.bots.iter().position(BotSeat::wants_to_think)?;
        self.bots[index..].rotate_left(1);
        self.bots.last_mut()?.take_thought(self.start.id)
    }

    pub(super) fn act_on(&mut self, idea: &Idea, limits: &Limits, now: Millis) {
        let index = self.bots.iter().position(|bot| bot.seat == idea.turn.seat);
        if let Some(index) = index.filter(|_| idea.turn.round == self.start.id) {
            self.advance_bot(index, limits, now);
            self.bots[index].act_on(idea);
        }
    }

    pub(super) fn dismiss_bots(&mut self) {
        self.bots = Vec::new();
    }
}
