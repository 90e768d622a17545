//! A search that looks past the previews. It goes on from where a plain search ends, once for each of a few
//! orders that the bag could deal, and prefers the first move that is least regretted over them all.

use super::bag::Bag;
use super::judge::Judge;
use super::search::{Budget, Search};
use super::shape::Move;
use super::situation::Situation;
use crate::engine::piece::Piece;

const GUESSES: usize = 6;
const GUESSED_PIECES: usize = 3;
/// The part of the budget that goes to the pieces in sight. More gains little.
const IN_SIGHT_PERCENT: u64 = 30;
/// The most that one guess can count against a move, so that a rare windfall doesn't decide.
const MAX_REGRET: i32 = 300;

pub struct Foresight {
    in_sight: Search,
    /// The guess under way, and those still to make.
    guess: Option<Search>,
    futures: Vec<Vec<Piece>>,
    nodes_a_guess: u32,
    /// The first moves that lasted through the previews, with the sum of their regrets.
    contenders: Vec<(Move, i32)>,
}

impl Foresight {
    /// With no bag to count, it guesses at nothing, and spends all its nodes on the pieces in sight.
    pub fn new(situation: &Situation, bag: Option<Bag>, nodes: u32) -> Self {
        let for_sight = bag.map_or(nodes, |_| (u64::from(nodes) * IN_SIGHT_PERCENT / 100) as u32);
        let budget = Budget::nodes(for_sight);
        let in_sight = Search::judged(situation, Judge::of(situation, bag), budget);
        // A longer queue says what comes next, and a search with nothing in hold uses up its reserve.
        let guessing = situation.hold.is_some() && situation.queue.len() <= budget.depth;
        let futures = bag.filter(|_| guessing).map_or(Vec::new(), |bag| bag.futures(GUESSED_PIECES, GUESSES));
        let nodes_a_guess = (nodes - for_sight) / futures.len().max(1) as u32;
        Self { in_sight, guess: None, futures, nodes_a_guess, contenders: Vec::new() }
    }

    /// Tries about `nodes` more placements. Returns whether the search is over.
    pub fn advance(&mut self, nodes: u32) -> bool {
        let search = self.guess.as_mut().unwrap_or(&mut self.in_sight);
        if !search.advance(nodes) {
            return false;
        }
        let regrets = search.regrets();
        if self.guess.is_none() {
            self.contenders = regrets.iter().map(|&(first, _)| (first, 0)).collect();
        }
        for (first, sum) in &mut self.contenders {
            let regret = regrets.iter().find(|(other, _)| other == first);
            *sum += regret.map_or(MAX_REGRET, |&(_, regret)| regret.min(MAX_REGRET));
        }
        let future = self.futures.pop().filter(|_| self.contenders.len() > 1);
        self.guess = future.map(|future| self.in_sight.beyond(&future, self.nodes_a_guess));
        self.guess.is_none()
    }

    /// Whether it has got far enough to be trusted over a narrower search that is whole.
    pub(super) fn is_nearly_over(&self) -> bool {
        self.guess.is_some() && self.futures.len() < GUESSES / 2
    }

    /// Every first move, best first as far as the search has got.
    pub fn ranking(&self) -> Vec<Move> {
        let mut ranking: Vec<_> = self.in_sight.ranking().into_iter().map(|(first, _)| first).collect();
        let regret =
            |first: &Move| self.contenders.iter().find(|(other, _)| other == first).map(|found| found.1);
        ranking.sort_by_key(|first| regret(first).unwrap_or(i32::MAX));
        ranking
    }
}
