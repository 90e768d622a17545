//! A round as bytes: its journals, and the order of their exchanges. Reading it referees the round again, so a
//! bundle that opens is one in which what was sent is what was received.

use super::{Entrant, Forfeit, MAX_SEATS, Referee, Step};
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::replay::envelope::altered;
use crate::replay::journal::{Journal, Reader, Writer};
use crate::replay::verdict::Limits;

pub(crate) const FORMAT: u8 = 3;

/// A step begins with its seat, plus [`MAX_SEATS`] times this or a [`Forfeit`]'s index from 1.
const REACH: usize = 0;

impl Referee {
    /// The round so far, as the replay of one of its seats.
    pub(crate) fn bundle(&self, viewpoint: usize) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.numbers(&[FORMAT.into(), self.seats() as u32, viewpoint as u32]);
        writer.slice(&self.header);
        for (index, seat) in self.seats.iter().enumerate() {
            writer.text(&seat.entrant.name);
            writer.numbers(&[seat.entrant.team, seat.entrant.handicap]);
            writer.slice(&self.journal(index)[self.header.len()..]);
        }
        let unmarked = self.seats.iter().enumerate().filter(|(_, seat)| seat.reach() != seat.marked);
        let latest =
            unmarked.map(|(index, seat)| (index, Step::Reach { length: seat.reach().0, clock: seat.clock }));
        let mut reached = [(self.header.len(), 0); MAX_SEATS];
        for (seat, step) in self.steps.iter().copied().chain(latest) {
            match step {
                Step::Forfeit(why) => writer.numbers(&[(seat + MAX_SEATS * (why as usize + 1)) as u32]),
                Step::Reach { length, clock } => {
                    let before = std::mem::replace(&mut reached[seat], (length, clock));
                    writer.numbers(&[
                        (seat + MAX_SEATS * REACH) as u32,
                        (length - before.0) as u32,
                        clock - before.1,
                    ]);
                }
            }
        }
        writer.bytes
    }

    /// From what [`bundle`](Self::bundle) wrote. The round can go on from there.
    pub(crate) fn read(bytes: &[u8], limits: Limits) -> Result<Self, Error> {
        let mut reader = Reader::new(bytes);
        reader.damaged |= reader.byte() != FORMAT;
        let count = reader.index(MAX_SEATS + 1).max(1);
        let (viewpoint, header) = (reader.index(count), reader.slice());
        let (mut entrants, mut unplayed) = (Vec::new(), Vec::new());
        for _ in 0..count {
            entrants.push(Entrant { name: reader.name(), team: reader.number(), handicap: reader.number() });
            unplayed.push(reader.slice());
        }
        if reader.damaged || Journal::read(header)?.header() != header {
            return Err(altered());
        }
        let mut referee =
            Self { viewpoint, ..Self::with_header(header.to_vec(), entrants).map_err(|_| altered())? };
        while !reader.rest.is_empty() {
            let head = reader.index(MAX_SEATS * (Forfeit::ALL.len() + 1));
            let (seat, kind) = (head % MAX_SEATS, head / MAX_SEATS);
            if seat >= count || !referee.is_playing(seat) {
                return Err(altered());
            }
            if kind != REACH {
                referee.forfeit(seat, Forfeit::ALL[kind - 1]);
                continue;
            }
            let records = unplayed[seat].split_off(..reader.number() as usize).ok_or_else(altered)?;
            let clock = referee.clock(seat).saturating_add(reader.number());
            // A seat's last report reaches a millisecond past its game's end.
            limits.admit(clock.saturating_sub(1))?;
            referee.play(seat, records, clock, None).map_err(|_| altered())?;
        }
        if reader.damaged || unplayed.iter().any(|records| !records.is_empty()) {
            return Err(altered());
        }
        referee.seats.iter_mut().for_each(|seat| seat.contest.forget_events());
        Ok(referee)
    }

    /// One seat's game alone, up to its clock, and with the ending that the round gave it.
    pub(crate) fn alone(&self, seat: usize) -> Journal {
        let mut journal = self.seats[seat].journal.clone();
        journal.wait_until(self.clock(seat));
        journal.ending = Some(self.game(seat).status()).filter(|&status| status != Status::Playing);
        journal
    }
}
