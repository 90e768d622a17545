//! What must hold in any room, whatever its pages do. Each function panics if it doesn't.

use serde_json::{Value, json};

use super::World;
use super::dice::Dice;
use crate::data::to_json;
use crate::replay::envelope::seal;
use crate::replay::referee::{Forfeit, Referee};
use crate::room::Limits;

/// What a random room has been through, so that a test can tell that enough has.
#[derive(Debug, Default)]
pub struct Tally {
    pub rounds: u32,
    pub rows_sent: u64,
    pub returns_in_play: u32,
    pub liars_caught: u32,
    pub refusals: usize,
}

fn standings(referee: &Referee) -> Value {
    to_json(&referee.standings()).parse().unwrap()
}

impl World {
    /// Every page that is connected ends on the room's own result, and so does the round's replay.
    fn assert_agreed(&mut self) {
        let Some((id, referee)) = self.room.referee() else { return };
        let (result, replay) = (standings(referee), referee.bundle(0));
        let verdict: Value =
            crate::Limits::default().verify_to_json(&seal(&replay)).unwrap().parse().unwrap();
        assert_eq!(verdict["round"], result);
        for page in self.pages.iter().filter(|page| page.is_connected()) {
            let round = page.round.as_ref().expect("everyone is sent the last round");
            assert_eq!((round.start.id, standings(&round.follower.referee)), (id, result.clone()));
            assert_eq!(round.follower.referee.bundle(0), replay);
            assert_eq!(page.lobby, Some(self.lobby()));
        }
    }

    /// A request that is refused changes nothing.
    fn request(&mut self, page: usize, text: String) {
        let (before, refusals) = (self.lobby(), self.pages[page].refusals.len());
        let is_alone = self.pages.iter().all(|page| page.delay == 0 && page.bytes_a_second.is_none());
        self.pages[page].send_text(text.clone(), self.now);
        self.exchange();
        if is_alone && self.pages[page].refusals.len() > refusals {
            assert_eq!(self.lobby(), before, "{text}");
        }
    }

    /// Ends the round that is on and its set, lets everything arrive, and checks that all agree.
    fn settle(&mut self) {
        while self.is_round_on() || self.lobby().starting {
            let host = self.pages.iter().position(|page| Some(page.member) == self.lobby().host);
            self.pass(1000);
            (0..self.pages.len()).for_each(|page| self.send(page, "giveUp", Value::Null));
            self.until(|world| !world.is_round_on());
            host.into_iter().for_each(|host| self.send(host, "terms", json!({})));
            self.pass(1000);
        }
        // What was on its way may start another round.
        let before = self.lobby();
        self.pass(3000);
        if self.lobby() == before && !self.is_round_on() {
            self.assert_agreed();
        } else {
            self.settle();
        }
    }
}

/// Pages come, drop, reload, ask for anything and lie, over lines of any speed.
pub fn random_room(seed: u64, tally: &mut Tally) {
    let (mut dice, mut world) =
        (Dice::new(seed), World::new(Limits { round_seconds: 40, ..Limits::default() }));
    let (is_instant, mut counted) = (seed.is_multiple_of(3), 0);
    for step in 1..=400 {
        let page = dice.below(world.pages.len().max(1));
        match dice.below(if world.is_round_on() { 60 } else { 16 }) {
            choice if world.pages.len() < 2 || (choice == 0 && world.pages.len() < 7) => {
                let page = world.join();
                world.pages[page].pace = dice.pick(&[0, 150, 250, 400]);
                world.pages[page].delay = if is_instant { 0 } else { dice.pick(&[0, 20, 100, 400]) };
                world.pages[page].bytes_a_second = (!is_instant && dice.one_in(4)).then_some(8000);
            }
            1 => world.cut(page),
            2 => world.reload(page),
            3 if dice.one_in(6) => world.pages[page].tamper = Some(|report| *report.last_mut().unwrap() ^= 1),
            3 if dice.one_in(6) => world.pages[page].refuses_garbage = true,
            7 if !world.is_round_on() => {
                (0..world.pages.len()).for_each(|page| world.send(page, "start", Value::Null))
            }
            4..=6 => {
                let (kind, content) = dice.request();
                let content = if dice.one_in(3) { dice.spoil(content) } else { content };
                let host = world.pages.iter().position(|page| Some(page.member) == world.lobby().host);
                let from = host.filter(|_| !dice.one_in(4)).unwrap_or(page);
                world.request(from, json!({ "type": kind, "content": content }).to_string());
            }
            _ if !world.pages[page].is_connected() && world.pages[page].closed.is_none() => {
                world.connect(page);
                tally.returns_in_play += u32::from(world.is_round_on());
            }
            _ => {}
        }
        world.pass(dice.pick(&[20, 100, 400]));
        if step % 100 == 0 {
            world.settle();
        }
        if let Some((id, referee)) =
            world.room.referee().filter(|&(id, referee)| id != counted && referee.is_over())
        {
            let seats = standings(referee)["seats"].as_array().unwrap().clone();
            let is_caught = |seat: &&Value| {
                [Forfeit::OutOfStep, Forfeit::Garbage].iter().any(|why| seat["forfeit"] == why.name())
            };
            tally.rows_sent += seats.iter().filter_map(|seat| seat["sent"].as_u64()).sum::<u64>();
            tally.liars_caught += seats.iter().filter(is_caught).count() as u32;
            (tally.rounds, counted) = (tally.rounds + 1, id);
        }
    }
    tally.refusals += world.pages.iter().map(|page| page.refusals.len()).sum::<usize>();
}

/// A host sends any messages at all, in the lobby or in a round. They are split at each byte 0xFE, and the first byte of
/// one says whether it is a hello, text or bytes, and how long a wait follows.
pub fn hear_anything(bytes: &[u8]) {
    let mut world = World::new(Limits { round_seconds: 5, ..Limits::default() });
    let [host, _] = [world.join(), world.join()];
    if bytes.first().is_some_and(|first| first & 0x80 != 0) {
        world.send(host, "start", Value::Null);
        world.pass(3100);
    }
    for message in bytes.split(|&byte| byte == 0xfe).take(32) {
        let Some((head, message)) = message.split_first() else { continue };
        let text = String::from_utf8_lossy(message).into_owned();
        match head & 3 {
            0 => world.request(host, text),
            1 => world.pages[host].send_bytes(message.into(), world.now),
            2 => {
                // This connection says what it likes of how much it has, so what it is sent isn't followed.
                if let Ok(id) =
                    crate::room::Hello::read(&text).and_then(|hello| world.room.connect(&hello, world.now))
                {
                    world.room.disconnect(id, world.now);
                }
            }
            _ => {
                let hello = super::Page::new("stranger").hello;
                let Ok(id) = world.room.connect(&hello, world.now) else { continue };
                world.room.hear_bytes(id, message, world.now);
                (0..8).for_each(|_| _ = world.room.poll(id, world.now));
                world.room.disconnect(id, world.now);
            }
        }
        world.pass(20 + u64::from(head >> 2 & 7) * 100);
    }
    world.settle();
}
