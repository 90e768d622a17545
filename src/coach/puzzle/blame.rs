//! The move that lost a puzzle: the last one before which it could still be solved.

use super::Puzzle;
use super::search::{Outcome, PATIENCE, Search};
use crate::bot::job::{Job, Progress};
use crate::coach::history::Reading;
use crate::engine::error::Error;
use crate::engine::game::Game;
use crate::engine::piece::Piece;

#[derive(Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct LosingMove {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) piece: Piece,
}

/// Searches each position of a lost puzzle, from the last, where the searches are shortest.
pub(crate) struct Blame {
    /// The positions that are still in question, each with the piece that was played in it.
    positions: Vec<(Search, Piece)>,
}

impl Blame {
    pub(crate) fn new(replay: &[u8]) -> Result<Self, Error> {
        let history = Reading::new(replay)?.finish()?;
        let mut puzzle = Puzzle::of(&Game::new(history.game.options().clone())?);
        let positions = history.turns.iter().map_while(|turn| {
            let before = puzzle.take()?;
            puzzle = before.following(turn.played);
            Some((Search::new(before, PATIENCE), turn.played.piece))
        });
        Ok(Self { positions: positions.collect() })
    }
}

impl Job for Blame {
    /// `None` if the puzzle never had a solution, or if a search was too long to be sure.
    type Answer = Option<LosingMove>;

    fn work(&mut self) -> Result<Progress<Self::Answer>, Error> {
        let index = self.positions.len().saturating_sub(1);
        let Some((search, piece)) = self.positions.last_mut() else { return Ok(Progress::Done(None)) };
        Ok(match search.work()? {
            Progress::Working(share) => Progress::Working(share),
            Progress::Done(Outcome::Solved(_)) => Progress::Done(Some(LosingMove { index, piece: *piece })),
            Progress::Done(Outcome::Unknown) => Progress::Done(None),
            Progress::Done(Outcome::Impossible) => {
                self.positions.pop();
                Progress::Working(0.0)
            }
        })
    }
}
