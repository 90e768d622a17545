//! The answers of `crate::progress` about games: bests, medals, splits, sets, advice and the club's ranking.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{all_stored, all_to_js, stored, to_js};
use super::game::Game;
use crate::progress::achievements::Achievements;
use crate::progress::advice::Advice;
use crate::progress::best::{Comparison, StoredGame};
use crate::progress::club::{self, ClubEntry, ClubGame, ClubTable};
use crate::progress::habits::{self, ReviewCosts};
use crate::progress::medals::{self, SeriesSums};
use crate::progress::next_step::{self, PlayerStanding, StepAfter};
use crate::progress::sets::{SetScore, SetStanding};
use crate::progress::splits::{self, Split};
use crate::progress::trend::Trend;

/// Compares a record with the best so far of its variant, or of its series of days.
#[wasm_bindgen(js_name = compareWithBest)]
pub fn compare_with_best(record: Ts<StoredGame>, best: Option<Ts<StoredGame>>) -> Ts<Comparison> {
    to_js(&stored(Some(record)).compare(best.map(|best| stored(Some(best))).as_ref()))
}

/// The medal that a record has won, from 0 for none to 8 for Galaxy.
#[wasm_bindgen(js_name = medalOf)]
pub fn medal_of(record: Ts<StoredGame>) -> usize {
    stored(Some(record)).medal()
}

/// The highest medal held in some games, given the sums of each of their `medalSeries`.
#[wasm_bindgen(js_name = highestMedal)]
pub fn highest_medal(series: Vec<Ts<SeriesSums>>) -> usize {
    medals::highest(&all_stored(series))
}

/// All that a player has achieved, given the sums of every series that they have played, and their lessons done.
#[wasm_bindgen(js_name = achievementsOf)]
pub fn achievements_of(series: Vec<Ts<SeriesSums>>, lessons: usize) -> Ts<Achievements> {
    to_js(&Achievements::of(&all_stored(series), lessons))
}

/// A game's time or score at each mark that it has passed, for later games to be compared with.
#[wasm_bindgen(js_name = splitsOf)]
pub fn splits_of(game: &Game) -> Vec<f64> {
    splits::of(&game.engine()).into_iter().map(|value| value as f64).collect()
}

fn whole(values: &[f64]) -> Vec<u64> {
    values.iter().map(|&value| value as u64).collect()
}

/// How a game stands against the best's splits, at the last mark that it has passed.
#[wasm_bindgen(js_name = latestSplit)]
pub fn latest_split(game: &Game, best: &[f64]) -> Option<Ts<Split>> {
    splits::latest(&game.engine(), &whole(best)).as_ref().map(to_js)
}

/// How a game stood against the best's splits at each quarter.
#[wasm_bindgen(js_name = quarterSplits)]
pub fn quarter_splits(game: &Game, best: &[f64]) -> Vec<Ts<Split>> {
    all_to_js(splits::by_quarters(&game.engine(), &whole(best)))
}

/// How a set stands after a round that `winners` have won. With no winners, it is how the set stands now.
#[wasm_bindgen(js_name = setAfter)]
pub fn set_after(
    set: Ts<SetScore>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] winners: &[usize],
) -> Ts<SetStanding> {
    to_js(&stored(Some(set)).after(winners))
}

/// What the player of a finished game might do next, the most useful first.
#[wasm_bindgen(js_name = suggestionsAfter)]
pub fn suggestions_after(game: &Game, player: Ts<PlayerStanding>) -> Vec<Ts<StepAfter>> {
    all_to_js(next_step::suggestions(&game.engine(), &stored(Some(player))))
}

/// What would most help the player of a finished game, if anything would.
#[wasm_bindgen(js_name = adviceFor)]
pub fn advice_for(game: &Game, by_keys: bool) -> Option<Ts<Advice>> {
    Advice::of(&game.engine(), by_keys).as_ref().map(to_js)
}

/// The habit that cost most over some reviews, if it is worth naming.
#[wasm_bindgen(js_name = costliestHabit)]
pub fn costliest_habit(reviews: Vec<Ts<ReviewCosts>>, by_keys: bool) -> Option<String> {
    habits::costliest(&all_stored(reviews), by_keys).map(String::from)
}

/// What the club's ranking goes by in a game that has been played through.
#[wasm_bindgen(js_name = clubGameOf)]
pub fn club_game_of(game: &Game) -> Ts<ClubGame> {
    to_js(&ClubGame::of(&game.engine()))
}

/// Without `same_pieces`, games on other pieces are left out if the links look like answers to one challenge.
#[wasm_bindgen(js_name = rankClub)]
pub fn rank_club(entries: Vec<Ts<ClubEntry>>, same_pieces: Option<bool>) -> Ts<ClubTable> {
    to_js(&club::rank(&all_stored(entries), same_pieces))
}

/// How a figure has gone over some games, oldest first. There is nothing for fewer than two.
#[wasm_bindgen(js_name = trendOf)]
pub fn trend_of(values: &[f64]) -> Option<Ts<Trend>> {
    Trend::of(values).map(|trend| to_js(&trend))
}
