//! A board: what is played for it, and whether a replay counts on it.

use std::ops::Range;

use super::api::{Problem, Rejection};
use super::refusal_of;
use super::{DAY, Timestamp, WEEK};
use crate::data::options::{self as written, ResolvedOptions};
use crate::engine::day::Day;
use crate::engine::game::{Game, Status};
use crate::engine::mode::Mode;
use crate::engine::options::Options;
use crate::engine::ranking::Rank;
use crate::progress::best::Outcome;
use crate::replay::verdict::Limits;

/// A result's *order* is from 0 up to this, and lower is better.
pub const WORST_ORDER: i64 = (1 << 40) - 1;
/// A daily's board can be read for this long after its day.
const DAILY_KEPT: Timestamp = 60 * DAY;
/// Two people can play a game that is shorter than this alike, by chance.
const PIECES_OF_A_COPY: u32 = 20;
/// The first of 1970 was a Thursday, and weeks begin on Monday.
const SINCE_MONDAY: Timestamp = 3 * DAY;

pub enum BoardName {
    Standard(Box<Board>),
    /// Without a part, it is the week that is on, or the first task.
    Contest {
        id: String,
        part: Option<u32>,
    },
}

#[derive(Clone, Debug)]
pub struct Board {
    pub name: String,
    /// Its contest's id, and its own number in that from 1.
    pub contest: Option<(String, u32)>,
    /// Every run has the same seed.
    pub has_same_pieces: bool,
    /// For each player. With 0 there is no limit.
    pub tries: u32,
    pub(super) options: Options,
    /// When a game for it can begin.
    pub(super) open: Range<Timestamp>,
    /// The time for a result to arrive in after that, beyond the game's own length.
    pub(super) grace: Timestamp,
}

/// One ranked list of a board's: all time, or a week.
#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    pub name: String,
    pub expires: Option<Timestamp>,
}

/// A result that counts, with the figures that came of playing its replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    pub score: i64,
    pub time: u32,
    pub order: i64,
    /// Where all have the same pieces, another player's result with the same history is a copy.
    pub history: Option<String>,
}

impl BoardName {
    /// Reads a variant, a mode's name for its usual variant, or `contest:ID` with or without `:PART`.
    ///
    /// # Errors
    /// There is no such board.
    pub fn read(text: &str, now: Timestamp) -> Result<Self, Problem> {
        let name = match text.split(':').collect::<Vec<_>>()[..] {
            ["contest", id] => Some(Self::Contest { id: id.into(), part: None }),
            ["contest", id, part] => {
                part.parse().ok().map(|part| Self::Contest { id: id.into(), part: Some(part) })
            }
            _ => Board::standard(text, now).map(|board| Self::Standard(board.into())),
        };
        name.ok_or_else(|| Rejection::NotFound.because("there is no such board; one is as sprint:40"))
    }
}

impl Board {
    fn standard(text: &str, now: Timestamp) -> Option<Self> {
        let today = Day::at(now as f64)?.seed();
        let usual = Mode::from_name(text).map(|mode| Options::new(mode, today));
        let game = Game::new(usual.or_else(|| Options::of_variant(text))?).ok()?;
        let options = game.options().clone();
        if !game.is_ranked() || game.rules.rank == Some(Rank::Wins) || !options.rules.is_empty() {
            return None;
        }
        let day = Day::of_seed(options.seed).filter(|_| options.mode.is_dated());
        // A day's result that was kept offline has the whole of the next day to arrive in.
        let open = day.map_or(0..Timestamp::MAX, |day| day.number() * DAY..(day.number() + 2) * DAY);
        let (name, has_same_pieces) = (options.variant(), day.is_some());
        Some(Self { name, contest: None, has_same_pieces, tries: 0, options, open, grace: 0 })
    }

    fn options_with(&self, seed: u32) -> Options {
        let seed = if self.options.mode.is_dated() { self.options.seed } else { seed };
        Options { seed, ..self.options.clone() }
    }

