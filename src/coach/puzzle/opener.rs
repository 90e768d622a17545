//! The order in which a queue builds an opener.

use super::search::Outcome;
use super::{Puzzle, State};
use crate::bot::{Move, Spin, Turning};
use crate::engine::error::Error;
use crate::engine::piece::{Cells, Piece, Point};
use crate::engine::puzzle::GoalKind;

/// For what follows the drawn pieces.
const FINISH_PATIENCE: u64 = 3000;
const BAG: usize = 7;

/// One piece of a picture, in rows counted with none cleared.
#[derive(Clone, Copy)]
struct Tile {
    mark: char,
    cells: Cells,
}

fn tiles(picture: &str) -> Result<Vec<Tile>, Error> {
    let rows = picture.split('/').rev().zip(0..);
    let marks = rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (mark, (x, y))));
    let mut marks: Vec<(char, Point)> = marks.filter(|&(mark, _)| mark != '.').collect();
    marks.sort_unstable();
    let tile = |alike: &[(char, Point)]| match *alike {
        [(mark, a), (_, b), (_, c), (_, d)] => Ok(Tile { mark, cells: [a, b, c, d] }),
        _ => Err(Error::invalid(format!("picture has {} cells of {}, and needs 4", alike.len(), alike[0].0))),
    };
    marks.chunk_by(|a, b| a.0 == b.0).map(tile).collect()
}

impl Puzzle {
    /// Places every piece of a picture, and goes on to the goal if that hasn't met it. Capitals are the first bag,
    /// small letters the second, and digits T-spins. Each move comes with the bag that it is shown with.
    pub(crate) fn build(&self, picture: &str) -> Result<Option<Vec<(Move, usize)>>, Error> {
        let tiles = tiles(picture)?;
        let first_bag = tiles.iter().filter(|tile| tile.mark.is_uppercase()).count();
        let ends_in_spin = tiles.iter().any(|tile| tile.mark.is_ascii_digit());
        let bag = |index: usize| if ends_in_spin { index / BAG } else { usize::from(index >= first_bag) };
        // No gesture makes a half turn.
        let plain =
            Self { turning: Turning { half_turns: false, ..self.turning }, firsts: None, ..self.clone() };
        let moves = plain.build_from(self.start, &[], &tiles, &mut Vec::new());
        Ok(moves.map(|moves| moves.into_iter().enumerate().map(|(index, each)| (each, bag(index))).collect()))
    }

    /// What is left once the picture is built. The player is told to keep the T for the spin, so the finish isn't given
    /// a second one, with which it could spend the first on a roof.
    fn finish_from(&self, state: State) -> Self {
        let mut rest = Self { start: state, ..self.clone() };
        let mut coming = (state.taken..self.queue.len()).filter(|&at| self.queue[at] == Piece::T);
        let second_t = coming.nth(usize::from(state.reserve != Some(Piece::T)));
        if let (GoalKind::Spin, Some(at)) = (self.goal.kind, second_t) {
            rest.queue.truncate(at);
        }
        rest
    }

    fn build_from(
        &self,
        state: State,
        moves: &[Move],
        left: &[Tile],
        failed: &mut Vec<State>,
    ) -> Option<Vec<Move>> {
        if self.is_met(&state) || failed.contains(&state) {
            return (self.is_met(&state) && left.is_empty()).then(|| moves.into());
        }
        failed.push(state);
        if left.is_empty() {
            let Outcome::Solved(finish) = self.finish_from(state).outcome(FINISH_PATIENCE) else {
                return None;
            };
            return Some([moves, &finish].concat());
        }
        let in_first_bag = left.iter().any(|tile| tile.mark.is_uppercase());
        self.moves(&state).into_iter().find_map(|played| {
            let moves = [moves, &[played]].concat();
            let cells = self.unfolded(&moves).pop()?;
            let at = left.iter().position(|tile| tile.cells.iter().all(|cell| cells.contains(cell)))?;
            let (mark, next) = (left[at].mark, self.after(state, played)?);
            let is_due = match mark {
                '0'..='9' => played.spin == Spin::Full && next.streak.clears > 0,
                _ => mark.is_uppercase() || !in_first_bag,
            };
            is_due.then(|| self.build_from(next, &moves, &[&left[..at], &left[at + 1..]].concat(), failed))?
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mode, Options};

    #[test]
    fn the_t_that_is_kept_is_never_spent_on_a_roof() {
        let placed = |queue: &str| {
            let options =
                Options { queue: queue.into(), goal: "spin:2".into(), ..Options::new(Mode::Puzzle, 0) };
            let puzzle = Puzzle::of(&Game::new(options).unwrap()).unwrap();
            let moves = puzzle.build("S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI").unwrap()?;
            Some(moves.iter().map(|(played, _)| played.piece.name()).collect::<String>())
        };
        assert_eq!(placed("LIZOJSTZTOJ").as_deref(), Some("LIZOJSZT"));
        assert_eq!(placed("LZIJOSTTSZO"), None);
    }
}
