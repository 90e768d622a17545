//! Who is in a room, and which of them is the host.

use std::collections::VecDeque;

use super::Millis;
use super::limits::{Limits, millis};
use crate::replay::name::clean_name;
use crate::replay::referee::Entrant;
use crate::room::lobby::Member;
use crate::room::messages::{Hello, MemberId};

/// The secrets of the latest people who have gone, and whom the room must know again.
#[derive(Default)]
struct Remembered(VecDeque<String>);

impl Remembered {
    const MOST: usize = 256;

    fn add(&mut self, secret: &str) {
        self.0.truncate(Self::MOST - 1);
        self.0.push_front(secret.into());
    }

    /// Where it has any secret of that browser's.
    fn find(&self, hello: &Hello) -> Option<usize> {
        self.0.iter().position(|secret| *secret == hello.secret || hello.spares.contains(secret))
    }
}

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
    removed: Remembered,
    benched: Remembered,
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

    pub(super) fn update(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.get_mut(id) {
            change(member);
        }
    }

    fn secret(people: &[Person], id: MemberId) -> &str {
        people.iter().find(|person| person.id == id).map_or("", |person| &person.secret)
    }

    pub(super) fn secret_of(&self, id: MemberId) -> &str {
        Self::secret(&self.people, id)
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
        self.removed.find(hello).is_some()
    }

    pub(super) fn removed(&self) -> usize {
        self.removed.0.len()
    }

    pub(super) fn pardon(&mut self) {
        self.removed.0.clear();
    }

    /// Where every player is in a team, a newcomer is put in the smallest.
    fn team_for_newcomer(&self) -> u32 {
        let teams = || self.members.iter().filter(|member| member.seated).map(|member| member.entrant.team);
        let size = |&team: &u32| teams().filter(|&other| other == team).count();
        if teams().min() == teams().max() || teams().any(|team| team == 0) {
            0
        } else {
            teams().min_by_key(size).unwrap_or(0)
        }
    }

    fn add(&mut self, mut member: Member) -> MemberId {
        member.entrant.team = self.team_for_newcomer();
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
        let benched =
            !hello.is_stream && self.benched.find(hello).and_then(|at| self.benched.0.remove(at)).is_some();
        let seated = seated && !benched;
        let id =
            self.add(Member { entrant, seated, benched, is_stream: hello.is_stream, ..Member::default() });
        self.people.push(Person { id, secret: hello.secret.clone(), away_since: None });
        id
    }

    pub(super) fn add_bot(&mut self, strength: u32) {
        let entrant = Entrant { bot: Some(strength), ..Entrant::default() };
        self.add(Member { entrant, seated: true, ..Member::default() });
    }

    pub(super) fn away_since(&self, id: MemberId) -> Option<Millis> {
        self.people.iter().find(|person| person.id == id)?.away_since
    }

    pub(super) fn set_away(&mut self, id: MemberId, since: Option<Millis>) {
        self.people.iter_mut().filter(|person| person.id == id).for_each(|person| person.away_since = since);
        self.update(id, |member| member.away = since.is_some());
    }

    /// Leaving and coming back takes nobody off the bench.
    pub(super) fn forget(&mut self, id: MemberId) {
        if self.get(id).is_some_and(|member| member.benched) {
            self.benched.add(Self::secret(&self.people, id));
        }
        self.members.retain(|member| member.id != id);
        self.people.retain(|person| person.id != id);
    }

    /// A member can't come back, and is still listed.
    pub(super) fn retire(&mut self, id: MemberId) {
        self.people.retain(|person| person.id != id);
        self.update(id, |member| member.away = true);
    }

    /// Keeps a guest from coming back. Removing a stream, or somebody who has gone already, is only tidying up.
    pub(super) fn bar(&mut self, id: MemberId) {
        if self.get(id).is_some_and(|member| member.is_guest() && !member.away) {
            self.removed.add(Self::secret(&self.people, id));
        }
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
