//! This process's rooms: making one, finding one, and what they may use between them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fourfall::room::{BotLoad, Contender, Hello, MatchResult, Process, Refusal, Room};
use tokio::sync::oneshot;

use crate::address::Address;
use crate::codes::{RoomName, new_code, new_id, random};
use crate::directory::{Directory, HEARTBEAT};
use crate::limits::Limits;
use crate::live_room::{Attachment, LiveRoom, now};
use crate::quota::{Exceeded, Quota, Rate, Share, lock};
use crate::thinkers::{Queue, Thinkers};

/// A bot's effort is counted in thousandths of a Master's.
const MASTER: u32 = 1000;

pub struct Refused {
    pub why: Refusal,
    /// The address of the process that has the room, if that is another.
    pub process: Option<String>,
}

impl From<Refusal> for Refused {
    fn from(why: Refusal) -> Self {
        Self { why, process: None }
    }
}

pub struct Rooms {
    pub limits: Limits,
    seed: Option<u32>,
    /// Each room by its id. A room's own lock is never taken while this one is held.
    open: Mutex<HashMap<String, (Arc<LiveRoom>, Share)>>,
    /// The id of each short code's room.
    codes: Mutex<HashMap<String, String>>,
    code_tries: Rate,
    rooms: Arc<Quota>,
    connections: Arc<Quota>,
    bots: Arc<Quota>,
    effort: Arc<Quota>,
    thinkers: Thinkers,
    directory: Option<Directory>,
    is_draining: AtomicBool,
}

fn refusal(exceeded: Exceeded, of_address: Refusal) -> Refusal {
    if exceeded == Exceeded::Total { Refusal::ServerFull } else { of_address }
}

impl Rooms {
    pub fn new(limits: Limits, seed: Option<u32>, directory: Option<Directory>, thinkers: Thinkers) -> Self {
        let effort = |masters: u32| masters.saturating_mul(MASTER);
        Self {
            limits,
            seed,
            open: Mutex::default(),
            codes: Mutex::default(),
            code_tries: Rate::new(limits.codes_per_minute, Duration::from_secs(60), 5),
            rooms: Quota::new(limits.rooms, limits.rooms_per_address),
            connections: Quota::new(limits.connections, limits.connections_per_address),
            bots: Quota::new(limits.bots, limits.bots_per_address),
            effort: Quota::new(effort(limits.masters), effort(limits.masters_per_address)),
            thinkers,
            directory,
            is_draining: AtomicBool::new(false),
        }
    }

    pub fn count(&self) -> u32 {
        self.rooms.used()
    }

    pub fn people(&self) -> u32 {
        self.connections.used()
    }

    pub fn is_draining(&self) -> bool {
        self.is_draining.load(SeqCst)
    }

    /// Whether the other processes, if there are any, can find these rooms.
    pub fn is_listed(&self) -> bool {
        self.directory.as_ref().is_none_or(Directory::is_connected)
    }

    pub fn public_address(&self) -> Option<&str> {
        self.directory.as_ref().map(Directory::own_address)
    }

    /// An address's way to the threads for long work.
    pub fn turns_of(&self, address: Address) -> Queue {
        self.thinkers.queue(address)
    }

    fn all(&self) -> Vec<(String, Arc<LiveRoom>)> {
        lock(&self.open).iter().map(|(id, (room, _))| (id.clone(), room.clone())).collect()
    }

    /// Takes a connection into the room that its hello names, or into a new one.
    pub async fn enter(self: &Arc<Self>, hello: &Hello, address: Address) -> Result<Attachment, Refused> {
        let found = match &hello.room {
            Some(name) => Some(self.find(name, address).await?),
            None => None,
        };
        let mut share = self.connections.empty_share(address);
        // A full server still takes a member back, so that a round doesn't suffer.
        let is_member = found.as_ref().is_some_and(|room| room.with(|room, _| room.knows(hello)));
        let taken = if is_member { share.resize_leniently(1) } else { share.resize(1) };
        taken.map_err(|exceeded| refusal(exceeded, Refusal::TooManyPeople))?;
        if let Some(room) = found {
            return Ok(room.attach(hello, share)?);
        }
        let (id, attachment) = self.make(hello, address, share)?;
        self.list(&[id]).await;
        Ok(attachment)
    }

    async fn find(&self, typed: &str, address: Address) -> Result<Arc<LiveRoom>, Refused> {
        let name = RoomName::read(typed).ok_or(Refusal::NoRoom)?;
        let (id, missing) = match &name {
            RoomName::Id(id) => (Some(id.clone()), Refusal::NoRoom),
            // Right codes are refused too, or the refusal itself would tell them from wrong ones.
            RoomName::Code(_) if !self.code_tries.allows(address) => return Err(Refusal::TooManyTries.into()),
            RoomName::Code(code) => (lock(&self.codes).get(code).cloned(), Refusal::NoCode),
        };
        if let Some(room) = id.and_then(|id| lock(&self.open).get(&id).map(|(room, _)| room.clone())) {
            return Ok(room);
        }
        let Some(directory) = &self.directory else { return Err(missing.into()) };
        let process = directory.find(name.text()).await?.filter(|process| process != directory.own_address());
        Err(Refused { why: if process.is_some() { Refusal::Elsewhere } else { missing }, process })
    }

    fn make(
        self: &Arc<Self>,
        hello: &Hello,
        maker: Address,
        connection: Share,
    ) -> Result<(String, Attachment), Refusal> {
        let (process, share) = self.reserve(maker)?;
        let id = process.id.clone();
        let room = LiveRoom::new(Room::new(id.clone(), self.limits.room, Box::new(process), now()), maker);
        let attachment = room.attach(hello, connection)?;
        self.run(&id, room, share);
        Ok((id, attachment))
    }

