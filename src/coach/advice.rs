//! What the coach would play. Hints and reviews both ask here.

use std::cell::{OnceCell, RefCell};

use super::style::Style;
use crate::bot::search::LOST;
use crate::bot::solver::all_clear_within;
use crate::bot::{Budget, Move, Search, Situation};

/// For a first move; for one of two moves that are compared; and for each later move of a line.
const FINDING: Budget = Budget::nodes(30_000);
const WEIGHING: Budget = Budget::nodes(15_000);
const FOLLOWING: Budget = Budget::nodes(6000);
const LINE_LENGTH: usize = 5;
/// Nobody is expected to see a longer all clear.
const SHORT_ALL_CLEAR: u32 = 4;
/// The nodes between two looks at whether a search still has a move in its beam.
const GLANCE: u32 = 1000;

pub(super) fn short_all_clear(situation: &Situation) -> Option<Vec<Move>> {
    all_clear_within(situation, SHORT_ALL_CLEAR)
}

/// A position, seen by a player of one style.
pub(super) struct Adviser<'a> {
    pub(super) situation: &'a Situation,
    style: Style,
    /// What the searches have found so far, so that none is made twice.
    best: OnceCell<Option<Move>>,
    worths: RefCell<Vec<(Move, i32)>>,
}

impl<'a> Adviser<'a> {
    pub(super) fn new(situation: &'a Situation, style: Style) -> Self {
        Self { situation, style, best: OnceCell::new(), worths: RefCell::default() }
    }

    /// The move that a hint shows. With seven pieces in sight a low stack can often be cleared, and a hint
    /// that always went for that would follow no style.
    pub(super) fn best(&self) -> Option<Move> {
        let find = || short_all_clear(self.situation).map(|moves| moves[0]).or_else(|| self.search(|_| true));
        *self.best.get_or_init(find)
    }

    /// Whether [`best`](Self::best) is this move. The search stops once the move has left its beam, and a poor
    /// move leaves it early.
    pub(super) fn would_play(&self, first: Move) -> bool {
        if let Some(&best) = self.best.get() {
            return best == Some(first);
        }
        if let Some(moves) = short_all_clear(self.situation) {
            return moves[0] == first;
        }
        let mut search = Search::new(self.situation, self.style.weights(), FINDING);
        while !search.advance(GLANCE) {
            if search.regrets().iter().all(|&(alive, _)| alive != first) {
                return false;
            }
        }
        search.best() == Some(first)
    }

    /// The hint's move if that is allowed, so that the two agree wherever they can.
    pub(super) fn best_of(&self, allowed: impl Fn(Move) -> bool) -> Option<Move> {
        self.best().filter(|&best| allowed(best)).or_else(|| self.search(allowed))
    }

    fn search(&self, allowed: impl Fn(Move) -> bool) -> Option<Move> {
        let mut firsts = self.situation.moves();
        firsts.retain(|&first| allowed(first));
        Search::among(&firsts, self.situation, self.style.weights(), FINDING).best()
    }

    /// With the best play after it, in hundredths of a row of attack.
    pub(super) fn worth(&self, first: Move) -> i32 {
        if let Some(&(_, worth)) = self.worths.borrow().iter().find(|&&(weighed, _)| weighed == first) {
            return worth;
        }
        let mut search = Search::among(&[first], self.situation, self.style.weights(), WEIGHING);
        search.best();
        let worth = search.ranking()[0].1;
        self.worths.borrow_mut().push((first, worth));
        worth
    }

    /// Whether no play after it lasts through the pieces in sight.
    pub(super) fn loses(&self, first: Move) -> bool {
        self.worth(first) < LOST / 2
    }

    /// A move, and those that would follow it.
    pub(super) fn line(&self, first: Move) -> Vec<Move> {
        let (mut situation, mut line) = (self.situation.clone(), vec![first]);
        situation.play(first);
        if situation.board.is_empty() {
            return line;
        }
        if let Some(rest) = short_all_clear(&situation) {
            return [line, rest].concat();
        }
        while line.len() < LINE_LENGTH
            && let Some(next) = Search::new(&situation, self.style.weights(), FOLLOWING).best()
        {
            situation.play(next);
            line.push(next);
        }
        line
    }
}
