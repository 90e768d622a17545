//! Answers about puzzles.

use serde::Serialize;

use crate::bot::Move;
use crate::coach::puzzle::Puzzle;
use crate::coach::puzzle::search::Outcome;
use crate::engine::game::Game;
use crate::engine::piece::Piece;

/// One piece of a solution or of an opener.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct SolvedTile {
    piece: Piece,
    /// In an opener, the bag that it is from.
    bag: usize,
    /// In the game's own cell buffer, with no row cleared before it.
    cells: [(i8, i8); 4],
}

impl SolvedTile {
    /// `moves` come with their bags.
    pub(crate) fn all(game: &Game, puzzle: &Puzzle, moves: &[(Move, usize)]) -> Vec<Self> {
        let unfolded = puzzle.unfolded(&moves.iter().map(|&(played, _)| played).collect::<Vec<_>>());
        let tile = |(&(played, bag), cells): (&(Move, usize), [_; 4])| Self {
            piece: played.piece,
            bag,
            cells: cells.map(|cell| game.on_screen(cell)),
        };
        moves.iter().zip(unfolded).map(tile).collect()
    }
}

/// What a search for a puzzle's solution has found.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
#[serde(tag = "outcome", rename_all = "camelCase")]
pub(crate) enum Solving {
    Solved {
        tiles: Vec<SolvedTile>,
    },
    Impossible {
        #[serde(skip_serializing_if = "Option::is_none")]
        flaw: Option<String>,
    },
    /// The search gave up, or the game's rules are beyond it.
    Unknown,
}

impl Solving {
    pub(crate) fn of(game: &Game, puzzle: &Puzzle, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Solved(moves) => {
                let moves: Vec<_> = moves.into_iter().map(|played| (played, 0)).collect();
                Self::Solved { tiles: SolvedTile::all(game, puzzle, &moves) }
            }
            Outcome::Impossible => Self::Impossible { flaw: puzzle.flaw().map(String::from) },
            Outcome::Unknown => Self::Unknown,
        }
    }
}