    /// Makes a room for a rated match, and gives its id. If the match is void, the result's sender is dropped.
    pub async fn open_match(
        self: &Arc<Self>,
        contenders: [Contender; 2],
        maker: Address,
    ) -> Result<(String, oneshot::Receiver<MatchResult>), Refusal> {
        let (mut process, share) = self.reserve(maker)?;
        let (id, (sender, result)) = (process.id.clone(), oneshot::channel());
        process.result = Some(sender);
        let room = Room::for_match(id.clone(), contenders, self.limits.room, Box::new(process), now());
        self.run(&id, LiveRoom::new(room, maker), share);
        self.list(std::slice::from_ref(&id)).await;
        Ok((id, result))
    }

    /// Closes a room at once, such as that of a match which has turned out not to be wanted.
    pub fn close(&self, id: &str) {
        let removed = lock(&self.open).remove(id);
        if let Some((room, _)) = removed {
            room.with(|room, _| room.close(Refusal::NoRoom));
        }
    }

    /// Takes a place for one more room, and gives that room its id.
    fn reserve(self: &Arc<Self>, maker: Address) -> Result<(RoomProcess, Share), Refusal> {
        if self.is_draining() {
            return Err(Refusal::Shutdown);
        }
        let share = self.rooms.take_one(maker).or_else(|exceeded| {
            self.close_abandoned(maker, exceeded);
            self.rooms.take_one(maker).map_err(|exceeded| refusal(exceeded, Refusal::TooManyRooms))
        })?;
        let (bots, effort) = (self.bots.empty_share(maker), self.effort.empty_share(maker));
        Ok((RoomProcess { rooms: self.clone(), id: new_id(), code: None, bots, effort, result: None }, share))
    }

    /// Keeps a room open and running until it closes.
    fn run(self: &Arc<Self>, id: &str, room: Arc<LiveRoom>, share: Share) {
        lock(&self.open).insert(id.into(), (room.clone(), share));
        if self.is_draining() {
            room.with(|room, now| room.drain(0, now));
        }
        let (rooms, key) = (self.clone(), id.to_owned());
        let running = tokio::spawn(room.clone().run(self.thinkers.queue(room.maker)));
        tokio::spawn(async move {
            if running.await.is_err() {
                room.with(|room, _| room.close(Refusal::NoRoom));
            }
            lock(&rooms.open).remove(&key);
        });
    }

    /// Closes a room that nobody is connected to, to make way for a new one of that address's. A room that everybody has
    /// left goes before one that somebody may come back to. Only the first kind is ever taken from another address.
    fn close_abandoned(&self, maker: Address, exceeded: Exceeded) {
        let abandoned = self.all().into_iter().filter_map(|(id, room)| {
            let (since, is_empty) = room.with(|room, _| (room.abandoned_since(), room.is_empty()));
            let may_go = room.maker == maker || (is_empty && exceeded == Exceeded::Total);
            Some(((!is_empty, since.filter(|_| may_go)?), id))
        });
        if let Some((_, id)) = abandoned.min_by_key(|&(order, _)| order) {
            self.close(&id);
        }
    }

    async fn list(&self, names: &[String]) {
        if let Some(directory) = &self.directory {
            directory.list(names).await;
        }
    }

    /// Lists every room and code in the directory from now on, again and again, since it may lose them at any time.
    pub async fn keep_listed(self: &Arc<Self>) {
        let rooms = self.clone();
        self.list(&[]).await;
        tokio::spawn(async move {
            while rooms.directory.is_some() {
                tokio::time::sleep(HEARTBEAT).await;
                let mut names: Vec<_> = lock(&rooms.open).keys().cloned().collect();
                names.extend(lock(&rooms.codes).keys().cloned());
                rooms.list(&names).await;
            }
        });
    }

    /// Nobody new comes in, and each room closes when its round ends, or after so many seconds.
    pub fn drain(&self, seconds: u32) {
        self.is_draining.store(true, SeqCst);
        self.all().iter().for_each(|(_, room)| room.with(|room, now| room.drain(seconds, now)));
    }
}

/// What one room holds of this process.
struct RoomProcess {
    rooms: Arc<Rooms>,
    id: String,
    code: Option<String>,
    bots: Share,
    effort: Share,
    result: Option<oneshot::Sender<MatchResult>>,
}

impl Process for RoomProcess {
    fn round_id(&mut self) -> u32 {
        random() as u32
    }

    fn seed(&mut self) -> u32 {
        self.rooms.seed.unwrap_or_else(|| random() as u32)
    }

    fn reserve_bots(&mut self, load: BotLoad) -> bool {
        let before = self.bots.amount();
        let is_reserved = self.bots.resize(load.count).and_then(|()| self.effort.resize(load.effort)).is_ok();
        if !is_reserved {
            self.bots.resize_past_limits(before);
        }
        is_reserved
    }

    fn issue_code(&mut self) -> String {
        self.withdraw_code();
        let mut codes = lock(&self.rooms.codes);
        let code =
            std::iter::repeat_with(new_code).find(|code| !codes.contains_key(code)).unwrap_or_default();
        codes.insert(code.clone(), self.id.clone());
        let (rooms, listed) = (self.rooms.clone(), code.clone());
        tokio::spawn(async move { rooms.list(&[listed]).await });
        self.code.insert(code).clone()
    }

    fn withdraw_code(&mut self) {
        if let Some(code) = self.code.take() {
            lock(&self.rooms.codes).remove(&code);
        }
    }

    fn end_match(&mut self, result: Option<MatchResult>) {
        if let (Some(sender), Some(result)) = (self.result.take(), result) {
            _ = sender.send(result);
        }
    }
}
