//! The rated puzzles, and the choice among them. `collection.txt` has the puzzles, and describes its own columns.

use serde::Serialize;

use super::rating::{RatedTry, rating_of};
use crate::engine::day::Day;
use crate::engine::puzzle::{GoalKind, PuzzleGoal};

/// The next puzzle is one of this many that are nearest to the player's rating.
const NEAREST: usize = 12;
/// How many puzzles take turns as the day's. Changing it would change every day's puzzle.
pub(crate) const DAILY_TURNS: i64 = 508;
/// A prime that is larger than that, so that every puzzle has its day before one has two.
const DAILY_STRIDE: i64 = 7919;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ListedPuzzle {
    /// Progress is stored under this, so it is never changed or used again.
    pub(crate) id: u32,
    #[serde(skip)]
    pub(crate) daily_turn: Option<i64>,
    pub(crate) rating: u32,
    pub(crate) theme: GoalKind,
    /// The puzzle, as `readPuzzle` takes it.
    pub(crate) text: String,
}

impl ListedPuzzle {
    /// `None` for a comment.
    fn read(line: &str) -> Option<Self> {
        let [id, turn, rating, text] = line.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            id: id.parse().ok()?,
            daily_turn: turn.parse().ok(),
            rating: rating.parse().ok()?,
            theme: PuzzleGoal::read(text.split(' ').next()?).ok()?.kind,
            text: text.into(),
        })
    }
}

pub(crate) struct Collection(pub(crate) Vec<ListedPuzzle>);

impl Collection {
    pub(crate) fn read(text: &str) -> Self {
        Self(text.lines().filter_map(ListedPuzzle::read).collect())
    }

    pub(crate) fn get(&self, id: u32) -> Option<&ListedPuzzle> {
        self.0.iter().find(|puzzle| puzzle.id == id)
    }

    pub(crate) fn daily(&self, day: Day) -> Option<&ListedPuzzle> {
        let turn = (day.number() * DAILY_STRIDE).rem_euclid(DAILY_TURNS);
        self.0.iter().find(|puzzle| puzzle.daily_turn == Some(turn))
    }

    /// A puzzle near the player's rating. One that has been tried comes again only when there is no other.
    /// `random` is from 0 up to 1.
    pub(crate) fn next(
        &self,
        tried: &[RatedTry],
        theme: Option<GoalKind>,
        random: f64,
    ) -> Option<&ListedPuzzle> {
        let ids: Vec<_> = tried.iter().map(|first| first.id).collect();
        self.near(rating_of(tried), &ids, theme, random)
    }

    /// As [`next`](Self::next), for any rating.
    pub(crate) fn near(
        &self,
        rating: u32,
        had: &[u32],
        theme: Option<GoalKind>,
        random: f64,
    ) -> Option<&ListedPuzzle> {
        let themed = self.0.iter().filter(|puzzle| theme.is_none_or(|theme| puzzle.theme == theme));
        let is_fresh = |puzzle: &&ListedPuzzle| !had.contains(&puzzle.id);
        let mut choices: Vec<_> = themed.clone().filter(is_fresh).collect();
        choices.sort_unstable_by_key(|puzzle| (puzzle.rating.abs_diff(rating), puzzle.id));
        choices.truncate(NEAREST);
        if choices.is_empty() {
            choices.extend(themed);
        }
        choices.get((random * choices.len() as f64) as usize).copied()
    }
}
