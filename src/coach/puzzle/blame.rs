//! The move that lost a puzzle: the last one before which it could still be solved.

use super::Puzzle;
use super::search::{Outcome, PATIENCE, Search};
use crate::bot::Move;
use crate::bot::job::{Job, Progress};
use crate::engine::error::Error;
use crate::engine::event::Happened;
use crate::engine::piece::Piece;
use crate::replay::journal::Journal;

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
        let journal = Journal::open(replay)?;
        let mut puzzle = Puzzle::of(&journal.start()?.player);
        let positions = moves_in(&journal)?.into_iter().map_while(|played| {
            let before = puzzle.take()?;
            puzzle = before.following(played);
            Some((Search::new(before, PATIENCE), played.piece))
        });
        Ok(Self { positions: positions.collect() })
    }
}

/// The player's moves, without those that were undone. A review's reading won't do, since it refuses the low well
/// that most puzzles have.
fn moves_in(journal: &Journal) -> Result<Vec<Move>, Error> {
    let (mut contest, mut cursor) = (journal.start()?.without_finesse(), journal.first);
    let (carried, mut moves) = (contest.player.pieces(), Vec::new());
    while journal.step(&mut contest, &mut cursor)? {
        while let Some(event) = contest.player.events.pop_front() {
            if let Happened::Lock { piece, cells, spin } = event.kind {
                moves.truncate((contest.player.pieces() - carried).saturating_sub(1) as usize);
                moves.extend(Move::covering(piece, cells, spin));
            }
        }
    }
    Ok(moves)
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
