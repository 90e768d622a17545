//! What one connection has been told. Nothing of the lobby or the round is queued for it. When it can take more, it
//! is given what it lacks, so a slow connection costs no memory and a returning one is sent nothing twice.

use std::collections::VecDeque;

use super::Millis;
use super::arena::DuelId;
use super::round::Round;
use crate::replay::journal::Writer;
use crate::replay::referee::steps::Position;
use crate::room::messages::{Hello, MemberId, Refusal, ServerMessage};
use crate::room::wire::Frame;

/// A long catching-up comes in frames of this many bytes, so that a slow download is never taken for silence.
const FRAME_BYTES: usize = 2048;
/// A player's own reports go back with the others' news, or alone once they are this many ms ahead.
const ECHO: u32 = 400;
/// Answers that a connection hasn't read are dropped beyond this many.
const MOST_ANSWERS: usize = 16;
/// The ms between two frames, for each seat beyond two. A large round's reports then share their frames.
const GAP_PER_SEAT: Millis = 2;
/// The ms between two lobbies, for each member. A lobby grows with the room, so its bytes a second stay the same.
const GAP_PER_MEMBER: Millis = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub(super) u64);

/// What to send on a connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// After [`ServerMessage::Closed`], the connection is to be closed.
    Text(ServerMessage),
    Bytes(Vec<u8>),
}

/// How much of a round a connection has.
struct Following {
    round: u32,
    position: Position,
    progress_revision: u32,
    /// The round's revision that it has all of, apart from its own latest reports.
    revision: Option<u64>,
    /// Steps that didn't fit in the last frame.
    unsent: Vec<u8>,
}

pub(super) struct Connection {
    pub(super) id: ConnectionId,
    pub(super) member: MemberId,
    /// Once this is set, the connection is no longer its member's.
    pub(super) closing: Option<Refusal>,
    /// In an arena, the round that it follows.
    pub(super) duel: Option<DuelId>,
    tab: u32,
    attempt: u32,
    answers: VecDeque<ServerMessage>,
    /// The revision of the lobby that it has.
    lobby: Option<u64>,
    lobby_due: Millis,
    frame_due: Millis,
    /// What it had of a round when it connected. It is sent no round until it has said.
    had: Option<(u32, Box<Position>)>,
    following: Option<Following>,
    /// The second in which it last sent a message, and how many it sent then.
    rate: (Millis, u32),
}

/// The next multiple of `gap`. A room's connections then fall due together.
fn after(now: Millis, gap: Millis) -> Millis {
    now.checked_div(gap).map_or(now, |passed| (passed + 1) * gap)
}

impl Connection {
    pub(super) fn new(id: ConnectionId, member: MemberId, hello: &Hello) -> Self {
        Self {
            id,
            member,
            closing: None,
            duel: None,
            tab: hello.tab,
            attempt: hello.attempt,
            answers: VecDeque::new(),
            lobby: None,
            lobby_due: 0,
            frame_due: 0,
            had: None,
            following: None,
            rate: (0, 0),
        }
    }

    /// Whether a hello is an earlier try of the same page's, which has been held up on the way.
    pub(super) fn is_newer_than(&self, hello: &Hello) -> bool {
        self.tab == hello.tab && self.attempt > hello.attempt
    }

    /// Counts a message, and returns how many there have been in this second.
    pub(super) fn count_message(&mut self, now: Millis) -> u32 {
        let (second, count) = self.rate;
        self.rate = (now / 1000, if second == now / 1000 { count + 1 } else { 1 });
        self.rate.1
    }

    pub(super) fn answer(&mut self, message: ServerMessage) {
        if self.answers.len() < MOST_ANSWERS {
            self.answers.push_back(message);
        }
    }

    /// Whoever has asked for a change sees it at once.
    pub(super) fn hurry_lobby(&mut self) {
        self.lobby_due = 0;
    }

    /// The lobby that names a new duel goes out before that duel does.
    pub(super) fn follow_duel(&mut self, duel: Option<DuelId>) {
        if std::mem::replace(&mut self.duel, duel) != duel {
            self.hurry_lobby();
        }
    }

