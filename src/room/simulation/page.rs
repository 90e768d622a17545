//! A page and its line to the room. It follows and reports as the real page does, and plays by a rule of thumb.

use std::collections::VecDeque;

use crate::engine::contest::Side;
use crate::engine::game::{Game, Status};
use crate::engine::input::{Action, Input};
use crate::replay::recorder::Recorder;
use crate::room::follower::Follower;
use crate::room::lobby::Lobby;
use crate::room::messages::{MemberId, RoundProgress, RoundStart, version};
use crate::room::wire::ClientBytes;
use crate::room::{ConnectionId, Hello, Millis, Outgoing, Refusal, Room, ServerMessage};

enum Sent {
    Text(String),
    Bytes(Vec<u8>),
}

pub(crate) struct PageRound {
    pub(crate) start: RoundStart,
    pub(crate) follower: Follower,
    pub(crate) progress: RoundProgress,
    pub(crate) own: Option<Recorder>,
    /// The page's time at the round's time 0.
    origin: i64,
}

#[derive(Default)]
pub(crate) struct Page {
    pub(crate) hello: Hello,
    pub(crate) member: MemberId,
    /// The ms that a message takes, each way.
    pub(crate) delay: Millis,
    /// The most that the line carries to the page, if there is a limit.
    pub(crate) bytes_a_second: Option<Millis>,
    /// The ms for each piece. With 0, it presses no key.
    pub(crate) pace: u32,
    pub(crate) refuses_garbage: bool,
    /// It changes each report on its way out.
    pub(crate) tamper: Option<fn(&mut Vec<u8>)>,
    pub(crate) lobby: Option<Lobby>,
    pub(crate) round: Option<PageRound>,
    pub(crate) refusals: Vec<Refusal>,
    pub(crate) closed: Option<Refusal>,
    /// The sizes of the frames that it has had on this connection.
    pub(crate) frames: Vec<usize>,
    connection: Option<ConnectionId>,
    up: VecDeque<(Millis, Sent)>,
    down: VecDeque<(Millis, Outgoing)>,
    busy_until: Millis,
}

/// The keys that lay the piece in play lowest, with the fewest gaps under it.
fn keys_for(game: &Game) -> Vec<Action> {
    let cost = |route: &crate::engine::taps::TapRoute| -> i32 {
        let is_gap = |&&(x, y): &&(i8, i8)| {
            y > 0
                && !route.cells.contains(&(x, y - 1))
                && game.position.field.code(x as usize, y as usize - 1) == 0
        };
        route.cells.iter().map(|&(_, y)| i32::from(y)).sum::<i32>()
            + 8 * route.cells.iter().filter(is_gap).count() as i32
    };
    let best = game.tap_routes().into_iter().min_by_key(cost);
    let mut keys = best.map(|route| route.taps).unwrap_or_default();
    keys.extend((keys.last() != Some(&Action::HardDrop)).then_some(Action::HardDrop));
    keys
}

impl Page {
    pub(crate) fn new(secret: &str) -> Self {
        Self {
            hello: Hello { version: version(), secret: secret.into(), ..Hello::default() },
            ..Self::default()
        }
    }

