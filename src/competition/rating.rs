//! Glicko-2 ratings, and whom a player who is waiting for a match should meet.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, expected_score, glicko2};

use super::api::{MatchOutcome, NamedPlayer};
use super::{DAY, Timestamp};
use crate::engine::mode::LADDER;

/// A rating with a larger deviation is provisional.
const SURE_DEVIATION: f64 = 150.0;
/// Each day without a match makes a rating less sure, up to so many.
const MOST_IDLE_DAYS: i64 = 1200;
/// At first, two players are paired if the weaker has this chance. That falls to nothing over so many ms of waiting.
const FAIR_CHANCE: f64 = 0.3;
const PATIENCE: Timestamp = 20_000;
/// After this long a bot is offered.
const LONG_WAIT: Timestamp = 10_000;
/// A newcomer's rating stands for this rung of the bots' ladder, and each rung for so many points.
const FIRST_RUNG: f64 = 2.0;
const POINTS_A_RUNG: f64 = 125.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { rating, deviation, volatility }
    }
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating { rating: self.rating, deviation: self.deviation, volatility: self.volatility }
    }

    pub fn shown(self) -> i32 {
        self.rating.round() as i32
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SURE_DEVIATION
    }

    /// The rating after so many ms without a match.
    pub fn after_rest(self, idle: Timestamp) -> Self {
        (0..(idle / DAY).min(MOST_IDLE_DAYS)).fold(self.glicko(), |rating, _| decay_deviation(&rating)).into()
    }

    pub fn after_match(self, rival: Self, outcome: MatchOutcome) -> Self {
        let outcome = match outcome {
            MatchOutcome::Won => Outcomes::WIN,
            MatchOutcome::Lost => Outcomes::LOSS,
            MatchOutcome::Drawn => Outcomes::DRAW,
        };
        glicko2(&self.glicko(), &rival.glicko(), &outcome, &Glicko2Config::new()).0.into()
    }

    fn bot(self) -> u32 {
        let rung = FIRST_RUNG + (self.rating - Self::default().rating) / POINTS_A_RUNG;
        LADDER[(rung.round() as usize).min(LADDER.len() - 1)]
    }
}

/// A player who is waiting for a rated match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seeker {
    pub player: NamedPlayer,
    pub rating: Rating,
    /// The ids of the players whom they won't meet.
    pub avoided: Vec<String>,
    pub since: Timestamp,
}

impl Seeker {
    /// The one who gives the most even match, if that is even enough for how long either has waited.
    pub fn choose<'a>(&self, waiting: impl Iterator<Item = &'a Self>, now: Timestamp) -> Option<&'a Self> {
        let may_meet = |other: &&Self| {
            let avoids = |one: &Self, other: &Self| one.avoided.contains(&other.player.id);
            other.player.id != self.player.id && !avoids(self, other) && !avoids(other, self)
        };
        let chances = waiting.filter(may_meet).filter_map(|other| {
            let (own, theirs) = expected_score(&self.rating.glicko(), &other.rating.glicko());
            let waited = (now - self.since.min(other.since)) as f64 / PATIENCE as f64;
            Some((own.min(theirs), other)).filter(|&(chance, _)| chance >= FAIR_CHANCE * (1.0 - waited))
        });
        let best = chances.max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.since.cmp(&a.1.since)));
        best.map(|(_, other)| other)
    }

    /// The strength of the bot to offer, once the wait is long.
    pub fn bot(&self, now: Timestamp) -> Option<u32> {
        (now - self.since >= LONG_WAIT).then(|| self.rating.bot())
    }
}