    /// Only the first counts, so that nobody can ask for a long round again and again.
    pub(super) fn follow_from(&mut self, round: u32, position: Box<Position>) {
        self.had.get_or_insert((round, position));
    }

    /// The round has gone from revision `before` to its present one by a report of this connection's own, which changed
    /// nothing for anyone else. That needs no frame yet.
    pub(super) fn skip_echo(&mut self, round: &Round, seat: usize, before: u64) {
        if let Some(following) = &mut self.following
            && (following.round, following.revision) == (round.start.id, Some(before))
            && round.referee.clock(seat) < following.position.seats[seat].clock.saturating_add(ECHO)
        {
            following.revision = Some(round.revision);
        }
    }

    /// A player in an arena's duel can't see the standings, which are large and change often. So they wait for its end.
    fn lacks_lobby(&self, revision: u64, round: Option<&Round>) -> bool {
        let followed = self.duel.and(self.following.as_ref()).map(|following| following.round);
        let is_in_duel = round.is_some_and(|round| !round.is_counted && followed == Some(round.start.id));
        self.lobby.is_none_or(|had| had != revision && !is_in_duel)
    }

    /// When it next has something to be sent, if it lacks anything.
    pub(super) fn due(&self, lobby: u64, round: Option<&Round>) -> Option<Millis> {
        if self.closing.is_some() || !self.answers.is_empty() {
            return Some(0);
        }
        let lobby = self.lacks_lobby(lobby, round).then_some(self.lobby_due);
        let round = round.filter(|_| self.had.is_some()).and_then(|round| match &self.following {
            Some(following)
                if following.round == round.start.id
                    && following.progress_revision == round.progress_revision =>
            {
                (following.revision != Some(round.revision)).then_some(self.frame_due)
            }
            _ => Some(0),
        });
        round.into_iter().chain(lobby).min()
    }

    pub(super) fn take_answer(&mut self) -> Option<ServerMessage> {
        self.answers.pop_front()
    }

    /// Whether it is to be sent the lobby now. It is then taken to have it.
    pub(super) fn takes_lobby(
        &mut self,
        revision: u64,
        members: usize,
        round: Option<&Round>,
        now: Millis,
    ) -> bool {
        let takes = self.lacks_lobby(revision, round) && (self.lobby_due <= now || self.closing.is_some());
        if takes {
            (self.lobby, self.lobby_due) = (Some(revision), after(now, GAP_PER_MEMBER * members as Millis));
        }
        takes
    }

    pub(super) fn take_round(&mut self, round: &Round, now: Millis) -> Option<Outgoing> {
        let (id, (had, position)) = (round.start.id, self.had.as_ref()?);
        let Some(following) = self.following.as_mut().filter(|following| following.round == id) else {
            let position = if *had == id { Position::clone(position) } else { Position::default() };
            self.following = Some(Following {
                round: id,
                position,
                progress_revision: 0,
                revision: None,
                unsent: Vec::new(),
            });
            return Some(Outgoing::Text(ServerMessage::Round(round.start.clone())));
        };
        if following.progress_revision != round.progress_revision {
            following.progress_revision = round.progress_revision;
            return Some(Outgoing::Text(ServerMessage::Progress(round.progress().clone())));
        }
        if following.revision == Some(round.revision) || (now < self.frame_due && self.closing.is_none()) {
            return None;
        }
        let mut writer = Writer::default();
        writer.bytes = std::mem::take(&mut following.unsent);
        let is_written = round.referee.write_steps(&mut following.position, &mut writer, FRAME_BYTES);
        following.unsent = writer.bytes.split_off(writer.bytes.len().min(FRAME_BYTES));
        let is_current = is_written && following.unsent.is_empty();
        if is_current {
            following.revision = Some(round.revision);
            self.frame_due = after(now, GAP_PER_SEAT * (round.referee.seats() as Millis - 2));
        }
        Some(Outgoing::Bytes(Frame { age: round.age(now), is_current, steps: &writer.bytes }.write()))
    }
}
