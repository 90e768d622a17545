//! A match of two as an exchange of attacks: what the other side had at each of the player's pieces, and where the match
//! turned.

use std::rc::Rc;

use serde::Serialize;

use crate::bot::job::{Job, Progress, REPLAY_STEPS};
use crate::bot::playback::Playback;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::game::Status;
use crate::engine::notation::write_board;
use crate::replay::content::Content;
use crate::replay::verdict::Limits;

/// A turning point is among so many last pieces. A lead from longer ago has had time to be lost and won again.
const DECISIVE_PIECES: usize = 50;

/// One side just after something has changed its field.
struct State {
    time: u32,
    /// It is shared with the state before, if only the waiting garbage has changed.
    field: Rc<Field>,
    waiting: u32,
    /// These count from the start of the game.
    locks: usize,
    attack: u32,
    risen: u32,
}

impl State {
    fn load(&self) -> u32 {
        self.field.height() as u32 + self.waiting
    }
}

/// One side being played through.
struct Track {
    playback: Playback,
    side: Side,
    /// It begins with the start of the game.
    states: Vec<State>,
}

impl Track {
    fn new(playback: Playback, side: Side) -> Option<Self> {
        let field = Rc::new(playback.contest.side(side)?.position.field);
        Some(Self {
            playback,
            side,
            states: vec![State { time: 0, field, waiting: 0, locks: 0, attack: 0, risen: 0 }],
        })
    }

    /// Plays one step, and says whether there was one.
    fn step(&mut self) -> Result<bool, Error> {
        let goes_on = self.playback.step()?;
        let (Some(game), Some(last)) = (self.playback.contest.side_mut(self.side), self.states.last()) else {
            return Ok(false);
        };
        let rose = |event| if let Happened::Garbage(rows) = event { u32::from(rows) } else { 0 };
        let risen: u32 = std::iter::from_fn(|| game.events.pop_front()).map(|event| rose(event.kind)).sum();
        let (locks, waiting) = (game.effort.locks as usize, game.waiting_garbage());
        let has_changed = locks != last.locks || risen > 0;
        if has_changed || waiting != last.waiting {
            let field = if has_changed { Rc::new(game.position.field) } else { last.field.clone() };
            let (time, attack) = (game.time(), game.position.tally.attack);
            self.states.push(State { time, field, waiting, locks, attack, risen: last.risen + risen });
        }
        Ok(goes_on)
    }

    fn at(&self, time: u32) -> &State {
        &self.states[self.states.partition_point(|state| state.time <= time).max(1) - 1]
    }

    /// The side after each of its pieces, and after the garbage that rose before the next.
    fn after_pieces(&self) -> impl Iterator<Item = (u32, &State)> {
        let pieces = self.states.chunk_by(|a, b| a.locks == b.locks).filter(|states| states[0].locks > 0);
        pieces.map(|states| (states[0].time, &states[states.len() - 1]))
    }

    fn status(&self) -> Option<Status> {
        self.playback.contest.side(self.side).map(|game| game.status())
    }
}

/// A match, piece by piece of the player's.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Exchange {
    /// One for each of the player's pieces.
    pub(super) beats: Vec<Beat>,
    /// There is none in a match that nobody won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) turning_point: Option<TurningPoint>,
}

/// Both sides as one of the player's pieces locked.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct Beat {
    /// The rows of attack that the piece made.
    pub(super) attack: u32,
    /// The rows of garbage that rose after it.
    pub(super) risen: u32,
    /// The rows of attack that the rival made since the piece before. The last piece has all the rest.
    pub(super) rival_attack: u32,
    /// As the option `board`.
    pub(super) rival_board: String,
    rival_height: usize,
    rival_waiting: u32,
}

/// The piece after which the match went the winner's way.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(super) struct TurningPoint {
    pub(super) index: usize,
    pub(super) won: bool,
    /// Each side's rows of attack from that piece on.
    pub(super) attack: u32,
    pub(super) rival_attack: u32,
}

impl Exchange {
    fn of(own: &Track, rival: &Track) -> Self {
        let won = match (own.status(), rival.status()) {
            (Some(Status::Won), _) => Some(true),
            (_, Some(Status::Won)) => Some(false),
            _ => None,
        };
        let (mut beats, mut leads) = (Vec::new(), Vec::new());
        let (mut before, mut rival_before) = (&own.states[0], &rival.states[0]);
        for (time, after) in own.after_pieces() {
            let (mine, theirs) = (own.at(time), rival.at(time));
            let (winner, loser) = if won == Some(true) { (mine, theirs) } else { (theirs, mine) };
            leads.push(f64::from(loser.load()) - f64::from(winner.load()));
            beats.push(Beat {
                attack: after.attack - before.attack,
                risen: after.risen - before.risen,
                rival_attack: theirs.attack - rival_before.attack,
                rival_board: write_board(&theirs.field),
                rival_height: theirs.field.height(),
                rival_waiting: theirs.waiting,
            });
            (before, rival_before) = (after, theirs);
        }
        if let Some(last) = beats.last_mut() {
            last.rival_attack += rival.at(u32::MAX).attack - rival_before.attack;
        }
        let turning_point = won.zip(before_the_rise(&leads)).map(|(won, index)| TurningPoint {
            index,
            won,
            attack: beats[index..].iter().map(|beat| beat.attack).sum(),
            rival_attack: beats[index..].iter().map(|beat| beat.rival_attack).sum(),
        });
        Self { beats, turning_point }
    }
}

/// Splits the winner's leads where their mean rises most surely, and gives the last index before that. A rise counts for more
/// the longer it lasts, so a slow collapse can outweigh the last blow.
pub(super) fn before_the_rise(leads: &[f64]) -> Option<usize> {
    let (earlier, leads) = leads.split_at(leads.len().saturating_sub(DECISIVE_PIECES));
    let (first, count, total) = (earlier.len(), leads.len() as f64, leads.iter().sum::<f64>());
    let mut sum = 0.0;
    let rises = leads.iter().take(leads.len().saturating_sub(1)).enumerate().map(|(index, lead)| {
        sum += lead;
        let (earlier, later) = (index as f64 + 1.0, count - index as f64 - 1.0);
        (index, ((total - sum) / later - sum / earlier) * (earlier * later / count).sqrt())
    });
    rises.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| first + index)
}

/// Plays both sides of a match. It finds nothing in any other game, or in a round of more than two.
pub(crate) struct Exchanging(Option<[Track; 2]>);

impl Exchanging {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let [(own, _), (rival, rival_side)] = match Content::open(replay, Limits::default())? {
            Content::Round(referee) if referee.seats() == 2 && referee.is_versus() => {
                [referee.viewpoint, 1 - referee.viewpoint].map(|seat| (referee.alone(seat), Side::Player))
            }
            Content::Game(journal) if journal.options.has_two_sides() => {
                [(journal.clone(), Side::Player), (journal, Side::Opponent)]
            }
            _ => return Ok(Self(None)),
        };
        let tracks =
            Track::new(Playback::of(own)?, Side::Player).zip(Track::new(Playback::of(rival)?, rival_side));
        Ok(Self(tracks.map(Into::into)))
    }
}

impl Job for Exchanging {
    type Answer = Option<Exchange>;

    fn work(&mut self) -> Result<Progress<Self::Answer>, Error> {
        let Some([own, rival]) = &mut self.0 else { return Ok(Progress::Done(None)) };
        for _ in 0..REPLAY_STEPS {
            if !(own.step()? | rival.step()?) {
                return Ok(Progress::Done(Some(Exchange::of(own, rival))));
            }
        }
        Ok(Progress::Working(own.playback.progress()))
    }
}
