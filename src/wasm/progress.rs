//! The answers of `crate::progress` about games: bests, medals, sets, advice and the club's ranking.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{self, all_stored, stored, to_js};
use super::game::{Game, read_options};
use crate::data::options::Options;
use crate::engine::error::Error;
use crate::progress::advice::Advice;
use crate::progress::best::{Comparison, StoredGame};
use crate::progress::club::{self, ClubEntry, ClubGame, ClubTable};
use crate::progress::habits::{self, ReviewCosts};
use crate::progress::ladder::{self, Suggestion};
use crate::progress::medals::SeriesSums;
use crate::progress::sets::{SetScore, SetStanding};
use crate::progress::trend::Trend;

/// Compares a record with the best so far of its variant, or of its series of days.
#[wasm_bindgen(js_name = compareWithBest)]
pub fn compare_with_best(record: Ts<StoredGame>, best: Option<Ts<StoredGame>>) -> Ts<Comparison> {
    to_js(&stored(Some(record)).compare(best.map(|best| stored(Some(best))).as_ref()))
}

/// The medal that a record has won, from 0 for none to 4 for diamond.
#[wasm_bindgen(js_name = medalOf)]
pub fn medal_of(record: Ts<StoredGame>) -> usize {
    stored(Some(record)).medal()
}

/// The highest medal held in such games, given the sums of each of their `medalSeries`.
#[wasm_bindgen(js_name = highestMedal)]
pub fn highest_medal(options: Ts<Options>, sums: Vec<Ts<SeriesSums>>) -> Result<usize, Error> {
    Ok(read_options(Some(options))?.resolve()?.medal_held(&all_stored(sums)))
}

/// How a set stands after a round that `winners` have won. With no winners, it is how the set stands now.
#[wasm_bindgen(js_name = setAfter)]
pub fn set_after(
    set: Ts<SetScore>,
    #[wasm_bindgen(unchecked_param_type = "number[]")] winners: &[usize],
) -> Ts<SetStanding> {
    to_js(&stored(Some(set)).after(winners))
}

/// The opponent to meet next. `wins` says whether each recent match against `opponent` was won, newest first.
#[wasm_bindgen(js_name = suggestOpponent)]
pub fn suggest_opponent(
    opponent: u32,
    #[wasm_bindgen(unchecked_param_type = "boolean[]")] wins: &JsValue,
) -> Result<Ts<Suggestion>, Error> {
    Ok(to_js(&ladder::suggest(opponent, &crate::data::read::<Vec<_>>("wins", &convert::json(wins))?)))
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
