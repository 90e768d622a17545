//! A round as bytes: who played, and then its steps. Reading it referees the round again, so a bundle that opens is
//! one in which what was sent is what was received.

use super::steps::{Layout, Position};
use super::{Entrant, Referee};
use crate::engine::error::Error;
use crate::engine::game::Status;
use crate::engine::mode::LADDER;
use crate::replay::envelope::altered;
use crate::replay::journal::{Journal, Reader, Writer};
use crate::replay::verdict::Limits;

const FORMAT: u8 = 5;
/// This one had eight seats at most, and kept each one's records apart from the steps.
const FORMAT_3: u8 = 3;
pub(crate) const FORMATS: [u8; 2] = [FORMAT_3, FORMAT];

fn read_entrant(reader: &mut Reader) -> Entrant {
    let (name, number, bot) = (reader.name(), reader.number(), reader.number());
    Entrant { name, number, bot: (bot > 0).then_some(bot), team: reader.number(), handicap: reader.number() }
}

/// Format 3 has no numbers, and gives a bot's strength in its name.
fn read_entrant_3(reader: &mut Reader, earlier: &[Entrant]) -> Entrant {
    let mut name = reader.name();
    let bot = LADDER.into_iter().find(|strength| name == format!("🤖{strength}"));
    let mut number = earlier.len() + 1;
    if bot.is_some() {
        name.clear();
        number = earlier.iter().filter(|other| other.bot == bot).count() + 1;
    }
    Entrant { name, number: number as u32, bot, team: reader.number(), handicap: reader.number() }
}

impl Referee {
    /// The round so far, as the replay of one of its seats.
    pub(crate) fn bundle(&self, viewpoint: usize) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.numbers(&[FORMAT.into(), self.seats() as u32, viewpoint as u32]);
        writer.slice(&self.header);
        for Entrant { name, number, bot, team, handicap } in self.seats.iter().map(|seat| &seat.entrant) {
            writer.text(name);
            writer.numbers(&[*number, bot.unwrap_or(0), *team, *handicap]);
        }
        self.write_steps(&mut Position::default(), &mut writer, usize::MAX);
        writer.bytes
    }

    /// From what [`bundle`](Self::bundle) wrote. The round can go on from there.
    pub(crate) fn read(bytes: &[u8], limits: Limits) -> Result<Self, Error> {
        let mut reader = Reader::new(bytes);
        let mut layout = if reader.byte() == FORMAT_3 { Layout::Apart(Vec::new()) } else { Layout::Inline };
        let count = reader.index(layout.seats() + 1).max(1);
        let (viewpoint, header) = (reader.index(count), reader.slice());
        let mut entrants = Vec::new();
        for _ in 0..count {
            if let Layout::Apart(records) = &mut layout {
                entrants.push(read_entrant_3(&mut reader, &entrants));
                records.push(reader.slice());
            } else {
                entrants.push(read_entrant(&mut reader));
            }
        }
        if reader.damaged || Journal::read(header)?.header() != header {
            return Err(altered());
        }
        let mut referee =
            Self { viewpoint, ..Self::with_header(header.to_vec(), entrants).map_err(|_| altered())? };
        while !reader.rest.is_empty() {
            referee.take_step(layout.read(&mut reader).ok_or_else(altered)?, limits)?;
        }
        if matches!(layout, Layout::Apart(records) if records.iter().any(|unplayed| !unplayed.is_empty())) {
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
