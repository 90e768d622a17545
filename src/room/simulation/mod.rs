//! Rooms with pages round them, on a clock and a network of the caller's own. The tests and the fuzzer use these.

mod dice;
mod page;
mod random_room;

use std::sync::{Arc, Mutex};

#[cfg(test)]
pub(crate) use dice::Dice;
pub(crate) use page::Page;
pub use random_room::{hear_anything, random_room};
use serde_json::{Value, json};

use super::lobby::Lobby;
use super::messages::MemberId;
use super::{BotLoad, Limits, MatchResult, Millis, Process, Room};
use crate::replay::referee::Referee;

/// The ms between two frames of a page.
const FRAME: Millis = 20;
/// In a well four wide, a page attacks with its fourth piece under this seed.
const SEED: u32 = 2;

/// What a room has asked of its process, and how much that has to give.
#[derive(Default)]
pub(crate) struct Ledger {
    pub(crate) bots: BotLoad,
    pub(crate) most_bots: u32,
    pub(crate) code: Option<String>,
    pub(crate) results: Vec<Option<MatchResult>>,
    issued: u32,
}

impl Process for Arc<Mutex<Ledger>> {
    fn round_id(&mut self) -> u32 {
        let mut ledger = self.lock().unwrap();
        ledger.issued += 1;
        ledger.issued
    }

    fn seed(&mut self) -> u32 {
        SEED
    }

    fn reserve_bots(&mut self, load: BotLoad) -> bool {
        let mut ledger = self.lock().unwrap();
        let fits = load.count <= ledger.most_bots;
        ledger.bots = if fits { load } else { ledger.bots };
        fits
    }

    fn issue_code(&mut self) -> String {
        let code = format!("CODE-{}", self.round_id());
        self.lock().unwrap().code.insert(code).clone()
    }

    fn withdraw_code(&mut self) {
        self.lock().unwrap().code = None;
    }

    fn end_match(&mut self, result: Option<MatchResult>) {
        self.lock().unwrap().results.push(result);
    }
}

pub(crate) struct World {
    pub(crate) room: Room,
    pub(crate) pages: Vec<Page>,
    pub(crate) now: Millis,
    pub(crate) ledger: Arc<Mutex<Ledger>>,
    /// The room is advanced only when it has said that something is due, as a server does.
    due: Option<Millis>,
}

impl World {
    pub(crate) fn new(limits: Limits) -> Self {
        Self::around(|process| Room::new("room".into(), limits, process, 0))
    }

    pub(crate) fn around(make: impl FnOnce(Box<dyn Process>) -> Room) -> Self {
        let ledger = Arc::new(Mutex::new(Ledger { most_bots: 8, ..Ledger::default() }));
        let room = make(Box::new(ledger.clone()));
        Self { room, pages: Vec::new(), now: 0, ledger, due: None }
    }

    /// Opens a new page on the room, and returns its index.
    pub(crate) fn open(&mut self, page: Page) -> usize {
        self.pages.push(page);
        self.connect(self.pages.len() - 1);
        self.pages.len() - 1
    }

    pub(crate) fn join(&mut self) -> usize {
        self.open(Page::new(&format!("secret {}", self.pages.len())))
    }

    pub(crate) fn connect(&mut self, page: usize) {
        self.pages[page].connect(&mut self.room, self.now);
        self.exchange();
    }

    /// Cuts a page's line. What was on its way is lost.
    pub(crate) fn cut(&mut self, page: usize) {
        self.pages[page].disconnect(&mut self.room, self.now);
        self.exchange();
    }

    /// The page is loaded again, with nothing but its secret.
    pub(crate) fn reload(&mut self, page: usize) {
        self.cut(page);
        self.pages[page] = self.pages[page].reloaded();
        self.connect(page);
    }

    pub(crate) fn send(&mut self, page: usize, kind: &str, content: Value) {
        self.pages[page].send_text(json!({ "type": kind, "content": content }).to_string(), self.now);
        self.exchange();
    }

    pub(crate) fn id(&self, page: usize) -> MemberId {
        self.pages[page].member
    }

    pub(crate) fn lobby(&self) -> Lobby {
        self.room.lobby(self.now)
    }

    /// The room's own referee, of the round that is on or else of the last.
    pub(crate) fn referee(&self) -> &Referee {
        self.room.referee().expect("a round has begun").1
    }

    pub(crate) fn is_round_on(&self) -> bool {
        self.room.referee().is_some_and(|(_, referee)| !referee.is_over())
    }

    fn exchange(&mut self) {
        let Self { room, pages, now, .. } = self;
        pages.iter_mut().for_each(|page| page.deliver(room, *now));
        while let Some(thought) = room.take_thought() {
            room.act_on(&thought.think(), *now);
        }
        let ready: Vec<_> = room.ready(*now).collect();
        pages.iter_mut().for_each(|page| page.receive(room, &ready, *now));
        self.due = room.next_due(*now);
    }

    pub(crate) fn pass(&mut self, millis: Millis) {
        for _ in 0..millis / FRAME {
            self.now += FRAME;
            if self.due.is_some_and(|due| due <= self.now) {
                self.room.advance(self.now);
            }
            self.pages.iter_mut().for_each(|page| page.play(self.now));
            self.exchange();
        }
    }

    /// Lets time pass until something holds, and returns how much has.
    #[track_caller]
    pub(crate) fn until(&mut self, holds: impl Fn(&Self) -> bool) -> Millis {
        let start = self.now;
        while !holds(self) {
            assert!(self.now - start < 2_000_000, "it never came about");
            self.pass(FRAME);
        }
        self.now - start
    }
}
