//! What a player can aim for in each mode, and which medals their games have won.

use serde::{Deserialize, Serialize};

use super::best::StoredGame;
use super::ladder::{CHAMPION, rung};
use crate::engine::mode::{LADDER, Lines, Mode};
use crate::engine::named;
use crate::engine::options::{Options, Setup};
use crate::engine::ranking::series_of;

/// Bronze, Silver, Gold, Diamond, Star, Comet, Nova and Galaxy. Bronze is meant for a first sitting, and Galaxy
/// for years of play.
pub(crate) const TIERS: usize = 8;

named! {
    /// What a medal is won by. A time or an opponent counts only in a game that was won. Lines, and wins against
    /// the strongest opponent, are added up over every game.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub(crate) enum Figure {
        Score = "score",
        Time = "time",
        Lines = "lines",
        Opponent = "opponent",
        ChampionWins = "championWins",
    }
}

/// What one medal takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct Aim {
    pub(crate) figure: Figure,
    pub(crate) step: u32,
}

fn aims(figure: Figure, steps: [u32; TIERS]) -> [Aim; TIERS] {
    steps.map(|step| Aim { figure, step })
}

fn thousands(steps: [u32; TIERS]) -> [Aim; TIERS] {
    aims(Figure::Score, steps.map(|points| 1000 * points))
}

fn seconds(steps: [u32; TIERS]) -> [Aim; TIERS] {
    aims(Figure::Time, steps.map(|seconds| 1000 * seconds))
}

/// No opponent is stronger than the fifth medal's, so the rest are for beating it again.
fn against_the_bot() -> [Aim; TIERS] {
    let beat = |step| Aim { figure: Figure::Opponent, step };
    let wins = |step| Aim { figure: Figure::ChampionWins, step };
    [beat(1), beat(2), beat(3), beat(5), beat(CHAMPION), wins(5), wins(20), wins(50)]
}

impl Setup {
    /// What each medal takes, from Bronze up. Custom rules have none.
    ///
    /// Medals are worked out from the records each time, so a step that is made harder takes medals away.
    pub(crate) fn medals(&self) -> Option<[Aim; TIERS]> {
        use Lines::{Count, Endless};
        let medals = match (self.options.mode, self.options.lines) {
            (Mode::Marathon, Some(Endless)) => thousands([3, 40, 200, 500, 1000, 2500, 5000, 10_000]),
            (Mode::Marathon, _) => thousands([3, 40, 200, 500, 600, 700, 850, 1000]),
            (Mode::Ultra | Mode::Daily, _) => thousands([2, 10, 40, 100, 180, 300, 450, 600]),
            (Mode::Tall | Mode::Wide, _) => {
                aims(Figure::Score, [50, 200, 500, 1500, 2500, 4000, 6500, 10_000])
            }
            (Mode::Sprint, Some(Count(20))) => seconds([150, 75, 40, 20, 16, 13, 11, 10]),
            (Mode::Sprint, Some(Count(100))) => seconds([750, 375, 200, 100, 82, 70, 60, 53]),
            (Mode::Sprint, _) => seconds([300, 150, 80, 40, 32, 27, 23, 20]),
            (Mode::Dig, Some(Endless)) => thousands([2, 20, 100, 300, 500, 800, 1300, 2000]),
            (Mode::Dig, Some(Count(10))) => seconds([150, 75, 40, 20, 15, 12, 9, 7]),
            (Mode::Dig, Some(Count(100))) => seconds([1500, 750, 400, 200, 170, 145, 125, 105]),
            (Mode::Dig, _) => seconds([270, 135, 72, 36, 29, 23, 19, 15]),
            (Mode::Zen, _) => aims(Figure::Lines, [10, 100, 1000, 5000, 10_000, 25_000, 50_000, 100_000]),
            (Mode::Versus, _) => against_the_bot(),
            (Mode::Puzzle, _) => return None,
        };
        (!self.options.is_custom()).then_some(medals)
    }

    /// The series whose games count for this game's medals. A win against any opponent does.
    pub(crate) fn medal_series(&self) -> Vec<String> {
        let against = |strength| Options { opponent: Some(strength), ..self.options.clone() }.variant();
        match self.medals() {
            Some([Aim { figure: Figure::Opponent, .. }, ..]) => LADDER.map(against).into(),
            Some(_) => vec![series_of(&self.options.variant())],
            None => Vec::new(),
        }
    }
}

/// What medals go by in one series of games.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct SeriesSums {
    /// The variant of any of its games.
    pub(crate) variant: String,
    pub(crate) best: Option<StoredGame>,
    /// Cleared in all of its games.
    pub(crate) lines: u64,
    /// How many of its games compete. Among matches, those are the wins.
    pub(crate) counted: u32,
}

impl SeriesSums {
    /// `None` for a variant that this release doesn't know.
    pub(crate) fn setup(&self) -> Option<Setup> {
        Options::of_variant(&self.variant)?.resolve().ok()
    }

    /// The highest medal that the series has won, or 0. In a mode that has a ranking, practice wins none.
    pub(crate) fn medal(&self) -> usize {
        let Some(setup) = self.setup() else { return 0 };
        let (rank, opponent) = (setup.rules.rank, setup.options.opponent);
        let best = self.best.as_ref().map(StoredGame::outcome);
        let best = best.filter(|best| rank.is_some_and(|rank| best.counts(rank)));
        let is_met = |&Aim { figure, step }: &Aim| match figure {
            Figure::Score => best.is_some_and(|best| best.score >= u64::from(step)),
            Figure::Time => best.is_some_and(|best| best.time <= step),
            Figure::Lines => self.lines >= u64::from(step),
            Figure::Opponent => best.is_some() && opponent.and_then(rung) >= rung(step),
            Figure::ChampionWins => opponent == Some(CHAMPION) && self.counted >= step,
        };
        setup.medals().into_iter().flatten().take_while(is_met).count()
    }
}

/// The highest medal that any of some series has won, or 0.
pub(crate) fn highest(series: &[SeriesSums]) -> usize {
    series.iter().map(SeriesSums::medal).max().unwrap_or(0)
}

impl StoredGame {
    /// The medal that this game would win by itself, or 0.
    pub(crate) fn medal(&self) -> usize {
        let (variant, lines) = (self.variant.clone(), self.lines.into());
        SeriesSums { variant, best: Some(self.clone()), lines, counted: 1 }.medal()
    }
}
