//! A rated match: a set between two given people, which runs by itself and ends in one result or in none.
//!
//! A failure of the server's must change no rating. So whatever strikes both players at once makes the match void.

use super::round::Round;
use super::{Limits, Millis, Process, Room};
use crate::room::lobby::{MatchState, Rated};
use crate::room::messages::{Hello, MemberId};

const FIRST_TO: u32 = 2;
/// Tied rounds count for nobody, so a set could otherwise go on for ever.
const MOST_ROUNDS: u32 = 7;
/// The ms that both players have to come in.
const ARRIVAL: Millis = 15_000;
/// The ms from their coming to the first countdown.
const INTRODUCTION: Millis = 3000;
/// The ms for which the room stays open after the match.
const AFTERMATH: Millis = 60_000;
/// A wait that is ended this many ms late has been spent with the process stopped.
const LATE: Millis = 2000;
/// Two connections that one failure has ended are seen to drop within so many ms of each other.
const TOGETHER: Millis = 4000;

/// One of the two people whom a match is for.
#[derive(Clone, Debug)]
pub struct Contender {
    /// Their page's hello must have this.
    pub secret: String,
    pub name: String,
}

/// How a match was decided. The indices are those of its contenders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult {
    /// The rounds that each has won. One that a player left in the middle of counts for the other.
    pub wins: [u32; 2],
    /// There is none in a draw.
    pub winner: Option<usize>,
    /// The loser left, whatever the score was.
    pub was_left: bool,
}

pub(super) struct RatedMatch {
    members: [MemberId; 2],
    view: Rated,
    rounds: u32,
    leaver: Option<usize>,
    /// When the wait for the players ends or, once the match is over, when the room closes.
    due: Millis,
}

impl RatedMatch {
    pub(super) fn view(&self) -> Rated {
        self.view
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.view.state, MatchState::Decided | MatchState::Void)
    }

    pub(super) fn due(&self) -> Option<Millis> {
        (self.view.state != MatchState::Playing).then_some(self.due)
    }

    pub(super) fn note_leaving(&mut self, member: MemberId) {
        self.leaver = self.leaver.or(self.members.iter().position(|&each| each == member));
    }
}

impl Room {
    /// A room that lets in only those two. Its process is told how the match ends, by [`Process::end_match`].
    pub fn for_match(
        id: String,
        contenders: [Contender; 2],
        limits: Limits,
        process: Box<dyn Process>,
        now: Millis,
    ) -> Self {
        let mut room = Self::new(id, limits, process, now);
        let members = contenders.map(|Contender { secret, name }| {
            let member = room.roster.add_person(&Hello { secret, name, ..Hello::default() }, true);
            room.roster.set_away(member, Some(now));
            member
        });
        let view = Rated { state: MatchState::Waiting, winner: None, was_left: false };
        room.rated = Some(RatedMatch { members, view, rounds: 0, leaver: None, due: now + ARRIVAL });
        (room.terms.first_to, room.is_locked) = (FIRST_TO, true);
        room
    }

    /// Moves a match on, in place of [`advance_rounds`](Self::advance_rounds) alone.
    pub(super) fn advance_match(&mut self, now: Millis) {
        let was_playing = self.is_playing();
        let has_overslept = self.next_round.as_ref().is_some_and(|next| now > next.latest + LATE);
        self.advance_rounds(now);
        let has_round_ended = was_playing && !self.is_playing();
        let Some(rated) = self.rated.as_mut().filter(|rated| !rated.is_over()) else { return };
        rated.rounds += u32::from(has_round_ended);
        let RatedMatch { members, view, rounds, leaver, due } = *rated;
        let players = members.map(|id| self.roster.get(id));
        let away = players.map(|player| player.is_none_or(|player| player.away));
        let wins = players.map(|player| player.map_or(0, |player| player.wins));

        if view.state == MatchState::Waiting {
            if leaver.is_some() || now >= due {
                self.end_match(None, now);
            } else if away == [false; 2] {
                rated.view.state = MatchState::Playing;
                if self.schedule(members.into(), false, now + INTRODUCTION).is_err() {
                    self.end_match(None, now);
                }
            }
            return;
        }

        let is_stale = |round: &Round| round.are_all_stale(&self.limits, now);
        let lost_by = |leaver: usize| MatchResult { wins, winner: Some(1 - leaver), was_left: true };
        if has_overslept || (has_round_ended && self.round.as_ref().is_some_and(is_stale)) {
            self.end_match(None, now);
        } else if let Some(leaver) = leaver {
            self.end_match(Some(lost_by(leaver)), now);
        } else if self.have_dropped_together(members) {
            self.end_match(None, now);
        } else if wins.contains(&FIRST_TO) || rounds >= MOST_ROUNDS {
            let winner = (wins[0] != wins[1]).then_some(usize::from(wins[1] > wins[0]));
            self.end_match(Some(MatchResult { wins, winner, was_left: false }), now);
        } else if !self.is_playing() && self.next_round.is_none() {
            // The next round has waited in vain for a player who dropped.
            let absent = away.iter().position(|&is_away| is_away).filter(|_| away != [true; 2]);
            self.end_match(absent.map(lost_by), now);
        }
    }

    /// One who reloads while the other has long been gone has not been struck by the same thing.
    fn have_dropped_together(&self, members: [MemberId; 2]) -> bool {
        matches!(members.map(|id| self.roster.away_since(id)), [Some(one), Some(other)] if one.abs_diff(other) <= TOGETHER)
    }

    /// Ends the match, if there is one that isn't over. With no result, it is void.
    pub(super) fn end_match(&mut self, result: Option<MatchResult>, now: Millis) {
        let Some(rated) = self.rated.as_mut().filter(|rated| !rated.is_over()) else { return };
        rated.view = Rated {
            state: if result.is_some() { MatchState::Decided } else { MatchState::Void },
            winner: result.and_then(|result| result.winner).map(|winner| rated.members[winner]),
            was_left: result.is_some_and(|result| result.was_left),
        };
        rated.due = now + AFTERMATH;
        self.process.end_match(result);
        // A round that is cut short here counts for nobody, and no other follows it.
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_counted) {
            round.call_time();
            round.is_counted = true;
        }
        self.cancel_next_round();
    }
}
