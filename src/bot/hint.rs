//! The best move for the player, and its keys.

use std::rc::Rc;

use super::job::{Decided, Decision, Job, Progress, Strategy};
use super::playback::Playback;
use super::route::{Route, Shown};
use super::search::Budget;
use super::weights::Weights;
use crate::engine::contest::Side;
use crate::engine::error::Error;
use crate::engine::input::{Action, Direction};
use crate::engine::route::Step;

const BUDGET: Budget = Budget::nodes(200_000);

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) best: Shown,
    /// From where the piece is now, up to the hard drop.
    pub(crate) keys: Vec<&'static str>,
}

pub(crate) struct Hint(Decision);

impl Hint {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let playback = Playback::new(replay)?;
        let weights = Weights::for_rules(&playback.contest.player.rules);
        Ok(Self(Decision::new(
            Rc::new(playback.into()),
            Side::Player,
            0,
            Strategy { weights, budget: BUDGET, drops_only: false },
        )))
    }
}

impl Job for Hint {
    /// `None` once the game has ended.
    type Answer = Option<Advice>;

    fn work(&mut self) -> Result<Progress<Self::Answer>, Error> {
        let (game, situation, search) = match self.0.work()? {
            Decided::NotYet(share) => return Ok(Progress::Working(share)),
            Decided::Nothing => return Ok(Progress::Done(None)),
            Decided::Ranked(game, situation, search) => (game, situation, search),
        };
        let advise = |(chosen, _)| {
            let route = Route::to(chosen, game, situation)?;
            let hold = route.hold.then_some(Action::Hold.name());
            let keys =
                hold.into_iter().chain(route.steps.into_iter().map(name)).chain([Action::HardDrop.name()]);
            Some(Advice { best: Shown::of(chosen, game, situation), keys: keys.collect() })
        };
        Ok(Progress::Done(search.ranking().into_iter().find_map(advise)))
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
