//! The strongest play: a search with a judge and foresight, and the chase for an all clear. Its caller says how long
//! each part goes on: `fourfall tbp` by the clock, and the top opponent by a budget.

use super::bag::Bag;
use super::foresight::Foresight;
use super::generator::Turning;
use super::shape::Move;
use super::situation::Situation;
use super::solver::Chase;
use crate::engine::attack::AttackTable;
use crate::engine::game::Game;

/// A situation, and what a player who counts can tell of what is to come.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    pub situation: Situation,
    /// `None` unless pieces come from a bag of seven, and what is left in it is known.
    pub bag: Option<Bag>,
    /// No garbage is expected. It would spoil a long plan, so only then is an all clear gambled on.
    pub is_calm: bool,
}

impl Outlook {
    /// `None` once the game has ended.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let is_calm = game.position.field.garbage_rows() == 0 && game.rules.garbage_every == 0;
        Some(Self { situation: Situation::of(game)?, bag: Bag::after_previews(game), is_calm })
    }
}

pub struct Duelist {
    outlook: Outlook,
    chase: Chase,
    search: Option<Foresight>,
    /// From the last search that was finished.
    ranking: Vec<Move>,
}

impl Duelist {
    pub fn new(turning: Turning) -> Self {
        Self { outlook: Outlook::default(), chase: Chase::new(turning), search: None, ranking: Vec::new() }
    }

    /// Starts afresh, with no search under way.
    pub fn consider(&mut self, outlook: Outlook) {
        let Outlook { situation, bag, is_calm } = &outlook;
        // Garbage that waits would rise before the all clear came.
        if situation.waiting == 0 && situation.table != AttackTable::Classic {
            self.chase.consider(situation, bag.filter(|_| *is_calm));
        } else {
            self.chase.give_up();
        }
        (self.outlook, self.search) = (outlook, None);
        self.ranking.clear();
    }

    /// Chases a little further. Returns whether the chase is over.
    pub fn chase(&mut self) -> bool {
        self.chase.advance()
    }

    /// The solver's steps, over all positions so far.
    pub(super) fn steps_chased(&self) -> u64 {
        self.chase.steps()
    }

    /// Begins a search of about so many placements.
    pub fn begin_search(&mut self, nodes: u32) {
        self.search = Some(Foresight::new(&self.outlook.situation, self.outlook.bag, nodes));
    }

    /// Tries about `nodes` more placements. Returns whether the search is over.
    pub fn search(&mut self, nodes: u32) -> bool {
        if let Some(search) = self.search.take_if(|search| search.advance(nodes)) {
            self.ranking = search.ranking();
        }
        self.search.is_none()
    }

    /// The first moves, best first. There are none until a search is over, or nearly so.
    pub fn ranking(&self) -> Vec<Move> {
        let nearly_over = self.search.as_ref().filter(|search| search.is_nearly_over());
        let mut ranking = nearly_over.map_or_else(|| self.ranking.clone(), Foresight::ranking);
        let clearing = self.chase.likeliest();
        ranking.sort_by_key(|first| !clearing.contains(first));
        ranking
    }
}
