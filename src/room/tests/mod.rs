//! Rooms, tested by passing the time in.

mod arena;
mod catching_up;
mod lobby;
mod rated;
mod rounds;
mod seeded;
mod sets;
mod terms;

use serde_json::{Value, json};

use super::simulation::{Page, World};
use super::{Limits, Refusal};
use crate::data::to_json;

const HOST: usize = 0;

/// A room with so many pages in it. The first is the host.
fn party(count: usize) -> World {
    party_under(Limits::default(), count)
}

fn party_under(limits: Limits, count: usize) -> World {
    let mut world = World::new(limits);
    (0..count).for_each(|_| _ = world.join());
    world
}

/// In a well this narrow, attacks come within seconds.
fn narrow() -> Value {
    json!({ "rules": { "width": 4 } })
}

impl World {
    fn order(&mut self, page: usize, kind: &str) {
        self.send(page, kind, Value::Null);
    }

    /// Starts a round on those terms, and waits for its time 0.
    fn start(&mut self, terms: Value) {
        self.send(HOST, "terms", terms);
        self.order(HOST, "start");
        self.next_round();
    }

    fn next_round(&mut self) {
        self.until(Self::is_round_on);
        self.pass(1600);
    }

    /// The standings, once the round is over and every page has heard.
    fn ending(&mut self) -> Value {
        self.until(|world| !world.is_round_on());
        self.pass(1000);
        to_json(&self.referee().standings()).parse().unwrap()
    }

    fn refusals(&mut self, page: usize) -> Vec<Refusal> {
        std::mem::take(&mut self.pages[page].refusals)
    }
}

/// One field of each seat.
fn column(standings: &Value, field: &str) -> Value {
    standings["seats"].as_array().unwrap().iter().map(|seat| seat[field].clone()).collect()
}