    /// The options of a run with that seed.
    ///
    /// # Errors
    /// The board isn't open.
    pub fn deal(&self, seed: u32, now: Timestamp) -> Result<written::Options, Problem> {
        self.check_open(now, now)?;
        Ok(ResolvedOptions::from(&self.options_with(seed)).without_preferences())
    }

    /// # Errors
    /// A game that began then, and no later, is outside the board's times.
    pub fn check_open(&self, began: Timestamp, now: Timestamp) -> Result<(), Problem> {
        if now < self.open.start {
            let problem = Rejection::NotOpen.because("the board isn't open yet");
            Err(Problem { retry_after: (self.open.start - now).try_into().ok(), ..problem })
        } else if began >= self.open.end {
            Err(Rejection::Closed.because("the board has closed"))
        } else {
            Ok(())
        }
    }

    /// Plays a replay, as the result of a run that was dealt with `seed` at `dealt`, and that has arrived `now`.
    ///
    /// # Errors
    /// It doesn't count, or doesn't yet.
    pub fn judge(
        &self,
        replay: &[u8],
        (seed, dealt): (u32, Timestamp),
        now: Timestamp,
        limits: Limits,
    ) -> Result<Judged, Problem> {
        let game = limits.verify_alone(replay).map_err(refusal_of)?;
        let (own, time) = (game.options(), Timestamp::from(game.time()));
        if *own != (Options { handling: own.handling, rotation: own.rotation, ..self.options_with(seed) }) {
            return Err(Rejection::OtherGame.because("the replay doesn't have that run's seed and options"));
        }
        let order = order_of(&game)?;
        if let wait @ 1.. = dealt + time - now {
            let problem = Rejection::TooEarly.because("the game is longer than the time since it was dealt");
            return Err(Problem { retry_after: wait.try_into().ok(), ..problem });
        }
        self.check_open(now - time - self.grace, now)?;
        let can_be_copy = self.has_same_pieces && game.pieces() >= PIECES_OF_A_COPY;
        let history = can_be_copy.then(|| game.history());
        Ok(Judged { score: game.score().try_into().unwrap_or(i64::MAX), time: game.time(), order, history })
    }

    /// Its list of all time. A daily's and a contest's have no other.
    pub fn listing(&self) -> Listing {
        let expires = self.options.mode.is_dated().then(|| self.open.start + DAILY_KEPT);
        Listing { name: self.name.clone(), expires }
    }

    /// Its list of the week that `now` is in, from Monday in UTC.
    pub fn weekly_listing(&self, now: Timestamp) -> Option<Listing> {
        let week = (now + SINCE_MONDAY) / WEEK;
        let expires = Some((week + 1) * WEEK - SINCE_MONDAY);
        (self.open.end == Timestamp::MAX).then(|| Listing { name: format!("{}@{week}", self.name), expires })
    }
}

fn order_of(game: &Game) -> Result<i64, Problem> {
    let (won, score, time) = (game.status() == Status::Won, game.score(), game.time());
    // Homework has no rank, and is listed by its time.
    let is_fair = if game.rules.rank.is_some() { game.can_be_best() } else { !game.effort.placed };
    if !is_fair {
        return Err(Rejection::Unranked.because("the game had a hint, or a piece placed without keys"));
    }
    let rank = game.rules.rank.unwrap_or(Rank::Fastest);
    let outcome = Outcome { ranked: true, won, score, lines: game.lines(), time };
    if game.status() == Status::Playing || !outcome.counts(rank) {
        return Err(Rejection::NoResult.because("the game is unfinished, or has no time or score to rank"));
    }
    Ok(match rank {
        Rank::Fastest | Rank::Wins => time.into(),
        Rank::Longest => WORST_ORDER - i64::from(time),
        Rank::Score => WORST_ORDER - score.min(WORST_ORDER as u64) as i64,
    })
}
