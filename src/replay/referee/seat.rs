//! One player's game as the referee plays it, and the garbage that is on its way there.

use super::steps::Reach;
use super::{Entrant, Forfeit};
use crate::engine::contest::Contest;
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::input::Input;
use crate::replay::journal::{Cursor, Entry, Journal, MAX_MILLIS};

/// Garbage has to be taken within this many ms, which is long enough to come back from a cut line.
pub(super) const PATIENCE: u32 = 8000;

/// Garbage that has been sent to a seat, and isn't in its journal yet.
#[derive(Clone, Copy)]
pub(super) struct Delivery {
    pub(super) rows: u32,
    /// The foremost clock when it was sent.
    pub(super) time: u32,
}

/// What a game does that touches another.
#[derive(Clone, Copy)]
pub(super) enum Exchange {
    Attack(u32),
    Take { rows: u32, time: u32 },
}

#[derive(Clone)]
pub(super) struct Seat {
    pub(super) entrant: Entrant,
    pub(super) journal: Journal,
    cursor: Cursor,
    pub(super) contest: Contest,
    pub(super) clock: u32,
    /// Oldest first.
    pub(super) owed: Vec<Delivery>,
    /// Where its last attack went.
    pub(super) target: Option<usize>,
    /// Where the last attack on it came from.
    pub(super) attacker: Option<usize>,
    /// Its attack so far, in hundredths of a row, after cancelling and the handicap.
    launched: u64,
    /// When it stopped playing, by its own clock, so that a slow line gains nobody a place.
    pub(super) exit: Option<u32>,
    pub(super) forfeit: Option<Forfeit>,
    /// Its [`reach`](Self::reach) when the referee last noted that.
    pub(super) marked: Reach,
}

/// Brings `owed` up to date, and returns what is left of each attack. An attack that comes before some garbage in
/// its sender's journal was made without having seen that, so the two cancel.
pub(super) fn settle(owed: &mut Vec<Delivery>, exchanges: &[Exchange]) -> Result<Vec<u32>, Forfeit> {
    let mut attacks = Vec::new();
    for &exchange in exchanges {
        match (exchange, owed.first()) {
            (Exchange::Take { time, .. }, Some(oldest)) if time > oldest.time + PATIENCE => {
                return Err(Forfeit::Garbage);
            }
            (Exchange::Take { rows, .. }, Some(oldest)) if rows == oldest.rows => _ = owed.remove(0),
            (Exchange::Take { .. }, _) => return Err(Forfeit::OutOfStep),
            (Exchange::Attack(mut rows), _) => {
                owed.retain_mut(|delivery| {
                    let cancelled = rows.min(delivery.rows);
                    (rows, delivery.rows) = (rows - cancelled, delivery.rows - cancelled);
                    delivery.rows > 0
                });
                attacks.extend(Some(rows).filter(|&rows| rows > 0));
            }
        }
    }
    Ok(attacks)
}

impl Seat {
    pub(super) fn new(entrant: Entrant, header: &[u8]) -> Result<Self, Error> {
        let journal = Journal::read(header)?;
        let contest = journal.start()?.without_finesse();
        Ok(Self {
            exit: (contest.player.status() != Status::Playing).then_some(0),
            marked: Reach::default(),
            cursor: journal.first,
            entrant,
            journal,
            contest,
            clock: 0,
            owed: Vec::new(),
            target: None,
            attacker: None,
            launched: 0,
            forfeit: None,
        })
    }

    /// Its journal without the header.
    pub(super) fn records(&self) -> &[u8] {
        &self.journal.bytes()[self.journal.header().len()..]
    }

    pub(super) fn reach(&self) -> Reach {
        Reach { length: self.records().len() as u32, clock: self.clock }
    }

    pub(super) fn retire(&mut self, why: Forfeit, exit: u32) {
        (self.forfeit, self.exit) = (Some(why), Some(exit));
        self.contest.player.end(Status::Over);
    }

    pub(super) fn rows_sent(&self) -> u32 {
        (self.launched / 100) as u32
    }

    /// The rows that an attack comes to. What the handicap leaves of a row counts towards the next.
    pub(super) fn launch(&mut self, attack: u32, target: usize) -> u32 {
        let before = self.rows_sent();
        self.launched += u64::from(attack) * u64::from(100 - self.entrant.handicap);
        self.target = Some(target);
        self.rows_sent() - before
    }

    /// Plays a report, all or nothing. Returns its exchanges, and the attacks that are left to send.
    pub(super) fn accept(
        &mut self,
        records: &[u8],
        clock: u32,
        checksum: Option<u32>,
    ) -> Result<(Vec<Exchange>, Vec<u32>), Forfeit> {
        // A copy of the game costs little. Playing its journal again would let one bad report hold up a server.
        let (before, mut owed) = ((self.contest.clone(), self.cursor, self.clock), self.owed.clone());
        let end = self.journal.end();
        let outcome = self.advance(records, clock).and_then(|exchanges| {
            let attacks = settle(&mut owed, &exchanges)?;
            if checksum.is_some_and(|stated| stated != self.contest.player.checksum()) {
                return Err(Forfeit::OutOfStep);
            }
            let is_overdue = owed.first().is_some_and(|oldest| self.clock > oldest.time + PATIENCE);
            if is_overdue { Err(Forfeit::Garbage) } else { Ok((exchanges, attacks)) }
        });
        match outcome {
            Ok(_) => self.owed = owed,
            Err(_) => {
                (self.contest, self.cursor, self.clock) = before;
                self.journal.truncate(end);
            }
        }
        outcome
    }

    pub(super) fn advance(&mut self, records: &[u8], clock: u32) -> Result<Vec<Exchange>, Forfeit> {
        self.journal.append(records).map_err(|_| Forfeit::OutOfStep)?;
        if clock < self.clock.max(self.journal.duration()) || clock > MAX_MILLIS {
            return Err(Forfeit::OutOfStep);
        }
        let mut exchanges = Vec::new();
        while let Some((record, next)) = self.journal.record(self.cursor) {
            self.tick(record.time, &mut exchanges);
            // What has been reported can't be played again another way.
            if record.time < self.clock || self.contest.player.status() != Status::Playing {
                return Err(Forfeit::OutOfStep);
            }
            // A placement takes no time, so nobody who plays by keys could keep up with it.
            if matches!(record.entry, Entry::Other(Input::Place(_))) {
                return Err(Forfeit::OutOfStep);
            }
            record.play(&mut self.contest).map_err(|_| Forfeit::OutOfStep)?;
            if let Entry::Other(Input::Garbage(rows)) = record.entry {
                exchanges.push(Exchange::Take { rows, time: record.time });
            }
            self.tick(record.time, &mut exchanges);
            self.cursor = next;
        }
        self.tick(clock, &mut exchanges);
        self.clock = self.contest.clock().max(self.journal.duration());
        Ok(exchanges)
    }

    fn tick(&mut self, time: u32, exchanges: &mut Vec<Exchange>) {
        self.contest.tick(time.into());
        exchanges
            .extend(Some(self.contest.player.take_attack()).filter(|&rows| rows > 0).map(Exchange::Attack));
    }
}
