//! The answers of `crate::progress` about puzzles and drills. Times are ms since 1970, and `random` is from 0 up to 1.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{all_stored, all_to_js, plain, stored, to_js};
use super::game::Game;
use crate::data::options::Goal;
use crate::engine::day::Day;
use crate::engine::dealer::Dealer;
use crate::engine::error::Error;
use crate::engine::puzzle::{GoalKind, PuzzleGoal};
use crate::engine::rules::Rules;
use crate::progress::drills::{self, OpenerProgress, PlaceProgress};
use crate::progress::failure::Failure;
use crate::progress::puzzles::collection::{Collection, ListedPuzzle};
use crate::progress::puzzles::format::Puzzle;
use crate::progress::puzzles::rating::{RatedTry, rating_of};
use crate::progress::puzzles::repetition::{MistakeProgress, Rescheduled, Schedule};
use crate::progress::puzzles::streak::streak;
use crate::progress::tries::{Step, Tries};

/// Reads a puzzle's line of text. Throws if it is damaged.
#[wasm_bindgen(js_name = readPuzzle)]
pub fn read_puzzle(line: &str) -> Result<Ts<Puzzle>, Error> {
    Ok(to_js(&Puzzle::read(line)?))
}

/// Reads a goal as people type it. Gives nothing for one that can't be read.
#[wasm_bindgen(js_name = readGoal)]
pub fn read_goal(text: &str) -> Option<Ts<PuzzleGoal>> {
    PuzzleGoal::read(text).ok().as_ref().map(to_js)
}

/// Writes a goal, with the nearest count that its kind allows.
#[wasm_bindgen(js_name = writeGoal)]
pub fn write_goal(kind: Ts<GoalKind>, count: f64) -> Result<Ts<Goal>, Error> {
    let kind = plain("goal", kind)?;
    let count = (count.round() as u32).clamp(1, kind.most().unwrap_or(1));
    Ok(to_js(&Goal(PuzzleGoal { kind, count }.text())))
}

/// The letters of the first `count` pieces that a seed deals under the usual rules.
#[wasm_bindgen(js_name = dealPieces)]
pub fn deal_pieces(seed: u32, count: usize) -> String {
    let mut dealer = Dealer::new(seed, &Rules::MODERN, &[]);
    (0..count).map(|_| dealer.deal().piece.name()).collect()
}

/// The rated puzzles.
#[wasm_bindgen]
pub struct PuzzleCollection(Collection);

#[wasm_bindgen]
impl PuzzleCollection {
    /// Takes the text of `collection.txt`, which is fetched only when a player wants puzzles.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Self {
        Self(Collection::read(text))
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> usize {
        self.0.0.len()
    }

    pub fn get(&self, id: u32) -> Option<Ts<ListedPuzzle>> {
        self.0.get(id).map(to_js)
    }

    /// The puzzle of a day that `dayAt` gave.
    pub fn daily(&self, day: &str) -> Result<Ts<ListedPuzzle>, Error> {
        found(Day::read(day).and_then(|day| self.0.daily(day)))
    }

    /// A puzzle near the player's rating, and one that they haven't tried if there is any.
    pub fn next(
        &self,
        tried: Vec<Ts<RatedTry>>,
        random: f64,
        theme: Option<Ts<GoalKind>>,
    ) -> Result<Ts<ListedPuzzle>, Error> {
        let theme = theme.map(|theme| plain("theme", theme)).transpose()?;
        found(self.0.next(&all_stored(tried), theme, random))
    }

    /// A puzzle near that rating, and one whose id isn't among `had` if there is any.
    pub fn near(
        &self,
        rating: u32,
        had: &[u32],
        random: f64,
        theme: Option<Ts<GoalKind>>,
    ) -> Result<Ts<ListedPuzzle>, Error> {
        let theme = theme.map(|theme| plain("theme", theme)).transpose()?;
        found(self.0.near(rating, had, theme, random))
    }
}