    pub(super) fn reloaded(&self) -> Self {
        let hello = Hello { tab: self.hello.tab + 1, attempt: 0, ..self.hello.clone() };
        Self {
            hello,
            delay: self.delay,
            bytes_a_second: self.bytes_a_second,
            pace: self.pace,
            ..Self::default()
        }
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub(crate) fn seat(&self) -> Option<usize> {
        self.round.as_ref()?.start.members.iter().position(|&member| member == self.member)
    }

    pub(super) fn connect(&mut self, room: &mut Room, now: Millis) {
        self.disconnect(room, now);
        self.hello.attempt += 1;
        let outcome = room.connect(&self.hello, now);
        (self.connection, self.closed, self.frames) = (outcome.ok(), outcome.err(), Vec::new());
        let afresh = || ClientBytes::Follow(0, Box::default()).write();
        let follow = self.round.as_mut().map_or_else(afresh, |round| round.follower.resume(round.start.id));
        self.send_bytes(follow, now);
    }

    pub(super) fn disconnect(&mut self, room: &mut Room, now: Millis) {
        self.connection.take().into_iter().for_each(|id| room.disconnect(id, now));
        (self.up, self.down, self.busy_until) = (VecDeque::new(), VecDeque::new(), 0);
    }

    fn send(&mut self, message: Sent, now: Millis) {
        if self.is_connected() {
            self.up.push_back((now + self.delay, message));
        }
    }

    pub(crate) fn send_text(&mut self, text: String, now: Millis) {
        self.send(Sent::Text(text), now);
    }

    pub(crate) fn send_bytes(&mut self, bytes: Vec<u8>, now: Millis) {
        self.send(Sent::Bytes(bytes), now);
    }

    /// Gives the room what has reached it.
    pub(super) fn deliver(&mut self, room: &mut Room, now: Millis) {
        while let Some(id) = self.connection.filter(|_| self.up.front().is_some_and(|&(at, _)| at <= now)) {
            match self.up.pop_front().unwrap().1 {
                Sent::Text(text) => room.hear_text(id, &text, now),
                Sent::Bytes(bytes) => room.hear_bytes(id, &bytes, now),
            }
        }
    }

    /// Polls the room, if that has said to, and takes in what has come down the line.
    pub(super) fn receive(&mut self, room: &mut Room, ready: &[ConnectionId], now: Millis) {
        let id = self.connection.filter(|id| ready.contains(id));
        let has_ended =
            |down: &VecDeque<_>| matches!(down.back(), Some((_, Outgoing::Text(ServerMessage::Closed(_)))));
        while let Some(message) =
            id.filter(|_| self.busy_until <= now && !has_ended(&self.down)).and_then(|id| room.poll(id, now))
        {
            let size = match &message {
                Outgoing::Text(message) => message.to_json().len(),
                Outgoing::Bytes(bytes) => bytes.len(),
            };
            self.busy_until = now + self.bytes_a_second.map_or(0, |rate| size as Millis * 1000 / rate);
            self.down.push_back((self.busy_until + self.delay, message));
        }
        while self.down.front().is_some_and(|&(at, _)| at <= now) {
            match self.down.pop_front().unwrap().1 {
                Outgoing::Text(ServerMessage::Closed(why)) => {
                    self.closed = Some(why);
                    self.disconnect(room, now);
                }
                Outgoing::Text(message) => self.hear(message),
                Outgoing::Bytes(bytes) => self.follow(&bytes, now),
            }
        }
    }

    fn hear(&mut self, message: ServerMessage) {
        match message {
            ServerMessage::Welcome { member, secret, .. } => {
                (self.member, self.hello.secret) = (member, secret)
            }
            ServerMessage::Lobby(lobby) => self.lobby = Some(*lobby),
            ServerMessage::Round(start) if self.round.as_ref().is_none_or(|had| had.start.id != start.id) => {
                let follower =
                    Follower::new(start.terms.referee(start.seed, start.entrants.clone()).unwrap());
                let progress = RoundProgress::default();
                self.round = Some(PageRound { start, follower, progress, own: None, origin: i64::MAX });
            }
            ServerMessage::Progress(progress) => self.round.as_mut().unwrap().progress = progress,
            ServerMessage::Refused { code, .. } => self.refusals.push(code),
            _ => {}
        }
    }

    fn follow(&mut self, frame: &[u8], now: Millis) {
        self.frames.push(frame.len());
        let round = self.round.as_mut().expect("a round comes before its frames");
        let clock = round.follower.follow(frame).expect("the room sends only what follows from the rest");
        round.origin = round.origin.min(now as i64 - clock);
    }

    /// One frame of the page's game.
    pub(super) fn play(&mut self, now: Millis) {
        let (Some(seat), Some(round)) = (self.seat(), &mut self.round) else { return };
        let (referee, time) = (&round.follower.referee, (now as i64).saturating_sub(round.origin));
        if time < 0 || !referee.is_playing(seat) || (round.own.is_none() && !round.follower.is_current()) {
            return;
        }
        let own = round.own.get_or_insert_with(|| Recorder::resume(referee.alone(seat)).unwrap());
        let before = own.game().time();
        own.tick(time);
        let mut inputs: Vec<_> = referee.owed_by(seat, own).into_iter().map(Input::Garbage).collect();
        inputs.retain(|_| !self.refuses_garbage);
        if self.pace > 0
            && before / self.pace < own.game().time() / self.pace
            && own.game().status() == Status::Playing
        {
            inputs.extend(
                keys_for(own.game()).into_iter().flat_map(|key| [Input::Press(key), Input::Release(key)]),
            );
        }
        inputs.into_iter().for_each(|input| _ = own.input(Side::Player, input, time).unwrap());
        if let Some(mut report) = round.follower.report(round.start.id, seat, own) {
            self.tamper.into_iter().for_each(|tamper| tamper(&mut report));
            self.send_bytes(report, now);
        }
    }
}
