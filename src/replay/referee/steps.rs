//! The order in which a referee heard things, where that made a difference. A replay stores these steps, and a room
//! sends each page the ones that it lacks.

use super::{Forfeit, MAX_SEATS, Referee};
use crate::engine::error::Error;
use crate::replay::envelope::altered;
use crate::replay::journal::{Reader, Writer};
use crate::replay::verdict::Limits;

/// A step's first number is its seat, plus the most seats times its kind. Forfeits are the kinds from 1.
const REACH: usize = 0;
const TIME_CALLED: usize = 15;
const FORMAT_3_SEATS: usize = 8;
/// No step takes more bytes than this, apart from its records.
const STEP_BYTES: usize = 8;

/// How far a seat has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reach {
    /// The bytes of its records.
    pub(crate) length: u32,
    pub(crate) clock: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Step {
    Reach(u8, Reach),
    Forfeit(u8, Forfeit),
    TimeCalled,
}

/// A step as it is read from bytes.
pub(crate) enum ReadStep<'a> {
    Report { seat: usize, records: &'a [u8], elapsed: u32 },
    Forfeit(usize, Forfeit),
    TimeCalled,
}

/// Where the records of a step are.
pub(crate) enum Layout<'a> {
    /// They follow it.
    Inline,
    /// Format 3 has them apart. These are each seat's that no step has taken yet.
    Apart(Vec<&'a [u8]>),
}

impl<'a> Layout<'a> {
    pub(super) fn seats(&self) -> usize {
        if matches!(self, Self::Inline) { MAX_SEATS } else { FORMAT_3_SEATS }
    }

    /// `None` if the bytes are not a whole step.
    pub(crate) fn read(&mut self, reader: &mut Reader<'a>) -> Option<ReadStep<'a>> {
        let head = reader.number() as usize;
        let (seat, kind) = (head % self.seats(), head / self.seats());
        let step = match (kind, self) {
            (REACH, layout) => {
                let (length, elapsed) = (reader.number() as usize, reader.number());
                let source =
                    if let Self::Apart(all) = layout { all.get_mut(seat)? } else { &mut reader.rest };
                ReadStep::Report { seat, records: source.split_off(..length)?, elapsed }
            }
            (TIME_CALLED, Self::Inline) => ReadStep::TimeCalled,
            _ => ReadStep::Forfeit(seat, *Forfeit::ALL.get(kind - 1)?),
        };
        (!reader.damaged).then_some(step)
    }
}

/// How much of a round somebody has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) seats: [Reach; MAX_SEATS],
    /// Each seat that they know to have stopped playing, as a bit.
    pub(crate) stopped: u32,
    /// The steps that have been written for them.
    steps: usize,
}

impl Referee {
    /// What another referee needs to know of this one, to write what it lacks.
    pub(crate) fn position(&self) -> Position {
        let mut position = Position::default();
        for (index, seat) in self.seats.iter().enumerate() {
            position.seats[index] = seat.reach();
            position.stopped |= u32::from(!self.is_playing(index)) << index;
        }
        position
    }

    /// It rises with every attack, taking of garbage and ending.
    pub(crate) fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// The round's replay is no larger than this, but for its names and options.
    pub(crate) fn replay_size(&self) -> usize {
        self.steps.len() * STEP_BYTES + self.seats.iter().map(|seat| seat.journal.len()).sum::<usize>()
    }

    /// Writes what lies beyond `position`, and moves that on. It stops after the step that takes the writer past
    /// `enough` bytes, and returns whether it has written all.
    pub(crate) fn write_steps(&self, position: &mut Position, writer: &mut Writer, enough: usize) -> bool {
        let latest =
            self.seats.iter().enumerate().map(|(index, seat)| Step::Reach(index as u8, seat.reach()));
        for step in self.steps[position.steps..].iter().copied().chain(latest) {
            if writer.bytes.len() > enough {
                return false;
            }
            position.steps = self.steps.len().min(position.steps + 1);
            let head = |seat: u8, kind: usize| u32::from(seat) + (MAX_SEATS * kind) as u32;
            match step {
                Step::Reach(seat, reach) => {
                    let had = &mut position.seats[usize::from(seat)];
                    if reach != *had && reach.length >= had.length && reach.clock >= had.clock {
                        let records = self.seats[usize::from(seat)].records();
                        writer.numbers(&[
                            head(seat, REACH),
                            reach.length - had.length,
                            reach.clock - had.clock,
                        ]);
                        writer.bytes.extend_from_slice(&records[had.length as usize..reach.length as usize]);
                        *had = reach;
                    }
                }
                Step::Forfeit(seat, why) if position.stopped >> seat & 1 == 0 => {
                    writer.numbers(&[head(seat, why as usize + 1)]);
                }
                Step::TimeCalled if (position.stopped.trailing_ones() as usize) < self.seats() => {
                    writer.numbers(&[head(0, TIME_CALLED)]);
                }
                Step::Forfeit(..) | Step::TimeCalled => {}
            }
        }
        true
    }

    /// # Errors
    /// No referee could have written that step at this point, or it is past the limits.
    pub(crate) fn take_step(&mut self, step: ReadStep, limits: Limits) -> Result<(), Error> {
        let is_playing = |seat| seat < self.seats() && self.is_playing(seat);
        match step {
            ReadStep::Report { seat, records, elapsed } if is_playing(seat) => {
                let clock = self.clock(seat).saturating_add(elapsed);
                // A seat's last report reaches a millisecond past its game's end.
                limits.admit(clock.saturating_sub(1))?;
                self.play(seat, records, clock, None).map_err(|_| altered())?;
            }
            ReadStep::Forfeit(seat, why) if is_playing(seat) => self.forfeit(seat, why),
            ReadStep::TimeCalled if !self.is_over() => self.call_time(),
            _ => return Err(altered()),
        }
        Ok(())
    }
}