fn found(puzzle: Option<&ListedPuzzle>) -> Result<Ts<ListedPuzzle>, Error> {
    puzzle.map(to_js).ok_or_else(|| Error::invalid("the collection has no such puzzle"))
}

/// The steps of a try that a puzzle's game has taken so far.
#[wasm_bindgen(js_name = stepsTaken)]
pub fn steps_taken(game: &Game) -> Vec<Ts<Step>> {
    all_to_js(Step::taken_in(&game.engine()).iter().copied())
}

/// Why a puzzle was lost, if it was.
#[wasm_bindgen(js_name = puzzleFailure)]
pub fn puzzle_failure(game: &Game) -> Option<Ts<Failure>> {
    Failure::of(&game.engine()).as_ref().map(to_js)
}

/// A puzzle's tries after one more step.
#[wasm_bindgen(js_name = triesAfter)]
pub fn tries_after(tries: Option<Ts<Tries>>, step: Ts<Step>) -> Result<Ts<Tries>, Error> {
    Ok(to_js(&stored(tries).after(plain("step", step)?)))
}

/// A rated puzzle's entry after a step. Gives nothing if the entry stays as it is.
#[wasm_bindgen(js_name = ratedTryAfter)]
pub fn rated_try_after(
    entry: Option<Ts<RatedTry>>,
    rating: u32,
    step: Ts<Step>,
    now: f64,
) -> Result<Option<Ts<RatedTry>>, Error> {
    let entry = entry.map(|entry| stored(Some(entry)));
    Ok(RatedTry::after(entry, rating, plain("step", step)?, now).as_ref().map(to_js))
}

/// The rating that a player's first tries add up to.
#[wasm_bindgen(js_name = ratingOf)]
pub fn rating(tried: Vec<Ts<RatedTry>>) -> u32 {
    rating_of(&all_stored(tried))
}

/// The days in a row, up to `day`, that are among the `solved` ones.
#[wasm_bindgen(js_name = streakOf)]
pub fn streak_of(solved: Vec<String>, day: &str) -> usize {
    let solved: Vec<_> = solved.iter().filter_map(|day| Day::read(day)).collect();
    Day::read(day).map_or(0, |day| streak(&solved, day))
}

/// A mistake's progress after a step. Gives nothing if it stays as it is.
#[wasm_bindgen(js_name = mistakeAfter)]
pub fn mistake_after(
    entry: Ts<MistakeProgress>,
    step: Ts<Step>,
    now: f64,
) -> Result<Option<Ts<Rescheduled>>, Error> {
    Ok(stored(Some(entry)).after(plain("step", step)?, now).as_ref().map(to_js))
}

/// How many of some mistakes are due, and which comes first.
#[wasm_bindgen(js_name = scheduleOf)]
pub fn schedule_of(mistakes: Vec<Ts<MistakeProgress>>, now: f64) -> Ts<Schedule> {
    to_js(&Schedule::of(&all_stored(mistakes), now))
}

/// An opener's stars.
#[wasm_bindgen(js_name = starsOf)]
pub fn stars_of(entry: Option<Ts<OpenerProgress>>) -> u32 {
    stored(entry).stars()
}

/// An opener's progress after a step at the pieces that were `dealt` then.
#[wasm_bindgen(js_name = openerAfter)]
pub fn opener_after(
    entry: Option<Ts<OpenerProgress>>,
    dealt: f64,
    step: Ts<Step>,
) -> Result<Ts<OpenerProgress>, Error> {
    Ok(to_js(&stored(entry).after(dealt, plain("step", step)?)))
}

/// A place's progress in the finesse drill, after a try at it.
#[wasm_bindgen(js_name = placeAfter)]
pub fn place_after(entry: Option<Ts<PlaceProgress>>, missed: bool) -> Ts<PlaceProgress> {
    to_js(&stored(entry).after(missed))
}

/// The index of the place that the finesse drill should ask for.
#[wasm_bindgen(js_name = pickPlace)]
pub fn pick_place(places: Vec<Ts<PlaceProgress>>, random: f64) -> usize {
    drills::pick_place(&all_stored(places), random)
}
