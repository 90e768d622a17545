//! The best move for the player, and its keys.

use super::hands::{Route, write_cells};
use super::job::{Decided, Decision, Job, Progress};
use super::playback::Playback;
use super::search::Budget;
use super::weights::Weights;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::input::{Action, Direction};
use crate::engine::route::Step;
use crate::replay::json::Json;

const BUDGET: Budget = Budget::nodes(200_000);

pub(crate) struct Hint(Decision);

impl Hint {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let playback = Playback::new(replay)?;
        let weights = Weights::for_mode(playback.contest.player.options().mode);
        Ok(Self(Decision::new(playback, Side::Player, 0, weights, BUDGET)))
    }
}

impl Job for Hint {
    fn work(&mut self) -> Result<Progress, Error> {
        let nothing = || Ok(Progress::Done(Json("null".into())));
        let (game, situation, search) = match self.0.work()? {
            Decided::NotYet(share) => return Ok(Progress::Working(share)),
            Decided::Nothing => return nothing(),
            Decided::Ranked(game, situation, search) => (game, situation, search),
        };
        let routed = |(chosen, _)| Some((chosen, Route::to(chosen, game, situation)?));
        let Some((chosen, route)) = search.ranking().into_iter().find_map(routed) else { return nothing() };

        let mut json = Json::default();
        write_cells(json.object(""), chosen.cells().map(|cell| game.on_screen(cell)));
        json.text("piece", chosen.piece.name()).array("keys");
        let hold = route.hold.then_some(Action::Hold.name());
        for key in hold.into_iter().chain(route.steps.into_iter().map(name)).chain([Action::HardDrop.name()])
        {
            json.text("", key);
        }
        json.end_array().end_object();
        Ok(Progress::Done(json))
    }
}

fn name(step: Step) -> &'static str {
    match step {
        Step::Tap(direction) => direction.action().name(),
        Step::Slide(Direction::Left) => "leftWall",
        Step::Slide(Direction::Right) => "rightWall",
        Step::Turn(turn) => Action::turning(turn).name(),
        Step::Land => Action::SoftDrop.name(),
        Step::Down => "down",
    }
}
