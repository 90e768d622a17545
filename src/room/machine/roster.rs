//! Who is in a room, and which of them is the host.

use std::collections::VecDeque;

use super::Millis;
use super::limits::{Limits, millis};
use crate::replay::name::clean_name;
use crate::replay::referee::Entrant;
use crate::room::messages::{Hello, Member, MemberId};

/// A room remembers this many of the people who were removed from it.
const MOST_REMOVED: usize = 256;

/// What the other members aren't told about a person.
struct Person {
    id: MemberId,
    secret: String,
    away_since: Option<Millis>,
}

#[derive(Default)]
pub(super) struct Roster {
    /// In the order that they came.
    pub(super) members: Vec<Member>,
    people: Vec<Person>,
    /// The host whenever they are connected.
    pub(super) owner: Option<MemberId>,
    /// The owner, or whoever stands in for them.
    pub(super) host: Option<MemberId>,
    removed: VecDeque<String>,
    last_id: MemberId,
}

impl Member {
    /// Whether it is a person who could play, and not a bot or a stream.
    pub(super) fn is_guest(&self) -> bool {
        self.entrant.bot.is_none() && !self.is_stream
    }
}

impl Roster {
    pub(super) fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn people(&self) -> usize {
        self.people.len()
    }

    pub(super) fn guests(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_guest())
    }

    /// Those who would play if a round began now.
    pub(super) fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.seated && !member.away)
    }

    pub(super) fn has_free_seat(&self, limits: &Limits) -> bool {
        self.members.iter().filter(|member| member.seated).count() < limits.seats as usize
    }

    /// The member that a hello stands for, with their secret. A tab that has been closed leaves its member to the
    /// next one, and a tab that is open is another member.
    pub(super) fn known(&self, hello: &Hello) -> Option<(MemberId, &str)> {
        let with = |secret: &String| self.people.iter().find(|person| person.secret == *secret);
        let is_free = |person: &&Person| {
            self.get(person.id).is_some_and(|member| member.away && member.is_stream == hello.is_stream)
        };
        let person = with(&hello.secret).or_else(|| hello.spares.iter().filter_map(with).find(is_free))?;
        Some((person.id, &person.secret))
    }

    pub(super) fn was_removed(&self, hello: &Hello) -> bool {
        hello.spares.iter().chain([&hello.secret]).any(|secret| self.removed.contains(secret))
    }

    fn add(&mut self, mut member: Member) -> MemberId {
        let kind = |member: &Member| (member.entrant.bot, member.is_stream);
        let is_taken = |number| {
            self.members.iter().any(|other| kind(other) == kind(&member) && other.entrant.number == number)
        };
        member.entrant.number = (1..).find(|&number| !is_taken(number)).unwrap_or(1);
        self.last_id += 1;
        self.members.push(Member { id: self.last_id, ..member });
        self.last_id
    }

    pub(super) fn add_person(&mut self, hello: &Hello, seated: bool) -> MemberId {
        let entrant = Entrant { name: clean_name(&hello.name), ..Entrant::default() };
        let id = self.add(Member { entrant, seated, is_stream: hello.is_stream, ..Member::default() });
        self.people.push(Person { id, secret: hello.secret.clone(), away_since: None });
        id
    }

    pub(super) fn add_bot(&mut self, strength: u32) {
        let entrant = Entrant { bot: Some(strength), ..Entrant::default() };
        self.add(Member { entrant, seated: true, ..Member::default() });
    }

    pub(super) fn set_away(&mut self, id: MemberId, since: Option<Millis>) {
        self.people.iter_mut().filter(|person| person.id == id).for_each(|person| person.away_since = since);
        self.get_mut(id).into_iter().for_each(|member| member.away = since.is_some());
    }

    pub(super) fn forget(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        self.people.retain(|person| person.id != id);
    }

    /// Keeps a person from coming back. They still have to be forgotten.
    pub(super) fn bar(&mut self, id: MemberId) {
        self.removed
            .extend(self.people.iter().filter(|person| person.id == id).map(|person| person.secret.clone()));
        self.removed.drain(..self.removed.len().saturating_sub(MOST_REMOVED));
    }

    /// Each person who is away, with the time at which their place is given up.
    pub(super) fn expiries(&self, limits: &Limits) -> impl Iterator<Item = (MemberId, Millis)> {
        let kept = millis(limits.away_seconds);
        self.people.iter().filter_map(move |person| Some((person.id, person.away_since? + kept)))
    }

    /// When someone is to stand in for the host, if the host is away.
    pub(super) fn host_expiry(&self, limits: &Limits) -> Option<Millis> {
        let host = self.people.iter().find(|person| Some(person.id) == self.host)?;
        Some(host.away_since? + millis(limits.host_away_seconds))
    }

    /// Gives the room to its owner, or else to whoever has been here longest. Returns whether the host has changed.
    pub(super) fn settle_host(&mut self, limits: &Limits, now: Millis) -> bool {
        let find = |id: Option<MemberId>| id.and_then(|id| self.get(id));
        let (owner, host) = (find(self.owner), find(self.host));
        let stays = self.host_expiry(limits).is_none_or(|expiry| now < expiry);
        let next = (owner.filter(|owner| !owner.away))
            .or(host.filter(|_| stays))
            .or_else(|| self.guests().find(|guest| !guest.away))
            .or(host)
            .or_else(|| self.guests().next())
            .map(|member| member.id);
        self.owner = owner.map(|owner| owner.id).or(next);
        std::mem::replace(&mut self.host, next) != next
    }
}
