//! What a chat shows of a shared game: its kind, its outcome and one moment of it. All of it comes from playing the replay.

use serde::{Deserialize, Serialize};

use super::api::{Problem, Rejection};
use super::moment::{Moment, Scene, scene_at};
use super::refusal_of;
use crate::engine::day::Day;
use crate::engine::game::{Game, Status};
use crate::engine::mode::{Lines, Mode};
use crate::engine::ranking::Rank;
use crate::engine::rules::Goal;
use crate::replay::content::Content;
use crate::replay::referee::Referee;
use crate::replay::verdict::Limits;

/// The server stores this as JSON with each short link, so a later release must still read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub mode: Mode,
    pub setting: Option<Setting>,
    pub kind: Kind,
    pub ending: Ending,
    pub time: u32,
    pub lines: u32,
    pub pieces: u32,
    /// If the replay is a ghost, the name in it. That is its player's own text, and may be empty.
    pub ghost: Option<String>,
    pub scene: Scene,
    /// The opponent's field at the same moment. In a round it is the nearest rival's.
    pub rival: Option<Scene>,
}

/// What tells one game of a mode from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    Lines(u32),
    Endless,
    /// As `2026-12-25`.
    Day(String),
    /// A bot's strength, as the option `opponent` gives it.
    Bot(u32),
}

/// Only a standard game's outcome can be compared with another's of its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Standard,
    Custom,
    /// It has a hint, an undo, a placed piece or a chosen start.
    Practice,
    Imported,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Time(u32),
    Score(u64),
    Lines(u32),
    /// A race against the clock that stopped short of its goal.
    Short {
        done: u32,
        goal: u32,
    },
    Won,
    Lost,
    Drawn,
    Undecided,
    Solved,
    Unsolved,
    Place {
        place: usize,
        of: usize,
    },
}

impl Preview {
    /// Plays a replay of any kind. `at` is the piece to show, from 0, and without it the game's best moment is shown.
    ///
    /// # Errors
    /// The replay doesn't play, is past the limits, or has no such piece.
    pub fn of(replay: &[u8], at: Option<u32>, limits: Limits) -> Result<Self, Problem> {
        let (journal, ghost, referee) = match Content::open(replay, limits).map_err(refusal_of)? {
            Content::Game(journal) => (journal, None, None),
            Content::Ghost(ghost) => (ghost.journal, Some(ghost.name), None),
            Content::Round(referee) => (referee.alone(referee.viewpoint), None, Some(referee)),
        };
        if journal.duration() > limits.time {
            let why = format!("the replay is too long: the limit is {} ms", limits.time);
            return Err(Rejection::TooLarge.because(why));
        }
        if ghost.is_some() && at.is_some() {
            return Err(
                Rejection::Invalid.because("at must be left out for a ghost, which is raced from its start")
            );
        }
        let (moment, game) = Moment::find(&journal, at).map_err(refusal_of)?;
        let Some(Moment { time, scene, opponent }) = moment else {
            return Err(Rejection::Invalid.because(format!("at must be from 0 to {}", game.effort.locks)));
        };
        let rival_of =
            |round: &Referee| scene_at(&round.alone(round.nearest(Some(round.viewpoint))[0]), time);
        Ok(Self {
            mode: game.options().mode,
            setting: setting_of(&game),
            kind: if referee.is_some() { Kind::Round } else { kind_of(&game) },
            ending: referee.as_ref().and_then(ending_of_round).unwrap_or_else(|| ending_of(&game)),
            time: game.time(),
            lines: game.lines(),
            pieces: game.pieces(),
            ghost,
            scene,
            rival: referee.as_ref().map(rival_of).transpose().map_err(refusal_of)?.or(opponent),
        })
    }
}

fn setting_of(game: &Game) -> Option<Setting> {
    let options = game.options();
    match (options.lines, options.opponent) {
        (Some(Lines::Count(count)), _) => Some(Setting::Lines(count)),
        (Some(Lines::Endless), _) => Some(Setting::Endless),
        (_, Some(strength)) => Some(Setting::Bot(strength)),
        _ => Day::of_seed(options.seed)
            .filter(|_| options.mode.is_dated())
            .map(|day| Setting::Day(day.to_string())),
    }
}

fn kind_of(game: &Game) -> Kind {
    match game.rules.rank {
        _ if game.rules.imported => Kind::Imported,
        None => Kind::Standard,
        _ if game.options().is_custom() => Kind::Custom,
        _ if game.is_ranked() => Kind::Standard,
        _ => Kind::Practice,
    }
}

fn ending_of(game: &Game) -> Ending {
    match (game.rules.rank, game.status()) {
        (Some(Rank::Score), _) => Ending::Score(game.score()),
        (Some(Rank::Longest), _) | (Some(Rank::Fastest), Status::Won) => Ending::Time(game.time()),
        (Some(Rank::Fastest), _) => {
            game.progress().map_or(Ending::Lines(game.lines()), |(done, goal)| Ending::Short { done, goal })
        }
        (Some(Rank::Wins), Status::Won) => Ending::Won,
        (Some(Rank::Wins), Status::Over) => Ending::Lost,
        (Some(Rank::Wins), Status::Playing) => Ending::Undecided,
        (None, Status::Won) => Ending::Solved,
        (None, _) if matches!(game.rules.goal, Goal::Puzzle(_)) => Ending::Unsolved,
        (None, _) => Ending::Lines(game.lines()),
    }
}

/// There is none until the round is over.
fn ending_of_round(round: &Referee) -> Option<Ending> {
    let (own, seats) = (round.viewpoint, 0..round.seats());
    let sides = seats.filter(|&seat| round.allies(seat).next() == Some(seat)).count();
    round.is_over().then(|| match (round.place(own), sides) {
        _ if round.winners().is_empty() => Ending::Drawn,
        (1, 2) => Ending::Won,
        (_, 2) => Ending::Lost,
        (place, of) => Ending::Place { place, of },
    })
}
