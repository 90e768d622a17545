//! A game judged piece by piece.

use std::cmp::Reverse;

use super::job::{Job, NODES, Progress, REPLAY_STEPS};
use super::playback::Playback;
use super::reason::Reason;
use super::route::Shown;
use super::search::{Budget, Search};
use super::shape::Move;
use super::situation::Situation;
use super::weights::Weights;
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::field::Field;
use crate::engine::game::{Game, Status};
use crate::engine::options::Options;

/// For finding the best move, and then for weighing it and the move played alike.
const FINDING: Budget = Budget::nodes(40_000);
const WEIGHING: Budget = Budget::nodes(20_000);
/// A move that loses less than this, about the cost of one hole, is a matter of taste.
const MISTAKE: i32 = 250;
const MAX_MISTAKES: usize = 5;
/// The worth shown for a lost position, so that one doesn't flatten the chart.
const HOPELESS: i32 = -5000;
/// The share of the work that playing the replay is taken to be.
const READING: f64 = 0.02;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Report {
    /// Of each piece's move, with the best play after it.
    pub(crate) worths: Vec<i32>,
    /// The worst few, in the order played.
    pub(crate) mistakes: Vec<Mistake>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) index: usize,
    pub(crate) loss: i32,
    pub(crate) reason: Reason,
    /// When the piece came in, the locked cells then as a cell buffer, and a game that starts from there.
    pub(crate) time: u32,
    pub(crate) field: Vec<u8>,
    pub(crate) options: Options,
    pub(crate) played: Shown,
    pub(crate) better: Shown,
}

/// The game as a piece came in.
struct Moment {
    situation: Situation,
    field: Field,
    time: u32,
    options: Options,
}

impl Moment {
    fn of(game: &Game) -> Option<Self> {
        // Judged from the spawn, though fast gravity may have moved the piece within the millisecond.
        let situation = Situation { at: None, ..Situation::of(game)? };
        Some(Self { situation, field: game.position.field, time: game.time(), options: game.practice() })
    }
}

struct Played {
    before: Moment,
    /// `None` if the move isn't to be judged: it won the game.
    played: Option<Move>,
}

/// A mistake that may yet be outdone by worse ones.
struct Slip {
    index: usize,
    loss: i32,
    played: Move,
    better: Move,
}

/// What the search under way is for.
#[derive(Clone, Copy)]
enum Question {
    Best,
    WorthOfPlayed { played: Move, better: Move },
    WorthOfBetter { played: Move, better: Move, worth: i32 },
}

pub(crate) struct Review {
    playback: Playback,
    weights: &'static Weights,
    read: bool,
    /// Pieces that were locked before the replay starts.
    carried: u32,
    moment: Option<Moment>,
    history: Vec<Played>,
    search: Option<(Question, Search)>,
    worths: Vec<i32>,
    slips: Vec<Slip>,
}

impl Review {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let playback = Playback::new(replay)?;
        let game = &playback.contest.player;
        Ok(Self {
            weights: Weights::for_rules(&game.rules),
            read: false,
            carried: game.pieces(),
            moment: Moment::of(game),
            history: Vec::new(),
            search: None,
            worths: Vec::new(),
            slips: Vec::new(),
            playback,
        })
    }

    /// Plays one step of the replay. Undone moves stay until a new lock, since a redo brings them back.
    fn read_on(&mut self) -> Result<(), Error> {
        self.read = !self.playback.step()?;
        let game = &mut self.playback.contest.player;
        let standing = (game.pieces() - self.carried) as usize;
        while let Some(event) = game.events.pop_front() {
            match event.kind {
                Happened::Lock { piece, cells, spin } => {
                    let Some(before) = std::mem::replace(&mut self.moment, Moment::of(game)) else {
                        continue;
                    };
                    let played = Move::covering(piece, cells, spin).filter(|_| game.status() != Status::Won);
                    self.history.truncate(standing.saturating_sub(1));
                    self.history.push(Played { before, played });
                }
                Happened::Undo | Happened::Redo | Happened::Wipe => self.moment = Moment::of(game),
                // After an entry delay.
                Happened::Spawn(_) if self.moment.is_none() => self.moment = Moment::of(game),
                _ => {}
            }
        }
        if self.read {
            self.history.truncate(standing);
        }
        Ok(())
    }

    /// Searches a little more on the first move that has no worth yet.
    fn judge_on(&mut self) {
        let index = self.worths.len();
        let Played { before: Moment { situation, .. }, played } = &self.history[index];
        let (question, search) = self
            .search
            .get_or_insert_with(|| (Question::Best, Search::new(situation, self.weights, FINDING)));
        if !search.advance(NODES) {
            return;
        }
        let ranking = search.ranking();
        let found = ranking.first().map_or(HOPELESS, |&(_, worth)| worth.max(HOPELESS));
        let weigh = |first| Search::among(&[first], situation, self.weights, WEIGHING);
        let legal = played.filter(|&played| ranking.iter().any(|&(first, _)| first == played));
        self.search = match (*question, legal) {
            (Question::Best, Some(played)) if played != ranking[0].0 => {
                Some((Question::WorthOfPlayed { played, better: ranking[0].0 }, weigh(played)))
            }
            (Question::Best, _) => {
                self.worths.push(found);
                None
            }
            (Question::WorthOfPlayed { played, better }, _) => {
                Some((Question::WorthOfBetter { played, better, worth: found }, weigh(better)))
            }
            (Question::WorthOfBetter { played, better, worth }, _) => {
                self.worths.push(worth);
                if found - worth >= MISTAKE {
                    self.slips.push(Slip { index, loss: found - worth, played, better });
                }
                None
            }
        };
    }

    fn report(&mut self) -> Report {
        self.slips.sort_by_key(|slip| Reverse(slip.loss));
        self.slips.truncate(MAX_MISTAKES);
        self.slips.sort_by_key(|slip| slip.index);
        Report {
            worths: self.worths.clone(),
            mistakes: self.slips.iter().map(|slip| self.explain(slip)).collect(),
        }
    }

    fn explain(&self, &Slip { index, loss, played, better }: &Slip) -> Mistake {
        let game = &self.playback.contest.player;
        let Moment { situation, field, time, options } = &self.history[index].before;
        let row = |y| (0..game.width()).map(move |x| field.code(x, y));
        Mistake {
            index,
            loss,
            reason: Reason::why(played, better, situation, field, self.weights),
            time: *time,
            field: (0..game.height()).rev().flat_map(row).collect(),
            options: options.clone(),
            played: Shown::of(played, game, situation),
            better: Shown::of(better, game, situation),
        }
    }
}

impl Job for Review {
    type Answer = Report;

    fn work(&mut self) -> Result<Progress<Report>, Error> {
        if !self.read {
            for _ in 0..REPLAY_STEPS {
                self.read_on()?;
            }
            return Ok(Progress::Working(READING * self.playback.progress()));
        }
        if self.worths.len() == self.history.len() {
            return Ok(Progress::Done(self.report()));
        }
        self.judge_on();
        Ok(Progress::Working(
            READING + (1.0 - READING) * self.worths.len() as f64 / self.history.len() as f64,
        ))
    }
}
