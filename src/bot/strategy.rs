//! How an opponent chooses a move, within a fixed budget and a slice at a time.

use super::duelist::{Duelist, Outlook};
use super::search::{Budget, Search};
use super::shape::Move;
use super::weights::Weights;

/// The size of one slice, in placements: about a tenth of a millisecond.
const SLICE: u32 = 1000;
/// A step of the all-clear solver takes about as long as this many placements.
const NODES_A_STEP: u64 = 2;
/// The part of a duelist's budget that the chase may use. The search has whatever is left.
const CHASE_PERCENT: u64 = 85;

#[derive(Clone, Copy)]
pub(super) enum Strategy {
    /// A search of the pieces in sight.
    Beam(&'static Weights, Budget),
    /// It sees only the piece in play, and drops it from above: no hold, no tuck and no spin.
    Drops(&'static Weights),
    /// A [`Duelist`] with about so many placements' worth of work.
    Duel(u32),
}

impl Strategy {
    /// About how many placements it tries for a move.
    #[cfg(feature = "server")]
    pub(super) fn nodes(self) -> u32 {
        match self {
            Self::Beam(_, Budget { nodes, .. }) | Self::Duel(nodes) => nodes,
            Self::Drops(_) => 0,
        }
    }

    pub(super) fn begin(self, outlook: &Outlook) -> Thinking {
        let situation = &outlook.situation;
        match self {
            Self::Beam(weights, budget) => Thinking::Beam(Search::new(situation, weights, budget).into()),
            Self::Drops(weights) => {
                let mut firsts = situation.moves();
                firsts.retain(|&first| !situation.holds_for(first) && situation.board.is_plain_drop(first));
                Thinking::Beam(
                    Search::among(&firsts, situation, weights, Budget { nodes: 0, depth: 1 }).into(),
                )
            }
            Self::Duel(nodes) => {
                let mut duelist = Duelist::new(situation.turning);
                duelist.consider(outlook.clone());
                Thinking::Duel(Duel { duelist, budget: nodes.into(), spent: 0, is_chasing: true }.into())
            }
        }
    }
}

pub(super) enum Thinking {
    Beam(Box<Search>),
    Duel(Box<Duel>),
}

impl Thinking {
    /// Does one slice. Returns whether the move is chosen.
    pub(super) fn advance(&mut self) -> bool {
        match self {
            Self::Beam(search) => search.advance(SLICE),
            Self::Duel(duel) => duel.advance(),
        }
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        match self {
            Self::Beam(search) => search.progress(),
            Self::Duel(duel) => (duel.spent as f64 / duel.budget as f64).min(1.0),
        }
    }

    /// The first moves, best first.
    pub(super) fn ranking(&self) -> Vec<Move> {
        match self {
            Self::Beam(search) => search.ranking().into_iter().map(|(first, _)| first).collect(),
            Self::Duel(duel) => duel.duelist.ranking(),
        }
    }
}

/// The chase and then the search, which share one budget of placements.
pub(super) struct Duel {
    duelist: Duelist,
    budget: u64,
    spent: u64,
    is_chasing: bool,
}

impl Duel {
    fn advance(&mut self) -> bool {
        if !self.is_chasing {
            self.spent += u64::from(SLICE);
            return self.duelist.search(SLICE);
        }
        let (is_over, most) = (self.duelist.chase(), self.budget * CHASE_PERCENT / 100);
        self.spent = most.min(self.duelist.steps_chased() * NODES_A_STEP);
        if is_over || self.spent == most {
            self.is_chasing = false;
            self.duelist.begin_search((self.budget - self.spent) as u32);
        }
        false
    }
}
